"""Landing, and finding another base when a unit's own is gone [11.2, 16.1, 16.2.8, 26.3]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.air_events import Based
from redstrike.model.aircraft import AirUnit
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.air.airways import airways
from redstrike.rules.air.bases import (
    HOME_BASES,
    base_kind,
    flies_from_a_box,
    is_foreign,
    is_usable,
    on_the_ground,
    open_bases,
)
from redstrike.rules.air.losses import lose
from redstrike.rules.air.performance import allowance
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.asking import ask
from redstrike.rules.supply import supplied_hexes


def land(sortie: Sortie, crowded_out: Sequence[str] = ()) -> Procedure[None]:
    """In the hex that it has reached. A unit that can't land there diverts."""
    state, units = sortie.state, sortie.aircraft
    sortie.drop(sortie.units)
    for unit in units:
        state.mark_air(unit.id, last_flew=state.phase.id)
        ferried = unit.id in sortie.task.units and sortie.mission == "ferry"
        if ferried and sortie.hex == sortie.task.hex:
            rebase(state, unit.id, sortie.task.target, "16.4.3.2")
        elif (chosen := sortie.bound_for.get(unit.id)) and state.hex_of(chosen) == sortie.hex:
            rebase(state, unit.id, chosen, "26.1")
        elif unit.mode != "neutral" and (
            unit.id in crowded_out
            or not is_usable(state, unit.side, unit.base)
            or state.hex_of(unit.base) != sortie.hex
        ):
            yield from divert(state, unit, sortie.hex, sortie.range_left[unit.id])


def choose_landing(sortie: Sortie, unit: AirUnit) -> Procedure[str | None]:
    """The air base at which a long-range bomber ends its mission, if not in its box [26.1]."""
    state = sortie.state
    if not (unit.type.long_range_bomber and flies_from_a_box(state, unit)):
        return None
    far, left = airways(state).distances(sortie.hex), sortie.range_left[unit.id]
    bases = [
        base
        for base in open_bases(state, unit.side, [unit])
        if base_kind(state, base) == "air-base" and far.get(state.hex_of(base), left + 1) <= left
    ]
    base = yield from _ask_where(unit, [unit.base or "", *bases], "26.1")
    return None if base == unit.base else base


def rebase(state: State, id: str, base: str, rule: str) -> None:
    """It flies no more this turn, except away from an airport or a field [16.1.4, 16.4.3.2]."""
    stranded = base_kind(state, base) in ("airport", "field")
    state.mark_air(id, base=base, sorties=0, last_flew=state.phase.id)
    if stranded:
        state.mark_air(id, mode="either")
    state.emit(Based(rule=rule, unit=id, base=base, seen_by=state.air[id].side))


def divert(
    state: State, unit: AirUnit, hex: Hex, range_left: float, *, captured: bool = False
) -> Procedure[None]:
    """To any base in range, or for VTOL an empty clear hex. With none, it is lost [11.2].

    From a `captured` base, a unit that needs a runway goes only to an air base [16.1].
    """
    far = airways(state).distances(hex)
    bases = [
        base
        for base in open_bases(state, unit.side, [unit], foreign=True)
        if far.get(state.hex_of(base), range_left + 1) <= range_left
        and (base_kind(state, base) == "air-base" or not (captured and unit.type.needs_runway))
    ]
    eligible = [base for base in bases if not is_foreign(state, unit, base)]
    if any(base_kind(state, base) in HOME_BASES for base in eligible):  # 26.3
        bases = eligible
    if not bases and not unit.type.needs_runway:
        bases = [field for field in _fields(state, unit) if far.get(field, 999) <= range_left]
    if not bases:
        lose(state, unit.id, "it has no base in range", "11.2", seen=captured)
        return
    bases.sort(key=lambda base: (base_kind(state, base) not in HOME_BASES, far[state.hex_of(base)]))
    rebase(state, unit.id, (yield from _ask_where(unit, bases, "16.1")), "16.1")


def _ask_where(unit: AirUnit, bases: list[str], rule: str) -> Procedure[str]:
    option = yield from ask(
        unit.side,
        "divert",
        rule,
        f"Choose where {unit.id} lands",
        Options(to=bases),
        about=(unit.id,),
        routines={"nearest": Option("to", bases[0])},
    )
    return option.target or ""


def _fields(state: State, unit: AirUnit) -> list[Hex]:
    """Friendly, supplied, clear and empty [16.2.8]."""
    hexes = state.scenario.board.hexes
    return [
        hex
        for hex in sorted(supplied_hexes(state, unit.side))
        if hexes[hex].terrain == "clear"
        and not state.stack(hex)
        and state.control[hex] == unit.side
    ]


def leave_host(state: State, host: Unit) -> Procedure[None]:
    """The aircraft of a forward base that has left the map unharmed find another [16.1.3]."""
    for guest in on_the_ground(state, host.id):
        yield from divert(state, guest, host.hex, allowance(state, guest))


def evacuate(state: State, taken: frozenset[Hex]) -> Procedure[None]:
    """The aircraft of a captured air base fly to another, and lose their sorties [16.1]."""
    for hex in sorted(taken):
        for each in state.scenario.installations_at.get(hex, ()):
            for unit in on_the_ground(state, each.id):
                yield from divert(state, unit, hex, allowance(state, unit), captured=True)
