"""Ships that enter play, and what convoys deliver [12.2, 17.8, 21.3]."""

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Roll
from redstrike.model.events import Arrived
from redstrike.model.scenario import Scenario
from redstrike.model.sea_events import ConvoyArrived, ShipArrived, ShipRetired
from redstrike.model.ships import Cargo, Ship
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.asking import D10, DELAY, ask, hold_back
from redstrike.rules.control import clear_interdiction
from redstrike.rules.ground.hits import hit_repeatedly
from redstrike.rules.nbc.contamination import irradiate
from redstrike.rules.rounding import rounded
from redstrike.rules.sea.detection import reveal, settle
from redstrike.rules.sea.waters import has_working_port
from redstrike.rules.supply import add_supply_points

RULE = "17.8"


def cargo_of(state: State, ship: Ship) -> Cargo | None:
    deployment = state.scenario.naval_setup.get(ship.id)
    return deployment.cargo if deployment else None


def destinations(state: State, ship: Ship) -> list[Hex]:
    """Its own port, or any other on the operational map once that one does not work [12.2].

    One that has begun to unload elsewhere need not move when its own port opens again.
    """
    scenario, cargo = state.scenario, cargo_of(state, ship)
    if not cargo:
        return []
    own = scenario.theatre.ports[cargo.port].hex
    if ship.id in state.sea.arrived and ship.in_port and ship.hex in scenario.board.hexes:
        own = ship.hex
    if has_working_port(state, ship.side, own):
        return [own]
    return [
        hex for hex in sorted(scenario.board.port_hexes) if has_working_port(state, ship.side, hex)
    ]


def _unloading(state: State) -> list[tuple[Ship, Cargo]]:
    moored = (ship for ship in state.ships.values() if ship.in_port)
    laden = ((ship, cargo) for ship in moored if (cargo := cargo_of(state, ship)))
    return [(ship, cargo) for ship, cargo in laden if ship.hex in destinations(state, ship)]


def entry(scenario: Scenario, id: str) -> tuple[int, Hex | None]:
    """The turn in which a ship enters play, and its hex unless that is rolled for.

    The standard game leaves out a convoy's crossing, and the advanced one plays it [17.8, 27.1].
    """
    deployment = scenario.naval_setup[id]
    turn, landfall = deployment.turn or 1, deployment.landfall
    if landfall and not scenario.advanced:
        return turn + landfall.crossing, landfall.hex
    return turn, deployment.hex


def bring_ship(state: State) -> Procedure[bool]:
    """Unload the next convoy, or bring in the next ship that is due. False if there is neither."""
    for ship, cargo in _unloading(state):
        if ship.id in state.sea.arrived:
            yield from _land_troops(state, ship, cargo)
            return True
    waiting = (id for id in state.sea.waiting if id not in state.held_back)
    due = next((id for id in waiting if entry(state.scenario, id)[0] <= state.turn), None)
    if due and not (yield from _offer_delay(state, due)):
        yield from _enter(state, due)
    return bool(due)


def _offer_delay(state: State, id: str) -> Procedure[bool]:
    """The owner may delay any ship but a convoy [12]. True if he does."""
    ship = state.scenario.naval_units[id]
    if state.scenario.ship_classes[ship.type].kind == "convoy":
        return False
    enter = Option("enter", entry(state.scenario, id)[1])
    option = yield from ask(
        ship.side,
        "reinforcement",
        "12",
        f"Bring {id} into play, or delay it",
        Options([enter, DELAY]),
        about=[id],
        routines={"enter": enter},
    )
    if option == DELAY:
        hold_back(state, id, "12")
    return option == DELAY


def _enter(state: State, id: str) -> Procedure[None]:
    scenario = state.scenario
    deployment, side = scenario.naval_setup[id], scenario.naval_units[id].side
    if not (hex := entry(scenario, id)[1]):
        assert scenario.strategic_map
        entries = scenario.strategic_map.convoy_entry
        roll = yield Roll(D10, "12.2", f"the entry of {id}")
        hex = entries[(roll - 1) * len(entries) // D10]
    in_port, hits = deployment.in_port and has_working_port(state, side, hex), deployment.hits
    afloat = state.ships | {id: scenario.ship(id, hex=hex, in_port=in_port, hits=hits)}
    state.ships = {id: afloat[id] for id in (*scenario.naval_setup, *afloat) if id in afloat}
    state.mark_sea(waiting=tuple(other for other in state.sea.waiting if other != id))
    state.emit(
        ShipArrived(
            rule="12.2", side=side, ship=id, hex=hex, in_port=in_port, hits=hits, seen_by=side
        )
    )
    reveal(state, [state.ships[id]] if deployment.detected else [])
    settle(state, [state.ships[id]])


def deliver_supplies(state: State) -> None:
    """In the supply phase. Each hit has cost a third of them."""
    for ship, cargo in _unloading(state):
        if ship.id not in state.sea.arrived:
            supply = state.scenario.supply_of(cargo.supply, cargo.supply_with_cards)
            points = rounded(supply * (1 - ship.hits / ship.type.hits))
            state.mark_sea(arrived=(*state.sea.arrived, ship.id))
            state.emit(
                ConvoyArrived(rule=RULE, side=ship.side, ship=ship.id, hex=ship.hex, supply=points)
            )
            add_supply_points(state, ship.side, points, f"the cargo of {ship.id}", RULE)
            if not cargo.troops:
                _retire(state, ship)


def _land_troops(state: State, ship: Ship, cargo: Cargo) -> Procedure[None]:
    """Each unit takes every hit of its convoy, and the first one flips it."""
    for id in [id for id in state.waiting if id in cargo.troops]:
        counter, start = state.scenario.counters[id], state.scenario.setup[id]
        flipped, hits = start.flipped, start.hits
        state.waiting = tuple(other for other in state.waiting if other != id)
        state.place(Unit(id, counter.side, counter, ship.hex, flipped=flipped, hits=hits))
        state.emit(Arrived(rule="12.2", unit=id, hex=ship.hex, flipped=flipped, hits=hits))
        clear_interdiction(state, [ship.hex])
        hit_repeatedly(state, id, ship.hits, in_combat=True)
    if ship.hex in state.escalation.contaminated and (landed := state.find(cargo.troops)):
        yield from irradiate(state, landed, "11.1.4")
    _retire(state, ship)


def _retire(state: State, ship: Ship) -> None:
    del state.ships[ship.id]
    state.mark_sea(retired=(*state.sea.retired, ship.id))
    state.emit(ShipRetired(rule=RULE, ship=ship.id))
