"""Contamination in the end stage: it forms, drifts and fades [18.2.3, 18.2.4, 19, 30.4]."""

from redstrike.board.hexes import Hex, centre, neighbours
from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.escalation import Cloud
from redstrike.model.nbc_events import FalloutMoved, FalloutSpread
from redstrike.model.nbc_tables import Direction
from redstrike.model.sides import SIDES
from redstrike.model.state import State
from redstrike.rules.asking import D10
from redstrike.rules.nbc import ships
from redstrike.rules.nbc.contamination import irradiate
from redstrike.rules.nbc.markers import record
from redstrike.rules.nbc.protection import bases_in, lose_sorties

RULE = "18.2.4"


def settle(state: State) -> Procedure[None]:
    """The old markers drift before this turn's strikes become new ones [19]."""
    before = state.escalation
    blow = _spread if state.scenario.plays("lasting-fallout") else _drift
    clouds, dusted = yield from blow(state)
    record(state, clouds=(*clouds, *map(Cloud, before.strikes)), strikes=(), dusted=tuple(dusted))
    for hex in dusted:
        if stack := state.stack(hex):
            yield from irradiate(state, stack, RULE)
        for side in SIDES:
            yield from ships.irradiate(state, state.ships_in(hex, side), RULE)


def _drift(state: State) -> Procedure[tuple[list[Cloud], list[Hex]]]:
    """The markers after the wind, and where they came down."""
    table = state.scenario.tables.nbc
    clouds, dusted = [], []
    for cloud in state.escalation.clouds:
        to: Hex | None = None
        if cloud.age < table.contamination.drifts:
            roll = yield Roll(D10, RULE, f"the wind in {cloud.hex}")
            wind = table.wind.towards.get(roll)
            to = _downwind(state, cloud.hex, wind) if wind else cloud.hex
        if to != cloud.hex:
            state.emit(FalloutMoved(rule=RULE, hex=cloud.hex, to=to))
            dusted += [to] if to else []
        if to:
            clouds.append(Cloud(to, cloud.age + 1))
    return clouds, dusted


def _spread(state: State) -> Procedure[tuple[list[Cloud], list[Hex]]]:
    """Each strike's trail grows from its newest marker, and no marker ever goes [30.4]."""
    tables, before = state.scenario.tables, state.escalation.clouds
    winds = tables.nbc.wind.towards
    heads, dusted = [], []
    for cloud in before:
        if cloud.age:
            continue
        roll = yield Roll(D10, "30.4", f"the wind in {cloud.hex}")
        wind = winds.get(roll) or winds.get(tables.weather.prevailing_wind)
        to = (wind and _downwind(state, cloud.hex, wind)) or cloud.hex
        heads.append(Cloud(to))
        if to not in state.escalation.contaminated and to not in dusted:
            dusted.append(to)
            state.emit(FalloutSpread(rule="30.4", hex=cloud.hex, to=to))
    trail = dict.fromkeys(Cloud(cloud.hex, 1) for cloud in before if Cloud(cloud.hex) not in heads)
    return [*trail, *heads], dusted


def ground_aircraft(state: State) -> None:
    """Fallout comes down after sorties are reset [19], so it costs those of the next turn."""
    for hex in dict.fromkeys(state.escalation.dusted):
        decks = [ship.id for ship in state.ships.values() if ship.hex == hex]  # [17.1.1]
        lose_sorties(state, [*bases_in(state, hex), *decks])


def _downwind(state: State, hex: Hex, wind: Direction) -> Hex | None:
    """None beyond the map's edge."""
    east, north = centre(hex)
    for other in neighbours(hex):
        x, y = centre(other)
        row = "north-" if y > north else "south-" if y < north else ""
        if row + ("east" if x > east else "west") == wind and other in state.scenario.map.hexes:
            return other
    return None
