"""What a commander knows before the war, which holds for the whole game."""

import heapq
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache

from redstrike.agents.commander.aims import Aim, aims_of, major
from redstrike.agents.commander.stakes import Stakes
from redstrike.board.hexes import Hex, distance, within
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, Side

FAR = 999  # the distance to a place that no overland route leads to
THREAT_RANGE = 5
A_HANDFUL = 10  # assault units, in the whole game


class Brief:
    def __init__(self, scenario: Scenario, side: Side) -> None:
        self.scenario, self.side = scenario, side
        self.hops = lru_cache(maxsize=256)(self._hops)
        self.efforts = lru_cache(maxsize=32)(self._efforts)
        self._fading = cache(self._fade)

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

    @cached_property
    def beaches(self) -> dict[Side, set[str | None]]:
        """The sea zones of the ground that each side wants most."""
        zone, aims = self.scenario.theatre.zone, (self.aims, self.enemy_aims)
        return {
            side: {zone(hex) for aim in major(its) for hex in aim.hexes}
            for side, its in zip((self.side, ENEMY[self.side]), aims, strict=True)
        }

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
        numbers, beside = self._land
        hops, frontier = [FAR] * len(beside), [numbers[hex] for hex in hexes]
        for here in frontier:
            hops[here] = 0
        for here in frontier:
            for other in beside[here]:
                if hops[other] == FAR:
                    hops[other] = hops[here] + 1
                    frontier.append(other)
        return dict(zip(numbers, hops, strict=True))

    @cached_property
    def _land(self) -> tuple[dict[Hex, int], list[list[int]]]:
        """Each hex's number, by which searches go quicker, and the numbers of those beside it."""
        passable = self.scenario.going.passable
        numbers = {hex: number for number, hex in enumerate(passable)}
        return numbers, [[numbers[other] for other in passable[hex]] for hex in passable]

    def bearing(self, strengths: Mapping[Hex, int]) -> dict[Hex, float]:
        """How much of these is felt in each hex of land, the nearer the more."""
        numbers, _ = self._land
        felt = [0.0] * len(numbers)
        for hex, points in strengths.items():
            for share, ring in self._fading(hex):
                part = points * share
                for other in ring:
                    felt[other] += part
        return dict(zip(numbers, felt, strict=True))

    def _fade(self, hex: Hex) -> list[tuple[float, tuple[int, ...]]]:
        """Each share of a stack's strength, with the hexes around it that feel so much."""
        numbers, rings = self._land[0], dict[int, list[int]]()
        for other in within(hex, THREAT_RANGE) & numbers.keys():
            rings.setdefault(max(1, distance(hex, other)), []).append(numbers[other])
        return [(far**-1.5, tuple(ring)) for far, ring in rings.items()]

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
