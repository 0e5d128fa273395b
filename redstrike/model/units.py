"""A ground unit in play."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from attrs import field

from redstrike.board.hexes import Hex
from redstrike.engine.frozen import frozen
from redstrike.model.counters import Counter
from redstrike.model.sides import Side

Mode: TypeAlias = Literal["front-line", "reserve"]
SupplyState: TypeAlias = Literal["supplied", "cut-off", "out-of-supply"]


@frozen
class Unit:
    """A counter with its place and markers. `cut-off` is the marker "OOS in 1 GT" [8.1]."""

    id: str
    side: Side
    counter: Counter = field(repr=False)
    hex: Hex
    mode: Mode = "front-line"
    supply: SupplyState = "supplied"
    flipped: bool = False
    hits: int = 0
    moved: bool = False
    railed: bool = False
    salvos_fired: int = 0

    @property
    def strength(self) -> int:
        """The face that is up, less the hits on it [14.1.1]."""
        counter = self.counter
        return max(0, (counter.reduced if self.flipped else counter.strength) - self.hits)

    @property
    def out_of_supply(self) -> bool:
        return self.supply == "out-of-supply"

    def markers(self) -> dict[str, Any]:
        """All that changes in play, as plain values."""
        return {
            "hex": self.hex,
            "mode": self.mode,
            "supply": self.supply,
            "flipped": self.flipped,
            "hits": self.hits,
            "moved": self.moved,
            "railed": self.railed,
            "salvos_fired": self.salvos_fired,
        }


def regiments(units: Iterable[Unit]) -> float:
    """Their size in regimental equivalents [1.2.3]."""
    return sum([unit.counter.regiments for unit in units])


def ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple([unit.id for unit in units])
