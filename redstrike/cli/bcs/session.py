"""The conversation of `redstrike bcs play`."""

import os
import re
import shlex
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from redstrike.cli.bcs.prompts import explain_options, meant, show_decision
from redstrike.cli.bcs.showing import show_status, show_terms, tell
from redstrike.cli.files import check_writable, is_save
from redstrike.cli.interrupts import interruptible, uninterrupted
from redstrike.cli.output import BadInput, explain, say
from redstrike.cli.terminal.keyboard import read_line
from redstrike.companions.bcs import Game, IllegalOrder
from redstrike.companions.bcs.charts import FACES, DiceChart
from redstrike.companions.bcs.formations import Formation
from redstrike.engine.decisions import Roll
from redstrike.engine.documents import fold
from redstrike.engine.events import Event
from redstrike.engine.records import fields_of

_LOG_LINES = 20
_KEYS = list(fields_of(Formation))
_HELP = (
    ("status", "Every formation's markers"),
    ("set NAME KEY VALUE", f"Correct a formation. Keys: {', '.join(_KEYS)}"),
    ("undo", "Take back an answer or a correction, even past dice"),
    ("log", f"The last {_LOG_LINES} events"),
    ("dice on|off", "Type real dice, or let the computer roll"),
    ("save [FILE]", "Save a copy. The game also saves itself after each answer"),
    ("quit", "Stop, to go on later"),
)
_STYLES = {"turn-began": "bold", "activated": "bold", "resolved": "bold", "reminded": "dim"}


class Session:
    def __init__(self, game: Game, path: Path, *, real_dice: bool) -> None:
        self._game, self._path = game, path
        self._faces: list[int | None] = []  # typed, and not yet taken by the game
        self._commands: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "?": self._help,
            "status": lambda _: show_status(game.view()),
            "set": self._correct,
            "undo": self._undo,
            "log": lambda _: _report(game.events, _LOG_LINES),
            "dice": self._dice,
            "save": self._save,
        }
        self._use_dice(real=real_dice)

    def _use_dice(self, *, real: bool) -> None:
        self._real_dice = real
        self._game.roll_with(self._real_die if real else None)

    def run(self, *, resumed: bool) -> None:
        game = self._game
        show_status(game.view())
        say()
        _report(game.events, 3 if resumed else len(game.events))
        game.listen(lambda event: _report([event], 1))
        try:
            self._converse()
        except (EOFError, KeyboardInterrupt):
            say()
        game.save(self._path)
        again = shlex.quote(str(self._path)) + " --dice" * self._real_dice
        say(f"Saved. To go on: redstrike bcs play {again}")

    def _converse(self) -> None:
        game, shown = self._game, None
        while True:
            if (moment := (game.digest(), len(game.events))) != shown:
                shown = moment
                self._autosave()
                self._show()
            line = read_line("bcs> ", self._completions)
            try:
                self._obey(line)
            except (BadInput, IllegalOrder, OSError) as error:
                tell(explain(error), style="red")

    def _autosave(self) -> None:
        try:
            self._game.save(self._path)
        except OSError as error:
            tell(f"Not saved: {explain(error)}. Try `save FILE`.", style="red")

    def _show(self) -> None:
        if decision := self._game.decision:
            show_decision(self._game.view(), decision)
        else:
            show_status(self._game.view())
            say("The game is over. Type `quit`, or `undo`.", "bold")

    def _obey(self, line: str) -> None:
        """Answers between commas are given in turn, until one is refused."""
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        if not word:
            self._show()
        elif word.lower() in ("quit", "exit"):
            raise EOFError
        elif command := self._commands.get(word.lower()):
            command(rest)
        else:
            for words in filter(None, map(str.split, line.split(","))):
                self._answer(words)

    def _answer(self, words: list[str]) -> None:
        if not (decision := self._game.decision):
            raise BadInput("The game is over.")
        self._faces = []
        with uninterrupted():
            self._game.apply(meant(words, self._game.view(), decision))

    def _completions(self, before: Sequence[str]) -> Iterable[str]:
        if before[:1] == ["set"]:
            return {1: list(self._game.view().formations), 2: _KEYS}.get(len(before), [])
        options = self._game.decision.options if self._game.decision else ()
        targets = [each.target for each in options if each.target and [each.verb] == before[-1:]]
        commands = [] if before else [*self._commands, "quit"]
        return targets or [*(option.verb for option in options), *commands]

    def _help(self, _: str) -> None:
        tell(
            "Type one of the answers after the >, or its first letters. Give several with commas "
            "between, as in `attack, 4, 3, assist, roll`. `no assist` takes a fact away. Some "
            "facts wait for another, as `distance` does for `firer-range`. Enter shows the "
            "question again."
        )
        say("Commands", "bold")
        show_terms(_HELP)
        if decision := self._game.decision:
            explain_options(self._game.view(), decision)

    def _correct(self, rest: str) -> None:
        if len(words := rest.split(maxsplit=2)) < 3:
            example = next(iter(self._game.view().formations))
            raise BadInput(f"Write: set NAME KEY VALUE, as in `set {example} fatigue 2`")
        name, key, value = words
        fitting = [each for each in self._game.view().formations if each.startswith(fold(name))]
        name = fitting[0] if len(fitting) == 1 else name
        with uninterrupted():
            self._game.correct(name, **{key: value})

    def _undo(self, _: str) -> None:
        before = self._game.view().formations
        try:
            with uninterrupted():
                self._game.take_back()
        except IllegalOrder:
            raise BadInput("Nothing more can be undone. `set` corrects a formation.") from None
        if (view := self._game.view()).formations != before:
            show_status(view)

    def _dice(self, word: str) -> None:
        if word.lower() not in ("on", "off"):
            raise BadInput("Write `dice on` to type real dice, or `dice off`.")
        self._use_dice(real=word.lower() == "on")
        say("You roll the dice." if self._real_dice else "The computer rolls the dice.")

    def _save(self, name: str) -> None:
        name = os.path.expanduser(name.strip("'\""))
        if not name.isprintable():
            raise BadInput("That is no name for a file.")
        path = Path(name if is_save(name) else f"{name}.json") if name else self._path
        check_writable(path)
        self._game.save(path)
        say(f"Saved the game in {path}")

    def _real_die(self, roll: Roll) -> int | None:
        """All of a chart's dice are asked for at once."""
        if not self._faces:
            chart = self._game.view().chart
            count = chart.dice if isinstance(chart, DiceChart) else 1
            with interruptible():
                self._faces = _read_faces(roll.purpose.partition(",")[0], count)
        return self._faces.pop(0)


def _read_faces(purpose: str, count: int) -> list[int | None]:
    dice = "one die" if count == 1 else f"{count} dice"
    faces = {str(face): face for face in FACES}
    while True:
        words = re.findall(r"[^\s,+]+", read_line(f"Roll {dice} for {purpose}> ").lower())
        if not words:
            return [None] * count
        if words == ["quit"]:
            raise EOFError
        if words in (["undo"], ["cancel"]):
            raise BadInput("Nothing was rolled, and the last question stands.")
        if len(words) == count and all(word in faces for word in words):
            return [faces[word] for word in words]
        example = " ".join("352614"[:count])
        tell(f"Type each face, as in `{example}`, or `undo`. Enter lets the computer roll.")


def _report(events: Iterable[Event], most: int) -> None:
    """A result repeats its dice, so they get no line of their own."""
    for event in [each for each in events if each.kind != "rolled"][-most:]:
        tell(event, "* ", _STYLES.get(event.kind))
