"""What the autosave adds to each decision of a campaign: `python benchmarks/autosave.py [SAVE]`."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import redstrike as rs
from redstrike.cli.terminal.autosave import Autosave
from redstrike.playing import answer

DECISIONS = 500


def main() -> None:
    if sys.argv[1:]:
        game = rs.Game.load(sys.argv[1])
    else:
        rs.play(game := rs.Game("99-red-balloons", seed=1), turns=1)
    with tempfile.TemporaryDirectory() as folder:
        autosave, commander = Autosave(game, Path(folder, "game.json"), {}), rs.agents.Commander()
        start = time.process_time()
        autosave.record(sync=True)
        print(f"Full save of {len(game.events)} events: {time.process_time() - start:.2f} s of CPU")
        size, cpu, waits = autosave.path.stat().st_size, [], []
        for _ in range(DECISIONS):
            answer(game, commander)
            start, clock = time.process_time(), time.perf_counter()
            autosave.record(sync=True)
            cpu.append(1000 * (time.process_time() - start))
            waits.append(1000 * (time.perf_counter() - clock))
        for name, times in (("CPU", cpu), ("Wait, synced", waits)):
            print(f"{name}: median {statistics.median(times):.1f} ms, longest {max(times):.0f} ms")
        print(f"{(autosave.path.stat().st_size - size) / DECISIONS:.0f} bytes a decision")
        assert rs.Game.load(autosave.path).digest() == game.digest()


if __name__ == "__main__":
    main()
