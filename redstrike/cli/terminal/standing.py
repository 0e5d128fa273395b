"""The command that shows and sets standing orders."""

from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, print_table
from redstrike.cli.terminal.desk import Desk
from redstrike.engine.decisions import suggest
from redstrike.model.scenario import Scenario
from redstrike.rules.asking import STANDING_ORDERS

_ROUTINES = {
    "reinforcement": "whether a unit arrives when due",
    "hit": "which ground unit takes a hit",
    "withdrawal": "whether to withdraw from a battle",
    "air-mode": "the modes of air units",
    "route": "a mission's route",
    "support": "whether to fly close air support",
    "detect": "whether a watcher uses its try",
    "flak": "whether guns and radars fire",
    "intercept": "who goes after a detected flight",
    "chase": "the interceptors' moves",
    "course": "where a flight in trouble goes",
    "patrol": "whether a patrol attacks",
    "approach": "from where a patrol attacks",
    "scramble": "who leaves a base under attack",
    "engage": "whether to start air combat",
    "air-target": "each fighter's target",
    "jettison": "what an attacked multirole does",
    "air-hit": "which air unit takes a hit",
    "aim": "what a bomber attacks, and which enemy takes a precise hit",
    "divert": "where a unit without a base lands",
    "repair": "what is repaired",
    "ship-mode": "which ships enter or leave port",
    "reload": "whether ships in port reload",
    "sighting": "whether ships sail on past an enemy",
    "intercept-ships": "whether aircraft attack passing ships",
    "naval-intercept": "whether ships intercept",
    "return-fire": "whether a ship fires back",
    "ship-hit": "which ship takes a hit",
    "gunfire": "whether ships support a battle",
    "warhead": "a missile's or a strike's warhead",
    "chemicals": "whether a battle uses chemicals",
    "shells": "whether to fire nuclear shells",
    "recall": "which unit an event calls home",
    "restock": "which missile units buy reloads",
    "press-on": "whether Pact aircraft fly on after a hit",
    "refugees": "whether to set refugees on the roads",
    "refugee-route": "which way refugees go",
    "echelon": "which units follow an attack as its second echelon",
    "anti-tank": "whether to fly in an anti-tank team",
    "wallmeister": "when and where to set off demolitions",
    "hide": "whether a missile submarine hides for good",
}
_OF_AIRCRAFT = (
    *("air-mode", "route", "support", "detect", "flak", "intercept", "chase", "course", "patrol"),
    *("approach", "scramble", "engage", "air-target", "jettison", "air-hit", "aim", "divert"),
    *("press-on", "intercept-ships"),
)
_OF_SHIPS = (
    *("ship-mode", "reload", "sighting", "naval-intercept", "return-fire", "ship-hit", "gunfire"),
    "hide",
)


def standing(desk: Desk, words: str) -> None:
    side = desk.side  # a new policy may answer the decision
    kind, _, policy = words.lower().removeprefix("orders").strip().partition(" ")
    if kind and kind not in STANDING_ORDERS:
        hint = suggest(kind, STANDING_ORDERS) or ": `standing` lists them"
        raise BadInput(f"no standing order is for '{kind}'{hint}")
    if policy := policy.strip():
        if policy not in STANDING_ORDERS[kind]:
            choices = ", ".join(STANDING_ORDERS[kind])
            raise BadInput(f"no standing order is '{kind} {policy}': choose from {choices}")
        with uninterrupted():
            desk.game.set_standing_order(side, kind, policy)
    shown = [kind] if kind else _in_use(desk.game.scenario)
    rows = (
        (
            each,
            now,
            ", ".join(p for p in STANDING_ORDERS[each] if p != now),
            _ROUTINES.get(each, ""),
        )
        for each, now in desk.game.standing_orders(side).items()
        if each in shown
    )
    print_table(("Kind", "Policy", "Others", "Decides"), rows, gap=1)


def _in_use(scenario: Scenario) -> list[str]:
    """Not those for an arm that the scenario lacks."""
    idle = _OF_AIRCRAFT * (not scenario.air_setup) + _OF_SHIPS * (not scenario.naval_setup)
    return [kind for kind in STANDING_ORDERS if kind not in idle]
