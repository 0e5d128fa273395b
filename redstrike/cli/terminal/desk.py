"""What the commands at the prompt work on."""

from pathlib import Path

from attrs import Factory, define

from redstrike.cli.terminal.autosave import Autosave
from redstrike.engine.decisions import Decision
from redstrike.engine.events import Event
from redstrike.game import Game
from redstrike.model.sides import Side, parse_side
from redstrike.views.view import View


@define
class Desk:
    """The game, and what a sitting at it remembers."""

    game: Game
    people: list[str]
    autosave: Autosave
    dice: str = "off"  # which rolls are typed in
    news: dict[str, list[Event]] = Factory(dict)  # the latest that each side was told
    maps: dict[str, Path] = Factory(dict)  # where `map` alone draws each side's
    handed_over: dict[str, tuple[int, str | None]] = Factory(dict)  # the turn, and any one phase

    @property
    def decision(self) -> Decision:
        assert self.game.decision
        return self.game.decision

    @property
    def side(self) -> Side:
        return parse_side(self.decision.side)

    @property
    def view(self) -> View:
        return self.game.view(self.side)
