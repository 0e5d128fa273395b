"""What the player knows."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Self

from attrs import define, field, fields

from redstrike.companions.canuck import notation, odds
from redstrike.companions.canuck.pieces import BLACK_FACES
from redstrike.companions.canuck.position import Position
from redstrike.engine.events import Event, Rolled
from redstrike.engine.plain import to_plain

_SETTING = ("map", "tables")
_CHANGING = [each.name for each in fields(Position) if each.name not in _SETTING]


def describe(state: Position) -> dict[str, Any]:
    return {name: to_plain(getattr(state, name)) for name in _CHANGING}


@define
class View(Position):
    """The table at one moment, with each pile sorted. It has neither the seed nor the game."""

    _log: Sequence[Event] = field(default=(), repr=False)

    @classmethod
    def _of(cls, position: Position, log: Sequence[Event]) -> Self:
        parts: dict[str, Any] = {name: getattr(position, name) for name in (*_SETTING, *_CHANGING)}
        parts |= {name: dict(part) for name, part in parts.items() if isinstance(part, dict)}
        return cls(**parts, log=log)

    @property
    def events(self) -> list[Event]:
        """Without the rolls that stand in for shuffling: other events tell what they gave."""
        return [event for event in self._log if not isinstance(event, Rolled)]

    def odds(self, order: str) -> Fraction:
        """The chance that an operation succeeds, or that `defend` beats off a sweep.

        With an area, `defend` supposes a sweep that has not come yet.
        """
        return odds.chance(self, odds.attempt_of(notation.read(order, self), self))

    @property
    def sweep_chance(self) -> Fraction:
        """That the next card from the deck starts a sweep."""
        return Fraction(len(BLACK_FACES.intersection(self.deck)), len(self.deck) or 1)

    @property
    def sweep_targets(self) -> dict[str, Fraction]:
        """The chance that a sweep would attack each area, as the map stands."""
        return odds.sweep_targets(self)

    def to_dict(self) -> dict[str, Any]:
        told = {"phase": self.phase, "advances": self.advances, "vp": self.vp}
        return describe(self) | told | {"events": [event.to_dict() for event in self.events]}
