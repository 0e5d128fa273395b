"""Agents playing a game out."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from inspect import getattr_static, isfunction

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
    for side, agent in agents.items():
        check_agent(side, agent)
    while (decision := game.decision) and (turns is None or game.turn <= turns):
        answer(game, agents[decision.side])
    return game.result


def check_agent(side: str, agent: object) -> None:
    """A study takes an agent's name or class, so either is easily given here by mistake."""
    unmade = isinstance(agent, type) and isfunction(getattr_static(agent, "choose", None))
    if unmade or not hasattr(agent, "choose"):
        raise ValueError(f"{side} is an agent, such as rs.agents.Greedy(), not {agent!r}")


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
