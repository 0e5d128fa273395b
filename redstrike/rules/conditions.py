"""Counting what the conditions of special rules and victory ask about [4.2, 20]."""

from collections.abc import Iterable

from redstrike.board.hexes import Hex
from redstrike.model.conditions import Condition, TargetKind
from redstrike.model.installations import Installation
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids, regiments
from redstrike.rules import lines, naval_counts, norway
from redstrike.rules.air.neutrals import is_neutral
from redstrike.rules.installations import first_owner, hits_on, is_destroyed
from redstrike.rules.nbc.release import cannot_strike
from redstrike.rules.opinion import standing
from redstrike.rules.supply import linked_overland, supplied_hexes, supplied_units, unobstructed


def all_hold(state: State, conditions: Iterable[Condition]) -> bool:
    return all(holds(condition, count(state, condition)) for condition in conditions)


def holds(condition: Condition, counted: float) -> bool:
    least, most = condition.at_least, condition.at_most
    if least is None and most is None:
        return counted > 0
    return (least is None or counted >= least) and (most is None or counted <= most)


def count(state: State, condition: Condition) -> float:
    side = condition.side
    match condition.count:
        case "turn":
            return state.turn
        case "defcon":
            return state.escalation.defcon
        case "norwegian-front":
            return norway.advance(state)
        case "lines-cut":
            return len(lines.cut(state))
        case "conditions":
            return sum(all_hold(state, [part]) for part in condition.of)
    assert side
    match condition.count:
        case "hexes":
            return len(_hexes(state, side, condition))
        case "linked-hexes":
            return _linked(state, side, condition)
        case "captured":
            held = set(_hexes(state, side, condition))
            return sum(hex in held for hex in _enemy_targets(state, side, condition.target))
        case "damage":
            return sum(hits_on(state, each) for each in _installations(state, side, condition))
        case "destroyed" if condition.target == "city":
            return len(_ruins(state, side, condition))
        case "destroyed":
            return sum(is_destroyed(state, each) for each in _installations(state, side, condition))
        case "air-losses":
            lost = (state.scenario.air_unit(id) for id in state.air_lost)
            return sum(unit.side == side and not is_neutral(state, unit) for unit in lost)
        case "world-opinion":
            return standing(state, side)
        case "nuclear-release":
            return not cannot_strike(state, side)
        case "units":
            return len(_units(state, side, condition))
        case "regiments":
            return regiments(_units(state, side, condition))
        case "eliminated":
            counters = (state.scenario.counters[id] for id in state.eliminated)
            return sum(counter.regiments for counter in counters if counter.side == side)
        case "supply-points":
            return state.supply_points[side]
        case afloat:
            return naval_counts.count(state, side, afloat, condition)


def _hexes(state: State, side: Side, condition: Condition) -> list[Hex]:
    hexes = state.scenario.hexes_in(condition.where) if condition.where else state.control
    held = [hex for hex in hexes if state.control.get(hex) == side]
    if held and condition.supplied:
        supplied = supplied_hexes(state, side)
        return [hex for hex in held if hex in supplied]
    return held


def _units(state: State, side: Side, condition: Condition) -> list[Unit]:
    """In the advanced game, a Pact unit also needs its chain of supply [29]."""
    units = [unit for hex in _hexes(state, side, condition) for unit in state.stack(hex)]
    if units and condition.supplied and state.scenario.advanced:
        fed = set(ids(supplied_units(state, side)))
        return [unit for unit in units if unit.id in fed]
    return units


def _linked(state: State, side: Side, condition: Condition) -> int:
    """Hexes with a supply line overland to any hex of `to` [20.4.3]."""
    if not (held := _hexes(state, side, condition)):
        return 0
    ends = unobstructed(state, side).intersection(state.scenario.hexes_in(condition.to))
    return len(linked_overland(state, side, sorted(ends)).intersection(held))


def _enemy_targets(state: State, side: Side, kind: TargetKind | None) -> list[Hex]:
    """The hex of each strategic target that the other side began with, if it stands [20.4.8.1]."""
    scenario = state.scenario
    hexes = scenario.targets(kind)
    if kind == "city":
        hexes = [hex for hex in hexes if hex not in state.escalation.ruins]
    elif kind not in ("air-base", "air-defence", "pomcus"):  # which their capture ruins
        sites = (each for each in state.installations.values() if each.kind == kind)
        hexes = [each.hex for each in sites if not is_destroyed(state, each)]
    return [hex for hex in hexes if scenario.first_control.get(hex) == ENEMY[side]]


def _ruins(state: State, side: Side, condition: Condition) -> list[Hex]:
    """The side's cities that nuclear weapons have destroyed [20.4.8.1]."""
    scenario = state.scenario
    ruins = [hex for hex in state.escalation.ruins if scenario.first_holder(hex) == side]
    named = scenario.hexes_in(condition.where)
    return [hex for hex in ruins if hex in named or not condition.where]


def _installations(state: State, side: Side, condition: Condition) -> list[Installation]:
    """Those that the side began with or built, anywhere in the airspace."""
    places, hexes = state.scenario.sky.board.places() if condition.where else {}, set[Hex]()
    for place in condition.where:
        hexes.update(places.get(place, (place,)))
    return [
        each
        for each in state.installations.values()
        if first_owner(state, each) == side
        and condition.target in (None, each.kind)
        and (each.hex in hexes or not condition.where)
    ]
