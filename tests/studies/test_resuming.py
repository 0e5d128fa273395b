import json
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

import redstrike as rs
from redstrike.engine.plain import fingerprint

SAMPLE = Path(__file__).with_name("samples") / "format-1"
LINE = "simulate duel.yaml --nato random --wp mine:Noted --workers 1"


def begun():
    """The seeds of the games begun since it was last asked."""
    seeds = Path("begun").read_text().split() if Path("begun").exists() else []
    Path("begun").unlink(missing_ok=True)
    return [int(seed) for seed in seeds]


def test_a_study_goes_on_after_ctrl_c_or_a_torn_write_and_can_be_extended(run, files):
    Path("hold").touch()
    record = Path("s/study.jsonl")
    command = [sys.executable, "-m", "redstrike", *LINE.split(), "--games=3", "--out=s"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as study:
        while not (record.exists() and record.read_bytes().count(b"\n") == 3):
            assert study.poll() is None
            time.sleep(0.02)
        study.send_signal(signal.SIGINT)
        said = study.communicate()[1]  # which also waits for the worker, since it shares the pipe
    assert (study.returncode, "Traceback" in said) == (130, False)
    assert "The same command goes on from here" in said
    assert begun()[:2] == [1, 2]
    Path("hold").unlink()

    record.write_bytes(record.read_bytes()[:-40])
    assert "Resuming: 1 of 4 games" in run(f"{LINE} --games 4 --out s").stderr
    assert begun() == [2, 3, 4]
    run(f"{LINE} --games 4 --out unbroken")
    assert files("s") == files("unbroken")

    begun()
    assert json.loads(run(f"{LINE} --games 2 --out s --json").stdout)["games"] == 2
    assert begun() == []
    assert len(rs.Study.load("s").games) == 4


def test_a_different_study_is_refused_and_its_folder_is_not_touched(run, files):
    def refusal(flags=""):
        result = run(f"{LINE} --games 2 --out s {flags}")
        assert (result.exit_code, files("s")) == (1, before)
        return result.stderr

    run(f"{LINE} --games 1 --out s")
    before = files("s")
    assert "its agent for nato is random, not greedy" in refusal("--nato greedy")
    assert "it plays all turns" in refusal("--turns 1")
    assert "duel differs in options" in refusal("--option bridges")
    assert "it plays duel" in refusal("crossing-swords")
    Path("mine.py").write_text(Path("mine.py").read_text().replace("options[0]", "options[-1]"))
    del sys.modules["mine"]
    assert "the code of mine:Noted has changed" in refusal()
    Path("duel.yaml").write_text(Path("duel.yaml").read_text() + "sides: {wp: {supply: 13}}")
    assert "duel differs in sides" in refusal()


@pytest.mark.parametrize(
    ("name", "told"),
    [("games.csv", "holds games.csv but no study.jsonl"), ("study.jsonl", "is not the record")],
)
def test_a_users_own_file_is_not_overwritten(run, files, name, told):
    Path("s").mkdir()
    Path("s", name).write_text("mine")
    assert told in run(f"{LINE} --games 1 --out s").stderr
    assert files("s") == {name: b"mine"}


def test_a_record_of_format_1_opens(tmp_path):
    games = [json.loads(line) for line in (SAMPLE / "study.jsonl").read_bytes().splitlines()[1:]]
    study = rs.Study.load(SAMPLE)
    assert study.labels == ["duel"]
    assert +Counter(study.outcomes) == Counter(game["outcome"] for game in games)
    assert [game.figures for game in study.games] == [game.get("figures", {}) for game in games]
    study.write(tmp_path)
    assert "Crossing Swords" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_record_with_crlf_opens_and_an_edited_or_newer_one_does_not(tmp_path):
    def loaded(lines):
        (tmp_path / "study.jsonl").write_bytes(b"\r\n".join(lines))
        return rs.Study.load(tmp_path)

    heading, *games = (SAMPLE / "study.jsonl").read_bytes().splitlines()
    assert len(loaded([heading, *games]).games) == len(games)
    with pytest.raises(rs.DataError, match=r"study\.jsonl:2: was edited or damaged"):
        loaded([heading, games[0].replace(b'"seed":1', b'"seed":9'), *games[1:]])
    newer = json.loads(heading) | {"format": 2}
    with pytest.raises(rs.DataError, match="has study format 2"):
        loaded([json.dumps(newer).encode()])


def test_a_record_opens_after_an_editor_has_laid_it_out(tmp_path):
    lines = (SAMPLE / "study.jsonl").read_bytes().splitlines()
    indented = "\n".join(json.dumps(json.loads(line), indent=2) for line in lines)
    (tmp_path / "study.jsonl").write_text(indented, encoding="utf-8-sig", newline="\r\n")
    assert rs.Study.load(tmp_path).games == rs.Study.load(SAMPLE).games


def test_a_last_game_that_was_edited_is_not_taken_for_a_torn_one(tmp_path):
    *lines, last = (SAMPLE / "study.jsonl").read_text().splitlines()
    later = {key: value for key, value in json.loads(last).items() if key != "checksum"}
    later["outcome"] = "armistice"
    for line, reason in (
        (last.replace('"seed":', '"seed":9'), "was edited or damaged"),
        (last.replace('"seed":', "seed:"), "was edited or damaged"),
        (json.dumps(later | {"checksum": fingerprint(later)[:16]}), ".* later version .*armistice"),
    ):
        (tmp_path / "study.jsonl").write_text("\n".join([*lines, line]))
        with pytest.raises(rs.DataError, match=f"jsonl:{len(lines) + 1}: {reason}"):
            rs.Study.load(tmp_path)
    (tmp_path / "study.jsonl").write_text(lines[0][:500])
    with pytest.raises(rs.DataError, match="jsonl:1: is cut short"):
        rs.Study.load(tmp_path)
