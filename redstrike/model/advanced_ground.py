"""The table `advanced-ground`: the Pact's supply, and the ground war's optional rules [29, 30]."""

from redstrike.engine.frozen import frozen
from redstrike.model.cells import Count, Face, Positive, Table
from redstrike.model.counters import UnitId


@frozen(kw_only=True)
class SupplyRanges:
    """The longest supply line to a front HQ, and to any other [29]."""

    front: Count
    army: Count


@frozen(kw_only=True)
class Doctrine:
    echelon_hexes: Positive
    march_shifts: Count
    march_hits: Count
    airland_multiple: Positive


@frozen(kw_only=True)
class Wallmeister:
    markers: Count
    rolls: Count


@frozen(kw_only=True)
class AntiTankTeams:
    """A team's strength is `weak` on a roll up to `weak_roll`, and else `strong` [30.16]."""

    parents: tuple[UnitId, ...]
    range: Count
    lift: Count
    weak_roll: Face
    weak: Count
    strong: Count


@frozen(kw_only=True)
class AdvancedGround(Table):
    supply: SupplyRanges
    doctrine: Doctrine
    refugee_moves: Count
    wallmeister: Wallmeister
    anti_tank: AntiTankTeams
