"""Fatigue, and the Second Activation that it can forbid (1.8, 3.0, 3.7)."""

from typing import Annotated

from attrs import field, frozen

from redstrike.companions.bcs.charts import DiceChart, FatigueLevel, Outcome, Verdict, fatigue_level
from redstrike.companions.bcs.tables import FATIGUE, FRESH, Tables
from redstrike.engine.events import Modifier

WORST = FATIGUE[-1]


@frozen
class FatigueResult(Outcome):
    increased: bool
    fatigue: str

    @property
    def text(self) -> str:
        return f"{'Rises to' if self.increased else 'Stays'} {self.fatigue.capitalize()}"


@frozen(kw_only=True)
class Fatigue(DiceChart[FatigueResult]):
    """The Fatigue roll after an activation. Only the likeliest reason is rolled for."""

    title = "Fatigue"
    rule = "1.8"

    fatigue: Annotated[FatigueLevel, "The formation's Fatigue before"] = field(
        default="fat-0", converter=fatigue_level
    )
    combat_objectives: Annotated[bool, "It placed a Combat OBJ (March OBJs don't count)"] = False
    engagement: Annotated[bool, "It made an Engagement"] = False
    attack_by_fire: Annotated[bool, "It made an Attack by Fire"] = False
    second_activation: Annotated[bool, "This is a Second Activation that did not Fail"] = False
    attack: Annotated[bool, "It made a Regular or Shock Attack"] = False
    hq_retreat: Annotated[bool, "Its HQ made a Voluntary Retreat"] = False

    @property
    def _likeliest(self) -> tuple[int, str]:
        up_to = self.tables.fatigue.reasons
        reasons = (
            (self.combat_objectives, up_to.combat_objectives, "Combat OBJs"),
            (self.engagement, up_to.engagement, "Engagement"),
            (self.attack_by_fire, up_to.attack_by_fire, "Attack by Fire"),
            (self.second_activation, up_to.second_activation, "Second Activation"),
            (self.attack, up_to.attack, "Attack"),
        )
        return max(((face, name) for applies, face, name in reasons if applies), default=(0, ""))

    @property
    def dice(self) -> int:
        return int(self._likeliest[0] > 0 and not self.hq_retreat and self.fatigue != WORST)

    @property
    def notes(self) -> list[str]:
        up_to, reason = self._likeliest
        if self.fatigue == WORST:
            return ["Fatigue is at its highest, so there is no roll."]
        if self.hq_retreat:
            return ["The HQ's Voluntary Retreat raises Fatigue with no roll."]
        if not up_to:
            return ["Nothing calls for a roll."]
        return [f"{reason}: Fatigue rises on {'1-' * (up_to > 1)}{up_to}."]

    def _read(self, modified: int) -> FatigueResult:
        rises = self.fatigue != WORST and (self.hq_retreat or 0 < modified <= self._likeliest[0])
        return FatigueResult(rises, FATIGUE[FATIGUE.index(self.fatigue) + rises])


def recovered(fatigue: str, tables: Tables) -> str:
    """One level less (3.7)."""
    level = FATIGUE.index(fatigue)
    return FATIGUE[level - (level > FATIGUE.index(tables.recovery.best))]


@frozen(kw_only=True)
class SecondActivation(DiceChart[Verdict]):
    """The roll for a Second Activation. The charts lack the number to beat, so you give it."""

    title = "Second Activation"
    rule = "3.0i"

    needs: Annotated[int, range(1, 8), "The lowest modified roll that succeeds"]
    fatigue: Annotated[FatigueLevel, "The formation's Fatigue"] = field(
        default="fat-0", converter=fatigue_level
    )

    @property
    def dice(self) -> int:
        return int(self.fatigue != WORST)

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self._terms((self.fatigue == FRESH, self.tables.second_activation.fresh, "Fresh"))

    def _read(self, modified: int) -> Verdict:
        if self.fatigue == WORST:
            return Verdict(False, ("a formation at Fat-4 may not try",))
        return Verdict.unless((modified < self.needs, f"it needs {self.needs}"))
