"""Aircraft against a detected ship that has just moved [16.4.3.6, 16.4.3.7]."""

from __future__ import annotations

from collections.abc import Sequence

from redstrike.board.hexes import Hex, is_box, is_strategic
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.air import strategic_patrols
from redstrike.rules.air.airways import airways
from redstrike.rules.air.detection import detect
from redstrike.rules.air.flak import fire, guns_on
from redstrike.rules.air.interception import IGNORE
from redstrike.rules.air.maritime import can_attack_from, fights_ships, stand_off_range
from redstrike.rules.air.patrols import choose_approach, fly_to, return_to_station
from redstrike.rules.air.sea_strikes import attack_ships
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasking import could_fly, crew_and_fly
from redstrike.rules.air.tasks import (
    ALERT,
    NO_TANKERS,
    REFUEL,
    Task,
    cannot_intercept,
    cannot_refuel,
    refuelling,
)
from redstrike.rules.asking import WAIT, ask

RULE = "16.4.3.7"
_IGNORED = "ignored"  # kept with the ids in `met`, which are in capitals
_UNABLE = Refusal(RULE, "no unit in intercept mode or on patrol can make that attack now")


def intercept_ships(state: State, ids: Sequence[str], met: set[str]) -> Procedure[None]:
    """One attack for each hex that the ships enter. `met` lasts for the whole of their move."""
    ships = [ship for ship in state.find_ships(ids) if ship.detected and not is_box(ship.hex)]
    if not ships or _IGNORED in met:
        return
    side = ENEMY[ships[0].side]
    ready = [
        unit
        for unit in state.air_of(side)
        if unit.mode in ALERT and fights_ships(state, unit) and not cannot_intercept(state, unit)
    ]
    strikes, tanking = _strikes(state, ships, ready), refuelling(state, ready)
    refuelled = _strikes(state, ships, tanking, refuel=True) if tanking else {}
    patrols = _pounces(state, ships, met)
    further = _pounces(state, ships, met, refuel=True) if tanking else patrols
    if not (strikes or refuelled or further):
        return

    def explain(option: Option) -> Refusal | None:
        if option == REFUEL:
            return cannot_refuel(state) or NO_TANKERS
        return _UNABLE if option.verb in ("strike", "send") else None

    def choose(*attacks: Option) -> Procedure[Option]:
        return ask(
            side,
            "intercept-ships",
            RULE,
            f"Attack the ships in {ships[0].hex} from the air, wait a hex, or let them go",
            Options([IGNORE, WAIT, *attacks, *patrols]),
            about=[ship.id for ship in ships],
            explain=explain,
            routines={"never": IGNORE, "patrols": next(iter(patrols), WAIT)},
        )

    option = yield from choose(*strikes, *[REFUEL] * bool(refuelled or further != patrols))
    if option == REFUEL:  # [30.7]
        strikes, patrols = refuelled, further
        option = yield from choose(*strikes)
    if option == IGNORE:
        met.add(_IGNORED)
    elif option in strikes:
        yield from crew_and_fly(state, strikes[option], ready)
    elif option in patrols:
        met.add(option.target or "")
        yield from _pounce(state, *patrols[option])


def _strikes(
    state: State, ships: Sequence[Ship], units: Sequence[AirUnit], *, refuel: bool = False
) -> dict[Option, Task]:
    """Those that any one of the units could fly."""
    tasks = (
        Task(ENEMY[ship.side], "strike", ship.id, ship.hex, missiles, reaction=True, refuel=refuel)
        for ship in ships
        for missiles in (False, True)
    )
    return {
        Option("strike", task.target, "MISSILES" if task.missiles else None): task
        for task in tasks
        if could_fly(state, task, units)
    }


def _pounces(
    state: State, ships: Sequence[Ship], met: set[str], *, refuel: bool = False
) -> dict[Option, tuple[AirUnit, Ship, list[Hex]]]:
    """Each attack that a patrol could make, and from where."""
    return {
        Option("send", unit.id, ship.id): (unit, ship, points)
        for unit in _patrols(state, ENEMY[ships[0].side], ships[0].hex, met, refuel)
        for ship in ships
        if (points := _firing_points(state, unit, ship, refuel))
    }


def _patrols(state: State, side: Side, hex: Hex, met: set[str], refuel: bool) -> list[AirUnit]:
    flights = [f for f in state.flights.values() if f.side == side and f.mission == "patrol"]
    units = state.find_air(f.units[0] for f in flights if f.units[0] not in met)
    if is_strategic(hex):
        units += strategic_patrols.on_alert(state, side, hex, met, refuel=refuel)
    return [unit for unit in units if fights_ships(state, unit)]


def _firing_points(state: State, unit: AirUnit, ship: Ship, refuel: bool) -> list[Hex]:
    """Within the patrol's own range, the farthest from the ship first."""
    sky, radius = airways(state), state.scenario.tables.air.patrols.radius
    if unit.station:
        hexes = list(sky.near(unit.station, radius))
    else:
        around = sorted(sky.around(ship.hex, stand_off_range(state, unit, ship)))
        hexes = [
            hex
            for hex in around
            if sky.is_open(hex) and strategic_patrols.covers(state, unit, hex, refuel=refuel)
        ]
    points = [hex for hex in hexes if can_attack_from(state, unit, ship, hex)]
    return sorted(points, key=lambda hex: -sky.range(hex, ship.hex))


def _pounce(state: State, unit: AirUnit, ship: Ship, points: list[Hex]) -> Procedure[None]:
    """The ships' guns fire at the same time if they see it coming, and otherwise afterwards."""
    hex = yield from choose_approach(unit.side, unit.id, ship.id, points, points[0])
    if unit.station:
        flight = next(each for each in state.flights.values() if unit.id in each.units)
        fly_to(patrol := Sortie.on_station(state, flight), hex)
    else:
        patrol = strategic_patrols.go_up(state, unit, hex, anti_air=False)
    yield from detect(patrol)
    guns, unseen = guns_on(patrol), not patrol.detected
    yield from attack_ships(patrol, ship)
    yield from fire(patrol, guns_on(patrol) if unseen else guns)
    if unit.station:
        yield from return_to_station(patrol, unit.station)
    else:
        patrol.drop(patrol.units)
