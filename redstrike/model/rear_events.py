"""Events that change `model.rear`."""

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event
from redstrike.engine.frozen import frozen
from redstrike.model.air_events import InstallationHit, hits_text
from redstrike.model.phrases import counted
from redstrike.model.rear import Doubt, Rear
from redstrike.model.sea_events import ShipRetired
from redstrike.model.sides import Side, sentence_name


@frozen(kw_only=True)
class LineHit(Event):
    """With the hex's total afterwards."""

    kind = "line-hit"
    hex: Hex
    hits: int

    @property
    def text(self) -> str:
        return f"The line of communication in {self.hex} now has {hits_text(self.hits)}"


@frozen(kw_only=True)
class LineRepaired(LineHit):
    kind = "line-repaired"

    @property
    def text(self) -> str:
        return f"A hit on the line of communication in {self.hex} is repaired, leaving {self.hits}"


@frozen(kw_only=True)
class LineCut(Event):
    """With the line's whole delay so far."""

    kind = "line-cut"
    line: str
    hex: Hex
    delay: int

    @property
    def text(self) -> str:
        late = counted(self.delay, "turn")
        return f"The {self.line} line is cut in {self.hex}, and its troops are {late} late"


@frozen(kw_only=True)
class FrontHit(Event):
    """With the side's total afterwards."""

    kind = "front-hit"
    side: Side
    hex: Hex
    hits: int

    @property
    def text(self) -> str:
        scored = hits_text(self.hits)
        return f"{sentence_name(self.side)} has scored {scored} on the Norwegian front"


@frozen(kw_only=True)
class FrontMoved(Event):
    """From `origin`, which is `hex` too if it has nowhere to go. Both sides' hits are spent."""

    kind = "front-moved"
    origin: Hex
    hex: Hex
    position: int

    @property
    def text(self) -> str:
        if self.origin == self.hex:
            return f"The Norwegian front can go no further than {self.hex}"
        return f"The Norwegian front moves from {self.origin} to {self.hex}"


@frozen(kw_only=True)
class Capitulated(Event):
    kind = "capitulated"

    @property
    def text(self) -> str:
        return "Norway capitulates"


@frozen(kw_only=True)
class LaidUp(ShipRetired):
    kind = "laid-up"

    @property
    def text(self) -> str:
        return f"{self.ship} leaves play with its nation"


@frozen(kw_only=True)
class MissileStopped(Event):
    kind = "missile-stopped"
    side: Side
    firer: str
    target: str
    origin: Hex
    hex: Hex

    @property
    def text(self) -> str:
        return f"Patriot shoots down the missiles of {self.firer}, aimed at {self.target}"


@frozen(kw_only=True)
class Found(Event):
    kind = "found"
    unit: str

    @property
    def text(self) -> str:
        return f"{self.unit} is found, and may be struck"


@frozen(kw_only=True)
class Restocked(Event):
    kind = "restocked"
    unit: str

    @property
    def text(self) -> str:
        return f"{self.unit} has missiles again"


@frozen(kw_only=True)
class Unassessed(Event):
    """All that the attacker sees of a shot at an installation. It had `hits` when last seen."""

    kind = "unassessed"
    reveals = True
    side: Side
    firer: str
    target: str
    origin: Hex
    hex: Hex
    hits: int

    @property
    def text(self) -> str:
        return f"{self.firer} attacks {self.target}, and can't see the result"


@frozen(kw_only=True)
class DamageAssessed(InstallationHit):
    kind = "damage-assessed"

    @property
    def text(self) -> str:
        seen = "be destroyed" if self.destroyed else f"have {hits_text(self.hits)}"
        return f"{self.installation} is seen to {seen}"


def after(rear: Rear, event: Event) -> Rear:
    """The record once an event has happened. The rules and the replay both change it by this."""
    match event:
        case LineHit():
            hits = rear.line_hits | {event.hex: event.hits}
            return evolve(rear, line_hits={hex: hits[hex] for hex in sorted(hits) if hits[hex]})
        case LineCut():
            delays = rear.line_delays | {event.line: event.delay}
            return evolve(rear, line_delays=dict(sorted(delays.items())))
        case FrontHit():
            scored = rear.front_hits | {event.side: event.hits}
            return evolve(rear, front_hits=dict(sorted(scored.items())))
        case FrontMoved():
            entered = event.hex != event.origin and event.hex not in rear.overrun
            overrun = (*rear.overrun, event.hex) if entered else rear.overrun
            return evolve(rear, front=event.position, front_hits={}, overrun=overrun)
        case Capitulated():
            return evolve(rear, capitulated=True)
        case Found():
            return evolve(rear, found=tuple(sorted((*rear.found, event.unit))))
        case Unassessed():
            attacks = rear.unassessed.get(event.target, Doubt(0, 0)).attacks
            doubts = rear.unassessed | {event.target: Doubt(event.hits, attacks + 1)}
            return evolve(rear, unassessed=dict(sorted(doubts.items())))
        case DamageAssessed():
            left = {id: each for id, each in rear.unassessed.items() if id != event.installation}
            return evolve(rear, unassessed=left)
    return rear


REAR_EVENTS: tuple[type[Event], ...] = (
    LineHit,
    LineRepaired,
    LineCut,
    FrontHit,
    FrontMoved,
    Capitulated,
    LaidUp,
    MissileStopped,
    Found,
    Restocked,
    Unassessed,
    DamageAssessed,
)
