"""The numbers that a player looks up. `data/tables/` holds the values."""

import re
from typing import Annotated, Literal, TypeAlias

from attrs import Factory

from redstrike.board.chart import RiverSize, Settlement, Terrain
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between
from redstrike.model import air_tables
from redstrike.model.advanced_air import AdvancedAir
from redstrike.model.advanced_ground import AdvancedGround
from redstrike.model.advanced_sea import AdvancedSea
from redstrike.model.advanced_strikes import AdvancedStrikes
from redstrike.model.cards import Cards
from redstrike.model.cells import Count, Face, Signed, Table
from redstrike.model.conditions import AutomaticVictory, Award, Level
from redstrike.model.counters import Mobility, Size
from redstrike.model.nbc_tables import Nbc, Strangelove
from redstrike.model.rcs import Rcs
from redstrike.model.sea_tables import Naval
from redstrike.model.sides import Side
from redstrike.model.special_forces import SpecialForces
from redstrike.model.weather import Weather

Formation: TypeAlias = Literal[
    "advance-to-contact",
    "hasty-assault",
    "deliberate-assault",
    "hasty-defence",
    "deliberate-defence",
]

Cost = Annotated[float, between(0.25, 99)]
Amount = Annotated[float, between(0, 99)]


def parse_odds(text: str) -> str:
    if match := re.fullmatch(r"([1-9][0-9]?)[-:\s]+1|1[-:\s]+([1-9][0-9]?)", text):
        return f"{match[1]}:1" if match[1] else f"1:{match[2]}"
    raise ValueError(f"{text!r} is not a column of odds such as 3:1 or 1:2")


def odds_text(column: int) -> str:
    """Columns are numbered from 1:1, so 2 is 3:1 and -1 is 1:2."""
    return f"{column + 1}:1" if column >= 0 else f"1:{1 - column}"


def odds_column(text: str) -> int:
    attack, defence = map(int, text.split(":"))
    return attack - defence


@frozen(kw_only=True)
class Cover:
    """What terrain does for a defender: shifts to the left, and multipliers of strength."""

    shifts: Count = 0
    attack: dict[Mobility, Amount] = Factory(dict)
    defence: dict[Mobility, Amount] = Factory(dict)
    provenance: Provenance | None = None


@frozen(kw_only=True)
class TerrainRow(Cover):
    """A kind of unit with no cost may enter only along a road or railway."""

    cost: dict[Mobility, Cost] = Factory(dict)


@frozen(kw_only=True)
class RiverRow(Cover):
    """The costs are added to the hex's. `bridged` is for units with pontoons [15.1.2.4]."""

    cost: Amount
    bridged: Amount


@frozen(kw_only=True)
class TerrainEffects(Table):
    road: Cost
    terrain: dict[Terrain, TerrainRow]
    settlements: dict[Settlement, Cover]
    rivers: dict[RiverSize, RiverRow]


@frozen(kw_only=True)
class CombatRatios(Table):
    """The modifier that each column of odds gives to the roll [15.5.4]."""

    columns: dict[Annotated[str, parse_odds], Signed]


@frozen(kw_only=True)
class Losses:
    """`extra` adds hits at each number of regimental equivalents that the side reaches."""

    hits: Count
    retreat: bool = False
    extra: dict[Count, Count] = Factory(dict)


@frozen(kw_only=True)
class ResultRow:
    attacker: Losses
    defender: Losses
    provenance: Provenance | None = None


@frozen(kw_only=True)
class CombatResults(Table):
    """By modified roll. The first and last rows serve for any roll beyond them [15.5.5]."""

    rows: dict[Signed, ResultRow]

    def row(self, roll: int) -> ResultRow:
        return self.rows[max(min(self.rows), min(roll, max(self.rows)))]


@frozen(kw_only=True)
class FormationRow:
    """`artillery` is a modifier to the roll in attack, and a number of shifts in defence."""

    cost: Count
    multiplier: Annotated[int, between(1, 9)] = 1
    shifts: Count = 0
    artillery: Count = 0
    stacking: Amount | None = None
    provenance: Provenance | None = None


@frozen(kw_only=True)
class Formations(Table):
    rows: dict[Formation, FormationRow]


@frozen(kw_only=True)
class Withdrawal(Table):
    """The highest roll that succeeds, by defender and then by attacker [15.5.2.1]."""

    needed: dict[Mobility, dict[Mobility, Face]]
    armour_movement: Count
    hexes: Annotated[int, between(1, 2)]


@frozen(kw_only=True)
class Rank:
    """`deliberate`: whether the HQ's units count as one formation [15.3]."""

    range: Count
    reserve: Amount
    deliberate: bool = False


@frozen(kw_only=True)
class Headquarters(Table):
    ranks: dict[Side, dict[Size, Rank]]
    hits: Annotated[int, between(1, 99)]


@frozen(kw_only=True)
class GroundLimits(Table):
    regiments: dict[Literal["battalion", "regiment", "brigade", "division", "hq"], Cost]
    stacking: Cost
    zone_of_control: Amount
    leaving_zone: Amount
    repulse_odds: Count
    repulse_roll: Face
    repulse_certain: Count
    ferry_capacity: Amount
    causeway_cost: Amount
    heavy_transport: Amount
    territorial_roll: Face


@frozen(kw_only=True)
class SupplyLimits(Table):
    sea_hexes: Count
    first_checked: dict[Name, Count] = Factory(dict)


@frozen(kw_only=True)
class VictoryPoints(Table):
    awards: dict[Name, Award]
    automatic: dict[Name, AutomaticVictory]


@frozen(kw_only=True)
class VictoryLevels(Table):
    """The least lead in points for each level, unless a scenario says otherwise [20.3]."""

    levels: dict[Level, Annotated[int, between(1, 10_000)]]


@frozen(kw_only=True)
class Tables:
    """Each field's name is its file's."""

    tec: TerrainEffects
    gcrt: CombatRatios
    crt: CombatResults
    formations: Formations
    withdrawal: Withdrawal
    headquarters: Headquarters
    ground: GroundLimits
    supply: SupplyLimits
    victory_points: VictoryPoints
    victory_levels: VictoryLevels
    resolution: air_tables.ResolutionTrack
    detection: air_tables.Detection
    air_defence: air_tables.AirDefence
    air: air_tables.AirLimits
    drops: air_tables.Drops
    reconnaissance: air_tables.Reconnaissance
    missiles: air_tables.Missiles
    world_opinion: air_tables.WorldOpinion
    nbc: Nbc
    naval: Naval
    rcs: Rcs
    advanced_ground: AdvancedGround
    advanced_air: AdvancedAir
    advanced_sea: AdvancedSea
    advanced_strikes: AdvancedStrikes
    special_forces: SpecialForces
    weather: Weather
    cards: Cards
    strangelove: Strangelove
