"""The names of the warnings that validation gives. Files name them, so they never change."""

from typing import Literal, TypeAlias

WarningName: TypeAlias = Literal[
    "out-of-supply",
    "out-of-command",
    "overstacked",
    "over-capacity",
    "out-of-range",
    "too-late",
    "never-released",
    "unreachable",
    "never-holds",
    "always-holds",
    "won-at-start",
    "cannot-win",
]
