"""The war behind and beside the central front [21.2, 25, 30.18, 30.24]."""

from attrs import Factory

from redstrike.board.chart import Location, PlaceId
from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name
from redstrike.model.cells import Count
from redstrike.model.counters import UnitId
from redstrike.model.sides import Side


@frozen
class Doubt:
    """What the enemy knows of an installation: its `hits` when last seen, and `attacks` since."""

    hits: Count
    attacks: Count


@frozen(kw_only=True)
class Rear:
    """Both sides know all of it."""

    line_hits: dict[Location, Count] = Factory(dict)
    line_delays: dict[Name, Count] = Factory(dict)  # in turns, by line

    front: Count = 0  # hexes along the Norwegian track, from the north
    front_hits: dict[Side, Count] = Factory(dict)  # scored by each side since it last moved
    overrun: tuple[Location, ...] = ()  # entered by it, and so without bases
    capitulated: bool = False

    found: tuple[UnitId, ...] = ()  # HQs and missile units
    unassessed: dict[PlaceId, Doubt] = Factory(dict)


INTACT = Rear()
