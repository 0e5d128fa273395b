"""SNAFU: how much a formation gets done in an activation (3.2)."""

from typing import Annotated, Literal

from attrs import field, frozen

from redstrike.companions.bcs.charts import DiceChart, FatigueLevel, Lookup, Outcome, fatigue_level
from redstrike.companions.bcs.tables import FATIGUE, FRESH, Level, row_for
from redstrike.engine.events import Modifier

Tracks = Literal["none", "good", "poor"]


@frozen
class SnafuResult(Outcome):
    level: Level

    @property
    def text(self) -> str:
        return self.level.capitalize()


@frozen(kw_only=True)
class Snafu(DiceChart[SnafuResult]):
    """The SNAFU roll. The MSR is Complete unless it is Blocked or the Trains are off the map."""

    title = "SNAFU"
    rule = "3.2"

    fatigue: Annotated[FatigueLevel, "The formation's Fatigue"] = field(
        default="fat-0", converter=fatigue_level
    )
    coordination: Annotated[bool, "It has a Coordination marker"] = False
    mixed: Annotated[bool, "It is Mixed with another formation"] = False
    optimal_distance: Annotated[bool, "The Combat Trains are at Optimal Distance"] = False
    ghost_trains: Annotated[bool, "The Combat Trains are on their Ghost side"] = False
    crossing_streams: Annotated[bool, "The MSR is Crossing the Streams"] = False
    tracks: Annotated[Tracks, "The Trafficability, if the MSR uses Tracks"] = "none"
    trains_off_map: Annotated[bool, "The Combat Trains are off the map"] = False
    msr_blocked: Annotated[int, range(3), "The level of its MSR Blocked marker"] = 0
    prepared_defense: Annotated[bool, "It is in Prepared Defense"] = False
    game_drm: Annotated[int, range(-9, 10), "The game-specific DRM"] = 0

    def _contradiction(self) -> str | None:
        traced = self.optimal_distance or self.ghost_trains or self.crossing_streams
        if (self.trains_off_map or self.msr_blocked) and (traced or self.tracks != "none"):
            return (
                "Optimal Distance, Ghost Trains, Crossing the Streams and Tracks count only "
                "while the MSR is Complete"
            )
        return None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        drm, level = self.tables.snafu.modifiers, FATIGUE.index(self.fatigue) - 1
        return self._terms(
            (self.fatigue == FRESH, drm.fresh, "Fresh"),
            (level > 0, level * drm.fatigue_level, f"Fatigue level {level}"),
            (self.coordination, drm.coordination, "Coordination marker"),
            (self.mixed, drm.mixed, "Mixed formations"),
            (self.game_drm, self.game_drm, "game-specific DRM"),
            (self.optimal_distance, drm.optimal_distance, "Optimal Distance"),
            (self.ghost_trains, drm.ghost_trains, "Ghost Trains"),
            (self.crossing_streams, drm.crossing_streams, "Crossing the Streams"),
            (self.tracks == "good", drm.tracks_good, "Tracks in good Trafficability"),
            (self.tracks == "poor", drm.tracks_poor, "Tracks in poor Trafficability"),
            (self.trains_off_map, drm.trains_off_map, "Combat Trains off the map"),
            (self.msr_blocked == 1, drm.msr_blocked_1, "MSR Blocked, level 1"),
            (self.msr_blocked == 2, drm.msr_blocked_2, "MSR Blocked, level 2"),
        )

    @property
    def notes(self) -> list[str]:
        return ["Prepared Defense turns a Pass into a Partial."] if self.prepared_defense else []

    def _read(self, modified: int) -> SnafuResult:
        level = row_for(self.tables.snafu.rows, modified).result
        return SnafuResult("partial" if level == "pass" and self.prepared_defense else level)


@frozen
class Allowances(Outcome):
    """`may_act` covers Recon OBJs, Air Point Barrages, all combat, and units' Voluntary Retreat."""

    objectives: int
    movement: float  # the share of MA, which is not rounded
    artillery: int
    may_act: bool

    @property
    def text(self) -> str:
        always = "flip units, move Trains, enter Screen and get Dropped Support back"
        if not self.may_act:
            return (
                "No OBJs, movement, Barrage or combat, and only the HQ may make a Voluntary "
                f"Retreat. It may still hold a Prepared Defense, {always}"
            )
        share = {1.0: "full", 0.5: "half"}.get(self.movement, f"{self.movement:.0%} of")
        exact = ", not rounded" * (self.movement < 1)
        return (
            f"OBJs from the HQ: {self.objectives}; {share} MA{exact}; "
            f"Artillery Points: {self.artillery}. "
            "Recon OBJs, Air Points, combat and Voluntary Retreats are all allowed"
        )


@frozen(kw_only=True)
class SnafuEffects(Lookup[Allowances]):
    """What a SNAFU result allows."""

    title = "SNAFU effects"
    rule = "3.2"

    level: Annotated[Level, "The SNAFU result"]
    artillery: Annotated[int, range(100), "The formation's Artillery Points"] = 0

    @property
    def notes(self) -> list[str]:
        share = self.tables.snafu.share[self.level]
        note = f"Artillery Points are {share:.0%} of the {self.artillery} given, rounded down."
        return [note] if share else []

    def result(self) -> Allowances:
        table = self.tables.snafu
        share, objectives = table.share[self.level], table.objectives[self.level]
        return Allowances(objectives, share, int(self.artillery * share), self.level != "fail")
