"""How a game in the middle of an order is kept.

A running generator can't be copied or saved. So a game is a checkpoint from the start of the
order, and the tail of every answer since. Copy, load and undo restore a checkpoint and replay
its tail, which works because a procedure depends on nothing but the state and its answers.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from redstrike.engine.decisions import Ask, Option, Procedure, Roll
from redstrike.engine.events import Event, Log


class GameState(Protocol):
    """What the driver needs of a game's state."""

    outbox: list[Event]

    @property
    def over(self) -> bool: ...
    def copy(self) -> Self: ...
    def emit(self, event: Event) -> None: ...


S = TypeVar("S", bound=GameState)


class Checkpoint(NamedTuple, Generic[S]):
    """The game at the start of an order. Its state is never changed."""

    state: S
    log: Log
    decisions: int


Answer: TypeAlias = tuple[str | None, str, Option | int]  # side, kind and value; a roll has no side
Recorded: TypeAlias = Sequence[tuple[str | None, str, Option | int | str]]  # a save's are text


class TailDiverged(Exception):
    """The recorded answers don't fit what the procedure now asks."""


def answer_again(
    procedure: Procedure[None], tail: Recorded
) -> tuple[tuple[Answer, ...], Ask | Roll]:
    """Give a new procedure its recorded answers. Returns them, and what it asks for next."""
    given: list[Answer] = []
    try:
        request = next(procedure)
        for side, kind, value in tail:
            answer = _recorded_answer(request, side, kind, value)
            given.append((side, kind, answer))
            request = procedure.send(answer)
    except StopIteration:
        raise TailDiverged from None
    return tuple(given), request


def _recorded_answer(
    request: Ask | Roll, side: str | None, kind: str, value: Option | int | str
) -> Option | int:
    if isinstance(request, Roll):
        if isinstance(value, int):
            return value
    elif (side, kind) == (request.decision.side, request.decision.kind):
        option = request.decision.options.named(value) if isinstance(value, str) else value
        if isinstance(option, Option):
            return option
    raise TailDiverged
