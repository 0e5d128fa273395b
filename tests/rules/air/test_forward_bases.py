"""Emergency bases, forward bases, airports and landings in the field."""

import pytest
from battles import cut_off, fight, refusal
from field import options, skip_to, unit
from raids import (
    MISS,
    WATCHED,
    act,
    air,
    airport,
    base,
    next_turn,
    raid,
    reaction_segment,
    rockets,
    site,
    told,
)
from seas import at_sea, do, seas
from skies import flyer

ROAD = {"roads": [[f"03{column:02}" for column in range(20)]]}
HOST = {"N-1": unit("tanks", "0509")}
GUNSHIP = {"H-1": flyer("gunship", "N-1")}
NO_LOSSES = {"hits": 0, "retreat": False, "extra": {5: 0, 9: 0}}


def results(**defender):
    row = {"attacker": NO_LOSSES, "defender": NO_LOSSES | defender}
    return {"crt": {"rows": dict.fromkeys(range(-5, 26), row)}}


def builders(nato_air=None, **changes):
    """NATO's first segment, with two emergency bases to place."""
    sides = {"nato": {"emergency_bases": 2}}
    return raid(nato_air=nato_air, map=ROAD, sides=sides, initiative="nato", **changes)


def on_the_road(**changes):
    """A-1 has just flown to the emergency base in 0305."""
    game = builders({id: flyer("multirole", "west") for id in ("A-1", "A-2")}, **changes)
    return act(game, "build 0305", "ferry EAB-0305 with A-1")


@pytest.mark.rule("16.1.1")
def test_an_emergency_base_goes_on_a_road_or_an_airport_while_counters_last():
    game = builders(airfields={"civil": airport("0705")})
    assert refusal(game, "build 0405").rule == "16.1.1"
    act(game, "build 0305")
    assert refusal(game, "build 0305").rule == "16.1.1"
    act(game, "build 0705")
    assert refusal(game, "build 0306").rule == "16.1.1"
    assert game.view("wp").air.installation("EAB-0705").capacity == 1


@pytest.mark.rule("16.1.1")
def test_ruling_an_emergency_base_is_placed_in_a_segment_on_ground_begun_with_and_held():
    game = builders(nato={"N-1": unit("tanks", "0309")}, wp={"W-1": unit("foot", "0302")})
    assert act(game, "move N-1 0310").view().control("0310") == "nato"
    assert refusal(game, "build 0310").rule == "16.1.1"
    assert refusal(game, "build 0302").rule == "16.1.1"
    act(game, "end")
    assert (game.decision.side, "build" in options(game)) == ("wp", False)
    assert site(act(skip_to(game, "second-initiative"), "build 0305"), "EAB-0305").side == "nato"


@pytest.mark.rule("16.1.1")
def test_nato_places_no_emergency_base_in_west_berlin():
    berlin = {"hexes": {"0314": {"country": "FRG"}}, "regions": {"west-berlin": ["0314"]}}
    game = raid(map=ROAD | berlin, sides={"nato": {"emergency_bases": 1}}, initiative="nato")
    assert game.view().control("0314") == "nato"
    assert refusal(game, "build 0314").rule == "16.1.1"


@pytest.mark.rule("16.1.1", "10.2")
def test_an_emergency_base_holds_one_unit():
    assert refusal(on_the_road(), "ferry EAB-0305 with A-2")
    game = act(builders({id: flyer("bomber", "west") for id in ("A-1", "A-2")}), "build 0305")
    assert refusal(game, "ferry EAB-0305 with A-1 A-2").rule == "10.2"


@pytest.mark.rule("16.1.1", "16.1.2", "7.1.3")
def test_a_unit_at_an_emergency_base_needs_no_mode_and_has_one_sortie_a_turn():
    game = next_turn(on_the_road())
    assert (air(game, "A-1").mode, air(game, "A-1").sorties) == ("either", 1)
    act(game, "interdict 0510 with A-1", dice=[MISS])
    assert refusal(game, "interdict 0510 with A-1").rule == "16.1.2"
    assert air(next_turn(game), "A-1").sorties == 1


@pytest.mark.rule("16.1.1", "14.4.2")
def test_the_third_hit_destroys_an_emergency_base_with_its_aircraft():
    sturdy = {"multirole": {"role": "strike", "bombing": 4, "movement": 40, "hits": 5}}
    game = reaction_segment(on_the_road(wp={"M-1": rockets(1)}, aircraft=sturdy))
    act(game, "launch M-1 at EAB-0305", "launch M-1 at EAB-0305")
    assert (site(game, "EAB-0305").destroyed, air(game, "A-1").hits) == (False, 2)
    act(game, "launch M-1 at EAB-0305")
    assert (site(game, "EAB-0305").destroyed, game.view().air.lost) == (True, ("A-1",))


@pytest.mark.rule("16.1.1")
def test_a_unit_at_an_emergency_base_may_intercept_instead():
    game = reaction_segment(next_turn(on_the_road(sectors=WATCHED, ask=["intercept"])))
    assert "send A-1" in options(act(game, "interdict 0308 with B-1"))


@pytest.mark.rule("19.2")
def test_an_emergency_base_is_not_repaired_but_its_aircraft_is():
    game = reaction_segment(on_the_road(wp={"M-1": rockets(1)}, ask=["repair"]))
    act(game, "launch M-1 at EAB-0305")
    assert options(skip_to(game, "repair")) == ["end", "repair A-1"]


@pytest.mark.rule("16.1.3", "10.2")
def test_a_forward_base_takes_one_helicopter_or_vtol_unit_and_nothing_else():
    harrier = {"role": "strike", "bombing": 3, "movement": 20, "vtol": True}
    types = {"V-1": "harrier", "H-1": "gunship", "A-1": "bomber"}
    nato_air = {id: flyer(type, "west") for id, type in types.items()}
    game = raid(HOST, nato_air=nato_air, aircraft={"harrier": harrier}, initiative="nato")
    assert refusal(game, "ferry N-1 with A-1").rule == "16.1.3"
    assert refusal(game, "ferry N-1 with V-1 H-1").rule == "10.2"
    assert air(act(game, "ferry N-1 with V-1"), "V-1").base == "N-1"
    assert refusal(game, "ferry N-1 with H-1")
    assert air(act(game, "ferry N-0 with H-1"), "H-1").base == "N-0"


@pytest.mark.rule("16.1.3")
def test_a_forward_base_may_hold_more_than_one_unit_at_set_up():
    game = raid(HOST, nato_air=GUNSHIP | {"H-2": flyer("gunship", "N-1")})
    assert [each.base for each in game.view().air.ready("nato")] == ["N-1", "N-1"]


@pytest.mark.rule("16.1.3")
def test_a_forward_base_must_be_of_the_units_own_formation():
    nato = {"HQ": unit("corps-hq", "0505"), "N-1": unit("tanks", "0506", parent="HQ")}
    game = raid(nato, nato_air={"H-1": flyer("gunship", "west", parent="HQ")}, initiative="nato")
    assert refusal(game, "ferry N-0 with H-1")
    assert air(act(game, "ferry N-1 with H-1"), "H-1").base == "N-1"


@pytest.mark.rule("16.1.2", "16.2.8", "7.1.3")
def test_a_helicopter_has_all_its_sorties_at_an_air_base_and_one_and_no_mode_forward():
    game = raid(HOST, nato_air=GUNSHIP | {"H-2": flyer("gunship", "west")})
    units = game.view().air.units("nato")
    assert [(u.mode, u.sorties) for u in units] == [("either", 1), ("offensive", 3)]


@pytest.mark.rule("16.1.3")
def test_a_helicopter_moves_with_its_forward_base():
    game = act(raid(HOST, nato_air=GUNSHIP, initiative="nato"), "move N-1 0306")
    assert game.view().air.base_hex("H-1") == "0306"


def attacked(**defender):
    wp = {"W-1": unit("tanks", "0510")}
    game = raid(HOST, wp, nato_air=GUNSHIP, wp_air={}, tables=results(**defender))
    return fight(skip_to(game, "first-combat"))


@pytest.mark.rule("16.1.3")
def test_a_helicopter_retreats_with_its_forward_base():
    game = act(attacked(retreat=True), "done", dice=[5])
    act(game, "retreat 1", "route 0508")
    assert game.view().air.base_hex("H-1") == "0508"


@pytest.mark.rule("16.1.3")
@pytest.mark.parametrize(("hits", "left"), [(5, [0]), (6, [])])
def test_hits_on_a_forward_base_spare_its_aircraft_until_it_is_destroyed(hits, left):
    game = act(raid(HOST, {"M-1": rockets(hits)}, nato_air=GUNSHIP), "launch M-1 at N-1")
    assert [each.hits for each in game.view().air.units("nato")] == left


@pytest.mark.rule("13")
def test_the_attacker_is_not_told_of_aircraft_lost_with_a_bombed_forward_base():
    game = act(raid(HOST, {"M-1": rockets(6)}, nato_air=GUNSHIP), "launch M-1 at N-1")
    assert "H-1" not in told(game, "wp")


@pytest.mark.rule("16.1.3")
def test_a_helicopter_outlives_a_missile_unit_that_fires_its_last_salvo():
    game = raid(HOST, {"M-1": rockets(1)}, wp_air={"H-1": flyer("gunship", "M-1")})
    assert act(game, *["launch M-1 at N-1"] * 3).view().air.lost == ()


@pytest.mark.rule("16.1.3")
def test_a_forward_base_defends_its_own_hex_once_a_phase_at_no_sortie():
    game = act(attacked(), "support W-1 with H-1", dice=[MISS] * 3)
    assert air(game, "H-1").sorties == 1
    act(game, "support W-1 with H-1", dice=[MISS] * 3 + [5])
    assert air(game, "H-1").sorties == 0


@pytest.mark.rule("16.1.3")
@pytest.mark.parametrize(
    ("side", "host", "sorties"),
    [("wp", "0609", 1), ("wp", "0511", 0), ("nato", "0508", 0)],
)
def test_free_support_is_for_an_attack_next_door_or_the_defence_of_the_base(side, host, sorties):
    forces = {"nato": dict(HOST), "wp": {"W-1": unit("tanks", "0510")}}
    forces[side]["HOST"] = unit("foot", host)
    helicopters = {"wp_air": {}, f"{side}_air": {"H-1": flyer("gunship", "HOST")}}
    game = raid(**forces, **helicopters, tables=results(), phase="first-combat")
    fight(game, units=["W-1"]).fix_dice(*[MISS] * 9)
    game.apply(f"support {'N-1' if side == 'wp' else 'W-1'} with H-1")
    assert air(game, "H-1").sorties == sorties


@pytest.mark.rule("16.1.3")
@pytest.mark.parametrize(("flown", "offered"), [(False, True), (True, False)])
def test_ruling_a_forward_base_that_has_flown_its_sortie_gives_no_support(flown, offered):
    game = raid(HOST, {"W-1": unit("tanks", "0510")}, wp_air={"H-1": flyer("gunship", "W-1")})
    if flown:
        act(game, "interdict 0609 with H-1", dice=[MISS])
    assert (fight(skip_to(game, "first-combat")).decision.kind == "support") == offered


@pytest.mark.rule("8.2")
@pytest.mark.parametrize(("turn", "offered"), [(1, True), (2, False)])
def test_a_forward_base_that_is_out_of_supply_gives_no_support(turn, offered):
    wp = {"W-1": unit("tanks", "0510")}
    game = raid(HOST, wp, nato_air=GUNSHIP, wp_air={}, turn=turn, **cut_off("nato"))
    assert (fight(skip_to(game, "first-combat")).decision.kind == "support") == offered


def at_the_airport(**changes):
    fields = {"civil": airport("0305"), "other": airport("0705")}
    nato_air = {id: flyer("bomber", "west") for id in ("A-1", "A-2")}
    game = raid(nato_air=nato_air, airfields=fields, initiative="nato", **changes)
    return act(game, "ferry civil with A-1")


@pytest.mark.rule("16.1.4")
def test_an_airport_holds_one_unit_which_may_only_fly_to_an_air_base():
    game = next_turn(at_the_airport())
    assert refusal(game, "ferry civil with A-2")
    assert refusal(game, "interdict 0510 with A-1").rule == "16.1.4"
    assert refusal(game, "ferry other with A-1").rule == "16.1.4"
    act(game, "ferry west with A-1")
    assert (air(game, "A-1").base, air(game, "A-1").sorties) == ("WEST", 0)


@pytest.mark.rule("16.1.4")
def test_ruling_a_unit_leaves_an_airport_in_any_later_segment_without_a_sortie():
    game = at_the_airport()
    assert refusal(game, "ferry west with A-1")
    assert air(skip_to(game, "third-initiative"), "A-1").sorties == 0
    assert air(act(game, "ferry west with A-1"), "A-1").base == "WEST"


@pytest.mark.parametrize(
    ("order", "rule"),
    [("west with A-1", "16.1.4"), ("civil with A-2", "10.2"), ("N-0 with A-2", "16.1.3")],
)
def test_a_ferry_that_is_refused_names_the_rule_in_its_way(order, rule):
    assert refusal(at_the_airport(), f"ferry {order}").rule == rule


@pytest.mark.rule("16.1.4", "14.4.2")
def test_a_hit_on_an_airport_hits_its_aircraft_and_closes_it():
    game = act(reaction_segment(at_the_airport(wp={"M-1": rockets(1)})), "launch M-1 at civil")
    assert (air(game, "A-1").hits, site(game, "civil").capacity) == (1, 0)


@pytest.mark.rule("16.1.4")
def test_troops_that_enter_an_airport_destroy_its_aircraft():
    game = reaction_segment(at_the_airport(wp={"W-1": unit("tanks", "0310")}))
    assert act(game, "move W-1 0304 via 0305").view().air.lost == ("A-1",)


def homeless(**changes):
    """WEST is captured under H-1, whose range is 2."""
    kinds = {"hopper": {"role": "strike", "bombing": 1, "movement": 2, "helicopter": True}}
    wp, nato_air = {"W-1": unit("division", "0503")}, {"H-1": flyer("hopper", "west")}
    game = raid(wp=wp, nato_air=nato_air, aircraft=kinds, ask=["divert"], **changes)
    return act(game, "move W-1 0502")


@pytest.mark.rule("16.2.8")
def test_a_field_is_a_clear_friendly_supplied_hex_in_range():
    hexes = {"0302": {"terrain": "woods"}, "0702": {"terrain": "rough"}}
    game = homeless(map={"hexes": hexes})
    # The ring at two hexes: the nearer ones are in the division's zone, and so out of supply.
    ring = {"0301", "0303", "0400", "0403", "0500", "0504", "0600", "0603", "0701", "0703"}
    assert set(options(game)) == {f"to {hex}" for hex in ring}


@pytest.mark.rule("16.2.8")
def test_a_helicopter_with_no_field_in_range_is_lost():
    assert homeless(**cut_off("nato")).view().air.lost == ("H-1",)


@pytest.mark.rule("16.2.8")
def test_ruling_a_vtol_unit_lands_in_a_field_only_when_no_base_is_in_range():
    assert air(homeless(airfields={"spare": base("0302")}), "H-1").base == "SPARE"
    assert "to 0301" in options(homeless(airfields={"spare": base("0202")}))


@pytest.mark.rule("16.2.8")
def test_a_helicopter_from_a_captured_base_takes_a_forward_base_before_a_field():
    assert air(homeless(nato={"N-1": unit("foot", "0302")}), "H-1").base == "N-1"


@pytest.mark.rule("16.2.8")
def test_ruling_a_unit_in_a_field_may_only_leave_for_an_air_base_in_a_later_segment():
    game = reaction_segment(act(homeless(airfields={"spare": base("0202")}), "to 0301"))
    assert air(game, "H-1").sorties == 0
    assert refusal(game, "interdict 0302 with H-1")
    assert air(act(game, "ferry spare with H-1"), "H-1").base == "SPARE"


def test_ruling_a_forward_base_is_the_unit_named_whatever_else_is_in_its_hex():
    wp = {"W-1": unit("foot", "0512"), "W-2": unit("foot", "0512")}
    game = act(raid(wp=wp, wp_air={"H-1": flyer("gunship", "W-1")}), "move W-1 0513")
    assert game.view("wp").air.base_hex("H-1") == "0513"


def test_ruling_a_captor_may_use_an_airport():
    game = raid(wp={"W-1": unit("tanks", "0310")}, airfields={"civil": airport("0309")})
    act(game, "move W-1 0309", "ferry civil with B-1")
    assert air(game, "B-1").base == "CIVIL"


@pytest.mark.rule("16.1.3")
def test_ruling_the_aircraft_of_a_forward_base_that_embarks_find_another():
    marines = {"size": "brigade", "symbol": "marine", "strength": 8, "reduced": 7, "movement": 4}
    made = seas(
        wp={"M": unit("marines", "0517"), "REAR": unit("foot", "0519")},
        wp_air={"H-1": flyer("gunship", "M")},
        types={"marines": marines},
        sides={"wp": {"amphibious_transport": 1}},
    )
    game = do(at_sea(made), "embark M")
    assert game.view().air.base_hex("H-1") in ("0517", "0519")
