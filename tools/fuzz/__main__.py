"""`python -m tools.fuzz`. See docs/testing.md."""

import argparse
import gc
import sys
import time
from collections import Counter
from pathlib import Path

from tools.fuzz.cases import Failure, run
from tools.fuzz.targets import TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"{', '.join(TARGETS)}. Default: all")
    parser.add_argument("--seed", type=int, default=0, help="of the first input")
    parser.add_argument("--count", type=int, default=200, help="inputs for each target")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy failed inputs here")
    given = parser.parse_args()
    if unknown := [name for name in given.targets if name not in TARGETS]:
        parser.error(f"there is no target {unknown[0]}")
    gc.set_threshold(50_000)
    faults = Counter()
    for target in given.targets or TARGETS:
        outcomes, began = Counter(), time.process_time()
        for seed in range(given.seed, given.seed + given.count):
            try:
                outcomes[run(target, seed, given.keep)] += 1
            except Failure as failure:
                if given.count == 1:
                    raise
                outcomes["FAILED"] += 1
                faults[failure.place] += 1
                if faults[failure.place] == 1:
                    print(failure, flush=True)
        counts = ", ".join(f"{count:,} {outcome}" for outcome, count in sorted(outcomes.items()))
        print(f"{target}: {counts} in {time.process_time() - began:.0f} s", flush=True)
    return 1 if faults else 0


sys.exit(main())
