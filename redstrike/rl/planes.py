"""The maps of an observation: a cell for each place, with a number for each feature."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from redstrike.board.hexes import Hex, is_box, is_operational, is_strategic, row_and_column
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, Side
from redstrike.views.view import View

Array: TypeAlias = NDArray[np.float32]
_Marks: TypeAlias = Iterator[tuple[str, Iterable[Hex]]]  # each adds 1 to its feature
_Amounts: TypeAlias = Iterator[tuple[str, Hex, float]]

_TERRAIN: Final = (
    *("clear", "woods", "rough", "wooded-rough", "swamp", "mountain", "wooded-mountain"),
    *("city", "lake", "sea"),
)
_OF_A_SIDE: Final = (
    *("control", "zone", "strength", "regiments"),
    *("flights", "emergency_bases", "ships", "contacts"),
)
FEATURES: Final = (
    "in_play",
    *(terrain.replace("-", "_") for terrain in _TERRAIN),
    *("town", "partial_city", "coast", "road", "railway", "minor_river", "major_river"),
    *(f"{whose}_{what}" for whose in ("own", "enemy") for what in _OF_A_SIDE),
    *("interdicted", "mines", "contaminated", "ruins", "blown_bridges", "refugees"),
    *("demolitions", "unrest", "line_hits", "battle", "about"),
)
_COLUMN: Final = {name: column for column, name in enumerate(FEATURES)}


class Planes:
    """Both maps and the holding boxes share one run of cells, which `draw` cuts up."""

    def __init__(self, scenario: Scenario, places: tuple[Hex, ...]) -> None:
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._cell: dict[Hex, int] = {}
        self._cells: dict[str, slice] = {}
        size = 0
        for name, is_on in (
            ("map", is_operational),
            ("strategic_map", is_strategic),
            ("boxes", is_box),
        ):
            if on_it := list(filter(is_on, places)):
                shape, cells = _lay_out(on_it)
                self.shapes[name] = (*shape, len(FEATURES))
                self._cell |= {place: size + cell for place, cell in zip(on_it, cells, strict=True)}
                self._cells[name] = slice(size, size := size + int(np.prod(shape)))
        self._ground: Array = np.zeros((size, len(FEATURES)), np.float32)
        self._mark(self._ground, _ground(scenario, places))
        np.minimum(self._ground, 1, out=self._ground)
        self._zones: dict[str, list[Hex]] = {}
        for place in places:
            if zone := scenario.theatre.zone(place):
                self._zones.setdefault(zone, []).append(place)

    def draw(self, view: View, side: Side, about: Iterable[Hex]) -> dict[str, Array]:
        cells = self._ground.copy()
        self._mark(cells, _markers(view, side, about))
        for feature, place, amount in _amounts(view, side):
            cells[self._cell[place], _COLUMN[feature]] += amount
        for zone, level in view.sea.mines.items():
            cells[[self._cell[hex] for hex in self._zones.get(zone, ())], _COLUMN["mines"]] = level
        return {name: cells[self._cells[name]].reshape(each) for name, each in self.shapes.items()}

    def _mark(self, cells: Array, marks: _Marks) -> None:
        """Fallout may drift off the map, and a river may run along its edge."""
        for feature, places in marks:
            if found := [self._cell[place] for place in places if place in self._cell]:
                np.add.at(cells[:, _COLUMN[feature]], found, 1)


def _lay_out(places: list[Hex]) -> tuple[tuple[int, ...], Iterable[int]]:
    """The shape of the smallest grid that holds them, and the cell of each."""
    if is_box(places[0]):
        return (len(places),), range(len(places))
    spots = np.array([row_and_column(place) for place in places])
    spots -= spots.min(axis=0)
    rows, columns = (spots.max(axis=0) + 1).tolist()
    return (rows, columns), (spots[:, 0] * columns + spots[:, 1]).tolist()


def _ground(scenario: Scenario, places: tuple[Hex, ...]) -> _Marks:
    theatre = scenario.theatre
    yield (
        "in_play",
        [place for place in places if place in theatre or place in scenario.board.hexes],
    )
    yield "sea", filter(theatre.is_open_sea, places)
    yield "coast", filter(theatre.is_coastal, places)
    for board in (scenario.board, scenario.sky.board):
        for hex, ground in board.hexes.items():
            for feature in filter(None, (ground.terrain, ground.settlement)):
                yield feature.replace("-", "_"), [hex]
        yield "road", board.roads
        yield "railway", board.railways
    for hexside, size in scenario.board.rivers.items():
        yield f"{size}_river", hexside


def _markers(view: View, side: Side, about: Iterable[Hex]) -> _Marks:
    flights, field = view.air.flights.values(), view.battlefield
    for whose, owner in (("own", side), ("enemy", ENEMY[side])):
        yield f"{whose}_control", view.controlled(owner)
        yield f"{whose}_zone", view.zone_of_control(owner)
        yield f"{whose}_flights", [flight.hex for flight in flights if flight.side == owner]
        yield f"{whose}_ships", [ship.hex for ship in view.sea.ships(owner)]
        yield f"{whose}_contacts", view.sea.contacts(owner)
    yield "interdicted", view.air.interdicted
    yield "contaminated", view.escalation.contaminated
    yield "ruins", view.escalation.ruins
    yield "blown_bridges", [hex for hexside in field.bridges for hex in hexside]
    yield "refugees", field.refugees
    yield "demolitions", field.demolitions
    yield "unrest", view.world.unrest
    yield "battle", [view.battle.hex] if view.battle else []
    yield "about", about


def _amounts(view: View, side: Side) -> _Amounts:
    for unit in view.units():
        whose = "own" if unit.side == side else "enemy"
        yield f"{whose}_strength", unit.hex, unit.strength
        yield f"{whose}_regiments", unit.hex, unit.counter.regiments
    for site in view.air.installations():
        if site.kind == "emergency-base" and not site.destroyed:
            yield f"{'own' if site.side == side else 'enemy'}_emergency_bases", site.hex, 1
    for hex, hits in view.rear.line_hits.items():
        yield "line_hits", hex, hits
