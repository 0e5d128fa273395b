"""Flights and missiles followed through a log, as far as its reader saw them."""

from collections.abc import Iterable, Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event
from redstrike.model import air_events as told
from redstrike.model.aircraft import Flight
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.render.sketches import Sketch
from redstrike.render.tokens import number
from redstrike.render.wording import flight_text
from redstrike.rules.air.sortie import DEFENSIVE
from redstrike.views.knowledge import known_to

MARKS: dict[told.Weapon, str] = {
    "ground-to-air": "flak",
    "air-to-air": "air-combat",
    "long-range": "air-combat",
    "bombs": "bombs",
    "anti-ship": "missile",
    "anti-submarine": "torpedo",
    "guns": "flak",
    "shore": "flak",
    "mines": "mines",
}
_BY_FIRE = ("14.2", "14.4.2")


class Flights:
    """Until a flight ends, its `route` here has only the hex where it took off."""

    def __init__(self, scenario: Scenario, viewer: Side | None = None) -> None:
        self.aloft: dict[str, Flight] = {}
        if scenario.position:
            self.aloft = known_to(State.at_start(scenario), viewer).flights
        self._scenario = scenario
        self._detected_at: dict[str, int] = {}  # the place in each flight's route
        self._last_hit: dict[Side, Hex] = {}

    def begins_mission(self, event: Event) -> bool:
        """One mission flies at a time, and all its flights land before the next [16.4]."""
        if not isinstance(event, told.TookOff) or event.announced:
            return False
        return all(flight.on_station for flight in self.aloft.values())

    def follow(self, event: Event, sketch: Sketch) -> None:
        match event:
            case told.TookOff():
                self._take_off(event)
            case told.MissionOrdered():
                self.aloft[event.flight] = self.aloft[event.flight]._replace(
                    mission=event.mission, units=event.units, escorts=event.escorts
                )
            case told.Detected():
                self._detect(event, sketch)
            case told.FlightEnded():
                self._draw(self.aloft.pop(event.flight), event.route, sketch)
            case told.PatrolReturned():
                self._draw(flight := self.aloft[event.flight], event.route, sketch)
                if flight.detected:
                    self._detected_at[flight.id] = 0
            case told.Fired() | told.MissileFired():
                self._fire(event, sketch)
            case told.AirUnitLost() if event.rule in _BY_FIRE:
                side = self._scenario.air_units[event.unit].side
                if hex := self._last_hit.get(side):
                    sketch.mark("loss", side, hex, event.text)
            case told.Reconnoitred():
                sketch.mark("recon", event.side, event.hex, event.text)

    def draw_unfinished(self, flights: Iterable[Flight], sketch: Sketch) -> None:
        """The way so far of those still in the air, which no event has told yet."""
        for flight in flights:
            if not flight.on_station or len(flight.route) > 1:
                known = self.aloft.get(flight.id, flight)
                self._draw(known, flight.route, sketch, labelled=False)
                style, about = self._style(known), flight_text(flight)
                sketch.mark("aloft", style, flight.hex, about, label=number(flight))

    def _take_off(self, event: told.TookOff) -> None:
        parent = self.aloft.get(event.parts_from or "")
        detected = bool(parent and parent.detected)
        self.aloft[event.flight] = Flight(
            event.flight, event.side, (event.hex,), event.announced, (), detected=detected
        )
        if detected:
            self._detected_at[event.flight] = 0

    def _detect(self, event: told.Detected, sketch: Sketch) -> None:
        flight = self.aloft[event.flight]
        self.aloft[flight.id] = flight._replace(
            units=event.units, escorts=event.anti_air, detected=True
        )
        self._detected_at.setdefault(flight.id, event.step)
        if not (flight.detected or flight.mission in DEFENSIVE):
            sketch.mark("detection", ENEMY[flight.side], event.hex, event.text)

    def _fire(self, event: told.Fired | told.MissileFired, sketch: Sketch) -> None:
        kind = mark_of(event)
        sketch.shot(f"shot {kind} {event.side}", event.origin, event.hex)
        about = f"{event.firer} on {event.target}: {told.hits_text(event.hits)}"
        sketch.mark(kind, event.side, event.hex, about, hits=event.hits)
        if event.hits:
            self._last_hit[ENEMY[event.side]] = event.hex

    def _style(self, flight: Flight) -> str:
        return f"{flight.side} {'interceptor' if flight.mission in DEFENSIVE else 'mission'}"

    def _draw(
        self, flight: Flight, route: Sequence[Hex], sketch: Sketch, *, labelled: bool = True
    ) -> None:
        if flight.on_station and len(route) == 1:
            return
        style = self._style(flight)
        sketch.track(style, route, self._detected_at.get(flight.id))
        if labelled and not flight.on_station:
            sketch.mark("flight", style, route[0], flight_text(flight), label=number(flight))


def mark_of(event: told.Fired | told.MissileFired) -> str:
    return MARKS[event.weapon] if isinstance(event, told.Fired) else "missile"
