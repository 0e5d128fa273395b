"""The Engagement Table: one AV against another (5.2)."""

from typing import Annotated

from attrs import evolve, frozen

from redstrike.companions.bcs.charts import DiceChart, Outcome, Rating, sentence, steps
from redstrike.companions.bcs.tables import EngagementRow, row_for
from redstrike.engine.events import Modifier

Range = Annotated[int, range(1, 7)]


@frozen
class EngagementResult(Outcome):
    firer_loss: int = 0
    traffic: bool = False
    target_loss: int = 0
    retreat: bool = False
    dropped: bool = False

    @property
    def text(self) -> str:
        return sentence(
            self.firer_loss and f"firer loses {steps(self.firer_loss)}",
            self.traffic and "Traffic in its hex",
            self.target_loss and f"target loses {steps(self.target_loss)}",
            self.retreat and "target retreats",
            self.dropped and "Support is Dropped",
        )


@frozen(kw_only=True)
class Engagement(DiceChart[EngagementResult]):
    """An Engagement. Support fights with the Action Rating of its host unit."""

    title = "Engagement"
    rule = "5.2"

    firer_av: Annotated[Rating, "The firer's AV"]
    firer_ar: Annotated[Rating, "The firer's Action Rating"]
    target_av: Annotated[Rating, "The target's AV"]
    target_ar: Annotated[Rating, "The target's Action Rating (for Support, its host's)"]
    support: Annotated[bool, "The target is Support, not a Real AV unit"] = False
    double_objective: Annotated[bool, "The target is in a Double OBJ Zone"] = False
    limited_av: Annotated[bool, "The firer has Limited AV"] = False
    prepared_defense: Annotated[bool, "The target is in Prepared Defense"] = False
    multiple_supports: Annotated[bool, "The target has Multiple Supports"] = False
    stand_off: Annotated[bool, "The target is a Stand Off unit, not Support"] = False
    screen: Annotated[bool, "The target is a Screen"] = False
    terrain: Annotated[bool, "The target is in Terrain"] = False
    firer_range: Annotated[Range, "The firer's Range"] = 1
    target_range: Annotated[Range, "The target's Range"] = 1
    distance: Annotated[Range, "Hexes from the firer to the target"] = 1

    def _contradiction(self) -> str | None:
        into_cover = self.tables.engagement.range_into_cover
        if self.distance > self.firer_range:
            return f"a distance of {self.distance} is beyond a firer-range of {self.firer_range}"
        if self.distance > into_cover and (self.terrain or self.prepared_defense):
            return f"fire into Terrain or a Prepared Defense has a Range of {into_cover}"
        if self.support and self.stand_off:
            return "stand-off counts only for a target that is not Support"
        return None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        drm = self.tables.engagement.modifiers
        backed = self.prepared_defense or self.multiple_supports
        return self._terms(
            (True, self.firer_av, "AV"),
            (True, self.firer_ar, "Action Rating"),
            (self.double_objective, drm.double_objective, "Double OBJ Zone"),
            (self.limited_av, drm.limited_av, "Limited AV"),
        ) + self._terms(
            (True, self.target_av, "AV"),
            (True, self.target_ar, "Action Rating"),
            (backed, drm.defense_or_supports, "Prepared Defense or Multiple Supports"),
            (self.stand_off, drm.stand_off, "Stand Off unit"),
            against="target",
        )

    @property
    def _unanswered(self) -> bool:
        return self.distance > self.target_range

    @property
    def notes(self) -> list[str]:
        notes = {
            "The firer is beyond the target's Range, and suffers nothing.": self._unanswered,
            "A Screen retreats in place of a loss to both.": self.screen and not self.support,
        }
        return [note for note, applies in notes.items() if applies]

    def _read(self, modified: int) -> EngagementResult:
        table = self.tables.engagement
        row = row_for(table.support if self.support else table.real_av, modified)
        if self.screen and row.firer_loss and row.target_loss:
            row = EngagementRow(retreat=True)
        if self._unanswered:
            row = evolve(row, firer_loss=0, traffic=False)
        return EngagementResult(
            row.firer_loss, row.traffic, row.target_loss, row.retreat, row.dropped
        )
