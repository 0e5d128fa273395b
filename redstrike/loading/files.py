"""Finding a file, bundled or the user's, and reading its header."""

import os
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.engine.decisions import suggest
from redstrike.engine.documents import MAX_BYTES, Entries, Text, fold, parse_document, users_own
from redstrike.engine.problems import DataError, Problem, Problems, Spot
from redstrike.engine.records import read_record
from redstrike.loading.shapes import keys_of, without_blanks
from redstrike.loading.sheets import OOB, parse_sheet
from redstrike.model.scenario import OrderOfBattle
from redstrike.model.tables import Tables

Kind: TypeAlias = Literal["scenario", "oob", "map", "strategic-map", "table"]

FORMAT = 1
SHEETS = (".csv", ".tsv")
SUFFIXES = (".yaml", ".yml", *SHEETS)
RECORDS: dict[Kind, type] = {"oob": OrderOfBattle, "map": Chart, "strategic-map": StrategicChart}
ROWS = ("types", "units", "aircraft", "air-units", "ship-classes", "naval-units")
_START = "a scenario may begin with 'extends', or with 'turns', 'initiative' and 'map'"
_FOLDERS: dict[Kind, str] = {
    "scenario": "scenarios",
    "oob": "oob",
    "map": "maps",
    "strategic-map": "maps",
    "table": "tables",
}
NOUNS: dict[Kind, str] = {
    "scenario": "scenario",
    "oob": "order of battle",
    "map": "map",
    "strategic-map": "strategic map",
    "table": "table",
}


class Document(NamedTuple):
    """A file's entries, without the header that says its kind and format.

    As one of the owner's charts, it is `whole` if it leaves nothing of ours to show through.
    """

    path: Path
    kind: Kind
    entries: Entries
    whole: bool = False


@cache
def bundled(kind: Kind) -> dict[str, Path]:
    folder = Path(str(files("redstrike_data") / _FOLDERS[kind]))
    paths = sorted(folder.glob("*.yaml"))
    if _FOLDERS[kind] == "maps":  # two kinds share it
        paths = [path for path in paths if f"redstrike: {kind}" in _lines(path)]
    return {path.stem: path for path in paths}


def is_bundled(file: str) -> bool:
    """Whether a problem's file is one of ours, by its path or by a scenario's name."""
    folder = Path(file).parent
    return file in bundled("scenario") or any(
        folder == next(iter(bundled(kind).values())).parent for kind in _FOLDERS
    )


def kind_named(name: str) -> Kind | None:
    """Of the bundled table, map or order of battle that has this name."""
    return next((k for k in _FOLDERS if k != "scenario" and name in bundled(k)), None)


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def read_document(
    path: Path, problems: Problems, at: object = None, *, own: bool = False
) -> Document | None:
    """`at` is the reference to blame if the file can't be read.

    One of the owner's charts is `own`: it may be partial, so its name may have to tell its kind.
    """
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # ValueError: a NUL in the path
        reason = getattr(error, "strerror", error)
        spot = getattr(at, "spot", Spot(str(path)))
        named = "" if Path(spot.file) == path else f"{str(path)!r} "
        problems.add(spot, f"{named}can't be read: {reason}")
        return None
    if path.suffix.lower() in SHEETS:
        entries = _parse_sheet(data, path, problems, own=own)
    else:
        entries = parse_document(data, str(path), problems, _START)
    if entries is None:
        return None
    if "save" in entries and "checkpoint" in entries:
        message = "is a saved game, not a data file; " + (
            "`rs.Game.load` opens it, and `redstrike export` makes a scenario of it"
            if str(path).lower().endswith(".json")
            else "to be played, its name must end in .json"
        )
        problems.add(Spot(str(path), 1), message)
        return None
    kind: Kind | None = _kind_by_keys(entries)
    if own and kind != "table" and entries.keys().isdisjoint(("setup", "extends", "turns")):
        name = fold(str(entries.get("name", path.stem)))
        if kind != "oob" or entries.keys() & keys_of(keys_of(Tables).get(name)).keys() & {*ROWS}:
            kind = kind_named(name) or kind
    if declared := entries.pop("redstrike", None):
        kind = read_record(declared, Kind, problems)  # type: ignore[arg-type]
    if (written := entries.pop("format", None)) and (
        found := read_record(written, int, problems)
    ) not in (None, FORMAT):
        problems.add(written, f"this version reads format {FORMAT}, not format {found}")
        return None
    inherits = kind == "scenario" and "extends" in entries
    written = entries.pop("whole", None) if kind != "scenario" else None
    whole = bool(written and read_record(written, bool, problems))
    if not inherits and not own and entries.get("provenance", "") == "":
        entries["provenance"] = users_own(entries.spot)
    return Document(path, kind, entries, whole) if kind else None


def _parse_sheet(data: bytes, path: Path, problems: Problems, *, own: bool) -> Entries | None:
    """With the keys that a YAML file would have, to say what it is."""
    records = {OOB: OrderOfBattle, **keys_of(Tables)}
    for kind in ("map", "strategic-map"):
        records |= dict.fromkeys(bundled(kind), RECORDS[kind])
    guess = OOB if fold(path.stem) in bundled("oob") else fold(path.stem)
    if not (sheet := parse_sheet(data, str(path), guess, records, problems)):
        return None
    name, entries = sheet
    held = kind_named(name) or "oob"
    if held.endswith("map") and not own:
        problems.add(entries, f"holds hexes of {name}, which load only as your own charts (--data)")
        return None
    entries["redstrike"] = Text.at(held, entries.spot)
    if held != "oob":
        entries["table" if held == "table" else "name"] = Text.at(name, entries.spot)
    filled = entries if own else without_blanks(entries)
    assert isinstance(filled, Entries)
    return filled


def _kind_by_keys(keys: Iterable[str]) -> Kind:
    present = set(keys)
    if present & {"setup", "naval-setup", "extends", "turns"}:
        return "scenario"
    if present & {"transitions", "boxes", "convoy-entry"}:
        return "strategic-map"
    if "hexes" in present:
        return "map"
    if "table" in present:
        return "table"
    return "oob" if present.intersection(ROWS) else "scenario"


@cache
def _read_bundled(path: Path) -> tuple[Document | None, tuple[Problem, ...]]:
    problems = Problems(str(path))
    return read_document(path, problems), tuple(problems.found)


def bundled_entries(kind: Kind, name: str) -> Entries:
    """A copy of the top level. What lies below is shared, and must not be changed."""
    document, found = _read_bundled(bundled(kind)[name])
    if found or not document:
        raise DataError(found)
    entries = document.entries.copy()
    entries.pop("table", None)
    return entries


def follow(reference: Text, kind: Kind, folder: Path, problems: Problems) -> Document | None:
    """The document that a bundled name, or a path from `folder`, refers to."""
    noun, path = NOUNS[kind], folder / str(reference)
    if fold(reference) in bundled(kind):
        document, found = _read_bundled(bundled(kind)[fold(reference)])
        problems.found.extend(found)
    elif reference and os.path.exists(path) and not os.path.isfile(path):
        problems.add(reference, f"'{reference}' is a folder or a device, not a file")
        return None
    elif path.suffix or len(Path(reference).parts) > 1 or os.path.isfile(path):
        document = read_document(path, problems, reference)
    else:
        hint = suggest(reference, bundled(kind)) or f"; those are {', '.join(bundled(kind))}"
        problems.add(reference, f"'{reference}' is neither a file nor a bundled {noun}{hint}")
        return None
    if document and document.kind != kind:
        held = NOUNS[document.kind]
        problems.add(reference, f"'{reference}' is the wrong kind of file: {held}, not {noun}")
        return None
    return document and document._replace(entries=document.entries.copy())
