"""Agents playing a game out."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from redstrike.agents import Agent, Commander
from redstrike.engine.decisions import IllegalOrder
from redstrike.game import Game
from redstrike.model.results import Result

PATIENCE = 50  # refusals of one decision, after which an agent is taken to be stuck


def play(
    game: Game, nato: Agent | None = None, wp: Agent | None = None, *, turns: int | None = None
) -> Result | None:
    """Play to the end, or until turn number `turns` is over. A side's default is `Commander`.

    Returns the result, or None if the game has not ended.
    """
    agents = {"nato": nato or Commander(), "wp": wp or Commander()}
    while (decision := game.decision) and (turns is None or game.turn <= turns):
        answer(game, agents[decision.side])
    return game.result


def answer(
    game: Game, agent: Agent, applying: Callable[[], AbstractContextManager[None]] = nullcontext
) -> None:
    """One decision. After an illegal answer, an agent with a method `refused` is asked again.

    The game changes only inside `applying`.
    """
    refusals = 0
    while decision := game.decision:
        chosen = agent.choose(game.view(decision.side), decision)
        try:
            with applying():
                game.apply(chosen)
            return
        except IllegalOrder:
            refusals += 1
            if refusals > PATIENCE or not hasattr(agent, "refused"):
                raise
            agent.refused(chosen)
