"""Setting hits, supply and points. Each act makes all its checks before its first change."""

from typing import get_args

from attrs import evolve

from redstrike.engine.decisions import IllegalOrder
from redstrike.model.air_events import InstallationSupplied
from redstrike.model.conditions import Level
from redstrike.model.events import SupplyChanged
from redstrike.model.installations import Installation
from redstrike.model.phrases import counted
from redstrike.model.results import Result
from redstrike.model.sides import SIDE_NAMES
from redstrike.model.state import State
from redstrike.model.umpire_events import Acted, HitsSet
from redstrike.model.units import SupplyState
from redstrike.rules import installations, points, victory
from redstrike.rules.air.losses import lose_with_base
from redstrike.rules.ground.hits import hits_left
from redstrike.rules.sea.detection import audience
from redstrike.rules.sea.speed import review_speeds
from redstrike.rules.supply import NEED_SUPPLY, add_supply_points
from redstrike.umpire import checks
from redstrike.umpire.placing import air_audience, remove

_MOST_ON_AN_AIRFIELD = 99  # no number of hits destroys one [16.1]


def set_hits(state: State, by: str, name: str, hits: int, flipped: bool | None) -> None:
    """A unit that is given its last hit is removed."""
    id = checks.in_play(state, name)
    unit = state.units.get(id)
    if flipped and not (unit and unit.counter.role == "assault"):
        raise IllegalOrder(f"{id} is not an assault unit, so it can't be flipped", "14.1")
    if site := state.installations.get(id):
        _set_damage(state, by, site, hits)
        return
    if unit:
        unit = evolve(unit, hits=0, flipped=unit.flipped if flipped is None else bool(flipped))
        fatal = hits_left(state.scenario.tables, unit)
    else:
        fatal = (state.ships.get(id) or state.air[id]).type.hits
    if (hits := checks.whole(hits, f"the hits on {id}", most=fatal)) == fatal:
        remove(state, by, id)
    elif unit:
        state.mark(id, hits=hits, flipped=unit.flipped)
        state.emit(HitsSet(rule=by, target=id, hits=hits, flipped=unit.flipped))
    elif ship := state.ships.get(id):
        state.mark_ship(id, hits=hits)
        review_speeds(state)
        state.emit(HitsSet(rule=by, target=id, hits=hits, seen_by=audience(ship)))
    else:
        state.mark_air(id, hits=hits)
        state.emit(HitsSet(rule=by, target=id, hits=hits, seen_by=air_audience(state, id)))


def _set_damage(state: State, by: str, site: Installation, hits: int) -> None:
    most = state.scenario.tables.air.destroyed_at.get(site.kind, _MOST_ON_AN_AIRFIELD)
    hits = checks.whole(hits, f"the hits on {site.id}", most=most)
    before, secret = installations.hits_on(state, site), installations.witness(state, site)
    wrecked = installations.is_destroyed(state, site)
    if wrecked and (before < most or site.id in state.escalation.razed):
        raise IllegalOrder(f"{site.id} is lost for good, whatever its hits", "16.1")
    state.emit(HitsSet(rule=by, target=site.id, hits=hits, seen_by=secret))
    if hits > before:
        installations.damage(state, site, hits - before)
        if installations.is_destroyed(state, site):
            lose_with_base(state, site.id, "16.1.1", seen=False)
    elif hits < before:
        state.damage = {id: n for id, n in (state.damage | {site.id: hits}).items() if n}
        state.holdings, state.networks = None, {}
        if wrecked and site.kind == "port" and site.hex not in state.captured:
            owner = installations.first_owner(state, site) or "nato"  # [11.1.1.1]
            rail = min(state.rail_capacity[owner] + 1, float(state.scenario.side(owner).rail))
            state.rail_capacity = state.rail_capacity | {owner: rail}


def set_supply(state: State, by: str, name: str, given: str) -> None:
    id = checks.in_play(state, name)
    supply: SupplyState = checks.one_of(given, get_args(SupplyState), "a state of supply")
    site = state.installations.get(id)
    if id not in state.units and not (site and site.kind in NEED_SUPPLY):
        raise IllegalOrder(f"{id} is not a ground unit, an airfield or a radar", "8.1")
    state.emit(Acted(rule=by, deed=f"sets the supply of {id}"))
    if site:
        marked = state.unsupplied | {id: supply}
        state.unsupplied = {id: each for id, each in marked.items() if each != "supplied"}
        state.emit(InstallationSupplied(rule=by, installation=id, supply=supply))
    else:
        state.mark(id, supply=supply)
        state.emit(SupplyChanged(rule=by, unit=id, supply=supply))


def set_supply_points(state: State, by: str, name: str, level: int) -> None:
    side, level = checks.side_named(name), checks.whole(level, "supply points")
    deed = f"leaves {SIDE_NAMES[side]} with {counted(level, 'supply point')}"
    state.emit(Acted(rule=by, deed=deed))
    add_supply_points(state, side, level - state.supply_points[side], by, by)


def award(state: State, by: str, name: str, number: int, reason: str) -> None:
    side, reason = checks.side_named(name), checks.words(reason, "the reason")
    number = checks.whole(number, "victory points", least=-checks.MOST_POINTS)
    deed = f"awards {SIDE_NAMES[side]} {counted(number, 'victory point')}"
    state.emit(Acted(rule=by, deed=deed))
    points.score(state, side, number, reason, by)


def end_game(state: State, by: str, name: str | None, reason: str, given: str) -> None:
    winner = None if name is None else checks.side_named(name)
    level: Level = checks.one_of(given, get_args(Level), "a level of victory")
    result = Result(
        winner=winner,
        level=level if winner else None,
        reason=checks.words(reason, "the reason"),
        scores=victory.scores(state),
    )
    state.emit(Acted(rule=by, deed="ends the game"))
    victory.end_game(state, result, by)


def note(state: State, by: str, text: str, name: str | None) -> None:
    side = None if name is None else checks.side_named(name)
    state.emit(Acted(rule=by, deed=f"notes: {checks.words(text, 'a note')}", seen_by=side))
