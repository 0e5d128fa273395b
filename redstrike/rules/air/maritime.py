"""Which ships aircraft can attack, with what and from where [15.1.5, 16.2.6, 16.4.3.10, 16.7]."""

from redstrike.board.hexes import Hex, is_box
from redstrike.engine.decisions import Refusal
from redstrike.engine.events import Modifier
from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.missiles import reach, warheads_for
from redstrike.rules.sea.weapons import civil_shipping, exposed
from redstrike.rules.weather import scaled

_NO_TORPEDOES = Refusal("16.4.3.15", "it has no anti-submarine factor")
_NO_BOMBS = Refusal("16.7", "it has no anti-ship or bombing factor")
_NO_MISSILES = Refusal("16.4.3.10", "it carries no missiles for such a ship")


def prey(state: State, side: Side) -> list[Ship]:
    """The enemy's detected ships. There is no combat in a holding box [1.4.2.1, 13]."""
    return [ship for ship in exposed(state, side) if not is_box(ship.hex)]


def is_ship(state: State, id: str) -> bool:
    """Afloat or not."""
    return id in state.scenario.naval_setup or id in state.ships


def out_of_sight(state: State, side: Side, id: str) -> Refusal | None:
    """Why a ship can't be aimed at. It tells nothing of one that is hidden."""
    if not is_ship(state, id) or state.ships.get(id) in prey(state, side):
        return None
    return Refusal("13", f"{id} is not a detected enemy ship on the map")


def factor_against(state: State, unit: AirUnit, ship: Ship) -> int:
    """In the ship's hex. A type with no anti-ship factor bombs a surface ship [16.4.3.11]."""
    if ship.submerged:
        return unit.anti_submarine
    if unit.type.anti_ship:
        return unit.anti_ship
    return unit.bombing * (2 if (unit.side, ship.id) in state.reconnoitred else 1)


def clutter(state: State, unit: AirUnit, ship: Ship) -> tuple[Modifier, ...]:
    """Civil shipping hampers its anti-ship factor, but not its bombs or torpedoes [30.20]."""
    return civil_shipping(state, "anti-ship") if unit.type.anti_ship and not ship.submerged else ()


def table_missile(state: State, unit: AirUnit, ship: Ship) -> str | None:
    """Its missile from the table, if it may fire that at the ship or submarine [16.4.3.15]."""
    missile, nation = unit.type.missile, state.scenario.air_units[unit.id].nation
    usable = missile and warheads_for(state, unit.side, nation, missile, ship.id)
    return missile if usable else None


def stand_off_range(state: State, unit: AirUnit, ship: Ship) -> int:
    """Of its missile from the table, or else of one that uses its anti-ship factor [15.1.5]."""
    if missile := table_missile(state, unit, ship):
        return reach(state, missile)
    return scaled(state, unit.type.anti_ship_range) if unit.anti_ship and not ship.submerged else 0


def cannot_attack(state: State, unit: AirUnit, ship: Ship, missiles: bool) -> Refusal | None:
    if missiles:
        return None if stand_off_range(state, unit, ship) else _NO_MISSILES
    if factor_against(state, unit, ship):
        return None
    return _NO_TORPEDOES if ship.submerged else _NO_BOMBS


def can_attack_from(state: State, unit: AirUnit, ship: Ship, hex: Hex) -> bool:
    """A missile flies over open sea alone [16.4.3.10]."""
    if hex == ship.hex:
        return bool(factor_against(state, unit, ship))
    return state.scenario.theatre.by_water(ship.hex, hex, stand_off_range(state, unit, ship))


def fights_ships(state: State, unit: AirUnit) -> bool:
    """Whether it is armed for the war at sea, in a scenario that has one."""
    if not state.scenario.naval_setup:
        return False
    missile = state.scenario.tables.missiles.rows.get(unit.type.missile or "")
    stands_off = missile and not {"ship", "submarine"}.isdisjoint(missile.targets)
    return bool(unit.anti_ship or unit.anti_submarine or stands_off)


def finds_ships(unit: AirUnit) -> bool:
    """On the surface or under it [13.2]."""
    return unit.type.finds_ships or unit.type.finds_submarines
