"""Lasting fallout, the unauthorised strike, and NATO's doctrine on chemicals."""

import pytest
from escalations import CALM, EAST, LAUNCHER, ROWS, TYPES, fire, hits, next_turn, record, war
from field import events, options, skip_to, unit
from raids import QUIET
from skies import flyer, skies

import redstrike as rs

WEST = 2  # a roll for the wind


def clouds(game):
    return sorted(cloud.hex for cloud in record(game).clouds)


def struck(switches):
    """Turn 2, with contamination in 0505."""
    return next_turn(fire(war(options=switches, turns=6), "small", "0505"))


@pytest.mark.rule("30.4")
def test_ruling_lasting_fallout_grows_by_one_hex_a_turn_from_its_newest_marker():
    game = next_turn(struck(["lasting-fallout"]), EAST)
    assert clouds(game) == ["0505", "0506"]
    next_turn(next_turn(game, EAST), EAST)
    assert clouds(game) == ["0505", "0506", "0507", "0508"]


@pytest.mark.rule("30.4")
def test_without_the_option_the_marker_moves():
    assert clouds(next_turn(struck([]), EAST)) == ["0506"]


@pytest.mark.rule("30.4")
def test_a_calm_is_the_prevailing_west_wind():
    assert clouds(next_turn(struck(["lasting-fallout"]), CALM)) == ["0505", "0506"]


def test_a_trail_that_doubles_back_goes_on_from_there():
    game = next_turn(next_turn(struck(["lasting-fallout"]), EAST), WEST)
    assert clouds(game) == ["0505", "0506"]
    assert clouds(next_turn(game, WEST)) == ["0504", "0505", "0506"]


@pytest.mark.rule("30.2")
@pytest.mark.parametrize(("switches", "may"), [([], True), (["doctrine"], False)])
def test_natos_doctrine_forbids_even_a_reply_with_chemicals(switches, may):
    game = skip_to(fire(war(options=switches), "chemical", "N-0"), "third-reaction")
    game.apply("launch N-M at W-0")
    assert ("chemical" in options(game)) is may


def rogue(*dice, switches=("strangelove",), wp=LAUNCHER, nuclear=True, air=None):
    """The Pact rolls first. Neither side has release."""
    scenario = skies(
        {"BUFF": flyer("b-52", "west"), "OTHER": flyer("bomber", "west")} | (air or {}),
        {},
        nato={"N-0": unit("foot", "0900")},
        wp={"W-0": unit("foot", "0111")} | wp,
        types=TYPES,
        aircraft={"b-52": {"role": "strike", "bombing": 9, "movement": 99, "nuclear": True}},
        tables={"missiles": {"rows": ROWS}},
        escalation={"nuclear": nuclear},
    )
    orders = QUIET | {"warhead": "conventional", "route": "shortest"}
    standing = {"nato": orders, "wp": orders}
    game = rs.Game(scenario, 1, options=switches, dice=dice, standing_orders=standing)
    return skip_to(game, "first-initiative")


@pytest.mark.rule("30.21")
@pytest.mark.parametrize(
    "game",
    [
        lambda: rogue(1, 2, 2, 1),
        lambda: rogue(1, 1, 1, 1, switches=()),
        lambda: rogue(1, 1, 1, 1, nuclear=False),
    ],
)
def test_no_officer_acts_without_the_option_the_weapons_and_a_roll_of_2(game):
    assert not events(skip_to(game(), "third-reaction"), "nuclear-strike")


@pytest.mark.rule("30.21")
def test_the_pact_must_fire_a_nuclear_missile():
    game = rogue(1, 1, 5, 5)
    with pytest.raises(rs.IllegalOrder, match="must be made"):
        game.apply("cancel")
    game.apply("at N-0")
    assert options(game) == ["small", "medium", "massive"]
    game.apply("small")
    assert [(e.side, e.hex) for e in events(game, "nuclear-strike")] == [("wp", "0900")]


def test_ruling_an_unauthorised_strike_brings_release_only_to_its_victim():
    game = skip_to(rogue(1, 1, 5, 5), "first-reaction")
    assert record(game).released == ("nato",)


@pytest.mark.rule("30.21")
def test_nato_must_send_a_b_52_in_the_first_action_stage():
    game = skip_to(rogue(5, 5, 1, 1), "first-reaction")
    game.fix_dice(*[10] * 4)
    game.apply("at W-0")
    assert options(game) == ["small", "medium", "massive"]
    game.apply("massive")
    assert [(e.side, e.hex) for e in events(game, "nuclear-strike")] == [("nato", "0111")]
    air = game.view().air
    assert air.unit("BUFF").sorties < air.unit("OTHER").sorties


@pytest.mark.rule("30.21", "16.4.3.9")
def test_the_b_52_may_have_an_escort_but_no_other_type_takes_its_place():
    game = skip_to(rogue(5, 5, 1, 1, air={"F-1": flyer("multirole", "west")}), "first-reaction")
    game.fix_dice(*[10] * 4)
    game.apply("at W-0")
    assert options(game) == ["done", "escort F-1"]
    with pytest.raises(rs.IllegalOrder, match="as it was ordered"):
        game.apply("add F-1")
    for choice in ("escort F-1", "small"):
        game.apply(choice)
    mission = events(game, "mission-ordered")[-1]
    assert (mission.units, mission.escorts) == (("BUFF", "F-1"), ("F-1",))


def test_an_order_that_no_unit_can_carry_out_lapses():
    game = rogue(1, 1, 5, 5, wp={})
    assert "end" in options(game)
    assert "lapses" in events(game, "noted")[-1].text


def test_a_sample_still_owes_the_strike_and_has_no_release():
    game = rogue(1, 1, 5, 5, wp=LAUNCHER | {"W-M2": LAUNCHER["W-M"]})
    sample = game.view("wp").sample()
    assert sample.decision == game.decision
    assert record(sample).released == record(game).released == ()


@pytest.mark.rule("30.4", "18.2.4")
def test_lasting_fallout_hits_a_unit_only_when_its_hex_is_first_contaminated():
    game = war({"N-1": unit("division", "0506")}, options=["lasting-fallout"], turns=6)
    next_turn(next_turn(fire(game, "small", "0505")), EAST)
    assert hits(game, "N-1") == 3
    assert hits(next_turn(next_turn(game, WEST), EAST), "N-1") == 3
