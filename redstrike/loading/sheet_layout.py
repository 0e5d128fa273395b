"""How a table, an order of battle or a map lies in a spreadsheet, derived from its record.

A sheet is one or more blocks, each under its own header. A listing of rows makes a grid, whose
headings are the keys that lead to each value: `attacker hits`. Other values go under `setting`.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.engine.documents import fold
from redstrike.loading.hexsides import HEXSIDES
from redstrike.loading.shapes import bare, item_of, keys_of, listing_of, one_of, words_of
from redstrike.model.tables import CombatRatios, CombatResults

SETTING, VALUE = "setting", "value"
_LONGEST_HEADING = 100
_ON_MAPS = ("hexes", "hexsides", "ports", "airfields")
_CALLED: dict[type, tuple[str, str]] = {
    CombatResults: ("roll", VALUE),
    CombatRatios: ("odds", "modifier"),
}


class Block(NamedTuple):
    """`ids` are the types of the words that name a row. A block of settings has no `key`."""

    key: str
    heading: str
    ids: tuple[Any, ...]
    row: Any
    value: str = VALUE  # the heading of its one column, if its rows are single values

    @property
    def is_grid(self) -> bool:
        return bool(self.key and (keys_of(self.row) or listing_of(self.row)))


class Route(NamedTuple):
    """The keys that lead to a value, and its type. A number is a place in a list of records."""

    keys: tuple[str | int, ...]
    wanted: Any


@cache
def blocks_of(record: type) -> tuple[Block, ...]:
    keys = {key: wanted for key, wanted in keys_of(record).items() if key != "provenance"}
    if record in (Chart, StrategicChart):
        keys = {key: keys.get(key, HEXSIDES[record]) for key in _ON_MAPS}
    grids = []
    for key, wanted in keys.items():
        ids, row = list[Any](), wanted
        while listing := listing_of(row):
            if ids and not (keys_of(listing[1]) or listing_of(listing[1])):
                break  # the last level of a table of numbers makes its columns
            ids.append(listing[0])
            row = listing[1]
        heading, value = _CALLED.get(record, (one_of(key), VALUE))
        block = Block(key, heading, tuple(ids), row, value)
        if ids and (block.is_grid or len(keys) == 1):
            grids.append(block)
    settings = [Block("", SETTING, (), record)] if len(grids) < len(keys) else []
    return (*settings, *grids)


@cache
def id_headings(block: Block) -> tuple[str, ...]:
    """What may head the column that names its rows, the likeliest first."""
    words = dict.fromkeys(filter(None, (fold(block.heading), block.key, fold(one_of(block.key)))))
    return (*words, *(f"{word}-id" for word in words), *(["id"] if block.key else []))


@lru_cache(maxsize=4096)
def plain_heading(written: str) -> str:
    """One spelling for `Attacker: hits`, `attacker.hits` and `Attacker Hits`."""
    return fold(re.sub(r"[.:/()]+(?![0-9]+$)", " ", written))


@lru_cache(maxsize=4096)
def route(written: str, wanted: Any) -> Route | None:
    """Where a heading, or the name of a setting, leads within a record."""
    if len(written) > _LONGEST_HEADING:
        return None
    return next(_routes(plain_heading(written), wanted), None)


def _routes(text: str, wanted: Any) -> Iterator[Route]:
    steps: list[tuple[str | int, str, Any]]
    if keys := keys_of(wanted):
        if not text and (shorthand := getattr(bare(wanted), "shorthand", None)):
            text = shorthand
        steps = [(key, rest, keys[key]) for key, rest in _after_words(text, tuple(keys))]
    elif listing := listing_of(wanted):
        steps = [(key, rest, listing[1]) for key, rest in splits(text, listing[0])]
    elif keys_of(item := item_of(wanted)):
        number, _, rest = text.partition("-")
        steps = [(int(number), rest, item) if number.isdecimal() else (1, text, item)]
    else:
        yield from [] if text else [Route((), wanted)]
        return
    for key, rest, inner in steps:
        for found in _routes(rest, inner):
            yield Route((key, *found.keys), found.wanted)


def splits(text: str, key_type: Any) -> list[tuple[str, str]]:
    """Each way in which folded text may begin with a key, and what is then left."""
    if words := words_of(key_type):
        return _after_words(text, words)
    breaks = [found.start() for found in re.finditer(r"(?<=[^-])(-|$)", text)]
    ways = [(text[:end], text[end + 1 :]) for end in breaks]
    return [way for way in ways if bare(key_type) is not int or re.fullmatch(r"[+-]?\d+", way[0])]


def _after_words(text: str, words: tuple[str, ...]) -> list[tuple[str, str]]:
    matches = ((word, re.match(word.replace("-", "-?") + "(-|$)", text)) for word in words)
    return [(word, text[match.end() :]) for word, match in matches if match]
