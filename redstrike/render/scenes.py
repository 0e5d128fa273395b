"""A log cut into the scenes of a replay, each with what it changes on the map."""

from collections import Counter
from typing import Any, TypeAlias

from attrs import Factory, define, fields_dict

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event, Rolled
from redstrike.model import air_events as air
from redstrike.model import events as told
from redstrike.model import rear_events as rear
from redstrike.model import sea_events as sea
from redstrike.model.phases import PHASES
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDE_NAMES, Side, sentence_name
from redstrike.model.umpire_events import UMPIRE, Umpired
from redstrike.model.world_events import Raided
from redstrike.render import cards, course, lines
from redstrike.render.air_forces import AirForces, Entry
from redstrike.render.counters import Face
from redstrike.render.layers import Layers
from redstrike.render.notices import Notice, notice_of
from redstrike.render.position import Position
from redstrike.render.sketches import Sketch
from redstrike.render.tokens import Token
from redstrike.render.wording import MISSION_NAMES, is_told_again
from redstrike.rules.sea.combat import UNSEEN
from redstrike.views.view import View

_Shot: TypeAlias = air.Fired | air.MissileFired | rear.MissileStopped | rear.Unassessed
_AFLOAT = ("voyage", "sea-fight")
_AIMED = {"strike": "on", "interdict": "of", "sweep": "over", "ferry": "to", "drop": "on"}
_AIMED |= dict.fromkeys(("search", "mine", "clear"), "over")


@define(kw_only=True)
class Scene:
    """One order, a phase that has none, or a turn summed up.

    In its changes, None takes a thing off the map.
    """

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
    features: dict[str, Token | None] = Factory(dict)
    defcon: int = 0  # where it changes
    notices: list[Notice] | None = None  # all of this turn's, where they change
    sectors: dict[str, str | None] = Factory(dict)
    air: dict[str, Entry] = Factory(dict)
    sketch: Sketch = Factory(Sketch)
    toll: Counter[str] = Factory(Counter)

    # The set-up, and the scene that sums up a turn, have these.
    figures: course.Figures = Factory(dict)
    summary: list[tuple[str, ...]] = Factory(list)
    gains: dict[Hex, Side] = Factory(dict)

    def to_dict(self, ink: float) -> dict[str, Any]:
        plain = {name: value for name in _SHOWN if (value := getattr(self, name))}
        if self.notices is not None:
            plain["notices"] = self.notices
        if self.flown:
            plain["toll"] = "; ".join(f"{what}: {n}" for what, n in self.toll.items() if n)
        if sketch := plain.pop("sketch", None):
            plain |= {
                "strokes": sketch.strokes,
                "marks": sketch.tokens(ink),
                "frame": None if self.kind == "turn" else sketch.frame(),
            }
        return plain


_SHOWN = [name for name in fields_dict(Scene) if name not in ("toll", "figures")]


def cut_scenes(view: View) -> list[Scene]:
    """The first scene is the set-up."""
    cutter = _Cutter(view.scenario, view.side)
    for event in view.events:
        cutter.add(event)
    cutter.close_scene()
    cutter.flights.draw_unfinished(view.air.flights.values(), cutter.scenes[-1].sketch)
    return cutter.scenes


class _Cutter:
    def __init__(self, scenario: Scenario, viewer: Side | None) -> None:
        self._scenario, self._viewer, self._position = scenario, viewer, Position(scenario)
        self._layers = Layers(scenario, viewer, self._position)
        self.flights, self._forces = self._layers.flights, AirForces(scenario)
        self._phase, self._in_combat = "", False
        self._held: list[Event] = []
        self._voyage: list[sea.Sailed] = []
        self._notices: list[Notice] = []
        self._defcon = 0
        state = self._position.state
        self._tally, self._figures = course.Tally(state.control), self._count()
        first = Scene(kind="set-up", title="Set-up", turn=state.turn, supply=state.supply_points)
        first.units = {id: self._position.face(id) for id in state.units}
        first.air, first.figures = dict(self._forces.entries), self._figures
        began = scenario.first_control
        first.control = {hex: side for hex, side in state.control.items() if side != began[hex]}
        self.scenes = [first]

    def add(self, event: Event) -> None:
        if is_told_again(event):
            return
        if event.turn > self._position.state.turn:
            self._begin_turn(event.turn)
        elif isinstance(event, told.GameEnded):
            self._sum_up()
        if self._leads_in(event):
            self._held.append(event)
            return
        if opened := self._opens(event):
            opened.turn, opened.phase = event.turn, self._phase
            self._open(opened)
        self._held.append(event)
        self._flush()

    def close_scene(self) -> None:
        self._flush()
        self._show_changes(self.scenes[-1])

    def _leads_in(self, event: Event) -> bool:
        """A price or a roll that comes before the event which opens its scene."""
        match event:
            case Rolled():
                return event.purpose.startswith(("the reconnaissance", "the raid", "Patriot"))
            case told.SupplyPointsChanged():
                return event.rule in ("16.4.1", "16.4.3.16")
        return isinstance(event, rear.Unassessed) and event.side != self._viewer

    def _open(self, scene: Scene) -> None:
        last = self.scenes[-1]
        if last.kind == "phase" and not last.lines:  # nothing happened in it but this
            scene.air, scene.notices = self.scenes.pop().air, last.notices
        else:
            self._show_changes(last)
        self.scenes.append(scene)

    def _flush(self) -> None:
        for event in self._held:
            self._tell(event, self.scenes[-1])
            self._follow(event, self.scenes[-1])
        self._held.clear()

    def _begin_turn(self, turn: int) -> None:
        self._sum_up()
        self._open(first := Scene(kind="phase", title=f"Turn {turn}", turn=turn))
        self._position.state.turn = turn
        if self._notices:
            first.notices = self._notices = []

    def _sum_up(self) -> None:
        """The pre-war moves count with the first turn."""
        self._flush()
        state, figures = self._position.state, self._count()
        if not state.turn:
            return
        scene = Scene(kind="turn", title=f"Turn {state.turn} in sum", turn=state.turn)
        scene.figures, scene.summary = figures, list(self._tally.rows(self._figures, figures))
        scene.gains = self._tally.gains(state.control)
        for hex, side in self._tally.battles.items():
            scene.sketch.mark("battle", side, hex, f"An attack by {SIDE_NAMES[side]} on {hex}")
        self._open(scene)
        self._tally, self._figures = course.Tally(state.control), figures

    def _count(self) -> course.Figures:
        state, layers = self._position.state, self._layers
        points = course.points(state, layers.fleets.ships, layers.fallout.escalation)
        return course.figures(state, self._forces.entries, points)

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
            case rear.MissileStopped() | rear.Unassessed() if event.firer in self._scenario.setup:
                title = f"{event.firer} fires at {event.target}"
                return Scene(kind="salvo", title=title, flown=True)
            case Raided():
                title = f"{sentence_name(event.side)} raids {event.target}"
                return Scene(kind="raid", title=title)
            case air.Reconnoitred():
                title = f"{sentence_name(event.side)} reconnoitres {event.target}"
                return Scene(kind="reconnaissance", title=title)
            case air.BaseBuilt():
                title = f"An emergency base for {SIDE_NAMES[event.side]} in {describe(event.hex)}"
                return Scene(kind="base", title=title, focus=event.hex)
            case sea.Sailed() if not self._goes_on(event):
                return Scene(kind="voyage", title="")
            case air.Fired() | air.MissileFired() | rear.MissileStopped() | rear.Unassessed() if (
                self._begins_sea_fight(event)
            ):
                title = f"{event.firer} fires on {event.target}"
                return Scene(kind="sea-fight", title=title[0].upper() + title[1:])
            case Umpired() if self._begins_umpiring(event):
                return Scene(kind="umpire", title="The umpire")
            case told.GameEnded():
                return Scene(kind="end", title="The result")
        return None

    def _begins_umpiring(self, event: Umpired) -> bool:
        """Acts in a row make one step. An undo, or a house rule's act, joins the step at hand."""
        is_act = event.rule == UMPIRE and event.kind != "umpire-undid"
        return is_act and self.scenes[-1].kind != "umpire"

    def _goes_on(self, event: sea.Sailed) -> bool:
        """Whether it is more of the voyage that the latest scene has, or more of its ships."""
        if self.scenes[-1].kind != "voyage":
            return False
        last = self._voyage[-1]
        same_ships = any(id in part.ships for part in self._voyage for id in event.ships)
        if same_ships:
            return event.route[0] == last.route[-1] or event.route == last.route
        return (event.side, event.route) == (last.side, last.route)

    def _begins_sea_fight(self, event: _Shot) -> bool:
        """A ship's attack is a step of its own. The return fire and further shots join it."""
        firer = self._scenario.naval_units.get(event.firer)
        by_ship = firer or event.firer == UNSEEN
        at_aircraft = isinstance(event, air.Fired) and event.weapon == "ground-to-air"
        return bool(by_ship) and not at_aircraft and self.scenes[-1].kind != "sea-fight"

    def _tell(self, event: Event, scene: Scene) -> None:
        if not isinstance(event, told.PhaseBegan):
            scene.lines.append(lines.line(event, self._scenario))
        scene.card += cards.rows(event)
        if toll := lines.toll(event, self._viewer):
            scene.toll.update(toll)
        scene.flown |= (begins_mission := self.flights.begins_mission(event))
        self._tally.follow(event, begins_mission)
        if notice := notice_of(event, self._scenario):
            scene.notices = self._notices = [*self._notices, notice]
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
        if isinstance(event, Rolled):  # common, and it changes nothing
            return
        position = self._position
        for id in position.follow_units(event):
            scene.units[id] = position.face(id)
        position.follow_tracks(event)
        scene.air |= self._forces.follow(event)
        self._layers.follow(event, scene.sketch)
        scene.flown |= scene.kind in _AFLOAT and isinstance(event, _Shot)
        match event:
            case told.ControlTaken():
                scene.control |= dict.fromkeys(event.hexes, event.side)
            case told.SupplyPointsChanged():
                scene.supply = scene.supply | {event.side: event.level}

    def _show_changes(self, scene: Scene) -> None:
        for part, changes in self._layers.changes().items():
            getattr(scene, part).update(changes)
        defcon = self._layers.fallout.escalation.defcon
        if self._scenario.escalation.nuclear and defcon != self._defcon:
            scene.defcon = self._defcon = defcon
