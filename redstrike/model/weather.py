"""The table of the weather. `data/tables/weather.yaml` holds the values."""

from typing import Annotated

from redstrike.engine.frozen import frozen
from redstrike.engine.records import between
from redstrike.model.cells import Count, Face, Table
from redstrike.model.sides import Side


@frozen(kw_only=True)
class Weather(Table):
    bad_up_to: Count
    scale: Annotated[float, between(0.1, 1)]
    flak: Count
    prevailing_wind: Face
    sorties_lost: dict[Side, Count]
