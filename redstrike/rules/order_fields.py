"""The hexes and ids of a whole order, read as a player may write them."""

from collections.abc import Iterable
from typing import Any

from redstrike.board.hexes import Hex, parse_hex, parse_location
from redstrike.engine.decisions import IllegalOrder


def one_hex(text: str) -> Hex:
    try:
        return parse_hex(str(text))
    except ValueError as error:
        raise IllegalOrder(str(error)) from None


def maybe_hex(text: str | None) -> Hex | None:
    return None if text is None else one_hex(text)


def _several(given: object) -> Iterable[Any]:
    if given is None:
        return ()
    return given if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def any_hexes(texts: str | Iterable[str]) -> tuple[Hex, ...]:
    return tuple(map(one_hex, _several(texts)))


def one_id(id: str) -> str:
    if not isinstance(id, str) or not id.strip():
        raise IllegalOrder(f"{id!r} is not the id of a unit or an installation")
    return id.strip().upper()


def maybe_id(id: str | None) -> str | None:
    return None if id is None else one_id(id)


def any_ids(given: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(map(one_id, _several(given)))


def some_ids(given: str | Iterable[str]) -> tuple[str, ...]:
    if not (units := any_ids(given)):
        raise IllegalOrder("the order names no unit")
    return units


def hex_or_id(text: str) -> str:
    return one_hex(text) if str(text).strip()[:1].isdigit() else one_id(text)


def one_place(text: str) -> Hex:
    """A hex of either map, or a holding box."""
    try:
        return parse_location(str(text))
    except ValueError as error:
        raise IllegalOrder(str(error)) from None


def maybe_place(text: str | None) -> Hex | None:
    return None if text is None else one_place(text)


def any_places(texts: str | Iterable[str]) -> tuple[Hex, ...]:
    return tuple(map(one_place, _several(texts)))


def by_clause(words: Iterable[str], *keywords: str) -> dict[str, list[str]]:
    """The words that follow each keyword. Those before any go with the first."""
    clauses: dict[str, list[str]] = {keyword: [] for keyword in keywords}
    clause = keywords[0]
    for word in words:
        if word in clauses:
            clause = word
        else:
            clauses[clause].append(word)
    return clauses
