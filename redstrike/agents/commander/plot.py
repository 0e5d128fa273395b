"""The naval plot: the ships in sight, and what may lie under each contact."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

from redstrike.agents.commander.courses import POINTS_OF_DETOUR, Courses, Hazards, chart_courses
from redstrike.agents.commander.situation import Situation
from redstrike.board.hexes import Hex, is_box
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.rules.air.shots import mean_hits

PASSING_A_CONTACT = 0.2  # the share of a force's worth that is risked in an enemy's hex
SUSPECTS = 6  # the most that stand for all the ships that a contact may be


def _suspects_so_far(situation: Situation) -> dict[object, dict[Hex, list[Ship]]]:
    return {}


class Plot:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view, self.sea = situation, situation.view, situation.view.sea
        self.side, self.enemy, self.scenario = situation.side, situation.enemy, situation.scenario
        self.theatre, self.stakes = self.scenario.theatre, situation.brief.stakes
        self.action = self.scenario.tables.naval.action_cost
        self.turns_left = self.scenario.turns - self.view.turn  # after this one
        self.ours = self.sea.ships(self.side)
        self.seen = [ship for ship in self.sea.ships(self.enemy) if not is_box(ship.hex)]
        self.lanes = self.theatre.sailing(self.side, self.sea.canal_open)

    @property
    def zones(self) -> dict[str, list[Hex]]:
        return self.situation.brief.sea_zones

    @cached_property
    def suspects(self) -> dict[Hex, list[Ship]]:
        """For each contact, the ships of the enemy's order of battle that it may be."""
        known, sea = self.situation.recall(_suspects_so_far), self.sea
        if (evidence := (sea.contacts(self.enemy), len(self.seen))) not in known:
            known[evidence] = self._suspects()
        return known[evidence]

    def _suspects(self) -> dict[Hex, list[Ship]]:
        sea, scenario = self.sea, self.scenario
        placed = {*sea.sunk, *sea.waiting, *sea.unloaded, *sea.hidden, *sea.laid_up}
        placed |= {ship.id for ship in sea.ships(self.enemy)}
        starts = {
            id: entry.hex
            for id, entry in scenario.naval_setup.items()
            if scenario.naval_units[id].side == self.enemy and id not in placed
        }
        contacts, suspects = sea.contacts(self.enemy), {}
        speeds = {
            id: scenario.ship_classes[scenario.naval_units[id].type].movement for id in starts
        }
        for hex in contacts:
            unmoved = [id for id, start in starts.items() if start == hex]
            arrived = [
                id
                for id, start in ({} if unmoved else starts).items()
                if start not in contacts
                if not start
                or is_box(start)
                or self.theatre.distance(start, hex) <= speeds[id] * self.view.turn
            ]
            if not is_box(hex) and (likely := unmoved or arrived or list(starts)):
                sample = likely[:: math.ceil(len(likely) / SUSPECTS)]
                suspects[hex] = [scenario.ship(id, hex=hex) for id in sample]
        return suspects

    @cached_property
    def _surface_stacks(self) -> dict[tuple[Side, Hex], list[Ship]]:
        stacks: dict[tuple[Side, Hex], list[Ship]] = {}
        for ship in (*self.ours, *self.seen):
            if not ship.type.is_submarine:
                stacks.setdefault((ship.side, ship.hex), []).append(ship)
        return stacks

    def company(self, ship: Ship) -> list[Ship]:
        """The ships in sight that defend together with it [17.9]."""
        if ship.type.is_submarine:
            return [ship]
        stack = self._surface_stacks.get((ship.side, ship.hex), ())
        return [ship, *(s for s in stack if s.id != ship.id and s.in_port == ship.in_port)]

    def mine_hits(self, level: int, *, sweeper: bool = False) -> float:
        tables = self.scenario.tables
        ecm = tables.naval.mines.sweeper_ecm * sweeper
        return mean_hits(tables.resolution, "air", level, ecm=ecm)

    def mine_risks(self, ships: Sequence[Ship]) -> dict[str | None, float]:
        """By zone, what these ships stand to lose by spending points there [17.7.2]."""
        return {
            zone: sum(
                self.stakes.harm(ship, self.mine_hits(level, sweeper=ship.type.sweeps_mines))
                for ship in ships
            )
            for zone, level in self.sea.mines.items()
        }

    def courses(
        self,
        ships: Sequence[Ship],
        *,
        shy: bool = False,
        direct: bool = False,
        limit: float = math.inf,
        goals: Iterable[Hex] = (),
    ) -> Courses:
        """Within `limit` points: round mines unless `direct`, and if `shy` round the enemy too.

        With `goals`, only the way to the nearest of them is sure to be there.
        """
        mines = {zone: round(risk, 1) for zone, risk in self.mine_risks(ships).items()}
        hostile = {*self.suspects, *(ship.hex for ship in self.seen)} if shy else set()
        ambush = PASSING_A_CONTACT * sum(map(self.stakes.worth, ships)) if shy else 0
        hazards = Hazards(
            tuple(mines.items()), bool(mines and ships[0].spent), frozenset(hostile), ambush
        )
        weight = 0 if direct else POINTS_OF_DETOUR
        waters = self.theatre, self.side, self.sea.canal_open
        return chart_courses(*waters, ships[0].hex, hazards, weight, limit, frozenset(goals))
