"""The terminal shows users' text as it is, and obeys none of it."""

from pathlib import Path

from marked_up import CONTROLS, MARKUP, SPELT_OUT, scenario

import redstrike as rs

LOOKS = ("units", "air", "bases", "cards", "situation", "unit BLUE-1", "hex 0202", "score", "news")


def test_markup_is_shown_as_written_on_every_screen(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")
    rs.Game(scenario("air"), seed=1).save("a.json")
    typed = [line for _ in range(3) for line in (*LOOKS, "options", "1")]
    shown = run("play a.json --nato human --wp human", *typed).stdout
    assert shown.count(MARKUP) == shown.count("onerror") > 20


def test_control_characters_in_a_reason_are_spelt_out(run):
    game = rs.Game(scenario("air"), seed=1)
    game.umpire.award("nato", 1, CONTROLS)
    game.umpire.end_game("nato", CONTROLS)
    game.save("a.json")
    shown = run("play a.json").output
    assert SPELT_OUT in shown
    assert "\x9b" not in shown


def test_control_characters_in_a_faulty_file_are_spelt_out(run):
    Path("a.yaml").write_text('extends: crossing-swords\n"\\e]0;title\\a": 1\n')
    for command in ("validate", "play"):
        assert r"a.yaml:2: \x1b]0;title\x07: unknown key" in run(f"{command} a.yaml").output
