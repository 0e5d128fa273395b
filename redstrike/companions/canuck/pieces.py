"""Cards and counters [2.0]. A card is its text, such as `4H`, `AD` or `10S`."""

from collections.abc import Iterable
from typing import TypeAlias

from attrs import frozen

from redstrike.engine.phrases import counted

Cards: TypeAlias = tuple[str, ...]

SUITS = {"hearts": "H", "diamonds": "D", "spades": "S", "clubs": "C"}
_NUMBERS = ("A", *map(str, range(2, 11)))
PACK = tuple(rank + suit for suit in SUITS.values() for rank in (*_NUMBERS, "J", "Q", "K"))
VALUES = {rank + suit: n for suit in SUITS.values() for n, rank in enumerate(_NUMBERS, 1)}

_RED = frozenset(card for card in PACK if card[-1] in "HD")
RED_NUMBERS = _RED.intersection(VALUES)
RED_FACES = _RED - RED_NUMBERS
BLACK_NUMBERS = frozenset(VALUES) - _RED
BLACK_FACES = frozenset(PACK) - _RED - BLACK_NUMBERS

_PLACES = {card: place for place, card in enumerate(PACK)}


def pile(*parts: Iterable[str]) -> Cards:
    """Every pile is kept sorted, so that it has no order to give away."""
    return tuple(sorted((card for part in parts for card in part), key=_PLACES.__getitem__))


def without(cards: Cards, taken: Cards) -> Cards:
    return tuple([card for card in cards if card not in taken])


@frozen
class Force:
    """Some partisan counters."""

    groups: int = 0
    leaders: int = 0
    bases: int = 0

    @property
    def size(self) -> int:
        return self.groups + self.leaders + self.bases

    @property
    def fighters(self) -> "Force":
        return Force(self.groups, self.leaders)

    def __bool__(self) -> bool:
        return self.size > 0

    def __add__(self, other: "Force") -> "Force":
        return Force(
            self.groups + other.groups, self.leaders + other.leaders, self.bases + other.bases
        )

    def __sub__(self, other: "Force") -> "Force":
        return Force(
            self.groups - other.groups, self.leaders - other.leaders, self.bases - other.bases
        )

    def __str__(self) -> str:
        kinds = ((self.groups, "group"), (self.leaders, "leader"), (self.bases, "base"))
        return " ".join(counted(*kind) for kind in kinds if kind[0]) or "no counters"
