"""Playing a text file of orders."""

import os
import re
from pathlib import Path

from redstrike.engine.decisions import IllegalOrder
from redstrike.engine.problems import DataError, Problem
from redstrike.game import Game
from redstrike.model.sides import SIDE_NAMES, parse_side

MAX_BYTES = 1_000_000


def play_orders(game: Game, path: str | os.PathLike[str]) -> None:
    """Play a file of orders, one a line.

    A faulty line raises `DataError` and changes nothing. The lines above it stay played.
    """
    if not isinstance(game, Game):
        raise TypeError(f"play_orders needs a Game and then a path, not {game!r}")
    for number, line in enumerate(_lines(Path(path)), 1):
        if not (text := line.partition("#")[0].strip()):
            continue
        try:
            _play(game, text)
        except ValueError as error:
            message = f"{text[:80]!r}: {error}. {_standing(game)}"
            raise DataError([Problem(os.fspath(path), number, message)]) from error


def _lines(path: Path) -> list[str]:
    def refused(message: str, line: int | None = None) -> DataError:
        return DataError([Problem(str(path), line, message)])

    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise refused(f"can't be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise refused(f"is larger than {MAX_BYTES:,} bytes")
    try:
        return re.split(r"\r\n?|\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise refused("is not UTF-8 text; save it as UTF-8", line) from None


def _play(game: Game, text: str) -> None:
    speaker, colon, rest = text.partition(":")
    if colon:
        side, text = parse_side(speaker.strip()), rest.strip()
        if game.decision and game.decision.side != side:
            raise IllegalOrder(f"this is not a choice for {SIDE_NAMES[side]}")
    match text.lower().replace(",", " ").split():
        case ["dice", *faces] if faces and all(face.isdecimal() for face in faces):
            game.fix_dice(*map(int, faces))
        case ["dice", *_]:
            raise ValueError("write dice FACE..., as in 'dice 3 10'")
        case ["run", "to", "turn", turn, *phase] if turn.isdecimal():
            game.run_to("-".join(phase) or "initiative", int(turn))
        case ["run", "to", first, *more] if first != "turn":
            game.run_to("-".join([first, *more]))
        case ["run", *_]:
            raise ValueError("write run to PHASE, run to turn N, or run to turn N PHASE")
        case ["standing", whose, kind, policy]:
            game.set_standing_order(whose, kind, policy)
        case ["standing", *_]:
            raise ValueError("write standing SIDE KIND POLICY")
        case _:
            game.apply(text)


def _standing(game: Game) -> str:
    if not (decision := game.decision):
        return "The lines above are played"
    return (
        f"The lines above are played, and in turn {game.turn}, {game.phase}, "
        f"the game asks {SIDE_NAMES[parse_side(decision.side)]}: {decision.prompt}"
    )
