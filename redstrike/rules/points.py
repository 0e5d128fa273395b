"""Victory points that are scored as they are earned, and never lost [20.4]."""

from redstrike.model.events import PointsScored
from redstrike.model.results import Score
from redstrike.model.sides import Side
from redstrike.model.state import State


def score(state: State, side: Side, points: int, reason: str, rule: str) -> None:
    if points:
        scored = Score(side, points, reason, rule)
        state.scores += (scored,)
        state.emit(PointsScored(rule=rule, score=scored))
