"""Step (e): what a formation does on the map, as far as it bears on its markers."""

from redstrike.companions.bcs.asking import choose
from redstrike.companions.bcs.sheets import SHEETS, open_sheet
from redstrike.companions.bcs.state import State
from redstrike.engine.decisions import Option, Procedure, Refusal

FIGHTS = ("attack", "engage", "barrage")
MEANINGS = {
    "done": "End the Activities",
    "attack": "A Regular or Shock Attack; name the enemy formation, if it has one",
    "engage": "An Engagement; likewise",
    "barrage": "A Barrage or an Attack by Fire; likewise",
    "retreat": "Look up how a unit retreats",
    "combat-obj": "A Combat OBJ was placed after all, as by Recon",
    "move-hq": "The HQ moves, which ends a Prepared Defense",
    "retreat-hq": "The HQ makes a Voluntary Retreat, which also raises Fatigue",
    "jump": "An enemy HQ is Jumped, which ends its Prepared Defense",
    "leave-defense": "Give up the Prepared Defense",
    "move-trains": "The Combat Trains move, and become Ghost",
    "flip-trains": "Ghost Trains flip to Normal, if your rulebook allows it",
    "return-trains": "An MSR can be completed, so the Trains return to the map",
}


def _obstacles(state: State) -> dict[str, str]:
    """Why each activity that is not open is not."""
    active, formation = state.active, state.formation
    failed = active.snafu == "fail"
    barred = ("combat-obj", "move-hq", "jump", *FIGHTS) if failed else ()
    checks = (
        *((verb, True, "a Failed Activation does not allow it") for verb in barred),
        ("combat-obj", "combat_objectives" in active.deeds, "one is noted already"),
        ("retreat-hq", "hq_retreat" in active.deeds, "the HQ has retreated already"),
        ("leave-defense", not formation.prepared_defense, "it has no Prepared Defense"),
        ("move-trains", formation.trains == "off-map", "the Trains are off the map"),
        ("flip-trains", formation.trains != "ghost", "the Trains are not Ghost"),
        ("flip-trains", active.trains_moved, "the Trains moved in this activation"),
        ("return-trains", formation.trains != "off-map", "the Trains are on the map"),
    )
    return {verb: reason for verb, applies, reason in checks if applies}


def _options(state: State, verb: str) -> list[Option]:
    enemies = state.in_play(state.enemy)
    if verb == "jump":
        return [Option(verb, name) for name in enemies if state.formations[name].prepared_defense]
    return [Option(verb), *(Option(verb, name) for name in enemies if verb in FIGHTS)]


def activities(state: State) -> Procedure[str]:
    obstacles = _obstacles(state)

    def explain(option: Option) -> Refusal | None:
        return Refusal("3.0e", obstacles[option.verb]) if option.verb in obstacles else None

    options = [each for verb in MEANINGS if verb not in obstacles for each in _options(state, verb)]
    prompt = "Carry out its Activities, and report any of these"
    answer = yield from choose(state, "3.0e", prompt, options, explain)
    match answer.verb:
        case "done":
            return "cleanup"
        case verb if verb in SHEETS:
            open_sheet(state, verb, answer.target)
            return "chart"
        case "combat-obj":
            state.did("combat_objectives")
        case "move-hq":
            state.mark("its HQ moved", "1.7", prepared_defense=False)
        case "retreat-hq":
            state.did("hq_retreat")
            state.mark("its HQ retreated", "1.7", prepared_defense=False)
        case "jump":
            state.mark("its HQ was Jumped", "1.7", answer.target, prepared_defense=False)
        case "leave-defense":
            state.mark("by choice", "1.7", prepared_defense=False)
        case "flip-trains":
            state.mark("flipped", "3.0e", trains="normal")
        case "move-trains" | "return-trains":
            state.note(trains_moved=True)
            state.mark("they moved", "3.0e", trains="ghost")
    return "activities"
