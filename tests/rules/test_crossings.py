"""The Danish ferries and the IJsselmeer causeway, on the real map."""

from functools import partial

import pytest
from field import events, options, skip_to, unit
from manoeuvres import moving, refusal, where

europe = partial(moving, map="central-europe")
BYSTANDER = {"N-9": unit("foot", "1521")}  # keeps the segment open
FERRIES = [("3624", "3625"), ("3625", "3624"), ("3325", "3224"), ("3224", "3325")]


@pytest.mark.rule("11.1.5")
@pytest.mark.parametrize(("near", "far"), FERRIES)
def test_ruling_a_ferry_costs_the_terrain_entered(near, far):
    game = europe({"N-1": unit("tanks", near)})
    assert game.view().reach("N-1")[far] == 1
    game.apply(f"move N-1 {far}")
    assert events(game, "moved")[0].route == (near, far)


@pytest.mark.rule("11.1.5")
@pytest.mark.parametrize("hex", ["3625", "3626"])
def test_a_division_is_too_big_for_a_ferry(hex):
    assert refusal(europe({"N-1": unit("division", "3624")}), f"move N-1 {hex}").rule == "11.1.5"


@pytest.mark.rule("11.1.5")
def test_ruling_the_ferries_share_two_regiments_a_turn():
    nato = {
        "N-1": unit("foot", "3624"),
        "N-2": unit("foot", "3325"),
        "N-3": unit("battalion", "3624"),
    }
    game = europe(nato)
    game.apply("move N-1 3625")
    game.apply("move N-2 3224")
    assert refusal(game, "move N-3 3625").rule == "11.1.5"
    skip_to(game, "first-initiative", 2).apply("move N-3 3625")
    assert where(game, "N-3") == "3625"


@pytest.mark.rule("11.1.5")
def test_ruling_a_route_over_both_ferries_counts_twice():
    game = europe({"N-1": unit("tanks", "3624"), "N-2": unit("battalion", "3624")})
    game.apply("move N-1 3224")
    assert {"3625", "3325"} < set(events(game, "moved")[0].route)
    assert refusal(game, "move N-2 3625").rule == "11.1.5"


@pytest.mark.rule("11.1.5")
def test_a_stack_with_room_for_one_trip_goes_round_by_land_if_it_can():
    slow = europe({id: unit("tanks", "3624", movement=5) for id in ("N-1", "N-2")})
    assert "3224" in slow.view().reach("N-1")
    assert refusal(slow, "move N-1 N-2 3224").rule == "11.1.5"
    game = europe({id: unit("tanks", "3624", movement=20) for id in ("N-1", "N-2")})
    game.apply("move N-1 N-2 3224")
    assert "3625" not in events(game, "moved")[0].route


@pytest.mark.rule("11.1.5")
def test_ruling_each_ferry_is_lost_for_good_when_the_pact_enters_one_of_its_ends():
    nato = {"N-1": unit("foot", "3023"), "N-2": unit("foot", "3624"), "N-3": unit("foot", "3325")}
    game = europe(nato, {"W-1": unit("foot", "3123")}, initiative="wp")
    game.apply("move W-1 3123 via 3224")
    skip_to(game, "third-reaction").apply("move N-1 3224")
    assert refusal(game, "move N-3 3224").rule == "11.1.5"
    game.apply("move N-2 3625")
    assert where(game, "N-2") == "3625"


@pytest.mark.parametrize(
    ("start", "end", "rule"),
    [
        pytest.param("3124", "3325", "11.1.5", marks=pytest.mark.rule("11.1.5")),
        pytest.param("2612", "2610", "11.1.6", marks=pytest.mark.rule("11.1.6")),
    ],
)
def test_the_pact_uses_no_crossing(start, end, rule):
    game = europe(wp={"W-1": unit("foot", start)}, initiative="wp")
    assert refusal(game, f"move W-1 {end}").rule == rule


@pytest.mark.rule("11.1.6")
@pytest.mark.parametrize(("near", "far"), [("2610", "2611"), ("2611", "2610")])
def test_ruling_the_causeway_adds_two_points_to_the_terrain_for_a_stack_of_any_size(near, far):
    game = europe({"N-1": unit("division", near), "N-2": unit("division", near)})
    assert game.view().reach("N-1", "N-2")[far] == 3
    game.apply(f"move N-1 N-2 {far}")
    assert events(game, "moved")[0].route == (near, far)


@pytest.mark.rule("11.1.6")
@pytest.mark.parametrize(("base", "end"), [("2612", "2611"), ("2510", "2610")])
def test_the_causeway_is_lost_for_good_when_the_pact_enters_either_end(base, end):
    other = {"2611": "2610", "2610": "2611"}[end]
    game = europe({"N-1": unit("foot", other)}, {"W-1": unit("foot", base)}, initiative="wp")
    game.apply(f"move W-1 {base} via {end}")
    assert refusal(game, f"move N-1 {end}").rule == "11.1.6"


def test_ruling_natos_supply_crosses_a_ferry_while_it_is_open():
    # Ports would supply the islands by sea, so the area holds none.
    area = {"south_west": "3124", "north_east": "3426"}
    sides = {"nato": {"supply_sources": ["3124"]}}
    game = europe(wp={"W-1": unit("foot", "3425")}, area=area, sides=sides, initiative="wp")
    assert "3326" in game.view().supplied_hexes("nato")
    game.apply("move W-1 3425 via 3325")
    assert game.view().supplied_hexes("nato") == {"3124", "3224"}


def test_ruling_no_zone_attack_or_repulse_goes_over_a_crossing():
    nato = {"N-1": unit("division", "2611"), "N-2": unit("foot", "2409")}
    game = europe(nato | BYSTANDER, {"W-1": unit("battalion", "2510")})
    assert "2610" not in game.view().zone_of_control("nato")
    skip_to(game, "third-reaction").apply("move W-1 2610")
    assert refusal(skip_to(game, "first-initiative"), "move N-1 repulse 2610").rule == "11.1.2"
    game.apply("move N-2 2510")
    assert "attack 2610" in options(skip_to(game, "first-combat"))
    assert refusal(game, "attack 2610 with N-1").rule == "15.5.1.2"


@pytest.mark.rule("8.3")
def test_a_ferry_carries_supply_only_from_its_own_end():
    area = {"south_west": "3124", "north_east": "3426"}
    sides = {"nato": {"supply_sources": ["3326"]}}
    nato, wp = {"N-1": unit("foot", "3326")}, {"W-1": unit("division", "3425")}
    view = europe(nato, wp, area=area, sides=sides).view()
    assert "3325" in view.zone_of_control("wp")
    assert view.supplied_hexes("nato") & {"3326", "3325", "3224"} == {"3326"}
