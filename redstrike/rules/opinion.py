"""World opinion [6.1, 20.4.4]."""

from redstrike.model.air_events import OpinionShifted
from redstrike.model.sides import SIDES, Side
from redstrike.model.state import State
from redstrike.rules.points import score

RULE = "6.1"


def standing(state: State, side: Side) -> int:
    """How many spaces the marker stands in a side's favour."""
    return max(0, state.world_opinion if side == "nato" else -state.world_opinion)


def shift_opinion(state: State, towards: Side, spaces: int, reason: str) -> None:
    state.world_opinion += spaces if towards == "nato" else -spaces
    state.emit(OpinionShifted(rule=RULE, side=towards, position=state.world_opinion, reason=reason))


def score_opinion(state: State) -> None:
    """In each strategic stage, the side that it favours enough gains points."""
    table = state.scenario.tables.world_opinion.points
    for side in SIDES:
        if reached := [least for least in table if standing(state, side) >= least]:
            score(state, side, table[max(reached)], "world opinion", RULE)
