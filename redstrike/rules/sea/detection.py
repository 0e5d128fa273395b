"""Finding ships, and losing them again [13.2, 13.3].

Every attempt that the rules allow is made, since none has a cost. Only the umpire sees the rolls:
which row of the table was used would tell a player what lies under a marker.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.air_tables import Sensor
from redstrike.model.aircraft import AircraftType
from redstrike.model.sea_events import ContactLost, ContactsChanged, ShipsDetected
from redstrike.model.sea_tables import Lookout, Quarry
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.state import State
from redstrike.rules.asking import D10

RULE = "13.2"
UMPIRE = "umpire"


class Watcher(NamedTuple):
    id: str
    side: Side
    hex: Hex
    lookout: Lookout
    looks_for: tuple[Quarry, ...] = ("surface", "submarine")


def _afloat(ship: Ship) -> Watcher:
    return Watcher(ship.id, ship.side, ship.hex, "submarine" if ship.submerged else "surface")


def _aloft(side: Side, id: str, type: AircraftType, hex: Hex) -> Watcher:
    """Only the types that the rule lists find ships, and fewer still find submarines."""
    able: dict[Quarry, bool] = {"surface": type.finds_ships, "submarine": type.finds_submarines}
    lookout: Lookout = "maritime-patrol" if type.finds_submarines else "air"
    looks_for = tuple(quarry for quarry in able if able[quarry])
    return Watcher(id, side, hex, "early-warning" if type.watches else lookout, looks_for)


def _watchers(state: State, side: Side) -> Iterator[Watcher]:
    yield from map(_afloat, state.ships_of(side))
    for flight in state.flights.values():
        if flight.side == side:
            for unit in state.find_air(flight.units):
                yield _aloft(side, unit.id, unit.type, flight.hex)


def _sensor(state: State, watcher: Watcher, ship: Ship) -> Sensor | None:
    """What the watcher would use on this ship, if it is in range."""
    quarry: Quarry = "submarine" if ship.submerged else "surface"
    sensor = state.scenario.tables.naval.detection[watcher.side][watcher.lookout].get(quarry)
    if sensor and quarry in watcher.looks_for:
        in_range = state.scenario.theatre.in_range(watcher.hex, ship.hex, sensor.range)
        return sensor if in_range else None
    return None


def is_watched(state: State, ship: Ship) -> bool:
    """Whether it is within the detection range of any enemy unit."""
    return any(_sensor(state, watcher, ship) for watcher in _watchers(state, ENEMY[ship.side]))


def _hidden_stacks(ships: Iterable[Ship]) -> list[list[Ship]]:
    """Surface ships and submarines in one hex are found separately, each as a whole [13]."""
    stacks: dict[tuple[Hex, bool], list[Ship]] = {}
    for ship in ships:
        if not ship.detected:
            stacks.setdefault((ship.hex, ship.submerged), []).append(ship)
    return list(stacks.values())


def _may_try(state: State, watcher: Watcher, ship: Ship) -> bool:
    """Once, again for each 10 movement points that the ship spends, and once in its own hex.

    An attempt is noted as the ship's points spent by then, and whether one was made in its hex.
    """
    if not (last := state.sea.attempts.get(f"{watcher.id} {ship.id}")):
        return True
    spent, at_close_quarters = last
    due = ship.spent - spent >= state.scenario.tables.detection.interval
    return due or (watcher.hex == ship.hex and not at_close_quarters)


def _try(state: State, watcher: Watcher, stack: Sequence[Ship]) -> Procedure[bool]:
    hex, sensor = stack[0].hex, _sensor(state, watcher, stack[0])
    if not sensor or not any(_may_try(state, watcher, ship) for ship in stack):
        return False
    needs_open_water = stack[0].submerged or watcher.lookout in ("surface", "submarine")
    if needs_open_water and not state.scenario.theatre.in_sight(watcher.hex, hex):
        return False
    attempts = dict(state.sea.attempts)
    for ship in stack:
        key = f"{watcher.id} {ship.id}"
        attempts[key] = ship.spent, watcher.hex == hex or attempts.get(key, (0, False))[1]
    state.mark_sea(attempts=attempts)
    roll: int = yield Roll(D10, RULE, f"{watcher.id} to detect {stack[0].id}", seen_by=UMPIRE)
    return roll <= sensor.needed


def _search(
    state: State, watchers: Sequence[Watcher], ships: Iterable[Ship]
) -> Procedure[list[Ship]]:
    found: list[Ship] = []
    for stack in _hidden_stacks(ships):
        for watcher in watchers:
            if (yield from _try(state, watcher, stack)):
                found += stack
                break
    return found


def sightings(state: State, movers: Sequence[Ship]) -> Procedure[list[Ship]]:
    """The ships of either side to be revealed now that these have moved. The movers try first."""
    enemy = ENEMY[movers[0].side]
    found = yield from _search(state, [*map(_afloat, movers)], state.ships_of(enemy))
    found += [ship for ship in movers if not ship.detected and _in_plain_sight(state, ship)]
    unseen = [ship for ship in movers if ship not in found]
    return found + (yield from _search(state, [*_watchers(state, enemy)], unseen))


def look(state: State, side: Side, id: str, type: AircraftType, hex: Hex) -> Procedure[bool]:
    """An air unit tries on every enemy ship in its range. True if it finds any."""
    found = yield from _search(state, [_aloft(side, id, type, hex)], state.ships_of(ENEMY[side]))
    reveal(state, found)
    return bool(found)


def _in_plain_sight(state: State, ship: Ship) -> bool:
    place = state.scenario.map.hexes.get(ship.hex)
    return ship.in_port or bool(place and place.is_city)


def reveal(state: State, ships: Iterable[Ship]) -> None:
    """Each with the rest of its stack that is of its own kind."""
    for ship in ships:
        alike = [
            other
            for other in state.ships_in(ship.hex, ship.side)
            if not other.detected
            and (other.submerged, other.in_port) == (ship.submerged, ship.in_port)
        ]
        if not alike:
            continue
        ids, hits = zip(*((other.id, other.hits) for other in alike), strict=True)
        for id in ids:
            state.mark_ship(id, detected=True)
        state.mark_sea(just_found=state.sea.just_found + ids)
        state.emit(ShipsDetected(rule=RULE, side=ship.side, ships=ids, hits=hits, hex=ship.hex))
    show_contacts(state)


def settle(state: State, ships: Iterable[Ship] | None = None) -> None:
    """Reveal the ships that have come to rest in plain sight, or in a detected stack."""
    at_rest = state.ships.values() if ships is None else ships
    reveal(state, [ship for ship in at_rest if ship.detected or _in_plain_sight(state, ship)])


def show_contacts(state: State) -> None:
    """Put an undetected marker wherever one is due, and nowhere else."""
    for side in SIDES:
        hexes = tuple(sorted({ship.hex for ship in state.ships_of(side) if not ship.detected}))
        if hexes != state.sea.contacts.get(side, ()):
            state.mark_sea(contacts=dict(sorted((state.sea.contacts | {side: hexes}).items())))
            state.emit(ContactsChanged(rule="13", side=side, hexes=hexes))


def lose_contact(state: State) -> None:
    """In the end stage, with each submarine that no enemy could now detect [13.3]."""
    for ship in list(state.ships.values()):
        hidden = ship.submerged and not _in_plain_sight(state, ship)
        if ship.detected and hidden and not is_watched(state, ship):
            state.mark_ship(ship.id, detected=False)
            state.emit(ContactLost(rule="13.3", ship=ship.id))
    show_contacts(state)


def audience(ship: Ship) -> Side | None:
    """Who alone may know what happens to it, if not everyone."""
    return None if ship.detected else ship.side
