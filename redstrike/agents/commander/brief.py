"""What a commander knows before the war, which holds for the whole game."""

import heapq
from functools import cached_property, lru_cache

from redstrike.agents.commander.aims import Aim, aims_of, major
from redstrike.agents.commander.stakes import Stakes
from redstrike.board.hexes import Hex
from redstrike.board.paths import flood
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, Side

FAR = 999  # the distance to a place that no overland route leads to
A_HANDFUL = 10  # assault units, in the whole game


class Brief:
    def __init__(self, scenario: Scenario, side: Side) -> None:
        self.scenario, self.side = scenario, side
        self.hops = lru_cache(maxsize=256)(self._hops)
        self.efforts = lru_cache(maxsize=32)(self._efforts)

    @cached_property
    def is_a_handful(self) -> bool:
        """Too few to win back lost ground, and better used against the enemy's supply."""
        counters = (self.scenario.counters[id] for id in self.scenario.ids_of[self.side])
        return sum(counter.role == "assault" for counter in counters) <= A_HANDFUL

    @cached_property
    def aims(self) -> list[Aim]:
        return aims_of(self.scenario, self.side, retaking=not self.is_a_handful)

    @cached_property
    def enemy_aims(self) -> list[Aim]:
        return aims_of(self.scenario, ENEMY[self.side])

    @cached_property
    def vital(self) -> frozenset[Hex]:
        """The ground that the enemy wants most."""
        return frozenset(hex for aim in major(self.enemy_aims) for hex in aim.hexes)

    @cached_property
    def strongpoints(self) -> frozenset[Hex]:
        """The vital hexes that score one by one."""
        return frozenset(hex for aim in major(self.enemy_aims) if aim.each for hex in aim.hexes)

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.scenario)

    @cached_property
    def cover(self) -> dict[Hex, int]:
        """The shifts that each hex gives a defender."""
        tec = self.scenario.tables.tec
        return {
            hex: max(
                tec.terrain[place.terrain].shifts,
                tec.settlements[place.settlement].shifts if place.settlement else 0,
            )
            for hex, place in self.scenario.board.hexes.items()
        }

    @cached_property
    def formations(self) -> dict[str, str]:
        """For each unit, the highest HQ whose units may fight a deliberate battle together."""
        counters, ranks = self.scenario.counters, self.scenario.tables.headquarters.ranks
        formations = dict.fromkeys(counters, "")
        for id, counter in counters.items():
            for hq in (id, *counter.chain) if counter.role == "hq" else counter.chain:
                if hq in counters and ranks[counter.side][counters[hq].size].deliberate:
                    formations[id] = hq
        return formations

    @cached_property
    def sea_zones(self) -> dict[str, list[Hex]]:
        theatre, zones = self.scenario.theatre, dict[str, list[Hex]]()
        for hex in theatre.sailing(self.side, True):
            if zone := theatre.zone(hex):
                zones.setdefault(zone, []).append(hex)
        return zones

    def has_ground_to_guard(self, hex: Hex) -> bool:
        """Whether the enemy wants any of the land that can be walked to from here."""
        return self._to_vital_ground[hex] < FAR

    @cached_property
    def _to_vital_ground(self) -> dict[Hex, int]:
        return self._hops(*sorted(self.vital))

    def command_range(self, hq: str) -> int:
        counter = self.scenario.counters[hq]
        return self.scenario.tables.headquarters.ranks[counter.side][counter.size].range

    def _hops(self, *hexes: Hex) -> dict[Hex, int]:
        """From every hex of land to the nearest of these, overland and with no enemy in the way."""
        passable = self.scenario.going.passable
        return dict.fromkeys(passable, FAR) | flood(hexes, passable.__getitem__)

    @cached_property
    def _overland(self) -> tuple[dict[Hex, int], list[list[tuple[int, float]]]]:
        """Each hex's number, and by those the steps that armour can take, with their effort."""
        steps = self.scenario.going.steps(("armour",), bridged=True)
        numbers = {hex: number for number, hex in enumerate(steps)}
        return numbers, [[(numbers[to], (1 + cost) / 2) for to, cost in steps[h]] for h in steps]

    def _efforts(
        self, goals: frozenset[Hex], tolls: frozenset[tuple[Hex, float]]
    ) -> dict[Hex, float]:
        """From every hex of land to the nearest goal, with a toll for some of the hexes."""
        numbers, steps = self._overland
        efforts: list[float] = [FAR] * len(steps)
        toll = [0.0] * len(steps)
        for hex, extra in tolls:
            if hex in numbers:
                toll[numbers[hex]] = extra
        frontier = sorted((toll[numbers[hex]], numbers[hex]) for hex in goals if hex in numbers)
        for effort, here in frontier:
            efforts[here] = effort
        while frontier:
            effort, here = heapq.heappop(frontier)
            for other, step in steps[here] if effort == efforts[here] else ():
                least = efforts[other]
                if effort < least and (total := effort + step + toll[other]) < least:
                    efforts[other] = total
                    heapq.heappush(frontier, (total, other))
        return dict(zip(numbers, efforts, strict=True))
