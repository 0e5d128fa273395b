"""Theatre transport, between air bases, airports and ports [11.4, 11.4.1]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Refusal
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.air.bases import is_out_of_supply
from redstrike.rules.ground.obstacles import open_ports
from redstrike.rules.ground.reach import cannot_hold
from redstrike.rules.ground.travel import travel
from redstrike.rules.installations import capacity, in_hex
from redstrike.rules.sea.waters import is_mined_shut

RULE = "11.4.1"
_NO_TERMINAL = Refusal(RULE, "it must start at a working air base, an airport or a port")
_OUT_OF_SUPPLY = Refusal("8.2", "no mission leaves an airfield that is out of supply")
_NO_CAPACITY = Refusal(RULE, "too little theatre transport is left this turn")


def _terminals(state: State, side: Side, hex: Hex) -> list[str]:
    """A port that stands open, or an air base or airport with capacity left [8.4, 16.1]."""
    if state.control.get(hex) != side:
        return []
    return [
        each.id
        for each in in_hex(state, hex)
        if (each.kind == "port" and hex in open_ports(state) and not is_mined_shut(state, hex))
        or (each.kind in ("air-base", "airport") and capacity(state, each))
    ]


def load(state: State, stack: Sequence[Unit]) -> float:
    """Armour, HQs and artillery count double, on any transport [11.4]."""
    weight = 0.0
    for counter in (unit.counter for unit in stack):
        heavy = counter.armoured or counter.role == "hq" or "artillery" in counter.supports
        weight += counter.regiments * (state.scenario.tables.ground.heavy_transport if heavy else 1)
    return weight


def cannot_embark(state: State, stack: Sequence[Unit]) -> Refusal | None:
    side = stack[0].side
    if stack[0].hex not in state.scenario.board.terminals:
        return _NO_TERMINAL
    if state.transport_used[side] + load(state, stack) > state.scenario.side(side).transport:
        return _NO_CAPACITY
    if not (terminals := _terminals(state, side, stack[0].hex)):
        return _NO_TERMINAL
    return _OUT_OF_SUPPLY if all(is_out_of_supply(state, id) for id in terminals) else None


def able_to_embark(state: State, side: Side, units: Sequence[Unit]) -> list[Unit]:
    room = state.scenario.side(side).transport - state.transport_used[side]
    terminals = state.scenario.board.terminals
    likely = (
        [u for u in units if u.hex in terminals and u.counter.regiments <= room] if room else []
    )
    return [unit for unit in likely if not cannot_embark(state, [unit])]


def _admits(state: State, stack: Sequence[Unit], hex: Hex) -> bool:
    return all(state.scenario.going.admits(hex, unit.counter.mobility) for unit in stack)


def destinations(state: State, stack: Sequence[Unit]) -> list[Hex]:
    return [
        hex
        for hex in sorted(state.scenario.board.terminals - {stack[0].hex})
        if _terminals(state, stack[0].side, hex) and _admits(state, stack, hex)
    ]


def cannot_reach(state: State, stack: Sequence[Unit], hex: Hex | None) -> Refusal:
    if refusal := cannot_hold(state, stack[0], hex):
        return refusal
    if hex and _terminals(state, stack[0].side, hex):
        return Refusal("11.1", f"the terrain of {hex} is closed to it")
    return Refusal(RULE, f"{hex} has no friendly working air base, airport or port")


def carry(state: State, stack: Sequence[Unit], hex: Hex) -> Procedure[None]:
    side = stack[0].side
    yield from travel(state, stack, (stack[0].hex, hex), "transport", RULE)
    used = state.transport_used[side] + load(state, stack)
    state.transport_used = state.transport_used | {side: used}
