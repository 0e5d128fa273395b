"""Runs a game's procedures, one order at a time, as far as the next question for a player."""

from collections.abc import Callable
from operator import attrgetter
from typing import Generic, Literal, TypeAlias

from redstrike.engine.checkpoints import Answer, Checkpoint, Recorded, S, answer_again
from redstrike.engine.decisions import Ask, Decision, Option, Procedure, Roll, Status, Step
from redstrike.engine.dice import Dice, checked_face
from redstrike.engine.events import Log, Rolled

_REVEALS = attrgetter("reveals")
Answerer = Literal["player", "standing order", "only option"]
Roller: TypeAlias = Callable[[Roll], int | None]


class Runner(Generic[S]):
    """Rolls the dice, gives the answers that need no player, and keeps the tail and the log."""

    checks_fixed = False  # whether a fixed face must be on the die that takes it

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
        self.held = False  # at a decision that the umpire left, which nothing answers unasked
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
            if self.checks_fixed:
                face = checked_face(face, roll.faces)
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

    def replay(
        self, tail: Recorded, log: Log, decisions: int, known: Decision | None = None
    ) -> None:
        """Give the checkpoint's order its recorded answers again. The log already holds them.

        If they end at a roll, as in a save made while one was asked for, `resume` goes on from it.
        If the decision that they lead to is `known`, its options need not be listed again.
        """
        self._restore(self.checkpoint)
        if not self.state.over:
            self.tail, request = answer_again(self._procedure, tail)
            if isinstance(request, Roll):
                self._unrolled = request
            else:
                request.decision = known or request.decision
                self._wait_at(request)
        self.state.outbox.clear()
        self.log, self.decisions, self._untouched = log, decisions, not tail

    def snapshot(self) -> Callable[[], S]:
        """A way to read the state as it is now, even after the game has moved on.

        It costs nothing until then, when the state is rebuilt from the checkpoint and the tail.
        """
        checkpoint, tail = self.checkpoint, self.tail

        def state() -> S:
            if self.checkpoint is checkpoint and self.tail is tail:
                return self.state
            past = checkpoint.state.copy()
            if not past.over:
                answer_again(self._next_order(past), tail)
            return past

        return state
