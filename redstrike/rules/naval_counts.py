"""Counting ships, convoys and mines for the conditions of a scenario [20.4.6, 20.4.7]."""

from collections.abc import Iterable

from redstrike.board.hexes import Hex
from redstrike.model.conditions import Condition, NavalCount
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State


def count(state: State, side: Side, what: NavalCount, condition: Condition) -> int:
    match what:
        case "ships":
            return len(_afloat(state, side, condition))
        case "ship-hits":
            return sum(ship.hits for ship in _afloat(state, side, condition))
        case "ships-sunk":
            return len(_matching(state, side, condition, state.sea.sunk))
        case "convoys-arrived":
            return len(_matching(state, side, condition, state.sea.arrived))
        case "troop-convoys-sunk":
            sunk = _matching(state, side, condition, state.sea.sunk)
            cargoes = (state.scenario.naval_setup[id].cargo for id in sunk)
            return sum(bool(cargo and cargo.troops) for cargo in cargoes)
        case "mines-laid":
            laid = state.sea.mines_laid.get(side, {})
            zones = {*(condition.where or laid)} - {*condition.outside}
            return sum(levels for zone, levels in laid.items() if zone in zones)


def _matching(state: State, side: Side, condition: Condition, ids: Iterable[str]) -> list[str]:
    scenario = state.scenario
    entries = ((id, scenario.naval_units[id]) for id in ids if id in scenario.naval_setup)
    return [
        id
        for id, entry in entries
        if entry.side == side and condition.ship in (None, scenario.ship_classes[entry.type].kind)
    ]


def _afloat(state: State, side: Side, condition: Condition) -> list[Ship]:
    ships = state.find_ships(_matching(state, side, condition, state.ships))
    return [ship for ship in ships if not condition.where or _lies_in(state, ship.hex, condition)]


def _lies_in(state: State, hex: Hex, condition: Condition) -> bool:
    """A place is a hex of either map, a holding box, a sea zone, or a region of either map."""
    scenario = state.scenario
    if not {hex.lower(), scenario.theatre.zone(hex)}.isdisjoint(condition.where):
        return True
    regions = scenario.map.regions
    if scenario.strategic_map and hex not in scenario.map.hexes:
        regions = scenario.strategic_map.regions
    return any(hex in regions.get(place, ()) for place in condition.where)
