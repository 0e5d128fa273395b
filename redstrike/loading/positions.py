"""A position as a scenario. `model/resuming.py` goes the other way."""

from attrs import asdict, evolve

from redstrike.model.aircraft import AirDeployment
from redstrike.model.resuming import ALIKE, BY_SIDE, SETS, shared
from redstrike.model.scenario import Deployment, Scenario, SideSetup
from redstrike.model.ships import NavalDeployment
from redstrike.model.sides import SIDES, Side
from redstrike.model.standing import (
    AirMarkers,
    Attempt,
    Contamination,
    EscalationStanding,
    Gassing,
    Scored,
    SeaStanding,
    ShipMarkers,
    SideStanding,
    Standing,
    Station,
    Transport,
    UnitMarkers,
)
from redstrike.model.state import State


def scenario_of(state: State) -> Scenario:
    """The scenario that begins where a game stands, between two orders."""
    if state.over:
        raise ValueError("the game is over, so there is no position to play on from")
    scenario = state.scenario
    ground = {id: Deployment(**shared(unit, Deployment)) for id, unit in state.units.items()}
    air = {id: AirDeployment(**shared(unit, AirDeployment)) for id, unit in state.air.items()}
    afloat = {
        id: NavalDeployment(**shared(state.ships[id], NavalDeployment), cargo=row.cargo)
        for id, row in scenario.naval_setup.items()
        if id in state.ships
    }
    return evolve(
        scenario,
        sides=_sides(state),
        setup=scenario.setup | ground,
        air_setup=scenario.air_setup | air,
        naval_setup=scenario.naval_setup | afloat,
        mines=state.sea.mines,
        position=_standing(state),
    )


def _sides(state: State) -> dict[Side, SideSetup]:
    """What units gave a side as the war began must now be named, since they have moved."""
    scenario = state.scenario
    first, home = scenario.first_control, scenario.board.home
    sides = {s: evolve(scenario.side(s), supply=state.supply_points[s]) for s in SIDES}
    if scenario.given_control != first:
        for side in SIDES:
            abroad = sorted(hex for hex in first if home[hex] != first[hex] == side)
            sides[side] = evolve(sides[side], controls=tuple(abroad))
    return sides


def _standing(state: State) -> Standing:
    scenario, chosen = state.scenario, dict(state.secret_reserves)
    units = {
        id: UnitMarkers(
            **shared(unit, UnitMarkers),
            hardened=state.hardened.get(id, ()),
            reserve_under=chosen.get(id),
        )
        for id, unit in state.units.items()
    }
    air = {id: AirMarkers(**shared(unit, AirMarkers)) for id, unit in state.air.items()}
    ships = {id: ShipMarkers(**shared(ship, ShipMarkers)) for id, ship in state.ships.items()}
    sides = {side: _side(state, side) for side in SIDES}
    aboard = (landing.unit for landing in state.sea.landings.values())
    gone = state.eliminated.union(state.expended, state.world.withdrawn, aboard)
    accounted = gone.union(state.units, state.waiting)
    return Standing(
        **{name: getattr(state, name) for name in ALIKE},
        **{name: tuple(sorted(getattr(state, name))) for name in SETS},  # type: ignore[arg-type]
        phase=state.phase.id,
        initiative=None if state.initiative == scenario.initiative else state.initiative,
        sides={side: own for side, own in sides.items() if own != SideStanding()},
        scores=tuple(Scored(**asdict(score)) for score in state.scores),
        units={id: each for id, each in units.items() if each != UnitMarkers()},
        replaced=tuple(id for id in scenario.setup if id not in accounted),
        air_units={id: each for id, each in air.items() if each != AirMarkers()},
        air_lost=tuple(sorted(id for id, seen in state.air_lost.items() if seen)),
        air_lost_unseen=tuple(sorted(id for id, seen in state.air_lost.items() if not seen)),
        flights={
            id: Station(**shared(each, Station), unit=each.units[0], escort=bool(each.escorts))
            for id, each in state.flights.items()
        },
        ships={id: each for id, each in ships.items() if each != ShipMarkers()},
        sea=_sea(state),
        escalation=_escalation(state),
    )


def _side(state: State, side: Side) -> SideStanding:
    first, sign = state.scenario.first_control, 1 if side == "nato" else -1
    held = sorted(hex for hex, holder in state.control.items() if holder == side)
    built = (each for each in state.installations.values() if each.kind == "emergency-base")
    rail = state.rail_capacity[side]
    return SideStanding(
        **{name: getattr(state, name)[side] for name in BY_SIDE},
        taken=tuple(hex for hex in held if first[hex] != side),
        retaken=tuple(hex for hex in held if first[hex] == side and hex in state.captured),
        battles_won=max(0, sign * state.battles_won),
        world_opinion=max(0, sign * state.world_opinion),
        emergency_bases=tuple(each.hex for each in built if each.side == side),
        reconnoitred=tuple(sorted(id for by, id in state.reconnoitred if by == side)),
        rail=None if rail == state.scenario.side(side).rail else rail,
    )


def _sea(state: State) -> SeaStanding:
    sea, tries = state.sea, []
    for key, (spent, close) in sea.attempts.items():
        watcher, ship = key.split()
        tries.append(Attempt(watcher=watcher, ship=ship, spent=spent, close=close))
    for key, bands in sea.bands_tried.items():
        watcher, ship, quarry = key.split()
        tries.append(Attempt(watcher=watcher, ship=ship, quarry=quarry, bands=bands))  # type: ignore[arg-type]
    transports = {
        landing.unit: Transport(
            **shared(state.ships[id], Transport),
            port=landing.port,
            beach=landing.beach,
            unit_mode=landing.mode,
            unit_flipped=landing.flipped,
            unit_hits=landing.hits,
        )
        for id, landing in sea.landings.items()
    }
    return SeaStanding(**shared(sea, SeaStanding), transports=transports, tries=tuple(tries))


def _escalation(state: State) -> EscalationStanding:
    now, rules = state.escalation, state.scenario.escalation
    return evolve(
        EscalationStanding(**shared(now, EscalationStanding)),
        defcon=None if now.defcon == rules.defcon else now.defcon,
        released=None if now.released == rules.released else now.released,
        clouds=tuple(Contamination(hex=each.hex, age=each.age) for each in now.clouds),
        gassed=tuple(Gassing(side=side, hex=hex) for side, hex in now.gassed),
    )
