"""Searches across hexes. The rules say what each step costs."""

import math
from collections.abc import Callable, Container, Iterable, Mapping
from typing import TypeAlias

from attrs import Factory, define

from redstrike.board.hexes import Hex

Steps: TypeAlias = tuple[tuple[Hex, float], ...]


@define
class Reach:
    """The hexes that can be reached, with the least cost of each and a route at that cost."""

    start: Hex
    budget: float
    _best: dict[Hex, float] = Factory(dict)
    _previous: dict[Hex, Hex] = Factory(dict)

    def __contains__(self, hex: object) -> bool:
        return hex in self._previous

    def hexes(self) -> list[Hex]:
        return sorted(self._previous)

    def cost(self, hex: Hex) -> float:
        return self._best[hex]

    def costs(self) -> dict[Hex, float]:
        return {hex: self._best[hex] for hex in self.hexes()}

    def route(self, destination: Hex) -> tuple[Hex, ...]:
        """From the start to the destination, both included."""
        route = [destination]
        while route[-1] != self.start:
            route.append(self._previous[route[-1]])
        return tuple(reversed(route))


def cheapest_routes(
    hexes: Mapping[Hex, object],
    start: Hex,
    budget: float,
    steps: Callable[[Hex], Iterable[tuple[Hex, float]]],
    barred: Iterable[Hex] = (),
    stops: Container[Hex] = (),
    spent: float = 0.0,
) -> Reach:
    """Across `hexes`. No route enters `barred`, and one that enters `stops` ends there.

    Breadth first, visiting a hex again when a cheaper way to it turns up. At this size that is
    quicker than a heap, and of two routes at one cost it tends to find the one with fewer hexes.
    """
    best = dict.fromkeys(hexes, math.nextafter(budget, math.inf))
    for hex in barred:
        best[hex] = -math.inf
    best[start] = spent
    previous = {}
    frontier = [start]
    for hex in frontier:
        cost = best[hex]
        for other, step in steps(hex):
            if cost + step < best[other]:
                best[other] = total = cost + step
                previous[other] = hex
                if total < budget and other not in stops:
                    frontier.append(other)
    return Reach(start, budget, best, previous)


def flood(
    sources: Iterable[Hex], onward: Callable[[Hex], Iterable[Hex]], limit: float = math.inf
) -> dict[Hex, int]:
    """Every hex within `limit` steps of a source, with its number of steps."""
    steps = dict.fromkeys(sources, 0)
    frontier = list(steps)
    for hex in frontier:
        if steps[hex] < limit:
            for other in onward(hex):
                if other not in steps:
                    steps[other] = steps[hex] + 1
                    frontier.append(other)
    return steps
