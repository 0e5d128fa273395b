"""What stops or finishes a unit, and what it may do then."""

from typing import Annotated, Literal

from attrs import frozen

from redstrike.companions.bcs.charts import Lookup, Outcome

_MAY = {
    "active": (),
    "stopped": ("spot", "engage", "attack", "attack-by-fire", "assist"),
    "finished": ("spot",),
}
_MAY_NOT = {
    "active": (),
    "stopped": ("move", "recon", "shock-attack"),
    "finished": (
        *("move", "recon", "shock-attack"),
        *("engage", "attack", "attack-by-fire", "assist", "screen"),
    ),
}


@frozen
class UnitStatus(Outcome):
    status: Literal["active", "stopped", "finished"]
    reasons: tuple[str, ...]
    may: tuple[str, ...]
    may_not: tuple[str, ...]

    @property
    def text(self) -> str:
        if self.status == "active":
            return "Neither Stopped nor Finished"
        return (
            f"{self.status.capitalize()} ({'; '.join(self.reasons)}). "
            f"May: {', '.join(self.may)}. May not: {', '.join(self.may_not)}"
        )


@frozen(kw_only=True)
class Stopping(Lookup[UnitStatus]):
    """Whether a unit is Stopped or Finished, and what it may still do."""

    title = "Stopped or Finished"
    rule = "Stopped/Finished chart"

    movement: Annotated[Literal["leg", "truck", "tactical"], "The unit's kind of MA"] = "leg"
    fire_events: Annotated[int, range(3), "Fire Events that it has used"] = 0
    terrain: Annotated[bool, "Terrain stops it"] = False
    traffic: Annotated[bool, "It met a Traffic marker"] = False
    ezoc: Annotated[Literal["none", "av", "other"], "The EZOC that it entered"] = "none"
    engagement_zone: Annotated[bool, "It entered an Engagement Zone"] = False
    other_unit_moved: Annotated[bool, "Another unit has begun to move"] = False
    failed_engagement: Annotated[bool, "It failed a required Stopping Engagement"] = False
    spotted: Annotated[bool, "It spotted for a Barrage outside an Attack Sequence"] = False
    regular_attack: Annotated[bool, "It took part in a Regular Attack"] = False
    voluntary_retreat: Annotated[bool, "It made a Voluntary Retreat"] = False
    light_av_stopped: Annotated[
        bool, "As Light AV or a Screen, it entered a hex that requires a Stopping Engagement"
    ] = False

    def result(self) -> UnitStatus:
        finishing = {
            "Regular Attack": self.regular_attack,
            "Voluntary Retreat": self.voluntary_retreat,
            "Light AV or Screen at a Stopping Engagement": self.light_av_stopped,
        }
        stopping = {
            "both Fire Events used": self.fire_events == 2,
            "terrain": self.terrain,
            "Traffic": self.traffic,
            "EZOC": self.ezoc == "av" or (self.ezoc == "other" and self.movement != "tactical"),
            "Truck MA in an Engagement Zone": self.engagement_zone and self.movement == "truck",
            "another unit moved": self.other_unit_moved,
            "failed Stopping Engagement": self.failed_engagement,
            "spotted for a Barrage": self.spotted,
        }
        status: Literal["active", "stopped", "finished"] = "finished"
        if not (reasons := _holding(finishing)):
            reasons = _holding(stopping)
            status = "stopped" if reasons else "active"
        return UnitStatus(status, reasons, _MAY[status], _MAY_NOT[status])

    @property
    def notes(self) -> list[str]:
        if self.fire_events == 2 and self.result().status == "stopped":
            return ["It has no Fire Event left, which rules out whatever needs one."]
        return []


def _holding(reasons: dict[str, bool]) -> tuple[str, ...]:
    return tuple(reason for reason, holds in reasons.items() if holds)
