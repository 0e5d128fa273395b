"""A scenario with everything that it refers to: map, tables, units and set-up [4]."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, get_args

import attrs
from attrs import Factory, field

from redstrike.board.board import Area, Board, Edge
from redstrike.board.chart import Chart, HexId
from redstrike.board.hexes import Hex, is_operational
from redstrike.board.sky import Sky
from redstrike.board.strategic import StrategicChart
from redstrike.board.theatre import Theatre
from redstrike.engine.display import pictured
from redstrike.engine.frozen import frozen
from redstrike.engine.keyed import itself
from redstrike.engine.plain import to_plain
from redstrike.engine.provenance import Provenance, with_replacements
from redstrike.engine.records import Name, between
from redstrike.model.aircraft import AircraftType, AirDeployment, AirUnit, AirUnitEntry
from redstrike.model.cells import Count
from redstrike.model.conditions import (
    AutomaticVictory,
    Award,
    Condition,
    Place,
    SpecialRule,
    TargetKind,
    Victory,
)
from redstrike.model.counters import Counter, Support, UnitEntry, UnitId, UnitType
from redstrike.model.escalation import EscalationRules
from redstrike.model.geography import board_of, going_on, sky_over, theatre_of
from redstrike.model.going import Going
from redstrike.model.installations import Installation, of_neutrals, on_board, on_strategic_map
from redstrike.model.options import OptionName, RuleSet, Switch, in_play
from redstrike.model.outposts import outposts
from redstrike.model.ships import NavalDeployment, NavalUnitEntry, Ship, ShipClass
from redstrike.model.sides import SIDES, Side
from redstrike.model.standing import Standing
from redstrike.model.tables import Tables
from redstrike.model.warnings import WarningName

MAX_TURNS = 99
Points = Annotated[int, between(0, 1_000_000)]
Capacity = Annotated[float, between(0, 10_000)]


@frozen(kw_only=True)
class SideSetup:
    """Supply points [8.5, 8.6], and capacities in regimental equivalents a turn [11.1.1.1]."""

    supply: Points = 0
    income: Points = 0
    income_with_cards: Points | None = None
    mobilised: Annotated[int, between(0, 199)] = 0  # its M+ day as the first turn begins [31]
    rail: Capacity = 0
    transport: Capacity = 0
    air_transport: Capacity = 0
    amphibious_transport: Capacity = 0
    reconnaissance: Count = 0
    emergency_bases: Count = 0
    special_forces: Count = 0
    supply_sources: tuple[HexId, ...] | None = None
    controls: tuple[Place, ...] = ()


@frozen(kw_only=True)
class Deployment:
    """Where and when a unit enters play [4.1, 12]. With no turn, it starts on the map."""

    shorthand: ClassVar[str] = "hex"

    hex: HexId | None = None
    turn: Annotated[int, between(1, MAX_TURNS)] | None = None
    day: Annotated[int, between(0, 199)] | None = None  # of mobilisation: it sets `turn` [31]
    arrival: Literal["scheduled", "mobilised", "territorial", "special"] = "scheduled"
    edge: Edge | None = None
    line: Name | None = None
    pomcus: Name | None = None
    replaces: UnitId | None = None
    flipped: bool = False
    hits: Count = 0

    @property
    def at_start(self) -> bool:
        return self.turn is None and self.arrival != "special"


@frozen(kw_only=True)
class LineSupply:
    """The supply points that a line of communication brings the Pact each turn [21.2]."""

    shorthand: ClassVar[str] = "supply"

    supply: Points
    supply_with_cards: Points | None = None


@frozen(kw_only=True)
class Site:
    """An installation that a scenario puts on the map [12.1, 20.4.8]."""

    kind: Literal["pomcus", "oil-terminal", "oil-rig", "nuclear-plant"]
    hex: HexId
    name: str = ""
    side: Side | None = None  # for a site at sea, where no one controls the hex

    def installation(self, id: str) -> Installation:
        name = self.name or id
        return Installation(id=id.upper(), kind=self.kind, name=name, hex=self.hex, side=self.side)


@frozen(kw_only=True)
class PrewarMove:
    """One side's move before the first turn, at a multiple of its allowance [4.2]."""

    side: Side
    allowance: Annotated[float, between(0.1, 10)] = 1


@frozen(kw_only=True)
class OrderOfBattle:
    """A file of types and units that scenarios share."""

    provenance: Provenance = Provenance("user")
    types: dict[Name, UnitType] = Factory(dict)
    units: dict[UnitId, UnitEntry] = Factory(dict)
    aircraft: dict[Name, AircraftType] = Factory(dict)
    air_units: dict[UnitId, AirUnitEntry] = Factory(dict)
    ship_classes: dict[Name, ShipClass] = Factory(dict)
    naval_units: dict[UnitId, NavalUnitEntry] = Factory(dict)


@frozen(kw_only=True)
class Scenario:
    """Immutable, and shared by every game of it. `redstrike.vary` makes a changed one."""

    name: Name = "scenario"
    title: str = ""
    kind: Literal["exercise", "battle", "campaign"] = "battle"
    briefing: str = ""
    provenance: Provenance = Provenance("user")
    intended: dict[WarningName, tuple[Name, ...]] = Factory(dict)  # no rule reads it
    turns: Annotated[int, between(1, MAX_TURNS)] = field(metadata={"stand_in": MAX_TURNS})
    initiative: Side = field(metadata={"stand_in": "wp"})
    rules: RuleSet = "standard"
    options: tuple[Switch, ...] = ()
    area: Area | None = None
    airspace: Area | None = None
    sides: dict[Side, SideSetup] = Factory(dict)
    lines: dict[Name, LineSupply] = Factory(dict)
    prewar: tuple[PrewarMove, ...] = ()
    sites: dict[Name, Site] = Factory(dict)
    special_rules: dict[Name, SpecialRule] = Factory(dict)
    victory: Victory = Victory()
    escalation: EscalationRules = EscalationRules()
    setup: dict[UnitId, Deployment] = Factory(dict)
    air_setup: dict[UnitId, AirDeployment] = Factory(dict)
    naval_setup: dict[UnitId, NavalDeployment] = Factory(dict)
    mines: dict[Name, Count] = Factory(dict)
    position: Standing | None = None
    oob_provenance: dict[Name, Provenance] = Factory(dict)
    types: dict[Name, UnitType] = Factory(dict)
    units: dict[UnitId, UnitEntry] = Factory(dict)
    aircraft: dict[Name, AircraftType] = Factory(dict)
    air_units: dict[UnitId, AirUnitEntry] = Factory(dict)
    ship_classes: dict[Name, ShipClass] = Factory(dict)
    naval_units: dict[UnitId, NavalUnitEntry] = Factory(dict)
    map: Chart = field(metadata={"stand_in": None})
    strategic_map: StrategicChart | None = None
    tables: Tables = field(metadata={"stand_in": None})

    def __repr__(self) -> str:
        units = len(self.setup) + len(self.air_setup) + len(self.naval_setup)
        return f"<Scenario {self.name}: {self.turns} turns, {units} units>"

    def _repr_html_(self) -> str:
        """For notebooks."""
        return pictured(self)

    def to_dict(self) -> dict[str, Any]:
        """A scenario document that refers to no other file."""
        return dict(to_plain(self, brief=True))

    @property
    def advanced(self) -> bool:
        return self.rules == "advanced"

    @cached_property
    def options_in_play(self) -> frozenset[OptionName]:
        return in_play(self.rules, self.options)

    def plays(self, option: OptionName) -> bool:
        """Whether an optional rule is on [30]."""
        return option in self.options_in_play

    def supply_of(self, usual: int, with_cards: int | None) -> int:
        """Cards bring supply of their own, so a source may have a second figure [8.6]."""
        return with_cards if with_cards is not None and self.plays("cards") else usual

    def side(self, side: Side) -> SideSetup:
        return self.sides.get(side, _NOTHING)

    @cached_property
    def board(self) -> Board:
        return board_of(itself(self.map), self.area)

    @cached_property
    def sky(self) -> Sky:
        """Aircraft may have more room than the ground war does."""
        return sky_over(board_of(itself(self.map), self.airspace) if self.airspace else self.board)

    @cached_property
    def theatre(self) -> Theatre:
        """Both maps as one. Ships have as much room as aircraft do."""
        return theatre_of(self.sky.board, itself(self.strategic_map))

    def all_installations(self) -> list[Installation]:
        unrated, far = self.tables.air.unrated_base, self.strategic_map
        return [
            *on_board(self.sky.board, unrated.capacity, unrated.anti_air),
            *(on_strategic_map(far, unrated.capacity, unrated.anti_air) if far else ()),
            *(of_neutrals(far, unrated.capacity, unrated.anti_air) if far else ()),
            *(outposts(far) if far and self.plays("advanced-detection") else ()),
            *(site.installation(id) for id, site in self.sites.items()),
        ]

    @cached_property
    def installations(self) -> dict[str, Installation]:
        """Those in the airspace and on the strategic map. Neutral ones only if they matter [23]."""
        flown, manned = self.sky.adjacent, {each.base for each in self.air_setup.values()}

        def matters(each: Installation) -> bool:
            if each.neutral:
                return self.advanced or each.id in manned
            return each.hex in flown or not is_operational(each.hex)

        return {each.id: each for each in filter(matters, self.all_installations())}

    @cached_property
    def installations_at(self) -> dict[Hex, list[Installation]]:
        by_hex: dict[Hex, list[Installation]] = {}
        for each in self.installations.values():
            by_hex.setdefault(each.hex, []).append(each)
        return by_hex

    @cached_property
    def armed_neutrals(self) -> frozenset[str]:
        homes = (self.installations.get(each.base) for each in self.air_setup.values())
        return frozenset(home.nation for home in homes if home and home.neutral)

    @cached_property
    def sectors(self) -> dict[Side, dict[Hex, str]]:
        """Each side's air defence sector, by hex [16.8]."""
        return {
            side: {
                hex: id
                for id, sector in self.map.air_defence.items()
                if sector.side == side
                for hex in sector.hexes
            }
            for side in SIDES
        }

    def air_unit(self, id: str, **markers: Any) -> AirUnit:
        entry = self.air_units[id]
        return AirUnit(id=id, side=entry.side, type=self.aircraft[entry.type], **markers)

    def ship(self, id: str, **markers: Any) -> Ship:
        entry = self.naval_units[id]
        return Ship(id=id, side=entry.side, type=self.ship_classes[entry.type], **markers)

    def first_holder(self, hex: Hex) -> Side | None:
        """Beyond the ground war's area, land stays with its own side."""
        return self.first_control.get(hex) or self.sky.board.home.get(hex)

    @cached_property
    def going(self) -> Going:
        return going_on(self.board, itself(self.tables.tec))

    @cached_property
    def counters(self) -> dict[str, Counter]:
        """Every unit of the set-up, in its order."""
        return {id: self._counter(id) for id in self.setup}

    @cached_property
    def support_units(self) -> dict[tuple[Side, Support], list[str]]:
        """The units other than HQs that give each kind of support, on the map or not [15.1.2]."""
        return {
            (side, support): [
                id
                for id, counter in self.counters.items()
                if counter.side == side and counter.role != "hq" and support in counter.supports
            ]
            for side in SIDES
            for support in get_args(Support)
        }

    @cached_property
    def assault_regiments(self) -> dict[str, float]:
        """What each unit counts towards a zone of control [2.6]."""
        return {id: c.regiments * (c.role == "assault") for id, c in self.counters.items()}

    @cached_property
    def ids_of(self) -> dict[Side, list[str]]:
        return {side: [id for id in self.setup if self.units[id].side == side] for side in SIDES}

    @cached_property
    def air_ids_of(self) -> dict[Side, list[str]]:
        return {s: [id for id in self.air_setup if self.air_units[id].side == s] for s in SIDES}

    @cached_property
    def missile_units(self) -> dict[Side, list[str]]:
        every = self.counters.values()
        return {side: [c.id for c in every if c.side == side and c.missile] for side in SIDES}

    @cached_property
    def airborne_units(self) -> dict[Side, list[str]]:
        """Those that may be dropped [16.4.3.4]."""
        every = [each for each in self.counters.values() if each.symbol in self.tables.drops.troops]
        return {side: [each.id for each in every if each.side == side] for side in SIDES}

    @cached_property
    def supporting_hqs(self) -> dict[tuple[str, Support], list[str]]:
        """By unit: the HQs of its chain that have each kind of support [15.1.2.1].

        An HQ supports itself, and an independent unit may call on any friendly one [2.2].
        """
        hqs = {id: counter for id, counter in self.counters.items() if counter.role == "hq"}
        return {
            (id, support): [
                hq
                for hq in ((id, *counter.chain) if counter.chain or id in hqs else hqs)
                if hq in hqs and hqs[hq].side == counter.side and support in hqs[hq].supports
            ]
            for id, counter in self.counters.items()
            for support in get_args(Support)
        }

    def _counter(self, id: str) -> Counter:
        entry = self.units[id]
        rated = self.types[entry.type]
        chain: list[str] = []
        while parent := self.units[chain[-1] if chain else id].parent:
            chain.append(parent)
        strength = entry.strength or rated.strength
        reduced = next(r for r in (entry.reduced, rated.reduced, strength) if r is not None)
        sizes: dict[Any, float] = self.tables.ground.regiments
        return Counter(
            id=id,
            name=entry.name or id,
            label=entry.label or id,
            nation=entry.nation,
            side=entry.side,
            role=rated.role,
            symbol=rated.symbol,
            size=rated.size,
            regiments=rated.regiments or sizes["hq" if rated.role == "hq" else rated.size],
            armoured=rated.armoured,
            mobility=rated.mobility,
            amphibious=rated.amphibious,
            strength=strength,
            reduced=reduced,
            movement=rated.movement if entry.movement is None else entry.movement,
            anti_air=rated.anti_air,
            supports=rated.supports,
            missile=rated.missile,
            chain=tuple(chain),
        )

    @cached_property
    def _places(self) -> dict[str, tuple[Hex, ...]]:
        return self.board.places()

    def hexes_in(self, places: tuple[str, ...]) -> tuple[Hex, ...]:
        """The hexes in play of some hexes, regions and countries, each once."""
        if len(places) == 1 and places[0] in self._places:
            return self._places[places[0]]
        found = (
            (place,) if place in self.board.hexes else self._places.get(place, ())
            for place in places
        )
        return tuple(dict.fromkeys(hex for hexes in found for hex in hexes))

    @cached_property
    def absent(self) -> frozenset[str]:
        """The units of the set-ups that the `position` has as lost, or otherwise off the map."""
        fates = self.position.fates().values() if self.position else ()
        return frozenset(id for ids in fates for id in ids)

    def in_position(self, row: Deployment | AirDeployment | NavalDeployment) -> bool:
        """Whether a row of a set-up tells where a unit has got to, and not how it entered play."""
        return self.position is not None and row.at_start

    @cached_property
    def given_control(self) -> dict[Hex, Side]:
        """Each side's countries, and then what the scenario gives it."""
        control = dict(self.board.home)
        for side in SIDES:
            given = self.hexes_in(self.side(side).controls)
            control.update((hex, side) for hex in given if hex in control)
        return control

    @cached_property
    def first_control(self) -> dict[Hex, Side]:
        """As the war began, with the hexes of the units, unless they have moved since [1.4.1.1]."""
        return self.given_control if self.position else self.given_control | self._occupied()

    @cached_property
    def present_control(self) -> dict[Hex, Side]:
        """As play begins."""
        sides = self.position.sides if self.position else {}
        taken = {hex: side for side, own in sides.items() for hex in own.taken}
        return self.first_control | taken | self._occupied()

    def _occupied(self) -> dict[Hex, Side]:
        return {
            deployment.hex: self.units[id].side
            for id, deployment in self.setup.items()
            if deployment.at_start and deployment.hex and id not in self.absent
        }

    @cached_property
    def ground_of(self) -> dict[Side, frozenset[Hex]]:
        """What each side controls at the start."""
        first = self.first_control
        return {side: frozenset(hex for hex in first if first[hex] == side) for side in SIDES}

    def supply_sources(self, side: Side) -> tuple[Hex, ...]:
        """The map-edge sources: the scenario's own, or else the map's [8.4]."""
        own = self.side(side).supply_sources
        sources = self.map.supply_sources.get(side, ()) if own is None else own
        return tuple(hex for hex in sources if hex in self.board.home)

    @cached_property
    def awards(self) -> dict[str, Award]:
        """The rulebook's, if they apply, and then the scenario's own [20.4]."""
        standard = self.tables.victory_points.awards if self.victory.standard else {}
        return standard | self.victory.awards

    @cached_property
    def automatic_victories(self) -> dict[str, AutomaticVictory]:
        standard = self.tables.victory_points.automatic if self.victory.standard else {}
        return standard | self.victory.automatic

    @cached_property
    def sudden_victories(self) -> dict[str, AutomaticVictory]:
        """Those to check after every order. One that needs hexes which are not in play never is."""
        return {
            name: win
            for name, win in self.automatic_victories.items()
            if win.checked == "at-once" and not any(map(self._out_of_play, win.when))
        }

    def _out_of_play(self, condition: Condition) -> bool:
        unbounded = condition.at_least is None and condition.at_most is None
        linked = condition.count == "linked-hexes" and bool(condition.where)
        return linked and unbounded and not self.hexes_in(condition.where)

    def targets(self, kind: TargetKind | None) -> list[Hex]:
        """The hex of each strategic target or installation of a kind [20.4.8.1]."""
        if kind == "city":
            return [hex for hex, place in self.board.hexes.items() if place.is_city]
        return [each.hex for each in self.installations.values() if each.kind == kind]

    def provenances(self) -> dict[str, Provenance]:
        """Where the scenario, its maps, its orders of battle and each table come from.

        A part that the owner's charts replaced has an entry of its own, after its table's.
        """
        tables = attrs.asdict(self.tables, recurse=False)
        wholes = {
            f"scenario {self.name}": self.provenance,
            **{f"map {m.name}": m.provenance for m in (self.map, self.strategic_map) if m},
            **{f"order of battle {name}": each for name, each in self.oob_provenance.items()},
            **{f"table {name.replace('_', '-')}": t.provenance for name, t in tables.items()},
        }
        return with_replacements(wholes)


_NOTHING = SideSetup()
