"""`redstrike bcs play`."""

import sys
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from redstrike.cli.bcs.session import Session
from redstrike.cli.bcs.showing import tell
from redstrike.cli.files import check_writable, fresh_name, is_save, open_save
from redstrike.cli.output import AsJson, BadInput, print_json
from redstrike.companions import bcs

TablesFile = Annotated[
    Path | None,
    typer.Option("--tables", metavar="FILE", help="An edited copy of `redstrike bcs tables`."),
]


def play(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="Your formations (.yaml), or a save (.json). Without it, an invented example.",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="For the computer's dice.")] = None,
    dice: Annotated[bool, typer.Option("--dice", help="Roll real dice, and type them.")] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE.json", help="Where to save after each answer."),
    ] = None,
    tables: TablesFile = None,
    as_json: AsJson = False,
) -> None:
    """Follow the turns and activations of your game.

    It keeps each formation's markers, and asks for what only the map can tell. With --json, the
    talk goes to standard error, and the position is printed when you stop.
    """
    resumed = Path(source) if source and is_save(source) else None
    if resumed and tables:
        raise BadInput(f"{source} is a saved game, which keeps its tables: leave out --tables")
    if resumed:
        game = open_save(bcs.Game.load, resumed, seed)
    else:
        game = bcs.Game(bcs.load_setup(source), seed, tables=bcs.load_tables(tables))
    path = _save_path(save, resumed)
    with redirect_stdout(sys.stderr) if as_json else nullcontext():
        tell(
            "An assistant for a game of the Battalion Combat Series on your table. It has the "
            "charts and keeps the markers; you have the rulebook, map and counters. Type `help`."
        )
        if source is None:
            tell("These formations are invented. `redstrike bcs example` starts a file of yours.")
        Session(game, path, real_dice=dice).run(resumed=bool(resumed))
    if as_json:
        print_json(game.view().to_dict() | {"digest": game.digest(), "save": str(path)})


def _save_path(chosen: Path | None, resumed: Path | None) -> Path:
    path = chosen or resumed or fresh_name("bcs")
    if not is_save(str(path)):
        raise BadInput(f"the name of a save ends in .json, and {path} does not")
    check_writable(path)
    if path.exists() and not (resumed and path.samefile(resumed)):
        raise BadInput(f"{path} exists: go on with `redstrike bcs play {path}`, or name another")
    return path
