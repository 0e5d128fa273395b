"""Playing one game of a study."""

from collections.abc import Callable

from attrs import frozen

from redstrike import playing
from redstrike.agents import Agent
from redstrike.game import Game
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDE_NAMES, parse_side
from redstrike.studies.entrants import Entrant, told
from redstrike.studies.games import GameRecord, record_of
from redstrike.umpire.house_rules import HouseRule

# The answers that one phase may take, many times what random play needs.
ANSWERS, ANSWERS_FOR_A_UNIT = 2_000, 200


class Endless(RuntimeError):
    """The agents answer legally, but never get to the end of a phase."""


@frozen(kw_only=True)
class Match:
    """A variant with the code that plays it."""

    label: str
    scenario: Scenario
    entrants: dict[str, Entrant]
    house_rules: tuple[HouseRule, ...] = ()
    last_turn: int

    def play(self, seed: int, answered: Callable[[], None] = lambda: None) -> Game:
        scenario = self.scenario
        game = Game(scenario, seed, house_rules=self.house_rules)
        units = len(scenario.setup) + len(scenario.air_setup) + len(scenario.naval_setup)
        most = ANSWERS + ANSWERS_FOR_A_UNIT * units
        agents: dict[str, Agent] = {}
        moment, answers = (0, ""), 0
        while (decision := game.decision) and game.turn <= self.last_turn:
            side, now = decision.side, (game.turn, game.phase)
            moment, answers = now, answers + 1 if now == moment else 1
            if answers > most:
                raise Endless(
                    f"turn {game.turn}, {game.phase} has not ended after {most:,} answers, "
                    f"with {SIDE_NAMES[parse_side(side)]} to choose"
                )
            if side not in agents:
                agents[side] = self.entrants[side].seat(game, side)
            playing.answer(game, agents[side])
            answered()
        return game

    def record(self, seed: int, answered: Callable[[], None]) -> GameRecord:
        try:
            return record_of(self.play(seed, answered), self.label, self.last_turn)
        except BaseException as error:  # an agent's `sys.exit` too
            return GameRecord(variant=self.label, seed=seed, outcome="crashed", error=told(error))
