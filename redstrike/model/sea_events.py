"""What can happen at sea. What an undetected ship does is seen by its own side alone."""

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event
from redstrike.engine.frozen import frozen
from redstrike.model.phrases import counted
from redstrike.model.sides import SIDE_NAMES, Side, sentence_name


@frozen(kw_only=True)
class ShipsActivated(Event):
    kind = "ships-activated"
    side: Side
    ships: int

    @property
    def text(self) -> str:
        ships = counted(self.ships, "naval unit")
        return f"{sentence_name(self.side)} may move {ships} in this action stage"


@frozen(kw_only=True)
class ShipArrived(Event):
    kind = "ship-arrived"
    side: Side
    ship: str
    hex: Hex
    in_port: bool = False
    hits: int = 0

    @property
    def text(self) -> str:
        return f"{self.ship} enters play in {self.hex}"


@frozen(kw_only=True)
class ShipModeChanged(Event):
    """A ship in port is detected, and one that leaves is not [17.2]."""

    kind = "ship-mode-changed"
    ship: str
    hex: Hex
    in_port: bool

    @property
    def text(self) -> str:
        return f"{self.ship} {'enters' if self.in_port else 'leaves'} port in {self.hex}"


@frozen(kw_only=True)
class Sailed(Event):
    kind = "sailed"
    reveals = True  # or being able to undo it would show that no enemy had tried to detect it
    side: Side
    ships: tuple[str, ...]
    route: tuple[Hex, ...]

    @property
    def text(self) -> str:
        verb = "sails" if len(self.ships) == 1 else "sail"
        return f"{', '.join(self.ships)} {verb} from {self.route[0]} to {self.route[-1]}"


@frozen(kw_only=True)
class ContactsChanged(Event):
    """Every hex where `side` now has undetected ships, which is all that its enemy sees [13]."""

    kind = "contacts-changed"
    side: Side
    hexes: tuple[Hex, ...]

    @property
    def text(self) -> str:
        whose = SIDE_NAMES[self.side]
        if not self.hexes:
            return f"No ship of {whose} is undetected"
        return f"Undetected ships of {whose} are in {', '.join(self.hexes)}"


@frozen(kw_only=True)
class ShipsDetected(Event):
    """`hits` are those on each ship."""

    kind = "ships-detected"
    reveals = True
    side: Side
    ships: tuple[str, ...]
    hits: tuple[int, ...]
    hex: Hex

    @property
    def text(self) -> str:
        verb = "is" if len(self.ships) == 1 else "are"
        return f"{', '.join(self.ships)} {verb} detected in {self.hex}"


@frozen(kw_only=True)
class ContactLost(Event):
    kind = "contact-lost"
    reveals = True  # that no hidden enemy is near
    ship: str

    @property
    def text(self) -> str:
        return f"Contact with {self.ship} is lost"


@frozen(kw_only=True)
class ShipHit(Event):
    """`hits` is its new total."""

    kind = "ship-hit"
    ship: str
    hits: int

    @property
    def text(self) -> str:
        return f"{self.ship} now has {counted(self.hits, 'hit')}"


@frozen(kw_only=True)
class Sunk(Event):
    kind = "sunk"
    reveals = True
    side: Side
    ship: str
    hex: Hex

    @property
    def text(self) -> str:
        return f"{self.ship} is sunk in {self.hex}"


@frozen(kw_only=True)
class ConvoyArrived(Event):
    """It counts for victory from now, though its troops land only in the next turn [17.8]."""

    kind = "convoy-arrived"
    side: Side
    ship: str
    hex: Hex
    supply: int

    @property
    def text(self) -> str:
        supplies = f" with {counted(self.supply, 'supply point')}" if self.supply else ""
        return f"{self.ship} has reached its port in {self.hex}{supplies}"


@frozen(kw_only=True)
class ShipRetired(Event):
    """A convoy or a transport has done its work, or a missile submarine `hides` [30.12.1]."""

    kind = "ship-retired"
    ship: str
    hides: bool = False

    @property
    def text(self) -> str:
        return f"{self.ship} {'hides' if self.hides else 'is unloaded'}, and leaves play"


@frozen(kw_only=True)
class Embarked(Event):
    """The ground unit is off the map until it arrives again."""

    kind = "embarked"
    unit: str
    hex: Hex

    @property
    def text(self) -> str:
        return f"{self.unit} embarks in {self.hex}"


@frozen(kw_only=True)
class MinesChanged(Event):
    kind = "mines-changed"
    reveals = True
    side: Side
    zone: str
    name: str
    level: int
    laid: bool

    @property
    def text(self) -> str:
        verb = "lays" if self.laid else "sweeps"
        return f"{sentence_name(self.side)} {verb} mines: {self.name} is at level {self.level}"


SEA_EVENTS = (
    ShipsActivated,
    ShipArrived,
    ShipModeChanged,
    Sailed,
    ContactsChanged,
    ShipsDetected,
    ContactLost,
    ShipHit,
    Sunk,
    ConvoyArrived,
    ShipRetired,
    Embarked,
    MinesChanged,
)
