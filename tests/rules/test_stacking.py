"""The stacking limit, which is checked only in battle."""

import pytest
from battles import artillery, asked, battle, fight, many, odds, places, play, shifts, strengths
from field import events, field, options, unit

import redstrike as rs

pytestmark = pytest.mark.rule("10.1")


def divisions(count, *others):
    wp = many("W", count, "division", "0510", parent="W-HQ") | {"W-HQ": unit("army-hq", "0513")}
    return wp | {f"X-{type.upper()}": unit(type, "0510", parent="W-HQ") for type in others}


SEVEN = many("N", 2, "division", "0509") | {"N-3": unit("foot", "0509")}


def test_six_regiments_fight_from_one_hex_and_keep_their_formation():
    assert odds(fight(battle(wp=divisions(2)), "hasty")).attack == 24 * 2


def test_half_a_regiment_more_loses_the_formation_and_the_owner_leaves_a_unit_out():
    game = fight(battle(wp=divisions(2, "battalion")), "hasty")
    assert game.decision.side == "wp"
    assert options(game) == ["leave W-1", "leave W-2", "leave X-BATTALION"]
    assert odds(play(game, "leave W-2")).attack == 12 + 1


def test_units_are_left_out_until_six_regiments_remain():
    game = play(fight(battle(wp=divisions(2, "foot", "tanks"))), "leave X-FOOT")
    assert asked(game) == "overstack"
    assert odds(play(game, "leave X-TANKS")).attack == 24


@pytest.mark.rule("15.3.3")
def test_nine_regiments_make_a_deliberate_assault_from_one_hex():
    assert odds(fight(battle(wp=divisions(3)), "deliberate")).attack == 36 * 3


@pytest.mark.rule("15.3.3")
def test_a_deliberate_assault_over_nine_regiments_falls_back_to_six_advancing_to_contact():
    game = fight(battle(wp=divisions(3, "battalion")), "deliberate")
    assert odds(play(game, "leave X-BATTALION", "leave W-1")).attack == 24


def test_the_limit_is_for_each_hex():
    wp = divisions(2) | many("V", 2, "division", "0409")
    assert odds(fight(battle(wp=wp), "hasty")).attack == 48 * 2


@pytest.mark.parametrize("type", ["army-hq", "guns", "foot"])
def test_ruling_units_that_do_not_attack_still_overstack_the_hex(type):
    game = fight(battle(wp=divisions(2, type)), "hasty", units=["W-1", "W-2"])
    assert odds(game).attack == 24


@pytest.mark.rule("15.5.3.3")
@pytest.mark.parametrize(
    ("units", "formation", "modifier"),
    [(["W-1", "W-2"], "contact", 0), (["W-1"], "contact", 1), (["W-1", "W-2"], "deliberate", 3)],
)
def test_an_artillery_unit_supports_an_attack_only_within_the_limit(units, formation, modifier):
    game = battle(wp=divisions(2, "guns"))
    assert artillery(fight(game, formation, units=units)) == modifier


def test_an_overstacked_defender_loses_its_formation_and_leaves_a_unit_out():
    game = fight(battle(SEVEN), defence="hasty-defence")
    assert game.decision.side == "nato"
    assert (odds(play(game, "leave N-3")).defence, shifts(game)) == (24, 0)


def test_ruling_an_overstacked_stack_does_not_pay_for_the_formation_that_it_loses():
    game = fight(battle(SEVEN, divisions(3)), "hasty", "hasty-defence")
    play(game, "leave W-1", "leave N-3")
    assert set(events(game, "formations-revealed")[0].formations.values()) == {"advance-to-contact"}
    assert game.view().supply_points == {"nato": 100, "wp": 100}


def test_a_defender_that_was_left_out_shares_the_hits_and_the_retreat():
    game = fight(battle(SEVEN, result=("0", "3R")))
    play(game, "leave N-3", "retreat 1", "route 0508")
    assert strengths(game, "nato") == {"N-1": 9, "N-2": 9, "N-3": 3}
    assert set(places(game, "nato").values()) == {"0508"}


def test_an_attacker_that_was_left_out_shares_the_hits_and_the_retreat():
    game = fight(battle(wp=divisions(2, "foot"), result=("3R", "0")))
    play(game, "leave X-FOOT", "retreat 1", "route 0511")
    assert (strengths(game, "wp")["X-FOOT"], places(game, "wp")["X-FOOT"]) == (3, "0511")


def test_a_retreat_may_overstack_a_hex():
    nato = {"N-1": unit("foot", "0509")} | many("M", 2, "division", "0508")
    game = play(fight(battle(nato, result=("0", "0R"))), "retreat 1", "route 0508")
    assert places(game, "nato") == dict.fromkeys(nato, "0508")


@pytest.mark.parametrize(
    ("wp", "formation", "attack"),
    [
        (divisions(2), "hasty-assault", 24 * 2),
        (divisions(2, "tanks"), "hasty-assault", 24),
        (divisions(2, "guns"), "hasty-assault", 24),
        (divisions(3), "deliberate-assault", 36 * 3),
        (divisions(3, "battalion"), "deliberate-assault", 24),
    ],
)
def test_a_view_foresees_the_limit_on_the_attackers(wp, formation, attack):
    assert battle(wp=wp).view("wp").odds("0509", attack=formation).attack == attack


def test_a_view_foresees_the_limit_on_the_defenders():
    foreseen = battle(SEVEN).view("wp").odds("0509", defence="hasty-defence")
    assert (foreseen.defence, foreseen.shifts) == (24, ())


def test_a_view_in_a_battle_weighs_its_attackers_less_those_left_out():
    game = battle(wp=divisions(3) | {"V-1": unit("foot", "0409")}, result=("0", "0R"), orders={})
    game.apply("attack 0509 with W-1 W-2 W-3 contact")
    assert game.view("nato").odds("0509").attack == 24
    play(game, "stand", "advance-to-contact 0509", "leave W-1")
    assert game.view("nato").odds("0509") == odds(game)
    assert game.view("nato").odds("0509", ["W-1"]).attack == 12


def test_a_french_division_that_is_not_armoured_counts_as_a_brigade():
    light = dict.fromkeys(("FR-8DI", "FR-9DIMA", "FR-11DP", "FR-27DA"), "0505")
    scenario = rs.vary(field(), oob=["ground-types", "french-army"], setup=light)
    assert [u.counter.regiments for u in rs.Game(scenario, 1).view().stack("0505")] == [1] * 4
