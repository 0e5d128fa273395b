"""A tactical nuclear strike [18.2.2]."""

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.escalation import Magnitude
from redstrike.model.installations import AIRFIELDS, Installation
from redstrike.model.nbc_events import CityDestroyed, NuclearStrike
from redstrike.model.sides import SIDES, Side
from redstrike.model.state import State
from redstrike.model.units import ids
from redstrike.rules.air.bases import on_the_ground
from redstrike.rules.air.losses import hit_installation, lose_with_base
from redstrike.rules.ground.hits import take_hits
from redstrike.rules.installations import cut_rail_capacity, damage, hits_on, in_hex
from redstrike.rules.nbc import ships
from redstrike.rules.nbc.markers import record
from redstrike.rules.nbc.politics import answer_for_strike
from redstrike.rules.nbc.protection import lose_sorties
from redstrike.rules.sea.damage import in_port, sink
from redstrike.rules.sea.waters import hit_canal

RULE = "18.2.2"


def strike(
    state: State, side: Side, magnitude: Magnitude, hex: Hex, target: str | None = None
) -> Procedure[None]:
    """All that is in an operational hex suffers, whoever owns it.

    A strategic hex is 280 km wide, so there only the target does, and no marker is left.
    """
    hits = state.scenario.tables.nbc.blasts.of(magnitude).hits
    state.emit(NuclearStrike(rule=RULE, side=side, hex=hex, magnitude=magnitude, hits=hits))
    if hex in state.scenario.map.hexes:
        yield from _blast_hex(state, hex, hits)
    elif installation := state.installations.get(target or ""):
        yield from _blast_installation(state, installation, hits)
    elif ship := state.ships.get(target or ""):
        yield from ships.blast(state, state.ships_in(hex, ship.side), hits)
    answer_for_strike(state, side, magnitude)


def _blast_hex(state: State, hex: Hex, hits: int) -> Procedure[None]:
    record(state, strikes=(*state.escalation.strikes, hex))
    yield from take_hits(state, ids(state.stack(hex)), hits, in_combat=False, all_alike=True)
    lose_sorties(state, ids(state.stack(hex)))  # forward bases
    lose_with_base(state, hex, RULE, seen=False)  # those in a field
    for installation in in_hex(state, hex):
        yield from _blast_installation(state, installation, hits)
    for side in SIDES:
        yield from ships.blast(state, state.ships_in(hex, side), hits)
    hit_canal(state, hex, hits)
    if state.scenario.map.hexes[hex].is_city and hex not in state.escalation.ruins:
        _destroy_city(state, hex)


def _blast_installation(state: State, installation: Installation, hits: int) -> Procedure[None]:
    """Any strike destroys a port, and one whose hits reach its capacity an airfield [16.1]."""
    if installation.kind == "port":
        record(state, razed=(*state.escalation.razed, installation.id))
        damage(state, installation, state.scenario.tables.air.destroyed_at.get("port", hits))
        for ship in in_port(state, installation.hex):
            sink(state, ship.id, "8.4")
    elif installation.kind not in AIRFIELDS:
        if installation.kind == "sonobuoys":  # which no number of hits destroys [24]
            record(state, razed=(*state.escalation.razed, installation.id))
        damage(state, installation, hits)
    else:
        if hits_on(state, installation) + hits >= installation.capacity:
            record(state, razed=(*state.escalation.razed, installation.id))
        sorties = {unit.id: unit.sorties for unit in on_the_ground(state, installation.id)}
        yield from hit_installation(state, installation, hits)
        for unit in state.find_air(sorties):  # the strike's loss replaces that of 14.4.2
            state.mark_air(unit.id, sorties=sorties[unit.id])
        lose_sorties(state, [installation.id])


def _destroy_city(state: State, hex: Hex) -> None:
    """One that was captured has been taken off the rail capacity already [11.1.1.1]."""
    record(state, ruins=(*state.escalation.ruins, hex))
    state.emit(CityDestroyed(rule=RULE, hex=hex))
    if hex not in state.captured and (owner := state.scenario.first_control.get(hex)):
        cut_rail_capacity(state, owner, 1, state.scenario.board.describe(hex))
