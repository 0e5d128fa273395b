"""The lines that an autosave adds to a save, each saying how the save would now differ.

They are in the save's own file, so they can't be parted from it or overlooked by a reader. They
hold results and not orders, so reading them runs no rule. Each is signed with the checksum of the
one before it, and the first with the save's.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from redstrike.engine.json_lines import Unreadable
from redstrike.engine.plain import fingerprint

JOURNAL_FORMAT = 1
_MANY = 64  # keys, as of a large game's pieces: too many to look into each
Plain = dict[str, Any]


class BrokenJournal(Exception):
    """A line is damaged, or another save's. The first argument is its number in the file."""


class NewerJournal(Exception):
    """The first argument is its format."""


def write_line(entry: Plain, after: str) -> tuple[bytes, str]:
    """The bytes to add to the file, and the checksum that the next line comes after."""
    checksum = fingerprint([after, entry])
    line = {"journal": JOURNAL_FORMAT, "checksum": checksum, "entry": entry}
    return f"\n{json.dumps(line, separators=(',', ':'))}".encode(), checksum


def entries(lines: Iterable[tuple[int, Any]], after: str) -> Iterator[Plain]:
    """From the values after a save. A last line that was cut short is passed over."""
    try:
        for number, line in lines:
            if not isinstance(line, dict) or type(line.get("journal")) is not int:
                raise BrokenJournal(number)
            if line["journal"] != JOURNAL_FORMAT:
                raise NewerJournal(line["journal"])
            if line.get("checksum") != (after := fingerprint([after, line.get("entry")])):
                raise BrokenJournal(number)
            yield line["entry"]
    except Unreadable as error:
        if not error.torn:
            raise BrokenJournal(error.line) from None


def catch_up(save: Plain, entry: Plain) -> None:
    """`kept` counts the events that still stand, since an undo takes some back."""
    save["events"][entry["kept"] :] = entry["events"]
    apply(save, entry["change"])


def difference(old: Plain, new: Plain) -> Plain:
    """What `apply` needs to make one into the other, with its keys in the same order."""
    replaced, within = {}, {}
    for key in [key for key, value in new.items() if key not in old or old[key] is not value]:
        before, value = old.get(key), new[key]
        if isinstance(value, dict) and isinstance(before, dict):
            same = len(new) > _MANY and value == before
            if not same and (inner := difference(before, value)):
                within[key] = inner
        elif value != before or type(value) is not type(before) or key not in old:
            replaced[key] = value
    change: Plain = {"set": replaced} if replaced else {}
    if within:
        change["in"] = within
    if list(old) != list(new):
        if dropped := [key for key in old if key not in new]:
            change["drop"] = dropped
        if [key for key in old | new if key in new] != list(new):
            change["order"] = list(new)
    return change


def apply(value: Plain, change: Plain) -> None:
    for key in change.get("drop", ()):
        del value[key]
    value.update(change.get("set", {}))
    for key, inner in change.get("in", {}).items():
        apply(value[key], inner)
    for key in change.get("order", ()):
        value[key] = value.pop(key)
