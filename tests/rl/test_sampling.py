"""`view.sample` inside an order and at cards, and what a sample must not give away."""

import random

import pytest
from field import skip_to
from raids import act, raid, rockets
from random_play import pick

import redstrike as rs


@pytest.fixture(scope="module")
def swords():
    return rs.load_scenario("crossing-swords")


def test_an_order_can_be_sampled_until_it_takes_effect(swords):
    game = skip_to(rs.Game(swords, seed=1), "first-initiative")
    game.apply("move SU-79GTD")
    view = game.view("wp")
    assert not game.view("nato").can_sample
    game.apply("to 0407")
    assert not game.view("wp").can_sample
    sample = view.sample(1)  # though the game has moved on
    sample.apply("to 0406")
    assert sample.view("wp").unit("SU-79GTD").hex == "0406"


def test_a_secret_formation_is_never_sampled(swords):
    game = skip_to(rs.Game(swords, seed=1), "first-initiative")
    game.apply("move SU-79GTD 0406")
    skip_to(game, "first-combat").apply("attack 0405 with all hasty")
    while game.decision.kind != "formation":
        game.apply(game.decision.options[0])
    with pytest.raises(ValueError, match=r"view\.can_sample"):
        game.view("nato").sample()


@pytest.mark.parametrize(
    ("name", "inside"),
    [("red-flag", {"mission", "target", "station"}), ("north-sea", {"voyage"})],
)
def test_whenever_a_view_can_be_sampled_the_sample_fits_it(name, inside):
    game = rs.Game(name, seed=2, options=["extended-strategic-war"])
    chance, sampled = random.Random(2), set()
    while (decision := game.decision) and game.decisions < 150:
        view = game.view(decision.side)
        if view.can_sample and (decision.side, decision.kind) not in sampled:
            sampled.add((decision.side, decision.kind))
            sample = view.sample(game.decisions)
            assert sample.decision == decision
            assert sample.view(decision.side).to_dict() == view.to_dict()
        game.apply(pick(decision.options, chance, by_verb=True))
    assert {kind for _, kind in sampled} >= {"hand", "card", *inside}


def test_a_sample_owes_nothing_to_the_cards_that_the_enemy_drew_and_chose(swords):
    def nato_to_choose(pacts_draws):
        game = rs.Game(swords, seed=1, options=["cards"], dice=[*pacts_draws, 1, 1])
        while game.decision.side == "wp":
            game.apply(game.decision.options[pacts_draws[0] - 1])
        return game

    one, other = nato_to_choose([1, 1]), nato_to_choose([2, 5])
    assert one.view().world.hands["wp"] != other.view().world.hands["wp"]
    samples = [game.view("nato").sample(3) for game in (one, other)]
    assert samples[0].digest() == samples[1].digest()
    assert samples[0].events == samples[1].events
    assert len({one.view("nato").sample(n).view().world.hands["wp"] for n in range(4)}) > 1


def test_a_sample_has_neither_the_games_seed_nor_its_dice(swords):
    def faces(game):
        rs.play(game, rs.agents.Greedy(), rs.agents.Greedy(), turns=2)
        return [event.face for event in game.events if event.kind == "rolled"]

    game, fixed = rs.Game(swords, seed=1), rs.Game(swords, seed=2, dice=[10] * 20)
    sample = game.view("wp").sample(seed=1)
    assert sample.seed != game.seed
    assert faces(sample) == faces(fixed.view("wp").sample(seed=1)) != faces(game)


def test_restocking_can_be_sampled():
    game = raid(wp={"W-M": rockets(1)}, options=["missile-stocks"], turns=5)
    view = skip_to(act(game, "launch W-M at WEST"), "end").view("wp")
    assert (game.decision.kind, view.can_sample) == ("restock", True)
    sample = view.sample(1)
    assert sample.decision == game.decision
    assert sample.view("wp").to_dict() == view.to_dict()
    sample.apply("restock W-M")
    assert [event.unit for event in sample.events if event.kind == "restocked"] == ["W-M"]
