"""What a hit from the air is worth, on each target and to each side's aircraft."""

from functools import cached_property

from redstrike.agents.commander.attacks import supply_point_price
from redstrike.agents.commander.situation import Situation
from redstrike.board.hexes import distance, is_operational
from redstrike.model.aircraft import AirUnit
from redstrike.model.conditions import Condition
from redstrike.model.sides import Side
from redstrike.model.units import Unit
from redstrike.rules.ground.hits import hits_left
from redstrike.views.air import InstallationState

# Worth, in hits on the defender of a ground battle.
A_VICTORY_POINT = 0.5
ON_AIRCRAFT, ON_TROOPS, ON_AN_HQ, A_SUPPORT_UNIT = 0.5, 0.6, 0.25, 1.2
ON_A_RADAR, ON_A_RUNWAY, EARLY_WARNING, A_CITY_STRUCK = 0.35, 0.2, 2.0, 0.4


class TargetList:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view, self.side = situation, situation.view, situation.side
        self.scenario, self.air = situation.scenario, situation.view.air
        self.supply_point = supply_point_price(self.view, self.side)

    def _points(self, to: Side, count: str, target: str | None = None) -> float:
        """What the victory conditions give for each one of something."""
        return A_VICTORY_POINT * sum(
            award.points
            for award in self.scenario.awards.values()
            if award.side == to and (each := award.each) and each.count == count
            if each.target in (None, target) and not each.where
        )

    def air_hit(self, unit: AirUnit) -> float:
        """A hit on either side's unit."""
        scorer = self.side if unit.side != self.side else self.situation.enemy
        base = EARLY_WARNING if unit.type.watches else ON_AIRCRAFT
        return base + self._points(scorer, "air-losses") / (unit.type.hits - unit.hits) ** 2

    @cached_property
    def a_city_struck(self) -> float:
        return A_CITY_STRUCK + self._points(self.situation.enemy, "world-opinion")

    @cached_property
    def worth(self) -> dict[str, float]:
        """Of a precise hit on each enemy unit and installation."""
        enemy = self.situation.enemy
        standing = [each for each in self.air.installations(enemy) if not each.destroyed]
        worth = {unit.id: self._on_unit(unit) for unit in self.view.units(enemy)}
        return worth | {each.id: self._on_installation(each) for each in standing}

    @cached_property
    def room(self) -> dict[str, int]:
        """How many more hits on each would be of use."""
        tables, enemy = self.scenario.tables, self.situation.enemy
        room = {
            each.id: tables.air.destroyed_at.get(each.kind, each.hits + 4) - each.hits
            for each in self.air.installations(enemy)
        }
        return room | {unit.id: hits_left(tables, unit) for unit in self.view.units(enemy)}

    def _on_unit(self, unit: Unit) -> float:
        bounty = A_VICTORY_POINT * sum(
            award.points
            for award in self.scenario.awards.values()
            if award.side == self.side and any(self._clears(each, unit) for each in award.when)
        )
        worth = {"assault": ON_TROOPS, "hq": ON_AN_HQ, "support": A_SUPPORT_UNIT}[unit.counter.role]
        near = min((distance(unit.hex, own.hex) for own in self.situation.ours), default=9)
        pressing = 1 if near <= 1 or unit.counter.missile else 0.6 if near <= 3 else 0.3
        return worth * pressing + bounty / self.room[unit.id]

    def _clears(self, condition: Condition, unit: Unit) -> bool:
        """Whether it asks for the unit's hex to be emptied."""
        emptied = condition.count == "units" and condition.at_most == 0
        return emptied and unit.hex in self.scenario.hexes_in(condition.where)

    def _on_installation(self, each: InstallationState) -> float:
        worth = self._points(self.side, "damage", each.kind)
        if each.kind in self.scenario.tables.air.destroyed_at:
            worth += self._points(self.side, "destroyed", each.kind) / self.room[each.id]
        if each.sector and self.air.sectors[each.sector] != "out-of-service":
            turns = min(3, self.scenario.turns - self.view.turn + 1)  # in which it would fire
            worth += ON_A_RADAR * turns * (1 + each.hits / 3) * self._in_our_way.get(each.id, 0.2)
        if parked := self._thought_to_be_at.get(each.id):
            worth += ON_A_RUNWAY * bool(each.capacity) + self.air_hit(parked) / (1 + each.hits / 2)
        due = [id for id in self.view.waiting if self.scenario.setup[id].pomcus == each.id.lower()]
        return worth + ON_TROOPS * len(due) / 2

    @cached_property
    def _in_our_way(self) -> dict[str, float]:
        """The radars over the enemy's troops, and mattering less, those over his air bases."""
        bases = [self.air.installation(id).hex for id in self._thought_to_be_at]
        return {
            radar: weight
            for hexes, weight in ((bases, 0.6), (self.situation.enemy_stacks, 1.0))
            for hex in hexes
            for radar in self.air.radars_over(hex, self.side)
        }

    @cached_property
    def _thought_to_be_at(self) -> dict[str, AirUnit]:
        """By air base, a unit that the order of battle puts there."""
        scenario, absent = self.scenario, {*self.air.lost, *self.air.waiting}
        return {
            deployment.base: scenario.air_unit(id)
            for id, deployment in scenario.air_setup.items()
            if scenario.air_units[id].side != self.side and id not in absent
            if (base := scenario.installations.get(deployment.base)) and is_operational(base.hex)
        }
