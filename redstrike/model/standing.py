"""A scenario's key `position`: all of a game under way that its set-ups don't say."""

from typing import Annotated

from attrs import Factory

from redstrike.board.chart import HexId, Location, PlaceId
from redstrike.engine.decisions import suggest
from redstrike.engine.documents import fold
from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name, between
from redstrike.model.aircraft import AirMode, Mission
from redstrike.model.battlefield import UNTOUCHED, Battlefield
from redstrike.model.cells import Count
from redstrike.model.counters import UnitId
from redstrike.model.phases import PHASES
from redstrike.model.rear import INTACT, Rear
from redstrike.model.sea_tables import Quarry
from redstrike.model.sides import Side
from redstrike.model.units import Mode, SupplyState
from redstrike.model.world import QUIET, World


def parse_phase(text: str) -> str:
    if (id := fold(text)) not in PHASES:
        hint = suggest(id, PHASES) or f"; those are {', '.join(PHASES)}"
        raise ValueError(f"{text!r} is not a phase{hint}")
    return id


PhaseId = Annotated[str, parse_phase]
Load = Annotated[float, between(0, 10_000)]
Tally = Annotated[int, between(0, 1_000_000)]


@frozen(kw_only=True)
class SideStanding:
    """`taken` are the enemy's hexes that it holds, and `retaken` its own that it once lost."""

    taken: tuple[HexId, ...] = ()
    retaken: tuple[HexId, ...] = ()
    battles_won: Tally = 0
    world_opinion: Count = 0
    emergency_bases: tuple[HexId, ...] = ()
    reconnoitred: tuple[PlaceId, ...] = ()
    rail: Load | None = None
    rail_used: Load = 0.0
    transport_used: Load = 0.0
    air_transport_used: Load = 0.0
    air_transport_lost: Tally = 0
    reconnaissance_used: Tally = 0
    reconnaissance_lost: Tally = 0


@frozen(kw_only=True)
class Scored:
    side: Side
    points: Annotated[int, between(-1_000_000, 1_000_000)]
    reason: str
    rule: str = ""


@frozen(kw_only=True)
class UnitMarkers:
    """`hardened` is the stack in which it won. `reserve_under` is a choice not yet revealed."""

    mode: Mode = "front-line"
    supply: SupplyState = "supplied"
    moved: bool = False
    railed: bool = False
    salvos_fired: Count = 0
    hardened: tuple[UnitId, ...] = ()
    reserve_under: UnitId | None = None


@frozen(kw_only=True)
class AirMarkers:
    mode: AirMode | None = None
    sorties: Count = 0
    station: PlaceId | None = None
    last_flew: PhaseId | None = None


@frozen(kw_only=True)
class Station:
    """A flight that stays up between orders."""

    unit: UnitId
    mission: Mission
    route: tuple[Location, ...]
    escort: bool = False
    detected: bool = False


@frozen(kw_only=True)
class ShipMarkers:
    shots_fired: Count = 0
    moved: bool = False
    spent: Tally = 0
    attacked: bool = False
    slowed: Tally = 0


@frozen(kw_only=True)
class Transport:
    """An amphibious transport, and how its ground unit was when it left `port` [17.10]."""

    hex: Location
    in_port: bool = False
    detected: bool = False
    hits: Count = 0
    port: HexId
    beach: HexId | None = None
    unit_mode: Mode = "front-line"
    unit_flipped: bool = False
    unit_hits: Count = 0


@frozen(kw_only=True)
class Attempt:
    """A try at detecting a ship this turn: by the standard rule, or in `bands` [13.2, 24]."""

    watcher: PlaceId
    ship: PlaceId
    spent: Tally = 0
    close: bool = False
    quarry: Quarry | None = None
    bands: tuple[Tally, ...] = ()


@frozen(kw_only=True)
class SeaStanding:
    """The fields that `Sea` has too mean the same there."""

    sunk: tuple[UnitId, ...] = ()
    arrived: tuple[UnitId, ...] = ()
    retired: tuple[UnitId, ...] = ()
    mines_laid: dict[Side, dict[Name, Tally]] = Factory(dict)
    canal_hits: dict[HexId, Tally] = Factory(dict)
    segment: PhaseId = ""
    activations: dict[Side, Count] = Factory(dict)
    activated: dict[PlaceId, Side] = Factory(dict)
    just_found: tuple[PlaceId, ...] = ()
    shelled: tuple[UnitId, ...] = ()
    lift_used: dict[Side, Load] = Factory(dict)
    lift_lost: dict[Side, Tally] = Factory(dict)
    transports: dict[UnitId, Transport] = Factory(dict)  # by the unit aboard
    tries: tuple[Attempt, ...] = ()


@frozen(kw_only=True)
class Contamination:
    hex: HexId
    age: Count = 0


@frozen(kw_only=True)
class Gassing:
    side: Side
    hex: Location


@frozen(kw_only=True)
class EscalationStanding:
    """As `Escalation`. `defcon` and `released` are the scenario's, unless they are given."""

    defcon: Annotated[int, between(2, 5)] | None = None
    defcon_moved_by: Side | None = None
    released: tuple[Side, ...] | None = None
    release_tried: tuple[Side, ...] = ()
    first_strike: Side | None = None
    strikes: tuple[HexId, ...] = ()
    clouds: tuple[Contamination, ...] = ()
    dusted: tuple[HexId, ...] = ()
    ruins: tuple[HexId, ...] = ()
    razed: tuple[PlaceId, ...] = ()
    first_chemical_turn: Count | None = None
    chemical_users: tuple[Side, ...] = ()
    gassed: tuple[Gassing, ...] = ()
    gassed_bases: tuple[PlaceId, ...] = ()


@frozen(kw_only=True)
class Standing:
    """A file must not show how `State` is laid out, so this has the game's words for it."""

    turn: Count = 1
    phase: PhaseId = "initiative"
    passes: Count = 0
    initiative: Side | None = None
    sides: dict[Side, SideStanding] = Factory(dict)
    scores: tuple[Scored, ...] = ()

    units: dict[UnitId, UnitMarkers] = Factory(dict)
    eliminated: tuple[UnitId, ...] = ()
    expended: tuple[UnitId, ...] = ()
    replaced: tuple[UnitId, ...] = ()
    released: tuple[UnitId, ...] = ()
    held_back: tuple[UnitId, ...] = ()
    attacked: tuple[HexId, ...] = ()
    fought: tuple[UnitId, ...] = ()
    ferry_used: Load = 0.0
    rules_in_force: tuple[Name, ...] = ()
    rules_spent: tuple[Name, ...] = ()

    air_units: dict[UnitId, AirMarkers] = Factory(dict)
    air_lost: tuple[UnitId, ...] = ()
    air_lost_unseen: tuple[UnitId, ...] = ()
    flights: dict[PlaceId, Station] = Factory(dict)
    flights_flown: Tally = 0
    damage: dict[PlaceId, Tally] = Factory(dict)
    unsupplied: dict[PlaceId, SupplyState] = Factory(dict)
    repaired: tuple[PlaceId, ...] = ()
    interdicted: tuple[Location, ...] = ()

    ships: dict[PlaceId, ShipMarkers] = Factory(dict)
    sea: SeaStanding = SeaStanding()
    escalation: EscalationStanding = EscalationStanding()
    battlefield: Battlefield = UNTOUCHED
    rear: Rear = INTACT
    world: World = QUIET

    def side(self, side: Side) -> SideStanding:
        return self.sides.get(side, SideStanding())

    def fates(self) -> dict[str, tuple[str, ...]]:
        """The units whose rows in the set-ups no longer count, by what became of them."""
        return {
            "eliminated": self.eliminated,
            "expended": self.expended,
            "replaced": self.replaced,
            "withdrawn": self.world.withdrawn,
            "embarked": tuple(self.sea.transports),
            "lost": self.air_lost + self.air_lost_unseen,
            "sunk": self.sea.sunk,
            "retired": self.sea.retired,
        }
