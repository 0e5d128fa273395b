"""What happens to an air wing when its carrier moves, is hit or sinks [16.4.3.1, 17.1.1]."""

from collections.abc import Container

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.air_events import FlightEnded, PatrolReturned
from redstrike.model.aircraft import Flight
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.rules.air.bases import on_the_ground, sorties_lost
from redstrike.rules.air.losses import hit_parked, lose
from redstrike.rules.sea.detection import look

RULE, WATCH = "17.1.1.3", "16.4.3.1"


def overhead(state: State, ships: Container[str]) -> list[Flight]:
    """The early warning that was placed over any of these ships, and so goes along with it."""
    return [flight for flight in state.flights.values() if is_over(state, flight, ships)]


def is_over(state: State, flight: Flight, ships: Container[str]) -> bool:
    return flight.mission == "early-warning" and state.air[flight.units[0]].station in ships


def follow(state: State, flight: Flight, hex: Hex) -> Procedure[bool]:
    """Into the hex that its carrier has entered. True if it finds a ship from there."""
    unit, route = state.air[flight.units[0]], (flight.hex, hex)
    state.flights[flight.id] = flight._replace(route=(hex,))
    state.emit(PatrolReturned(rule=WATCH, flight=flight.id, side=unit.side, route=route))
    return (yield from look(state, unit.side, unit.id, unit.type, hex))


def carrier_hit(state: State, id: str, hits: int) -> Procedure[None]:
    """After the ship has taken them. Each also falls on a unit aboard, but on none in flight.

    Every unit loses what the sortie rate does [17.1.1.1], and one that is hit loses at least one.
    """
    ship = state.ships[id]
    if not ship.type.is_carrier:
        return
    fall = sorties_lost(state, ship.hits) - sorties_lost(state, ship.hits - hits)
    before = {unit.id: unit.sorties for unit in state.air_of(ship.side) if unit.base == id}
    yield from hit_parked(state, id, hits, RULE)
    for unit in state.find_air(before):
        state.mark_air(unit.id, sorties=max(0, min(unit.sorties, before[unit.id] - fall)))


def carrier_sunk(state: State, ship: Ship) -> None:
    """Those aboard go down with it, and its early warning too. The rest land elsewhere."""
    for unit in on_the_ground(state, ship.id):
        lose(state, unit.id, f"it went down with {ship.id}", RULE, seen=False)
    watchers = [u.id for u in state.air_of(ship.side) if u.type.watches and u.base == ship.id]
    for id, flight in list(state.flights.items()):
        if flight.units[0] in watchers:
            del state.flights[id]
            state.emit(FlightEnded(rule=WATCH, flight=id, side=flight.side, route=flight.route))
    for id in watchers:
        lose(state, id, f"{ship.id} was sunk", WATCH)
