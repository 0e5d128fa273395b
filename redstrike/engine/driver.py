"""What players and the umpire do to a running game. Each act happens whole, or not at all."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Self

from attrs import evolve

from redstrike.engine.checkpoints import Answer, Checkpoint, S
from redstrike.engine.decisions import Ask, IllegalOrder, Option, Status, Step
from redstrike.engine.dice import Dice
from redstrike.engine.events import Event, Log
from redstrike.engine.listeners import Listeners
from redstrike.engine.runner import Runner

HISTORY = 50  # orders that a forced undo can go back over; each keeps a state alive


class _Past(NamedTuple, Generic[S]):
    """The decision at which a player first answered in an order, or at which the umpire acted."""

    checkpoint: Checkpoint[S]
    tail: tuple[Answer, ...]
    log: Log
    decisions: int
    dice: Dice


class Driver(Runner[S]):
    """Holds a game at its pending decision, and moves it on or back."""

    listeners: Listeners | None = None
    _history: tuple[_Past[S], ...] = ()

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

    def fork(self) -> Self:
        """An independent driver at the same decision."""
        self.check_idle()
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), roller=None, listeners=None)
        twin.replay(self.tail, self.log, self.decisions, self.ask.decision if self.ask else None)
        twin._untouched = self._untouched
        return twin
