"""What can happen in a game. Together, the events tell every change to the position."""

from typing import Literal, TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event, Rolled
from redstrike.engine.frozen import frozen
from redstrike.model.air_events import AIR_EVENTS
from redstrike.model.battlefield_events import BATTLEFIELD_EVENTS
from redstrike.model.battles import Odds, Outcome
from redstrike.model.nbc_events import NBC_EVENTS
from redstrike.model.phrases import counted
from redstrike.model.rear_events import REAR_EVENTS
from redstrike.model.results import Result, Score
from redstrike.model.sea_events import SEA_EVENTS
from redstrike.model.sides import SIDE_NAMES, Side, sentence_name
from redstrike.model.tables import Formation
from redstrike.model.umpire_events import UMPIRE_EVENTS
from redstrike.model.units import Mode, SupplyState
from redstrike.model.world_events import WORLD_EVENTS

Manner: TypeAlias = Literal["move", "rail", "transport", "drop", "retreat", "withdrawal", "advance"]


def _do(units: tuple[str, ...], verb: str) -> str:
    return f"{', '.join(units)} {verb}{'s' if len(units) == 1 else ''}"


@frozen(kw_only=True)
class PhaseBegan(Event):
    kind = "phase-began"
    phase: str
    title: str
    side: Side | None

    @property
    def text(self) -> str:
        whose = f" ({SIDE_NAMES[self.side]})" if self.side else ""
        return f"Turn {self.turn}: {self.title}{whose}" if self.turn else f"{self.title}{whose}"


@frozen(kw_only=True)
class InitiativeDecided(Event):
    kind = "initiative-decided"
    side: Side
    lead: int

    @property
    def text(self) -> str:
        why = f", {self.lead} ahead in battles won" if self.lead else ""
        return f"{sentence_name(self.side)} has the initiative{why}"


@frozen(kw_only=True)
class Noted(Event):
    """A rule took effect without changing a unit or a hex."""

    kind = "noted"
    note: str

    @property
    def text(self) -> str:
        return self.note


@frozen(kw_only=True)
class Arrived(Event):
    kind = "arrived"
    unit: str
    hex: Hex
    flipped: bool
    hits: int
    replaces: str | None = None

    @property
    def text(self) -> str:
        instead = f", in place of {self.replaces}" if self.replaces else ""
        return f"{self.unit} arrives in {self.hex}{instead}"


@frozen(kw_only=True)
class ModeChanged(Event):
    kind = "mode-changed"
    units: tuple[str, ...]
    mode: Mode

    @property
    def text(self) -> str:
        return f"{_do(self.units, 'enter')} {self.mode} mode"


@frozen(kw_only=True)
class ReservesRevealed(Event):
    kind = "reserves-revealed"
    reveals = True
    units: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"In reserve this turn: {', '.join(self.units) or 'no unit'}"


@frozen(kw_only=True)
class SupplyChanged(Event):
    kind = "supply-changed"
    unit: str
    supply: SupplyState

    @property
    def text(self) -> str:
        return f"{self.unit} is {self.supply.replace('-', ' ')}"


@frozen(kw_only=True)
class SupplyPointsChanged(Event):
    kind = "supply-points-changed"
    side: Side
    change: int
    level: int
    reason: str

    @property
    def text(self) -> str:
        verb = "gains" if self.change > 0 else "spends"
        points = counted(abs(self.change), "supply point")
        return f"{sentence_name(self.side)} {verb} {points} ({self.reason}), and has {self.level}"


@frozen(kw_only=True)
class Moved(Event):
    kind = "moved"
    side: Side
    units: tuple[str, ...]
    route: tuple[Hex, ...]
    manner: Manner

    @property
    def text(self) -> str:
        verb = {"withdrawal": "withdraw", "rail": "move", "transport": "move", "drop": "move"}
        by = {"rail": " by rail", "transport": " by theatre transport", "drop": " by air"}
        return (
            f"{_do(self.units, verb.get(self.manner, self.manner))}{by.get(self.manner, '')} "
            f"from {self.route[0]} to {self.route[-1]}"
        )


@frozen(kw_only=True)
class ControlTaken(Event):
    kind = "control-taken"
    side: Side
    hexes: tuple[Hex, ...]

    @property
    def text(self) -> str:
        return f"{sentence_name(self.side)} takes {', '.join(self.hexes)}"


@frozen(kw_only=True)
class RepulseTried(Event):
    kind = "repulse-tried"
    side: Side
    units: tuple[str, ...]
    hex: Hex
    ratio: str
    roll: int | None
    success: bool

    @property
    def text(self) -> str:
        how = "succeeds" if self.success else "fails"
        return f"The repulse of {self.hex} by {', '.join(self.units)}, at {self.ratio}, {how}"


@frozen(kw_only=True)
class BattleDeclared(Event):
    kind = "battle-declared"
    side: Side
    hex: Hex
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"{_do(self.attackers, 'attack')} {self.hex}, held by {', '.join(self.defenders)}"


@frozen(kw_only=True)
class WithdrawalTried(Event):
    kind = "withdrawal-tried"
    hex: Hex
    needed: int
    roll: int
    success: bool

    @property
    def text(self) -> str:
        how = "succeeds" if self.success else "fails"
        return f"The withdrawal from {self.hex} {how}: it needed {self.needed} or less"


@frozen(kw_only=True)
class FormationsRevealed(Event):
    kind = "formations-revealed"
    reveals = True
    formations: dict[Hex, Formation]

    @property
    def text(self) -> str:
        stacks = (f"{hex} {name.replace('-', ' ')}" for hex, name in self.formations.items())
        return f"Formations: {', '.join(stacks)}"


@frozen(kw_only=True)
class BattleResolved(Event):
    kind = "battle-resolved"
    hex: Hex
    odds: Odds
    roll: int
    outcome: Outcome

    @property
    def text(self) -> str:
        odds = self.odds
        return (
            f"{odds.attack} against {odds.defence} is {odds.ratio}, fought at {odds.column}; "
            f"{self.roll} {odds.modifier:+} gives {self.outcome}"
        )


@frozen(kw_only=True)
class Hit(Event):
    """With the unit's markers and strength afterwards."""

    kind = "hit"
    unit: str
    flipped: bool
    hits: int
    strength: int

    @property
    def text(self) -> str:
        return f"{self.unit} takes a hit, and has strength {self.strength}"


@frozen(kw_only=True)
class Eliminated(Event):
    kind = "eliminated"
    unit: str
    reason: str

    @property
    def text(self) -> str:
        return f"{self.unit} is eliminated: {self.reason}"


@frozen(kw_only=True)
class BattleEnded(Event):
    kind = "battle-ended"
    hex: Hex
    winner: Side | None
    attacker_hits: int
    defender_hits: int

    @property
    def text(self) -> str:
        who = f"{sentence_name(self.winner)} wins" if self.winner else "Neither side wins"
        return f"{who} the battle for {self.hex}"


@frozen(kw_only=True)
class HardeningChanged(Event):
    kind = "hardening-changed"
    units: tuple[str, ...]
    hardened: bool

    @property
    def text(self) -> str:
        return f"{_do(self.units, 'gain' if self.hardened else 'lose')} battle-hardened status"


@frozen(kw_only=True)
class PointsScored(Event):
    kind = "points-scored"
    score: Score

    @property
    def text(self) -> str:
        return f"{sentence_name(self.score.side)} scores {self.score.points}: {self.score.reason}"


@frozen(kw_only=True)
class GameEnded(Event):
    kind = "game-ended"
    result: Result

    @property
    def text(self) -> str:
        return str(self.result)


_KINDS: tuple[type[Event], ...] = (
    Rolled,
    PhaseBegan,
    InitiativeDecided,
    Noted,
    Arrived,
    ModeChanged,
    ReservesRevealed,
    SupplyChanged,
    SupplyPointsChanged,
    Moved,
    ControlTaken,
    RepulseTried,
    BattleDeclared,
    WithdrawalTried,
    FormationsRevealed,
    BattleResolved,
    Hit,
    Eliminated,
    BattleEnded,
    HardeningChanged,
    PointsScored,
    GameEnded,
    *AIR_EVENTS,
    *NBC_EVENTS,
    *SEA_EVENTS,
    *BATTLEFIELD_EVENTS,
    *REAR_EVENTS,
    *WORLD_EVENTS,
    *UMPIRE_EVENTS,
)
EVENT_TYPES = {event.kind: event for event in _KINDS}
