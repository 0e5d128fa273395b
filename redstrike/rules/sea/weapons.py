"""What a ship may fire at, and with which factor [17.1.3, 17.3, 17.3.1, 17.5]."""

from typing import Final, Literal, TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Refusal
from redstrike.engine.events import Modifier
from redstrike.model.air_tables import MissileTarget
from redstrike.model.ships import Factor, Ship
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules import missiles
from redstrike.rules.sea.screen import is_screened
from redstrike.rules.weather import scaled

Armament: TypeAlias = Literal["anti-ship", "anti-submarine", "guns", "cruise"]

ARMAMENTS: Final[tuple[Armament, ...]] = ("anti-ship", "anti-submarine", "guns", "cruise")
FACTORS: Final[dict[Armament, Factor]] = {
    "anti-ship": "anti_ship",
    "anti-submarine": "anti_submarine",
    "guns": "bombardment",
}

_UNARMED = Refusal("17.3", "it has no such weapon, or hits have put it out of action")
_EMPTY = Refusal("17.3.1.1", "it has no missiles left")
OUT_OF_RANGE = Refusal("17.3", "the target is out of range")
_SUBMERGED = Refusal("17.1.3", "a submarine at sea is attacked only with the anti-submarine factor")
_IN_PORT = Refusal("17.3", "a ship in port is attacked only by bombardment")
_SCREENED = Refusal("17.9", "the target must be one of its screening force")


def exposed(state: State, side: Side) -> list[Ship]:
    """The enemy ships that `side` has detected. No other can be attacked in any way [13]."""
    return [ship for ship in state.ships_of(ENEMY[side]) if ship.detected]


def strength(state: State, ship: Ship, weapon: Armament) -> int:
    """Its factor, which bad weather halves [30.14]."""
    return scaled(state, ship.factor(FACTORS[weapon]))


def civil_shipping(state: State, weapon: str) -> tuple[Modifier, ...]:
    """As the war begins, merchant ships draw the anti-ship fire of ships and aircraft [30.20]."""
    table = state.scenario.tables.advanced_sea.civil_shipping
    hampered = weapon == "anti-ship" and state.turn <= table.turns
    if hampered and state.scenario.plays("civil-shipping"):
        return (Modifier(table.modifier, "civil shipping", "30.20"),)
    return ()


def _unready(ship: Ship, weapon: Armament) -> Refusal | None:
    if not (ship.type.cruise_missile if weapon == "cruise" else ship.factor(FACTORS[weapon])):
        return _UNARMED
    return _EMPTY if weapon in ("anti-ship", "cruise") and not ship.shots_left else None


def _cruise_refuses(state: State, ship: Ship, kind: MissileTarget, hex: Hex) -> Refusal | None:
    missile = ship.type.cruise_missile or ""
    row = state.scenario.tables.missiles.rows[missile]
    nation = state.scenario.naval_units[ship.id].nation
    if kind not in row.targets or not missiles.warheads_for(state, ship.side, nation, missile):
        return Refusal("15.1.5", f"{row.name or 'its missile'} is not for that kind of target")
    most = missiles.reach(state, missile)
    return None if state.scenario.theatre.in_range(ship.hex, hex, most) else OUT_OF_RANGE


def _guns_refuse(state: State, ship: Ship, hex: Hex) -> Refusal | None:
    reach = state.scenario.tables.naval.gun_range
    return None if state.scenario.theatre.in_range(ship.hex, hex, reach) else OUT_OF_RANGE


def _missiles_refuse(state: State, ship: Ship, target: Ship, reach: int) -> Refusal | None:
    theatre = state.scenario.theatre
    if not theatre.in_range(ship.hex, target.hex, reach):
        return OUT_OF_RANGE
    if not theatre.by_water(ship.hex, target.hex, reach):
        return Refusal("17.3.1", "missiles never pass over a coast, and the way round is too long")
    return None


def _torpedoes_refuse(state: State, ship: Ship, target: Ship) -> Refusal | None:
    theatre = state.scenario.theatre
    if ship.in_port and ship.type.is_submarine:
        return Refusal("17.1.3", "a submarine in port can't use its anti-submarine factor")
    if not ship.submerged and not target.submerged:
        return Refusal("17.3", "a surface ship uses that factor on submarines alone")
    if not theatre.in_range(ship.hex, target.hex, scaled(state, ship.type.anti_submarine_range)):
        return OUT_OF_RANGE
    if not theatre.torpedo_run(ship.hex, target.hex):
        return Refusal("17.3", "land or a blocked hexside lies between them")
    return None


def cannot_fire(state: State, ship: Ship, weapon: Armament, target: Ship) -> Refusal | None:
    """By the table of combat values, whoever began the fight [17.3]."""
    if refusal := _unready(ship, weapon):
        return refusal
    if target.submerged and weapon != "anti-submarine":
        return _SUBMERGED
    if weapon == "cruise":
        refusal = _cruise_refuses(state, ship, "ship", target.hex)
        reach = missiles.reach(state, ship.type.cruise_missile or "")
        return refusal or _missiles_refuse(state, ship, target, reach)
    if weapon == "guns":
        return _UNARMED if ship.submerged else _guns_refuse(state, ship, target.hex)
    if target.in_port:
        return _IN_PORT
    if weapon == "anti-ship":
        return _missiles_refuse(state, ship, target, scaled(state, ship.type.anti_ship_range))
    return _torpedoes_refuse(state, ship, target)


def cannot_attack(state: State, ship: Ship, weapon: Armament, target: str) -> Refusal | None:
    """A detected enemy ship, or a unit or an installation ashore [17.3, 17.5]."""
    if afloat := state.ships.get(target):
        screened = weapon != "cruise" and is_screened(state, afloat)
        return _SCREENED if screened else cannot_fire(state, ship, weapon, afloat)
    if weapon not in ("guns", "cruise"):
        return Refusal("17.5", "only guns and cruise missiles reach targets ashore")
    if refusal := _unready(ship, weapon):
        return refusal
    if weapon == "guns":
        return _guns_refuse(state, ship, state.hex_of(target))
    return _cruise_refuses(state, ship, missiles.kind_of(state, target), state.hex_of(target))


def threatens(state: State, ship: Ship, target: Ship) -> int | None:
    """The longest range at which it could attack this ship at sea, if it could at all."""
    type, rows = ship.type, state.scenario.tables.missiles.rows
    ranges: dict[Armament, int] = {}
    if ship.submerged or target.submerged:
        ranges["anti-submarine"] = type.anti_submarine_range
    if not target.submerged:
        ranges |= {"anti-ship": type.anti_ship_range, "guns": state.scenario.tables.naval.gun_range}
        if type.cruise_missile and "ship" in rows[type.cruise_missile].targets:
            ranges["cruise"] = rows[type.cruise_missile].range
    ready = [ranges[each] for each in ranges if not _unready(ship, each)]
    return scaled(state, max(ready)) if ready else None
