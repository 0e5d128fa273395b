"""What using these weapons costs in world opinion, DEFCON and points [18.1, 18.2, 18.3, 20.4]."""

from redstrike.model.escalation import HOLOCAUST, PEACE, Magnitude
from redstrike.model.nbc_events import DefconChanged
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.world_events import StrategicStrike
from redstrike.rules.nbc.markers import record
from redstrike.rules.nbc.release import allow_retaliation, cannot_strike
from redstrike.rules.opinion import shift_opinion
from redstrike.rules.points import score


class WarIsOver(Exception):
    """DEFCON has reached an end of its track, which breaks off the order under way [20.1]."""


def answer_for_strike(state: State, side: Side, magnitude: Magnitude) -> None:
    """Opinion moves for each strike, and DEFCON for the first of a turn [18.2]."""
    table, victim = state.scenario.tables.nbc, ENEMY[side]
    spaces = table.blasts.of(magnitude).opinion
    shift_opinion(state, victim, spaces, f"a {magnitude} nuclear strike")
    if not state.escalation.first_strike:
        record(state, first_strike=side)
        score(state, victim, table.first_strike_points, "the enemy's first strike", "20.4.9")
    if not state.escalation.defcon_moved_by:
        move_defcon(state, side, -1)
        record(state, defcon_moved_by=side)
    allow_retaliation(state, victim)


def move_defcon(state: State, side: Side, step: int) -> None:
    """A step towards war scores for the enemy. Either end of the track is final [18.1, 20.1]."""
    if state.escalation.defcon in (HOLOCAUST, PEACE):
        return
    level = state.escalation.defcon + step
    record(state, defcon=level)
    state.emit(DefconChanged(rule="18.1", side=side, level=level))
    if level in (HOLOCAUST, PEACE):
        record(state, defcon_moved_by=side)
        raise WarIsOver
    if step < 0:
        points = state.scenario.tables.nbc.defcon_points.get(level, 0)
        score(state, ENEMY[side], points, f"DEFCON {level}", "20.4.5")


def strategic_strike(state: State, side: Side) -> None:
    """Always massive. What it destroys is for the card's other effects to say [18.2.1]."""
    if not cannot_strike(state, side):
        state.emit(StrategicStrike(rule="18.2.1", side=side))
        answer_for_strike(state, side, "massive")


def answer_for_chemicals(state: State, side: Side) -> None:
    """Only a side's first use moves opinion [18.3]."""
    before = state.escalation
    if side not in before.chemical_users:
        first = before.first_chemical_turn or state.turn
        record(state, first_chemical_turn=first, chemical_users=(*before.chemical_users, side))
        spaces = state.scenario.tables.nbc.chemicals.opinion
        shift_opinion(state, ENEMY[side], spaces, "chemical weapons")
