"""Air bases: hits, capacity, sorties, capture, supply and new units."""

import pytest
from battles import cut_off, refusal
from field import events, options, skip_to, unit
from raids import (
    MISS,
    WATCHED,
    act,
    air,
    base,
    bombers,
    next_turn,
    raid,
    reaction_segment,
    rockets,
    site,
    told,
)
from skies import flyer

PAIR = {"A-1": flyer("bomber", "west"), "A-2": flyer("bomber", "west")}
SPARE = {"spare": base("0202")}


def shelled(hits, nato_air=PAIR, **changes):
    game = raid(wp={"M-1": rockets(hits)}, nato_air=nato_air, **changes)
    return act(game, "launch M-1 at west")


def captured(nato_air=PAIR, **changes):
    game = raid(wp={"W-1": unit("tanks", "0504")}, nato_air=nato_air, **changes)
    return act(game, "move W-1 0502")


@pytest.mark.rule("14.4.2", "16.1")
def test_example_of_three_hits_on_drewitz():
    game = raid(
        {"M-1": rockets(3, "0101")},
        wp_air={"MIG-21": flyer("fighter", "east"), "MIG-23": flyer("frail", "east")},
        aircraft={"frail": {"role": "fighter", "anti_air": 6, "movement": 40, "hits": 2}},
        airfields={"east": base("0517", 5, anti_air=4)},
        initiative="nato",
        ask=["air-hit"],
    )
    act(game, "launch M-1 at east")
    assert (game.decision.side, options(game)) == ("wp", ["hit MIG-21", "hit MIG-23"])
    act(game, "hit MIG-21")
    drewitz = site(game, "east")
    assert (drewitz.hits, drewitz.capacity, drewitz.anti_air) == (3, 2, 1)
    assert [(u.id, u.hits, u.sorties) for u in game.view().air.units("wp")] == [
        ("MIG-21", 2, 1),
        ("MIG-23", 1, 1),
    ]


@pytest.mark.rule("14.4.2")
def test_ruling_a_missions_hits_on_a_base_are_added_and_cost_each_unit_one_sortie():
    game = raid(nato_air=PAIR, wp_air=bombers(2), ask=["air-hit"])
    act(game, "strike west with B-1 B-2", dice=[5, 1])  # one hit, and then two
    act(game, "hit A-2", dice=[MISS])
    assert [(u.hits, u.sorties) for u in game.view().air.units("nato")] == [(1, 2), (2, 2)]


@pytest.mark.rule("14.4.2")
def test_a_unit_that_is_not_hit_keeps_its_sorties():
    game = act(shelled(1, ask=["air-hit"]), "hit A-2")
    assert [(u.hits, u.sorties) for u in game.view().air.units("nato")] == [(0, 3), (1, 2)]


@pytest.mark.rule("14.4.2")
def test_a_patrol_is_in_the_air_when_its_base_is_hit():
    game = raid(
        wp={"M-1": rockets(2)},
        nato_air={"F-1": flyer("fighter", "west")},
        wp_air={},
        ask=["air-mode"],
        phase="assignment",
    )
    act(game, "patrol F-1 0204", "launch M-1 at west")
    assert (site(game, "west").hits, air(game, "F-1").hits) == (2, 0)


@pytest.mark.rule("14.2")
def test_each_hit_takes_one_from_every_factor_until_the_last_destroys_the_unit():
    kinds = {"all": {"role": "multirole", "anti_air": 6, "bombing": 4, "ecm": 5, "movement": 40}}
    kinds["all"]["hits"] = 3
    game = shelled(2, {"A-1": flyer("all", "west")}, aircraft=kinds)
    hit = air(game, "A-1")
    assert (hit.anti_air, hit.bombing, hit.ecm, hit.type.movement) == (4, 2, 3, 40)
    assert act(game, "launch M-1 at west").view("nato").air.lost == ("A-1",)


@pytest.mark.rule("13")
def test_the_attacker_learns_nothing_of_the_aircraft_that_it_hits_on_the_ground():
    game = shelled(5)
    assert len(game.view("nato").air.lost) == 1
    assert game.view("wp").air.installation("west").hits == 5
    assert "A-1" not in told(game, "wp")
    assert "A-2" not in told(game, "wp")


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(("hits", "ready"), [(1, ["A-1", "A-2"]), (2, []), (3, [])])
def test_a_base_launches_nothing_once_its_hits_reach_its_capacity(hits, ready):
    game = shelled(hits, airfields={"west": base("0502", 2)})
    assert [each.id for each in game.view().air.ready("nato")] == ready
    assert (site(game, "west").hits, site(game, "west").destroyed) == (hits, False)


@pytest.mark.rule("16.1")
def test_ruling_units_keep_their_modes_and_fly_together_when_hits_lower_the_capacity():
    game = reaction_segment(shelled(1, airfields={"west": base("0502", 2)}))
    assert site(game, "west").capacity == 1
    act(game, "interdict 0509 with A-1 A-2", dice=[MISS] * 2)
    assert [each.mode for each in next_turn(game).view().air.units("nato")].count("idle") == 1


@pytest.mark.rule("16.1")
def test_no_unit_lands_at_an_inoperative_base():
    fields = SPARE | {"third": base("0802")}
    game = reaction_segment(shelled(6, {"A-1": flyer("bomber", "spare")}, airfields=fields))
    assert "WEST" in refusal(game, "ferry west with A-1").reason
    assert air(act(game, "ferry third with A-1"), "A-1").base == "THIRD"


@pytest.mark.rule("16.1.2")
@pytest.mark.parametrize(("side", "home", "rate"), [("nato", "west", 3), ("wp", "east", 2)])
def test_nato_flies_three_sorties_a_turn_and_the_pact_two(side, home, rate):
    game = raid(initiative=side, **{"wp_air": {}, f"{side}_air": bombers(2, home)})
    for _ in range(rate):
        act(game, "interdict 0509 with B-1", dice=[MISS])
    assert refusal(game, "interdict 0509 with B-1").rule == "16.1.2"
    assert air(next_turn(game), "B-1").sorties == rate


@pytest.mark.rule("16.1.2")
def test_example_of_the_belgian_23rd_squadron_spending_one_of_three_sorties():
    squadron = {"BE-23": flyer("fighter", "west", nation="BEL")}
    game = raid(nato_air=squadron, sectors=WATCHED, ask=["intercept"])
    assert (air(game, "BE-23").mode, air(game, "BE-23").sorties) == ("intercept", 3)
    game.fix_dice(*[MISS] * 20)
    game.apply("interdict 0507 with B-1")
    game.apply("intercept with BE-23")
    while game.view().air.flights:
        game.apply(game.decision.options[0])
    back = air(game, "BE-23")
    assert (back.base, back.mode, back.sorties) == ("WEST", "intercept", 2)


@pytest.mark.rule("10.2")
def test_a_mission_has_at_most_six_air_units():
    game = raid(wp_air=bombers(7), airfields={"east": base("0517", 7)})
    assert refusal(game, "interdict 0509 with B-1 B-2 B-3 B-4 B-5 B-6 B-7").rule == "10.2"
    act(game, "interdict 0509 with B-1 B-2 B-3 B-4 B-5 B-6", dice=[MISS] * 6)


@pytest.mark.rule("16.1")
def test_the_units_of_a_captured_base_go_where_their_owner_says_with_no_sorties():
    game = captured(airfields=SPARE | {"third": base("0802")}, ask=["divert"])
    assert (game.decision.side, sorted(options(game))) == ("nato", ["to SPARE", "to THIRD"])
    act(game, "to THIRD", "to SPARE")
    units = game.view().air.units("nato")
    assert [(u.base, u.sorties) for u in units] == [("THIRD", 0), ("SPARE", 0)]


@pytest.mark.rule("16.1")
@pytest.mark.parametrize(("movement", "lost"), [(6, ()), (5, ("A-1",))])
def test_a_unit_of_a_captured_base_is_lost_with_no_other_in_range(movement, lost):
    kinds = {"short": {"role": "strike", "bombing": 1, "movement": movement}}
    nato_air = {"A-1": flyer("short", "west")}
    game = captured(nato_air, aircraft=kinds, airfields={"spare": base("0508")})
    assert game.view().air.lost == lost


@pytest.mark.rule("16.1")
def test_a_captured_base_serves_neither_side_even_when_retaken():
    game = captured(airfields=SPARE, nato={"N-1": unit("tanks", "0301")})
    assert refusal(game, "ferry west with B-1")
    act(next_turn(game), "move W-1 0506")
    act(reaction_segment(game), "move N-1 0502")
    west = site(game, "west")
    assert (west.side, west.destroyed, west.capacity) == ("nato", True, 0)
    assert refusal(game, "ferry west with A-1")


@pytest.mark.rule("11.2", "16.1")
def test_ruling_a_unit_whose_base_is_gone_lands_unopposed_at_another_and_flies_no_more():
    game = raid(
        wp={"W-1": unit("foot", "0505")},
        nato_air={"A-1": flyer("bomber", "west")},
        airfields={"west": base("0502", 1), "spare": base("0508")},
        sectors=WATCHED,
        ask=["scramble"],
    )
    act(game, "strike west with B-1", dice=[MISS])  # the radar
    act(game, "scramble A-1", dice=[MISS, 5])  # the raider's look and its bombs, but none from W-1
    moved = air(game, "A-1")
    assert (moved.base, moved.hits, moved.sorties) == ("SPARE", 0, 0)


@pytest.mark.rule("8.1", "8.2", "16.1")
def test_a_base_flies_while_cut_off_and_stops_when_out_of_supply():
    game = raid(**cut_off("wp"))
    assert site(game, "east").supply == "cut-off"
    act(game, "interdict 0509 with B-1", dice=[MISS])
    assert site(next_turn(game), "east").supply == "out-of-supply"
    assert refusal(game, "interdict 0509 with B-1").rule == "16.4.1"


@pytest.mark.rule("8.1")
def test_a_base_is_supplied_again_at_the_first_check_after_its_line_opens():
    game = raid(wp={"W-1": unit("tanks", "0500")}, turn=2)
    act(game, "move W-1 0102")
    assert site(game, "west").supply == "out-of-supply"
    assert site(next_turn(game), "west").supply == "supplied"


@pytest.mark.rule("8.2")
def test_a_base_that_is_out_of_supply_has_half_its_anti_air():
    game = raid(airfields={"west": base("0502", anti_air=4)}, **cut_off("nato"))
    assert site(game, "west").anti_air == 4
    assert site(next_turn(game), "west").anti_air == 2


@pytest.mark.rule("8.1")
def test_an_airfield_in_west_berlin_is_first_checked_on_turn_four():
    game = raid(
        {"N-1": unit("foot", "0214")},
        airfields={"gatow": base("0214")},
        map={"hexes": {"0214": {"country": "FRG"}}, "regions": {"west-berlin": ["0214"]}},
        turn=3,
    )
    assert game.view().unit("N-1").supply == "supplied"
    assert site(game, "gatow").supply == "supplied"


@pytest.mark.rule("8.1")
def test_ruling_an_airfield_outside_the_ground_wars_area_is_always_in_supply():
    game = raid(
        wp={"W-0": unit("foot", "0914")},
        area={"south_west": "0100", "north_east": "0914"},
        airspace={"south_west": "0100", "north_east": "0919"},
        airfields={"near": base("0213")},
        turn=2,
        **cut_off("wp"),
    )
    assert (site(game, "near").supply, site(game, "east").supply) == ("out-of-supply", "supplied")
    act(game, "interdict 0509 with B-1", dice=[MISS])


@pytest.mark.rule("12")
def test_an_air_reinforcement_arrives_at_its_base_on_its_turn_ready_to_fly():
    game = raid(wp_air=bombers(1) | {"B-2": flyer("bomber", "east", turn=2)})
    assert game.view().air.waiting == ("B-2",)
    assert refusal(game, "interdict 0509 with B-2").rule == "12"
    new = air(next_turn(game), "B-2")
    assert (new.base, new.mode, new.sorties) == ("EAST", "offensive", 1)


@pytest.mark.rule("12")
def test_an_air_reinforcement_may_be_delayed():
    late = {"B-1": flyer("bomber", "east", turn=2)}
    game = raid(wp_air=late, ask=["reinforcement"], phase="reinforcement", turn=2)
    assert options(game) == ["enter EAST", "delay"]
    assert act(game, "delay").view().air.waiting == ("B-1",)
    assert air(act(skip_to(game, "reinforcement", 3), "enter EAST"), "B-1").base == "EAST"


@pytest.mark.rule("12")
def test_ruling_a_reinforcement_whose_base_is_lost_comes_to_any_air_base_in_secret():
    fields = SPARE | {"third": base("0802"), "civil": base("0805", 1, kind="airport")}
    game = captured({"A-1": flyer("bomber", "west", turn=2)}, airfields=fields)
    assert options(skip_to(game, "reinforcement", 2)) == ["enter SPARE", "enter THIRD", "delay"]
    assert air(act(game, "enter THIRD"), "A-1").base == "THIRD"
    assert [event.base for event in events(game, "based")] == ["THIRD"]
    assert [e.text for e in game.view("wp").events if "A-1" in e.text] == ["A-1 arrives"]
