"""Overland searches that take a whole frontier a step at a time, as the bits of an integer.

A set of hexes has one bit for each. Rows are laid out so that a step in any one direction is the
same shift everywhere. A set of steps has six such lanes, one for each direction, and marks each
step at the hex that it enters.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import compress, repeat
from typing import NamedTuple, TypeAlias

from redstrike.board.hexes import Hex, row_and_column
from redstrike.board.paths import Reach, Steps

Bits: TypeAlias = int
_PARTS = 36_000  # of a movement point: whole numbers add up exactly
_SPARSE = 10  # with fewer than one bit in so many set, it is quicker to pick them out
_ONES = bytes.maketrans(b"01", b"\0\1")


class Toll(NamedTuple):
    """An `extra` cost to enter some hexes."""

    hexes: Bits
    extra: float


class Grid:
    def __init__(self, hexes: Iterable[Hex]) -> None:
        places = {hex: row_and_column(hex) for hex in hexes}
        columns = [column for _, column in places.values()] or [0]
        width = max(columns) - min(columns) + 3
        slots = {hex: row * width - (row + 1) // 2 + col for hex, (row, col) in places.items()}
        first = min(slots.values(), default=0) - width  # so that no step falls off the end
        self.slot = {hex: slot - first for hex, slot in slots.items()}
        self.size = max(self.slot.values(), default=0) + width + 1
        self.at = [""] * self.size
        for hex, slot in self.slot.items():
            self.at[slot] = hex
        self.shifts = (-width, 1 - width, -1, 1, width - 1, width)
        self.offsets = [lane * self.size + shift for lane, shift in enumerate(self.shifts)]
        self._bit = {hex: 1 << slot for hex, slot in self.slot.items()}
        self.all = sum(self._bit.values())
        self.lanes = sum(1 << lane * self.size for lane in range(6))
        self.area = lru_cache(maxsize=1024)(self.bits)  # for sets that come again

    def bits(self, hexes: Iterable[Hex]) -> Bits:
        """Each hex must come once. Those off the grid are left out."""
        return sum(map(self._bit.get, hexes, repeat(0)))

    def hexes(self, bits: Bits) -> list[Hex]:
        """In order."""
        if bits.bit_count() * _SPARSE > bits.bit_length():
            return list(compress(self.at, bin(bits)[:1:-1].encode().translate(_ONES)))
        found = []
        while bits:
            found.append(self.at[slot := bits.bit_length() - 1])
            bits ^= 1 << slot
        return found[::-1]

    def steps_out_of(self, bits: Bits) -> Bits:
        a, b, c, d, e, f = self.offsets
        return bits >> -a | bits << b | bits << c | bits << d | bits << e | bits << f

    def ends(self, steps: Bits) -> Bits:
        """The hexes that these steps enter."""
        steps |= steps >> 3 * self.size
        return (steps | steps >> self.size | steps >> 2 * self.size) & self.all

    def step(self, one: Hex, other: Hex) -> Bits:
        lane = self.shifts.index(self.slot[other] - self.slot[one])
        return self._bit[other] << lane * self.size


class Ways:
    """Every step that a stack may take, grouped by cost."""

    def __init__(self, grid: Grid, by_cost: Iterable[tuple[float, Bits]]) -> None:
        merged: dict[float, Bits] = {}
        for cost, steps in by_cost:
            if steps:
                merged[cost] = merged.get(cost, 0) | steps
        self.grid, self._by_cost = grid, sorted(merged.items())
        self.in_parts = [(round(cost * _PARTS), steps) for cost, steps in self._by_cost]

    @classmethod
    def of(cls, grid: Grid, steps: Mapping[Hex, Steps]) -> "Ways":
        return cls(grid, ((cost, grid.step(hex, to)) for hex in steps for to, cost in steps[hex]))

    def plus(self, other: "Ways") -> "Ways":
        return Ways(self.grid, self._by_cost + other._by_cost)

    def but_from(self, hexes: Bits, other: "Ways") -> "Ways":
        """With the other's steps out of these hexes."""
        theirs = self.grid.steps_out_of(hexes)
        kept = [(cost, steps & ~theirs) for cost, steps in self._by_cost]
        return Ways(self.grid, kept + [(cost, steps & theirs) for cost, steps in other._by_cost])

    def dearer(self, toll: Toll) -> "Ways":
        into = toll.hexes * self.grid.lanes
        kept = [(cost, steps & ~into) for cost, steps in self._by_cost]
        tolled = [(cost + toll.extra, steps & into) for cost, steps in self._by_cost]
        return Ways(self.grid, kept + tolled)

    def steps(self, hex: Hex, toll: Toll) -> Steps:
        grid = self.grid
        out = grid.steps_out_of(grid.bits([hex]))
        taken = [(cost, out & steps) for cost, steps in self._by_cost if out & steps]
        return tuple(
            sorted(
                (to, cost + toll.extra * (toll.hexes >> grid.slot[to] & 1))
                for cost, each in taken
                for to in grid.hexes(grid.ends(each))
            )
        )

    def reach(
        self, start: Hex, budget: float, barred: Bits, stops: Bits, spent: float, toll: Toll
    ) -> Reach:
        """No route enters `barred`, and one that enters `stops` ends there."""
        grid, cost, most = self.grid, round(spent * _PARTS), round(budget * _PARTS)
        (a, b, c, d, e, f), lane, by_cost = grid.offsets, grid.size, self.in_parts
        frontier, onward = 1 << grid.slot[start], ~stops
        unseen = grid.all & ~(barred | frontier)
        found = _Rings(self, start, budget, toll)
        rings, left_at, slow = found.rings, found.left_at, toll.hexes
        due: dict[int, Bits] = {}  # steps, by the cost at their end
        paying: dict[int, Bits] = {}  # hexes, by the cost with their toll
        while True:
            if frontier and cost < most:
                x = frontier  # `steps_out_of`, and below `ends`, without the cost of a call
                left_at[cost] = out = x >> -a | x << b | x << c | x << d | x << e | x << f
                for step, steps in by_cost:
                    if (total := cost + step) > most:
                        break
                    if taken := out & steps:
                        due[total] = due[total] | taken if total in due else taken
            if not due:
                return found
            cost = min(due)
            x = due.pop(cost)
            x |= x >> 3 * lane
            if not (frontier := (x | x >> lane | x >> 2 * lane) & unseen) and cost not in paying:
                continue
            unseen ^= frontier
            if held := frontier & slow:
                frontier ^= held
                if (total := cost + found.extra) <= most:
                    paying[total] = held
                    due.setdefault(total, 0)
            if cost in paying:
                frontier |= paying.pop(cost)
            if frontier:
                rings[cost] = frontier
                frontier &= onward


class _Rings(Reach):
    """The hexes first reached at each cost, and the steps that led on from them."""

    def __init__(self, ways: Ways, start: Hex, budget: float, toll: Toll) -> None:
        self.start, self.budget, self._ways, self._grid = start, budget, ways, ways.grid
        self._slow, self.extra = toll.hexes, round(toll.extra * _PARTS)
        self.rings: dict[int, Bits] = {}
        self.left_at: dict[int, Bits] = {}

    def __contains__(self, hex: object) -> bool:
        return isinstance(hex, str) and bool(sum(self.rings.values()) & self._grid.bits([hex]))

    def hexes(self) -> list[Hex]:
        return self._grid.hexes(sum(self.rings.values())) if self.rings else []

    def _parts(self, hex: Hex) -> int:
        bit = 1 << self._grid.slot[hex]
        for cost, ring in self.rings.items():
            if ring & bit:
                return cost
        raise KeyError(hex)

    def cost(self, hex: Hex) -> float:
        return self._parts(hex) / _PARTS

    def costs(self) -> dict[Hex, float]:
        costs = dict.fromkeys(self.hexes(), 0.0)  # in order
        for parts, ring in self.rings.items():
            cost = parts / _PARTS
            for hex in self._grid.hexes(ring):
                costs[hex] = cost
        return costs

    def route(self, destination: Hex) -> tuple[Hex, ...]:
        """Traced backwards. Of two steps the dearer is taken, which makes for fewer hexes."""
        grid, route, cost = self._grid, [destination], self._parts(destination)
        slot = grid.slot[destination]
        while route[-1] != self.start:
            cost -= self.extra * (self._slow >> slot & 1)
            for step, steps in reversed(self._ways.in_parts):
                out = self.left_at.get(cost - step)
                if out and (taken := out & steps & grid.lanes << slot):
                    slot -= grid.shifts[(taken.bit_length() - 1) // grid.size]
                    cost -= step
                    break
            route.append(grid.at[slot])
        return tuple(reversed(route))
