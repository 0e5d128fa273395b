"""What each naval exercise asks of a side can be done in its turns, if no one is in the way."""

import networkx as nx

import redstrike as rs


def unopposed(name, side):
    scenario = rs.load_scenario(name)
    enemies = [id for id in scenario.naval_setup if scenario.naval_units[id].side != side]
    return rs.vary(
        scenario,
        naval_setup=dict.fromkeys(enemies),
        air_setup=dict.fromkeys(scenario.air_setup),
        mines=dict.fromkeys(scenario.mines),
    )


def days_run(game, id, goal):
    """The furthest hex on the way to the goal that the ship reaches this turn, if it must move."""
    ship = next(each for each in game.view().sea.ships() if each.id == id)
    lanes = game.scenario.theatre.sailing(ship.side)
    graph = nx.DiGraph({hex: list(steps) for hex, steps in lanes.items()})
    costs, paths = nx.single_source_dijkstra(graph, ship.hex, weight=lambda a, b, _: lanes[a][b])
    reached = [hex for hex in paths[goal][1:] if costs[hex] <= ship.movement_left]
    return reached[-1] if reached else None


def _dock(game, offered, goals):
    there = (each.id for each in game.view().sea.ships() if each.hex == goals.get(each.id))
    return next((f"dock {id}" for id in there if f"dock {id}" in offered), None)


def sail_for(game, goals):
    while decision := game.decision:
        offered = set(map(str, decision.options))
        due = (
            (id, days_run(game, id, goal)) for id, goal in goals.items() if f"sail {id}" in offered
        )
        order = next((rs.Sail([id], to=hex) for id, hex in due if hex), None)
        game.apply(order or _dock(game, offered, goals) or decision.options[0])


def test_both_convoys_can_unload():
    game = rs.Game(unopposed("birds-and-wolves", "nato"), 1)
    sail_for(game, {"NATO-C1": "1905", "NATO-C2": "C15"})
    assert game.result.points["nato"] == 20
    assert game.view().unit("US-6MEB").hex == "1905"


def test_both_missile_submarines_can_reach_their_stations():
    game = rs.Game(unopposed("red-october", "wp"), 1)
    sail_for(game, {"SU-SSBN1": "H4", "SU-SSBN2": "H4"})
    assert game.result.points == {"nato": 0, "wp": 24}


def test_all_the_marines_can_land_on_zealand():
    game = rs.Game(unopposed("baltops", "wp"), 1)
    beaches = {"EG-28MSR": "3627", "SU-336GNIB": "3627", "PL-7BOW": "3727"}
    while (decision := game.decision) and game.turn <= 2:
        offered = set(map(str, decision.options))
        due = (rs.Land(id, hex) for id, hex in beaches.items() if f"embark {id}" in offered)
        game.apply(next(due, decision.options[0]))
    assert {id: game.view().unit(id).hex for id in beaches} == beaches
