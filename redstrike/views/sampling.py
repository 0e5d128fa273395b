"""When a view may be sampled, and how a sample is brought to the pending decision."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, NamedTuple

from redstrike.engine.decisions import Decision, Option, Roll
from redstrike.engine.driver import Answer, Checkpoint
from redstrike.engine.events import Event, Log, Rolled
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.sequence import orders_of
from redstrike.views.guessing import guess_secrets
from redstrike.views.knowledge import known_to

# The kinds of decision that begin an order.
OPENING: Final = frozenset(
    {"reinforcement", "strangelove", "reserve", "air-mode", "wallmeister"}
    | {"movement", "combat", "repair"}
)
# Those with which a side goes on to make up its own order.
_PLANNING: Final = OPENING | (
    {"destination", "attackers", "station", "voyage", "weapon"}
    | {"mission", "lift", "target", "flight", "route", "waypoint"}
)
_CARDS: Final = ("hand", "card")
# These may follow a secret roll or choice, and to be told whether they do would give it away.
_AFTER_SECRETS: Final = ("detect", "reload", "hide", "restock", "refugees")


class Sampler(NamedTuple):
    """The order under way: where it began, its answers so far, and what it now asks."""

    start: Checkpoint[State]
    tail: tuple[Answer, ...]
    decision: Decision | None
    make_game: Callable[[State, Log, int, Sequence[Answer]], Any]

    def can_sample(self, side: Side | None, log: Log) -> bool:
        decision = self.decision
        if decision is None or side not in (None, decision.side):
            return not self.tail
        if decision.kind in _CARDS:
            return True
        if not self.tail:
            return side is None or decision.kind not in _AFTER_SECRETS
        return (
            decision.kind in _PLANNING
            and all(by == decision.side and kind in _PLANNING for by, kind, _ in self.tail)
            and len(log) == len(self.start.log)
        )

    def sample(self, side: Side | None, log: Log, seed: int) -> Any:
        if not self.can_sample(side, log):
            raise ValueError(
                "a view can be sampled only between orders, in the side's own order until that "
                "takes effect, and while it chooses cards: ask view.can_sample"
            )
        chance = Random(seed)
        state = guess_secrets(known_to(self.start.state, side), side, chance)
        tail = self.tail
        if side and tail:
            since = _seen(log[len(self.start.log) :], side)
            tail = _retrace(state.copy(), side, tail, since, chance)
        # Not `seed` itself: a sample that happened to be given the game's would roll its dice.
        return self.make_game(state, _seen(log, side), chance.getrandbits(63), tail)


def _seen(events: Sequence[Event], side: Side | None) -> Log:
    return Log(event for event in events if side is None or event.seen_by in (None, side))


def _retrace(
    state: State, side: Side, tail: Sequence[Answer], events: Sequence[Event], chance: Random
) -> tuple[Answer, ...]:
    """The order so far, with the side's own choices and rolls, and a guess at the rest."""
    choices = (value for by, _, value in tail if by == side)
    faces = (each.face for each in events if isinstance(each, Rolled))
    answers: list[Answer] = []
    procedure = orders_of(state)(state)
    request = next(procedure)
    while True:
        reply: Option | int | None
        if isinstance(request, Roll):
            seen = request.seen_by in (None, side)
            reply = next(faces) if seen else chance.randint(1, request.faces)
            answers.append((None, "roll", reply))
        else:
            asked = request.decision
            reply = next(choices, None) if asked.side == side else chance.choice(asked.options)
            if reply is None:
                return tuple(answers)
            answers.append((asked.side, asked.kind, reply))
        request = procedure.send(reply)
