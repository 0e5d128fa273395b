"""The table of the war at sea. `data/tables/naval.yaml` holds the values."""

from typing import Literal, TypeAlias

from redstrike.engine.frozen import frozen
from redstrike.model.air_tables import Sensor
from redstrike.model.cells import Count, Positive, Signed, Table
from redstrike.model.ships import ShipClass
from redstrike.model.sides import Side

Lookout: TypeAlias = Literal["air", "early-warning", "maritime-patrol", "surface", "submarine"]
Quarry: TypeAlias = Literal["aircraft", "surface", "submarine"]


@frozen(kw_only=True)
class MineLimits:
    most: Positive
    shut_ports_at: Positive
    sweeper_ecm: Count


@frozen(kw_only=True)
class Naval(Table):
    """`detection` is by the detecting side, its kind of unit, and what it looks for [13.2]."""

    detection: dict[Side, dict[Lookout, dict[Quarry, Sensor]]]
    action_cost: Count
    gun_range: Count
    screen: Signed
    pursuit_hexes: Positive
    reload_cost: Count
    canal_hits: Positive
    mines: MineLimits
    transport: ShipClass
    escorted_landing: Signed
