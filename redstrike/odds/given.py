"""What the user gives: numbers, words and ids, each checked before any work is done."""

import os
from collections.abc import Collection, Iterable
from itertools import islice
from numbers import Integral, Real
from typing import Any, TypeAlias, TypeVar

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import suggest
from redstrike.engine.documents import fold
from redstrike.engine.events import Modifier
from redstrike.model.aircraft import AirUnit
from redstrike.model.installations import Installation
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules import targets
from redstrike.rules.installations import holder
from redstrike.rules.order_fields import one_id, one_place
from redstrike.views.view import View

Word = TypeVar("Word", bound=str)
Folder: TypeAlias = str | os.PathLike[str] | None
Piece: TypeAlias = Unit | AirUnit | Ship | Installation

MOST = 1_000_000


def whole(name: str, value: object, least: int = -MOST, most: int = MOST) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise ValueError(f"{name} is a whole number, not {value!r}")
    if not least <= int(value) <= most:
        raise ValueError(f"{name} must be from {least:,} to {most:,}")
    return int(value)


def amount(name: str, value: object) -> float:
    if not isinstance(value, Real) or value < 0 or not value <= MOST:
        raise ValueError(f"{name} must be a number from 0 to {MOST:,}")
    return float(value)


def several(values: object, most: int) -> list[Any]:
    """One value stands for a list of one."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [values]
    if len(listed := [*islice(values, most + 1)]) > most:
        raise ValueError(f"a run has at most {most} steps")
    return listed


def one_of(name: str, word: object, known: Collection[Word]) -> Word:
    """In any letter case."""
    if found := {fold(each): each for each in known}.get(fold(str(word))):
        return found
    hint = suggest(str(word), known) or f": use one of {', '.join(known)}"
    raise ValueError(f"unknown {name} {str(word)[:40]!r}{hint}")


def as_given(name: str, value: object, rule: str) -> tuple[Modifier, ...]:
    """The user's own modifier, if it is not 0."""
    return (Modifier(number, "as given", rule),) if (number := whole(name, value)) else ()


def position(view: View) -> State:
    """A copy of all that the view knows, which the odds may change."""
    return view._known.copy()


def piece(state: State, id: str) -> Piece:
    """The refusal is the same for one that is hidden as for one that is out of play."""
    id, scenario = one_id(id), state.scenario
    mobile = state.units.get(id) or state.air.get(id) or state.ships.get(id)
    if found := mobile or state.installations.get(id):
        return found
    names = [*scenario.setup, *scenario.air_setup, *scenario.naval_setup, *state.installations]
    if id in names:
        raise ValueError(f"{id} is not in sight: it is undetected, or not in play")
    raise ValueError(f"nothing has the id {id[:40]}{suggest(id, names)}")


def side_of(state: State, each: Piece) -> Side:
    if not (side := holder(state, each) if isinstance(each, Installation) else each.side):
        raise ValueError(f"{each.id} is destroyed, or neither side holds it")
    return side


def place(state: State, text: str) -> Hex:
    if (hex := one_place(text)) not in state.scenario.theatre:
        raise ValueError(f"{hex} is not on this scenario's maps")
    return hex


def enemy_or_hex(state: State, side: Side, target: str) -> Piece | Hex:
    """A hex stands for itself, to be interdicted."""
    text = str(target).strip().upper()
    if text not in state.installations and (text[:1].isdigit() or text in state.scenario.theatre):
        return place(state, text)
    if side_of(state, found := piece(state, text)) == side:
        raise ValueError(f"{found.id} is on the firer's own side")
    if isinstance(found, Unit) and not targets.exposed(state, [found]):
        raise ValueError(f"{found.id} has not been found, so it is no target [30.18]")
    return found
