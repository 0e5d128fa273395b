"""Reading a line, with editing and Tab where the terminal has them."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from redstrike.cli.output import say

Words = Callable[[Sequence[str]], Iterable[str]]  # those that could follow the ones given


def read_line(prompt: str, words: Words | None = None) -> str:
    if sys.stdin is None:
        raise EOFError
    if not sys.stdin.isatty():
        say(line := input(prompt).strip())
        return line
    with suppress(ImportError):  # Windows lacks it
        _complete_with(words or (lambda _: ()))
    return input(prompt).strip()


def _complete_with(words: Words) -> None:
    import readline

    found: list[str] = []

    def complete(start: str, index: int) -> str | None:
        if not index:
            before = readline.get_line_buffer()[: readline.get_begidx()].split()
            known = dict.fromkeys(words(before))
            found[:] = [f"{word} " for word in known if word.lower().startswith(start.lower())]
        return found[index] if index < len(found) else None

    readline.set_completer(complete)
    readline.set_completer_delims(" ,")
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
    if not is_libedit:
        readline.parse_and_bind("set show-all-if-ambiguous on")
