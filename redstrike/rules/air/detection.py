"""Detecting aircraft, and detecting ships from them [13, 13.2, 16.8]."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from redstrike.board.hexes import distance
from redstrike.engine.decisions import Option, Options, Procedure, Roll
from redstrike.model.aircraft import TRANSPORTS, Flight
from redstrike.rules.air.airways import airways
from redstrike.rules.air.maritime import finds_ships
from redstrike.rules.air.network import network
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.asking import D10, WAIT, ask
from redstrike.rules.sea.detection import look

RULE = "13.2"
TRY = Option("try")
_OPTIONS = Options([TRY, WAIT])


class Watch(NamedTuple):
    """A watcher that has the target in range. A flight has one try for each of its units."""

    id: str
    needed: int
    range: int
    tries: int = 1
    hidden: bool = False  # so its rolls are secret, since their number would tell its size
    alias: str = ""  # what the enemy is told instead of its id


def _from_the_air(target: Sortie, flight: Flight) -> Watch | None:
    sensors = target.state.scenario.tables.detection.aircraft[flight.side]
    sensor = sensors["early-warning" if flight.mission == "early-warning" else "air-unit"]
    if (far := airways(target.state).range(flight.hex, target.hex)) > sensor.range:
        return None
    tries = len(flight.units) - (TRANSPORTS in flight.units)
    return Watch(flight.id, sensor.needed, far, tries, not flight.detected) if tries else None


def watches(target: Sortie) -> Iterator[Watch]:
    """Every enemy that has the flight within its detection range."""
    state, hex, enemy = target.state, target.hex, target.enemy
    table = state.scenario.tables.detection
    for radar in network(state, enemy).radars_of(hex):
        if (far := distance(radar.hex, hex)) < len(table.limited_sector):
            yield Watch(radar.id, table.limited_sector[far], far)
    sensors, sky = table.aircraft[enemy], airways(state)
    around = sky.around(hex, sensors["air-unit"].range)
    for flight in list(state.flights.values()):
        near = flight.route[-1] in around or flight.mission == "early-warning"
        if near and flight.side == enemy and (watch := _from_the_air(target, flight)):
            yield watch
    sensor = sensors["ground-unit"]
    stacks = state.stacks[enemy]
    for other in sorted(stacks) if sensor.range else (hex,):
        if other in stacks and (far := sky.range(other, hex)) <= sensor.range:
            yield from (Watch(id, sensor.needed, far) for id in stacks[other])
    if state.ships:
        yield from _from_the_sea(target)


def _from_the_sea(target: Sortie) -> Iterator[Watch]:
    """A ship that is hidden stays so."""
    state, sky = target.state, airways(target.state)
    for ship in state.ships_of(target.enemy):
        sensors = state.scenario.tables.naval.detection[ship.side]
        sensor = sensors["submarine" if ship.submerged else "surface"].get("aircraft")
        if sensor and (far := sky.range(ship.hex, target.hex)) <= sensor.range:
            alias = "" if ship.detected else "an unseen ship"
            yield Watch(ship.id, sensor.needed, far, 1, not ship.detected, alias)


def scan(sortie: Sortie) -> Procedure[None]:
    """On any mission, the types that can do so look for ships [13.2]."""
    for unit in filter(finds_ships, sortie.aircraft):
        yield from look(sortie.state, sortie.side, unit.id, unit.type, sortie.hex)


def detect(target: Sortie) -> Procedure[None]:
    """An operational sector sees all but helicopters. Otherwise each watcher may try."""
    if target.detected:
        return
    sector = network(target.state, target.enemy).state_at(target.hex)
    if sector == "operational" and not target.flies_low:
        target.reveal("the air defence network", "16.8")
        return
    for watch in watches(target):
        if (yield from _look(target, watch)):
            return


def look_for(target: Sortie, watcher: Sortie) -> Procedure[None]:
    """Only the watcher has moved, so only it may try."""
    if not target.detected and target.units and watcher.units:
        watch = _from_the_air(target, watcher.state.flights[watcher.id])
        if watch:
            yield from _look(target, watch)


def look_from_the_sea(patrol: Sortie, ships: Container[str]) -> Procedure[None]:
    """Only these ships have moved, so only they may try."""
    for watch in _from_the_sea(patrol):
        if watch.id in ships and (yield from _look(patrol, watch)):
            return


def _look(target: Sortie, watch: Watch) -> Procedure[bool]:
    """Once for each 10 points that the target spends, and once more in the watcher's own hex."""
    table, side = target.state.scenario.tables.detection, target.enemy
    key = (watch.id, watch.range == 0)
    if key in target.looked and target.flown - target.looked[key] < table.interval:
        return False
    option = yield from ask(
        side,
        "detect",
        RULE,
        f"Try to detect {target.id} over {target.hex} with {watch.id}, on {watch.needed} or less",
        _OPTIONS,
        about=(target.id, watch.id),
        routines={"always": TRY},
    )
    if option == WAIT:
        return False
    target.looked[key] = target.flown
    # Left out of the logged roll, which would otherwise tell what is under the marker.
    modifier = table.helicopters[side] if target.flies_low else 0
    purpose = f"the detection of {target.id} by {watch.id}"
    for _ in range(watch.tries):
        roll = yield Roll(D10, RULE, purpose, seen_by=side if watch.hidden else None)
        if roll + modifier <= watch.needed:
            target.reveal(watch.alias or watch.id, RULE)
            return True
    return False


def gives_itself_away(firer: Sortie) -> None:
    """By firing from afar, unless no enemy has it within detection range [13.2]."""
    if any(True for _ in watches(firer)):
        firer.reveal("its own fire", RULE)
