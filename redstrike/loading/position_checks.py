"""Whether a scenario's `position` names what the scenario has, and could be played on from."""

import re
from collections.abc import Collection, Iterable
from itertools import chain

from redstrike.board.hexes import is_operational
from redstrike.engine.problems import Problems
from redstrike.model.installations import AIRFIELDS, emergency_base_id
from redstrike.model.scenario import Scenario
from redstrike.model.ships import transport_id
from redstrike.model.sides import SIDES, Side
from redstrike.model.standing import Standing

_PASSES = {"assignment": 4, "repair": 2}
_ON_STATION = ("patrol", "early-warning", "jamming")
_SECTIONS = ("setup", "air-setup", "naval-setup", "special-rules", "sites", "strategic-map")


def check_position(scenario: Scenario, problems: Problems) -> None:
    """It needs the map and the tables."""
    if (position := scenario.position) is None:
        return
    rows = (
        (scenario.setup, scenario.units),
        (scenario.air_setup, scenario.air_units),
        (scenario.naval_setup, scenario.naval_units),
    )
    if any(id not in units for setup, units in rows for id in setup):
        return  # reported already, and every check here would stumble on it
    checks = _Checks(scenario, position, problems)
    checks.moment()
    checks.fates()
    checks.ground()
    checks.places()
    checks.air()
    checks.sea()
    checks.world()


class _Checks:
    def __init__(self, scenario: Scenario, position: Standing, problems: Problems) -> None:
        self.scenario, self.position, self.problems = scenario, position, problems
        absent = scenario.absent
        self.units, self.aircraft, self.ships = (
            [id for id, row in setup.items() if row.at_start and id not in absent]
            for setup in (scenario.setup, scenario.air_setup, scenario.naval_setup)
        )
        listed = {*scenario.units, *scenario.air_units, *scenario.naval_units}
        self.spare = listed - {*scenario.setup, *scenario.air_setup, *scenario.naval_setup}
        self.built = {
            emergency_base_id(hex): side
            for side in SIDES
            for hex in position.side(side).emergency_bases
        }
        self.installations = [*scenario.installations, *self.built]
        self.land, self.theatre = scenario.board.home, scenario.theatre

    def among(self, names: Iterable[str | None], known: Collection[str], what: str) -> bool:
        """Whether they all are. Each that is not is a problem."""
        every = [self._known(name, known, what) for name in names if name is not None]
        return all(every)

    def _known(self, name: str, known: Collection[str], what: str) -> bool:
        """A unit that was taken out of the set-up is not misspelt."""
        problems = self.problems
        is_spare = name in self.spare and name not in known and name not in problems.dropped
        if is_spare and problems.unread.isdisjoint(_SECTIONS):
            problems.add(name, f"{name} is not in the set-up: put it there, or take it out here")
            return False
        return problems.known(name, known, what, *_SECTIONS)

    def in_play(self, ids: Iterable[str | None], present: Collection[str], what: str) -> bool:
        """As `among`, with a plainer word for a unit that is only lost or still to come."""
        scenario, sound = self.scenario, True
        for id in filter(None, ids):
            listed = id in scenario.setup or id in scenario.air_setup or id in scenario.naval_setup
            if listed and id not in present:
                self.problems.add(id, f"{id} is no {what} in play in this position")
            elif not listed:
                self.among([id], present, what)
            sound &= id in present
        return sound

    def on_land(self, hexes: Iterable[str | None]) -> None:
        for hex in hexes:
            if hex and hex not in self.land:
                self.problems.add(hex, f"{hex} is not a land hex of either side in the area")

    def in_theatre(self, places: Iterable[str]) -> None:
        for place in places:
            if place not in self.theatre:
                self.problems.add(place, f"{place} is not in play")

    def moment(self) -> None:
        scenario, position, add = self.scenario, self.position, self.problems.add
        prewar = position.phase == "prewar"
        most = len(scenario.prewar) if prewar else _PASSES.get(position.phase, 1)
        if not self.problems.is_sound(position) or "prewar" in self.problems.unread:
            return
        if position.turn > scenario.turns:
            add(position, f"turn {position.turn} is after the last: 'turns' is {scenario.turns}")
        elif prewar != (position.turn == 0):
            add(position, "the phase 'prewar', and no other, is in turn 0")
        elif not most:
            add(position.phase, "the scenario has no 'prewar' moves")
        elif position.passes >= most:
            add(position, f"'passes' is at most {most - 1} in the phase {position.phase}")

    def fates(self) -> None:
        scenario, seen = self.scenario, dict[str, str]()
        setups: dict[str, tuple[Collection[str], str]] = {
            "lost": (scenario.air_setup, "air unit"),
            "sunk": (scenario.naval_setup, "naval unit"),
            "retired": (scenario.naval_setup, "naval unit"),
        }
        for fate, ids in self.position.fates().items():
            self.among(ids, *setups.get(fate, (scenario.setup, "ground unit")))
            for id in ids:
                if id in seen:
                    self.problems.add(id, f"{id} is listed as {seen[id]} already")
                seen[id] = fate

    def ground(self) -> None:
        scenario, position = self.scenario, self.position
        self.in_play(position.units, self.units, "ground unit")
        for id, markers in position.units.items():
            self.among(markers.hardened, scenario.setup, "ground unit")
            if (hq := markers.reserve_under) and self.in_play([hq], self.units, "ground unit"):
                if position.phase != "assignment":
                    self.problems.add(hq, "is only for the phase 'assignment': use 'mode: reserve'")
                elif id in self.units and scenario.units[hq].side != scenario.units[id].side:
                    self.problems.add(hq, f"{hq} is on the other side")
        self.among(position.fought, scenario.setup, "ground unit")
        due = [*scenario.setup, *scenario.air_setup]
        self.among(position.released, due, "unit")
        self.among(position.held_back, [*due, *scenario.naval_setup], "unit")
        rules = position.rules_in_force + position.rules_spent
        self.among(rules, scenario.special_rules, "special rule")
        self.in_play(position.battlefield.breakthroughs, self.units, "ground unit")
        self.among(position.rear.found, scenario.setup, "ground unit")

    def places(self) -> None:
        position, field, now = self.position, self.position.battlefield, self.position.escalation
        first, sides = self.scenario.first_control, self.position.sides
        targets = {*self.installations, *self.units, *self.ships}
        for side, own in sides.items():
            self.on_land(own.taken + own.retaken + own.emergency_bases)
            self.in_theatre(id for id in own.reconnoitred if id not in targets)
            for hex in own.taken:
                if first.get(hex) == side:
                    self.problems.add(hex, f"{hex} was this side's from the start")
        self.on_land([*position.attacked, *field.refugees, *field.demolitions])
        self.on_land(position.world.unrest)
        for ends in field.bridges:
            if ends not in self.scenario.board.rivers:
                about = ends[0] if ends else field
                self.problems.add(about, "a bridge is the two hexes of a river, the lower first")
        self.in_theatre([*position.interdicted, *(each.hex for each in now.gassed)])
        hexes = [*now.strikes, *now.dusted, *now.ruins, *(each.hex for each in now.clouds)]
        self.among(hexes, self.scenario.map.hexes, "hex")
        sites = [*position.damage, *position.unsupplied, *position.rear.unassessed, *now.razed]
        self.among(sites, self.installations, "installation")
        self.among(now.gassed_bases, [*self.installations, *self.scenario.setup], "base")

    def air(self) -> None:
        position, add = self.position, self.problems.add
        for id in self.aircraft:
            self._base(id)
        self.in_play(position.air_units, self.aircraft, "air unit")
        for markers in position.air_units.values():
            self.in_theatre(at for at in [markers.station] if at and at not in self.ships)
        aloft = set()
        for id, flight in position.flights.items():
            self.in_play([flight.unit], self.aircraft, "air unit")
            self.in_theatre(flight.route)
            number = re.fullmatch(r"FLIGHT-([0-9]+)", id)
            marked = position.air_units.get(flight.unit)
            if not number or int(number[1]) > position.flights_flown:
                add(id, "a flight's id is FLIGHT- and a number up to 'flights_flown'")
            elif flight.mission not in _ON_STATION:
                add(flight.mission, f"only these stay in the air: {', '.join(_ON_STATION)}")
            elif not flight.route:
                add(id, "needs the hex of its station in 'route'")
            elif flight.unit in aloft:
                add(flight.unit, f"{flight.unit} is in another flight too")
            elif flight.unit in self.aircraft and not (marked and marked.station):
                add(flight.unit, f"{flight.unit} needs its 'station' in 'air_units'")
            aloft.add(flight.unit)

    def _base(self, id: str) -> None:
        """Any that it could have come to in play, which is more than it could start at."""
        scenario, add = self.scenario, self.problems.add
        base, entry = scenario.air_setup[id].base, scenario.air_units[id]
        if not (rated := scenario.aircraft.get(entry.type)):
            return
        site, holder = scenario.installations.get(base), self.built.get(base)
        if base in self.units:
            holder = scenario.units[base].side
            if rated.needs_runway:
                add(base, "only helicopters and VTOL aircraft are based on a ground unit")
        elif base in self.ships:
            holder = scenario.naval_units[base].side
            hull = scenario.ship_classes.get(scenario.naval_units[base].type)
            if hull and not hull.is_carrier:
                add(base, f"{base} is not a carrier")
        elif site and site.kind in AIRFIELDS:
            holder = None if site.neutral else site.side or self._holder(site.hex)
        elif base in self.theatre:
            if rated.needs_runway and not rated.watches:
                add(base, "an aeroplane needs an airfield or a carrier")
        elif not holder:
            fields = [id for id, each in scenario.installations.items() if each.kind in AIRFIELDS]
            self.in_play([base], [*fields, *self.built, *self.units, *self.ships], "base")
        marked = self.position.air_units.get(id)
        chooses = rated.watches or site or base in self.built or base in self.ships
        if self.position.phase == "assignment" and not chooses and not (marked and marked.mode):
            add(self.position.phase, f"{id} is at a forward base, so it needs 'mode: either'")
        if holder not in (None, entry.side):
            add(base, f"{base} is not held by this unit's side")

    def _holder(self, hex: str) -> Side | None:
        scenario = self.scenario
        if not is_operational(hex):
            return self.theatre.port_side(hex)
        return scenario.present_control.get(hex) or scenario.first_holder(hex)

    def sea(self) -> None:
        scenario, sea, add = self.scenario, self.position.sea, self.problems.add
        ports = {port.hex for port in self.theatre.ports.values()}
        for id in self.ships:
            row, side = scenario.naval_setup[id], scenario.naval_units[id].side
            if row.hex and row.in_port and not (row.hex in ports and self._holder(row.hex) == side):
                add(row.hex, f"can't be in port: this unit's side holds no port in {row.hex}")
        afloat = [*self.ships, *map(transport_id, sea.transports)]
        self.in_play(self.position.ships, afloat, "naval unit")
        ever = [*scenario.naval_setup, *map(transport_id, scenario.setup)]
        named = [*sea.activated, *sea.just_found, *(each.ship for each in sea.tries)]
        self.among(named, ever, "naval unit")
        convoys = [id for id, row in scenario.naval_setup.items() if row.cargo]
        self.among(sea.arrived, convoys, "convoy")
        self.among(sea.shelled, scenario.setup, "ground unit")
        self.among(chain(*sea.mines_laid.values()), scenario.map.sea_zones, "sea zone")
        self.among(sea.canal_hits, self.theatre.canal, "canal hex")
        for id, each in sea.transports.items():
            self.on_land([each.port, each.beach])
            if id in scenario.setup and each.hex not in self.theatre.sailing(
                scenario.units[id].side
            ):
                add(each.hex, f"its transport can't be in {each.hex}")
            if each.hits >= scenario.tables.naval.transport.hits:
                add(each, "its transport would be sunk by these hits")

    def world(self) -> None:
        scenario, world, rear = self.scenario, self.position.world, self.position.rear
        ocean, decks = scenario.strategic_map, scenario.tables.cards.decks
        for pile in (world.hands, world.discards, world.removed, world.events_in_force):
            for side, cards in pile.items():
                self.among(cards, decks.get(side, ()), "card")
        self.among(world.blockaded, self.theatre.ports, "port")
        self.among(world.last_turns, world.unrest + world.blockaded, "unrest or blockade")
        countries = (ocean.countries if ocean else {}) | scenario.map.countries
        neutrals = [code for code, country in countries.items() if not country.side]
        self.among(world.joined, neutrals, "neutral country")
        lines, track = (ocean.lines, ocean.norwegian_front) if ocean else ({}, ())
        hexes = [hex for line in lines.values() for hex in line.hexes]
        self.among(rear.line_hits, hexes, "hex of a line of communication")
        self.among(rear.line_delays, lines, "line of communication")
        self.among(rear.overrun, track, "hex of the Norwegian front")
        if rear.front and rear.front >= len(track):
            self.problems.add(rear, f"'front' is past the end of a track of {len(track)} hexes")
