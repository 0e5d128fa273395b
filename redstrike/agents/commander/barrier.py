"""The cheapest row of hexes between the enemy and what we would keep: a minimum cut."""

import math
from collections.abc import Iterable, Mapping

from redstrike.board.hexes import Hex


class Barrier:
    """Each hex is an entrance and an exit, joined by a pipe as wide as its price.

    The enemy pours in at the sources and drains away at the prizes. A prize that is worth less
    than the hexes that would shield it is given up, and so a weak source is left behind the row.
    """

    def __init__(self, prices: Mapping[Hex, float], adjacent: Mapping[Hex, Iterable[Hex]]) -> None:
        self._entrance = {hex: 2 * index for index, hex in enumerate(prices)}
        self._room: list[dict[int, float]] = [{} for _ in range(2 * len(prices))]
        self._sources: dict[int, float] = {}
        self._drains: dict[int, float] = {}
        self._depths: list[int] = []
        for hex, gate in self._entrance.items():
            self._pipe(gate, gate + 1, prices[hex])
            for other in adjacent[hex]:
                if other in prices:
                    self._pipe(gate + 1, self._entrance[other], math.inf)

    def _pipe(self, one: int, other: int, width: float) -> None:
        self._room[one][other] = width
        self._room[other].setdefault(one, 0)

    def source(self, hex: Hex, weight: float) -> None:
        if hex in self._entrance:
            self._sources[self._entrance[hex] + 1] = weight

    def prize(self, hexes: Iterable[Hex], worth: float) -> None:
        """It is lost if the enemy can get to any one of these hexes."""
        exits = [self._entrance[hex] + 1 for hex in hexes if hex in self._entrance]
        if len(exits) > 1:
            self._room.append({})
            for gate in exits:
                self._pipe(gate, len(self._room) - 1, math.inf)
            exits = [len(self._room) - 1]
        for gate in exits:
            self._drains[gate] = self._drains.get(gate, 0) + worth

    def cut(self) -> tuple[list[Hex], list[Hex]]:
        """The hexes of the row, and those that it leaves open to the enemy."""
        while any(map(self._drains.get, self._search())):
            for gate, left in self._sources.items():
                if left:
                    self._sources[gate] -= self._pour(gate, left)
        depths, entrances = self._depths, self._entrance.items()
        row = [hex for hex, gate in entrances if depths[gate] and not depths[gate + 1]]
        return row, [hex for hex, gate in entrances if depths[gate + 1]]

    def _search(self) -> list[int]:
        """Every gate that more could flow to. Each gets its depth, which is 1 for a source."""
        room = self._room
        depths = self._depths = [0] * len(room)
        frontier = [gate for gate, left in self._sources.items() if left]
        for gate in frontier:
            depths[gate] = 1
        for gate in frontier:
            deeper = depths[gate] + 1
            for onward, width in room[gate].items():
                if width and not depths[onward]:
                    depths[onward] = deeper
                    frontier.append(onward)
        return frontier

    def _pour(self, gate: int, flow: float) -> float:
        """How much of it drains away, here or by ever deeper gates: Dinic's method."""
        depths, pipes, left = self._depths, self._room[gate], flow
        if drain := self._drains.get(gate):
            self._drains[gate] = max(0, drain - flow)
            if drain >= flow:
                return flow
            left -= drain
        deeper = depths[gate] + 1
        for onward, width in pipes.items():
            if width and depths[onward] == deeper:
                poured = self._pour(onward, width if width < left else left)
                pipes[onward] -= poured
                self._room[onward][gate] += poured
                if not (left := left - poured):
                    return flow
        depths[gate] = 0  # it takes no more until the next search
        return flow - left
