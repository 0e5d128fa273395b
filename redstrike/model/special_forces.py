"""The table of special forces. `data/tables/special-forces.yaml` holds the values."""

from redstrike.engine.frozen import frozen
from redstrike.model.cells import Count, Face, Table


@frozen(kw_only=True)
class RaidChances:
    """The highest roll that succeeds."""

    missile_unit: Face
    headquarters: Face
    air_defence: Face
    other_installation: Face


@frozen(kw_only=True)
class SpecialForces(Table):
    scouts_lost_from: Count
    raiders_lost_from: Count
    raid: RaidChances
    hits: Count
    reconnoitred_hits: Count
