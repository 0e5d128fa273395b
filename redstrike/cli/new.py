"""`redstrike new`."""

from pathlib import Path
from typing import Annotated

import typer

from redstrike.cli.files import Data, check_writable, is_save, open_game
from redstrike.cli.output import AsJson, BadInput, print_json, say
from redstrike.cli.rule_sets import Rules, Switches, with_rules
from redstrike.engine.atomic import write_whole
from redstrike.loading.scenarios import load_scenario
from redstrike.loading.writing import scenario_yaml

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def check_scenario_file(file: Path, force: bool) -> None:
    """Whether a scenario may be written there."""
    if is_save(str(file)):
        raise BadInput(f"{file} would be taken for a saved game: end its name with .yaml")
    check_writable(file)
    if file.exists() and not force:
        raise BadInput(f"{file} exists already: add --force to replace it")


def write_copy(
    file: Annotated[Path, typer.Argument(metavar="FILE.yaml", help="The file to write.")],
    source: Annotated[
        str,
        typer.Option("--from", metavar="SCENARIO", help="A bundled name, a file or a save."),
    ],
    rules: Rules = None,
    switches: Switches = None,
    force: Force = False,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Write a full copy of a scenario, to edit."""
    check_scenario_file(file, force)
    saved = is_save(source)
    scenario = open_game(source, data=data).scenario if saved else load_scenario(source, data=data)
    write_whole(file, scenario_yaml(with_rules(scenario, rules, switches)))
    if as_json:
        print_json({"file": str(file)})
    else:
        say(f"Wrote {file}, a copy of {scenario.name}.")
