"""A stack of aircraft while it flies. `state.flights` shows its marker [11.2, 16.4.3]."""

from collections.abc import Mapping, Sequence
from typing import Self

from attrs import Factory, define, field

from redstrike.board.hexes import Hex
from redstrike.model.air_events import (
    AirModeAssigned,
    Detected,
    FlightEnded,
    MissionOrdered,
    TookOff,
)
from redstrike.model.aircraft import TRANSPORTS, AirUnit, Flight, Mission
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.air.airways import airways
from redstrike.rules.air.losses import hit_air_unit
from redstrike.rules.air.performance import SLOW, endurance, speed_class
from redstrike.rules.air.tasks import Task, escort_jammers
from redstrike.rules.ground.hits import hit

DEFENSIVE: tuple[Mission, ...] = ("intercept", "scramble", "patrol", "early-warning", "jamming")


@define(eq=False)
class Sortie:
    """It lives inside one procedure, so a copy or a save rebuilds it from the answers given."""

    state: State
    id: str
    task: Task
    units: list[str]  # with TRANSPORTS, if it carries troops
    escorts: list[str]  # those with the anti-air marker
    route: list[Hex]
    range_left: dict[str, int]
    homes: dict[str, Hex]  # where each unit means to land

    ahead: list[Hex] = Factory(list)
    slack: float = 0  # movement points to spare for detours
    risks: Mapping[Hex, float] | None = field(default=None, repr=False)  # if it avoids them
    flown: int = 0
    forming: bool = False  # part of a raid, on its way to meet the other
    homeward: bool = False
    detected: bool = False
    aborting: list[str] = Factory(list)
    long_range_spent: bool = False

    looked: dict[tuple[str, int], int] = Factory(dict)  # when each watcher last tried
    fired_on_by: set[str] = Factory(set)  # radars
    met: set[str] = Factory(set)  # patrols that have had their one try, or been fought
    pursuer: "Sortie | None" = None
    paces: int = 0  # movement points spent since the enemy's aircraft last moved
    credit: int = 0  # for a pursuer: points saved towards a step that costs more than one move
    gap: float = 0  # for a pursuer: how far behind it was before its last move
    ignored: bool = False  # the enemy has said that it will not intercept
    head_start: int = 0  # for a pursuer that is the faster: the length of its first move [30.13]
    bound_for: dict[str, str] = Factory(dict)  # bases at which long-range bombers chose to land
    company: list["Sortie"] = field(factory=list, repr=False)  # all of its encounter, shared

    hex: Hex = field(init=False)
    side: Side = field(init=False)
    enemy: Side = field(init=False)
    mission: Mission = field(init=False)

    def __attrs_post_init__(self) -> None:
        self.hex, self.mission = self.route[-1], self.task.mission
        self.side, self.enemy = self.task.side, ENEMY[self.task.side]

    @classmethod
    def take_off(
        cls, state: State, task: Task, units: Sequence[str], escorts: Sequence[str], hex: Hex
    ) -> Self:
        """Every mission starts undetected [13]."""
        aircraft = state.find_air(units)
        sortie = cls(
            state,
            _next_id(state),
            task,
            list(units),
            list(escorts),
            [hex],
            {
                u.id: endurance(state, u, state.hex_of(u.base), task.hex or hex, task.refuel)
                for u in aircraft
            },
            {unit.id: state.hex_of(unit.base) for unit in aircraft},
        )
        if TRANSPORTS in units:
            sortie.homes[TRANSPORTS] = hex
        sortie._appear()
        return sortie

    @classmethod
    def on_station(cls, state: State, flight: Flight) -> Self:
        task = Task(flight.side, flight.mission or "patrol")
        units, escorts = list(flight.units), list(flight.escorts)
        return cls(
            state, flight.id, task, units, escorts, [flight.hex], {}, {}, detected=flight.detected
        )

    def join(self, company: list["Sortie"]) -> Self:
        self.company = company
        company.append(self)
        return self

    def beside(self, flight: Flight) -> "Sortie":
        """The sortie under another marker. One that has no part in the encounter is on station."""
        known = (each for each in self.company if each.id == flight.id)
        return next(known, None) or Sortie.on_station(self.state, flight)

    def _appear(self, parts_from: str | None = None) -> None:
        rule = "14.2" if parts_from else "16.4"
        self.state.emit(
            TookOff(
                rule=rule,
                flight=self.id,
                side=self.side,
                hex=self.hex,
                announced=self.mission if self.mission in DEFENSIVE else None,
                parts_from=parts_from,
            )
        )
        self.state.emit(
            MissionOrdered(
                rule=MISSION_RULES[self.mission],
                flight=self.id,
                mission=self.mission,
                units=tuple(self.units),
                escorts=tuple(self.escorts),
                target=self.task.target or None,
                seen_by=self.side,
            )
        )
        self.show()

    @property
    def aircraft(self) -> list[AirUnit]:
        return self.state.find_air(self.units)

    @property
    def principals(self) -> list[str]:
        """Those still able to carry the mission out."""
        if self.forming or self.mission in DEFENSIVE:
            return self.units
        along = escort_jammers(self.state, self.task)
        if self.mission == "sweep":
            return [id for id in self.units if id not in along]
        jammers = [unit.id for unit in self.aircraft if unit.type.role == "electronic"]
        idle = self.escorts if self.mission == "ferry" else self.escorts + jammers
        return [id for id in self.units if id not in idle and id not in along]

    @property
    def exposed(self) -> list[str]:
        """Those that can be hit now. Escort jammers come last of all [30.17]."""
        jammers = escort_jammers(self.state, self.task)
        return [id for id in self.units if id not in jammers] or self.units

    @property
    def speed(self) -> int:
        """The class of its slowest unit [30.13]."""
        return SLOW if TRANSPORTS in self.units else min(map(speed_class, self.aircraft))

    @property
    def ecm(self) -> int:
        """The best in the stack protects it all [16.2.7]."""
        return max([unit.ecm for unit in self.aircraft], default=0)

    @property
    def flies_low(self) -> bool:
        """Only if it is all helicopters [16.2.8]."""
        if TRANSPORTS in self.units and self.task.carrier != "helicopter":
            return False
        return all(unit.type.helicopter for unit in self.aircraft)

    @property
    def single(self) -> bool:
        """A single-sortie strike [30.9]."""
        return self.task.single

    @property
    def stealthy(self) -> bool:
        """Any other aircraft in the stack gives it away [30.11]."""
        if not self.state.scenario.plays("stealth") or TRANSPORTS in self.units:
            return False
        return all(unit.type.stealth for unit in self.aircraft)

    def firer(self, id: str, *, afar: bool = False) -> str:
        """Who the enemy is told has fired: the marker, if the shot may leave it unseen [30.11]."""
        return self.id if not self.detected and (afar or self.stealthy) else id

    def show(self) -> None:
        self.state.flights[self.id] = Flight(
            self.id,
            self.task.side,
            tuple(self.route),
            self.task.mission,
            tuple(self.units),
            tuple(self.escorts),
            self.detected,
        )

    def enter(self, hex: Hex) -> None:
        """An operational hex costs one movement point, and a strategic hex ten [11.2]."""
        points, self.hex = airways(self.state).step(self.hex, hex), hex
        self.route.append(hex)
        self.flown += points
        self.paces += points
        for id in self.range_left:
            self.range_left[id] -= points
        self.show()

    def reveal(self, by: str, rule: str) -> None:
        """It stays detected until it lands [13]."""
        if not self.detected and self.units:
            self.detected = True
            self.show()
            self.state.emit(
                Detected(
                    rule=rule,
                    flight=self.id,
                    hex=self.hex,
                    step=len(self.route) - 1,
                    by=by,
                    units=tuple(self.units),
                    anti_air=tuple(self.escorts),
                    hits=tuple(unit.hits for unit in self.aircraft),
                )
            )

    def take_hit(self, id: str, rule: str) -> None:
        """A unit that is hit aborts, unless it has a station [14.2]. Transports press on."""
        if id == TRANSPORTS:
            self._hit_transports()
            return
        hit_air_unit(self.state, id, rule, seen=self.detected)  # friendly fire needs no sighting
        if id not in self.state.air:
            self.drop([id])
        elif self.mission == "jamming":  # it traces no route, out or home [30.17]
            self.drop([id])
            self.state.mark_air(id, mode="idle", station=None)
            self.state.emit(AirModeAssigned(rule="14.2", unit=id, mode="idle", seen_by=self.side))
        elif self.state.air[id].mode != "patrol" and id not in self.aborting:
            self.aborting.append(id)

    def _hit_transports(self) -> None:
        """Each hit falls on every unit aboard, and costs a transport for good [16.4.3.4]."""
        state, lost = self.state, self.state.air_transport_lost
        state.air_transport_lost = lost | {self.side: lost[self.side] + 1}
        for unit in state.find(self.task.troops):
            hit(state, unit.id)
        if not state.find(self.task.troops):
            self.drop([TRANSPORTS])

    def drop(self, ids: Sequence[str]) -> None:
        """These units are no longer under the marker, which goes with the last of them."""
        self.units = [id for id in self.units if id not in ids]
        self.escorts = [id for id in self.escorts if id not in ids]
        self.aborting = [id for id in self.aborting if id not in ids]
        if self.units:
            self.show()
        elif self.state.flights.pop(self.id, None):
            route = tuple(self.route)
            self.state.emit(FlightEnded(rule="16.4", flight=self.id, side=self.side, route=route))

    def split_off(self, ids: Sequence[str]) -> "Sortie":
        """A marker of their own, with what the enemy knows of this one."""
        part = Sortie(
            self.state,
            _next_id(self.state),
            self.task,
            list(ids),
            [id for id in self.escorts if id in ids],
            [self.hex],
            dict(self.range_left),
            dict(self.homes),
            risks=self.risks,
            flown=self.flown,
            detected=self.detected,
            long_range_spent=self.long_range_spent,
            looked=dict(self.looked),
            fired_on_by=set(self.fired_on_by),
            met=set(self.met),
            ignored=self.ignored,
            bound_for=self.bound_for,
        ).join(self.company)
        part._appear(parts_from=self.id)
        self.drop(ids)
        return part

    def absorb(self, other: "Sortie") -> None:
        """At a raid's forming point. A stack is detected as a whole [13, 16.4.2]."""
        seen, self.detected = self.detected or other.detected, False
        self.units += other.units
        self.escorts += other.escorts
        self.range_left |= other.range_left
        self.homes |= other.homes
        self.slack = min(self.slack, other.slack)
        self.long_range_spent |= other.long_range_spent
        self.fired_on_by |= other.fired_on_by
        self.met |= other.met
        other.drop(other.units)
        self.show()
        if seen:
            self.reveal("forming up", "16.4.2")

    def head_for(self, hex: Hex) -> None:
        """Homeward, by the shortest route or the safest, as its mission was ordered."""
        sky = airways(self.state)
        left = min([self.range_left[id] for id in self.units if id in self.range_left], default=0)
        if self.risks is None or sky.distance(self.hex, hex) <= 1:
            path = sky.shortest(self.hex, hex)
        else:
            path = sky.safest(self.hex, hex, left, self.risks)
        self.homeward, self.ahead, self.slack = True, list(path), left - sky.length(self.hex, path)


MISSION_RULES: dict[Mission, str] = {
    "early-warning": "16.4.3.1",
    "ferry": "16.4.3.2",
    "scramble": "16.4.3.3",
    "drop": "16.4.3.4",
    "intercept": "16.4.3.5",
    "patrol": "16.4.3.6",
    "sweep": "16.4.3.8",
    "strike": "16.4.3.11",
    "support": "16.4.3.12",
    "interdict": "16.4.3.13",
    "mine": "16.4.3.14",
    "clear": "16.4.3.14",
    "search": "16.4.3.15",
    "jamming": "30.17",
}


def _next_id(state: State) -> str:
    """Markers are numbered as they appear, so an id tells nothing [2.4]."""
    state.flights_flown += 1
    return f"FLIGHT-{state.flights_flown}"
