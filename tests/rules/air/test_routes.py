"""Range, waypoints and the safest route."""

import pytest
from battles import play, refusal
from field import options, unit
from skies import AIRCRAFT
from sorties import MISS, air, fly, front, routes, row, segment, wing

STRIKE = "strike N-1 with B-1"
FLAK = {"flak": {"size": "brigade", "strength": 1, "movement": 4, "anti_air": 3}}


def ready(movement=40, guns=False, **changes):
    """B-1 has this range and B-2 has 40. N-1 is 14 hexes away."""
    nato = {"N-1": unit("foot", "0503")} | ({"N-2": unit("flak", "0507")} if guns else {})
    types = {"ranged": AIRCRAFT["bomber"] | {"movement": movement}}
    wp = wing("B", "east", "ranged", "multirole")
    return segment(**front(None, wp, nato=nato, aircraft=types, types=FLAK, **changes))


def flown(game, order):
    fly(game, order)
    return routes(game)["FLIGHT-1"]


@pytest.mark.rule("11.2")
def test_ruling_a_unit_flies_only_a_mission_whose_round_trip_is_within_its_range():
    assert flown(ready(28), STRIKE) == row(17, 3) + row(4, 17)
    error = refusal(ready(27), STRIKE)
    assert (error.rule, "B-1" in error.reason) == ("11.2", True)


@pytest.mark.rule("11.2")
def test_a_stack_has_the_range_of_its_shortest_ranged_unit():
    game = play(ready(27), "fly", "strike", "at N-1", "add B-2")
    assert options(game) == ["done", "cancel"]


@pytest.mark.rule("16.4")
def test_waypoints_are_flown_in_order_out_and_back():
    route = flown(ready(), f"{STRIKE} via 0712 0706 back 0306 0312")
    turns = ["0517", "0712", "0706", "0503", "0306", "0312"]
    assert [hex for hex in route if hex in turns] == [*turns, "0517"]


@pytest.mark.rule("11.2")
@pytest.mark.parametrize("leg", ["via", "back"])
def test_a_waypoint_counts_against_the_range(leg):
    assert len(flown(ready(30), f"{STRIKE} {leg} 0502")) == 31
    assert refusal(ready(29), f"{STRIKE} {leg} 0502").rule == "11.2"


@pytest.mark.rule("11.2")
def test_the_way_out_and_the_way_home_share_the_range_to_spare():
    assert refusal(ready(31), f"{STRIKE} via 0502 back 0502").rule == "11.2"


def test_a_mission_has_up_to_twelve_waypoints():
    assert len(flown(ready(), f"{STRIKE} via {' '.join(row(16, 5))}")) == 29
    assert refusal(ready(), f"{STRIKE} via {' '.join(row(16, 4))}").rule == "11.2"


def test_neutral_airspace_is_flown_around_and_is_no_waypoint():
    game = ready(map={"hexes": {"0507": {"country": "AUT"}}})
    assert "neutral" in refusal(game, f"{STRIKE} via 0507").reason
    assert "0507" not in flown(game, STRIKE)


def test_the_safest_route_goes_round_known_guns():
    assert "0507" in flown(ready(guns=True), STRIKE)
    assert "0507" not in flown(ready(guns=True), f"{STRIKE} safest")


@pytest.mark.rule("11.2")
@pytest.mark.parametrize(("movement", "passes"), [(28, 2), (29, 1), (30, 0)])
def test_the_safest_route_spends_only_the_range_that_is_to_spare(movement, passes):
    route = flown(ready(movement, guns=True), f"{STRIKE} safest")
    assert (len(route) - 1, route.count("0507")) == (movement, passes)


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(("how", "passes"), [("", 1), ("safest", 0)])
@pytest.mark.parametrize("crew", ["B-1", "B-1 B-2"])
def test_a_unit_that_aborts_goes_home_as_its_mission_flies(crew, how, passes):
    """The guns of its target hit it, and those of N-2 lie on the straight way home."""
    nato = {"N-1": unit("flak", "0503"), "N-2": unit("flak", "0507")}
    game = segment(**front(None, wing("B", "east", "bomber", "bomber"), nato=nato, types=FLAK))
    fly(game, f"strike N-1 with {crew} {how}", *[MISS] * passes, 3)
    home = list(routes(game).values())[-1]
    assert (air(game, "B-1").hits, home[home.index("0503") :].count("0507")) == (1, passes)


def test_the_safest_route_keeps_its_waypoints():
    assert flown(ready(guns=True), f"{STRIKE} via 0507 safest").count("0507") == 1


@pytest.mark.parametrize(("policy", "passes"), [("shortest", 2), ("safest", 0)])
def test_a_standing_order_chooses_the_route_of_a_mission_given_step_by_step(policy, passes):
    game = play(ready(guns=True, orders={"route": policy}), "fly", "strike", "at N-1", "add B-1")
    assert flown(game, "done").count("0507") == passes


def test_a_whole_order_keeps_its_own_route_whatever_the_standing_order():
    assert "0712" in flown(ready(orders={"route": "shortest"}), f"{STRIKE} via 0712")
