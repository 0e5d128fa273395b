"""A log cut into the scenes of a replay, each with what it changes on the map."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import Factory, asdict, define

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event, Rolled
from redstrike.model import air_events as air
from redstrike.model import events as told
from redstrike.model import sea_events as sea
from redstrike.model.phases import PHASES
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDE_NAMES, Side, sentence_name
from redstrike.render import cards, fallout, lines, tokens
from redstrike.render.air_forces import AirForces, Entry
from redstrike.render.counters import Face
from redstrike.render.fallout import Fallout
from redstrike.render.fleets import Fleets
from redstrike.render.flights import Flights
from redstrike.render.position import Position
from redstrike.render.sketches import Sketch
from redstrike.render.tokens import Token
from redstrike.render.wording import MISSION_NAMES, is_told_again
from redstrike.rules.sea.combat import UNSEEN
from redstrike.views.view import View

T = TypeVar("T")
_AFLOAT = ("voyage", "sea-fight")
_AIMED = {"strike": "on", "interdict": "of", "sweep": "over", "ferry": "to", "drop": "on"}
_AIMED |= dict.fromkeys(("search", "mine", "clear"), "over")


@define(kw_only=True)
class Scene:
    """One order, or a phase that has none. In its changes, None takes a thing off the map."""

    kind: str
    title: str
    turn: int = 0
    phase: str = ""
    focus: Hex | None = None
    flown: bool = False  # a mission or a salvo is part of it
    lines: list[tuple[str, ...]] = Factory(list)
    card: list[cards.Row] = Factory(list)
    arrows: list[tuple[str, tuple[Hex, ...]]] = Factory(list)
    units: dict[str, Face | None] = Factory(dict)
    control: dict[Hex, Side] = Factory(dict)
    supply: dict[Side, int] = Factory(dict)
    sites: dict[str, Token | None] = Factory(dict)
    markers: dict[str, Token | None] = Factory(dict)
    afloat: dict[str, Token | None] = Factory(dict)
    blight: dict[str, Token | None] = Factory(dict)
    defcon: int = 0  # where it changes
    sectors: dict[str, str | None] = Factory(dict)
    air: dict[str, Entry] = Factory(dict)
    sketch: Sketch = Factory(Sketch)
    toll: Counter[str] = Factory(Counter)

    def to_dict(self, ink: float) -> dict[str, Any]:
        plain = asdict(
            self, recurse=False, filter=lambda f, value: bool(value) and f.name != "toll"
        )
        if sketch := plain.pop("sketch", None):
            plain |= {
                "strokes": sketch.strokes,
                "marks": sketch.tokens(ink),
                "frame": sketch.frame(),
            }
        return plain


def cut_scenes(view: View) -> list[Scene]:
    """The first scene is the set-up."""
    cutter = _Cutter(view.scenario, view.side)
    for event in view.events:
        cutter.add(event)
    cutter.flush()
    cutter.flights.draw_unfinished(view.air.flights.values(), cutter.scenes[-1].sketch)
    return cutter.scenes


def _leads_in(event: Event) -> bool:
    """A price or a roll that comes before the event which opens its scene."""
    if isinstance(event, Rolled):
        return event.purpose.startswith("the reconnaissance")
    return isinstance(event, told.SupplyPointsChanged) and event.rule in ("16.4.1", "16.4.3.16")


class _Cutter:
    def __init__(self, scenario: Scenario, viewer: Side | None) -> None:
        self._scenario, self._position = scenario, Position(scenario)
        self.flights, self._forces = Flights(scenario), AirForces(scenario)
        self._fleets = Fleets(scenario, viewer)
        self._fallout = Fallout(scenario)
        self._phase, self._in_combat = "", False
        self._held: list[Event] = []
        self._voyage: list[sea.Sailed] = []
        self._sites: dict[str, Token] = {}
        self._markers: dict[str, Token] = {}
        self._afloat: dict[str, Token] = {}
        self._blight: dict[str, Token] = {}
        self._sectors: dict[str, str] = {}
        state = self._position.state
        first = Scene(kind="set-up", title="Set-up", supply=state.supply_points)
        first.units = {id: self._position.face(id) for id in state.units}
        first.air = dict(self._forces.entries)
        self.scenes = [first]
        self._show_sites(first)
        self._show_fleets(first)
        if scenario.escalation.nuclear:
            self._show_fallout(first)

    def add(self, event: Event) -> None:
        if is_told_again(event):
            return
        self._held.append(event)
        if _leads_in(event):
            return
        if opened := self._opens(event):
            opened.turn, opened.phase = event.turn, self._phase
            if self.scenes[-1].kind == "phase" and not self.scenes[-1].lines:
                self.scenes.pop()  # nothing happened in it but this
            self.scenes.append(opened)
        self.flush()

    def flush(self) -> None:
        for event in self._held:
            self._tell(event, self.scenes[-1])
            self._follow(event, self.scenes[-1])
        self._held.clear()

    def _opens(self, event: Event) -> Scene | None:
        describe = self._scenario.theatre.describe
        match event:
            case told.PhaseBegan():
                self._phase, self._in_combat = event.text, PHASES[event.phase].activity == "combat"
                return Scene(kind="phase", title=event.title)
            case told.Moved(manner="move" | "rail" | "transport"):
                title = f"{', '.join(event.units)} to {describe(event.route[-1])}"
                return Scene(kind="move", title=title, focus=event.route[-1])
            case told.BattleDeclared():
                title = f"The battle for {describe(event.hex)}"
                return Scene(kind="battle", title=title, focus=event.hex)
            case told.RepulseTried() if self.scenes[-1].kind != "move":
                title = f"Repulse of {describe(event.hex)}"
                return Scene(kind="move", title=title, focus=event.hex)
            case air.TookOff() if self.flights.begins_mission(event) and not self._in_combat:
                title = f"{sentence_name(event.side)}: a mission from {describe(event.hex)}"
                return Scene(kind="mission", title=title)
            case air.MissileFired() if event.firer in self._scenario.setup:
                title = f"{event.firer} fires {event.missile} at {event.target}"
                return Scene(kind="salvo", title=title, flown=True)
            case air.Reconnoitred():
                title = f"{sentence_name(event.side)} reconnoitres {event.target}"
                return Scene(kind="reconnaissance", title=title)
            case air.BaseBuilt():
                title = f"An emergency base for {SIDE_NAMES[event.side]} in {describe(event.hex)}"
                return Scene(kind="base", title=title, focus=event.hex)
            case sea.Sailed() if not self._goes_on(event):
                return Scene(kind="voyage", title="")
            case air.Fired() | air.MissileFired() if self._begins_sea_fight(event):
                title = f"{event.firer} fires on {event.target}"
                return Scene(kind="sea-fight", title=title[0].upper() + title[1:])
            case told.GameEnded():
                return Scene(kind="end", title="The result")
        return None

    def _goes_on(self, event: sea.Sailed) -> bool:
        """Whether it is more of the voyage that the latest scene has, or more of its ships."""
        if self.scenes[-1].kind != "voyage":
            return False
        last = self._voyage[-1]
        same_ships = any(id in part.ships for part in self._voyage for id in event.ships)
        if same_ships:
            return event.route[0] == last.route[-1] or event.route == last.route
        return (event.side, event.route) == (last.side, last.route)

    def _begins_sea_fight(self, event: air.Fired | air.MissileFired) -> bool:
        """A ship's attack is a step of its own. The return fire and further shots join it."""
        firer = self._scenario.naval_units.get(event.firer)
        by_ship = firer or event.firer == UNSEEN
        at_aircraft = isinstance(event, air.Fired) and event.weapon == "ground-to-air"
        return bool(by_ship) and not at_aircraft and self.scenes[-1].kind != "sea-fight"

    def _tell(self, event: Event, scene: Scene) -> None:
        if not isinstance(event, told.PhaseBegan):
            scene.lines.append(lines.line(event, self._scenario))
        scene.card += cards.rows(event)
        scene.toll.update(lines.toll(event))
        scene.flown |= self.flights.begins_mission(event)
        match event:
            case air.MissionOrdered() if scene.kind == "mission" and event.target:
                if event.mission in _AIMED:  # an interception does not name the step
                    scene.title = self._title_of(event, event.target)
            case sea.Sailed():
                self._voyage = [*self._voyage, event] if scene.title else [event]
                ships = dict.fromkeys(id for part in self._voyage for id in part.ships)
                where = self._scenario.theatre.describe(event.route[-1])
                scene.title = f"{', '.join(ships)} to {where}"
            case told.Moved():
                scene.arrows.append((f"{event.side} {event.manner}", event.route))
            case told.BattleDeclared():
                starts = dict.fromkeys(u.hex for u in self._position.state.find(event.attackers))
                scene.arrows += [(f"{event.side} attack", (hex, event.hex)) for hex in starts]

    def _title_of(self, event: air.MissionOrdered, target: str) -> str:
        side, where = self.flights.aloft[event.flight].side, self._scenario.theatre.describe(target)
        what = f"{MISSION_NAMES[event.mission]} {_AIMED[event.mission]} {where}"
        return f"{sentence_name(side)}: {what}"

    def _follow(self, event: Event, scene: Scene) -> None:
        position, marked = self._position, self._position.state.reconnoitred
        scene.units |= {id: position.face(id) for id in position.follow_units(event)}
        scene.air |= self._forces.follow(event)
        self.flights.follow(event, scene.sketch)
        if self._fleets.follow(event, scene.sketch):
            self._show_fleets(scene)
        if self._fallout.follow(event, scene.sketch):
            self._show_fallout(scene)
        scene.flown |= isinstance(event, air.Fired | air.MissileFired) and scene.kind in _AFLOAT
        if position.follow_places(event):
            self._show_sites(scene)
        if hasattr(event, "flight") or position.state.reconnoitred != marked:
            self._show_markers(scene)
        match event:
            case told.ControlTaken():
                scene.control |= dict.fromkeys(event.hexes, event.side)
            case told.SupplyPointsChanged():
                scene.supply = scene.supply | {event.side: event.level}

    def _show_fleets(self, scene: Scene) -> None:
        afloat = self._fleets.tokens()
        scene.afloat |= _changes(self._afloat, afloat)
        self._afloat = afloat

    def _show_fallout(self, scene: Scene) -> None:
        blight = fallout.markers(self._fallout.escalation)
        scene.blight |= _changes(self._blight, blight)
        self._blight, scene.defcon = blight, self._fallout.escalation.defcon

    def _show_markers(self, scene: Scene) -> None:
        markers = tokens.reconnaissance(self._position.view())
        markers |= tokens.stations(self.flights.aloft.values())
        scene.markers |= _changes(self._markers, markers)
        self._markers = markers

    def _show_sites(self, scene: Scene) -> None:
        view = self._position.view()
        sites = tokens.interdictions(view) | tokens.installations(view)
        sectors: dict[str, str] = dict(view.air.sectors)
        scene.sites |= _changes(self._sites, sites)
        scene.sectors |= _changes(self._sectors, sectors)
        self._sites, self._sectors = sites, sectors


def _changes(before: Mapping[str, T], now: Mapping[str, T]) -> dict[str, T | None]:
    return {key: now.get(key) for key in {**before, **now} if before.get(key) != now.get(key)}
