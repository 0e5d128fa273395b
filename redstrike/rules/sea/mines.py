"""Mines: laid and swept by sea zone, and blind to whose ships they meet [17.7]."""

from redstrike.engine.decisions import Procedure, Refusal
from redstrike.model.sea_events import MinesChanged
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.sea.damage import hit_ship
from redstrike.rules.sea.detection import audience

_NO_ZONE = Refusal("17.7", "mines lie only in the sea zones of the operational map")


def level(state: State, zone: str | None) -> int:
    return state.sea.mines.get(zone or "", 0)


def cannot_lay(state: State, zone: str | None) -> Refusal | None:
    if not zone:
        return _NO_ZONE
    most = state.scenario.tables.naval.mines.most
    return Refusal("17.7.1", f"no zone holds over {most}") if level(state, zone) >= most else None


def cannot_sweep(state: State, zone: str | None) -> Refusal | None:
    if not zone:
        return _NO_ZONE
    return None if level(state, zone) else Refusal("17.7.3", "the zone has no mines")


def lay(state: State, side: Side, zone: str) -> None:
    laid = state.sea.mines_laid.get(side, {})
    state.mark_sea(mines_laid=state.sea.mines_laid | {side: laid | {zone: laid.get(zone, 0) + 1}})
    _change(state, side, zone, 1, "17.7.1")


def sweep(state: State, side: Side, zone: str) -> None:
    _change(state, side, zone, -1, "17.7.3")


def _change(state: State, side: Side, zone: str, by: int, rule: str) -> None:
    now, name = level(state, zone) + by, state.scenario.map.sea_zones[zone]
    state.mark_sea(mines=state.sea.mines | {zone: now})
    state.emit(MinesChanged(rule=rule, side=side, zone=zone, name=name, level=now, laid=by > 0))


def attack(state: State, ship: Ship, zone: str) -> Procedure[None]:
    """The level is the factor, and only a minesweeper has ECM against it [17.7.2]."""
    ecm = state.scenario.tables.naval.mines.sweeper_ecm * ship.type.sweeps_mines
    shot = Shot(
        ship.side,
        "mines",
        "a minefield",
        ship.id,
        ship.hex,
        ship.hex,
        level(state, zone),
        ecm=ecm,
        seen_by=audience(ship),
    )
    yield from hit_ship(state, ship.id, (yield from shoot(state, shot)))
