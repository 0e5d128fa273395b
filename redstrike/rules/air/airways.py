"""The sky over both maps: what each step costs, and how far things reach [11.2, 11.5, 22]."""

import heapq
import math
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache, reduce
from itertools import compress, groupby, pairwise
from operator import or_
from typing import NamedTuple

from redstrike.board.board import Board
from redstrike.board.hexes import (
    Hex,
    centre,
    distance,
    is_box,
    is_operational,
    is_strategic,
    within,
)
from redstrike.board.lanes import NO_WAY, Lanes, Ripples, Row
from redstrike.board.sky import Distances, Path, Sky
from redstrike.board.theatre import STRATEGIC_HEX, Theatre
from redstrike.model.sides import SIDES
from redstrike.model.state import State


class Radius(NamedTuple):
    """From a base: `near` points on the operational map, and `far` points beyond it."""

    base: Hex
    near: int
    far: int


class Airways(Sky):
    """Of a scenario that has only the operational map."""

    def __init__(self, board: Board, neutrals: bool) -> None:
        super().__init__(board, neutrals)
        self.range: Callable[[Hex, Hex], int] = distance
        # The hexes that a weapon or a sensor of some range covers.
        self.around: Callable[[Hex, int], frozenset[Hex]] = within
        self._marks = lru_cache(maxsize=2048)(self._mark)

    def step(self, one: Hex, other: Hex) -> int:
        return 1

    def length(self, start: Hex, path: Path | list[Hex]) -> int:
        """In movement points."""
        return len(path)

    def at_least(self, one: Hex, other: Hex) -> float:
        """A flight between them costs no less than this, which is quicker to find."""
        return distance(one, other)

    def reached(self, radii: Iterable[Radius]) -> set[Hex]:
        """The places within any of these."""
        marks = reduce(or_, map(self._marks, radii), 0)
        return set(compress(self.places, self._lanes.costs(marks)))

    @cached_property
    def _lanes(self) -> Lanes:
        return Lanes(len(self.places))

    @cached_property
    def _operational_lanes(self) -> Row:
        return Lanes.row(map(is_operational, self.places))

    def _mark(self, radius: Radius) -> Row:
        """A lane for each place, since integers are joined far quicker than sets."""
        lanes, near, far = self._lanes, min(radius.near, NO_WAY - 1), min(radius.far, NO_WAY - 1)
        limits = far * lanes.ones + (near - far) * self._operational_lanes
        return lanes.at_most(lanes.row(self.distances(radius.base).costs), limits)

    def is_open(self, place: Hex) -> bool:
        """Whether a flight of either side may be sent over it."""
        return place in self.adjacent


class JoinedAirways(Airways):
    """A route may start or end in a holding box, but never passes through one [1.4.2.1]."""

    def __init__(self, board: Board, theatre: Theatre, neutrals: bool) -> None:
        super().__init__(board, neutrals)
        self._operational = Sky(board, neutrals)
        steps = {hex: dict.fromkeys(others, 1) for hex, others in self.adjacent.items()}
        for side in SIDES:
            for place, onward in theatre.flying(side, neutrals).items():
                for other, cost in onward.items():
                    ends = [end for end in (place, other) if is_operational(end)]
                    if len(ends) < 2 and all(end in self.adjacent for end in ends):
                        steps.setdefault(place, {})[other] = cost
        self._steps = steps
        # With no neutral to go round, the way between operational hexes is straight.
        self._unbroken = len(self._operational.hexes) == len(board.hexes)
        self._boxes = frozenset(filter(is_box, steps))
        self.adjacent = {place: tuple(onward) for place, onward in steps.items()}
        self.hexes = tuple(place for place in steps if place not in self._boxes)
        self._number_places()
        self._onward = [
            [(self.number[other], step) for other, step in steps[place].items()]
            for place in self.places
        ]
        self._box_numbers = frozenset(map(self.number.__getitem__, self._boxes))
        self._searched = cache(self._search)
        self.range, self.around = theatre.range_needed, theatre.around

    def step(self, one: Hex, other: Hex) -> int:
        return self._steps[one][other]

    def length(self, start: Hex, path: Path | list[Hex]) -> int:
        return sum(self._steps[one][other] for one, other in pairwise((start, *path)))

    def at_least(self, one: Hex, other: Hex) -> float:
        return self.distance(one, other)

    def distance(self, one: Hex, other: Hex) -> float:
        """Searched from `one`, unless only `other` is off the operational map: those are few."""
        if one.isdigit() and not other.isdigit():
            return self.distances(other).to(one)
        if self._unbroken and one.isdigit() and other in self._steps:
            return distance(one, other)
        return self.distances(one).to(other)

    def is_open(self, place: Hex) -> bool:
        return place in self.adjacent and place not in self._boxes

    @cached_property
    def _maps(self) -> dict[bool, Ripples]:
        """By whether it is the operational one."""
        return {
            True: Ripples(filter(is_operational, self.places), 1, self.places),
            False: Ripples(filter(is_strategic, self.places), STRATEGIC_HEX, self.places),
        }

    @cached_property
    def _doors(self) -> dict[int, list[tuple[int, int]]]:
        """For each transition hex and box: the steps into it from the other map, or from a map."""
        doors = defaultdict(list)
        for hex in self.hexes:
            for other, step in self._steps[hex].items():
                if other in self._boxes or (is_operational(hex) and not is_operational(other)):
                    doors[self.number[other]].append((self.number[hex], step))
        return dict(doors)

    def _distances(self, hex: Hex) -> Distances:
        """A way keeps to its own map, or else goes on from a transition hex, and those are few."""
        if not self.is_open(hex):
            return Distances(self, hex, self._search(hex)[0])
        lanes, own = self._lanes, self._maps[is_operational(hex)].costs(hex)
        row, used = lanes.row(own), list[tuple[int, "array[int]"]]()
        exits = ((self._way_in(own, gate), gate) for gate in self._doors.keys() - self._box_numbers)
        for cost, gate in sorted(exits):
            if cost < NO_WAY and all(cost < spent + beyond[gate] for spent, beyond in used):
                used.append((cost, beyond := self._searched(self.places[gate])[0]))
                row = lanes.least(row, lanes.row(beyond) + cost * lanes.ones)
        costs = lanes.costs(row)
        for box in self._doors.keys() & self._box_numbers:
            costs[box] = self._way_in(costs, box)
        return Distances(self, hex, costs)

    def _way_in(self, costs: "array[int]", gate: int) -> int:
        return min(costs[gate], *[costs[door] + step for door, step in self._doors[gate]])

    def _search(self, hex: Hex, limit: float = math.inf) -> tuple["array[int]", list[int]]:
        """Place by place: the costs, and the places within the limit."""
        costs, found = [NO_WAY] * len(self.places), list[int]()
        if (first := self.number.get(hex)) is None:  # such as a neutral's air base
            return array("H", costs), found
        costs[first], closed = 0, self._box_numbers - {first}
        rings, onward = defaultdict(list, {0: [first]}), self._onward
        while rings and (cost := min(rings)) <= limit:
            for here in rings.pop(cost):
                if costs[here] == cost:
                    found.append(here)
                    for other, step in () if here in closed else onward[here]:
                        if cost + step < costs[other]:
                            costs[other] = cost + step
                            rings[cost + step].append(other)
        return array("H", costs), found

    def nearest_first(self, hex: Hex) -> list[int]:
        costs = (distances := self.distances(hex)).costs
        return sorted(range(len(costs)), key=costs.__getitem__)[: len(distances)]

    def _near(self, hex: Hex, radius: int) -> tuple[Hex, ...]:
        found = {*self._search(hex, radius)[1]} - self._box_numbers
        return tuple(map(self.places.__getitem__, sorted(found)))

    def _is_straight(self, start: Hex, goal: Hex) -> bool:
        """With no detour on the operational map, the strategic one offers nothing better."""
        return self._unbroken or self._operational.distance(goal, start) == distance(start, goal)

    def _shortest(self, start: Hex, goal: Hex, hexes: int | None = None) -> Path:
        """All of it, or as much as so many movement points pay for."""
        if start.isdigit() and goal.isdigit() and self._is_straight(start, goal):
            return self._operational.shortest(start, goal, hexes)
        left, route = self.distances(goal), [start]
        while (here := route[-1]) != goal:
            still = left[here]
            onward = [
                other
                for other, step in self._steps[here].items()
                if left.to(other) + step == still and (other == goal or other not in self._boxes)
            ]
            route.append(min(onward, key=lambda other: _crow_flies(other, goal)))
        path: list[Hex] = []
        for operational, run in groupby(route, is_operational):
            first, *rest = run
            straighten = operational and rest
            path += [first, *(self._operational.shortest(first, rest[-1]) if straighten else rest)]
        return tuple(h for h in path[1:] if hexes is None or left[start] - left[h] <= hexes)

    def safest(self, start: Hex, goal: Hex, most: float, exposure: Mapping[Hex, float]) -> Path:
        if self._unbroken and start.isdigit() and goal.isdigit():
            return self._operational.safest(start, goal, most, exposure)
        path = super().safest(start, goal, most, exposure)
        return path if self.length(start, path) <= most else self.shortest(start, goal)

    def _least_costly(
        self, start: Hex, goal: Hex, exposure: Mapping[Hex, float], caution: float
    ) -> Path:
        left, places, onward = self.distances(goal).costs, self.places, self._onward
        first, last = self.number[start], self.number[goal]
        best, previous, frontier = [math.inf] * len(places), {}, [(0.0, first)]
        for box in self._box_numbers - {last}:
            best[box] = -math.inf
        best[first] = 0.0
        while (here := heapq.heappop(frontier)[1]) != last:
            for other, step in onward[here]:
                if (cost := best[here] + step) < (least := best[other]) and (
                    (total := cost + caution * exposure.get(places[other], 0)) < least
                ):
                    best[other], previous[other] = total, here
                    heapq.heappush(frontier, (total + left[other], other))
        return self._traced(previous, last)


def _crow_flies(place: Hex, goal: Hex) -> float:
    """Keeps a route across the strategic map straight."""
    both = is_strategic(place) and is_strategic(goal)
    return math.dist(centre(place), centre(goal)) if both else 0


def airways(state: State) -> Airways:
    """In the advanced game they lead over neutral countries too [23]."""
    scenario = state.scenario
    theatre = scenario.theatre if scenario.strategic_map else None
    return _airways(scenario.sky.board, theatre, scenario.rules == "advanced")


@lru_cache(maxsize=64)
def _airways(board: Board, theatre: Theatre | None, neutrals: bool) -> Airways:
    return JoinedAirways(board, theatre, neutrals) if theatre else Airways(board, neutrals)
