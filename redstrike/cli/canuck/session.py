"""One sitting at the terminal."""

import os
import shlex
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from attrs import asdict

from redstrike.cli.canuck import manual, screens
from redstrike.cli.canuck.screens import tell
from redstrike.cli.files import check_writable, fresh_name, open_save
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, explain, say
from redstrike.cli.terminal.keyboard import read_line
from redstrike.companions.canuck import Game, Sensible
from redstrike.companions.canuck.notation import USAGE
from redstrike.companions.canuck.position import DEFEND, KINETIC, NON_KINETIC
from redstrike.companions.canuck.words import CARD, NUMBER
from redstrike.engine.decisions import Decision, IllegalOrder, Option, suggest
from redstrike.engine.problems import DataError

_OPERATIONS = (*KINETIC, *NON_KINETIC, "pause")


def open_game(saved: Path | None, seed: int | None, map: Path | None, free_setup: bool) -> Game:
    """A seed gives a save other cards from here on."""
    if saved is None:
        return Game(seed, map=map, free_setup=free_setup)
    if map or free_setup:
        raise BadInput(f"{saved} has its map and set-up: leave out --map and --free-setup")
    return open_save(Game.load, saved, seed)


def _check_save_path(path: Path) -> None:
    """Only a save of this game is ever written over."""
    check_writable(path)
    if path.exists() and path.stat().st_size:
        try:
            with warnings.catch_warnings(action="ignore"):
                Game.load(path)
        except DataError:
            raise BadInput(f"{path} is no save of this game, and would be overwritten") from None


def _declare_afresh(game: Game, line: str) -> None:
    """In place of the operation that has been begun."""
    while game.can_undo and game.view().attempt:
        game.undo()
    game.apply(line)


class Session:
    """It saves after every order. A file that nobody named is removed once the game is over."""

    def __init__(self, game: Game, path: Path | None) -> None:
        self.game, self.is_named = game, path is not None
        self.path = path or fresh_name("canuck")
        _check_save_path(self.path)
        self.told = 0  # events
        self.asides: dict[str, Callable[[str], None]] = {
            "help": self._help,
            "hint": self._hint,
            "odds": self._odds,
            "map": lambda _: screens.show_table(game.view()),
            "cards": lambda _: screens.show_piles(game.view()),
            "log": lambda _: self._tell_events(0),
            "save": self._save_as,
        }

    def run(self) -> None:
        game = self.game
        try:
            self._greet()
            while decision := game.decision:
                screens.show_decision(game.view(), decision)
                self._take_order(decision)
                self._autosave()
                self._tell_events(self.told)
        except (KeyboardInterrupt, EOFError):
            say()
        finally:
            with uninterrupted():
                self._put_away()
        if game.result:
            screens.show_result(game.view(), game.result)
        if self._is_kept:
            say(f"Saved the game in {self.path}")
        if not game.over:
            say(f"To go on: redstrike canuck play {shlex.quote(str(self.path))}")

    def facts(self) -> dict[str, Any]:
        game = self.game
        return {
            "seed": game.seed,
            "turns": game.turn,
            "vp": game.view().vp,
            "result": game.result and asdict(game.result),
            "digest": game.digest(),
            "save": str(self.path) if self._is_kept else None,
        }

    @property
    def _is_kept(self) -> bool:
        return self.is_named or not self.game.over

    def _put_away(self) -> None:
        if self._is_kept:
            self.game.save(self.path)
        else:
            self.path.unlink(missing_ok=True)

    def _autosave(self) -> None:
        try:
            self.game.save(self.path)
        except OSError as error:
            tell(f"Not saved: {explain(error)}. Type save FILE to keep it elsewhere.", "red")

    def _greet(self) -> None:
        events = self.game.view().events
        self.told = len(events)
        if not self.game.decisions:
            say(manual.WELCOME)
            tell(f"Seed {self.game.seed}. The map is {self._whose_map}.", "dim")
        else:
            latest = (n for n, event in enumerate(events) if event.turn >= self.game.turn - 1)
            self._tell_events(next(latest, self.told))

    @property
    def _whose_map(self) -> str:
        kind = self.game.view().map.provenance.kind
        return "a reconstruction, not the designer's" if kind == "reconstructed" else "your own"

    def _tell_events(self, start: int) -> None:
        events = self.game.view().events
        for event in events[start:]:
            tell(event, "cyan")
        self.told = len(events)

    def _take_order(self, decision: Decision) -> None:
        """Until the game has changed."""
        while True:
            line = read_line("> ", self._words)
            verb, _, rest = line.partition(" ")
            verb = {"?": "help", "exit": "quit", "q": "quit"}.get(verb, verb.lower())
            if verb == "quit":
                raise EOFError
            try:
                if not line:
                    screens.show_decision(self.game.view(), decision)
                elif verb in self.asides and not (verb == "cards" and rest):
                    self.asides[verb](rest.strip())
                else:
                    with uninterrupted():
                        self._obey(line, verb, decision)
                    return
            except (IllegalOrder, BadInput, OSError) as error:
                tell(explain(error), "red")

    def _obey(self, line: str, verb: str, decision: Decision) -> None:
        game = self.game
        if verb == "undo":
            if not game.can_undo:
                raise BadInput("Nothing to undo since a card was drawn or the game was opened.")
            game.undo()
            self.told = len(game.view().events)
            tell("Taken back.")
        elif verb == "ok":
            order = Sensible().choose(game.view(), decision)
            tell(order, "dim")
            game.apply(order)
        elif verb in _OPERATIONS and self._is_declaring:
            _declare_afresh(game.copy(), line)  # so that a faulty line takes nothing back
            _declare_afresh(game, line)
        else:
            game.apply(self._meaning(line, verb, decision))

    @property
    def _is_declaring(self) -> bool:
        """An operation has been begun, and no card has been drawn for it."""
        game = self.game
        return game.phase == "operations" and bool(game.view().attempt) and game.can_undo

    def _meaning(self, line: str, verb: str, decision: Decision) -> Option | str:
        """A bare number or area answers the question on the screen."""
        if decision.kind in screens.COUNTS and line.lower() == "all":
            return decision.options[0]
        if NUMBER.fullmatch(line):
            if decision.kind in screens.COUNTS:
                return f"{decision.kind} {line}"
            options = screens.menu(decision)
            if not 1 <= int(line) <= len(options):
                raise BadInput(f"Choose a number from 1 to {len(options)}.")
            return options[int(line) - 1]
        if verb == "move" and decision.kind == "from":
            return "send" + line[len(verb) :]
        if verb in _OPERATIONS and Option("done") in decision.options and decision.kind != "cards":
            raise BadInput("First type done, once your counters are in place.")
        if verb in USAGE or verb == "no" or verb[0].isdecimal() or CARD.fullmatch(verb):
            return line
        is_area = any(area.startswith(verb) for area in self.game.view().map.areas)
        if is_area and decision.kind in USAGE:
            return f"{decision.kind} {line}"
        hint = suggest(verb, [*USAGE, *self.asides, "undo", "quit"]) or ": type help"
        raise BadInput(f"'{verb[:40]}' is not an order{hint}")

    def _words(self, before: Sequence[str]) -> list[str]:
        """For Tab."""
        view = self.game.view()
        if not before:
            return [*USAGE, *self.asides, *view.hand, "ok", "undo", "quit"]
        if before == ["help"]:
            return list(manual.TOPICS)
        if before[0] == "odds":
            before = before[1:]
            if not before:
                return [*KINETIC, *NON_KINETIC, DEFEND]
        meant = {"AREA": view.map.areas, "CARD...": view.hand, "N": (), "1": ()}
        verb = "card" if {"card", "cards"}.intersection(before) else before[0].lower()
        form = USAGE.get(verb, "").split()[1:]
        return [word for part in form for word in meant.get(part, [part])]

    def _help(self, topic: str) -> None:
        topic = topic.lower()
        if topic in _OPERATIONS:
            topic = "operations"
        elif topic in ("sweep", "defend"):
            topic = "sweeps"
        elif topic in USAGE:
            topic = "orders"
        names = {"": ["rules", "commands"], "all": list(manual.TOPICS)}.get(topic, [topic])
        say("\n\n".join(manual.TOPICS.get(name, manual.TOPICS["commands"]) for name in names))

    def _hint(self, _: str) -> None:
        if decision := self.game.decision:
            tell(f"Try: {Sensible().choose(self.game.view(), decision)}   (type ok to do it)")

    def _odds(self, order: str) -> None:
        view = self.game.view()
        if order:
            odds = view.odds(order)
            tell(f"{screens.percent(odds)} (exactly {odds})")
        else:
            screens.show_sweep_odds(view)

    def _save_as(self, name: str) -> None:
        if "\0" in name:
            raise BadInput("That is not the name of a file.")
        path = Path(os.path.expanduser(name.strip("'\""))) if name else self.path
        _check_save_path(path)
        self.game.save(path)
        if not self.is_named and path.resolve() != self.path.resolve():
            self.path.unlink(missing_ok=True)
        self.path, self.is_named = path, True
        tell(f"Saved the game in {path}")
