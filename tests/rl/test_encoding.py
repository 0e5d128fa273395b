"""The actions reach exactly the legal options, and mean what the manual says."""

import ast
import random
import re
from pathlib import Path

import numpy as np
import pytest
from escalations import ARMED
from random_play import pick

import redstrike as rs
import redstrike.rl
from redstrike.model.phases import PHASES
from redstrike.rl.spelling import Speller
from redstrike.rl.vocabulary import VERBS, Vocabulary
from redstrike.rules.asking import STANDING_ORDERS

ROOT = Path(__file__).parents[2]
ASK_ALL = {side: dict.fromkeys(STANDING_ORDERS, "ask") for side in ("nato", "wp")}


def every_answer(speller):
    """Each way through the masks: its actions, and the option that it ends in."""
    for word in speller.legal:
        branch = Speller.__new__(Speller)
        vars(branch).update(vars(speller))
        if option := branch.add(word):
            yield [word], option
        else:
            assert len(branch.legal) > 1
            yield from (([word, *rest], option) for rest, option in every_answer(branch))


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("crossing-swords", {}),
        ("red-flag", {}),
        ("north-sea", {}),
        ("able-archer", {"escalation": ARMED}),
        ("baltops", {"rules": "advanced", "options": ["all"]}),
    ],
)
def test_the_masks_lead_to_each_legal_option_once_and_to_nothing_else(name, changes):
    env = redstrike.rl.env(rs.vary(rs.load_scenario(name), **changes), standing_orders=ASK_ALL)
    env.reset(seed=1)
    chance, vocabulary, kinds = random.Random(1), Vocabulary(env.game.scenario), set()
    for _ in range(90):
        if env.game.over:
            env.reset()
        game, decision = env.game, env.game.decision
        answers = list(every_answer(Speller(vocabulary, game.view(decision.side), decision)))
        assert sorted(str(option) for _, option in answers) == sorted(map(str, decision.options))
        option, twin = pick(decision.options, chance, by_verb=True), game.copy()
        actions = env.actions_for(option)
        assert (actions, option) in answers
        if decision.kind not in kinds:
            kinds.add(decision.kind)
            seen = env.observe(decision.side)
            assert env.observation_space(decision.side).contains(seen)
            assert seen["observation"]["kind"].sum() == 1
            assert {*np.flatnonzero(seen["action_mask"])} == {words[0] for words, _ in answers}
        for action in actions:
            env.step(action)
        twin.apply(option)
        assert (game.decision, game.events[-3:]) == (twin.decision, twin.events[-3:])
    assert len(kinds) >= 5
    assert "warhead" in kinds or "escalation" not in changes


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("end", "end ."),
        ("retreat 2", "retreat 2 ."),
        ("strike missiles", "strike missiles ."),
        ("route 0405 0404", "route 0405 0404 ."),
        ("at EAB-0405", "at EAB- 0405 ."),
        ("at TRANSPORTS", "at TRANSPORTS ."),
        ("strike LIFT-US-11ACR MISSILES", "strike LIFT- US-11ACR missiles ."),
    ],
)
def test_how_an_option_is_spelt(option, words):
    view = rs.Game("crossing-swords", seed=1).view("wp")
    vocabulary = Vocabulary(view.scenario)
    spelling = vocabulary.spell(rs.Option(*option.split()), view)
    assert " ".join(vocabulary.words[word] for word in spelling) == words


def test_every_verb_and_kind_that_the_rules_write_out_is_encoded():
    verbs, kinds = set(), set()
    for source in ROOT.glob("redstrike/rules/**/*.py"):
        text = source.read_text(encoding="utf-8")
        verbs.update(re.findall(r'\bOption\("([a-z-]+)"', text))
        for call in ast.walk(ast.parse(text)) if "ask(" in text else ():
            name = isinstance(call, ast.Call) and getattr(call.func, "id", "")
            if name == "Options":
                verbs.update(each.arg for each in call.keywords if each.arg)
            elif name == "ask" and isinstance(call.args[1], ast.Constant):
                kinds.add(call.args[1].value)
    features = redstrike.rl.env("crossing-swords").features
    assert len(verbs) > 70
    assert verbs - {*VERBS} == {"arrive"}  # the only option of its decision, and so never asked
    assert (kinds | {*STANDING_ORDERS}) - {*features["kind"]} == {"arrival"}
    assert {*features["phase"]} == {*PHASES}


def test_the_layout_is_that_which_the_manual_promises():
    manual = (ROOT / "docs/agents.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `?(\w+)`?[^|]*\|.*\| (`[^|]*) \|$", manual, re.MULTILINE))
    promised = {name: tuple(re.findall(r"`([^`]+)`", cell)) for name, cell in rows.items()}
    env = redstrike.rl.env("baltops", options=["cards"])
    assert env.words[1:104] == promised["Verbs"]
    for name in ("map", "units", "air_units", "ships", "installations", "cards", "tracks"):
        assert env.features[name] == promised[name]
    assert (env.features["phase"], env.features["kind"]) == (promised["phase"], promised["kind"])
