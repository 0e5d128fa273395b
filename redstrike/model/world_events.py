"""What can happen beyond the battlefield: weather, politics, cards and special forces."""

from typing import Literal, TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event
from redstrike.engine.frozen import frozen
from redstrike.model.phrases import counted
from redstrike.model.sides import SIDE_NAMES, Side, sentence_name

CardUse: TypeAlias = Literal["event", "supply"]


@frozen(kw_only=True)
class WeatherChanged(Event):
    kind = "weather-changed"
    bad: bool

    @property
    def text(self) -> str:
        return "The weather is bad this turn" if self.bad else "The weather clears"


@frozen(kw_only=True)
class UnrestChanged(Event):
    kind = "unrest-changed"
    hex: Hex
    place: str
    unrest: bool

    @property
    def text(self) -> str:
        return f"Civil unrest {'breaks out' if self.unrest else 'ends'} in {self.place}"


@frozen(kw_only=True)
class BlockadeChanged(Event):
    kind = "blockade-changed"
    port: str
    hex: Hex
    name: str
    blockaded: bool

    @property
    def text(self) -> str:
        return f"The port of {self.name} is {'blockaded' if self.blockaded else 'open again'}"


@frozen(kw_only=True)
class NeutralJoined(Event):
    kind = "neutral-joined"
    country: str
    name: str
    side: Side

    @property
    def text(self) -> str:
        return f"{self.name} joins {SIDE_NAMES[self.side]}"


@frozen(kw_only=True)
class Recalled(Event):
    """A ground unit leaves the theatre for good, and is no loss."""

    kind = "recalled"
    unit: str

    @property
    def text(self) -> str:
        return f"{self.unit} is withdrawn from the theatre"


@frozen(kw_only=True)
class StrategicStrike(Event):
    kind = "strategic-strike"
    side: Side

    @property
    def text(self) -> str:
        return f"{sentence_name(self.side)} makes a strategic nuclear strike"


@frozen(kw_only=True)
class CardDrawn(Event):
    kind = "card-drawn"
    side: Side
    card: str
    title: str

    @property
    def text(self) -> str:
        return f"{sentence_name(self.side)} draws '{self.title}'"


@frozen(kw_only=True)
class CardPlayed(Event):
    """An event whose conditions fail is not `effective`."""

    kind = "card-played"
    reveals = True
    side: Side
    card: str
    title: str
    use: CardUse
    effective: bool = True

    @property
    def text(self) -> str:
        played = f"{sentence_name(self.side)} plays '{self.title}'"
        if self.use == "supply":
            return f"{played} for supply"
        return f"{played} as an event{'' if self.effective else ', and nothing comes of it'}"


@frozen(kw_only=True)
class Raided(Event):
    kind = "raided"
    side: Side
    target: str
    hex: Hex
    needed: int
    roll: int
    hits: int

    @property
    def text(self) -> str:
        outcome = counted(self.hits, "hit") if self.hits else "it fails"
        return f"{sentence_name(self.side)} sends special forces to raid {self.target}: {outcome}"


WORLD_EVENTS = (
    WeatherChanged,
    UnrestChanged,
    BlockadeChanged,
    NeutralJoined,
    Recalled,
    StrategicStrike,
    CardDrawn,
    CardPlayed,
    Raided,
)
