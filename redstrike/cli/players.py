"""Who plays a side, by the name given on the command line."""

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
            if isinstance(error, IllegalOrder):
                raise BadInput(f"{name} gave an illegal answer: {error}") from error
            raise BadInput(f"{name} failed: {told(error)}") from error

    return play
