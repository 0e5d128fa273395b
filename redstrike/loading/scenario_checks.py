"""Whether a scenario makes sense. Its map or tables may be missing, if they could not be read."""

from collections.abc import Collection
from functools import cache, partial

from redstrike.engine.problems import Problems
from redstrike.loading import advanced_checks, air_checks, sea_checks
from redstrike.loading.condition_checks import PlaceChecks, check_special_rules, check_victory
from redstrike.loading.map_checks import check_map, check_strategic_map, on_land, on_map
from redstrike.loading.position_checks import check_position
from redstrike.loading.table_checks import check_table
from redstrike.loading.unit_checks import check_types, check_units
from redstrike.model.cells import Table
from redstrike.model.escalation import EscalationRules
from redstrike.model.scenario import Deployment, Scenario

_WAYS_IN = ("pomcus", "edge", "line", "replaces")


def check_scenario(scenario: Scenario, problems: Problems) -> None:
    faulty = [table for table in problems.records(Table) if not check_table(table, problems)]
    charted = bool(scenario.tables) and scenario.tables.tec not in faulty
    _check_services(scenario, problems)
    if scenario.setup and not scenario.units and not problems.found:
        problems.add(scenario, "has no units: name an order of battle in 'oob', or give 'units'")
        problems.unread.add("units")
    check_types(scenario.types, problems)
    headquarters = scenario.tables.headquarters if scenario.tables else None
    check_units(scenario.units, scenario.units, scenario.types, headquarters, problems)
    subordinates = _subordinates(scenario)
    for id, deployment in scenario.setup.items():
        _check_arrival(scenario, id, deployment, problems)
        if (old := deployment.replaces) and problems.known(old, scenario.setup, "unit"):
            _check_replacement(scenario, id, old, subordinates.get(old), problems)
        if problems.known(id, scenario.units, "unit", "units"):
            _check_losses(scenario, id, deployment, problems)
    has_board = scenario.map and scenario.board.hexes
    check_place = _place_checks(scenario, problems) if has_board else None
    victory = scenario.victory
    check_victory(victory.awards.values(), victory.automatic.values(), check_place, problems)
    check_special_rules(scenario, check_place, problems)
    if scenario.map:
        if problems.was_read(scenario.map):
            check_map(scenario.map, problems)
        sea_checks.check_mines(scenario, problems)
        if has_board:
            _check_positions(scenario, charted, problems)
        else:
            problems.add(scenario.area or scenario.map, "holds no hex of the map")
    if scenario.strategic_map and problems.was_read(scenario.strategic_map):
        check_strategic_map(scenario.strategic_map, problems)
    _check_escalation(scenario.escalation, problems)
    advanced_checks.check_lines(scenario, problems)
    if scenario.tables:
        advanced_checks.check_sensors(scenario.aircraft, scenario.tables.rcs, problems)
        advanced_checks.check_sensors(scenario.ship_classes, scenario.tables.rcs, problems)
    _check_air_forces(scenario, problems)
    sea_checks.check_fleets(scenario, problems)
    if has_board and scenario.tables and {"area", "airspace"}.isdisjoint(problems.unread):
        air_checks.check_air_setup(scenario, problems)
        sea_checks.check_naval_setup(scenario, problems)
        check_position(scenario, problems)


def _check_services(scenario: Scenario, problems: Problems) -> None:
    """Each unit belongs in the set-up of its own service."""
    services: dict[str, tuple[str, Collection[str]]] = {
        "setup": ("a ground unit", scenario.units),
        "air_setup": ("an air unit", scenario.air_units),
        "naval_setup": ("a naval unit", scenario.naval_units),
    }
    for key, (_, own) in services.items():
        for id in getattr(scenario, key):
            for other, (noun, units) in services.items():
                if id in units and id not in own:
                    problems.add(id, f"is {noun}: put it in '{other}'")
                    problems.dropped.add(id)


def _check_escalation(rules: EscalationRules, problems: Problems) -> None:
    if (rules.released or rules.prewar_release) and not rules.nuclear and problems.is_sound(rules):
        problems.add(rules, "nuclear release needs 'nuclear: true'")


def _check_air_forces(scenario: Scenario, problems: Problems) -> None:
    air_checks.check_aircraft(scenario.aircraft, problems)
    air_checks.check_air_units(scenario.air_units, scenario.aircraft, scenario.units, problems)
    for id in scenario.air_setup:
        problems.known(id, scenario.air_units, "air unit", "air-units")
    if scenario.tables:
        air_checks.check_missiles(scenario.types, scenario.tables.missiles.rows, problems)
        air_checks.check_missiles(scenario.aircraft, scenario.tables.missiles.rows, problems)


def _in_play(scenario: Scenario, hex: str, problems: Problems) -> bool:
    if on_map(scenario.map, hex, problems) and (area := scenario.area) and hex not in area:
        problems.add(hex, f"{hex} is outside the area {area.south_west} to {area.north_east}")
    return hex in scenario.board.hexes


def _on_friendly_or_enemy_land(scenario: Scenario, hex: str, what: str, problems: Problems) -> bool:
    if not (_in_play(scenario, hex, problems) and on_land(scenario.map, hex, what, problems)):
        return False
    country = scenario.map.hexes[hex].country
    listed = scenario.map.countries.get(country or "")
    if hex not in scenario.board.home and listed and problems.is_sound(listed):
        problems.add(hex, f"{what} can't be in {hex}: {country} is neutral")
    return hex in scenario.board.home


def _place_checks(scenario: Scenario, problems: Problems) -> PlaceChecks:
    return PlaceChecks(
        land=partial(_check_place, scenario, problems),
        waters=partial(sea_checks.check_waters, scenario, problems),
        zone=partial(sea_checks.check_zone, scenario, problems),
    )


def _check_place(scenario: Scenario, problems: Problems, place: str) -> None:
    if place[0].isdigit():
        if place not in scenario.sky.board.hexes:
            _in_play(scenario, place, problems)
    else:
        named = [*scenario.map.regions, *map(str.lower, scenario.map.countries)]
        if place.upper() not in problems.dropped:
            problems.known(place, named, "region or country", "regions", "countries")


def _check_arrival(scenario: Scenario, id: str, deployment: Deployment, problems: Problems) -> None:
    mobilised = deployment.arrival in ("mobilised", "territorial")
    places = [key for key in ("hex", "pomcus", "replaces") if getattr(deployment, key)]
    site = scenario.sites.get(deployment.pomcus or "")
    if deployment.day is not None and deployment.at_start and site and site.hex == deployment.hex:
        places.remove("hex")  # it has drawn its equipment already
    faulty = not problems.is_sound(deployment)  # then a missing key may be the faulty one
    if len(places) > 1 or not (places or faulty):
        problems.add(id, "needs exactly one of 'hex', 'pomcus' and 'replaces'")
    later = mobilised or any(getattr(deployment, key) for key in _WAYS_IN)
    if deployment.at_start and later and deployment.day is None and not faulty:
        problems.add(id, "a reinforcement needs a 'turn' or a 'day'")
    if mobilised and (deployment.pomcus or deployment.edge):
        problems.add(id, "a mobilised unit arrives in its hex, not by POMCUS or the map's edge")
    if deployment.pomcus:
        sites = [name for name, site in scenario.sites.items() if site.kind == "pomcus"]
        problems.known(deployment.pomcus, sites, "POMCUS site", "sites")


def _check_replacement(
    scenario: Scenario, id: str, old: str, below: str | None, problems: Problems
) -> None:
    deployment = scenario.setup[id]
    mobilised = deployment.arrival in ("mobilised", "territorial")
    sides = {scenario.units[unit].side for unit in (id, old) if unit in scenario.units}
    if (not mobilised and problems.is_sound(deployment)) or old == id or len(sides) > 1:
        problems.add(old, "only a mobilised unit replaces another, and of its own side")
    elif below:
        problems.add(old, f"{old} can't be replaced: {below} would lose its HQ")


def _subordinates(scenario: Scenario) -> dict[str, str]:
    """For each HQ, a unit of the set-up that is under it, perhaps through HQs not in play."""
    first: dict[str, str] = {}
    for id in scenario.setup:
        above = id
        while (entry := scenario.units.get(above)) and (above := entry.parent or id) != id:
            if above in first:
                break
            first[above] = id
    return first


def _check_losses(scenario: Scenario, id: str, deployment: Deployment, problems: Problems) -> None:
    entry = scenario.units[id]
    if not (rated := scenario.types.get(entry.type)) or not scenario.tables:
        return
    if not (problems.is_sound(entry) and problems.is_sound(rated)):
        return
    strength = entry.strength or rated.strength
    if deployment.flipped:
        strength = next(r for r in (entry.reduced, rated.reduced, strength) if r is not None)
    fatal = {"assault": strength, "support": 1, "hq": scenario.tables.headquarters.hits}
    if deployment.flipped and rated.role != "assault":
        problems.add(id, "only an assault unit has a reduced face")
    elif deployment.hits >= fatal[rated.role]:
        problems.add(id, "would be eliminated by the losses that it starts with")


def _check_positions(scenario: Scenario, charted: bool, problems: Problems) -> None:
    """`charted`: whether the terrain effects chart can be relied on."""
    holders: dict[str, str] = {}
    hexes_along = cache(scenario.board.edge)
    for id, deployment in scenario.setup.items():
        hex = deployment.hex
        if not hex or not _on_friendly_or_enemy_land(scenario, hex, "a ground unit", problems):
            continue
        edge = deployment.edge if "area" not in problems.unread else None
        if edge and hex not in hexes_along(edge):
            problems.add(hex, f"{hex} is not on the {edge} edge")
        if not (entry := scenario.units.get(id)):
            continue
        terrain, rated = scenario.map.hexes[hex].terrain, scenario.types.get(entry.type)
        if rated and charted and not scenario.going.admits(hex, rated.mobility):
            problems.add(hex, f"this unit can't enter {hex}, which is {terrain}")
        present = (
            deployment.at_start and problems.is_sound(deployment) and id not in scenario.absent
        )
        if present and scenario.units[holders.setdefault(hex, id)].side != entry.side:
            problems.add(hex, f"{hex} also holds {holders[hex]}, of the other side")
    for site in scenario.sites.values():
        if site.kind == "oil-rig":
            _in_play(scenario, site.hex, problems)
        elif site.side:
            problems.add(site.side, "only an oil rig names its side: the rest go with their hex")
        else:
            _on_friendly_or_enemy_land(scenario, site.hex, "a site", problems)
    for side in scenario.sides.values():
        for hex in side.supply_sources or ():
            _on_friendly_or_enemy_land(scenario, hex, "a supply source", problems)
        for place in side.controls:
            _check_place(scenario, problems, place)
