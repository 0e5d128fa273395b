"""Markers that the optional rules put on the ground war [30.1, 30.2, 30.8, 30.10]."""

from attrs import Factory

from redstrike.board.chart import HexId
from redstrike.engine.frozen import frozen
from redstrike.model.cells import Count
from redstrike.model.counters import UnitId


@frozen(kw_only=True)
class Battlefield:
    """All of it is public."""

    bridges: tuple[tuple[HexId, HexId], ...] = ()  # those destroyed
    breakthroughs: tuple[UnitId, ...] = ()  # Pact units that may call for close air support
    refugees: dict[HexId, Count] = Factory(dict)  # and how many times each marker has moved
    demolitions: dict[HexId, Count] = Factory(dict)  # Wallmeister markers, with their numbers
    demolished: bool = False  # NATO has had its one go at placing them


UNTOUCHED = Battlefield()
