"""Where aircraft may fly, and the ways across it. Every hex costs one point [11.2]."""

import heapq
import math
from array import array
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import compress
from typing import TypeAlias

from redstrike.board.board import Board
from redstrike.board.hexes import Hex, centre
from redstrike.board.lanes import NO_WAY, Ripples
from redstrike.board.paths import flood
from redstrike.engine.keyed import Keyed, itself

Path: TypeAlias = tuple[Hex, ...]  # the hexes entered, without the start

_CAUTION = (4.0, 1.0, 0.25)  # hexes of detour for a point of exposure, as range allows


class Distances(Mapping[Hex, int]):
    """From one place to every one that can be flown to, the nearest first.

    It goes by the places' numbers, and so is small enough for a sky to keep one for each place.
    """

    __slots__ = ("_nearest", "_sky", "_start", "costs")

    def __init__(self, sky: "Sky", start: Hex, costs: "array[int]") -> None:
        self._sky, self._start, self.costs = sky, start, costs
        self._nearest: array[int] | None = None  # few are ever listed

    def __getitem__(self, place: Hex) -> int:
        if (cost := self.costs[self._sky.number[place]]) == NO_WAY:
            raise KeyError(place)
        return cost

    def __iter__(self) -> Iterator[Hex]:
        if self._nearest is None:
            self._nearest = array("H", self._sky.nearest_first(self._start))
        return map(self._sky.places.__getitem__, self._nearest)

    def __len__(self) -> int:
        return len(self.costs) - self.costs.count(NO_WAY)

    def to(self, place: Hex) -> float:
        """Without end, if there is no way."""
        number = self._sky.number.get(place)
        return math.inf if number is None or (cost := self.costs[number]) == NO_WAY else cost

    def within(self, most: int) -> tuple[Hex, ...]:
        """In the order of their ids."""
        return tuple(compress(self._sky.places, map(min(most, NO_WAY - 1).__ge__, self.costs)))


class Sky:
    """A board without its neutral countries [1.4.1.2], unless they may be violated [23]."""

    def __init__(self, board: Board, neutrals: bool = False) -> None:
        self.board = board
        self.hexes = tuple(
            hex
            for hex, place in board.hexes.items()
            if hex in board.home
            or (neutrals if self._neutral(place.country) else not place.is_land)
        )
        inside = set(self.hexes)
        self.adjacent = {
            hex: tuple(other for other in board.adjacent[hex] if other in inside)
            for hex in self.hexes
        }
        self._number_places()
        self.distances = cache(self._distances)
        self.near = lru_cache(maxsize=2048)(self._near)
        self.shortest = lru_cache(maxsize=8192)(self._shortest)

    def _number_places(self) -> None:
        """Searches go by number. In the order of the ids, so that both break a tie alike."""
        self.places = sorted(self.adjacent)
        self.number = {place: number for number, place in enumerate(self.places)}
        self._beside = [[self.number[h] for h in self.adjacent[place]] for place in self.places]

    def _neutral(self, code: str | None) -> bool:
        country = self.board.chart.countries.get(code or "")
        return country is not None and country.side is None

    @cached_property
    def _ripples(self) -> Ripples:
        return Ripples(self.hexes, 1, self.places)

    def _distances(self, hex: Hex) -> Distances:
        return Distances(self, hex, self._ripples.costs(hex))

    def nearest_first(self, hex: Hex) -> list[int]:
        """The numbers of the places that can be flown to from it."""
        return [self.number[place] for place in flood([hex], self.adjacent.__getitem__)]

    def distance(self, one: Hex, other: Hex) -> float:
        return self.distances(one).to(other)

    def _near(self, hex: Hex, radius: int) -> tuple[Hex, ...]:
        """The hex itself, and those within so many hexes of flight."""
        return self.distances(hex).within(radius)

    def _shortest(self, start: Hex, goal: Hex, hexes: int | None = None) -> Path:
        """Of the shortest routes, the one nearest to a straight line: all, or its first hexes."""
        left, path, number = self.distances(goal), [start], self.number
        (x1, y1), (x2, y2) = centre(start), centre(goal)

        east, north = x2 - x1, y2 - y1
        for still in range(left[start] - 1, -1, -1)[:hexes]:
            best, least = goal, math.inf
            for hex in self.adjacent[path[-1]]:
                if left.costs[number[hex]] == still:
                    x, y = centre(hex)
                    if (off_line := abs(east * (y - y1) - north * (x - x1))) < least - 1e-6:
                        best, least = hex, off_line
            path.append(best)
        return tuple(path[1:])

    def safest(self, start: Hex, goal: Hex, most: float, exposure: Mapping[Hex, float]) -> Path:
        """A route of `most` hexes or fewer that keeps out of exposed hexes as far as it can.

        Routes are kept for the latest few exposures, and so one must never be changed.
        """
        known = _routes_under(self, itself(exposure))
        for caution in _CAUTION:
            if (path := known.get(leg := (start, goal, caution))) is None:
                path = known[leg] = self._least_costly(start, goal, exposure, caution)
            if len(path) <= most:
                return path
        return self.shortest(start, goal)

    def _least_costly(
        self, start: Hex, goal: Hex, exposure: Mapping[Hex, float], caution: float
    ) -> Path:
        left, places, beside = self.distances(goal).costs, self.places, self._beside
        first, last = self.number[start], self.number[goal]
        best, previous, frontier = [math.inf] * len(places), {}, [(0.0, first)]
        best[first] = 0.0
        while (here := heapq.heappop(frontier)[1]) != last:
            cost = best[here] + 1
            for other in beside[here]:
                if cost < (least := best[other]) and (
                    (total := cost + caution * exposure[places[other]]) < least
                ):
                    best[other], previous[other] = total, here
                    heapq.heappush(frontier, (total + left[other], other))
        return self._traced(previous, last)

    def _traced(self, previous: Mapping[int, int], last: int) -> Path:
        path = []
        while last in previous:
            path.append(self.places[last])
            last = previous[last]
        return tuple(reversed(path))


@lru_cache(maxsize=8)
def _routes_under(
    sky: Sky, exposure: Keyed[Mapping[Hex, float]]
) -> dict[tuple[Hex, Hex, float], Path]:
    """Those found so far, by their ends and their caution."""
    return {}
