"""`redstrike validate`."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer

from redstrike import checks
from redstrike.cli.files import Data
from redstrike.cli.output import AsJson, print_json, say
from redstrike.engine.problems import Problem
from redstrike.loading.validation import files_in
from redstrike.model.phrases import counted

_MOST_ALIKE = 10  # warnings of one name in one file


def validate(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Files, folders or bundled scenarios."),
    ] = None,
    data: Data = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check scenario, order-of-battle, table and map files, and warn of likely mistakes."""
    paths = paths or []
    if not paths and data is None:
        raise typer.BadParameter("name a file or a folder, or give --data", param_hint="PATH")
    problems = checks.validate(*paths, data=data)
    if as_json:
        print_json([problem.to_dict() for problem in problems])
    else:
        _list(problems)
        files = {os.path.abspath(file) for file in files_in(*paths, *filter(None, [data]))}
        say(f"Checked {counted(len(files), 'file')}: {_tally(problems)}.", "bold")
    if any(strict or problem.severity == "error" for problem in problems):
        raise typer.Exit(1)


def _list(problems: Sequence[Problem]) -> None:
    alike = Counter[tuple[str, str]]()
    for problem in problems:
        if problem.severity == "warning":
            alike[problem.file, problem.name] += 1
        if alike[problem.file, problem.name] <= _MOST_ALIKE:
            say(problem)
    for (file, name), number in alike.items():
        if number > _MOST_ALIKE:
            say(f"{file}: {number - _MOST_ALIKE} more like those, which --json lists ({name})")
    if alike:
        example = f"intended: {{{next(iter(alike))[1]}: all}}"
        say(f"If a warning is what you meant, say so in the scenario: '{example}', or with ids.")


def _tally(problems: Sequence[Problem]) -> str:
    numbers = Counter("warning" if p.severity == "warning" else "problem" for p in problems)
    return " and ".join(counted(numbers[noun], noun) for noun in sorted(numbers)) or "no problems"
