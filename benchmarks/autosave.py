"""What the terminal's autosave adds to each decision of a campaign."""

import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

import redstrike as rs
from benchmarks.campaign import CAMPAIGN, SEED
from benchmarks.yardstick import Figure, seconds_for
from redstrike.cli.terminal.autosave import Autosave
from redstrike.playing import answer

DECISIONS = 500
NOTICED = 100  # milliseconds, from which a person feels a wait


def measure() -> Iterator[Figure]:
    """In seconds and not in chess, as much of it is the disk's."""
    rs.play(game := rs.Game(CAMPAIGN, SEED), turns=2)
    with tempfile.TemporaryDirectory() as folder:
        autosave, commander = Autosave(game, Path(folder, "game.json"), {}), rs.agents.Commander()
        record = partial(autosave.record, sync=True)
        first, size, waits = seconds_for(record), autosave.path.stat().st_size, []
        for _ in range(DECISIONS):
            answer(game, commander)
            waits.append(1000 * seconds_for(record, perf_counter))
        growth = (autosave.path.stat().st_size - size) / DECISIONS
        if rs.Game.load(autosave.path).digest() != game.digest():
            raise SystemExit("the autosave opens at another position")
    detail = f"longest {max(waits):.0f} ms; {growth:,.0f} bytes each; the full save {first:.2f} s"
    yield Figure("Autosave of a decision, synced", statistics.median(waits), NOTICED, "ms", detail)
