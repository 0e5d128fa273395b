"""Runs the speed benchmarks. The exit status is 1 if a target is missed."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks import autosave, battle, campaign, loading, random_play, study
from benchmarks.yardstick import Figure, chess_rate

BENCHMARKS = {
    "random": random_play.measure,
    "battle": battle.measure,
    "campaign": campaign.measure,
    "copy": campaign.measure_copies,
    "start": loading.measure_start,
    "study": study.measure,
    "validation": loading.measure_validation,
    "autosave": autosave.measure,
}


def _figures(name: str) -> list[Figure]:
    return list(BENCHMARKS[name]())


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"by default all: {', '.join(BENCHMARKS)}")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]!r}")
    print(f"python-chess makes {chess_rate():,.0f} random decisions a second")
    print(f"{'':34}{'Figure':>8} {'':16}{'Target':>8}")
    missed = False
    for name in names:
        # A process each, so that none finds another's caches or memory.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures = process.submit(_figures, name).result()
        for each in figures:
            missed |= not each.met
            numbers = f"{_number(each.value):>8} {each.unit:16}{_number(each.target):>8}"
            verdict = "met" if each.met else "MISSED"
            print(f"{each.name:34}{numbers} {verdict:7}{each.detail}", flush=True)
    return int(missed)
