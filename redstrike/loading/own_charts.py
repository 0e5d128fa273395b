"""A folder of the owner's charts: tables, counters and hexes that take the place of ours."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.engine.documents import Entries, Text, fold, from_python, users_own
from redstrike.engine.problems import Problem, Problems, Spot
from redstrike.engine.records import Name, read_record, unlocated
from redstrike.loading.amendments import Amender, Change, claims, value_of, with_replaced
from redstrike.loading.files import (
    RECORDS,
    SUFFIXES,
    Document,
    Kind,
    bundled,
    bundled_entries,
    is_bundled,
    read_document,
)
from redstrike.loading.hexsides import HEXSIDES, hexsides_of, with_hexsides
from redstrike.loading.map_checks import check_map, check_strategic_map
from redstrike.loading.own_counters import OwnRow, check_own_rows, read_own_rows
from redstrike.loading.shapes import keys_of
from redstrike.loading.table_checks import check_table
from redstrike.model.tables import Tables

Folder = str | os.PathLike[str]

MAX_FILES = 200
_LITTER = ("thumbs.db", "desktop.ini")


@frozen
class OwnCharts:
    """What a folder changes. `trees` holds the tables and maps that differ from ours, whole."""

    folder: str = ""
    trees: dict[tuple[Kind, str], Entries] = Factory(dict)
    rows: list[OwnRow] = Factory(list)
    changes: list[Change] = Factory(list)

    def entries(self, kind: Kind, name: str) -> Entries:
        """A bundled table or map, as the owner has it."""
        return self.trees.get((kind, name), bundled_entries(kind, name)).copy()

    def tables(self) -> Entries:
        tables = Entries(Spot("tables"))
        tables.update({name: self.entries("table", name) for name in bundled("table")})
        return tables

    def blame(self, problems: Problems) -> None:
        """Our own files are sound, so a fault that shows in one comes from a change."""
        if self.changes:
            problems.found[:] = map(self._blamed, problems.found)

    def _blamed(self, problem: Problem) -> Problem:
        if not is_bundled(problem.file):
            return problem
        words = set(re.findall(r"[\w:-]*\w", f"{problem.subject} {problem.message}".lower()))
        named = (c for c in self.changes if words & set(_names(c)))
        files = {change.spot.file for change in self.changes}
        anywhere = Spot(files.pop() if len(files) == 1 else self.folder)
        spot = next((change.spot for change in named), anywhere)
        ours = evolve(problem, file=Path(problem.file).name)
        message = f"clashes with the bundled {ours}"
        return evolve(problem, file=spot.file, line=spot.line, subject=spot.path, message=message)


NONE = OwnCharts()


def _names(change: Change) -> list[str]:
    last = change.keys[-1].lower()
    return [last, *last.split("-")] if change.keys[0] == "hexsides" else [last]


def own_charts(data: Folder | None) -> OwnCharts:
    """Raises `DataError`, which lists every problem."""
    problems = Problems(str(data))
    if (own := read_own_charts(data, problems)) is None:
        raise problems.error()
    return own


def load_tables(data: Folder | None = None) -> Tables:
    """The bundled tables, with those of a folder of the owner's charts laid over them."""
    tables: Tables = finished(own_charts(data).tables(), Tables)
    return tables


def finished(tree: Entries, record: type) -> Any:
    """The record of a tree that is known to be sound."""
    problems = Problems(tree.spot.file)
    return unlocated(read_record(tree, record, problems), problems)


def read_own_charts(data: Folder | None, problems: Problems) -> OwnCharts | None:
    """None if the folder has a fault, whether or not the scenario to be played would meet it."""
    if data is None:
        return NONE
    found, own = Problems(os.fspath(data)), OwnCharts(os.fspath(data))
    read = (read_document(path, found, own=True) for path in _files(own.folder, found))
    documents = [document for document in read if document]
    seen: dict[tuple[Kind, str], Path] = {}
    for document in (document for document in documents if document.kind != "oob"):
        if not (name := _subject(document, found)):
            continue
        if (first := seen.setdefault((document.kind, name), document.path)) != document.path:
            found.add(Spot(str(document.path)), f"gives {name}, as {first} does: keep one of them")
        else:
            _take(own, document, name, found)
    own.rows.extend(read_own_rows((each for each in documents if each.kind == "oob"), found))
    own.changes.extend(row.change for row in own.rows)
    if own.rows and (tables := read_record(own.tables(), Tables, Problems(""))):
        check_own_rows(own.rows, tables, found)
    own.blame(found)
    problems.found += found.found
    return None if found.found else own


def _files(folder: str, problems: Problems) -> list[Path]:
    if not os.path.isdir(folder):
        what = "is a file: give the folder that holds it" if os.path.exists(folder) else None
        problems.add(Spot(folder), what or "there is no such folder")
        return []
    paths = list(islice(_walk(folder, problems), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        problems.add(Spot(folder), f"holds more than {MAX_FILES} files")
        return []
    if not paths:
        problems.add(Spot(folder), "holds no charts; 'redstrike tables --export' writes some")
    usable = [path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file()]
    for path in (path for path in paths if path not in usable):
        advice = "save it as CSV, or move it out of this folder"
        problems.add(Spot(str(path)), f"is neither a .yaml nor a .csv file: {advice}")
    return usable


def _walk(folder: str, problems: Problems) -> Iterator[Path]:
    """Hidden files, and those that editors and desktops leave, are passed over."""

    def unreadable(error: OSError) -> None:
        problems.add(Spot(error.filename), f"can't be read: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        for name in sorted(names + links):
            if not (name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _LITTER):
                yield Path(parent, name)


def _subject(document: Document, problems: Problems) -> str | None:
    """The bundled table or map that the file is laid over."""
    entries, kind = document.entries, document.kind
    if kind == "scenario":
        problems.add(
            Spot(str(document.path), 1),
            "is no table, map or order of battle: name it after the one that it changes, as "
            "'redstrike tables' lists them, and keep scenarios in another folder",
        )
        return None
    key = "table" if kind == "table" else "name"
    written = entries.pop(key, None) or Text.at(fold(document.path.stem), entries.spot)
    name: str | None = read_record(written, Name, problems)
    if not name or not problems.known(name, bundled(kind), kind.replace("-", " ")):
        return None
    return str(name)


def _take(own: OwnCharts, document: Document, name: str, problems: Problems) -> None:
    kind, theirs = document.kind, document.entries
    record = keys_of(Tables)[name] if kind == "table" else RECORDS[kind]
    ours = bundled_entries(kind, name)
    claimed = claims(theirs, ours["provenance"], problems)
    amender = Amender(problems, whole=document.whole, claimed=claimed)
    hexsides = None
    if kind != "table":
        theirs["name"], hexsides = ours["name"], theirs.pop("hexsides", None)
    tree = amender.amend(ours, theirs, record)
    assert isinstance(tree, Entries)
    if hexsides and not isinstance(hexsides, Entries):
        problems.add(hexsides, "should hold lines such as '1316-1317: {river: minor}'")
    elif hexsides and (chart := read_record(tree, record, Problems(""))):
        sides = Amender(problems, whole=False, claimed=claimed)
        before = from_python(hexsides_of(chart), ours.spot, problems)
        after = sides.amend(before, hexsides, HEXSIDES[record], "hexsides") or Entries(ours.spot)
        if sides.changes:
            amender.changes += sides.changes
            tree = with_hexsides(tree, chart, _changed(sides, after, record))
    if not (changes := [change for change in amender.changes if change.keys != ("name",)]):
        return
    tree = tree.copy()
    if claimed and document.whole:
        tree["provenance"] = users_own(theirs.spot)
    else:
        tree["provenance"] = with_replaced(ours["provenance"], changes)
    own.trees[kind, name] = tree
    own.changes.extend(changes)
    match read_record(tree, record, problems):
        case Chart() as chart:
            check_map(chart, problems)
        case StrategicChart() as ocean:
            check_strategic_map(ocean, problems)
        case table if table is not None:
            check_table(table, problems)


def _changed(sides: Amender, after: Any, record: type) -> dict[Text, Any]:
    """The hexsides that differ, each placed in the owner's file. One that was removed is bare."""
    now = read_record(after, HEXSIDES[record], sides.problems) or {}
    bare = value_of(Entries(after.spot), HEXSIDES[record].__args__[1])
    return {
        Text.at(change.keys[-1], change.spot): now.get(change.keys[-1], bare)
        for change in sides.changes
    }
