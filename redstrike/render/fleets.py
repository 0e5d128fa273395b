"""Ships and mines followed through a log, as far as its reader saw them [13, 17]."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from redstrike.board.board import Board
from redstrike.board.hexes import Hex, centre, is_box, is_operational
from redstrike.engine.events import Event
from redstrike.model import sea_events as told
from redstrike.model.air_events import hits_text
from redstrike.model.scenario import Scenario
from redstrike.model.ships import ShipKind, transport_id
from redstrike.model.sides import ENEMY, SIDE_NAMES, Side
from redstrike.model.state import State
from redstrike.model.umpire_events import HitsSet, Placed
from redstrike.render import canvas, counters, ocean
from redstrike.render.sketches import Sketch
from redstrike.render.tokens import Token, placed
from redstrike.views.view import View

_BOX_SCALE = 3.6  # of the room for counters in a holding box, against an operational hex
_COAST_SCALE = 0.65


class Sighting(NamedTuple):
    """What a picture shows of a ship."""

    side: Side
    kind: ShipKind
    hex: Hex
    in_port: bool = False
    detected: bool = False
    hits: int = 0


_Stack: TypeAlias = dict[str, Sighting | Side]  # a side stands for its undetected ships


class Fleets:
    """With no `viewer`, they are the umpire's."""

    def __init__(self, scenario: Scenario, viewer: Side | None) -> None:
        self._scenario, self._viewer = scenario, viewer
        self.ships: dict[str, Sighting] = {}
        self.mines = dict(scenario.mines)
        self._minefields = _minefields(scenario, self.mines)
        self._stacks: dict[Hex, tuple[_Stack, dict[str, Token]]] = {}  # as last drawn
        hidden = []
        for id, each in State.at_start(scenario).ships.items():
            self._see(id, each.hex, in_port=each.in_port, detected=each.detected, hits=each.hits)
            hidden += [] if id in self.ships else [each.hex]
        self.contacts = tuple(sorted(set(hidden)))

    def follow(self, event: Event, sketch: Sketch) -> bool:
        """Whether the event may have changed a ship, a contact or a minefield."""
        match event:
            case told.ShipArrived(in_port=in_port):
                self._see(event.ship, event.hex, in_port=in_port, detected=in_port, hits=event.hits)
            case told.ShipModeChanged():
                self._see(event.ship, event.hex, in_port=event.in_port, detected=event.in_port)
            case told.Sailed():
                self._sail(event, sketch)
            case told.ShipsDetected():
                for id, hits in zip(event.ships, event.hits, strict=True):
                    self._see(id, event.hex, detected=True, hits=hits)
                sketch.mark("detection", ENEMY[event.side], event.hex, event.text)
            case told.ContactLost() if event.ship in self.ships:
                self._see(event.ship, self.ships[event.ship].hex, detected=False)
            case told.ShipHit() if event.ship in self.ships:
                self.ships[event.ship] = self.ships[event.ship]._replace(hits=event.hits)
            case Placed(in_port=port, detected=seen) if event.unit in self._scenario.naval_setup:
                self._see(event.unit, event.place, in_port=port, detected=seen, hits=event.hits)
            case HitsSet() if event.target in self.ships:
                self.ships[event.target] = self.ships[event.target]._replace(hits=event.hits)
            case told.Sunk():
                self.ships.pop(event.ship, None)
                sketch.mark("loss", event.side, event.hex, event.text)
            case told.ShipRetired():
                self.ships.pop(event.ship, None)
            case told.ContactsChanged() if self._viewer == ENEMY[event.side]:
                self.contacts = event.hexes
            case told.MinesChanged():
                self.mines[event.zone] = event.level
                self._minefields = _minefields(self._scenario, self.mines)
            case _:
                return False
        return True

    def tokens(self) -> dict[str, Token]:
        contacts = [(ENEMY[self._viewer], hex) for hex in self.contacts] if self._viewer else []
        tokens = dict(self._minefields)
        for hex, stack in _stacks(self.ships, contacts).items():
            if hex not in self._stacks or self._stacks[hex][0] != stack:
                self._stacks[hex] = stack, _ships(self._scenario, hex, stack)
            tokens |= self._stacks[hex][1]
        return tokens

    def _sail(self, event: told.Sailed, sketch: Sketch) -> None:
        detected = any(self.ships[id].detected for id in event.ships if id in self.ships)
        sketch.sail(event.side, event.route, detected)
        for id in event.ships:
            self._see(id, event.route[-1])

    def _see(self, id: str, hex: Hex, **markers: Any) -> None:
        known = self.ships.pop(id, None) or Sighting(*self._identify(id), hex)
        ship = known._replace(hex=hex, **markers)
        if ship.detected or self._viewer in (None, ship.side):
            self.ships[id] = ship

    def _identify(self, id: str) -> tuple[Side, ShipKind]:
        scenario = self._scenario
        if entry := scenario.naval_units.get(id):
            return entry.side, scenario.ship_classes[entry.type].kind
        return scenario.counters[id.removeprefix(transport_id(""))].side, "amphibious"


def in_view(view: View) -> dict[str, Token]:
    """The same tokens as `Fleets` has at the end of the view's log."""
    seen = {
        ship.id: Sighting(
            ship.side, ship.type.kind, ship.hex, ship.in_port, ship.detected, ship.hits
        )
        for ship in view.sea.ships()
    }
    enemies = [ENEMY[view.side]] if view.side else []
    contacts = [(side, hex) for side in enemies for hex in view.sea.contacts(side)]
    tokens = _minefields(view.scenario, view.sea.mines)
    for hex, stack in _stacks(seen, contacts).items():
        tokens |= _ships(view.scenario, hex, stack)
    return tokens


def _stacks(
    seen: Mapping[str, Sighting], contacts: Iterable[tuple[Side, Hex]]
) -> dict[Hex, _Stack]:
    stacks: dict[Hex, _Stack] = defaultdict(dict)
    for id in sorted(seen):
        stacks[seen[id].hex][id] = seen[id]
    for side, hex in contacts:
        stacks[hex][f"contact {hex}"] = side
    return stacks


def _ships(scenario: Scenario, hex: Hex, stack: _Stack) -> dict[str, Token]:
    """A counter for each ship, and one for all that is undetected."""
    x, y = ocean.point(hex, scenario.strategic_map)
    room = _BOX_SCALE if is_box(hex) else canvas.scale(hex)
    if is_operational(hex) and scenario.map.hexes[hex].is_land:  # beside any troops there
        x, y, room = x + 28, y + 6, _COAST_SCALE
    tokens = {}
    for (id, seen), (dx, dy, size) in zip(stack.items(), counters.slots(len(stack)), strict=True):
        if isinstance(seen, Sighting):
            token = _counter(scenario, id, seen)
        else:
            about = f"Undetected ships of {SIDE_NAMES[seen]}"
            token = Token("contact", f"ship {seen}", hex, "", "", about)
        where = f"translate({x + dx * room:.0f} {y + dy * room:.0f})"
        tokens[id] = token._replace(transform=f"{where} scale({min(size * room, 1.5):.2f})")
    return tokens


def _counter(scenario: Scenario, id: str, ship: Sighting) -> Token:
    entry = scenario.naval_units.get(id)
    states = {"in port": ship.in_port, "undetected": not ship.detected}
    facts = [name for name, on in states.items() if on]
    style = " ".join(["ship", ship.side, *(fact.replace(" ", "-") for fact in facts)])
    if ship.hits:
        style += " damaged"
        facts.append(hits_text(ship.hits))
    name = f"{id}: {entry.name}" if entry and entry.name else id
    about = f"{name}; {', '.join([ship.kind.replace('-', ' '), *facts])}"
    label = (entry.label if entry else "") or id
    return Token(ship.kind, style, ship.hex, "", label + "•" * ship.hits, about)


def _minefields(scenario: Scenario, levels: Mapping[str, int]) -> dict[str, Token]:
    """One marker in the middle of each mined sea zone [17.7]."""
    tokens = {}
    for zone, level in levels.items():
        if level and (hex := _middle(scenario.sky.board, zone)):
            about = f"{scenario.map.sea_zones[zone]}: mines at level {level}"
            where = placed(hex, (0, 0), 1.5)
            tokens[f"mines {zone}"] = Token("mines", "", hex, where, str(level), about)
    return tokens


def _middle(board: Board, zone: str) -> Hex | None:
    hexes = [hex for hex, place in board.hexes.items() if place.zone == zone]
    if not hexes:
        return None
    mean = [sum(axis) / len(hexes) for axis in zip(*map(centre, hexes), strict=True)]
    return min(hexes, key=lambda hex: (board.hexes[hex].is_land, math.dist(centre(hex), mean)))
