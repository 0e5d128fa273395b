"""The front door that every game on the engine shares."""

import os
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self

from redstrike.engine import saves
from redstrike.engine.checkpoints import S
from redstrike.engine.decisions import Decision, IllegalOrder, Option, Status, suggest
from redstrike.engine.dice import Dice
from redstrike.engine.driver import Driver
from redstrike.engine.events import Event
from redstrike.engine.listeners import Listeners
from redstrike.engine.runner import Roller


def seeded_dice(seed: int | None) -> Dice:
    """With no seed, one is drawn."""
    return Dice(secrets.randbelow(1_000_000) if seed is None else int(seed))


class Referee(ABC, Generic[S]):
    """A game supplies its driver, its kinds of event, and how a position is written down."""

    _driver: Driver[S]
    _EVENT_TYPES: ClassVar[Mapping[str, type[Event]]]

    @staticmethod
    @abstractmethod
    def _describe(state: S) -> saves.Plain: ...

    @abstractmethod
    def save(self, path: str | os.PathLike[str]) -> None: ...

    @classmethod
    def _around(cls, driver: Driver[S]) -> Self:
        game = cls.__new__(cls)
        game._driver = driver
        return game

    @property
    def seed(self) -> int:
        return self._driver.dice.seed

    @property
    def over(self) -> bool:
        return self._driver.state.over

    @property
    def decision(self) -> Decision | None:
        """The choice that the game waits for, or None when it is over."""
        return self._driver.ask.decision if self._driver.ask else None

    @property
    def decisions(self) -> int:
        """How many choices the players have made, among two options or more."""
        return self._driver.decisions

    @property
    def events(self) -> Sequence[Event]:
        """The whole log, secrets included."""
        return self._driver.log

    def apply(self, order: Option | str) -> Status:
        """Answer the decision with an option or its text.

        Anything illegal raises `IllegalOrder` and changes nothing.
        """
        options = self._driver.pending().decision.options
        if isinstance(order, str):
            order = options.named(order) or Option(*order.lower().split(maxsplit=2) or [""])
        if not isinstance(order, Option):
            raise IllegalOrder(f"{order!r} is not an option or the text of one")
        return self._driver.answer(order)

    def listen(
        self, callback: Callable[[Event], object], *kinds: str, side: str | None = None
    ) -> Callable[[], None]:
        """Call back with each new event, or those of some kinds, or those that a side may see.

        Returns a function that stops it.
        """
        _check_callable(callback)
        for kind in kinds:
            if not isinstance(kind, str) or kind not in self._EVENT_TYPES:
                hint = suggest(str(kind), self._EVENT_TYPES)
                raise ValueError(f"no event is of kind {kind!r}{hint}")
        listeners = self._driver.listeners = self._driver.listeners or Listeners()
        return listeners.add(callback, kinds, self._side(side))

    def _side(self, name: str | None) -> str | None:
        """As decisions and events spell it."""
        return name

    def roll_with(self, callback: Roller | None) -> None:
        """Ask the callback for each face that is not fixed. When it gives None, the seed rolls.

        If it raises, the game is as it was before the `apply`.
        """
        if callback is not None:
            _check_callable(callback)
        self._driver.roller = callback

    @property
    def can_undo(self) -> bool:
        return self._driver.can_undo

    def undo(self, side: str | None = None) -> None:
        """Take back the latest order, unless a roll, a reveal or the other side has come since.

        With a side, the order must be that side's own.
        """
        self._driver.undo(self._side(side))

    def copy(self, seed: int | None = None) -> Self:
        """An independent game at the same decision. With a seed, its dice differ from here on."""
        driver = self._driver.fork()
        if seed is not None:
            driver.dice = Dice(int(seed))
        return self._around(driver)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def digest(self) -> str:
        """A hash of the position, not of its history or dice. It is the same in any process."""
        return saves.digest(self._driver, self._describe)


def _check_callable(callback: object) -> None:
    if not callable(callback):
        raise TypeError(f"the callback must be a function, not {callback!r}")
