"""The ways by sea from one hex, round what is worth avoiding."""

import heapq
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.board.theatre import Theatre
from redstrike.model.ships import Ship
from redstrike.model.sides import Side

POINTS_OF_DETOUR = 12  # the movement points that it is worth going round to save a victory point


class Courses:
    """To each place: its movement points, the victory points risked, and the hex before."""

    def __init__(self, start: Hex) -> None:
        self.points, self.risk, self.previous = {start: 0}, {start: 0.0}, {start: start}

    def __contains__(self, hex: object) -> bool:
        return hex in self.points

    def within(self, points: float) -> list[Hex]:
        return [hex for hex, needed in self.points.items() if needed <= points]

    def nearest(self, hexes: Iterable[Hex]) -> Hex | None:
        def effort(hex: Hex) -> tuple[float, Hex]:
            return self.points[hex] + POINTS_OF_DETOUR * self.risk[hex], hex

        return min(filter(self.points.__contains__, hexes), key=effort, default=None)

    def route(self, goal: Hex) -> tuple[Hex, ...]:
        """Without the hex where it starts."""
        hexes = []
        while (previous := self.previous[goal]) != goal:
            hexes.append(goal)
            goal = previous
        return tuple(reversed(hexes))

    def turns_to(self, goal: Hex, ships: Sequence[Ship]) -> int:
        """How many turns after this one. Points that don't pay for a whole hex are lost."""
        speed, left = min(s.type.movement for s in ships), min(s.movement_left for s in ships)
        turns = 0
        for hex in self.route(goal):
            cost = self.points[hex] - self.points[self.previous[hex]]
            if cost > left:
                turns, left = turns + 1, speed
            left -= cost
        return turns


class Hazards(NamedTuple):
    """The risks of each mined zone, and of an `ambush` in each `hostile` hex."""

    mines: tuple[tuple[str | None, float], ...]
    mines_met: bool  # in the zone where the force is
    hostile: frozenset[Hex]
    ambush: float


@lru_cache(maxsize=512)
def chart_courses(
    theatre: Theatre,
    side: Side,
    canal_open: bool,
    start: Hex,
    hazards: Hazards,
    weight: float,
    limit: float,
    goals: frozenset[Hex],
) -> Courses:
    """Most ships stay where they are from turn to turn, and so their courses are kept.

    With `goals`, it charts no more than it takes to find the `nearest` of them.
    """
    places, numbers, lanes = _lanes(theatre, side, canal_open)
    found, mines, ambush = Courses(start), dict(hazards.mines), hazards.ambush
    if (first := numbers.get(start)) is None:
        return found
    hostile = {numbers.get(hex) for hex in hazards.hostile}
    frontier, least = [(0.0, first, 0, 0.0, start)], [math.inf] * len(places)
    least[first], enough = 0.0, math.inf
    while frontier:
        effort, here, spent, risked, previous = heapq.heappop(frontier)
        if effort > least[here]:
            continue
        if effort > enough:
            break
        least[here], hex = -math.inf, places[here]
        found.points[hex], found.risk[hex], found.previous[hex] = spent, risked, previous
        if hex in goals:
            enough = min(enough, spent + POINTS_OF_DETOUR * risked)
        met, onward = lanes[here]
        if here == first and not hazards.mines_met:
            met = None
        for other, cost, zone in onward:
            if (points := spent + cost) < least[other] and points <= limit:
                risk = risked + ambush if other in hostile else risked
                if zone != met:
                    risk += mines.get(zone, 0)
                if (effort := points + weight * risk) < least[other]:
                    least[other] = effort
                    heapq.heappush(frontier, (effort, other, points, risk, hex))
    return found


class _Lanes(NamedTuple):
    """Places are numbered in the order of their ids, which breaks ties."""

    places: list[Hex]
    numbers: dict[Hex, int]
    # For each, its zone, and the steps from it: to which place, at what cost, and in what zone.
    steps: list[tuple[str | None, list[tuple[int, int, str | None]]]]


@lru_cache(maxsize=16)
def _lanes(theatre: Theatre, side: Side, canal_open: bool) -> _Lanes:
    lanes = theatre.sailing(side, canal_open)
    zone = {hex: theatre.zone(hex) for hex in theatre.board.hexes}.get
    places = sorted(set(lanes).union(*lanes.values()))
    numbers = {place: number for number, place in enumerate(places)}
    steps = [
        (zone(hex), [(numbers[to], cost, zone(to)) for to, cost in lanes.get(hex, {}).items()])
        for hex in places
    ]
    return _Lanes(places, numbers, steps)
