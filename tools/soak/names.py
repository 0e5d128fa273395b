"""No event or question names an aircraft or a ship to a side that has not found it."""

import re

import redstrike as rs
from redstrike.model.sides import ENEMY, Side
from tools.soak.fog import DISCLOSURES, sight
from tools.soak.twins import is_between_orders

_NAME = re.compile(r"[A-Z0-9][A-Z0-9-]+")
_FINDING = DISCLOSURES | {"air-unit-lost", "sunk"}
_SCHEDULES = ("12", "12.2")  # both sides know who is due, though not where it comes in
_ARRIVALS = ("noted", "rolled", "air-unit-arrived")


class Eavesdropper:
    """Listens as one side, and keeps track of what is still hidden from it."""

    def __init__(self, game: rs.Game, side: Side) -> None:
        scenario, self._game, self._side = game.scenario, game, side
        ships = (id for id in scenario.naval_setup if scenario.naval_units[id].side != side)
        neutral = {id for id, each in scenario.installations.items() if each.neutral}
        air = scenario.air_ids_of[ENEMY[side]]  # a neutral's fly for either side [23]
        self._theirs = {*ships, *(id for id in air if scenario.air_setup[id].base not in neutral)}
        self._heard: list[rs.Event] = []
        self._hidden = self._theirs - sight(game, side)
        self._early: dict[str, rs.Event] = {}  # an attacker is named, and then shown
        game.listen(self._heard.append, side=side)

    def check(self) -> None:
        """What it has heard since the last time, and what it is now asked."""
        for event in self._heard:
            assert event.seen_by in (None, self._side), f"{self._side} hears '{event}'"
            named = self._hidden.intersection(_NAME.findall(event.text))
            if event.kind in _FINDING:
                self._hidden -= named
            elif named and not (event.rule in _SCHEDULES and event.kind in _ARRIVALS):
                self._early = dict.fromkeys(sorted(named), event) | self._early
        self._heard.clear()
        if self._early and (self._game.over or is_between_orders(self._game)):
            for id, event in self._early.items():
                assert id not in self._hidden, f"{self._side} is told '{event}'"
            self._early = {}
        if (asked := self._game.decision) and asked.side == self._side:
            named = self._hidden.intersection([*_NAME.findall(asked.prompt), *asked.about])
            assert not named, f"{self._side} is asked '{asked.prompt}' about {min(named)}"

    def check_view(self) -> None:
        """Between orders. Whatever has gone out of sight is hidden again."""
        self.check()
        view = self._game.view(self._side)
        secret = [event for event in view.events if event.seen_by not in (None, self._side)]
        assert not secret, f"{self._side}'s view has '{secret[0]}'"
        self._hidden = self._theirs - sight(self._game, self._side)
