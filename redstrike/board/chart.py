"""A map as its file describes it."""

import re
from collections.abc import Callable
from typing import Annotated, ClassVar, Literal, TypeAlias

from attrs import Factory, field

from redstrike.board.hexes import Hex, hexside, neighbours, parse_hex, parse_location
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between, slug

Side: TypeAlias = Literal["nato", "wp"]
Terrain: TypeAlias = Literal[
    "clear",
    "woods",
    "rough",
    "wooded-rough",
    "swamp",
    "mountain",
    "wooded-mountain",
    "city",
    "lake",
    "sea",
]
Settlement: TypeAlias = Literal["town", "partial-city"]
RiverSize: TypeAlias = Literal["minor", "major"]


def parse_hexside(text: str, parse: Callable[[str], Hex] = parse_hex) -> str:
    ends = re.split(r"\s*[-/]\s*", text)
    if len(ends) != 2:
        raise ValueError(f"{text!r} is not a hexside: write its two hexes, as in 1316-1317")
    one, other = hexside(*map(parse, ends))
    if other not in neighbours(one):
        raise ValueError(f"{one} and {other} are not adjacent")
    return f"{one}-{other}"


def ends(written: str) -> tuple[Hex, Hex]:
    """The two hexes of a hexside as the file writes it."""
    one, _, other = written.partition("-")
    return one, other


def parse_place_id(text: str) -> str:
    """A hex, or the id of a unit or an installation."""
    return parse_hex(text) if text[0].isdigit() else slug(text).upper()


HexId = Annotated[str, parse_hex]
Location = Annotated[str, parse_location]
HexsideId = Annotated[str, parse_hexside]
CountryCode = Annotated[str, str.upper]
PlaceId = Annotated[str, parse_place_id]
Hits = Annotated[int, between(1, 999)]


@frozen
class Country:
    """A country with no side is neutral [1.4.1.2]."""

    name: str
    side: Side | None = None


@frozen
class MapHex:
    """A land hex that has a sea zone is coastal."""

    shorthand: ClassVar[str] = "terrain"

    terrain: Terrain
    country: CountryCode | None = None
    settlement: Settlement | None = None
    name: str = ""
    zone: Name | None = None

    @property
    def is_land(self) -> bool:
        return self.terrain not in ("sea", "lake")

    @property
    def is_city(self) -> bool:
        """Of any size [20.4.8.1]."""
        return self.terrain == "city" or self.settlement == "partial-city"


@frozen
class River:
    name: str
    size: RiverSize
    hexsides: tuple[HexsideId, ...]


@frozen
class Crossing:
    """A way over a water hexside [11.1.5, 11.1.6]."""

    name: str
    kind: Literal["ferry", "causeway"]
    hexside: HexsideId


@frozen
class Canal:
    name: str
    hexes: tuple[HexId, ...]


@frozen
class Port:
    name: str
    hex: HexId


@frozen
class Airfield:
    """`nation` operates it. A rating that is left out comes from the table `air`."""

    name: str
    hex: HexId
    kind: Literal["air-base", "airport"] = "air-base"
    nation: CountryCode | None = None
    capacity: Annotated[int, between(1, 99)] | None = None
    anti_air: Annotated[int, between(0, 99)] | None = None


@frozen
class Radar:
    """An installation of the air defence network."""

    name: str
    hex: HexId
    nation: CountryCode | None = None


@frozen(kw_only=True)
class Sector:
    """Limited and then out of service at these totals of hits on its installations [16.8]."""

    name: str
    side: Side
    limited_at: Hits
    out_at: Hits
    installations: dict[Name, Radar]
    hexes: tuple[HexId, ...]
    provenance: Provenance | None = None


@frozen
class Label:
    text: str
    hex: HexId
    kind: Literal["hills", "sea", "country"] = "hills"


@frozen(kw_only=True)
class Chart:
    """The operational map, or a scenario's own [1.4.1]."""

    name: Name = "map"
    title: str = ""
    provenance: Provenance = Provenance("user")
    credits: str = ""
    countries: dict[CountryCode, Country] = field(metadata={"stand_in": {}})
    sea_zones: dict[Name, str] = Factory(dict)
    hexes: dict[HexId, MapHex]
    rivers: tuple[River, ...] = ()
    roads: tuple[tuple[HexId, ...], ...] = ()
    railways: tuple[tuple[HexId, ...], ...] = ()
    water_hexsides: tuple[HexsideId, ...] = ()
    blocked_hexsides: tuple[HexsideId, ...] = ()
    crossings: dict[Name, Crossing] = Factory(dict)
    canals: dict[Name, Canal] = Factory(dict)
    ports: dict[Name, Port] = Factory(dict)
    airfields: dict[Name, Airfield] = Factory(dict)
    air_defence: dict[Name, Sector] = Factory(dict)
    supply_sources: dict[Side, tuple[HexId, ...]] = Factory(dict)
    regions: dict[Name, tuple[HexId, ...]] = Factory(dict)
    labels: tuple[Label, ...] = ()
