"""Entering a hex under a nuclear attack or contamination marker [11.1.4, 18.2.3]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.events import Manner
from redstrike.model.nbc_events import Irradiated
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.control import relocate
from redstrike.rules.ground.hits import take_hits
from redstrike.rules.nbc.protection import is_protected


def traverse(
    state: State, units: Sequence[Unit], route: tuple[Hex, ...], manner: Manner, rule: str
) -> Procedure[None]:
    """As `relocate`, with hits in each contaminated hex. Only the survivors go on."""
    contaminated, start = state.escalation.contaminated, 0
    for place in range(1, len(route)) if contaminated else ():
        if route[place] in contaminated:
            relocate(state, units, route[start : place + 1], manner, rule)
            yield from irradiate(state, state.find(ids(units)), "11.1.4")
            units, start = state.find(ids(units)), place
            if not units or place == len(route) - 1:
                return
    relocate(state, units, route[start:], manner, rule)


def irradiate(state: State, stack: Sequence[Unit], rule: str) -> Procedure[None]:
    """The stack shares the hits, which NBC support lessens [15.1.2.5]."""
    table = state.scenario.tables.nbc.contamination
    hits = table.protected_hits if is_protected(state, stack) else table.hits
    state.emit(Irradiated(rule=rule, units=ids(stack), hex=stack[0].hex, hits=hits))
    yield from take_hits(state, ids(stack), hits, in_combat=False, all_alike=True)
