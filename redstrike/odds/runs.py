"""The odds of being detected along a route, for aircraft and for ships [13.2, 16.8, 23, 24].

The game's own procedures choose who tries, and when. Each try is noted with its chance and then
taken to have failed, which is the only case in which the next one is made.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from math import inf
from typing import TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.odds import given
from redstrike.odds.chances import ALWAYS, chance_of, follow
from redstrike.odds.reports import made_up
from redstrike.odds.tries import MOST_STEPS, DetectionOdds, Try, handicaps, in_turn, sonobuoys
from redstrike.rules.air import detection, neutrals
from redstrike.rules.air.airways import airways
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import Task
from redstrike.rules.air.watchers import Watch
from redstrike.rules.order_fields import some_ids
from redstrike.rules.sea import attempts, waters
from redstrike.rules.sea.detection import settle, spotted
from redstrike.rules.sea.lookouts import Watcher, is_over_sonobuoys
from redstrike.rules.sensors import by_summary
from redstrike.views.view import View

Stages: TypeAlias = Iterator[tuple[Hex, list[Try]]]


def run_in_view(
    view: View,
    units: str | Iterable[str],
    route: str | Iterable[str],
    *,
    single: bool = False,
    at_once: bool = False,
) -> DetectionOdds:
    """Aircraft or ships go by the shortest way through each hex of `route` in turn.

    They start where they are, but the enemy's, if out of sight, at the first hex. With `at_once`,
    no watcher waits for a better range [24].
    """
    state = given.position(view)
    waypoints = [given.place(state, hex) for hex in given.several(route, MOST_STEPS)]
    if not waypoints:
        raise ValueError("a route needs at least one hex")
    ids = [*dict.fromkeys(some_ids(units))]
    supposed = [id for id in ids if _suppose(state, view.side, id, waypoints[0])]
    stack = [given.piece(state, id) for id in ids]
    aircraft, ships = state.find_air(ids), state.find_ships(ids)
    if len({given.side_of(state, each) for each in stack}) > 1:
        raise ValueError("the units of a run are all of one side")
    side, policy = given.side_of(state, stack[0]), "at-once" if at_once else "always"
    notes = [f"{id} is supposed to start undetected in {waypoints[0]}" for id in supposed]
    if single and not (len(aircraft) == 1 and state.scenario.plays("single-sortie")):
        raise ValueError("a single sortie is one air unit, under the option single-sortie [30.9]")
    if len(aircraft) == len(ids):
        sortie = _take_off(state, aircraft, single)
        flags = {"low": sortie.flies_low, "stealthy": sortie.stealthy, "single": single}
        notes += handicaps(state.scenario.tables, sortie.enemy, **flags)
        stages = _fly(sortie, waypoints, policy)
    elif len(ships) == len(ids):
        stages = _sail(state, ships, waypoints, policy)
    else:
        raise ValueError("a run is all aircraft or all ships. Ground units are always detected")
    notes += _assumptions(state, view.side, side, at_once, bool(ships))
    rcs = {"rcs": ()} if by_summary(state) else {"naval": ()} if state.ships else {}
    return DetectionOdds(
        title=f"Detection of {', '.join(ids)} on the way to {waypoints[-1]}",
        steps=in_turn(stages),
        notes=tuple(notes),
        reconstructed=made_up(state.scenario.tables, detection=(), **rcs),
    )


def _suppose(state: State, viewer: Side | None, id: str, hex: Hex) -> bool:
    """Put an enemy that is out of sight there, from the order of battle, which is no secret."""
    scenario = state.scenario
    if viewer is None or id in state.air or id in state.ships:
        return False
    if id in scenario.air_setup and scenario.air_units[id].side != viewer:
        state.air[id] = scenario.air_unit(id, base=hex)
    elif id in scenario.naval_setup and scenario.naval_units[id].side != viewer:
        state.ships[id] = scenario.ship(id, hex=hex)
    return id in state.air or id in state.ships


def _assumptions(
    state: State, viewer: Side | None, side: Side, at_once: bool, at_sea: bool
) -> Iterator[str]:
    yield "the watchers stay where they are, and the run neither fires nor is interrupted"
    if by_summary(state) and not at_once:
        yield "in each band, a watcher waits while its chance is improving [24]"
    if viewer and at_sea:
        yield "no watcher has yet tried on these ships this turn: such tries are secret"
    if viewer == side:
        flights = [each.hex for each in state.flights.values() if not each.units]
        if markers := sorted({*flights, *state.sea.contacts.get(ENEMY[side], ())}):
            yield f"undetected enemy markers may watch too, and are left out: {', '.join(markers)}"
        if state.rear.unassessed:
            yield "a radar whose damage is unassessed has the hits last seen [30.24]"


def _take_off(state: State, units: Sequence[AirUnit], single: bool) -> Sortie:
    """From their base, or on from where they are flying."""
    ids = [unit.id for unit in units]
    flights = {id: each for each in state.flights.values() for id in each.units if id in ids}
    hexes = {flights[u.id].hex if u.id in flights else state.hex_of(u.base) for u in units}
    if len(hexes) > 1:
        raise ValueError("they start in different hexes: ask for each part of a raid by itself")
    task = Task(units[0].side, "strike", single=single)
    sortie = Sortie(state, "FLIGHT", task, ids, [], [*hexes], {}, {})
    seen = any(each.detected for each in flights.values())
    sortie.detected = seen or any(unit.type.watches for unit in units)
    return sortie


def _fly(sortie: Sortie, waypoints: Sequence[Hex], policy: str) -> Stages:
    sky, route = airways(sortie.state), [sortie.hex]
    for hex in waypoints:
        if (
            hex not in sky.adjacent
            or route[-1] not in sky.adjacent
            or sky.distance(route[-1], hex) == inf
        ):
            raise ValueError(f"no flight leads from {route[-1]} to {hex} [11.2]")
        route += sky.shortest(route[-1], hex)
        if len(route) > MOST_STEPS:
            raise ValueError(f"a run has at most {MOST_STEPS} steps")
    yield (
        sortie.hex,
        [Try("no roll: it is detected already", None, ALWAYS, "13")]
        if sortie.detected
        else _overfly(sortie, policy),
    )
    for hex in route[1:]:
        sortie.enter(hex)
        yield hex, [] if sortie.detected else _overfly(sortie, policy)


def _overfly(sortie: Sortie, policy: str) -> list[Try]:
    state, tries = sortie.state, []

    def note(target: Sortie, watch: Watch) -> Procedure[bool]:
        chance = chance_of(lambda: detection.roll_for(target, watch))
        tries.append(
            Try(watch.id, watch.reading.needed, chance, "24" if by_summary(state) else "13.2")
        )
        yield from ()
        return chance == 1

    if automatic := detection.automatic_detection(sortie):
        tries.append(Try(automatic[0], None, ALWAYS, automatic[1]))
    follow(detection.detect(sortie, note), policy)
    country = neutrals.violated(state, sortie.hex)
    if country and not sortie.detected and detection.is_seen_by_neutral(sortie, country):
        tries.append(Try(f"the radars of {country}", None, ALWAYS, neutrals.RULE))
        sortie.detected = True
    return tries


def _sail(state: State, ships: Sequence[Ship], waypoints: Sequence[Hex], policy: str) -> Stages:
    """Each waypoint ends a leg, where those that have waited for a better range try."""
    first, ids = ships[0], [ship.id for ship in ships]
    if any((ship.hex, ship.submerged) != (first.hex, first.submerged) for ship in ships):
        raise ValueError("a run is of one hex's surface ships, or of its submarines [13]")
    here, seen = first.hex, any(ship.detected for ship in ships)
    lanes = waters.lanes(state, first.side)
    if here not in lanes:
        raise ValueError(f"{here} has no water that is open to {first.id} [11.3]")
    yield here, [Try("no roll: it is detected already", None, ALWAYS, "13")] * seen
    for number, goal in enumerate(waypoints, 1):
        if goal == here:
            continue
        left = min(ship.movement_left for ship in state.find_ships(ids))
        if goal not in (courses := waters.courses(state, first.side, here, left)):
            refusal = waters.out_of_reach(state, first.side, goal, left)
            raise ValueError(f"{goal}: {refusal.reason} [{refusal.rule}]")
        leg = courses.route(goal)[1:]
        for hex, onward in zip_longest(leg, leg[1:]):
            for ship in state.find_ships(ids):
                state.mark_ship(ship.id, hex=hex, spent=ship.spent + lanes[here][hex])
            last = (here, hex) if onward else None
            tries = [] if seen else _pass_lookouts(state, state.find_ships(ids), last, policy)
            seen = seen or any(each.chance == 1 for each in tries)
            if not (seen or onward) and number == len(waypoints):
                settle(state, state.ships_in(hex, first.side))
                if state.ships[first.id].detected:
                    tries.append(Try("joining a detected stack", None, ALWAYS, "13"))
            here = hex
            yield hex, tries


def _pass_lookouts(
    state: State, ships: Sequence[Ship], last: tuple[Hex, Hex] | None, policy: str
) -> list[Try]:
    tries = [sonobuoys(state.scenario.tables)] if is_over_sonobuoys(state, ships[0]) else []

    def note(watcher: Watcher, stack: Sequence[Ship], needed: int, rule: str) -> Procedure[bool]:
        chance = chance_of(lambda: attempts.roll_for(watcher, stack, needed, rule))
        tries.append(Try(watcher.id, needed, chance, rule))
        yield from ()
        return False

    if follow(spotted(state, ships, last, note), policy):
        tries.append(Try("the city ashore", None, ALWAYS, "13.2"))
    return tries
