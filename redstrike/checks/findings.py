"""What a check finds, and the scenario's effects that several of them allow for."""

from collections.abc import Iterator
from typing import NamedTuple

from redstrike.model.conditions import Effect
from redstrike.model.scenario import Scenario
from redstrike.model.warnings import WarningName


class Finding(NamedTuple):
    """`keys` lead to its place in the file. `intended` may name the last of them, or an `also`."""

    name: WarningName
    keys: tuple[str, ...]
    message: str
    also: tuple[str, ...] = ()


def effects(scenario: Scenario, do: str) -> Iterator[tuple[Effect, int]]:
    """Those of one kind in its special rules and cards, each with how often it could happen."""
    decks = scenario.tables.cards.decks.values() if scenario.plays("cards") else ()
    cards = [card for deck in decks for card in deck.values()]
    causes = [(rule.then, rule.once) for rule in scenario.special_rules.values()]
    for then, once in causes + [(card.then, card.once) for card in cards]:
        yield from ((effect, 1 if once else scenario.turns) for effect in then if effect.do == do)
