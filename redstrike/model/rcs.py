"""The range characteristics summary: what each kind of sensor finds, and how far off [24]."""

from bisect import bisect_left
from typing import Literal, TypeAlias

from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name
from redstrike.model.aircraft import AircraftType, AirRole
from redstrike.model.cells import Count, Face, Positive, Table
from redstrike.model.sea_tables import Quarry
from redstrike.model.ships import ShipClass, ShipKind
from redstrike.model.sides import Side

Platform: TypeAlias = Literal[
    AirRole,
    "sea-search",
    "maritime-patrol",
    "sonar-helicopter",
    ShipKind,
    "headquarters",
    "airfield",
    "ground-unit",
]


@frozen(kw_only=True)
class SensorRow:
    """For each kind of target, the highest roll that succeeds at range 0, range 1 and so on."""

    aircraft: tuple[Face, ...] = ()
    surface: tuple[Face, ...] = ()
    submarine: tuple[Face, ...] = ()
    provenance: Provenance | None = None

    def against(self, quarry: Quarry) -> tuple[int, ...]:
        cells: tuple[int, ...] = getattr(self, quarry)
        return cells


@frozen(kw_only=True)
class Rcs(Table):
    """`bands` has the greatest range in each band, and `strategic_columns` the range whose cell
    is read at 0, 1 and 2 strategic hexes. `strategic_radar` is by strategic hexes too.
    """

    bands: tuple[Positive, ...]
    strategic_columns: tuple[Count, ...]
    strategic_radar: tuple[Face, ...]
    sonobuoys_miss_on: Count
    defaults: dict[Side, dict[Platform, Name]]
    rows: dict[Name, SensorRow]

    def band(self, range: int) -> int:
        return bisect_left(self.bands, range)

    def default(self, side: Side, platform: Platform) -> SensorRow:
        return self.rows[self.defaults[side][platform]]

    def row(self, side: Side, type: AircraftType | ShipClass) -> SensorRow:
        return self.rows[type.sensors] if type.sensors else self.default(side, _platform(type))


def _platform(type: AircraftType | ShipClass) -> Platform:
    if isinstance(type, ShipClass):
        return type.kind
    if type.watches:
        return type.role
    if type.finds_submarines:
        return "sonar-helicopter" if type.helicopter else "maritime-patrol"
    return "sea-search" if type.finds_ships else type.role
