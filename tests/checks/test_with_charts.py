"""Validation with a folder of the owner's charts."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import redstrike as rs
from redstrike.cli import app


@pytest.fixture
def charts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("charts").mkdir()
    Path("charts/ground.yaml").write_text("table: ground\nstacking: 3\n")
    return Path("charts")


def test_warnings_go_by_the_owners_numbers(charts):
    """A division and a regiment start in 0407, and make 4 regimental equivalents."""
    (warning,) = rs.validate("crossing-swords", data=charts)
    assert (warning.name, warning.message[:12]) == ("overstacked", "0407 holds 4")


def test_a_partial_chart_is_not_checked_again_as_a_whole_table(charts):
    assert rs.validate(charts)
    assert rs.validate(".", data=charts) == []


def test_the_folder_may_be_checked_alone(charts):
    assert CliRunner().invoke(app, "validate").exit_code == 2
    assert CliRunner().invoke(app, "validate --data charts").exit_code == 0
    (charts / "ground.yaml").write_text("table: ground\nstacking: many\n")
    result = CliRunner().invoke(app, "validate --data charts --json")
    (problem,) = json.loads(result.stdout)
    assert (result.exit_code, problem["file"], problem["line"]) == (1, "charts/ground.yaml", 2)


def test_a_folders_spreadsheets_are_checked(charts):
    Path("army").mkdir()
    Path("army/mine.csv").write_text("unit,side,type\nRED-1,wp,no-such-type\n")
    (problem,) = rs.validate("army")
    assert (problem.file, problem.line) == ("army/mine.csv", 2)
    assert "unknown type" in problem.message
