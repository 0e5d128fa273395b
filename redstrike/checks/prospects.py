"""The least and the most that a condition could count in any game of a scenario [20].

The rules do the counting, in a position where everything possible has happened.
"""

import math
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.model.conditions import Condition
from redstrike.model.escalation import HOLOCAUST, PEACE
from redstrike.model.scenario import Scenario
from redstrike.model.ships import Sea
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.state import State
from redstrike.rules.conditions import count, holds

ON_THE_GROUND = ("hexes", "linked-hexes", "captured", "units", "regiments")


class Span(NamedTuple):
    least: float
    most: float


class Prospects:
    """`ground` is every hex that each side could come to hold."""

    def __init__(self, scenario: Scenario, ground: Mapping[Side, Set[Hex]]) -> None:
        self.scenario, self.ground = scenario, ground
        start = State.at_start(scenario)
        self._conquest = {side: _conquered(start, side, ground[side]) for side in SIDES}
        self._ruin = _ruined(start)

    def may_hold(self, conditions: Iterable[Condition]) -> bool:
        return all(map(self._may_hold, conditions))

    def must_hold(self, conditions: Iterable[Condition]) -> bool:
        return all(holds(each, end) for each in conditions for end in self.span(each))

    def _may_hold(self, condition: Condition) -> bool:
        least, most = self.span(condition)
        wanted = most if condition.at_most is None else min(most, condition.at_most)
        return wanted >= least and holds(condition, wanted)

    def span(self, condition: Condition) -> Span:
        scenario, side = self.scenario, condition.side
        far = scenario.strategic_map
        match condition.count:
            case "turn":
                return Span(0 if scenario.prewar else 1, scenario.turns)
            case "defcon":
                return Span(HOLOCAUST, PEACE)
            case "norwegian-front":
                length = len(far.norwegian_front) if far else 0
                return Span(-length, length)
            case "lines-cut":
                return Span(0, len(far.lines if far else scenario.lines))
            case "conditions":
                sure = sum(self.must_hold([part]) for part in condition.of)
                return Span(sure, sum(map(self._may_hold, condition.of)))
            case "hexes" if side and not condition.supplied:
                safe = count(self._conquest[ENEMY[side]], condition)
                return Span(safe, count(self._conquest[side], condition))
        assert side
        return Span(0, self._most(side, condition))

    def _most(self, side: Side, condition: Condition) -> float:
        scenario = self.scenario
        match condition.count:
            case "hexes" | "linked-hexes" | "captured":
                return count(self._conquest[side], condition)
            case "units" | "regiments":
                if not count(self._conquest[side], evolve(condition, count="hexes")):
                    return 0
                if condition.count == "units":
                    return len(scenario.ids_of[side])
                return count(self._ruin, Condition(count="eliminated", side=side))
            case "eliminated" | "ships-sunk" | "convoys-arrived" | "troop-convoys-sunk":
                return count(self._ruin, condition)
            case "air-losses":
                return len(scenario.air_ids_of[side])
            case "ships" | "ship-hits":
                ships = count(self._ruin, evolve(condition, count="ships-sunk"))
                return math.inf if ships and condition.count == "ship-hits" else ships
            case "damage" | "destroyed" if condition.target != "city":
                built = condition.target in (None, "emergency-base")
                standing = count(self._ruin, evolve(condition, count="destroyed"))
                standing += scenario.side(side).emergency_bases * built
                return math.inf if standing and condition.count == "damage" else standing
            case "nuclear-release":
                return 1
        return math.inf


def _conquered(start: State, side: Side, hexes: Set[Hex]) -> State:
    """The side holds these hexes, and no unit, ship or mine is in its way."""
    control = start.control | dict.fromkeys(hexes, side)
    return evolve(start, control=control, units={}, stacks={}, zones={}, ships={}, sea=Sea())


def _ruined(start: State) -> State:
    """Every unit, ship and installation is lost, and every convoy came in first."""
    scenario = start.scenario
    convoys = tuple(id for id, each in scenario.naval_setup.items() if each.cargo)
    return evolve(
        start,
        eliminated=frozenset(scenario.setup),
        sea=Sea(sunk=tuple(scenario.naval_setup), arrived=convoys),
        escalation=evolve(start.escalation, razed=tuple(scenario.installations)),
    )
