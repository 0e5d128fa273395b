"""The part of a map that a scenario is played on, indexed for the rules."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, TypeAlias

from redstrike.board.chart import Chart, Crossing, HexId, MapHex, RiverSize, Side, ends
from redstrike.board.hexes import Hex, Hexside, hexside, neighbours, row_and_column
from redstrike.engine.frozen import frozen

Edge: TypeAlias = Literal["north", "east", "south", "west"]


@frozen
class Area:
    """The rows and columns between two corner hexes."""

    south_west: HexId
    north_east: HexId

    def __contains__(self, hex: Hex) -> bool:
        row, column = row_and_column(hex)
        south, west = row_and_column(self.south_west)
        north, east = row_and_column(self.north_east)
        return south <= row <= north and west <= column <= east


class Board:
    """Hexes, what lies between them, and what stands in them. Nothing here changes in play."""

    def __init__(self, chart: Chart, area: Area | None = None) -> None:
        self.chart = chart
        self.hexes: dict[Hex, MapHex] = {
            hex: chart.hexes[hex] for hex in sorted(chart.hexes) if area is None or hex in area
        }
        same = {hex: hex for hex in self.hexes}  # one string a hex makes look-ups quicker
        self.adjacent: dict[Hex, tuple[Hex, ...]] = {
            hex: tuple(same[other] for other in neighbours(hex) if other in same) for hex in same
        }
        self.home: dict[Hex, Side] = {}  # whose land it is; neutral land is no one's [1.4.1.1]
        for hex, place in self.hexes.items():
            country = chart.countries.get(place.country or "")
            if place.is_land and country and country.side:
                self.home[hex] = country.side
        self.rivers: dict[Hexside, RiverSize] = {
            ends(side): river.size for river in chart.rivers for side in river.hexsides
        }
        self.roads = self._links(chart.roads)
        self.railways = self._links(chart.railways)
        self.water = frozenset(map(ends, chart.water_hexsides))
        self.blocked = frozenset(map(ends, chart.blocked_hexsides))
        self.crossings: dict[Hexside, Crossing] = {
            ends(crossing.hexside): crossing
            for crossing in chart.crossings.values()
            if all(hex in self.home for hex in ends(crossing.hexside))
        }
        self.ports = {id: port for id, port in chart.ports.items() if port.hex in same}
        self.airfields = {id: field for id, field in chart.airfields.items() if field.hex in same}
        self.port_hexes = frozenset(port.hex for port in self.ports.values())
        self.terminals = self.port_hexes | {field.hex for field in self.airfields.values()}

    def _links(self, chains: Iterable[tuple[Hex, ...]]) -> dict[Hex, tuple[Hex, ...]]:
        links = {hexside(*pair) for chain in chains for pair in pairwise(chain)}
        joined = {
            hex: tuple(other for other in around if hexside(hex, other) in links)
            for hex, around in self.adjacent.items()
        }
        return {hex: others for hex, others in joined.items() if others}

    def on_road(self, one: Hex, other: Hex) -> bool:
        """Whether a road or a railway joins two adjacent hexes [11.1]."""
        return other in self.roads.get(one, ()) or other in self.railways.get(one, ())

    def edge(self, direction: Edge) -> tuple[Hex, ...]:
        """The outermost hex of each row or column."""
        along = 0 if direction in ("east", "west") else 1
        order = self.hexes if direction in ("north", "east") else reversed(self.hexes)
        return tuple(sorted({row_and_column(hex)[along]: hex for hex in order}.values()))

    def places(self) -> dict[str, tuple[Hex, ...]]:
        """The hexes of each country and region, by its name in lower case."""
        named: dict[str, list[Hex]] = {code.lower(): [] for code in self.chart.countries}
        for hex, place in self.hexes.items():
            if place.country:
                named.setdefault(place.country.lower(), []).append(hex)
        for name, region in self.chart.regions.items():
            named[name] = [hex for hex in dict.fromkeys(region) if hex in self.hexes]
        return {name: tuple(hexes) for name, hexes in named.items()}

    def describe(self, hex: Hex) -> str:
        """`1521 (Fulda)`, or the bare id."""
        name = self.hexes[hex].name
        return f"{hex} ({name})" if name else hex
