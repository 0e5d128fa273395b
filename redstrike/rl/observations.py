"""What an agent observes: arrays made from its side's view and its decision, and nothing else.

Trained policies depend on every list and order here, in `planes` and in `tables`: a change needs
a new version.
"""

from collections.abc import Iterable, Iterator
from typing import Final

import numpy as np
from gymnasium import spaces

from redstrike.board.hexes import Hex, is_box, row_and_column
from redstrike.engine.decisions import Decision
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, Side
from redstrike.rl import planes
from redstrike.rl.planes import Array, Planes
from redstrike.rl.tables import TABLES, Spot
from redstrike.rl.vocabulary import Vocabulary
from redstrike.views.view import View

PHASES: Final = tuple(
    """
    prewar initiative cards reinforcement strangelove assignment wallmeister supply
    first-initiative first-reaction first-combat second-initiative second-reaction second-combat
    third-reaction third-initiative third-combat end repair
    """.split()  # noqa: SIM905
)
KINDS: Final = tuple(
    """
    advance aim air-hit air-mode air-target anti-tank approach attackers card chase chemicals
    combat course destination detect divert echelon engage flak flight formation gunfire hand
    hardening hide hit intercept intercept-ships jettison lift manoeuvre mission movement
    naval-intercept overstack patrol press-on pursuit recall refugee-route refugees reinforcement
    reload repair reserve restock result retreat return-fire route scramble shells ship-hit
    ship-mode sighting station strangelove support target voyage wallmeister warhead waypoint
    weapon withdrawal
    """.split()  # noqa: SIM905
)
_OF_A_SIDE: Final = (
    *("points", "supply", "battles_won", "world_opinion", "nuclear_release", "used_chemicals"),
    *("rail", "transport", "air_transport", "lift", "reconnaissance", "emergency_bases", "cards"),
)
TRACKS: Final = (
    *("nato", "turn", "turns_left", "initiative", "defcon", "bad_weather", "canal_open"),
    *("norwegian_front", "activations"),
    *(f"{whose}_{what}" for whose in ("own", "enemy") for what in _OF_A_SIDE),
)
_BY_WORD: Final = ("about", "order", "spelt")


class Observer:
    """`features` names the last axis of each array. An array that would be empty is left out."""

    def __init__(self, scenario: Scenario, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._planes = Planes(scenario, vocabulary.places)
        self._spots: dict[Hex | None, Spot] = {None: (0, 0, 0)} | {
            place: (vocabulary.nouns[place], *((0, 0) if is_box(place) else row_and_column(place)))
            for place in vocabulary.places
        }
        self.features: dict[str, tuple[str, ...]] = {
            **dict.fromkeys(self._planes.shapes, planes.FEATURES),
            **{name: TABLES[name].features for name in vocabulary.ids},
            "tracks": TRACKS,
            "phase": PHASES,
            "kind": KINDS,
            **dict.fromkeys(_BY_WORD, vocabulary.words),
        }

    def space(self) -> spaces.Dict:
        shapes = {name: (len(features),) for name, features in self.features.items()}
        tables = {name: (len(ids), *shapes[name]) for name, ids in self._vocabulary.ids.items()}
        return spaces.Dict(
            [
                (name, spaces.Box(*_bounds(name), shape, np.float32))
                for name, shape in (shapes | tables | self._planes.shapes).items()
            ]
        )

    def position(self, view: View, side: Side, decision: Decision | None) -> dict[str, Array]:
        """All that stays the same while a decision is spelt. `decision` is the side's own."""
        about, vocabulary = decision.about if decision else (), self._vocabulary
        return {
            **self._planes.draw(view, side, _whereabouts(view, about)),
            **{
                name: np.array(list(TABLES[name].rows(view, side, ids, self._spots)), np.float32)
                for name, ids in vocabulary.ids.items()
            },
            "tracks": np.array(list(_tracks(view, side)), np.float32),
            "phase": np.array([view.phase == each for each in PHASES], np.float32),
            "kind": np.array([bool(decision and decision.kind == k) for k in KINDS], np.float32),
            "about": self.marked(word for id in about for word in vocabulary.name(id, view)),
        }

    def marked(self, words: Iterable[int]) -> Array:
        marks = np.zeros(len(self._vocabulary.words), np.float32)
        marks[list(words)] = 1
        return marks


def _bounds(name: str) -> tuple[float, float]:
    if name in ("phase", "kind", *_BY_WORD):
        return 0, 1
    return -np.inf if name == "tracks" else 0, np.inf


def _whereabouts(view: View, ids: tuple[str, ...]) -> list[Hex]:
    """Where each is, as far as the side can see."""
    if not ids:
        return []
    air = view.air
    seen = {each.id: each.hex for each in view.units()}
    seen |= {ship.id: ship.hex for ship in view.sea.ships()}
    seen |= {id: each.hex for each in air.flights.values() for id in (each.id, *each.units)}
    sites, based = view.scenario.installations, {unit.id for unit in air.units()}
    return [
        seen.get(id) or (id in sites and sites[id].hex) or (id in based and air.base_hex(id)) or id
        for id in ids
    ]


def _tracks(view: View, side: Side) -> Iterator[float]:
    air, sea, escalation, scores = view.air, view.sea, view.escalation, view.scores
    yield side == "nato"
    yield view.turn
    yield view.scenario.turns - view.turn
    yield view.initiative == side
    yield escalation.defcon
    yield view.world.bad_weather
    yield sea.canal_open
    yield view.rear.front
    yield sea.activations_left[side]
    for owner in (side, ENEMY[side]):
        yield sum(score.points for score in scores if score.side == owner)
        yield view.supply_points[owner]
        yield view.battles_won[owner]
        yield view.world_opinion[owner]
        yield owner in escalation.released
        yield owner in escalation.chemical_users
        yield view.rail_left[owner]
        yield view.transport_left[owner]
        yield air.transport_left[owner]
        yield sea.lift_left[owner]
        yield air.reconnaissance_left[owner]
        yield air.emergency_bases_left[owner]
        yield len(view.world.hands.get(owner, ()))
