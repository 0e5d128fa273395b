"""Fulda Gap between two Commanders."""

from collections.abc import Iterator

import redstrike as rs
from benchmarks.yardstick import Figure, Yardstick, median

GAMES = 9


def measure() -> Iterator[Figure]:
    scenario, yardstick = rs.load_scenario("fulda-gap"), Yardstick()
    games = [yardstick.time(lambda n=n: rs.play(rs.Game(scenario, n))) for n in range(GAMES)]
    yield Figure.of("fulda-gap, two Commanders", median(games), 30_000)
