"""Interdicted hexes: movement, trains, supply and retreats."""

import pytest
from battles import fight, places, refusal, strengths
from field import options, skip_to, unit
from manoeuvres import LANE, row
from raids import MISS, act, next_turn, raid, reaction_segment, rockets

import redstrike as rs

pytestmark = pytest.mark.rule("11.1.3")

TANKS = {"N-1": unit("tanks", "0505")}
NO_LOSSES = {"hits": 0, "retreat": False, "extra": {5: 0, 9: 0}}
RETREAT = {"attacker": NO_LOSSES, "defender": NO_LOSSES | {"retreat": True}}


def cut(hex, nato=TANKS, wp=None, **changes):
    """The Pact has just interdicted the hex."""
    game = raid(nato, {"M-1": rockets(2, "0518")} | (wp or {}), wp_air={}, **changes)
    return act(game, f"launch M-1 at {hex}")


def in_the_lane(hex, nato):
    ends = {"N-0": unit("foot", "0501")} | nato
    return cut(hex, ends, {"W-0": unit("foot", "0519")}, area=LANE)


def driven_back(nato, **changes):
    """0509 is attacked from 0510, and 0508 behind it is interdicted."""
    tables = {"crt": {"rows": dict.fromkeys(range(-5, 26), RETREAT)}}
    game = cut("0508", nato, {"W-1": unit("tanks", "0510")}, tables=tables, **changes)
    return skip_to(game, "first-combat")


@pytest.mark.parametrize(("roll", "interdicted"), [(5, {"0509"}), (6, set())])
def test_one_hit_from_bombs_interdicts_a_hex(roll, interdicted):
    game = act(raid(), "interdict 0509 with B-1", dice=[roll])
    assert game.view("nato").air.interdicted == interdicted


def test_the_hits_of_an_interdiction_harm_nothing_in_the_hex():
    game = act(raid({"N-1": unit("guns", "0502")}), "interdict 0502 with B-1", dice=[MISS, 1])
    view = game.view()
    assert view.air.interdicted == {"0502"}
    assert (view.unit("N-1").hits, view.air.installation("west").hits) == (0, 0)


def test_an_interdicted_hex_costs_two_more_to_enter():
    assert cut("0506").view().reach("N-1")["0506"] == 1 + 2


def test_an_interdicted_hex_costs_two_more_by_road_too():
    roads = {"roads": [row(0, 9)]}
    usual = raid(TANKS, map=roads, initiative="nato").view().reach("N-1")["0506"]
    assert reaction_segment(cut("0506", map=roads)).view().reach("N-1")["0506"] == usual + 2


def test_the_side_that_interdicted_a_hex_pays_for_it_too():
    game = cut("0511", wp={"W-1": unit("tanks", "0512")})
    assert game.view().reach("W-1")["0511"] == 1 + 2


def test_a_marker_stays_from_turn_to_turn_until_a_unit_enters_its_hex():
    game = reaction_segment(next_turn(cut("0506")))
    assert game.view().air.interdicted == {"0506"}
    assert not act(game, "move N-1 0507 via 0506").view().air.interdicted


def test_a_unit_that_leaves_an_interdicted_hex_does_not_clear_it():
    game = act(reaction_segment(cut("0505")), "move N-1 0506")
    assert game.view().air.interdicted == {"0505"}


def test_a_reinforcement_that_enters_an_interdicted_hex_clears_it():
    game = next_turn(cut("0506", {"N-1": unit("tanks", "0506", turn=2)}))
    assert (game.view().unit("N-1").hex, game.view().air.interdicted) == ("0506", set())


def test_a_train_stops_short_of_an_interdicted_hex():
    changes = {"map": {"railways": [row(0, 9)]}, "sides": {"nato": {"rail": 5}}}
    game = reaction_segment(cut("0507", {"N-1": unit("foot", "0501")}, **changes))
    assert refusal(game, "rail N-1 0507")
    assert refusal(game, "rail N-1 0508")
    assert act(game, "rail N-1 0506").view().unit("N-1").hex == "0506"


@pytest.mark.rule("8.3")
def test_ruling_a_unit_in_an_interdicted_hex_is_supplied_but_no_line_passes_it():
    game = next_turn(in_the_lane("0505", TANKS | {"N-2": unit("foot", "0506")}))
    assert [game.view().unit(id).supply for id in ("N-1", "N-2")] == ["supplied", "cut-off"]


def test_ruling_a_retreat_into_an_interdicted_hex_costs_each_unit_a_hit_but_not_its_last():
    nato = {
        "N-1": unit("tanks", "0509"),
        "N-2": unit("foot", "0509"),
        "N-3": unit("battalion", "0509"),
        "N-4": unit("guns", "0509"),
    }
    game = act(fight(driven_back(nato)), "retreat 1", "route 0508")
    assert strengths(game, "nato") == {"N-0": 4, "N-1": 5, "N-2": 3, "N-3": 1, "N-4": 1}
    assert not any(each.flipped for each in game.view().units("nato"))
    assert not game.view().air.interdicted


def test_ruling_a_retreat_ends_in_an_interdicted_hex():
    hit = {"attacker": NO_LOSSES, "defender": NO_LOSSES | {"retreat": True, "hits": 1}}
    tables = {"crt": {"rows": dict.fromkeys(range(-5, 26), hit)}}
    game = cut(
        "0508", {"N-1": unit("tanks", "0509")}, {"W-1": unit("tanks", "0510")}, tables=tables
    )
    routes = options(act(fight(skip_to(game, "first-combat")), "retreat 2"))
    assert "route 0608 0607" in routes
    assert not [route for route in routes if route.startswith("route 0508 ")]


def test_ruling_a_withdrawal_into_an_interdicted_hex_costs_a_hit_too():
    game = driven_back({"N-1": unit("tanks", "0509")}, ask=["withdrawal"])
    act(game, "attack 0509 with all", "withdraw", "route 0508", dice=[1])
    assert (places(game, "nato")["N-1"], strengths(game, "nato")["N-1"]) == ("0508", 5)


def test_ruling_a_side_does_not_interdict_a_hex_that_its_own_units_are_in():
    with pytest.raises(rs.IllegalOrder, match="not a possible target"):
        raid().apply("interdict 0919 with B-1")


@pytest.mark.rule("15.6.1")
def test_a_retreat_of_two_hexes_costs_a_hit_if_the_second_is_interdicted():
    hit = {"attacker": NO_LOSSES, "defender": NO_LOSSES | {"retreat": True, "hits": 1}}
    tables = {"crt": {"rows": dict.fromkeys(range(-5, 26), hit)}}
    game = cut(
        "0507", {"N-1": unit("tanks", "0509")}, {"W-1": unit("tanks", "0510")}, tables=tables
    )
    act(fight(skip_to(game, "first-combat")), "retreat 2", "route 0508 0507")
    assert strengths(game, "nato")["N-1"] == 6 - 1


@pytest.mark.rule("8.3")
def test_interdicting_an_enemy_hex_does_not_bring_it_into_supply():
    supplied = cut("0509").view().supplied_hexes("wp")
    assert ("0510" in supplied, "0509" in supplied) == (True, False)
