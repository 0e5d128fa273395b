"""`redstrike odds`."""

import json

import pytest
from typer.testing import CliRunner

import redstrike as rs
from redstrike.cli import app


def run(line):
    return CliRunner().invoke(app, f"odds {line}", catch_exceptions=False)


def answer(line):
    result = run(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_battle_and_a_shot_have_the_promised_keys():
    assert answer("ground --attack 15 --defend 6")["column"] == "3:1"
    odds = answer("ground --attack 15 --defend 6 --shifts=-1 --drm=2")
    assert odds["column"] == "2:1"
    assert [each["probability"] for each in odds["outcomes"]] == [0.1, 0.3, 0.1, 0.2, 0.2, 0.1]
    shot = answer("fire --factor 3 --drm=-2 --ecm 6 --target naval")
    assert shot["hits"] == {"0": 0.65, "1": 0.24, "2": 0.11}


def test_a_missile_and_a_detection():
    assert answer("missile --missile as-4 --target ship --patriot")["on_target"] == 0.111
    assert answer("missile --chance 70 --hits 3 --reconnoitred")["hits"] == {"0": 0.3, "3": 0.7}
    assert answer("detection --needed 5,4")["detected"] == 0.7
    line = "detection --watcher e-3a --side nato --rules advanced --ranges '20, 15'"
    assert answer(line)["detected"] == 0.52


def test_a_scenario_and_its_save_give_what_python_does(tmp_path):
    game = rs.Game("able-archer", 1)
    game.save(save := tmp_path / "game.json")
    view, odds = game.view("wp"), rs.odds
    for line, expected in {
        "ground {} --hex 1721 --with su-449rbr --defence hasty --drm 1": odds.ground(
            view, "1721", ["SU-449RBR"], defence="hasty", drm=1
        ),
        "fire {} --with SU-3BAP --target hahn": odds.fire(view, "SU-3BAP", "HAHN"),
        "missile {} --with SU-11RBR --target US-V-HQ --salvos 3": odds.missile(
            view, "SU-11RBR", "US-V-HQ", salvos=3
        ),
        "detection {} --with SU-3BAP --route 1723,1721": odds.detection(
            view, "SU-3BAP", ["1723", "1721"]
        ),
    }.items():
        assert answer(f"{line.format(save)} --side wp") == expected.to_dict()
    assert run(f"{line.format('able-archer')} --side wp").stdout == f"{expected}\n"


@pytest.mark.parametrize(
    ("table", "cells", "line", "key", "value"),
    [
        ("gcrt", 'columns: {"3:1": 40}', "ground --attack 3 --defend 1", "cleared", 1),
        ("resolution", "rows: {air: {hits: [5]}}", "fire --factor 2 --target air", "mean", 1),
        ("missiles", "unreconnoitred: 45", "missile --chance 50", "on_target", 0.05),
        (
            "detection",
            "helicopters: {wp: 1}",
            "detection --needed 5 --target helicopters --side wp",
            "detected",
            0.4,
        ),
    ],
)
def test_the_owners_charts_are_used(tmp_path, table, cells, line, key, value):
    (tmp_path / f"{table}.yaml").write_text(f"redstrike: table\nformat: 1\ntable: {table}\n{cells}")
    assert answer(f"{line} --data {tmp_path}")[key] == value


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("ground --attack 15 --defend 0", 1, "defend must be from 1"),
        ("ground --attack=-1 --defend 3", 1, "attack must be from 1"),
        (f"ground --attack {10**400} --defend 3", 1, "to 1,000,000"),
        ("ground --attack 15", 2, "give --defend"),
        ("ground --attack 1 --defend 1 --hex 0405", 2, "--hex can't be used without a position"),
        ("ground crossing-swords --hex 0405 --attack 0", 2, "--attack can't be used with"),
        ("ground crossing-swords --hex 0405 --with NOBODY", 1, "nothing has the id NOBODY"),
        ("ground nowhere --hex 0405", 1, "nowhere"),
        ("fire --factor 3 --target moon", 1, "use one of air, naval, ground"),
        ("fire --factor 3 --target air --data no-such-folder", 1, "no-such-folder"),
        ("missile", 2, "give --missile"),
        ("detection --needed five", 2, "whole numbers"),
        ("detection --needed 5 --rules best", 1, "best"),
    ],
)
def test_bad_input(line, status, says):
    result = run(line)
    assert (result.exit_code, result.stdout) == (status, "")
    assert says in result.stderr
