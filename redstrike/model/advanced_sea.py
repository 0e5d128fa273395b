"""The numbers of the optional rules for the war at sea [30.12, 30.20, 30.22]."""

from typing import Annotated

from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name, between
from redstrike.model.cells import Count, Positive, Signed, Table
from redstrike.model.sides import Side


@frozen(kw_only=True)
class Deterrent:
    """`stations` names, for each side, the holding box or strategic region in which it scores."""

    points: Count
    stations: dict[Side, Name]


@frozen(kw_only=True)
class CivilShipping:
    modifier: Signed
    turns: Count


@frozen(kw_only=True)
class CapitalShips:
    hits: Positive
    speed: Annotated[float, between(0, 1)]


@frozen(kw_only=True)
class AdvancedSea(Table):
    deterrent: Deterrent
    civil_shipping: CivilShipping
    capital_ships: CapitalShips
