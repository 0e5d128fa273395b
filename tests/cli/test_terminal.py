import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import redstrike as rs

pytestmark = pytest.mark.usefixtures("duel")
BOTH = "play duel.yaml --seed 1 --nato human --wp human"
NO_RESERVES = ("end", "end")


def tanks():
    return rs.Game.load("duel-1.json").view().unit("SU-79GTD")


@pytest.mark.parametrize(
    "typed",
    [("move su-79gtd 04.06",), ("3", "to 0406", "1"), ("", "su-79gtd", "0406", "STOP")],
)
def test_a_move_is_typed_whole_or_in_steps(run, typed):
    result = run(BOTH, *NO_RESERVES, *typed)
    assert "SU-79GTD moves from 0408 to 0406 [11.1]" in result.stdout
    assert (tanks().hex, tanks().moved) == ("0406", True)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("move SU-79GTD 0405", "Refused: "),
        ("attack 0405 with all", "[15.5.1.1]"),
        ("[/bold]", "'[/bold]' does not answer"),
        ("0", "numbered from 1 to 3"),
        ("0406", "No option names hex 0406"),
        ("move", "Write: move UNIT... HEX"),
        ("ende", "did you mean 'end'?"),
        ("us-11acr", "the decision is for the Pact"),
        ("undo", "nothing to undo"),
        ("undo", "`umpire undo`"),
        ("odds ground 0405 SU-79GTD", "SU-79GTD on 0405"),
        ("unit SU-79GT", "did you mean 'SU-79GTD'?"),
        ("reach", "Name a unit"),
        ("hex 9999", "not on this scenario's map"),
        ("odds", "odds missile FIRER at TARGET"),
        ("odds fire SU-79GTD", "Write: odds fire FIRER"),
        ("odds 0101", "no ground unit defends 0101"),
        ("units blue", "is not a side"),
        ("standing hit never", "no standing order"),
        ("save no/a.json", "can't write"),
        ("help", "move UNIT... HEX"),
        ("? attack", "attack HEX with"),
        ("help plan", "why [UNIT|HEX|ORDER]"),
        ("help mision", "did you mean 'missions'?"),
        ("why", "SU-8GA-HQ, SU-79GTD: free to move"),
        ("why move SU-79GTD 0406", "is legal now"),
        ("why move SU-79GTD 0405", "holds enemy units [10]"),
        ("hint", "The Commander would answer: "),
        ("auto always", "`auto turn`"),
        ("news su-79gtd", "There is no news of SU-79GTD"),
        ("dice some", "all, key or off"),
        ("units us-v-hq", "US-11ACR"),
        ("options move", "3. move SU-79GTD"),
        ("options", "3. move SU-79GTD"),
        ("units enemy", "US-11ACR"),
        ("unit su-79gtd", "Commanded by: SU-8GA-HQ"),
        ("hex 0405", "held by NATO"),
        ("reach SU-79GTD", "0406"),
        ("odds 0405 SU-79GTD", "against"),
        ("score", "NATO: 0 points"),
    ],
)
def test_refusals_and_questions_change_nothing_and_ask_again(run, typed, told):
    result = run(BOTH, *NO_RESERVES, typed)
    reply = result.stdout.rpartition(f"wp> {typed}\n")[2]
    assert told in reply.partition("wp> ")[0]
    assert "wp> " in reply
    assert rs.Game.load("duel-1.json").decisions == 2


def test_undo_takes_back_a_move_and_the_next_is_still_told(run):
    result = run(BOTH, *NO_RESERVES, "move SU-79GTD 0406", "undo", "move SU-79GTD 0407")
    assert "moves from 0408 to 0407" in result.stdout
    assert tanks().hex == "0407"


def test_standing_orders_maps_and_saves(run):
    run(BOTH, "standing hit strongest", "map now.svg", "save my game", "quit", "end")
    assert rs.Game.load("my game.json").standing_orders("wp")["hit"] == "strongest"
    assert "<svg" in Path("now.svg").read_text(encoding="utf-8")
    assert rs.Game.load("duel-1.json").decisions == 0


def test_stopping_saves_under_a_fresh_name(run):
    Path("duel-1.json").write_text("precious")
    result = run(BOTH, "end")
    assert (result.exit_code, Path("duel-1.json").read_text()) == (0, "precious")
    assert "Saved the game in duel-2.json" in result.stdout
    assert rs.Game.load("duel-2.json").decision.side == "nato"


def test_a_person_plays_to_the_end_beside_clean_json(run):
    result = run("play duel.yaml --seed 1 --nato human --json", *["1"] * 99)
    assert json.loads(result.stdout)["result"]
    assert "nato> " in result.stderr
    assert not list(Path().glob("*.json"))


def test_a_side_is_not_told_the_others_secrets(run):
    shown = run(BOTH.replace("duel.yaml", "crossing-swords"), "reserve SU-8GA-HQ", "end").stdout
    to_the_pact, to_nato = shown.split("wp> end")
    assert "SU-8GA-HQ will be in reserve" in to_the_pact
    assert "SU-8GA-HQ" not in to_nato


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_real_terminal_is_erased_after_a_secret_and_ctrl_c_saves(tmp_path):
    keyboard, terminal = os.openpty()
    game = subprocess.Popen(
        [sys.executable, "-m", "redstrike", *BOTH.split()],
        cwd=tmp_path,
        env=os.environ | {"TERM": "xterm"},
        **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
    )

    def read_to(text):
        shown = b""
        while text not in shown:
            assert select.select([keyboard], [], [], 20)[0], shown
            shown += os.read(keyboard, 65536)
        return shown

    try:
        read_to(b"wp> ")
        os.write(keyboard, b"reserve SU-79GTD\n")
        assert b"\x1b[2J\x1b[3J" in read_to(b"Over to NATO").rpartition(b"SU-79GTD")[2]
        os.write(keyboard, b"\n")
        assert b"SU-79GTD" not in read_to(b"nato> ")
        os.write(keyboard, b"\x1b[A\nhelp\n")  # the up arrow must recall nothing
        assert b"SU-79GTD" not in read_to(b"Tab completes a word")
        os.write(keyboard, b"unit us-11\t\n")
        read_to(b"Commanded by: US-V-HQ")
        game.send_signal(signal.SIGINT)
        os.write(keyboard, b"\n")  # a signal just before readline waits is seen at the next key
        read_to(b"Saved the game in duel-1.json")
        assert game.wait(20) == 0
    finally:
        game.kill()
        os.close(keyboard)
        os.close(terminal)
