"""Reading CSV, as spreadsheets save it, into the tree that a YAML file would give."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from attrs import frozen

from redstrike.engine.decisions import suggest
from redstrike.engine.documents import MAX_BYTES, REMOVE, Entries, Items, Node, Text, fold, key_at
from redstrike.engine.problems import Problems, Spot
from redstrike.loading.shapes import NEW, Row, keys_of, listing_of, words_of
from redstrike.loading.sheet_cells import from_cell
from redstrike.loading.sheet_layout import (
    VALUE,
    Block,
    Route,
    blocks_of,
    id_headings,
    plain_heading,
    route,
    splits,
)

MAX_ROWS = 20_000  # that are not empty
MAX_COLUMNS = 200
MAX_TITLE_ROWS = 50
OOB = "oob"
_SEPARATORS = ",;\t"
_FILE_KEYS = {"table": "table", "map": "name", "whole": "whole", "provenance": "provenance"}
_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_MOST_PROBLEMS = 200


@frozen
class _Line:
    """`cells` are those that hold something, by their column."""

    number: int
    cells: dict[int, str]

    @cached_property
    def headings(self) -> dict[int, str]:
        """The cells, as they would read in a header."""
        return {column: plain_heading(cell[:200]) for column, cell in self.cells.items()}

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


class _Header(NamedTuple):
    """`routes` has None for a heading that means nothing here."""

    block: Block
    id_column: int
    routes: dict[int, Route | None]

    @property
    def known(self) -> int:
        return sum(map(bool, self.routes.values()))


class _Numbered(Entries):
    """A list of records while it is read, by their numbers."""


class _Refused(Exception):
    """The sheet can't be read any further."""


def parse_sheet(
    data: bytes, file: str, guess: str, records: dict[str, type], problems: Problems
) -> tuple[str, Entries] | None:
    """The name of the one of `records` that the sheet holds, and its entries.

    `guess` comes from the name of its file. An empty cell under a heading is there as empty text.
    """
    try:
        text = _text(data, file)
        name, separator = _recognise(text, file, guess, records)
        reader = _Reader(records[name], file, problems)
        reader.read(list(_lines(text, separator, file)))
    except _Refused as refusal:
        problems.add(*refusal.args)
        return None
    return name, reader.tree


def _text(data: bytes, file: str) -> str:
    if len(data) > MAX_BYTES:
        raise _Refused(Spot(file), f"is larger than {MAX_BYTES:,} bytes")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise _Refused(Spot(file, line), "is not UTF-8 text: save it as 'CSV UTF-8'") from None
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise _Refused(Spot(file, line), f"holds the unprintable character {control[0]!r}")
    return text


def _lines(text: str, separator: str, file: str, *, strict: bool = True) -> Iterator[_Line]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number, count = 1, 0
    try:
        for row in rows:
            start, number = number, rows.line_num + 1
            if not (whole := "".join(row)).strip():
                continue
            cells = {column: text for column, cell in enumerate(row) if (text := cell.strip())}
            if (first := next(iter(cells.values()))).startswith("# ") or first == "#":
                continue
            count += 1
            if strict and (count > MAX_ROWS or max(cells) >= MAX_COLUMNS):
                limits = f"{MAX_ROWS:,} rows or {MAX_COLUMNS} columns"
                raise _Refused(Spot(file, start), f"has more than {limits}")
            if strict and "\n" in whole and any(_runs_on(c, separator) for c in cells.values()):
                reason = "a cell runs on over the lines below: is a closing quotation mark missing?"
                raise _Refused(Spot(file, start), reason)
            yield _Line(start, cells if strict else dict(islice(cells.items(), MAX_COLUMNS)))
    except csv.Error as error:
        if strict:
            raise _Refused(Spot(file, number), f"is not valid CSV: {error}") from None


def _runs_on(cell: str, separator: str) -> bool:
    return "\n" in cell and cell.count(separator) > 2


def _recognise(text: str, file: str, guess: str, records: dict[str, type]) -> tuple[str, str]:
    """By a line such as `table,crt`, or else by the file's name, or else by its headings."""
    tops = {
        separator: list(islice(_lines(text, separator, "", strict=False), MAX_TITLE_ROWS + 1))
        for separator in _SEPARATORS
    }
    named = [guess] if guess in records else []
    others = list(records)
    for line in (line for top in tops.values() for line in top):
        if (setting := _file_key(line)) and setting[0] in ("table", "name"):
            if fold(setting[1]) in records:
                named, others = [fold(setting[1])], []
            elif not any(_header(line, record) for record in records.values()):
                message = f"unknown table or map '{setting[1]}'{suggest(setting[1], records)}"
                raise _Refused(Spot(file, line.number), message)
    for names in (named, others):
        fits = {(n, s): _fit(top, records[n]) for n in names for s, top in tops.items()}
        best = [choice for choice, fit in fits.items() if fit and fit == max(fits.values())]
        if len(rivals := list(dict.fromkeys(name for name, _ in best))) > 1:
            advice = "name the file after the one that it is"
            raise _Refused(Spot(file, 1), f"could be {' or '.join(rivals[:4])}: {advice}")
        if best:
            return best[0]
    if not any(tops.values()):
        raise _Refused(Spot(file, 1), "is empty")
    heads = " or ".join(f"'{b.heading}'" for b in blocks_of(records[(named or [OOB])[0]]))
    other = "" if named else ", unless the file is named after a table or a map"
    raise _Refused(
        Spot(file, 1),
        f"has no header that fits: it needs a column headed {heads} with its values' headings "
        f"beside it{other}. 'redstrike tables NAME' shows the layout",
    )


def _fit(lines: list[_Line], record: type) -> int:
    """How many headings and settings the record knows."""
    fit, header = 0, None
    for line in lines:
        if found := _header(line, record):
            header = found
            fit += found.known
        elif header and not header.block.key:
            fit += bool(route(line.cells.get(header.id_column, ""), record))
    return fit


def _file_key(line: _Line) -> tuple[str, str] | None:
    key = _FILE_KEYS.get(fold(line.first)) if len(line.cells) == 2 else None
    return (key, list(line.cells.values())[1]) if key else None


def _headers(line: _Line, record: type) -> list[_Header]:
    """The blocks whose header the line may be: all of those that fit it best."""
    found = []
    headings = line.headings
    for block in blocks_of(record):
        names = [name for name in id_headings(block) if name in headings.values()]
        if not names:
            continue
        id_column = next(column for column in headings if headings[column] == names[0])
        routes = {
            column: _route(line.cells[column], block)
            for column, heading in headings.items()
            if column != id_column and heading not in _NOTES
        }
        header = _Header(block, id_column, routes)
        if header.known and 2 * header.known >= min(len(routes), 4):
            found.append(header)
    return [header for header in found if header.known == max(each.known for each in found)]


def _header(line: _Line, record: type) -> _Header | None:
    return next(iter(_headers(line, record)), None)


def _route(heading: str, block: Block) -> Route | None:
    if block.is_grid:
        return Route((NEW,), bool) if fold(heading) == NEW else route(heading, block.row)
    return Route((), block.row) if fold(heading) in (VALUE, block.value) else None


def _letters(column: int) -> str:
    """As a spreadsheet names it."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


class _Reader:
    def __init__(self, record: type, file: str, problems: Problems) -> None:
        self.record, self.file, self.problems = record, file, problems
        self.tree = Entries(Spot(file, 1))

    def read(self, lines: list[_Line]) -> None:
        header, headed, before = None, set[int](), len(self.problems.found)
        for line in lines:
            if len(self.problems.found) - before > _MOST_PROBLEMS:
                raise _Refused(self.spot(line), "has too many faults to read further")
            if found := _headers(line, self.record):
                header, headed = self.checked(found, line), set(line.cells)
            elif header is None:
                self.title(line)
            else:
                for column in sorted(line.cells.keys() - headed):
                    self.fault(line, column, _stray(line.cells[column]))
                self.row(line, header)
        if len(self.problems.found) == before and self.tree.keys() <= {*_FILE_KEYS.values()}:
            raise _Refused(self.spot(lines[-1]), "has no rows under its header")
        _list_numbered(self.tree)

    def spot(self, line: _Line, column: int | None = None, path: str = "") -> Spot:
        place = "" if column is None else f"column {_letters(column)}"
        return Spot(self.file, line.number, f"{path} ({place})" if path else place)

    def fault(self, line: _Line, column: int, message: str) -> None:
        self.problems.add(self.spot(line, column), message)

    def title(self, line: _Line) -> None:
        """A line above the first header is passed over, unless it looks like part of the table."""
        if setting := _file_key(line):
            self.tree[setting[0]] = Text.at(setting[1], Spot(self.file, line.number, line.first))
        elif len(line.cells) > 1 and any(
            route(cell, block.row)
            for block in blocks_of(self.record)
            for cell in line.cells.values()
        ):
            heads = " or ".join(f"'{block.heading}'" for block in blocks_of(self.record))
            message = f"is above the first header: a header needs a column headed {heads}"
            self.problems.add(self.spot(line), message)

    def checked(self, found: list[_Header], line: _Line) -> _Header:
        header = found[0]
        if len(found) > 1:
            choices = " or ".join(f"'{each.block.heading}'" for each in found)
            message = f"could be more than one kind of row: head this column {choices}"
            raise _Refused(self.spot(line, header.id_column), message)
        seen: dict[tuple[str | int, ...], int] = {}
        for column, leads in header.routes.items():
            heading = line.cells[column]
            if leads is None:
                known = _headings(header.block.row) if header.block.is_grid else [VALUE]
                hint = suggest(heading, known) or "; head a column of your own 'notes'"
                self.fault(line, column, f"unknown heading '{heading}'{hint}")
            elif (first := seen.setdefault(leads.keys, column)) != column:
                self.fault(line, column, f"'{heading}' heads column {_letters(first)} too")
                header.routes[column] = None
        return header

    def row(self, line: _Line, header: _Header) -> None:
        block, columns = header.block, [c for c, leads in header.routes.items() if leads]
        if not (id := line.cells.get(header.id_column)):
            if any(column in line.cells for column in columns):
                self.fault(line, header.id_column, f"this row has no {block.heading}")
            return
        try:
            start = _row_route(id, block)
        except ValueError as error:
            self.fault(line, header.id_column, str(error))
            return
        if not block.is_grid:
            self.cell(self.tree, start, line, columns[0])
        elif [line.cells[c].lower() for c in columns if c in line.cells] == [REMOVE]:
            self.put(self.tree, start.keys, Text.at(REMOVE, self.spot(line)), line)
        else:
            row = Row(Spot(self.file, line.number, ".".join(map(str, start.keys))))
            for column in columns:
                self.cell(row, header.routes[column] or start, line, column)
            self.put(self.tree, start.keys, row, line)

    def cell(self, within: Entries, leads: Route, line: _Line, column: int) -> None:
        path = ".".join(filter(None, (within.spot.path, *map(str, leads.keys))))
        spot = self.spot(line, column, path)
        try:
            text = from_cell(line.cells.get(column, ""), leads.wanted)
        except ValueError as error:
            self.problems.add(spot, str(error))
        else:
            self.put(within, leads.keys, Text.at(text, spot), line)

    def put(self, within: Entries, keys: tuple[str | int, ...], node: Node, line: _Line) -> None:
        key = key_at(str(keys[0]), within.spot._replace(line=line.number))
        old = within.get(key)
        if len(keys) == 1 and old is None:
            within[key] = node
        elif len(keys) > 1 and old is None:
            within[key] = inner = (_Numbered if isinstance(keys[1], int) else Entries)(key.spot)
            self.put(inner, keys[1:], node, line)
        elif len(keys) > 1 and isinstance(old, Entries):
            self.put(old, keys[1:], node, line)
        elif old is not None:
            self.problems.add(key, f"is given twice, first on line {old.spot.line}")


def _stray(cell: str) -> str:
    comma = '; with commas between cells, write 1.5 or "1,5"' if cell.isdigit() else ""
    return f"{cell[:40]!r} has no heading above it{comma}"


def _row_route(id: str, block: Block) -> Route:
    if not block.key:
        if not (found := route(id, block.row)):
            raise ValueError(f"unknown setting '{id}'{suggest(id, _headings(block.row))}")
        return found
    keys, rest = [block.key], id
    for key_type in block.ids[:-1]:
        if not (ways := [way for way in splits(fold(rest), key_type) if way[1]]):
            choices = ", ".join(words_of(key_type))
            raise ValueError(f"'{id}' should be one of {choices}, and then the row's own name")
        key, rest = max(ways, key=lambda way: len(way[0]))
        keys.append(key)
    return Route((*keys, from_cell(rest, block.ids[-1])), block.row)


def _headings(wanted: Any, depth: int = 3) -> list[str]:
    """For suggestions."""
    inner = keys_of(wanted)
    if listing := listing_of(wanted):
        inner = dict.fromkeys(words_of(listing[0]), listing[1])
    return [
        f"{key.replace('-', ' ')} {rest}".strip()
        for key, each in inner.items()
        for rest in (depth and _headings(each, depth - 1)) or [""]
    ]


def _list_numbered(entries: Entries) -> None:
    for key, node in entries.items():
        if isinstance(node, Entries):
            _list_numbered(node)
        if isinstance(node, _Numbered):
            entries[key] = items = Items(node.spot)
            items.extend(node[number] for number in sorted(node, key=int))
