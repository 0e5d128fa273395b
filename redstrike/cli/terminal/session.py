"""A person playing one side in the terminal, or two people playing both."""

import shlex
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, explain, say, say_aside
from redstrike.cli.players import computer_player
from redstrike.cli.terminal import screens
from redstrike.cli.terminal.answers import obey
from redstrike.cli.terminal.autosave import shared_start
from redstrike.cli.terminal.completion import words_after
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.keyboard import read_line
from redstrike.cli.terminal.news import show_events
from redstrike.cli.terminal.real_dice import RealDice
from redstrike.engine.decisions import Decision, IllegalOrder
from redstrike.engine.events import Event
from redstrike.game import Game
from redstrike.model.events import PhaseBegan
from redstrike.model.sides import SIDE_NAMES, parse_side

SECRET_KINDS = (
    *("reserve", "formation", "air-mode", "station"),
    *("mission", "support", "flight", "route", "waypoint", "course"),
    *("intercept", "scramble", "divert", "repair"),
    *("card", "hand"),
    *(
        "ship-mode",
        "voyage",
        "sighting",
        "naval-intercept",
        "intercept-ships",
        "manoeuvre",
        "reload",
    ),
)
_RECURRING = ("movement", "reserve", "air-mode", "ship-mode")  # until the person ends them
_DEFAULTS = ("commander", "off")
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Terminal:
    """Shows each side only its own view. `EOFError` means that the player wants to stop."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._game, sides = desk, desk.game, desk.people
        scenario = desk.game.scenario
        self._told = {side: _before_this_phase(desk.game) for side in sides}
        self._asked = sides[0]  # the side that last had the keyboard
        self._secret_of: str | None = None  # the side whose secrets may be on the screen
        self._shared = len(sides) > 1
        self._has_secret_forces = bool(scenario.air_setup or scenario.naval_setup)
        self._has_secrets = self._has_secret_forces or scenario.plays("cards")
        self._tips = {side: dict(screens.TIPS) for side in sides}
        self._put: set[tuple[int, str, str, str]] = set()
        self._deputies = {side: computer_player("commander") for side in sides}
        self.dice = RealDice(desk, self._pause_at_a_die)

    def __enter__(self) -> None:
        screens.show_briefing(self._game.scenario)
        if self._shared and self._has_secret_forces:
            say(
                "Air forces and fleets are secret: only the side that is asked should look.",
                "yellow",
            )
        self._desk.autosave.record(sync=True, at_a_die=self._opened_at_a_die())
        say(f"Every order is saved in {self._desk.autosave.path} as you go.", "dim")
        self._game.roll_with(self.dice)

    def __exit__(self, *_: object) -> None:
        self._hide_secrets()
        say()
        if self._game.over:
            self._tell_news(self._asked, secrets=not self._shared)

    def finish_rolling(self) -> None:
        if self._opened_at_a_die():
            with uninterrupted():
                self._game._driver.resume()

    def _opened_at_a_die(self) -> bool:
        return not self._game.decision and not self._game.over

    def record(self) -> None:
        self._desk.autosave.record()

    def put_away(self, *, keep: bool) -> Path | None:
        """Returns the save, if there is one."""
        autosave = self._desk.autosave
        if not keep:
            autosave.discard()
            return None
        # Stopped at a die, the game has gone back to before the order, and the file is ahead of it.
        if not self.dice.asking or not autosave.is_current:
            autosave.save_whole()
        return autosave.path

    def command_to_go_on(self) -> str:
        autosave = self._desk.autosave
        path = str(autosave.path)
        given = {key: autosave.table[key] for key in ("nato", "wp", "dice")}
        flags = [f"--{key} {value}" for key, value in given.items() if value not in _DEFAULTS]
        kept = ["--save", shlex.quote(path)]
        return " ".join(["redstrike play", shlex.quote(path), *flags, *kept])

    def play(self, game: Game, decision: Decision) -> None:
        """Ask until the game has changed."""
        side = decision.side
        if self._desk.handed_over.get(side) in ((game.turn, game.phase), (game.turn, None)):
            self._deputies[side](game, decision)
            return
        self._desk.handed_over.pop(side, None)
        self._desk.autosave.record(sync=True)
        self._ask(decision)
        # The same question may be put anew, as after an undo, but never as the same object.
        while game.decision is decision and side not in self._desk.handed_over:
            line = read_line(f"{side}> ", partial(words_after, self._desk))
            try:
                obey(self._desk, line)
            except IllegalOrder as refusal:
                say(f"Refused: {refusal}", "red")
                if game.decision == decision:  # it was rolled back, and need not be shown again
                    decision = self._desk.decision
            except (BadInput, OSError, ValueError) as error:
                say(explain(error), "red")
            self._desk.autosave.record(sync=True)

    def _ask(self, decision: Decision) -> None:
        side = self._asked = decision.side
        if self._secret_of != side and self._hide_secrets() and sys.stdin and sys.stdin.isatty():
            # The turn can pass unannounced, so the next line may have been meant for the last side.
            read_line(f"Over to {SIDE_NAMES[parse_side(side)]}: press Enter. ")
        secret = decision.kind in SECRET_KINDS
        # Any news, order or aid may show air units, ships or cards, whatever the decision is.
        if self._shared and (secret or self._has_secrets):
            self._secret_of = side
        self._tell_news(side)
        question = (self._game.turn, self._game.phase, side, decision.kind)
        screens.show_decision(self._game, decision, again=question in self._put)
        if decision.kind in _RECURRING:
            self._put.add(question)
        if tip := self._tips[side].pop(screens.tip_for(decision), None):
            say_aside(tip)
        if self._shared and secret:
            say("This choice is secret: the other player should look away.", "yellow")
        self.dice.resting = False

    def _pause_at_a_die(self) -> None:
        """Whoever rolls needs to know what led up to it. Both people may be looking."""
        self._desk.autosave.record(sync=True, at_a_die=True)
        side = self._asked
        self._tell_news(side, secrets=not self._shared or self._secret_of == side)

    def _tell_news(self, side: str, *, secrets: bool = True) -> None:
        log = self._game.events
        fresh = log[shared_start(self._told[side], log) :]
        if news := [e for e in fresh if e.seen_by in (None, side if secrets else None)]:
            self._desk.news[side] = news
            show_events(news, side)
        self._told[side] = log

    def _hide_secrets(self) -> bool:
        """Whether the screen had to be erased."""
        erase = self._secret_of is not None and sys.stdout.isatty()
        if erase:
            print(_ERASE_SCREEN_AND_SCROLLBACK, end="", flush=True)
            if readline := sys.modules.get("readline"):
                readline.clear_history()
        self._secret_of = None
        return erase


def _before_this_phase(game: Game) -> Sequence[Event]:
    starts = (i for i, event in enumerate(game.events) if isinstance(event, PhaseBegan))
    return game.events[: max(starts, default=0)]
