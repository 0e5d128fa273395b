"""The shot that the game would make with one piece at another, and what that takes for granted."""

from collections.abc import Iterator
from typing import TypeAlias

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.odds import given
from redstrike.odds.given import Piece
from redstrike.rules.air import dogfight, flak, maritime
from redstrike.rules.air.airways import airways
from redstrike.rules.air.sea_strikes import shot_at_ship
from redstrike.rules.air.shots import Shot
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.strikes import bomb_run
from redstrike.rules.air.tasks import Task
from redstrike.rules.sea import screen, weapons
from redstrike.rules.sea.combat import shot_at_sea
from redstrike.rules.sea.shore import shot_at_shore

Aimed: TypeAlias = tuple[Shot, list[str]]


def aim(
    state: State,
    firer: Piece,
    target: Piece | Hex,
    weapon: str | None,
    over: str | None,
    close: bool,
) -> Aimed:
    at_aircraft = isinstance(target, AirUnit)
    if weapon and (at_aircraft or not isinstance(firer, Ship)):
        raise ValueError("a weapon is named only for a ship that fires on a ship or on the shore")
    if over and not at_aircraft:
        raise ValueError("'over' is only for fire on aircraft")
    if close and (not at_aircraft or isinstance(firer, AirUnit | Ship)):
        raise ValueError("close air defence is only for fire from the ground on aircraft [15.7.4]")
    if isinstance(target, AirUnit):
        hex = given.place(state, over) if over else None
        if isinstance(firer, AirUnit):
            return _air_to_air(state, firer, target, hex)
        return _flak(state, firer, target, hex, close)
    if isinstance(firer, AirUnit):
        return _from_the_air(state, firer, target)
    if isinstance(firer, Ship):
        return _from_the_sea(state, firer, target, weapon)
    raise ValueError(
        f"{firer.id} fires only on aircraft: ask for the odds of a battle or a missile"
    )


def _in_flight(state: State, unit: AirUnit) -> Sortie | None:
    flights = (each for each in state.flights.values() if unit.id in each.units)
    return Sortie.on_station(state, flight) if (flight := next(flights, None)) else None


def _alone(state: State, unit: AirUnit, hex: Hex) -> Sortie:
    return Sortie.take_off(state, Task(unit.side, "sweep"), [unit.id], [unit.id], hex)


def _air_to_air(state: State, unit: AirUnit, target: AirUnit, over: Hex | None) -> Aimed:
    """One that is not flying goes alone to the other's hex."""
    own, enemy = _in_flight(state, unit), _in_flight(state, target)
    flying = enemy or own
    if not (hex := over or (flying.hex if flying else None)):
        raise ValueError(f"neither is in the air: say which hex {target.id} is over")
    notes = [
        f"{each.id} flies alone, over {hex}"
        for each, sortie in ((unit, own), (target, enemy))
        if not sortie
    ]
    own, enemy = own or _alone(state, unit, hex), enemy or _alone(state, target, hex)
    enemy.hex = hex
    range = airways(state).range(own.hex, hex)
    if range and not dogfight.factor_at(state, unit, range):
        own.hex, range = hex, 0
        notes.append(f"{unit.id} is out of range, and closes to {hex}")
    if not dogfight.factor_at(state, unit, range):
        raise ValueError(f"{unit.id} has no anti-air factor [16.5]")
    if own.mission == "scramble" or unit.id not in own.escorts:
        notes.append(f"{unit.id} fights at half its factor [16.2.2, 16.4.3.3]")
    return dogfight.shot_at_aircraft(own, enemy, unit.id, target.id, range), notes


def _flak(state: State, firer: Piece, target: AirUnit, over: Hex | None, close: bool) -> Aimed:
    side, sortie = given.side_of(state, firer), _in_flight(state, target)
    hex = over or state.hex_of(firer.id)
    notes = [f"{target.id} is detected over {hex}" + ("" if sortie else ", and flies alone")]
    sortie = sortie or _alone(state, target, hex)
    guns = [] if close or sortie.flies_low else flak.radars_on(state, side, hex, ())
    guns += flak.guns_in(state, side, hex, [firer.id] if close else [])
    if not (gun := next((each for each in guns if each.id == firer.id), None)):
        raise ValueError(f"{firer.id} has nothing that fires on {target.id} over {hex} [15.7]")
    shot = flak.aim(state, side, gun, hex, sortie.ecm, stealthy=sortie.stealthy, single=False)
    return shot, notes


def _from_the_air(state: State, unit: AirUnit, target: Piece | Hex) -> Aimed:
    notes = [f"{unit.id} reaches its target unhit"]
    if isinstance(target, Ship):
        if refusal := maritime.cannot_attack(state, unit, target, missiles=False):
            raise ValueError(f"{unit.id}: {refusal.reason} [{refusal.rule}]")
        shot = shot_at_ship(_alone(state, unit, target.hex), unit, unit.id, target)
        return shot, [*notes, *_obstacles(state, target)]
    if not unit.bombing:
        raise ValueError(f"{unit.id} has no bombing factor [16.6]")
    id = target if isinstance(target, str) else target.id
    if (unit.side, id) in state.reconnoitred:
        notes.append(f"its factor is doubled, since {id} is reconnoitred [16.6]")
    return bomb_run(state, Task(unit.side, "strike", id, state.hex_of(id)), unit, unit.id), notes


def _obstacles(state: State, ship: Ship) -> Iterator[str]:
    if not ship.detected:
        yield f"as things stand, {ship.id} is undetected, and can't be attacked [13]"
    if screen.is_screened(state, ship):
        yield f"as things stand, the attack must go to one of the screen of {ship.id} [17.9]"


def _from_the_sea(state: State, ship: Ship, target: Piece | Hex, weapon: str | None) -> Aimed:
    """With the strongest weapon that is in range, or else that would be."""
    if isinstance(target, str):
        raise ValueError("a ship fires on a ship, a unit or an installation, not on a hex [17.5]")

    def refusal(firer: Ship, each: weapons.Armament) -> str:
        if isinstance(target, Ship):
            found = weapons.cannot_fire(state, firer, each, target)
        else:
            found = weapons.cannot_attack(state, firer, each, target.id)
        return f"{found.reason} [{found.rule}]" if found else ""

    named = [given.one_of("weapon", weapon, weapons.FACTORS)] if weapon else [*weapons.FACTORS]
    alongside = evolve(ship, hex=state.hex_of(target.id))
    if not (
        fit := [each for each in named if not refusal(ship, each) or not refusal(alongside, each)]
    ):
        why = refusal(alongside, named[0]) if weapon else "it has no weapon for that target [17.3]"
        raise ValueError(f"{ship.id} can't fire on {target.id}: {why}")
    best = max(fit, key=lambda each: (not refusal(ship, each), weapons.strength(state, ship, each)))
    notes = [f"as things stand, {why}"] if (why := refusal(ship, best)) else []
    if isinstance(target, Ship):
        return shot_at_sea(state, ship, best, target, ship.id), [*notes, *_obstacles(state, target)]
    return shot_at_shore(state, ship, target.id, ship.id), notes
