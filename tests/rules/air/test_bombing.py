"""Bombing ground units, with and without precision."""

import pytest
from battles import refusal, strengths
from field import options, unit
from naval_air import begin, order, scene
from raids import MISS, WATCHED, act, base, bombers, gun, raid, shots, site
from seas import ship
from skies import flyer

ALONE = {"N-1": unit("tanks", "0509")}
STACK = ALONE | {"N-2": unit("tanks", "0509"), "N-3": unit("guns", "0509")}
STRIKE = "strike N-1 with B-1"
BOMBER = {"role": "strike", "bombing": 5, "movement": 40, "hits": 3}
PRECISE = {"bomber": BOMBER | {"precision": True}}
SCOUTS = {"wp": {"reconnaissance": 1}}


def hits(game, roll):
    """Those of one strike on a lone unit that does not see it coming."""
    return act(game.copy(), STRIKE, dice=[MISS, roll]).view().unit("N-1").hits


def on_the_stack(game, *rolls, order=STRIKE):
    return act(game, order, dice=[MISS] * len(STACK) + list(rolls))


@pytest.mark.rule("16.6")
def test_ruling_bombs_read_the_tracks_lower_row():
    game = raid(ALONE, aircraft={"bomber": BOMBER | {"bombing": 9}})
    # The margins that the example for 26.1 prints: below 0, 0 to 5, and 8.
    assert [hits(game, roll) for roll in (10, 9, 8, 7, 6, 5, 4, 1)] == [0, 1, 1, 1, 1, 2, 2, 2]


@pytest.mark.rule("16.6")
@pytest.mark.parametrize(
    ("place", "highest"),
    [
        ({"terrain": "rough"}, 5),
        ({"settlement": "town"}, 5),
        ({"terrain": "woods"}, 4),
        ({"terrain": "wooded-rough"}, 4),
        ({"terrain": "city"}, 4),
        ({"settlement": "partial-city"}, 4),
        ({"terrain": "mountain"}, 3),
        ({"terrain": "wooded-mountain"}, 3),
        ({"terrain": "mountain", "settlement": "partial-city"}, 2),
    ],
)
def test_woods_and_cities_add_one_to_the_roll_and_mountains_two(place, highest):
    game = raid({"N-1": unit("foot", "0509")}, map={"hexes": {"0509": place}})
    assert (hits(game, highest), hits(game, highest + 1)) == (1, 0)


@pytest.mark.rule("16.6")
def test_ruling_a_partial_city_in_woods_adds_only_one():
    game = raid(ALONE, map={"hexes": {"0509": {"terrain": "woods", "settlement": "partial-city"}}})
    assert (hits(game, 4), hits(game, 5)) == (1, 0)


@pytest.mark.rule("16.6", "14.1.1")
def test_each_bomber_rolls_by_itself_and_its_hits_flip_nothing():
    game = act(raid(ALONE, wp_air=bombers(3)), f"{STRIKE} B-2 B-3", dice=[MISS, 5, 6, 1])
    target = game.view().unit("N-1")
    assert (target.hits, target.flipped, target.strength) == (3, False, 3)


@pytest.mark.rule("14.2", "16.6")
def test_a_damaged_bomber_attacks_with_what_is_left_of_its_factor():
    game = raid(ALONE, wp_air={"B-1": flyer("bomber", "east", hits=2)})
    assert (hits(game, 3), hits(game, 4)) == (1, 0)


@pytest.mark.rule("16.6")
def test_a_unit_with_no_bombing_factor_cannot_strike():
    wp_air = bombers(1) | {"F-1": flyer("fighter", "east")}
    game = raid(ALONE, wp_air=wp_air, ask=["air-mode"], phase="assignment")
    assert refusal(act(game, "offensive F-1", "by-role"), "strike N-1 with F-1").rule == "16.6"


@pytest.mark.rule("16.6")
def test_the_owner_spreads_plain_hits_over_the_assault_units_of_the_stack():
    game = on_the_stack(raid(STACK), 5, order="strike N-3 with B-1")
    assert (game.decision.side, options(game)) == ("nato", ["hit N-1", "hit N-2"])
    game = on_the_stack(raid(STACK), 1)
    assert strengths(game, "nato") == {"N-0": 4, "N-1": 5, "N-2": 5, "N-3": 1}


@pytest.mark.rule("16.6.1")
def test_the_attacker_places_precise_hits_on_any_unit_and_need_not_spread_them():
    game = on_the_stack(raid(STACK, aircraft=PRECISE, ask=["aim"]), 1)
    assert (game.decision.side, options(game)) == ("wp", ["hit N-1", "hit N-2", "hit N-3"])
    assert strengths(act(game.copy(), "hit N-2", "hit N-2"), "nato")["N-2"] == 4
    assert strengths(act(game, "hit N-3", "hit N-1"), "nato") == {"N-0": 4, "N-1": 5, "N-2": 6}


@pytest.mark.rule("16.6.1")
def test_in_a_mixed_strike_only_the_precise_units_hits_are_the_attackers_to_place():
    wp_air = bombers(1) | {"P-1": flyer("precise", "east")}
    game = raid(STACK, wp_air=wp_air, aircraft={"precise": PRECISE["bomber"]}, ask=["aim"])
    on_the_stack(game, 5, 5, order=f"{STRIKE} P-1")
    assert game.decision.side == "wp"
    assert (act(game, "hit N-3").decision.side, game.decision.kind) == ("nato", "hit")


@pytest.mark.rule("16.6")
@pytest.mark.parametrize(("target", "factor"), [("N-1", 10), ("N-2", 5)])
def test_ruling_a_marker_doubles_bombing_of_its_unit_and_makes_its_hex_precise(target, factor):
    game = act(raid(STACK, sides=SCOUTS, ask=["aim"]), "recon N-1", dice=[1, 1])
    on_the_stack(game, 5, order=f"strike {target} with B-1")
    assert shots(game, "bombs")[0].factor == factor
    assert (game.decision.side, game.decision.kind) == ("wp", "aim")


@pytest.mark.rule("16.6")
def test_reconnaissance_doubles_the_bombing_of_an_installation():
    game = act(raid(sides=SCOUTS), "recon west", dice=[1, 1])
    act(game, "strike west with B-1", dice=[10, MISS])
    assert game.view().air.installation("west").hits == 1


def crowded(nato=ALONE, **changes):
    """Two bombers, and the air base FRONT in the hex of the stack."""
    front = {"front": base("0509", anti_air=changes.pop("anti_air", 0))}
    return raid(nato, wp_air=bombers(2), airfields=front, **{"ask": ["aim"]} | changes)


@pytest.mark.rule("16.4.3.11", "16.6")
def test_each_unit_of_a_strike_may_attack_any_target_in_the_hex():
    game = act(crowded(), f"{STRIKE} B-2", dice=[MISS])
    assert (game.decision.side, options(game)) == ("wp", ["hit N-1", "hit FRONT"])
    act(game, "hit FRONT", "hit N-1", dice=[1, 5, MISS])  # the bombs, and the base's guns
    assert (site(game, "front").hits, game.view().unit("N-1").hits) == (2, 1)


@pytest.mark.rule("16.4.3.11")
def test_by_standing_order_every_unit_attacks_the_missions_target():
    game = act(crowded(ask=[]), "strike front with B-1 B-2", dice=[MISS, 5, 5, MISS])
    assert (site(game, "front").hits, game.view().unit("N-1").hits) == (2, 0)


@pytest.mark.rule("16.4.3.11")
def test_a_stack_is_one_target_by_whichever_unit_is_named_first():
    game = on_the_stack(crowded(STACK), order="strike front with B-1 B-2")
    assert options(game) == ["hit FRONT", "hit N-1", "hit N-2", "hit N-3"]
    assert options(act(game, "hit N-2")) == ["hit FRONT", "hit N-2"]


@pytest.mark.rule("15.1.5", "16.4.3.11")
@pytest.mark.parametrize(("kinds", "hits"), [(["unit", "installation"], 2), (["unit"], 0)])
def test_a_salvo_may_go_for_another_target_in_the_hex_if_the_missile_suits_it(kinds, hits):
    row = {"range": 5, "targets": kinds, "warheads": {"high-explosive": {"hits": 2}}}
    game = crowded(aircraft={"bomber": BOMBER | {"missile": "cruise"}}, missiles={"cruise": row})
    act(game, f"{STRIKE} B-2 missiles", *["hit N-1", "hit FRONT"] * bool(hits))
    assert (site(game, "front").hits, game.view().unit("N-1").hits) == (hits, 4 - hits)


@pytest.mark.rule("15.7.4", "16.4.3.11")
@pytest.mark.parametrize(("second", "close"), [("FRONT", ["FRONT"]), ("N-1", ["N-1", "FRONT"])])
def test_ruling_targets_are_picked_before_the_flak_and_each_has_close_defences(second, close):
    game = crowded({"N-1": gun(1, nation="USA")}, anti_air=1, sectors=WATCHED)
    act(game, "strike front with B-1 B-2", "hit FRONT", f"hit {second}", dice=[MISS] * 4)
    assert [shot.firer for shot in shots(game) if shot.modifiers] == close


@pytest.mark.rule("16.6.1")
def test_the_hits_of_two_precise_units_are_added():
    game = raid(ALONE, wp_air=bombers(2), aircraft=PRECISE)
    assert act(game, f"{STRIKE} B-2", dice=[MISS, 1, 5]).view().unit("N-1").hits == 2 + 1


@pytest.mark.rule("16.6")
def test_a_marker_on_a_ship_does_not_make_the_bombing_of_its_hex_precise():
    nato = {id: unit("tanks", "0302") for id in ("N-1", "N-2")}
    fleet = {"S": ship("tender", "0302", detected=True)}
    made = scene(fleet, nato=nato, wp_air=bombers(1), sides=SCOUTS)
    game = order(begin(made, orders={"aim": "ask"}), "recon S", 1, 1)
    assert game.view().air.reconnoitred("wp") == ["S"]
    order(game, STRIKE, MISS, MISS, 5)
    assert (game.decision.side, game.decision.kind) == ("nato", "hit")
