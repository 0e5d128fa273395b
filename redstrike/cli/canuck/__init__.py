"""`redstrike canuck`. The game is imported only when one of its commands runs."""

import sys
from collections import Counter
from contextlib import redirect_stdout
from enum import StrEnum
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated

import typer

from redstrike.cli.output import AsJson, print_json, print_table, say, without_tracebacks
from redstrike.engine.referee import seeded_dice

app = typer.Typer(
    help="Operation Canuck, Brian Train's solitaire game.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

MapFile = Annotated[
    Path | None, typer.Option("--map", metavar="FILE.yaml", help="Play on a map of your own.")
]
FreeSetup = Annotated[
    bool, typer.Option("--free-setup", help="Choose where the counters begin [3.0].")
]


class AgentName(StrEnum):
    SENSIBLE = "sensible"
    RANDOM = "random"


@app.command()
@without_tracebacks
def play(
    saved: Annotated[
        Path | None, typer.Argument(metavar="[SAVE.json]", help="A game to go on with.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the cards. Without it, one is drawn.")
    ] = None,
    map_file: MapFile = None,
    free_setup: FreeSetup = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Keep the game in this file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, or continue a save."""
    from redstrike.cli.canuck.session import Session, open_game

    game = open_game(saved, seed, map_file, free_setup)
    session = Session(game, save or saved)
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        session.run()
    if as_json:
        print_json(session.facts())


@app.command()
@without_tracebacks
def simulate(
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Of the first game; the next has N + 1.")
    ] = None,
    agent: Annotated[
        AgentName, typer.Option(case_sensitive=False, help="Who plays.")
    ] = AgentName.SENSIBLE,
    map_file: MapFile = None,
    free_setup: FreeSetup = False,
    as_json: AsJson = False,
) -> None:
    """Let the computer play many games, and sum up its scores."""
    from redstrike.companions import canuck

    first = seeded_dice(seed).seed
    map = canuck.load_map(map_file)
    results = [
        canuck.play(
            canuck.Game(each, map=map, free_setup=free_setup),
            canuck.Random(each) if agent is AgentName.RANDOM else canuck.Sensible(),
        )
        for each in range(first, first + games)
    ]
    scores = [result.vp for result in results]
    mean, error = fmean(scores), stdev(scores) / games**0.5 if games > 1 else None
    levels = dict(Counter(result.level for result in results).most_common())
    endings = dict(Counter(result.ending for result in results).most_common())
    if as_json:
        figures = {"mean_vp": mean, "standard_error": error, "levels": levels, "endings": endings}
        print_json({"games": games, "seed": first, "agent": agent, **figures})
        return
    say(f"Games: {games}, from seed {first}, played by the {agent} agent", "bold")
    spread = "" if error is None else f" (standard error {error:.1f})"
    say(f"Mean victory points: {mean:.1f}{spread}, from {min(scores)} to {max(scores)}")
    for heading, counts in (("Result", levels), ("Ending", endings)):
        say()
        print_table((heading, "Games"), counts.items())
