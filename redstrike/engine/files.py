"""One YAML file as one typed record, for a game whose data needs no more than that."""

import os
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import TypeVar, cast

from redstrike.engine.documents import MAX_BYTES, parse_document
from redstrike.engine.problems import Problems, Spot
from redstrike.engine.records import fields_of, read_record, unlocated

T = TypeVar("T")

COMPANIONS = "companions"


def companion_file(name: str) -> Path:
    """A bundled file, such as `canuck-map.yaml`."""
    return Path(str(files("redstrike_data") / COMPANIONS / name))


def read_file(
    path: str | os.PathLike[str],
    record_type: type[T],
    check: Callable[[T, Problems], None] | None = None,
) -> T:
    """The record, or a `DataError` with every problem located.

    `check` adds the problems of meaning. The record that it gets still knows its lines.
    """
    file = os.fspath(path)
    problems = Problems(file)
    try:
        with open(file, "rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # ValueError: a NUL in the path
        problems.add(Spot(file), f"can't be read: {getattr(error, 'strerror', error)}")
        raise problems.error() from None
    keys = ", ".join(field.name for field in fields_of(cast(type, record_type)).values())
    entries = parse_document(data, file, problems, f"its keys are {keys}")
    record = None if entries is None else read_record(entries, record_type, problems)
    if record is not None and check:
        check(record, problems)
    if problems.found:
        raise problems.error()
    return cast(T, unlocated(record, problems))
