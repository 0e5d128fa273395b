"""Ground counters: what is printed on them, and who commands whom [1.2.3, 2.2, 15.1]."""

import re
from typing import Annotated, Literal, TypeAlias

from redstrike.board.chart import CountryCode, HexId
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between
from redstrike.model.sides import Side

Role: TypeAlias = Literal["assault", "support", "hq"]
Size: TypeAlias = Literal["battalion", "regiment", "brigade", "division", "corps", "army", "front"]
Support: TypeAlias = Literal["artillery", "pontoon", "nbc"]
Mobility: TypeAlias = Literal["armour", "infantry"]
Symbol: TypeAlias = Literal[
    "armour",
    "mechanised",
    "cavalry",
    "infantry",
    "airborne",
    "airmobile",
    "mountain",
    "marine",
    "artillery",
    "engineer",
    "nbc",
    "anti-aircraft",
    "missile",
    "hq",
]

_ORDER_WORDS = (
    *("ALL", "BY", "REPULSE", "TO", "VIA", "WITH", "REMOVE"),
    *(
        "AT",
        "OVER",
        "FORM",
        "ESCORT",
        "BACK",
        "SAFEST",
        "SHORTEST",
        "MISSILES",
        "HELICOPTER",
        "AIRCRAFT",
    ),
    *("TRANSPORTS", "CONTACT", "HASTY", "DELIBERATE"),
    *("ADVANCE-TO-CONTACT", "HASTY-ASSAULT", "DELIBERATE-ASSAULT"),
)


def parse_unit_id(text: str) -> str:
    """Ids appear in typed orders, so they must not read as a hex of either map or a keyword."""
    id = re.sub(r"[\s_]+", "-", text.upper())
    if not re.fullmatch(r"[A-Z][A-Z0-9-]{0,39}", id) or re.fullmatch(r"[A-Q][0-9]{1,2}", id):
        raise ValueError(
            f"{text!r} is not a unit id: start with a letter, use up to 40 letters, digits and "
            "hyphens, and don't look like a hex"
        )
    if re.fullmatch(r"(FLIGHT|EAB)-[0-9]+", id):
        raise ValueError(
            f"{text!r} would name a flight or an emergency base, so it can't be a unit id"
        )
    if id in _ORDER_WORDS:
        raise ValueError(f"{text!r} is a word of the order notation, so it can't be a unit id")
    return id


UnitId = Annotated[str, parse_unit_id]
Rating = Annotated[int, between(0, 99)]


@frozen(kw_only=True)
class UnitType:
    """Ratings that units share. A support unit's or an HQ's strength is for defence only."""

    name: str = ""
    role: Role = "assault"
    symbol: Symbol = "infantry"
    size: Size
    regiments: Annotated[float, between(0.5, 9)] | None = None
    armoured: bool = False
    amphibious: bool = False
    strength: Annotated[int, between(1, 99)]
    reduced: Rating | None = None
    movement: Rating
    anti_air: Rating = 0
    supports: tuple[Support, ...] = ()
    missile: Name | None = None
    provenance: Provenance | None = None

    @property
    def mobility(self) -> Mobility:
        """Its column of the terrain effects chart [15.1.1]."""
        return "armour" if self.armoured else "infantry"


@frozen(kw_only=True)
class UnitEntry:
    """One unit of an order of battle. A rating given here replaces its type's."""

    name: str = ""
    label: str = ""
    nation: CountryCode = ""
    side: Side
    type: Name
    parent: UnitId | None = None
    garrison: str = ""
    hex: HexId | None = None
    strength: Annotated[int, between(1, 99)] | None = None
    reduced: Rating | None = None
    movement: Rating | None = None
    provenance: Provenance | None = None


@frozen(kw_only=True)
class Counter:
    """A unit's type and entry together. `chain` lists the HQs above it, the nearest first."""

    id: str
    name: str
    label: str
    nation: str
    side: Side
    role: Role
    symbol: Symbol
    size: Size
    regiments: float
    armoured: bool
    mobility: Mobility
    amphibious: bool
    strength: int
    reduced: int
    movement: int
    anti_air: int
    supports: tuple[Support, ...]
    missile: str | None
    chain: tuple[str, ...]
