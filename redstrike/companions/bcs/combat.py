"""The Combat Table: Regular and Shock Attacks (5.1)."""

from typing import Annotated, Literal

from attrs import frozen

from redstrike.companions.bcs.charts import DiceChart, Hex, Outcome, Rating, sentence, steps
from redstrike.companions.bcs.tables import row_for
from redstrike.engine.events import Modifier

Defender = Literal["infantry", "dual", "hard-red", "av", "stand-off", "moving-stand-off", "other"]


@frozen
class CombatResult(Outcome):
    """Losses come first from each side's AR unit. `loss_per_unit` is the price of holding."""

    attacker_loss: int = 0
    defender_loss: int = 0
    retreat: Literal["none", "situational", "automatic"] = "none"
    loss_per_unit: int = 0
    traffic: bool = False  # if the defender retreats or is destroyed

    @property
    def text(self) -> str:
        return sentence(
            self.attacker_loss and f"attacker loses {steps(self.attacker_loss)}",
            self.defender_loss and f"defender loses {steps(self.defender_loss)}",
            self.retreat != "none" and f"{self.retreat.capitalize()} Retreat",
            self.loss_per_unit and f"defender holds, losing {steps(self.loss_per_unit)} a unit",
            self.traffic and "Traffic if the hex is emptied",
        )


@frozen(kw_only=True)
class Combat(DiceChart[CombatResult]):
    """A Regular or Shock Attack. Facts about a unit are those of each side's AR unit."""

    title = "Combat"
    rule = "5.1"

    attacker_ar: Annotated[Rating, "The attacker's Action Rating"]
    defender_ar: Annotated[Rating, "The defender's Action Rating"]
    shock: Annotated[bool, "It is a Shock Attack"] = False
    attacker_dual: Annotated[bool, "The attacker is a Dual unit"] = False
    attacker_support: Annotated[bool, "The attacker has Red AV Support (no other counts)"] = False
    attacker_msr_blocked: Annotated[bool, "The attacker has an MSR Blocked marker"] = False
    attacker_prepared_defense: Annotated[bool, "The attacker is in Prepared Defense"] = False
    double_objective: Annotated[bool, "The target is in a Double OBJ Zone"] = False
    suppression: Annotated[bool, "There is a Suppression Mission"] = False
    assist: Annotated[bool, "A unit Assists (Regular only)"] = False
    off_map: Annotated[bool, "The attack comes from off the map"] = False
    attack_by_fire: Annotated[bool, "An Attack by Fire came first (Shock only)"] = False
    shock_av: Annotated[
        Literal["other", "hard-red", "breakthrough"], "The attacker's AV (Shock only)"
    ] = "other"
    attacker_steps: Annotated[
        int, range(1, 10), "The attacker's steps, if it could be destroyed"
    ] = 9
    defender: Annotated[
        Defender, "The kind of defending unit (stand-off is Deployed; av is any other Real AV unit)"
    ] = "infantry"
    defender_support: Annotated[bool, "The defender has AV Support of any kind"] = False
    defender_msr_blocked: Annotated[bool, "The defender has an MSR Blocked marker"] = False
    prepared_defense: Annotated[bool, "The defender is in Prepared Defense"] = False
    units: Annotated[int, range(1, 7), "Combat units in the defender's hex"] = 1
    hex: Annotated[Hex, "The defender's hex"] = "open"
    hexside: Annotated[bool, "The attacker must cross hexside terrain"] = False
    key_terrain: Annotated[bool, "The defender is in or behind Key Terrain"] = False

    def _contradiction(self) -> str | None:
        if self.shock and self.assist:
            return "only a Regular Attack has an Assist"
        if not self.shock and (self.attack_by_fire or self.shock_av != "other"):
            return "attack-by-fire and shock-av count only in a Shock Attack"
        return None

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self._attackers() + self._defenders()

    def _attackers(self) -> tuple[Modifier, ...]:
        drm = self.tables.combat.modifiers
        supported = self.attacker_dual or self.attacker_support
        return self._terms(
            (True, self.attacker_ar, "Action Rating"),
            (supported, drm.dual_or_support, "Dual, or Red AV Support"),
            (self.attacker_msr_blocked, drm.msr_blocked, "MSR Blocked"),
            (self.double_objective, drm.double_objective, "Double OBJ Zone"),
            (self.attacker_prepared_defense, drm.attacker_prepared_defense, "own Prepared Defense"),
            (self.suppression and not self.shock, drm.suppression_regular, "Suppression"),
            (self.suppression and self.shock, drm.suppression_shock, "Suppression, in Shock"),
            (self.assist, drm.assist, "Assist"),
            (self.off_map, drm.off_map, "attack from off the map"),
            (self.attack_by_fire, drm.attack_by_fire, "Attack by Fire before the Shock"),
            (self.shock_av == "breakthrough", drm.shock_breakthrough, "Breakthrough AV in Shock"),
            (self.shock_av == "hard-red", drm.shock_hard_red, "Hard Red AV in Shock"),
        )

    def _defenders(self) -> tuple[Modifier, ...]:
        drm, kind, supported = self.tables.combat.modifiers, self.defender, self.defender_support
        takes_cover = kind in ("infantry", "dual", "stand-off", "moving-stand-off")
        own_av = kind in ("dual", "hard-red", "av", "moving-stand-off") and not supported
        roams = kind == "hard-red" and not (supported or self.prepared_defense)
        built_up = self.hex in ("city", "urban")
        return self._terms(
            (True, self.defender_ar, "Action Rating"),
            (kind == "dual" or supported, drm.dual_or_support, "Dual, or Support"),
            (self.defender_msr_blocked, drm.msr_blocked, "MSR Blocked"),
            (self.prepared_defense, drm.prepared_defense, "Prepared Defense"),
            (self.units == 2, drm.two_units, "two combat units"),
            (self.units > 2, drm.more_units, "more than two combat units"),
            (self.hexside, drm.hexside, "hexside terrain"),
            (takes_cover and self.hex == "terrain", drm.terrain, f"{kind} in Terrain"),
            (takes_cover and built_up, drm.city_or_urban, f"{kind} in a City or Urban hex"),
            (roams and self.hex == "open", drm.hard_red_in_open, "Hard Red AV in the open"),
            (own_av and self.hex == "urban", drm.av_in_urban, "AV unit in an Urban hex"),
            against="defender",
        )

    @property
    def notes(self) -> list[str]:
        worst = max(row.attacker_loss for row in self.tables.combat.rows)
        note = f"Losing {steps(self.attacker_steps)} destroys the attacker, and cancels a retreat."
        return [note] if self.attacker_steps <= worst else []

    def _read(self, modified: int) -> CombatResult:
        row = row_for(self.tables.combat.rows, modified)
        loss = 0 if row.bracketed and not self.prepared_defense else row.attacker_loss
        if loss >= self.attacker_steps:
            return CombatResult(self.attacker_steps, row.defender_loss)
        if row.retreat == "situational" and (self.prepared_defense or self.key_terrain):
            price = self.tables.retreat.loss
            return CombatResult(loss, row.defender_loss, "none", price, row.traffic)
        return CombatResult(loss, row.defender_loss, row.retreat, 0, row.traffic)
