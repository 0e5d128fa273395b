"""One tree from a scenario file and all that it refers to: base, map, orders of battle, tables."""

import os
from functools import cache
from pathlib import Path
from typing import TypeVar

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.engine.documents import (
    Entries,
    Items,
    Node,
    Text,
    Whole,
    fold,
    is_removal,
    overlay,
    users_own,
)
from redstrike.engine.problems import Problems, Spot
from redstrike.engine.records import fields_of, known_keys, read_record
from redstrike.loading.files import ROWS, Document, Kind, bundled, follow
from redstrike.loading.own_charts import NONE, OwnCharts
from redstrike.model.aircraft import AirDeployment
from redstrike.model.scenario import Deployment, OrderOfBattle, Scenario
from redstrike.model.ships import NavalDeployment

T = TypeVar("T")

MAX_EXTENDS = 20
KEYS = (*fields_of(Scenario), "oob")
_SHORTHANDS = {
    "setup": Deployment.shorthand,
    "air-setup": AirDeployment.shorthand,
    "naval-setup": NavalDeployment.shorthand,
}
_DATES = ("day", "turn")
_MAPS: tuple[Kind, ...] = ("map", "strategic-map")  # each is a key too


def assemble(
    document: Document,
    problems: Problems,
    within: tuple[Path, ...] = (),
    *,
    own: OwnCharts = NONE,
) -> Entries | None:
    """None if the scenario that it extends can't be had.

    The owner's tables and maps lie beneath all that the scenario says.
    """
    changes = known_keys(document.entries, (*KEYS, "extends", "redstrike", "format"), problems)
    for misspelt in ("redstrike", "format"):  # the true ones went with the header
        changes.pop(misspelt, None)
    folder = document.path.parent
    changes.setdefault("name", Text.at(_name_from(document.path), changes.spot))
    base: Entries | None
    if "extends" not in changes:
        base = Entries(changes.spot)
        base["tables"] = own.tables()
    elif parent := _follow(reference := changes.pop("extends"), "scenario", folder, problems):
        within += (document.path.resolve(),)
        if parent.path.resolve() in within or len(within) >= MAX_EXTENDS:
            problems.add(reference, f"loops, or goes more than {MAX_EXTENDS} files deep")
            return None
        base = assemble(parent, problems, within, own=own)
    else:
        return None
    return None if base is None else lay_over(base, changes, folder, problems, own)


def _name_from(path: Path) -> str:
    kept = "".join(c if c.isalnum() else " " for c in path.stem.lower())
    return "-".join(kept.split())[:64] or "scenario"


def bundled_tables(problems: Problems) -> Entries:
    return NONE.tables()


@cache
def bundled_map(name: str) -> Chart:
    return _bundled_chart(name, "map", Chart)


@cache
def bundled_strategic_map(name: str) -> StrategicChart:
    return _bundled_chart(name, "strategic-map", StrategicChart)


def _bundled_chart(name: str, kind: Kind, record_type: type[T]) -> T:
    problems = Problems(name)
    document = follow(Text.at(name, Spot(name)), kind, Path(), problems)
    if not document or not (chart := read_record(document.entries, record_type, problems)):
        raise problems.error()
    return chart


def lay_over(
    base: Entries, changes: Entries, folder: Path, problems: Problems, own: OwnCharts = NONE
) -> Entries:
    """A file that the changes name replaces its part whole. What they spell out is merged."""
    base, changes = base.copy(), changes.copy()
    _take_maps(base, changes, folder, problems, own)
    _take_tables(base, changes, folder, problems, own)
    _take_orders_of_battle(base, changes, folder, problems)
    _prepare_rows(base, changes)
    _prepare_dates(base, changes)
    return overlay(base, changes)


def _names_a_file(node: Node | None) -> bool:
    return isinstance(node, Text) and node != "" and not is_removal(node)


def _take_maps(
    base: Entries, changes: Entries, folder: Path, problems: Problems, own: OwnCharts
) -> None:
    for kind in _MAPS:
        if not _names_a_file(changes.get(kind)):
            continue
        base.pop(kind, None)
        if chart := _follow(changes.pop(kind), kind, folder, problems):
            base[kind] = _as_owned(chart, own)
        else:
            problems.dropped.add(kind)
            problems.unread.add(kind)


def _take_tables(
    base: Entries, changes: Entries, folder: Path, problems: Problems, own: OwnCharts
) -> None:
    if not isinstance(tables := changes.get("tables"), Entries):
        return
    changes["tables"] = tables = known_keys(tables, bundled("table"), problems)
    for name in [name for name, table in tables.items() if _names_a_file(table)]:
        if document := _follow(reference := tables.pop(name), "table", folder, problems):
            written = document.entries.pop("table", Text.at(name, reference.spot))
            if (held := read_record(written, Text, problems)) and fold(held) != name:
                problems.add(reference, f"'{reference}' holds the table {held}, not {name}")
            else:
                _section(base, "tables")[name] = _as_owned(document, own)


def _as_owned(document: Document, own: OwnCharts) -> Entries:
    name = document.path.stem
    ours = bundled(document.kind).get(name) == document.path
    return own.entries(document.kind, name) if ours else document.entries


def _take_orders_of_battle(
    base: Entries, changes: Entries, folder: Path, problems: Problems
) -> None:
    """They replace inherited rows, but must not contradict each other."""
    before = len(problems.found)
    references = changes.pop("oob", Items(changes.spot))
    if isinstance(references, Text) and os.path.isfile(folder / str(references)):
        names: tuple[Text, ...] = (references,)  # not a list, even if its path has a comma
    else:
        names = read_record(references, tuple[Text, ...], problems) or ()
    documents = [follow(name, "oob", folder, problems) for name in dict.fromkeys(names)]
    if None in documents or (not documents and len(problems.found) > before):
        problems.unread.update(ROWS)
    listed = {key: Entries(changes.spot) for key in ROWS}
    for document in filter(None, documents):
        entries = known_keys(document.entries, fields_of(OrderOfBattle), problems)
        _section(base, "oob-provenance")[_name_from(document.path)] = entries.pop("provenance")
        for key, rows in entries.items():
            if isinstance(rows, Entries):
                _add_rows(listed[key], rows, problems)
            elif rows != "":
                problems.add(rows, "should hold lines of the form 'name: value'")
                problems.unread.add(key)
    for key, rows in listed.items():
        if rows:
            _section(base, key).update(rows)


def _add_rows(listed: Entries, rows: Entries, problems: Problems) -> None:
    for id, row in rows.items():
        if (first := listed.setdefault(id, row)) != row:
            place = f"{first.spot.file}:{first.spot.line}"
            problems.add(id, f"is already defined, differently, at {place}")


def _prepare_rows(base: Entries, changes: Entries) -> None:
    """A bare hex or base can be merged with, and a changed type or unit becomes the user's."""
    for key in (*_SHORTHANDS, *ROWS):
        if not isinstance(rows := changes.get(key), Entries) or key not in base:
            continue
        section = _section(base, key) if isinstance(base[key], Entries) else Entries(base.spot)
        for id, change in rows.items():
            if type(change) is not Entries or (old := section.get(id)) is None:
                continue
            if key in _SHORTHANDS and isinstance(old, Text):
                section[id] = row = Entries(old.spot)
                row[_SHORTHANDS[key]] = old
            elif key in ROWS and isinstance(old, Entries) and overlay(old, change) != old:
                section[id] = row = old.copy()
                row["provenance"] = users_own(change.spot)


def _prepare_dates(base: Entries, changes: Entries) -> None:
    """A new `day` or `turn` replaces the old date. A record drops what its day filled in."""
    for key in _SHORTHANDS:
        if not isinstance(rows := changes.get(key), Entries):
            continue
        changes[key] = rows = rows.copy()
        inherited = (
            _section(base, key) if isinstance(base.get(key), Entries) else Entries(rows.spot)
        )
        for id, change in rows.items():
            if isinstance(change, Whole) and "day" in change:
                rows[id] = _without(change, "turn", *(["hex"] if "pomcus" in change else []))
            elif isinstance(change, Entries) and isinstance(old := inherited.get(id), Entries):
                dates = [date for date in _DATES if date in change and not is_removal(change[date])]
                if dates:
                    inherited[id] = _without(old, *(date for date in _DATES if date not in change))


def _without(row: Entries, *keys: str) -> Entries:
    row = row.copy()
    for key in keys:
        row.pop(key, None)
    return row


def _follow(reference: Node, kind: Kind, folder: Path, problems: Problems) -> Document | None:
    name = read_record(reference, Text, problems)
    return follow(name, kind, folder, problems) if name else None


def _section(tree: Entries, key: str) -> Entries:
    """A copy to change, since bundled trees are shared."""
    old = tree.get(key)
    tree[key] = section = old.copy() if isinstance(old, Entries) else Entries(tree.spot)
    return section
