"""Scrambling from WEST, as the Pact's B-1 comes over it."""

import pytest
from battles import asked, play, refusal
from field import events, options
from skies import flyer
from sorties import MISS, air, bombers, duels, fly, front, points, radar, segment, shots, wing

pytestmark = pytest.mark.rule("16.4.3.3")


def fields(capacity):
    return {
        "west": {"name": "West", "hex": "0502", "capacity": capacity, "anti_air": 0},
        "north": {"name": "North", "hex": "0801", "capacity": 6, "anti_air": 0},
    }


def alarm(nato, *dice, order="strike WEST with B-1", policy="ask", divert="nearest", **changes):
    orders = {"scramble": policy, "intercept": "never", "divert": divert}
    scene = front(wing("F", "west", *nato), wing("B", "east", "bomber"), orders=orders, nato={})
    game = segment(**scene | changes)
    fly(game, order, *dice)
    return game


def test_units_in_either_mode_scramble_for_a_sortie_and_no_supply():
    game = alarm(["fighter", "bomber"])
    assert options(game) == ["done", "scramble F-1", "scramble F-2"]
    play(game, "scramble F-1", "scramble F-2")
    assert (air(game, "F-1").sorties, air(game, "F-2").sorties) == (2, 2)
    assert points(game, "nato") == 100


def test_a_raid_that_only_passes_over_the_base_lets_it_scramble():
    assert asked(alarm(["fighter"], order="interdict 0501 with B-1")) == "scramble"


def test_nothing_scrambles_from_under_a_raid_that_is_not_detected():
    game = alarm(["fighter"], 5, sectors={})
    assert (asked(game), air(game, "F-1").hits) == ("movement", 1)


def test_ruling_nothing_scrambles_if_the_raid_is_first_detected_over_the_base():
    game = alarm(["fighter"], sectors=radar("nato", ["0502"]))
    assert (events(game, "detected")[0].hex, asked(game)) == ("0502", "movement")


def test_only_fighters_fight_and_at_half_their_factor():
    types = {"armed": {"role": "strike", "anti_air": 4, "bombing": 3, "movement": 40}}
    game = alarm(["fighter", "armed"], MISS, 3, policy="all", aircraft=types)
    assert (duels(game), bombers(game)) == ([("F-1", "B-1", 3, 1)], [])


def test_ruling_a_multirole_that_scrambles_is_a_fighter():
    assert duels(alarm(["multirole"], policy="all")) == [("F-1", "B-1", 3, 0)]


def test_those_that_scramble_escape_the_bombs_and_those_that_stay_do_not():
    game = play(alarm(["bomber"] * 2, MISS, 1), "scramble F-1", "done")
    assert (air(game, "F-1").hits, air(game, "F-2").hits) == (0, 2)


def test_no_more_scramble_than_the_bases_capacity():
    game = alarm(["bomber"] * 3, policy="all", airfields=fields(2))
    assert events(game, "mission-ordered")[-1].units == ("F-1", "F-2")


def test_a_unit_with_no_sortie_left_does_not_scramble():
    wp = wing("B", "east", "bomber", "bomber")
    game = alarm(["bomber"], policy="all", wp_air=wp)
    for id in ("B-1", "B-2", "B-2"):
        game.apply(f"strike WEST with {id}")
    missions = [event.mission for event in events(game, "mission-ordered")]
    assert missions == ["strike", "scramble"] * 3 + ["strike"]


def test_those_beyond_the_capacity_that_is_left_land_elsewhere_as_their_owner_picks():
    game = alarm(["bomber"] * 2, MISS, 5, policy="all", divert="ask", airfields=fields(2))
    assert options(game) == ["leave F-1", "leave F-2"]
    play(game, "leave F-1")
    assert (air(game, "F-1").base, air(game, "F-2").base) == ("NORTH", "WEST")


def test_all_land_elsewhere_if_the_base_is_put_out_of_action():
    game = alarm(["bomber"] * 2, MISS, 1, policy="all", airfields=fields(2))
    assert (air(game, "F-1").base, air(game, "F-2").base) == ("NORTH", "NORTH")


def test_a_unit_on_another_base_does_not_scramble():
    nato = {"F-1": flyer("fighter", "west"), "F-2": flyer("fighter", "north")}
    game = alarm([], nato_air=nato, airfields=fields(2))
    assert refusal(game, "scramble F-2").rule == "16.4.3.3"


def test_the_standing_order_never_leaves_all_on_the_ground():
    game = alarm(["fighter"], policy="never")
    assert (shots(game), air(game, "F-1").sorties) == ([], 3)


def test_the_raider_does_not_learn_what_scrambled_unless_he_detects_it():
    game = alarm(["bomber"], policy="all")
    assert "F-1" not in str(game.view("wp").to_dict())
