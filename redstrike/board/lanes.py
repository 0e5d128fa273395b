"""Distances to every place of a sky, worked out for all of them at once.

A row of distances is one integer, with a lane of 16 bits for each place. Adding to such rows,
comparing them and taking the least of two are then a few operations, however many places there are.
"""

import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count, groupby
from typing import TypeAlias

from redstrike.board.hexes import Hex
from redstrike.board.ways import Bits, Grid

Row: TypeAlias = int
NO_WAY = 0x3FFF  # two distances added leave a lane's top bit free
_TOP = 15


class Lanes:
    """The arithmetic of rows for so many places."""

    def __init__(self, places: int) -> None:
        self._bytes = 2 * places
        self.ones = self.row([1] * places)
        self._tops = self.ones << _TOP

    @staticmethod
    def row(costs: Iterable[int]) -> Row:
        return int.from_bytes(array("H", costs), sys.byteorder)

    def costs(self, row: Row) -> "array[int]":
        return array("H", row.to_bytes(self._bytes, sys.byteorder))

    def at_most(self, row: Row, limits: Row) -> Row:
        """One in each lane that is within its limit, and zero in the rest."""
        return (self._tops + limits - row) >> _TOP & self.ones

    def least(self, one: Row, other: Row) -> Row:
        return one ^ (one ^ other) & self.at_most(other, one) * 0x7FFF


@cache
def _ones_of(number: int) -> list[int]:
    return [digit for digit in range(number.bit_length()) if number >> digit & 1]


class Ripples:
    """Searches over some `hexes` of one map, in which every step costs the same.

    Each ring of hexes is found at once, as in `ways`. The costs are in the order of `places`.
    """

    def __init__(self, hexes: Iterable[Hex], step: int, places: Sequence[Hex]) -> None:
        self._grid = grid = Grid(hexes)
        self._step, self._lanes = step, Lanes(grid.size)
        # Most places follow one another on the grid too, so they are copied in runs. Those of
        # another map are taken from spare lanes after the grid's.
        spare = count(grid.size)
        slots = [grid.slot.get(place) or next(spare) for place in places]
        runs = (list(run) for _, run in groupby(enumerate(slots), lambda each: each[1] - each[0]))
        self._runs = [slice(2 * run[0][1], 2 * run[-1][1] + 2) for run in runs]
        self._spare = array("H", [NO_WAY] * (next(spare) - grid.size)).tobytes()

    def costs(self, start: Hex) -> "array[int]":
        grid, width = self._grid, self._grid.shifts[-1]
        ring, steps = 1 << grid.slot[start], 0
        unseen = grid.all ^ ring
        digits = [0] * _TOP  # for each binary digit, the hexes whose number of steps has it
        while ring:
            pairs, steps = ring | ring << 1, steps + 1
            ring = (pairs >> width | pairs << width - 1 | pairs | ring >> 1) & unseen
            unseen ^= ring
            for digit in _ones_of(steps):
                digits[digit] |= ring
        row = sum(self._marks(hexes) << digit for digit, hexes in enumerate(digits) if hexes)
        row = row * self._step + (self._lanes.ones - self._marks(grid.all ^ unseen)) * NO_WAY
        lanes = self._lanes.costs(row).tobytes() + self._spare
        return array("H", b"".join([lanes[run] for run in self._runs]))

    def _marks(self, hexes: Bits) -> Row:
        """One in the lane of each. As text in UTF-16, every binary digit fills a lane."""
        digits = f"{hexes:0{self._grid.size}b}"[::-1].encode(f"utf-16-{sys.byteorder[0]}e")
        return int.from_bytes(digits, sys.byteorder) & self._lanes.ones
