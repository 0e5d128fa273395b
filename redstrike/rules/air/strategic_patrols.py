"""Combat air patrols on the strategic map, flown from a base at a sortie each [16.4.3.6.1]."""

from collections.abc import Container

from redstrike.board.hexes import Hex
from redstrike.board.theatre import STRATEGIC_HEX
from redstrike.model.aircraft import AirUnit
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air import neutrals
from redstrike.rules.air.airways import airways
from redstrike.rules.air.bases import aloft, cannot_take_off
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import Task, price, refuelling
from redstrike.rules.supply import add_supply_points

RULE = "16.4.3.6.1"


def covers(state: State, unit: AirUnit, hex: Hex, *, refuel: bool = False) -> bool:
    """Whether the hex is within the patrol range of the unit's base, which goes by its nation.

    To `refuel` takes it further, if its type can and its side can pay [16.4.3.6, 30.7].
    """
    scenario, base = state.scenario, unit.base or ""
    site = scenario.naval_units.get(base) or state.installations.get(base)
    limits = scenario.tables.air.patrols
    hexes = limits.strategic_by_nation.get(site.nation if site else "", limits.strategic)
    if refuel and refuelling(state, [unit]) and _is_affordable(state, _task(unit, refuel=True)):
        hexes += scenario.tables.advanced_air.refuelling.strategic
    return airways(state).range(state.hex_of(base), hex) <= hexes * STRATEGIC_HEX


def on_alert(
    state: State, side: Side, hex: Hex, met: Container[str], *, refuel: bool = False
) -> list[AirUnit]:
    """Those that could go up over a strategic hex, and have not yet been sent at this enemy."""
    flying = aloft(state)
    own = [u for u in state.air_of(side) if u.mode == "intercept" and not cannot_take_off(state, u)]
    return [
        unit
        for unit in own + neutrals.defenders(state, hex)
        if unit.side == side and unit.sorties and not unit.hits
        if unit.id not in met and unit.id not in flying
        if covers(state, unit, hex, refuel=refuel) and _is_affordable(state, _task(unit))
    ]


def _task(unit: AirUnit, *, refuel: bool = False) -> Task:
    return Task(unit.side, "patrol", units=(unit.id,), refuel=refuel)


def _is_affordable(state: State, task: Task) -> bool:
    return price(state, task) <= state.supply_points[task.side]


def go_up(state: State, unit: AirUnit, hex: Hex, *, anti_air: bool) -> Sortie:
    """It is placed where it will attack from, and traces no route.

    Tankers are paid for only if that hex is beyond its usual range.
    """
    task = _task(unit, refuel=not covers(state, unit, hex))
    add_supply_points(state, unit.side, -price(state, task), "an air mission", "16.4.1")
    state.mark_air(unit.id, sorties=unit.sorties - 1, last_flew=state.phase.id)
    return Sortie.take_off(state, task, [unit.id], [unit.id] * anti_air, hex)
