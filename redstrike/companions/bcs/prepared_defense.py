"""Entering, keeping and losing a Prepared Defense (1.7)."""

from typing import Annotated

from attrs import frozen

from redstrike.companions.bcs.charts import Lookup, Verdict

_EFFECTS = (
    "SNAFU is Partial at best, and no SNAFU result takes the marker away.",
    "It modifies Combat and Engagements, and has its own row for Barrages.",
    "Its units can be Engaged only from an adjacent hex.",
    "The formation may still recover Fatigue, and try for a Second Activation.",
)


@frozen(kw_only=True)
class PreparedDefense(Lookup[Verdict]):
    """Whether a formation may be in Prepared Defense, and a unit of it benefit."""

    title = "Prepared Defense"
    rule = "1.7"

    artillery: Annotated[int, range(100), "Its Artillery Points, before a Partial halves them"]
    held: Annotated[bool, "It has the marker already"] = False
    msr_blocked: Annotated[bool, "It has an MSR Blocked marker"] = False
    second_activation: Annotated[bool, "This is its Second Activation"] = False
    hq_moved: Annotated[bool, "Its HQ moved or was Jumped since it got the marker"] = False
    move_side: Annotated[bool, "The unit in question is not on its Deployed side"] = False
    out_of_radius: Annotated[bool, "The unit in question is outside the Command Radius"] = False

    def result(self) -> Verdict:
        return Verdict.unless(
            (not self.artillery, "it has no Artillery Point"),
            (self.msr_blocked, "its MSR is Blocked"),
            (self.second_activation and not self.held, "only an Initial Activation creates one"),
            (self.hq_moved, "its HQ moved or was Jumped"),
            (self.move_side, "the unit is not Deployed"),
            (self.out_of_radius, "the unit is outside the Command Radius"),
        )

    @property
    def notes(self) -> list[str]:
        return list(_EFFECTS) if self.result() else []
