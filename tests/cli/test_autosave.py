import copy
import json
import subprocess
import sys
from pathlib import Path

import pytest

import redstrike as rs
from redstrike.cli.terminal.autosave import Autosave, table_of
from redstrike.engine import journal

pytestmark = pytest.mark.usefixtures("duel")
SAMPLE = Path(__file__).parent / "autosave-1.json"
BATTLE = ("end", "move SU-79GTD 0406", "end", "attack 0405 with all contact")


def whole(game, tmp_path):
    """Everything that a save holds."""
    game.save(tmp_path / "whole.json")
    return (tmp_path / "whole.json").read_bytes()


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """A game whose autosave has a line for its start, and for each of three orders."""
    monkeypatch.chdir(tmp_path)
    game = rs.Game("duel.yaml", seed=1)
    autosave = Autosave(game, Path("a.json"), {"nato": "human", "wp": "human"})
    autosave.record()
    for order in ("end", "end", "move SU-79GTD 0406"):
        game.apply(order)
        autosave.record()
    return game, autosave


def test_a_killed_game_goes_on_at_the_very_die_with_the_same_players(run, tmp_path):
    typed = [
        *("standing hit strongest", "end", "move SU-79GTD 0407", "undo", "umpire points wp 7"),
        *(*BATTLE[1:], "9"),
    ]
    command = "-u -m redstrike play duel.yaml --seed 1 --wp human --dice all"
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *command.split()], text=True, **pipes) as process:
        process.stdin.write("".join(f"{line}\n" for line in typed))
        process.stdin.flush()
        waiting = any(line.startswith("Roll for the battle") for line in process.stdout)
        process.kill()
    assert waiting
    resumed = run("play duel-1.json", "4")
    assert "Roll for the battle for 0405" in resumed.stdout.partition("die> ")[0]
    run("play duel.yaml --seed 1 --wp human --dice all --save unbroken.json", *typed, "4")
    assert Path("duel-1.json").read_bytes() == Path("unbroken.json").read_bytes()
    game = rs.Game.load("duel-1.json")
    assert [event.face for event in game.events if event.kind == "rolled"] == [9, 4]
    assert game.standing_orders("wp")["hit"] == "strongest"


@pytest.mark.parametrize("scenario", ["crossing-swords", "baltops"])
def test_the_lines_come_to_the_same_as_a_full_save(tmp_path, scenario):
    game, agent = rs.Game(scenario, seed=2), rs.agents.Random(2)
    autosave = Autosave(game, tmp_path / "a.json", {})
    for step in range(1, 151):
        if not (decision := game.decision):
            break
        if step % 7 == 0 and game.can_undo:
            game.undo()
        else:
            game.apply(agent.choose(game.view(decision.side), decision))
        autosave.record()
        if step % 50 == 0:
            assert whole(rs.Game.load(autosave.path), tmp_path) == whole(game, tmp_path)
    assert step > 50


def test_each_of_the_computers_orders_is_in_the_file_before_the_next(run, monkeypatch):
    behind, apply = [], rs.Game.apply

    def watched(game, order):
        if game.decision.side == "wp" and len(behind) < 4:
            behind.append(game.decisions - rs.Game.load("duel-1.json").decisions)
        return apply(game, order)

    monkeypatch.setattr(rs.Game, "apply", watched)
    run("play duel.yaml --seed 1 --nato human --wp random", *["1"] * 9)
    assert behind == [0] * 4


def test_a_last_line_torn_anywhere_costs_only_itself(kept):
    data = Path("a.json").read_bytes()
    start = data.rindex(b"\n")
    for end in (start + 1, start + 5, len(data) - 1):
        Path("a.json").write_bytes(data[:end])
        assert rs.Game.load("a.json").decisions == 2


def test_lines_are_never_applied_to_another_save(kept):
    lines = Path("a.json").read_bytes().partition(b"\n")[2]
    rs.Game("duel.yaml", seed=2).save("b.json")
    Path("b.json").write_bytes(Path("b.json").read_bytes() + b"\n" + lines)
    with pytest.warns(UserWarning, match="line 2 .* belongs to another save"):
        assert rs.Game.load("b.json").decisions == 0


def test_a_damaged_line_is_told_of_and_a_newer_format_refused(kept, run):
    lines = Path("a.json").read_bytes().split(b"\n")
    Path("a.json").write_bytes(b"\n".join([*lines[:3], b"\0\0", lines[4]]))
    assert "line 4 of this autosave is damaged" in run("map a.json --out a.svg").stderr
    Path("a.json").write_bytes(b"\n".join(lines).replace(b'"journal":1', b'"journal":2'))
    with pytest.raises(rs.DataError, match="autosave format 2"):
        rs.Game.load("a.json")


def test_a_file_that_something_else_wrote_is_left_alone(kept):
    game, autosave = kept
    Path("a.json").write_text("precious")
    game.undo()
    autosave.record()
    assert Path("a.json").read_text() == "precious"
    assert rs.Game.load("duel-1.json").digest() == game.digest()


def test_a_failure_to_write_is_told_once_and_made_good(kept, capsys):
    game, autosave = kept
    autosave.path = Path("later/a.json")
    autosave.record()
    game.undo()
    autosave.record()
    assert capsys.readouterr().err.count("Can't autosave") == 1
    Path("later").mkdir()
    autosave.record()
    assert rs.Game.load("later/a.json").digest() == game.digest()


def test_saving_by_hand_does_not_break_it_and_stopping_leaves_plain_json(run):
    run("play duel.yaml --seed 1 --wp human --save a.json", "save a", "end", "save", BATTLE[1])
    saved = json.loads(Path("a.json").read_bytes())
    assert saved["checkpoint"]["position"]["units"]["SU-79GTD"]["hex"] == "0406"
    assert [path.name for path in Path().glob("*.json")] == ["a.json"]


def test_a_save_does_not_choose_code_to_run(kept, run):
    _, autosave = kept
    autosave.table["nato"] = "mine:Agent"
    autosave.record()
    assert "name it, or another agent, with --nato" in run("play a.json").stderr
    assert run("play a.json --nato random").exit_code == 0


@pytest.mark.parametrize("dress", [bytes, lambda d: b"\xef\xbb\xbf" + d.replace(b"\n", b"\r\n")])
def test_the_sample_of_format_1_opens(tmp_path, dress):
    (tmp_path / "a.json").write_bytes(dress(SAMPLE.read_bytes() + b"\n"))
    game = rs.Game.load(tmp_path / "a.json")
    assert (game.decisions, game.view().unit("SU-79GTD").hex) == (5, "0406")


@pytest.mark.parametrize(
    "new",
    [{"b": {"y": 2, "x": 1}, "a": 0}, {"a": 0.0, "c": None}, {"c": [], "a": {}, "b": {"x": True}}],
)
def test_a_difference_keeps_the_order_of_keys_and_the_types_of_values(new):
    old = {"a": 0, "b": {"x": 1, "y": 2}}
    changed = copy.deepcopy(old)
    journal.apply(changed, journal.difference(old, new))
    assert json.dumps(changed) == json.dumps(new)


@pytest.mark.parametrize(
    "dress",
    [
        lambda lines: "\n".join(json.dumps(json.loads(line), indent=2) for line in lines),
        lambda lines: "\n\n".join(lines),
        lambda lines: "\n".join(lines) + "\0" * 500,  # as a power cut may leave it
    ],
)
def test_an_autosave_loses_nothing_by_its_layout(kept, dress):
    game, _ = kept
    Path("a.json").write_text(dress(Path("a.json").read_text().splitlines()))
    assert rs.Game.load("a.json").digest() == game.digest()
    assert table_of(Path("a.json"))["wp"] == "human"


@pytest.mark.parametrize("edit", ['"0407"', "0406"])
def test_an_edited_last_line_is_told_of(kept, edit):
    before, _, last = Path("a.json").read_text().rpartition("\n")
    Path("a.json").write_text(before + "\n" + last.replace('"0406"', edit, 1))
    with pytest.warns(UserWarning, match="line 5 of this autosave is damaged"):
        assert rs.Game.load("a.json").decisions == 2
