"""What a side knows [2.4, 13]."""

from redstrike.model.aircraft import AirUnit, Flight
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air.sortie import DEFENSIVE
from redstrike.rules.assessment import as_seen_by
from redstrike.rules.installations import witness
from redstrike.views.sea_knowledge import known_sea


def known_to(state: State, side: Side | None) -> State:
    """A state built field by field, so that a new secret stays out until it is listed here.

    With no side, it is the umpire's, and whole.
    """
    if side is None:
        return state.copy()
    state = as_seen_by(state, side)
    secret_repairs = {id for id in state.repaired if _repairer(state, id) not in (None, side)}
    ships = {id: ship for id, ship in state.ships.items() if ship.side == side or ship.detected}
    return State(
        scenario=state.scenario,
        turn=state.turn,
        phase=state.phase,
        passes=state.passes,
        initiative=state.initiative,
        battles_won=state.battles_won,
        result=state.result,
        scores=state.scores,
        units=state.units.copy(),
        waiting=state.waiting,
        held_back=state.held_back,
        released=state.released,
        eliminated=state.eliminated,
        hardened=state.hardened,
        secret_reserves=tuple(
            choice for choice in state.secret_reserves if state.units[choice[0]].side == side
        ),
        control=state.control,
        captured=state.captured,
        supply_points=state.supply_points,
        rail_capacity=state.rail_capacity,
        rail_used=state.rail_used,
        transport_used=state.transport_used,
        ferry_used=state.ferry_used,
        rules_in_force=state.rules_in_force,
        rules_spent=state.rules_spent,
        battle=state.battle,
        attacked=state.attacked,
        fought=state.fought,
        air=_air_units(state, side),
        air_waiting=state.air_waiting,
        air_lost={
            id: seen
            for id, seen in state.air_lost.items()
            if seen or state.scenario.air_units[id].side == side
        },
        flights={id: _marker(flight, side) for id, flight in state.flights.items()},
        flights_flown=state.flights_flown,
        installations=state.installations,
        damage=state.damage,
        unsupplied=state.unsupplied,
        repaired=state.repaired - secret_repairs,
        interdicted=state.interdicted,
        reconnoitred=state.reconnoitred,
        expended=state.expended,
        world_opinion=state.world_opinion,
        escalation=state.escalation,
        reconnaissance_used=state.reconnaissance_used,
        reconnaissance_lost=state.reconnaissance_lost,
        air_transport_used=state.air_transport_used,
        air_transport_lost=state.air_transport_lost,
        ships=ships,
        sea=known_sea(state.sea, ships, side),
        battlefield=state.battlefield,
        rear=state.rear,
        world=state.world.known_to(side),
        house=state.house,
        holdings=state.holdings,
        networks=state.networks,
        stacks={owner: stacks.copy() for owner, stacks in state.stacks.items()},
        zones=state.zones.copy(),
    )


def _repairer(state: State, id: str) -> Side | None:
    """The only side that knows of a repair, if it is secret [13, 30.24]."""
    if id in state.installations:
        return witness(state, state.installations[id])
    entry = state.scenario.air_units.get(id)  # it may have been lost since
    return entry.side if entry else None


def _air_units(state: State, side: Side) -> dict[str, AirUnit]:
    """Its own, and the counters and hits of the enemy's detected flights [13]."""
    shown = {id for flight in state.flights.values() if flight.detected for id in flight.units}
    known = {id: unit for id, unit in state.air.items() if unit.side == side or id in shown}
    for id in shown:
        if (unit := known.get(id)) and unit.side != side:
            known[id] = AirUnit(id, unit.side, unit.type, hits=unit.hits)
    return known


def _marker(flight: Flight, side: Side) -> Flight:
    """An undetected marker shows only where it is. A defensive mission is always announced."""
    if flight.side == side:
        return flight
    mission = flight.mission if flight.mission in DEFENSIVE else None
    units, escorts = (flight.units, flight.escorts) if flight.detected else ((), ())
    return Flight(flight.id, flight.side, flight.route, mission, units, escorts, flight.detected)
