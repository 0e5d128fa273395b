"""Events of the optional rules of the ground war [30.1, 30.2, 30.8, 30.10, 30.16]."""

from redstrike.board.hexes import Hex, Hexside
from redstrike.engine.events import Event
from redstrike.engine.frozen import frozen


@frozen(kw_only=True)
class BridgeDestroyed(Event):
    kind = "bridge-destroyed"
    hexes: Hexside

    @property
    def text(self) -> str:
        return f"The bridge between {self.hexes[0]} and {self.hexes[1]} is destroyed"


@frozen(kw_only=True)
class BreakthroughChanged(Event):
    kind = "breakthrough-changed"
    units: tuple[str, ...]
    marked: bool

    @property
    def text(self) -> str:
        return f"The breakthrough of {', '.join(self.units)} {'begins' if self.marked else 'ends'}"


@frozen(kw_only=True)
class RefugeesMoved(Event):
    """A new marker has no `origin`, and one that is removed no `hex`.

    `moves` is the count on the marker that is then in `hex`.
    """

    kind = "refugees-moved"
    origin: Hex | None
    hex: Hex | None
    moves: int = 0

    @property
    def text(self) -> str:
        if self.origin and self.hex:
            return f"Refugees move from {self.origin} to {self.hex}"
        return f"Refugees crowd {self.hex}" if self.hex else f"The refugees leave {self.origin}"


@frozen(kw_only=True)
class DemolitionChanged(Event):
    kind = "demolition-changed"
    marker: int
    hex: Hex
    placed: bool

    @property
    def text(self) -> str:
        how = "is placed in" if self.placed else "is removed from"
        return f"Wallmeister marker {self.marker} {how} {self.hex}"


@frozen(kw_only=True)
class TeamSent(Event):
    """`lift` is the air transport that it uses."""

    kind = "team-sent"
    parent: str
    hex: Hex
    strength: int
    lift: float

    @property
    def text(self) -> str:
        return (
            f"An anti-tank team of {self.parent} adds {self.strength} to the defence of {self.hex}"
        )


BATTLEFIELD_EVENTS: tuple[type[Event], ...] = (
    BridgeDestroyed,
    BreakthroughChanged,
    RefugeesMoved,
    DemolitionChanged,
    TeamSent,
)
