"""Combat air patrols against a mission, and the mission against aircraft on station [16.4.3.6]."""

from __future__ import annotations

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.air_events import PatrolReturned
from redstrike.model.aircraft import AirUnit
from redstrike.model.sides import Side
from redstrike.rules.air import strategic_patrols
from redstrike.rules.air.airways import airways
from redstrike.rules.air.detection import detect, look_for
from redstrike.rules.air.dogfight import ENGAGE, factor_at, fight, offer_combat
from redstrike.rules.air.encounter import Encounter, run_the_gauntlet
from redstrike.rules.air.flak import fire, guns_on
from redstrike.rules.air.interception import end_sweep
from redstrike.rules.air.performance import long_range
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import NO_TANKERS, REFUEL, cannot_refuel
from redstrike.rules.asking import HOLD, WAIT, ask

RULE = "16.4.3.6"


def seek_stations(sky: Encounter, sortie: Sortie) -> Procedure[None]:
    """A mission may find a patrol, and its fighters may attack one, or early warning [16.5]."""
    for station in sky.stations:
        if station.units and sortie.units:
            yield from look_for(station, sortie)
            hunting = sortie.mission == "sweep" and not sortie.homeward
            if (yield from offer_combat(sortie, station, tasked=hunting)):
                sky.sort_out(sortie)
                if station.hex == sortie.hex:
                    sortie.met.add(station.id)
                    end_sweep(sky, sortie)


def _may_meet(unit: AirUnit, quarry: Sortie) -> bool:
    """In its side's own segment, against an interception of ships, only a large carrier's
    aircraft patrol [9.1.1.1].
    """
    if not quarry.task.reaction:
        return True
    carrier = quarry.state.ships.get(unit.base or "")
    return carrier is not None and carrier.type.kind == "carrier"


def _firing_points(patrol: Sortie, quarry: Sortie) -> list[Hex]:
    """Within the radius of its station [16.4.3.6.2], those with the best factor first."""
    unit, sky = patrol.state.air[patrol.units[0]], airways(patrol.state)
    reach = 0 if patrol.long_range_spent else long_range(patrol.state, unit)
    radius = patrol.state.scenario.tables.air.patrols.radius
    if sky.range(patrol.hex, quarry.hex) > radius + reach:
        return []
    factors = {
        hex: factor_at(patrol.state, unit, sky.range(hex, quarry.hex))
        for hex in sky.near(quarry.hex, reach)
        if sky.distance(patrol.hex, hex) <= radius
    }
    points = (hex for hex in factors if factors[hex])
    return sorted(points, key=lambda hex: (-factors[hex], sky.range(patrol.hex, hex)))


def offer_patrols(sky: Encounter, quarry: Sortie) -> Procedure[None]:
    """One patrol for each hex that a detected mission enters, and each only once against it."""
    if not quarry.detected or not quarry.units:
        return
    able = {
        patrol.id: (patrol, points)
        for patrol in sky.stations
        if patrol.mission == "patrol" and patrol.units and patrol.id not in quarry.met
        if _may_meet(patrol.aircraft[0], quarry) and (points := _firing_points(patrol, quarry))
    }
    if not able:
        return
    # The standing order waits until a patrol could also close in.
    near = [Option("send", id) for id, (_, points) in able.items() if quarry.hex in points]
    option = yield from ask(
        quarry.enemy,
        "patrol",
        RULE,
        f"Send a patrol at {quarry.id} over {quarry.hex}, or wait",
        Options([WAIT], send=list(able)),
        about=(quarry.id,),
        routines={"always": near[0] if near else WAIT, "never": WAIT},
    )
    if option.target:
        patrol, points = able[option.target]
        quarry.met.add(patrol.id)
        yield from _attack(sky, patrol, quarry, points)


def _attack(sky: Encounter, patrol: Sortie, quarry: Sortie, points: list[Hex]) -> Procedure[None]:
    """From afar and then at close quarters, or only one of these. Then back to its station."""
    station = patrol.hex
    hex = yield from choose_approach(
        patrol.side, patrol.id, quarry.id, points, _afar(points, quarry)
    )
    yield from _close_in(sky, patrol, quarry, hex, points)
    yield from return_to_station(patrol, station)


def offer_strategic_patrols(sky: Encounter, quarry: Sortie) -> Procedure[None]:
    """As on the operational map, but from a base and back to it [16.4.3.6.1]."""
    if not quarry.detected or not quarry.units:
        return
    state, air = sky.state, airways(sky.state)

    def fighters(*, refuel: bool) -> list[str]:
        alert = strategic_patrols.on_alert(
            state, quarry.enemy, quarry.hex, quarry.met, refuel=refuel
        )
        able = (unit for unit in alert if unit.anti_air and _may_meet(unit, quarry))
        return [unit.id for unit in sorted(able, key=lambda unit: -unit.anti_air)]

    def choose(able: list[str], *tankers: Option) -> Procedure[Option]:
        return ask(
            quarry.enemy,
            "patrol",
            strategic_patrols.RULE,
            f"Send a unit from its base at {quarry.id} over {quarry.hex}, or wait",
            Options([WAIT, *tankers], send=able),
            about=(quarry.id,),
            explain=lambda o: (cannot_refuel(state) or NO_TANKERS) if o == REFUEL else None,
            routines={"always": Option("send", able[0]) if able else WAIT, "never": WAIT},
        )

    near = fighters(refuel=False)
    far = near if cannot_refuel(state) else fighters(refuel=True)
    if not far:
        return
    option = yield from choose(near, *[REFUEL] * (far != near))
    if refuel := option == REFUEL:  # [30.7]
        option = yield from choose(far)
    if not (unit := state.air.get(option.target or "")):
        return
    quarry.met.add(unit.id)
    points = [
        hex
        for hex in sorted(air.around(quarry.hex, long_range(state, unit)))
        if air.is_open(hex) and strategic_patrols.covers(state, unit, hex, refuel=refuel)
        if factor_at(state, unit, air.range(hex, quarry.hex))
    ]
    hex = yield from choose_approach(unit.side, unit.id, quarry.id, points, _afar(points, quarry))
    patrol = strategic_patrols.go_up(state, unit, hex, anti_air=True).join(sky.company)
    yield from _close_in(sky, patrol, quarry, hex, points)
    patrol.drop(patrol.units)


def _afar(points: list[Hex], quarry: Sortie) -> Hex:
    return next((hex for hex in points if hex != quarry.hex), quarry.hex)


def choose_approach(
    side: Side, patrol: str, quarry: str, points: list[Hex], afar: Hex
) -> Procedure[Hex]:
    option = yield from ask(
        side,
        "approach",
        RULE,
        f"Choose the hex from which {patrol} attacks {quarry}",
        Options(over=points),
        about=(patrol, quarry),
        routines={"long-range": Option("over", afar)},
    )
    return option.target or afar


def _close_in(
    sky: Encounter, patrol: Sortie, quarry: Sortie, hex: Hex, points: list[Hex]
) -> Procedure[None]:
    yield from _pounce(sky, patrol, quarry, hex)
    fit = patrol.units and not patrol.aborting
    if fit and quarry.units and patrol.hex != quarry.hex and quarry.hex in points:
        option = yield from ask(
            patrol.side,
            "engage",
            RULE,
            f"Close with {quarry.id} over {quarry.hex}, or hold",
            Options([ENGAGE, HOLD]),
            about=(patrol.id, quarry.id),
            routines={"as-tasked": ENGAGE},
        )
        if option == ENGAGE:
            yield from _pounce(sky, patrol, quarry, quarry.hex)


def fly_to(patrol: Sortie, hex: Hex) -> None:
    """It is placed there, and nothing happens on the way."""
    for step in airways(patrol.state).shortest(patrol.hex, hex):
        patrol.enter(step)


def return_to_station(patrol: Sortie, station: Hex) -> Procedure[None]:
    state = patrol.state
    for hex in airways(state).shortest(patrol.hex, station):
        if patrol.units:
            patrol.enter(hex)
            yield from run_the_gauntlet(patrol)
    if patrol.units and len(route := tuple(patrol.route)) > 1:
        state.emit(PatrolReturned(rule=RULE, flight=patrol.id, side=patrol.side, route=route))
        patrol.route = [station]
        patrol.show()


def _pounce(sky: Encounter, patrol: Sortie, quarry: Sortie, hex: Hex) -> Procedure[None]:
    """Ground fire is no sooner than its own."""
    fly_to(patrol, hex)
    yield from detect(patrol)
    range = airways(sky.state).range(hex, quarry.hex)
    yield from fight(patrol, quarry, range)
    yield from fire(patrol, guns_on(patrol))
    sky.sort_out(quarry)
    if not range:
        end_sweep(sky, quarry)
