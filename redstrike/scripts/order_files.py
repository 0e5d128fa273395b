"""Playing a text file of orders."""

import os

from redstrike.game import Game


def play_orders(game: Game, path: str | os.PathLike[str]) -> None:
    raise NotImplementedError
