"""Laying an owner's file over one of ours, and noting where it differs.

Unlike `overlay`, this knows the model. So `+1` is the row `1`, and a value that the owner's file
only repeats stays ours, with our provenance.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

import attrs

from redstrike.engine.decisions import suggest
from redstrike.engine.documents import Entries, Items, Node, Text, is_removal, users_own
from redstrike.engine.problems import MAX_SUGGESTIONS, Problems, Spot
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import fields_of, known_keys, read_record
from redstrike.loading.shapes import (
    NEW,
    bare,
    is_blank,
    keys_of,
    listing_of,
    one_of,
    parser_of,
    without_blanks,
    words_of,
)
from redstrike.model.tables import parse_odds


class Change(NamedTuple):
    """`keys` lead to the row, or to the single value, that the owner gave at `spot`."""

    keys: tuple[str, ...]
    spot: Spot

    @property
    def part(self) -> str:
        return " ".join([one_of(self.keys[0]), *self.keys[1:]])


class _Place(NamedTuple):
    keys: tuple[str, ...] = ()
    in_row: bool = False
    claimed: bool = False  # the owner says that it is theirs, even where it equals ours

    def inside(self, key: str) -> "_Place":
        return self if self.in_row else self._replace(keys=(*self.keys, key))


def value_of(node: Node | None, wanted: Any, default: Any = attrs.NOTHING) -> Any:
    """What it reads as. A faulty one equals nothing else."""
    if node is None or node == "":
        return default.factory() if hasattr(default, "factory") else default
    problems = Problems("")
    value = read_record(node, wanted, problems)
    return object() if problems.found else value


def claims(theirs: Entries, ours: Node | None, problems: Problems) -> bool:
    """Whether it states a provenance of a kind that it did not get from us."""
    written = theirs.get("provenance")
    if written is None or is_blank(written) or is_removal(written):
        return False
    stated = read_record(without_blanks(written), Provenance, problems)
    return stated is not None and stated.kind != getattr(value_of(ours, Provenance), "kind", None)


def with_replaced(provenance: Node, changes: Collection[Change]) -> Entries:
    """Our provenance, which still holds for the rest, with a note of what the owner gave."""
    noted = _spelt_out(provenance, Provenance).copy()
    earlier = noted.get("replaced")
    noted["replaced"] = replaced = Items(noted.spot)
    replaced.extend(earlier if isinstance(earlier, Items) else ())
    for change in {change.keys: change for change in changes}.values():
        entry, owner = Entries(change.spot), users_own(change.spot)
        assert isinstance(owner, Entries)
        entry.update(part=Text.at(change.part, change.spot), file=owner["file"])
        replaced.append(entry)
    return noted


def _spelt_out(node: Node, record: Any) -> Entries:
    if isinstance(node, Entries):
        return node
    entries = Entries(node.spot)
    entries[record.shorthand] = node
    return entries


class Amender:
    """With `whole`, what the owner's file leaves out is gone. Otherwise it stays as ours."""

    def __init__(self, problems: Problems, *, whole: bool, claimed: bool) -> None:
        self.problems, self.whole, self.claimed = problems, whole, claimed
        self.changes: list[Change] = []

    def amend(self, ours: Node | None, theirs: Node, wanted: Any, *keys: str) -> Node | None:
        """`ours` itself if nothing differs, and None if nothing is left."""
        return self._amend(ours, theirs, wanted, _Place(keys, len(keys) > 1, self.claimed))

    def _amend(
        self, ours: Node | None, theirs: Node, wanted: Any, at: _Place, default: Any = None
    ) -> Node | None:
        if ours is None and is_blank(theirs):
            return None
        if ours == theirs and not at.claimed:  # most of an exported file
            return ours
        record = bare(wanted) if keys_of(wanted) else None
        gone = theirs == "" or is_removal(theirs)
        if record and isinstance(ours, Entries) and default is not attrs.NOTHING:
            gone |= isinstance(theirs, Entries) and is_blank(theirs) and ours.keys() <= set(theirs)
        if not gone and record and (isinstance(theirs, Entries) or hasattr(record, "shorthand")):
            return self._record(ours, _spelt_out(theirs, record), record, at)
        if not gone and listing_of(wanted) and isinstance(theirs, Entries):
            return self._listing(ours, theirs, wanted, at)
        new = None if gone or is_blank(theirs) else without_blanks(theirs)
        same = value_of(ours, wanted, default) == value_of(new, wanted, default)
        if same and not (at.claimed and new is not None):
            return ours
        self.changes.append(Change(at.keys, theirs.spot))
        return new

    def _record(self, ours: Node | None, theirs: Entries, record: type, at: _Place) -> Node | None:
        fields, before = fields_of(record), len(self.changes)
        old = Entries(theirs.spot) if ours is None else _spelt_out(ours, record)
        is_row = "provenance" in fields and bool(at.keys)
        if is_row:
            at = at._replace(in_row=True)
            if claims(theirs, old.get("provenance"), self.problems):
                self.changes.append(Change(at.keys, theirs.spot))
        keys = (*fields, NEW) if at.keys else fields
        new, merged = known_keys(theirs, keys, self.problems), old.copy()
        for key, field in fields.items():
            change = new.get(key, Text.at("", theirs.spot) if self.whole else None)
            if change is None or key == "provenance":
                continue
            if change == "" and isinstance(old.get(key), Entries) and not self.whole:
                continue  # an empty section changes nothing
            amended = self._amend(old.get(key), change, field.type, at.inside(key), field.default)
            _set(merged, key, amended)
        if len(self.changes) == before:
            return ours
        if is_row:
            merged["provenance"] = users_own(theirs.spot)
        merged.spot = theirs.spot
        return merged

    def _listing(self, ours: Node | None, theirs: Entries, wanted: Any, at: _Place) -> Node | None:
        key_type, row_type = listing_of(wanted)
        before, old = len(self.changes), ours if isinstance(ours, Entries) else Entries(theirs.spot)
        names = {value_of(Text.at(key, old.spot), key_type): key for key in old}
        given = self.by_id(theirs, key_type)
        if self.whole:
            left_out = (id for id in names if id not in given)
            given |= {id: (names[id], Text.at("", theirs.spot)) for id in left_out}
        merged = old.copy()
        for id, (written, row) in given.items():
            if id not in names and not is_blank(row):
                open_ended = self.whole or _is_open(key_type, at)
                if not self.may_add(written, row, list(map(str, names)), open_ended=open_ended):
                    continue
            inner = at.inside(str(id))._replace(in_row=at.in_row or bool(keys_of(row_type)))
            key = names.get(id, written)
            if row == "" and isinstance(old.get(key), Entries) and not self.whole:
                continue
            _set(merged, key, self._amend(old.get(key), row, row_type, inner))
        if len(self.changes) == before:
            return ours
        amended = Entries(theirs.spot)
        ranked = sorted(merged, key=float) if bare(key_type) is int and _numeric(merged) else merged
        amended.update({key: merged[key] for key in ranked})
        return amended

    def by_id(self, rows: Entries, key_type: Any) -> dict[Any, tuple[str, Node]]:
        """Each row, with its key as written, by what that key means."""
        found: dict[Any, tuple[str, Node]] = {}
        for written, row in rows.items():
            key = Text.at(written, getattr(written, "spot", row.spot))
            if (id := read_record(key, key_type, self.problems)) in found:
                self.problems.add(key, f"is given twice, first on line {found[id][1].spot.line}")
            elif id is not None:
                found[id] = (key, row)
        return found

    def may_add(self, key: str, row: Node, known: Collection[str], *, open_ended: bool) -> bool:
        """An id that we lack is more often a slip than a new row, so a new row must say so."""
        marked = isinstance(row, Entries) and value_of(row.get(NEW), bool) is True
        if (open_ended or marked) and not is_removal(row):
            return True
        hint = suggest(key, known) if len(self.problems.found) < MAX_SUGGESTIONS else ""
        how = f"set its '{NEW}' to true" if isinstance(row, Entries) else "give the whole table"
        advice = "" if is_removal(row) else f" To add it, {how}."
        self.problems.add(key, f"matches nothing of ours{hint or '.'}{advice}")
        return False


def _is_open(key_type: Any, at: _Place) -> bool:
    """Keys that can't be misspelt and still be read."""
    exact = words_of(key_type) or bare(key_type) is int or parser_of(key_type) is parse_odds
    return bool(exact) or at.keys == ("hexsides",)


def _numeric(keys: Collection[str]) -> bool:
    return all(key.lstrip("+-").isdecimal() for key in keys)


def _set(entries: Entries, key: str, node: Node | None) -> None:
    if node is None:
        entries.pop(key, None)
    else:
        entries[key] = node
