"""Many games, until enough decisions have been made."""

from contextlib import ExitStack
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.soak.sections import describe_sections
from tools.soak.setups import Setup
from tools.soak.totals import Totals
from tools.soak.trial import Trial

GAMES_A_SEED = 1_000_000
MOST_FAILURES = 100


def soak(decisions: int, seed: int, workers: int) -> Totals:
    """The games are counted in order, so the totals are the same with any number of workers."""
    totals, games = Totals(), range(seed * GAMES_A_SEED, (seed + 1) * GAMES_A_SEED)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        each = stack.enter_context(Pool(workers)).imap if workers > 1 else map
        for game in each(partial(play, folder=folder), games):
            totals.add(game)
            for failure in game.failures:
                print(failure.line, flush=True)
            if totals.counts["decisions"] >= decisions or len(totals.failures) >= MOST_FAILURES:
                break
    print(totals, describe_sections(totals.cited), sep="\n\n")
    return totals


def repeat(number: int) -> Totals:
    print(Setup.of(number))
    with TemporaryDirectory() as folder:
        totals = play(number, Path(folder))
    for failure in totals.failures:
        print(failure.traceback, failure.line, sep="")
    print(totals)
    return totals


def play(number: int, folder: Path) -> Totals:
    return Trial(Setup.of(number), folder / f"{number}.json").run()
