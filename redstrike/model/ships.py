"""Naval units: what is printed on their counters, and their state in play [17.1]."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from attrs import Factory, field

from redstrike.board.chart import CountryCode, Location
from redstrike.board.hexes import Hex
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between
from redstrike.model.cells import Count
from redstrike.model.counters import Rating, UnitId
from redstrike.model.sides import Side
from redstrike.model.units import Mode

ShipKind: TypeAlias = Literal[
    "carrier",
    "light-carrier",
    "surface-group",
    "auxiliary",
    "submarine",
    "missile-submarine",
    "convoy",
    "amphibious",
]
Factor: TypeAlias = Literal["anti_air", "anti_ship", "anti_submarine", "bombardment", "ecm"]


@frozen(kw_only=True)
class ShipClass:
    """Only a `surface-group` screens others [17.9]. `deck` is a carrier's room for air units."""

    name: str = ""
    kind: ShipKind
    movement: Annotated[int, between(1, 999)]
    hits: Annotated[int, between(1, 9)] = 1
    anti_air: Rating = 0
    anti_ship: Rating = 0
    anti_ship_range: Count = 0
    anti_submarine: Rating = 0
    anti_submarine_range: Count = 1
    bombardment: Rating = 0
    ecm: Rating = 0
    shots: Count = 2
    cruise_missile: Name | None = None
    lays_mines: bool = False
    sweeps_mines: bool = False
    deck: Count = 0
    sensors: Name | None = None  # its row of the table `rcs` [24]
    capital: bool = False  # its counter is one large ship. A carrier's always is [30.22]
    provenance: Provenance | None = None

    @property
    def is_submarine(self) -> bool:
        return self.kind in ("submarine", "missile-submarine")

    @property
    def is_carrier(self) -> bool:
        return self.kind in ("carrier", "light-carrier")

    @property
    def is_capital(self) -> bool:
        return self.capital or self.is_carrier


@frozen(kw_only=True)
class NavalUnitEntry:
    """One naval unit of an order of battle. `type` names its class."""

    name: str = ""
    label: str = ""
    nation: CountryCode = ""
    side: Side
    type: Name
    garrison: str = ""
    provenance: Provenance | None = None


@frozen(kw_only=True)
class Cargo:
    """What a convoy brings, and to which port. Its troops are special reinforcements [17.8]."""

    port: Name
    troops: tuple[UnitId, ...] = ()
    supply: Annotated[int, between(0, 1_000_000)] = 0
    supply_with_cards: Annotated[int, between(0, 1_000_000)] | None = None


@frozen(kw_only=True)
class Landfall:
    """Where a convoy enters the standard game, `crossing` turns after it sails [12.2, 17.8]."""

    shorthand: ClassVar[str] = "hex"

    hex: Location
    crossing: Count = 3


@frozen(kw_only=True)
class NavalDeployment:
    """Where and when a naval unit enters play.

    A convoy with no hex rolls for one [12.2, 27.1], unless standard rules give it its `landfall`.
    """

    shorthand: ClassVar[str] = "hex"

    hex: Location | None = None
    turn: Annotated[int, between(1, 99)] | None = None
    day: Annotated[int, between(0, 199)] | None = None  # of mobilisation: it sets `turn` [31]
    in_port: bool = False
    detected: bool = False
    hits: Annotated[int, between(0, 8)] = 0
    cargo: Cargo | None = None
    landfall: Landfall | None = None

    @property
    def at_start(self) -> bool:
        return self.turn is None and self.hex is not None


@frozen
class Ship:
    """A naval unit with its place and markers. `spent` and `attacked` are for this turn."""

    id: str
    side: Side
    type: ShipClass = field(repr=False)
    hex: Hex
    in_port: bool = False
    detected: bool = False
    hits: int = 0
    shots_fired: int = 0
    moved: bool = False
    spent: int = 0
    attacked: bool = False
    slowed: int = 0  # points off its allowance [30.14, 30.22]

    def factor(self, name: Factor) -> int:
        """Each hit takes one from every factor [14.3]."""
        printed: int = getattr(self.type, name)
        return max(0, printed - self.hits)

    @property
    def submerged(self) -> bool:
        """In port, a submarine counts as a surface ship [17.1.3]."""
        return self.type.is_submarine and not self.in_port

    @property
    def shots_left(self) -> int:
        return self.type.shots - self.shots_fired

    @property
    def allowance(self) -> int:
        return self.type.movement - self.slowed

    @property
    def movement_left(self) -> int:
        return max(0, self.allowance - self.spent)

    def markers(self) -> dict[str, Any]:
        """All that changes in play, as plain values."""
        return {
            "hex": self.hex,
            "in_port": self.in_port,
            "detected": self.detected,
            "hits": self.hits,
            "shots_fired": self.shots_fired,
            "moved": self.moved,
            "spent": self.spent,
            "attacked": self.attacked,
            **({"slowed": self.slowed} if self.slowed else {}),
        }


@frozen(kw_only=True)
class Landing:
    """A ground unit aboard an amphibious transport, as it was when it left `port` [17.10]."""

    unit: str
    port: Hex
    beach: Hex | None = None  # once it lies off a defended one
    mode: Mode
    flipped: bool
    hits: int


@frozen(kw_only=True)
class Sea:
    """The markers and tracks of the war at sea, other than the ships themselves."""

    waiting: tuple[str, ...] = ()
    sunk: tuple[str, ...] = ()
    arrived: tuple[str, ...] = ()  # convoys that have delivered their supplies
    retired: tuple[str, ...] = ()  # and then their troops; submarines that have hidden [30.12.1]
    mines: dict[str, int] = Factory(dict)  # by sea zone
    mines_laid: dict[Side, dict[str, int]] = Factory(dict)  # in the whole game
    canal_hits: dict[Hex, int] = Factory(dict)
    segment: str = ""  # the latest that has been opened
    activations: dict[Side, int] = Factory(dict)  # as rolled for this action stage
    activated: dict[str, Side] = Factory(dict)  # the ships that have used one
    just_found: tuple[str, ...] = ()  # in this segment
    shelled: tuple[str, ...] = ()  # ground units hit from the sea in this phase
    attempts: dict[str, tuple[int, bool]] = Factory(dict)  # see `rules.sea.attempts`
    bands_tried: dict[str, tuple[int, ...]] = Factory(dict)  # by watcher, ship and quarry [24]
    landings: dict[str, Landing] = Factory(dict)  # by transport
    lift_used: dict[Side, float] = Factory(dict)
    lift_lost: dict[Side, int] = Factory(dict)
    contacts: dict[Side, tuple[Hex, ...]] = Factory(dict)  # the hexes of its undetected markers


CALM = Sea()


def transport_id(unit: str) -> str:
    return f"LIFT-{unit}"
