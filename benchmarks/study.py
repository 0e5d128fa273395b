"""How much sooner a study ends with two workers than with one. It needs two idle processors."""

import statistics
import time
from collections.abc import Iterator

import redstrike as rs
from benchmarks.yardstick import Figure

ROUNDS = 3
GAMES = 24


def _timed(scenario: rs.Scenario, workers: int) -> tuple[float, list[str]]:
    """With the workers' start, as a user waits for it."""
    began = time.perf_counter()
    study = rs.simulate(scenario, GAMES, workers=workers, progress=False)
    seconds = time.perf_counter() - began
    if study.crashes:
        raise SystemExit(study)
    return seconds, [game.digest for game in study.games]


def measure() -> Iterator[Figure]:
    scenario, rounds = rs.load_scenario("fulda-gap"), []
    for _ in range(ROUNDS):
        (one, games), (two, again) = (_timed(scenario, workers) for workers in (1, 2))
        if games != again:
            raise SystemExit("two workers played other games than one did")
        rounds.append((one, two, one / two))
    one, two, ratio = map(statistics.median, zip(*rounds, strict=True))
    detail = f"{GAMES} games of {scenario.name} in {two:.1f} s against {one:.1f} s"
    yield Figure("A study on two workers", ratio, 1.7, "times as fast", detail, at_least=True)
