"""What an umpire or a house rule does. The usual events follow, for whatever comes of it."""

from redstrike.engine.events import Event
from redstrike.engine.frozen import frozen
from redstrike.model.phrases import counted

UMPIRE = "umpire"  # an event's `rule`; that of a house rule is "house rule NAME"


@frozen(kw_only=True)
class Umpired(Event):
    def _told(self, deed: str) -> str:
        return f"The {self.rule} {deed}"


@frozen(kw_only=True)
class Acted(Umpired):
    kind = "umpire-acted"
    deed: str

    @property
    def text(self) -> str:
        return self._told(self.deed)


@frozen(kw_only=True)
class Restored(Umpired):
    """It no longer counts as lost. That is as public as its loss was, though its place is not."""

    kind = "umpire-restored"
    unit: str

    @property
    def text(self) -> str:
        return self._told(f"brings {self.unit} into play")


@frozen(kw_only=True)
class Placed(Umpired):
    """A ground unit or a ship in a hex, or an air unit at a base, with its markers."""

    kind = "umpire-placed"
    unit: str
    place: str
    hits: int
    flipped: bool = False
    in_port: bool = False
    detected: bool = False

    @property
    def text(self) -> str:
        return self._told(f"places {self.unit} at {self.place}{', in port' * self.in_port}")


@frozen(kw_only=True)
class HitsSet(Umpired):
    """On a unit of any kind, or an installation."""

    kind = "umpire-set-hits"
    target: str
    hits: int
    flipped: bool = False

    @property
    def text(self) -> str:
        hits = counted(self.hits, "hit")
        return self._told(f"leaves {self.target}{' flipped,' * self.flipped} with {hits}")


@frozen(kw_only=True)
class Undone(Umpired):
    """It stands in the log where the events that were taken back began."""

    kind = "umpire-undid"

    @property
    def text(self) -> str:
        return self._told("winds the game back to this point")


UMPIRE_EVENTS = (Acted, Restored, Placed, HitsSet, Undone)
