"""The words in which options are spelt. An action is a word's number.

Trained policies depend on every list and order here: a change needs a new version.
"""

from typing import Final

from redstrike.board.hexes import Hex, is_box, is_operational, is_strategic, row_and_column
from redstrike.engine.decisions import Option
from redstrike.model.aircraft import TRANSPORTS
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES
from redstrike.views.view import View

FULL_STOP: Final = 0  # ends an option that a longer one begins with

VERBS: Final = tuple(
    """
    abort add advance advance-to-contact aircraft all anti-ship anti-submarine at attack back
    break-off build by-role cancel chemical clear close continue conventional cruise delay
    deliberate-assault deliberate-defence discard dock done drop embark end engage enter escort
    evade event ferry fire fly forgo form guns hasty-assault hasty-defence helicopter hide
    high-explosive hit hold ignore intercept interdict jettison keep land launch lay leave massive
    medium mine move nuclear offensive over patrol raid rail recall recon refuel release reload
    repair repulse reserve restock retreat route safest sail scout scramble screen search send
    shortest single small stand stop strike supply support sweep to trade transport try turn-back
    undock via wait withdraw
    """.split()  # noqa: SIM905
)
# What is made in play is spelt with its prefix, and then a word that the scenario has.
_FLIGHT: Final = "FLIGHT-"
_PREFIXES: Final = (_FLIGHT, "EAB-", "LIFT-")
_PARTICLES: Final = ("1", "2", "missiles", TRANSPORTS, *_PREFIXES)

Spelling = tuple[int, ...]


class Vocabulary:
    """`ids` has the things that have a table in the observation, in the order of its rows."""

    def __init__(self, scenario: Scenario) -> None:
        decks = scenario.tables.cards.decks if scenario.plays("cards") else {}
        ids = {
            "units": tuple(scenario.setup),
            "air_units": tuple(scenario.air_setup),
            "ships": tuple(scenario.naval_setup),
            "installations": tuple(scenario.installations),
            "cards": tuple(dict.fromkeys(id for side in SIDES for id in decks.get(side, ()))),
        }
        self.ids = {table: rows for table, rows in ids.items() if rows}
        self.places = _places(scenario)
        nouns = (*_PARTICLES, *(id for rows in ids.values() for id in rows), *self.places)
        self.words: tuple[str, ...] = (".", *VERBS, *nouns)
        self._verbs = {verb: number for number, verb in enumerate(VERBS, 1)}
        self.nouns = {noun: number for number, noun in enumerate(nouns, 1 + len(VERBS))}
        self.nouns.setdefault("MISSILES", self.nouns["missiles"])

    def spell(self, option: Option, view: View) -> Spelling:
        """Its verb, target and detail, and the full stop. The view is its chooser's."""
        return (
            self._verbs[option.verb],
            *self.name(option.target, view),
            *self.name(option.detail, view),
            FULL_STOP,
        )

    def name(self, id: str | None, view: View) -> Spelling:
        """A flight goes by its first air unit, if the side knows that."""
        if id is None:
            return ()
        if id in self.nouns:
            return (self.nouns[id],)
        first, hyphen, rest = id.partition("-")
        prefix = self.nouns[first + hyphen]
        if first + hyphen != _FLIGHT:
            return prefix, self.nouns[rest]
        flight = view.air.flights.get(id)
        return (prefix, self.nouns[flight.units[0]]) if flight and flight.units else (prefix,)


def _places(scenario: Scenario) -> tuple[Hex, ...]:
    """Operational hexes, strategic hexes and holding boxes."""
    every = {*scenario.board.hexes, *scenario.sky.board.hexes}
    if far := scenario.strategic_map:
        every |= {*far.hexes, *far.boxes}
    return (
        *sorted(filter(is_operational, every)),
        *sorted(filter(is_strategic, every), key=row_and_column),
        *sorted(filter(is_box, every)),
    )
