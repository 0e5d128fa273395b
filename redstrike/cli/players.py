"""Who plays a side, by the name given on the command line."""

import traceback
from collections.abc import Callable
from typing import TypeAlias

from redstrike import playing
from redstrike.agents import Agent
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput
from redstrike.engine.decisions import Decision, IllegalOrder
from redstrike.game import Game
from redstrike.studies.design import StudyError
from redstrike.studies.entrants import BUNDLED, entrant, told

HUMAN = "human"
NAMES = (*BUNDLED, HUMAN)

Player: TypeAlias = Callable[[Game, Decision], None]


def computer_player(name: str) -> Player:
    """One that answers a decision each time it is called."""
    try:
        entered = entrant(name, [HUMAN])
    except StudyError as error:
        raise BadInput(str(error)) from error
    seated: dict[Game, Agent] = {}

    def play(game: Game, decision: Decision) -> None:
        try:
            if game not in seated:
                seated[game] = entered.seat(game, decision.side)
            playing.answer(game, seated[game], uninterrupted)
        except Exception as error:
            if entered.name in BUNDLED:
                raise
            if not _is_referees(error):
                raise BadInput(f"{name} failed: {told(error)}") from error
            if isinstance(error, IllegalOrder):
                raise BadInput(f"{name} gave an illegal answer: {error}") from error
            raise

    return play


def _is_referees(error: Exception) -> bool:
    """Whether it came as the answer was applied, and not as the agent chose it."""
    calls = [frame.name for frame in traceback.extract_tb(error.__traceback__)]
    return calls[1:3] == ["answer", "apply"]
