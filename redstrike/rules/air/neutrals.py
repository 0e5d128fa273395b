"""Neutral airspace, and the air force that defends it for the intruder's enemy [23].

A neutral's air units are listed under the side that it may join. Until then their mode is
`neutral`, and they fly only at an intruder.
"""

from collections.abc import Iterable

from redstrike.board.hexes import Hex
from redstrike.model.aircraft import AirUnit
from redstrike.model.sides import Side
from redstrike.model.state import State

RULE = "23"


def violated(state: State, hex: Hex) -> str | None:
    """The country whose neutrality a flight over the hex would violate."""
    if not state.scenario.advanced:
        return None
    country = state.scenario.theatre.neutral.get(hex)
    return None if country in state.world.joined else country


def is_neutral(state: State, unit: AirUnit) -> bool:
    """Only the advanced game lets its country join [1.4.1.2, 23.1]."""
    scenario = state.scenario
    home = scenario.installations.get(scenario.air_setup[unit.id].base)
    if not (home and home.neutral):
        return False
    return not scenario.advanced or state.world.joined.get(home.nation) != unit.side


def armed(state: State) -> frozenset[str]:
    """The neutral countries to which the scenario gives an air force."""
    return state.scenario.armed_neutrals


def defenders(state: State, hex: Hex) -> list[AirUnit]:
    """The air units whose own airspace the hex is."""
    if not (country := violated(state, hex)):
        return []
    entries = state.scenario.air_units
    return [
        u for u in state.air.values() if u.mode == "neutral" and entries[u.id].nation == country
    ]


def lend(state: State, units: Iterable[AirUnit], side: Side) -> list[str]:
    """Those that changed hands. They must be given back before the order ends."""
    lent = [unit.id for unit in units if unit.side != side]
    for id in lent:
        state.mark_air(id, side=side)
    return lent


def give_back(state: State, ids: Iterable[str]) -> None:
    for unit in state.find_air(ids):
        state.mark_air(unit.id, side=state.scenario.air_units[unit.id].side)
