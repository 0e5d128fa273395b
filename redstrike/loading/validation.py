"""Checking files of any kind, and folders of them."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.engine.documents import Entries, Text, fold
from redstrike.engine.files import COMPANIONS
from redstrike.engine.problems import Problem, Problems, Spot
from redstrike.engine.records import Name, fields_of, read_record, unlocated
from redstrike.loading import advanced_checks, air_checks, sea_checks
from redstrike.loading.assembly import assemble
from redstrike.loading.files import ROWS, SUFFIXES, Document, bundled, read_document
from redstrike.loading.map_checks import check_map, check_strategic_map
from redstrike.loading.own_charts import Folder, OwnCharts, read_own_charts
from redstrike.loading.own_counters import all_rows
from redstrike.loading.scenarios import read_scenario
from redstrike.loading.table_checks import check_table
from redstrike.loading.unit_checks import check_types, check_units
from redstrike.model.air_tables import Missiles
from redstrike.model.rcs import Rcs
from redstrike.model.scenario import OrderOfBattle, Scenario
from redstrike.model.tables import Headquarters, Tables

MAX_FILES = 5_000  # in a folder, with those inside it

Shelf = Callable[[Path], OrderOfBattle]  # by folder: all the rows that a file there may refer to


class Checked(NamedTuple):
    """One file's errors. A sound scenario comes with a way to its tree, which knows its lines."""

    errors: tuple[Problem, ...]
    scenario: Scenario | None = None
    tree: Callable[[], Entries | None] = lambda: None


def check_files(*paths: str | os.PathLike[str], data: Folder | None = None) -> Iterator[Checked]:
    """Each of some files, folders or bundled scenarios, once the owner's charts are sound."""
    problems = Problems(str(data))
    if (own := read_own_charts(data, problems)) is None:
        yield Checked(problems.error().problems)
        return
    shelf = cache(partial(_shelf, common=cache(partial(_common_rows, own))))
    for path in files_in(*paths):
        if data is not None and _lies_in(path, data):  # checked above, and perhaps partial
            continue
        problems = Problems(str(path))
        if os.path.isdir(path):
            problems.add(Spot(str(path)), _why_passed_over(path))
        elif (document := read_document(path, problems)) and document.kind != "scenario":
            _check(document, problems, shelf, own)
        elif document:
            scenario = read_scenario(document, problems, own)
            if scenario and not problems.found:
                tree = partial(assemble, document, Problems(str(path)), own=own)
                yield Checked((), unlocated(scenario, problems), tree)
        yield Checked(problems.error().problems)


def _lies_in(path: Path, folder: Folder) -> bool:
    return os.path.exists(path) and path.resolve().is_relative_to(Path(folder).resolve())


def files_in(*paths: str | os.PathLike[str]) -> list[Path]:
    """A folder stands for its data files, or for itself if it has none or too many."""
    files: list[Path] = []
    for path in map(Path, paths):
        if os.path.isdir(path):
            found = list(islice(_data_files(path), MAX_FILES + 1))
            files += sorted(found) if 0 < len(found) <= MAX_FILES else [path]
        elif os.path.exists(path):
            files.append(path)
        else:
            files.append(bundled("scenario").get(fold(str(path)), path))
    return list(dict.fromkeys(files))


def _why_passed_over(folder: Path) -> str:
    if any(_data_files(folder)):
        return f"holds more than {MAX_FILES:,} data files: name a folder inside it"
    return "holds no .yaml or .csv file"


def _data_files(folder: Path, *, nested: bool = True) -> Iterator[Path]:
    """Hidden files and folders are passed over: they belong to other tools.

    So are the companions' bundled files, which belong to other games.
    """
    for parent, folders, names in os.walk(folder):
        if Path(parent).name == COMPANIONS and Path(parent, "..", "__init__.py").exists():
            continue
        folders[:] = [name for name in folders if nested and not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (p for p in paths if p.suffix.lower() in SUFFIXES and os.path.isfile(p))


def _check(document: Document, problems: Problems, shelf: Shelf, own: OwnCharts) -> None:
    if document.kind == "oob":
        _check_order_of_battle(document, problems, shelf, own.tables())
    elif document.kind == "table":
        _check_table(document, problems)
    elif document.kind == "strategic-map":
        if ocean := read_record(document.entries, StrategicChart, problems):
            check_strategic_map(ocean, problems)
    elif chart := read_record(document.entries, Chart, problems):
        check_map(chart, problems)


def _check_table(document: Document, problems: Problems) -> None:
    types: dict[str, Any] = {name: field.type for name, field in fields_of(Tables).items()}
    entries = document.entries
    written = entries.pop("table", Text.at(document.path.stem, entries.spot))
    name = read_record(written, Name, problems)
    if not name or not problems.known(name, types, "table"):
        return
    if table := read_record(entries, types[name], problems):
        check_table(table, problems)


def _order_of_battle_in(path: Path) -> OrderOfBattle:
    """As much as can be read, and an empty one if the file is of another kind."""
    ignored = Problems("")
    document = read_document(path, ignored)
    if not document or document.kind != "oob":
        return OrderOfBattle()
    return read_record(document.entries, OrderOfBattle, ignored) or OrderOfBattle()


def _common_rows(own: OwnCharts) -> OrderOfBattle:
    return read_record(all_rows(own.rows), OrderOfBattle, Problems("")) or OrderOfBattle()


def _shelf(folder: Path, common: Callable[[], OrderOfBattle]) -> OrderOfBattle:
    rows: dict[str, dict[str, Any]] = {key.replace("-", "_"): {} for key in ROWS}
    beside = sorted(islice(_data_files(folder, nested=False), MAX_FILES))
    for each in (common(), *map(_order_of_battle_in, beside)):
        for key, listed in rows.items():
            listed.update(getattr(each, key))
    return OrderOfBattle(**rows)  # type: ignore[arg-type]


def _check_order_of_battle(
    document: Document, problems: Problems, shelf: Shelf, tables: Entries
) -> None:
    """Its types and parents may be in the bundled orders of battle, or in files beside it."""
    if not (own := read_record(document.entries, OrderOfBattle, problems)):
        return
    known, ignored = shelf(document.path.parent), Problems("")
    types, units = known.types, known.units
    aircraft, air_units = {*known.aircraft, *own.aircraft}, {*known.air_units, *own.air_units}
    classes = {*known.ship_classes, *own.ship_classes}
    headquarters = read_record(tables["headquarters"], Headquarters, ignored)
    if missiles := read_record(tables["missiles"], Missiles, ignored):
        air_checks.check_missiles(own.types, missiles.rows, problems)
        air_checks.check_missiles(own.aircraft, missiles.rows, problems)
    if rcs := read_record(tables["rcs"], Rcs, ignored):
        advanced_checks.check_sensors(own.aircraft, rcs, problems)
        advanced_checks.check_sensors(own.ship_classes, rcs, problems)
    air_checks.check_aircraft(own.aircraft, problems)
    air_checks.check_air_units(own.air_units, sorted(aircraft), units | own.units, problems)
    sea_checks.check_ship_classes(own.ship_classes, missiles.rows if missiles else None, problems)
    sea_checks.check_naval_units(
        own.naval_units, sorted(classes), units | own.units, air_units, problems
    )
    check_types(own.types, problems)
    check_units(own.units, units | own.units, types | own.types, headquarters, problems)
