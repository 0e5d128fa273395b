"""What lies on the table, and what follows from it.

Every card is seen as it leaves the deck, so a player can count what each pile holds. Only the
order is secret, and no pile here has one: a card is picked at the moment it is drawn.
"""

from attrs import Factory, define, frozen

from redstrike.companions.canuck.map import ALBA, Map
from redstrike.companions.canuck.pieces import PACK, RED_FACES, Cards, Force
from redstrike.companions.canuck.tables import Tables

KINETIC = ("ambush", "sabotage")
NON_KINETIC = ("train", "move", "build", "supply")
DEFEND = "defend"
SET_UP = "set-up"
RULES = {"ambush": "4.11", "sabotage": "4.12", "pause": "4.3", DEFEND: "5.2", SET_UP: "3.0"}
RULES |= dict.fromkeys(NON_KINETIC, "4.2")


@frozen
class Attempt:
    """An operation, or the defence against a sweep, as far as it has been declared."""

    operation: str
    area: str = ""
    force: Force = Force()
    cards: Cards = ()
    garrison: str = ""  # the area of the one that is attacked, or that sweeps


@frozen
class Result:
    """`ending` is `allies`, `last base` or `deadlock`. `points` gives each source of the `vp`."""

    ending: str
    level: str
    vp: int
    points: dict[str, int]


@define
class Position:
    map: Map
    tables: Tables
    forces: dict[str, Force]  # in every area
    garrisons: dict[str, int] = Factory(dict)  # 0 once the die is removed
    unused: Force = Force()
    deck: Cards = PACK
    hand: Cards = ()  # the rules call it the reserve deck
    discards: Cards = ()
    axis_deck: Cards = ()
    axis_discards: Cards = ()
    removed: Cards = ()
    turn: int = 0  # operations and pauses, with the one being chosen
    scored: dict[str, int] = Factory(lambda: {"garrisons": 0, "sabotage": 0})
    alba_was_free: bool = False
    result: Result | None = None

    # What is left to do before the next operation.
    attempt: Attempt | None = None
    arranging: str = ""  # the free set-up, or the operation whose counters are being placed
    recruits: int = 0
    draws: int = 0

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def phase(self) -> str:
        if self.over:
            return "over"
        if self.attempt and self.attempt.operation == DEFEND:
            return "sweep"
        return "operations" if self.turn else SET_UP

    @property
    def advances(self) -> int:
        """The red face cards that have left the deck, resolved or not."""
        return len(RED_FACES.difference(self.deck))

    @property
    def bases(self) -> list[str]:
        return [area for area, force in self.forces.items() if force.bases]

    @property
    def sites(self) -> list[str]:
        """Where a base could be put."""
        return [area for area in self.map.base_areas if not self.forces[area].bases]

    @property
    def alba_is_free(self) -> bool:
        """[6.1]"""
        return self.garrisons.get(ALBA) == 0 and bool(self.forces[ALBA].fighters)

    @property
    def points(self) -> dict[str, int]:
        """As they would be if the game ended here [6.1]."""
        worth = self.tables.points
        alba = worth.alba_at_end if self.alba_is_free else worth.alba_once * self.alba_was_free
        return {**self.scored, ALBA: alba}

    @property
    def vp(self) -> int:
        return sum(self.points.values())
