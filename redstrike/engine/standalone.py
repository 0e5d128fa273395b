"""The whole front door of a small game, whose state is all that a save needs."""

import os
from abc import abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar, Self

from redstrike.engine import saves
from redstrike.engine.checkpoints import Checkpoint, S
from redstrike.engine.decisions import Procedure
from redstrike.engine.driver import Driver
from redstrike.engine.events import Log
from redstrike.engine.problems import refusing_misfits
from redstrike.engine.referee import Referee, seeded_dice
from redstrike.engine.runner import Roller


class Standalone(Referee[S]):
    """A game supplies its procedure, and how its data and position are written down and read."""

    _SAVE_NAME: ClassVar[str]
    _SAVE_FORMAT: ClassVar[int] = 1

    @staticmethod
    @abstractmethod
    def _next_order(state: S) -> Procedure[None]: ...

    @staticmethod
    @abstractmethod
    def _describe_data(state: S) -> saves.Plain:
        """The tables and whatever else never changes in a game."""

    @staticmethod
    @abstractmethod
    def _restore(data: saves.Plain, position: saves.Plain) -> S:
        """From what `_describe_data` and `_describe` gave."""

    def _start(self, state: S, seed: int | None, dice: Iterable[int] | Roller = ()) -> None:
        """Run to the first decision. `dice` is as for `fix_dice`, or else for `roll_with`."""
        start = Checkpoint(state.copy(), Log(state.outbox), 0)
        self._driver = Driver(self._next_order, start, seeded_dice(seed), {})
        self._driver.checks_fixed = True
        if callable(dice):
            self.roll_with(dice)
        else:
            self.fix_dice(*dice)
        self._driver.resume()

    def fix_dice(self, *faces: int) -> None:
        """Make these faces come up next, after any fixed before. With none, forget those.

        If the die that takes a face lacks it, that `apply` raises `ValueError` and changes nothing.
        """
        for face in faces:
            if type(face) is not int or face < 0:
                raise ValueError(f"no die has the face {face!r}")
        dice = self._driver.dice
        self._driver.dice = dice._replace(fixed=dice.fixed + faces if faces else ())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole game, with its tables."""
        data = self._describe_data(self._driver.state)
        content = {"data": data, **saves.describe_play(self._driver, self._describe)}
        saves.write_save(Path(path), self._SAVE_NAME, self._SAVE_FORMAT, content)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a save, or raise `DataError`."""
        saved = saves.read_save(Path(path), cls._SAVE_NAME, cls._SAVE_FORMAT)
        with refusing_misfits(str(path)):
            state = cls._restore(saved["data"], saved["checkpoint"]["position"])
            driver = saves.restore_play(
                saved, state, cls._next_order, cls._describe, cls._EVENT_TYPES
            )
            driver.checks_fixed = True
            driver.resume()
        return cls._around(driver)
