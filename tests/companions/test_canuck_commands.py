"""`redstrike canuck`."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from redstrike.cli import app
from redstrike.companions import canuck
from redstrike.engine.files import companion_file

MAP = companion_file("canuck-map.yaml").read_text()


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, *typed):
        keys = "".join(f"{each}\n" for each in typed)
        arguments = ["canuck", *line.split()]
        return CliRunner().invoke(app, arguments, keys, {"COLUMNS": "80"}, catch_exceptions=False)

    return run


def test_hints_alone_play_to_the_end_within_80_columns(run):
    result = run("play --seed 4 --free-setup", "help all", "hint", "odds", "cards", *["ok"] * 90)
    vp = canuck.play(canuck.Game(4, free_setup=True)).vp
    assert re.search(f"Game over: .* with {vp} victory points", result.stdout)
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert not list(Path().iterdir())


def test_the_end_of_input_saves_and_the_save_goes_on(run):
    typed = ["1", "6h", "done", "2", "alba", "2", "1", "undo", "gather alba", "done", "2", "8"]
    assert "To go on: redstrike canuck play canuck-1.json" in run("play --seed 3", *typed).stdout
    result = run("play canuck-1.json --json", "4", "no cards", "save kept.json", "quit")
    facts = json.loads(result.stdout)
    assert (facts["vp"], facts["save"]) == (1, "kept.json")
    assert canuck.Game.load("kept.json").digest() == facts["digest"]


def test_mistakes_are_explained(run):
    typed = ["99", "udno", "undo", "ambush alba", "odds move cards 5D", "save nowhere/a.json"]
    printed = run("play --seed 3", *typed).stdout
    for text in ("from 1 to 6", "mean 'undo'", "Nothing to undo", "[4.1]", "exactly 1/2", "write"):
        assert text in printed


@pytest.mark.parametrize(
    "line", ["play no.json", "play --map no.yaml", "simulate --map no.yaml", "play --save a.txt"]
)
def test_a_bad_file_is_the_inputs_fault(run, line):
    Path("a.txt").write_text("my notes")
    result = run(f"{line} --json")
    assert (result.exit_code, list(json.loads(result.stdout))) == (1, ["error"])
    assert Path("a.txt").read_text() == "my notes"


@pytest.mark.parametrize(
    "text",
    [MAP, MAP.replace("[4, 3]", "[5, 9]"), re.sub(r",\s+at: \[.*?\]", "", MAP)],
    ids=range(3),
)
def test_every_area_and_border_of_a_map_is_shown(run, text):
    Path("map.yaml").write_text(text)
    printed = run("play --seed 3 --map map.yaml").stdout
    picture = printed[printed.index("Turn 1") : printed.index("Axis 3: a")]
    picture, _, listed = picture.partition("Also adjacent")
    areas = canuck.load_map("map.yaml").areas
    assert all(area.title()[:9] in picture for area in areas)
    between = "".join(picture.splitlines()[5::5])
    lines = picture.count("|---") + sum(map(between.count, "|/\\XX"))
    assert lines + len(re.findall(r"\sand\s", listed)) == 19


def test_simulate_plays_consecutive_seeds(run):
    figures = json.loads(run("simulate --games 2 --seed 7 --json").stdout)
    scores = [canuck.play(canuck.Game(seed)).vp for seed in (7, 8)]
    assert (figures["games"], figures["mean_vp"]) == (2, sum(scores) / 2)
    assert "random agent" in run("simulate --games 1 --agent random").stdout
    assert run("simulate --games 0").exit_code == 2
