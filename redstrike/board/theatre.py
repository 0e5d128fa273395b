"""Both maps as one graph: where ships and aircraft can go, and how far things are [11, 22]."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from operator import add
from typing import TYPE_CHECKING, TypeAlias

from redstrike.board.board import Board
from redstrike.board.chart import Port, Side, ends
from redstrike.board.hexes import (
    Hex,
    Hexside,
    distance,
    distance_to_any,
    hexside,
    is_box,
    is_operational,
    lines,
    neighbours,
    within,
)
from redstrike.board.strategic import StrategicChart

if TYPE_CHECKING:
    import networkx

Network: TypeAlias = dict[Hex, dict[Hex, int]]  # from each place: the next ones, and their cost

OPEN_SEA_COST = 1  # [11.3]
COAST_COST = 5  # [11.3]
CANAL_COST = 2  # [11.3.1]
CANAL_SIDE: Side = "nato"  # [11.3.1]
STRATEGIC_HEX = 10  # in movement points, and in operational hexes of range [22.1]
TRANSITION = 5  # between a transition hex and the operational map's edge [22.1, 22.2]
OUT_OF_RANGE = 100_000

_NO_MAP = StrategicChart(hexes={})


def strategic_hexes(range: float) -> int:
    """A range or an allowance in strategic hexes: 84 is 8, and 85 is 9 [22.2]."""
    return int((range + STRATEGIC_HEX / 2) // STRATEGIC_HEX)


class _Ranges(dict[Hex, int]):
    """`Theatre.distance` from one place, for measuring to a whole fleet."""

    def __init__(self, theatre: "Theatre", start: Hex) -> None:
        self._measure = partial(theatre.distance, start)

    def __missing__(self, place: Hex) -> int:
        far = self[place] = self._measure(place)
        return far


class Theatre:
    """Nothing here changes in play, and nothing is worked out until it is asked for.

    The networks are shared: read them, and don't change them.
    """

    def __init__(self, board: Board, strategic: StrategicChart | None = None) -> None:
        self.board = board
        self.strategic = strategic
        self._chart = strategic or _NO_MAP
        self._sailing: dict[tuple[Side, bool], Network] = {}
        self._flying: dict[tuple[Side, bool], Network] = {}
        self._to_transitions = cache(self._find_transitions)
        self._measured: defaultdict[Hex, dict[Hex, int]] = defaultdict(dict)
        self.ranges_from = lru_cache(maxsize=512)(partial(_Ranges, self))
        self._over_water = lru_cache(maxsize=512)(self._find_water_ranges)
        self.around = lru_cache(maxsize=1024)(self._around)
        self._inside = lru_cache(maxsize=256)(self._find_inside)

    def __contains__(self, place: object) -> bool:
        return place in self.board.hexes or place in self._hexes or place in self._chart.boxes

    @cached_property
    def _hexes(self) -> dict[Hex, str]:
        """The terrain of the strategic hexes that a unit may be in."""
        terrain = {hex: place.terrain for hex, place in self._chart.hexes.items()}
        return {hex: kind for hex, kind in terrain.items() if kind != "operational"}

    @cached_property
    def _blocked(self) -> frozenset[Hexside]:
        return self.board.blocked | frozenset(map(ends, self._chart.blocked_hexsides))

    @cached_property
    def _open_sea(self) -> frozenset[Hex]:
        near = [hex for hex, place in self.board.hexes.items() if place.terrain == "sea"]
        return frozenset(near + [hex for hex, kind in self._hexes.items() if kind == "sea"])

    @cached_property
    def _coast(self) -> frozenset[Hex]:
        near = [hex for hex, place in self.board.hexes.items() if place.is_land and place.zone]
        return frozenset(near + [hex for hex, kind in self._hexes.items() if kind == "coastal"])

    @cached_property
    def _waters(self) -> frozenset[Hex]:
        return self._open_sea | self._coast

    @cached_property
    def neutral(self) -> dict[Hex, str]:
        """With their countries [1.4.1.2]. A coastal strategic hex has room to pass offshore."""
        near, far = self.board.chart, self._chart
        inland = {hex: far.hexes[hex] for hex, kind in self._hexes.items() if kind == "land"}
        return {
            hex: place.country or ""
            for countries, places in ((near.countries, self.board.hexes), (far.countries, inland))
            for hex, place in places.items()
            if (country := countries.get(place.country or "")) and country.side is None
        }

    @cached_property
    def _ranges(self) -> Network:
        """Every hex and those beside it, on its own map or the other, at their range."""
        steps = {hex: dict.fromkeys(around, 1) for hex, around in self.board.adjacent.items()}
        for hex in self._hexes:
            steps[hex] = {other: STRATEGIC_HEX for other in neighbours(hex) if other in self._hexes}
        for hex, edge in self._chart.transitions.items():
            for other in edge:
                if hex in steps and other in steps:
                    steps[hex][other] = steps[other][hex] = TRANSITION
        return steps

    @cached_property
    def canal(self) -> frozenset[Hex]:
        """The hexes of the Kiel Canal, with its two ends [11.3.1]."""
        canals = self.board.chart.canals.values()
        return frozenset(hex for canal in canals for hex in canal.hexes if hex in self.board.hexes)

    @cached_property
    def ports(self) -> dict[str, Port]:
        return {**self._chart.ports, **self.board.ports}

    def port_side(self, hex: Hex) -> Side | None:
        """Whose port a strategic hex has. On the operational map, control decides."""
        return self._port_sides.get(hex)

    @cached_property
    def _port_sides(self) -> dict[Hex, Side | None]:
        """Of several ports in a hex, the first counts."""
        return {port.hex: self._chart.owner(port) for port in reversed(self._chart.ports.values())}

    def zone(self, hex: Hex) -> str | None:
        """Only the operational map has sea zones [1.4.1]."""
        place = self.board.hexes.get(hex)
        return place.zone if place else None

    def is_open_sea(self, hex: Hex) -> bool:
        return hex in self._open_sea

    def is_coastal(self, hex: Hex) -> bool:
        return hex in self._coast

    def describe(self, place: Hex) -> str:
        """`I17 (Bergen)`, or the bare id."""
        named = self.board.hexes.get(place) or self._chart.hexes.get(place)
        return f"{place} ({named.name})" if named and named.name else place

    def flying(self, side: Side, neutrals: bool = False) -> Network:
        """Where a side's aircraft can be, and what each step costs [11.2, 22.1].

        The advanced game lets them fly over `neutrals` [23].
        """
        if (key := (side, neutrals)) not in self._flying:
            closed = {} if neutrals else self.neutral
            steps = {
                hex: {other: cost for other, cost in around.items() if other not in closed}
                for hex, around in self._ranges.items()
                if hex not in closed
            }
            self._flying[key] = self._with_boxes(steps, side)
        return self._flying[key]

    def sailing(self, side: Side, canal: bool = True) -> Network:
        """Where a side's ships can be, and what each step costs [11.3, 22.1].

        With the canal shut, a ship that was in it is still there, and has no way out.
        """
        key = side, canal and side == CANAL_SIDE
        if key not in self._sailing:
            steps = {
                hex: dict(self._passages(hex))
                for hex in self._ranges
                if hex in self._waters and hex not in self.neutral
            }
            if side == CANAL_SIDE:
                self._dig_canals(steps, canal)
            self._sailing[key] = self._with_boxes(steps, side)
        return self._sailing[key]

    def _passages(self, hex: Hex) -> Iterator[tuple[Hex, int]]:
        for other, far in self._ranges[hex].items():
            if other in self.neutral or not self._afloat(hex, other):
                continue
            if is_operational(hex) and is_operational(other):
                yield other, OPEN_SEA_COST if other in self._open_sea else COAST_COST
            else:
                yield other, far

    def _afloat(self, one: Hex, other: Hex) -> bool:
        """Whether water joins two hexes that are side by side."""
        wet = one in self._waters and other in self._waters
        return wet and hexside(one, other) not in self._blocked

    def _dig_canals(self, steps: Network, is_open: bool) -> None:
        for canal in self.board.chart.canals.values():
            for hex in filter(self.canal.__contains__, canal.hexes):
                steps.setdefault(hex, {})
                if hex in canal.hexes[1:-1]:  # even on a coast: the only ways in are the two ends
                    for other in steps[hex]:
                        steps[other].pop(hex, None)
                    steps[hex] = {}
            for one, other in pairwise(canal.hexes):
                if is_open and one in self.canal and other in self.canal:
                    steps[one][other] = steps[other][one] = CANAL_COST

    def _with_boxes(self, steps: Network, side: Side) -> Network:
        """A side has only its own holding boxes [1.4.2.1, 11.5]."""
        for id, box in self._chart.boxes.items():
            if box.side == side and (doors := [hex for hex in box.hexes if hex in steps]):
                steps[id] = dict.fromkeys(doors, box.cost)
                for hex in doors:
                    steps[hex][id] = box.cost
        return steps

    def distance(self, one: Hex, other: Hex) -> int:
        """In operational hexes, whatever lies between [22.2]. Nothing reaches a box [1.4.2.1]."""
        if one.isdigit() and other.isdigit():
            return distance(one, other)
        if (far := self._measured[one].get(other)) is None:
            far = self._measured[one][other] = self._measure(one, other)
        return far

    def _measure(self, one: Hex, other: Hex) -> int:
        to_one, to_other = self._to_transitions(one), self._to_transitions(other)
        if to_one is None or to_other is None:
            return OUT_OF_RANGE
        if one.isdigit() or other.isdigit():
            return min(map(add, to_one, to_other)) if to_one else OUT_OF_RANGE
        return STRATEGIC_HEX * distance(one, other)

    def _find_transitions(self, place: Hex) -> tuple[int, ...] | None:
        """The range from a hex of either map to each transition hex. A box has none."""
        if is_box(place):
            return None
        if not is_operational(place):
            return tuple([STRATEGIC_HEX * distance(hex, place) for hex in self._chart.transitions])
        every = self._chart.transitions.values()
        return tuple([distance_to_any(place, edges, OUT_OF_RANGE) + TRANSITION for edges in every])

    def _crossings(self, near: Hex, far: Hex) -> Iterator[tuple[Hex, Hex]]:
        """Each edge and transition hex through which the range between the maps may be counted."""
        least, exits = self.distance(near, far), self._to_transitions(near) or ()
        for (hex, edges), range in zip(self._chart.transitions.items(), exits, strict=True):
            if range + STRATEGIC_HEX * distance(hex, far) == least:
                yield from ((e, hex) for e in edges if distance(near, e) + TRANSITION == range)

    def range_needed(self, one: Hex, other: Hex) -> int:
        """The least range on a counter that reaches so far, once it is rounded [22.2]."""
        if one.isdigit() and other.isdigit():
            return distance(one, other)
        if (far := self.distance(one, other)) >= OUT_OF_RANGE:
            return OUT_OF_RANGE
        return far if one.isdigit() or other.isdigit() else max(0, far - STRATEGIC_HEX // 2)

    def in_range(self, one: Hex, other: Hex, range: float) -> bool:
        far = self.distance(one, other)
        return far < OUT_OF_RANGE and far <= self._rounded(one, other, range)

    def _around(self, hex: Hex, range: int) -> frozenset[Hex]:
        """All that is `in_range`: on its own map, and on the other with what is left of it."""
        if (crossings := self._to_transitions(hex)) is None:
            return frozenset()
        here = is_operational(hex)
        beyond = [
            within(at, (range - far) // STRATEGIC_HEX) if here else self._inside(at, range - far)
            for at, far in zip(self._chart.transitions, crossings, strict=True)
            if far <= range
        ]
        near = within(hex, range if here else strategic_hexes(range))
        return near.union(*beyond) if beyond else near

    def _find_inside(self, transition: Hex, range: int) -> frozenset[Hex]:
        """The operational hexes within this range of a transition hex."""
        edges = self._chart.transitions[transition] if range >= TRANSITION else ()
        return frozenset().union(*(within(edge, range - TRANSITION) for edge in edges))

    def _rounded(self, one: Hex, other: Hex, range: float) -> float:
        """Between strategic hexes a range is rounded [22.2]. Between the maps it is not [24.7]."""
        if one.isdigit() or other.isdigit():
            return range
        return STRATEGIC_HEX * strategic_hexes(min(range, OUT_OF_RANGE))

    def _lines(self, one: Hex, other: Hex) -> tuple[tuple[Hex, ...], ...]:
        """Each way to draw the straight line between two hexes, ends included."""
        if is_box(one) or is_box(other):
            return ()
        if is_operational(one) == is_operational(other):
            return lines(one, other)
        near, far = sorted((one, other))
        return tuple(
            inner + outer
            for edge, transition in self._crossings(near, far)
            for inner in lines(near, edge)
            for outer in lines(transition, far)
        )

    def _has_line(self, one: Hex, other: Hex, passes: Callable[[Hex], bool]) -> bool:
        return any(
            all(map(passes, line[1:-1]))
            and not any(hexside(*step) in self._blocked for step in pairwise(line))
            for line in self._lines(one, other)
        )

    def in_sight(self, one: Hex, other: Hex) -> bool:
        """Whether a straight line between them crosses nothing but open sea [13.2]."""
        return self._has_line(one, other, self._open_sea.__contains__)

    def torpedo_run(self, one: Hex, other: Hex) -> bool:
        """Whether no whole land hex and no blocked hexside lies between them [17.3]."""
        return self._has_line(one, other, self._waters.__contains__)

    def by_water(self, one: Hex, other: Hex, range: float) -> bool:
        """Whether a missile has the range to get there over open sea alone [17.3.1]."""
        if not self.in_range(one, other, range) or one not in self._ranges:
            return False
        return other in self._over_water(one, self._rounded(one, other, range))

    def waters_around(self, hex: Hex, range: float) -> list[Hex]:
        """All that is `by_water` from a hex, which is as far in either direction."""
        nearly = self._over_water(hex, range + STRATEGIC_HEX // 2) if hex in self._ranges else ()
        return [other for other in nearly if self.by_water(hex, other, range)]

    def _find_water_ranges(self, start: Hex, range: float) -> frozenset[Hex]:
        best, frontier = {start: 0}, [(0, start)]
        while frontier:
            gone, hex = heapq.heappop(frontier)
            for other, step in self._ranges[hex].items():
                total = gone + step
                if total > range or total >= best.get(other, OUT_OF_RANGE):
                    continue
                if hexside(hex, other) not in self._blocked:
                    best[other] = total
                    if other in self._open_sea:
                        heapq.heappush(frontier, (total, other))
        return frozenset(best)

    def graph(self) -> "networkx.DiGraph[Hex]":
        """Both maps and the holding boxes, as a new directed graph.

        A node has its `map` (operational, strategic or box), `terrain`, `country`, `name` and
        `zone`. An edge has its cost in movement points for whichever of `nato_air`, `wp_air`,
        `nato_sea` and `wp_sea` can take it, and, unless it leads to or from a box, its `range`.
        """
        import networkx  # slow to import, and a game never needs it

        graph: networkx.DiGraph[Hex] = networkx.DiGraph()
        for hex in self._ranges:
            place = self.board.hexes.get(hex) or self._chart.hexes[hex]
            graph.add_node(
                str(hex),
                map="operational" if is_operational(hex) else "strategic",
                terrain=place.terrain,
                country=place.country,
                name=place.name,
                zone=self.zone(hex),
            )
        for id, box in self._chart.boxes.items():
            graph.add_node(str(id), map="box", terrain=None, country=None, name=box.name, zone=None)
        networks = {"range": self._ranges}
        for side in ("nato", "wp"):
            networks |= {f"{side}_air": self.flying(side), f"{side}_sea": self.sailing(side)}
        for name, network in networks.items():
            for hex, around in network.items():
                graph.add_edges_from((hex, other, {name: cost}) for other, cost in around.items())
        return graph
