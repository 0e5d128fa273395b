"""Patriot batteries, which shoot down missiles [26.4]."""

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.advanced_strikes import Patriot
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.asking import D10
from redstrike.rules.command import commanders
from redstrike.rules.installations import holdings

RULE = "26.4"


def guards(state: State, side: Side, hex: Hex) -> bool:
    """At its airfields, and with any unit that one of its HQs could support."""
    if not state.scenario.advanced:
        return False
    table = state.scenario.tables.advanced_strikes.patriot
    for id in map(str.upper, table.airfields):
        if holdings(state).get(id, (None, 0))[0] == side and state.installations[id].hex == hex:
            return True
    return any(
        hq.id in table.headquarters and not hq.out_of_supply
        for unit in state.find(state.stacks[side].get(hex, ()))
        if any(id in table.headquarters for id in (unit.id, *unit.counter.chain))
        for hq in commanders(state, unit)
    )


def chance_through(state: State, firer: Side, hex: Hex) -> float:
    needed = state.scenario.tables.advanced_strikes.patriot.needed
    return (D10 - needed) / D10 if guards(state, ENEMY[firer], hex) else 1


def stops(state: State, firer: Side, hex: Hex) -> Procedure[bool]:
    """One roll for each salvo, however many batteries cover the hex."""
    if not guards(state, ENEMY[firer], hex):
        return False
    return (yield from intercepts(state.scenario.tables.advanced_strikes.patriot, hex))


def intercepts(table: Patriot, hex: Hex) -> Procedure[bool]:
    roll: int = yield Roll(D10, RULE, f"Patriot over {hex}")
    return roll <= table.needed
