"""A process that plays games, and the handle on it. A game can take down nothing but its own.

It starts as a new Python, so the user's script isn't run again and needs no `__main__` guard.
It reads pickles, and answers each with a line of JSON.
"""

import faulthandler
import gc
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from typing import IO, Any

from redstrike.engine.plain import from_plain, to_plain
from redstrike.studies import parcels
from redstrike.studies.design import Fixture, StudyError
from redstrike.studies.entrants import told
from redstrike.studies.games import GameRecord

_START = "from redstrike.studies.worker import serve; serve()"
_TRIES = 2  # of a game whose process dies, which need not be the game's doing


class Worker:
    """For one thread to play with. Any thread may close it."""

    def __init__(self, parcel: bytes, timeout: float) -> None:
        self._parcel, self._timeout = parcel, timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._closed, self._lock = False, threading.Lock()

    def play(self, fixture: Fixture, label: str) -> GameRecord:
        for _ in range(_TRIES):
            process = self._process or self._start()
            answer = _ask(process, fixture)
            if answer.startswith(b"{") and answer.endswith(b"\n"):
                return from_plain(json.loads(answer), GameRecord)
            self._stop()
            if answer.startswith(b"Timeout"):
                return mishap(fixture, label, f"one decision took over {self._timeout:g} seconds")
        return mishap(fixture, label, f"its process died, with status {process.returncode}")

    def _start(self) -> "subprocess.Popen[bytes]":
        # The hash seed is fixed for agents that loop over sets.
        settings = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
        settings["PYTHONHASHSEED"] = "0"
        for _ in range(_TRIES):
            with self._lock:
                if self._closed:
                    raise StudyError("the study was stopped")
                self._process = process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | settings,
                    start_new_session=True,  # Ctrl-C is for the study to act on
                )
            if (answer := _ask(process, (self._parcel, self._timeout))) == b"null\n":
                return process
            self._stop()
        reason = json.loads(answer) if answer else f"it ended with status {process.returncode}"
        raise StudyError(f"a worker can't start: {reason}")

    def _stop(self) -> None:
        with self._lock:
            process, self._process = self._process, None
            if process:
                with suppress(OSError), process:  # which closes its pipes, and waits for it
                    process.kill()

    def close(self) -> None:
        self._closed = True
        self._stop()


def mishap(fixture: Fixture, label: str, error: str) -> GameRecord:
    return GameRecord(
        variant=label, seed=fixture.seed, outcome="crashed", error=error, by_mishap=True
    )


def _ask(process: "subprocess.Popen[bytes]", question: object) -> bytes:
    """Nothing, if the process has gone."""
    assert process.stdin
    assert process.stdout
    try:
        pickle.dump(question, process.stdin)
        process.stdin.flush()
        answer: bytes = process.stdout.readline()
    except (OSError, ValueError):
        return b""
    if not answer:
        process.wait()  # for its own status, and not that of the kill
    return answer


def serve() -> None:
    """The worker's side. It ends when the study does, even one that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # as the command line does
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what an agent prints goes to standard error
    sys.stdout = sys.stderr
    with suppress(EOFError, BrokenPipeError):
        parcel, timeout = pickle.load(questions)
        try:
            matches = parcels.unpack(parcel)
        except Exception as error:
            _send(answers, told(error))
            return
        _send(answers, None)
        while fixture := pickle.load(questions):
            with _Watchdog(timeout, answers) as watchdog:
                record = matches[fixture.variant].record(fixture.seed, watchdog.feed)
            _send(answers, to_plain(record, brief=True))


def _send(answers: IO[bytes], value: object) -> None:
    answers.write(json.dumps(value).encode() + b"\n")


class _Watchdog:
    """Writes a line that begins `Timeout` and ends the process, even in a loop inside C."""

    def __init__(self, timeout: float, file: IO[bytes]) -> None:
        self._timeout, self._file = timeout, file
        self._slack = min(1, timeout / 10)  # setting it starts a thread, so it isn't set each time
        self._due, self._study = 0.0, os.getppid()

    def feed(self) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + self._slack
            if os.getppid() != self._study:  # it was killed, and no one wants this game
                os._exit(1)
            limit = self._timeout + self._slack
            faulthandler.dump_traceback_later(limit, exit=True, file=self._file)

    def __enter__(self) -> "_Watchdog":
        self.feed()
        return self

    def __exit__(self, *_: Any) -> None:
        faulthandler.cancel_dump_traceback_later()
