"""Reading what an umpire names, and refusing what can't be."""

from collections.abc import Sequence
from numbers import Integral
from typing import TypeVar

from redstrike.board.hexes import Hex, parse_location
from redstrike.engine.decisions import IllegalOrder, suggest
from redstrike.model.sides import Side, parse_side
from redstrike.model.state import State

T = TypeVar("T")

MOST_POINTS = 1_000_000
LONGEST_TEXT = 500


def known_id(state: State, name: str) -> str:
    """Of a unit of any kind, or an installation."""
    scenario, id = state.scenario, str(name).strip().upper()
    kinds = scenario.setup, scenario.air_setup, scenario.naval_setup
    lists = (*kinds, state.ships, state.installations)
    if not any(id in each for each in lists):
        hint = suggest(id, (known for each in lists for known in each))
        raise IllegalOrder(f"there is no unit or installation {id}{hint}")
    return id


def in_play(state: State, name: str) -> str:
    id = known_id(state, name)
    check_ashore(state, id)
    if not any(id in each for each in (state.units, state.air, state.ships, state.installations)):
        raise IllegalOrder(f"{id} is not in play: place it first")
    return id


def check_ashore(state: State, id: str) -> None:
    for transport, landing in state.sea.landings.items():
        if landing.unit == id:
            raise IllegalOrder(f"{id} is at sea, aboard {transport}", "17.10")


def location(name: str) -> Hex:
    try:
        return parse_location(name)
    except ValueError as error:
        raise IllegalOrder(str(error)) from None


def ground(state: State, name: str) -> Hex:
    """A hex that one side or the other controls."""
    if (hex := location(name)) not in state.scenario.board.hexes:
        raise IllegalOrder(f"{hex} is not on this scenario's map", "1.4.1")
    if hex not in state.control:
        raise IllegalOrder(f"{hex} is sea or neutral ground, which no side holds", "1.4.1.1")
    return hex


def side_named(name: str) -> Side:
    try:
        return parse_side(name)
    except ValueError as error:
        raise IllegalOrder(str(error)) from None


def whole(number: object, what: str, least: int = 0, most: int = MOST_POINTS) -> int:
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise IllegalOrder(f"{what} must be a whole number, not {number!r}")
    if not least <= int(number) <= most:
        raise IllegalOrder(f"{what} must be from {least} to {most}, not {number}")
    return int(number)


def words(text: object, what: str) -> str:
    if not isinstance(text, str) or not 0 < len(line := " ".join(text.split())) <= LONGEST_TEXT:
        raise IllegalOrder(f"{what} must be text, of 1 to {LONGEST_TEXT} characters")
    return line


def one_of(text: object, known: Sequence[T], what: str) -> T:
    """Whatever its letter case, and with spaces for hyphens."""
    wanted = "-".join(str(text).lower().split())
    for each in known:
        if each == wanted:
            return each
    raise IllegalOrder(f"{text!r} is not {what}: they are {', '.join(map(str, known))}")
