"""Finding a file, bundled or the user's, and reading its header."""

import os
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from redstrike.engine.decisions import suggest
from redstrike.engine.documents import MAX_BYTES, Entries, Text, fold, parse_document, users_own
from redstrike.engine.problems import Problem, Problems, Spot
from redstrike.engine.records import read_record

Kind: TypeAlias = Literal["scenario", "oob", "map", "strategic-map", "table"]

FORMAT = 1
SUFFIXES = (".yaml", ".yml")
ROWS = ("types", "units", "aircraft", "air-units", "ship-classes", "naval-units")
_FOLDERS: dict[Kind, str] = {
    "scenario": "scenarios",
    "oob": "oob",
    "map": "maps",
    "strategic-map": "maps",
    "table": "tables",
}
_NOUNS: dict[Kind, str] = {
    "scenario": "scenario",
    "oob": "order of battle",
    "map": "map",
    "strategic-map": "strategic map",
    "table": "table",
}


class Document(NamedTuple):
    """A file's entries, without the header that says its kind and format."""

    path: Path
    kind: Kind
    entries: Entries


@cache
def bundled(kind: Kind) -> dict[str, Path]:
    folder = Path(str(files("redstrike_data") / _FOLDERS[kind]))
    paths = sorted(folder.glob("*.yaml"))
    if _FOLDERS[kind] == "maps":  # two kinds share it
        paths = [path for path in paths if f"redstrike: {kind}" in _lines(path)]
    return {path.stem: path for path in paths}


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


def read_document(path: Path, problems: Problems, at: object = None) -> Document | None:
    """`at` is the reference to blame if the file can't be read."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:  # ValueError: a NUL in the path
        reason = getattr(error, "strerror", error)
        spot = getattr(at, "spot", Spot(str(path)))
        named = "" if Path(spot.file) == path else f"{str(path)!r} "
        problems.add(spot, f"{named}can't be read: {reason}")
        return None
    if (entries := parse_document(data, str(path), problems)) is None:
        return None
    if "save" in entries and "checkpoint" in entries:
        message = "is a saved game, not a data file; to be played, its name must end in .json"
        problems.add(Spot(str(path), 1), message)
        return None
    kind: Kind | None = _kind_by_keys(entries)
    if declared := entries.pop("redstrike", None):
        kind = read_record(declared, Kind, problems)  # type: ignore[arg-type]
    if (written := entries.pop("format", None)) and (
        found := read_record(written, int, problems)
    ) not in (None, FORMAT):
        problems.add(written, f"this version reads format {FORMAT}, not format {found}")
        return None
    inherits = kind == "scenario" and "extends" in entries
    if not inherits and entries.get("provenance", "") == "":
        entries["provenance"] = users_own(entries.spot)
    return Document(path, kind, entries) if kind else None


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


def follow(reference: Text, kind: Kind, folder: Path, problems: Problems) -> Document | None:
    """The document that a bundled name, or a path from `folder`, refers to."""
    noun, path = _NOUNS[kind], folder / str(reference)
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
        held = _NOUNS[document.kind]
        problems.add(reference, f"'{reference}' is the wrong kind of file: {held}, not {noun}")
        return None
    return document and document._replace(entries=document.entries.copy())
