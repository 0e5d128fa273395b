"""Nuclear attack and contamination markers, and fallout."""

import pytest
from battles import fight, finish, play, refusal
from escalations import CALM, EAST, fire, gone, hits, next_turn, record, war
from field import events, options, skip_to, unit
from raids import air
from skies import flyer

TANKS = {"W-1": unit("division", "0510")}


def contaminated(hex="0509", **forces):
    """Turn 2, after a strike on turn 1."""
    return next_turn(fire(war(**forces), "small", hex))


@pytest.mark.rule("11.1.4", "18.2.2", "18.2.3")
@pytest.mark.parametrize("turn", [1, 2])
def test_a_marked_hex_costs_two_more_points_and_three_hits_to_pass_through(turn):
    game = war(wp=TANKS)
    before = game.view().reach("W-1")["0509"]
    fire(game, "small", "0509")
    if turn == 2:
        next_turn(game)
    assert game.view().reach("W-1")["0509"] == before + 2
    play(game, "move W-1 0508 via 0509")
    assert (game.view().unit("W-1").hex, hits(game, "W-1")) == ("0508", 3)


@pytest.mark.rule("11.1.4")
def test_contamination_and_interdiction_each_add_their_cost():
    game = war(wp=TANKS)
    before = game.view().reach("W-1")["0509"]
    fire(fire(game, "small", "0509"), "high-explosive", "0509")
    assert game.view().reach("W-1")["0509"] == before + 4


@pytest.mark.rule("11.1.4", "18.2.3", "15.1.2.5")
@pytest.mark.parametrize(("hq", "taken"), [("0511", 1), ("0919", 3)])
def test_nbc_support_in_range_cuts_the_hits_to_one_but_not_the_cost(hq, taken):
    forces = {"W-1": unit("division", "0510", parent="W-HQ"), "W-HQ": unit("nbc-hq", hq)}
    game = contaminated(wp=forces)
    assert game.view().reach("W-1")["0509"] == war(wp=forces).view().reach("W-1")["0509"] + 2
    assert hits(play(game, "move W-1 0509"), "W-1") == taken


@pytest.mark.rule("11.1.4", "15.1.2.5")
def test_an_nbc_unit_protects_the_stack_that_it_moves_with():
    game = contaminated(wp=TANKS | {"W-2": unit("decon", "0510")})
    assert hits(play(game, "move W-1 W-2 0509", "hit W-1"), "W-1") == 1


@pytest.mark.rule("11.1.4")
def test_a_unit_that_dies_on_the_way_takes_no_ground_beyond():
    game = play(contaminated(wp={"W-1": unit("guns", "0510")}), "move W-1 0508 via 0509")
    assert (gone(game), game.view().control("0508")) == ({"W-1"}, "nato")


@pytest.mark.rule("11.1.4")
def test_a_retreat_into_a_marked_hex_costs_the_hits():
    row = {"attacker": {"hits": 0, "retreat": False}, "defender": {"hits": 0, "retreat": True}}
    tables = {"crt": {"rows": dict.fromkeys(range(-5, 26), row)}}
    game = war({"N-1": unit("tanks", "0509")}, {"W-1": unit("tanks", "0510")}, tables=tables)
    fight(skip_to(fire(game, "small", "0508"), "first-combat"))
    assert hits(finish(play(game, "retreat 1", "route 0508")), "N-1") == 3


@pytest.mark.rule("8.3", "11.1.1")
def test_no_supply_line_or_train_passes_a_marked_hex():
    game = war(wp=TANKS, map={"railways": [["0510", "0511", "0512"]]}, sides={"wp": {"rail": 9}})
    fire(fire(game, "small", "0500"), "small", "0511")
    assert "0505" not in game.view().supplied_hexes("nato")
    assert refusal(game, "rail W-1 0512").rule == "11.1.1"


@pytest.mark.rule("18.2.4")
@pytest.mark.parametrize(
    ("roll", "hex"),
    list(enumerate(["0404", "0504", "0604", "0605", "0506", "0405", *["0505"] * 4], 1)),
)
def test_contamination_drifts_with_the_wind_on_one_to_six(roll, hex):
    assert record(next_turn(contaminated("0505"), roll)).contaminated == {hex}


@pytest.mark.rule("18.2.4", "15.1.2.5")
@pytest.mark.parametrize(("hq", "taken"), [("0507", 1), ("0900", 3)])
def test_fallout_hits_the_units_that_it_drifts_onto_but_not_again_in_a_calm(hq, taken):
    nato = {"N-1": unit("division", "0506", parent="N-HQ"), "N-HQ": unit("nbc-hq", hq)}
    game = next_turn(contaminated("0505", nato=nato, turns=4), EAST)
    assert hits(game, "N-1") == taken
    assert hits(next_turn(game, CALM), "N-1") == taken


@pytest.mark.rule("18.2.4")
def test_ruling_fallout_on_an_air_base_costs_the_next_turns_sorties():
    game = contaminated("0501", nato_air={"F-1": flyer("fighter", "west")}, turns=4)
    assert air(next_turn(game, EAST), "F-1").sorties == 0
    assert air(next_turn(game, CALM), "F-1").sorties == 3


@pytest.mark.rule("18.2.4")
@pytest.mark.parametrize(
    ("wind", "hq", "flies"), [(EAST, "0908", False), (EAST, "0602", True), (CALM, "0908", True)]
)
def test_aircraft_that_fallout_has_grounded_cannot_go_on_patrol(wind, hq, flies):
    forces = {"nato": {"N-HQ": unit("nbc-hq", hq)}, "nato_air": {"F-1": flyer("fighter", "west")}}
    game = contaminated("0501", **forces, turns=4)
    game.set_standing_order("nato", "air-mode", "ask")
    game.fix_dice(wind)
    while game.decision.kind != "air-mode":
        game.apply(game.decision.options[0])
    if flies:
        assert "patrol F-1" in options(game)
    else:
        assert refusal(game, "patrol F-1 0503").rule == "18.2.4"


@pytest.mark.rule("18.2.4")
def test_ruling_contamination_lasts_three_turns():
    game = contaminated("0505", turns=5)
    assert record(next_turn(next_turn(game, CALM), CALM)).contaminated == {"0505"}
    assert not record(next_turn(game)).contaminated


@pytest.mark.rule("18.2.4")
def test_contamination_that_drifts_off_the_map_is_gone():
    assert not record(next_turn(contaminated("0300"), 2)).contaminated


@pytest.mark.rule("18.2.4", "16.1.3")
def test_fallout_grounds_the_helicopters_of_a_forward_base():
    host, guest = {"N-1": unit("division", "0506")}, {"H-1": flyer("gunship", "N-1")}
    game = contaminated("0505", nato=host, nato_air=guest, turns=4)
    assert air(next_turn(game, EAST), "H-1").sorties == 0


@pytest.mark.rule("11.1.4")
def test_a_reinforcement_that_arrives_in_a_contaminated_hex_takes_its_hits():
    game = fire(war({"N-LATE": unit("tanks", "0505", turn=2)}), "small", "0505")
    next_turn(game, CALM)
    assert game.view().unit("N-LATE").hits == 3


@pytest.mark.rule("18.2.4")
def test_each_marker_that_drifts_hits_the_units_under_it():
    nato = {"N-1": unit("division", "0306"), "N-2": unit("division", "0706")}
    game = next_turn(fire(fire(war(nato), "small", "0305"), "small", "0705"))
    next_turn(game, EAST, EAST)
    assert (hits(game, "N-1"), hits(game, "N-2")) == (3, 3)


def test_contamination_that_fades_comes_down_nowhere():
    game = next_turn(next_turn(next_turn(contaminated("0505", turns=5), CALM), CALM))
    assert [(each.hex, each.to) for each in events(game, "fallout-moved")] == [("0505", None)]
    assert record(game).dusted == ()
