"""Ways to spoil text, the cells of a sheet, and a tree of values."""

import copy
import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from attrs import NOTHING

from redstrike.engine.records import Bounds, fields_of
from redstrike.loading.shapes import bare, item_of, keys_of, listing_of, parser_of, words_of

NUMBERS = ("0", "-1", "1", "99", "100", "0.5", "1e-320", "1e308", "1e999", "nan", "9" * 5000)
WORDS = (
    *("", " ", "remove", "all", "true", "null", "NOBODY", "0000", "9999", "Z99", "A0", "0:0"),
    *("1:0", "0101-0101", "=1+1", "<b>[/b]", "{0}%s", "a\nb", "\x00", "\x1b[2J", "x" * 3000),
    *("\u00b2\u00b2\u00b2\u00b2", "\u0661\u0662\u0660\u0661", "\uff11\uff12", "\u0130\u00df"),
    *("\u202e", "\u2028", "\ufeff", "\U0001f4a5", "\ud800", "e\u0301"),
)
ODD = NUMBERS + WORDS
SHAPES = ([], {}, [[]], [{}], {"a": {}}, None, True, -1, 0.5, 10**30)
MARKS = (*"\"'[]{}:,;#&*!|>-=?%\\\t\r\n", "<<: ", "&a ", "*a", "---\n", "!!binary ", "\\U00110000")


def text(data: bytes, chance: Random) -> bytes:
    lines = data.splitlines(keepends=True) or [b""]
    at, line = chance.randrange(len(data) + 1), chance.randrange(len(lines))
    match chance.randrange(8):
        case 0:
            return data[:at]
        case 1:
            return data[:at] + data[at + chance.choice((1, 1, 5, 100)) :]
        case 2:
            return data[:at] + bytes([chance.randrange(256)]) + data[at + 1 :]
        case 3:
            return data[:at] + encoded(chance.choice(ODD)) + data[at:]
        case 4:
            return (
                data[:at] + encoded(chance.choice(MARKS)) * chance.choice((1, 1, 2000)) + data[at:]
            )
        case 5:
            del lines[line]
        case 6:
            lines.insert(line, lines[line])
        case _:
            lines.insert(chance.randrange(len(lines)), lines.pop(line))
    return b"".join(lines)


def encoded(written: str) -> bytes:
    return written.encode(errors="surrogatepass")


def words(line: str, known: list[str], chance: Random) -> str:
    parts = line.split() or [""]
    at, other = chance.randrange(len(parts)), chance.choice(chance.choice((known, ODD, MARKS)))
    changes = ([], [other], [parts[at], other], [parts[at] + other], [parts[at]] * 2, parts * 50)
    parts[at : at + 1] = chance.choice(changes)
    return " ".join(parts)


def cells(sheet: str, chance: Random) -> str:
    rows = list(csv.reader(io.StringIO(sheet, newline="")))
    row, other = (chance.choice([each for each in rows if each]) for _ in range(2))
    at = chance.randrange(len(row))
    alike = other[min(at, len(other) - 1)]
    changes = ([], [chance.choice(ODD)], [chance.choice(other)], [alike], [alike], [row[at]] * 2)
    row[at : at + 1] = chance.choice(changes)
    csv.writer(written := io.StringIO()).writerows(rows)
    return written.getvalue()


class Slot(NamedTuple):
    """A place in a tree, and the type that the model wants there, if that is known."""

    holder: Any
    key: Any
    wanted: Any

    @property
    def value(self) -> Any:
        return self.holder[self.key]


def slots(tree: Any, wanted: Any = None) -> Iterator[Slot]:
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            inner = keys_of(wanted).get(str(key).replace("_", "-")) or item_of(wanted)
            slot = Slot(tree, key, inner or (listing_of(wanted) or (None, None))[1])
            yield slot
            yield from slots(slot.value, slot.wanted)


def tree(root: Any, wanted: Any, known: list[str], chance: Random) -> None:
    """Values that fit the model's types get past the reader, and so reach the checks and rules."""
    every = list(slots(root, wanted))
    if not every:
        return
    holder, key, inner = slot = chance.choice(every)
    match chance.randrange(12 if wanted else 5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(chance.choice(chance.choice((ODD, SHAPES))))
        case 2 if isinstance(holder, dict):
            holder[chance.choice(chance.choice((known, ODD)))] = copy.deepcopy(slot.value)
        case 2:
            holder.append(copy.deepcopy(slot.value))
        case 3 | 4:
            alike = [each for each in every if each.key == key or each.holder is holder]
            holder[key] = copy.deepcopy(chance.choice(alike).value)
        case 5 | 6:
            holder[key] = invented(inner, known, chance)
        case 7 | 8:
            _to_extremes(list(slots(slot.value, inner)) or every, chance)
        case _:
            records = [(s.value, s.wanted) for s in every if keys_of(s.wanted)]
            record, its_type = chance.choice([(root, wanted), *records])
            if isinstance(record, dict):
                name, inner = chance.choice(list(keys_of(its_type).items()))
                record[name.replace("-", "_")] = invented(inner, known, chance)


def _to_extremes(among: list[Slot], chance: Random) -> None:
    """Most of the numbers, to the least or the most that their types allow."""
    ends = chance.choice((["low"], ["high"], ["low", "high"]))
    for holder, key, wanted in among:
        if isinstance(bounds := parser_of(wanted), Bounds) and chance.random() < 0.7:
            holder[key] = str(getattr(bounds, chance.choice(ends)))


def invented(wanted: Any, known: list[str], chance: Random, depth: int = 0) -> Any:
    """A value of the type, often at a bound. Its ids and hexes are among those `known`."""

    def one(inner: Any) -> Any:
        return invented(inner, known, chance, depth + 1)

    several, parser = range(chance.choice((0, 1, 1, 2, 3))), parser_of(wanted)
    if keys := keys_of(wanted):
        fields = fields_of(bare(wanted))
        chosen = chance.sample(list(keys), min(len(keys), len(several) if depth < 4 else 0))
        needed = [key for key in keys if fields[key].default is NOTHING]
        return {fields[key].name: one(keys[key]) for key in needed + chosen}
    if listing := listing_of(wanted):
        return {one(listing[0]): one(listing[1]) for _ in several}
    if item := item_of(wanted):
        return [one(item) for _ in several]
    if isinstance(parser, Bounds):
        return str(chance.choice((parser.low, parser.high, min(parser.low + 2, parser.high))))
    if bare(wanted) in (int, float):
        return chance.choice(NUMBERS)
    if choices := words_of(wanted) or (bare(wanted) is bool and ("true", "false")):
        return chance.choice(choices)
    for word in chance.choices(known, k=30):
        with suppress(ValueError):
            if parser is None or parser(word):
                break
    return word
