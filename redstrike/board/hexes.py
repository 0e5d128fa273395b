"""Hex ids and geometry of both maps [1.4].

An operational id is the row and then the column, two digits each. Rows run south to north and
columns west to east. Hexes point up, and even rows sit half a hex further east.

A strategic id is a letter for the row and then the column, as in `I17`. Its grid is laid the same
way, with A as row 1. The geometry here holds within one map: `Theatre` measures between the two.
"""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain
from sys import intern
from typing import TypeAlias

Hex: TypeAlias = str
Hexside: TypeAlias = tuple[Hex, Hex]

ROW_HEIGHT = math.sqrt(3) / 2
_ID = re.compile(r"([0-9]{2})\.?([0-9]{2})")
_STRATEGIC_ID = re.compile(r"([A-Z])\.?([0-9]{1,2})")
_BOX_ID = re.compile(r"[A-Z][A-Z0-9-]{0,59}-BOX")
_BEFORE_A = ord("A") - 1


def parse_hex(text: str) -> Hex:
    """Read `1613` or `16.13`."""
    if hex := _read_hex(str(text)):
        return hex
    raise ValueError(
        f"{text!r} is not a hex: write two digits for the row and two for the column, as in 0401"
    )


@lru_cache(maxsize=1 << 12)
def _read_hex(text: str) -> Hex | None:
    match = _ID.fullmatch(text.strip())
    return intern(match[1] + match[2]) if match else None


def parse_strategic_hex(text: str) -> Hex:
    """Read `I17`, `e0` or `E00`."""
    if match := _STRATEGIC_ID.fullmatch(str(text).strip().upper()):
        return intern(f"{match[1]}{int(match[2])}")
    raise ValueError(
        f"{text!r} is not a strategic hex: write the row's letter and the column, as in I17"
    )


def parse_box(text: str) -> Hex:
    """Read `ARCTIC-BOX` or `arctic box`."""
    if _BOX_ID.fullmatch(box := re.sub(r"[\s_]+", "-", str(text).strip().upper())):
        return box
    raise ValueError(f"{text!r} is not a holding box: its id ends in -BOX, as in ARCTIC-BOX")


def parse_location(text: str) -> Hex:
    """Read a hex of either map, or a holding box."""
    for parse in (parse_hex, parse_strategic_hex, parse_box):
        with suppress(ValueError):
            return parse(text)
    raise ValueError(
        f"{text!r} is not a hex or a holding box: write it as 0401, as I17 or as ARCTIC-BOX"
    )


@lru_cache(maxsize=1 << 14)
def is_operational(place: Hex) -> bool:
    return place[:1].isdigit()


@lru_cache(maxsize=1 << 14)
def is_strategic(place: Hex) -> bool:
    """Whether it is a hex of the strategic map. A holding box is not."""
    return place[:1].isalpha() and place[1:].isdigit()


def is_box(place: Hex) -> bool:
    return place.endswith("-BOX")


def strategic_hex_at(row: int, column: int) -> Hex:
    return intern(f"{chr(_BEFORE_A + row)}{column}")


@lru_cache(maxsize=1 << 14)
def hex_at(row: int, column: int) -> Hex:
    """Ids are looked up all the time, and interned ones compare by identity."""
    return intern(f"{row:02}{column:02}")


def row_and_column(hex: Hex) -> tuple[int, int]:
    if hex[0] >= "A":
        return ord(hex[0]) - _BEFORE_A, int(hex[1:])
    return int(hex[:2]), int(hex[2:])


def hexside(one: Hex, other: Hex) -> Hexside:
    """The side between two hexes, the same from either direction."""
    return (one, other) if one < other else (other, one)


@cache
def centre(hex: Hex) -> tuple[float, float]:
    """East and north, in hex widths."""
    row, column = row_and_column(hex)
    return column + (0.5 if row % 2 == 0 else 0.0), row * ROW_HEIGHT


@cache
def neighbours(hex: Hex) -> tuple[Hex, ...]:
    """The adjacent hexes that have an id, in order, whether or not a map holds them."""
    row, column = row_and_column(hex)
    west = column if row % 2 == 0 else column - 1
    around = [
        (row - 1, west),
        (row - 1, west + 1),
        (row, column - 1),
        (row, column + 1),
        (row + 1, west),
        (row + 1, west + 1),
    ]
    if is_strategic(hex):
        return tuple(strategic_hex_at(r, c) for r, c in around if 1 <= r <= 26 and 0 <= c < 100)
    return tuple(hex_at(r, c) for r, c in around if 0 <= r < 100 and 0 <= c < 100)


@cache
def _axial(hex: Hex) -> tuple[int, int]:
    row, column = row_and_column(hex)
    return column - (row + 1) // 2, row


@lru_cache(maxsize=1 << 17)
def distance(one: Hex, other: Hex) -> int:
    """Hexes from one to the other, whatever lies between."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    q, r = q1 - q2, r1 - r2
    return (abs(q) + abs(r) + abs(q + r)) // 2


def distance_to_any(one: Hex, others: Iterable[Hex], default: int) -> int:
    """To the nearest. It keeps out of the cache, which is for pairs that come again."""
    q1, r1 = _axial(one)
    apart = [abs(q1 - q) + abs(r1 - r) + abs(q1 - q + r1 - r) for q, r in map(_axial, others)]
    return min(apart) // 2 if apart else default


def beyond(one: Hex, other: Hex) -> Hex | None:
    """The next hex in line with two adjacent ones, if it has an id."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    return next((h for h in neighbours(other) if _axial(h) == (2 * q2 - q1, 2 * r2 - r1)), None)


@lru_cache(maxsize=4096)
def within(hex: Hex, radius: int) -> frozenset[Hex]:
    """The hexes at this distance or less."""
    if radius == 0:
        return frozenset([hex])
    (q, r), rows = _axial(hex), _rows(is_strategic(hex))
    runs = []
    for row in rows.keys() & range(r - radius, r + radius + 1):
        middle, north = q + (row + 1) // 2, row - r
        west, east = middle - radius - min(0, north), middle + radius - max(0, north)
        runs.append(rows[row][max(0, west) : east + 1])
    return frozenset(chain(*runs))


@cache
def _rows(strategic: bool) -> dict[int, list[Hex]]:
    """Every id that a hex of one map could have."""
    name, rows = (strategic_hex_at, range(1, 27)) if strategic else (hex_at, range(100))
    return {row: [name(row, column) for column in range(100)] for row in rows}


@lru_cache(maxsize=4096)
def lines(one: Hex, other: Hex) -> tuple[tuple[Hex, ...], ...]:
    """The hexes under a straight line, ends included: twice over if it runs along a hexside."""
    (x1, y1), (x2, y2), steps = centre(one), centre(other), distance(one, other)
    found = []
    for nudge in (1e-6, -1e-6):
        line = [one]
        for step in range(1, steps + 1):
            part = step / steps
            point = x1 + (x2 - x1) * part + nudge, y1 + (y2 - y1) * part + 3 * nudge
            line.append(min(neighbours(line[-1]), key=lambda hex: math.dist(point, centre(hex))))
        found.append(tuple(line))
    return tuple(dict.fromkeys(found))
