"""The vocabulary of special rules, cards and victory conditions [4.2, 20, 30.23].

Every condition counts something and compares the count. Every effect does one thing.
"""

from typing import Annotated, Literal, TypeAlias

from attrs import Factory

from redstrike.board.chart import CountryCode
from redstrike.board.hexes import parse_hex
from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name, between, slug
from redstrike.model.counters import UnitId
from redstrike.model.installations import InstallationKind
from redstrike.model.ships import ShipKind
from redstrike.model.sides import Side

Level: TypeAlias = Literal["marginal", "tactical", "strategic", "total"]
TargetKind: TypeAlias = Literal["city", InstallationKind]
NavalCount: TypeAlias = Literal[
    "ships", "ship-hits", "ships-sunk", "convoys-arrived", "troop-convoys-sunk", "mines-laid"
]


def parse_place(text: str) -> str:
    """A hex, a region or a country. For ships also a sea zone, a strategic hex or a holding box."""
    return parse_hex(text) if text[0].isdigit() else slug(text)


Place = Annotated[str, parse_place]


@frozen(kw_only=True)
class Condition:
    """True if the count is within its bounds. With neither bound, it must be at least one."""

    count: Literal[
        "turn",
        "hexes",
        "linked-hexes",
        "captured",
        "units",
        "regiments",
        "eliminated",
        "air-losses",
        "damage",
        "destroyed",
        "supply-points",
        "world-opinion",
        "defcon",
        "norwegian-front",
        "lines-cut",
        "nuclear-release",
        "conditions",
        NavalCount,
    ]
    side: Side | None = None
    where: tuple[Place, ...] = ()
    to: tuple[Place, ...] = ()
    target: TargetKind | None = None
    ship: ShipKind | None = None
    outside: tuple[Place, ...] = ()
    supplied: bool = False
    of: "tuple[Condition, ...]" = ()
    at_least: float | None = None
    at_most: float | None = None


@frozen(kw_only=True)
class Effect:
    """docs/cards.md says which keys each takes."""

    do: Literal[
        "add-supply",
        "add-points",
        "add-rail",
        "release",
        "delay",
        "recall",
        "scale-movement",
        "shift-attacks",
        "forbid-attacks",
        "bad-weather",
        "unrest",
        "blockade",
        "join",
        "move-front",
        "hit-line",
        "shift-opinion",
        "escalate",
        "de-escalate",
        "grant-release",
        "nuclear-strike",
    ]
    side: Side | None = None
    amount: Annotated[float, between(-10_000, 10_000)] | None = None
    units: tuple[UnitId, ...] = ()
    country: CountryCode | None = None
    where: tuple[Place, ...] = ()
    line: Name | None = None
    ports: tuple[Name, ...] = ()
    turns: Annotated[int, between(1, 99)] | None = None


@frozen(kw_only=True)
class SpecialRule:
    """Tried once a turn: as the turn begins, or in its supply phase."""

    text: str = ""
    phase: Literal["start", "supply"] = "start"
    when: tuple[Condition, ...] = ()
    then: tuple[Effect, ...]
    once: bool = False


@frozen(kw_only=True)
class Award:
    """Victory points at the end of the game: `points` once, or for each thing counted."""

    text: str = ""
    side: Side
    points: Annotated[int, between(-1000, 1000)]
    when: tuple[Condition, ...] = ()
    each: Condition | None = None
    rule: str = "20.2"


@frozen(kw_only=True)
class AutomaticVictory:
    """Ends the game at once, or in the end stage."""

    text: str = ""
    side: Side
    level: Level = "strategic"
    when: tuple[Condition, ...]
    checked: Literal["at-once", "end-stage"] = "end-stage"
    rule: str = "20.1"


@frozen(kw_only=True)
class Victory:
    """A scenario's conditions, on top of the rulebook's unless `standard` is false."""

    standard: bool = True
    awards: dict[Name, Award] = Factory(dict)
    automatic: dict[Name, AutomaticVictory] = Factory(dict)
    levels: dict[Level, Annotated[int, between(1, 10_000)]] = Factory(dict)
