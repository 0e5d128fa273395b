"""`redstrike bcs`."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from redstrike.cli import app
from redstrike.cli.bcs.commands import CHARTS
from redstrike.companions import bcs

PAGE = (Path(__file__).parents[2] / "docs/bcs.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^\$ redstrike bcs (.+)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE))
TO_SNAFU = "blue, 1-armored, yes, no, no"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def run(line, *typed):
        keys = "".join(f"{each}\n" for each in typed)
        words = ["bcs", *shlex.split(line)]
        return CliRunner().invoke(app, words, input=keys, catch_exceptions=False)

    return run


@pytest.mark.parametrize("line", EXAMPLES)
def test_the_manuals_commands_print_what_it_shows(run, line):
    assert run(line).stdout == EXAMPLES[line]


def test_every_chart_has_a_command_and_a_row_in_the_manual():
    charts = {name for name in bcs.__all__ if hasattr(getattr(bcs, name), "result")}
    assert {chart.__name__ for chart, _ in CHARTS.values()} == charts
    for name, (chart, _) in CHARTS.items():
        assert f"| `{name}` | `{chart.__name__}` |" in PAGE


def test_a_chart_as_json(run):
    report = json.loads(run("snafu --fatigue 2 --optimal-distance --roll 3,4 --json").stdout)
    assert [each["value"] for each in report["modifiers"]] == [-2, 1]
    assert [each["fraction"] for each in report["outcomes"]] == ["1/12", "1/2", "5/12"]
    assert (report["roll"], report["result"]["level"]) == ([3, 4], "partial")


def test_a_seed_rolls_a_die_for_each_unit_and_repeats(run):
    first, again = (run("barrage --units 3 --seed 4 --json").stdout for _ in range(2))
    report = json.loads(first)
    assert first == again
    assert len(report["roll"]) == 3
    assert report["result"]["loss"] == sum(face >= 3 for face in report["roll"])


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("snafu --roll 13", 1, "2 to 12"),
        ("snafu --roll many", 2, "as in 3,4"),
        ("snafu --roll 7 --seed 1", 2, "not both"),
        ("snafu --tracks muddy", 2, "none, good, poor"),
        ("combat --attacker-ar 3", 2, "--defender-ar"),
        ("combat --attacker-ar 3 --defender-ar 3 --shock --assist", 1, "only a Regular"),
        ("isolation --tables missing.yaml", 1, "missing.yaml: can't be read"),
        ("play missing.json", 1, "missing.json: can't be read"),
        ("play --save notes.txt", 1, "ends in .json"),
    ],
)
def test_bad_input(run, line, status, message):
    result = run(line)
    assert result.exit_code == status
    assert message in result.stderr


def test_the_printed_files_can_be_edited_and_played(run):
    Path("mine.yaml").write_text(run("example").stdout.replace("1-armored", "guards"))
    Path("charts.yaml").write_text(run("tables").stdout.replace("fresh: +1", "fresh: +3"))
    result = run("play mine.yaml --tables charts.yaml", "blue, guards, yes, no, no")
    assert "+3  Fresh" in result.stdout


def test_a_game_is_saved_at_the_end_of_input_and_resumes(run):
    first = run("play --seed 1", TO_SNAFU)
    assert "assistant" in first.stdout
    assert "redstrike bcs play bcs-1.json" in first.stdout
    assert run("play --save bcs-1.json").exit_code == 1
    position = json.loads(run("play bcs-1.json --json", "save copy", "recover", "quit").stdout)
    assert position["decision"]["kind"] == "isolation"
    assert bcs.Game.load("copy.json").decision.kind == "snafu"
    assert bcs.Game.load("bcs-1.json").digest() == position["digest"]


def test_real_dice_are_checked_and_undo_goes_past_them(run):
    result = run("play --dice", TO_SNAFU, "roll", "7 1", "1 2", "undo", "roll", "6+6", "roll")
    assert "Type each face" in result.stdout
    assert "makes 4): Partial" in result.stdout
    assert "redstrike bcs play bcs-1.json --dice" in result.stdout
    assert bcs.Game.load("bcs-1.json").view().activation.snafu == "pass"


def test_the_end_of_input_at_a_die_keeps_the_question(run):
    run("play", "dice on", f"{TO_SNAFU}, roll")
    assert bcs.Game.load("bcs-1.json").decision.kind == "snafu"


def test_short_answers_help_and_corrections(run):
    typed = ["b, 1, y, n, n, ro", "6 6", "y, attack 12, 4, 3, hex", "help", "set 4-tank fatigue 3"]
    result = run("play --dice", *typed, "status", "set 4-tank", "nonsense", "log")
    for text in ("Say which: hex terrain", "Double OBJ Zone", "Write: set", "does not answer"):
        assert text in result.stdout
    assert re.search(r"4-tank +red +unused +fat-3", result.stdout)
    assert max(map(len, result.stdout.splitlines())) <= 80


def test_n_is_no_at_every_question_and_set_takes_first_letters(run):
    run("play", f"{TO_SNAFU}, recover, n", "set 12 fatigue 3")
    view = bcs.Game.load("bcs-1.json").view()
    assert (view.decision.side, view.formations["12-rifle"].fatigue) == ("red", "fat-3")


def test_a_number_out_of_range_is_told_its_range(run):
    typed = [f"{TO_SNAFU}, roll", "6 6", "no, attack, 12", "4 3", "4, 3, units 9"]
    result = run("play --dice", *typed)
    assert result.stdout.count("Give one number, 0 to 9.") == 2
    assert "units takes 1 to 6" in result.stdout


def test_a_game_can_be_played_to_its_end(run):
    game, answers = bcs.Game(seed=1), []
    while not game.over:
        answers.append(str(game.decision.options[0]))
        game.apply(answers[-1])
    assert "The game is over" in run("play --seed 1", ",".join(answers)).stdout
    assert bcs.Game.load("bcs-1.json").digest() == game.digest()


def test_other_commands_do_not_load_the_companion():
    code = (
        "import sys; from redstrike.cli import app; app(['--help'], standalone_mode=False); "
        "sys.exit('redstrike.companions.bcs' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "Battalion Combat Series" in done.stdout
    assert done.returncode == 0
