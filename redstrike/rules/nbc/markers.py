"""Keeping the record of escalation, and clearing the markers that last a phase or a turn [18]."""

from typing import Any

from attrs import evolve

from redstrike.model.state import State


def record(state: State, **changes: Any) -> None:
    state.escalation = evolve(state.escalation, **changes)


def end_combat_phase(state: State) -> None:
    if state.escalation.gassed:
        record(state, gassed=())


def end_turn(state: State) -> None:
    record(state, defcon_moved_by=None, release_tried=(), gassed_bases=())
