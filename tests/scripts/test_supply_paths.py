"""`view.supply_path`, the errors of a view's questions, and pictures in notebooks."""

import re
from base64 import b64decode
from itertools import pairwise
from random import Random

import pytest
from field import field, unit
from manoeuvres import LANE, row
from seas import seas

import redstrike as rs
from redstrike.rules.supply import supplied_units

HQS = {"F": ("front-hq", None), "A": ("army-hq", "F"), "B": ("army-hq", "F")}


def test_the_only_way_is_the_path():
    sides = {"nato": {"supply_sources": ["0500"]}}
    view = rs.Game(field({"N": unit("foot", "0503")}, area=LANE, sides=sides), seed=1).view()
    assert view.supply_path("n") == view.supply_path("0503") == list(row(0, 3))[::-1]
    assert view.supply_path("0503", side="wp") is None


def test_a_line_by_sea_ends_at_the_port():
    sides = {"nato": {"controls": ["0917"]}}
    scenario = seas(
        nato={"N": unit("foot", "0917")}, sides=sides, tables={"supply": {"sea_hexes": 30}}
    )
    path = rs.Game(scenario, seed=1).view().supply_path("N")
    assert (path[0], path[-1]) == ("0917", "0502")


@pytest.mark.parametrize("seed", range(12))
def test_there_is_a_path_exactly_when_there_is_supply(seed):
    chance = Random(seed)
    hexes = chance.sample([f"{r:02}{c:02}" for r in range(1, 10) for c in range(1, 19)], 34)
    nato = {f"N-{n}": unit("tanks", hexes.pop()) for n in range(10)}
    wp = {f"W-{n}": unit("tanks", hexes.pop(), parent=chance.choice("AB")) for n in range(10)}
    for id, (type, parent) in HQS.items():
        wp[id] = unit(type, max(hexes, key=lambda hex: hex[2:]), parent=parent)
        hexes.remove(wp[id]["hex"])
    rules = chance.choice(["standard", "advanced"])
    game = rs.Game(field(nato, wp, rules=rules, position={"interdicted": hexes}), seed=1)
    view, board = game.view(), game.scenario.board
    for side in ("nato", "wp"):
        supplied = supplied_units(game._driver.state, side)
        for each in view.units(side):
            path = view.supply_path(each.id)
            assert bool(path) == (each in supplied)
            if path:
                assert path[0] == each.hex
                assert path[-1] in game.scenario.supply_sources(side)
                assert all(far in board.adjacent[near] for near, far in pairwise(path))
                if rules == "advanced" and each.counter.chain:
                    assert view.unit("F").hex in path
        linked = {hex for hex in hexes if view.supply_path(hex, side)}
        assert linked == view.supplied_hexes(side) & set(hexes)


def test_a_question_about_nothing_says_so():
    view = rs.Game("crossing-swords", seed=1).view("wp")
    for ask in (view.reach, view.supply_path):
        with pytest.raises(KeyError, match="SU-79GTD"):
            ask("SU-79GDT")
    with pytest.raises(ValueError, match="9999 is not in"):
        view.supply_path("9999")
    assert view.attackers("9999") == []


def test_each_draws_itself_as_an_image():
    scenario = rs.new_scenario(extends="crossing-swords", title="<b>Swords")
    game = rs.Game(scenario, seed=1)
    for thing, says in ((scenario, "set-up"), (game, "turn 1"), (game.view("nato"), "NATO sees")):
        image = re.fullmatch(r'<img [^<>]*base64,([^"]+)">', thing._repr_html_())
        svg = b64decode(image[1]).decode()
        assert says in svg
        assert "&lt;b&gt;Swords" in svg
