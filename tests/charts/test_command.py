"""`redstrike tables`, and `--data` on the other commands."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

import redstrike as rs
from redstrike.cli import app
from redstrike.render.report import report_html


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(app, line, catch_exceptions=False)


def test_an_owner_exports_edits_and_sees_what_is_theirs(run):
    assert run("tables gcrt --export mine --format csv").exit_code == 0
    sheet = Path("mine/gcrt.csv")
    sheet.write_text(sheet.read_text("utf-8").replace("3 to 1,2", "3 to 1,3"), "utf-8")
    listed = {each["name"]: each for each in json.loads(run("tables --data mine --json").stdout)}
    assert listed["gcrt"]["provenance"]["replaced"] == [{"part": "column 3:1", "file": "gcrt.csv"}]
    assert {"us-army", "central-europe", "north-atlantic"} <= listed.keys()
    assert re.search(r"3 to 1 +3\n", run("tables gcrt --data mine").stdout)
    assert re.search(r"3 to 1 +2\n", run("tables gcrt").stdout)


def test_an_export_replaces_nothing_unasked(run, charts):
    charts.write("tec.yaml", "road: 1")
    for line in (
        "tables crt tec --export charts",
        "tables tec --export charts --format csv --force",
    ):
        assert run(line).exit_code == 1
    assert {p.name: p.read_text() for p in charts.folder.iterdir()} == {"tec.yaml": "road: 1"}
    assert run("tables tec --export charts --force").exit_code == 0
    assert "road: 0.5" in (charts.folder / "tec.yaml").read_text("utf-8")


def test_a_misspelt_name_and_a_flag_that_does_nothing_are_refused(run):
    assert "did you mean 'crt'?" in run("tables crtt").output
    assert run("tables --format csv").exit_code == 2


def test_a_save_refuses_other_charts(run, charts):
    rs.Game("crossing-swords", seed=1).save("game.json")
    result = run("map game.json --out map.svg --data charts")
    assert result.exit_code == 1
    assert "leave out --data" in result.output


def test_locate_reads_the_owners_map(run, charts):
    charts.write("central-europe.yaml", "hexes: {1521: {terrain: swamp}}")
    found = json.loads(run("locate --lat 50.55 --lon 9.68 --data charts --json").stdout)
    assert (found["hex"], found["terrain"]) == ("1521", "swamp")


def test_the_replay_names_the_owners_row_once(charts):
    charts.write("crt.yaml", "rows: {7: {defender: {hits: 4}}}")
    page = report_html(rs.Game("crossing-swords", seed=1, data=charts.folder).view())
    assert page.count("<dt>table crt, row 7</dt><dd>user: crt.yaml</dd>") == 1
    assert "<dt>table crt</dt><dd>reconstructed" in page
