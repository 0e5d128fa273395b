import json

import pytest
from field import field, skip_to, unit

import redstrike as rs


@pytest.fixture(scope="module")
def scenario():
    return rs.load_scenario("crossing-swords")


def nato_to_assign(scenario, *pact_orders):
    game = rs.Game(scenario, seed=1)
    for order in pact_orders:
        game.apply(order)
    if game.decision.side == "wp":
        game.apply("end")
    return game


@pytest.mark.rule("7.1")
def test_nothing_tells_a_side_of_the_others_reserves_until_both_have_chosen(scenario):
    none, one = nato_to_assign(scenario), nato_to_assign(scenario, "reserve SU-79GTD")
    assert one.view("wp").chosen_reserves == {"SU-79GTD": "SU-8GA-HQ"}
    assert none.view("nato").to_dict() == one.view("nato").to_dict()
    assert none.decision == one.decision
    assert none.view("nato").sample(4).digest() == one.view("nato").sample(4).digest()
    one.apply("end")
    assert one.view("nato").unit("SU-79GTD").mode == "reserve"


def test_a_sample_fits_the_view_and_guesses_the_secrets(scenario):
    game = nato_to_assign(scenario, "reserve SU-79GTD")
    view, guesses = game.view("nato"), set()
    for seed in range(8):
        sample = view.sample(seed=seed)
        assert sample.view("nato").to_dict() == view.to_dict()
        assert sample.decision == game.decision
        guesses.add(tuple(sample.view("wp").chosen_reserves))
    assert len(guesses) > 2
    assert rs.play(sample, rs.agents.Random(1), rs.agents.Random(2))


def test_a_view_is_not_sampled_once_an_order_has_taken_effect(scenario):
    game = nato_to_assign(scenario)
    game.apply("end")
    game.apply("move SU-79GTD")
    game.apply("to 0407")
    with pytest.raises(ValueError, match="between orders"):
        game.view("wp").sample()


def test_a_view_stays_as_it_was(scenario):
    game, chance, kept = rs.Game(scenario, seed=1), rs.agents.Random(1), []
    while decision := game.decision:
        if game.decisions % 7 == 0:
            kept.append((game.view("wp"), game.view("wp").to_dict()))
        game.apply(chance.choose(None, decision))
    assert len(kept) > 10
    assert all(unread.to_dict() == reference for unread, reference in kept)


def test_a_view_is_plain_json_all_through_a_game(scenario):
    game, agent = rs.Game(scenario, seed=2), rs.agents.Commander()
    while decision := game.decision:
        view = game.view(decision.side)
        if decision.kind == "result":
            assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
        game.apply(agent.choose(view, decision))
    ended = game.view().to_dict()
    assert json.loads(json.dumps(ended)) == ended
    assert all(event["rule"] and event["text"] for event in ended["events"])


def test_mistaken_questions_say_what_is_wrong(scenario):
    game = rs.Game(scenario, seed=1)
    with pytest.raises(ValueError, match="'nato' or 'wp'"):
        game.view("soviet")
    with pytest.raises(KeyError, match="SU-79GTD"):
        game.view("wp").unit("SU-79GDT")
    with pytest.raises(ValueError, match="attackers and defenders"):
        game.view("wp").odds("0101")
    with pytest.raises(ValueError, match="on the side that holds 0408"):
        game.view("wp").odds("0408", ["SU-119TR"])


def test_ruling_enemy_stacks_may_be_inspected_in_a_combat_phase():
    scenario = field(nato={"N-1": unit("foot", "0509")}, wp={"W-1": unit("tanks", "0510")})
    view = skip_to(rs.Game(scenario, seed=1), "first-combat").view("wp")
    assert [(each.id, each.strength) for each in view.stack("0509")] == [("N-1", 4)]
