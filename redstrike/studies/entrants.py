"""Who plays a side. A study and `redstrike play` seat agents alike, so a seed gives one game."""

import inspect
import os
import pkgutil
import random
import sys
import traceback
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any, TypeAlias

from attrs import frozen

from redstrike.agents import Agent, Commander, Greedy, Random
from redstrike.engine.decisions import Decision, Option, suggest
from redstrike.engine.plain import fingerprint
from redstrike.game import Game
from redstrike.studies.design import StudyError
from redstrike.views.view import View

Player: TypeAlias = str | Agent | Callable[..., Agent]

BUNDLED: dict[str, Callable[..., Agent]] = {
    "commander": Commander,
    "greedy": Greedy,
    "random": Random,
}
_LIBRARY = os.path.dirname(os.path.dirname(__file__)) + os.sep


@frozen
class Entrant:
    """`typed` says that the command line knows it by its name. `code` is a hash of its source."""

    name: str
    make: Callable[..., Agent]
    typed: bool = True
    code: str = ""

    def seat(self, game: Game, side: str) -> Agent:
        """A new agent for this game. The module `random` is seeded for those that use it."""
        if self.make is Random:
            return _AtRandom(game)
        if self.make not in BUNDLED.values():
            random.seed(f"{game.seed} {side}")
        return _made(self.make, game.seed)


class _AtRandom:
    """Seeded anew for each decision, so that a save goes on as the unbroken game would have."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def choose(self, view: View, decision: Decision) -> Option:
        seed = zlib.crc32(f"{self._game.seed} {decision.side} {self._game.decisions}".encode())
        return Random(seed).choose(view, decision)


def entrant(player: Player, others: Iterable[str] = ()) -> Entrant:
    """Makes the agent once, to find any fault now. `others` are names that the caller knows."""
    for name, bundled in BUNDLED.items():
        named = isinstance(player, str) and player.lower() == name
        if named or player is bundled or type(player) is bundled:
            return Entrant(name, bundled)
    if isinstance(player, str) and ":" not in player:
        names = [*BUNDLED, *others]
        hint = suggest(player, names) or f": use {', '.join(names)} or module:Class"
        raise StudyError(f"there is no agent '{player}'{hint}")
    try:
        make = _maker(player)
        agent = _made(make, 0)
    except Exception as error:
        raise StudyError(f"can't make the agent {player}: {told(error)}") from error
    if not callable(getattr(agent, "choose", None)):
        raise StudyError(f"{player} is not an agent: it has no method choose(view, decision)")
    classes = [each for each in type(agent).__mro__ if not each.__module__.startswith("redstrike.")]
    code = source_hash([make, *(each for cls in classes for each in vars(cls).values())])
    typed = isinstance(player, str)
    return Entrant(str(player) if typed else _described(agent, make), make, typed, code)


def _maker(player: Any) -> Callable[..., Agent]:
    if isinstance(player, str):
        if sys.path[:1] != [os.getcwd()]:
            sys.path.insert(0, os.getcwd())
        player = pkgutil.resolve_name(player)
    is_instance = hasattr(player, "choose") and not isinstance(player, type)
    return partial(deepcopy, player) if is_instance else player


def _made(make: Callable[..., Agent], seed: int) -> Agent:
    return make(seed=seed) if _wants_seed(make) else make()


def _wants_seed(make: Callable[..., Agent]) -> bool:
    seed = _parameters(make).get("seed")
    return seed is not None and seed.default in (None, seed.empty)


def _parameters(make: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    try:
        return dict(inspect.signature(make).parameters)
    except ValueError:  # a class written in C
        return {}


def _described(agent: Agent, make: Callable[..., Agent]) -> str:
    """As `Searcher(depth=2)`, with those arguments of its class that it keeps as attributes."""
    names = [name for name in _parameters(type(agent)) if name != "seed" or not _wants_seed(make)]
    kept = {name: getattr(agent, name, getattr(agent, f"_{name}", None)) for name in names}
    shown = [f"{k}={value!r}" for k, value in kept.items() if isinstance(value, int | float | str)]
    return type(agent).__name__ + (f"({', '.join(shown)})" if shown else "")


def source_hash(members: Iterable[object]) -> str:
    """Of the named functions among them. At Python's prompt there is no source to be had."""
    sources = []
    for member in members:
        if inspect.isfunction(member) and member.__name__ != "<lambda>":
            with suppress(OSError):
                sources.append(inspect.getsource(member))
    return fingerprint(sources)[:16]


def told(error: BaseException) -> str:
    """In one line, with the last place in the user's own code, if there is one."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [frame for frame in frames if is_users_file(frame.filename)]
    where = f" ({os.path.basename(places[-1].filename)}:{places[-1].lineno})" if places else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{where}"


def is_users_file(path: str) -> bool:
    """Not ours, nor Python's, nor an installed package's."""
    installed = any(f"{os.sep}{kind}-packages{os.sep}" in path for kind in ("site", "dist"))
    standard = os.path.dirname(os.__file__) + os.sep
    return not (installed or path.startswith((_LIBRARY, standard, "<frozen")))
