"""The autosave: one full save, and then a short line added to it for each change."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from redstrike.cli.files import fresh_name
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import complain, explain
from redstrike.engine import journal, json_lines, saves
from redstrike.engine.events import Event
from redstrike.engine.journal import Plain
from redstrike.game import Game
from redstrike.model.position import describe_position
from redstrike.model.state import State


class Autosave:
    """`table` says who is playing and how, for `table_of` to find."""

    def __init__(self, game: Game, path: Path, table: Plain) -> None:
        self.path, self.table = path, table
        self._game, self._driver = game, game._driver
        self._file: tuple[int, int] | None = None  # as we left it; None before the full save
        self._checkpoint: tuple[State, Plain] | None = None
        self._failing = False
        self._synced = True

    def record(self, *, sync: bool = False, at_a_die: bool = False) -> None:
        """A line that is written outlives the process. With `sync`, it outlives a power cut.

        A full disk does not stop the game: the person is told, and the next change tries again.
        """
        try:
            with uninterrupted():
                self._leave_if_replaced()
                if self._file is None:
                    self._start()
                self._add_line(self.table | {"at_a_die": at_a_die}, sync)
        except OSError as error:
            if not self._failing:
                complain(f"Can't autosave: {explain(error)}. `save FILE.json` saves elsewhere.")
            self._failing, self._file = True, None
        else:
            self._failing = False

    @property
    def is_current(self) -> bool:
        """Whether the file still holds all that was recorded."""
        return self._file is not None and self._file == self._identity()

    def save_whole(self) -> None:
        """An ordinary save takes the place of the file, lines and all."""
        self._leave_if_replaced()
        self._game.save(self.path)
        self._file = None

    def discard(self) -> None:
        if self.is_current:
            self.path.unlink()

    def _identity(self) -> tuple[int, int] | None:
        with suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_ino, status.st_size
        return None

    def _leave_if_replaced(self) -> None:
        if self._file is None or (found := self._identity()) == self._file:
            return
        self._file = None
        if found:
            taken, self.path = self.path, fresh_name(self._game.scenario.name)
            complain(f"Something else has written {taken}, so this game goes on in {self.path}")

    def _start(self) -> None:
        self._game.save(self.path)
        self._checksum: str = json.loads(self.path.read_bytes())["checksum"]
        self._moment, self._log = self._now(), self._driver.log
        self._told_table: Plain | None = None

    def _add_line(self, table: Plain, sync: bool) -> None:
        moment, log = self._now(), self._driver.log
        kept = shared_start(self._log, log)
        entry: Plain = {
            "kept": kept,
            "events": saves.describe_events(log[kept:]),
            "change": journal.difference(self._moment, moment),
        }
        if table != self._told_table:
            entry["table"] = self._told_table = table
        with self.path.open("ab") as file:
            if entry["change"] or "table" in entry or not len(self._log) == kept == len(log):
                line, self._checksum = journal.write_line(entry, self._checksum)
                file.write(line)
                file.flush()
                self._synced = False
            if sync and not self._synced:
                os.fsync(file.fileno())
                self._synced = True
        self._moment, self._log, self._file = moment, log, self._identity()

    def _now(self) -> Plain:
        """A save's digest is checked only in the middle of an order."""
        digest = self._game.digest() if self._driver.tail else None
        return saves.describe_moment(self._driver, self._describe) | {"digest": digest}

    def _describe(self, state: State) -> Plain:
        """A checkpoint never changes, and lasts for all the steps of an order."""
        if not self._checkpoint or self._checkpoint[0] is not state:
            self._checkpoint = state, describe_position(state)
        return self._checkpoint[1]


def shared_start(old: Sequence[Event], new: Sequence[Event]) -> int:
    """How many events two logs of one game begin with. An undo takes some back."""
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count


def table_of(path: Path) -> dict[str, Any]:
    """Who was playing an autosave that was broken off. Empty for any other save."""
    lines = json_lines.values(path.read_bytes())
    _, save = next(lines)
    table: Plain = {}
    with suppress(journal.BrokenJournal):  # loading the save has warned of it
        for entry in journal.entries(lines, save["checksum"]):
            table = entry.get("table", table)
    return table
