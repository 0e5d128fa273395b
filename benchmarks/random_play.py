"""Decisions a second between random players, through `rs.play`, with setting up included."""

import statistics
from collections.abc import Iterator
from functools import partial

import redstrike as rs
from benchmarks.campaign import CAMPAIGN
from benchmarks.yardstick import Figure, Time, Yardstick

ROUNDS = 7
BATTLES_A_ROUND = 8


class Counting(rs.agents.Random):
    """Counts the choices that had two options or more."""

    choices = 0

    def choose(self, view: rs.View, decision: rs.Decision) -> rs.Option:
        self.choices += len(decision.options) > 1
        return super().choose(view, decision)


def _play(scenario: rs.Scenario, seeds: range, agent: Counting) -> None:
    for seed in seeds:
        rs.play(rs.Game(scenario, seed), agent, agent)


def _figure(name: str, rounds: list[tuple[int, Time]], target: float) -> Figure:
    ratios = [choices / taken.chess_decisions for choices, taken in rounds]
    rate = statistics.median(choices / taken.seconds for choices, taken in rounds)
    detail = f"{rate:,.0f} a second; rounds from {min(ratios):.2f} to {max(ratios):.2f}"
    return Figure(name, statistics.median(ratios), target, "of chess", detail, at_least=True)


def measure() -> Iterator[Figure]:
    for name, games, target in (("fulda-gap", BATTLES_A_ROUND, 0.5), (CAMPAIGN, 1, 0.25)):
        scenario, yardstick, rounds = rs.load_scenario(name), Yardstick(), []
        for n in range(ROUNDS):
            agent, seeds = Counting(n), range(n * games, (n + 1) * games)
            taken = yardstick.time(partial(_play, scenario, seeds, agent))
            rounds.append((agent.choices, taken))
        yield _figure(f"Random play, {name}", rounds, target)
