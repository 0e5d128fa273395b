"""Cells that come back from a spreadsheet as they went in."""

import re
from typing import Any

from redstrike.board.chart import parse_place_id
from redstrike.board.hexes import parse_hex, parse_location
from redstrike.loading.shapes import bare, item_of, parser_of
from redstrike.model.conditions import parse_place
from redstrike.model.tables import parse_odds

_AS_TEXT = "'"
_HEXES = (parse_hex, parse_location, parse_place, parse_place_id)
_TIME = re.compile(r"0?(\d\d?):0?(\d\d?)(:00(\.0+)?)?(\s*am)?", re.IGNORECASE)
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a formula, or for a date, a time or a number to tidy.
_AT_RISK = re.compile(
    rf"[=+\-@#'\t\r].*|[\d(][\d\s./:,%()e+-]*|\d+\s+[ap]m?|\d+[-/ ]?{_MONTH}|{_MONTH}[-/ ]?\d+"
    "|true|false",
    re.IGNORECASE | re.DOTALL,
)


def to_cell(value: object, wanted: Any) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return str(value).removesuffix(".0")
    if parser_of(wanted) is parse_odds:
        return str(value).replace(":", " to ")
    if isinstance(value, tuple):
        text = ", ".join(map(str, value))
        return _AS_TEXT + text if text[0] in "=+-@" else text
    text = str(value)
    survives = re.fullmatch(r"[1-9][0-9]{0,8}", text) or parser_of(wanted) in _HEXES
    hexside = re.fullmatch(r"[0-9]{4}-[0-9]{4}", text)
    return _AS_TEXT + text if _AT_RISK.fullmatch(text) and not (survives or hexside) else text


def from_cell(cell: str, wanted: Any) -> str:
    """As a YAML file would have it. Raises ValueError if a spreadsheet has spoilt it."""
    text = cell.removeprefix(_AS_TEXT).strip()
    if re.fullmatch(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A|#+)|Err:\d+", cell):
        raise ValueError(f"{text!r} is a spreadsheet's error, not a value")
    if (item := item_of(wanted)) is not None:
        return ",".join(from_cell(part.strip(), item) for part in re.split("[,;]", text))
    if not text:
        return text
    if parser_of(wanted) is parse_odds:
        return _odds(text)
    if parser_of(wanted) in _HEXES and (digits := re.fullmatch(r"([0-9]{1,4})([.,]0)?", text)):
        return digits[1].zfill(4)
    if bare(wanted) in (int, float):
        if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text):
            raise ValueError(f"{text!r} may be thousands or decimals: write it as 1500 or 1.5")
        return text.replace(",", ".") if re.fullmatch(r"[+-]?[0-9]*,[0-9]+", text) else text
    if bare(wanted) is bool:
        return {"1": "true", "x": "true", "y": "true", "0": "false", "n": "false"}.get(
            text.lower(), text
        )
    return text


def _odds(text: str) -> str:
    if time := _TIME.fullmatch(text):
        return f"{time[1]}:{time[2]}"
    try:
        return parse_odds(re.sub(r"[\s-]*to[\s-]*", ":", text.lower()))
    except ValueError:
        raise ValueError(
            f"{text!r} is not a column of odds; a spreadsheet may have turned it into a time or "
            "a date, so write it as '3 to 1'"
        ) from None
