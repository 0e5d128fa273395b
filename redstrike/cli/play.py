"""`redstrike play`."""

import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from redstrike.cli import summary
from redstrike.cli.files import check_writable, fresh_save_name, is_save, open_game
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import AsJson, AsSide, BadInput, print_json, say
from redstrike.cli.players import HUMAN, NAMES, computer_player
from redstrike.cli.rule_sets import Rules, Switches
from redstrike.cli.terminal.session import Terminal
from redstrike.game import Game
from redstrike.model.sides import SIDE_NAMES, parse_side

_AGENTS = f"{', '.join(NAMES)} or module:Class."
INTERRUPTED = 130


def play(
    scenario: Annotated[
        str,
        typer.Argument(metavar="SCENARIO", help="A bundled name, a scenario file or a .json save."),
    ],
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the dice. Without it, one is drawn.")
    ] = None,
    rules: Rules = None,
    switches: Switches = None,
    nato: Annotated[str, typer.Option(metavar="AGENT", help=_AGENTS)] = "commander",
    wp: Annotated[str, typer.Option(metavar="AGENT", help=_AGENTS)] = "commander",
    turns: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Stop after this many more turns.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Save the game where it stops.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a replay for a browser.")
    ] = None,
    side: AsSide = None,
    as_json: AsJson = False,
) -> None:
    """Play a game, or continue a save."""
    names = {"nato": nato, "wp": wp}
    people = [each for each, name in names.items() if name.lower() == HUMAN]
    game = open_game(scenario, seed, rules, switches)
    _check_outputs(scenario, save, report)
    if people and not save:
        check_writable(fresh_save_name(game))
    known = len(game.events) if is_save(scenario) else 0
    last_turn = game.scenario.turns if turns is None else summary.turns_played(game) + turns
    # Prompts, and whatever an agent prints, must not mix with the JSON.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        terminal = Terminal(game, people)
        players = {
            each: terminal.play if each in people else computer_player(name)
            for each, name in names.items()
        }
        interrupted = False
        try:
            with terminal:
                while (decision := game.decision) and game.turn <= last_turn:
                    players[decision.side](game, decision)
        except (KeyboardInterrupt, EOFError):
            interrupted = True
        finally:
            if people and not save and not game.over:
                save = fresh_save_name(game)
            # While the game can go on, its people are not told what they may not know.
            readers = [side] if side else [] if game.over else people
            viewer = readers[0] if len(readers) == 1 else None
            _write_files(game, save, report, viewer)
            if not as_json and sys.exception() is None:
                summary.print_summary(game, names, known, readers)
            if save:
                say(f"Saved the game in {save}")
            if report:
                seen = f", as {SIDE_NAMES[parse_side(viewer)]} saw it" if viewer else ""
                say(f"Wrote the replay to {report}{seen}")
    if as_json:
        files = {"save": save and str(save), "report": report and str(report)}
        print_json(summary.facts(game, readers) | files)
    if interrupted and not people:
        raise typer.Exit(INTERRUPTED)


def _check_outputs(source: str, save: Path | None, report: Path | None) -> None:
    """Before the game, so that a mistyped path costs nothing."""
    for path in filter(None, (save, report)):
        check_writable(path)
    overwrites_scenario = save and not is_save(source) and _same(save, source)
    if overwrites_scenario or (report and _same(report, source)):
        raise BadInput(f"{source} is the game to play, and would be overwritten")
    if save and report and _same(save, report):
        raise BadInput(f"--save and --report both name {save}")


def _same(path: Path, other: Path | str) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)


def _write_files(game: Game, save: Path | None, report: Path | None, side: str | None) -> None:
    with uninterrupted():
        if save:
            game.save(save)
        if report:
            game.write_report(report, side)
