"""A movement segment's plan as it is drawn up: where every unit will stand."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from redstrike.agents.commander.sectors import confined
from redstrike.agents.commander.situation import Situation, fighters
from redstrike.board.hexes import Hex, within
from redstrike.model.units import Unit

A_MOVEMENT_POINT = 0.02  # so that of two hexes that are as good, it takes the nearer
SHORTLIST = 18  # the hexes weighed for a unit on the march: those that take it furthest
AT_THE_FRONT = 4  # hexes from the enemy
A_LONG_WAY = 6  # still to go after a day's march, for which a unit looks for a train
WORTH_A_TRAIN = 4  # what one must save
SLACK = 3  # hexes off the width of an HQ's range, for detours and the advance after battle
CARRIERS = ("rail", "transport")


class Journey(NamedTuple):
    """`means` is the verb of its order."""

    means: str
    hex: Hex


def marching_alike(unit: Unit) -> tuple[object, ...]:
    """The same for two units that can go to the same hexes, alone or together."""
    counter = unit.counter
    kind = unit.id if counter.role == "hq" else (counter.supports, counter.amphibious)
    return unit.hex, counter.mobility, counter.movement, unit.out_of_supply, counter.chain, kind


def _reaches(situation: Situation) -> dict[object, dict[Hex, float]]:
    """Our own moves hardly change where the others can go."""
    return {}


class Dispositions:
    """Units are `free` until they are sent somewhere, which may be where they are.

    `carried` holds the units that could set out by each of the `CARRIERS`.
    """

    def __init__(
        self, situation: Situation, movable: Iterable[str], carried: Mapping[str, Collection[str]]
    ) -> None:
        self.situation, self._carried = situation, carried
        view, side = situation.view, situation.side
        self.free = {id: view.unit(id) for id in movable}
        self.moves: dict[str, Journey] = {}
        self.where = {unit.id: unit.hex for unit in situation.ours}
        self._limit = situation.scenario.tables.ground.stacking
        self._lift = {"rail": view.rail_left[side], "transport": view.transport_left[side]}
        self._reach: dict[str, dict[Hex, float]] = {}
        self._stacks: dict[Hex, list[Unit]] = {}
        self._sizes: dict[Hex, float] = {}
        self._tethers: dict[str, frozenset[Hex]] = {}
        for unit in situation.ours:
            if unit.id not in self.free:
                self._stand(unit, unit.hex)

    def reach(self, unit: Unit) -> dict[Hex, float]:
        """Its own hex included, and nothing that its army's sector rules out."""
        if unit.id not in self._reach:
            known, kind = self.situation.recall(_reaches), (marching_alike(unit), unit.counter.role)
            if kind not in known:
                reach = {unit.hex: 0.0} | self.situation.view.reach(unit.id)
                known[kind] = confined(self.situation, unit, reach)
            self._reach[unit.id] = known[kind]
        return self._reach[unit.id]

    def within_anyones_reach(self, hexes: Iterable[Hex]) -> set[Hex]:
        """Those that a free assault unit could move to."""
        missed = set(hexes)
        every = missed.copy()
        for unit in self.free_fighters():
            missed.difference_update(self.reach(unit))
        return every - missed

    def comers(self, hexes: Iterable[Hex]) -> dict[Hex, list[Unit]]:
        """For each hex, the free assault units that could move there, the strongest first."""
        comers: dict[Hex, list[Unit]] = {hex: [] for hex in hexes}
        for unit in self.free_fighters():
            for hex in comers.keys() & self.reach(unit).keys():
                comers[hex].append(unit)
        return comers

    def stack(self, hex: Hex) -> list[Unit]:
        return self._stacks.get(hex, [])

    def free_fighters(self) -> list[Unit]:
        """The strongest first."""
        return sorted(fighters(self.free.values()), key=lambda unit: -unit.strength)

    def has_room(self, unit: Unit, hex: Hex, limit: float | None = None) -> bool:
        size = self._sizes.get(hex)
        return not size or size + unit.counter.regiments <= (limit or self._limit)

    def fits(self, unit: Unit, hex: Hex, limit: float | None = None) -> bool:
        """Whether it can get there without overstacking."""
        return self.has_room(unit, hex, limit) and (hex == unit.hex or hex in self.reach(unit))

    def strangers(self, unit: Unit, hex: Hex) -> bool:
        """Whether it would mix formations there, which rules out a deliberate battle."""
        formations = self.situation.brief.formations
        own = formations[unit.id]
        return hex in self._stacks and any(
            formations[other.id] != own for other in self._stacks[hex]
        )

    def strays(self, unit: Unit, hex: Hex) -> bool:
        """Whether no HQ could have in range both it and those of its formation at the front."""
        tether = self._tethers.get(self.situation.brief.formations[unit.id])
        return tether is not None and hex not in tether

    def send(self, unit: Unit, hex: Hex, means: str = "move") -> None:
        del self.free[unit.id]
        self._stand(unit, hex)
        if hex != unit.hex:
            self.moves[unit.id] = Journey(means, hex)

    def _stand(self, unit: Unit, hex: Hex) -> None:
        self._stacks.setdefault(hex, []).append(unit)
        self._sizes[hex] = self._sizes.get(hex, 0) + unit.counter.regiments
        self.where[unit.id] = hex
        brief, forward = self.situation.brief, self.situation.from_enemy[hex] <= AT_THE_FRONT
        if forward and unit.counter.role == "assault" and (hq := brief.formations[unit.id]):
            near = within(hex, max(2, 2 * brief.command_range(hq) - SLACK))
            if hq not in self._tethers or hex in self._tethers[hq]:
                self._tethers[hq] = self._tethers.get(hq, near) & near

    def recall(self, unit: Unit) -> None:
        hex = self.where[unit.id]
        self._stacks[hex].remove(unit)
        self._sizes[hex] -= unit.counter.regiments
        self.free[unit.id], self.where[unit.id] = unit, unit.hex
        self.moves.pop(unit.id, None)

    def best(self, unit: Unit, hexes: Iterable[Hex], cost: Callable[[Hex], float]) -> Hex:
        """Of these hexes in its reach."""
        reach = self.reach(unit)
        return min(
            hexes, key=lambda hex: cost(hex) + A_MOVEMENT_POINT * reach[hex], default=unit.hex
        )

    def march(self, unit: Unit, to_go: Mapping[Hex, float], cost: Callable[[Hex], float]) -> None:
        """Towards the least of `to_go`, adding the `cost` of a hex. A long way, it rides."""

        def shortlist(hexes: Iterable[Hex]) -> list[Hex]:
            nearest = sorted(hexes, key=to_go.__getitem__)
            return list(islice((hex for hex in nearest if self.has_room(unit, hex)), SHORTLIST))

        def total(hex: Hex) -> float:
            return to_go[hex] + cost(hex)

        here = [unit.hex] * self.has_room(unit, unit.hex)
        afoot = self.best(unit, here + shortlist(self.reach(unit)), total)
        far = self.situation.from_enemy[afoot] > AT_THE_FRONT and to_go[afoot] > A_LONG_WAY
        for means in CARRIERS if far else ():
            load = self.situation.view.load(unit.id, means)
            if unit.id in self._carried[means] and load <= self._lift[means]:
                stops = self.situation.view.destinations(unit.id, means)
                safe = (hex for hex in stops if self.situation.from_enemy[hex] > 1)
                stop = min(shortlist(safe), key=total, default=afoot)
                if total(stop) <= total(afoot) - WORTH_A_TRAIN:
                    self._lift[means] -= load
                    return self.send(unit, stop, means)
        return self.send(unit, afoot)
