"""The warhead of an air strike, which is declared as it is let go [15.1.4, 18.2.2, 18.3]."""

from collections.abc import Mapping, Sequence

from redstrike.engine.decisions import Procedure, Refusal
from redstrike.model.aircraft import AirUnit
from redstrike.model.escalation import HIGH_EXPLOSIVE, MAGNITUDES, WarheadKind
from redstrike.model.state import State
from redstrike.rules.missiles import warheads_for
from redstrike.rules.nbc import warheads

NOT_CARRIED = Refusal("18.2.2", "none of its units may use that warhead on this target")


def carried(
    state: State, unit: AirUnit, missile: str | None, target: str, *, bombs: bool
) -> list[WarheadKind]:
    """What the unit may use now. Chemicals go only by missile [18.3]."""
    nation = state.scenario.air_units[unit.id].nation
    if missile:
        return warheads_for(state, unit.side, nation, missile, target)
    allowed = warheads.available(state, unit.side, nation) if bombs and unit.type.nuclear else ()
    return [HIGH_EXPLOSIVE, *(kind for kind in allowed if kind in MAGNITUDES)]


def choose_payloads(
    state: State,
    units: Sequence[AirUnit],
    missiles: Mapping[str, str | None],
    aims: Mapping[str, str],
    *,
    bombs: bool,
) -> Procedure[dict[str, WarheadKind]]:
    """By unit. A mission uses one special warhead at most, from the first unit that carries it."""
    loads = {u.id: carried(state, u, missiles.get(u.id), aims[u.id], bombs=bombs) for u in units}
    payloads: dict[str, WarheadKind] = {
        id: HIGH_EXPLOSIVE for id, kinds in loads.items() if HIGH_EXPLOSIVE in kinds
    }
    kinds = list(dict.fromkeys(kind for each in loads.values() for kind in each))
    if kinds:
        side = units[0].side

        def unfit(kind: WarheadKind) -> Refusal:
            return warheads.cannot_use(state, side, kind) or NOT_CARRIED

        if kind := (yield from warheads.choose(side, kinds, list(loads), unfit)):
            payloads[next(id for id in loads if kind in loads[id])] = kind
    return payloads
