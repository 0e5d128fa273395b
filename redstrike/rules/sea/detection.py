"""Finding ships, and the markers that show which are found [13, 13.2, 24]."""

from collections.abc import Iterable, Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.aircraft import AircraftType
from redstrike.model.sea_events import ContactsChanged, ShipsDetected
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.state import State
from redstrike.rules.sea.attempts import Attempt, Nearing, roll_for, search
from redstrike.rules.sea.lookouts import afloat, aloft, watchers
from redstrike.rules.sensors import Step, by_summary, closes


def sightings(
    state: State, movers: Sequence[Ship], last: Step | None = None, next: Step | None = None
) -> Procedure[list[Ship]]:
    """The ships of either side to be revealed now that these have moved. The movers try first.

    While they are under way, they go by their `next` step and the enemy by their `last`.
    """
    enemy = ENEMY[movers[0].side]
    found = yield from search(
        state, [*map(afloat, movers)], state.ships_of(enemy), _heading(state, next)
    )
    return found + (yield from spotted(state, movers, last))


def spotted(
    state: State, movers: Sequence[Ship], last: Step | None, attempt: Attempt = roll_for
) -> Procedure[list[Ship]]:
    """Those of the movers that the enemy finds."""
    found = [ship for ship in movers if not ship.detected and in_plain_sight(state, ship)]
    unseen = [ship for ship in movers if ship not in found and not ship.detected]
    lookouts = [*watchers(state, ENEMY[movers[0].side])] if unseen else []
    return found + (
        yield from search(
            state, lookouts, unseen, lambda by, _: closes(state, last, by.hex), attempt
        )
    )


def _heading(state: State, next: Step | None) -> Nearing:
    return lambda _, hex: closes(state, next, hex)


def look(
    state: State, side: Side, id: str, type: AircraftType, hex: Hex, next: Step | None = None
) -> Procedure[bool]:
    """An air unit tries on every enemy ship in its range. True if it finds any."""
    enemies = state.ships_of(ENEMY[side])
    found = yield from search(state, [aloft(side, id, type, hex)], enemies, _heading(state, next))
    reveal(state, found)
    return bool(found)


def keep_watch(state: State, *, patient: bool) -> Procedure[None]:
    """Both sides try at once, though nothing has moved [13.2, 24, 24.5].

    While they are `patient`, the standing order saves the attempts that a shorter range would help.
    """
    found: list[Ship] = []
    for side in (state.initiative, ENEMY[state.initiative]):
        lookouts, enemies = [*watchers(state, side)], state.ships_of(ENEMY[side])
        found += yield from search(state, lookouts, enemies, lambda *_: patient)
    reveal(state, found)


def in_plain_sight(state: State, ship: Ship) -> bool:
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
        rule = "24" if by_summary(state) else "13.2"
        state.emit(ShipsDetected(rule=rule, side=ship.side, ships=ids, hits=hits, hex=ship.hex))
    show_contacts(state)


def settle(state: State, ships: Iterable[Ship] | None = None) -> None:
    """Reveal the ships that have come to rest in plain sight, or in a detected stack.

    Other stacks are left alone: a submarine may have broken contact beside one that did not [24].
    """
    at_rest = [
        other
        for ship in (state.ships.values() if ships is None else ships)
        for other in state.ships_in(ship.hex, ship.side)
        if other.submerged == ship.submerged
    ]
    reveal(state, [ship for ship in at_rest if ship.detected or in_plain_sight(state, ship)])


def show_contacts(state: State) -> None:
    """Put an undetected marker wherever one is due, and nowhere else."""
    hidden = [ship for ship in state.ships.values() if not ship.detected]
    for side in SIDES:
        hexes = tuple(sorted({ship.hex for ship in hidden if ship.side == side}))
        if hexes != state.sea.contacts.get(side, ()):
            state.mark_sea(contacts=dict(sorted((state.sea.contacts | {side: hexes}).items())))
            state.emit(ContactsChanged(rule="13", side=side, hexes=hexes))


def audience(ship: Ship) -> Side | None:
    """Who alone may know what happens to it, if not everyone."""
    return None if ship.detected else ship.side
