"""What using these weapons costs in world opinion, DEFCON and points [18.1, 18.2, 18.3, 20.4]."""

from redstrike.model.escalation import Magnitude
from redstrike.model.nbc_events import DefconChanged
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.nbc.markers import record
from redstrike.rules.nbc.release import allow_retaliation
from redstrike.rules.opinion import shift_opinion
from redstrike.rules.points import score


def answer_for_strike(state: State, side: Side, magnitude: Magnitude) -> None:
    """Opinion moves for each strike, and DEFCON for the first of a turn [18.2]."""
    table, victim = state.scenario.tables.nbc, ENEMY[side]
    spaces = table.blasts.of(magnitude).opinion
    shift_opinion(state, victim, spaces, f"a {magnitude} nuclear strike")
    if not state.escalation.first_strike:
        record(state, first_strike=side)
        score(state, victim, table.first_strike_points, "the enemy's first strike", "20.4.9")
    if not state.escalation.defcon_moved_by:
        level = state.escalation.defcon - 1
        record(state, defcon=level, defcon_moved_by=side)
        state.emit(DefconChanged(rule="18.1", side=side, level=level))
        score(state, victim, table.defcon_points.get(level, 0), f"DEFCON {level}", "20.4.5")
    allow_retaliation(state, victim)


def answer_for_chemicals(state: State, side: Side) -> None:
    """Only a side's first use moves opinion [18.3]."""
    before = state.escalation
    if side not in before.chemical_users:
        first = before.first_chemical_turn or state.turn
        record(state, first_chemical_turn=first, chemical_users=(*before.chemical_users, side))
        spaces = state.scenario.tables.nbc.chemicals.opinion
        shift_opinion(state, ENEMY[side], spaces, "chemical weapons")
