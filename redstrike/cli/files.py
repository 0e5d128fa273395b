"""The files that commands read and write."""

import os
import tempfile
import warnings
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from redstrike.cli.output import BadInput, complain
from redstrike.cli.rule_sets import refuse_for_save, with_rules
from redstrike.engine.referee import Referee
from redstrike.game import Game
from redstrike.loading.scenarios import load_scenario

G = TypeVar("G", bound=Referee[Any])
Data = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Your own charts, to lay over the bundled ones."),
]


def is_save(source: str) -> bool:
    return source.lower().endswith(".json")


def open_game(
    source: str,
    seed: int | None = None,
    rules: str | None = None,
    switches: Sequence[str] | None = None,
    data: Path | None = None,
) -> Game:
    """A new game of a scenario, or a saved one. A seed gives a save other dice from here on."""
    if not is_save(source):
        return Game(with_rules(load_scenario(source, data=data), rules, switches), seed)
    refuse_for_save(source, rules, switches)
    if data is not None:
        raise BadInput(f"{source} is a saved game, which keeps its charts: leave out --data")
    return open_save(Game.load, source, seed)


def open_save(load: Callable[[str | Path], G], path: str | Path, seed: int | None) -> G:
    """Of any game. Its warnings are told, and a seed gives it other dice from here on."""
    with warnings.catch_warnings(record=True) as caught:
        game = load(path)
    for warning in caught:
        complain(f"{path}: {warning.message}")
    return game if seed is None else game.copy(seed=seed)


def check_writable(path: Path) -> None:
    """Leaves the file as it is."""
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            reason = "it is read-only" if path.is_file() else "it is a folder or a device"
            raise BadInput(f"can't write {path}: {reason}")
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise BadInput(f"can't write {path}: {error.strerror}") from None


def fresh_name(stem: str, suffix: str = ".json") -> Path:
    """The first of `stem-1`, `stem-2` and so on that no file has."""
    names = (Path(f"{stem}-{number}{suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
