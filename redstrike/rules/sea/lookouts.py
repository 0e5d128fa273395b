"""Who looks for ships, and how far, under either rule [13.2, 24.3, 24.5, 30.14]."""

from collections.abc import Iterator
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.board.theatre import STRATEGIC_HEX
from redstrike.model.air_tables import Sensor
from redstrike.model.aircraft import AircraftType
from redstrike.model.outposts import sonobuoys_id
from redstrike.model.sea_tables import Lookout, Quarry
from redstrike.model.ships import Ship, ShipClass
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.installations import holdings
from redstrike.rules.sensors import Reading, by_summary, reach, read
from redstrike.rules.weather import scaled


class Watcher(NamedTuple):
    id: str
    side: Side
    hex: Hex
    lookout: Lookout
    type: AircraftType | ShipClass
    looks_for: tuple[Quarry, ...] = ("surface", "submarine")


def afloat(ship: Ship) -> Watcher:
    lookout: Lookout = "submarine" if ship.submerged else "surface"
    return Watcher(ship.id, ship.side, ship.hex, lookout, ship.type)


def aloft(side: Side, id: str, type: AircraftType, hex: Hex) -> Watcher:
    """Only the types that the rule lists find ships, and fewer still find submarines."""
    able: dict[Quarry, bool] = {"surface": type.finds_ships, "submarine": type.finds_submarines}
    lookout: Lookout = "maritime-patrol" if type.finds_submarines else "air"
    looks_for = tuple(quarry for quarry in able if able[quarry])
    return Watcher(id, side, hex, "early-warning" if type.watches else lookout, type, looks_for)


def watchers(state: State, side: Side) -> Iterator[Watcher]:
    yield from map(afloat, state.ships_of(side))
    for flight in state.flights.values():
        if flight.side == side:
            for unit in state.find_air(flight.units):
                yield aloft(side, unit.id, unit.type, flight.hex)


def quarry_of(ship: Ship) -> Quarry:
    return "submarine" if ship.submerged else "surface"


def _sensor(state: State, watcher: Watcher, quarry: Quarry) -> Sensor | None:
    return state.scenario.tables.naval.detection[watcher.side][watcher.lookout].get(quarry)


def _cells(state: State, watcher: Watcher, quarry: Quarry) -> tuple[int, ...]:
    return state.scenario.tables.rcs.row(watcher.side, watcher.type).against(quarry)


def horizon(state: State, side: Side) -> int:
    """None of the side's watchers finds a ship beyond this, even with its range rounded up."""
    tables = state.scenario.tables
    if by_summary(state):
        return tables.rcs.bands[-1]
    ranges = [each.range for row in tables.naval.detection[side].values() for each in row.values()]
    return scaled(state, max(ranges, default=0)) + STRATEGIC_HEX // 2


def chance(state: State, watcher: Watcher, quarry: Quarry, hex: Hex) -> Reading | None:
    """Against ships of one kind in a hex, if they are in range."""
    if quarry not in watcher.looks_for:
        return None
    if by_summary(state):
        return read(state, _cells(state, watcher, quarry), watcher.hex, hex)
    if not (sensor := _sensor(state, watcher, quarry)):
        return None
    in_range = state.scenario.theatre.in_range(watcher.hex, hex, scaled(state, sensor.range))
    return Reading(sensor.needed, 0) if in_range else None


def has_line(state: State, watcher: Watcher, quarry: Quarry, hex: Hex) -> bool:
    """Only from the air, and only on the surface, is a ship seen over land."""
    from_the_air = watcher.lookout not in ("surface", "submarine")
    clear = from_the_air and quarry == "surface"
    return clear or state.scenario.theatre.in_sight(watcher.hex, hex)


def surface_range(state: State, ship: Ship) -> int:
    """How far off it could detect surface ships."""
    if by_summary(state):
        return max(0, reach(state, _cells(state, afloat(ship), "surface")))
    sensor = _sensor(state, afloat(ship), "surface")
    return scaled(state, sensor.range) if sensor else 0


def is_over_sonobuoys(state: State, ship: Ship) -> bool:
    """Whether it is a submarine in a hex of the enemy's that no nuclear strike has cleared [24]."""
    id = sonobuoys_id(ship.hex)
    if not ship.submerged or id not in state.installations:
        return False
    return id in holdings(state) and state.installations[id].side == ENEMY[ship.side]


def is_watched(state: State, ship: Ship) -> bool:
    """Whether it is within the detection range of any enemy unit."""
    quarry, enemies = quarry_of(ship), watchers(state, ENEMY[ship.side])
    return is_over_sonobuoys(state, ship) or any(
        chance(state, watcher, quarry, ship.hex) for watcher in enemies
    )
