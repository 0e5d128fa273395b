"""Help at the prompt, a topic at a time."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from redstrike.cli.output import BadInput, console, print_table, say
from redstrike.cli.terminal import chances, real_dice, umpiring
from redstrike.cli.terminal.asides import ASIDES, KEEPING, LOOKING, PLANNING, Aside
from redstrike.cli.terminal.desk import Desk
from redstrike.engine.decisions import suggest
from redstrike.rules.notation import USAGE
from redstrike.rules.sea import orders as sea_orders

_ROUTE = "[form HEX] [via HEX...] [back HEX...] [refuel] [safest]"
_GROUND = ("move", "rail", "transport", "reserve", "attack", "launch", "scout", "raid")
_SEA = tuple(sea_orders.USAGE)
_AIR = tuple(verb for verb in USAGE if verb not in _GROUND + _SEA)
_MISSIONS = tuple(verb for verb in _AIR if _ROUTE in USAGE[verb] and verb != "support")
# The whole orders that answer a kind of decision, beside those that are its options' verbs.
_ANSWERING = {
    "air-mode": ("patrol",),
    "support": ("support",),
    "intercept": ("intercept",),
    "reserve": ("reserve",),
    "combat": ("attack",),
}
_BEGUN_BY = {"fly": _MISSIONS, "embark": ("land",)}
_TURN = """\
Each turn opens with initiative, supply and reinforcements. You then choose in secret which units \
go into reserve: the rest are in the front line. The side with the initiative moves and attacks \
first, and the other reacts. A unit moves once a turn, in a segment that suits its mode, and `end` \
closes a segment for all your units. You are asked only when you have a choice. `why` says who may \
move now, and `score` who is winning."""


def orders_for(desk: Desk) -> list[str]:
    """The verbs of the whole orders that could answer this decision."""
    decision = desk.decision
    if decision.kind != "movement":
        return list(_ANSWERING.get(decision.kind, ()))
    verbs = dict.fromkeys(option.verb for option in decision.options)
    return [each for verb in verbs for each in _BEGUN_BY.get(verb, (verb,)) if each in USAGE]


def _show_orders(verbs: Iterable[str]) -> None:
    forms = [USAGE[verb] for verb in verbs]
    for form in forms:
        say(f"  {form.replace(_ROUTE, '[ROUTE]')}")
    notes = {
        _ROUTE: f"ROUTE is {_ROUTE}.",
        "TARGET": "A TARGET is a unit, a ship or an installation.",
        "PLACE": "A PLACE is a hex of either map, or a holding box: 3507, I17, ARCTIC-BOX.",
    }
    for word, note in notes.items():
        if any(word in form for form in forms):
            say(note, "dim")


def _show_asides(heading: str, asides: Mapping[str, Aside]) -> None:
    rows = ((f"{word} {aside.arguments}", aside.purpose) for word, aside in asides.items())
    print_table((heading, ""), rows)


def _show_dice() -> None:
    print_table(("Real dice", ""), ((f"dice {mode}", t) for mode, t in real_dice.MODES.items()))


TOPICS: dict[str, Callable[[], None]] = {
    "turn": lambda: console().print(_TURN),
    "ground": partial(_show_orders, _GROUND),
    "missions": partial(_show_orders, _AIR),
    "sea": partial(_show_orders, _SEA),
    "look": partial(_show_asides, "Looking", LOOKING),
    "plan": partial(_show_asides, "Planning", PLANNING),
    "game": partial(_show_asides, "The game", KEEPING),
    "odds": chances.show_forms,
    "dice": _show_dice,
    "umpire": umpiring.show_acts,
}


def show_help(desk: Desk, topic: str) -> None:
    topic = topic.lower()
    if not topic:
        _show_first_help(desk)
    elif topic in TOPICS:
        TOPICS[topic]()
    elif topic in USAGE:
        _show_orders([topic])
    elif aside := ASIDES.get(topic):
        say(f"  {f'{topic} {aside.arguments}'.strip()}: {aside.purpose}")
        if topic == "air":
            say("`help missions` has the air orders.", "dim")
    else:
        hint = suggest(topic, [*TOPICS, *USAGE, *ASIDES]) or f": try {', '.join(TOPICS)}"
        raise BadInput(f"there is no help on '{topic}'{hint}")


def _show_first_help(desk: Desk) -> None:
    verbs = orders_for(desk)
    ending = ", or a whole order:" if verbs else "."
    say(f"Answer with an option's number or text, the hex or unit that it names{ending}")
    _show_orders(verb for verb in verbs if verb not in _MISSIONS or verb == "strike")
    for topic, asides in (("look", LOOKING), ("plan", PLANNING), ("game", KEEPING)):
        say(f"{topic.capitalize()}: {' '.join(asides)}")
    say(f"More: help {'|'.join(TOPICS)}")
    say("`help` also takes any command or order, and Tab completes a word.", "dim")
