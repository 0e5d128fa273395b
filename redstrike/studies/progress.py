"""How far a study has got, on standard error."""

import sys
import time
from datetime import timedelta

from redstrike.studies.games import GameRecord

_QUIET = 60  # seconds, after which a log gets a line even within a tenth of the games


def tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class Progress:
    """One line that is written over in a terminal or a notebook, and a line a tenth in a log."""

    def __init__(self, done: int, total: int) -> None:
        self._before, self._done, self._total, self._crashed = done, done, total, 0
        self._began = self._shown = time.monotonic()
        self._in_place = sys.stderr.isatty() or "ipykernel" in sys.modules
        if done:
            tell(f"Resuming: {done} of {total} games are on record")
        elif self._in_place:
            self._show()

    def count(self, record: GameRecord) -> None:
        self._done += 1
        self._crashed += record.outcome == "crashed"
        tenth = 10 * self._done // self._total > 10 * (self._done - 1) // self._total
        if tenth or time.monotonic() - self._shown > (0.1 if self._in_place else _QUIET):
            self._show()

    def _show(self) -> None:
        self._shown = time.monotonic()
        played, left = self._done - self._before, self._total - self._done
        line = f"{self._done}/{self._total} games"
        if self._crashed:
            line += f", {self._crashed} crashed"
        if played and left:
            seconds = round((self._shown - self._began) * left / played)
            line += f", about {timedelta(seconds=seconds)} left"
        if self._in_place:
            print(f"\r{line:<64}", end="", file=sys.stderr, flush=True)
        else:
            tell(line)

    def close(self) -> None:
        if self._in_place and self._before < self._total:
            tell("")
