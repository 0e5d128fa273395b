"""The commander's appreciation of one position."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar

from redstrike.agents.commander.aims import major
from redstrike.agents.commander.brief import Brief
from redstrike.agents.commander.budget import Budget
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision
from redstrike.model.sides import ENEMY, Side
from redstrike.model.units import Unit
from redstrike.views.view import View

T = TypeVar("T")

SUPERIORITY = 1.3  # a side this much stronger attacks even when it is ahead on points
A_LONG_WAR = 4  # turns to go, beyond which the aggressor presses on, and the defender gives way
PARITY = 0.9  # the least strength, beside the enemy's, for leaving a defence that has work to do
SPENT = 0.75  # the strength, likewise, below which a theatre's offensive is over
A_THEATRE = 400  # hexes of land. A larger field has quiet sectors, and a rear
STRENGTH_A_HEX = 6  # going through this much enemy strength is like a detour of one hex


def fighters(units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.counter.role == "assault"]


def marines(units: Iterable[Unit]) -> list[Unit]:
    """Those that can land from the sea [17.10]."""
    return [unit for unit in units if unit.counter.symbol == "marine" or unit.counter.amphibious]


def strength(units: Iterable[Unit]) -> int:
    return sum([unit.strength for unit in units if unit.counter.role == "assault"])


def offered(decision: Decision, verb: str) -> list[str]:
    return decision.options.targets(verb)


class for_the_phase(Generic[T]):
    """A property that is slow to work out and slow to change: it is kept until the phase ends."""

    def __init__(self, work_out: Callable[["Situation"], T]) -> None:
        self._work_out = work_out

    def __get__(self, situation: "Situation", owner: type) -> T:
        return situation.recall(self._work_out)


class Situation:
    """What follows from a view. Each part is worked out when it is first needed.

    It takes over from the `earlier` one whatever still holds.
    """

    def __init__(self, view: View, side: Side, earlier: "Situation | None" = None) -> None:
        self.view, self.side, self.enemy = view, side, ENEMY[side]
        self.scenario, self.when = view.scenario, (view.turn, view.phase)
        self.adjacent = self.scenario.going.passable
        if earlier and (earlier.scenario is not self.scenario or earlier.side != side):
            earlier = None
        self.brief: Brief = earlier.brief if earlier else Brief(self.scenario, side)
        same_turn = earlier and earlier.when[0] == view.turn
        self.budget: Budget = earlier.budget if earlier and same_turn else Budget(side)
        same_phase = earlier and earlier.when == self.when
        self._kept: dict[object, Any] = earlier._kept if earlier and same_phase else {}

    def recall(self, work_out: Callable[["Situation"], T]) -> T:
        """What it gave when it was first asked in this phase."""
        if work_out not in self._kept:
            self._kept[work_out] = work_out(self)
        kept: T = self._kept[work_out]
        return kept

    def forget(self, work_out: Callable[["Situation"], object]) -> None:
        self._kept.pop(work_out, None)

    @property
    def turns_left(self) -> int:
        """This one included."""
        return self.scenario.turns - max(1, self.view.turn) + 1

    @property
    def is_a_theatre(self) -> bool:
        return len(self.adjacent) > A_THEATRE

    @cached_property
    def ours(self) -> list[Unit]:
        return self.view.units(self.side)

    @cached_property
    def enemy_stacks(self) -> dict[Hex, list[Unit]]:
        stacks: dict[Hex, list[Unit]] = {}
        for unit in self.view.units(self.enemy):
            stacks.setdefault(unit.hex, []).append(unit)
        return stacks

    @cached_property
    def held(self) -> frozenset[Hex]:
        return self.view.controlled(self.side)

    @cached_property
    def supplied(self) -> frozenset[Hex]:
        return self.view.supplied_hexes(self.side)

    @property
    def supply_point(self) -> float:
        """What one is worth now, in hits on the defender of a ground battle."""
        return self.budget.price(self.view)

    @cached_property
    def objectives(self) -> frozenset[Hex]:
        """The hexes of our major aims that are still to be taken, or to be stood in."""
        unmet = [
            aim._replace(hexes=hexes)
            for aim in self.brief.aims
            if (hexes := tuple(h for h in aim.hexes if not (aim.each and h in self.held)))
        ]
        return frozenset(hex for aim in (major(unmet) if unmet else ()) for hex in aim.hexes)

    @for_the_phase
    def attacking(self) -> bool:
        """We go forward if we are behind on points, or much the stronger with more to win."""
        ours, theirs = strength(self.ours), strength(self.view.units(self.enemy))
        aggressor = self.scenario.initiative == self.side
        if not self.objectives or (self.is_a_theatre and ours < SPENT * theirs):
            return False
        lead = sum(s.points if s.side == self.side else -s.points for s in self.view.scores)
        if lead > 0:
            needed = PARITY if aggressor and self.turns_left > A_LONG_WAR else SUPERIORITY
            return ours > needed * theirs and any(aim.worth for aim in self.brief.aims)
        if lead < 0:
            to_lose = any(aim.worth and self.held & {*aim.hexes} for aim in self.brief.enemy_aims)
            desperate = not to_lose or self.brief.is_a_handful
            return aggressor or desperate or ours > PARITY * theirs
        return ours > theirs * (PARITY if aggressor else SUPERIORITY)

    @for_the_phase
    def trading_ground(self) -> bool:
        """In a long war, a defender must still have an army at the end."""
        return self.is_a_theatre and self.turns_left > A_LONG_WAR and not self.attacking

    def resistance(self, hex: Hex) -> float:
        """How hard the enemy in a hex is to shift."""
        stack = self.enemy_stacks.get(hex)
        return max(1, strength(stack)) * (1 + self.brief.cover[hex] / 3) if stack else 0

    @cached_property
    def to_objective(self) -> dict[Hex, float]:
        """The effort from each hex to an objective. It is least where the enemy is weak."""
        return self.effort_to(self.objectives)

    @for_the_phase
    def homeward(self) -> dict[Hex, float]:
        """The effort from each hex to what we guard, or with nothing to guard to our supplies."""
        guarded = self.brief.vital & self.held
        return self.effort_to(guarded or self.scenario.supply_sources(self.side))

    @cached_property
    def _tolls(self) -> frozenset[tuple[Hex, float]]:
        return frozenset((hex, self.resistance(hex) / STRENGTH_A_HEX) for hex in self.enemy_stacks)

    def effort_to(self, hexes: Iterable[Hex]) -> dict[Hex, float]:
        return self.brief.efforts(frozenset(hexes), self._tolls)

    @for_the_phase
    def from_enemy(self) -> dict[Hex, int]:
        """Hexes to the nearest enemy assault unit."""
        return self.brief.hops(*(h for h, stack in self.enemy_stacks.items() if fighters(stack)))

    @for_the_phase
    def threat(self) -> dict[Hex, float]:
        """The enemy strength that bears on each hex, the nearer the more."""
        return self._bearing(self.view.units(self.enemy))

    @for_the_phase
    def backing(self) -> dict[Hex, float]:
        """Our own, likewise."""
        return self._bearing(self.ours)

    def _bearing(self, units: Iterable[Unit]) -> dict[Hex, float]:
        stacks: dict[Hex, int] = {}
        for unit in fighters(units):
            stacks[unit.hex] = stacks.get(unit.hex, 0) + unit.strength
        return self.brief.bearing(stacks)
