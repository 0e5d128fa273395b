"""Aircraft over the sea: attacks on ships, and mines [16.4.3.10, 16.4.3.14, 16.4.3.15, 16.7]."""

from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.air_events import Weapon
from redstrike.model.aircraft import AirUnit
from redstrike.model.escalation import HIGH_EXPLOSIVE
from redstrike.model.ships import Ship
from redstrike.rules import targets
from redstrike.rules.air.detection import gives_itself_away
from redstrike.rules.air.maritime import (
    can_attack_from,
    clutter,
    factor_against,
    prey,
    table_missile,
)
from redstrike.rules.air.payload import choose_payloads
from redstrike.rules.air.performance import strength
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.asking import ask
from redstrike.rules.missiles import salvo
from redstrike.rules.nbc.warheads import detonate
from redstrike.rules.sea import mines, screen
from redstrike.rules.sea.damage import hit_ship

RULE = "16.7"


def attack_ships(sortie: Sortie, target: Ship) -> Procedure[None]:
    """One unit after another, at the target or at what is left of its stack."""
    state, afar = sortie.state, sortie.hex != target.hex
    stack = [ship.id for ship in screen.company(state, target)]
    units = [
        unit
        for unit in state.find_air(sortie.principals)
        if can_attack_from(state, unit, target, sortie.hex)
    ]
    missiles = {unit.id: table_missile(state, unit, target) if afar else None for unit in units}
    aims = dict.fromkeys(missiles, target.id)
    payloads = yield from choose_payloads(state, units, missiles, aims, bombs=not afar)
    for unit in units:
        if not (afloat := state.find_ships(stack)):
            break
        ship = state.ships.get(target.id, afloat[0])
        if (warhead := payloads.get(unit.id)) is None:
            continue
        firer = sortie.firer(unit.id, afar=afar)
        if missile := missiles[unit.id]:
            hits = yield from salvo(
                state, unit.side, missile, firer, sortie.hex, ship.id, "16.4.3.10", warhead
            )
            if hits:
                yield from screen.place_missile_hits(state, unit.side, ship, hits)
        elif warhead != HIGH_EXPLOSIVE:
            yield from detonate(state, unit.side, warhead, ship.hex, ship.id)
        else:
            ship = yield from _aim(sortie, firer, ship, afloat)
            hits = yield from shoot(state, shot_at_ship(sortie, unit, firer, ship))
            yield from hit_ship(state, ship.id, hits)
    if afar:
        gives_itself_away(sortie)
    elif not sortie.stealthy:  # [30.11]
        sortie.reveal("its own attack", "15.7.2")


def _aim(sortie: Sortie, firer: str, target: Ship, stack: list[Ship]) -> Procedure[Ship]:
    """At one of the screen, while there is one [17.9]."""
    exposed = [ship.id for ship in stack if not screen.is_screened(sortie.state, ship)]
    option = yield from ask(
        sortie.side,
        "aim",
        "17.9",
        f"Choose the ship that {firer} attacks",
        Options(hit=exposed),
        about=exposed,
        routines={"as-tasked": Option("hit", target.id if target.id in exposed else exposed[0])},
    )
    return sortie.state.ships[option.target or ""]


def shot_at_ship(sortie: Sortie, unit: AirUnit, firer: str, ship: Ship) -> Shot:
    state = sortie.state
    factor = strength(state, factor_against(state, unit, ship), single=sortie.single)
    weapon: Weapon = "anti-submarine" if ship.submerged else "anti-ship"
    ecm, modifiers = screen.defence(state, ship)
    drm = clutter(state, unit, ship)
    return Shot(
        unit.side, weapon, firer, ship.id, sortie.hex, ship.hex, factor, drm, ecm, modifiers, RULE
    )


def hunt(sortie: Sortie) -> Procedure[None]:
    """A search may end in an attack on one submarine that is detected in its hex [16.4.3.15]."""
    state = sortie.state
    if not any(unit.anti_submarine for unit in state.find_air(sortie.principals)):
        return
    boats = [s.id for s in prey(state, sortie.side) if s.submerged and s.hex == sortie.hex]
    prompt = f"Choose the submarine that {sortie.id} attacks, or cancel"
    if id := (yield from targets.choose(state, sortie.side, "16.4.3.15", prompt, boats)):
        yield from attack_ships(sortie, state.ships[id])


def work_minefield(sortie: Sortie) -> None:
    """Each unit lays or sweeps one level, and spends movement points on it [16.4.3.14]."""
    state, laying = sortie.state, sortie.mission == "mine"
    zone = state.scenario.theatre.zone(sortie.hex) or ""
    cannot, work = (mines.cannot_lay, mines.lay) if laying else (mines.cannot_sweep, mines.sweep)
    for unit in state.find_air(sortie.principals):
        sortie.range_left[unit.id] -= state.scenario.tables.naval.action_cost
        fitted = unit.type.lays_mines if laying else unit.type.sweeps_mines  # a jammer is not
        if fitted and not cannot(state, zone):
            work(state, sortie.side, zone)
    sortie.flown += state.scenario.tables.naval.action_cost  # which earns the enemy a try [13.2]
