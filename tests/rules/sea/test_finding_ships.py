import pytest
from field import events, options, skip_to
from naval_air import scene
from seas import afloat, at_sea, do, rolls, seas, ship
from skies import flyer

import redstrike as rs


def attempts(game):
    return [e.purpose for e in game.events if e.kind == "rolled" and "to detect" in e.purpose]


@pytest.mark.rule("13", "13.2", "17.3")
def test_example_a_german_submarine_meets_a_soviet_one():
    boat = {"anti_submarine": 6}
    german, soviet = ship("boat", "0508", **boat), ship("boat", "0510", **boat)
    game = at_sea(seas({"U-BOOT": german}, {"KILO": soviet}, initiative="nato"), 8, 1)
    do(game, "sail U-BOOT", "to 0509")
    assert attempts(game) == ["U-BOOT to detect KILO", "KILO to detect U-BOOT"]
    assert (afloat(game, "U-BOOT").detected, afloat(game, "KILO").detected) == (True, False)

    game.fix_dice(9, 2)
    do(game, "wait", "to 0510")
    assert rolls(game, "to detect") == [8, 1, 9]
    assert not afloat(game, "KILO").detected

    game.set_standing_order("nato", "return-fire", "ask")
    do(game, "intercept KILO", "attack U-BOOT", "anti-submarine KILO")
    assert game.decision.kind == "return-fire"
    assert afloat(game, "KILO").detected
    assert afloat(game, "U-BOOT").hits == 2, "a margin of 4, taken before it can answer"


@pytest.mark.rule("13.2")
@pytest.mark.parametrize(
    ("side", "watcher", "quarry", "needed", "reach"),
    [
        ("nato", "tender", "tender", 7, 3),
        ("nato", "tender", "boat", 4, 1),
        ("nato", "boat", "tender", 6, 2),
        ("nato", "boat", "boat", 4, 1),
        ("wp", "tender", "tender", 6, 3),
        ("wp", "tender", "boat", 4, 1),
        ("wp", "boat", "tender", 6, 2),
        ("wp", "boat", "boat", 3, 1),
    ],
)
def test_each_kind_of_ship_has_its_number_and_its_range(side, watcher, quarry, needed, reach):
    fleets = [{"EYE": ship(watcher, "0504", detected=True)}, {"PREY": ship(quarry, "0510")}]
    scenario = seas(*(fleets if side == "nato" else fleets[::-1]), initiative=side)
    for face, found in ((needed, True), (needed + 1, False)):
        game = do(at_sea(scenario, face), "sail EYE", f"to 05{9 - reach:02}")
        assert not attempts(game)
        game.apply(f"to 05{10 - reach:02}")
        assert afloat(game, "PREY").detected == found


@pytest.mark.rule("13.2")
def test_a_watcher_tries_again_after_ten_points_and_once_in_its_own_hex():
    scenario = seas({"EYE": ship("tender", "0510", detected=True)}, {"A": ship("tender", "0514")})
    game = do(at_sea(scenario, *[10] * 5), "sail A")
    for hex in ["0513", "0512"] * 5:
        game.apply(f"to {hex}")
    assert len(attempts(game)) == 1
    game.apply("to 0513")
    assert len(attempts(game)) == 2
    do(game, "to 0510", "to 0511", "to 0510")
    assert len(attempts(game)) == 3


@pytest.mark.rule("13", "17.1.3")
def test_a_stack_is_found_whole_but_its_submarines_apart():
    stack = {"A": ship("tender", "0510"), "B": ship("tender", "0510"), "SUB": ship("boat", "0510")}
    game = at_sea(seas(stack, {"EYE": ship("tender", "0514", detected=True)}), 1)
    do(game, "sail EYE", "to 0513")
    seen = game.view("wp").sea
    assert [each.id for each in seen.ships("nato")] == ["A", "B"]
    assert seen.contacts("nato") == ("0510",)


@pytest.mark.rule("13.2")
def test_ships_do_not_see_across_land():
    island = {"0511": {"terrain": "clear", "country": "FRG"}}
    fleets = {"A": ship("tender", "0510")}, {"EYE": ship("tender", "0514", detected=True)}
    game = do(at_sea(seas(*fleets, hexes=island)), "sail EYE", "to 0512")
    assert not attempts(game)


@pytest.mark.rule("13.2")
def test_a_ship_that_passes_a_coastal_city_is_detected():
    scenario = seas(None, {"A": ship("boat", "0316")}, hexes={"0317": {"terrain": "city"}})
    game = do(at_sea(scenario), "sail A to 0316 via 0317")
    assert [(event.ships, event.hex) for event in events(game, "ships-detected")] == [
        (("A",), "0317")
    ]


@pytest.mark.rule("13.3")
@pytest.mark.parametrize(("hex", "kept"), [("0511", True), ("0512", False)])
def test_a_submarine_beyond_every_sensor_is_lost_in_the_end_stage(hex, kept):
    hunted = {"SUB": ship("boat", hex, detected=True), "TOP": ship("tender", "0916", detected=True)}
    game = at_sea(seas({"EYE": ship("tender", "0510")}, hunted))
    assert afloat(skip_to(game, "third-initiative"), "SUB").detected
    skip_to(game, "first-initiative", turn=2)
    assert (afloat(game, "SUB").detected, afloat(game, "TOP").detected) == (kept, True)


@pytest.mark.rule("13")
def test_an_undetected_ship_can_not_be_attacked_nor_told_from_none():
    gunboat = {"A": ship("group", "0511", bombardment=5, detected=True)}
    game = do(
        at_sea(seas({"SUB": ship("tender", "0510"), "FAR": ship("boat", "0103")}, gunboat)),
        "sail A",
    )
    assert not [each for each in options(game) if each.startswith("attack")]
    told = []
    for id in ("SUB", "FAR"):
        with pytest.raises(rs.IllegalOrder) as refused:
            game.apply(f"attack {id}")
        told.append(str(refused.value).replace(id, ""))
    assert told[0] == told[1]


def test_ruling_no_player_sees_an_attempt_at_detection_that_fails():
    fleets = {"N": ship("tender", "0510")}, {"W": ship("tender", "0516")}
    game = do(at_sea(seas(*fleets), 10, 10), "sail W to 0512")
    assert len(attempts(game)) == 2
    for side in ("nato", "wp"):
        assert not [event for event in game.view(side).events if "to detect" in event.text]
    assert len(events(game, "sailed")) == 1


def test_a_force_that_finds_an_enemy_may_go_on_or_think_again():
    fleets = {"N": ship("tender", "0510")}, {"W": ship("tender", "0516", detected=True)}
    game = at_sea(seas(*fleets), 1)
    assert game.apply("sail W to 0511") == rs.Status.WAITING
    assert (game.decision.kind, afloat(game, "W").hex) == ("sighting", "0513")
    assert afloat(do(game.copy(), "to 0515", "to 0516", "stop"), "W").hex == "0516"
    game.apply("continue")
    assert afloat(game, "W").hex == "0511"
    assert game.decision.kind == "movement"


@pytest.mark.rule("13.2")
def test_ruling_the_points_of_an_attack_allow_no_new_attempt_before_it():
    boat = ship("boat", "0511", anti_submarine=1)
    game = at_sea(seas({"N": ship("tender", "0510", detected=True)}, {"SUB": boat}), 10, 10)
    assert attempts(game) == ["N to detect SUB"]
    do(game, "sail SUB", "attack N", "anti-submarine SUB")
    assert (len(attempts(game)), len(events(game, "fired"))) == (1, 1)


@pytest.mark.rule("13.2")
@pytest.mark.parametrize(("face", "found"), [(6, True), (7, False)])
def test_a_ship_tries_once_for_a_patrol_that_it_comes_within_four_hexes_of(face, found):
    scenario = seas(None, {"A": ship("tender", "0512")}, nato_air={"CAP": flyer("fighter", "west")})
    game = rs.Game(scenario, seed=1, dice=[10])
    skip_to(do(game, "patrol CAP 0504"), "first-initiative").fix_dice(face)
    do(game, "sail A", "to 0509")
    assert not rolls(game, "the detection of")
    game.apply("to 0506")
    assert rolls(game, "the detection of") == [face]
    assert [flight.detected for flight in game.view("wp").air.flights.values()] == [found]


@pytest.mark.rule("13.2")
@pytest.mark.parametrize(("face", "found"), [(8, True), (9, False)])
def test_ruling_early_warning_tries_once_a_turn_for_a_ship_that_lies_still(face, found):
    scenario = scene(
        wp_ships={"W-1": ship("tender", "0510")},
        nato_air={"E-2": flyer("hawkeye", "0503")},
    )
    game = skip_to(rs.Game(scenario, seed=1, dice=[face] * 50), "third-reaction")
    assert (rolls(game, "E-2 to detect"), afloat(game, "W-1").detected) == ([face], found)


@pytest.mark.rule("13")
def test_ships_that_sail_into_a_detected_stack_and_stay_are_detected_with_it():
    fleet = {"A": ship("tender", "0513"), "B": ship("tender", "0512", detected=True)}
    game = do(at_sea(seas(None, fleet)), "sail A to 0512")
    (report,) = events(game, "ships-detected")
    assert (report.ships, report.rule) == (("A",), "13.2")
    assert game.view("nato").sea.contacts("wp") == ()


@pytest.mark.rule("13", "14.3")
@pytest.mark.parametrize("detected", [True, False])
def test_the_enemy_is_told_of_a_hit_on_a_ship_only_if_it_is_detected(detected):
    fleet = {"A": ship("tender", "0509", detected=detected)}
    game = do(at_sea(seas(None, fleet, mines={"east": 4}), 4), "sail A to 0510")
    assert afloat(game, "A").hits == 1
    assert ("ship-hit" in [event.kind for event in game.view("nato").events]) == detected


@pytest.mark.rule("13", "13.2")
def test_one_lookout_may_find_two_stacks_at_once():
    fleet = {"A": ship("tender", "0510"), "B": ship("tender", "0510"), "C": ship("tender", "0610")}
    game = at_sea(seas(fleet, {"EYE": ship("tender", "0514", detected=True)}), 1, 1)
    do(game, "sail EYE", "to 0513")
    assert [each.id for each in game.view("wp").sea.ships("nato")] == ["A", "B", "C"]


@pytest.mark.rule("13.2")
def test_no_attempt_is_spent_on_a_ship_in_plain_sight():
    fleets = {"EYE": ship("tender", "0507", detected=True)}, {"A": ship("tender", "0511")}
    game = at_sea(seas(*fleets, hexes={"0510": {"terrain": "city", "country": "GDR"}}))
    assert afloat(do(game, "sail A", "to 0510"), "A").detected
    assert not attempts(game)
