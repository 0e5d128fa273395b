"""The table `advanced-strikes`: what the advanced and optional rules add to strikes."""

from redstrike.board.chart import CountryCode
from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name
from redstrike.model.cells import Count, Face, Positive, Table
from redstrike.model.counters import UnitId


@frozen(kw_only=True)
class LineLimits:
    cut_at: Positive
    delay: Count
    repair_cost: Count


@frozen(kw_only=True)
class NorwegianFront:
    """`points` and `supply` are for each hex that it moves south [25.1, 25.2]."""

    nation: CountryCode
    lead: Positive
    points: Count
    supply: Count


@frozen(kw_only=True)
class Patriot:
    """Ids that a scenario lacks are ignored."""

    headquarters: tuple[UnitId, ...]
    airfields: tuple[Name, ...]
    needed: Face


@frozen(kw_only=True)
class MissileStocks:
    salvos: Positive
    cost: Count


@frozen(kw_only=True)
class AdvancedStrikes(Table):
    lines: LineLimits
    norway: NorwegianFront
    patriot: Patriot
    hardened_base: Positive
    wild_weasel: Positive
    missile_stocks: MissileStocks
