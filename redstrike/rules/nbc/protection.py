"""NBC support, and what it saves [15.1.2.5]."""

from collections.abc import Iterable

from redstrike.board.hexes import Hex
from redstrike.model.aircraft import AirUnit
from redstrike.model.installations import AIRFIELDS
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.air.bases import on_the_ground
from redstrike.rules.command import has_support, in_range
from redstrike.rules.installations import in_hex


def is_protected(state: State, stack: Iterable[Unit]) -> bool:
    """Support for one unit serves its whole stack."""
    return any(has_support(state, unit, "nbc") for unit in stack)


def is_covered(state: State, side: Side, hex: Hex) -> bool:
    """Bases and ships are in no chain of command, so any friendly HQ in range serves them."""
    return any(
        in_range(state, unit, hex) and not unit.out_of_supply
        if unit.counter.role == "hq"
        else unit.hex == hex
        for unit in state.units_of(side)
        if "nbc" in unit.counter.supports
    )


def bases_in(state: State, hex: Hex) -> list[str]:
    """Its airfields, and its ground units, since any may be a forward base [16.1.3]."""
    airfields = [each.id for each in in_hex(state, hex) if each.kind in AIRFIELDS]
    return [*airfields, *ids(state.stack(hex))]


def lose_sorties(state: State, bases: Iterable[str]) -> None:
    """The aircraft on the ground lose all that they have left, or one with support [18.2.2]."""
    for base in bases:
        for unit in on_the_ground(state, base):
            state.mark_air(unit.id, sorties=_sorties_left(state, unit))


def is_grounded(state: State, unit: AirUnit) -> bool:
    """Whether the fallout of the last end stage leaves it no sortie this turn [18.2.4]."""
    hex = state.hex_of(unit.base)
    return hex in state.escalation.dusted and not is_covered(state, unit.side, hex)


def _sorties_left(state: State, unit: AirUnit) -> int:
    if not is_covered(state, unit.side, state.hex_of(unit.base)):
        return 0
    return max(0, unit.sorties - state.scenario.tables.nbc.protected_sorties)
