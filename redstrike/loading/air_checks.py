"""Whether aircraft, air units and their bases make sense [16.1, 16.2]."""

from collections import Counter
from collections.abc import Collection, Mapping

from redstrike.board.hexes import is_box, is_strategic
from redstrike.engine.keyed import itself
from redstrike.engine.problems import Problems
from redstrike.loading.sea_checks import in_theatre, knows_its_units
from redstrike.model.aircraft import AircraftType, AirDeployment, AirUnitEntry
from redstrike.model.counters import UnitEntry, UnitType
from redstrike.model.scenario import Scenario


def check_missiles(
    types: Mapping[str, UnitType] | Mapping[str, AircraftType],
    missiles: Collection[str],
    problems: Problems,
) -> None:
    for rated in types.values():
        if rated.missile:
            problems.known(rated.missile, missiles, "missile", "rows")


def check_aircraft(aircraft: Mapping[str, AircraftType], problems: Problems) -> None:
    for rated in filter(problems.is_sound, aircraft.values()):
        if rated.watches:
            armed = rated.anti_air or rated.bombing or rated.anti_ship or rated.anti_submarine
            if armed or rated.long_range or rated.hits > 1:
                problems.add(rated, "early warning aircraft have no combat factor, and take 1 hit")
        elif not rated.movement:
            problems.add(rated, "needs a 'movement' of 1 or more")
        elif rated.directs_fighters:
            problems.add(rated, "only early warning aircraft direct fighters")


def check_air_units(
    air_units: Mapping[str, AirUnitEntry],
    aircraft: Collection[str],
    units: Mapping[str, UnitEntry],
    problems: Problems,
) -> None:
    for id, entry in air_units.items():
        problems.known(entry.type, aircraft, "aircraft type", "aircraft")
        if id in units:
            problems.add(id, "is also the id of a ground unit")
        known = entry.parent and problems.known(entry.parent, units, "unit", "units")
        if known and entry.parent and units[entry.parent].side != entry.side:
            problems.add(entry.parent, f"{entry.parent} is on the other side")


def check_air_setup(scenario: Scenario, problems: Problems) -> None:
    area, airspace = scenario.area, scenario.airspace
    if airspace and not (area and area.south_west in airspace and area.north_east in airspace):
        problems.add(airspace, "must take in the whole 'area'")
        return
    if not scenario.map.hexes.keys() >= {each.hex for each in scenario.sites.values()}:
        return
    ids = Counter(each.id for each in set(scenario.all_installations()))
    placed = (*scenario.naval_setup, *scenario.air_setup, *scenario.setup)
    ids.update(set(placed))
    for id in sorted(id for id, uses in ids.items() if uses > 1):
        written = next((key for key in placed if key == id), scenario)
        problems.add(written, f"two units or installations have the id {id}")
    for id, deployment in scenario.air_setup.items():
        entry = scenario.air_units.get(id)
        if entry and (rated := scenario.aircraft.get(entry.type)):
            if deployment.hits >= rated.hits:
                problems.add(deployment, "would be eliminated by the hits that it starts with")
            if not scenario.in_position(deployment):
                _check_base(scenario, entry, rated, deployment, problems)
    _check_decks(scenario, problems)


def _check_decks(scenario: Scenario, problems: Problems) -> None:
    """Early warning aircraft are always aloft, and take no room."""
    aboard: Counter[str] = Counter()
    for id, deployment in scenario.air_setup.items():
        entry = scenario.air_units.get(id)
        if not entry or not (rated := scenario.aircraft.get(entry.type)) or rated.watches:
            continue
        ship = scenario.naval_units.get(base := deployment.base)
        hull = scenario.ship_classes.get(ship.type) if ship else None
        if hull and hull.deck and deployment.at_start and id not in scenario.absent:
            aboard[base] += 1
            if aboard[base] > hull.deck:
                problems.add(base, f"{base} is full: its 'deck' is {hull.deck}")


def _check_base(
    scenario: Scenario,
    entry: AirUnitEntry,
    rated: AircraftType,
    deployment: AirDeployment,
    problems: Problems,
) -> None:
    base = deployment.base
    if base in scenario.naval_units or base in scenario.naval_setup:
        _check_carrier(scenario, entry, rated, deployment, problems)
    elif rated.watches:
        _check_station(scenario, entry, base, problems)
    elif base in scenario.setup:
        _check_host(scenario, entry, rated, deployment, problems)
    elif not _check_airfield(scenario, entry, base, problems):
        _report_no_base(scenario, base, problems)


def _check_station(scenario: Scenario, entry: AirUnitEntry, hex: str, problems: Problems) -> None:
    """Where early warning starts [16.4.3.1]."""
    if is_strategic(hex):
        if in_theatre(scenario, hex, problems) and hex not in scenario.theatre.flying(entry.side):
            problems.add(hex, f"early warning can't start over {hex}, which is neutral")
    elif hex not in problems.dropped and hex not in scenario.sky.adjacent:
        problems.add(
            hex,
            "early warning starts on a carrier, or over a hex of the airspace that is not "
            f"neutral: {hex}",
        )


def _check_host(
    scenario: Scenario,
    entry: AirUnitEntry,
    rated: AircraftType,
    deployment: AirDeployment,
    problems: Problems,
) -> None:
    """A forward base [16.1.3]."""
    host = deployment.base
    if rated.needs_runway:
        problems.add(host, "only helicopters and VTOL aircraft are based on a ground unit")
    elif host in scenario.units and not _of_its_formation(scenario.units, entry, host):
        problems.add(host, f"{host} is not of this unit's formation")
    elif deployment.at_start and not scenario.setup[host].at_start:
        problems.add(host, f"{host} does not start on the map")


def _check_airfield(scenario: Scenario, entry: AirUnitEntry, base: str, problems: Problems) -> bool:
    """Whether it is one, in play on either map."""
    ocean = scenario.strategic_map
    if (site := scenario.installations.get(base)) and site.neutral:
        if entry.nation != site.nation:
            problems.add(base, f"{base} is neutral: only units of the nation {site.nation} use it")
        return True
    if ocean and (far := ocean.airfields.get(base.lower())):
        hostile = ocean.owner(far) != entry.side
    elif near := scenario.sky.board.airfields.get(base.lower()):
        complete = knows_its_units(itself(scenario))
        hostile = complete and scenario.first_holder(near.hex) != entry.side
    else:
        return False
    if hostile:
        problems.add(base, f"{base} is not held by this unit's side")
    return True


def _report_no_base(scenario: Scenario, name: str, problems: Problems) -> None:
    """With what was probably meant."""
    ocean = scenario.strategic_map
    far = ocean.airfields if ocean else {}
    if name[0].isdigit() or is_strategic(name):
        problems.add(name, "only early warning starts over a hex: name an airfield")
    elif ocean and is_box(name) and name in ocean.boxes:
        there = ", ".join(id for id, field in far.items() if field.hex == name) or "it has none"
        problems.add(name, f"name an airfield of this holding box: {there}")
    elif name.lower() in scenario.map.airfields:
        problems.add(name, f"{name} is outside the scenario's area: widen 'airspace' to take it in")
    else:
        fields = [id.upper() for id in (*scenario.sky.board.airfields, *far)]
        bases = [*fields, *scenario.setup, *scenario.naval_setup]
        problems.known(name, bases, "base", "airfields", "setup", "naval-setup", "strategic-map")


def _check_carrier(
    scenario: Scenario,
    entry: AirUnitEntry,
    rated: AircraftType,
    deployment: AirDeployment,
    problems: Problems,
) -> None:
    """[17.1.1]"""
    base = deployment.base
    ship, berth = scenario.naval_units.get(base), scenario.naval_setup.get(base)
    if not ship or not (hull := scenario.ship_classes.get(ship.type)):
        return
    if not hull.is_carrier:
        problems.add(base, f"{base} is not a carrier")
    elif ship.side != entry.side:
        problems.add(base, f"{base} is on the other side")
    elif rated.needs_runway and hull.kind == "light-carrier":
        problems.add(base, "only helicopters and VTOL aircraft are based on a light carrier")
    elif rated.needs_runway and not rated.tailhook and problems.is_sound(rated):
        problems.add(base, "an aeroplane needs 'tailhook' or 'vtol' to be based on a carrier")
    elif not berth:
        if base not in problems.dropped and "naval-setup" not in problems.unread:
            problems.add(base, f"{base} is not in 'naval_setup'")
    elif berth.turn and deployment.arrival != "special" and (deployment.turn or 0) < berth.turn:
        date, when = ("turn", berth.turn) if berth.day is None else ("day", berth.day)
        problems.add(base, f"{base} arrives on {date} {when}: give this unit that '{date}' too")


def _of_its_formation(units: Mapping[str, UnitEntry], entry: AirUnitEntry, host: str) -> bool:
    chain = [host]
    while (unit := units.get(chain[-1])) and unit.parent and unit.parent not in chain:
        chain.append(unit.parent)
    return units[host].side == entry.side and entry.parent in (None, *chain)
