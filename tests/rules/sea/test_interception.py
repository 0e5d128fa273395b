import pytest
from field import events, options, skip_to
from naval_air import begin, scene
from seas import afloat, at_sea, do, seas, ship

import redstrike as rs

GUNS = {"bombardment": 5}


def chase(*dice, hunter_seen=False, quarry_seen=True, activations=10, **hunter):
    nato = {"HUNTER": ship("group", "0504", detected=hunter_seen, **GUNS | hunter)}
    wp = {"PREY": ship("group", "0513", detected=quarry_seen, **GUNS)}
    game = at_sea(seas(nato, wp), *dice, activations=activations)
    return do(game, "sail PREY", "to 0512")


@pytest.mark.rule("17.4")
def test_only_a_detected_ship_that_has_entered_a_hex_is_intercepted():
    game = chase()
    assert (game.decision.side, options(game)) == ("nato", ["hold", "wait", "intercept HUNTER"])
    assert chase(quarry_seen=False).decision.side == "wp"


@pytest.mark.rule("17.4")
def test_an_undetected_hunter_closes_two_hexes_at_a_time_while_its_quarry_lies_still():
    game = do(chase(10, 10, 10, 10), "intercept HUNTER")
    with pytest.raises(rs.IllegalOrder, match=r"17\.4"):
        game.apply("to 0507")
    for hex in ("0506", "0508", "0510", "0511"):
        assert game.decision.side == "nato"
        game.apply(f"to {hex}")
    assert afloat(game, "PREY").hex == "0512"
    assert "attack PREY" in options(game)


@pytest.mark.rule("17.4")
def test_a_detected_hunter_and_its_quarry_move_in_turn():
    game = do(chase(hunter_seen=True), "intercept HUNTER", "to 0506")
    assert (game.decision.side, game.decision.kind) == ("wp", "manoeuvre")
    do(game, "to 0514", "to 0508")
    assert (afloat(game, "HUNTER").hex, afloat(game, "PREY").hex) == ("0508", "0514")


@pytest.mark.rule("17.4")
def test_combat_ends_the_move_of_both():
    game = chase(10, 10, hunter_seen=True, anti_ship=5, anti_ship_range=8)
    do(game, "intercept HUNTER", "attack PREY", "anti-ship HUNTER")
    assert len(events(game, "fired")) == 1
    assert afloat(game, "PREY").hex == "0512"
    assert (game.turn, game.decision.kind) == (2, "movement"), "neither had a move left"


def test_ruling_a_quarry_sails_on_if_the_hunter_breaks_off():
    game = do(chase(), "intercept HUNTER", "to 0505", "stop")
    assert (game.decision.side, game.decision.kind) == ("wp", "voyage")
    assert afloat(game, "HUNTER").moved


@pytest.mark.rule("11.3", "17.4")
def test_ruling_an_interceptor_uses_one_of_its_sides_activations():
    game = do(chase(activations=3), "intercept HUNTER")
    assert game.view("nato").sea.activations_left == {"nato": 1}


def test_hold_lasts_for_the_move_and_wait_for_a_hex():
    assert do(chase(), "wait", "to 0513").decision.side == "nato"
    assert do(chase(), "hold", "to 0513").decision.side == "wp"


@pytest.mark.rule("17.4")
def test_ruling_a_hunter_that_closes_fires_before_its_quarry_runs():
    game = chase(hunter_seen=True, anti_ship=5, anti_ship_range=6)
    do(game, "intercept HUNTER", "to 0506")
    assert (game.decision.side, options(game)) == ("nato", ["stand", "attack PREY"])
    do(game, "stand", "to 0514")
    assert (game.decision.side, game.decision.kind) == ("nato", "manoeuvre")


def test_a_chase_reveals_no_ship_that_the_quarry_is_only_passing():
    wp = {"PREY": ship("group", "0513", detected=True), "CV": ship("carrier", "0512")}
    game = at_sea(seas({"HUNTER": ship("group", "0504", **GUNS)}, wp))
    do(game, "sail PREY to 0511", "intercept HUNTER", "stop")
    assert not afloat(game, "CV").detected


@pytest.mark.rule("17.4")
def test_ruling_the_second_player_may_fire_on_a_hunter_that_he_finds_in_the_chase():
    nato = {"PREY": ship("group", "0506", detected=True, anti_ship=5, anti_ship_range=4)}
    game = at_sea(seas(nato, {"HUNTER": ship("group", "0512", **GUNS)}), 1)
    do(skip_to(game, "first-reaction"), "sail PREY", "to 0507", "intercept HUNTER", "to 0510")
    assert afloat(game, "HUNTER").detected
    assert (game.decision.side, "attack HUNTER" in options(game)) == ("nato", True)


@pytest.mark.rule("17.4", "17.9")
def test_a_hunter_attacks_the_screen_that_its_quarry_is_passing():
    wp = {
        "PREY": ship("tender", "0513", detected=True),
        "SAG": ship("group", "0512", detected=True),
    }
    game = at_sea(seas({"HUNTER": ship("group", "0511", detected=True, **GUNS)}, wp))
    do(game, "sail PREY", "to 0512", "intercept HUNTER")
    assert [each for each in options(game) if "attack" in each] == ["attack SAG"]


@pytest.mark.rule("17.4", "22.2")
def test_a_hunter_with_no_move_to_spare_intercepts_at_its_rounded_range():
    hunter = ship("group", "C3", movement=10, anti_ship=5, anti_ship_range=5, detected=True)
    wp = {"PREY": ship("group", "C5", detected=True)}
    game = do(begin(scene({"HUNTER": hunter}, wp, far={})), "sail PREY", "to C4")
    assert "attack PREY" in options(do(game, "intercept HUNTER"))
