"""Retreats, and their trades with hits."""

import pytest
from battles import (
    asked,
    battle,
    fight,
    finish,
    many,
    odds,
    places,
    play,
    refusal,
    shifts,
    strengths,
    terrain,
)
from field import events, options, unit

pytestmark = pytest.mark.rule("15.6.1")

REAR = ("0408", "0508", "0608")
AROUND = (*REAR, "0409", "0609")
SCOUTS = {"size": "battalion", "armoured": True, "strength": 1, "movement": 8}
TANKS = {"N-1": unit("tanks", "0509")}
PAIR = many("N", 2, "tanks", "0509")
COMMANDED = many("N", 2, "tanks", "0509", parent="N-HQ") | {"N-HQ": unit("corps-hq", "0506")}


def beaten(nato=TANKS, wp=None, result="0R", **changes):
    """W-1 has attacked alone, and the defender has this result."""
    return fight(battle(nato, wp, ("0", result), **changes), units="W-1")


def routes(game):
    return {text.removeprefix("route ") for text in options(game) if text.startswith("route")}


def test_a_defender_retreats_one_hex_to_end_clear_of_the_attacker():
    game = play(beaten(), "retreat 1")
    assert (game.decision.side, routes(game)) == ("nato", set(REAR))
    assert refusal(game, "route 0409").rule == "15.6.1"
    play(game, "route 0608")
    assert (places(game, "nato"), strengths(game, "nato")) == ({"N-1": "0608"}, {"N-1": 6})


def test_a_defender_ends_clear_of_every_attacker_but_may_end_beside_other_enemies():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0409")}
    assert routes(play(beaten(wp=wp), "retreat 1")) == set(REAR)
    game = fight(battle(TANKS, wp, ("0", "0R")))
    assert routes(play(game, "retreat 1")) == {"0508", "0608"}


def test_a_stack_that_can_only_end_beside_an_attacker_takes_one_hit():
    game = play(beaten(PAIR, map=terrain("lake", *REAR)), "retreat 1", "route 0409", "hit N-2")
    assert strengths(game, "nato") == {"N-1": 6, "N-2": 4}


@pytest.mark.rule("2.6")
def test_a_retreat_avoids_enemy_zones_of_control_even_where_friends_are():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("division", "0308")}
    game = play(beaten(TANKS | {"N-2": unit("foot", "0408")}, wp), "retreat 1")
    assert routes(game) == {"0508", "0608"}


@pytest.mark.rule("2.6")
def test_a_stack_takes_one_hit_for_each_enemy_zone_that_it_must_enter():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("division", "0607")}
    game = beaten(PAIR, wp, "1R", map=terrain("lake", "0408", "0608", "0409", "0609", "0407"))
    one = play(game.copy(), "retreat 1", "hit N-1", "route 0508", "hit N-2")
    two = play(game, "retreat 2", "route 0508 0507")
    assert strengths(one, "nato") == strengths(two, "nato") == {"N-1": 4, "N-2": 4}
    assert [each.hex for each in two.view().units("nato")] == ["0507", "0507"]


@pytest.mark.rule("2.6")
def test_ruling_a_zone_of_control_beside_an_attacker_costs_a_hit_for_each():
    wp = {"W-1": unit("division", "0510")}
    game = play(beaten(wp=wp, map=terrain("lake", *REAR)), "retreat 1", "route 0409")
    assert strengths(game, "nato") == {"N-1": 3}


def test_ruling_the_owner_chooses_among_the_routes_that_cost_fewest_hits():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("division", "0608")}
    game = play(beaten(wp=wp, map=terrain("lake", "0408")), "retreat 1")
    assert routes(game) == {"0508", "0409"}


@pytest.mark.rule("14.1.1")
def test_ruling_a_defender_may_turn_one_hit_and_no_more_into_a_hex_of_retreat():
    game = beaten(PAIR, result="3")
    assert options(game) == ["stand", "retreat 1"]
    play(game, "retreat 1", "route 0508")
    assert strengths(game, "nato") == {"N-1": 4, "N-2": 4}
    assert set(places(game, "nato").values()) == {"0508"}


@pytest.mark.rule("14.1.1")
def test_ruling_a_defender_called_to_retreat_may_go_a_second_hex_in_place_of_a_hit():
    game = beaten(result="2R")
    assert options(game) == ["retreat 1", "stand", "retreat 2"]
    play(game, "retreat 2", "route 0508 0507")
    assert (places(game, "nato"), strengths(game, "nato")) == ({"N-1": "0507"}, {"N-1": 4})


def test_a_defender_with_no_hit_to_cancel_gives_no_extra_ground():
    assert options(beaten()) == ["retreat 1", "stand"]
    assert asked(beaten(result="0")) == "combat"


def test_an_attacker_cannot_turn_a_hit_into_a_retreat():
    game = fight(battle(result=("1", "0")))
    assert (places(game, "wp"), strengths(game, "wp")) == ({"W-1": "0510"}, {"W-1": 4})


@pytest.mark.rule("14.1.1")
def test_ruling_refusing_a_retreat_costs_each_unit_a_hit_on_top_of_the_tables():
    game = play(beaten(PAIR | {"N-3": unit("guns", "0509")}, result="2R"), "stand")
    assert strengths(game, "nato") == {"N-1": 3, "N-2": 3}
    assert set(places(game, "nato").values()) == {"0509"}


@pytest.mark.rule("15.3.5")
def test_ruling_a_deliberate_defence_takes_one_hit_for_the_stack_and_never_retreats():
    game = fight(battle(COMMANDED, result=("0", "0R")), defence="deliberate-defence")
    play(game, "hit N-2")
    assert strengths(game, "nato") == {"N-1": 6, "N-2": 4, "N-HQ": 1}
    assert (places(game, "nato")["N-2"], events(game, "battle-ended")[0].winner) == ("0509", "wp")


@pytest.mark.rule("15.3.5")
def test_a_deliberate_defence_cannot_give_ground_to_cancel_a_hit():
    game = fight(battle(COMMANDED, result=("0", "2")), defence="deliberate-defence")
    assert strengths(game, "nato") == {"N-1": 4, "N-2": 4, "N-HQ": 1}
    assert not events(game, "moved")


def test_an_attacker_retreats_to_end_clear_of_the_battle():
    game = play(fight(battle(result=("0R", "0"))), "retreat 1")
    assert (game.decision.side, routes(game)) == ("wp", {"0410", "0511", "0610"})


def test_an_attacker_that_cannot_get_clear_stands_or_is_lost():
    game = fight(battle(result=("0R", "0"), map=terrain("lake", "0410", "0511", "0610")))
    assert strengths(play(game.copy(), "stand"), "wp") == {"W-1": 4}
    assert play(game, "retreat 1").view().eliminated == ("W-1",)


def test_ruling_each_attacking_stack_retreats_or_stands_by_itself():
    wp = many("W", 2, "tanks", "0510") | {"W-3": unit("tanks", "0409")}
    game = play(fight(battle(wp=wp, result=("0R", "0"))), "retreat 1", "stand", "route 0310")
    assert strengths(game, "wp") == {"W-1": 4, "W-2": 4, "W-3": 6}
    assert places(game, "wp") == {"W-1": "0510", "W-2": "0510", "W-3": "0310"}


def test_a_retreating_stack_may_split():
    game = play(beaten(PAIR), "retreat 1", "leave N-1", "route 0408", "route 0608")
    assert places(game, "nato") == {"N-1": "0608", "N-2": "0408"}


@pytest.mark.rule("14")
def test_a_retreat_enters_no_enemy_hex_and_crosses_no_water():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0508")}
    game = play(beaten(wp=wp, map={"water_hexsides": ["0408-0509"]}), "retreat 1")
    assert places(game, "nato") == {"N-1": "0608"}


def test_only_the_units_that_cannot_enter_the_terrain_are_lost():
    nato = TANKS | {"N-2": unit("foot", "0509")}
    game = play(beaten(nato, map=terrain("wooded-mountain", *AROUND)), "retreat 1", "route 0508")
    assert (places(game, "nato"), game.view().eliminated) == ({"N-2": "0508"}, ("N-1",))


@pytest.mark.rule("1.4.1.2")
def test_a_unit_that_could_only_retreat_into_a_neutral_country_is_lost():
    game = beaten(result="1R", map={"hexes": {hex: {"country": "AUT"} for hex in AROUND}})
    assert options(game) == ["stand", "retreat 1"]
    assert play(game, "retreat 1").view().eliminated == ("N-1",)


def test_a_unit_that_retreats_off_the_map_is_eliminated():
    wp = {"W-1": unit("tanks", "0101"), "W-2": unit("tanks", "0200")}
    game = fight(battle({"N-1": unit("tanks", "0100")}, wp, ("0", "0R")), hex="0100")
    assert play(game, "retreat 1").view().eliminated == ("N-1",)


@pytest.mark.rule("15.1.2")
def test_a_support_unit_alone_is_eliminated_by_a_retreat():
    game = play(beaten({"N-1": unit("guns", "0509")}), "retreat 1")
    assert game.view().eliminated == ("N-1",)


@pytest.mark.rule("15.1.2")
def test_a_support_unit_retreats_with_an_assault_unit_and_cannot_part_from_it():
    game = play(beaten(TANKS | {"N-2": unit("guns", "0509")}), "retreat 1")
    assert options(game) == [f"route {hex}" for hex in REAR]
    assert places(play(game, "route 0508"), "nato") == {"N-1": "0508", "N-2": "0508"}


@pytest.mark.rule("15.1.2")
def test_a_support_unit_whose_escort_falls_in_the_battle_is_lost_too():
    nato = {"N-1": unit("battalion", "0509"), "N-2": unit("guns", "0509")}
    assert play(beaten(nato, result="1R"), "retreat 1").view().eliminated == ("N-1", "N-2")


def test_an_escort_gets_away_by_ferry_with_the_support_unit_that_there_is_room_for():
    nato = TANKS | {"N-2": unit("guns", "0509"), "N-3": unit("pontoons", "0509")}
    island = terrain("lake", "0408", "0608", "0409", "0609") | {
        "water_hexsides": ["0508-0509"],
        "crossings": {"ferry": {"name": "ferry", "kind": "ferry", "hexside": "0508-0509"}},
    }
    game = play(beaten(nato, map=island), "retreat 1", "leave N-3")
    assert places(game, "nato") == {"N-1": "0508", "N-2": "0508"}


@pytest.mark.rule("15.1.2")
def test_ruling_an_hq_retreats_alone_but_escorts_no_support_unit():
    nato = {"N-1": unit("corps-hq", "0509"), "N-2": unit("guns", "0509")}
    assert places(play(beaten(nato), "retreat 1", "route 0508"), "nato") == {"N-1": "0508"}


def test_a_unit_that_retreated_still_has_its_move():
    game = play(beaten(), "retreat 1", "route 0508", "done")
    assert (game.phase, options(game)) == ("third-reaction", ["end", "move N-1"])


def driven_into_0508(nato, host="foot", result="0R", **changes):
    """The stack has retreated onto N-9, which W-2 may now attack."""
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0507")}
    game = beaten(nato | {"N-9": unit(host, "0508")}, wp, result, **changes)
    return finish(play(game, "retreat 1", "route 0508"))


def test_units_that_retreated_into_a_hex_add_nothing_to_its_defence_but_go_back_with_it():
    game = fight(driven_into_0508(TANKS), hex="0508")
    assert odds(game).defence == 4
    assert places(play(game, "retreat 1", "route 0509"), "nato") == {"N-1": "0509", "N-9": "0509"}


def test_units_that_retreated_into_a_hex_may_take_its_hits():
    game = fight(driven_into_0508(TANKS, result="1"), hex="0508")
    assert options(play(game, "stand")) == ["hit N-1", "hit N-9"]


def test_artillery_that_retreated_into_a_hex_gives_it_no_support_and_costs_no_supply():
    game = driven_into_0508(TANKS | {"N-2": unit("guns", "0509")})
    assert shifts(fight(game, defence="hasty-defence", hex="0508")) == -1
    assert game.view().supply_points["nato"] == 100 - 2


def test_units_that_retreated_into_a_hex_do_not_stand_in_for_its_lost_screen():
    game = driven_into_0508({"N-1": unit("foot", "0509")}, "scouts", types={"scouts": SCOUTS})
    game.set_standing_order("nato", "withdrawal", "ask")
    game.fix_dice(10)
    play(game, "attack 0508 with all contact", "screen N-9")
    assert (game.view().eliminated, odds(game).defence) == (("N-9",), 1)


@pytest.mark.rule("15.1.2")
def test_several_support_units_may_be_left_to_follow_with_one_escort():
    nato = PAIR | {"N-3": unit("guns", "0509"), "N-4": unit("pontoons", "0509")}
    game = play(beaten(nato), "retreat 1", "leave N-2", "leave N-3", "leave N-4", "route 0408")
    play(game, "route 0608")
    assert places(game, "nato") == {"N-1": "0408", "N-2": "0608", "N-3": "0608", "N-4": "0608"}


def test_only_a_bad_route_is_refused_with_the_rule_for_routes():
    game = play(beaten(), "retreat 1")
    assert "open route" in refusal(game, "route 0409").reason
    assert "open route" not in refusal(game, "leave N-1").reason


@pytest.mark.rule("15.3.5")
def test_a_deliberate_defence_takes_its_hit_for_a_retreat_on_top_of_the_tables():
    game = fight(battle(COMMANDED, result=("0", "1R")), defence="deliberate-defence")
    assert strengths(game, "nato") == {"N-1": 4, "N-2": 4, "N-HQ": 1}


def test_an_attacker_called_to_retreat_cannot_go_further_to_cancel_a_hit():
    game = fight(battle(result=("1R", "0")))
    assert options(game) == ["retreat 1", "stand"]
    assert refusal(game, "retreat 2").rule == "15.6.1"


@pytest.mark.parametrize(
    ("result", "offered"), [("1", ["stand", "retreat 1"]), ("1R", ["retreat 1", "stand"])]
)
def test_a_defender_with_room_for_one_hex_may_give_that_one(result, offered):
    pocket = {"south_west": "0508", "north_east": "0519"}
    sides = {"nato": {"supply_sources": ["0508"]}}
    assert options(beaten(result=result, area=pocket, sides=sides)) == offered
