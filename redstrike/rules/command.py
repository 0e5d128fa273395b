"""Chains of command, and what headquarters do for those below them [2.2, 15.1.2.1, 15.1.3]."""

from collections.abc import Container, Sequence

from redstrike.board.hexes import Hex, within
from redstrike.model.counters import Support
from redstrike.model.state import State
from redstrike.model.tables import Rank
from redstrike.model.units import Unit
from redstrike.rules.weather import scaled


def rank(state: State, hq: Unit) -> Rank:
    return state.scenario.tables.headquarters.ranks[hq.side][hq.counter.size]


def command_area(state: State, hq: Unit) -> frozenset[Hex]:
    """Command range is a plain count of hexes [15.1.3], and less in bad weather [30.14]."""
    return within(hq.hex, scaled(state, rank(state, hq).range))


def in_range(state: State, hq: Unit, hex: Hex) -> bool:
    return hex in command_area(state, hq)


def chain_of_command(state: State, unit: Unit) -> list[Unit]:
    """The unit's HQs on the map, the lowest first. An HQ commands itself [2.2, 15.1.3]."""
    above = state.find(unit.counter.chain)
    return [unit, *above] if unit.counter.role == "hq" else above


def commanders(state: State, unit: Unit) -> list[Unit]:
    """Those of its HQs that have it in range."""
    return [hq for hq in chain_of_command(state, unit) if in_range(state, hq, unit.hex)]


def supporters(state: State, unit: Unit, support: Support) -> list[Unit]:
    """The HQs that could give this support, were the unit in range. Out of supply, none [8.2]."""
    hqs = state.find(state.scenario.supporting_hqs[unit.id, support])
    return [hq for hq in hqs if not hq.out_of_supply]


def within_call(state: State, unit: Unit) -> list[Unit]:
    """The HQs in range and in supply: its own, or any friendly ones if it has none [2.2, 8.2]."""
    independent = not unit.counter.chain and unit.counter.role != "hq"
    return [
        hq
        for hq in (state.units_of(unit.side) if independent else chain_of_command(state, unit))
        if hq.counter.role == "hq" and not hq.out_of_supply and in_range(state, hq, unit.hex)
    ]


def support_unit_in(state: State, hex: Hex, support: Support, idle: Container[str] = ()) -> bool:
    return any(
        unit.counter.role != "hq" and support in unit.counter.supports and unit.id not in idle
        for unit in state.stack(hex)
    )


def has_support(state: State, unit: Unit, support: Support, idle: Container[str] = ()) -> bool:
    """From a support unit in its hex that is not `idle`, or an HQ in range [15.1.2, 15.1.3]."""
    return support_unit_in(state, unit.hex, support, idle) or any(
        in_range(state, hq, unit.hex) for hq in supporters(state, unit, support)
    )


def under_one_command(state: State, stack: Sequence[Unit]) -> bool:
    """Whether one HQ in range, of a corps or below (an army for the Pact), has them all [15.3]."""
    return any(
        rank(state, hq).deliberate
        and all(hq.id == unit.id or hq.id in unit.counter.chain for unit in stack)
        for hq in commanders(state, stack[0])
    )
