"""The tables of nuclear and chemical war. `data/tables/` holds the values."""

from typing import Literal, TypeAlias

from redstrike.board.chart import CountryCode
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name
from redstrike.model.cells import Count, Face, Table
from redstrike.model.escalation import Magnitude
from redstrike.model.sides import Side

Direction: TypeAlias = Literal[
    "north-east", "east", "south-east", "south-west", "west", "north-west"
]


@frozen(kw_only=True)
class Blast:
    """Hits on the hex, and spaces of world opinion [18.2, 18.2.2]."""

    hits: Count
    opinion: Count


@frozen(kw_only=True)
class Blasts:
    small: Blast
    medium: Blast
    massive: Blast

    def of(self, magnitude: Magnitude) -> Blast:
        blast: Blast = getattr(self, magnitude)
        return blast


@frozen(kw_only=True)
class Contamination:
    """`protected_hits` are with NBC support. A marker is rolled for `drifts` times [18.2.4]."""

    cost: Count
    hits: Count
    protected_hits: Count
    drifts: Count


@frozen(kw_only=True)
class WindRose:
    """Where a marker goes, by roll. Any other roll is a calm [18.2.4]."""

    towards: dict[Face, Direction]
    provenance: Provenance | None = None


@frozen(kw_only=True)
class Chemicals:
    """`shifts` apply from each number of turns since the first use [18.3]."""

    first_use: tuple[CountryCode, ...]
    retaliation: tuple[CountryCode, ...]
    fatigued: tuple[CountryCode, ...]
    shifts: dict[Count, Count]
    protection: Count
    opinion: Count


@frozen(kw_only=True)
class Strangelove(Table):
    """The roll for an unauthorised strike, and the types of bomber that make it [30.21]."""

    up_to: Count
    bombers: dict[Side, tuple[Name, ...]]


@frozen(kw_only=True)
class Nbc(Table):
    release: Face
    first_strike_points: Count
    defcon_points: dict[Count, Count]
    blasts: Blasts
    contamination: Contamination
    wind: WindRose
    protected_sorties: Count
    chemicals: Chemicals
