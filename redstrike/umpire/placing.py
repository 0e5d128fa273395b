"""Putting units in play, moving them and taking them out, and who holds the ground.

Each act makes all its checks before its first change. `by` is the `rule` of its events.
"""

from contextlib import suppress

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Ask, IllegalOrder, suggest
from redstrike.model.air_events import FlightEnded, PatrolReturned
from redstrike.model.aircraft import AirUnit
from redstrike.model.sides import ENEMY, SIDE_NAMES, Side
from redstrike.model.state import State
from redstrike.model.umpire_events import Acted, Placed, Restored
from redstrike.model.units import Unit
from redstrike.rules.air import bases, carriers
from redstrike.rules.air.landing import evacuate
from redstrike.rules.air.losses import lose
from redstrike.rules.control import clear_interdiction, take_control
from redstrike.rules.ground.hardening import review_hardening
from redstrike.rules.ground.hits import eliminate
from redstrike.rules.sea import detection, ports
from redstrike.rules.sea.damage import sink
from redstrike.rules.sea.speed import review_speeds
from redstrike.rules.sea.waters import has_working_port
from redstrike.umpire import checks


def place(state: State, by: str, name: str, where: str, in_port: bool) -> None:
    id, scenario = checks.known_id(state, name), state.scenario
    if id in scenario.naval_setup:
        _place_ship(state, by, id, checks.location(where), in_port)
    elif in_port:
        raise IllegalOrder(f"{id} is not a naval unit, so it can't be in port")
    elif id in scenario.setup:
        _place_troops(state, by, id, checks.ground(state, where))
    elif id in scenario.air_setup:
        _place_air_unit(state, by, id, str(where).strip().upper())
    else:
        what = "a landing's transport" if id in state.ships else "an installation"
        raise IllegalOrder(f"{id} is {what}, which can't be placed")


def _place_troops(state: State, by: str, id: str, hex: Hex) -> None:
    scenario, counter = state.scenario, state.scenario.counters[id]
    checks.check_ashore(state, id)
    if not scenario.going.admits(hex, counter.mobility):
        raise IllegalOrder(f"{id} can't be in the terrain of {hex}", "11.1")
    _check_no_enemy(state, counter.side, hex)
    if not (unit := state.units.get(id)):
        start = scenario.setup[id]
        unit = Unit(id, counter.side, counter, hex, flipped=start.flipped, hits=start.hits)
        state.waiting = _without(state.waiting, id)
        state.held_back -= {id}
        state.eliminated -= {id}
        state.expended -= {id}
        state.mark_world(withdrawn=_without(state.world.withdrawn, id))
        state.emit(Restored(rule=by, unit=id))
    state.place(evolve(unit, hex=hex))
    state.reconnoitred -= {(ENEMY[unit.side], id)}
    state.emit(Placed(rule=by, unit=id, place=hex, hits=unit.hits, flipped=unit.flipped))
    clear_interdiction(state, [hex])
    _hand_over(state, unit.side, hex)
    review_hardening(state)


def _place_air_unit(state: State, by: str, id: str, base: str) -> None:
    scenario, start = state.scenario, state.scenario.air_setup[id]
    unit = state.air.get(id) or scenario.air_unit(id, hits=start.hits)
    _check_base(state, unit, base)
    if id not in state.air:
        unseen = state.air_lost.get(id) is False
        state.air_waiting = _without(state.air_waiting, id)
        state.held_back -= {id}
        state.air_lost = {other: seen for other, seen in state.air_lost.items() if other != id}
        present = state.air | {id: unit}
        state.air = {each: present[each] for each in scenario.air_setup if each in present}
        state.emit(Restored(rule=by, unit=id, seen_by=unit.side if unseen else None))
    state.mark_air(id, base=base)
    if not unit.type.watches and bases.base_kind(state, base) not in bases.HOME_BASES:
        sorties = min(unit.sorties, bases.sortie_rate(state, state.air[id]))
        state.mark_air(id, mode="either", sorties=sorties)  # [16.3]
    state.emit(Placed(rule=by, unit=id, place=base, hits=unit.hits, seen_by=unit.side))


def _check_base(state: State, unit: AirUnit, base: str) -> None:
    id, scenario = unit.id, state.scenario
    if id in bases.aloft(state) or (unit.station and state.phase.activity == "assignment"):
        raise IllegalOrder(f"{id} has a station this turn, and can be placed once it has landed")
    if unit.type.watches and base not in scenario.naval_setup:
        if base != (first := scenario.air_setup[id].base):
            message = f"{id} is early warning, which chooses a station each turn, from {first}"
            raise IllegalOrder(message, "16.4.3.1")
    elif refusal := bases.cannot_take_in(state, unit, base):
        known = base in state.installations or base in state.units or base in state.ships
        hint = "" if known else suggest(base, bases.open_bases(state, unit.side, [unit]))
        raise IllegalOrder(f"{id} at {base}: {refusal.reason}{hint}", refusal.rule)


def _place_ship(state: State, by: str, id: str, hex: Hex, in_port: bool) -> None:
    scenario, sea = state.scenario, state.sea
    side = scenario.naval_units[id].side
    if hex not in scenario.theatre.sailing(side):
        raise IllegalOrder(f"{hex} has no water that is open to {id}", "11.3")
    if in_port and not has_working_port(state, side, hex):
        raise IllegalOrder(f"{hex} has no friendly working port", "17.2.2")
    if id not in state.ships:
        afloat = state.ships | {id: scenario.ship(id, hex=hex, hits=scenario.naval_setup[id].hits)}
        state.ships = {id: afloat[id] for id in (*scenario.naval_setup, *afloat) if id in afloat}
        state.mark_sea(
            waiting=_without(sea.waiting, id),
            sunk=_without(sea.sunk, id),
            retired=_without(sea.retired, id),
        )
        state.emit(Restored(rule=by, unit=id))
        review_speeds(state)
    state.mark_ship(id, hex=hex, in_port=in_port)
    ship = state.ships[id]
    state.emit(
        Placed(
            rule=by,
            unit=id,
            place=hex,
            hits=ship.hits,
            in_port=in_port,
            detected=ship.detected,
            seen_by=detection.audience(ship),
        )
    )
    for flight in carriers.overhead(state, [id]):
        state.flights[flight.id] = flight._replace(route=(hex,))
        state.emit(PatrolReturned(rule=by, flight=flight.id, side=side, route=(flight.hex, hex)))
    detection.settle(state)


def remove(state: State, by: str, name: str) -> None:
    """It counts as lost, and so does whatever would be lost with it."""
    id, reason = checks.in_play(state, name), f"the {by} removed it"
    if id in state.installations:
        raise IllegalOrder(f"{id} is an installation, which stays on the map: set its hits")
    secret = air_audience(state, id) if id in state.air else None
    state.emit(Acted(rule=by, deed=f"removes {id}", seen_by=secret))
    if id in state.units:
        eliminate(state, id, reason, by)
        state.secret_reserves = tuple(pair for pair in state.secret_reserves if id not in pair)
        review_hardening(state)
    elif id in state.ships:
        sink(state, id, by)
    else:
        lose(state, id, reason, by, seen=not secret)
        _leave_flight(state, by, id)


def air_audience(state: State, id: str) -> Side | None:
    """Who alone may know what happens to an air unit, if it is in no detected flight [13]."""
    seen = any(flight.detected and id in flight.units for flight in state.flights.values())
    return None if seen else state.air[id].side


def _leave_flight(state: State, by: str, id: str) -> None:
    for flight in [each for each in state.flights.values() if id in each.units]:
        if left := _without(flight.units, id):
            escorts = _without(flight.escorts, id)
            state.flights[flight.id] = flight._replace(units=left, escorts=escorts)
        else:
            del state.flights[flight.id]
            state.emit(FlightEnded(rule=by, flight=flight.id, side=flight.side, route=flight.route))


def set_control(state: State, by: str, where: str, name: str) -> None:
    hex, side = checks.ground(state, where), checks.side_named(name)
    _check_no_enemy(state, side, hex)
    state.emit(Acted(rule=by, deed=f"gives {hex} to {SIDE_NAMES[side]}"))
    if state.control[hex] != side:
        _hand_over(state, side, hex)


def _check_no_enemy(state: State, side: Side, hex: Hex) -> None:
    if enemies := state.stacks[ENEMY[side]].get(hex):
        raise IllegalOrder(f"{hex} is held by {', '.join(enemies)}: move them first", "10")


def _hand_over(state: State, side: Side, hex: Hex) -> None:
    """As if troops had entered it. Aircraft that must leave go to the nearest base."""
    captured, control = state.captured, state.control
    take_control(state, side, [hex])
    leaving = evacuate(state, state.captured - captured)
    with suppress(StopIteration):
        request = next(leaving)
        while isinstance(request, Ask):
            request = leaving.send(request.decision.options[0])
    if state.ships and state.control is not control:
        ports.cast_off(state)


def _without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id)
