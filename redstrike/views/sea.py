"""The part of a view that concerns the war at sea."""

from typing import Any

from redstrike.board.hexes import Hex, parse_location
from redstrike.engine.decisions import suggest
from redstrike.engine.events import total
from redstrike.model.ships import Landing, Ship
from redstrike.model.sides import ENEMY, SIDES, Side, parse_side
from redstrike.model.state import State
from redstrike.rules.air.shots import mean_hits
from redstrike.rules.missiles import mean_salvo
from redstrike.rules.sea import amphibious, convoys, screen, waters, weapons
from redstrike.rules.sea.force import activations_left


class SeaView:
    """`view.sea`. Of the enemy's ships it has the detected ones, and the hexes of the rest [13]."""

    def __init__(self, known: State, side: Side | None) -> None:
        self._known, self._side = known, side

    def ships(self, side: str | None = None) -> list[Ship]:
        known = self._known
        return known.ships_of(parse_side(side)) if side else list(known.ships.values())

    def ship(self, id: str) -> Ship:
        """Raises `KeyError` if the ship is not in play, or is hidden."""
        ships, id = self._known.ships, str(id).upper()
        if id not in ships:
            hint = "" if id in self._known.scenario.naval_setup else suggest(id, ships)
            raise KeyError(f"{id} is not a ship in sight{hint}")
        return ships[id]

    def contacts(self, side: str) -> tuple[Hex, ...]:
        """The hexes where a side has undetected ships, of whatever kind and number."""
        return self._known.sea.contacts.get(parse_side(side), ())

    @property
    def waiting(self) -> tuple[str, ...]:
        return self._known.sea.waiting

    @property
    def sunk(self) -> tuple[str, ...]:
        return self._known.sea.sunk

    @property
    def unloaded(self) -> tuple[str, ...]:
        """Convoys that have delivered everything, and left play [17.8]."""
        sea = self._known.sea
        return tuple(id for id in sea.retired if id in sea.arrived)

    @property
    def hidden(self) -> tuple[str, ...]:
        """Missile submarines that have hidden, and left play [30.12.1]."""
        scenario = self._known.scenario
        return tuple(
            id
            for id in self._known.sea.retired
            if scenario.ship_classes[scenario.naval_units[id].type].kind == "missile-submarine"
        )

    @property
    def laid_up(self) -> tuple[str, ...]:
        """Norway's ships, once it has capitulated [25]."""
        others = {*self.unloaded, *self.hidden}
        return tuple(id for id in self._known.sea.retired if id not in others)

    @property
    def mines(self) -> dict[str, int]:
        """The level of each mined sea zone [17.7]."""
        return {zone: level for zone, level in self._known.sea.mines.items() if level}

    @property
    def canal_open(self) -> bool:
        return waters.canal_is_open(self._known)

    @property
    def activations_left(self) -> dict[Side, int]:
        """The ships that may still move in this action stage. Not the enemy's [11.3]."""
        sides = [self._side] if self._side else SIDES
        return {side: activations_left(self._known, side) for side in sides}

    @property
    def lift_left(self) -> dict[Side, float]:
        """Regimental equivalents that may still embark this turn [11.4.2]."""
        return {side: amphibious.lift_left(self._known, side) for side in SIDES}

    @property
    def landings(self) -> dict[str, Landing]:
        """The troops at sea, by the id of their transport [17.10]."""
        return dict(self._known.sea.landings)

    def reach(self, ship: str, *others: str) -> dict[Hex, float]:
        """Where a ship, or a stack together, could go with a whole move, and at what cost."""
        first, *rest = stack = [self.ship(id) for id in (ship, *others)]
        if any(other.hex != first.hex for other in rest):
            raise ValueError("only ships in one hex move together")
        slowest = min(each.allowance for each in stack)
        return waters.courses(self._known, first.side, first.hex, slowest).costs()

    def distances(self, side: str, start: str) -> dict[Hex, float]:
        """The movement points from a place to each other that a side's ships can get to."""
        owner, hex = parse_side(side), parse_location(start)
        if hex not in waters.lanes(self._known, owner):
            raise ValueError(f"no ship of that side can be in {hex}")
        return {hex: 0.0} | waters.courses(self._known, owner, hex, 1_000_000).costs()

    def has_working_port(self, side: str, hex: str) -> bool:
        return waters.has_working_port(self._known, parse_side(side), parse_location(hex))

    def destinations(self, convoy: str) -> list[Hex]:
        """The ports at which it may unload now [12.2]."""
        return convoys.destinations(self._known, self.ship(convoy))

    def is_screened(self, ship: str) -> bool:
        """Whether an attack must go to a surface group in its hex instead [17.9]."""
        return screen.is_screened(self._known, self.ship(ship))

    def mean_hits(self, ship: str, target: str) -> dict[str, float]:
        """For each weapon with which it could fire on that ship now, the hits to be expected."""
        known, firer, enemy = self._known, self.ship(ship), self.ship(target)
        if enemy.side != ENEMY[firer.side]:
            raise ValueError(f"{firer.id} and {enemy.id} are on the same side")
        ecm, modifiers = screen.defence(known, enemy)
        ecm -= sum(each.value for each in modifiers) if ecm else 0
        track, missile = known.scenario.tables.resolution, firer.type.cruise_missile or ""
        rows = known.scenario.tables.missiles.rows
        return {
            weapon: mean_salvo(known, firer.side, missile, enemy.id)
            if weapon == "cruise"
            else mean_hits(
                track,
                "air",
                weapons.strength(known, firer, weapon),
                total(weapons.civil_shipping(known, weapon)),
                ecm,
            )
            for weapon in weapons.ARMAMENTS
            if not weapons.cannot_fire(known, firer, weapon, enemy)
            and (weapon != "cruise" or "high-explosive" in rows[missile].warheads)
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            "ships": {ship.id: {"side": ship.side, **ship.markers()} for ship in self.ships()},
            "contacts": {side: list(self.contacts(side)) for side in SIDES},
            "waiting": list(self.waiting),
            "sunk": list(self.sunk),
            "unloaded": list(self.unloaded),
            **({"hidden": list(self.hidden)} if self.hidden else {}),
            **({"laid_up": list(self.laid_up)} if self.laid_up else {}),
            "mines": self.mines,
            "canal_open": self.canal_open,
            "activations_left": self.activations_left,
            "lift_left": self.lift_left,
            "landings": {
                id: {"unit": each.unit, "port": each.port, "beach": each.beach}
                for id, each in self.landings.items()
            },
        }
