"""What holds at every decision of every scenario, under either rule set and any options."""

from collections import Counter
from itertools import pairwise


def check_invariants(game):
    view, scenario = game.view(), game.scenario
    assert min(view.supply_points.values()) >= 0
    assert min(view.transport_left.values()) >= 0
    assert 0 <= game.turn <= scenario.turns
    assert game.over == (game.result is not None)
    assert view.battle is None or game.phase.endswith("combat")
    between_orders = game.decision is not None and game.decision.kind in ("movement", "combat")
    _check_the_ground(view, between_orders)
    _check_the_air(view, between_orders)
    _check_the_sea(view)
    if between_orders and scenario.naval_setup:
        _check_contacts(game, view)


def _check_the_ground(view, between_orders):
    units, landings = view.units(), view.sea.landings
    gone = [*view.eliminated, *view.expended, *view.world.withdrawn]
    aboard = [landing.unit for landing in landings.values()]
    places = Counter([*(unit.id for unit in units), *view.waiting, *aboard, *gone])
    assert places == Counter(view.scenario.setup.keys()), "each unit is in exactly one place"
    # Where troops may land, control is checked only between orders.
    settled = between_orders or not any(
        s.amphibious_transport for s in view.scenario.sides.values()
    )
    for unit in units:
        assert view.control(unit.hex) == unit.side or not settled
        assert unit in view.stack(unit.hex)
        assert unit.strength > 0 or unit.counter.role == "hq"
    assert sum(len(view.stack(hex)) for hex in {unit.hex for unit in units}) == len(units)


def _check_the_air(view, between_orders):
    air, scenario = view.air, view.scenario
    places = Counter([*(unit.id for unit in air.units()), *air.waiting, *air.lost])
    assert places == Counter(scenario.air_setup.keys()), "each air unit is in exactly one place"
    flying = [id for flight in air.flights.values() for id in flight.units if id != "TRANSPORTS"]
    assert len(flying) == len(set(flying))
    for flight in air.flights.values():
        assert 0 < len(set(flight.units) - {"TRANSPORTS"}) + ("TRANSPORTS" in flight.units) <= 7
        ways = scenario.theatre.flying(flight.side)
        assert all(b in ways[a] for a, b in pairwise(flight.route) if a in ways and b in ways)
        assert scenario.advanced or all(hex in ways for hex in flight.route[1:])
    for unit in map(air.unit, flying):
        assert unit.hits < unit.type.hits
    assert all(0 <= unit.sorties <= 3 for unit in air.units())
    if between_orders:
        assert all(flight.on_station for flight in air.flights.values()), "a flight never landed"
        for unit in air.units():
            hex = air.base_hex(unit.id)
            if unit.id not in flying and unit.base not in scenario.naval_setup:
                assert hex not in scenario.board.hexes or view.control(hex) in (unit.side, None)


def _check_the_sea(view):
    sea, scenario = view.sea, view.scenario
    ships = [each.id for each in sea.ships() if each.id not in sea.landings]
    places = Counter([*ships, *sea.waiting, *sea.sunk, *sea.unloaded, *sea.hidden, *sea.laid_up])
    assert places == Counter(scenario.naval_setup.keys()), "each ship is in exactly one place"
    for each in sea.ships():
        assert each.hex in scenario.theatre.sailing(each.side)
        assert each.hits < each.type.hits
        assert min(each.movement_left, each.shots_left) >= 0
        assert each.detected or not each.in_port
    assert min(sea.activations_left.values()) >= 0
    assert all(level <= 8 for level in sea.mines.values())


def _check_contacts(game, view):
    for side, enemy in (("nato", "wp"), ("wp", "nato")):
        hidden = {each.hex for each in view.sea.ships(side) if not each.detected}
        assert set(game.view(enemy).sea.contacts(side)) == hidden
        assert all(each.detected for each in game.view(enemy).sea.ships(side))
