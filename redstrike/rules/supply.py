"""Supply lines, sources, states and points [8, 29]."""

from collections.abc import Callable, Iterable
from functools import cache

from redstrike.board.hexes import Hex, hexside
from redstrike.board.paths import flood
from redstrike.model.air_events import InstallationSupplied
from redstrike.model.events import SupplyChanged, SupplyPointsChanged
from redstrike.model.installations import AIRFIELDS
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.state import State
from redstrike.model.units import SupplyState, Unit, ids
from redstrike.rules.crossings import open_crossings
from redstrike.rules.ground.bridges import going_now
from redstrike.rules.ground.obstacles import cut_for, open_ports
from redstrike.rules.installations import held_by
from redstrike.rules.rounding import rounded
from redstrike.rules.sea.lookouts import surface_range
from redstrike.rules.sea.waters import has_working_port, is_mined_shut
from redstrike.rules.supply_chain import Onward, SupplyChain
from redstrike.rules.zoc import enemy_zone

NEED_SUPPLY = (*AIRFIELDS, "air-defence")  # no other installation flies or fires [8.2]
_WORSE: dict[SupplyState, SupplyState] = {
    "supplied": "cut-off",
    "cut-off": "out-of-supply",
    "out-of-supply": "out-of-supply",
}


def _in_empty_enemy_zone(state: State, side: Side) -> frozenset[Hex]:
    """A friendly unit of any size cancels an enemy zone of control, for supply only [2.6]."""
    return enemy_zone(state, side).difference(state.stacks[side])


def unobstructed(state: State, side: Side) -> set[Hex]:
    """The hexes that a side's supply line may pass through [8.3]."""
    held = {hex for hex, owner in state.control.items() if owner == side}
    return held - _in_empty_enemy_zone(state, side)


def linked_overland(state: State, side: Side, sources: Iterable[Hex]) -> set[Hex]:
    """The hexes with a supply line of any length to one of `sources` [8.3].

    A line may start in an interdicted, contaminated or ruined hex, but not pass through or end in
    one.
    """
    held, cut = unobstructed(state, side), cut_for(state, side)
    passable = going_now(state).passable
    onward = steps_overland(state, side, held - cut)
    linked = set(flood([hex for hex in sources if hex not in cut], onward))
    return linked | {hex for hex in cut & held if not linked.isdisjoint(passable[hex])}


def steps_overland(state: State, side: Side, clear: set[Hex]) -> Onward:
    passable = going_now(state).passable
    if over_water := open_crossings(state, side):
        passable = dict(passable)
        for near, far, _ in over_water:
            passable[near] += (far,)

    def onward(hex: Hex) -> list[Hex]:
        return [other for other in passable[hex] if other in clear]

    return onward


def edge_sources(state: State, side: Side) -> list[Hex]:
    """A map-edge source works again as soon as the enemy has left it [8.4]."""
    denied = _in_empty_enemy_zone(state, side).union(state.stacks[ENEMY[side]])
    return [hex for hex in state.scenario.supply_sources(side) if hex not in denied]


def working_ports(state: State, side: Side) -> list[Hex]:
    """A port supplies the side that began with it, while that side controls it [8.4]."""
    denied = _in_empty_enemy_zone(state, side) | cut_for(state, side)
    return [
        hex
        for hex in sorted(open_ports(state))
        if state.scenario.first_control.get(hex) == side == state.control.get(hex)
        and hex not in denied
        and not is_mined_shut(state, hex)
    ]


def linked_by_sea(
    state: State, side: Side, ports: list[Hex], watched: Callable[[Hex], bool] | None = None
) -> set[Hex]:
    """The side's coastal hexes within reach of a port, by a line that passes no enemy [8.3].

    Nor does it pass mines, contamination, or the marker of an undetected ship.
    Under 29 the line also keeps out of the hexes that are `watched`.
    """
    onward = steps_by_sea(state, side, watched)
    reached = flood(ports, onward, state.scenario.tables.supply.sea_hexes)
    return {hex for hex in reached if state.control.get(hex) == side}


def steps_by_sea(state: State, side: Side, watched: Callable[[Hex], bool] | None) -> Onward:
    board, mines = state.scenario.board, state.sea.mines
    ships = (ship.hex for ship in state.ships_of(ENEMY[side]) if ship.detected)
    markers = state.sea.contacts.get(ENEMY[side], ())
    closed = state.escalation.contaminated.union(state.stacks[ENEMY[side]], ships, markers)

    def onward(hex: Hex) -> list[Hex]:
        return [
            other
            for other in board.adjacent[hex]
            if (board.hexes[other].zone or board.hexes[other].terrain == "sea")
            and hexside(hex, other) not in board.blocked
            and other not in closed
            and not mines.get(board.hexes[other].zone or "")
            and not (watched and watched(other))
        ]

    return onward


def supplied_hexes(state: State, side: Side) -> frozenset[Hex]:
    """Every hex from which the side could trace a supply line now [8.3, 8.4]."""
    ports = working_ports(state, side)
    overland = linked_overland(state, side, edge_sources(state, side) + ports)
    return frozenset(overland | linked_by_sea(state, side, ports))


def by_headquarters(state: State, side: Side) -> bool:
    """Whether the side's ground units draw their supply through their HQs [29]."""
    return side == "wp" and state.scenario.advanced


def watched_by_nato(state: State) -> Callable[[Hex], bool]:
    """The Pact's line by sea keeps out of the sight of NATO's detected ships [29]."""
    theatre = state.scenario.theatre
    ships = [ship for ship in state.ships_of("nato") if ship.detected and not ship.in_port]
    lookouts = [(ship.hex, surface_range(state, ship)) for ship in ships]

    @cache
    def watched(hex: Hex) -> bool:
        return any(theatre.in_range(post, hex, reach) for post, reach in lookouts)

    return watched


def chain_of_supply(state: State) -> SupplyChain:
    """The Pact's [29]."""
    ports = working_ports(state, "wp")
    return SupplyChain(
        state,
        held=unobstructed(state, "wp"),
        cut=cut_for(state, "wp"),
        overland=linked_overland(state, "wp", edge_sources(state, "wp") + ports),
        by_sea=linked_by_sea(state, "wp", ports, watched_by_nato(state)),
    )


def supplied_units(state: State, side: Side) -> list[Unit]:
    """Those that could trace their supply now, whatever their markers say [8.3, 29]."""
    return _able_to_trace(state, side, supplied_hexes(state, side))


def _able_to_trace(state: State, side: Side, supplied: frozenset[Hex]) -> list[Unit]:
    if not by_headquarters(state, side):
        return [unit for unit in state.units_of(side) if unit.hex in supplied]
    chain = chain_of_supply(state)
    return [unit for unit in state.units_of(side) if unit.hex in chain.hexes_for(unit)]


def check_supply(state: State) -> None:
    """Mark each unit for the whole turn: cut off at the first failure, out at the second [8.1]."""
    for side in SIDES:
        supplied = supplied_hexes(state, side)
        linked = set(ids(_able_to_trace(state, side, supplied)))
        for unit in state.units_of(side):
            supply = _next_supply(state, side, unit.hex, unit.supply, unit.id in linked)
            if supply != unit.supply:
                state.mark(unit.id, supply=supply)
                rule = "8.1" if supply == "supplied" else "8.2"
                state.emit(SupplyChanged(rule=rule, unit=unit.id, supply=supply))
        _check_installations(state, side, supplied)


def _check_installations(state: State, side: Side, supplied: frozenset[Hex]) -> None:
    """Those beyond the ground war's area, and a neutral country's [23.1], are always in supply."""
    for each in held_by(state, side, NEED_SUPPLY):
        if each.hex in state.control and not each.neutral:
            before = state.unsupplied.get(each.id, "supplied")
            supply = _next_supply(state, side, each.hex, before, each.hex in supplied)
            if supply != before:
                marked = state.unsupplied | {each.id: supply}
                state.unsupplied = {id: s for id, s in marked.items() if s != "supplied"}
                state.emit(InstallationSupplied(rule="8.1", installation=each.id, supply=supply))


def _next_supply(
    state: State, side: Side, hex: Hex, before: SupplyState, linked: bool
) -> SupplyState:
    """Supplied with a line, and a step worse without one [8.1]."""
    return "supplied" if linked or _not_checked_yet(state, side, hex) else _WORSE[before]


def _not_checked_yet(state: State, side: Side, hex: Hex) -> bool:
    """West Berlin's garrison lives on its stocks until the fourth turn [8.1]."""
    scenario = state.scenario
    return scenario.first_control[hex] == side and any(
        state.turn < first and hex in scenario.hexes_in((region,))
        for region, first in scenario.tables.supply.first_checked.items()
    )


def income(state: State, side: Side) -> int:
    """NATO's comes in equal shares by those of its edge sources and ports that work [8.6].

    An enemy zone of control stops a supply line, but does not close a source [8.4].
    """
    scenario, given = state.scenario, state.scenario.side(side)
    points = scenario.supply_of(given.income, given.income_with_cards)
    edges = scenario.supply_sources(side)
    sources = scenario.ground_of[side] & {*edges, *scenario.board.port_hexes}
    if side == "wp" or not sources:
        return points
    working = sum(
        state.control[hex] == side and (hex in edges or has_working_port(state, side, hex))
        for hex in sources - cut_for(state, side)
    )
    return rounded(points * working / len(sources))


def add_supply_points(state: State, side: Side, points: int, reason: str, rule: str) -> None:
    """One level for each side, changed at once and never below zero [8.5]."""
    level = max(0, state.supply_points[side] + points)
    if change := level - state.supply_points[side]:
        state.supply_points = state.supply_points | {side: level}
        state.emit(
            SupplyPointsChanged(rule=rule, side=side, change=change, level=level, reason=reason)
        )
