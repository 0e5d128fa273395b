"""Random play in python-chess, by which everything else is timed.

A shared machine's speed changes from minute to minute, so chess is played just before and just
after each piece of work. The clock is the processor's, which leaves out other programs' time.
"""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import chess

GAMES = 20
PLIES = 200


def chess_rate() -> float:
    """Decisions a second: list the legal moves, pick, push; no other check."""
    chance, decisions = random.Random(0), 0
    start = time.process_time()
    for _ in range(GAMES):
        board = chess.Board()
        for _ in range(PLIES):
            if not (moves := list(board.legal_moves)):
                break
            board.push(chance.choice(moves))
            decisions += 1
    return decisions / (time.process_time() - start)


def seconds_for(
    work: Callable[[], object], clock: Callable[[], float] = time.process_time
) -> float:
    start = clock()
    work()
    return clock() - start


class Time(NamedTuple):
    chess_decisions: float
    seconds: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s" if self.seconds >= 0.1 else f"{self.seconds * 1000:.3g} ms"


class Yardstick:
    def __init__(self) -> None:
        self.rate = chess_rate()

    def convert(self, seconds: float) -> Time:
        """For work done since the last call."""
        before, self.rate = self.rate, chess_rate()
        return Time(seconds * (before + self.rate) / 2, seconds)

    def time(self, work: Callable[[], object]) -> Time:
        return self.convert(seconds_for(work))


def median(times: Sequence[Time]) -> Time:
    return Time(*map(statistics.median, zip(*times, strict=True)))


class Figure(NamedTuple):
    """A measurement with its target, which is an upper limit unless `at_least`."""

    name: str
    value: float
    target: float
    unit: str
    detail: str = ""
    at_least: bool = False

    @classmethod
    def of(cls, name: str, taken: Time, target: float) -> "Figure":
        return cls(name, taken.chess_decisions, target, "chess decisions", str(taken))

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target
