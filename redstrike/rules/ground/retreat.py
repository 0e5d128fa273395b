"""Retreats, after a battle or a repulse [15.6.1]."""

from collections.abc import Sequence
from typing import TypeAlias

from redstrike.board.hexes import Hex, distance, hexside
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.engine.frozen import frozen
from redstrike.model.events import Manner, Noted
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.asking import ask
from redstrike.rules.ground.hits import eliminate, hit_unless_fatal, take_hits
from redstrike.rules.ground.obstacles import interdicted_for
from redstrike.rules.ground.reach import exits_for
from redstrike.rules.ground.travel import travel
from redstrike.rules.zoc import enemy_zone

RULE = "15.6.1"
Route: TypeAlias = tuple[Hex, ...]
_BAD_ROUTE = Refusal(
    RULE, "a retreat takes an open route that avoids enemy zones of control and the battle"
)


@frozen(kw_only=True)
class Retreat:
    """It may not end next to a hex of `never_beside`. Next to one of `avoid`, it costs a hit."""

    hexes: int
    avoid: tuple[Hex, ...] = ()
    never_beside: tuple[Hex, ...] = ()
    in_combat: bool = True


def routes_away(state: State, stack: Sequence[Unit], hexes: int) -> list[Route]:
    """Routes of this length, each step further off, through hexes that the stack may enter.

    None goes on beyond an interdicted hex [11.1.3].
    """
    start, enemies = stack[0].hex, state.stacks[ENEMY[stack[0].side]]
    steps, interdicted = exits_for(state, stack), interdicted_for(state, stack[0].side)
    routes: list[Route] = [(start,)]
    for far in range(1, hexes + 1):
        routes = [
            (*route, hex)
            for route in routes
            if far == 1 or route[-1] not in interdicted
            for hex, _ in steps(route[-1])
            if hex not in enemies and distance(start, hex) == far
        ]
    return routes


def fall_back(
    state: State, stack: Sequence[Unit], route: Route, manner: Manner, rule: str
) -> Procedure[None]:
    """An interdicted hex costs each unit a hit, but never its last [11.1.3]."""
    interdicted = route[-1] in interdicted_for(state, stack[0].side)
    yield from travel(state, stack, route, manner, rule)
    if interdicted:
        for unit in state.find(ids(stack)):
            hit_unless_fatal(state, unit.id)


def ends_beside(route: Route, hexes: Sequence[Hex]) -> bool:
    return any(distance(route[-1], hex) <= 1 for hex in hexes)


def route_option(route: Route) -> Option:
    return Option("route", *route[1:])


def _best_routes(state: State, stack: Sequence[Unit], how: Retreat) -> tuple[list[Route], int]:
    """The routes that cost fewest hits: one for each enemy zone, and one for a bad ending."""
    zone = enemy_zone(state, stack[0].side)
    hits = {
        route: sum(hex in zone for hex in route[1:]) + ends_beside(route, how.avoid)
        for route in routes_away(state, stack, how.hexes)
        if not ends_beside(route, how.never_beside)
    }
    fewest = min(hits.values(), default=0)
    return [route for route in hits if hits[route] == fewest], fewest


def _escorted(stack: Sequence[Unit]) -> bool:
    """A support unit retreats only with an assault unit [15.1.2]."""
    roles = {unit.counter.role for unit in stack}
    return "assault" in roles or "support" not in roles


def can_retreat(state: State, stack: Sequence[Unit], how: Retreat) -> bool:
    """Whether any of it would get away."""
    return any(
        unit.counter.role != "support" and _best_routes(state, [unit], how)[0] for unit in stack
    )


def retreat(state: State, units: Sequence[str], how: Retreat) -> Procedure[list[Route]]:
    """Take one stack away, whole or in parts. Returns the routes that it took."""
    taken: list[Route] = []
    while stack := _lose_the_trapped(state, units, how):
        group, route, hits = yield from _choose_route(state, stack, how)
        units = [unit.id for unit in stack if unit not in group]
        yield from fall_back(state, group, route, "retreat", RULE)
        taken.append(route)
        if hits:
            note = f"Retreating past the enemy costs {', '.join(ids(group))} {hits} more in hits"
            state.emit(Noted(rule=RULE, note=note))
            yield from take_hits(state, ids(group), hits, in_combat=how.in_combat)
    return taken


def _lose_the_trapped(state: State, units: Sequence[str], how: Retreat) -> list[Unit]:
    """Water, the map's edge and neutral countries all end a unit's war [1.4.1.2, 15.6.1]."""
    for unit in state.find(units):
        if not _best_routes(state, [unit], how)[0]:
            eliminate(state, unit.id, *_fate(state, unit))
    if not _escorted(stack := state.find(units)):
        for unit in stack:
            if unit.counter.role == "support":
                eliminate(state, unit.id, "a support unit can't retreat alone", "15.1.2")
    return state.find(units)


def _fate(state: State, unit: Unit) -> tuple[str, str]:
    """Why a trapped unit is lost, and the rule: one that can cross a neutral border is interned."""
    board = state.scenario.board
    for hex in board.adjacent[unit.hex]:
        place = board.hexes[hex]
        country = board.chart.countries.get(place.country or "")
        if (
            country
            and not country.side
            and place.is_land
            and hexside(unit.hex, hex) not in board.water
        ):
            return (
                f"it is interned in {country.name}",
                "23" if state.scenario.advanced else "1.4.1.2",
            )
    return "it has no route to retreat by", RULE


def _choose_route(
    state: State, stack: list[Unit], how: Retreat
) -> Procedure[tuple[list[Unit], Route, int]]:
    """The owner may first leave units out, to follow by a route of their own."""
    group, left = list(stack), list[Unit]()
    while True:
        routes, hits = _best_routes(state, group, how)
        may_leave = [
            unit.id
            for unit in group
            if len(group) > 1
            and _escorted([*left, unit])
            and _escorted([other for other in group if other is not unit])
        ]
        if not routes and not may_leave:
            # The escort has a way out, but not with all its support units, so some are given up.
            may_leave = [unit.id for unit in group if unit.counter.role == "support"]
        by_option = {route_option(route): route for route in routes}
        option = yield from ask(
            group[0].side,
            "retreat",
            RULE,
            f"Choose the route of retreat from {group[0].hex} for {', '.join(ids(group))}",
            Options(by_option, leave=may_leave),
            about=ids(group),
            explain=lambda option: _BAD_ROUTE if option.verb == "route" else None,
        )
        if option in by_option:
            return group, by_option[option], hits
        left += [unit for unit in group if unit.id == option.target]
        group.remove(left[-1])
