"""How a game came out [20]."""

from typing import Any

from redstrike.engine.frozen import frozen
from redstrike.engine.plain import to_plain
from redstrike.model.conditions import Level
from redstrike.model.sides import SIDE_NAMES, SIDES, Side


@frozen
class Score:
    """Victory points for one reason."""

    side: Side
    points: int
    reason: str
    rule: str


@frozen(kw_only=True)
class Result:
    """`winner` and `level` are None in a draw, and at DEFCON 1, which has a `loser` [18.1]."""

    winner: Side | None
    level: Level | None
    reason: str
    scores: tuple[Score, ...]
    loser: Side | None = None

    @property
    def points(self) -> dict[Side, int]:
        return {side: sum(s.points for s in self.scores if s.side == side) for side in SIDES}

    def __str__(self) -> str:
        if self.loser:
            return f"A defeat for {SIDE_NAMES[self.loser]}, and no one wins: {self.reason}"
        if self.winner is None:
            return f"A draw: {self.reason}"
        return f"A {self.level} victory for {SIDE_NAMES[self.winner]}: {self.reason}"

    def to_dict(self) -> dict[str, Any]:
        return {**to_plain(self, brief=True), "points": self.points}
