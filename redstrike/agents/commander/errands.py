"""What each force might do with its move, and what that is worth in victory points."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from redstrike.agents.commander import gunnery
from redstrike.agents.commander.courses import Courses
from redstrike.agents.commander.minefields import Minefields
from redstrike.agents.commander.plot import Plot
from redstrike.board.hexes import Hex
from redstrike.board.theatre import STRATEGIC_HEX
from redstrike.model.ships import Ship

WORTH_SAILING = 0.1
A_TURN_LATER = 0.3  # what is left of a prospect for each turn that it takes to get there
A_SCREEN = 0.12  # the share of a ship's worth that its first escort saves
A_RELOAD = 0.5
ESCORTS = 2
A_CRUISE = 1.25  # moves: as far as a ship looks for work in a theatre, where there is plenty
QUARRIES = 5  # the nearest hexes of the enemy, which are all that a force weighs
SCREENED = ("carrier", "light-carrier", "convoy")
# Who moves second in an action stage can't attack what he has only just found [9.1.1.2].
_MOVING_FIRST = ("first-initiative", "second-initiative", "third-reaction")


class Errand(NamedTuple):
    """`ships` sail along `route`. For a landing the first is the transport, and `beach` is set."""

    worth: float
    purpose: Literal["passage", "attack", "hunt", "mines", "landing"]
    ships: tuple[str, ...]
    route: tuple[Hex, ...]
    beach: Hex | None = None


def _ids(ships: Sequence[Ship]) -> tuple[str, ...]:
    return tuple(ship.id for ship in ships)


def is_last_stage(plot: Plot) -> bool:
    return plot.view.phase.startswith("third")


def passages(plot: Plot, free: Sequence[Ship]) -> tuple[list[Errand], set[str]]:
    """Of the ships that are bound somewhere, and who would leave on them."""
    room, errands, leaving = plot.sea.activations_left[plot.side], [], set[str]()
    for ship in (ship for ship in free if is_bound(plot, ship)):
        escorts = _escorts(plot, ship, free) if ship.type.kind in SCREENED else []
        for passage in _passage(plot, [ship, *escorts][:room]):
            leaving.update(_ids([ship, *escorts]))
            # With too few activations for its screen, it waits for the next stage's roll.
            if room > len(escorts) or is_last_stage(plot):
                errands.append(passage)
    return errands, leaving


def sorties(
    fields: Minefields, ship: Ship, free: Sequence[Ship], leaving: set[str]
) -> Iterator[Errand]:
    """All else that a ship might do, alone or with the others in its hex."""
    plot = fields.plot
    if is_bound(plot, ship) or any(s.type.kind in SCREENED for s in plot.company(ship)):
        yield from attack(plot, [ship], Courses(ship.hex))
        return
    limit = A_CRUISE * ship.type.movement if plot.situation.is_a_theatre else math.inf
    courses, room = plot.courses([ship], limit=limit), plot.sea.activations_left[plot.side]
    yield from _alone(plot, ship, courses, leaving)
    yield from _mining(plot, fields, ship, courses)
    escorts = _escorts(plot, ship, free) if ship.type.kind == "surface-group" else []
    force = [ship, *escorts][:room]
    courses = plot.courses(force, limit=limit) if force[1:] else courses
    yield from attack(plot, force, courses)
    yield from _hunts(plot, force, courses)


def best_of(errands: Iterable[Errand | None]) -> Errand | None:
    """The one that gains most for each activation that it takes."""
    worthwhile = (errand for errand in errands if errand and errand.worth >= WORTH_SAILING)
    return max(worthwhile, key=lambda errand: errand.worth / len(errand.ships), default=None)


def is_bound(plot: Plot, ship: Ship) -> bool:
    return bool(plot.stakes.delivery(ship) or plot.stakes.station(ship))


def _escorts(plot: Plot, ship: Ship, free: Sequence[Ship]) -> list[Ship]:
    able = _ids(free)
    mates = (mate for mate in plot.company(ship)[1:] if mate.id in able)
    return [mate for mate in mates if mate.type.kind == "surface-group"][:ESCORTS]


def _goals(plot: Plot, ship: Ship) -> tuple[list[Hex], float]:
    """A convoy's ports, or the places where the conditions want a ship, unless it is in one."""
    if worth := plot.stakes.delivery(ship):
        return plot.sea.destinations(ship.id), worth
    if station := plot.stakes.station(ship):
        return plot.stakes.waters(ship.side, station.places), station.worth
    return [], 0


def _passage(plot: Plot, ships: Sequence[Ship]) -> Iterator[Errand]:
    """Round the enemy if there is time. A surface ship takes up its station at the last."""
    first = ships[0]
    goals, worth = _goals(plot, first)
    convoy = bool(plot.stakes.cargo(first))
    time = plot.turns_left - convoy  # a convoy docks in the turn after it arrives [17.8]
    if first.hex in goals:
        return
    for shy in (True, False):
        courses = plot.courses(ships, shy=shy, direct=not shy, goals=goals)
        if (goal := courses.nearest(goals)) and (
            spare := time - courses.turns_to(goal, ships)
        ) >= 0:
            if convoy or first.submerged or spare <= 1:
                urgency = worth * len(ships) / (1 + spare)
                yield Errand(urgency, "passage", _ids(ships), courses.route(goal))
            return


def _alone(plot: Plot, ship: Ship, courses: Courses, leaving: set[str]) -> Iterator[Errand]:
    """To join a ship that lacks a screen, once that has moved, or to a port for missiles."""
    for charge in plot.ours if ship.type.kind == "surface-group" else ():
        screen = sum(s.type.kind == "surface-group" for s in plot.company(charge))
        wanting = charge.type.kind in SCREENED and not charge.in_port and screen < ESCORTS
        if wanting and charge.id not in leaving and charge.hex in courses:
            turns = courses.turns_to(charge.hex, [ship])
            worth = A_SCREEN * plot.stakes.worth(charge) / (1 + screen) / (1 + turns)
            if turns <= plot.turns_left:
                way = courses.route(charge.hex)
                yield Errand(worth - courses.risk[charge.hex], "passage", (ship.id,), way)
    if is_spent(ship):
        ports = (port.hex for port in plot.theatre.ports.values())
        port = courses.nearest(hex for hex in ports if plot.sea.has_working_port(plot.side, hex))
        # It docks and reloads in the turn after it arrives, and leaves in the one after that.
        if port and port != ship.hex and courses.turns_to(port, [ship]) + 2 <= plot.turns_left:
            yield Errand(A_RELOAD - courses.risk[port], "passage", (ship.id,), courses.route(port))


def is_spent(ship: Ship) -> bool:
    return bool(ship.shots_fired) and not ship.shots_left


def _mining(plot: Plot, fields: Minefields, ship: Ship, courses: Courses) -> Iterator[Errand]:
    fitted = {"lay": ship.type.lays_mines, "clear": ship.type.sweeps_mines}
    zones: dict[str | None, list[Hex]] = {}
    for hex in courses.within(ship.movement_left - plot.action) if any(fitted.values()) else ():
        zones.setdefault(plot.theatre.zone(hex), []).append(hex)
    for zone, hexes in zones.items():
        hex = courses.nearest(hexes) or ship.hex
        gain = max(fields.gain(verb, zone) for verb in fitted if fitted[verb])
        yield Errand(
            gain - _risk(plot, [ship], courses, hex), "mines", (ship.id,), courses.route(hex)
        )


def _risk(plot: Plot, ships: Sequence[Ship], courses: Courses, hex: Hex) -> float:
    """Mines also meet a ship that spends points without moving."""
    if hex != ships[0].hex or any(ship.spent for ship in ships):
        return courses.risk[hex]
    return plot.mine_risks(ships).get(plot.theatre.zone(hex), 0)


def _armed(plot: Plot, ships: Sequence[Ship]) -> list[Ship]:
    return [ship for ship in ships if not ship.attacked and ship.movement_left >= plot.action]


def _nearest_few(plot: Plot, start: Hex, hexes: Iterable[Hex]) -> list[Hex]:
    return sorted(dict.fromkeys(hexes), key=plot.theatre.ranges_from(start).__getitem__)[:QUARRIES]


def attack(
    plot: Plot, ships: Sequence[Ship], courses: Courses, quarry: Sequence[Ship] = ()
) -> Iterator[Errand]:
    """On the quarry or else on any detected ship, from the hex where the exchange is best."""
    armed, left = _armed(plot, ships), min(ship.movement_left for ship in ships)
    if not armed or not (targets := quarry or gunnery.exposed(plot, plot.seen)):
        return
    budget = min(left, min(ship.movement_left for ship in armed) - plot.action)
    reach = max(gunnery.weapon_range(plot, ship) for ship in armed)
    within = courses.within(budget)
    for at in _nearest_few(plot, ships[0].hex, (target.hex for target in targets)):
        if plot.theatre.distance(ships[0].hex, at) > budget + reach + STRATEGIC_HEX:
            break
        stack = [target for target in targets if target.hex == at]
        ranges = plot.theatre.ranges_from(at)
        rings: dict[int, list[Hex]] = {}
        for hex in filter(plot.theatre.around(at, reach).__contains__, within):
            rings.setdefault(ranges[hex], []).append(hex)
        for ring in rings.values():
            afloat = [hex for hex in ring if plot.theatre.by_water(at, hex, reach)]
            hex = courses.nearest(afloat or ring) or at
            worth = gunnery.broadside(plot, armed, hex, stack) - _risk(plot, ships, courses, hex)
            yield Errand(
                worth - courses.points[hex] / 500, "attack", _ids(ships), courses.route(hex)
            )


def _hunts(plot: Plot, ships: Sequence[Ship], courses: Courses) -> Iterator[Errand]:
    """For a contact, or for a detected ship that is too far off to attack in this turn."""
    left = min(ship.movement_left for ship in ships) - plot.action
    near = _nearest_few(plot, ships[0].hex, [*plot.suspects, *(ship.hex for ship in plot.seen)])
    contacts = (hex for hex in near if hex in plot.suspects and hex in courses)
    prospects = {hex: gunnery.prospect(plot, ships, hex) for hex in contacts}
    for target in gunnery.exposed(plot, [ship for ship in plot.seen if ship.hex in near]):
        if target.hex in courses and courses.points[target.hex] > left:
            worth = gunnery.broadside(plot, ships, target.hex, [target])
            prospects[target.hex] = max(worth, prospects.get(target.hex, 0))
    for hex, worth in prospects.items():
        way, turns = courses.route(hex), 0
        if courses.points[hex] > left or plot.view.phase not in _MOVING_FIRST:
            if not is_last_stage(plot):
                continue  # something better may turn up
            turns = max(1, courses.turns_to(hex, ships))
        if not way:  # lookouts try only as points are spent
            beside = courses.nearest(plot.lanes[hex])
            way = (beside, hex) if beside and 2 * courses.points[beside] <= left else ()
        if way and turns <= plot.turns_left:
            worth = worth * A_TURN_LATER**turns - courses.risk[hex]
            yield Errand(worth - courses.points[hex] / 2000, "hunt", _ids(ships), way)
