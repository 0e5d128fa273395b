"""A decision's options: numbered while they are few, and gathered by verb when they are many."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby

from rich.columns import Columns

from redstrike.cli.output import console, say, say_wrapped
from redstrike.engine.decisions import Option

MOST_NUMBERED = 24
_ROOM, _LINE = 480, 130  # characters for all the verbs' lists, and the least for one
_FEW = 4  # of one verb, which stay numbered among many others
_ALWAYS_NUMBERED = ("attack",)  # if they have remarks, which give a ship's chances


def show_options(options: Sequence[Option], remark: Callable[[Option], str]) -> None:
    if len(options) <= MOST_NUMBERED:
        show_numbered(options, remark)
        return
    numbered, example = enumerate(options, 1), None
    verbs = {option.verb for option in options if option.target}
    room = max(_ROOM // max(1, len(verbs)), _LINE)
    for verb, group in groupby(numbered, key=lambda each: each[1].verb):
        run = list(group)
        if len(run) <= _FEW or (verb in _ALWAYS_NUMBERED and remark(run[0][1])):
            for number, option in run:
                say(f"  {number}. {option}  {remark(option)}".rstrip())
        else:
            names = [*in_runs([*dict.fromkeys(_name(option) for _, option in run)])]
            example = example or f"{verb} {_name(run[0][1])}"
            say_wrapped(f"{verb}: {_within(names, room)}")
    if example:
        more = f"`options [VERB]` numbers all {len(options)}"
        say(f"Type one, as in `{example}`. Tab completes, and {more}.", "dim")


def _name(option: Option) -> str:
    """`reserve UNIT` is an order too, which spares listing a unit once for each of its HQs."""
    brief = option.verb == "reserve" and option.target
    return brief or str(option).removeprefix(f"{option.verb} ")


def _within(names: Sequence[str], room: int) -> str:
    fitting = sum(length <= room for length in accumulate(len(name) + 2 for name in names))
    if len(names) - fitting <= _FEW:
        return ", ".join(names)
    return f"{', '.join(names[:fitting])} and {len(names) - fitting} more"


def show_in_brief(options: Sequence[Option]) -> None:
    """For a long list that the person has just seen, and that has changed little."""
    plain = [f"{n}. {option}" for n, option in enumerate(options, 1) if not option.target]
    counts = Counter(option.verb for option in options if option.target)
    say_wrapped("  ".join([*plain, *(f"{verb} ({count})" for verb, count in counts.items())]))
    say("`options [VERB]` lists them.", "dim")


def show_numbered(
    options: Sequence[Option], remark: Callable[[Option], str], verb: str = ""
) -> None:
    width = len(str(len(options)))
    chosen = {n: option for n, option in enumerate(options, 1) if verb in ("", option.verb)}
    numbered = [f"{number:{width}}. {option}" for number, option in chosen.items()]
    remarks = [remark(option) for option in chosen.values()]
    if not any(remarks):
        console().print(Columns(numbered, column_first=True, padding=(0, 2)))
        return
    longest = max(map(len, numbered))
    lines = zip(numbered, remarks, strict=True)
    say("\n".join(f"{line:{longest}}  {about}".rstrip() for line, about in lines))


def in_runs(names: Sequence[str]) -> Iterator[str]:
    """Hexes come last, and those that follow one another in a row as `1512-1529` or `I8-I12`."""
    found = {name: re.fullmatch("([0-9]{2}|[A-Z])([0-9]{1,2})", name) for name in names}
    hexes = sorted((hex[1], int(hex[2]), name) for name, hex in found.items() if hex)
    yield from (name for name, hex in found.items() if not hex)
    for _, group in groupby(enumerate(hexes), key=lambda each: (each[1][0], each[1][1] - each[0])):
        run = [name for _, (_, _, name) in group]
        yield run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}"
