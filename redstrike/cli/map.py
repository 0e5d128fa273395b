"""`redstrike map`."""

from pathlib import Path
from typing import Annotated

import typer

from redstrike.cli.files import Data, check_writable, is_save, open_game
from redstrike.cli.output import AsJson, AsSide, BadInput, print_json, say
from redstrike.cli.rule_sets import Rules, Switches, with_rules
from redstrike.engine.events import Log
from redstrike.loading.scenarios import load_scenario
from redstrike.model.sides import parse_side
from redstrike.model.state import State
from redstrike.render.map import map_svg
from redstrike.views.view import View


def draw(
    scenario: Annotated[
        str,
        typer.Argument(metavar="SCENARIO", help="A bundled name, a scenario file or a .json save."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.svg", help="The picture to write.")],
    whole: Annotated[
        bool, typer.Option("--whole", help="Draw the whole map, not only the scenario's airspace.")
    ] = False,
    rules: Rules = None,
    switches: Switches = None,
    data: Data = None,
    side: AsSide = None,
    as_json: AsJson = False,
) -> None:
    """Draw a scenario's set-up, or a saved position."""
    if out.suffix.lower() != ".svg":
        raise BadInput(f"the picture is SVG, so end its name with .svg, not {out.name}")
    check_writable(out)
    viewer = parse_side(side) if side else None
    if is_save(scenario):
        view = open_game(scenario, None, rules, switches, data).view(side)
    else:  # a new game would already have rolled for its first reinforcements
        start = State.at_start(with_rules(load_scenario(scenario, data=data), rules, switches))
        view = View(start.copy, Log(), viewer, None)
    out.write_text(map_svg(view, whole=whole), encoding="utf-8")
    if as_json:
        print_json({"file": str(out)})
    else:
        say(f"Drew the map in {out}")
