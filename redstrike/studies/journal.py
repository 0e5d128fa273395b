"""The record of a study's games: a line of JSON for its design, and then one for each game.

Later releases must open it. Changing it, or the records that it holds, needs a new format
number, a migration, and a sample in `tests/studies/samples/`.
"""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from redstrike.engine.plain import fingerprint, from_plain, to_plain
from redstrike.engine.problems import DataError, Problem
from redstrike.loading.parts import from_saved
from redstrike.studies.design import Design, Variant
from redstrike.studies.games import GameRecord

NAME = "study.jsonl"
KIND = "red-strike"
FORMAT = 1
_FORMATS = range(1, FORMAT + 1)
PRODUCTS = ("games.csv", "turns.csv", "hexes.csv", "units.csv", "summary.csv", "report.html")


def write(folder: Path, design: Design, games: Iterable[GameRecord]) -> None:
    """In a fixed order. The old file stays whole until the new one is."""
    places = {variant.label: place for place, variant in enumerate(design.variants)}
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".{NAME}.tmp"
    with draft.open("wb") as file:
        file.write(_line({"study": KIND, "format": FORMAT, **_heading(design)}))
        for game in sorted(games, key=lambda game: (places[game.variant], game.seed)):
            file.write(_line(to_plain(game, brief=True)))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / NAME)


def append(folder: Path, game: GameRecord) -> None:
    with (folder / NAME).open("ab") as file:
        file.write(_line(to_plain(game, brief=True)))


def _heading(design: Design) -> dict[str, Any]:
    variants = [
        {
            "label": each.label,
            "house_rules": each.house_rules,
            "command": each.command,
            "scenario": each.scenario.to_dict(),
        }
        for each in design.variants
    ]
    return {
        "agents": design.agents,
        "turns": design.turns,
        "code": design.code,
        "variants": variants,
    }


def _line(content: dict[str, Any]) -> bytes:
    checked = content | {"checksum": fingerprint(content)[:16]}
    return json.dumps(checked, separators=(",", ":")).encode() + b"\n"


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        content = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}


def _content(line: bytes) -> dict[str, Any]:
    """Nothing, for a line that is cut short or changed."""
    content = _parsed(line)
    return content if content.pop("checksum", None) == fingerprint(content)[:16] else {}


def _refused(path: Path, message: str, line: int | None = None) -> DataError:
    return DataError([Problem(str(path), line, message)])


def read(folder: Path) -> tuple[Design, list[GameRecord]]:
    """A last line that was cut short is left out. Any other fault raises `DataError`."""
    path = folder / NAME
    try:
        lines = path.read_bytes().splitlines(keepends=True)
    except OSError as error:
        raise _refused(path, f"can't be read: {error.strerror}") from None
    first = lines[0] if lines else b""
    claimed = _parsed(first)  # a later format may have another checksum
    if claimed.get("study") == KIND and (found := claimed.get("format")) not in _FORMATS:
        raise _refused(path, f"has study format {found}; this version opens formats up to {FORMAT}")
    if not (heading := _content(first)) or heading.get("study") != KIND:
        raise _refused(path, "is not the record of a study, or was edited or damaged", 1)
    variants = tuple(
        Variant(
            label=each["label"],
            scenario=from_saved(each["scenario"]),
            house_rules=tuple(each["house_rules"]),
            command=tuple(each["command"]),
        )
        for each in heading["variants"]
    )
    design = Design(variants=variants, **{key: heading[key] for key in ("agents", "turns", "code")})
    games = {}
    for number, line in enumerate(lines[1:], 2):
        content = _content(line)
        if content and content.get("variant") in [each.label for each in variants]:
            games[content["variant"], content["seed"]] = from_plain(content, GameRecord)
        elif line.strip() and number < len(lines):
            advice = "was edited or damaged: delete this line, and its game is played again"
            raise _refused(path, advice, number)
    return design, list(games.values())


def games_on_record(folder: Path, design: Design) -> list[GameRecord]:
    """Those of this design. A folder that holds anything else under our names is refused."""
    if folder.exists() and not folder.is_dir():
        raise _refused(folder, "is a file, and a study needs a folder")
    if not (folder / NAME).exists():
        if taken := [name for name in PRODUCTS if os.path.lexists(folder / name)]:
            raise _refused(folder, f"holds {taken[0]} but no {NAME}: choose another folder")
        return []
    theirs, games = read(folder)
    if differences := "; ".join(_differences(theirs, design)):
        raise _refused(folder, f"holds a different study ({differences}): choose another folder")
    return games


def _differences(theirs: Design, ours: Design) -> Iterator[str]:
    for side, name in theirs.agents.items():
        if name != ours.agents[side]:
            yield f"its agent for {side} is {name}, not {ours.agents[side]}"
    for name, code in theirs.code.items():
        if ours.code.get(name, code) != code:
            yield f"the code of {name} has changed"
    if theirs.turns != ours.turns:
        yield f"its games stop after turn {theirs.turns}" if theirs.turns else "it plays all turns"
    labels = [each.label for each in theirs.variants]
    if labels != [each.label for each in ours.variants]:
        yield f"it plays {', '.join(labels)}"
        return
    for old, new in zip(theirs.variants, ours.variants, strict=True):
        was, now = old.scenario.to_dict(), new.scenario.to_dict()
        if keys := [k for k in was | now if fingerprint(was.get(k)) != fingerprint(now.get(k))]:
            yield f"{old.label} differs in {', '.join(keys).replace('_', '-')}"
        if old.house_rules != new.house_rules:
            yield f"{old.label} has the house rules: {', '.join(old.house_rules) or 'none'}"
