"""What can happen in the air war, and to what it strikes."""

from typing import Literal, TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event, Modifier
from redstrike.engine.frozen import frozen
from redstrike.model.aircraft import AirMode, Mission
from redstrike.model.phrases import counted, crew
from redstrike.model.sides import SIDE_NAMES, Side, sentence_name
from redstrike.model.units import SupplyState

Weapon: TypeAlias = Literal[
    "ground-to-air",
    "air-to-air",
    "long-range",
    "bombs",
    "anti-ship",
    "anti-submarine",
    "guns",
    "shore",
    "mines",
]

_DOING: dict[Mission, str] = {
    "strike": "a strike",
    "interdict": "an interdiction strike",
    "support": "close air support",
    "sweep": "an air superiority sweep",
    "ferry": "a ferry flight",
    "drop": "an air drop",
    "search": "a search at sea",
    "mine": "a minelaying flight",
    "clear": "a minesweeping flight",
    "intercept": "an interception",
    "scramble": "a scramble",
    "patrol": "a combat air patrol",
    "early-warning": "early warning",
    "jamming": "jamming",
}


def hits_text(hits: int) -> str:
    return counted(hits, "hit") if hits else "no hit"


@frozen(kw_only=True)
class AirModeAssigned(Event):
    kind = "air-mode-assigned"
    unit: str
    mode: AirMode
    station: Hex | None = None

    @property
    def text(self) -> str:
        if self.station:
            return f"{self.unit} will be on station over {self.station}"
        return f"{self.unit} is " + ("idle" if self.mode == "idle" else f"in {self.mode} mode")


@frozen(kw_only=True)
class TookOff(Event):
    """A marker appears. One that leaves another flight `parts_from` it.

    Only a defensive mission is `announced`.
    """

    kind = "took-off"
    reveals = True
    flight: str
    side: Side
    hex: Hex
    announced: Mission | None = None
    parts_from: str | None = None

    @property
    def text(self) -> str:
        if self.parts_from:
            return f"{self.flight} leaves {self.parts_from} over {self.hex}"
        what = f", for {_DOING[self.announced]}" if self.announced else ""
        return f"{sentence_name(self.side)} puts up {self.flight} over {self.hex}{what}"


@frozen(kw_only=True)
class MissionOrdered(Event):
    """What its own side knows of a flight."""

    kind = "mission-ordered"
    flight: str
    mission: Mission
    units: tuple[str, ...]
    escorts: tuple[str, ...]
    target: str | None

    @property
    def text(self) -> str:
        target = f" ({self.target})" if self.target else ""
        return f"{self.flight} is {_DOING[self.mission]}{target}: {crew(self.units, self.escorts)}"


@frozen(kw_only=True)
class Detected(Event):
    """`anti_air` lists the units under that marker. The target stays secret.

    `step` is the place of the hex in the flight's route.
    """

    kind = "detected"
    reveals = True
    flight: str
    hex: Hex
    step: int
    by: str
    units: tuple[str, ...]
    anti_air: tuple[str, ...]
    hits: tuple[int, ...]

    @property
    def text(self) -> str:
        seen = crew(self.units, self.anti_air)
        return f"{self.flight} is detected over {self.hex} by {self.by}: {seen}"


@frozen(kw_only=True)
class FlightEnded(Event):
    """A marker leaves the map, with the whole of its route."""

    kind = "flight-ended"
    flight: str
    side: Side
    route: tuple[Hex, ...]

    @property
    def text(self) -> str:
        flown = len(self.route) - 1
        return f"{self.flight} ends over {self.route[-1]}, after {flown} hex{'es' * (flown != 1)}"


@frozen(kw_only=True)
class PatrolReturned(Event):
    kind = "patrol-returned"
    flight: str
    side: Side
    route: tuple[Hex, ...]

    @property
    def text(self) -> str:
        return f"{self.flight} is back on station over {self.route[-1]}"


@frozen(kw_only=True)
class Fired(Event):
    """One shot on the resolution track. `evasion` is how far the ECM roll moved the marker."""

    kind = "fired"
    side: Side
    weapon: Weapon
    firer: str
    target: str
    origin: Hex
    hex: Hex
    factor: int
    roll: int
    modifiers: tuple[Modifier, ...] = ()
    evasion: int = 0
    hits: int

    @property
    def reckoning(self) -> str:
        terms = "".join(f" {term.value:+} {term.reason}" for term in self.modifiers)
        evaded = f", {self.evasion} back for ECM" if self.evasion else ""
        return f"factor {self.factor}, roll {self.roll}{terms}{evaded}: {hits_text(self.hits)}"

    @property
    def text(self) -> str:
        verb = "bombs" if self.weapon == "bombs" else "fires on"
        return f"{self.firer} {verb} {self.target} in {self.hex}; {self.reckoning}"


@frozen(kw_only=True)
class MissileFired(Event):
    """A certain hit has no `chance` and no `roll`."""

    kind = "missile-fired"
    reveals = True
    side: Side
    missile: str
    firer: str
    target: str
    origin: Hex
    hex: Hex
    chance: int | None
    roll: int | None
    modifiers: tuple[Modifier, ...] = ()
    hits: int

    @property
    def reckoning(self) -> str:
        terms = "".join(f" {term.value:+} {term.reason}" for term in self.modifiers)
        how = f"needing {self.chance}, roll {self.roll}{terms}" if self.roll else "certain"
        return f"{how}: {hits_text(self.hits)}"

    @property
    def text(self) -> str:
        return f"{self.firer} fires {self.missile} at {self.target}; {self.reckoning}"


@frozen(kw_only=True)
class Expended(Event):
    kind = "expended"
    unit: str

    @property
    def text(self) -> str:
        return f"{self.unit} has fired its last missiles, and leaves play"


@frozen(kw_only=True)
class AirUnitHit(Event):
    """With its total afterwards."""

    kind = "air-unit-hit"
    unit: str
    hits: int

    @property
    def text(self) -> str:
        return f"{self.unit} takes a hit, and has {self.hits}"


@frozen(kw_only=True)
class AirUnitLost(Event):
    kind = "air-unit-lost"
    reveals = True
    unit: str
    reason: str

    @property
    def text(self) -> str:
        return f"{self.unit} is lost: {self.reason}"


@frozen(kw_only=True)
class AirUnitArrived(Event):
    kind = "air-unit-arrived"
    unit: str

    @property
    def text(self) -> str:
        return f"{self.unit} arrives"


@frozen(kw_only=True)
class Based(Event):
    """An air unit arrives in play, or changes its base."""

    kind = "based"
    unit: str
    base: str

    @property
    def text(self) -> str:
        return f"{self.unit} is now based at {self.base}"


@frozen(kw_only=True)
class BaseBuilt(Event):
    kind = "base-built"
    side: Side
    installation: str
    hex: Hex

    @property
    def text(self) -> str:
        return f"{sentence_name(self.side)} opens an emergency air base in {self.hex}"


@frozen(kw_only=True)
class InstallationHit(Event):
    """With its total afterwards."""

    kind = "installation-hit"
    reveals = True
    installation: str
    hex: Hex
    hits: int
    destroyed: bool
    overrun: bool = False

    @property
    def text(self) -> str:
        if self.overrun:
            return f"{self.installation} is overrun"
        state = "is destroyed" if self.destroyed else f"now has {hits_text(self.hits)}"
        return f"{self.installation} {state}"


@frozen(kw_only=True)
class InstallationSupplied(Event):
    kind = "installation-supply-changed"
    installation: str
    supply: SupplyState

    @property
    def text(self) -> str:
        return f"{self.installation} is {self.supply.replace('-', ' ')}"


@frozen(kw_only=True)
class Repaired(Event):
    """An installation or an air unit, with its hits afterwards."""

    kind = "repaired"
    target: str
    hits: int

    @property
    def text(self) -> str:
        left = f"{hits_text(self.hits)} left" if self.hits else "none left"
        return f"A hit on {self.target} is repaired, with {left}"


@frozen(kw_only=True)
class InterdictionChanged(Event):
    kind = "interdiction-changed"
    hex: Hex
    interdicted: bool

    @property
    def text(self) -> str:
        return f"{self.hex} is {'' if self.interdicted else 'no longer '}interdicted"


@frozen(kw_only=True)
class Reconnoitred(Event):
    """On a success, `aircraft` has the hits of each air unit on the ground in the hex."""

    kind = "reconnoitred"
    side: Side
    target: str
    hex: Hex
    needed: int
    roll: int
    success: bool
    aircraft: dict[str, int]

    @property
    def text(self) -> str:
        how = "succeeds" if self.success else "fails"
        found = f"; it finds {', '.join(self.aircraft)}" if self.aircraft else ""
        rolled = f"needing {self.needed}, roll {self.roll}"
        return f"The reconnaissance of {self.target} {how}; {rolled}{found}"


@frozen(kw_only=True)
class OpinionShifted(Event):
    """`position` is positive in NATO's favour."""

    kind = "opinion-shifted"
    side: Side
    position: int
    reason: str

    @property
    def text(self) -> str:
        favoured = SIDE_NAMES["nato" if self.position > 0 else "wp"]
        now = f"{abs(self.position)} for {favoured}" if self.position else "0"
        return f"World opinion moves towards {SIDE_NAMES[self.side]} ({self.reason}), to {now}"


AIR_EVENTS = (
    AirModeAssigned,
    TookOff,
    MissionOrdered,
    Detected,
    FlightEnded,
    PatrolReturned,
    Fired,
    MissileFired,
    Expended,
    AirUnitHit,
    AirUnitLost,
    AirUnitArrived,
    Based,
    BaseBuilt,
    InstallationHit,
    InstallationSupplied,
    Repaired,
    InterdictionChanged,
    Reconnoitred,
    OpinionShifted,
)
