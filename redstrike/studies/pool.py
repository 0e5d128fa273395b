"""Games on this computer's processors."""

import os
import queue
import threading
from collections.abc import Generator, Sequence

from redstrike.studies.design import Fixture
from redstrike.studies.games import GameRecord
from redstrike.studies.worker import Worker


def play_locally(
    parcel: bytes,
    labels: Sequence[str],
    fixtures: Sequence[Fixture],
    timeout: float,
    workers: int | None,
) -> Generator[GameRecord, None, None]:
    """In the order that they end."""
    waiting = iter(fixtures)  # shared: each thread takes the next
    finished: queue.SimpleQueue[GameRecord | Exception] = queue.SimpleQueue()

    def keep_busy(worker: Worker) -> None:
        try:
            for fixture in waiting:
                finished.put(worker.play(fixture, labels[fixture.variant]))
        except Exception as error:
            finished.put(error)

    crew = [Worker(parcel, timeout) for _ in range(min(workers or _processors(), len(fixtures)))]
    try:
        for worker in crew:
            threading.Thread(target=keep_busy, args=(worker,), daemon=True).start()
        for _ in fixtures:
            if isinstance(record := finished.get(), Exception):
                raise record
            yield record
    finally:
        for worker in crew:
            worker.close()


def _processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
