"""However a scenario's files are damaged, it is refused with located problems, or it plays."""

import copy
from collections import Counter
from random import Random

import pytest
import yaml

import redstrike as rs

FILES = ("scenario.yaml", "scenario.yaml", "oob.yaml", "map.yaml", "table.yaml")
SEA_FILES = ("sea.yaml", "sea.yaml", "ocean.yaml")
ADVANCED_FILES = ("advanced.yaml",)
ODD_VALUES = ("", "remove", "0", "-1", "99", "0.5", "1e999", "true", "?", [], {}, [[]], {"a": {}})


def _slots(tree):
    """Each container, with each of its keys."""
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from _slots(tree[key])


def _mutate(tree, chance):
    slots = list(_slots(tree))
    holder, key = chance.choice(slots)
    alike = [other[name] for other, name in slots if name == key or other is holder]
    match chance.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
        case _:  # a value from a like place often makes sense, and so reaches the rules
            holder[key] = copy.deepcopy(chance.choice(alike))


@pytest.mark.parametrize(
    ("files", "seed"), [*((FILES, n) for n in range(4)), (SEA_FILES, 0), (ADVANCED_FILES, 0)]
)
def test_a_damaged_scenario_is_refused_or_plays(sample, files, seed):
    scenario = sample.folder / files[0]
    chance, outcomes = Random(seed), Counter()
    tries = 60 if files is FILES else 30
    for _ in range(tries):
        name = chance.choice(files)
        original = sample.read(name)
        tree = yaml.load(original, yaml.CBaseLoader)
        for _ in range(chance.randint(1, 2)):
            _mutate(tree, chance)
        sample.write(name, yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False))
        problems = rs.validate(scenario)
        assert all(problem.line for problem in problems), problems
        if any(problem.severity == "error" for problem in problems):
            outcomes["refused"] += 1
        else:
            game = rs.Game(scenario, seed)
            assert rs.play(game, rs.agents.Random(seed), rs.agents.Random(seed))
            outcomes["played"] += 1
        sample.write(name, original)
    assert min(outcomes["refused"], outcomes["played"]) > tries // 6
