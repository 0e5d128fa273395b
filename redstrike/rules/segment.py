"""A movement segment: each kind of order that its player may give, in any sequence [9]."""

from redstrike.engine.decisions import DeferredOptions, Option, Options, Procedure, Refusal
from redstrike.model.phases import PREWAR
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules import special_forces
from redstrike.rules.air import drops
from redstrike.rules.air.reconnaissance import cannot_reconnoitre, reconnoitre
from redstrike.rules.air.tasking import can_fly, order_drop, order_mission
from redstrike.rules.air.upkeep import build_emergency_base, cannot_build
from redstrike.rules.asking import AT_PEACE, END, ask, not_at_hand
from redstrike.rules.ground import movement
from redstrike.rules.launchers import cannot_launch, launch
from redstrike.rules.nbc import release
from redstrike.rules.sea import segment as navy

FLY, RECON, BUILD = Option("fly"), Option("recon"), Option("build")
RELEASE, SCOUT, RAID = Option("release"), Option("scout"), Option("raid")
_GROUNDED = Refusal(
    "16.4.1", "no air unit has the mode, the sortie, the base and the supply to fly"
)


def _cannot_fly(state: State, side: Side) -> Refusal | None:
    return None if can_fly(state, side) else _GROUNDED


# For each order that names no unit: why it can't be given, and what it does.
_OF_THE_SIDE = {
    FLY: (_cannot_fly, order_mission),
    RECON: (cannot_reconnoitre, reconnoitre),
    BUILD: (cannot_build, build_emergency_base),
    RELEASE: (release.cannot_request, release.request),
    SCOUT: (special_forces.cannot_send, special_forces.scout),
    RAID: (special_forces.cannot_send, special_forces.raid),
}


def segment_order(state: State) -> Procedure[bool]:
    """One move, mission or salvo. True when the side ends its segment instead [9.1.1.1]."""
    side = state.active
    assert side
    option = yield from ask(
        side,
        "movement",
        state.phase.rule,
        "Give an order, or end the segment",
        DeferredOptions(lambda: _orders(state, side)),
        explain=lambda option: _explain(state, side, option),
    )
    if option == END:
        return True
    if option.target is None:
        yield from _OF_THE_SIDE[option][1](state, side)
    elif option.verb == "launch":
        yield from launch(state, state.units[option.target])
    elif option.verb == "drop":
        yield from order_drop(state, state.units[option.target])
    elif option.verb in navy.VERBS:
        yield from navy.carry_out(state, side, option.verb, option.target)
    else:
        yield from movement.move(state, option.verb, state.units[option.target])
    return False


def _orders(state: State, side: Side) -> Options:
    at_war, scenario = state.phase is not PREWAR, state.scenario
    offered = [o for o, (cannot, _) in _OF_THE_SIDE.items() if at_war and not cannot(state, side)]
    launchers = state.find(scenario.missile_units[side]) if at_war else []
    troops = state.find(scenario.airborne_units[side]) if at_war else []
    return Options(
        [END, *offered],
        **movement.movers(state, side),
        launch=[unit.id for unit in launchers if not cannot_launch(state, unit)],
        drop=[u.id for u in troops if not u.moved and not drops.cannot_board(state, u)],
        **navy.choices(state, side),
    )


def _explain(state: State, side: Side, option: Option) -> Refusal | None:
    if option in _OF_THE_SIDE:
        return AT_PEACE if state.phase is PREWAR else _OF_THE_SIDE[option][0](state, side)
    if option.verb in navy.VERBS:
        return navy.explain(state, side, option)
    if option.verb not in ("launch", "drop", *movement.MEANS):
        return None
    if refusal := not_at_hand(state, side, option.target):
        return refusal
    unit = state.units[option.target or ""]
    if option.verb == "launch":
        return cannot_launch(state, unit)
    if option.verb == "drop":
        return drops.cannot_board(state, unit)
    return movement.cannot_start(state, option.verb, unit)
