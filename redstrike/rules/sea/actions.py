"""What a force may do for 10 movement points: attack, lay mines or sweep them [11.3]."""

from collections.abc import Iterable, Sequence

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.ships import Ship
from redstrike.rules.air.airways import airways
from redstrike.rules.air.objectives import ashore
from redstrike.rules.asking import CANCEL, ask
from redstrike.rules.sea import mines
from redstrike.rules.sea.combat import arm, engage
from redstrike.rules.sea.force import Force
from redstrike.rules.sea.shore import bombard
from redstrike.rules.sea.weapons import ARMAMENTS, OUT_OF_RANGE, Armament, cannot_attack, exposed
from redstrike.rules.targets import lying_in

_SECOND_SEGMENTS = ("first-reaction", "second-reaction", "third-initiative")
_SHORT_RANGE = 10  # up to which listing the hexes is quicker than measuring to each target
_ATTACKED = Refusal("17.3", "a ship begins one combat a turn")
_JUST_FOUND = Refusal("9.1.1.2", "in this segment, only ships detected before it may be attacked")


def _cannot_afford(force: Force, ship: Ship) -> Refusal | None:
    cost = force.state.scenario.tables.naval.action_cost
    if ship.movement_left >= cost:
        return None
    return Refusal("11.3", f"it takes {cost} movement points, and {ship.movement_left} are left")


def _refuses(force: Force, ship: Ship, weapon: Armament, target: str) -> Refusal | None:
    if ship.attacked:
        return _ATTACKED
    return _cannot_afford(force, ship) or cannot_attack(force.state, ship, weapon, target)


def _armed(force: Force) -> list[tuple[Ship, Armament]]:
    """Each weapon of each ship that may still attack."""
    able = [ship for ship in force.ships if not ship.attacked and not _cannot_afford(force, ship)]
    return [(ship, weapon) for ship in able for weapon in ARMAMENTS if is_fitted(ship, weapon)]


def _in_range(force: Force, targets: Iterable[str]) -> list[str]:
    state, armed = force.state, _armed(force)
    return [
        id
        for id in (targets if armed else ())
        if any(not cannot_attack(state, ship, weapon, id) for ship, weapon in armed)
    ]


def _weapons(force: Force, target: str) -> dict[Option, Armament]:
    return {
        Option(weapon, ship.id): weapon
        for ship, weapon in _armed(force)
        if not _refuses(force, ship, weapon, target)
    }


def _too_fresh(force: Force, target: str) -> bool:
    """For the player who moves second in an action stage [9.1.1.2, 9.2.1.2, 9.3.1.2]."""
    state = force.state
    second = state.phase.id in _SECOND_SEGMENTS and state.active == force.side
    return second and target in state.sea.just_found


def can_fire_on(force: Force, target: str) -> bool:
    return any(not _refuses(force, ship, weapon, target) for ship, weapon in _armed(force))


def ships_in_range(force: Force) -> list[str]:
    afloat = (ship.id for ship in exposed(force.state, force.side))
    return _in_range(force, (id for id in afloat if not _too_fresh(force, id)))


def targets_ashore(force: Force) -> list[str]:
    state, tables = force.state, force.state.scenario.tables
    types = [ship.type for ship in force.ships if not ship.attacked]
    ranges = [tables.naval.gun_range for each in types if each.bombardment]
    ranges += [tables.missiles.rows[t.cruise_missile].range for t in types if t.cruise_missile]
    if not ranges:
        return []
    targets: Sequence[str] = ashore(state, force.side)
    if max(ranges) <= _SHORT_RANGE:
        targets = lying_in(state, targets, airways(state).around(force.hex, max(ranges)))
    return _in_range(force, targets)


def why_no_attack(force: Force, target: str | None, *, chase: bool = False) -> Refusal | None:
    """The same words serve for a ship that is hidden and for one that is not there."""
    state, side = force.state, force.side
    if target not in (*(ship.id for ship in exposed(state, side)), *ashore(state, side)):
        return Refusal("13", f"{target} is neither a detected enemy ship nor a target ashore")
    assert target
    if _too_fresh(force, target) and not chase:
        return _JUST_FOUND
    ship = force.ships[0]
    fitted = [weapon for weapon in ARMAMENTS if is_fitted(ship, weapon)] or ARMAMENTS
    refusals = [_refuses(force, ship, weapon, target) for weapon in fitted]
    return OUT_OF_RANGE if OUT_OF_RANGE in refusals else refusals[0]


def is_fitted(ship: Ship, weapon: Armament) -> bool:
    type = ship.type
    ratings = type.anti_ship, type.anti_submarine, type.bombardment, type.cruise_missile
    return bool(ratings[ARMAMENTS.index(weapon)])


def attack(force: Force, target: str) -> Procedure[bool]:
    """One ship of the force fires. False if the player thinks better of it."""
    state, weapons = force.state, _weapons(force, target)

    def explain(option: Option) -> Refusal | None:
        ship = next((ship for ship in force.ships if ship.id == option.target), None)
        weapon = next((weapon for weapon in ARMAMENTS if weapon == option.verb), None)
        return _refuses(force, ship, weapon, target) if ship and weapon else None

    option = yield from ask(
        force.side,
        "weapon",
        "17.3",
        f"Choose the weapon and the ship that attack {target}",
        Options([*weapons, CANCEL]),
        about=[*force.ids, target],
        explain=explain,
    )
    if not (id := option.target):
        return False
    weapon = weapons[option]
    if not (warhead := (yield from arm(state, state.ships[id], weapon, target))):
        return False
    state.mark_ship(id, attacked=True)
    yield from _pay(force, id)
    # Mines may have sunk it, or taken its factor, as it spent the points.
    if (ship := state.ships.get(id)) and not cannot_attack(state, ship, weapon, target):
        if target in state.ships:
            yield from engage(state, ship, weapon, state.ships[target], warhead)
        else:
            yield from bombard(state, ship, weapon, target, warhead)
    yield from force.look_out()
    return True


def _pay(force: Force, id: str) -> Procedure[None]:
    state = force.state
    yield from force.spend([state.ships[id]], state.scenario.tables.naval.action_cost)


def cannot_work_mines(force: Force, verb: str, id: str | None) -> Refusal | None:
    """`verb` is `lay` or `clear`. A ship changes each zone by one level a turn [17.7.1, 17.7.3]."""
    state = force.state
    ship = next((ship for ship in force.ships if ship.id == id), None)
    rule, zone = "17.7.1" if verb == "lay" else "17.7.3", state.scenario.theatre.zone(force.hex)
    if not ship:
        return Refusal(rule, "name a ship of this force")
    if not (ship.type.lays_mines if verb == "lay" else ship.type.sweeps_mines):
        return Refusal(rule, f"it is not fitted to {verb} mines")
    if (ship.id, verb, zone) in force.mine_work:
        return Refusal(rule, "it has done that in this zone already this turn")
    refusal = (mines.cannot_lay if verb == "lay" else mines.cannot_sweep)(state, zone)
    return refusal or _cannot_afford(force, ship)


def work_mines(force: Force, verb: str, id: str) -> Procedure[None]:
    zone = force.state.scenario.theatre.zone(force.hex) or ""
    force.mine_work.add((id, verb, zone))
    yield from _pay(force, id)
    if id in force.state.ships:
        (mines.lay if verb == "lay" else mines.sweep)(force.state, force.side, zone)
    yield from force.look_out()
