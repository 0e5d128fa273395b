"""python -m tools.soak"""

import argparse
import gc
import sys

from tools.soak.run import repeat, soak


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tools.soak", description="Check random games.")
    parser.add_argument("--decisions", type=positive, default=100_000, help="play at least so many")
    parser.add_argument("--seed", type=int, default=0, help="each gives other games")
    parser.add_argument("--workers", type=positive, default=1, help="processes")
    parser.add_argument("--game", type=int, help="repeat one game, and show a fault in full")
    asked = parser.parse_args(arguments)
    if asked.game is None:
        totals = soak(asked.decisions, asked.seed, asked.workers)
    else:
        totals = repeat(asked.game)
    return 1 if totals.failures else 0


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


if __name__ == "__main__":
    gc.set_threshold(50_000)
    sys.exit(main())
