"""`redstrike tables`."""

import os
from enum import Enum
from pathlib import Path
from typing import Annotated, Any

import typer

from redstrike.cli.files import Data, check_writable
from redstrike.cli.output import AsJson, BadInput, print_json, print_table, say, some_of
from redstrike.engine.atomic import write_whole
from redstrike.engine.decisions import suggest
from redstrike.engine.documents import fold
from redstrike.engine.plain import to_plain
from redstrike.loading.catalogue import Listed, catalogue
from redstrike.loading.files import NOUNS, SUFFIXES
from redstrike.loading.own_charts import own_charts
from redstrike.loading.sheet_writing import grids
from redstrike.model.phrases import counted


class Format(Enum):
    yaml = "yaml"
    csv = "csv"


def tables(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="Tables, orders of battle or maps. Default: all."),
    ] = None,
    export: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write them into this folder, to edit for --data."),
    ] = None,
    format: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="What --export writes. Default: yaml."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """List, show or export the tables, orders of battle and maps."""
    if export is None and (format or force):
        raise typer.BadParameter("--format and --force need --export DIR")
    own = own_charts(data)
    every = catalogue(own)
    for name in (name for name in names or () if fold(name) not in every):
        hint = suggest(name, every) or "; 'redstrike tables' lists them"
        raise BadInput(f"there is no table, order of battle or map '{name}'{hint}")
    chosen = [every[name] for name in dict.fromkeys(map(fold, names or every))]
    if export is not None:
        files = _export(chosen, export, format or Format.yaml, force=force)
        if as_json:
            print_json({"files": list(map(str, files))})
        else:
            what = files[0] if len(files) == 1 else f"{counted(len(files), 'file')} in {export}"
            say(f"Wrote {what}. Edit, and then give --data {export} to any command.")
    elif as_json:
        print_json([_described(each, values=bool(names)) for each in chosen])
    elif names:
        for each in chosen:
            _show(each)
    else:
        _list(chosen, with_own=data is not None)
        if added := [row.change.part for row in own.rows if row.source is None]:
            say(f"You have added: {some_of(added)}")


def _described(listed: Listed, *, values: bool) -> dict[str, Any]:
    about = {"name": listed.name, "kind": listed.kind, "provenance": to_plain(listed.provenance)}
    return about | ({"values": to_plain(listed.record(), brief=True)} if values else {})


def _yours(listed: Listed) -> str:
    provenance = listed.provenance
    if provenance.kind == "user":
        return f"all ({provenance.file})"
    files = ", ".join(dict.fromkeys(each.file for each in provenance.replaced))
    return files and f"{some_of([each.part for each in provenance.replaced])} ({files})"


def _list(chosen: list[Listed], *, with_own: bool) -> None:
    columns = 4 if with_own else 3
    rows = ((each.name, NOUNS[each.kind], each.provenance.kind, _yours(each)) for each in chosen)
    print_table(("Name", "Kind", "Provenance", "Yours")[:columns], (row[:columns] for row in rows))


def _show(listed: Listed) -> None:
    say(f"{listed.name} ({NOUNS[listed.kind]})", "bold")
    say(listed.provenance)
    if listed.provenance.replaced:
        say(f"Yours: {_yours(listed)}")
    for header, *rows in grids(listed.record()):
        used = [n for n in range(len(header)) if any(row[n] for row in rows)]
        # Headings are stacked word by word, and no line is folded, so that columns stay narrow.
        words = [header[n].split() for n in used]
        depth = max(map(len, words))
        lines = list(zip(*([""] * (depth - len(each)) + each for each in words), strict=True))
        lines += [tuple(row[n].removeprefix("'") for n in used) for row in rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        text = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        say("\n".join(["", *text[:depth]]), "bold")
        say("\n".join(text[depth:]))
    say()


def _export(chosen: list[Listed], folder: Path, format: Format, *, force: bool) -> list[Path]:
    """All or nothing, as far as files that exist go."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, and --export needs a folder")
    paths = [folder / f"{each.name}.{format.value}" for each in chosen]
    twins = [path.with_suffix(s) for path in paths for s in SUFFIXES if s != path.suffix]
    if others := [str(twin) for twin in twins if os.path.lexists(twin)]:
        raise BadInput(f"--data takes one file for each: first move away {some_of(others)}")
    if not force and (there := [str(path) for path in paths if os.path.lexists(path)]):
        raise BadInput(f"nothing was written: add --force to replace {some_of(there)}")
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        check_writable(path)
    for each, path in zip(chosen, paths, strict=True):
        write_whole(path, each.exported(format.value))
    return paths
