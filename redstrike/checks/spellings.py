"""Single values in a JSON Schema: every way that the loader lets them be written.

An editor types what the loader reads as text. It sees the hex 0401 as a number, and by YAML 1.1
the country NO as false and odds of 3:1 as 181. So those types are allowed too.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from redstrike.board.chart import parse_hexside, parse_place_id
from redstrike.board.hexes import parse_box, parse_hex, parse_location, parse_strategic_hex
from redstrike.engine.records import TRUTH, Bounds, slug
from redstrike.model.conditions import parse_place
from redstrike.model.counters import parse_unit_id
from redstrike.model.tables import parse_odds

Schema: TypeAlias = dict[str, Any]

_ANY = ("string", "number", "boolean")
_HEX = r"[0-9]{2}\.?[0-9]{2}"
_TYPED_HEX = r"[0-9]{1,4}|[0-9]{1,2}\.[0-9]{1,2}"
_STRATEGIC = r"[A-Za-z]\.?[0-9]{1,2}"
_BOX = r"[A-Za-z][A-Za-z0-9_ -]*[-_ ][Bb][Oo][Xx]"
_NAME = r"[^\s,;:/!?()-][^,;:/!?()]*"  # a validator's \w may know no letter beyond ASCII
_PLACE = rf"{_HEX}|(?![0-9]){_NAME}"
_NUMBER = "[-+\N{MINUS SIGN}]?(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?"


class Spelling(NamedTuple):
    """`pattern` is for text, and `typed_key` for a key that an editor has typed and made text."""

    told: str
    pattern: str | None = None
    types: tuple[str, ...] = _ANY
    typed_key: str | None = None
    words: tuple[str, ...] = ()
    bounds: Bounds | None = None

    def schema(self) -> Schema:
        schema: Schema = {"type": list(self.types) if len(self.types) > 1 else self.types[0]}
        if self.pattern:
            schema |= {"pattern": whole(self.pattern), "patternErrorMessage": self.told}
        if self.bounds:
            schema |= {"minimum": self.bounds.low, "maximum": self.bounds.high}
        return {"anyOf": [{"enum": list(self.words)}, schema]} if self.words else schema

    def key_schema(self) -> Schema:
        if not self.pattern:
            return {}
        pattern = "|".join(filter(None, (self.pattern, self.typed_key, "<<")))
        return {"pattern": whole(pattern), "patternErrorMessage": self.told}

    def list_schema(self) -> Schema:
        """Several in one text, between commas or semicolons."""
        if not self.pattern:
            return {"type": "string"}
        pattern = rf"^[\s,;]*(?:(?:{self.pattern})\s*(?:[,;][\s,;]*|$))*$"
        return {"type": "string", "pattern": pattern, "patternErrorMessage": self.told}


def whole(pattern: str) -> str:
    return rf"^\s*(?:{pattern})\s*$"


def any_spelling(*words: str) -> str:
    """What `fold` makes these words of. A schema's patterns have no flag for letter case."""
    return "|".join(
        "[-_ ]+".join(
            "".join(f"[{c}{c.upper()}]" if c.isalpha() else re.escape(c) for c in part)
            for part in re.split("[-_]", word)
        )
        for word in words
    )


def one_of(words: Iterable[str]) -> Spelling:
    words = tuple(words)
    return Spelling(f"One of {', '.join(words)}.", any_spelling(*words), ("string",), words=words)


def _hex(told: str, pattern: str, types: tuple[str, ...] = ("string", "number")) -> Spelling:
    return Spelling(told, pattern, types, _TYPED_HEX, bounds=Bounds(0, 9999))


_PLAIN: dict[type, Spelling] = {
    int: Spelling("A whole number.", _NUMBER, ("integer", "string")),
    float: Spelling("A number.", _NUMBER, ("number", "string")),
    bool: Spelling("true or false.", any_spelling(*TRUTH), ("boolean", "string")),
}
_TEXT = Spelling("Text.")
_PARSED: dict[object, Spelling] = {
    slug: Spelling("A name: up to 64 letters, digits and hyphens.", _NAME),
    str.upper: Spelling("A country code, such as FRG."),
    parse_hex: _hex("A hex: its row and its column, as in 0401.", _HEX),
    parse_strategic_hex: Spelling("A strategic hex, as in I17.", _STRATEGIC, ("string",)),
    parse_box: Spelling("A holding box, as in ARCTIC-BOX.", _BOX, ("string",)),
    parse_location: _hex("A hex of either map, or a holding box.", f"{_HEX}|{_STRATEGIC}|{_BOX}"),
    parse_hexside: Spelling(
        "Two adjacent hexes: 1316-1317.", rf"{_HEX}\s*[-/]\s*{_HEX}", ("string",)
    ),
    parse_place: _hex("A hex, a region or a country code.", _PLACE, _ANY),
    parse_place_id: _hex("The id of a base or a unit, or a hex.", _PLACE, _ANY),
    parse_unit_id: Spelling(
        "A unit's id: a letter, and then letters, digits and hyphens.",
        "[A-Za-z][A-Za-z0-9_ -]*",
        ("string", "boolean"),
    ),
    parse_odds: Spelling("Odds, as in 3:1.", r"[0-9]+[-:\s]+[0-9]+", typed_key="[0-9]+"),
}


def spelling(base: type, refine: object = None) -> Spelling:
    """A value whose parser is not listed here may be any text."""
    plain = _PLAIN.get(base, _TEXT)
    if isinstance(refine, Bounds):
        told = f"{plain.told[:-1]} from {refine.low:,} to {refine.high:,}."
        return plain._replace(told=told, bounds=refine)
    return _PARSED.get(refine, plain)
