"""What a mission would cost, meet and achieve. Nothing here changes the state."""

from collections.abc import Mapping
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.engine.events import total
from redstrike.model.aircraft import AirUnit
from redstrike.model.escalation import HIGH_EXPLOSIVE
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.rules.air.flak import aim, guns_in, radars_on
from redstrike.rules.air.maritime import clutter, factor_against, table_missile
from redstrike.rules.air.orders import Fly
from redstrike.rules.air.performance import strength
from redstrike.rules.air.routes import Waypoints, itinerary
from redstrike.rules.air.shots import mean_hits
from redstrike.rules.air.strikes import mean_score
from redstrike.rules.air.tasks import STRIKES, Task, price
from redstrike.rules.missiles import mean_salvo
from redstrike.rules.sea import screen


class Forecast(NamedTuple):
    """Mean hits, if the mission is detected from the start and meets no aircraft.

    `flak` is what it takes before its attack, and `flak_home` afterwards. `hits` is what all of
    its units would score, if none aborted.
    """

    route: tuple[Hex, ...]
    cost: int
    flak: float
    flak_home: float
    hits: float


def unopposed(state: State, task: Task) -> Forecast:
    """With no route, and so no flak."""
    return Forecast((), price(state, task), 0.0, 0.0, _mean_score(state, task))


def forecast(state: State, order: Fly, task: Task, risks: Mapping[Hex, float]) -> Forecast:
    """Of an order, which comes to this task."""
    waypoints = Waypoints(order.via, order.back, order.form)
    way = itinerary(state, task, waypoints, risks if order.safest else None)
    units, track = state.find_air(task.units + task.escorts), state.scenario.tables.resolution
    ecm, low = max(unit.ecm for unit in units), all(unit.type.helicopter for unit in units)
    stealthy = state.scenario.plays("stealth") and all(unit.type.stealth for unit in units)
    enemy, fired = ENEMY[task.side], set[str]()
    bombing = task.mission in STRIKES and not task.missiles

    def flak(hexes: tuple[Hex, ...], targets: list[str]) -> float:
        mean = 0.0
        for hex in hexes:
            radars = [] if low else radars_on(state, enemy, hex, fired)
            fired.update(gun.id for gun in radars)
            for gun in radars + guns_in(state, enemy, hex, targets):
                shot = aim(state, enemy, gun, hex, ecm, stealthy=stealthy, single=task.single)
                odds = shot.factor, total(shot.modifiers), shot.ecm, shot.stealth, shot.share
                mean += mean_hits(track, "air", *odds)
        return mean

    out, home = flak(way.out, [task.target] if bombing else []), flak(way.back, [])
    route = (way.start, *way.out, *way.back)
    return Forecast(route, price(state, task), out, home, _mean_score(state, task))


def _mean_salvo(state: State, task: Task, missile: str | None) -> float:
    """Of high explosive."""
    rows = state.scenario.tables.missiles.rows
    armed = missile and HIGH_EXPLOSIVE in rows[missile].warheads
    return mean_salvo(state, task.side, missile, task.target) if missile and armed else 0.0


def _mean_at_sea(state: State, task: Task, unit: AirUnit, ship: Ship) -> float:
    if task.missiles and (missile := table_missile(state, unit, ship)):
        return _mean_salvo(state, task, missile)
    ecm, modifiers = screen.defence(state, ship)
    track, factor = state.scenario.tables.resolution, factor_against(state, unit, ship)
    factor = strength(state, factor, single=task.single)
    return mean_hits(
        track, "air", factor, total(clutter(state, unit, ship)), ecm and ecm - total(modifiers)
    )


def _mean_score(state: State, task: Task) -> float:
    units = state.find_air(task.units) if task.mission in STRIKES else []
    if ship := state.ships.get(task.target):
        return sum(_mean_at_sea(state, task, unit, ship) for unit in units)
    return mean_score(state, task) if units else 0
