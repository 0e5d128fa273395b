"""Breaks into an order that never returns."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class EndlessLoop(Exception):
    pass


@contextmanager
def watchdog(seconds: float) -> Iterator[Callable[[], object]]:
    """Gives a function to call at least so often. The time is the CPU's, so load can't trip it."""

    def bark(*_: object) -> None:
        raise EndlessLoop(f"one step took {seconds:g} CPU-seconds")

    before = signal.signal(signal.SIGVTALRM, bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield lambda: signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
