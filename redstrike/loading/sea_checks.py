"""Whether ships, their set-up and their cargoes make sense [17]."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from redstrike.board.hexes import is_box, is_operational, is_strategic
from redstrike.engine.documents import Text
from redstrike.engine.keyed import Keyed, itself
from redstrike.engine.problems import Problems, Spot
from redstrike.loading.map_checks import on_map
from redstrike.model.scenario import Scenario
from redstrike.model.ships import Cargo, NavalDeployment, NavalUnitEntry, ShipClass, transport_id
from redstrike.model.sides import Side


def check_ship_classes(
    classes: Mapping[str, ShipClass], missiles: Collection[str] | None, problems: Problems
) -> None:
    """`missiles` is None if their table could not be read."""
    for rated in classes.values():
        if rated.cruise_missile and missiles is not None:
            problems.known(rated.cruise_missile, missiles, "missile", "rows")
        if not problems.is_sound(rated):
            continue
        if rated.is_carrier and not rated.deck:
            problems.add(rated, "a carrier needs a 'deck': its room for air units")
        elif rated.deck and not rated.is_carrier:
            problems.add(rated, "only a carrier or a light carrier has a 'deck'")
        if rated.anti_ship_range and not rated.anti_ship:
            problems.add(rated, "has an 'anti_ship_range' but no 'anti_ship' factor")


def check_naval_units(
    naval_units: Mapping[str, NavalUnitEntry],
    classes: Collection[str],
    units: Collection[str],
    air_units: Collection[str],
    problems: Problems,
) -> None:
    for id, entry in naval_units.items():
        problems.known(entry.type, classes, "ship class", "ship-classes")
        if id in units or id in air_units:
            problems.add(id, f"is also the id of {'a ground' if id in units else 'an air'} unit")


def check_fleets(scenario: Scenario, problems: Problems) -> None:
    """All that needs no map."""
    missiles = scenario.tables.missiles.rows if scenario.tables else None
    check_ship_classes(scenario.ship_classes, missiles, problems)
    check_naval_units(
        scenario.naval_units, scenario.ship_classes, scenario.units, scenario.air_units, problems
    )
    transports = {transport_id(id): id for id in scenario.setup}
    carried: dict[str, str] = {}
    for id, deployment in scenario.naval_setup.items():
        if id in transports:
            problems.add(id, f"would name the amphibious transport of {transports[id]}")
        if not problems.known(id, scenario.naval_units, "naval unit", "naval-units"):
            continue
        entry = scenario.naval_units[id]
        rated = scenario.ship_classes.get(entry.type)
        if rated and problems.is_sound(rated) and problems.is_sound(deployment):
            _check_deployment(id, rated, deployment, problems)
        for unit in deployment.cargo.troops if deployment.cargo else ():
            if unit in carried:
                problems.add(unit, f"{unit} is already aboard {carried[unit]}")
            else:
                carried[unit] = id
                _check_passenger(scenario, entry.side, unit, problems)


def _check_deployment(
    id: str, rated: ShipClass, deployment: NavalDeployment, problems: Problems
) -> None:
    if deployment.hits >= rated.hits:
        problems.add(deployment, "would be sunk by the hits that it starts with")
    if deployment.landfall and (deployment.hex or rated.kind != "convoy"):
        problems.add(deployment.landfall, "only a convoy with no 'hex' has a 'landfall'")
    if rated.kind == "amphibious":
        problems.add(id, "a transport comes with its landing: give its side 'amphibious_transport'")
    elif rated.kind == "convoy":
        if not deployment.cargo:
            problems.add(id, "a convoy needs a 'cargo', with the 'port' that it is bound for")
        if deployment.in_port and not deployment.hex:
            problems.add(id, "needs a 'hex' to start in port")
    elif deployment.cargo:
        problems.add(deployment.cargo, "only a convoy has a 'cargo'")
    elif not deployment.hex:
        problems.add(id, "needs a 'hex': only a convoy rolls for one")


def _check_passenger(scenario: Scenario, side: Side, unit: str, problems: Problems) -> None:
    if unit in scenario.units and unit not in scenario.setup and unit not in problems.dropped:
        if "setup" not in problems.unread:
            problems.add(unit, f"put {unit} in 'setup' too, with 'arrival: special'")
    elif problems.known(unit, scenario.setup, "ground unit", "setup"):
        deployment = scenario.setup[unit]
        if unit in scenario.units and scenario.units[unit].side != side:
            problems.add(unit, f"{unit} is on the other side")
        elif scenario.in_position(deployment):
            pass  # it has landed
        elif deployment.arrival != "special" and problems.is_sound(deployment):
            problems.add(unit, f"{unit} can't come by convoy: its arrival is not 'special'")


def check_mines(scenario: Scenario, problems: Problems) -> None:
    for zone, level in scenario.mines.items():
        check_zone(scenario, problems, zone)
        if scenario.tables and level > (most := scenario.tables.naval.mines.most):
            problems.add(zone, f"a mine level is at most {most}, not {level}")


def check_naval_setup(scenario: Scenario, problems: Problems) -> None:
    for id, deployment in scenario.naval_setup.items():
        if not (entry := scenario.naval_units.get(id)):
            continue
        if hex := deployment.hex:
            afloat = in_theatre(scenario, hex, problems) and _afloat(
                scenario, entry.side, hex, problems
            )
            if afloat and deployment.in_port and not scenario.in_position(deployment):
                _check_berth(scenario, entry.side, hex, problems)
        elif _is_convoy(scenario, entry) and problems.is_sound(deployment):
            chart = scenario.strategic_map
            if not (chart and chart.convoy_entry) and _has_read_the_ocean(problems):
                problems.add(id, "needs a 'hex', or a 'strategic_map' with 'convoy_entry' hexes")
        if (landfall := deployment.landfall) and in_theatre(scenario, landfall.hex, problems):
            _afloat(scenario, entry.side, landfall.hex, problems)
        if deployment.cargo:
            _check_destination(scenario, entry.side, deployment.cargo, problems)


def in_theatre(scenario: Scenario, place: str, problems: Problems) -> bool:
    """Whether a hex of either map, or a holding box, is in play. If not, that is a problem."""
    if place in scenario.theatre:
        return True
    chart = scenario.strategic_map
    if is_operational(place):
        if on_map(scenario.map, place, problems):
            problems.add(place, f"{place} is outside the scenario's area: widen 'airspace'")
    elif place in problems.dropped or not _has_read_the_ocean(problems):
        pass
    elif not chart:
        problems.add(place, f"{place} needs a strategic map: add 'strategic_map: north-atlantic'")
    elif is_box(place):
        problems.known(place, chart.boxes, "holding box", "boxes")
    elif place in chart.hexes:
        problems.add(place, f"{place} lies on the operational map: name a hex of that")
    else:
        problems.add(place, f"unknown hex {place}: it is not on the strategic map")
    return False


def check_waters(scenario: Scenario, problems: Problems, place: str) -> None:
    """A place where a condition counts ships. Its name has been put in lower case."""
    ocean, id = scenario.strategic_map, Text.at(place.upper(), getattr(place, "spot", Spot("")))
    if is_operational(id) or is_strategic(id) or is_box(id):
        in_theatre(scenario, id, problems)
    else:
        named = [*scenario.map.sea_zones, *scenario.map.regions, *(ocean.regions if ocean else ())]
        problems.known(place, named, "sea zone or region", "sea-zones", "regions", "strategic-map")


def check_zone(scenario: Scenario, problems: Problems, zone: str) -> None:
    problems.known(zone, scenario.map.sea_zones, "sea zone", "sea-zones")


def _has_read_the_ocean(problems: Problems) -> bool:
    return problems.unread.isdisjoint(("strategic-map", "convoy-entry"))


def _is_convoy(scenario: Scenario, entry: NavalUnitEntry) -> bool:
    rated = scenario.ship_classes.get(entry.type)
    return rated is not None and rated.kind == "convoy"


def _afloat(scenario: Scenario, side: Side, place: str, problems: Problems) -> bool:
    theatre, chart = scenario.theatre, scenario.strategic_map
    if place in theatre.sailing(side):
        return True
    if chart and is_box(place):
        if chart.boxes[place].side != side:
            problems.add(place, f"{place} is the other side's holding box")
        else:
            problems.add(place, f"no ship can reach {place}: none of its hexes has any sea")
    elif theatre.is_coastal(place) or theatre.is_open_sea(place):
        problems.add(place, f"a ship can't be in {place}, which is neutral")
    elif place in theatre.canal:
        problems.add(place, f"{place} is in the canal, which only NATO's ships use")
    else:
        problems.add(place, f"a ship can't be on land, as {theatre.describe(place)} is")
    return False


@lru_cache(maxsize=1)
def knows_its_units(scenario: Keyed[Scenario]) -> bool:
    """If not, who holds a hex can't be told. It is asked for each air unit and ship."""
    return scenario.value.setup.keys() <= scenario.value.units.keys()


def _holder(scenario: Scenario, hex: str) -> Side | None:
    return scenario.first_holder(hex) if is_operational(hex) else scenario.theatre.port_side(hex)


def _check_berth(scenario: Scenario, side: Side, hex: str, problems: Problems) -> None:
    if all(port.hex != hex for port in scenario.theatre.ports.values()):
        if "ports" not in problems.unread:
            problems.add(hex, f"can't be in port: {hex} has no port")
    elif knows_its_units(itself(scenario)) and _holder(scenario, hex) != side:
        problems.add(hex, f"can't be in port: the port in {hex} is not held by this unit's side")


def _check_destination(scenario: Scenario, side: Side, cargo: Cargo, problems: Problems) -> None:
    name, ports = cargo.port, scenario.theatre.ports
    if name in scenario.map.ports and name not in ports:
        problems.add(name, f"{name} is outside the scenario's area: widen 'airspace' to take it in")
    elif problems.known(name, ports, "port", "ports", "strategic-map"):
        hex = ports[name].hex
        if cargo.troops and hex not in scenario.board.hexes:
            problems.add(name, f"troops can't land at {name}, which is outside the 'area'")
        elif knows_its_units(itself(scenario)) and _holder(scenario, hex) != side:
            problems.add(name, f"{name} is not held by this unit's side")
