"""Callbacks that are told of new events."""

from collections import deque
from collections.abc import Callable, Iterable

from attrs import frozen

from redstrike.engine.events import Event


@frozen(eq=False)
class _Listener:
    callback: Callable[[Event], object]
    kinds: frozenset[str]
    side: str | None

    def wants(self, event: Event) -> bool:
        may_see = self.side is None or event.seen_by in (None, self.side)
        return may_see and (not self.kinds or event.kind in self.kinds)


class Listeners:
    """Each hears each event once and in order, even if one of them gives an order or raises."""

    def __init__(self) -> None:
        self._listening: list[_Listener] = []
        self._untold: deque[tuple[_Listener, Event]] = deque()
        self._telling = False

    def add(
        self, callback: Callable[[Event], object], kinds: Iterable[str], side: str | None
    ) -> Callable[[], None]:
        """Returns a function that removes it."""
        self._listening.append(listener := _Listener(callback, frozenset(kinds), side))

        def stop() -> None:
            self._listening = [each for each in self._listening if each is not listener]

        return stop

    def tell(self, events: Iterable[Event]) -> None:
        self._untold += [(one, e) for e in events for one in self._listening if one.wants(e)]
        if self._telling:
            return
        self._telling = True
        try:
            while self._untold:
                listener, event = self._untold.popleft()
                if listener in self._listening:
                    listener.callback(event)
        finally:
            self._telling = False
