"""Whole orders for ships. Each is a plan of the small decisions that a player could make."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from attrs import field

from redstrike.board.hexes import Hex, neighbours
from redstrike.engine.decisions import IllegalOrder, Option, Step
from redstrike.engine.frozen import frozen
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.asking import STOP
from redstrike.rules.order_fields import (
    any_ids,
    any_places,
    by_clause,
    one_hex,
    one_id,
    one_place,
    some_ids,
)
from redstrike.rules.sea.amphibious import cannot_beach, cannot_embark
from redstrike.rules.sea.force import cannot_sail
from redstrike.rules.sea.waters import courses, lanes, out_of_reach

USAGE = {
    "sail": "sail SHIP... to PLACE [via PLACE...]",
    "land": "land UNIT at HEX [escort SHIP...] [via PLACE...]",
}


def _voyage(start: Option, others: Iterable[str], legs: Iterable[Hex], end: Option) -> list[Step]:
    answers = [*(Option("add", id) for id in others), *(Option("to", hex) for hex in legs), end]
    return [Step("movement", start), *(Step("voyage", answer) for answer in answers)]


def _check_course(order: object, state: State, ships: Sequence[Ship], legs: Sequence[Hex]) -> None:
    """Checked now, because no leg can be taken back once it is sailed."""
    side, hex, left = ships[0].side, ships[0].hex, min(ship.movement_left for ship in ships)
    for end in legs:
        if end not in (found := courses(state, side, hex, left)):
            refusal = out_of_reach(state, side, end, left)
            reason = f"it is already in {end}" if end == hex else refusal.reason
            raise IllegalOrder(f"{order}: {reason}", refusal.rule)
        hex, left = end, left - int(found.cost(end))


@frozen
class Sail:
    """Move a ship or a stack by the cheapest route through `via` to `to`, and stop [11.3]."""

    kind: ClassVar[str] = "movement"
    ships: tuple[str, ...] = field(converter=some_ids)
    to: Hex = field(converter=one_place)
    via: tuple[Hex, ...] = field(default=(), converter=any_places, kw_only=True)

    def __str__(self) -> str:
        via = ["via", *self.via] if self.via else []
        return " ".join(["sail", *self.ships, "to", self.to, *via])

    def _steps(self, state: State, side: Side) -> list[Step]:
        ships = [ship for ship in state.find_ships(self.ships) if ship.side == side]
        legs = (*self.via, self.to)
        if ships and not any(cannot_sail(state, ship) for ship in ships):
            _check_course(self, state, ships, legs)
        return _voyage(Option("sail", self.ships[0]), self.ships[1:], legs, STOP)


@frozen
class Land:
    """Carry a unit to a beach, or to the nearest sea hex beside it if it is defended [17.10]."""

    kind: ClassVar[str] = "movement"
    unit: str = field(converter=one_id)
    beach: Hex = field(converter=one_hex)
    escorts: tuple[str, ...] = field(default=(), converter=any_ids, kw_only=True)
    via: tuple[Hex, ...] = field(default=(), converter=any_places, kw_only=True)

    def __str__(self) -> str:
        words = ["land", self.unit, "at", self.beach]
        words += ["escort", *self.escorts] if self.escorts else []
        return " ".join(words + (["via", *self.via] if self.via else []))

    def _steps(self, state: State, side: Side) -> list[Step]:
        unit, legs = state.units.get(self.unit), list(self.via)
        start = legs[-1] if legs else unit.hex if unit else ""
        if (end := self._anchorage(state, side, start)) != start:
            legs.append(end)
        if unit and unit.side == side and not cannot_embark(state, unit):
            lift = Ship(self.unit, side, state.scenario.tables.naval.transport, unit.hex)
            escorts = [ship for ship in state.find_ships(self.escorts) if ship.side == side]
            if refusal := cannot_beach(state, unit.counter, end, self.beach):
                raise IllegalOrder(f"{self}: {refusal.reason}", refusal.rule)
            _check_course(self, state, [lift, *escorts], legs)
        return _voyage(Option("embark", self.unit), self.escorts, legs, Option("land", self.beach))

    def _anchorage(self, state: State, side: Side, start: Hex) -> Hex:
        network = lanes(state, side)
        if self.beach not in state.stacks[ENEMY[side]] or start not in network:
            return self.beach
        costs = {start: 0.0} | courses(state, side, start, 1_000_000).costs()
        offshore = [
            hex
            for hex in neighbours(self.beach)
            if hex in costs
            and state.scenario.theatre.is_open_sea(hex)
            and self.beach in network[hex]
        ]
        return min(offshore, key=costs.__getitem__, default=self.beach)


def read(verb: str, words: list[str]) -> Sail | Land | None:
    """The order that the words after its verb give, if they follow `USAGE`."""
    goal = "to" if verb == "sail" else "at"
    clauses = by_clause(words, "", goal, "via", "escort")
    names, places, escorts = clauses[""], clauses[goal], clauses["escort"]
    if goal not in words and len(names) > 1:
        places = [names.pop()]
    if not names or len(places) != 1 or any(not clauses[w] for w in words if w in clauses):
        return None
    if verb == "sail":
        return None if escorts else Sail(names, places[0], via=clauses["via"])
    return None if names[1:] else Land(names[0], places[0], escorts=escorts, via=clauses["via"])
