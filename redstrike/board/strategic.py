"""The strategic map as its file describes it [1.4.2, 21]."""

import re
from functools import partial
from typing import Annotated, ClassVar, Literal

from attrs import Factory

from redstrike.board.chart import (
    Airfield,
    Country,
    CountryCode,
    HexId,
    Label,
    Location,
    Port,
    Side,
    parse_hexside,
)
from redstrike.board.hexes import Hex, parse_box, parse_strategic_hex
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between

_POINT = re.compile(r"-?[0-9]{1,3}(\.[0-9]+)?,-?[0-9]{1,3}(\.[0-9]+)?")


def parse_ring(text: str) -> str:
    points = text.split()
    if len(points) < 3 or not all(_POINT.fullmatch(point) for point in points):
        raise ValueError("is not a ring: write three points or more, as in 0,1 2.5,1 2,3")
    return " ".join(points)


Ring = Annotated[str, parse_ring]
StrategicHexId = Annotated[str, parse_strategic_hex]
StrategicHexsideId = Annotated[str, partial(parse_hexside, parse=parse_strategic_hex)]
BoxId = Annotated[str, parse_box]


@frozen
class StrategicHex:
    """An `operational` hex lies wholly on the operational map, and is played there."""

    shorthand: ClassVar[str] = "terrain"

    terrain: Literal["sea", "coastal", "land", "operational"]
    country: CountryCode | None = None
    name: str = ""


@frozen(kw_only=True)
class StrategicPort(Port):
    """`nation` is its hex's country unless it is given."""

    hex: StrategicHexId
    nation: CountryCode | None = None


@frozen(kw_only=True)
class StrategicAirfield(Airfield):
    """In a strategic hex or a holding box."""

    hex: Location


@frozen(kw_only=True)
class StrategicLabel(Label):
    hex: StrategicHexId


@frozen(kw_only=True)
class Box:
    """A holding box: `cost` is paid to enter it from one of its `hexes`, and to leave [11.5]."""

    name: str
    side: Side
    hexes: tuple[StrategicHexId, ...]
    cost: Annotated[int, between(1, 999)] = 10
    provenance: Provenance | None = None


@frozen(kw_only=True)
class Line:
    """A line of communication: its hexes from east to west, each with its anti-air [21.2, 24.6]."""

    name: str
    hexes: dict[StrategicHexId, Annotated[int, between(0, 99)]]


@frozen(kw_only=True)
class StrategicRadar:
    """A hex of an air defence network. With no `anti_air`, it has the network's [16.8.1, 24.6]."""

    shorthand: ClassVar[str] = "side"

    side: Side
    anti_air: Annotated[int, between(0, 99)] = 0


@frozen(kw_only=True)
class StrategicChart:
    """`transitions` gives each transition hex the operational edge hexes that it holds [22.1].

    `convoy_entry` is in the order of the die [12.2]. `shores`, and the operational map's `outline`,
    are only drawn: they are rings of points in the units of `hexes.centre`.
    """

    name: Name = "strategic-map"
    title: str = ""
    provenance: Provenance = Provenance("user")
    credits: str = ""
    countries: dict[CountryCode, Country] = Factory(dict)
    hexes: dict[StrategicHexId, StrategicHex]
    blocked_hexsides: tuple[StrategicHexsideId, ...] = ()
    transitions: dict[StrategicHexId, tuple[HexId, ...]] = Factory(dict)
    boxes: dict[BoxId, Box] = Factory(dict)
    ports: dict[Name, StrategicPort] = Factory(dict)
    airfields: dict[Name, StrategicAirfield] = Factory(dict)
    convoy_entry: tuple[StrategicHexId, ...] = ()
    lines: dict[Name, Line] = Factory(dict)
    radars: dict[StrategicHexId, StrategicRadar] = Factory(dict)
    sonobuoys: tuple[StrategicHexId, ...] = ()
    norwegian_front: tuple[StrategicHexId, ...] = ()  # its track, from the north [25]
    regions: dict[Name, tuple[StrategicHexId, ...]] = Factory(dict)
    labels: tuple[StrategicLabel, ...] = ()
    shores: tuple[Ring, ...] = ()
    outline: Ring | None = None

    def side_of(self, code: str | None) -> Side | None:
        country = self.countries.get(code or "")
        return country.side if country else None

    def home(self, place: Hex) -> Side | None:
        """Whose land or holding box it is. No ground unit comes here to change that [22.1]."""
        if place in self.boxes:
            return self.boxes[place].side
        return self.side_of(self.hexes[place].country) if place in self.hexes else None

    def owner(self, site: StrategicPort | StrategicAirfield) -> Side | None:
        """A hex is wide enough to hold a base of each side."""
        return self.side_of(site.nation) or self.home(site.hex)
