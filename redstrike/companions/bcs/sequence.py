"""The turn (2.0) and the steps (a) to (j) of an activation (3.0).

Each step returns the name of the next. One that has a question asks it before it changes anything,
and asks no other, so at every decision the player can correct the position or undo one answer.
"""

from collections.abc import Callable, Generator
from typing import Any

from attrs import evolve

from redstrike.companions.bcs.activities import activities
from redstrike.companions.bcs.asking import agrees, choose, look_up, remind, roll_on
from redstrike.companions.bcs.charts import Chart, facts_of
from redstrike.companions.bcs.events import Activated, TurnBegan
from redstrike.companions.bcs.fatigue import Fatigue, SecondActivation, recovered
from redstrike.companions.bcs.prepared_defense import PreparedDefense
from redstrike.companions.bcs.sheets import amend, fill_in, filled_in
from redstrike.companions.bcs.snafu import Snafu, SnafuEffects
from redstrike.companions.bcs.state import Activation, State
from redstrike.companions.bcs.supply import Isolation
from redstrike.engine.decisions import Option, Procedure

MOST_BLOCKED = 2
_OF_THE_MSR = ("optimal_distance", "crossing_streams", "tracks")


def pre_turn(state: State) -> str:
    state.emit(TurnBegan(rule="2.0"))
    remind(state, "2.0", "Find the weather, roll for Air Points, take Replacements and arrivals")
    for name, formation in state.formations.items():
        if formation.arrives == state.turn > state.setup.first_turn and formation.hq != "removed":
            remind(state, "2.0", f"{name} arrives")
    remind(state, "2.0", "Assign Artillery Points, Independent units and Support; give any Orders")
    return "first-player"


def first_player(state: State) -> Procedure[str]:
    answer = yield from choose(state, "2.0", "Which side goes first?", state.setup.sides)
    state.side = answer.verb
    return "activate"


def _waiting(state: State, side: str) -> list[str]:
    return [name for name in state.in_play(side) if state.formations[name].hq != "done"]


def activate(state: State) -> Procedure[str]:
    """Step (a). An HQ that is Used already gets no step (i)."""
    if not (waiting := _waiting(state, state.side)):
        state.side = state.enemy
        return "activate" if _waiting(state, state.side) else "end-of-turn"
    answer = yield from choose(state, "3.0a", "Which formation activates?", waiting)
    state.activation = Activation(formation=answer.verb)
    state.note(last=state.formation.hq == "used")
    state.keep(hq="used")
    state.emit(Activated(rule="3.0a", formation=answer.verb, activation="Initial"))
    return "msr"


def msr(state: State) -> Procedure[str]:
    """Step (b) begins with the supply route."""
    if state.formation.trains == "off-map":
        level = min(state.formation.msr_blocked + 1, MOST_BLOCKED)
        state.mark("its Trains are still off the map", "3.0b", msr_blocked=level)
    elif (yield from agrees(state, "3.0b", "Is its MSR Complete?", usually=True)):
        state.mark("its MSR is Complete", "3.0b", msr_blocked=0)
    else:
        state.mark("its MSR is not Complete", "3.0b", trains="off-map")
    return "prepared-defense"


def prepared_defense(state: State) -> Procedure[str]:
    formation = state.formation
    held = formation.prepared_defense
    chart = PreparedDefense(
        artillery=formation.artillery,
        held=held,
        msr_blocked=bool(formation.msr_blocked),
        second_activation=state.active.second,
        tables=state.tables,
    )
    if chart.result():
        prompt = "Keep its Prepared Defense?" if held else "Enter Prepared Defense?"
        wanted = yield from agrees(state, "1.7", prompt, usually=held)
        state.mark("by choice", "1.7", prepared_defense=wanted)
    return "mixed"


def mixed(state: State) -> Procedure[str]:
    name, found = state.active.formation, state.active.mixed_with
    friends = [each for each in state.in_play(state.side) if each not in (name, *found)]
    prompt = f"Is it Mixed with {'any other' if found else 'another'} formation?"
    options = [Option("no"), *(Option("with", friend) for friend in friends)]
    answer = yield from choose(state, "3.0b", prompt, options)
    if not answer.target:
        return "snafu"
    state.note(mixed_with=(*found, answer.target))
    for each in (name, answer.target):
        state.mark("Mixed", "3.0b", each, coordination=True)
    return "mixed"


def _snafu_chart(state: State) -> Snafu:
    formation = state.formation
    route: dict[str, Any] = {}
    if formation.msr_complete:
        route = {name: getattr(formation, name) for name in _OF_THE_MSR}
        route["ghost_trains"] = formation.trains == "ghost"
    return Snafu(
        fatigue=formation.fatigue,
        coordination=formation.coordination,
        mixed=bool(state.active.mixed_with),
        trains_off_map=formation.trains == "off-map",
        msr_blocked=formation.msr_blocked,
        prepared_defense=formation.prepared_defense,
        game_drm=formation.game_drm,
        tables=state.tables,
        **route,
    )


def snafu(state: State) -> Procedure[str]:
    """Step (c), unless the player makes this a Recovery Activation."""
    chart, active = _snafu_chart(state), state.active
    facts = [facts_of(Snafu)[name] for name in (*_OF_THE_MSR, "game_drm")]
    ways_on = ["roll"] if active.second else ["roll", "recover"]
    prompt = "Add what applies to SNAFU, then " + " or ".join(ways_on)
    answer = yield from amend(state, chart, prompt, ways_on, facts)
    if isinstance(answer, dict):
        state.keep(**answer)
        return "snafu"
    if answer == "recover":
        return "recovery"
    level = (yield from roll_on(state, chart)).level
    state.note(snafu=level)
    if not active.mixed_with:
        state.mark("not Mixed", "3.0c", coordination=False)
    if active.second and level != "fail":
        state.did("second_activation")
    return "failure-flip" if level == "fail" and not active.second else "effects"


def failure_flip(state: State) -> Procedure[str]:
    prompt = "Make a Failure Flip, and so recover in place of the Failed Activation?"
    flips = yield from agrees(state, "3.7", prompt, usually=False)
    return "recovery" if flips else "effects"


def recovery(state: State) -> str:
    """A Recovery Activation, chosen at the start or by a Failure Flip (3.7)."""
    formation = state.formation
    state.emit(Activated(rule="3.7", formation=state.active.formation, activation="Recovery"))
    state.note(last=True)
    state.mark(
        "Recovery",
        "3.7",
        coordination=False,
        trains="normal" if formation.trains == "ghost" else formation.trains,
        fatigue=recovered(formation.fatigue, state.tables),
    )
    remind(state, "3.7", "Remove its Dropped Support markers")
    return "isolation"


def effects(state: State) -> str:
    level, points = state.active.snafu or "fail", state.formation.artillery
    look_up(state, SnafuEffects(level=level, artillery=points, tables=state.tables))
    if level == "fail" and state.active.second:
        remind(state, "3.0", "After a Failed Second Activation, no unit may enter Screen")
    return "activities" if level == "fail" else "objectives"


def objectives(state: State) -> Procedure[str]:
    """Step (d). March OBJs tire nobody."""
    prompt = "Place its OBJs. Is any of them a Combat OBJ?"
    if (yield from agrees(state, "3.0d", prompt, usually=False)):
        state.did("combat_objectives")
    return "activities"


def cleanup(state: State) -> str:
    """Step (f). A Failed Activation has a shorter one, which leaves the Trains alone."""
    if state.active.snafu == "fail":
        remind(state, "3.0", "Remove Traffic and its Dropped Support markers")
        return "fatigue"
    remind(state, "3.0f", "Remove OBJ, Traffic and temporary Dropped Support markers")
    return "trains"


def trains(state: State) -> Procedure[str]:
    """Asked of Ghost Trains too, because the next SNAFU roll starts from the answer."""
    if state.formation.trains != "off-map":
        table = state.tables.snafu
        prompt = (
            f"Are its Trains at Optimal Distance ({table.optimal_from} to {table.optimal_to} "
            "hexes, or nearer in an Entry hex)?"
        )
        optimal = yield from agrees(state, "3.0f", prompt, usually=True)
        state.keep(optimal_distance=optimal)
        if not optimal:
            state.mark("not at Optimal Distance", "3.0f", trains="ghost")
    return "fatigue"


def fatigue(state: State) -> Procedure[str]:
    """Step (g)."""
    if deeds := dict.fromkeys(state.active.deeds, True):
        chart = Fatigue(fatigue=state.formation.fatigue, tables=state.tables, **deeds)
        remind(state, chart.rule, chart.notes[0].removesuffix("."))
        state.keep(fatigue=(yield from roll_on(state, chart)).fatigue)
    return "isolation"


def isolation(state: State) -> Procedure[str]:
    """Step (h), a stack at a time."""
    prompt = "Report each stack with no Safe Path or out of Command Radius, then say no"
    answer = yield from choose(
        state, "3.6", prompt, ("no", "no-safe-path", "out-of-radius", "both")
    )
    if answer.verb == "no":
        return "second-activation"
    chart = Isolation(
        no_safe_path=answer.verb != "out-of-radius",
        out_of_radius=answer.verb != "no-safe-path",
        msr_blocked=bool(state.formation.msr_blocked),
        tables=state.tables,
    )
    look_up(state, chart)
    return "isolation"


def _second_chart(state: State) -> SecondActivation:
    formation = state.formation
    needs = formation.second_activation
    return SecondActivation(needs=needs, fatigue=formation.fatigue, tables=state.tables)


def second_activation(state: State) -> Procedure[str]:
    """Steps (i) and (j)."""
    chart, name = _second_chart(state), state.active.formation
    if state.formation.hq != "removed":
        may_try, prompt = chart.dice and not state.active.last, "Try for a Second Activation?"
        tries = may_try and (yield from agrees(state, chart.rule, prompt, usually=False))
        state.keep(hq="done")
        if tries and (yield from roll_on(state, chart)):
            state.activation = Activation(formation=name, second=True, last=True)
            state.emit(Activated(rule=chart.rule, formation=name, activation="Second"))
            return "msr"
    state.activation, state.side = None, state.enemy
    return "activate"


def end_of_turn(state: State) -> str:
    for side in state.setup.sides:
        for name in state.in_play(side):
            state.formations[name] = evolve(state.formations[name], hq="unused")
    if state.turn == state.setup.last_turn:
        remind(state, "2.0", "That was the last turn: see your scenario for who has won")
        return "over"
    remind(state, "2.0", "Turn every HQ to Unused, and advance the turn marker")
    state.turn += 1
    state.side = next(iter(state.setup.sides))
    return "pre-turn"


STEPS: dict[str, Callable[[State], Procedure[str] | str]] = {
    "pre-turn": pre_turn,
    "first-player": first_player,
    "activate": activate,
    "msr": msr,
    "prepared-defense": prepared_defense,
    "mixed": mixed,
    "snafu": snafu,
    "failure-flip": failure_flip,
    "recovery": recovery,
    "effects": effects,
    "objectives": objectives,
    "activities": activities,
    "chart": fill_in,
    "cleanup": cleanup,
    "trains": trains,
    "fatigue": fatigue,
    "isolation": isolation,
    "second-activation": second_activation,
    "end-of-turn": end_of_turn,
}


def next_step(state: State) -> Procedure[None]:
    step = STEPS[state.step](state)
    state.step = (yield from step) if isinstance(step, Generator) else step


def chart_at_hand(state: State) -> Chart | None:
    """The one that the pending decision is about."""
    if state.step == "snafu":
        return _snafu_chart(state)
    return _second_chart(state) if state.step == "second-activation" else filled_in(state)
