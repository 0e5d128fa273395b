"""Importing and loading, and how validation grows with a scenario's size."""

import compileall
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import redstrike as rs
from benchmarks.campaign import CAMPAIGN
from benchmarks.yardstick import Figure, Yardstick, median, seconds_for

ROUNDS = 5
START = f"""
import time
import redstrike as rs
rs.Game(rs.load_scenario({CAMPAIGN!r}))
print(time.process_time())
"""
UNITS = 1_500
REGIMENTS = {
    "nato": "nation: USA, type: us-cavalry-regiment",
    "wp": "nation: SUN, type: su-tank-regiment",
}


def measure_start() -> Iterator[Figure]:
    """In a new process each time, with the interpreter's own start."""
    start = partial(subprocess.check_output, [sys.executable, "-c", START])
    compileall.compile_dir(rs.__path__[0], quiet=1)  # as an installed package is
    yardstick = Yardstick()
    taken = median([yardstick.convert(float(start())) for _ in range(ROUNDS)])
    yield Figure.of("Import, and load a campaign", taken, 20_000)


def _reinforced(path: Path, units: int) -> Path:
    """Crossing Swords with so many more regiments, under names that no other file has had."""
    starts = [(u.side, u.hex) for u in rs.Game("crossing-swords").view().units()]
    added = {f"X{path.stem}-{n}": at for n, at in enumerate(islice(cycle(starts), units))}
    lines = ["extends: crossing-swords", "units:"]
    for id, (side, _) in added.items():
        lines.append(f"  {id}: {{side: {side}, {REGIMENTS[side]}}}")
    lines += ["setup:", *(f"  {id}: {{hex: {hex}}}" for id, (_, hex) in added.items())]
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def _validate(path: Path) -> None:
    if errors := [problem for problem in rs.validate(path) if problem.severity == "error"]:
        raise SystemExit(errors[0])


def measure_validation() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        files = (Path(folder, f"{n}.yaml") for n in range(2 * ROUNDS + 1))
        _validate(_reinforced(next(files), 1))  # reads the map, which is the same for all
        rounds = [
            [
                seconds_for(partial(_validate, _reinforced(next(files), n)))
                for n in (UNITS, 10 * UNITS)
            ]
            for _ in range(ROUNDS)
        ]
    few, many = map(statistics.median, zip(*rounds, strict=True))
    detail = f"{UNITS:,} units in {few:.2f} s, {10 * UNITS:,} in {many:.2f} s"
    ratio = statistics.median(large / small for small, large in rounds)
    yield Figure("Validating ten times the units", ratio, 12, "times as long", detail)
