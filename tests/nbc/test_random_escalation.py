"""Random play with every weapon allowed."""

from random_play import play_and_check

import redstrike as rs


def check_invariants(game):
    view = game.view()
    for unit in view.units():
        assert view.control(unit.hex) == unit.side
        assert unit.strength > 0 or unit.counter.role == "hq"
    assert game.view("nato").escalation == game.view("wp").escalation == view.escalation
    assert view.escalation.defcon >= 4 - game.turn


def test_random_play_reaches_a_nuclear_exchange_and_keeps_every_promise(tmp_path):
    armed = {"nuclear": True, "chemical": True, "released": ["wp"]}
    scenario = rs.vary(rs.load_scenario("fulda-gap"), escalation=armed, turns=3, prewar=[])
    game = rs.Game(scenario, 1)
    known = ("movement", "destination", "target", "reserve", "air-mode", "combat")
    play_and_check(game, 1, check_invariants, tmp_path / "war.json", 2000, known, eager=True)
    assert {event.side for event in game.events if event.kind == "nuclear-strike"} == {"nato", "wp"}
