"""The advance after combat."""

import pytest
from battles import asked, battle, fight, many, places, play, refusal, strengths, terrain
from field import events, options, unit

pytestmark = pytest.mark.rule("15.6.2")

WEAK = {"N-1": unit("battalion", "0509")}
PAIR = many("W", 2, "tanks", "0510")


def overrun(wp=None, attacker="0", **changes):
    """The defender has been destroyed where it stood."""
    return play(fight(battle(WEAK, wp, (attacker, "1"), **changes)), "stand")


def pursuing(nato=None, wp=None, **changes):
    """The defender has gone back through 0508 to 0507."""
    game = fight(battle(nato, wp, ("0", "1R"), **changes))
    return play(game, "retreat 2", "route 0508 0507")


def test_the_attacker_may_take_the_empty_hex_or_stay():
    game = overrun()
    assert options(game) == ["done", "advance W-1 0509"]
    assert places(play(game.copy(), "done"), "wp") == {"W-1": "0510"}
    assert places(play(game, "advance W-1 0509"), "wp") == {"W-1": "0509"}
    assert game.view().control("0509") == "wp"


def test_there_is_no_advance_while_a_defender_holds_the_hex():
    assert asked(play(fight(battle(result=("0", "1"))), "stand")) == "combat"


def test_each_attacker_advances_as_far_as_it_likes_along_the_retreat():
    game = pursuing(wp=PAIR)
    for hex in ("0507", "0408"):
        assert refusal(game, f"advance W-1 {hex}").rule == "15.6.2"
    play(game, "advance W-1 0508", "advance W-2 0509")
    assert places(game, "wp") == {"W-1": "0508", "W-2": "0509"}


def test_all_the_attackers_advance_at_a_word_from_all_their_hexes():
    game = play(pursuing(wp=PAIR | {"W-3": unit("foot", "0409")}), "all 0508")
    assert set(places(game, "wp").values()) == {"0508"}
    assert (game.view().control("0509"), game.view().control("0508")) == ("wp", "wp")


def test_only_the_units_that_attacked_advance():
    game = fight(battle(WEAK, PAIR, ("0", "1")), units="W-2")
    assert options(play(game, "stand")) == ["done", "advance W-2 0509"]


@pytest.mark.rule("2.6")
def test_an_advance_ignores_enemy_zones_of_control():
    game = pursuing({"N-1": unit("foot", "0509"), "N-2": unit("division", "0608")})
    assert {"0509", "0508"} <= game.view().zone_of_control("nato")
    assert places(play(game, "advance W-1 0508"), "wp") == {"W-1": "0508"}


@pytest.mark.rule("14")
def test_an_advance_stops_short_of_enemy_units_on_the_route():
    game = pursuing({"N-1": unit("foot", "0509"), "N-2": unit("foot", "0508")})
    assert options(game) == ["done", "advance W-1 0509"]


def test_tanks_do_not_follow_infantry_into_terrain_that_is_closed_to_them():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("foot", "0510")}
    game = pursuing(wp=wp, map=terrain("wooded-mountain", "0508"))
    assert [text for text in options(game) if "0508" in text] == ["advance W-2 0508"]


def test_the_attacker_may_follow_either_part_of_a_stack_that_split():
    game = fight(battle(many("N", 2, "foot", "0509"), result=("0", "1R")))
    play(game, "retreat 2", "leave N-1", "route 0408 0407", "route 0608 0607")
    assert {option.detail for option in game.decision.options} == {None, "0509", "0408", "0608"}


@pytest.mark.rule("14.1.1")
def test_forgoing_the_advance_cancels_one_hit():
    game = play(overrun(attacker="2"), "forgo")
    assert (places(game, "wp"), strengths(game, "wp")) == ({"W-1": "0510"}, {"W-1": 4})
    assert game.view().battle is None


@pytest.mark.rule("14.1.1")
def test_keeping_the_advance_takes_every_hit():
    game = play(overrun(attacker="2"), "advance", "advance W-1 0509")
    assert (places(game, "wp"), strengths(game, "wp")) == ({"W-1": "0509"}, {"W-1": 3})


def test_with_no_advance_to_forgo_no_hit_is_cancelled():
    assert strengths(fight(battle(result=("1", "0"))), "wp") == {"W-1": 4}


@pytest.mark.rule("15.6.1")
def test_ruling_no_attacker_advances_if_any_retreats():
    game = overrun(PAIR | {"W-3": unit("tanks", "0409")}, "0R")
    play(game, "retreat 1", "stand", "route 0310")
    assert game.view().battle is None
    assert [event.manner for event in events(game, "moved")] == ["retreat"]


def test_an_attacker_that_refuses_its_retreat_may_still_advance():
    game = play(overrun(attacker="0R"), "stand", "advance W-1 0509")
    assert (places(game, "wp"), strengths(game, "wp")) == ({"W-1": "0509"}, {"W-1": 4})


def test_attackers_that_have_all_fallen_are_not_asked_about_an_advance():
    game = play(overrun({"W-1": unit("battalion", "0510")}, "1R"), "stand")
    assert (game.view().eliminated, game.view().battle) == (("N-1", "W-1"), None)


def test_ruling_an_hq_or_a_support_unit_does_not_advance_with_its_stack():
    game = overrun(PAIR | {"W-G": unit("guns", "0510"), "W-HQ": unit("army-hq", "0510")})
    assert places(play(game, "all 0509"), "wp") == {
        **dict.fromkeys(PAIR, "0509"),
        **dict.fromkeys(["W-G", "W-HQ"], "0510"),
    }


def test_two_attackers_may_advance_at_a_word_and_the_last_one_by_name():
    game = overrun(PAIR)
    assert "all 0509" in options(game)
    assert options(play(game, "advance W-1 0509")) == ["done", "advance W-2 0509"]


@pytest.mark.parametrize(("answer", "noted"), [("forgo", True), ("advance", False)])
def test_the_log_tells_of_an_advance_that_is_forgone(answer, noted):
    game = play(overrun(attacker="1"), answer)
    assert any(note.rule == "15.6.2" for note in events(game, "noted")) == noted
