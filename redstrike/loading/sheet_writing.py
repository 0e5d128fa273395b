"""A table, an order of battle or a map as the rows and columns of a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.engine.records import fields_of
from redstrike.loading.hexsides import hexsides_of
from redstrike.loading.shapes import item_of, keys_of, listing_of, words_of
from redstrike.loading.sheet_cells import to_cell
from redstrike.loading.sheet_layout import Block, blocks_of

Grid = list[list[str]]  # its header first
Keys = tuple[Any, ...]


def grids(record: Any) -> list[Grid]:
    blocks = blocks_of(record.__class__)
    made = (_grid(record, b) if b.key else _settings(record, blocks) for b in blocks)
    return [grid for grid in made if len(grid) > 1]


def sheet_text(record: Any, top: Grid) -> str:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    rows = [*top, *(row for grid in grids(record) for row in ([], *grid))]
    csv.writer(text, lineterminator="\n").writerows(rows)
    return "\N{ZERO WIDTH NO-BREAK SPACE}" + text.getvalue()


def _settings(record: Any, blocks: tuple[Block, ...]) -> Grid:
    gridded = {block.key for block in blocks}
    cells = _cells(record, type(record), every=True)
    rows = [[_heading(keys), cell] for keys, cell in cells if keys[0] not in gridded]
    return [[blocks[0].heading, blocks[0].value], *rows]


def _grid(record: Any, block: Block) -> Grid:
    if block.key == "hexsides" and isinstance(record, Chart | StrategicChart):
        listing = hexsides_of(record)
    else:
        listing = getattr(record, fields_of(record.__class__)[block.key].name)
    rows: dict[tuple[str, ...], Any] = {(): listing}
    for key_type in block.ids:
        rows = {
            (*id, to_cell(key, key_type)): item
            for id, inner in rows.items()
            for key, item in inner.items()
        }
    cells = {" ".join(id): dict(_cells(row, block.row)) for id, row in rows.items()}
    columns = list(dict.fromkeys(keys for row in cells.values() for keys in row))
    columns.sort(key=lambda keys: _order(keys, block.row))
    header = [block.heading, *(_heading(keys) or block.value for keys in columns)]
    return [header, *([id, *(row.get(keys, "") for keys in columns)] for id, row in cells.items())]


def _cells(
    value: Any, wanted: Any, keys: Keys = (), *, every: bool = False
) -> Iterator[tuple[Keys, str]]:
    """A row has a cell for each of its single values, and what is inside it only for those in use.

    With `every`, a default of 0 or false is written too.
    """
    if keys_of(wanted) and value is not None:
        fields = {k: f for k, f in fields_of(value.__class__).items() if k != "provenance"}
        found: list[tuple[Keys, str]] = []
        for key, field in fields.items():
            item = getattr(value, field.name)
            nothing = not item and item == field.default and not every
            found += _cells(None if nothing else item, field.type, (*keys, key), every=every)
        used = [(place, cell) for place, cell in found if cell]
        if keys and not used and not every:  # or it would not be there at all
            used = list(_cells(value, wanted, keys, every=True))
        yield from used if keys else found
    elif listing := listing_of(wanted):
        for key, item in (value or {}).items():
            yield from _cells(item, listing[1], (*keys, key), every=every)
    elif keys_of(item_type := item_of(wanted)):
        for number, item in enumerate(value or (), 1):
            yield from _cells(item, item_type, (*keys, number), every=every)
    elif not keys_of(wanted):
        yield keys, "" if value in (None, "", ()) else to_cell(value, wanted)


def _heading(keys: Keys) -> str:
    return " ".join(
        str(key).replace("-", " ") if isinstance(key, str) else str(key) for key in keys
    )


def _order(keys: Keys, wanted: Any) -> tuple[int, ...]:
    """The model's order, and numbers rising."""
    if not keys:
        return ()
    if known := keys_of(wanted):
        return list(known).index(keys[0]), *_order(keys[1:], known[keys[0]])
    key_type, inner = listing_of(wanted) or (int, item_of(wanted))
    words = words_of(key_type)
    place = words.index(keys[0]) if words else keys[0] if isinstance(keys[0], int) else 0
    return place, *_order(keys[1:], inner)
