"""The Commander on land: it plans a movement segment in stages, and gives out the moves."""

from collections.abc import Callable
from functools import partial

from redstrike.agents.commander.axes import Efforts, efforts_now
from redstrike.agents.commander.defensive import guard_the_coast, plan_defence
from redstrike.agents.commander.dispositions import CARRIERS, Dispositions, Journey, marching_alike
from redstrike.agents.commander.encirclement import cut_the_supply_line
from redstrike.agents.commander.headquarters import bring_up_the_rear
from redstrike.agents.commander.landings import marooned
from redstrike.agents.commander.last_resorts import guard_the_goal
from redstrike.agents.commander.lifeline import (
    dash,
    hold_the_corridor,
    line_the_route,
    post_guards,
    reopen,
)
from redstrike.agents.commander.offensive import follow_up, plan_offensive, screen_the_flanks
from redstrike.agents.commander.situation import Situation, offered
from redstrike.engine.decisions import Decision, Option

Stage = Callable[[Dispositions], None]

_TO_WIN: tuple[Stage, ...] = (dash, hold_the_corridor)
_EARLY_SEGMENTS = ("first-reaction", "second-reaction", "second-initiative")


def _stages(situation: Situation) -> list[Stage]:
    """The fighting units go first, and the HQs follow over the ground that they have taken."""
    phase = situation.view.phase
    if not situation.attacking:
        early = phase in _EARLY_SEGMENTS
        line = partial(plan_defence, last_chance=not early)
        if early:
            return [guard_the_coast, line]
        first = guard_the_goal if situation.is_a_theatre else cut_the_supply_line
        return [first, guard_the_coast, line, bring_up_the_rear]
    if phase == "second-initiative":  # reserves that no battle needs have the turn's last word
        return [plan_offensive] if situation.is_a_theatre else [*_TO_WIN, reopen, plan_offensive]
    if phase in _EARLY_SEGMENTS:  # without the initiative, they wait for our own combat phase
        return []
    if situation.is_a_theatre:
        return [reopen, screen_the_flanks, plan_offensive, reopen, follow_up, bring_up_the_rear]
    attack: list[Stage] = [*_TO_WIN, reopen, post_guards, plan_offensive, reopen, line_the_route]
    return [*attack, follow_up, bring_up_the_rear]


class General:
    """Of one segment. Each stage is planned whole, once the stage before it has moved."""

    def __init__(self, situation: Situation) -> None:
        self.has_begun = False
        self._stages: list[Stage] = []
        self._unplaced: set[str] = set()
        self._moves: dict[str, Journey] = {}
        self._under_way: Journey | None = None
        self._marchers: dict[str, object] = {}  # equal for two that may go together

    def next_mover(self, situation: Situation, decision: Decision) -> Option | None:
        movable = offered(decision, "move")
        if not self.has_begun:
            self.has_begun, self._stages = True, _stages(situation) if movable else []
            self._unplaced = set(movable) - marooned(situation)
        while self._moves or self._stages:
            while self._moves:
                id = next(iter(self._moves))
                self._under_way = journey = self._moves.pop(id)
                if (order := Option(journey.means, id)) in decision.options:
                    return order
            if free := [id for id in movable if id in self._unplaced]:
                carried = {means: set(offered(decision, means)) for means in CARRIERS}
                if situation.attacking:
                    efforts_now(situation)
                self._stages[0](plan := Dispositions(situation, free, carried))
                self._unplaced, self._moves = set(plan.free), plan.moves
                self._marchers = {id: marching_alike(situation.view.unit(id)) for id in plan.moves}
            del self._stages[0]
        return None

    def next_leg(self, situation: Situation, decision: Decision) -> Option | None:
        """With any that go the same way, to the planned hex, and then through a weak enemy."""
        if journey := self._under_way:
            if company := self._company(decision, journey):
                del self._moves[company]
                return Option("add", company)
            self._under_way = None
            return Option("to", journey.hex)
        if not (weak := offered(decision, "repulse")) or not situation.attacking:
            return None
        unit = situation.view.unit(decision.about[0])
        effort = situation.recall(Efforts).of(unit).effort
        way_on = min(situation.adjacent[unit.hex], key=effort.__getitem__)
        return Option("repulse", way_on) if way_on in weak else None

    def _company(self, decision: Decision, journey: Journey) -> str | None:
        leader = self._marchers.get(decision.about[0])
        for id in offered(decision, "add"):
            if self._moves.get(id) == journey and self._marchers[id] == leader:
                return id
        return None
