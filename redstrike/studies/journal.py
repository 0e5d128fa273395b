"""The record of a study's games: a line of JSON for its design, and then one for each game.

Later releases must open it. Changing it, or the records that it holds, needs a new format
number, a migration, and a sample in `tests/studies/samples/`.
"""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from redstrike.engine import json_lines
from redstrike.engine.atomic import write_whole
from redstrike.engine.plain import fingerprint, from_plain, to_plain
from redstrike.engine.problems import DataError, Problem, refusing_misfits
from redstrike.loading.parts import from_saved
from redstrike.studies.design import Design, Variant
from redstrike.studies.games import GameRecord

NAME = "study.jsonl"
KIND = "red-strike"
FORMAT = 1
_FORMATS = range(1, FORMAT + 1)
PRODUCTS = ("games.csv", "turns.csv", "hexes.csv", "units.csv", "summary.csv", "report.html")
_NOT_OURS = "is not the record of a study, or was edited or damaged"
_DAMAGED = "was edited or damaged: delete this line, and its game is played again"


def write(folder: Path, design: Design, games: Iterable[GameRecord]) -> None:
    """In a fixed order. The old file stays whole until the new one is."""
    places = {variant.label: place for place, variant in enumerate(design.variants)}
    folder.mkdir(parents=True, exist_ok=True)
    ordered = sorted(games, key=lambda game: (places[game.variant], game.seed))
    heading = _line({"study": KIND, "format": FORMAT, **_heading(design)})
    lines = (_line(to_plain(game, brief=True)) for game in ordered)
    write_whole(folder / NAME, "".join([heading, *lines]))


def append(folder: Path, game: GameRecord) -> None:
    with (folder / NAME).open("a", encoding="utf-8") as file:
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


def _line(content: dict[str, Any]) -> str:
    checked = content | {"checksum": fingerprint(content)[:16]}
    return json.dumps(checked, separators=(",", ":")) + "\n"


def _content(line: object) -> dict[str, Any]:
    """Nothing, for a line that was changed."""
    content = dict(line) if isinstance(line, dict) else {}
    return content if content.pop("checksum", None) == fingerprint(content)[:16] else {}


def _refused(path: Path, message: str, line: int | None = None) -> DataError:
    return DataError([Problem(str(path), line, message)])


def read(folder: Path) -> tuple[Design, list[GameRecord]]:
    """A last line that was cut short is left out. Any other fault raises `DataError`."""
    path = folder / NAME
    try:
        lines = json_lines.values(path.read_bytes())
        _, first = next(lines, (1, None))
    except OSError as error:
        raise _refused(path, f"can't be read: {error.strerror}") from None
    except json_lines.Unreadable as error:
        raise _refused(path, "is cut short" if error.torn else _NOT_OURS, error.line) from None
    design, games = _design(path, first), {}
    labels = [each.label for each in design.variants]
    try:
        for number, line in lines:
            if not (content := _content(line)) or content.get("variant") not in labels:
                raise _refused(path, _DAMAGED, number)
            with refusing_misfits(str(path), number):
                game = from_plain(content, GameRecord)
            games[game.variant, game.seed] = game
    except json_lines.Unreadable as error:
        if not error.torn:
            raise _refused(path, _DAMAGED, error.line) from None
    return design, list(games.values())


def _design(path: Path, first: object) -> Design:
    claimed = first if isinstance(first, dict) else {}  # a later format may have another checksum
    if claimed.get("study") == KIND and (found := claimed.get("format")) not in _FORMATS:
        known = f"this version opens formats up to {FORMAT}"
        raise _refused(path, f"has study format {found!r}; {known}")
    if not (heading := _content(first)) or heading.get("study") != KIND:
        raise _refused(path, _NOT_OURS, 1)
    with refusing_misfits(str(path), 1):
        variants = tuple(
            Variant(
                label=each["label"],
                scenario=from_saved(each["scenario"]),
                house_rules=tuple(each["house_rules"]),
                command=tuple(each["command"]),
            )
            for each in heading["variants"]
        )
        settings = {key: heading[key] for key in ("agents", "turns", "code")}
        return Design(variants=variants, **settings)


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
