"""Problems in users' files, each with its place."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from attrs import frozen

from redstrike.engine.decisions import suggest

T = TypeVar("T")

MAX_SUGGESTIONS = 200  # each one searches every valid name
_MISFITS = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class Spot(NamedTuple):
    """A place in a file. `path` is the keys that lead to it, joined by dots."""

    file: str
    line: int | None = None
    path: str = ""


@frozen
class Problem:
    """An error or a warning. `subject` is the id or setting concerned, as in `setup.US-3AD-1`.

    A warning also has the `name` of its kind.
    """

    file: str
    line: int | None
    message: str
    subject: str = ""
    severity: str = "error"
    name: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        if self.severity == "warning":
            return f"{place}: warning: {self._told} ({self.name})"
        return f"{place}: {self._told}"

    @property
    def _told(self) -> str:
        return f"{self.subject}: {self.message}" if self.subject else self.message

    def to_dict(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "line": self.line,
            "severity": self.severity,
            "subject": self.subject,
            "message": self._told,
            **({"name": self.name} if self.name else {}),
        }


class DataError(ValueError):
    """A file that can't be used. `problems` lists everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@contextmanager
def refusing_misfits(file: str, line: int | None = None) -> Iterator[None]:
    """Around the reading of a file of our own, whose checksum stands in for checks of its shape."""
    try:
        yield
    except (*_MISFITS, ExceptionGroup) as error:
        cause: Exception = error
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        message = (
            "holds what this version can't read, so a later version or another program wrote it "
            f"({cause!r:.200})"
        )
        raise DataError([Problem(file, line, message)]) from error


class _Reading(NamedTuple):
    record: object
    spot: Spot
    sound: bool


class Problems:
    """Gathers problems, so that one pass reports them all, but not their consequences."""

    def __init__(self, file: str) -> None:
        self.found: list[Problem] = []
        self.dropped: set[str] = set()  # ids whose entries were faulty, and so are missing
        self.unread: set[str] = set()  # keys whose whole value was faulty
        self.values = 0  # in all the files read so far
        self._file = file
        self._read: dict[int, _Reading] = {}

    def remember(self, record: object, spot: Spot, *, sound: bool) -> None:
        """Note where a record was read, so that `add` can place it."""
        self._read[id(record)] = _Reading(record, spot, sound)

    def in_place_of(self, read: T, record: T) -> T:
        """`record`, which takes the place and the soundness of one that was read."""
        self.remember(record, self._spot(read), sound=self.is_sound(read))
        return record

    def was_read(self, record: object) -> bool:
        """In this pass. If not, it was checked in an earlier one."""
        return id(record) in self._read

    def is_sound(self, record: object) -> bool:
        """Whether it was read as written. If not, a default may stand where a fault was."""
        return id(record) not in self._read or self._read[id(record)].sound

    def records(self, record_type: type[T]) -> list[T]:
        """Those read so far, even as parts of something that could not be."""
        return [each.record for each in self._read.values() if isinstance(each.record, record_type)]

    def _spot(self, at: object) -> Spot:
        if isinstance(at, Spot):
            return at
        if id(at) in self._read:
            return self._read[id(at)].spot
        return getattr(at, "spot", Spot(self._file))

    def add(self, at: object, message: str) -> None:
        """`at` is a spot, or anything that was read from a file."""
        spot = self._spot(at)
        self.found.append(Problem(spot.file, spot.line, message, spot.path))

    def known(self, name: str, names: Collection[str], what: str, *sections: str) -> bool:
        """Whether `name` is among `names`, which come from the keys `sections`.

        If not, that is a problem, unless it may be among what could not be read.
        """
        if name in names:
            return True
        if name not in self.dropped and self.unread.isdisjoint(sections):
            hint = suggest(name, names) if len(self.found) < MAX_SUGGESTIONS else ""
            self.add(name, f"unknown {what} '{name}'{hint}")
        return False

    def error(self) -> DataError:
        unique = dict.fromkeys(self.found)
        return DataError(sorted(unique, key=lambda problem: (problem.file, problem.line or 0)))
