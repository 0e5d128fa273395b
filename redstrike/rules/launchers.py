"""Missile units: when they fire, at what, and what becomes of them [15.1.4]."""

from functools import cache, partial

from redstrike.board.hexes import is_operational, within
from redstrike.engine.decisions import Procedure, Refusal
from redstrike.model.air_events import Expended
from redstrike.model.air_tables import MissileTarget
from redstrike.model.escalation import HIGH_EXPLOSIVE, WarheadKind
from redstrike.model.phases import PREWAR
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules import lines, targets
from redstrike.rules.air.landing import leave_host
from redstrike.rules.air.objectives import ashore, far_airfields
from redstrike.rules.asking import AT_PEACE
from redstrike.rules.missile_stocks import salvos_left
from redstrike.rules.missiles import (
    RULE,
    cannot_be_fired_at,
    choose_warhead,
    reach,
    salvo,
    warheads_for,
)
from redstrike.rules.sea.screen import place_missile_hits

_KINDS: tuple[MissileTarget, ...] = ("unit", "installation", "interdiction")
_UNARMED = Refusal(RULE, "its missiles have no high-explosive warhead, and no other may be used")
_EMPTY = Refusal("30.19", "it has no missiles until it is restocked")
_SHORT = 15  # up to this range, it is quicker to list the hexes than to try each target


def cannot_launch(state: State, unit: Unit) -> Refusal | None:
    """It fires in the segments of its mode, before or after it moves."""
    if not (missile := unit.counter.missile):
        return Refusal(RULE, "it is not a missile unit")
    if state.phase is PREWAR:
        return AT_PEACE
    if unit.salvos_fired and not salvos_left(state.scenario, unit):
        return _EMPTY
    if unit.mode not in state.phase.modes:
        return Refusal(RULE, f"missile units in {unit.mode} mode don't fire in this segment")
    if HIGH_EXPLOSIVE in state.scenario.tables.missiles.rows[missile].warheads:
        return None
    return None if warheads_for(state, unit.side, unit.counter.nation, missile) else _UNARMED


@cache
def _beyond(reach: int) -> Refusal:
    return Refusal(RULE, f"it is beyond the missiles' range of {reach}")


def cannot_reach(
    state: State, unit: Unit, target: str, warhead: WarheadKind = HIGH_EXPLOSIVE
) -> Refusal | None:
    missile = unit.counter.missile or ""
    most = reach(state, missile)
    if state.scenario.theatre.distance(unit.hex, state.hex_of(target)) > most:
        return _beyond(most)
    return cannot_be_fired_at(state, missile, target, warhead)


def _ships_in_sight(state: State, side: Side) -> list[str]:
    """The detected enemy ships on the surface of the operational map [15.1.5]."""
    return [
        ship.id
        for ship in state.ships_of(ENEMY[side])
        if ship.detected and not ship.submerged and is_operational(ship.hex)
    ]


def _choose_target(state: State, unit: Unit) -> Procedure[str | None]:
    side, missile = unit.side, unit.counter.missile or ""
    kinds = warheads_for(state, side, unit.counter.nation, missile)
    # Chemicals suit fewer targets than any other warhead.
    widest = min(kinds, key=lambda kind: kind == "chemical")
    unfit = partial(cannot_reach, state, unit, warhead=widest)
    every = ashore(state, side) + targets.interdictable(state, side)
    row, most = state.scenario.tables.missiles.rows[missile], reach(state, missile)
    near = within(unit.hex, most) if most <= _SHORT else None
    fit = targets.lying_in(state, every, near)
    if near is None or widest == "chemical" or not {*row.targets} >= {*_KINDS}:
        fit = [target for target in fit if not unfit(target)]
    if near is not None and state.scenario.strategic_map:  # `near` has no strategic hex
        far = (*far_airfields(state, side), targets.front(state), *lines.hexes(state))
        fit = [*fit, *(each for each in far if each and not unfit(each) and each in every)]
    if state.ships:
        ships = _ships_in_sight(state, side)
        every, fit = [*every, *ships], [*fit, *(id for id in ships if not unfit(id))]
    prompt = f"Choose the target of {unit.id}: a unit, an installation, or a hex to interdict"
    return (yield from targets.choose(state, side, RULE, prompt, every, fit, unfit, [unit.id]))


def launch(state: State, unit: Unit) -> Procedure[None]:
    """One salvo, unless the player thinks better of it."""
    side, missile = unit.side, unit.counter.missile or ""
    if not (target := (yield from _choose_target(state, unit))):
        return
    warhead = yield from choose_warhead(state, side, unit.counter.nation, missile, target, unit.id)
    if warhead is None:
        return
    state.mark(unit.id, salvos_fired=unit.salvos_fired + 1)
    hits = yield from salvo(state, side, missile, unit.id, unit.hex, target, RULE, warhead)
    if ship := state.ships.get(target):
        yield from place_missile_hits(state, side, ship, hits)
    else:
        yield from targets.inflict(state, side, target, precise=hits)
    if survivor := state.units.get(unit.id):  # its own blast may have taken it
        yield from _retire_if_spent(state, survivor)


def _retire_if_spent(state: State, unit: Unit) -> Procedure[None]:
    """It leaves play after its last salvo, unless it can be restocked [30.19]."""
    if state.scenario.plays("missile-stocks") or salvos_left(state.scenario, unit):
        return
    state.remove(unit.id)
    state.expended |= {unit.id}
    state.emit(Expended(rule=RULE, unit=unit.id))
    yield from leave_host(state, unit)
