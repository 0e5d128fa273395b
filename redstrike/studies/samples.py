"""The statistics of one variant's games. Those that crashed are counted, and in nothing else."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, get_args

from redstrike.board.hexes import Hex
from redstrike.model.conditions import Level
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.studies import estimates
from redstrike.studies.design import Design, Variant
from redstrike.studies.estimates import Estimate
from redstrike.studies.games import GameRecord, Outcome

OUTCOMES: dict[Outcome, str] = {
    "nato": "NATO wins",
    "wp": "Pact wins",
    "draw": "Draws",
    "defcon_1": "DEFCON 1",
    "stopped": "Stopped",
    "crashed": "Crashed",
}


class Spread(NamedTuple):
    """A figure's mean, and the range of the middle 80% of games."""

    mean: float
    low: int
    high: int


class Fall(NamedTuple):
    """In how many games a hex fell and was still lost at the end, and when it first fell."""

    hex: Hex
    fell: int
    held: int
    mean_turn: float | None


def outcomes(games: Sequence[GameRecord]) -> dict[str, int]:
    """They add up to the games. The outcomes after a draw are listed only if they occur."""
    counts = Counter(game.outcome for game in games)
    return {each: counts[each] for each in OUTCOMES if counts[each] or each in (*SIDES, "draw")}


def wins(games: Sequence[GameRecord]) -> dict[str, int]:
    """Any game that was played and that no one won is a `draw` here."""
    counts = outcomes(games)
    unwon = sum(counts.get(outcome, 0) for outcome in ("draw", "defcon_1", "stopped"))
    return {"nato": counts["nato"], "wp": counts["wp"], "draw": unwon}


class Sample:
    def __init__(self, design: Design, variant: Variant, games: Sequence[GameRecord]) -> None:
        self.design, self.variant = design, variant
        self.label, self.scenario = variant.label, variant.scenario
        own = (game for game in games if game.variant == variant.label)
        self.games = sorted(own, key=lambda game: game.seed)
        self.played = [game for game in self.games if game.outcome != "crashed"]
        self.crashes = [game for game in self.games if game.outcome == "crashed"]
        self.outcomes = outcomes(self.games)
        self.turns = range(max((game.turns + 1 for game in self.played), default=0))

    def win_rate(self, side: Side) -> Estimate:
        return estimates.rate(self.outcomes[side], len(self.played))

    def lead(self, side: Side) -> Estimate:
        return estimates.mean([_lead(game, side) for game in self.played])

    def win_difference(self, baseline: "Sample", side: Side) -> Estimate:
        changes = [(a.outcome == side) - (b.outcome == side) for a, b in self._pairs(baseline)]
        return estimates.rate_difference(changes.count(1), changes.count(-1), len(changes))

    def lead_difference(self, baseline: "Sample", side: Side) -> Estimate:
        return estimates.mean([_lead(a, side) - _lead(b, side) for a, b in self._pairs(baseline)])

    def _pairs(self, baseline: "Sample") -> Iterator[tuple[GameRecord, GameRecord]]:
        theirs = {game.seed: game for game in baseline.played}
        return ((game, theirs[game.seed]) for game in self.played if game.seed in theirs)

    def levels(self, side: Side) -> dict[Level, int]:
        counts = Counter(game.level for game in self.played if game.outcome == side)
        return {level: counts[level] for level in get_args(Level)}

    def ahead(self, side: Side) -> int:
        """In how many of the stopped games it led on points."""
        return sum(game.outcome == "stopped" and _lead(game, side) > 0 for game in self.played)

    def brought_on_defcon_1(self, side: Side) -> int:
        return sum(game.loser == side for game in self.played)

    def mean_points(self, side: Side) -> float | None:
        return fmean(game.points[side] for game in self.played) if self.played else None

    def mean_turns(self) -> float | None:
        return fmean(game.turns for game in self.played) if self.played else None

    def mean_at_end(self, figure: str, side: Side) -> float | None:
        return self.spread(figure, side, -1).mean if self.played else None

    def spread(self, figure: str, side: Side, turn: int) -> Spread:
        values = [game.figure(figure, side, turn) for game in self.played]
        return Spread(fmean(values), *estimates.middle_range(values))

    def playing(self, turn: int) -> int:
        """How many games lasted into the turn."""
        return sum(game.turns >= turn for game in self.played)

    def falls(self) -> list[Fall]:
        """For each hex that a side can hold."""
        turns: dict[Hex, list[int]] = {hex: [] for hex in sorted(self.scenario.first_control)}
        for game in self.played:
            for hex, turn in game.fell.items():
                turns[hex].append(turn)
        held = Counter(hex for game in self.played for hex in game.held)
        return [Fall(hex, len(t), held[hex], fmean(t) if t else None) for hex, t in turns.items()]

    def losses(self) -> Iterator[tuple[str, Side, str, int]]:
        """Each unit with its side and kind, and the number of games that lost it."""
        scenario, lost = self.scenario, Counter(id for game in self.played for id in game.lost)
        yield from ((id, scenario.units[id].side, "ground", lost[id]) for id in scenario.setup)
        yield from ((id, scenario.air_units[id].side, "air", lost[id]) for id in scenario.air_setup)
        for id in scenario.naval_setup:
            yield id, scenario.naval_units[id].side, "naval", lost[id]

    def repeat(self, game: GameRecord) -> str:
        """The command that plays the game again, or the call where no command can."""
        if not (command := self.variant.command):
            return f"study[{self.label!r}].replay({game.seed})"
        if self.design.turns and self.scenario.position:
            command = ("simulate", *command[1:])  # `play` counts its turns from the position
        words = ["redstrike", *command, f"--seed={game.seed}"]
        words += [f"--{side}={name}" for side, name in self.design.agents.items()]
        words += [f"--turns={self.design.turns}"] if self.design.turns else []
        words += ["--games=1"] if command[0] == "simulate" else []
        return shlex.join(words)


def _lead(game: GameRecord, side: Side) -> int:
    return game.points[side] - game.points[ENEMY[side]]
