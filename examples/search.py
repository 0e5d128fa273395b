"""Honest search: try each option in games sampled from the view, and take the one that does best.

The searcher knows no rule, only what a position is worth. It takes Random's place as NATO.
"""

import random
import sys

import redstrike as rs


class Searcher:
    """It looks one order ahead, and sees neither the enemy's secrets nor the dice to come."""

    def __init__(self, seed, samples=2):
        self.chance, self.samples = random.Random(seed), samples

    def choose(self, view, decision):
        if not view.can_sample:
            return decision.options[0]
        games = [view.sample(self.chance.getrandbits(32)) for _ in range(self.samples)]
        options = self.chance.sample(list(decision.options), len(decision.options))  # for ties
        return max(options, key=lambda option: sum(lead(game, option) for game in games))


def lead(sample, option):
    """Its lead in points and in strength near the town, once first options finish the order."""
    game, side = sample.copy(), sample.decision.side
    status = game.apply(option)
    while status == rs.Status.WAITING:
        status = game.apply(game.decision.options[0])
    view = game.view(side)
    assets = [(score.side, score.points) for score in view.scores]
    assets += [(unit.side, unit.strength) for unit in view.units()]
    assets += [(side, -unit.strength * from_town(unit.hex) / 20) for unit in view.units(side)]
    return sum(amount if owner == side else -amount for owner, amount in assets)


def from_town(hex):
    """Rows and columns from 0401, the town that decides the battle."""
    return abs(int(hex[:2]) - 4) + abs(int(hex[2:]) - 1)


scenario = rs.load_scenario("crossing-swords")
seeds = range(int(sys.argv[1]) if len(sys.argv) > 1 else 1)
for agent in (rs.agents.Random, Searcher):
    results = [rs.play(rs.Game(scenario, n), nato=agent(n), wp=rs.agents.Greedy()) for n in seeds]
    wins = sum(result.winner == "nato" for result in results)
    print(f"{agent.__name__} wins {wins} of {len(seeds)} against Greedy")
