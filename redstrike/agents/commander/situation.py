"""The commander's appreciation of one position."""

from collections.abc import Iterable
from functools import cached_property

from redstrike.agents.commander.aims import Aim, aims_of
from redstrike.board.hexes import Hex, distance
from redstrike.board.paths import Steps, cheapest_routes, flood
from redstrike.engine.decisions import Decision
from redstrike.model.sides import ENEMY, Side
from redstrike.model.units import Unit
from redstrike.views.view import View

FAR = 999.0
SUPERIORITY = 1.3  # a side this much stronger attacks even when it is ahead on points
THREAT_RANGE = 5
STRENGTH_A_HEX = 6  # going through this much enemy strength is like a detour of one hex


def fighters(units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.counter.role == "assault"]


def marines(units: Iterable[Unit]) -> list[Unit]:
    """Those that can land from the sea [17.10]."""
    return [unit for unit in units if unit.counter.symbol == "marine" or unit.counter.amphibious]


def strength(units: Iterable[Unit]) -> int:
    return sum(unit.strength for unit in fighters(units))


def offered(decision: Decision, verb: str) -> list[str]:
    return [option.target for option in decision.options if option.verb == verb and option.target]


class Situation:
    """What follows from a view. Each part is worked out when it is first needed."""

    def __init__(self, view: View, side: Side) -> None:
        self.view, self.side, self.enemy = view, side, ENEMY[side]
        self.scenario = view.scenario
        self.adjacent = view.scenario.going.passable
        self.ours = view.units(side)
        self.enemy_stacks: dict[Hex, list[Unit]] = {}
        for unit in view.units(self.enemy):
            self.enemy_stacks.setdefault(unit.hex, []).append(unit)

    @cached_property
    def aims(self) -> list[Aim]:
        return aims_of(self.scenario, self.side)

    @cached_property
    def objectives(self) -> list[Hex]:
        """The hexes of our aims that are still to be taken, or to be stood in."""
        return [
            hex
            for aim in self.aims
            for hex in aim.hexes
            if not aim.each or self.view.control(hex) != self.side
        ]

    @cached_property
    def vital(self) -> frozenset[Hex]:
        """The ground that the enemy wants."""
        return frozenset(hex for aim in aims_of(self.scenario, self.enemy) for hex in aim.hexes)

    @cached_property
    def attacking(self) -> bool:
        """We go forward if we are behind on points, or much the stronger with more to win."""
        lead = sum(s.points if s.side == self.side else -s.points for s in self.view.scores)
        ours, theirs = strength(self.ours), strength(self.view.units(self.enemy))
        if not self.objectives:
            return False
        if lead > 0:
            return ours > SUPERIORITY * theirs and any(aim.worth for aim in self.aims)
        return lead < 0 or ours > theirs

    def cover(self, hex: Hex) -> int:
        """The shifts that the hex gives a defender."""
        place, tec = self.scenario.board.hexes[hex], self.scenario.tables.tec
        town = tec.settlements[place.settlement].shifts if place.settlement else 0
        return max(tec.terrain[place.terrain].shifts, town)

    def resistance(self, hex: Hex) -> float:
        """How hard the enemy in a hex is to shift."""
        stack = self.enemy_stacks.get(hex)
        return max(1, strength(stack)) * (1 + self.cover(hex) / 3) if stack else 0

    @cached_property
    def to_objective(self) -> dict[Hex, float]:
        """The effort from each hex to an objective. It is least where the enemy is weak."""
        return self.effort_to(self.objectives)

    def effort_to(self, hexes: Iterable[Hex]) -> dict[Hex, float]:
        overland = self.scenario.going.steps(("armour",), bridged=True)

        def steps(hex: Hex) -> Steps:
            if not hex:
                return tuple((goal, self.resistance(goal) / STRENGTH_A_HEX) for goal in hexes)
            return tuple(
                (other, (1 + cost) / 2 + self.resistance(other) / STRENGTH_A_HEX)
                for other, cost in overland[hex]
            )

        return dict.fromkeys(overland, FAR) | cheapest_routes(overland, "", FAR, steps).costs()

    @cached_property
    def from_enemy(self) -> dict[Hex, int]:
        """Hexes to the nearest enemy assault unit."""
        held = [hex for hex, stack in self.enemy_stacks.items() if fighters(stack)]
        return dict.fromkeys(self.adjacent, int(FAR)) | flood(held, self.adjacent.__getitem__)

    def threat(self, hex: Hex) -> float:
        """The enemy strength that bears on a hex, the nearer the more."""
        return sum(
            strength(stack) / far**1.5
            for other, stack in self.enemy_stacks.items()
            if 0 < (far := distance(hex, other)) <= THREAT_RANGE
        )

    @cached_property
    def supplied(self) -> frozenset[Hex]:
        return self.view.supplied_hexes(self.side)

    def formation_of(self, unit: Unit) -> str:
        """The highest HQ whose units may fight a deliberate battle together."""
        scenario = self.scenario
        ranks = scenario.tables.headquarters.ranks[unit.side]
        own = (unit.id,) if unit.counter.role == "hq" else ()
        for id in reversed(own + unit.counter.chain):
            if id in scenario.counters and ranks[scenario.counters[id].size].deliberate:
                return id
        return ""
