"""The words of a one-line order, which no area may have for its name."""

import re

FILLERS = ("with", "in", "at", "and", "the")
KEYWORDS = ("all", "card", "cards", "from", "no", "none", "to")
CARD = re.compile(r"(10|[1-9ajqk])([hdsc])")
NUMBER = re.compile(r"[0-9]{1,3}")
COUNTERS = re.compile(r"([0-9]{1,3})?(g|groups?|l|leaders?|b|bases?)")


def is_reserved(word: str) -> bool:
    patterns = (CARD, NUMBER, COUNTERS)
    return word in FILLERS + KEYWORDS or any(each.fullmatch(word) for each in patterns)
