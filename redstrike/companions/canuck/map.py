"""The map of areas [2.0], and the checks on one that a user supplies."""

import os
from functools import cache
from typing import Annotated, Literal

from attrs import frozen

from redstrike.companions.canuck.words import is_reserved
from redstrike.engine.files import companion_file, read_file
from redstrike.engine.problems import Problems
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between

ALBA = "alba"
COLUMNS = 5  # as many as a terminal can show
_MOST_AREAS = 40
_NEEDED = {"garrison": 6, "corner": 4, "base": 2}


@frozen
class Area:
    """A `corner` is a base area in which the partisans begin. `at` is a column and a row."""

    kind: Literal["garrison", "corner", "base", "open"]
    adjacent: tuple[Name, ...] = ()
    at: tuple[Annotated[int, between(1, _MOST_AREAS)], ...] = ()


@frozen
class Map:
    """A border need be listed by only one of its two areas."""

    areas: dict[Name, Area]
    provenance: Provenance = Provenance("user")

    def of_kind(self, *kinds: str) -> list[str]:
        return [name for name, area in self.areas.items() if area.kind in kinds]

    @property
    def base_areas(self) -> list[str]:
        return self.of_kind("corner", "base")

    def neighbours(self, name: str) -> list[str]:
        listed = self.areas[name].adjacent
        return [
            other for other, area in self.areas.items() if other in listed or name in area.adjacent
        ]


def load_map(path: str | os.PathLike[str] | None = None) -> Map:
    """A user's map, or else the bundled one. Raises `DataError`, listing every problem."""
    return _bundled() if path is None else read_file(path, Map, _check)


@cache
def _bundled() -> Map:
    return load_map(companion_file("canuck-map.yaml"))


def _check(map: Map, problems: Problems) -> None:
    if len(map.areas) > _MOST_AREAS:
        problems.add(map, f"has {len(map.areas)} areas, and the limit is {_MOST_AREAS}")
        return
    as_written = not problems.found  # or else a missing area or border may only be a consequence
    places: dict[tuple[int, ...], str] = {}
    for name, area in map.areas.items():
        if is_reserved(name):
            problems.add(name, f"'{name}' has another meaning in an order: rename the area")
        for other in area.adjacent:
            if problems.known(other, map.areas, "area") and other == name:
                problems.add(other, "an area is not adjacent to itself")
        if area.at and problems.is_sound(area):
            if len(area.at) != 2 or area.at[0] > COLUMNS:
                problems.add(area, f"'at' is a column from 1 to {COLUMNS} and a row, as in [2, 3]")
            elif places.setdefault(area.at, name) != name:
                problems.add(area, f"is at the same place as {places[area.at]}")
    if as_written:
        _check_whole(map, problems)


def _check_whole(map: Map, problems: Problems) -> None:
    for kind, needed in _NEEDED.items():
        if len(found := map.of_kind(kind)) != needed:
            has = ", ".join(found) or "none"
            problems.add(map, f"needs {needed} areas of kind {kind} [2.0], and has {has}")
    if ALBA not in map.of_kind("garrison"):
        problems.add(map.areas.get(ALBA, map), f"needs a garrison area named {ALBA} [6.1]")
    for name, area in map.areas.items():
        if not map.neighbours(name):
            problems.add(area, "is adjacent to no area")
