"""Isolation, Safe Paths, Legal Hexes and the Combat Trains' distance (1.9, 3.1, 3.2, 3.6)."""

from typing import Annotated, Literal

from attrs import frozen

from redstrike.companions.bcs.charts import Lookup, Outcome, Verdict, steps

Hexes = Annotated[int, range(100)]
Purpose = Literal[
    "other", "flip-to-truck", "flip-to-tactical", "av-replacement", "support", "replacement"
]
_TRACED_WITH = {
    "other": "the unit's present",
    "flip-to-truck": "Truck",
    "flip-to-tactical": "Tactical",
    "av-replacement": "Tactical",
    "support": "Tactical",
    "replacement": "Leg",
}


@frozen
class IsolationResult(Outcome):
    loss: int

    @property
    def text(self) -> str:
        return f"Each unit loses {steps(self.loss)}" if self.loss else "No loss"


@frozen(kw_only=True)
class Isolation(Lookup[IsolationResult]):
    """What a stack loses for being cut off."""

    title = "Isolation"
    rule = "3.6"

    no_safe_path: Annotated[bool, "The stack has no Safe Path"] = False
    out_of_radius: Annotated[bool, "It is outside the Command Radius"] = False
    msr_blocked: Annotated[bool, "Its formation has an MSR Blocked marker"] = False

    def result(self) -> IsolationResult:
        table = self.tables.isolation
        if self.no_safe_path:
            row = table.both if self.out_of_radius else table.no_safe_path
        else:
            row = table.out_of_radius if self.out_of_radius else table.in_touch
        return IsolationResult(row.msr_blocked if self.msr_blocked else row.msr_open)


@frozen(kw_only=True)
class SafePath(Lookup[Verdict]):
    """Whether a path from a unit to its HQ is a Safe Path."""

    title = "Safe Path"
    rule = "1.9"

    length: Annotated[Hexes, "The path's length in hexes"]
    radius: Annotated[Hexes, "The HQ's Command Radius"]
    enemy: Annotated[bool, "An enemy unit is on it"] = False
    ezoc: Annotated[bool, "An EZOC that affects this MA is on it, with no friend there"] = False
    impassable: Annotated[bool, "This kind of MA can't follow it"] = False
    purpose: Annotated[Purpose, "What it is traced for"] = "other"

    @property
    def notes(self) -> list[str]:
        return [
            f"Trace it with {_TRACED_WITH[self.purpose]} MA.",
            "Engagement Zones and Screen Zones don't block it.",
        ]

    def result(self) -> Verdict:
        longest = self.radius + self.tables.isolation.safe_path_beyond_radius
        return Verdict.unless(
            (self.length > longest, f"it is longer than {longest} hexes"),
            (self.enemy, "an enemy unit blocks it"),
            (self.ezoc, "an EZOC blocks it"),
            (self.impassable, "this MA can't follow it"),
        )


@frozen(kw_only=True)
class LegalHex(Lookup[Verdict]):
    """Whether a hex is Legal for an MSR, by the chart's short form of the rule."""

    title = "Legal Hex"
    rule = "3.1"

    road: Annotated[Literal["primary", "secondary", "track", "none"], "The hex's best road"]
    behind_trains: Annotated[bool, "It lies past the Trains' own hex, towards supply"] = False
    cut_off: Annotated[bool, "No chain of Legal Hexes joins it to a Supply Source"] = False
    blocks_enemy_msr: Annotated[bool, "It would block an enemy MSR"] = False
    enemy: Annotated[bool, "It holds an enemy unit or an EZOC"] = False

    def result(self) -> Verdict:
        return Verdict.unless(
            (self.road == "none", "it has no road or Track"),
            (self.road == "track" and self.behind_trains, "Tracks serve only as far as the Trains"),
            (self.cut_off, "it is cut off from supply"),
            (self.blocks_enemy_msr, "it blocks an enemy MSR"),
            (self.enemy, "it holds an enemy unit or an EZOC"),
        )


@frozen(kw_only=True)
class OptimalDistance(Lookup[Verdict]):
    """Whether the Combat Trains are at Optimal Distance."""

    title = "Optimal Distance"
    rule = "3.2f"

    distance: Annotated[Hexes, "Hexes from the HQ to the Trains"]
    entry_hex: Annotated[bool, "The Trains are in an Entry hex"] = False

    def result(self) -> Verdict:
        least, most = self.tables.snafu.optimal_from, self.tables.snafu.optimal_to
        return Verdict.unless(
            (self.distance < least and not self.entry_hex, f"they are nearer than {least} hexes"),
            (self.distance > most, f"they are farther than {most} hexes"),
        )
