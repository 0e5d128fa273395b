"""An owner's counters and types, laid over the bundled orders of battle."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from redstrike.engine.documents import Entries, Node, Text, fold, is_removal
from redstrike.engine.problems import Problems
from redstrike.engine.records import fields_of, known_keys, read_record
from redstrike.loading import advanced_checks, air_checks, sea_checks
from redstrike.loading.amendments import Amender, Change, claims, value_of, with_replaced
from redstrike.loading.files import ROWS, Document, bundled, bundled_entries
from redstrike.loading.shapes import NEW, keys_of, listing_of, one_of
from redstrike.loading.unit_checks import check_types, check_units
from redstrike.model.scenario import OrderOfBattle
from redstrike.model.tables import Tables

_SETUPS = {"units": "setup", "air-units": "air-setup", "naval-units": "naval-setup"}
_TYPES = {"units": "types", "air-units": "aircraft", "naval-units": "ship-classes"}
_OURS = "reconstructed"


class OwnRow(NamedTuple):
    """`source` is the bundled order of battle that holds `ours`. A new row has neither."""

    section: str
    id: str
    source: str | None
    ours: Entries | None
    theirs: Entries
    change: Change


@cache
def _bundled_rows() -> dict[str, dict[str, tuple[str, Entries]]]:
    """By section and folded id: the order of battle that holds each row, and the row."""
    rows: dict[str, dict[str, Any]] = {section: {} for section in ROWS}
    for name in bundled("oob"):
        for section, listed in bundled_entries("oob", name).items():
            if section in rows and isinstance(listed, Entries):
                rows[section].update({id: (name, row) for id, row in listed.items()})
    return rows


def _types(section: str) -> tuple[Any, ...]:
    return listing_of(keys_of(OrderOfBattle)[section])


def read_own_rows(documents: Iterable[Document], problems: Problems) -> list[OwnRow]:
    """The rows that differ from ours. A row is known by its id, whatever file holds it."""
    own, seen = list[OwnRow](), dict[tuple[str, str], Node]()
    for document in documents:
        entries = known_keys(document.entries, fields_of(OrderOfBattle), problems)
        claimed = claims(entries, Text.at(_OURS, entries.spot), problems)
        amender = Amender(problems, whole=document.whole, claimed=claimed)
        for section in (section for section in ROWS if entries.get(section, "") != ""):
            if not isinstance(rows := entries[section], Entries):
                problems.add(rows, "should hold lines of the form 'name: value'")
                continue
            for id, (key, row) in amender.by_id(rows, _types(section)[0]).items():
                if (first := seen.setdefault((section, id), row)) is not row:
                    problems.add(key, f"is also given at {first.spot.file}:{first.spot.line}")
                else:
                    own += _amended(amender, section, id, key, row)
    return own


def _amended(amender: Amender, section: str, id: str, key: str, row: Node) -> Iterator[OwnRow]:
    known, row_type = _bundled_rows()[section], _types(section)[1]
    source, ours = known.get(fold(id), (None, None))
    elsewhere = [other for other in ROWS if fold(id) in _bundled_rows()[other]]
    if is_removal(row):
        amender.problems.add(key, "can't be removed here: take it out of a scenario's set-up")
    elif not isinstance(row, Entries):
        amender.problems.add(key, "should hold keys, as in {movement: 6}")
    elif ours is None and elsewhere and not row.get(NEW):
        amender.problems.add(key, f"is no {one_of(section)}: list it under {elsewhere[0]}")
    elif ours is not None or amender.may_add(
        key, row, list(map(str.upper, known) if id.isupper() else known), open_ended=False
    ):
        theirs = amender.amend(ours, row, row_type, section, id)
        if theirs is not ours and isinstance(theirs, Entries):
            yield OwnRow(section, key, source, ours, theirs, Change((section, id), row.spot))


def all_rows(own: Iterable[OwnRow], source: str | None = None) -> Entries:
    """The rows of one bundled order of battle, or of them all, with the owner's in their place."""
    tree = Entries(bundled_entries("oob", source or next(iter(bundled("oob")))).spot)
    for section, rows in _bundled_rows().items():
        tree[section] = listed = Entries(tree.spot)
        listed.update({id: row for id, (name, row) in rows.items() if source in (None, name)})
        listed.update(
            {r.id: r.theirs for r in own if r.section == section and source in (None, r.source)}
        )
    return tree


def check_own_rows(own: list[OwnRow], tables: Tables, problems: Problems) -> None:
    """Among all the bundled rows, so that a fault shows whichever scenario is played."""
    if not (every := read_record(all_rows(own), OrderOfBattle, problems)):
        return
    check_types(every.types, problems)
    check_units(every.units, every.units, every.types, tables.headquarters, problems)
    for armed in (every.types, every.aircraft):
        air_checks.check_missiles(armed, tables.missiles.rows, problems)
    for watching in (every.aircraft, every.ship_classes):
        advanced_checks.check_sensors(watching, tables.rcs, problems)
    air_checks.check_aircraft(every.aircraft, problems)
    air_checks.check_air_units(every.air_units, every.aircraft, every.units, problems)
    sea_checks.check_ship_classes(every.ship_classes, tables.missiles.rows, problems)
    sea_checks.check_naval_units(
        every.naval_units, every.ship_classes, every.units, every.air_units, problems
    )


def with_own_rows(tree: Entries, own: list[OwnRow]) -> Entries:
    """A scenario's tree, with the owner's values wherever it has ours."""
    if not own or not isinstance(sources := tree.get("oob-provenance"), Entries):
        return tree
    tree, sections = tree.copy(), {}
    tree["oob-provenance"] = sources = sources.copy()
    for section in ROWS:
        if isinstance(rows := tree.get(section), Entries):
            tree[section] = sections[section] = rows.copy()
    taken: dict[str, list[Change]] = {}
    for row in own:
        current = sections[row.section].get(row.id) if row.section in sections else None
        if not (row.source and row.source in sources and isinstance(current, Entries)):
            continue
        if (merged := _where_ours(current, row)) is not current:
            sections[row.section][row.id] = merged
            taken.setdefault(row.source, []).append(row.change)
    for source, changes in taken.items():
        sources[source] = with_replaced(sources[source], changes)
    _add_new_rows(tree, sections, [row for row in own if row.ours is None], sources)
    return tree


def _where_ours(current: Entries, row: OwnRow) -> Entries:
    """A value that the scenario has changed for itself stays."""
    merged, ours = current.copy(), row.ours or Entries(current.spot)
    for key, field in fields_of(_types(row.section)[1]).items():
        old, new = ours.get(key), row.theirs.get(key)
        values = [value_of(node, field.type, field.default) for node in (old, current.get(key))]
        if new is old or key == "provenance" or values[0] != values[1]:
            continue
        merged.pop(key, None)
        merged.update({"provenance": row.theirs["provenance"]} | ({key: new} if new else {}))
        merged.spot = row.theirs.spot
    return merged if merged.spot is row.theirs.spot else current


def _add_new_rows(
    tree: Entries, sections: dict[str, Entries], waiting: list[OwnRow], sources: Entries
) -> None:
    """A new row joins only the scenarios that set it up, or have a unit that refers to it."""
    while True:
        wanted = set()
        for section in _SETUPS.keys() & sections.keys():
            if isinstance(setup := tree.get(_SETUPS[section]), Entries):
                wanted |= {(section, id) for id in setup}
            for unit in (unit for unit in sections[section].values() if isinstance(unit, Entries)):
                wanted.add((_TYPES[section], fold(str(unit.get("type")))))
                wanted.add(("units", fold(str(unit.get("parent")))))
        joining = [row for row in waiting if (row.section, row.id) in wanted]
        if not joining:
            return
        waiting = [row for row in waiting if (row.section, row.id) not in wanted]
        for row in joining:
            tree[row.section] = rows = sections.setdefault(row.section, Entries(tree.spot))
            if rows.setdefault(row.id, row.theirs) is row.theirs:
                sources.setdefault("own-rows", row.theirs["provenance"])
