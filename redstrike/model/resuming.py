"""From a scenario's set-up to its `position`. `loading/positions.py` goes the other way."""

from typing import TYPE_CHECKING, Any

from attrs import asdict, fields_dict

from redstrike.model.aircraft import Flight
from redstrike.model.escalation import Cloud, Escalation
from redstrike.model.installations import emergency_base
from redstrike.model.phases import PHASES
from redstrike.model.results import Score
from redstrike.model.ships import Landing, Sea, Ship, transport_id
from redstrike.model.sides import SIDES
from redstrike.model.standing import Standing
from redstrike.model.units import Unit

if TYPE_CHECKING:
    from redstrike.model.state import State

# `State` has each of these by side, under the same name.
BY_SIDE = (
    *("rail_used", "transport_used", "air_transport_used", "air_transport_lost"),
    *("reconnaissance_used", "reconnaissance_lost"),
)
# And each of these as a set.
SETS = (
    *("eliminated", "expended", "released", "held_back", "attacked", "fought"),
    *("rules_spent", "repaired", "interdicted"),
)
# And each of these as it is.
ALIKE = (
    *("turn", "passes", "ferry_used", "rules_in_force", "flights_flown", "damage", "unsupplied"),
    *("battlefield", "rear", "world"),
)


def shared(record: object, other: type) -> dict[str, Any]:
    """A record's values for the fields that another kind of record has too."""
    return {name: getattr(record, name) for name in fields_dict(other) if hasattr(record, name)}


def resume(state: "State", position: Standing) -> None:
    """Change a state that holds just the set-ups."""
    for name in ALIKE:
        setattr(state, name, getattr(position, name))
    for name in SETS:
        setattr(state, name, frozenset(getattr(position, name)))
    state.phase = PHASES[position.phase]
    state.initiative = position.initiative or state.initiative
    state.scores = tuple(Score(**asdict(each)) for each in position.scores)
    _resume_ground(state, position)
    _resume_sides(state, position)
    _resume_air(state, position)
    _resume_sea(state, position)
    _resume_escalation(state, position)


def _resume_ground(state: "State", position: Standing) -> None:
    absent = state.scenario.absent
    for id in [id for id in state.units if id in absent]:
        state.remove(id)
    state.waiting = tuple(id for id in state.waiting if id not in absent)
    marked = position.units.items()
    for id, markers in marked:
        state.mark(id, **shared(markers, Unit))
    state.hardened = {id: tuple(sorted(each.hardened)) for id, each in marked if each.hardened}
    state.secret_reserves = tuple((id, m.reserve_under) for id, m in marked if m.reserve_under)


def _resume_sides(state: "State", position: Standing) -> None:
    scenario, sides = state.scenario, {side: position.side(side) for side in SIDES}
    for name in BY_SIDE:
        setattr(state, name, {side: getattr(own, name) for side, own in sides.items()})
    state.rail_capacity |= {side: own.rail for side, own in sides.items() if own.rail is not None}
    state.battles_won = sides["nato"].battles_won - sides["wp"].battles_won
    state.world_opinion = sides["nato"].world_opinion - sides["wp"].world_opinion
    state.reconnoitred = frozenset((s, id) for s, own in sides.items() for id in own.reconnoitred)
    built = [emergency_base(hex, s) for s, own in sides.items() for hex in own.emergency_bases]
    state.installations = state.installations | {each.id: each for each in built}
    state.control = scenario.present_control
    lost = [hex for hex, side in state.control.items() if side != scenario.first_control[hex]]
    state.captured = frozenset(lost).union(*(own.taken + own.retaken for own in sides.values()))


def _resume_air(state: "State", position: Standing) -> None:
    absent = state.scenario.absent
    state.air = {id: unit for id, unit in state.air.items() if id not in absent}
    state.air_waiting = tuple(id for id in state.air_waiting if id not in absent)
    state.air_lost = dict.fromkeys(position.air_lost, True)
    state.air_lost |= dict.fromkeys(position.air_lost_unseen, False)
    for id, markers in position.air_units.items():
        state.mark_air(id, **asdict(markers))
    for id, each in position.flights.items():
        side, units = state.air[each.unit].side, (each.unit,)
        escorts = units if each.escort else ()
        state.flights[id] = Flight(
            id, side, each.route, each.mission, units, escorts, each.detected
        )


def _resume_sea(state: "State", position: Standing) -> None:
    scenario, sea = state.scenario, position.sea
    state.ships = {id: ship for id, ship in state.ships.items() if id not in scenario.absent}
    landings = {}
    for unit, each in sea.transports.items():
        id, side, hull = (
            transport_id(unit),
            scenario.units[unit].side,
            scenario.tables.naval.transport,
        )
        state.ships[id] = Ship(id=id, side=side, type=hull, **shared(each, Ship))
        landings[id] = Landing(
            unit=unit,
            port=each.port,
            beach=each.beach,
            mode=each.unit_mode,
            flipped=each.unit_flipped,
            hits=each.unit_hits,
        )
    for id, markers in position.ships.items():
        state.mark_ship(id, **asdict(markers))
    hidden = {s: {ship.hex for ship in state.ships_of(s) if not ship.detected} for s in SIDES}
    state.mark_sea(
        **shared(sea, Sea),
        waiting=tuple(id for id in state.sea.waiting if id not in scenario.absent),
        landings=landings,
        attempts={f"{t.watcher} {t.ship}": (t.spent, t.close) for t in sea.tries if not t.quarry},
        bands_tried={f"{t.watcher} {t.ship} {t.quarry}": t.bands for t in sea.tries if t.quarry},
        contacts={side: tuple(sorted(hexes)) for side, hexes in hidden.items() if hexes},
    )


def _resume_escalation(state: "State", position: Standing) -> None:
    now = position.escalation
    given = {name: value for name, value in shared(now, Escalation).items() if value is not None}
    given["clouds"] = tuple(Cloud(each.hex, each.age) for each in now.clouds)
    given["gassed"] = tuple((each.side, each.hex) for each in now.gassed)
    state.escalation = Escalation(**shared(state.escalation, Escalation) | given)
