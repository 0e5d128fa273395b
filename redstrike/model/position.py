"""A position as plain values: the schema of saves, and what a digest hashes."""

from typing import Any

from redstrike.engine.plain import from_plain, to_plain
from redstrike.model.aircraft import Flight
from redstrike.model.battlefield import Battlefield
from redstrike.model.escalation import Escalation
from redstrike.model.installations import emergency_base
from redstrike.model.phases import PHASES
from redstrike.model.rear import Rear
from redstrike.model.results import Result, Score
from redstrike.model.scenario import Scenario
from redstrike.model.ships import CALM, Sea, Ship
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.model.world import World

# Records of the advanced and optional rules. Each has a key only once it holds something.
_RECORDS: dict[str, type[Any]] = {"battlefield": Battlefield, "rear": Rear, "world": World}


def describe_position(state: State) -> dict[str, Any]:
    first_control = state.scenario.first_control
    return {
        "turn": state.turn,
        "phase": state.phase.id,
        "passes": state.passes,
        "initiative": state.initiative,
        "nato_lead_in_battles": state.battles_won,
        "result": to_plain(state.result, brief=True),
        "scores": [to_plain(score) for score in state.scores],
        "units": {id: unit.markers() for id, unit in state.units.items()},
        "waiting": list(state.waiting),
        "held_back": sorted(state.held_back),
        "released": sorted(state.released),
        "eliminated": sorted(state.eliminated),
        "hardened": {id: list(stack) for id, stack in sorted(state.hardened.items())},
        "secret_reserves": dict(sorted(state.secret_reserves)),
        "changed_hands": {
            hex: side for hex, side in state.control.items() if side != first_control[hex]
        },
        "ever_captured": sorted(state.captured),
        "supply_points": dict(state.supply_points),
        "rail_capacity": dict(state.rail_capacity),
        "rail_used": dict(state.rail_used),
        "transport_used": dict(state.transport_used),
        "ferry_used": state.ferry_used,
        "rules_in_force": list(state.rules_in_force),
        "rules_spent": sorted(state.rules_spent),
        "hexes_attacked": sorted(state.attacked),
        "units_fought": sorted(state.fought),
        "air_units": {id: unit.markers() for id, unit in state.air.items()},
        "air_waiting": list(state.air_waiting),
        "air_lost": {id: {"seen": seen} for id, seen in sorted(state.air_lost.items())},
        "flights": [flight.to_dict() for flight in state.flights.values()],
        "flights_flown": state.flights_flown,
        "emergency_bases": {
            each.hex: each.side
            for each in state.installations.values()
            if each.kind == "emergency-base"
        },
        "damage": dict(sorted(state.damage.items())),
        "unsupplied_airfields": dict(sorted(state.unsupplied.items())),
        "repaired": sorted(state.repaired),
        "interdicted": sorted(state.interdicted),
        "reconnoitred": [list(marker) for marker in sorted(state.reconnoitred)],
        "expended": sorted(state.expended),
        "world_opinion": state.world_opinion,
        "reconnaissance_used": dict(state.reconnaissance_used),
        "reconnaissance_lost": dict(state.reconnaissance_lost),
        "air_transport_used": dict(state.air_transport_used),
        "air_transport_lost": dict(state.air_transport_lost),
        **_describe_escalation(state),
        **_describe_sea(state),
        **{key: held for key in _RECORDS if (held := to_plain(getattr(state, key), brief=True))},
        **({"house": state.house.describe()} if state.house else {}),
    }


def _describe_escalation(state: State) -> dict[str, Any]:
    """Cards move DEFCON even where the scenario has no such weapons."""
    rules = state.scenario.escalation
    in_use = rules.allowed or state.escalation.defcon != rules.defcon
    return {"escalation": to_plain(state.escalation)} if in_use else {}


def _describe_sea(state: State) -> dict[str, Any]:
    """Nothing for a game with no war at sea, whose digest is then the same in every format."""
    if not state.ships and state.sea == CALM:
        return {}
    ships = {id: ship.markers() for id, ship in state.ships.items()}
    return {"ships": ships, "sea": to_plain(state.sea, brief=True)}


def _restore_ship(scenario: Scenario, sea: Sea, id: str, markers: dict[str, Any]) -> Ship:
    if landing := sea.landings.get(id):
        side = scenario.counters[landing.unit].side
        return Ship(id=id, side=side, type=scenario.tables.naval.transport, **markers)
    return scenario.ship(id, **markers)


def restore_position(position: dict[str, Any], scenario: Scenario) -> State:
    """The state between orders that `describe_position` described."""
    built = (emergency_base(hex, side) for hex, side in position["emergency_bases"].items())
    sea, ships = from_plain(position.get("sea", {}), Sea), position.get("ships", {})
    return State(
        scenario=scenario,
        turn=position["turn"],
        phase=PHASES[position["phase"]],
        passes=position["passes"],
        initiative=position["initiative"],
        battles_won=position["nato_lead_in_battles"],
        result=position["result"] and from_plain(position["result"], Result),
        scores=tuple(from_plain(score, Score) for score in position["scores"]),
        units={
            id: Unit(id=id, side=counter.side, counter=counter, **position["units"][id])
            for id, counter in scenario.counters.items()
            if id in position["units"]
        },
        waiting=tuple(position["waiting"]),
        held_back=frozenset(position["held_back"]),
        released=frozenset(position["released"]),
        eliminated=frozenset(position["eliminated"]),
        hardened={id: tuple(stack) for id, stack in position["hardened"].items()},
        secret_reserves=tuple(position["secret_reserves"].items()),
        control=scenario.first_control | position["changed_hands"],
        captured=frozenset(position["ever_captured"]),
        supply_points=position["supply_points"],
        rail_capacity=position["rail_capacity"],
        rail_used=position["rail_used"],
        transport_used=position["transport_used"],
        ferry_used=position["ferry_used"],
        rules_in_force=tuple(position["rules_in_force"]),
        rules_spent=frozenset(position["rules_spent"]),
        attacked=frozenset(position["hexes_attacked"]),
        fought=frozenset(position["units_fought"]),
        air={id: scenario.air_unit(id, **marks) for id, marks in position["air_units"].items()},
        air_waiting=tuple(position["air_waiting"]),
        air_lost={id: loss["seen"] for id, loss in position["air_lost"].items()},
        flights={each["id"]: Flight.from_dict(each) for each in position["flights"]},
        flights_flown=position["flights_flown"],
        installations=scenario.installations | {each.id: each for each in built},
        damage=position["damage"],
        unsupplied=position["unsupplied_airfields"],
        repaired=frozenset(position["repaired"]),
        interdicted=frozenset(position["interdicted"]),
        reconnoitred=frozenset((side, target) for side, target in position["reconnoitred"]),
        expended=frozenset(position["expended"]),
        world_opinion=position["world_opinion"],
        reconnaissance_used=position["reconnaissance_used"],
        reconnaissance_lost=position["reconnaissance_lost"],
        air_transport_used=position["air_transport_used"],
        air_transport_lost=position["air_transport_lost"],
        escalation=from_plain(position["escalation"], Escalation)
        if "escalation" in position
        else scenario.escalation.at_start(),
        ships={id: _restore_ship(scenario, sea, id, marks) for id, marks in ships.items()},
        sea=sea,
        **{key: from_plain(position.get(key, {}), record) for key, record in _RECORDS.items()},
    )
