"""A ground battle, and the reckoning of its odds [15.5]."""

from attrs import Factory

from redstrike.board.hexes import Hex
from redstrike.engine.events import Modifier, total
from redstrike.engine.frozen import frozen
from redstrike.model.phrases import counted
from redstrike.model.sides import Side
from redstrike.model.tables import Formation


@frozen(kw_only=True)
class Battle:
    """`formations` holds each stack's, by its hex, once they are revealed.

    Units in `left_out` add no strength, but share the result [10.1, 15.6.1]. `supported` lists
    the sides whose close air support has succeeded. `echelon` has the units that may follow the
    attackers, each with the attackers' hexes beside it, and `advanced` those that have gone
    forward [30.2]. `team` is the parent of the defender's anti-tank team [30.16].
    """

    side: Side
    hex: Hex
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    left_out: tuple[str, ...] = ()
    formations: dict[Hex, Formation] = Factory(dict)
    supported: tuple[Side, ...] = ()
    echelon: dict[str, tuple[Hex, ...]] = Factory(dict)
    advanced: tuple[str, ...] = ()
    team: str | None = None
    team_strength: int = 0

    def formation(self, hex: Hex) -> Formation:
        return self.formations.get(hex, "advance-to-contact")


@frozen(kw_only=True)
class Odds:
    """Strengths, the true `ratio`, the `column` after the shifts, and the roll's modifiers.

    By doctrine, an attacker that is hit takes `attacker_extra` more, and the defender's hits are
    multiplied by `defender_multiple` [30.2].
    """

    attack: int
    defence: int
    terrain: str
    ratio: str
    shifts: tuple[Modifier, ...]
    column: str
    modifiers: tuple[Modifier, ...]
    attacking_regiments: float
    defending_regiments: float
    attacker_extra: int = 0
    defender_multiple: int = 1

    @property
    def modifier(self) -> int:
        return total(self.modifiers)


@frozen(kw_only=True)
class Outcome:
    """A row of the combat results table, with the hits for density added [15.5.5]."""

    attacker_hits: int
    attacker_retreats: bool
    defender_hits: int
    defender_retreats: bool

    def __str__(self) -> str:
        def told(hits: int, retreats: bool) -> str:
            return counted(hits, "hit") + (" and a retreat" if retreats else "")

        attacker = told(self.attacker_hits, self.attacker_retreats)
        return f"attacker {attacker}, defender {told(self.defender_hits, self.defender_retreats)}"
