"""A position that the rules may change."""

from copy import copy
from typing import Self

from attrs import define, evolve, field

from redstrike.companions.canuck.position import Position
from redstrike.engine.events import Event


@define
class State(Position):
    outbox: list[Event] = field(factory=list, init=False)

    def copy(self) -> Self:
        twin = copy(self)
        twin.forces, twin.garrisons = dict(self.forces), dict(self.garrisons)
        twin.scored, twin.outbox = dict(self.scored), []
        return twin

    def emit(self, event: Event) -> None:
        self.outbox.append(evolve(event, turn=self.turn))
