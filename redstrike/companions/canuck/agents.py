"""Computer players. Each sees only the view."""

import random
from typing import Protocol

from redstrike.companions.canuck.game import Game
from redstrike.companions.canuck.position import Result
from redstrike.companions.canuck.strategy import advice
from redstrike.companions.canuck.view import View
from redstrike.engine.decisions import Decision, Option


class Agent(Protocol):
    def choose(self, view: View, decision: Decision) -> Option | str: ...


class Random:
    """Takes any option, each as likely as another."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = random.Random(seed)

    def choose(self, view: View, decision: Decision) -> Option:
        return self._chance.choice(decision.options)


class Sensible:
    """Masses in Alba, sabotages it while the war lasts, and liberates it as the Allies near."""

    def choose(self, view: View, decision: Decision) -> str:
        return advice(view, decision)


def play(game: Game, agent: Agent | None = None) -> Result:
    """Play to the end, by default with `Sensible`."""
    agent = agent or Sensible()
    while decision := game.decision:
        game.apply(agent.choose(game.view(), decision))
    assert game.result
    return game.result
