"""The two decks. `data/tables/cards.yaml` holds the cards [1.7, 30.23]."""

from typing import Annotated

from redstrike.engine.frozen import frozen
from redstrike.engine.records import Name, between
from redstrike.model.cells import Count, Positive, Table
from redstrike.model.conditions import Condition, Effect
from redstrike.model.sides import Side


@frozen(kw_only=True)
class Card:
    """Its event does nothing unless `when` holds. One that happens `once` leaves the game."""

    title: str
    text: str = ""
    supply: Annotated[int, between(0, 10_000)]
    when: tuple[Condition, ...] = ()
    then: tuple[Effect, ...]
    once: bool = False


@frozen(kw_only=True)
class ExtendedWar:
    """The hand at the start, and the draw after a turn of extra cards [30.3]."""

    dealt: Count
    kept: Count
    short_draw: Count


@frozen(kw_only=True)
class Cards(Table):
    draw: Positive
    extended: ExtendedWar
    decks: dict[Side, dict[Name, Card]]
