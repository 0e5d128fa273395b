"""`play_orders`."""

import pytest

import redstrike as rs

ORDERS = """\
# The Pact opens
run to first initiative
wp: move SU-79GTD 0406   # up to the screen

dice 7
"""


def played(data, folder):
    (path := folder / "orders.txt").write_bytes(data)
    game = rs.Game("crossing-swords", seed=1)
    try:
        rs.play_orders(game, path)
    except rs.DataError as error:
        return game, error.problems[0]
    return game, None


@pytest.mark.parametrize(
    "data",
    [
        ORDERS.encode(),
        ORDERS.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        ORDERS.replace(" ", "\t").replace("\n", "\r").encode(),
    ],
    ids=["plain", "windows", "tabs"],
)
def test_a_file_is_played(data, tmp_path):
    game, problem = played(data, tmp_path)
    assert (problem, game.phase) == (None, "first-initiative")
    assert game.view().unit("SU-79GTD").hex == "0406"


def test_dice_standing_orders_and_later_turns(tmp_path):
    more = "run to first-combat\nattack 0405 with SU-79GTD\nstanding nato flak ask\n"
    game, problem = played((ORDERS + more + "run to turn 2 first-initiative").encode(), tmp_path)
    assert problem is None
    assert next(event.face for event in game.events if event.kind == "rolled") == 7
    assert game.standing_orders("nato")["flak"] == "ask"
    assert (game.turn, game.phase) == (2, "first-initiative")


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("move SU-79GTD 0407", "[1"),
        ("nato: end", "not a choice for NATO"),
        ("dice 11", "no face 11"),
        ("dice seven", "dice FACE"),
        ("run to lunch", "lunch"),
        ("run to turn two", "run to turn N"),
        ("standing wp", "SIDE KIND POLICY"),
    ],
)
def test_a_fault_has_its_line_and_leaves_the_game_there(line, says, tmp_path):
    game, problem = played(f"{ORDERS}{line}\nend\n".encode(), tmp_path)
    assert problem.line == 6
    assert says in problem.message
    assert game.decision.prompt in problem.message
    assert game.digest() == played(ORDERS.encode(), tmp_path)[0].digest()


@pytest.mark.parametrize(
    ("data", "says"), [(b"end\n\xfc", "UTF-8"), (b"end\n" * 250_001, "larger")], ids=["1252", "big"]
)
def test_nothing_of_an_unreadable_file_is_played(data, says, tmp_path):
    game, problem = played(data, tmp_path)
    assert says in problem.message
    assert game.decisions == 0
