"""Input at a limit is read, and past it is refused with one located problem.

`test_problems.py` has the limits of a single file. The large ones are lowered here, to be quick.
"""

from pathlib import Path

import redstrike as rs
from redstrike.engine import documents, records
from redstrike.loading import validation


def test_a_chain_of_extends_has_twenty_files_at_most(sample):
    sample.write("1.yaml", sample.read("scenario.yaml"))
    for number in range(2, 22):
        sample.write(f"{number}.yaml", f"extends: {number - 1}.yaml\n")
    assert sample.load("20.yaml").turns == 2
    (problem,) = sample.problems("21.yaml")
    assert (problem.line, problem.subject) == (1, "extends")
    assert "more than 20 files" in problem.message


def test_too_many_units_are_refused_before_any_is_read(sample, monkeypatch):
    monkeypatch.setattr(documents, "MAX_ROWS", 2_000)
    rows = "".join(f"  U-{number}: faulty\n" for number in range(2_001))
    (problem,) = rs.validate(sample.write("horde.yaml", f"format: 1\nunits:\n{rows}"))
    assert (problem.line, problem.subject) == (2, "units")
    assert problem.message == "has more than 2,000 rows"


def test_the_units_of_several_files_count_together(sample, monkeypatch):
    monkeypatch.setattr(records, "MAX_ROWS", 200)
    for name in "ab":
        rows = "".join(f"  {name}-{number}: {{side: wp, type: foot}}\n" for number in range(100))
        sample.write(f"{name}.yaml", f"units:\n{rows}")
    sample.edit("scenario.yaml", "[oob.yaml]", "[oob.yaml, a.yaml, b.yaml]")
    (problem,) = sample.problems()
    assert problem.line
    assert problem.message == "has 209 rows, and the limit is 200"  # oob.yaml has nine


def test_the_files_of_a_scenario_share_one_limit(sample, monkeypatch):
    monkeypatch.setattr(documents, "MAX_VALUES_IN_ALL", 20_000)
    spellings = ", ".join(f"{'./' * number}oob.yaml" for number in range(200))
    sample.edit("scenario.yaml", "[oob.yaml]", f"[{spellings}]")
    (problem,) = sample.problems()
    assert Path(problem.file).name == "oob.yaml"
    assert problem.line
    assert "past 20,000 values in all" in problem.message


def test_a_folder_with_too_many_files_is_refused_before_any_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(validation, "MAX_FILES", 3)
    for number in range(3):
        (tmp_path / f"{number}.yaml").touch()
    assert len(rs.validate(tmp_path)) == 3
    (tmp_path / "3.yaml").touch()
    (problem,) = rs.validate(tmp_path)
    assert problem.file == str(tmp_path)
    assert "more than 3 data files" in problem.message
