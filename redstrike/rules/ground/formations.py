"""Secret combat formations, and stacking [10.1, 15.3, 15.3.1, 15.3.2, 15.3.3, 15.5.2.2]."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.battles import Battle
from redstrike.model.events import FormationsRevealed, Noted
from redstrike.model.state import State
from redstrike.model.tables import Formation
from redstrike.model.units import Unit, ids, regiments
from redstrike.rules.asking import ask
from redstrike.rules.command import under_one_command
from redstrike.rules.supply import add_supply_points

RULE = "15.5.2.2"
ASSAULTS: tuple[Formation, ...] = ("advance-to-contact", "hasty-assault", "deliberate-assault")
DEFENCES: tuple[Formation, ...] = ("advance-to-contact", "hasty-defence", "deliberate-defence")


def by_hex(units: Sequence[Unit]) -> dict[Hex, list[Unit]]:
    """Units as stacks, in the order of their hexes."""
    hexes = sorted({unit.hex for unit in units})
    return {hex: [unit for unit in units if unit.hex == hex] for hex in hexes}


def price(state: State, stack: Sequence[Unit], formation: Formation) -> int:
    """Supply points, by the unit and not by the hex [8.6]."""
    return state.scenario.tables.formations.rows[formation].cost * len(stack)


def cannot_adopt(
    state: State, stack: Sequence[Unit], formation: Formation, committed: int = 0
) -> Refusal | None:
    """`committed` is what the side's other stacks in this battle will cost."""
    if formation == "advance-to-contact":
        return None
    if any(unit.out_of_supply for unit in stack):
        return Refusal("15.5.3.1", "units out of supply only advance to contact")
    if formation.startswith("deliberate") and not _is_commanded(state, stack[0].hex):
        return Refusal("15.3", f"the units in {stack[0].hex} are not all under one HQ in range")
    cost, left = price(state, stack, formation), state.supply_points[stack[0].side] - committed
    if cost > left:
        return Refusal("8.5", f"it costs {cost} supply points, and {left} are left")
    return None


def _is_commanded(state: State, hex: Hex) -> bool:
    """Troops that assault from the sea have their transport for an HQ [17.10]."""
    return state.scenario.theatre.is_open_sea(hex) or under_one_command(state, state.stack(hex))


def is_overstacked(state: State, hex: Hex, formation: Formation) -> bool:
    tables = state.scenario.tables
    limit = tables.formations.rows[formation].stacking or tables.ground.stacking
    return regiments(state.stack(hex)) > limit


def choose_formations(state: State, battle: Battle) -> Procedure[None]:
    """Each side chooses unseen. Then overstacking is checked, and both pay."""
    attacking = by_hex(state.find(battle.attackers))
    defending = by_hex(state.find(id for id in battle.defenders if id not in battle.left_out))
    chosen = yield from _choose(state, attacking, ASSAULTS)
    chosen |= yield from _choose(state, defending, DEFENCES)
    stacks = attacking | defending
    overstacked = [hex for hex in stacks if is_overstacked(state, hex, chosen[hex])]
    for hex in overstacked:
        chosen[hex] = "advance-to-contact"
        state.emit(Noted(rule="10.1", note=f"{hex} is overstacked, so it advances to contact"))
    state.emit(FormationsRevealed(rule=RULE, formations=chosen))
    state.battle = battle = evolve(battle, formations=chosen)
    for hex, stack in stacks.items():
        reason = f"{chosen[hex].replace('-', ' ')} in {hex}"
        add_supply_points(state, stack[0].side, -price(state, stack, chosen[hex]), reason, "8.6")
    for hex in overstacked:
        left_out = yield from _leave_out(state, stacks[hex])
        state.battle = battle = evolve(battle, left_out=battle.left_out + left_out)


def _choose(
    state: State, stacks: dict[Hex, list[Unit]], formations: tuple[Formation, ...]
) -> Procedure[dict[Hex, Formation]]:
    chosen: dict[Hex, Formation] = {}
    committed = 0
    for hex, stack in stacks.items():
        legal = {
            Option(formation, hex): formation
            for formation in formations
            if not cannot_adopt(state, stack, formation, committed)
        }
        option = yield from ask(
            stack[0].side,
            "formation",
            RULE,
            f"Choose the combat formation of {', '.join(ids(stack))} in {hex}",
            Options(legal),
            about=ids(stack),
            explain=partial(_explain, state, stack, formations, committed),
        )
        chosen[hex] = legal[option]
        committed += price(state, stack, chosen[hex])
    return chosen


def _explain(
    state: State,
    stack: Sequence[Unit],
    formations: tuple[Formation, ...],
    committed: int,
    option: Option,
) -> Refusal | None:
    if option.target not in (None, stack[0].hex):
        return Refusal(RULE, f"the stack to choose for now is in {stack[0].hex}")
    named = next((formation for formation in formations if formation == option.verb), None)
    return cannot_adopt(state, stack, named, committed) if named else None


def _leave_out(state: State, stack: list[Unit]) -> Procedure[tuple[str, ...]]:
    """The owner picks the units of an overstacked hex that don't fight [10.1]."""
    limit = state.scenario.tables.ground.stacking
    fighting = list(stack)
    while regiments(fighting) > limit and len(fighting) > 1:
        option = yield from ask(
            stack[0].side,
            "overstack",
            "10.1",
            f"Choose a unit in {stack[0].hex} that will not fight",
            Options(leave=ids(fighting)),
            about=ids(fighting),
        )
        fighting = [unit for unit in fighting if unit.id != option.target]
        state.emit(Noted(rule="10.1", note=f"{option.target} takes no part in the battle"))
    return ids(unit for unit in stack if unit not in fighting)


def within_limits(state: State, battle: Battle) -> Battle:
    """The battle as it would be fought if each overstacked hex kept its strongest units [10.1]."""
    limit = state.scenario.tables.ground.stacking
    engaged = (id for id in battle.attackers + battle.defenders if id not in battle.left_out)
    for hex, stack in by_hex(state.find(engaged)).items():
        if is_overstacked(state, hex, battle.formation(hex)):
            fighting = _strongest(stack, limit)
            battle = evolve(
                battle,
                formations=battle.formations | {hex: "advance-to-contact"},
                left_out=battle.left_out + ids(unit for unit in stack if unit not in fighting),
            )
    return battle


def _strongest(stack: Sequence[Unit], limit: float) -> list[Unit]:
    """The most assault strength within the limit, or else one unit."""

    def worth(units: Sequence[Unit]) -> tuple[int, int]:
        return sum(unit.strength for unit in units if unit.counter.role == "assault"), len(units)

    best: dict[float, list[Unit]] = {}  # by size
    for unit in stack:
        for group in [[unit], *([*kept, unit] for kept in best.values())]:
            if (size := regiments(group)) <= limit:
                best[size] = max(best.get(size, group), group, key=worth)
    return max(best.values() or ([unit] for unit in stack), key=worth)
