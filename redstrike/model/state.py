"""The position: everything that changes in a game."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, Protocol, Self

from attrs import Factory, define, evolve, fields_dict

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.engine.events import Event, Modifier
from redstrike.engine.plain import changed
from redstrike.model.aircraft import AirUnit, Flight
from redstrike.model.battlefield import UNTOUCHED, Battlefield
from redstrike.model.battles import Battle
from redstrike.model.escalation import Escalation
from redstrike.model.installations import Installation
from redstrike.model.phases import PREWAR, Phase
from redstrike.model.rear import INTACT, Rear
from redstrike.model.results import Result, Score
from redstrike.model.resuming import resume
from redstrike.model.scenario import Scenario
from redstrike.model.ships import CALM, Sea, Ship
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.units import SupplyState, Unit
from redstrike.model.world import QUIET, World


class House(Protocol):
    """What the rules need of a game's house rules, which `umpire.hooks` keeps with their data."""

    @property
    def names(self) -> list[str]: ...
    def next_order(self, state: "State") -> Procedure[None]: ...
    def terms(self, state: "State", battle: Battle) -> tuple[list[Modifier], list[Modifier]]: ...
    def describe(self) -> dict[str, Any]: ...


@define(eq=False)
class State:
    """Cheap to copy: only units of each kind, `flights`, `stacks` and `zones` change in place.

    Every other field is replaced whole, so copies share it. Units change through `place`,
    `remove` and `mark`, which keep the indexes right.
    """

    scenario: Scenario
    initiative: Side
    units: dict[str, Unit]  # those on the map, in the order of the set-up
    waiting: tuple[str, ...]  # reinforcements yet to arrive
    control: dict[Hex, Side]
    supply_points: dict[Side, int]
    rail_capacity: dict[Side, float]

    turn: int = 0
    phase: Phase = PREWAR
    passes: int = 0  # how many players have finished a phase that they take in turn
    battles_won: int = 0  # NATO's lead [15.5.6]
    result: Result | None = None
    scores: tuple[Score, ...] = ()

    held_back: frozenset[str] = frozenset()  # of those, the ones not arriving this turn
    released: frozenset[str] = frozenset()
    eliminated: frozenset[str] = frozenset()
    hardened: dict[str, tuple[str, ...]] = Factory(dict)  # the stack in which each unit won
    secret_reserves: tuple[tuple[str, str], ...] = ()  # unit and HQ, until both sides are done

    captured: frozenset[Hex] = frozenset()  # ever taken from their first owner
    rail_used: dict[Side, float] = Factory(lambda: dict.fromkeys(SIDES, 0.0))
    transport_used: dict[Side, float] = Factory(lambda: dict.fromkeys(SIDES, 0.0))
    ferry_used: float = 0.0
    rules_in_force: tuple[str, ...] = ()
    rules_spent: frozenset[str] = frozenset()

    battle: Battle | None = None
    attacked: frozenset[Hex] = frozenset()  # in this combat phase
    fought: frozenset[str] = frozenset()

    air: dict[str, AirUnit] = Factory(dict)  # those in play, in the order of the set-up
    air_waiting: tuple[str, ...] = ()
    air_lost: dict[str, bool] = Factory(dict)  # and whether the enemy saw it
    flights: dict[str, Flight] = Factory(dict)
    flights_flown: int = 0

    installations: dict[str, Installation] = Factory(dict)  # emergency bases too
    damage: dict[str, int] = Factory(dict)
    unsupplied: dict[str, SupplyState] = Factory(dict)  # airfields and radars
    repaired: frozenset[str] = frozenset()  # this turn
    interdicted: frozenset[Hex] = frozenset()
    reconnoitred: frozenset[tuple[Side, str]] = frozenset()  # by whom, and what
    expended: frozenset[str] = frozenset()  # missile units with none left
    world_opinion: int = 0  # in NATO's favour [6.1]
    escalation: Escalation = Escalation()

    reconnaissance_used: dict[Side, int] = Factory(lambda: dict.fromkeys(SIDES, 0))
    reconnaissance_lost: dict[Side, int] = Factory(lambda: dict.fromkeys(SIDES, 0))
    air_transport_used: dict[Side, float] = Factory(lambda: dict.fromkeys(SIDES, 0.0))
    air_transport_lost: dict[Side, int] = Factory(lambda: dict.fromkeys(SIDES, 0))

    ships: dict[str, Ship] = Factory(dict)
    sea: Sea = CALM
    battlefield: Battlefield = UNTOUCHED
    rear: Rear = INTACT
    world: World = QUIET
    house: House | None = None

    stacks: dict[Side, dict[Hex, tuple[str, ...]]] = Factory(dict)
    zones: dict[Side, frozenset[Hex]] = Factory(dict)  # a cache, filled by `rules.zoc`
    networks: dict[Side, Any] = Factory(dict)  # a cache, filled by `rules.air.network`
    holdings: dict[str, tuple[Side | None, int]] | None = None  # `rules.installations` keeps it
    outbox: list[Event] = Factory(list)

    def __attrs_post_init__(self) -> None:
        if not self.stacks:
            gathered: dict[Side, dict[Hex, list[str]]] = {side: {} for side in SIDES}
            for unit in self.units.values():
                gathered[unit.side].setdefault(unit.hex, []).append(unit.id)
            self.stacks = {
                side: {hex: tuple(sorted(ids)) for hex, ids in stacks.items()}
                for side, stacks in gathered.items()
            }

    @classmethod
    def at_start(cls, scenario: Scenario) -> Self:
        """The set-up, in which stacking is ignored and no unit has chosen a mode [4.1]."""
        units = {
            id: Unit(
                id=id,
                side=scenario.counters[id].side,
                counter=scenario.counters[id],
                hex=deployment.hex,
                flipped=deployment.flipped,
                hits=deployment.hits,
            )
            for id, deployment in scenario.setup.items()
            if deployment.at_start and deployment.hex
        }
        ships = {
            id: scenario.ship(
                id,
                hex=each.hex,
                in_port=each.in_port,
                detected=each.in_port or each.detected,
                hits=each.hits,
            )
            for id, each in scenario.naval_setup.items()
            if each.at_start
        }
        due = tuple(id for id in scenario.naval_setup if id not in ships)
        state = cls(
            scenario=scenario,
            initiative=scenario.initiative,
            units=units,
            waiting=tuple(id for id in scenario.setup if id not in units),
            control=scenario.first_control,
            supply_points={side: scenario.side(side).supply for side in SIDES},
            rail_capacity={side: float(scenario.side(side).rail) for side in SIDES},
            air={
                id: scenario.air_unit(id, base=deployment.base, hits=deployment.hits)
                for id, deployment in scenario.air_setup.items()
                if deployment.at_start
            },
            air_waiting=tuple(id for id, each in scenario.air_setup.items() if not each.at_start),
            installations=scenario.installations,
            escalation=scenario.escalation.at_start(),
            ships=ships,
            sea=Sea(waiting=due, mines=scenario.mines),
        )
        if scenario.position:
            resume(state, scenario.position)
        return state

    def copy(self) -> Self:
        twin = type(self)(*_every_field(self))
        twin.units = self.units.copy()
        twin.air = self.air.copy()
        twin.flights = self.flights.copy()
        twin.ships = self.ships.copy()
        twin.stacks = {"nato": self.stacks["nato"].copy(), "wp": self.stacks["wp"].copy()}
        twin.zones = self.zones.copy()
        twin.outbox = []
        return twin

    @property
    def over(self) -> bool:
        return self.result is not None

    def emit(self, event: Event) -> None:
        """Events are frozen, but this one is new, and no one has seen it without its turn."""
        object.__setattr__(event, "turn", self.turn)
        self.outbox.append(event)

    @property
    def active(self) -> Side | None:
        """The side whose segment or combat phase this is."""
        if self.phase is PREWAR:
            moves = self.scenario.prewar
            return moves[self.passes].side if self.passes < len(moves) else None
        if self.phase.player is None:
            return None
        return self.initiative if self.phase.player == "initiative" else ENEMY[self.initiative]

    def units_of(self, side: Side) -> list[Unit]:
        return list(filter(None, map(self.units.get, self.scenario.ids_of[side])))

    def stack(self, hex: Hex) -> list[Unit]:
        """The ground units in a hex, by id. They are all of one side [10]."""
        return self.find(self.stacks["nato"].get(hex) or self.stacks["wp"].get(hex, ()))

    def find(self, ids: Iterable[str]) -> list[Unit]:
        """Those of these units that are on the map, as they are now."""
        return [self.units[id] for id in ids if id in self.units]

    def hex_of(self, place: str | None) -> Hex:
        """Where a ground unit, a ship or an installation is now. A hex stands for itself."""
        assert place
        found = self.installations.get(place) or self.units.get(place) or self.ships.get(place)
        return found.hex if found else place

    def place(self, unit: Unit) -> None:
        """Put a unit on the map, or move it."""
        old = self.units.get(unit.id)
        self.units[unit.id] = unit
        if old:
            self._unstack(old)
        else:
            self.units = {id: self.units[id] for id in self.scenario.setup if id in self.units}
        self._stack(unit)

    def remove(self, id: str) -> None:
        self._unstack(unit := self.units.pop(id))
        self.reconnoitred -= {(ENEMY[unit.side], id)}

    def mark(self, id: str, **markers: Any) -> None:
        """Change a unit's markers. `place` changes its hex."""
        self.units[id] = changed(self.units[id], markers)

    def air_of(self, side: Side) -> list[AirUnit]:
        return list(filter(None, map(self.air.get, self.scenario.air_ids_of[side])))

    def find_air(self, ids: Iterable[str]) -> list[AirUnit]:
        return [self.air[id] for id in ids if id in self.air]

    def mark_air(self, id: str, **markers: Any) -> None:
        self.air[id] = changed(self.air[id], markers)

    def ships_of(self, side: Side) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.side == side]

    def ships_in(self, hex: Hex, side: Side) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.hex == hex and ship.side == side]

    def find_ships(self, ids: Iterable[str]) -> list[Ship]:
        return [self.ships[id] for id in ids if id in self.ships]

    def mark_ship(self, id: str, **markers: Any) -> None:
        self.ships[id] = changed(self.ships[id], markers)

    def mark_sea(self, **markers: Any) -> None:
        self.sea = evolve(self.sea, **markers)

    def mark_battlefield(self, **markers: Any) -> None:
        self.battlefield = evolve(self.battlefield, **markers)

    def mark_world(self, **markers: Any) -> None:
        self.world = evolve(self.world, **markers)

    def _stack(self, unit: Unit) -> None:
        stacks = self.stacks[unit.side]
        there = stacks.get(unit.hex)
        stacks[unit.hex] = tuple(sorted((*there, unit.id))) if there else (unit.id,)
        self.zones.pop(unit.side, None)

    def _unstack(self, unit: Unit) -> None:
        stacks = self.stacks[unit.side]
        if len(there := stacks.pop(unit.hex)) > 1:
            stacks[unit.hex] = tuple([id for id in there if id != unit.id])
        self.zones.pop(unit.side, None)


_every_field = attrgetter(*fields_dict(State))
