"""The umpire's commands, which set the position right where a board differs. All are logged."""

from collections.abc import Callable
from typing import NamedTuple

from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, print_table, say
from redstrike.cli.terminal.desk import Desk
from redstrike.engine.decisions import IllegalOrder, suggest
from redstrike.game import Game


class Act(NamedTuple):
    """`run` gets the game, and then the words."""

    arguments: str
    purpose: str
    run: Callable[..., object]


def _number(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise BadInput(f"'{word}' is not a whole number") from None


def _hits(game: Game, id: str, hits: str, face: str | None = None) -> None:
    if face and face.lower() not in ("full", "reduced"):
        raise BadInput(f"a counter is full or reduced, not '{face}'")
    game.umpire.set_hits(id, _number(hits), flipped=face.lower() == "reduced" if face else None)


def _award(game: Game, side: str, points: str, *reason: str) -> None:
    game.umpire.award(side, _number(points), " ".join(reason))


ACTS = {
    "place": Act(
        "UNIT PLACE",
        "put a unit in a hex or at a base",
        lambda game, id, place: game.umpire.place(id, place),
    ),
    "remove": Act("UNIT", "take it out of play", lambda game, id: game.umpire.remove(id)),
    "hits": Act("UNIT N [full|reduced]", "set its hits, and which face is up", _hits),
    "supply": Act(
        "UNIT STATE",
        "supplied, cut-off or out-of-supply",
        lambda game, id, state: game.umpire.set_supply(id, state.lower()),
    ),
    "points": Act(
        "SIDE N",
        "set a side's supply points",
        lambda game, side, points: game.umpire.set_supply_points(side, _number(points)),
    ),
    "control": Act(
        "HEX SIDE",
        "say who holds a hex",
        lambda game, hex, side: game.umpire.set_control(hex, side),
    ),
    "award": Act("SIDE N REASON...", "give victory points", _award),
    "undo": Act(
        "", "go back to a person's latest order, dice and all", lambda game: game.umpire.undo()
    ),
}


def umpire(desk: Desk, line: str) -> None:
    if not line:
        show_acts()
        return
    name, *words = line.split()
    if not (act := ACTS.get(name := name.lower())):
        hint = suggest(name, ACTS) or ": `umpire` lists them"
        raise BadInput(f"the umpire has no command '{name}'{hint}")
    wanted = act.arguments.split()
    least = sum(not word.startswith("[") for word in wanted)
    if len(words) < least or (len(words) > len(wanted) and "..." not in act.arguments):
        raise BadInput(f"Write: umpire {name} {act.arguments}".rstrip())
    with uninterrupted():
        act.run(desk.game, *words)
        if name == "undo":
            _back_to_a_person(desk)


def _back_to_a_person(desk: Desk) -> None:
    """The computer would only give the same order again."""
    try:
        while desk.side not in desk.people:
            desk.game.umpire.undo()
    except IllegalOrder:
        say("Undo reaches no further back, so the computer plays on from there.", "yellow")


def show_acts() -> None:
    rows = ((f"umpire {name} {act.arguments}", act.purpose) for name, act in ACTS.items())
    print_table(("The umpire's acts, all logged", ""), rows)
