"""The strategic map's radars and sonobuoys, as installations that can be struck [16.8, 24]."""

from collections.abc import Iterator

from redstrike.board.hexes import Hex
from redstrike.board.strategic import StrategicChart
from redstrike.model.installations import Installation


def radar_id(hex: Hex) -> str:
    return f"RADAR-{hex}"


def sonobuoys_id(hex: Hex) -> str:
    return f"SONOBUOYS-{hex}"


def outposts(chart: StrategicChart) -> Iterator[Installation]:
    """A radar belongs to no sector. It fires as part of the network, and not by a rating."""
    for hex, radar in chart.radars.items():
        name = f"the radar in {hex}"
        yield Installation(
            id=radar_id(hex), kind="air-defence", name=name, hex=hex, side=radar.side
        )
    for hex in chart.sonobuoys:
        name = f"the sonobuoys in {hex}"
        yield Installation(id=sonobuoys_id(hex), kind="sonobuoys", name=name, hex=hex, side="nato")
