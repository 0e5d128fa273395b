"""The game's printed numbers."""

from functools import cache
from typing import Literal

from attrs import frozen

from redstrike.companions.canuck.pieces import Force
from redstrike.engine.files import companion_file, read_file
from redstrike.engine.provenance import Provenance


@frozen
class Points:
    garrison: int
    sabotage: int
    alba_once: int
    alba_at_end: int


@frozen
class Level:
    level: str
    points: int


@frozen
class Tables:
    provenance: Provenance
    counters: Force
    in_each_corner: Force
    dealt: int
    doubled: dict[str, Literal["hearts", "diamonds"]]
    trained: int
    supplied: int
    drawn_in_a_pause: int
    returning_garrison: int
    points: Points
    victory: tuple[Level, ...]


@cache
def load_tables() -> Tables:
    return read_file(companion_file("canuck.yaml"), Tables)
