"""The tokens on the map, followed through a log. Only what an event touched is drawn again."""

from collections.abc import Mapping
from typing import Any, TypeVar

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event
from redstrike.model.scenario import Scenario
from redstrike.model.sides import Side
from redstrike.render import fallout, features, tokens
from redstrike.render.fallout import Fallout
from redstrike.render.fleets import Fleets
from redstrike.render.flights import Flights
from redstrike.render.position import Position
from redstrike.render.sketches import Sketch
from redstrike.render.tokens import Token

T = TypeVar("T")


class Layers:
    def __init__(self, scenario: Scenario, viewer: Side | None, position: Position) -> None:
        self.flights, self.fleets = Flights(scenario, viewer), Fleets(scenario, viewer)
        self.fallout = Fallout(scenario)
        self._scenario, self._viewer, self._position = scenario, viewer, position
        self._shown: dict[str, dict[str, Any]] = {}  # by layer, or by a part of one
        self._stale = {"afloat", "blight", "features", "stations"}
        start = position.state
        sites = (each.hex for each in start.installations.values())
        self._stale_hexes = dict.fromkeys([*sites, *sorted(start.interdicted)])
        self._reconnoitred: frozenset[tuple[Side, str]] = frozenset()

    def follow(self, event: Event, sketch: Sketch) -> None:
        self._stale_hexes |= dict.fromkeys(self._position.follow_places(event))
        features.sketch_in(event, sketch, self._viewer)
        flight = getattr(event, "flight", "")
        was_on_station = self._is_on_station(flight)
        self.flights.follow(event, sketch)
        if was_on_station or self._is_on_station(flight):
            self._stale.add("stations")
        if self.fleets.follow(event, sketch):
            self._stale.add("afloat")
        if self.fallout.follow(event, sketch):
            self._stale.add("blight")
        if self._position.follow_features(event):
            self._stale.add("features")

    def _is_on_station(self, id: str) -> bool:
        return id in self.flights.aloft and self.flights.aloft[id].on_station

    def changes(self) -> dict[str, dict[str, Any]]:
        """Since it was last asked, by the field of a scene that holds them."""
        position, stale = self._position, self._stale
        news: dict[str, dict[str, Any]] = self._sites() if self._stale_hexes else {}
        if position.state.reconnoitred != self._reconnoitred:
            self._reconnoitred = position.state.reconnoitred
            news["markers"] = self._show("recon", tokens.reconnaissance(position.view()))
        if "stations" in stale:
            stations = self._show("stations", tokens.stations(self.flights.aloft.values()))
            news["markers"] = news.get("markers", {}) | stations
        if "afloat" in stale:
            news["afloat"] = self._show("afloat", self.fleets.tokens())
        if "blight" in stale:
            news["blight"] = self._show("blight", fallout.markers(self.fallout.escalation))
        if "features" in stale:
            news["features"] = self._show("features", features.markers(position.view()))
        stale.clear()
        return news

    def _sites(self) -> dict[str, dict[str, Any]]:
        view, hexes = self._position.view(), self._stale_hexes
        sectors = self._show("sectors", view.air.sectors)
        if sectors:  # each radar shows the state of its sector
            every = self._scenario.installations.values()
            hexes |= dict.fromkeys(each.hex for each in every if each.sector in sectors)
        by_hex: dict[Hex, dict[str, Token]] = {hex: {} for hex in hexes}
        standing = self._position.state.installations.values()
        ids = [each.id for each in standing if each.hex in hexes]
        drawn = tokens.interdictions(view, hexes) | tokens.installations(view, ids)
        for id, token in drawn.items():
            by_hex[token.hex][id] = token
        sites: dict[str, Token | None] = {}
        for hex, there in by_hex.items():
            sites |= self._show(hex, there)
        hexes.clear()
        return {"sites": sites, "sectors": sectors}

    def _show(self, part: str, now: Mapping[str, T]) -> dict[str, T | None]:
        before = self._shown.get(part, {})
        self._shown[part] = dict(now)
        return {key: now.get(key) for key in {**before, **now} if before.get(key) != now.get(key)}
