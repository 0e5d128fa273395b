"""A person playing one side in the terminal, or two people playing both."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, explain, say
from redstrike.cli.terminal import screens
from redstrike.cli.terminal.asides import ASIDES
from redstrike.cli.terminal.news import show_events
from redstrike.engine.decisions import Decision, IllegalOrder, Option, Status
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
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Terminal:
    """Shows each side only its own view. `EOFError` means that the player wants to stop."""

    def __init__(self, game: Game, sides: Sequence[str]) -> None:
        self._game = game
        self._told = {side: _start_of_phase(game, side) for side in sides}
        self._secret_of: str | None = None  # the side whose secrets may be on the screen
        self._shared = len(sides) > 1
        self._has_secret_forces = bool(game.scenario.air_setup or game.scenario.naval_setup)
        self._has_secrets = self._has_secret_forces or game.scenario.plays("cards")
        self._tips = {side: dict(screens.TIPS) for side in sides}

    def __enter__(self) -> None:
        if self._told:
            with suppress(ImportError):  # it gives `input` line editing, but Windows lacks it
                import readline  # noqa: F401
            screens.show_briefing(self._game.scenario)
        if self._shared and self._has_secret_forces:
            say(
                "Air forces and fleets are secret: only the side that is asked should look.",
                "yellow",
            )

    def __exit__(self, *_: object) -> None:
        self._hide_secrets()
        if self._told:
            say()
            if self._game.over:
                self._tell_news(next(iter(self._told)), secrets=not self._shared)

    def play(self, game: Game, decision: Decision) -> None:
        """Ask until the game has changed."""
        if sys.stdin is None:
            raise EOFError
        side = decision.side
        if self._secret_of != side and self._hide_secrets() and sys.stdin.isatty():
            # The turn can pass unannounced, so the next line may have been meant for the last side.
            input(f"Over to {SIDE_NAMES[parse_side(side)]}: press Enter. ")
        secret = decision.kind in SECRET_KINDS
        # Any news, order or aid may show air units, ships or cards, whatever the decision is.
        if self._shared and (secret or self._has_secrets):
            self._secret_of = side
        self._tell_news(side)
        screens.show_decision(game, decision)
        if tip := self._tips[side].pop(decision.kind, None):
            say(tip, "dim")
        if self._shared and secret:
            say("This choice is secret: the other player should look away.", "yellow")
        made = game.decisions
        while game.decisions == made and game.decision == decision:
            line = input(f"{side}> ").strip()
            if not sys.stdin.isatty():
                say(line)
            try:
                if not self._shared and line.lower().split()[:1] == ["undo"]:
                    _check_own_undo(game, side)
                _obey(game, decision, line)
            except IllegalOrder as refusal:
                say(f"Refused: {refusal}", "red")
            except (BadInput, OSError, ValueError) as error:
                say(explain(error), "red")
        for each, told in self._told.items():  # undo shortens the log
            self._told[each] = min(told, len(game.view(each).events))

    def _tell_news(self, side: str, *, secrets: bool = True) -> None:
        events = self._game.view(side).events
        news = [event for event in events[self._told[side] :] if secrets or not event.seen_by]
        show_events(news, side)
        self._told[side] = len(events)

    def _hide_secrets(self) -> bool:
        """Whether the screen had to be erased."""
        erase = self._secret_of is not None and sys.stdout.isatty()
        if erase:
            print(_ERASE_SCREEN_AND_SCROLLBACK, end="", flush=True)
            if readline := sys.modules.get("readline"):
                readline.clear_history()
        self._secret_of = None
        return erase


def _start_of_phase(game: Game, side: str) -> int:
    events = enumerate(game.view(side).events)
    return max((i for i, event in events if isinstance(event, PhaseBegan)), default=0)


def _check_own_undo(game: Game, side: str) -> None:
    """The latest order may be the computer's, such as the end of a segment with no rolls."""
    before = game.copy()
    before.undo()
    if before.decision and before.decision.side != side:
        raise BadInput("There is nothing to undo since the other side's last choice.")


def _obey(game: Game, decision: Decision, line: str) -> None:
    if not line:
        return
    word, _, rest = line.partition(" ")
    if aside := ASIDES.get(word.lower()):
        aside.run(game, decision, rest.strip())
        return
    with uninterrupted():
        status = game.apply(_shorthand(decision, line) or line)
    if status is Status.CUT_SHORT:
        say("The order was cut short.", "yellow")


def _shorthand(decision: Decision, line: str) -> Option | None:
    """The option that a number stands for, or the first that names a lone hex or unit."""
    options, target = decision.options, line.replace(".", "").upper()
    named = [option for option in options if option.target == target]
    if named and not re.fullmatch("[0-9]{1,3}", line):
        return named[0]
    if not re.fullmatch("[0-9]{1,9}", line):
        return None
    if len(line) == 4 and (line[0] == "0" or int(line) > len(options)):
        raise BadInput(f"No option names hex {line}.")
    if not 1 <= int(line) <= len(options):
        raise BadInput(f"The options are numbered from 1 to {len(options)}.")
    return options[int(line) - 1]
