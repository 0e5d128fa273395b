"""A decision's options: numbered while they are few, and gathered by verb when they are many."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rich.columns import Columns

from redstrike.cli.output import console, say, say_wrapped
from redstrike.engine.decisions import Option

MOST_NUMBERED = 24
_FEW = 4  # of one verb, which stay numbered among many others
_ALWAYS_NUMBERED = ("attack",)  # if they have remarks, which give a ship's chances


def show_options(options: Sequence[Option], remark: Callable[[Option], str]) -> None:
    if len(options) <= MOST_NUMBERED:
        show_numbered(options, remark)
        return
    numbered, example = enumerate(options, 1), None
    for verb, group in groupby(numbered, key=lambda each: each[1].verb):
        run = list(group)
        if len(run) <= _FEW or (verb in _ALWAYS_NUMBERED and remark(run[0][1])):
            for number, option in run:
                say(f"  {number}. {option}  {remark(option)}".rstrip())
        else:
            example = example or run[0][1]
            names = [str(option).removeprefix(f"{verb} ") for _, option in run]
            say_wrapped(f"{verb}: {', '.join(in_runs(names))}")
    if example:
        say(f"Type one, as in `{example}`; `options` numbers all {len(options)}.", "dim")


def show_numbered(options: Sequence[Option], remark: Callable[[Option], str]) -> None:
    width = len(str(len(options)))
    numbered = [f"{number:{width}}. {option}" for number, option in enumerate(options, 1)]
    remarks = [remark(option) for option in options]
    if not any(remarks):
        console().print(Columns(numbered, column_first=True, padding=(0, 2)))
        return
    for line, about in zip(numbered, remarks, strict=True):
        say(f"{line:{max(map(len, numbered))}}  {about}".rstrip())


def in_runs(names: Sequence[str]) -> Iterator[str]:
    """Hexes come last, and those that follow one another in a row as `1512-1529` or `I8-I12`."""
    found = {name: re.fullmatch("([0-9]{2}|[A-Z])([0-9]{1,2})", name) for name in names}
    hexes = sorted((hex[1], int(hex[2]), name) for name, hex in found.items() if hex)
    yield from (name for name, hex in found.items() if not hex)
    for _, group in groupby(enumerate(hexes), key=lambda each: (each[1][0], each[1][1] - each[0])):
        run = [name for _, (_, _, name) in group]
        yield run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}"
