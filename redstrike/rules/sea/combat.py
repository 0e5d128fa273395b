"""One ship's attack on another, and the return fire [17.3]."""

from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.escalation import HIGH_EXPLOSIVE, WarheadKind
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.asking import HOLD, ask
from redstrike.rules.missiles import choose_warhead, salvo
from redstrike.rules.sea import screen
from redstrike.rules.sea.damage import hit_ship
from redstrike.rules.sea.detection import reveal
from redstrike.rules.sea.lookouts import is_watched
from redstrike.rules.sea.weapons import FACTORS, Armament, cannot_fire, civil_shipping, strength

RULE = "17.3"
UNSEEN = "an unseen ship"


def open_fire(state: State, ship: Ship, weapon: Armament, target: str) -> str:
    """Spend the missiles and give the ship away, as far as it must. Returns what the enemy sees.

    Missiles and torpedoes from another hex, beyond all detection range, leave it unseen [13.2].
    """
    if weapon in ("anti-ship", "cruise"):
        state.mark_ship(ship.id, shots_fired=ship.shots_fired + 1)
    if weapon == "guns" or ship.hex == state.hex_of(target) or is_watched(state, ship):
        reveal(state, [ship])
    return ship.id if state.ships[ship.id].detected else UNSEEN


def arm(state: State, ship: Ship, weapon: Armament, target: str) -> Procedure[WarheadKind | None]:
    """Only a cruise missile has a choice of warhead. None if the player would rather not fire."""
    if weapon != "cruise":
        return HIGH_EXPLOSIVE
    nation, missile = state.scenario.naval_units[ship.id].nation, ship.type.cruise_missile or ""
    return (yield from choose_warhead(state, ship.side, nation, missile, target, ship.id))


def fire_cruise(state: State, ship: Ship, target: str, warhead: WarheadKind) -> Procedure[int]:
    """The hits of a salvo from the missile table, at sea or ashore [15.1.5]."""
    missile, side = ship.type.cruise_missile or "", ship.side
    firer = open_fire(state, ship, "cruise", target)
    return (yield from salvo(state, side, missile, firer, ship.hex, target, "15.1.5", warhead))


def _fire(state: State, ship: Ship, weapon: Armament, target: Ship) -> Procedure[int]:
    firer = open_fire(state, ship, weapon, target.id)
    return (yield from shoot(state, shot_at_sea(state, ship, weapon, target, firer)))


def shot_at_sea(state: State, ship: Ship, weapon: Armament, target: Ship, firer: str) -> Shot:
    assert weapon != "cruise"
    ecm, modifiers = screen.defence(state, target)
    factor, clutter = strength(state, ship, weapon), civil_shipping(state, weapon)
    return Shot(
        ship.side, weapon, firer, target.id, ship.hex, target.hex, factor, clutter, ecm, modifiers
    )


def _take(state: State, firer: Ship, weapon: Armament, target: Ship, hits: int) -> Procedure[None]:
    if weapon == "cruise":
        yield from screen.place_missile_hits(state, firer.side, target, hits)
    else:
        yield from hit_ship(state, target.id, hits)


def engage(
    state: State, ship: Ship, weapon: Armament, target: Ship, warhead: WarheadKind
) -> Procedure[None]:
    """Both fire at once if each had detected the other. If not, the attacker's hits come first."""
    if weapon == "cruise":
        hits = yield from fire_cruise(state, ship, target.id, warhead)
    else:
        hits = yield from _fire(state, ship, weapon, target)
    if not ship.detected:
        yield from _take(state, ship, weapon, target, hits)
    returned = yield from _return_fire(state, target.id, ship.id)
    if ship.detected:
        yield from _take(state, ship, weapon, target, hits)
    yield from hit_ship(state, ship.id, returned)


def _return_fire(state: State, id: str, attacker: str) -> Procedure[int]:
    """At no cost, as often as it is attacked, and only at a detected ship that fired on it."""
    ship, enemy = state.ships.get(id), state.ships.get(attacker)
    if not ship or not enemy or not enemy.detected:
        return 0
    able = [weapon for weapon in FACTORS if not cannot_fire(state, ship, weapon, enemy)]
    if not able:
        return 0
    best = max(able, key=lambda weapon: (ship.factor(FACTORS[weapon]), weapon != "anti-ship"))
    options = {Option(weapon, id): weapon for weapon in able}
    option = yield from ask(
        ship.side,
        "return-fire",
        RULE,
        f"{attacker} fires on {id}: return its fire, or hold",
        Options([*options, HOLD]),
        about=[id, attacker],
        routines={"always": Option(best, id), "never": HOLD},
    )
    return 0 if option == HOLD else (yield from _fire(state, ship, options[option], enemy))
