"""The Barrage Table: artillery, air and Attack by Fire (5.3, 5.4)."""

from collections import defaultdict
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from attrs import field, frozen

from redstrike.companions.bcs.charts import D6, DiceChart, Hex, Outcome, steps

Units = Annotated[int, range(7)]


@frozen
class BarrageResult(Outcome):
    """`hit` numbers the units that lose a step, after a roll. Results compare by `loss` alone."""

    loss: int
    hit: tuple[int, ...] = field(default=(), eq=False)

    @property
    def text(self) -> str:
        which = ", ".join(f"unit {number}" for number in self.hit)
        return f"{steps(self.loss)} lost" + (f": {which}" if which else "")


class _Target(NamedTuple):
    row: str
    needs: int


@frozen(kw_only=True)
class Barrage(DiceChart[BarrageResult]):
    """A Barrage or an Attack by Fire. One die a unit: Hard, then Stand Off, then the rest."""

    title = "Barrage"
    rule = "5.4"

    kind: Annotated[Literal["artillery", "air", "attack-by-fire"], "What fires"] = "artillery"
    hex: Annotated[Hex, "The target hex"] = "open"
    prepared_defense: Annotated[bool, "The target is in Prepared Defense"] = False
    units: Annotated[int, range(1, 7), "Units in the hex"] = 1
    hard: Annotated[Units, "How many of them are Hard"] = 0
    stand_off: Annotated[Units, "How many others are Deployed Stand Off units"] = 0

    def _contradiction(self) -> str | None:
        if self.hard + self.stand_off > self.units:
            return f"hard and stand-off come to more than units, which is {self.units}"
        return None

    @property
    def dice(self) -> int:
        return self.units

    @property
    def _targets(self) -> list[_Target]:
        """Of the rows that apply to a unit, it uses the one that is least likely to hurt."""
        rows = self.tables.barrage.rows
        shared = {f"{self.hex.capitalize()} hex": getattr(rows, self.hex)}
        if self.prepared_defense:
            shared["Prepared Defense"] = rows.prepared_defense
        own = [{"Hard": rows.hard}] * self.hard
        own += [{"Deployed Stand Off": rows.stand_off}] * self.stand_off
        own += [{}] * (self.units - len(own))
        column = "attack_by_fire" if self.kind == "attack-by-fire" else "artillery"
        return [
            max(
                (_Target(name, getattr(row, column)) for name, row in (each | shared).items()),
                key=lambda target: target.needs,
            )
            for each in own
        ]

    @property
    def notes(self) -> list[str]:
        return [
            f"Unit {number} ({row}) loses a step to {self.kind} on {needs}{'-6' * (needs < D6)}."
            for number, (row, needs) in enumerate(self._targets, 1)
        ]

    def result(self, *roll: int) -> BarrageResult:
        """For one face a unit."""
        self._check_faces(roll)
        pairs = enumerate(zip(roll, self._targets, strict=True), 1)
        hit = tuple(number for number, (face, target) in pairs if face >= target.needs)
        return BarrageResult(len(hit), hit)

    def odds(self) -> dict[BarrageResult, Fraction]:
        """The exact chance of each number of steps lost in the hex."""
        chances = {0: Fraction(1)}
        for target in self._targets:
            miss = Fraction(target.needs - 1, D6)
            before, chances = chances, defaultdict(Fraction)
            for loss, chance in before.items():
                chances[loss] += chance * miss
                chances[loss + 1] += chance * (1 - miss)
        return {BarrageResult(loss): chance for loss, chance in chances.items() if chance}
