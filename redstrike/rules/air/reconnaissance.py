"""Air reconnaissance, which is flown by points and not by units [16.4.3.16]."""

from redstrike.engine.decisions import Procedure, Refusal, Roll
from redstrike.engine.events import Modifier, total
from redstrike.model.air_events import Reconnoitred
from redstrike.model.air_tables import Conspicuity
from redstrike.model.events import Noted
from redstrike.model.sides import ENEMY, Side, sentence_name
from redstrike.model.state import State
from redstrike.rules import assessment, scouting, targets
from redstrike.rules.air.bases import aloft
from redstrike.rules.air.flak import anti_air, printed_guns, radars_on
from redstrike.rules.air.maritime import prey
from redstrike.rules.air.network import network
from redstrike.rules.air.objectives import far_airfields
from redstrike.rules.asking import D10
from redstrike.rules.rounding import rounded
from redstrike.rules.supply import add_supply_points

RULE = "16.4.3.16"
_SMALL = ("air-defence", "emergency-base")  # as hard to find as a unit
_NONE_LEFT = Refusal(RULE, "no reconnaissance mission is left this turn")
_NO_SUPPLY = Refusal("8.5", "too few supply points are left")


def missions_left(state: State, side: Side) -> int:
    return max(0, state.scenario.side(side).reconnaissance - state.reconnaissance_used[side])


def cannot_reconnoitre(state: State, side: Side) -> Refusal | None:
    if not missions_left(state, side):
        return _NONE_LEFT
    affordable = state.supply_points[side] >= state.scenario.tables.reconnaissance.cost
    return None if affordable else _NO_SUPPLY


def roll_needed(state: State, side: Side, target: str) -> int:
    table = state.scenario.tables.reconnaissance
    kind: Conspicuity = "installation"
    if unit := state.units.get(target):
        kind = "missile-unit" if unit.counter.missile else "unit"
    elif target == targets.front(state):
        kind = "unit"
    elif ship := state.ships.get(target):
        kind = "missile-unit" if ship.submerged else "unit"
    elif (site := state.installations.get(target)) and site.kind in _SMALL:
        kind = "unit"
    hex = state.hex_of(target)
    if target in state.ships:  # open water counts as cover, and a coast does not
        covered = state.scenario.theatre.is_open_sea(hex)
    else:
        place = state.scenario.map.hexes.get(hex)
        covered = bool(place and (place.terrain in table.cover or place.settlement in table.cover))
    return (table.covered if covered else table.open)[kind][side]


def _mark(state: State, side: Side, target: str) -> dict[str, int]:
    """A success. It gives the hits of each aircraft on the ground in the target's hex.

    It finds the whole of a unit's stack [30.18], and shows an installation's hits [30.24].
    """
    state.reconnoitred |= {(side, target)}
    hex = state.hex_of(target)
    if target in state.units:
        scouting.find(state, state.stack(hex))
    elif target in state.installations:
        assessment.assess(state, state.installations[target])
    flying, hidden = aloft(state), {id for id, ship in state.ships.items() if not ship.detected}
    parked = (u for u in state.air_of(ENEMY[side]) if u.id not in flying and u.base not in hidden)
    return {unit.id: unit.hits for unit in parked if state.hex_of(unit.base) == hex}


def look(state: State, side: Side, target: str, rule: str) -> Procedure[None]:
    """The roll for success, which special forces make too [28.1]."""
    hex, needed = state.hex_of(target), roll_needed(state, side, target)
    roll = yield Roll(D10, rule, f"the reconnaissance of {target}")
    found = _mark(state, side, target) if (success := roll <= needed) else {}
    state.emit(
        Reconnoitred(
            rule=rule,
            side=side,
            target=target,
            hex=hex,
            needed=needed,
            roll=roll,
            success=success,
            aircraft=found,
        )
    )


def candidates(state: State, side: Side) -> list[str]:
    return [
        *targets.observable(state, side),
        *far_airfields(state, side),
        *targets.interdictable(state, side),
        *(ship.id for ship in prey(state, side)),
    ]


def reconnoitre(state: State, side: Side) -> Procedure[None]:
    every = candidates(state, side)
    target = yield from targets.choose(state, side, RULE, "Choose what to reconnoitre", every)
    if target is None:
        return
    table, used = state.scenario.tables.reconnaissance, state.reconnaissance_used
    state.reconnaissance_used = used | {side: used[side] + 1}
    add_supply_points(state, side, -table.cost, "reconnaissance", RULE)
    yield from look(state, side, target, RULE)
    modifiers = _dangers(state, side, target)
    sector = state.scenario.sectors[ENEMY[side]].get(state.hex_of(target))
    # The modifiers would give away damage that has yet to be assessed [30.24].
    telling = target in state.rear.unassessed or assessment.is_sector_in_doubt(state, sector)
    secret = ENEMY[side] if telling else None
    roll = yield Roll(D10, RULE, "losses in reconnaissance", modifiers, secret)
    if roll + total(modifiers) >= table.lost_from:
        lost = state.reconnaissance_lost
        state.reconnaissance_lost = lost | {side: lost[side] + 1}
        note = f"{sentence_name(side)} loses a reconnaissance mission for the rest of the game"
        state.emit(Noted(rule=RULE, note=note))


def _dangers(state: State, side: Side, target: str) -> tuple[Modifier, ...]:
    modifiers = []
    sector = network(state, ENEMY[side]).state_at(state.hex_of(target))
    if sector != "out-of-service":
        value = state.scenario.tables.reconnaissance.sector[sector]
        modifiers.append(Modifier(value, f"{sector} sector", RULE))
    if factor := _anti_air_of(state, ENEMY[side], target):
        modifiers.append(Modifier(rounded(factor / 2), "the target's anti-air", RULE))
    return tuple(modifiers)


def _anti_air_of(state: State, owner: Side, target: str) -> int:
    """A radar has its network's [16.8.1], and a hex of a line of communication its own [24.6]."""
    if ship := state.ships.get(target):
        return ship.factor("anti_air")
    hex, site = state.hex_of(target), state.installations.get(target)
    if site and site.kind == "air-defence":
        return sum(gun.factor for gun in radars_on(state, owner, hex, ()) if gun.id == target)
    if firer := state.units.get(target) or site:
        return anti_air(state, firer)
    return sum(gun.factor for gun in printed_guns(state, owner, hex) if not gun.radar)
