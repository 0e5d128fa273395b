"""When a view may be sampled, and how a sample is brought to the pending decision."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from operator import itemgetter
from random import Random
from typing import Any, Final, NamedTuple

from redstrike.engine.checkpoints import Answer, Checkpoint
from redstrike.engine.decisions import Decision, Option, Roll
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
# So the side may sample if a guess leads to the same question, whatever really went before.
_AFTER_SECRETS: Final = ("detect", "reload", "hide", "restock", "refugees")
_GUESSES: Final = 20

Guess = tuple[State, tuple[Answer, ...]]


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
        if side and decision.kind in _AFTER_SECRETS:
            return self._fitting_guess(side, log, Random(0)) is not None
        if not self.tail:
            return True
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
        state, tail = self._guess(side, log, chance)
        # Not `seed` itself: a sample that happened to be given the game's would roll its dice.
        return self.make_game(state, _seen(log, side), chance.getrandbits(63), tail)

    def _guess(self, side: Side | None, log: Log, chance: Random) -> Guess:
        asked = self.decision
        if side and asked and asked.side == side and asked.kind in _AFTER_SECRETS:
            for dice in (chance, Random(0)):  # `can_sample` has found that the second fits
                if guess := self._fitting_guess(side, log, dice):
                    return guess
        state = guess_secrets(known_to(self.start.state, side), side, chance)
        if not (side and self.tail):
            return state, self.tail
        since = _seen(log[len(self.start.log) :], side)
        return state, _retrace(state.copy(), side, self.tail, since, chance, chance.choice)[0]

    def _fitting_guess(self, side: Side, log: Log, chance: Random) -> Guess | None:
        """One in which the enemy passes, and the side sees and is asked just what it has been."""
        since = list(_seen(log[len(self.start.log) :], side))
        if any(by == side for by, _, _ in self.tail) or any(isinstance(e, Rolled) for e in since):
            return None
        known = known_to(self.start.state, side)
        for _ in range(_GUESSES):
            state = guess_secrets(known, side, chance)
            trial = state.copy()
            with suppress(StopIteration):  # the order ends, or rolls openly, before it asks
                tail, asked = _retrace(trial, side, (), (), chance, itemgetter(0))
                if asked == self.decision and list(_seen(trial.outbox, side)) == since:
                    return state, tail
        return None


def _seen(events: Sequence[Event], side: Side | None) -> Log:
    return Log(event for event in events if side is None or event.seen_by in (None, side))


def _retrace(
    state: State,
    side: Side,
    tail: Sequence[Answer],
    events: Sequence[Event],
    chance: Random,
    enemy: Callable[[Sequence[Option]], Option],
) -> tuple[tuple[Answer, ...], Decision]:
    """The side's own choices and rolls so far, with a guess at the rest, and what is asked next."""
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
            reply = next(choices, None) if asked.side == side else enemy(asked.options)
            if reply is None:
                return tuple(answers), asked
            answers.append((asked.side, asked.kind, reply))
        request = procedure.send(reply)
