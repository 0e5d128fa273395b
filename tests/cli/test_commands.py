import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import redstrike as rs
from redstrike.cli import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_json(run, command):
    result = run(f"{command} --help")
    assert result.exit_code == 0
    assert "--json" in result.stdout


@pytest.mark.parametrize(
    "line",
    [
        "fly",
        "play",
        "play fulda-gap --turns -1",
        "validate",
        "map red-flag --out a.svg --side blue",
        "locate --lat x --lon 1",
    ],
)
def test_wrong_usage_is_status_2(run, line):
    assert run(line).exit_code == 2


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("play fulda-gp", "did you mean 'fulda-gap'?"),
        ("play [/red]:smile:.yaml", "[/red]:smile:.yaml: can't be read"),
        ("play .", "is a folder"),
        ("play binary.yaml", "not UTF-8"),
        ("play absent.json", "can't be read"),
        ("play other.json", "is not a saved game"),
        ("new no/copy.yaml --from fulda-gap", "can't write"),
        ("new copy.json --from fulda-gap", "end its name with .yaml"),
        ("new copy.yaml --from nowhere", "neither a file nor a bundled scenario"),
        ("locate --lat nan --lon 9", "is no place"),
        ("locate --lat 50 --lon 368.7", "is no place"),
        ("locate --lat 40.7 --lon -74", "off the operational map"),
        ("locate --lat -53 --lon -171", "off the operational map"),
        ("locate --lat -90 --lon 0 --strategic", "off the strategic map"),
        ("locate --lat 90 --lon 180", "off the operational map"),
    ],
)
def test_bad_input_is_status_1_with_a_reason(run, line, told):
    Path("binary.yaml").write_bytes(b"\xff\0\x89")
    Path("other.json").write_text("[1]")
    result = run(f"{line} --json")
    assert result.exit_code == 1
    assert told in result.stderr
    assert told in json.loads(result.stdout)["error"]


def test_scenarios_counts_reinforcements_too(run):
    rows = {row["name"]: row for row in json.loads(run("scenarios --json").stdout)}
    fulda = rs.load_scenario("fulda-gap")
    assert rows["fulda-gap"]["units"] == {
        "ground": len(fulda.setup),
        "air": len(fulda.air_setup),
        "naval": 0,
    }
    assert (rows["fulda-gap"]["kind"], rows["fulda-gap"]["turns"]) == ("battle", fulda.turns)
    row = next(line for line in run("scenarios").stdout.splitlines() if "Red Flag" in line)
    assert row.split()[-3:] == ["0", str(rows["red-flag"]["units"]["air"]), "0"]


def test_validate_lists_problems_as_text_or_json(run):
    Path("a.yaml").write_text("extends: crossing-swords\nturns: '[bold]'\n")
    text, listed = run("validate a.yaml"), run("validate a.yaml --json")
    assert (text.exit_code, listed.exit_code) == (1, 1)
    assert text.stdout.startswith("a.yaml:2: turns: '[bold]' is not a number")
    (problem,) = json.loads(listed.stdout)
    assert (problem["file"], problem["line"], problem["severity"]) == ("a.yaml", 2, "error")


def test_new_writes_a_valid_copy_and_overwrites_only_by_force(run):
    Path("mine.yaml").write_text("precious")
    assert run("new mine.yaml --from crossing-swords").exit_code == 1
    assert Path("mine.yaml").read_text() == "precious"
    assert run("new mine.yaml --from crossing-swords --force").exit_code == 0
    checked = run("validate mine.yaml --json")
    assert (checked.exit_code, json.loads(checked.stdout)) == (0, [])


@pytest.mark.parametrize(
    ("lat", "lon", "country"),
    [(50.55, 9.68, "FRG"), (51.34, 12.37, "GDR"), (49.74, 13.38, "CSK"), (54.5, 6.5, None)],
)
def test_locate_gives_the_country(run, lat, lon, country):
    found = json.loads(run(f"locate --lat {lat} --lon {lon} --json").stdout)
    assert (found["country"], found["terrain"] == "sea") == (country, country is None)


def test_locate_finds_a_strategic_hex(run):
    assert "I17: Bergen, NOR, coastal" in run("locate --lat 60.4 --lon 5.3 --strategic").stdout


def test_locate_tells_of_a_city_that_fills_only_part_of_its_hex(run):
    assert "Leipzig, GDR, clear, partial-city" in run("locate --lat 51.34 --lon 12.37").stdout


@pytest.mark.parametrize("line", ["play crossing-swords --turns 1", "scenarios --json"])
def test_a_closed_pipe_ends_quietly(line):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "redstrike", *line.split()]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
