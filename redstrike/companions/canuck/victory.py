"""Alba's liberation, the endings and the victory scale [6.0, 6.1]."""

from redstrike.companions.canuck import events
from redstrike.companions.canuck.position import Result
from redstrike.companions.canuck.state import State

DEFEAT = "defeat"


def note_liberation(state: State) -> None:
    """Only the first is marked. Whether Alba is free at the end is read off the map."""
    if state.alba_is_free and not state.alba_was_free:
        state.alba_was_free = True
        state.emit(events.Liberated(rule="6.1"))


def is_deadlocked(state: State) -> bool:
    return not state.hand and not any(force.groups for force in state.forces.values())


def end(state: State, ending: str) -> None:
    """An early ending is a defeat, whatever the points."""
    scale = state.tables.victory if ending == "allies" else ()
    level = next((step.level for step in scale if state.vp >= step.points), DEFEAT)
    state.result = Result(ending, level, state.vp, state.points)
    state.emit(events.Ended(rule="6.1" if scale else "6.0", result=state.result))
