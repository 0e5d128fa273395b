"""Airborne and airmobile drops. The Pact's P-1 is at EAST, in 0517."""

import pytest
from battles import asked, places, play, refusal, terrain
from field import events, options, skip_to, unit
from skies import AIRCRAFT
from sorties import (
    MISS,
    answer,
    columns,
    duels,
    points,
    radar,
    roll,
    routes,
    row,
    segment,
    wing,
)

pytestmark = pytest.mark.rule("16.4.3.4")

PARAS = {"size": "regiment", "strength": 4, "reduced": 2, "movement": 5}
TYPES = {
    **{name: PARAS | {"symbol": name} for name in ("airborne", "airmobile", "mountain", "marine")},
    "air-armour": PARAS | {"symbol": "airborne", "armoured": True},
    "flak": {"size": "brigade", "strength": 1, "movement": 4, "anti_air": 3},
}
JUMP = "drop 0505 with P-1 by aircraft"
TWO = {"P-1": unit("airborne", "0517"), "P-2": unit("airborne", "0517")}


def ready(type="airborne", hex="0517", capacity=3, **changes):
    changes = {"wp": {"P-1": unit(type, hex), "W-1": unit("foot", "0919")}} | changes
    return segment(types=TYPES, sides={"wp": {"air_transport": capacity}}, **changes)


def fate(game, order, die):
    game = game.copy()
    roll(game, order, die)
    return "lost" if "P-1" in game.view().eliminated else game.view().unit("P-1").hits


def left(game):
    return game.view().air.transport_left["wp"]


@pytest.mark.parametrize("type", ["airborne", "airmobile", "mountain", "marine"])
def test_light_troops_are_dropped_on_enemy_ground_and_take_it(type):
    game = ready(type)
    roll(game, JUMP, 1)
    assert (places(game, "wp")["P-1"], game.view().control("0505")) == ("0505", "wp")
    assert game.view().control("0506") == "nato"


def test_other_troops_are_not_dropped():
    assert refusal(ready("foot"), JUMP).rule == "16.4.3.4"


def test_a_unit_that_has_moved_is_not_dropped():
    game = play(ready(hex="0516"), "move P-1 0517")
    assert "moved" in refusal(game, JUMP).reason


@pytest.mark.parametrize(
    ("ground", "carrier", "zone", "modifier"),
    [
        ("clear", "aircraft", False, -1),
        ("clear", "helicopter", False, -2),
        ("clear", "aircraft", True, 0),
        ("rough", "aircraft", False, 1),
        ("woods", "aircraft", False, 1),
        ("city", "aircraft", False, 1),
        ("woods", "helicopter", True, 1),
    ],
)
def test_a_modified_six_is_a_hit_and_a_nine_the_loss_of_the_unit(ground, carrier, zone, modifier):
    game = ready(
        map=terrain(ground, "0508"), nato={"N-1": unit("division", "0507")} if zone else {}
    )
    order = f"drop 0508 with P-1 by {carrier}"
    fates = {5: 0, 6: 1, 8: 1, 9: "lost"}
    fates = {total - modifier: each for total, each in fates.items() if total - modifier <= 10}
    assert {die: fate(game, order, die) for die in fates} == fates


def test_ruling_wooded_rough_adds_two():
    game = ready(map=terrain("wooded-rough", "0505"))
    assert [fate(game, JUMP, die) for die in (3, 4, 6, 7)] == [0, 1, 1, "lost"]


def test_each_unit_rolls_for_itself():
    game = ready(wp=TWO)
    roll(game, "drop 0505 with P-1 P-2 by aircraft", 10, 1)
    assert places(game, "wp") == {"P-2": "0505"}


@pytest.mark.parametrize("ground", ["mountain", "wooded-mountain", "swamp"])
def test_no_drop_is_made_on_mountains_or_swamp(ground):
    assert refusal(ready(map=terrain(ground, "0505")), JUMP).rule == "16.4.3.4"


def test_no_drop_is_made_on_an_enemy_unit():
    assert refusal(ready(nato={"N-1": unit("foot", "0505")}), JUMP).rule == "16.4.3.4"


def test_no_drop_is_made_on_an_interdicted_hex():
    game = ready(wp_air=wing("B", "east", "bomber"))
    roll(game, "interdict 0505 with B-1", 1)
    assert refusal(game, JUMP).rule == "16.4.3.4"


def test_helicopters_fly_ten_hexes():
    game = ready()
    assert refusal(game, "drop 0506 with P-1 by helicopter").rule == "11.2"
    assert fate(game, "drop 0507 with P-1 by helicopter", 1) == 0


@pytest.mark.parametrize(
    ("hex", "ground", "carriers"),
    [
        ("0517", "woods", ["helicopter", "aircraft"]),
        ("0515", "clear", ["helicopter"]),
        ("0515", "rough", ["helicopter"]),
    ],
)
def test_aircraft_load_at_airfields_and_helicopters_in_the_open_too(hex, ground, carriers):
    game = play(ready(hex=hex, map=terrain(ground, hex)), "drop P-1")
    assert options(game) == ["cancel", *carriers]


def test_nothing_loads_in_woods_with_no_airfield():
    game = ready(hex="0515", map=terrain("woods", "0515"))
    assert refusal(game, "drop 0510 with P-1 by helicopter").rule == "16.4.3.4"


def test_after_landing_a_unit_may_spend_half_its_movement_and_then_no_more():
    game = ready()
    roll(game, JUMP, 1)
    assert {"to 0502", "to 0501"} & set(options(game)) == {"to 0502"}
    assert "move P-1" not in options(play(game, "stop"))


@pytest.mark.rule("11.4.2")
def test_both_carriers_draw_on_one_allowance_that_comes_back_each_turn():
    game = ready(wp=TWO, capacity=1)
    assert refusal(game, "drop 0505 with P-1 P-2 by aircraft").rule == "11.4.2"
    roll(game, JUMP, 1)
    assert refusal(play(game, "stop"), "drop 0510 with P-2 by helicopter").rule == "11.4.2"
    assert left(skip_to(game, "first-initiative", 2)) == 1


@pytest.mark.rule("11.4.2")
def test_an_armoured_unit_takes_twice_the_transport():
    game = ready("air-armour")
    roll(game, JUMP, 1)
    assert left(game) == 1


@pytest.mark.rule("11.4.2")
def test_ruling_transports_that_are_hit_press_on_and_each_hit_is_lost_for_good():
    nato, sectors = {"N-1": unit("flak", "0508")}, radar("nato", columns(0, 9))
    game = ready(wp=TWO, nato=nato, sectors=sectors)
    roll(game, "drop 0505 with P-1 P-2 by aircraft", 3, 1, 1)
    landed = [(each.hex, each.flipped) for each in game.view().units("wp")]
    assert landed == [("0505", True)] * 2
    assert [left(skip_to(game, "first-initiative", turn)) for turn in (2, 3)] == [2, 2]


def test_ruling_only_the_escort_costs_supply_and_a_hit_on_landing_does_not_flip():
    game = ready(wp_air=wing("B", "east", "multirole"))
    roll(game, f"{JUMP} escort B-1", 7)
    paras = game.view().unit("P-1")
    assert (points(game, "wp"), paras.strength, paras.flipped) == (99, 3, False)
    assert routes(game) == {"FLIGHT-1": row(17, 5) + row(6, 17)}


def test_ruling_transports_can_be_intercepted_and_have_no_ecm():
    game = ready(nato_air=wing("F", "west", "fighter"), sectors=radar("nato", columns(0, 9)))
    game.apply("drop 0503 with P-1 by aircraft")
    roll(game, "intercept with F-1", 6, 1)
    assert duels(game) == [("F-1", "TRANSPORTS", 6, 1)]
    assert [event.face for event in events(game, "rolled")] == [6, 1]
    assert game.view().unit("P-1").flipped


@pytest.mark.rule("16.2.7", "16.5")
@pytest.mark.parametrize(("ecm_die", "hits"), [(3, 1), (2, 0)])
def test_an_escorts_ecm_protects_the_transports_from_fighters(ecm_die, hits):
    game = ready(
        nato_air=wing("F", "west", "fighter", "fighter"),
        wp_air=wing("B", "east", "jammed"),
        aircraft={"jammed": AIRCRAFT["multirole"] | {"ecm": 3}},
        sectors=radar("nato", columns(0, 9)),
    )
    game.apply("drop 0503 with P-1 by aircraft escort B-1")
    game.set_standing_order("wp", "detect", "ask")
    game.apply("intercept with F-1 F-2")
    game.fix_dice(MISS, 7, ecm_die)  # 7, less one for a slow target, just hits
    answer(game, detect="wait")
    assert ("F-2", "TRANSPORTS", 6, hits) in duels(game)


def test_troops_whose_transports_turn_back_stay_where_they_were():
    scene = {"nato_air": wing("F", "west", "fighter"), "sectors": radar("nato", columns(0, 9))}
    game = ready(orders={"course": "ask"}, **scene)
    play(game, JUMP, "intercept with F-1", "turn-back")
    answer(game, course="continue", intercept="ignore")
    assert (asked(game), places(game, "wp")["P-1"]) == ("movement", "0517")
