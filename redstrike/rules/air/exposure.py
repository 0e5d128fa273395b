"""How dangerous each hex is to a side's aircraft, from what that side knows."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from redstrike.board.hexes import Hex, is_operational, within
from redstrike.board.theatre import STRATEGIC_HEX, Theatre
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.air import neutrals
from redstrike.rules.air.airways import Airways, airways
from redstrike.rules.air.flak import anti_air, printed_guns
from redstrike.rules.air.network import Network, network
from redstrike.rules.asking import D10
from redstrike.rules.assessment import as_seen_by
from redstrike.rules.installations import held_by

# Each as a share of one certain shot. A radar counts for little, since it fires only once.
_UNDER_RADAR, _NEAR_PATROL, _OVER_A_NEUTRAL = 0.1, 0.1, 1.0

Risks: TypeAlias = tuple[tuple[Hex, float], ...]


def exposure(state: State, side: Side) -> Mapping[Hex, float]:
    """While the dangers stay as they are it is the same object, by which routes are kept."""
    state = as_seen_by(state, side)
    enemy, scenario, sky = ENEMY[side], state.scenario, airways(state)
    risks = _guns(state, enemy)
    for ship in state.ships_of(enemy):
        if ship.detected and not ship.submerged and ship.hex in sky.adjacent:
            risks.append((ship.hex, ship.factor("anti_air") / D10))
    for flight in state.flights.values():
        if flight.side == enemy and flight.mission == "patrol":
            beat = within(flight.hex, scenario.tables.air.patrols.radius)
            risks += [(hex, _NEAR_PATROL) for hex in beat if hex in sky.adjacent]
    closed: frozenset[str] = frozenset()
    if scenario.advanced:
        risks += _printed(state, enemy, sky)
        closed = neutrals.armed(state).difference(state.world.joined)
    return _summed(sky, network(state, enemy), tuple(risks), scenario.theatre, closed)


def _guns(state: State, enemy: Side) -> list[tuple[Hex, float]]:
    """Nearly all are whole and in supply, and so have their printed factor."""
    worn = state.damage.keys() | state.unsupplied.keys()
    units = [
        (unit.hex, (anti_air(state, unit) if unit.hits or unit.out_of_supply else factor) / D10)
        for unit in state.units_of(enemy)
        if (factor := unit.counter.anti_air)
    ]
    return units + [
        (each.hex, (anti_air(state, each) if each.id in worn else each.anti_air) / D10)
        for each in held_by(state, enemy)
        if each.anti_air
    ]


def _printed(state: State, enemy: Side, sky: Airways) -> Iterator[tuple[Hex, float]]:
    """The strategic map's own flak [24.6]."""
    if chart := state.scenario.strategic_map:
        lines = (hex for line in chart.lines.values() for hex in line.hexes)
        for hex in filter(sky.adjacent.__contains__, dict.fromkeys((*chart.radars, *lines))):
            yield hex, sum(gun.factor for gun in printed_guns(state, enemy, hex)) / D10


@lru_cache(maxsize=8)
def _summed(
    sky: Airways, defences: Network, risks: Risks, theatre: Theatre, closed: frozenset[str]
) -> Mapping[Hex, float]:
    """With the radars, and the neutrals that would defend their `closed` airspace [23]."""
    sums = _under_radar(sky, defences).copy()
    for hex, risk in risks:
        sums[hex] += risk
    for hex, country in theatre.neutral.items() if closed else ():
        if country in closed:
            sums[hex] += _OVER_A_NEUTRAL * (1 if is_operational(hex) else STRATEGIC_HEX)
    return sums


@lru_cache(maxsize=8)
def _under_radar(sky: Airways, defences: Network) -> dict[Hex, float]:
    covered = {hex: _UNDER_RADAR * len(radars) for hex, radars in defences.cover.items()}
    return dict.fromkeys(sky.adjacent, 0.0) | covered
