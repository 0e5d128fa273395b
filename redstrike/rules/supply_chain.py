"""The Pact's supply in the advanced game: from a source to a front, an army and a unit [29]."""

from collections.abc import Callable, Set
from typing import TypeAlias

from redstrike.board.hexes import Hex
from redstrike.board.paths import flood
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.ground.bridges import going_now

Onward: TypeAlias = Callable[[Hex], list[Hex]]  # where a line may go next, away from its source


class SupplyChain:
    """Who draws on whom in one position. Each HQ's area is flooded once, when it is first needed.

    A line may end in the hexes `held`, and pass through those not `cut` as well. `overland` and
    `by_sea` are the hexes with a line to a source.
    """

    def __init__(
        self, state: State, held: Set[Hex], cut: Set[Hex], overland: Set[Hex], by_sea: Set[Hex]
    ) -> None:
        self._state, self._held, self._cut = state, held, cut
        self._by_sea, self._direct = frozenset(by_sea), frozenset(overland | by_sea)
        self._hqs = [unit for unit in state.units_of("wp") if unit.counter.role == "hq"]
        self._fronts = [hq for hq in self._hqs if hq.counter.size == "front"]
        counters = state.scenario.counters
        lost = [counters[id] for id in state.eliminated if counters[id].side == "wp"]
        self._had_hq = bool(self._hqs) or any(each.role == "hq" for each in lost)
        self._had_front = bool(self._fronts) or any(each.size == "front" for each in lost)
        self._served: dict[tuple[Hex, int], frozenset[Hex]] = {}
        self._fed: dict[tuple[str, ...], frozenset[Hex]] = {}

    def suppliers(self, unit: Unit) -> list[Unit] | None:
        """The HQs that it may draw on, or None if it traces straight to a source.

        A front does that, and so does whatever depends on an HQ that has not come into play.
        """
        counter = unit.counter
        if counter.role == "hq":
            own = [id for id in counter.chain if self._is_front(id)]
            linked = self._has_entered(own[0]) if own else self._had_front
            return self._fronts if linked and counter.size != "front" else None
        if not counter.chain:  # an independent unit draws on any HQ [2.2]
            return self._hqs if self._had_hq else None
        return self._state.find(counter.chain)[:1] if self._has_entered(counter.chain[0]) else None

    def hexes_for(self, unit: Unit) -> frozenset[Hex]:
        """Where it would be in supply, with every other unit where it is."""
        if (hqs := self.suppliers(unit)) is None:
            return self._direct
        key = tuple([hq.id for hq in hqs])
        if key not in self._fed:
            areas = [self.served_from(hq, hq.hex) for hq in hqs if hq.hex in self.hexes_for(hq)]
            self._fed[key] = self._by_sea.union(*areas)
        return self._fed[key]

    def served_from(self, hq: Unit, hex: Hex) -> frozenset[Hex]:
        """The hexes with a short enough line to this HQ, were it in `hex`."""
        ranges = self._state.scenario.tables.advanced_ground.supply
        limit = ranges.front if hq.counter.size == "front" else ranges.army
        if (hex, limit) not in self._served:
            self._served[hex, limit] = frozenset(flood([hex], self.steps_from(hex), limit))
        return self._served[hex, limit]

    def steps_from(self, post: Hex) -> Onward:
        """Those of a line that starts at an HQ in this hex."""
        passable, held, cut = going_now(self._state).passable, self._held, self._cut

        def onward(near: Hex) -> list[Hex]:
            if near in cut and near != post:
                return []
            return [other for other in passable.get(near, ()) if other in held]

        return onward

    def _has_entered(self, id: str) -> bool:
        return id in self._state.units or id in self._state.eliminated

    def _is_front(self, id: str) -> bool:
        """It need not be in the set-up."""
        scenario = self._state.scenario
        return scenario.types[scenario.units[id].type].size == "front"
