"""`redstrike export`."""

from pathlib import Path
from typing import Annotated

import typer

from redstrike.cli.files import is_save, open_game
from redstrike.cli.new import Force, check_scenario_file
from redstrike.cli.output import AsJson, BadInput, print_json, say
from redstrike.engine.decisions import IllegalOrder
from redstrike.scripts.building import save_scenario


def export(
    save: Annotated[str, typer.Argument(metavar="SAVE", help="A saved game.")],
    out: Annotated[Path, typer.Option(metavar="FILE.yaml", help="The scenario file to write.")],
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write a saved game's position as a scenario, from which play goes on."""
    if not is_save(save):
        raise BadInput(f"{save} is not a .json save; to copy a scenario, use 'redstrike new'")
    check_scenario_file(out, force)
    game = open_game(save)
    try:
        scenario = game.to_scenario()
    except (IllegalOrder, ValueError) as error:
        raise BadInput(f"can't export {save}: {error}") from None
    save_scenario(scenario, out)
    if as_json:
        print_json({"file": str(out)})
    else:
        say(f"Wrote {out}, which begins in turn {game.turn}, in the phase {game.phase}.")
