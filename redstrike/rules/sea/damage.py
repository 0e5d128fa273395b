"""Hits on naval units, and what goes down with them [14.3, 17.8, 17.10]."""

from collections import Counter

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.events import Eliminated
from redstrike.model.sea_events import ShipHit, Sunk
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.rules.air.carriers import carrier_hit, carrier_sunk
from redstrike.rules.asking import ask
from redstrike.rules.sea.detection import audience, show_contacts
from redstrike.rules.sea.speed import review_speeds

RULE = "14.3"


def hit_ship(state: State, id: str, hits: int) -> Procedure[None]:
    """It sinks when they reach its capacity. Ships are never repaired."""
    if not hits or not (ship := state.ships.get(id)):
        return
    hits = min(hits, ship.type.hits - ship.hits)
    if id in state.sea.landings:  # for the rest of the game [11.4.2]
        lost = state.sea.lift_lost
        state.mark_sea(lift_lost=lost | {ship.side: lost.get(ship.side, 0) + hits})
    if ship.hits + hits == ship.type.hits:
        sink(state, id)
        return
    state.mark_ship(id, hits=ship.hits + hits)
    review_speeds(state)
    state.emit(ShipHit(rule=RULE, ship=id, hits=ship.hits + hits, seen_by=audience(ship)))
    yield from carrier_hit(state, id, hits)


def sink(state: State, id: str, rule: str = RULE) -> None:
    """Both sides learn of it, since it may score."""
    ship = state.ships.pop(id)
    state.emit(Sunk(rule=rule, side=ship.side, ship=id, hex=ship.hex))
    _drown_troops(state, ship)
    carrier_sunk(state, ship)
    if id in state.scenario.naval_setup:
        state.mark_sea(sunk=(*state.sea.sunk, id))
    show_contacts(state)


def _drown_troops(state: State, ship: Ship) -> None:
    landings = dict(state.sea.landings)
    if landing := landings.pop(ship.id, None):
        state.mark_sea(landings=landings)
        troops, rule = [landing.unit], "17.10"
    else:
        cargo = state.scenario.naval_setup[ship.id].cargo
        troops, rule = [id for id in state.waiting if cargo and id in cargo.troops], "17.8"
    state.waiting = tuple(id for id in state.waiting if id not in troops)
    state.eliminated = state.eliminated.union(troops)
    for id in troops:
        state.emit(Eliminated(rule=rule, unit=id, reason=f"it went down with {ship.id}"))


def in_port(state: State, hex: Hex) -> list[Ship]:
    return [ship for ship in state.ships.values() if ship.in_port and ship.hex == hex]


class PlacedHits(Counter[str]):
    """By ship. They fall together, so that a carrier's wing shares them [17.1.1.3]."""

    def room(self, ship: Ship) -> int:
        """How many more would sink it."""
        return ship.type.hits - ship.hits - self[ship.id]

    def inflict(self, state: State) -> Procedure[None]:
        for id, taken in self.items():
            yield from hit_ship(state, id, taken)


def hit_ships_in_port(state: State, hex: Hex, hits: int) -> Procedure[None]:
    """Each hit on a port is also one on a ship there, which its owner picks [8.4]."""
    placed = PlacedHits()
    for left in range(hits, 0, -1):
        if not (moored := [ship for ship in in_port(state, hex) if placed.room(ship)]):
            break
        ids, sturdiest = [ship.id for ship in moored], max(moored, key=placed.room)
        option = yield from ask(
            moored[0].side,
            "ship-hit",
            "8.4",
            f"Choose a ship in port to take a hit ({left} to take)",
            Options(hit=ids),
            about=ids,
            routines={"sturdiest": Option("hit", sturdiest.id)},
        )
        placed[option.target or ""] += 1
    yield from placed.inflict(state)
