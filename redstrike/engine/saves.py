"""Saved games: JSON, written atomically, in a versioned schema of its own.

A game adds its data and its position. The rest, which is the driver's, is written here.
"""

import json
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from redstrike.engine import journal, json_lines
from redstrike.engine.atomic import write_whole
from redstrike.engine.checkpoints import Checkpoint, S, TailDiverged
from redstrike.engine.decisions import Option, Procedure, Step
from redstrike.engine.dice import Dice
from redstrike.engine.driver import Driver
from redstrike.engine.events import Event, Log
from redstrike.engine.plain import fingerprint, from_plain, to_plain
from redstrike.engine.problems import DataError, Problem, refusing_misfits

Plain = dict[str, Any]


def digest(driver: Driver[S], describe: Callable[[S], Plain]) -> str:
    """A hash of the position. In the middle of an order, its answers so far are part of it."""
    return fingerprint([describe(driver.state), _tail(driver)])


def _tail(driver: Driver[S]) -> list[Plain]:
    return [{"side": side, "kind": kind, "text": str(value)} for side, kind, value in driver.tail]


def describe_play(driver: Driver[S], describe: Callable[[S], Plain]) -> Plain:
    """Everything that the driver needs to go on."""
    return describe_moment(driver, describe) | {
        "events": describe_events(driver.log),
        "digest": digest(driver, describe),
    }


def describe_events(events: Iterable[Event]) -> list[Plain]:
    return [{"kind": event.kind, **to_plain(event, brief=True)} for event in events]


def describe_moment(driver: Driver[S], describe: Callable[[S], Plain]) -> Plain:
    """The part of it that does not grow with the game, which an autosave looks over each time."""
    checkpoint = driver.checkpoint
    return {
        "checkpoint": {
            "position": describe(checkpoint.state),
            "events": len(checkpoint.log),
            "decisions": checkpoint.decisions,
        },
        "tail": _tail(driver),
        "plans": {
            side: [{"kind": step.kind, "text": str(step.option)} for step in steps]
            for side, steps in driver.plans.items()
        },
        "standing_orders": [
            {"side": side, "kind": kind, "policy": policy}
            for (side, kind), policy in driver.standing_orders.items()
        ],
        "dice": {
            "seed": driver.dice.seed,
            "rolled": driver.dice.rolled,
            "fixed": list(driver.dice.fixed),
            "secret": dict(driver.dice.secret),
        },
        "decisions": driver.decisions,
        "held": driver.held,
    }


def restore_play(
    saved: Plain,
    state: S,
    next_order: Callable[[S], Procedure[None]],
    describe: Callable[[S], Plain],
    event_types: Mapping[str, type[Event]],
) -> Driver[S]:
    """The driver that `describe_play` described, given its checkpoint's state, not yet resumed."""
    events = [from_plain(event, event_types[event["kind"]]) for event in saved["events"]]
    start = saved["checkpoint"]
    checkpoint = Checkpoint(state, Log(events[: start["events"]]), start["decisions"])
    dice = Dice(**saved["dice"] | {"fixed": tuple(saved["dice"]["fixed"])})
    standing = {(row["side"], row["kind"]): row["policy"] for row in saved["standing_orders"]}
    tail = [
        (row["side"], row["kind"], row["text"] if row["side"] else int(row["text"]))
        for row in saved["tail"]
    ]
    driver = Driver(next_order, checkpoint, dice, standing)
    try:
        driver.replay(tail, Log(events), saved["decisions"])
        if tail and digest(driver, describe) != saved["digest"]:
            raise TailDiverged
    except TailDiverged:
        warnings.warn(
            "the order under way in this save comes out differently under today's rules, "
            "so the game opens at that order's start, with its rolls kept",
            stacklevel=4,
        )
        rolls = tuple(value for _, _, value in tail if isinstance(value, int))
        driver = Driver(next_order, checkpoint, dice._replace(fixed=rolls + dice.fixed), standing)
    else:
        driver.held = saved.get("held", False) and driver.ask is not None
        driver.plans = {
            side: tuple(Step(step["kind"], Option(*step["text"].split())) for step in steps)
            for side, steps in saved["plans"].items()
        }
    return driver


def write_save(path: Path, game: str, version: int, content: Plain) -> None:
    """The old file stays whole until the new one is."""
    save = {"save": game, "format": version, "checksum": fingerprint(content), **content}
    write_whole(path, json.dumps(save, separators=(",", ":")))


def read_save(path: Path, game: str, version: int) -> Plain:
    """A save's content, or a `DataError` that says why it can't be opened."""

    def refused(message: str, line: int | None = None) -> DataError:
        return DataError([Problem(str(path), line, message)])

    try:
        lines = json_lines.values(path.read_bytes())
        _, save = next(lines, (1, None))
    except OSError as error:
        raise refused(f"can't be read: {error.strerror}") from None
    except json_lines.Unreadable as error:
        message = f"is not a whole saved game: it is cut short, or is not JSON ({error})"
        raise refused(message, error.line) from None
    if save is None:
        raise refused("is not a whole saved game: it is empty")
    if not isinstance(save, dict) or save.pop("save", None) != game:
        raise refused(f"is not a saved game of {game}")
    if (found := save.pop("format", None)) not in range(1, version + 1):
        raise refused(f"has save format {found!r}; this version opens formats up to {version}")
    if save.pop("checksum", None) != (checksum := fingerprint(save)):
        raise refused("was edited or damaged after it was saved: its checksum does not match")
    try:
        with refusing_misfits(str(path)):
            for entry in journal.entries(lines, checksum):
                journal.catch_up(save, entry)
    except journal.NewerJournal as error:
        known = f"this version opens formats up to {journal.JOURNAL_FORMAT}"
        raise refused(f"has autosave format {error}; {known}") from None
    except journal.BrokenJournal as error:
        if error.args == (1,):
            raise refused("was edited or damaged: there is more after its end", 1) from None
        warnings.warn(
            f"line {error} of this autosave is damaged or belongs to another save, "
            "so the game opens as it stood before that line",
            stacklevel=4,
        )
    return save
