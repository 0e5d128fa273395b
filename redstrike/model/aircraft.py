"""Air units: what is printed on their counters, and their state in play [16.2]."""

from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeAlias

from attrs import field

from redstrike.board.chart import CountryCode, PlaceId
from redstrike.board.hexes import Hex
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between
from redstrike.model.counters import Rating, UnitId
from redstrike.model.sides import Side

AirRole: TypeAlias = Literal["fighter", "multirole", "strike", "electronic", "early-warning"]
AirMode: TypeAlias = Literal["offensive", "intercept", "either", "patrol", "idle", "neutral"]
Mission: TypeAlias = Literal[
    "strike",
    "interdict",
    "support",
    "sweep",
    "ferry",
    "drop",
    "search",
    "mine",
    "clear",
    "intercept",
    "scramble",
    "patrol",
    "early-warning",
    "jamming",
]

TRANSPORTS = "TRANSPORTS"  # stands among a flight's units for those that carry troops


@frozen(kw_only=True)
class AircraftType:
    """`long_range` holds the anti-air factor at 1 hex, 2 hexes and so on [16.5.1].

    `anti_ship_range` is for missiles that use the anti-ship factor from afar, and `missile` for
    those of the missile table [15.1.5]. Types that find submarines are maritime patrol [13.2].
    """

    name: str = ""
    role: AirRole
    anti_air: Rating = 0
    bombing: Rating = 0
    ecm: Rating = 0
    movement: Annotated[int, between(0, 999)] = 0
    hits: Annotated[int, between(1, 9)] = 1
    long_range: tuple[Rating, ...] = ()
    missile: Name | None = None
    precision: bool = False
    vtol: bool = False
    helicopter: bool = False
    slow: bool = False
    directs_fighters: bool = False
    anti_ship: Rating = 0
    anti_ship_range: Annotated[int, between(0, 999)] = 0
    anti_submarine: Rating = 0
    finds_ships: bool = False
    finds_submarines: bool = False
    lays_mines: bool = False
    sweeps_mines: bool = False
    tailhook: bool = False
    nuclear: bool = False
    sensors: Name | None = None  # its row of the table `rcs` [24]
    long_range_bomber: bool = False
    refuels: bool = False
    stealth: bool = False
    fast: bool = False
    wild_weasel: bool = False
    jammer: bool = False
    provenance: Provenance | None = None

    @property
    def needs_runway(self) -> bool:
        return not (self.vtol or self.helicopter)

    @property
    def watches(self) -> bool:
        return self.role == "early-warning"

    @property
    def is_fighter(self) -> bool:
        return self.role in ("fighter", "multirole")


@frozen(kw_only=True)
class AirUnitEntry:
    """One air unit of an order of battle. `parent` is the HQ whose units may host it [16.1.3]."""

    name: str = ""
    label: str = ""
    nation: CountryCode = ""
    side: Side
    type: Name
    parent: UnitId | None = None
    garrison: str = ""
    provenance: Provenance | None = None


@frozen(kw_only=True)
class AirDeployment:
    """`base` is an airfield, a ground unit, a carrier, or for early warning its first hex."""

    shorthand: ClassVar[str] = "base"

    base: PlaceId
    turn: Annotated[int, between(1, 99)] | None = None
    day: Annotated[int, between(0, 199)] | None = None  # of mobilisation: it sets `turn` [31]
    arrival: Literal["scheduled", "special"] = "scheduled"
    hits: Annotated[int, between(0, 8)] = 0

    @property
    def at_start(self) -> bool:
        return self.turn is None and self.arrival != "special"


@frozen
class AirUnit:
    """Of an enemy unit, a view gives only the counter and its hits.

    `base` is an installation, a carrier, a ground unit, or a bare hex [16.2.8]. `last_flew`
    names the phase of its latest landing. `station` is where it will patrol this turn: a hex, or
    the carrier that early warning stays over.
    """

    id: str
    side: Side
    type: AircraftType = field(repr=False)
    base: str | None = None
    mode: AirMode | None = None
    sorties: int = 0
    hits: int = 0
    station: Hex | None = None
    last_flew: str | None = None

    @property
    def anti_air(self) -> int:
        """Each hit takes one from every factor [14.2]."""
        return max(0, self.type.anti_air - self.hits) if self.hits else self.type.anti_air

    @property
    def bombing(self) -> int:
        return max(0, self.type.bombing - self.hits) if self.hits else self.type.bombing

    @property
    def anti_ship(self) -> int:
        return max(0, self.type.anti_ship - self.hits) if self.hits else self.type.anti_ship

    @property
    def anti_submarine(self) -> int:
        return (
            max(0, self.type.anti_submarine - self.hits) if self.hits else self.type.anti_submarine
        )

    @property
    def ecm(self) -> int:
        return max(0, self.type.ecm - self.hits) if self.hits else self.type.ecm

    def markers(self) -> dict[str, Any]:
        """All that changes in play, as plain values."""
        return {
            "base": self.base,
            "mode": self.mode,
            "sorties": self.sorties,
            "hits": self.hits,
            "station": self.station,
            "last_flew": self.last_flew,
        }


class Flight(NamedTuple):
    """A marker in the air. Until it is detected, the enemy sees only its id and route [2.4]."""

    id: str
    side: Side
    route: tuple[Hex, ...]
    mission: Mission | None
    units: tuple[str, ...]
    escorts: tuple[str, ...] = ()  # those of its units that fly with the anti-air marker
    detected: bool = False

    @property
    def hex(self) -> Hex:
        return self.route[-1]

    @property
    def on_station(self) -> bool:
        return self.mission in ("patrol", "early-warning", "jamming")

    def to_dict(self) -> dict[str, Any]:
        return {k: list(v) if isinstance(v, tuple) else v for k, v in self._asdict().items()}

    @classmethod
    def from_dict(cls, plain: dict[str, Any]) -> "Flight":
        return cls._make(
            tuple(v) if isinstance(v, list) else v for v in map(plain.get, cls._fields)
        )
