"""The command line."""

import gc
import io
import sys
from collections.abc import Callable

import typer

from redstrike.cli import (
    bcs,
    canuck,
    export,
    locate,
    map,
    new,
    odds,
    play,
    rule_sets,
    scenarios,
    schema,
    simulate,
    tables,
    validate,
)
from redstrike.cli.output import without_tracebacks

COMMANDS: dict[str, Callable[..., None]] = {
    "play": play.play,
    "simulate": simulate.simulate,
    "scenarios": scenarios.list_scenarios,
    "options": rule_sets.list_options,
    "validate": validate.validate,
    "schema": schema.schema,
    "tables": tables.tables,
    "new": new.write_copy,
    "export": export.export,
    "map": map.draw,
    "locate": locate.locate,
}

app = typer.Typer(
    help="An unofficial referee for the wargame Red Strike.",
    epilog="Exit status: 0 done, 1 the input is at fault, 2 wrong usage.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name, command in COMMANDS.items():
    app.command(name)(without_tracebacks(command))
app.add_typer(odds.app, name="odds")
app.add_typer(bcs.app, name="bcs")
app.add_typer(canuck.app, name="canuck")


def main() -> None:
    gc.set_threshold(50_000)  # a campaign's log is long, and there are few cycles to find in it
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="redstrike")
