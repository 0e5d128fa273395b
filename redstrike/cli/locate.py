"""`redstrike locate`."""

from typing import Annotated

import typer

from redstrike.board.chart import Chart
from redstrike.board.projection import hex_of, strategic_hex_of
from redstrike.board.strategic import StrategicChart
from redstrike.cli.files import Data
from redstrike.cli.output import AsJson, BadInput, print_json, say
from redstrike.loading.own_charts import finished, own_charts


def locate(
    lat: Annotated[float, typer.Option(help="Degrees north.")],
    lon: Annotated[float, typer.Option(help="Degrees east; west is negative.")],
    strategic: Annotated[
        bool, typer.Option("--strategic", help="Find its hex on the strategic map instead.")
    ] = False,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Find the hex of a place."""
    if not (-90 <= lat <= 90 and -180 <= lon <= 180):
        raise BadInput(f"{lat}, {lon} is no place: --lat is from -90 to 90, --lon from -180 to 180")
    own = own_charts(data)
    if strategic:
        ocean = finished(own.entries("strategic-map", "north-atlantic"), StrategicChart)
        _locate_strategic(ocean, lat, lon, as_json)
        return
    hexes = finished(own.entries("map", "central-europe"), Chart).hexes
    hex = hex_of(lat, lon)
    if hex is None or hex not in hexes:
        raise BadInput(f"latitude {lat}, longitude {lon} is off the operational map")
    place = hexes[hex]
    country = None if place.terrain == "sea" else place.country
    if as_json:
        more = {"settlement": place.settlement, "name": place.name or None}
        print_json({"hex": hex, "country": country, "terrain": place.terrain, **more})
    else:
        facts = (place.name, country, place.terrain, place.settlement)
        say(f"{hex}: {', '.join(filter(None, facts))}")


def _locate_strategic(ocean: StrategicChart, lat: float, lon: float, as_json: bool) -> None:
    if (hex := strategic_hex_of(lat, lon)) is None or hex not in ocean.hexes:
        raise BadInput(f"latitude {lat}, longitude {lon} is off the strategic map")
    place = ocean.hexes[hex]
    if as_json:
        facts = {"country": place.country, "terrain": place.terrain, "name": place.name or None}
        print_json({"hex": hex, **facts})
    else:
        say(f"{hex}: {', '.join(filter(None, (place.name, place.country, place.terrain)))}")
