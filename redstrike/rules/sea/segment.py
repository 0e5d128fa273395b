"""The navies' part in a movement segment: activations, and the orders on offer [9, 11.3]."""

from redstrike.engine.decisions import Option, Procedure, Refusal, Roll
from redstrike.model.phases import PREWAR
from redstrike.model.sea_events import ShipsActivated
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.asking import D10, OVERLAND_ONLY, not_at_hand
from redstrike.rules.sea import amphibious, voyage
from redstrike.rules.sea.detection import keep_watch
from redstrike.rules.sea.force import activations_left, cannot_sail, not_afloat
from redstrike.rules.sea.speed import review_speeds
from redstrike.rules.sensors import by_summary

VERBS = ("sail", "embark")
_STAGES = {"first-initiative": "9.1.1", "second-initiative": "9.2.1", "third-reaction": "9.3.1"}
_FIRST, _LAST = "first-initiative", "third-initiative"


def _has_navy(state: State, side: Side) -> bool:
    return bool(state.ships_of(side) or state.scenario.side(side).amphibious_transport)


def _at_sea(state: State) -> bool:
    scenario = state.scenario
    return bool(scenario.naval_setup) or any(
        s.amphibious_transport for s in scenario.sides.values()
    )


def is_unopened(state: State) -> bool:
    return state.sea.segment != state.phase.id and _at_sea(state)


def open_segment(state: State) -> Procedure[None]:
    """Each action stage begins with a roll, halved and rounded up, for the ships that may move."""
    review_speeds(state)
    if state.phase.id == _FIRST or (state.phase.id == _LAST and by_summary(state)):
        yield from keep_watch(state, patient=state.phase.id == _FIRST)
    state.mark_sea(segment=state.phase.id, just_found=(), shelled=())
    if not (rule := _STAGES.get(state.phase.id)):
        return
    state.mark_sea(activations={}, activated={})
    for side in (state.initiative, ENEMY[state.initiative]):
        if _has_navy(state, side):
            ships = ((yield Roll(D10, rule, "naval activations")) + 1) // 2
            state.mark_sea(activations=state.sea.activations | {side: ships})
            state.emit(ShipsActivated(rule=rule, side=side, ships=ships))


def choices(state: State, side: Side) -> dict[str, list[str]]:
    """The ships that could sail now, and the troops that could embark."""
    if side not in state.sea.activations:
        return {}
    lift = amphibious.lift_left(state, side)
    troops = state.units_of(side) if lift else []
    fleet = state.ships_of(side) if activations_left(state, side) > 0 else []
    return {
        "sail": [ship.id for ship in fleet if not cannot_sail(state, ship)],
        "embark": [unit.id for unit in troops if not amphibious.cannot_embark(state, unit)],
    }


def carry_out(state: State, side: Side, verb: str, id: str) -> Procedure[None]:
    return voyage.sail(state, side, id) if verb == "sail" else voyage.embark(state, state.units[id])


def explain(state: State, side: Side, option: Option) -> Refusal | None:
    id = option.target
    if state.phase is PREWAR:
        return OVERLAND_ONLY
    if option.verb == "sail":
        return not_afloat(state, side, id) or cannot_sail(state, state.ships[id or ""])
    return not_at_hand(state, side, id) or amphibious.cannot_embark(state, state.units[id or ""])


def clear_markers(state: State) -> None:
    """Ships may move again, lookouts try again, and the transports come back [19]."""
    if _at_sea(state):
        for id in state.ships:
            state.mark_ship(id, moved=id in state.sea.landings, spent=0, attacked=False)
        state.mark_sea(
            segment="",
            activations={},
            activated={},
            just_found=(),
            attempts={},
            bands_tried={},
            lift_used={},
        )
