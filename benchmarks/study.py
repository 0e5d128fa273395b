"""How much sooner a study ends with two workers than with one. It needs two idle processors."""

import argparse
import statistics
import time

import redstrike as rs


def timed(scenario: rs.Scenario, games: int, workers: int) -> tuple[float, list[str]]:
    """With the workers' start, as a user waits for it."""
    began = time.perf_counter()
    study = rs.simulate(scenario, games, workers=workers, progress=False)
    seconds = time.perf_counter() - began
    if study.crashes:
        raise SystemExit(study)
    return seconds, [game.digest for game in study.games]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="crossing-swords")
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    scenario, rounds = rs.load_scenario(given.scenario), []
    for _ in range(given.rounds):
        (one, games), (two, again) = (timed(scenario, given.games, n) for n in (1, 2))
        if games != again:
            raise SystemExit("two workers played other games than one did")
        rounds.append((one, two, one / two))
    one, two, ratio = map(statistics.median, zip(*rounds, strict=True))
    ratios = [each for *_, each in rounds]
    print(f"{given.games} games of {scenario.name}, between Commanders")
    print(f"  one worker   {one:7.1f} s")
    print(f"  two workers  {two:7.1f} s")
    print(f"  ratio        {ratio:7.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
