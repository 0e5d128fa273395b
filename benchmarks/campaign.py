"""A campaign between two Commanders: its time and memory, and what `copy()` costs during it."""

import resource
import statistics
import sys
from collections.abc import Iterator
from functools import partial

import redstrike as rs
from benchmarks.yardstick import Figure, Time, Yardstick, seconds_for

CAMPAIGN = "99-red-balloons"
SEED = 1000
TURNS = 15
BETWEEN_ORDERS = ("movement", "combat")
TRIES = 3  # of a copy, of which the quickest counts: that leaves out the collector's pauses


def _game() -> rs.Game:
    return rs.Game(CAMPAIGN, SEED)


def measure() -> Iterator[Figure]:
    game, yardstick = _game(), Yardstick()
    play = partial(rs.play, game, rs.agents.Commander(), rs.agents.Commander())
    turns = [yardstick.time(partial(play, turns=turn)) for turn in range(1, TURNS + 1)]
    if game.turn < TURNS:
        raise SystemExit(f"this campaign ended on turn {game.turn}: choose another seed")
    whole = Time(*map(sum, zip(*turns, strict=True)))
    yield Figure.of(f"{CAMPAIGN}, two Commanders", whole, 750_000)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield Figure("  its memory", peak / (1e6 if sys.platform == "darwin" else 1e3), 500, "MB")


def measure_copies() -> Iterator[Figure]:
    """Copies at every decision, those at which a whole order waits for an answer too."""
    game, yardstick = _game(), Yardstick()
    agents = {"nato": rs.agents.Commander(), "wp": rs.agents.Commander()}
    worst, where = Time(0, 0), ""
    for turn in range(1, TURNS + 1):
        between, longest, kind = [], 0.0, ""
        while (decision := game.decision) and game.turn <= turn:
            seconds = seconds_for(game.copy)
            if decision.kind in BETWEEN_ORDERS:
                between.append(seconds)
            elif seconds > longest < (again := min(seconds_for(game.copy) for _ in range(TRIES))):
                longest, kind = again, decision.kind
            game.apply(agents[decision.side].choose(game.view(decision.side), decision))
        usual = yardstick.convert(statistics.median(between))
        if turn in (1, TURNS):
            yield Figure.of(f"copy() between orders, turn {turn}", usual, 4)
        if (taken := Time(longest * usual.chess_decisions / usual.seconds, longest)) > worst:
            worst, where = taken, f"at '{kind}' in turn {turn}"
    figure = Figure.of("The worst copy() within an order", worst, 150)
    yield figure._replace(detail=f"{figure.detail}, {where}")
