"""Installations and strategic targets: whatever can be hit that is not a unit [14.4]."""

from collections.abc import Iterator
from typing import Final, Literal, TypeAlias

from attrs import evolve

from redstrike.board.board import Board
from redstrike.board.chart import Airfield
from redstrike.board.hexes import Hex
from redstrike.board.strategic import StrategicChart
from redstrike.engine.frozen import frozen
from redstrike.model.sides import Side

InstallationKind: TypeAlias = Literal[
    "air-base",
    "airport",
    "emergency-base",
    "air-defence",
    "pomcus",
    "port",
    "oil-terminal",
    "oil-rig",
    "nuclear-plant",
    "sonobuoys",
]

AIRFIELDS: Final = ("air-base", "airport", "emergency-base")
RAZED: Final = ("air-defence", "emergency-base", "pomcus")  # by enemy troops [12.1, 16.1.1, 16.8]


@frozen(kw_only=True)
class Installation:
    """Its ratings before any hit. `nation` operates it."""

    id: str
    kind: InstallationKind
    name: str
    hex: Hex
    nation: str = ""
    capacity: int = 0
    anti_air: int = 0
    sector: str | None = None
    side: Side | None = None  # if it does not go with its hex
    neutral: bool = False  # an airfield of no side, until its nation joins one [23]


def emergency_base_id(hex: Hex) -> str:
    return f"EAB-{hex}"


def emergency_base(hex: Hex, side: Side) -> Installation:
    id, name = emergency_base_id(hex), f"the emergency base in {hex}"
    return Installation(id=id, kind="emergency-base", name=name, hex=hex, capacity=1, side=side)


def _airfield(
    id: str, field: Airfield, country: str | None, capacity: int, anti_air: int
) -> Installation:
    base = field.kind == "air-base"
    return Installation(
        id=id.upper(),
        kind=field.kind,
        name=field.name,
        hex=field.hex,
        nation=field.nation or country or "",
        capacity=(field.capacity or capacity) if base else 1,
        anti_air=(anti_air if base else 0) if field.anti_air is None else field.anti_air,
    )


def on_board(board: Board, capacity: int, anti_air: int) -> Iterator[Installation]:
    """Those that the map shows. The ratings are for air bases that give none."""
    for id, field in board.airfields.items():
        code = board.hexes[field.hex].country
        country = board.chart.countries.get(code or "")
        airfield = _airfield(id, field, code, capacity, anti_air)
        yield evolve(airfield, neutral=True) if country and not country.side else airfield
    for id, port in board.ports.items():
        name = f"the port of {port.name}"
        yield Installation(id=f"PORT-{id.upper()}", kind="port", name=name, hex=port.hex)
    for sector_id, sector in board.chart.air_defence.items():
        for id, radar in sector.installations.items():
            if radar.hex in board.hexes:
                yield Installation(
                    id=id.upper(),
                    kind="air-defence",
                    name=radar.name,
                    hex=radar.hex,
                    nation=radar.nation or board.hexes[radar.hex].country or "",
                    sector=sector_id,
                )


def on_strategic_map(chart: StrategicChart, capacity: int, anti_air: int) -> Iterator[Installation]:
    """The two sides' airfields there and in the holding boxes, which never change hands."""
    for id, field in chart.airfields.items():
        if side := chart.owner(field):
            country = chart.hexes[field.hex].country if field.hex in chart.hexes else None
            yield evolve(_airfield(id, field, country, capacity, anti_air), side=side)


def of_neutrals(chart: StrategicChart, capacity: int, anti_air: int) -> Iterator[Installation]:
    """The strategic map's other airfields [23]."""
    for id, field in chart.airfields.items():
        if not chart.owner(field) and field.hex in chart.hexes:
            country = chart.hexes[field.hex].country
            yield evolve(_airfield(id, field, country, capacity, anti_air), neutral=True)
