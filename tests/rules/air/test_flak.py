"""Ground-to-air fire, and close air defence."""

import pytest
from battles import cut_off
from field import TYPES, options, unit
from raids import MISS, WATCHED, act, air, base, bombers, gun, raid, rockets, shots, sightings
from skies import flyer

import redstrike as rs

BOMBER = {"role": "strike", "bombing": 5, "movement": 40, "hits": 5}
STURDY = {"bomber": BOMBER}
PASS, STRIKE = "interdict 0508 with B-1", "strike N-1 with B-1"


def expected(nato, **changes):
    """The Pact's aircraft are detected in 0510, before they reach the guns in 0509."""
    return raid(nato, sectors=WATCHED, **{"aircraft": STURDY} | changes)


def first_shot(game, order, *dice):
    game.fix_dice(*dice, *[MISS] * 9)
    game.apply(order)
    return shots(game)[0]


@pytest.mark.rule("15.7", "15.7.1", "15.7.3", "15.7.4")
@pytest.mark.parametrize(("ecm_roll", "hits", "bombs"), [(4, 1, []), (3, 0, [MISS])])
def test_example_of_a_backfire_attacking_the_3rd_armored_hq(ecm_roll, hits, bombs):
    game = expected(
        {"N-1": unit("hq", "0509", nation="USA")},
        types={
            "hq": {"role": "hq", "size": "division", "strength": 1, "movement": 8, "anti_air": 3}
        },
        aircraft={"bomber": BOMBER | {"ecm": 6}},
    )
    act(game, STRIKE, dice=[3, ecm_roll, *bombs])
    assert air(game, "B-1").hits == hits
    assert len(shots(game, "bombs")) == len(bombs)


@pytest.mark.rule("15.7.3")
def test_the_margin_of_the_roll_gives_the_hits():
    game = expected({"N-1": gun(11)})
    hits = [first_shot(game.copy(), PASS, roll).hits for roll in range(10, 0, -1)]
    assert hits == [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]  # margins 1 to 10
    game = expected({"N-1": gun(4)})
    assert [first_shot(game.copy(), PASS, roll).hits for roll in (4, 5)] == [1, 0]


@pytest.mark.rule("15.7.3")
@pytest.mark.parametrize(("ecm_roll", "hits"), [(10, 2), (8, 2), (7, 1), (5, 1), (4, 0)])
def test_the_best_ecm_in_the_stack_takes_back_its_own_margin(ecm_roll, hits):
    game = expected({"N-1": gun(5)}, wp_air=bombers(1) | {"J-1": flyer("jammer", "east")})
    assert first_shot(game, f"{PASS} J-1", 2, ecm_roll).hits == hits


@pytest.mark.rule("15.7.3")
def test_ruling_slow_aircraft_are_no_easier_to_hit_from_the_ground():
    game = expected({"N-1": gun(4)}, aircraft={"bomber": BOMBER | {"slow": True}})
    assert first_shot(game, PASS, 5).hits == 0


@pytest.mark.rule("15.7")
def test_ruling_each_gun_overflown_fires_on_the_way_out_and_on_the_way_home():
    nato = {"N-1": gun(3), "N-2": gun(3), "N-3": gun(3, "0508"), "N-4": gun(3, "0608")}
    game = act(expected(nato), "interdict 0507 with B-1", dice=[MISS] * 7)
    assert [shot.firer for shot in shots(game)] == ["N-1", "N-2", "N-3", "N-3", "N-1", "N-2"]
    assert game.view().supply_points["nato"] == 100


@pytest.mark.rule("15.7", "16.1")
def test_an_air_base_fires_on_aircraft_that_pass_over_it():
    game = expected({}, airfields={"front": base("0509", anti_air=4)})
    shot = first_shot(game, PASS, 4)
    assert (shot.firer, shot.factor, shot.modifiers, shot.hits) == ("FRONT", 4, (), 1)


@pytest.mark.rule("15.7")
def test_the_owner_may_hold_a_guns_fire():
    game = act(expected({"N-1": gun(9)}, ask=["flak"]), STRIKE)
    assert (game.decision.side, options(game)) == ("nato", ["fire", "hold"])
    assert not shots(act(game, "hold", dice=[MISS]))


@pytest.mark.rule("15.7")
def test_no_gun_fires_into_a_hex_where_its_own_aircraft_fly():
    game = expected({"N-1": gun(9)}, nato_air={"E-1": flyer("sentry", "0509")})
    game.fix_dice(*[MISS] * 5)
    game.apply(STRIKE)
    assert (len(shots(game)), len(shots(game, "bombs"))) == (0, 1)


@pytest.mark.rule("15.7")
def test_a_helicopter_on_a_forward_base_does_not_silence_its_guns():
    game = expected({"N-1": gun(9)}, nato_air={"H-1": flyer("gunship", "N-1")})
    assert first_shot(game, STRIKE, 9).hits == 1


@pytest.mark.rule("14.2", "15.7")
def test_a_unit_hit_on_the_way_aborts_and_the_rest_go_on():
    game = expected({"N-1": gun(3)}, wp_air=bombers(2), ask=["air-hit"])
    act(game, f"{PASS} B-2", dice=[3])
    assert (game.decision.side, options(game)) == ("wp", ["hit B-1", "hit B-2"])
    act(game, "hit B-1", dice=[MISS, MISS])  # the bombs, and the gun again on B-2
    assert [shot.firer for shot in shots(game, "bombs")] == ["B-2"]


@pytest.mark.rule("14.2", "15.7.3")
def test_no_unit_takes_a_second_hit_until_each_has_one():
    game = expected({"N-1": gun(3), "N-2": gun(3)}, wp_air=bombers(3), ask=["air-hit"])
    act(game, f"{PASS} B-2 B-3", "hit B-2", dice=[3, 3])
    assert options(game) == ["hit B-1", "hit B-3"]
    game = act(expected({"N-1": gun(9)}, wp_air=bombers(2)), f"{PASS} B-2", dice=[3])
    assert sorted(each.hits for each in game.view().air.units("wp")) == [1, 2]


@pytest.mark.rule("14.2")
def test_a_unit_shot_down_is_lost_in_sight_of_both_sides():
    game = act(raid({"N-1": gun(9), "N-2": gun(9)}, sectors=WATCHED), PASS, dice=[3])
    assert game.view("nato").air.lost == game.view("wp").air.lost == ("B-1",)
    assert not game.view().air.flights


@pytest.mark.rule("15.7.1", "16.6")
def test_a_bomber_detected_before_the_target_and_hit_there_drops_no_bombs():
    game = expected({"N-1": gun(3)})
    game.fix_dice(3)
    assert game.apply(STRIKE) == rs.Status("cut short")
    assert (air(game, "B-1").hits, shots(game, "bombs")) == (1, [])


@pytest.mark.rule("15.7.1")
def test_a_bomber_detected_over_the_target_and_the_guns_fire_at_once():
    game = act(raid({"N-1": gun(4)}), STRIKE, dice=[1, 1, 4])  # look, bombs, gun
    assert (shots(game, "bombs")[0].factor, shots(game)[0].factor) == (5, 4)
    assert (game.view().unit("N-1").hits, air(game, "B-1").hits) == (2, 1)


@pytest.mark.rule("15.7.1")
def test_a_gun_destroyed_by_a_bomber_that_it_saw_overhead_still_fires():
    game = act(raid({"N-1": gun(4, strength=1, reduced=1)}), STRIKE, dice=[1, 5, 4])
    assert ("N-1" in game.view().eliminated, air(game, "B-1").hits) == (True, 1)


@pytest.mark.rule("15.7.2", "13.2")
def test_an_undetected_bomber_strikes_first_and_then_meets_what_is_left_of_the_guns():
    game = act(raid({"N-1": gun(4)}), STRIKE, dice=[MISS, 1, 3])
    assert sightings(game) == [("0509", "its own attack")]
    assert [(shot.factor, shot.hits) for shot in shots(game)] == [(2, 0)]


@pytest.mark.rule("15.7.2")
def test_a_gun_destroyed_by_an_undetected_bomber_does_not_fire():
    game = act(raid({"N-1": gun(4, strength=1, reduced=1)}), STRIKE, dice=[MISS, 5])
    assert ("N-1" in game.view().eliminated, shots(game)) == (True, [])


@pytest.mark.rule("15.7.4")
@pytest.mark.parametrize(
    ("nation", "highest"), [("NLD", 6), ("USA", 5), ("FRA", 5), ("FRG", 5), ("BEL", 4), ("GBR", 3)]
)
def test_close_air_defence_depends_on_the_targets_nation(nation, highest):
    game = expected({"N-1": gun(3, nation=nation)})
    assert [first_shot(game.copy(), STRIKE, roll).hits for roll in (highest, highest + 1)] == [1, 0]


@pytest.mark.rule("15.7.4")
def test_every_nation_of_the_pact_has_close_air_defence_of_one():
    wp = {"W-1": gun(3, "0510", nation="POL")}
    game = raid(wp=wp, nato_air={"A-1": flyer("bomber", "west")}, initiative="nato")
    rolls = [first_shot(game.copy(), "strike W-1 with A-1", 1, MISS, roll) for roll in (4, 5)]
    assert [shot.hits for shot in rolls] == [1, 0]


@pytest.mark.rule("15.7.4")
@pytest.mark.parametrize("order", [PASS, "interdict 0509 with B-1"])
def test_close_air_defence_is_only_for_the_target(order):
    assert first_shot(expected({"N-1": gun(3, nation="USA")}), order, 4).hits == 0


@pytest.mark.rule("15.7.3")
def test_a_unit_with_no_anti_air_fires_only_on_aircraft_that_attack_it():
    game = expected({"N-1": unit("foot", "0509", nation="USA")})
    assert not shots(act(game, PASS, dice=[MISS]))
    assert first_shot(game, STRIKE, 2).hits == 1


@pytest.mark.rule("15.7.3", "30.14")
@pytest.mark.parametrize("nation", ["GBR", "USA"])
def test_bad_weather_gives_a_unit_with_no_anti_air_two_against_its_attackers(nation):
    storm = {"storm": {"then": {"do": "bad-weather"}}}
    aircraft = {"bomber": BOMBER | {"movement": 80}}
    target = {"N-1": unit("foot", "0509", nation=nation)}
    game = expected(target, special_rules=storm, aircraft=aircraft)
    assert first_shot(game, STRIKE).factor == 2


@pytest.mark.rule("15.7.4")
@pytest.mark.parametrize(
    ("target", "close"), [("N-1", ["N-1", "N-2"]), ("front", ["FRONT"]), ("R-2", ["R-2"])]
)
def test_ruling_close_air_defence_is_for_the_stack_airfield_or_radar_attacked(target, close):
    watch = WATCHED["watch"]
    radars = watch["installations"] | {"r-2": {"name": "Radar", "hex": "0509"}}
    game = raid(
        {"N-1": gun(1, nation="USA"), "N-2": gun(1, nation="BEL")},
        airfields={"front": base("0509", anti_air=1)},
        sectors={"watch": watch | {"installations": radars}},
    )
    first_shot(game, f"strike {target} with B-1")
    assert [shot.firer for shot in shots(game) if shot.modifiers] == close


@pytest.mark.rule("14.1.1")
def test_each_hit_on_a_unit_takes_one_from_its_anti_air():
    game = act(expected({"N-1": gun(5)}, wp={"M-1": rockets(2)}), "launch M-1 at N-1")
    assert first_shot(game, PASS).factor == 3


@pytest.mark.rule("8.2")
def test_a_unit_that_is_out_of_supply_fires_at_half_its_anti_air():
    game = expected({"N-1": gun(5)}, turn=2, **cut_off("nato"))
    assert first_shot(game, PASS).factor == 3


def supported(hq="0507", corps="0902", parent="N-HQ", beside=None, **changes):
    """N-1 has no guns of its own. Its division has a factor of 3, and the corps above one of 4."""
    posts = {
        "N-HQ": unit("division-flak", hq, parent="N-CORPS", nation="USA"),
        "N-CORPS": unit("corps-flak", corps),
        "N-OTHER": unit("division-hq", "0902"),
    }
    types = {
        f"{rank}-flak": TYPES[f"{rank}-hq"] | {"anti_air": factor}
        for rank, factor in (("division", 3), ("corps", 4))
    }
    target = unit("foot", "0509", **({"parent": parent} if parent else {}))
    return expected(posts | {"N-1": target} | (beside or {}), types=types, **changes)


def guns_that_fire(game, order=STRIKE):
    """Each with the highest roll that scores."""
    game.fix_dice(*[MISS] * 9)
    game.apply(order)
    return [(s.firer, s.factor - sum(each.value for each in s.modifiers)) for s in shots(game)]


@pytest.mark.rule("15.1.2.1", "15.1.3")
@pytest.mark.parametrize(
    ("changes", "fires"),
    [
        ({}, True),
        ({"hq": "0506"}, False),  # three hexes off
        ({"parent": "N-OTHER"}, False),
        ({"parent": None}, True),  # an independent unit calls on any HQ [2.2]
        ({"turn": 2} | cut_off("nato"), False),  # [8.2]
    ],
)
def test_an_hq_in_range_lends_its_anti_air_to_a_unit_below_it(changes, fires):
    assert guns_that_fire(supported(**changes)) == [("N-1", 3)] * fires


@pytest.mark.rule("15.1.3")
def test_only_the_strongest_hq_lends_its_anti_air():
    assert guns_that_fire(supported(corps="0707")) == [("N-1", 4)]


@pytest.mark.rule("15.1.3", "15.7.3")
def test_ruling_the_best_gun_of_a_bombed_stack_fires_with_its_hqs_factor_in_place_of_its_own():
    assert not guns_that_fire(supported(), PASS)
    assert air(act(supported(), STRIKE, dice=[3]), "B-1").hits == 1
    pair = {f"N-{n}": gun(n, parent="N-HQ", nation="USA") for n in (1, 2)}
    assert guns_that_fire(supported(beside=pair)) == [("N-1", 1 + 2), ("N-2", 3 + 2)]
    better = {"N-2": gun(5, parent="N-HQ")}
    assert guns_that_fire(supported(beside=better)) == [("N-2", 5)]


@pytest.mark.rule("15.1.3", "15.7.3")
@pytest.mark.parametrize(("corps", "factor"), [("0902", 3), ("0707", 4)])
def test_a_bombed_hq_and_the_one_above_it_do_not_add_up_their_anti_air(corps, factor):
    assert guns_that_fire(supported(hq="0509", corps=corps)) == [("N-HQ", factor + 2)]


@pytest.mark.rule("16.4")
def test_a_mission_may_turn_back_once_it_is_detected():
    game = act(expected({"N-1": gun(9)}, ask=["course"]), STRIKE)
    assert (game.decision.side, options(game)[:2]) == ("wp", ["continue", "turn-back"])
    act(game, "turn-back")
    assert (air(game, "B-1").sorties, game.view().air.flights) == (1, {})


@pytest.mark.rule("16.4")
def test_the_rest_of_a_mission_may_turn_back_when_a_unit_aborts():
    game = expected({"N-1": gun(3)}, wp_air=bombers(2), ask=["course"])
    act(game, f"{PASS} B-2", "continue", dice=[3])
    assert (game.decision.kind, shots(game, "bombs")) == ("course", [])
    assert not shots(act(game, "turn-back"), "bombs")
