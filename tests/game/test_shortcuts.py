"""Each quick way to an answer agrees with the long way."""

import math
import pickle
from functools import partial
from random import Random

import networkx
import pytest

import redstrike as rs
from redstrike.agents.commander.courses import POINTS_OF_DETOUR, Hazards, chart_courses
from redstrike.board.hexes import is_box
from redstrike.board.paths import flood
from redstrike.board.sky import Sky
from redstrike.engine.decisions import Deferred, Option, Options
from redstrike.model.sides import SIDES
from redstrike.rules.air.airways import Radius, airways
from redstrike.rules.air.objectives import ashore, is_ashore
from redstrike.rules.sequence import set_up


@pytest.fixture(scope="module", params=[("standard", []), ("advanced", ["all"])])
def state(request):
    rules, options = request.param
    return set_up(rs.Game("two-tribes", 1, rules=rules, options=options).scenario)


def test_a_target_is_ashore_only_if_the_list_has_it(state):
    every = [*state.scenario.setup, *state.installations, *state.ships, *airways(state).places]
    for side in SIDES:
        assert {id for id in every if is_ashore(state, side, id)} == set(ashore(state, side))


def test_a_safest_route_that_was_kept_is_the_one_that_a_new_sky_finds():
    board, dice = rs.load_scenario("fulda-gap").board, Random(1)
    sky = Sky(board)
    ends, risks, routes = (sky.places[0], sky.places[-1]), dict.fromkeys(sky.places, 0.0), set()
    for _ in range(8):
        routes.add(route := sky.safest(*ends, math.inf, risks))
        assert route == Sky(board).safest(*ends, math.inf, risks)
        assert sky.safest(*ends, math.inf, risks) is route
        risks = risks | {dice.choice(dice.choice([route, sky.places])): 1.0}
    assert 1 < len(routes) < 8


@pytest.mark.parametrize("weight", [0, POINTS_OF_DETOUR])
def test_a_course_charted_to_its_goals_is_that_of_the_whole_chart(state, weight):
    theatre, dice = state.scenario.theatre, Random(1)
    waters = sorted(theatre.sailing("nato", True))
    hazards = Hazards((), False, frozenset(dice.sample(waters, 300)), 0.5)
    chart = partial(chart_courses, theatre, "nato", True, waters[-50], hazards, weight, math.inf)
    whole = chart(frozenset())
    for _ in range(4):
        goals = frozenset(dice.sample(waters, 10))
        assert (goal := chart(goals).nearest(goals)) == whole.nearest(goals)
        assert chart(goals).route(goal) == whole.route(goal)


def test_distances_by_air_are_those_of_a_plain_search(state):
    sky, graph = airways(state), networkx.DiGraph()
    for place in sky.hexes:  # no way leads through a box
        graph.add_weighted_edges_from(
            (place, to, sky.step(place, to)) for to in sky.adjacent[place]
        )
    far = [place for place in sky.hexes if not place.isdigit()]
    for start in Random(1).sample(sky.hexes, 4) + Random(1).sample(far, 2):
        costs = networkx.single_source_dijkstra_path_length(graph, start)
        assert list(sky.distances(start).items()) == sorted(costs.items(), key=lambda e: e[::-1])
        assert set(sky.near(start, 12)) == {p for p in costs if costs[p] <= 12 and not is_box(p)}
        inside = {p for p in costs if costs[p] <= (14 if p.isdigit() else 40)}
        assert sky.reached([Radius(start, 14, 40)]) == inside


@pytest.mark.parametrize("neutrals", [False, True])
def test_distances_over_one_map_are_those_of_a_flood(state, neutrals):
    sky = Sky(state.scenario.sky.board, neutrals)
    for start in Random(2).sample(sky.hexes, 3):
        steps = flood([start], sky.adjacent.__getitem__)
        assert [sky.distance(start, hex) for hex in sky.hexes] == [
            steps.get(hex, math.inf) for hex in sky.hexes
        ]
        assert sky.near(start, 5) == tuple(sorted(hex for hex in steps if steps[hex] <= 5))


def test_no_way_leads_to_or_from_a_place_outside_the_airspace(state):
    sky = airways(state)
    for place in sky.hexes[0], sky.hexes[-1]:
        assert sky.distance("Z99", place) == sky.distance(place, "Z99") == math.inf


def test_a_deferred_target_is_checked_without_listing_the_others():
    judged = []

    def keep(named):
        judged.extend(named)
        return [each for each in named if each != "B"]

    options = Options([Option("cancel")], at=Deferred.among(["A", "B", "C"], keep))
    assert [Option("at", each) in options for each in "ABD"] == [True, False, False]
    assert not options.has_only(Option("at", "A"))
    assert judged == ["A", "B"]
    assert [str(each) for each in options] == ["cancel", "at A", "at C"]
    assert pickle.loads(pickle.dumps(options)) == options
