"""The war beyond the battlefield: weather, politics, cards and special forces."""

from typing import Final

from attrs import Factory, evolve

from redstrike.board.chart import CountryCode, HexId
from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name
from redstrike.model.cells import Count
from redstrike.model.counters import UnitId
from redstrike.model.sides import Side

FACE_DOWN: Final = "?"  # stands for each card in the enemy's hand


@frozen
class Delay:
    """Turns added to the schedule of a side's reinforcements, or of one country's [12]."""

    side: Side
    turns: int
    country: CountryCode | None = None


@frozen(kw_only=True)
class World:
    """All of it is public but the cards in hand."""

    bad_weather: bool = False  # this turn
    weather_spent: bool = False  # the game has had its turn of bad weather [30.14]

    unrest: tuple[HexId, ...] = ()
    blockaded: tuple[Name, ...] = ()  # ports, by id
    last_turns: dict[Name, int] = Factory(dict)  # of those two, where they have an end
    joined: dict[CountryCode, Side] = Factory(dict)  # neutral countries, by code [23]
    delays: tuple[Delay, ...] = ()
    withdrawn: tuple[UnitId, ...] = ()

    hands: dict[Side, tuple[Name, ...]] = Factory(dict)
    discards: dict[Side, tuple[Name, ...]] = Factory(dict)
    removed: dict[Side, tuple[Name, ...]] = Factory(dict)  # from the game [30.23]
    events_in_force: dict[Side, tuple[Name, ...]] = Factory(dict)  # cards, this turn
    overplayed: tuple[Side, ...] = ()  # they draw short next turn [30.3]

    special_forces_used: dict[Side, Count] = Factory(dict)  # this turn, with earlier losses [28]
    special_forces_lost: dict[Side, Count] = Factory(dict)

    rogue: tuple[Side, ...] = ()  # each owes a nuclear strike [30.21]

    def known_to(self, side: Side) -> "World":
        if not self.hands:
            return self
        hands = {
            holder: hand if holder == side else (FACE_DOWN,) * len(hand)
            for holder, hand in self.hands.items()
        }
        return evolve(self, hands=hands)


QUIET = World()
