"""`redstrike canuck`."""

import json
import re
from pathlib import Path

import pytest
from canuck_table import lay_out, stack
from typer.testing import CliRunner

from redstrike import IllegalOrder
from redstrike.cli import app
from redstrike.cli.canuck import screens
from redstrike.cli.canuck.session import Session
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


@pytest.mark.parametrize("begun", [["move"], ["supply", "2d"], ["move", "9h", "move cards 2S"]])
def test_a_whole_order_replaces_one_that_is_begun(run, begun):
    printed = run("play --seed 3 --json", *begun, "move cards 6H").stdout
    game = canuck.Game(3)
    game.apply("move cards 6H")
    assert json.loads(printed)["digest"] == game.digest()


def test_a_faulty_order_leaves_the_one_that_is_begun(run):
    run("play --seed 3", "move", "9h", "ambush alba")
    assert canuck.Game.load("canuck-1.json").view().attempt.cards == ("9H",)


def test_counters_can_be_moved_with_the_word_move_until_done(run):
    typed = ["move cards 6H", "Move 2 groups from mango to alba", "ambush alba"]
    printed = run("play --seed 3", *typed).stdout
    assert "You move 2 groups from Mango to Alba" in printed
    assert "First type done" in printed


def test_all_answers_how_many(run):
    run("play --seed 3", "move cards 6H", "gather alba", "done", "ambush alba", "all", "all")
    assert canuck.Game.load("canuck-1.json").view().attempt.force == canuck.Force(8, 4)


def test_no_order_takes_back_the_choice_of_losses(run):
    game = lay_out("2H", "9S 10S", {"alba": 2}, alba=canuck.Force(2, 1))
    game.apply("sabotage alba no cards")
    with pytest.raises(IllegalOrder, match="Lose 2 counters"):
        Session(game, None)._obey("move cards 2H", "move", game.decision)
    assert game.decision.kind == "losses"


@pytest.mark.parametrize(
    ("before", "start", "words"),
    [
        ("move", "ca", ["cards"]),
        ("gather", "ca", ["canale", "canelli", "castino"]),
        ("odds sabotage alba cards", "", ["6H", "9H", "2D", "5D"]),
        ("odds", "s", ["sabotage", "supply"]),
        ("undo", "", []),
    ],
)
def test_tab_offers_what_the_order_can_take(run, before, start, words):
    offered = Session(canuck.Game(3), None)._words(before.split())
    assert [word for word in offered if word.startswith(start)] == words


def test_a_deadlock_is_warned_of_and_named_at_the_end(capsys):
    nobody = dict.fromkeys(("montaldo", "mango", "novello", "castino"), canuck.Force(bases=1))
    game = stack(lay_out("AH", "9S", **nobody), "9S 2C")
    screens.show_decision(game.view(), game.decision)
    printed = capsys.readouterr().out
    assert "train to bring groups back" in printed
    assert "no cards and no groups is a defeat" in printed
    game.apply("train cards AH")
    screens.show_result(game.view(), game.result)
    assert "No cards and no groups are left.\nGame over: a defeat" in capsys.readouterr().out


def test_a_defence_shows_what_is_at_stake(capsys):
    game = lay_out("2H", "9S 10S", {"alba": 5}, alba=canuck.Force(6, 4))
    stack(game, "KS").apply("pause alba")
    screens.show_decision(game.view(), game.decision)
    printed = capsys.readouterr().out
    assert "draws 2 cards, all that it has" in printed
    assert "you lose 5 counters" in printed
