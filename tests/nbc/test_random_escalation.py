"""Random play with every weapon allowed."""

from escalations import war
from field import unit
from random_play import play_and_check
from skies import flyer

import redstrike as rs

FRONT = [("division", "05"), ("guns", "05"), ("tanks", "04"), ("decon", "04"), ("nbc-hq", "06")]
BOMBER = {"bomber": {"role": "strike", "bombing": 5, "movement": 40, "hits": 3, "nuclear": True}}


def army(letter, column, nation):
    return {
        f"{letter}-{n}": unit(type, row + column, nation=nation)
        for n, (type, row) in enumerate(FRONT, 1)
    }


def check_invariants(game):
    view = game.view()
    for each in view.units():
        assert view.control(each.hex) == each.side
        assert each.strength > 0 or each.counter.role == "hq"
    assert game.view("nato").escalation == game.view("wp").escalation == view.escalation
    assert view.escalation.defcon >= 4 - game.turn


def test_random_play_reaches_a_nuclear_exchange_and_keeps_every_promise(tmp_path):
    armed = {"nuclear": True, "chemical": True, "released": ["wp"]}
    scenario = war(
        army("N", "09", "USA"),
        army("W", "10", "SUN"),
        armed,
        nato_air={"F-1": flyer("bomber", "west")},
        wp_air={"B-1": flyer("bomber", "east")},
        aircraft=BOMBER,
        turns=3,
    ).scenario
    game = rs.Game(scenario, 5)
    known = ("movement", "destination", "target", "reserve", "air-mode", "combat")
    play_and_check(game, 5, check_invariants, tmp_path / "war.json", 2000, known, eager=True)
    assert {event.side for event in game.events if event.kind == "nuclear-strike"} == {"nato", "wp"}
