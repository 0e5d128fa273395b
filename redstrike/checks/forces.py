"""Units that start where they can't do their work [8, 10, 15.1.3, 16.1]."""

from collections.abc import Iterator, Mapping, Set

from redstrike.board.hexes import Hex, distance
from redstrike.checks.findings import Finding
from redstrike.model.aircraft import AirUnit
from redstrike.model.phrases import counted
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.state import State
from redstrike.model.units import Unit, regiments
from redstrike.rules.air.bases import base_kind
from redstrike.rules.air.objectives import within_reach
from redstrike.rules.air.tasks import Task
from redstrike.rules.command import rank
from redstrike.rules.installations import capacity, held_by
from redstrike.rules.supply import check_supply, supplied_hexes

MOST_RANKS = 20  # the rules keep each unit's whole chain, so a long one is costly


def under_too_many(scenario: Scenario) -> str | None:
    """A unit whose chain of command is far longer than any army's."""
    for id in scenario.setup:
        above: str | None = id
        for _ in range(MOST_RANKS + 1):
            if not (above := above and scenario.units[above].parent):
                break
        else:
            return id
    return None


def check_ground_forces(state: State) -> Iterator[Finding]:
    yield from _unsupplied(state)
    limit = state.scenario.tables.ground.stacking
    for side in SIDES:
        for hex in state.stacks[side]:
            if len(stack := state.stack(hex)) > 1 and (size := regiments(stack)) > limit:
                message = f"{hex} holds {size:g} regimental equivalents, and only {limit:g} fight"
                yield Finding("overstacked", ("setup", stack[-1].id), f"{message} [10.1]", (hex,))
    for unit in state.units.values():
        if astray := _out_of_command(state, unit):
            yield Finding("out-of-command", ("setup", unit.id), astray, unit.counter.chain)


def _unsupplied(start: State) -> Iterator[Finding]:
    """As the first supply phase would mark them, if no one moved before it."""
    state = start.copy()
    state.turn = 1
    check_supply(state)
    for side in SIDES:
        lines = supplied_hexes(state, side)
        cut_off = list(_cut_off(state, side, lines))
        if lines:
            yield from cut_off
        elif cut_off:
            message = (
                f"{counted(len(cut_off), 'unit')} will be cut off, as no supply source of this "
                "side works: give it 'supply_sources' in play, clear of the enemy [8.4]"
            )
            yield Finding("out-of-supply", ("sides", side), message)


def _cut_off(state: State, side: Side, lines: Set[Hex]) -> Iterator[Finding]:
    def why(hex: Hex) -> str:
        if hex in lines:
            return f"no HQ that is in supply serves {hex} [29]"
        return f"no supply line leads from {hex} to a source [8.3]"

    for unit in state.units_of(side):
        if unit.supply != "supplied":
            also = (unit.hex, *unit.counter.chain)
            message = f"starts cut off: {why(unit.hex)}"
            yield Finding("out-of-supply", ("setup", unit.id), message, also)
    for flyer in state.air_of(side):
        if flyer.base and flyer.base in state.unsupplied:
            hex = state.hex_of(flyer.base)
            message = f"its base, {flyer.base}, starts cut off: {why(hex)}"
            yield Finding("out-of-supply", ("air_setup", flyer.id), message, (flyer.base, hex))


def _out_of_command(state: State, unit: Unit) -> str | None:
    """Screens and garrisons often stand a little beyond range, so it must be a whole move."""
    if not (hqs := state.find(unit.counter.chain)):
        return None
    hq = min(hqs, key=lambda hq: distance(hq.hex, unit.hex) - rank(state, hq).range)
    away, reach = distance(hq.hex, unit.hex), rank(state, hq).range
    if away <= reach + unit.counter.movement:
        return None
    return f"starts {away} hexes from {hq.id}, whose command range is {reach} [15.1.3]"


def check_bases(state: State) -> Iterator[Finding]:
    """A carrier's deck is not here, since a full one is an error."""
    based: dict[str, list[str]] = {}
    for unit in state.air.values():
        if unit.base and not unit.type.watches:
            based.setdefault(unit.base, []).append(unit.id)
    for base, ids in based.items():
        kind = base_kind(state, base)
        room = capacity(state, state.installations[base]) if kind == "air-base" else 1
        if kind != "carrier" and len(ids) > room:
            rule = "16.1" if kind == "air-base" else "10.2"
            message = f"{base} has {counted(len(ids), 'air unit')}, and room for {room} [{rule}]"
            yield Finding("over-capacity", ("air_setup", ids[room]), message, (base,))


def check_ranges(state: State, ground: Mapping[Side, Set[Hex]]) -> Iterator[Finding]:
    """`ground` is every hex that each side could come to hold."""
    scenario = state.scenario
    for side in SIDES:
        enemy = ENEMY[side]
        targets = {*ground[enemy], *(each.hex for each in held_by(state, enemy))}
        if far := scenario.strategic_map:
            targets.update(far.norwegian_front)
            targets.update(
                hex for line in far.lines.values() for hex in line.hexes if side == "nato"
            )
        at_sea = bool(scenario.naval_setup or scenario.mines)
        reaches: dict[tuple[str | None, str], bool] = {}
        for unit in state.air_of(side):
            rated = unit.type
            maritime = rated.anti_ship or rated.anti_submarine or rated.finds_ships
            maritime = maritime or rated.finds_submarines or rated.lays_mines or rated.sweeps_mines
            if (
                unit.base not in state.installations  # any other base moves
                or not (rated.bombing or rated.missile)
                or (rated.is_fighter and scenario.air_ids_of[enemy])
                or (maritime and at_sea)
            ):
                continue
            if (alike := (unit.base, scenario.air_units[unit.id].type)) not in reaches:
                reaches[alike] = _reaches(state, unit, targets)
            if not reaches[alike]:
                message = (
                    f"with a movement of {rated.movement}, it can't fly from {unit.base} to any "
                    "hex that the enemy holds or could take, and back [16.4.1]"
                )
                yield Finding("out-of-range", ("air_setup", unit.id), message, (unit.base or "",))


def _reaches(state: State, unit: AirUnit, targets: set[Hex]) -> bool:
    missiles, refuel = bool(unit.type.missile), state.scenario.plays("refuelling")
    task = Task(side=unit.side, mission="strike", missiles=missiles, refuel=refuel)
    hexes = within_reach(state, task, [unit])
    return hexes is None or any(hex in hexes for hex in targets)
