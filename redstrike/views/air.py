"""The part of a view that concerns the air war."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from redstrike.board.hexes import Hex, is_operational, parse_hex
from redstrike.engine.decisions import IllegalOrder, Options, Refusal, suggest
from redstrike.model.aircraft import AirUnit, Flight
from redstrike.model.installations import AIRFIELDS, Installation, InstallationKind
from redstrike.model.sides import ENEMY, SIDES, Side, parse_side
from redstrike.model.state import State
from redstrike.model.units import SupplyState
from redstrike.rules import installations, launchers, missiles, notation, targets
from redstrike.rules.air import (
    assignment,
    drops,
    flak,
    forecast,
    objectives,
    performance,
    reconnaissance,
    tasks,
    upkeep,
)
from redstrike.rules.air.exposure import exposure
from redstrike.rules.air.network import SectorState, network
from redstrike.rules.air.orders import Fly


class InstallationState(NamedTuple):
    """An installation as it stands: `side` holds it, and its ratings are after its hits."""

    id: str
    kind: InstallationKind
    name: str
    hex: Hex
    side: Side | None
    sector: str | None
    hits: int
    destroyed: bool
    capacity: int
    anti_air: int
    supply: SupplyState


def _mission(order: Fly | str) -> Fly:
    mission = notation.parse(order, Options()) if isinstance(order, str) else order
    if not isinstance(mission, Fly) or mission.mission == "drop":
        raise ValueError(f"'{order}' is not a mission of air units")
    return mission


class AirView:
    """`view.air`. Of the enemy's air units, it has only those of detected flights [13]."""

    def __init__(self, known: State, side: Side | None) -> None:
        self._known, self._side = known, side
        self._exposure: dict[Side, Mapping[Hex, float]] = {}
        self._tasks: dict[Fly, tasks.Task | Refusal] = {}
        self._ashore: dict[Side, Sequence[str]] = {}
        self._mean_salvos: dict[tuple[Side, str], dict[str, float]] = {}

    def units(self, side: str | None = None) -> list[AirUnit]:
        return self._known.air_of(parse_side(side)) if side else list(self._known.air.values())

    def unit(self, id: str) -> AirUnit:
        """Raises `KeyError` if the unit is not in play, or is hidden."""
        units, id = self._known.air, str(id).upper()
        if id not in units:
            hint = "" if id in self._known.scenario.air_setup else suggest(id, units)
            raise KeyError(f"{id} is not an air unit in sight{hint}")
        return units[id]

    def base_hex(self, id: str) -> Hex | None:
        """Where a unit is based. None for an enemy's."""
        base = self.unit(id).base
        known = self._known
        mobile = base in known.scenario.setup or base in known.scenario.naval_setup
        lost = mobile and base not in known.units and base not in known.ships
        return known.hex_of(base) if base and not lost else None

    def allowance(self, id: str, *, refuel: bool = False) -> int:
        """A unit's movement points for a mission in this weather [30.7, 30.14]."""
        refuel = refuel and not tasks.cannot_refuel(self._known)
        return performance.allowance(self._known, self.unit(id), refuel)

    def ready(self, side: str) -> list[AirUnit]:
        """The units that could take off on an offensive mission [16.4.1]."""
        return tasks.ready_units(self._known, parse_side(side))

    @property
    def waiting(self) -> tuple[str, ...]:
        return self._known.air_waiting

    @property
    def lost(self) -> tuple[str, ...]:
        """The enemy's losses on the ground may be missing."""
        return tuple(sorted(self._known.air_lost))

    @property
    def flights(self) -> dict[str, Flight]:
        """The markers in the air, by id."""
        return dict(self._known.flights)

    def installations(
        self, side: str | None = None, *, strategic: bool = False
    ) -> list[InstallationState]:
        """Those of the operational map, or else the airfields of the strategic map and boxes."""
        sites = self._known.installations.values()
        every = (self._state_of(each) for each in sites if is_operational(each.hex) != strategic)
        return [each for each in every if not side or each.side == parse_side(side)]

    def installation(self, id: str) -> InstallationState:
        every, id = self._known.installations, str(id).upper()
        if id not in every:
            raise KeyError(f"there is no installation {id}{suggest(id, every)}")
        return self._state_of(every[id])

    def _state_of(self, each: Installation) -> InstallationState:
        known = self._known
        destroyed = installations.is_destroyed(known, each)
        return InstallationState(
            id=each.id,
            kind=each.kind,
            name=each.name,
            hex=each.hex,
            side=installations.holder(known, each),
            sector=each.sector,
            hits=installations.hits_on(known, each),
            destroyed=destroyed,
            capacity=installations.capacity(known, each) if each.kind in AIRFIELDS else 0,
            anti_air=0 if destroyed else flak.anti_air(known, each),
            supply=known.unsupplied.get(each.id, "supplied"),
        )

    @property
    def sectors(self) -> dict[str, SectorState]:
        """The state of each sector of both air defence networks [16.8]."""
        return {id: s for side in SIDES for id, s in network(self._known, side).states.items()}

    def radars_over(self, hex: str, side: str) -> list[str]:
        """The enemy installations that would fire on the side's aircraft in a hex [16.8.1]."""
        defences = network(self._known, ENEMY[parse_side(side)])
        return [radar.id for radar in defences.covering(parse_hex(hex))]

    def exposure(self, side: str) -> Mapping[Hex, float]:
        """How dangerous each hex is to the side's aircraft, as the safest route reckons it."""
        return MappingProxyType(self._risks(parse_side(side)))  # other games share it

    def _risks(self, side: Side) -> Mapping[Hex, float]:
        if side not in self._exposure:
            self._exposure[side] = exposure(self._known, side)
        return self._exposure[side]

    def stations(self, id: str) -> list[Hex]:
        """Where one's own unit could patrol, watch or jam, without refuelling."""
        return list(assignment.stations(self._known, self._own(id)))

    def can_fly(self, order: Fly | str) -> bool:
        """Whether the units are ready for the mission, may go together, and have the range."""
        return not isinstance(self._task(_mission(order)), Refusal)

    def forecast(self, order: Fly | str, *, flak: bool = True) -> forecast.Forecast:
        """Raises `IllegalOrder` unless `can_fly`. It is far quicker with no `flak`, nor a route."""
        task = self._task(mission := _mission(order))
        if isinstance(task, Refusal):
            raise IllegalOrder(f"{mission}: {task.reason}", task.rule)
        if not flak:
            return forecast.unopposed(self._known, task)
        return forecast.forecast(self._known, mission, task, self._risks(task.side))

    def _task(self, mission: Fly) -> tasks.Task | Refusal:
        if (task := self._tasks.get(mission)) is None:
            first = self._known.scenario.air_units.get(mission.units[0])
            side = self._side or (first.side if first else "nato")
            task = self._tasks[mission] = mission.task(self._known, side)
        return task

    def _own(self, id: str) -> AirUnit:
        if not (unit := self.unit(id)).base:
            raise KeyError(f"{unit.id} is the enemy's")
        return unit

    def targets(self, side: str) -> list[str]:
        """The units and installations that the side may strike, and the Norwegian front [25]."""
        return targets.strikable(self._known, parse_side(side))

    def salvos(self, launcher: str) -> dict[str, float]:
        """The mean hits of a missile unit on each enemy unit and installation in its range."""
        known = self._known
        unit = known.units.get(str(launcher).upper())
        if not (unit and unit.counter.missile):
            raise KeyError(f"{launcher} is not a missile unit on the map")
        side, missile = unit.side, unit.counter.missile
        if side not in self._ashore:
            self._ashore[side] = objectives.ashore(known, side)
        in_range = [id for id in self._ashore[side] if not launchers.cannot_reach(known, unit, id)]
        means = self._mean_salvos.setdefault((side, missile), {})  # the same from every launcher
        for id in in_range:
            if id not in means:
                means[id] = missiles.mean_salvo(known, side, missile, id)
        return {id: means[id] for id in in_range}

    @property
    def interdicted(self) -> frozenset[Hex]:
        return self._known.interdicted

    def reconnoitred(self, side: str) -> list[str]:
        """The targets that the side has marked."""
        spotter = parse_side(side)
        return sorted(what for by, what in self._known.reconnoitred if by == spotter)

    @property
    def reconnaissance_left(self) -> dict[Side, int]:
        return {side: reconnaissance.missions_left(self._known, side) for side in SIDES}

    @property
    def transport_left(self) -> dict[Side, float]:
        """Regimental equivalents that may still be dropped this turn [11.4.2]."""
        return {side: drops.capacity_left(self._known, side) for side in SIDES}

    @property
    def emergency_bases_left(self) -> dict[Side, int]:
        return {side: upkeep.emergency_bases_left(self._known, side) for side in SIDES}

    def to_dict(self) -> dict[str, Any]:
        return {
            "units": {unit.id: {"side": unit.side, **unit.markers()} for unit in self.units()},
            "waiting": list(self.waiting),
            "lost": list(self.lost),
            "flights": [flight.to_dict() for flight in self.flights.values()],
            "installations": [
                each._asdict() for each in self.installations() + self.installations(strategic=True)
            ],
            "sectors": self.sectors,
            "interdicted": sorted(self.interdicted),
            "reconnoitred": {side: self.reconnoitred(side) for side in SIDES},
            "reconnaissance_left": self.reconnaissance_left,
            "transport_left": self.transport_left,
            "emergency_bases_left": self.emergency_bases_left,
        }
