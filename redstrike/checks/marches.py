"""How soon a side's ground units could be in each hex, with no enemy in the way [11]."""

import math
from collections.abc import Iterable
from typing import TypeAlias

from redstrike.board.hexes import Hex
from redstrike.board.paths import Steps, cheapest_routes
from redstrike.checks.findings import effects
from redstrike.checks.schedule import Schedule
from redstrike.model.counters import Mobility
from redstrike.model.scenario import Scenario
from redstrike.model.sides import Side

Starts: TypeAlias = dict[Hex, float]  # the turns that have gone by when a unit sets out from there
_OFF_MAP = ""  # one step from every start, so that a single search serves for them all


def soonest(scenario: Scenario, side: Side) -> dict[Hex, int]:
    """The first turn for each hex that has a route: 0 for the side's own ground.

    It errs on the early side: rivers are bridged, points carry over, and trains take no time.
    """
    turns = dict.fromkeys(scenario.ground_of[side], 0)
    haste = math.prod(
        max(1, effect.amount or 0)
        for effect, _ in effects(scenario, "scale-movement")
        if effect.side == side
    )
    for (mobility, movement), starts in _columns(scenario, side).items():
        first = min(starts.values())
        starts = starts | dict.fromkeys(_carried_to(scenario, side), first)
        for hex, time in _march(scenario, mobility, math.ceil(movement * haste), starts).items():
            turn = max(1, math.ceil(round(time, 6)))
            turns[hex] = min(turn, turns.get(hex, turn))
    return turns


def _columns(scenario: Scenario, side: Side) -> dict[tuple[Mobility, int], Starts]:
    """Units that move alike. Pre-war moves are a head start."""
    schedule, columns = Schedule(scenario), dict[tuple[Mobility, int], Starts]()
    head_start = sum(move.allowance for move in scenario.prewar if move.side == side)
    for id in scenario.ids_of[side]:
        row, counter = scenario.setup[id], scenario.counters[id]
        replaced = scenario.setup.get(row.replaces or "", row)
        site = scenario.sites.get(replaced.pomcus or "")
        turn = schedule.first_turn(id, row)
        if (hex := site.hex if site else replaced.hex) and turn <= scenario.turns:
            # One that takes another's place does so wherever that one has got to.
            gone = -head_start if row.at_start or row.replaces else turn - 1
            starts = columns.setdefault((counter.mobility, counter.movement), {})
            starts[hex] = min(gone, starts.get(hex, gone))
    return columns


def _carried_to(scenario: Scenario, side: Side) -> Iterable[Hex]:
    """By rail, theatre transport, a landing or a drop [11.1.1, 11.4, 16.4.3.4]."""
    board, means, own = scenario.board, scenario.side(side), scenario.ground_of[side]
    if means.air_transport and scenario.airborne_units[side]:
        return board.home
    hexes = set[Hex]()
    if means.rail or any(effect.side == side for effect, _ in effects(scenario, "add-rail")):
        hexes |= own.intersection(board.railways)
    if means.transport:
        hexes |= own & board.terminals
    if means.amphibious_transport:
        hexes.update(hex for hex in board.home if board.hexes[hex].zone)
    return hexes


def _march(scenario: Scenario, mobility: Mobility, points: int, starts: Starts) -> dict[Hex, float]:
    """The turns, with their fractions, that it takes to enter each hex."""
    if not points:
        return {}
    going = scenario.going
    steps: dict[Hex, Steps] = dict(going.steps((mobility,), bridged=True))
    for ends in scenario.board.crossings:
        for near, far in (ends, ends[::-1]):
            if (cost := going.terrain_cost(far, mobility)) is not None:
                steps[near] += ((far, cost),)
    steps[_OFF_MAP] = tuple((hex, gone * points) for hex, gone in starts.items())
    costs = cheapest_routes(steps, _OFF_MAP, math.inf, steps.__getitem__).costs()
    return {hex: cost / points for hex, cost in costs.items()}
