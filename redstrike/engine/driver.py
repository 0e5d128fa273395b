"""Runs a game's procedures, one order at a time.

A running generator can't be copied or saved. So the driver keeps a checkpoint from the start of
the order, and the tail of every answer since. Copy, load and undo restore a checkpoint and replay
its tail, which works because a procedure depends on nothing but the state and its answers.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from attrs import evolve

from redstrike.engine.decisions import (
    Ask,
    Decision,
    IllegalOrder,
    Option,
    Procedure,
    Roll,
    Status,
    Step,
)
from redstrike.engine.dice import Dice, checked_face
from redstrike.engine.events import Event, Log, Rolled
from redstrike.engine.listeners import Listeners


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

HISTORY = 50  # orders that a forced undo can go back over; each keeps a state alive


class _Past(NamedTuple, Generic[S]):
    """The decision at which a player first answered in an order, or at which the umpire acted."""

    checkpoint: Checkpoint[S]
    tail: tuple[Answer, ...]
    log: Log
    decisions: int
    dice: Dice


class TailDiverged(Exception):
    """The recorded answers don't fit what the procedure now asks."""


_REVEALS = attrgetter("reveals")
Answerer = Literal["player", "standing order", "only option"]
Roller: TypeAlias = Callable[[Roll], int | None]


class Driver(Generic[S]):
    """Holds a game at its pending decision, and moves it on."""

    def __init__(
        self,
        next_order: Callable[[S], Procedure[None]],
        checkpoint: Checkpoint[S],
        dice: Dice,
        standing_orders: dict[tuple[str, str], str],
    ) -> None:
        """Follow this with `resume` for a new game, or `replay` for a saved one."""
        self._next_order = next_order
        self.dice = dice
        self.standing_orders = standing_orders
        self.plans: dict[str, tuple[Step, ...]] = {}
        self.roller: Roller | None = None
        self.listeners: Listeners | None = None
        self.held = False  # at a decision that the umpire left, which nothing answers unasked
        self._history: tuple[_Past[S], ...] = ()
        self._rolling = False
        self._undoable: tuple[Checkpoint[S], ...] = ()
        self._chooser: str | None = None
        self._vetting = False
        self._status = Status.WAITING
        self._restore(checkpoint)

    def _restore(self, checkpoint: Checkpoint[S]) -> None:
        self.state = checkpoint.state.copy()
        self.log = checkpoint.log
        self.decisions = checkpoint.decisions
        self._begin(checkpoint)

    def _begin(self, checkpoint: Checkpoint[S]) -> None:
        self.checkpoint = checkpoint
        self.tail: tuple[Answer, ...] = ()
        self.ask: Ask | None = None
        self._unrolled: Roll | None = None  # where a replayed tail ended, if not at a decision
        self._procedure = self._next_order(self.state)
        self._untouched = True  # no choice, roll or reveal yet in this order

    def answer(self, option: Option) -> Status:
        """Answer the pending decision."""
        ask = self.pending()
        if option not in ask.decision.options:
            raise ask.refuse(option)
        before = vars(self).copy()
        try:
            self._remember()
            self._status = Status.WAITING
            only = self.held and ask.decision.options.is_one
            self._run(self._record(ask, option, "only option" if only else "player"))
        except BaseException:
            self._roll_back(before)
            raise
        return self._report(before["log"])

    def follow(self, steps: Sequence[Step]) -> Status:
        """Start a whole order. One that fails before a roll or the enemy's say changes nothing."""
        ask = self.pending()
        first, *rest = steps
        if first.kind != ask.decision.kind or first.option not in ask.decision.options:
            raise ask.refuse(first.option)
        before = vars(self).copy()
        try:
            self._remember()
            self.plans = {**self.plans, ask.decision.side: tuple(rest)}
            self._status = Status.WAITING
            option = self._record(ask, first.option, "player")
            self._vetting = True
            self._run(option)
        except BaseException:
            self._roll_back(before)
            raise
        self._vetting = False
        return self._report(before["log"])

    def _roll_back(self, before: dict[str, Any]) -> None:
        """To the decision at which the driver had these attributes."""
        vars(self).update(before)
        self.replay(self.tail, self.log, self.decisions)
        self._untouched = before["_untouched"]

    def _report(self, before: Log) -> Status:
        """Tell the listeners what is new. One of them may give an order, with its own status."""
        status = self._status
        if self.listeners:
            self.listeners.tell(self.log[len(before) :])
        return status

    def set_standing_order(self, side: str, kind: str, policy: str) -> None:
        """It may answer the pending decision."""
        self.check_idle()
        before = vars(self).copy()
        try:
            self.standing_orders = self.standing_orders | {(side, kind): policy}
            self.resume()
        except BaseException:
            self._roll_back(before)
            raise
        self._report(before["log"])

    def resume(self) -> None:
        """Run on to a decision that no plan or standing order answers."""
        if roll := self._unrolled:
            self._unrolled = None
            self._run(self._roll(roll))
        elif self.ask is None:
            if not self.state.over:
                self._run(None)
        elif option := self._answer_unasked(self.ask):
            self._run(option)

    def pending(self) -> Ask:
        self.check_idle()
        if self.ask is None:
            raise IllegalOrder("the game is over")
        return self.ask

    def check_idle(self) -> None:
        if self._rolling:
            raise RuntimeError("while a die is being rolled, the game can only be looked at")

    def settled(self, doing: str) -> S:
        """The position, if no order is under way. `doing` names what needs that."""
        self.check_idle()
        if self.tail or len(self.log) != len(self.checkpoint.log):
            raise IllegalOrder(
                f"{doing} only between orders: finish the one under way "
                f"({self.pending().decision.prompt}), or undo it"
            )
        return self.checkpoint.state

    def _run(self, reply: Option | int | None, *, hold: bool = False) -> None:
        """With `hold`, it stops at this order's first decision, whatever could answer it."""
        first_order, self.held = True, False
        while True:
            try:
                request = self._procedure.send(reply)
            except StopIteration:
                self._collect_events()
                if first_order and self._status is Status.WAITING:
                    self._status = Status.CUT_SHORT if any(self.plans.values()) else Status.DONE
                first_order = hold = self._vetting = False
                self.plans = {}
                self._begin(Checkpoint(self.state.copy(), self.log, self.decisions))
                if self.state.over:
                    return
                reply = None
                continue
            if self.state.outbox:
                self._collect_events()
            if isinstance(request, Roll):
                reply = self._roll(request)
            elif hold or (reply := self._answer_unasked(request)) is None:
                self.held = hold
                self._wait_at(request)
                return

    def _wait_at(self, ask: Ask) -> None:
        len(ask.decision.options)  # lists any deferred ones, before the state can move on
        self.ask = ask

    def _roll(self, roll: Roll) -> int:
        face = self._real_face(roll, self.roller) if self.roller and not self.dice.fixed else None
        if face is None:
            face, self.dice = self.dice.roll(roll.faces, roll.seen_by)
        self.tail += ((None, "roll", face),)
        self.state.emit(
            Rolled(
                rule=roll.rule,
                purpose=roll.purpose,
                faces=roll.faces,
                face=face,
                modifiers=roll.modifiers,
                seen_by=roll.seen_by,
            )
        )
        return face

    def _real_face(self, roll: Roll, roller: Roller) -> int | None:
        self._rolling = True
        try:
            face = roller(roll)
        finally:
            self._rolling = False
        return None if face is None else checked_face(face, roll.faces)

    def _answer_unasked(self, ask: Ask) -> Option | None:
        decision = ask.decision
        if self.plans and (planned := self._take_step(ask)):
            only = decision.options.has_only(planned)
            return self._record(ask, planned, "only option" if only else "player")
        if decision.options.is_one:
            return self._record(ask, decision.options[0], "only option")
        if ask.routines:
            policy = self.standing_orders.get((decision.side, decision.kind), "")
            if routine := ask.routines.get(policy):
                return self._record(ask, routine, "standing order")
        return None

    def _take_step(self, ask: Ask) -> Option | None:
        side = ask.decision.side
        steps = self.plans.get(side)
        if not steps or steps[0].kind != ask.decision.kind:
            return None
        if steps[0].option in ask.decision.options:
            self.plans = {**self.plans, side: steps[1:]}
            return steps[0].option
        if self._vetting:
            raise ask.refuse(steps[0].option)
        self.plans = {**self.plans, side: ()}
        self._status = Status.CUT_SHORT
        return None

    def _record(self, ask: Ask, option: Option, by: Answerer) -> Option:
        side = ask.decision.side
        if by != "only option" and side != self._chooser:
            self._undoable, self._vetting, self._chooser = (), False, side
        if by == "player":
            self.decisions += 1
            if self._untouched:
                self._undoable += (self.checkpoint,)
        self._untouched &= by == "only option"
        self.tail += ((side, ask.decision.kind, option),)
        return option

    def _collect_events(self) -> None:
        if events := self.state.outbox:
            if any(map(_REVEALS, events)):
                self._undoable, self._vetting, self._untouched = (), False, False
            self.log = self.log.plus(events)
            events.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def undo(self, side: str | None = None) -> None:
        """Go back to the start of the latest order, which must be the side's if one is named."""
        self.check_idle()
        if not self._undoable or side not in (None, self._chooser):
            raise IllegalOrder(
                "nothing to undo since the last roll, reveal or choice by the other side"
            )
        before = vars(self).copy()
        try:
            checkpoint, self._undoable = self._undoable[-1], self._undoable[:-1]
            kept = [i for i, past in enumerate(self._history) if past.checkpoint is checkpoint]
            self._history, self.plans = self._history[: min(kept, default=0)], {}
            self._restore(checkpoint)
            self.resume()
        except BaseException:
            self._roll_back(before)
            raise

    def _remember(self, *, always: bool = False) -> None:
        history = self._history
        if always or not history or history[-1].checkpoint is not self.checkpoint:
            past = _Past(self.checkpoint, self.tail, self.log, self.decisions, self.dice)
            self._history = (*history[1 - HISTORY :], past)

    def go_on_from(self, state: S) -> None:
        """Take a changed copy of the `settled` position, and its events. Then ask anew."""
        before = vars(self).copy()
        try:
            self._remember(always=True)
            self._undoable = ()
            self._restore(Checkpoint(state.copy(), self.log.plus(state.outbox), self.decisions))
            if not state.over:
                self._run(None, hold=True)
        except BaseException:
            self._roll_back(before)
            raise
        self._report(before["log"])

    def force_undo(self, note: Event) -> None:
        """Go back past rolls and the other side's choices. Only the notes of this stay in the log.

        The seed's dice go back too. Faces that were fixed or typed are spent.
        """
        self.check_idle()
        if not self._history:
            raise IllegalOrder(
                f"nothing to undo: the umpire goes back at most {HISTORY} orders, "
                "and not past the opening of a save"
            )
        past, self._history = self._history[-1], self._history[:-1]
        notes = [*(e for e in self.log[len(past.log) :] if type(e) is type(note)), note]
        if past.dice.seed == self.dice.seed:
            self.dice = past.dice._replace(fixed=self.dice.fixed)
        self.checkpoint, self.plans, self._undoable = past.checkpoint, {}, ()
        self.replay(past.tail, past.log, past.decisions)
        for each in notes:
            self.state.emit(evolve(each))
        self._collect_events()
        self.held = True
        self._untouched = not past.tail and len(past.log) == len(past.checkpoint.log)
        if self._untouched:
            self.checkpoint = past.checkpoint._replace(log=self.log)
        if self.listeners:
            self.listeners.tell(self.log[-1:])

    def snapshot(self) -> Callable[[], S]:
        """A way to read the state as it is now, even after the game has moved on.

        It costs nothing until then, when the state is rebuilt from the checkpoint and the tail.
        """
        checkpoint, tail = self.checkpoint, self.tail

        def state() -> S:
            if self.checkpoint is checkpoint and self.tail is tail:
                return self.state
            past = Driver(self._next_order, checkpoint, self.dice, {})
            if not past.state.over:
                past._answer_again(tail)
            return past.state

        return state

    def fork(self) -> Self:
        """An independent driver at the same decision."""
        self.check_idle()
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), roller=None, listeners=None)
        twin.replay(self.tail, self.log, self.decisions, self.ask.decision if self.ask else None)
        twin._untouched = self._untouched
        return twin

    def replay(
        self, tail: Recorded, log: Log, decisions: int, known: Decision | None = None
    ) -> None:
        """Give the checkpoint's order its recorded answers again. The log already holds them.

        If they end at a roll, as in a save made while one was asked for, `resume` goes on from it.
        If the decision that they lead to is `known`, its options need not be listed again.
        """
        self._restore(self.checkpoint)
        if not self.state.over:
            if isinstance(request := self._answer_again(tail), Roll):
                self._unrolled = request
            else:
                request.decision = known or request.decision
                self._wait_at(request)
        self.state.outbox.clear()
        self.log, self.decisions, self._untouched = log, decisions, not tail

    def _answer_again(self, tail: Recorded) -> Ask | Roll:
        """Returns what the order asks for next."""
        given: list[Answer] = []
        try:
            request = next(self._procedure)
            for side, kind, value in tail:
                answer = _recorded_answer(request, side, kind, value)
                given.append((side, kind, answer))
                request = self._procedure.send(answer)
        except StopIteration:
            raise TailDiverged from None
        finally:
            self.tail = tuple(given)
        return request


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
