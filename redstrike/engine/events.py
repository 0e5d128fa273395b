"""Events, and the log that copies of a game share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, ClassVar, overload

from redstrike.engine.frozen import frozen
from redstrike.engine.plain import to_plain


@frozen
class Modifier:
    """One term of a sum, with its reason."""

    value: int
    reason: str
    rule: str

    def __str__(self) -> str:
        return f"{self.value:+} {self.reason} [{self.rule}]"


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])


@frozen(kw_only=True)
class Event:
    """Something that happened. `seen_by` names the only side that may know, if it is secret."""

    kind: ClassVar[str]
    reveals: ClassVar[bool] = False  # undo stops at an event that tells a player something new

    rule: str
    turn: int = 0
    seen_by: str | None = None

    @property
    def text(self) -> str:
        """The event as a sentence."""
        raise NotImplementedError

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]"

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "text": self.text, **to_plain(self)}


@frozen(kw_only=True)
class Rolled(Event):
    kind = "rolled"
    reveals = True

    purpose: str
    faces: int
    face: int
    modifiers: tuple[Modifier, ...]

    @property
    def text(self) -> str:
        return f"Roll for {self.purpose}: {self.face}"


class Log(Sequence[Event]):
    """Events in order. Full chunks never change, so a copy shares them."""

    __slots__ = ("_full", "_open")
    _CHUNK = 32

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._full: tuple[tuple[Event, ...], ...] = ()
        self._open = tuple(events)
        self._close_chunks()

    def _close_chunks(self) -> None:
        events = self._open
        filled = len(events) - len(events) % self._CHUNK
        self._full += tuple(events[i : i + self._CHUNK] for i in range(0, filled, self._CHUNK))
        self._open = events[filled:]

    def plus(self, events: Iterable[Event]) -> "Log":
        """A longer log; this one stays as it is."""
        longer = Log.__new__(Log)
        longer._full, longer._open = self._full, (*self._open, *events)
        if len(longer._open) >= self._CHUNK:
            longer._close_chunks()
        return longer

    def __len__(self) -> int:
        return len(self._full) * self._CHUNK + len(self._open)

    def __iter__(self) -> Iterator[Event]:
        return chain(*self._full, self._open)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        if isinstance(index, slice):
            return [self[i] for i in range(len(self))[index]]
        chunk, place = divmod(range(len(self))[index], self._CHUNK)
        return (self._full[chunk] if chunk < len(self._full) else self._open)[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self)} events>"
