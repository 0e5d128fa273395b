"""How a unit retreats (5.5)."""

from typing import Annotated, Literal

from attrs import frozen

from redstrike.companions.bcs.charts import Lookup, Outcome, sentence, steps


@frozen
class RetreatResult(Outcome):
    """`loss` is for each unit, on top of the table's. One that moves flips to its Move side."""

    reason: str
    to: Literal["nowhere", "hexes", "hq", "off-map"]
    hexes: int = 0
    loss: int = 0

    @property
    def text(self) -> str:
        moves = {
            "nowhere": "no retreat",
            "hexes": f"retreat {self.hexes} hexes and flip to the Move side",
            "hq": "retreat to the HQ's hex or one next to it, and flip to the Move side",
            "off-map": "leave the map, and return next turn at or next to the HQ, Move side up",
        }
        loss = self.loss and f"lose {steps(self.loss)} a unit"
        return f"{sentence(loss, moves[self.to])} ({self.reason})"


@frozen(kw_only=True)
class Retreat(Lookup[RetreatResult]):
    """Where a retreating unit goes, and what that costs."""

    title = "Retreat"
    rule = "5.5"

    cause: Annotated[
        Literal["voluntary", "engagement", "situational", "automatic"], "The kind of retreat"
    ]
    movement: Annotated[Literal["leg", "truck", "tactical"], "The unit's kind of MA"] = "leg"
    no_safe_path: Annotated[bool, "It has no Safe Path"] = False
    prepared_defense: Annotated[bool, "It is in Prepared Defense"] = False
    key_terrain: Annotated[bool, "It is in or behind Key Terrain"] = False
    independent: Annotated[bool, "It is an unassigned Independent unit"] = False
    hq_refuge: Annotated[bool, "A retreat of 3 or more hexes can end at or by its HQ"] = False

    def result(self) -> RetreatResult:
        """The first case that fits decides."""
        hexes, loss = self.tables.retreat.hexes, self.tables.retreat.loss
        tactical = self.movement == "tactical"
        if self.cause == "voluntary":
            return RetreatResult("Voluntary Retreat", "hexes", hexes, loss)
        if self.no_safe_path and tactical:
            return RetreatResult("no Safe Path, Tactical MA", "hexes", hexes)
        if self.no_safe_path:
            return RetreatResult("no Safe Path, Leg or Truck MA", "nowhere", loss=loss)
        if self.cause == "engagement":
            return RetreatResult("Engagement", "hexes", hexes)
        if self.cause == "situational" and (self.prepared_defense or self.key_terrain):
            return RetreatResult("Prepared Defense or Key Terrain", "nowhere", loss=loss)
        if self.cause == "situational":
            return RetreatResult("Situational Retreat", "hexes", hexes)
        if tactical or self.independent:
            return RetreatResult("Tactical MA, or an unassigned Independent", "hexes", hexes)
        if self.hq_refuge:
            return RetreatResult("HQ Refuge", "hq")
        return RetreatResult("no HQ Refuge", "off-map")

    @property
    def notes(self) -> list[str]:
        if self.result().to in ("nowhere", "off-map"):
            return []
        return ["Rule 5.5g covers a barred way, and a last hex in an EZOC that affects it."]
