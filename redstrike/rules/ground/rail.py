"""Rail movement [11.1.1]."""

import math
from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.board.paths import Reach, cheapest_routes
from redstrike.engine.decisions import Procedure, Refusal
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit, regiments
from redstrike.rules.ground.bridges import going_now
from redstrike.rules.ground.obstacles import slow_for
from redstrike.rules.ground.reach import cannot_hold
from redstrike.rules.ground.travel import travel
from redstrike.rules.installations import cut_hexes
from redstrike.rules.zoc import enemy_zone

RULE = "11.1.1"
_NO_RAILWAY = Refusal(RULE, "it must start on a railway")
_IN_ZONE = Refusal(RULE, "it can't pay to leave an enemy zone of control and also go by rail")
_NO_CAPACITY = Refusal("11.1.1.1", "too little rail capacity is left this turn")


def cannot_entrain(state: State, stack: Sequence[Unit]) -> Refusal | None:
    side, hex = stack[0].side, stack[0].hex
    if hex not in state.scenario.board.railways:
        return _NO_RAILWAY
    if state.rail_used[side] + regiments(stack) > state.rail_capacity[side]:
        return _NO_CAPACITY
    return _IN_ZONE if hex in enemy_zone(state, side) else None


def able_to_entrain(state: State, side: Side, units: Sequence[Unit]) -> list[Unit]:
    """Those that `cannot_entrain` would let go alone."""
    room = state.rail_capacity[side] - state.rail_used[side]
    if not (small := [unit for unit in units if unit.counter.regiments <= room] if room else []):
        return []
    railways, zone = state.scenario.board.railways, enemy_zone(state, side)
    return [unit for unit in small if unit.hex in railways and unit.hex not in zone]


def _network(state: State, stack: Sequence[Unit]) -> Reach:
    """Any distance through friendly hexes, stopping in an enemy zone of control [2.6]."""
    side, tracks = stack[0].side, going_now(state).tracks
    barred = [hex for hex in tracks if state.control.get(hex) != side]
    barred += cut_hexes(state) | slow_for(state, side)  # 11.1.3
    zone = enemy_zone(state, side)
    return cheapest_routes(tracks, stack[0].hex, math.inf, tracks.__getitem__, barred, zone)


def destinations(state: State, stack: Sequence[Unit]) -> list[Hex]:
    return _network(state, stack).hexes()


def cannot_reach(state: State, stack: Sequence[Unit], hex: Hex | None) -> Refusal:
    return cannot_hold(state, stack[0], hex) or Refusal(
        RULE,
        "no railway leads there through friendly hexes, clear of interdiction, ruins, "
        "contamination, other obstacles and enemy zones of control",
    )


def carry(state: State, stack: Sequence[Unit], hex: Hex) -> Procedure[None]:
    side = stack[0].side
    yield from travel(state, stack, _network(state, stack).route(hex), "rail", RULE)
    state.rail_used = state.rail_used | {side: state.rail_used[side] + regiments(stack)}
    for unit in stack:
        state.mark(unit.id, railed=True)
