"""The environment as PettingZoo and its users meet it."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from escalations import ARMED, LAUNCHER, ROWS, TYPES
from field import field, unit
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper
from skies import flyer, skies

import redstrike as rs
import redstrike.rl
from redstrike.rl import red_strike_v0

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # its advice on style


@pytest.fixture(scope="module")
def swords():
    return rs.load_scenario("crossing-swords")


def started(scenario, **settings):
    env = redstrike.rl.env(scenario, **settings)
    env.reset(seed=1)
    return env


def give(env, *options):
    for option in options:
        for action in env.actions_for(option):
            env.step(action)


def pass_to_the_end(env):
    """What each agent is last told: its reward, and whether it was terminated or truncated."""
    told = {}
    for agent in env.agent_iter():
        told[agent] = env.last(observe=False)[1:4]
        if any(told[agent][1:]):
            env.step(None)
        else:
            env.step(env.actions_for(env.game.decision.options[0])[0])
    return told


@pytest.mark.parametrize("settings", [{"turns": 1}, {"nato": rs.agents.Greedy(), "turns": 1}])
def test_pettingzoos_api_test(swords, settings):
    api_test(redstrike.rl.env(swords, **settings), num_cycles=150)


def test_pettingzoos_seed_test():
    scenario = rs.load_scenario("baltops")
    seed_test(lambda: red_strike_v0.env(scenario), num_cycles=25)


def test_a_seed_is_the_games_and_fixes_those_that_follow(swords):
    one, other = started(swords), started(swords)
    assert one.game.seed == 1
    one.reset()
    other.reset()
    assert one.game.seed == other.game.seed != 1


def test_the_winner_gets_1_and_the_loser_minus_1(swords):
    # If nobody moves, NATO keeps a town.
    assert pass_to_the_end(started(swords)) == {"nato": (1, True, False), "wp": (-1, True, False)}


def test_a_draw_gives_nothing():
    scenario = field({"N-1": unit("foot", "0202")}, {"W-1": unit("foot", "0217")}, turns=1)
    assert set(pass_to_the_end(started(scenario)).values()) == {(0, True, False)}


def test_defcon_1_has_a_loser_and_no_winner():
    scenario = field(
        {"N-1": unit("foot", "0505")},
        LAUNCHER,
        types=TYPES,
        escalation=ARMED | {"defcon": 2},
        tables={"missiles": {"rows": ROWS}},
    )
    env = started(scenario)
    while env.game.phase != "first-initiative":
        give(env, env.game.decision.options[0])
    give(env, "launch W-M", "at N-1", "massive")
    assert pass_to_the_end(env) == {"nato": (0, True, False), "wp": (-1, True, False)}


def test_a_game_is_truncated_when_its_turns_are_over(swords):
    env = started(swords, turns=2)
    assert set(pass_to_the_end(env).values()) == {(0, False, True)}
    assert env.game.turn == 3


def test_a_game_is_truncated_after_so_many_steps(swords):
    env = started(swords, max_steps=3)
    assert set(pass_to_the_end(env).values()) == {(0, False, True)}
    assert env.game.decisions == 3


def test_an_opponent_plays_its_side_and_starts_each_game_afresh(swords):
    env, digests = started(swords, wp=rs.agents.Random(1), turns=1), []
    for _ in range(2):
        env.reset(seed=1)
        assert list(pass_to_the_end(env)) == ["nato"]
        digests.append(env.game.digest())
    assert digests[0] == digests[1]
    assert any(each.kind == "moved" and each.side == "wp" for each in env.game.events)


@pytest.mark.parametrize(
    ("action", "says"),
    [(1, "'abort', is masked"), (-1, "actions are 0 to"), (None, "whole"), (1.0, "whole")],
)
def test_a_masked_action_is_refused_and_changes_nothing(swords, action, says):
    env = started(swords)
    before = env.last(), env.game.digest()
    with pytest.raises(rs.IllegalOrder, match=says):
        env.step(action)
    assert data_equivalence((env.last(), env.game.digest()), before)


def test_pettingzoos_wrapper_makes_a_masked_action_lose(swords):
    env = TerminateIllegalWrapper(redstrike.rl.env(swords), illegal_reward=-1)
    env.reset(seed=1)
    env.last()
    env.step(1)
    assert pass_to_the_end(env)["wp"][:2] == (-1, True)


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"render_mode": "human"}, "'ansi' or None"),
        ({"turns": 0}, "turns is a whole number"),
        ({"wp": rs.agents.Greedy}, "wp is an agent"),
        ({"wp": rs.agents.Greedy(), "nato": rs.agents.Greedy()}, "not both"),
        ({"options": ["crads"]}, "did you mean 'cards'"),
    ],
)
def test_a_wrong_setting_is_named(swords, settings, says):
    with pytest.raises(ValueError, match=says):
        redstrike.rl.env(swords, **settings)


def test_it_can_be_sent_to_another_process():
    env = pickle.loads(pickle.dumps(redstrike.rl.env("crossing-swords", options=["cards"])))
    env.reset(seed=1)
    assert env.game.decision.kind == "card"


def test_the_observation_shows_the_set_up_from_each_side(swords):
    env = started(swords)
    cavalry = env.game.view().unit("US-11ACR")
    for side, whose in (("nato", "own"), ("wp", "enemy")):
        seen = env.observe(side)["observation"]
        hex = dict(zip(env.features["map"], seen["map"][3, 5], strict=True))  # from 0100
        row = seen["units"][env.ids["units"].index("US-11ACR")]
        row = dict(zip(env.features["units"], row, strict=True))
        tracks = dict(zip(env.features["tracks"], seen["tracks"], strict=True))
        assert hex[f"{whose}_strength"] == row["strength"] == cavalry.strength
        assert hex[f"{whose}_control"] == 1
        assert (env.words[int(row["place"])], row["row"], row["column"]) == ("0405", 4, 5)
        assert row["own"] == tracks["nato"] == (side == "nato")
        assert (tracks[f"{whose}_supply"], tracks[f"{whose}_points"]) == (40, 10)


def test_the_observation_tells_the_chooser_alone_what_is_being_decided(swords):
    env = started(swords)
    give(env, "end", "end", "move SU-79GTD")
    env.step(env.words.index("to"))

    def marked(side, name):
        marks = env.observe(side)["observation"][name]
        return [env.features[name][at] for at in np.flatnonzero(marks)]

    names = ("phase", "kind", "about", "order", "spelt")
    assert [marked("wp", name) for name in names] == [
        *(["first-initiative"], ["destination"], ["SU-79GTD"], ["move", "SU-79GTD"], ["to"])
    ]
    assert [marked("nato", name) for name in ("kind", "about", "spelt")] == [[], [], []]
    assert not env.observe("nato")["action_mask"].any()


def test_the_enemys_secret_choices_and_hidden_aircraft_change_nothing_that_a_side_observes():
    def trace(hits, *orders):
        pact = {
            "W-FIGHTER": flyer("fighter", "east", hits=hits),
            "W-MULTI": flyer("multirole", "east"),
        }
        troops = {"W-HQ": unit("army-hq", "0215"), "W-1": unit("foot", "0214", parent="W-HQ")}
        scenario = skies({"N-1": flyer("fighter", "west")}, pact, wp=troops, nato=NATO)
        env, seen = started(scenario, render_mode="ansi"), []
        for order in orders:
            give(env, order)
            if env.agent_selection == "nato":
                seen.append((env.observe("nato"), env.render()))
        return seen, env.observe("wp")

    NATO = {"N-HQ": unit("corps-hq", "0203")}
    one, theirs = trace(0, "end", "end", "offensive W-FIGHTER", "by-role")
    other, changed = trace(1, "end", "end", "intercept W-FIGHTER", "by-role")
    assert len(one) == 2
    assert data_equivalence(one, other)
    assert not data_equivalence(theirs, changed)
    assert data_equivalence(trace(0, "end")[0], trace(0, "reserve W-1 W-HQ", "end")[0])


def test_the_enemys_hidden_ships_and_cards_change_nothing_that_a_side_observes():
    scenario = rs.load_scenario("north-sea")
    env, differed = started(scenario, options=["extended-strategic-war"]).unwrapped, 0
    for _ in range(30):
        game, side = env.game, env.agent_selection
        if (view := game.view(side)).can_sample:
            seen, env.game = env.observe(side), view.sample(5)
            differed += env.game.digest() != game.digest()
            env._move_on()
            twin, env.game = env.observe(side), game
            env._move_on()
            assert data_equivalence(seen, twin)
        give(env, game.decision.options[-1])
    assert differed >= 10


def test_it_renders_the_choosers_view_and_actions(swords):
    env = started(swords, render_mode="ansi")
    text = env.render()
    assert "0405 US-11ACR" in text
    assert f"{env.words.index('end')} end, {env.words.index('reserve')} reserve" in text


def test_redstrike_does_without_the_extra_and_says_what_to_install():
    script = """
import sys, redstrike
assert not {"redstrike.rl", "pettingzoo", "numpy"} & {*sys.modules}
sys.modules["pettingzoo"] = None
import redstrike.rl
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[rl]"' in run.stderr.splitlines()[-1]


@pytest.mark.parametrize("wrong", ["random", rs.agents.Random])
def test_play_names_an_agent_that_is_only_a_name_or_a_class(wrong):
    game = rs.Game("crossing-swords", seed=1)
    with pytest.raises(ValueError, match="nato is an agent, such as"):
        rs.play(game, nato=wrong)
    assert game.decisions == 0


def test_a_save_given_as_a_scenario_is_told_how_to_become_one(tmp_path):
    rs.Game("crossing-swords", seed=1).save(tmp_path / "game.json")
    with pytest.raises(rs.DataError, match="`redstrike export` makes a scenario of it"):
        redstrike.rl.env(tmp_path / "game.json")
