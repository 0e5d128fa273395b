import pytest
from field import events, options, skip_to, unit
from seas import afloat, at_sea, do, seas, ship

import redstrike as rs

ROCKETS = {
    "types": {
        "rockets": {
            "role": "support",
            "size": "brigade",
            "strength": 1,
            "movement": 4,
            "missile": "rocket",
        }
    },
    "tables": {
        "missiles": {"rows": {"rocket": {"range": 30, "warheads": {"high-explosive": {"hits": 2}}}}}
    },
}


@pytest.mark.rule("7.1.2", "17.2", "17.2.2")
def test_a_ship_in_a_friendly_port_hex_may_dock_and_is_then_detected_and_still():
    fleet = {"A": ship("boat", "0517"), "FAR": ship("boat", "0510"), "AWAY": ship("boat", "0502")}
    game = rs.Game(seas(None, fleet), seed=1)
    assert (game.decision.kind, options(game)) == ("ship-mode", ["end", "dock A"])
    game.apply("dock A")
    assert [(each.id, each.in_port) for each in game.view("nato").sea.ships()] == [("A", True)]
    with pytest.raises(rs.IllegalOrder, match=r"17\.2\.2"):
        game.apply("sail A to 0516")


@pytest.mark.rule("17.2.1")
def test_a_ship_that_leaves_port_is_undetected_and_may_sail():
    game = rs.Game(seas(None, {"A": ship("group", "0517", in_port=True)}), seed=1)
    game.apply("undock A")
    assert game.view("nato").sea.ships() == []
    assert game.view("nato").sea.contacts("wp") == ("0517",)
    assert "sail A" in options(game)


@pytest.mark.rule("7.1.2")
def test_neither_side_sees_the_others_modes_until_both_have_chosen():
    game = rs.Game(seas({"N": ship("group", "0502")}, {"W": ship("group", "0517")}), seed=1)
    game.apply("dock W")
    assert game.decision.side == "nato"
    assert game.view("nato").sea.ships("wp") == []
    game.apply("end")
    assert game.view("nato").sea.ship("W").in_port


@pytest.mark.rule("17.2.2")
def test_enemy_troops_drive_ships_out_of_port():
    scenario = seas({"N": ship("group", "0502", in_port=True)}, wp={"T": unit("tanks", "0501")})
    game = do(at_sea(scenario), "move T 0502")
    assert (afloat(game, "N").in_port, afloat(game, "N").spent) == (False, 0)


@pytest.mark.rule("17.2.2", "17.7.2")
def test_ruling_no_ship_stays_in_a_port_that_does_not_work():
    game = at_sea(seas(None, {"A": ship("group", "0517", in_port=True)}, mines={"east": 5}))
    assert not afloat(game, "A").in_port


@pytest.mark.rule("8.4")
def test_each_hit_on_a_port_hits_a_ship_in_it_that_the_owner_picks():
    fleet = {name: ship("group", "0502", in_port=True) for name in ("A", "B")}
    scenario = seas(
        fleet | {"OUT": ship("group", "0502")}, wp={"R": unit("rockets", "0518")}, **ROCKETS
    )
    game = at_sea(scenario)
    game.set_standing_order("nato", "ship-hit", "ask")
    game.apply("launch R at PORT-WESTPORT")
    assert (game.decision.side, options(game)) == ("nato", ["hit A", "hit B"])
    do(game, "hit B", "hit B")
    assert [each.hits for each in game.view().sea.ships()] == [0, 2, 0]


def after_firing(supply):
    fleet = {"A": ship("group", "0517", anti_ship=1, anti_ship_range=3)}
    target = {"N": ship("tender", "0515", detected=True)}
    scenario = seas(target, fleet, sides={"wp": {"supply": supply}})
    game = do(at_sea(scenario, 10), "sail A", "attack N", "anti-ship A", "stop")
    return skip_to(game, "assignment", turn=2)


@pytest.mark.rule("17.3.1.2")
def test_missiles_are_reloaded_in_port_for_a_supply_point_a_shot():
    game = do(after_firing(supply=5), "dock A")
    assert (afloat(game, "A").shots_left, game.view().supply_points["wp"]) == (2, 4)
    assert events(game, "supply-points-changed")[-1].rule == "17.3.1.2"


@pytest.mark.rule("17.3.1.2")
@pytest.mark.parametrize(("supply", "order"), [(5, "end"), (0, "dock A")])
def test_nothing_is_reloaded_at_sea_or_without_supply(supply, order):
    assert afloat(do(after_firing(supply), order), "A").shots_left == 1


@pytest.mark.rule("17.2.2")
def test_ships_leave_a_port_each_time_that_it_falls():
    troops = {"nato": {"F": unit("tanks", "0902")}, "wp": {"T": unit("tanks", "0101")}}
    game = do(at_sea(seas({"N": ship("group", "0502")}, **troops)), "move T 0301 via 0502")
    skip_to(game, "third-reaction").apply("move F 0902 via 0502")
    do(skip_to(game, "assignment", turn=2), "dock N")
    assert afloat(game, "N").in_port
    skip_to(game, "first-initiative").apply("move T 0502")
    assert not afloat(game, "N").in_port


def test_the_standing_order_gives_a_ports_hits_to_the_ship_with_most_to_spare():
    fleet = {
        "A": ship("group", "0502", in_port=True, hits=4),
        "B": ship("boat", "0502", in_port=True),
    }
    game = at_sea(seas(fleet, wp={"R": unit("rockets", "0518")}, **ROCKETS))
    game.apply("launch R at PORT-WESTPORT")
    assert [each.hits for each in game.view().sea.ships()] == [4, 2]
