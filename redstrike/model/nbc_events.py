"""What can happen in nuclear and chemical war [18]."""

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event
from redstrike.engine.frozen import frozen
from redstrike.model.escalation import Magnitude
from redstrike.model.phrases import counted
from redstrike.model.sides import Side, sentence_name


@frozen(kw_only=True)
class ReleaseDecided(Event):
    """Retaliation needs no `rolls`."""

    kind = "release-decided"
    side: Side
    rolls: tuple[int, ...]
    granted: bool

    @property
    def text(self) -> str:
        answer = "granted" if self.granted else "refused"
        why = "" if self.rolls else ", to retaliate"
        return f"{sentence_name(self.side)} is {answer} nuclear release{why}"


@frozen(kw_only=True)
class NuclearStrike(Event):
    kind = "nuclear-strike"
    reveals = True
    side: Side
    hex: Hex
    magnitude: Magnitude
    hits: int

    @property
    def text(self) -> str:
        strike = f"a {self.magnitude} nuclear strike on {self.hex}"
        return f"{sentence_name(self.side)} makes {strike}: {counted(self.hits, 'hit')}"


@frozen(kw_only=True)
class CityDestroyed(Event):
    kind = "city-destroyed"
    hex: Hex

    @property
    def text(self) -> str:
        return f"The city in {self.hex} is destroyed"


@frozen(kw_only=True)
class DefconChanged(Event):
    kind = "defcon-changed"
    side: Side
    level: int

    @property
    def text(self) -> str:
        return f"{sentence_name(self.side)} takes the world to DEFCON {self.level}"


@frozen(kw_only=True)
class Irradiated(Event):
    kind = "irradiated"
    units: tuple[str, ...]
    hex: Hex
    hits: int

    @property
    def text(self) -> str:
        return f"Radiation in {self.hex} costs {', '.join(self.units)} {counted(self.hits, 'hit')}"


@frozen(kw_only=True)
class FalloutMoved(Event):
    """With no `to`, the marker leaves the map."""

    kind = "fallout-moved"
    hex: Hex
    to: Hex | None

    @property
    def text(self) -> str:
        if self.to is None:
            return f"The contamination in {self.hex} is gone"
        return f"The contamination in {self.hex} drifts to {self.to}"


@frozen(kw_only=True)
class FalloutSpread(Event):
    """A new marker, while the old one stays [30.4]."""

    kind = "fallout-spread"
    hex: Hex
    to: Hex

    @property
    def text(self) -> str:
        return f"The contamination in {self.hex} spreads to {self.to}"


@frozen(kw_only=True)
class ChemicalAttack(Event):
    kind = "chemical-attack"
    reveals = True
    side: Side
    hex: Hex

    @property
    def text(self) -> str:
        return f"{sentence_name(self.side)} uses chemical weapons on {self.hex}"


NBC_EVENTS = (
    ReleaseDecided,
    NuclearStrike,
    CityDestroyed,
    DefconChanged,
    Irradiated,
    FalloutMoved,
    FalloutSpread,
    ChemicalAttack,
)
