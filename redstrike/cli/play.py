"""`redstrike play`."""

import os
import sys
from collections.abc import Mapping
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from redstrike.cli import summary
from redstrike.cli.files import Data, check_writable, fresh_name, is_save, open_game
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import AsJson, AsSide, BadInput, print_json, say
from redstrike.cli.players import HUMAN, NAMES, Player, computer_player
from redstrike.cli.rule_sets import Rules, Switches
from redstrike.cli.terminal.autosave import Autosave, table_of
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.real_dice import parse_mode
from redstrike.cli.terminal.session import Terminal
from redstrike.game import Game
from redstrike.model.sides import SIDE_NAMES, parse_side
from redstrike.scripts.order_files import play_orders

_AGENTS = f"{', '.join(NAMES)} or module:Class. Default: commander."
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
    data: Data = None,
    nato: Annotated[str | None, typer.Option(metavar="AGENT", help=_AGENTS)] = None,
    wp: Annotated[str | None, typer.Option(metavar="AGENT", help=_AGENTS)] = None,
    dice: Annotated[
        str | None,
        typer.Option(metavar="all|key|off", parser=parse_mode, help="Type in real dice."),
    ] = None,
    orders: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play these orders first, one a line.")
    ] = None,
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
    game = open_game(scenario, seed, rules, switches, data)
    table = table_of(Path(scenario)) if is_save(scenario) else {}
    names = {each: name or _remembered(table, each) for each, name in (("nato", nato), ("wp", wp))}
    people = [each for each, name in names.items() if name.lower() == HUMAN]
    if dice not in (None, "off") and not people:
        raise BadInput("--dice needs a person to roll them: add --nato human or --wp human")
    _check_outputs(scenario, orders, save, report)
    if table and people and seed is None:
        save = save or Path(scenario)  # an autosave that was broken off goes on in its own file
        game = Game._open(scenario) if table.get("at_a_die") else game
    known = len(game.events) if is_save(scenario) else 0
    # Prompts, and whatever an agent prints, must not mix with the JSON.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        players = {each: computer_player(names[each]) for each in names if each not in people}
        terminal = None
        if people:
            check_writable(path := save or fresh_name(game.scenario.name))
            mode = dice or table.get("dice", "off")
            autosave = Autosave(game, path, {**names, "dice": mode})
            terminal = Terminal(Desk(game, people, autosave, mode))
            players |= dict.fromkeys(people, terminal.play)
        interrupted = False
        try:
            with terminal or nullcontext():
                _play_on(game, players, orders, turns, terminal)
        except (KeyboardInterrupt, EOFError):
            interrupted = True
        finally:
            # While the game can go on, its people are not told what they may not know.
            readers = [side] if side else [] if game.over else people
            viewer = readers[0] if len(readers) == 1 else None
            with uninterrupted():
                if terminal:
                    save = terminal.put_away(keep=bool(save) or not game.over)
                elif save:
                    game.save(save)
                if report:
                    game.write_report(report, viewer)
            if not as_json and sys.exception() is None:
                summary.print_summary(game, names, known, readers)
            if save:
                say(f"Saved the game in {save}")
            if report:
                seen = f", as {SIDE_NAMES[parse_side(viewer)]} saw it" if viewer else ""
                say(f"Wrote the replay to {report}{seen}")
            if terminal and save and not game.over:
                say(f"To go on: {terminal.command_to_go_on()}")
    if as_json:
        files = {"save": save and str(save), "report": report and str(report)}
        print_json(summary.facts(game, readers) | files)
    if interrupted and not people:
        raise typer.Exit(INTERRUPTED)


def _remembered(table: Mapping[str, str], side: str) -> str:
    """A file is never allowed to choose code to run."""
    name = table.get(side, "commander")
    if name.lower() not in NAMES:
        raise BadInput(f"{name} was playing this game: name it, or another agent, with --{side}")
    return name


def _play_on(
    game: Game,
    players: Mapping[str, Player],
    orders: Path | None,
    turns: int | None,
    terminal: Terminal | None,
) -> None:
    if terminal:
        terminal.finish_rolling()
    if orders:
        play_orders(game, orders)
    last_turn = game.scenario.turns if turns is None else summary.turns_played(game) + turns
    while (decision := game.decision) and game.turn <= last_turn:
        players[decision.side](game, decision)
        if terminal:
            terminal.record()


def _check_outputs(
    source: str, orders: Path | None, save: Path | None, report: Path | None
) -> None:
    """Before the game, so that a mistyped path costs nothing."""
    for path in filter(None, (save, report)):
        check_writable(path)
        if orders and _same(path, orders):
            raise BadInput(f"{orders} holds the orders, and would be overwritten")
    overwrites_scenario = save and not is_save(source) and _same(save, source)
    if overwrites_scenario or (report and _same(report, source)):
        raise BadInput(f"{source} is the game to play, and would be overwritten")
    if save and report and _same(save, report):
        raise BadInput(f"--save and --report both name {save}")


def _same(path: Path, other: Path | str) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)
