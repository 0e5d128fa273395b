"""From a document's tree to typed records, going on past every fault.

A faulty entry is reported and left out, a faulty optional field takes its default, and a near miss
is reported and read as the word it misses, so that the checks of meaning can run in the same pass.
The records' text still knows its place.

`Annotated[int, between(1, 10)]` runs the function on the value. A class with a `shorthand` may be
written as that one field's value. A field's `stand_in` is used if it is faulty and has no default.
"""

import math
import re
import sys
import types
from collections.abc import Callable, Collection
from difflib import get_close_matches
from functools import cache, partial
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin
from unicodedata import normalize

import attrs

from redstrike.engine.decisions import suggest
from redstrike.engine.documents import MAX_ROWS, Entries, Items, Node, Ready, Text, fold, is_removal
from redstrike.engine.printable import UNPRINTABLE
from redstrike.engine.problems import Problems

T = TypeVar("T")
_Reader = Callable[[Node, Problems], Any]
Number = TypeVar("Number", int, float)

_FAULTY: Any = object()
_NEAR_MISS = 0.66  # as alike as two three-letter words with two letters swapped
_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
_SLUG = re.compile(r"\w[\w.-]{0,63}")
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@attrs.frozen(eq=False)
class Bounds:
    low: float
    high: float

    def __call__(self, number: Number) -> Number:
        if not self.low <= number <= self.high:
            raise ValueError(f"{number} is not between {self.low} and {self.high}")
        return number


def between(low: float, high: float) -> Bounds:
    return Bounds(low, high)


def slug(text: str) -> str:
    """A name such as `west-of-rhine`, in any letter case."""
    if not _SLUG.fullmatch(name := fold(text)):
        raise ValueError(f"{text!r} is not a name: use up to 64 letters, digits and hyphens")
    return name


Name = Annotated[str, slug]


def read_record(node: Node, record_type: type[T], problems: Problems) -> T | None:
    record = _read(node, _reader(cast(Any, record_type)), problems)
    return None if record is _FAULTY else record


def unlocated(value: Any, problems: Problems) -> Any:
    """What was read, as a save would give it back: its text no longer knows its file."""
    if isinstance(value, str):
        return sys.intern(str(value))  # ids are compared all the time, and then by identity
    if isinstance(value, tuple):
        return tuple([unlocated(item, problems) for item in value])
    if isinstance(value, dict):
        return {unlocated(key, problems): unlocated(item, problems) for key, item in value.items()}
    if not problems.was_read(value):
        return value
    record_type: type = type(value)
    given = {}
    for name, default in _defaults(record_type):
        if (item := getattr(value, name)) is not default and item != default:
            given[name] = unlocated(item, problems)
    return record_type(**given)


@cache
def _defaults(record_type: type) -> list[tuple[str, object]]:
    return [(field.name, _default(field)) for field in fields_of(record_type).values()]


def _default(field: "attrs.Attribute[Any]") -> object:
    factory = getattr(field.default, "factory", None)
    return factory() if factory else field.default


def is_default(field: "attrs.Attribute[Any]", value: object) -> bool:
    return bool(value == _default(field))


def _read(node: Node, reader: _Reader, problems: Problems) -> Any:
    if type(node) is Ready:
        return node.record
    try:
        return reader(node, problems)
    except ValueError as error:
        problems.add(node, str(error))
        return _FAULTY


@cache
def _reader(wanted: Any) -> _Reader:
    """Types are slow to hash, so each reader holds those of its parts."""
    origin, args = get_origin(wanted), get_args(wanted)
    if origin in (Union, types.UnionType):
        return _reader(args[0])  # only ever `X | None`
    if origin is Annotated:
        return partial(_refined, _reader(args[0]), args[1])
    if origin is Literal:
        return lambda node, problems: _choice(_scalar(node), args, problems)
    if origin is tuple:
        return partial(_items, _reader(args[0]))
    if origin is dict:
        return partial(_entries, _reader(args[0]), _reader(args[1]))
    if attrs.has(wanted):
        return partial(_record, wanted)
    convert = _SCALARS[wanted]
    return lambda node, _: convert(_scalar(node))


def _scalar(node: Node) -> Text:
    if not isinstance(node, Text):
        raise ValueError("should be a single value, not a list or a group of keys")
    if not node:
        raise ValueError("has no value")
    if control := UNPRINTABLE.search(node):
        raise ValueError(f"holds the unprintable character {control[0]!r}")
    return node


def _number(text: Text) -> float:
    written = text.replace("\N{MINUS SIGN}", "-")
    if _NUMBER.fullmatch(written) and math.isfinite(float(written)):
        return float(written)
    raise ValueError(f"{text!r} is not a number: write it as 12 or 0.5")


def _whole_number(text: Text) -> int:
    if not (number := _number(text)).is_integer():
        raise ValueError(f"{text!r} is not a whole number")
    return int(number)


def _truth(text: Text) -> bool:
    if text.lower() not in TRUTH:
        raise ValueError(f"{text!r} is neither true nor false")
    return TRUTH[text.lower()]


_SCALARS: dict[type, Callable[[Text], object]] = {
    str: lambda text: text if text.isascii() else Text.at(normalize("NFC", text), text.spot),
    Text: lambda text: text,  # a path, whose accents must stay as they are
    int: _whole_number,
    float: _number,
    bool: _truth,
}


def _choice(text: Text, choices: tuple[str, ...], problems: Problems) -> Any:
    if text in choices:
        return text
    if (word := fold(normalize("NFKC", text))) in choices:
        return Text.at(word, text.spot)
    problems.add(text, f"{text!r} is not one of {', '.join(choices)}{suggest(text, choices)}")
    meant = _near_miss(word, choices)
    return Text.at(meant, text.spot) if meant else _FAULTY


def _near_miss(word: str, known: Collection[str]) -> str | None:
    return next(iter(get_close_matches(word[:100], known, 1, _NEAR_MISS)), None)


def _refined(base: _Reader, refine: Callable[[Any], Any], node: Node, problems: Problems) -> Any:
    if not isinstance(value := refine(base(node, problems)), str):
        return value
    return node if value == node else Text.at(value, node.spot)


def _items(reader: _Reader, node: Node, problems: Problems) -> tuple[Any, ...]:
    nodes: list[Node]
    if isinstance(node, Items):
        nodes = node
    elif isinstance(node, Text):
        nodes = [Text.at(part.strip(), node.spot) for part in re.split("[,;]", node)]
    else:
        nodes = [node]
    values = [_read(item, reader, problems) for item in nodes if item != ""]
    items = tuple(value for value in values if value is not _FAULTY)
    if 0 < len(items) < len(values):
        problems.remember(items, node.spot, sound=False)
    return items


def _entries(keys: _Reader, values: _Reader, node: Node, problems: Problems) -> dict[Any, Any]:
    if not isinstance(node, Entries):
        raise ValueError("should hold lines of the form 'name: value'")
    if len(node) > MAX_ROWS:  # gathered from several files
        raise ValueError(f"has {len(node):,} rows, and the limit is {MAX_ROWS:,}")
    entries = {}
    for written, item in node.items():
        name = Text.at(written, getattr(written, "spot", item.spot))
        if is_removal(item):  # `overlay` has used up those that found something
            others = (_as_written(key) for key in node if key != written)
            problems.add(name, f"there is no such entry to remove{suggest(name, others)}")
            continue
        key, value = _read(name, keys, problems), _read(item, values, problems)
        if key in entries:
            problems.add(item, "is given twice")
        elif key is _FAULTY or value is _FAULTY:
            problems.dropped.add(str(key))
        else:
            entries[key] = value
    return entries


def _as_written(key: str) -> str:
    return key.spot.path[-len(key) :] if isinstance(key, Text) else key


@cache
def fields_of(record_type: type) -> dict[str, "attrs.Attribute[Any]"]:
    """By their folded names."""
    attrs.resolve_types(record_type, include_extras=True)
    return {fold(field.name): field for field in attrs.fields(record_type)}


def known_keys(entries: Entries, keys: Collection[str], problems: Problems) -> Entries:
    """The entries without their unknown keys, which are reported."""
    known = entries.copy()
    for key in [key for key in entries if key not in keys]:
        names = [name.replace("-", "_") for name in keys]
        hint = suggest(key, names) or f"; the keys here are {', '.join(names)}"
        problems.add(key, f"unknown key{hint}")
        value = known.pop(key)
        if meant := _near_miss(key, keys):
            known.setdefault(meant, value)
    return known


@cache
def _readers(record_type: type) -> dict[str, _Reader]:
    return {key: _reader(cast(Any, field.type)) for key, field in fields_of(record_type).items()}


def _record(record_type: type, node: Node, problems: Problems) -> Any:
    fields, readers, before = fields_of(record_type), _readers(record_type), len(problems.found)
    given: dict[str, Node]
    if isinstance(node, Entries):
        entries = node if node.keys() <= fields.keys() else known_keys(node, fields, problems)
        given = {key: item for key, item in entries.items() if item != "" and not is_removal(item)}
    elif shorthand := getattr(record_type, "shorthand", None):
        given = {fold(shorthand): node}
    else:
        raise ValueError(f"should hold keys such as {', '.join(list(fields)[:3])}")
    values, whole = {}, True
    for key, field in fields.items():
        value = _FAULTY
        if key in given:
            value = _read(given[key], readers[key], problems)
        elif field.default is not attrs.NOTHING:
            continue
        elif key not in problems.dropped:
            problems.add(node, f"needs '{field.name}'")
        if value is _FAULTY:
            problems.unread.add(key)
            if field.default is not attrs.NOTHING:
                continue
            value = field.metadata.get("stand_in", _FAULTY)
            whole &= value is not _FAULTY
        values[field.name] = value
    if not whole:
        return _FAULTY
    record = record_type(**values)
    problems.remember(record, node.spot, sound=len(problems.found) == before)
    return record
