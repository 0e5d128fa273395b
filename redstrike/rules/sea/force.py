"""A stack of ships under way: each hex that it enters, and each point spent [10.3, 11.3]."""

from collections.abc import Sequence
from operator import countOf

from attrs import Factory, define

from redstrike.board.hexes import Hex
from redstrike.board.paths import Reach
from redstrike.engine.decisions import Procedure, Refusal, suggest
from redstrike.model.sea_events import Sailed
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air import carriers
from redstrike.rules.air.detection import look_from_the_sea
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.nbc.ships import irradiate
from redstrike.rules.sea import mines
from redstrike.rules.sea.attempts import listen
from redstrike.rules.sea.detection import reveal, settle, show_contacts, sightings
from redstrike.rules.sea.waters import courses, lanes
from redstrike.rules.sensors import Step

RULE = "11.3"
_IN_PORT = Refusal("17.2.2", "a ship in port spends no movement points")
_MOVED = Refusal(RULE, "it has already moved this turn")
NO_ACTIVATION = Refusal(RULE, "no more ships may move in this action stage")


def activations_left(state: State, side: Side) -> int:
    used = countOf(state.sea.activated.values(), side)
    return state.sea.activations.get(side, 0) - used


def cannot_sail(state: State, ship: Ship) -> Refusal | None:
    if ship.in_port:
        return _IN_PORT
    if ship.moved:
        return _MOVED
    return None if activations_left(state, ship.side) > 0 else NO_ACTIVATION


def not_afloat(state: State, side: Side, id: str | None) -> Refusal | None:
    """Why a side can give this ship no order at all. It learns nothing of the enemy's."""
    ship, entry = state.ships.get(id or ""), state.scenario.naval_units.get(id or "")
    if ship and ship.side == side:
        return None
    if id is None:
        return Refusal(None, "name a naval unit")
    if not entry or id not in state.scenario.naval_setup:
        own = (ship.id for ship in state.ships_of(side))
        return Refusal(None, f"there is no naval unit {id}{suggest(id, own)}")
    if entry.side != side:
        return Refusal(state.phase.rule, f"{id} is the enemy's")
    if id in state.sea.waiting:
        return Refusal("12", f"{id} has not arrived")
    return Refusal("14.3", f"{id} is no longer in play")


@define
class Force:
    """It lasts for one order. Each ship keeps its own count of the points that it has spent."""

    state: State
    side: Side
    ids: list[str] = Factory(list)
    under_way: bool = False
    has_sailed: bool = False  # a hex at least
    halted: bool = False  # by an interception
    mine_work: set[tuple[str, str, str | None]] = Factory(set)  # ship, verb and zone
    declined: set[str] = Factory(set)  # the enemy's patrols that have met it, and his refusals
    _zones: dict[str, str | None] = Factory(dict)  # by ship: the one whose mines it has met
    _looked: dict[str, dict[tuple[str, int], int]] = Factory(dict)  # by enemy patrol
    _wake: list[Hex] = Factory(list)  # the hexes not yet told of

    @property
    def ships(self) -> list[Ship]:
        return self.state.find_ships(self.ids)

    @property
    def hex(self) -> Hex:
        return self.ships[0].hex

    @property
    def movement_left(self) -> int:
        """The slowest ship's."""
        return min(ship.movement_left for ship in self.ships)

    @property
    def detected(self) -> bool:
        return any(ship.detected for ship in self.ships)

    def __str__(self) -> str:
        return ", ".join(ship.id for ship in self.ships)

    def join(self, id: str) -> None:
        """Each ship of a stack counts towards the side's limit."""
        self.ids.append(id)
        self.state.mark_ship(id, moved=True)
        self.state.mark_sea(activated=self.state.sea.activated | {id: self.side})

    def cannot_join(self, id: str | None) -> Refusal | None:
        if refusal := not_afloat(self.state, self.side, id):
            return refusal
        ship = self.state.ships[id or ""]
        if self.under_way:
            return Refusal(RULE, "no ship joins a move that has begun")
        if ship.hex != self.hex:
            return Refusal(RULE, "only ships in one hex move together")
        return cannot_sail(self.state, ship)

    def companions(self) -> list[str]:
        here = self.state.ships_in(self.hex, self.side)
        return [ship.id for ship in here if not self.cannot_join(ship.id)]

    def courses(self) -> Reach:
        return courses(self.state, self.side, self.hex, self.movement_left)

    def can_enter(self, hex: Hex) -> bool:
        """The next hex of its route, for which damage may have left it too slow [30.22]."""
        costs = lanes(self.state, self.side)
        return bool(self.ships) and costs[self.hex][hex] <= self.movement_left

    def enter(self, hex: Hex, onward: Hex | None = None) -> Procedure[bool]:
        """One hex, with its mines and its lookouts. True if the force has found an enemy."""
        start = self.hex
        if not self.has_sailed:  # a transport may have set out from a city, or a detected stack
            settle(self.state, [ship for ship in self.ships if ship.id in self.state.sea.landings])
        self.has_sailed = True
        cost = lanes(self.state, self.side)[start][hex]
        self._wake = [*(self._wake or [start]), hex]
        for ship in self.ships:
            self.state.mark_ship(ship.id, hex=hex)
        if hex in self.state.escalation.contaminated:
            self.report()
            yield from irradiate(self.state, self.ships, "18.2.3")
        yield from self.spend(self.ships, cost)
        if heard := (yield from listen(self.state, self.ships)):
            self.report()
            reveal(self.state, heard)
        found = yield from (
            self.look_out((start, hex), (hex, onward)) if onward else self.look_out()
        )
        for flight in carriers.overhead(self.state, self.ids):
            self.report()
            found |= yield from carriers.follow(self.state, flight, hex)
        return found

    def spend(self, ships: Sequence[Ship], points: int) -> Procedure[None]:
        """The first point that a ship spends in a mined zone brings an attack on it [17.7.2]."""
        state, self.under_way = self.state, True
        for ship in ships:
            state.mark_ship(ship.id, spent=ship.spent + points)
        zone = state.scenario.theatre.zone(self.hex) if ships else None
        newcomers = [ship.id for ship in ships if self._zones.get(ship.id) != zone]
        self._zones |= dict.fromkeys(newcomers, zone)
        if zone and newcomers and mines.level(state, zone):
            self.report()
            for ship in state.find_ships(newcomers):
                yield from mines.attack(state, ship, zone)

    def look_out(self, last: Step | None = None, next: Step | None = None) -> Procedure[bool]:
        """Both sides' attempts at detection, after points are spent. True if it finds an enemy."""
        if found := self.ships and (yield from sightings(self.state, self.ships, last, next)):
            self.report()
            reveal(self.state, found)
        for flight in list(self.state.flights.values()):
            if flight.side != self.side and not flight.detected:
                patrol = Sortie.on_station(self.state, flight)
                patrol.looked = self._looked.setdefault(flight.id, {})
                yield from look_from_the_sea(patrol, self.ids, next)
        return any(ship.side != self.side for ship in found)

    def report(self) -> None:
        """Tell of the hexes crossed. This waits for something to happen that a player can see,
        since a break in the route would betray the enemy's failed attempts at detection.
        """
        route, self._wake = tuple(self._wake), []
        for seen in (True, False) if route else ():
            if ids := tuple(ship.id for ship in self.ships if ship.detected == seen):
                only = None if seen else self.side
                self.state.emit(
                    Sailed(rule=RULE, side=self.side, ships=ids, route=route, seen_by=only)
                )
        show_contacts(self.state)

    def heave_to(self) -> None:
        self.report()
        settle(self.state, self.ships)
