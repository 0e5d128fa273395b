"""Reinforcements that never come [12]."""

from collections.abc import Iterator
from functools import cache

from redstrike.checks.findings import Finding, effects
from redstrike.model.aircraft import AirDeployment
from redstrike.model.scenario import Deployment, Scenario
from redstrike.model.sides import Side
from redstrike.rules.sea.convoys import entry


class Schedule:
    """The best that a unit's arrival could be, with every event in its favour."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        releases = [effect for effect, _ in effects(scenario, "release")]
        cargoes = [each.cargo for each in scenario.naval_setup.values() if each.cargo]
        self._named = {id for effect in releases for id in effect.units}
        self._named.update(id for cargo in cargoes for id in cargo.troops)
        self._called_up = {(each.side, each.country) for each in releases if not each.units}
        self._turns_won = cache(self._all_turns_won)

    def _all_turns_won(self, side: Side, nation: str) -> int:
        return sum(
            max(0, -int(effect.amount or 0)) * times
            for effect, times in effects(self._scenario, "delay")
            if effect.side == side and effect.country in (None, nation)
        )

    def _whose(self, id: str) -> tuple[Side, str]:
        unit = self._scenario.units.get(id) or self._scenario.air_units[id]
        return unit.side, unit.nation

    def first_turn(self, id: str, row: Deployment | AirDeployment) -> int:
        return max(1, row.turn - self._turns_won(*self._whose(id))) if row.turn else 1

    def is_stranded(self, id: str, row: Deployment | AirDeployment) -> bool:
        """Whether it waits for a release that nothing gives [12.6]."""
        if row.arrival != "special" or id in self._named:
            return False
        side, nation = self._whose(id)
        return self._called_up.isdisjoint([(side, None), (side, nation)])


def check_schedule(scenario: Scenario) -> Iterator[Finding]:
    schedule = Schedule(scenario)
    for key, rows in (("setup", scenario.setup), ("air_setup", scenario.air_setup)):
        for id, row in rows.items():
            if schedule.first_turn(id, row) > scenario.turns:
                yield Finding("too-late", (key, id), _too_late(scenario, row.turn, row.day))
            elif schedule.is_stranded(id, row):
                message = "never arrives: no special rule or card releases it"
                yield Finding("never-released", (key, id), message)
    for id, berth in scenario.naval_setup.items():
        if not berth.at_start and (turn := entry(scenario, id)[0]) > scenario.turns:
            yield Finding("too-late", ("naval_setup", id), _too_late(scenario, turn, berth.day))


def _too_late(scenario: Scenario, turn: int | None, day: int | None) -> str:
    dated = "" if day is None else f", by its day {day}"
    return f"never arrives: it is due on turn {turn}{dated}, and the last is turn {scenario.turns}"
