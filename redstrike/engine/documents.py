"""YAML as a tree of text in which every part knows its file and line.

YAML's own typing reads a label 0401 as 257 and odds of 3:1 as 181, so a scalar stays text until a
typed record converts it. Keys are folded, so that their letter case and separators don't matter.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import lru_cache, partial
from pathlib import PurePath
from typing import Any, Self, TypeAlias

import attrs
import yaml

from redstrike.engine.plain import to_plain
from redstrike.engine.problems import Problems, Spot

MAX_BYTES = 5_000_000
MAX_DEPTH = 30
MAX_VALUES = 500_000  # after aliases are expanded
MAX_VALUES_IN_ALL = 2_000_000  # in a file and those that it names
MAX_ROWS = 100_000  # of any listing by name
REMOVE = "remove"
_MERGE = "<<"
_SEPARATORS = re.compile(r"[\s_]+")
NULLS = ("~", "null", "Null", "NULL")
_SLIPS = {
    "\t": "indent with spaces, not tabs",
    "\N{NO-BREAK SPACE}": "retype the no-break space in or just above this line",
    "```": "take out the lines of ```",
}

_spot: Callable[[tuple[str, int | None, str]], Spot] = partial(tuple.__new__, Spot)  # a quick Spot


class Text(str):
    __slots__ = ("spot",)

    spot: Spot

    @classmethod
    def at(cls, text: str, spot: Spot) -> Self:
        located = cls(text)
        located.spot = spot
        return located


class Items(list["Node"]):
    def __init__(self, spot: Spot) -> None:
        self.spot = spot


class Entries(dict[str, "Node"]):
    def __init__(self, spot: Spot) -> None:
        self.spot = spot

    def copy(self) -> Self:
        twin = type(self)(self.spot)
        twin.update(self)
        return twin


class Whole(Entries):
    """A record from a program. It replaces what it is laid over, where other entries merge."""


class Ready(Entries):
    """Stands for a part that has been read and checked already. It can't be merged with."""

    def __init__(self, spot: Spot, record: object) -> None:
        super().__init__(spot)
        self.record = record


Node: TypeAlias = Text | Items | Entries


@lru_cache(maxsize=1 << 14)
def fold(word: str) -> str:
    """One spelling for `Wooded Rough`, `wooded_rough` and `wooded-rough`."""
    return _SEPARATORS.sub("-", word.strip().lower())


class _Refused(Exception):
    """The document can't be read any further."""


class _Builder:
    """Builds the tree from the parser's events, which lets it stop at a limit at once."""

    def __init__(self, events: Iterator[Any], file: str, problems: Problems) -> None:
        self.events, self.file, self.problems = events, file, problems
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its values and its levels
        self.values = 0
        self.most = min(MAX_VALUES, MAX_VALUES_IN_ALL - problems.values)
        self.deepest = 0

    def node(self, event: Any, path: str, depth: int, line: int | None = None) -> Node:
        spot = _spot((self.file, event.start_mark.line + 1, path))
        if type(event) is yaml.ScalarEvent and not event.anchor:  # most are, so they go first
            self.count(1, depth, spot)
            return Text.at(_value(event), spot)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _Refused(spot, f"the alias *{event.anchor} has no anchor before it")
            node, values, levels = self.anchors[event.anchor]
            self.count(values, depth + levels, spot)
            return node
        before, deepest, self.deepest = self.values, self.deepest, 0
        self.count(1, depth, spot)
        if isinstance(event, yaml.ScalarEvent):
            node = Text.at(_value(event), spot)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(_spot((self.file, line, path)) if line else spot)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self.node(item, path, depth + 1))
        else:
            node = self.entries(_spot((self.file, line, path)) if line else spot, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return node

    def entries(self, spot: Spot, depth: int) -> Entries:
        entries = Entries(spot)
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.key(event, spot, depth + 1)
            value = self.value(next(self.events), key.spot, depth + 1)
            _enter(entries, key, value, self.problems)
            if len(entries) > MAX_ROWS:
                raise _Refused(spot, f"has more than {MAX_ROWS:,} rows")
        if (merged := entries.pop(_MERGE, None)) is None:
            return entries
        for shared in merged if isinstance(merged, Items) else [merged]:
            if not isinstance(shared, Entries):
                raise _Refused(shared.spot, f"{_MERGE} needs an alias of a group of keys")
            entries.update({key: item for key, item in shared.items() if key not in entries})
        return entries

    def value(self, event: Any, key: Spot, depth: int) -> Node:
        """Most are a word on their key's own line, and can share its spot."""
        plain = type(event) is yaml.ScalarEvent and not event.anchor
        if not plain or event.start_mark.line + 1 != key.line:
            return self.node(event, key.path, depth, key.line)
        self.count(1, depth, key)
        text = Text(_value(event))
        text.spot = key
        return text

    def key(self, event: Any, within: Spot, depth: int) -> Text:
        line = event.start_mark.line + 1
        if type(event) is yaml.ScalarEvent and not event.anchor:
            key = key_at(_value(event), within, line)
            self.count(1, depth, key.spot)
            return key
        written = self.node(event, within.path, depth)
        if not isinstance(written, Text):
            raise _Refused(written.spot, "a key must be a plain word")
        return key_at(written, written.spot)

    def count(self, values: int, depth: int, spot: Spot) -> None:
        self.values += values
        if depth > self.deepest:
            self.deepest = depth
        if depth > MAX_DEPTH:
            raise _Refused(spot._replace(path=""), f"is nested more than {MAX_DEPTH} deep")
        if self.values <= self.most:
            return
        if self.most < MAX_VALUES:
            self.problems.values += self.values
            limit = f"{MAX_VALUES_IN_ALL:,}"
            raise _Refused(spot, f"takes the files read together past {limit} values in all")
        self.problems.values += self.most
        raise _Refused(spot, f"holds more than {MAX_VALUES:,} values, with aliases expanded")


def _value(event: Any) -> str:
    return "" if event.value in NULLS and not event.style else event.value.strip()


def key_at(written: str, within: Spot, line: int | None = None) -> Text:
    path = f"{within.path}.{written}" if within.path else written
    key = Text(fold(written))
    key.spot = _spot((within.file, line or within.line, path))
    return key


def _enter(entries: Entries, key: Text, value: Node, problems: Problems) -> None:
    if key in entries:
        line = entries[key].spot.line
        problems.add(key, f"is given twice, first on line {line}" if line else "is given twice")
    else:
        entries[key] = value


def parse_document(data: bytes, file: str, problems: Problems, start: str = "") -> Entries | None:
    """The file's top-level entries, or None with the reason among the problems.

    `start` tells the author of an empty file how to begin it.
    """
    if problems.values > MAX_VALUES_IN_ALL:  # as an earlier file was told
        return None
    try:
        if len(data) > MAX_BYTES:
            raise _Refused(Spot(file), f"is larger than {MAX_BYTES:,} bytes")
        events = yaml.parse(data, Loader=yaml.CBaseLoader)
        builder = _Builder(events, file, problems)
        nodes = [builder.node(e, "", 1) for e in events if isinstance(e, yaml.NodeEvent)]
        problems.values += builder.values
        documents = [node for node in nodes if node != ""]
        if not documents:
            raise _Refused(Spot(file, 1), f"is empty: {start}" if start else "is empty")
        if len(documents) > 1:
            raise _Refused(documents[1].spot, "holds more than one YAML document")
        if not isinstance(documents[0], Entries):
            raise _Refused(documents[0].spot, "should hold lines of the form 'key: value'")
        return documents[0]
    except _Refused as refusal:
        problems.add(*refusal.args)
    except yaml.MarkedYAMLError as error:
        problems.add(*_syntax_problem(error, data, file))
    except yaml.reader.ReaderError as error:
        line = data[: error.position].count(b"\n") + 1
        problems.add(Spot(file, line), f"is not UTF-8 text ({error.reason}); save it as UTF-8")
    return None


def _syntax_problem(error: yaml.MarkedYAMLError, data: bytes, file: str) -> tuple[Spot, str]:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    message = f"is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f" ({error.context} from line {error.context_mark.line + 1})"
    near = b"\n".join(data.splitlines()[max(0, line - 2) : line])
    advice = (advice for mark, advice in _SLIPS.items() if mark.encode() in near)
    return Spot(file, line), "; ".join([message, *advice])


def from_python(value: object, spot: Spot, problems: Problems, depth: int = 0) -> Node:
    """The same tree for values from a program. None stands for `remove`."""
    if isinstance(value, str):
        return Text.at(value.strip(), spot)
    if depth > MAX_DEPTH:
        problems.add(spot, f"is nested more than {MAX_DEPTH} deep")
        raise problems.error()
    if isinstance(value, Mapping) or attrs.has(type(value)):
        entries = Entries(spot) if isinstance(value, Mapping) else Whole(spot)
        given = value if isinstance(value, Mapping) else to_plain(value, brief=True)
        for written, item in given.items():
            key = key_at(str(written), spot)
            _enter(entries, key, from_python(item, key.spot, problems, depth + 1), problems)
        return entries
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        items = Items(spot)
        ordered = sorted(value, key=str) if isinstance(value, Set) else value
        items.extend(from_python(item, spot, problems, depth + 1) for item in ordered)
        return items
    return Text.at(REMOVE if value is None else str(value), spot)


def is_removal(node: Node) -> bool:
    return isinstance(node, Text) and node.lower() == REMOVE


def overlay(base: Entries, changes: Entries) -> Entries:
    """`base` with `changes` laid over it, key by key. The word `remove` takes a key out.

    Whatever had a provenance and is changed becomes the user's, unless the changes give another.
    """
    merged = base.copy()
    for key, change in changes.items():
        old = merged.get(key)
        if is_removal(change) and key in merged:
            del merged[key]
        elif type(change) is Entries and isinstance(old, Entries) and key != "provenance":
            merged[key] = overlay(old, change)
        elif change != "" or not isinstance(old, Entries):  # an empty section changes nothing
            merged[key] = change
    if "provenance" in base and "provenance" not in changes and merged != base:
        merged["provenance"] = users_own(changes.spot)
    merged.spot = changes.spot
    return merged


def users_own(spot: Spot) -> Node:
    """The provenance of what a user wrote at this spot."""
    entries = Entries(spot)
    entries["kind"] = Text.at("user", spot)
    entries["file"] = Text.at("".join(filter(str.isprintable, PurePath(spot.file).name)), spot)
    return entries
