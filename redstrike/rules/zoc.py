"""Zones of control [2.6]."""

from redstrike.board.hexes import Hex
from redstrike.model.phases import PREWAR
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State


def zone_of_control(state: State, side: Side) -> frozenset[Hex]:
    """The hexes around each stack with enough assault units. There are none before the war."""
    if state.phase is PREWAR:
        return frozenset()
    if side not in state.zones:
        least = state.scenario.tables.ground.zone_of_control
        around, weights = state.scenario.going.zones, state.scenario.assault_regiments
        strong = [
            around.get(hex, ())  # troops that assault a beach from the sea have none
            for hex, stack in state.stacks[side].items()
            if sum(map(weights.__getitem__, stack)) >= least
        ]
        state.zones[side] = frozenset().union(*strong)
    return state.zones[side]


def enemy_zone(state: State, side: Side) -> frozenset[Hex]:
    return zone_of_control(state, ENEMY[side])
