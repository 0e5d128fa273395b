"""What every command prints with: text, tables, JSON and errors."""

import json
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from redstrike.engine.printable import printable
from redstrike.engine.problems import DataError
from redstrike.model.sides import parse_side

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
AsSide = Annotated[
    str | None,
    typer.Option("--side", metavar="nato|wp", parser=parse_side, help="Show only a side's view."),
]
LABELS = {"nato": "NATO", "wp": "Pact"}
_MOST_NAMED = 8


class BadInput(Exception):
    """The user's input is at fault, and the message says how."""


def console(*, stderr: bool = False) -> Console:
    """Markup is off, since rule numbers and users' text hold square brackets."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(text: object = "", style: str | None = None) -> None:
    console().print(printable(str(text)), style=style, soft_wrap=True)


def say_aside(text: str) -> None:
    """A tip, in dim lines that break between words."""
    say(textwrap.fill(text, console().width, break_on_hyphens=False), "dim")


def say_wrapped(text: str) -> None:
    """Indented, and never broken inside a unit's id."""
    indents: dict[str, Any] = {"initial_indent": "  ", "subsequent_indent": "    "}
    say(textwrap.fill(text, console().width, break_on_hyphens=False, **indents))


def some_of(names: Sequence[str]) -> str:
    """All of a short list, and the first of a long one."""
    if len(names) <= _MOST_NAMED:
        return ", ".join(names)
    shown = _MOST_NAMED // 2
    return f"{', '.join(names[:shown])} and {len(names) - shown} more"


def complain(text: object) -> None:
    console(stderr=True).print(printable(str(text)), style="red", soft_wrap=True)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], gap: int = 2) -> None:
    table = Table(box=None, pad_edge=False, padding=(0, gap, 0, 0))
    for heading in headings:
        table.add_column(printable(heading), overflow="fold")
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    console().print(table)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def without_tracebacks(command: Callable[..., None]) -> Callable[..., None]:
    """Bad input becomes a message on standard error, and exit status 1."""

    @wraps(command)
    def guarded(**arguments: Any) -> None:
        try:
            command(**arguments)
        except BrokenPipeError:
            raise  # typer ends quietly
        except (BadInput, DataError, OSError) as error:
            complain(explain(error))
            if arguments.get("as_json"):
                print_json({"error": explain(error)})
            raise typer.Exit(1) from None

    return guarded
