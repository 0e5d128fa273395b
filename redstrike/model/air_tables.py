"""The tables of the air war. `data/tables/` holds the values."""

from typing import Annotated, Literal, TypeAlias

from attrs import Factory

from redstrike.board.chart import CountryCode, Settlement, Terrain
from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import Name, between
from redstrike.model.cells import Count, Face, Positive, Signed, Table
from redstrike.model.counters import Symbol
from redstrike.model.escalation import WarheadKind
from redstrike.model.installations import InstallationKind
from redstrike.model.sides import Side

Carrier: TypeAlias = Literal["helicopter", "aircraft"]
Watcher: TypeAlias = Literal["air-unit", "early-warning", "ground-unit"]
MissileTarget: TypeAlias = Literal["unit", "installation", "interdiction", "ship", "submarine"]
Conspicuity: TypeAlias = Literal["missile-unit", "unit", "installation"]
Ground: TypeAlias = Literal[Terrain, Settlement]


@frozen(kw_only=True)
class TrackRow:
    """Hits for each margin from 0 up. The last serves for any greater margin."""

    hits: tuple[Count, ...]
    provenance: Provenance | None = None

    def at(self, margin: int) -> int:
        return self.hits[min(margin, len(self.hits) - 1)] if margin >= 0 else 0


@frozen(kw_only=True)
class ResolutionTrack(Table):
    rows: dict[Literal["air", "ground"], TrackRow]


@frozen(kw_only=True)
class Sensor:
    needed: Face
    range: Count


@frozen(kw_only=True)
class Detection(Table):
    """Of aircraft, by the detecting side [13.2]."""

    aircraft: dict[Side, dict[Watcher, Sensor]]
    helicopters: dict[Side, Count]
    limited_sector: tuple[Face, ...]
    interval: Positive


@frozen(kw_only=True)
class Battery:
    anti_air: Count
    range: Count


@frozen(kw_only=True)
class AirDefence(Table):
    network: dict[Side, dict[Literal["operational", "limited"], Battery]]
    close_by_nation: dict[CountryCode, Signed]
    close_by_side: dict[Side, Signed]
    strategic_limited_at: Positive = 3


@frozen(kw_only=True)
class Patrols:
    cost: dict[Side, Count]
    most: dict[Side, Count]
    from_base: Count
    radius: Count
    strategic: Count = 1
    strategic_by_nation: dict[CountryCode, Count] = Factory(dict)


@frozen(kw_only=True)
class BaseRatings:
    capacity: Positive
    anti_air: Count
    provenance: Provenance | None = None


@frozen(kw_only=True)
class AirLimits(Table):
    stacking: Positive
    sorties: dict[Side, Positive]
    field_sorties: Positive
    strike_cost: Count
    mission_cost: Count
    pace: Positive
    patrols: Patrols
    direction_range: Count
    direction: Signed
    slow_target: Signed
    bombing: dict[Ground, Signed]
    support_modifier: Signed
    support_shifts: Count
    interdiction_cost: Count
    base_repair_cost: Count
    unit_repair_cost: Count
    destroyed_at: dict[InstallationKind, Positive]
    unrated_base: BaseRatings
    carrier_sorties_lost: Count = 2


@frozen(kw_only=True)
class Drops(Table):
    """`terrain` lists the hexes that may be dropped on, each with its modifier [16.4.3.4]."""

    troops: tuple[Symbol, ...]
    helicopter_range: Count
    helicopter_terrain: tuple[Terrain, ...]
    terrain: dict[Terrain, Signed]
    by_helicopter: Signed
    in_enemy_zone: Signed
    hit_from: Count
    lost_from: Count


@frozen(kw_only=True)
class Reconnaissance(Table):
    open: dict[Conspicuity, dict[Side, Face]]
    covered: dict[Conspicuity, dict[Side, Face]]
    cover: tuple[Ground, ...]
    cost: Count
    lost_from: Count
    sector: dict[Literal["operational", "limited"], Signed]


@frozen(kw_only=True)
class Warhead:
    """`chance` is a percentage. With none, the hit is certain and is not rolled [15.1.4].

    Only high explosive has `hits` of its own: the NBC table gives what the others do.
    """

    chance: Annotated[int, between(1, 100)] | None = None
    hits: Positive = 1


@frozen(kw_only=True)
class Missile:
    name: str = ""
    range: Annotated[int, between(1, 999)]
    targets: tuple[MissileTarget, ...] = ("unit", "installation", "interdiction")
    warheads: dict[WarheadKind, Warhead] = Factory(dict)
    provenance: Provenance | None = None


@frozen(kw_only=True)
class Missiles(Table):
    salvos: Positive
    unreconnoitred: Signed
    rows: dict[Name, Missile]


@frozen(kw_only=True)
class WorldOpinion(Table):
    """`points`: victory points a turn, from each position on the track [6.1]."""

    missile_on_city: Count
    points: dict[Positive, Count]
