"""Files of JSON values, written one to a line, which an editor may have laid out anew."""

import json
import re
from collections.abc import Iterator
from typing import Any

_GAP = re.compile(r"\s*")
_STUB = re.compile(r"[\w\\.+-]*")  # what is left of a number, a word or an escape that was cut


class Unreadable(Exception):
    """The value that begins on `line` is not JSON.

    It is `torn` if it is the last line and only lacks its end, as when a write was cut short.
    """

    def __init__(self, line: int, reason: str, *, torn: bool) -> None:
        super().__init__(reason)
        self.line, self.torn = line, torn


def values(data: bytes) -> Iterator[tuple[int, Any]]:
    """Each with the line that it begins on."""
    # After a power cut, zeros may stand for what was never written.
    text = data.decode(json.detect_encoding(data), errors="replace").rstrip("\0 \t\r\n")
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise Unreadable(line, str(error), torn=_is_torn(text[start:], error)) from None
        yield line, value


def _is_torn(rest: str, error: Exception) -> bool:
    if not isinstance(error, json.JSONDecodeError) or not re.fullmatch(r"\{[^\r\n]*", rest):
        return False
    return error.msg.startswith("Unterminated") or bool(_STUB.fullmatch(error.doc, error.pos))
