"""The table `advanced-air`: the numbers of the air war's advanced and optional rules."""

from typing import Annotated

from redstrike.board.chart import CountryCode
from redstrike.engine.frozen import frozen
from redstrike.engine.records import between
from redstrike.model.cells import Count, Face, Positive, Signed, Table
from redstrike.model.sides import Side

Share = Annotated[float, between(0, 1)]


@frozen(kw_only=True)
class FriendlyFire:
    """On a roll of `up_to` or less, a `share` of the hits go astray, but `most` at most [30.5]."""

    up_to: Face
    share: Share
    most: Count


@frozen(kw_only=True)
class Refuelling:
    """What the movement allowance and the mission's cost are multiplied by [30.7].

    A patrol's station may be `station` hexes from its base, and on the strategic map it reaches
    `strategic` hexes further than usual [16.4.3.6].
    """

    movement: Positive
    cost: dict[Side, Positive]
    station: Count = 20
    strategic: Count = 1


@frozen(kw_only=True)
class SingleSortie:
    """The shares left of its factors, of the flak's hits, and of the chance to see it [30.9]."""

    nations: tuple[CountryCode, ...]
    strength: Share
    flak: Share
    detection: Share = 0.5


@frozen(kw_only=True)
class Jamming:
    """`network` is added to the roll of a radar that fires within the `radius` [30.17]."""

    cost: Count
    radius: Count
    network: Signed


@frozen(kw_only=True)
class AdvancedAir(Table):
    box_sorties: Positive
    foreign_base_sorties: Positive
    operators: dict[CountryCode, CountryCode]
    friendly_fire: dict[Side, FriendlyFire]
    refuelling: Refuelling
    single_sortie: SingleSortie
    stealth: Positive
    head_start: Positive
    jamming: Jamming
