"""Games on a Dask cluster. Each thread of a Dask worker plays through a `Worker` of its own."""

import logging
import threading
import uuid
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from typing import Any

from redstrike.studies.design import Fixture, StudyError
from redstrike.studies.games import GameRecord
from redstrike.studies.progress import tell
from redstrike.studies.worker import Worker, mishap

PATIENCE = 10  # seconds, for the scheduler to answer

# On a Dask worker: each thread's latest study. One whose client was killed gives way to the next.
_crew: dict[int, tuple[str, Worker]] = {}


def connect(scheduler: Any, stack: ExitStack) -> Any:
    """A Dask client. The caller's own is used as it is, and left open."""
    try:
        import distributed
    except ImportError:
        raise StudyError('a cluster needs Dask: in a clone, pip install ".[cluster]"') from None
    if isinstance(scheduler, distributed.Client):
        return scheduler
    if not scheduler:
        raise StudyError("the scheduler's address is empty")
    # The client would log a traceback for a lost scheduler, of which the study tells in a line.
    log = logging.getLogger("distributed.client")
    stack.callback(log.setLevel, log.level)
    log.setLevel(logging.CRITICAL)
    connecting: Any = distributed.Client
    try:
        return stack.enter_context(connecting(scheduler, timeout=PATIENCE, set_as_default=False))
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise StudyError(f"no Dask scheduler answers at {scheduler}: {error}") from None


def play_on_cluster(
    parcel: bytes, labels: Sequence[str], fixtures: Sequence[Fixture], timeout: float, client: Any
) -> Generator[GameRecord, None, None]:
    """In the order that they end. Dask gives a lost worker's games to the others."""
    import distributed

    dask: Any = distributed
    study = uuid.uuid4().hex
    if not client.nthreads():
        tell("Waiting for a worker to join the cluster")
    # As a task's result, it is fetched once by each worker, and made again if all have lost it.
    shared = client.submit(bytes, parcel, key=f"parcel-{study}")
    tasks = client.map(
        _play,
        [fixture.variant for fixture in fixtures],
        [fixture.seed for fixture in fixtures],
        key=[f"game-{study}-{number}" for number in range(len(fixtures))],
        parcel=shared,
        labels=list(labels),
        timeout=timeout,
        study=study,
    )
    waiting = dict(zip(tasks, fixtures, strict=True))
    try:
        for task in dask.as_completed(tasks, loop=client.loop):
            fixture = waiting.pop(task)
            try:
                yield task.result()
            except dask.KilledWorker:
                yield mishap(fixture, labels[fixture.variant], "every worker that played it died")
            except ImportError as error:
                raise StudyError(f"install redstrike on the whole cluster: {error}") from None
            except (CancelledError, OSError) as error:
                reason = getattr(error, "reason", error)
                raise StudyError(f"the cluster stopped playing the study: {reason}") from None
            task.release()  # or Dask would play it again if its worker were lost
    finally:
        if client.status == "running":
            with suppress(OSError):
                client.cancel(list(waiting))
                client.run(_dismiss, study, on_error="ignore")


def _play(
    variant: int, seed: int, *, parcel: bytes, labels: list[str], timeout: float, study: str
) -> GameRecord:
    thread, fresh = threading.get_ident(), (study, Worker(parcel, timeout))
    its_study, worker = _crew.setdefault(thread, fresh)
    if its_study != study:
        worker.close()
        _, worker = _crew[thread] = fresh
    return worker.play(Fixture(variant, seed), labels[variant])


def _dismiss(study: str) -> None:
    for its_study, worker in list(_crew.values()):
        if its_study == study:
            worker.close()
