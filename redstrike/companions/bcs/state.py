"""Where a game stands."""

from typing import Any, Self

from attrs import define, evolve, field, frozen

from redstrike.companions.bcs.events import Marked
from redstrike.companions.bcs.formations import Formation, Setup, defense_fault
from redstrike.companions.bcs.tables import Level, Tables
from redstrike.engine.events import Event


@frozen(kw_only=True)
class Activation:
    """The activation under way. `deeds` are what bears on Fatigue, by that chart's names."""

    formation: str
    second: bool = False
    last: bool = False  # no Second Activation can follow
    mixed_with: tuple[str, ...] = ()
    snafu: Level | None = None
    deeds: tuple[str, ...] = ()
    trains_moved: bool = False


@frozen(kw_only=True)
class Sheet:
    """A chart that the active player is filling in, with its facts as words."""

    chart: str
    facts: dict[str, str]
    target: str | None = None


@define(kw_only=True)
class Position:
    """`step` names the procedure that comes next."""

    turn: int
    step: str = "pre-turn"
    side: str
    formations: dict[str, Formation]
    activation: Activation | None = None
    sheet: Sheet | None = None


@define(kw_only=True)
class State(Position):
    setup: Setup
    tables: Tables
    outbox: list[Event] = field(factory=list)

    @property
    def over(self) -> bool:
        return self.step == "over"

    def copy(self) -> Self:
        return evolve(self, formations=dict(self.formations), outbox=[])

    def emit(self, event: Event) -> None:
        self.outbox.append(evolve(event, turn=self.turn))

    @property
    def enemy(self) -> str:
        return next(side for side in self.setup.sides if side != self.side)

    def in_play(self, side: str) -> list[str]:
        present = ((name, self.formations[name]) for name in self.setup.sides[side])
        return [name for name, it in present if it.arrives <= self.turn and it.hq != "removed"]

    @property
    def active(self) -> Activation:
        assert self.activation
        return self.activation

    @property
    def formation(self) -> Formation:
        return self.formations[self.active.formation]

    def note(self, **changes: Any) -> None:
        self.activation = evolve(self.active, **changes)

    def did(self, deed: str) -> None:
        self.note(deeds=tuple(sorted({*self.active.deeds, deed})))

    def mark(self, why: str, rule: str, name: str | None = None, /, **changes: Any) -> None:
        """Change a formation, by default the active one. That may cost its Prepared Defense."""
        name = name or self.active.formation
        before = self.formations[name]
        self.formations[name] = evolve(before, **changes)
        for key, value in changes.items():
            if value != getattr(before, key):
                self.emit(Marked.of(name, key, value, why, rule))
        if fault := defense_fault(self.formations[name]):
            self.mark(fault, "1.7", name, prepared_defense=False)

    def keep(self, **changes: Any) -> None:
        """Change the active formation in a way that is no news."""
        self.formations[self.active.formation] = evolve(self.formation, **changes)
