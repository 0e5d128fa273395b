"""What a hit from the air is worth, on each target and to each side's aircraft."""

from collections.abc import Iterable
from functools import cached_property

from redstrike.agents.commander.far_targets import A_VICTORY_POINT, FarTarget, far_targets
from redstrike.agents.commander.situation import Situation
from redstrike.board.hexes import Hex, is_operational, is_strategic
from redstrike.model.aircraft import AirUnit
from redstrike.model.conditions import Condition
from redstrike.model.sides import Side
from redstrike.model.units import Unit
from redstrike.rules.ground.hits import hits_left
from redstrike.views.air import InstallationState

# Worth, in hits on the defender of a ground battle.
ON_AIRCRAFT, ON_TROOPS, ON_AN_HQ, A_SUPPORT_UNIT = 0.5, 0.6, 0.25, 1.2
ON_A_RADAR, ON_A_RUNWAY, EARLY_WARNING, A_CITY_STRUCK = 0.35, 0.2, 2.0, 0.4
ON_A_SUPPLIER = 1.0  # a Pact HQ under the advanced rules [29]
WEARING_DOWN = 2  # times the worth, for troops that our own army can't stop
PRESSING = {0: 1, 1: 1, 2: 0.6, 3: 0.6}  # by the hexes from our troops,
IN_THE_REAR = 0.3  # and beyond those
A_FEW_MORE = 4  # hits that are of use on what can't be destroyed


class TargetList:
    """A target is an enemy unit or installation, by its id, or a hex of the strategic map."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.view, self.side = situation, situation.view, situation.side
        self.scenario, self.air = situation.scenario, situation.view.air
        self.supply_point = situation.supply_point
        self._found: dict[str, Unit | InstallationState | None] = {}
        self._awarded: dict[tuple[Side, str, str | None], float] = {}

    def _points(self, to: Side, count: str, target: str | None = None) -> float:
        """What the victory conditions give for each one of something."""
        if (what := (to, count, target)) not in self._awarded:
            self._awarded[what] = A_VICTORY_POINT * sum(
                award.points
                for award in self.scenario.awards.values()
                if award.side == to and (each := award.each) and each.count == count
                if each.target in (None, target) and not each.where
            )
        return self._awarded[what]

    def air_hit(self, unit: AirUnit) -> float:
        """A hit on either side's unit."""
        scorer = self.side if unit.side != self.side else self.situation.enemy
        base = EARLY_WARNING if unit.type.watches else ON_AIRCRAFT
        return base + self._points(scorer, "air-losses") / (unit.type.hits - unit.hits) ** 2

    @cached_property
    def a_city_struck(self) -> float:
        return A_CITY_STRUCK + self._points(self.situation.enemy, "world-opinion")

    def every(self) -> list[str]:
        return list(dict.fromkeys([*self.air.targets(self.side), *self.far]))

    @cached_property
    def far(self) -> dict[Hex, FarTarget]:
        return far_targets(self.situation)

    def _find(self, target: str) -> Unit | InstallationState | None:
        """None for a hex, and for what is gone."""
        if target not in self._found:
            self._found[target] = self._look_for(target)
        return self._found[target]

    def _look_for(self, target: str) -> Unit | InstallationState | None:
        if is_strategic(target):
            return None
        try:
            if target in self.scenario.counters:
                return self.view.unit(target)
            site = self.air.installation(target)
        except KeyError:
            return None
        return site if site.side == self.situation.enemy and not site.destroyed else None

    def hex(self, target: str) -> Hex:
        found = self._find(target)
        return found.hex if found else target

    def worth(self, target: str) -> float:
        """Of a precise hit."""
        found = self._find(target)
        if isinstance(found, Unit):
            return self._on_unit(found)
        if found:
            return self._on_installation(found)
        return self.far[target].worth if target in self.far else 0

    def room(self, target: str) -> int:
        """How many more hits would be of use."""
        found, tables = self._find(target), self.scenario.tables
        if isinstance(found, Unit):
            return hits_left(tables, found)
        if not found:
            return self.far[target].room if target in self.far else 0
        return tables.air.destroyed_at.get(found.kind, found.hits + A_FEW_MORE) - found.hits

    def _on_unit(self, unit: Unit) -> float:
        bounty = A_VICTORY_POINT * sum([n for n, hexes in self._bounties if unit.hex in hexes])
        worth = self._by_role(unit)
        near = 0 if unit.counter.missile else self.situation.recall(from_our_troops)[unit.hex]
        bounty = bounty and bounty / hits_left(self.scenario.tables, unit)
        return worth * PRESSING.get(near, IN_THE_REAR) + bounty

    def _by_role(self, unit: Unit) -> float:
        """In a theatre every HQ has guns and bridges of its own, and the Pact's feed its armies."""
        role, situation = unit.counter.role, self.situation
        if role == "assault":
            return ON_TROOPS * (WEARING_DOWN if situation.trading_ground else 1)
        if role == "hq":
            return ON_A_SUPPLIER if self.scenario.advanced and unit.side == "wp" else ON_AN_HQ
        return A_SUPPORT_UNIT if unit.counter.missile or not situation.is_a_theatre else ON_AN_HQ

    @cached_property
    def _bounties(self) -> list[tuple[float, set[Hex]]]:
        """The points of each award that asks for some hexes to be emptied, and those hexes."""

        def emptied(conditions: Iterable[Condition]) -> set[Hex]:
            places = (c.where for c in conditions if c.count == "units" and c.at_most == 0)
            return set().union(*map(self.scenario.hexes_in, places))

        ours = (award for award in self.scenario.awards.values() if award.side == self.side)
        return [(award.points, hexes) for award in ours if (hexes := emptied(award.when))]

    def _on_installation(self, each: InstallationState) -> float:
        recall = self.situation.recall
        worth = self._points(self.side, "damage", each.kind)
        if each.kind in self.scenario.tables.air.destroyed_at:
            worth += self._points(self.side, "destroyed", each.kind) / self.room(each.id)
        if each.sector and self._sectors[each.sector] != "out-of-service":
            turns = min(3, self.situation.turns_left)  # in which it would fire
            in_the_way = recall(_in_our_way).get(each.id, 0.2)
            worth += ON_A_RADAR * turns * (1 + each.hits / 3) * in_the_way
        if parked := recall(_thought_to_be_at).get(each.id):
            worth += ON_A_RUNWAY * bool(each.capacity) + self.air_hit(parked) / (1 + each.hits / 2)
        if each.kind == "pomcus":
            due = [self.scenario.setup[id].pomcus for id in self.view.waiting]
            worth += ON_TROOPS * due.count(each.id.lower()) / 2
        return worth

    @cached_property
    def _sectors(self) -> dict[str, str]:
        return dict(self.air.sectors)


def from_our_troops(situation: Situation) -> dict[Hex, int]:
    return situation.brief.hops(*dict.fromkeys(unit.hex for unit in situation.ours))


def _in_our_way(situation: Situation) -> dict[str, float]:
    """The radars over the enemy's troops, and mattering less, those over his air bases."""
    air, near = situation.view.air, situation.recall(from_our_troops)
    bases = [air.installation(id).hex for id in situation.recall(_thought_to_be_at)]
    troops = [
        h for h in situation.enemy_stacks if near[h] in PRESSING or not situation.is_a_theatre
    ]
    return {
        radar: weight
        for hexes, weight in ((bases, 0.6), (troops, 1.0))
        for hex in hexes
        for radar in air.radars_over(hex, situation.side)
    }


def _thought_to_be_at(situation: Situation) -> dict[str, AirUnit]:
    """By air base, a unit that the order of battle puts there."""
    scenario, air = situation.scenario, situation.view.air
    absent = {*air.lost, *air.waiting}
    return {
        deployment.base: scenario.air_unit(id)
        for id, deployment in scenario.air_setup.items()
        if scenario.air_units[id].side != situation.side and id not in absent
        if (base := scenario.installations.get(deployment.base)) and is_operational(base.hex)
    }
