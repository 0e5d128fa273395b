"""`redstrike schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from redstrike.checks import schemas
from redstrike.checks.schemas import KINDS
from redstrike.cli.output import AsJson, print_json, say
from redstrike.engine.documents import fold


def schema(
    kind: Annotated[
        str | None,
        typer.Argument(
            metavar="[KIND]",
            help=f"One of {', '.join(KINDS)}. Default: scenario, or with --out all of them.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="Write KIND.schema.json in this folder."),
    ] = None,
    partial: Annotated[
        bool, typer.Option("--partial", help="For files that hold only changes, as with --data.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Give the JSON Schema of a kind of file, for completion and checking in an editor."""
    if not (kinds := [each for each in KINDS if kind is None or each == fold(kind)]):
        raise typer.BadParameter(f"{kind!r} is not one of {', '.join(KINDS)}", param_hint="KIND")
    if out is None:
        print_json(schemas.schema(kinds[0], partial=partial))
        return
    out.mkdir(parents=True, exist_ok=True)
    files = {each: out / f"{each}{'.partial' * partial}.schema.json" for each in kinds}
    for each, file in files.items():
        text = json.dumps(schemas.schema(each, partial=partial), indent=1)
        file.write_text(f"{text}\n", encoding="utf-8")
        if not as_json:
            say(f"Wrote {file}.")
    if as_json:
        print_json({each: str(file) for each, file in files.items()})
