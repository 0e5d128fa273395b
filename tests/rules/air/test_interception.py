"""Launching interceptors, and the chase. The Pact's raid is detected over 0509."""

import pytest
from battles import asked, play, refusal
from field import events, options, unit
from skies import AIRCRAFT, flyer
from sorties import (
    MISS,
    air,
    answer,
    bombers,
    fly,
    front,
    points,
    positions,
    radar,
    raided,
    routes,
    row,
    segment,
    shots,
    wait_until,
    wing,
)

pytestmark = pytest.mark.rule("16.4.3.5")

ONE, TWO, BOMBER = ["fighter"], ["fighter"] * 2, ["bomber"]
NORTH = {"north": {"name": "North", "hex": "0801", "capacity": 6, "anti_air": 0}}
RAID, HUNTERS = "FLIGHT-1", "FLIGHT-2"


def chased(*asks, nato=ONE, **changes):
    game = raided(nato, BOMBER, orders=dict.fromkeys(asks, "ask"), **changes)
    fly(game, "intercept with F-1")
    return game


@pytest.mark.rule("2.5", "16.3.1")
def test_a_flight_can_be_intercepted_from_the_hex_where_it_is_detected():
    game = raided(ONE, BOMBER)
    assert (game.decision.side, options(game)) == ("nato", ["ignore", "wait", "send F-1"])
    assert positions(game) == {RAID: "0509"}


@pytest.mark.rule("2.5", "16.3.1")
def test_a_flight_that_is_never_detected_is_never_intercepted():
    game = raided(ONE, ONE, "sweep 0504 with B-1", sectors={})
    assert (asked(game), routes(game)) == ("movement", {RAID: row(17, 4) + row(5, 17)})


@pytest.mark.rule("16.3.1")
def test_waiting_puts_the_question_off_a_hex_and_ignoring_until_the_attack_is_over():
    game = play(raided(ONE, BOMBER), "wait")
    assert positions(game) == {RAID: "0508"}
    fly(game, "ignore")
    assert (asked(game), positions(game), bombers(game)) == ("intercept", {RAID: "0503"}, ["B-1"])
    assert asked(play(game, "ignore")) == "movement"


@pytest.mark.rule("16.3.1", "11.2")
def test_ruling_six_interceptors_fly_in_one_stack():
    big = {"west": {"name": "West", "hex": "0502", "capacity": 7, "anti_air": 0}}
    game = raided(["fighter"] * 7, BOMBER, airfields=big, orders={"chase": "ask"})
    assert refusal(game, "intercept with F-1 F-2 F-3 F-4 F-5 F-6 F-7").rule == "16.3.1"
    game.apply("intercept with F-1 F-2 F-3 F-4 F-5 F-6")
    assert len(game.view().air.flights[HUNTERS].units) == 6


@pytest.mark.rule("16.3.1")
def test_interceptors_come_from_one_base_and_only_in_intercept_mode():
    nato = wing("F", "west", "fighter", "multirole") | {"G-1": flyer("fighter", "north")}
    game = segment(**front(nato, wing("B", "east", "bomber"), airfields=NORTH))
    game.apply("strike N-1 with B-1")
    assert options(game) == ["ignore", "wait", "send F-1", "send G-1"]
    assert refusal(game, "intercept with F-1 G-1").rule == "16.3.1"
    assert refusal(game, "intercept with F-2").rule == "16.3.1"


@pytest.mark.rule("16.4.1")
def test_each_interceptor_costs_a_supply_point_and_a_sortie_even_if_it_meets_nothing():
    game = raided(TWO, BOMBER, orders={"chase": "ask"})
    fly(game, "intercept with F-1 F-2")
    play(game, "break-off")
    assert (points(game, "nato"), air(game, "F-1").sorties, shots(game)) == (98, 2, [])


@pytest.mark.rule("16.4.1")
def test_no_more_interceptors_fly_than_can_be_paid_for():
    game = raided(TWO, BOMBER, sides={"nato": {"supply": 1}})
    assert refusal(game, "intercept with F-1 F-2").rule == "8.5"


def test_the_raid_flies_two_hexes_first_and_then_each_side_two_in_turn():
    game = chased("chase", "course")
    steps = [(asked(game), *positions(game).values())]
    for order in ("continue", "close", "continue"):
        steps.append((asked(play(game, order)), *positions(game).values()))
    assert steps == [
        ("course", "0509", "0502"),
        ("chase", "0507", "0502"),
        ("course", "0507", "0504"),
        ("chase", "0505", "0504"),
    ]


def test_interceptors_may_go_anywhere_within_two_hexes():
    game = chased("chase")
    assert len([text for text in options(game) if text.startswith("to ")]) == 19
    assert refusal(game, "to 0505").rule == "16.4.3.5"
    assert positions(play(game, "to 0500")) == {RAID: "0505", HUNTERS: "0500"}


def test_a_raid_that_flies_into_the_interceptors_hex_is_fought_before_it_bombs():
    game = play(chased("chase"), "to 0503", "to 0503")
    fired = [(event.weapon, event.hex) for event in events(game, "fired")]
    assert fired[:2] == [("air-to-air", "0503"), ("bombs", "0503")]


def test_a_raid_that_is_chased_may_turn_back():
    game = answer(play(chased("course"), "turn-back"), course="continue", intercept="ignore")
    assert (routes(game)[RAID], bombers(game)) == (row(17, 9) + row(10, 17), [])


def test_a_raid_that_is_chased_may_take_a_longer_way_to_its_target():
    game = answer(play(chased("course"), "via 0709"), course="continue", intercept="ignore")
    assert "0709" in routes(game)[RAID]
    assert bombers(game) == ["B-1"]


@pytest.mark.rule("11.2")
def test_ruling_a_raid_is_offered_no_detour_beyond_its_range():
    game = chased("course", aircraft={"bomber": AIRCRAFT["bomber"] | {"movement": 28}})
    assert options(game) == ["continue", "turn-back", "via 0507", "via 0508"]


@pytest.mark.rule("11.2")
def test_ruling_interceptors_are_offered_no_move_from_which_they_could_not_get_home():
    game = chased("chase", aircraft={"fighter": AIRCRAFT["fighter"] | {"movement": 7}})
    play(game, "to 0500")
    assert "to 0502" in options(game)
    assert "to 0501" in options(game)
    assert "to 0700" in options(game)
    assert "to 0900" not in options(play(game, "to 0700"))


@pytest.mark.rule("16.3.1", "11.2")
def test_a_second_interception_starts_when_the_first_has_fought_and_before_it_lands():
    game = chased(nato=TWO)
    assert (len(shots(game)), positions(game)) == (1, {RAID: "0505", HUNTERS: "0505"})
    assert options(game) == ["ignore", "wait", "send F-2"]


def test_interceptors_fly_home_by_turns_with_the_raid():
    game = wait_until(chased(nato=TWO), "0503")
    assert positions(game) == {RAID: "0503", HUNTERS: "0503"}


@pytest.mark.rule("2.5", "11.2", "16.3.1")
def test_interceptors_are_not_intercepted_even_when_detected():
    game = raided(ONE, ["bomber", "fighter"])
    fly(game, "intercept with F-1", 1)
    answer(game, intercept="ignore")
    assert events(game, "detected")[-1].units == ("F-1",)
    assert (air(game, "B-2").sorties, len(routes(game))) == (2, 2)


def test_a_unit_that_is_hit_flies_home_without_bombing():
    game = raided(ONE, BOMBER)
    fly(game, "intercept with F-1", MISS, MISS, 6)
    answer(game, intercept="ignore")
    assert (routes(game)[RAID], bombers(game)) == (row(17, 5) + row(6, 17), [])


def split(hit_on_the_way_home):
    """Of two bombers, one is hit by the guns of N-2."""
    guns = {"guns": {"size": "brigade", "strength": 1, "movement": 4, "anti_air": 3}}
    nato = {"N-1": unit("foot", "0503"), "N-2": unit("guns", "0507")}
    scene = front(wing("F", "west", *ONE), wing("B", "east", *BOMBER * 2), nato=nato, types=guns)
    game = segment(**scene)
    fly(game, "strike N-1 with B-1 B-2", *[MISS] * 3 * hit_on_the_way_home, 3)
    return game


@pytest.mark.rule("14.2")
def test_ruling_an_aborted_unit_flies_straight_home_afterwards_and_can_be_intercepted():
    game = split(hit_on_the_way_home=False)
    while game.decision.about[0] == RAID:
        game.apply("wait")
    assert (asked(game), list(routes(game)), len(bombers(game))) == ("intercept", [RAID], 1)
    assert routes(play(game, "ignore"))["FLIGHT-2"] == row(7, 17)


@pytest.mark.rule("14.2")
def test_ruling_a_stack_that_is_hit_on_its_way_home_stays_together():
    game = answer(split(hit_on_the_way_home=True), intercept="ignore")
    assert (len(events(game, "air-unit-hit")), list(routes(game))) == (1, [RAID])


def test_ruling_after_an_undetected_strike_on_their_base_interceptors_fight_at_once():
    armed = {"west": {"name": "West", "hex": "0502", "capacity": 6, "anti_air": 2}}
    scene = front(wing("F", "west", *ONE), wing("B", "east", *BOMBER), airfields=armed)
    game = segment(**scene | {"sectors": {}, "nato": {}})
    fly(game, "strike WEST with B-1")
    play(game, "intercept with F-1")
    fired = [(event.weapon, event.hex) for event in events(game, "fired")]
    assert fired == [("bombs", "0502"), ("ground-to-air", "0502"), ("air-to-air", "0502")]


def test_ruling_interceptors_that_take_off_under_a_detected_raid_let_it_move_first():
    game = raided(ONE, BOMBER, "strike WEST with B-1", orders={"chase": "ask"})
    fly(game, "ignore")
    play(game, "intercept with F-1")
    assert (positions(game), shots(game)) == ({RAID: "0504", HUNTERS: "0502"}, [])


def test_interceptors_that_get_home_with_the_raid_escape_its_bombs():
    game = raided(ONE, BOMBER, "strike WEST with B-1", orders={"chase": "ask", "detect": "ask"})
    answer(play(wait_until(game, "0506"), "intercept with F-1"), detect="wait")
    fly(game, "to 0504", MISS, MISS, 5)  # the fighter, the base's guns, the bombs
    answer(game, detect="wait", intercept="ignore")
    assert (game.view().air.installation("WEST").hits, air(game, "F-1").hits) == (1, 0)


def test_the_standing_order_nearest_sends_one_for_each_raider_from_the_nearest_base():
    nato = {"G-1": flyer("fighter", "north")} | wing("F", "west", *ONE * 3)
    orders = {"intercept": "nearest", "chase": "ask"}
    game = segment(**front(nato, wing("B", "east", *BOMBER * 2), airfields=NORTH, orders=orders))
    game.apply("strike N-1 with B-1 B-2")
    assert game.view().air.flights[HUNTERS].units == ("F-1", "F-2")


def test_the_standing_order_nearest_waits_until_the_raid_is_within_eight_hexes():
    orders = {"intercept": "nearest", "course": "ask"}
    game = raided(ONE, BOMBER, orders=orders, sectors=radar("nato", row(0, 14)))
    assert positions(game) == {RAID: "0514"}  # it has been detected
    assert positions(play(game, "continue")) == {RAID: "0510", HUNTERS: "0502"}


def test_the_standing_order_never_sends_nothing():
    game = raided(ONE, BOMBER, orders={"intercept": "never"})
    assert (asked(game), list(routes(game))) == ("movement", [RAID])


def test_the_standing_order_close_gives_up_a_stern_chase_at_the_enemys_ground():
    game = raided(ONE, BOMBER)
    fly(game, "ignore")
    answer(play(game, "intercept with F-1"), intercept="ignore")
    assert (shots(game), max(routes(game)[HUNTERS])) == ([], "0508")


def test_the_raider_learns_of_unseen_interceptors_only_their_marker_and_its_errand():
    view = chased("chase").view("wp")
    flight = view.air.flights[HUNTERS]
    assert (flight.mission, flight.detected, tuple(flight.units)) == ("intercept", False, ())
    assert "F-1" not in str(view.to_dict())
