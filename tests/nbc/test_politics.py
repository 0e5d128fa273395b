"""Nuclear release, DEFCON, world opinion and the points that they bring."""

import pytest
from battles import refusal
from escalations import ARMED, CALM, fire, next_turn, opinion, points, record, war
from field import events, options, skip_to, unit
from raids import act

import redstrike as rs

UNRELEASED = {"nuclear": True}


def test_a_scenario_without_escalation_has_no_such_decision_or_roll():
    game = war(escalation={})
    assert refusal(game, "release").rule == "18.2"
    game.apply("launch W-M at 0505")
    assert game.decision.kind == "movement"
    assert not events(next_turn(game), "rolled")


@pytest.mark.rule("18.2")
@pytest.mark.parametrize(("dice", "granted"), [([1, 1], True), ([1, 2], False), ([2, 1], False)])
def test_release_needs_a_double_one(dice, granted):
    game = act(war(escalation=UNRELEASED), "release", dice=dice)
    assert refusal(game, "release").rule == "18.2"
    game.apply("launch W-M at 0505")
    assert ("small" in options(game)) == granted


@pytest.mark.rule("18.2")
def test_ruling_a_side_that_has_not_asked_for_release_rolls_in_the_end_stage():
    game = next_turn(act(war(escalation=UNRELEASED), "release", dice=[5, 5]), 1, 1)
    asked = [(event.side, event.granted) for event in events(game, "release-decided")]
    assert asked == [("wp", False), ("nato", True)]
    assert "release" in options(game)


@pytest.mark.rule("18.2")
def test_a_scenario_may_allow_a_roll_for_release_before_the_war():
    scenario = war(escalation=UNRELEASED | {"prewar_release": True}).scenario
    game = skip_to(rs.Game(scenario, 1, dice=[3, 3, 1, 1]), "first-initiative")
    assert record(game).released == ("nato",)
    assert "release" in options(game)


@pytest.mark.rule("18.2")
def test_retaliation_needs_no_roll():
    game = fire(war(escalation=UNRELEASED | {"released": ["wp"]}), "small", "0505")
    fire(skip_to(game, "third-reaction"), "small", "0515", "N-M")
    assert [event.side for event in events(game, "nuclear-strike")] == ["wp", "nato"]
    assert not events(game, "rolled")


@pytest.mark.rule("18.2")
def test_ruling_the_example_of_a_small_and_a_massive_strike_moves_opinion_four_spaces():
    game = fire(fire(war(), "small", "0505"), "massive", "0705")
    assert opinion(game) == 4
    assert opinion(fire(game, "medium", "0305")) == 6


@pytest.mark.rule("20.4.4")
@pytest.mark.parametrize(
    ("strikes", "won"), [(["medium"], 0), (["massive"], 1), (["massive"] * 3, 2)]
)
def test_opinion_outraged_by_strikes_scores_each_turn(strikes, won):
    game = war()
    for magnitude in strikes:
        fire(game, magnitude, "0705")
    assert points(next_turn(game), "6.1") == [("nato", won)] * bool(won)


@pytest.mark.rule("20.4.9", "18.2")
def test_only_the_first_strike_of_the_game_gives_its_victim_fifteen_points():
    game = skip_to(fire(fire(war(), "small", "0505"), "small", "0705"), "third-reaction")
    assert points(fire(game, "small", "0515", "N-M"), "20.4.9") == [("nato", 15)]


@pytest.mark.rule("18.1", "20.4.5")
def test_ruling_defcon_falls_once_a_turn_and_gives_the_side_attacked_five_points():
    game = skip_to(fire(fire(war(), "small", "0505"), "small", "0705"), "third-reaction")
    assert record(fire(game, "small", "0515", "N-M")).defcon == 3
    fire(skip_to(next_turn(game), "third-reaction"), "small", "0715", "N-M")
    assert record(game).defcon == 2
    assert points(game, "20.4.5") == [("nato", 5), ("wp", 5)]


@pytest.mark.rule("18.1", "20.1")
def test_the_side_that_brings_on_defcon_one_loses_and_no_one_wins():
    game = fire(war(escalation=ARMED | {"defcon": 2}), "small", "0505")
    assert game.over
    assert (game.result.winner, game.result.loser) == (None, "wp")
    assert "no one wins" in str(game.result)


@pytest.mark.rule("18.2")
def test_ruling_a_nuclear_salvo_that_misses_costs_as_much_politically():
    game = war(missiles={"any": {"range": 30, "warheads": {"small": {"chance": 50}}}})
    act(game, "launch W-M at 0505", "small", dice=[5, 1])
    assert (opinion(game), record(game).defcon, record(game).strikes) == (1, 3, ())


@pytest.mark.parametrize("defcon", [4, 2])
def test_a_nuclear_war_survives_a_save(tmp_path, defcon):
    game = war({"N-1": unit("division", "0505")}, escalation=ARMED | {"defcon": defcon})
    fire(fire(game, "chemical", "WEST"), "small", "N-1")
    if not game.over:
        next_turn(next_turn(game), CALM)
    game.save(tmp_path / "war.json")
    loaded = rs.Game.load(tmp_path / "war.json")
    assert (loaded.digest(), record(loaded)) == (game.digest(), record(game))
    assert (list(loaded.events), loaded.result) == (list(game.events), game.result)
