"""The air war at the command line."""

import json
from pathlib import Path

import pytest

import redstrike as rs
from redstrike.cli.terminal import session
from redstrike.cli.terminal.options import show_options
from redstrike.engine.decisions import Option, Options

BOTH = "play red-flag --seed 4 --nato human --wp human"
MODES = ("by-role", "by-role")
RANDOM = "play red-flag --seed 1 --nato random --wp random"


def reply(result, typed):
    return result.stdout.rpartition(f"wp> {typed}\n")[2].partition("wp> ")[0]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("air", ["WELZOW 2031", "SU-3BAP", "offensive", "NATO over", "early warning"]),
        ("air enemy", ["As set up", "US-22TFS"]),
        ("bases", ["WELZOW", "is operational"]),
        ("bases enemy", ["HAHN", "capacity", "CRC-LAUDA"]),
        ("unit su-3bap", ["Su-24M", "WELZOW"]),
        ("unit us-22tfs", ["F-15C", "not in sight"]),
        ("unit hahn", ["held by NATO"]),
        ("unit flight-1", ["SU-144OAP"]),
        ("unit su-3ba", ["did you mean 'SU-3BAP'?"]),
        ("hex 2031", ["WELZOW", "SU-3BAP"]),
        ("hex 1315", ["HAHN", "Under the fire of"]),
        ("units", ["No ground units"]),
        ("help missions", ["  strike TARGET", "  patrol UNIT HEX", "ROUTE is"]),
        ("standing", ["air-mode", "scramble", "withdrawal"]),
        ("standing intercept", ["nearest, never"]),
        ("standing intercept all", ["choose from ask, nearest, never"]),
        ("standing scrambel all", ["did you mean 'scramble'?"]),
    ],
)
def test_the_aids_know_the_air_war(run, typed, told):
    shown = reply(run(BOTH, *MODES, typed), typed)
    assert [text for text in told if text not in shown] == []


def test_many_options_are_gathered_by_verb_with_hexes_in_runs(capsys):
    hexes = [f"{row}{column}" for row in (15, 16) for column in range(10, 30)]
    show_options(Options([Option("cancel")], at=["HAHN", *hexes, "1801"]), lambda _: "")
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["  1. cancel", "  at: HAHN, 1510-1529, 1610-1629, 1801"]


def test_a_mission_is_flown_in_steps_and_told_without_bare_rolls(run):
    steps = ("fly", "strike", "hahn", "su-3bap", "done", "shortest")
    line = "play red-flag --seed 4 --wp human --nato random --save a.json"
    shown = run(line, "by-role", *steps).stdout
    assert "add SU-3BAP" in shown
    assert "bombing 6, WELZOW 2031" in shown
    assert "is a strike (HAHN): SU-3BAP" in shown
    assert any(event.kind == "rolled" for event in rs.Game.load("a.json").events)
    assert "Roll for" not in shown


def test_two_people_are_not_shown_each_others_aircraft(run):
    typed = ("offensive SU-85GIAP", *MODES, "hex 1313", "bases enemy", "unit bitburg", "air")
    shown = run(BOTH, *typed).stdout
    assert "This choice is secret" in shown.partition("wp> ")[0]
    to_nato = shown.partition("wp> by-role")[2].partition("nato> ")[0]
    assert "SU-" not in to_nato
    assert "US-22TFS" in to_nato
    assert "US-22TFS" not in shown.partition("nato> by-role")[2]


def test_a_shared_screen_is_erased_whenever_the_other_side_is_asked(run, monkeypatch):
    """Not only after a secret choice, since a whole order names its aircraft and target."""
    erased, hide = [], session.Terminal._hide_secrets
    monkeypatch.setattr(
        session.Terminal,
        "_hide_secrets",
        lambda self: erased.append(self._secret_of) or hide(self),
    )
    run(BOTH, *MODES, "end", "end")
    assert [side for side in erased if side] == ["wp", "nato", "wp", "nato", "wp"]


@pytest.mark.parametrize(
    ("flags", "side"),
    [
        ("--wp human", "wp"),
        ("--wp human --side nato", "nato"),
        ("--turns 1 --side WP", "wp"),
        ("--turns 1", None),
    ],
)
def test_the_report_is_a_sides_when_asked_or_while_its_person_plays_on(run, flags, side):
    run(f"{RANDOM} {flags} --save a.json --report a.html", "by-role")
    rs.Game.load("a.json").write_report("b.html", side)
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


def test_a_map_is_a_sides_when_asked(run):
    run(f"{BOTH} --save a.json", "patrol SU-833IAP 2133", *MODES)
    for side, shown in (("wp", True), ("nato", False)):
        run(f"map a.json --side {side} --out a.svg")
        assert ("SU-833IAP" in Path("a.svg").read_text(encoding="utf-8")) == shown


def test_the_summary_counts_missions_and_air_losses(run):
    line = "play red-flag --seed 3"
    shown = " ".join(run(f"{line} --save a.json").stdout.split())
    game, air = rs.Game.load("a.json"), json.loads(run(f"{line} --json").stdout)["air"]
    assert sorted(air["nato"]["lost"] + air["wp"]["lost"]) == list(game.view().air.lost)
    assert all(id in shown for id in game.view().air.lost)
    paid = sum(e.kind == "supply-points-changed" and e.rule == "16.4.1" for e in game.events)
    assert 0 < sum(war["missions"] for war in air.values()) <= paid
    assert " flew " in shown
