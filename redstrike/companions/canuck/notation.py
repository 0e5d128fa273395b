"""Orders in one line, such as `ambush alba with 2 groups 1 leader cards 4H 5D`.

A line stands for the answers to several decisions. What it leaves out at its end is asked.
"""

from attrs import Factory, define

from redstrike.companions.canuck import words
from redstrike.companions.canuck.choices import DONE
from redstrike.companions.canuck.pieces import Cards, Force
from redstrike.companions.canuck.position import DEFEND, KINETIC, NON_KINETIC, Position
from redstrike.companions.canuck.reckoning import largest_force
from redstrike.engine.decisions import Decision, IllegalOrder, Option, Step, suggest

_FORCE = "N groups N leaders"
USAGE = {
    **{verb: f"{verb} AREA with {_FORCE} cards CARD..." for verb in KINETIC},
    **{verb: f"{verb} cards CARD..." for verb in (*NON_KINETIC, DEFEND)},
    "pause": "pause AREA",
    "send": f"send {_FORCE} from AREA to AREA",
    "gather": "gather AREA",
    "place": f"place {_FORCE} in AREA",
    "base": "base AREA",
    "lose": f"lose {_FORCE} 1 base",
    "with": f"with {_FORCE} cards CARD...",
    "cards": "cards CARD...",
    "card": "card CARD...",
    "from": "from AREA",
    "to": "to AREA",
    "groups": "groups N",
    "leaders": "leaders N",
    "done": "done",
}
_SPELLINGS = str.maketrans("♥♡♦♢♠♣,", "hhddsc ")
_COUNTERS = {"g": "groups", "l": "leaders", "b": "bases"}


@define
class Line:
    """`cards` is None if they are not mentioned, and `area` may have come after `from`."""

    verb: str
    area: str | None = None
    to: str | None = None
    counts: dict[str, int] = Factory(dict)
    everyone: bool = False
    cards: Cards | None = None

    @property
    def force(self) -> Force | None:
        return Force(**self.counts) if self.counts else None

    def misread(self, reason: str) -> IllegalOrder:
        return IllegalOrder(f"{reason}; the form is '{USAGE[self.verb]}'")


def read(text: str, position: Position) -> Line:
    verb, *rest = text.lower().translate(_SPELLINGS).split() or [""]
    if words.CARD.fullmatch(verb):
        verb, rest = "card", [verb, *rest]
    elif verb in ("groups", "leaders") and len(rest) == 1:
        rest.append(verb)
    elif verb == "no" or (verb[:1].isdecimal() and words.is_reserved(verb)):
        verb, rest = "cards" if verb == "no" else "with", [verb, *rest]
    if verb not in USAGE:
        raise IllegalOrder(f"'{verb[:40]}' is not an order{suggest(verb, USAGE)}")
    line = Line(verb)
    rest = [word for word in rest if word not in words.FILLERS]
    while rest:
        _take(line, rest, position)
    _check_parts(line)
    return line


def _take(line: Line, rest: list[str], position: Position) -> None:
    """The next part of the line, off the front of `rest`."""
    word = rest.pop(0)
    if words.NUMBER.fullmatch(word):
        if not rest or not words.COUNTERS.fullmatch(word + rest[0]):
            raise line.misread(f"{word} of what?")
        word += rest.pop(0)
    if counters := words.COUNTERS.fullmatch(word):
        kind = _COUNTERS[counters[2][0]]
        line.counts[kind] = line.counts.get(kind, 0) + int(counters[1] or 1)
    elif card := words.CARD.fullmatch(word):
        rank = "a" if card[1] == "1" else card[1]
        line.cards = (*(line.cards or ()), (rank + card[2]).upper())
    elif word in ("no", "none"):
        line.cards = line.cards or ()
    elif word == "all":
        line.everyone = True
    elif word == "to" and rest and line.verb == "send" and not line.to:
        line.to = _area(line, rest.pop(0), position)
    elif word not in words.KEYWORDS:
        area = _area(line, word, position)
        if line.area:
            raise line.misread(f"'{word}' is one area too many")
        line.area = area


def _area(line: Line, word: str, position: Position) -> str:
    """By its name, or by a beginning that no other has."""
    areas = position.map.areas
    fitting = [word] if word in areas else [area for area in areas if area.startswith(word)]
    if len(fitting) > 1:
        raise IllegalOrder(f"'{word}' could be {' or '.join(fitting)}")
    if not fitting:
        unknown = f"'{word[:40]}' is no area, card or counter"
        hint = suggest(word, areas)
        raise IllegalOrder(unknown + hint) if hint else line.misread(unknown)
    return fitting[0]


def _check_parts(line: Line) -> None:
    form = USAGE[line.verb]
    if line.verb in ("train", "move", "build") and (line.area or line.counts or line.everyone):
        raise line.misread("counters are placed after the operation succeeds")
    parts = (
        ("an area", line.area, "AREA" in form or line.verb == DEFEND),
        ("counters", line.counts or line.everyone, " N" in form),
        ("a base", "bases" in line.counts, line.verb == "lose"),
        ("cards", line.cards is not None, "CARD" in form),
    )
    for part, given, allowed in parts:
        if given and not allowed:
            raise line.misread(f"'{line.verb}' does not take {part}")
    if line.everyone and line.counts:
        raise line.misread("give 'all' or numbers, not both")


def steps(line: Line, position: Position, decision: Decision) -> list[Step]:
    """The answers that the line stands for."""
    verb, cards = line.verb, _card_steps(line)
    if verb in (*KINETIC, "pause"):
        area = line.area or _only_area(line, decision)
        force = line.force
        if force is None and (line.everyone or cards):
            force = largest_force(position, area)
        return [Step("operation", Option(verb, area)), *_force_steps(force), *cards]
    if verb in NON_KINETIC:
        return [Step("operation", Option(verb)), *cards]
    if verb == DEFEND:
        sweep = position.attempt if position.phase == "sweep" else None
        if not sweep or line.area not in (None, sweep.area):
            place = line.area.title() if line.area else "you"
            raise IllegalOrder(f"no sweep is attacking {place}", "5.2")
    if verb in (DEFEND, "card", "cards"):
        if not cards:
            raise line.misread("name the cards, or say 'no cards'")
        return cards
    if verb == "done":
        return [Step(decision.kind, DONE)]
    if verb in ("lose", "with", "groups", "leaders"):
        if cards and position.arranging:
            raise IllegalOrder("no cards are played to place or move counters", decision.rule)
        return _counting_steps(line, decision) + cards
    return _arranging_steps(line, position)


def _only_area(line: Line, decision: Decision) -> str:
    areas = decision.options.targets(line.verb)
    if len(areas) > 1:
        raise line.misread(f"name the area: {' or '.join(areas)}")
    if areas:
        return areas[0]
    if decision.kind != "operation":
        raise IllegalOrder(f"first answer this: {decision.prompt}", decision.rule)
    if line.verb == "pause":
        raise IllegalOrder("a pause costs a group, and you have none on the map", "4.3")
    raise IllegalOrder("you have no group or leader in an area with a garrison", "4.1")


def _counting_steps(line: Line, decision: Decision) -> list[Step]:
    if line.force is None:
        raise line.misread("give the numbers")
    if line.verb == "lose":
        return [Step("losses", Option("lose", str(line.force)))]
    both = _force_steps(line.force)
    if line.verb != "with":
        return [step for step in both if step.kind == line.verb]
    return both[1:] if decision.kind == "leaders" and not line.force.groups else both


def _arranging_steps(line: Line, position: Position) -> list[Step]:
    verb, area, force = line.verb, line.area, line.force
    if verb == "send" and line.everyone and line.to and not area:
        verb, area = "gather", line.to
    if area is None:
        raise line.misread("name the area" + (" that they leave" if verb == "send" else ""))
    if verb == "place":
        left = Force(position.recruits) or position.unused.fighters
        return [Step(verb, Option(verb, area)), *_force_steps(left if line.everyone else force)]
    if verb != "send":
        return [Step("from" if verb == "gather" else verb, Option(verb, area))]
    if line.to is None:
        raise line.misread("name the area that they go to")
    route = [Step("from", Option("from", area)), Step("to", Option("to", line.to))]
    return route + _force_steps(position.forces[area].fighters if line.everyone else force)


def _force_steps(force: Force | None) -> list[Step]:
    if force is None:
        return []
    counts = {"groups": force.groups, "leaders": force.leaders}
    return [Step(kind, Option(kind, str(number))) for kind, number in counts.items()]


def _card_steps(line: Line) -> list[Step]:
    """`card` adds to those chosen. Any other mention of cards is the last word on them."""
    if line.cards is None:
        return []
    options = [Option("card", card) for card in line.cards] + [DONE] * (line.verb != "card")
    return [Step("cards", option) for option in options]
