"""What the victory conditions make of ships, mines and places at sea, in victory points."""

from collections.abc import Iterator
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.model.conditions import Condition
from redstrike.model.scenario import Scenario
from redstrike.model.ships import Cargo, Ship, ShipKind
from redstrike.model.sides import ENEMY, Side

# What a ship is worth as a weapon, whatever the conditions say.
AS_A_WEAPON: dict[ShipKind, float] = {"carrier": 6, "light-carrier": 3, "amphibious": 8}
ANY_SHIP, A_CARGO = 1.5, 4.0
A_SUDDEN_END = 50  # the worth of a part of an automatic victory


class Station(NamedTuple):
    """Places where a ship scores by being, as the game ends."""

    places: tuple[str, ...]
    worth: float


def _counted(scenario: Scenario, side: Side) -> Iterator[tuple[Condition, float]]:
    """Each count that the side gains by raising, with the points for one more."""

    def parts(conditions: tuple[Condition, ...], worth: float) -> Iterator[tuple[Condition, float]]:
        for each in conditions:
            yield from parts(each.of, worth)
            if each.at_most is None or each.at_least is not None:
                yield each, worth / max(1, each.at_least or 1)

    for award in scenario.awards.values():
        points = award.points if award.side == side else -award.points
        if award.each:
            yield award.each, points
        else:
            yield from parts(award.when, points)
            # The enemy's prize for there being none is ours for there being one.
            yield from ((each, -points) for each in award.when if each.at_most == 0)
    for win in scenario.automatic_victories.values():
        yield from parts(win.when, A_SUDDEN_END if win.side == side else -A_SUDDEN_END)


class Stakes:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._counts = {side: list(_counted(scenario, side)) for side in ENEMY}
        self._waters: dict[tuple[Side, tuple[str, ...]], list[Hex]] = {}
        self._worths: dict[str, float] = {}
        self._stations: dict[str, Station | None] = {}

    def points(self, to: Side, count: str, of: Side, kind: ShipKind | None = None) -> float:
        """The lead that one side gains for each one of something that belongs to a side."""
        return sum(
            worth
            for each, worth in self._counts[to]
            if (each.count, each.side) == (count, of) and each.ship in (None, kind)
        )

    def for_each(self, to: Side, count: str) -> float:
        """Likewise, whoever it belongs to."""
        return sum(worth for each, worth in self._counts[to] if each.count == count)

    def cargo(self, ship: Ship) -> Cargo | None:
        deployment = self.scenario.naval_setup.get(ship.id)
        return deployment.cargo if deployment else None

    def delivery(self, ship: Ship) -> float:
        if not self.cargo(ship):
            return 0
        return A_CARGO + self.points(ship.side, "convoys-arrived", ship.side, ship.type.kind)

    def station(self, ship: Ship) -> Station | None:
        """The best that the conditions name for its kind."""
        if ship.id not in self._stations:
            self._stations[ship.id] = self._station(ship)
        return self._stations[ship.id]

    def _station(self, ship: Ship) -> Station | None:
        worths: dict[tuple[str, ...], float] = {}
        for each, worth in self._counts[ship.side]:
            named = (each.count, each.side) == ("ships", ship.side) and each.where
            if named and each.ship in (None, ship.type.kind):
                worths[each.where] = worths.get(each.where, 0) + worth
        if ship.type.kind == "missile-submarine" and self.scenario.plays("missile-submarines"):
            deterrent = self.scenario.tables.advanced_sea.deterrent
            worths.setdefault((deterrent.stations[ship.side],), deterrent.points)
        best = max(worths, key=worths.__getitem__, default=None)
        return Station(best, worths[best]) if best and worths[best] > 0 else None

    def waters(self, side: Side, places: tuple[str, ...]) -> list[Hex]:
        """Where in these places the side's ships can be."""
        if (side, places) not in self._waters:
            lanes = self.scenario.theatre.sailing(side, True)
            self._waters[side, places] = [hex for hex in lanes if self.lies_in(hex, places)]
        return self._waters[side, places]

    def lies_in(self, hex: Hex, places: tuple[str, ...]) -> bool:
        scenario = self.scenario
        far = scenario.strategic_map if hex not in scenario.map.hexes else None
        regions = (far or scenario.map).regions
        named = hex.lower() in places or scenario.theatre.zone(hex) in places
        return named or any(hex in regions.get(place, ()) for place in places)

    def worth(self, ship: Ship) -> float:
        """What its side loses if it sinks."""
        if ship.id not in self._worths:
            self._worths[ship.id] = self._worth(ship)
        return self._worths[ship.id]

    def _worth(self, ship: Ship) -> float:
        enemy, kind, cargo = ENEMY[ship.side], ship.type.kind, self.cargo(ship)
        prize = self.points(enemy, "ships-sunk", ship.side, kind)
        if cargo and cargo.troops:
            prize += self.points(enemy, "troop-convoys-sunk", ship.side, kind)
        station = self.station(ship)
        forgone = self.delivery(ship) + (station.worth / 2 if station else 0)
        return max(0, prize) + forgone + AS_A_WEAPON.get(kind, ANY_SHIP)

    def harm(self, ship: Ship, hits: float) -> float:
        """The worth of these mean hits on it. Those beyond what would sink it are wasted."""
        left = ship.type.hits - ship.hits
        return self.worth(ship) * min(hits / left, 1 - 0.5 ** (1 + 2 * hits / left))

    def for_mines(self, side: Side, zone: str) -> float:
        """For each level that the side lays there."""
        return sum(
            worth
            for each, worth in self._counts[side]
            if (each.count, each.side) == ("mines-laid", side)
            if zone in (each.where or (zone,)) and zone not in each.outside
        )
