"""The tutorial's file is what its text says, step by step."""

import re
from pathlib import Path

import redstrike as rs

PAGE = (Path(__file__).parents[1] / "docs" / "tutorial.md").read_text(encoding="utf-8")
FORCES, AIMS = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def written(folder, text):
    (path := folder / "hof.yaml").write_text(text, encoding="utf-8")
    return path


def test_the_first_draft_has_only_the_warnings_that_it_tells_of(tmp_path):
    problems = rs.validate(written(tmp_path, FORCES))
    assert {problem.severity for problem in problems} == {"warning"}
    assert any("NATO can never win" in problem.message for problem in problems)
    assert any("supply source" in problem.message for problem in problems)


def test_the_finished_scenario_is_sound_and_either_side_may_win_it(tmp_path):
    path = written(tmp_path, FORCES + AIMS.replace("supply: 8", "supply: 10"))
    assert rs.validate(path) == []
    scenario = rs.load_scenario(path)
    assert {rs.play(rs.Game(scenario, seed)).winner for seed in range(10)} == {"nato", "wp"}
