import pytest
from field import events, skip_to, unit
from seas import afloat, at_sea, do, seas, ship

import redstrike as rs

CARGO = {"port": "westport", "troops": ["ARMOUR"], "supply": 60}
TROOPS = {"ARMOUR": unit("tanks", "0502", arrival="special"), "HOME": unit("foot", "0500")}


def convoy(hex, *dice, hits=0, **changes):
    ships = {"CONVOY": ship("convoy", hex, cargo=CARGO, hits=hits)}
    scenario = seas(ships, nato=TROOPS, initiative="nato", turns=4, **changes)
    return at_sea(scenario, *dice)


def in_port(hits):
    game = do(convoy("0504", hits=hits), "sail CONVOY to 0502")
    assert game.view().supply_points["nato"] == 100
    skip_to(game, "assignment", turn=2)
    return do(game, "dock CONVOY")


@pytest.mark.rule("12.2", "17.8")
def test_a_convoy_docks_then_gives_its_supplies_and_next_turn_its_troops():
    game = in_port(hits=0)
    assert (game.view().supply_points["nato"], game.view().waiting) == (160, ("ARMOUR",))
    skip_to(game, "first-initiative", turn=3)
    landed = game.view().unit("ARMOUR")
    assert (landed.hex, landed.strength, landed.moved) == ("0502", 6, False)
    assert (game.view().sea.ships(), game.view().sea.unloaded) == ([], ("CONVOY",))
    assert game.view().supply_points["nato"] == 160


@pytest.mark.rule("17.8", "21.3")
@pytest.mark.parametrize(("hits", "supply", "strength"), [(1, 40, 4), (2, 20, 3)])
def test_each_hit_costs_a_third_of_the_supplies_and_hits_the_troops(hits, supply, strength):
    view = skip_to(in_port(hits), "first-initiative", turn=3).view()
    assert view.supply_points["nato"] == 100 + supply
    assert (view.unit("ARMOUR").flipped, view.unit("ARMOUR").strength) == (True, strength)


@pytest.mark.rule("17.8", "21.3")
def test_a_convoy_that_sinks_takes_everything_with_it():
    game = do(convoy("0510", 1, mines={"west": 8}), "sail CONVOY to 0509")
    assert (game.view().sea.sunk, game.view().eliminated) == (("CONVOY",), ("ARMOUR",))
    assert game.view().waiting == ()
    assert skip_to(game, "first-initiative", turn=3).view().supply_points["nato"] == 100


@pytest.mark.rule("12.2")
@pytest.mark.parametrize(("enemy", "ports"), [("0402", ["0502"]), ("0502", ["0802"])])
def test_a_convoy_goes_to_another_port_only_if_its_own_is_lost(enemy, ports):
    other = {
        "ports": {"westport": {"name": "W", "hex": "0502"}, "north": {"name": "N", "hex": "0802"}}
    }
    ships, tanks = {"CONVOY": ship("convoy", "0504", cargo=CARGO)}, {"T": unit("tanks", "0401")}
    game = do(at_sea(seas(ships, nato=TROOPS, wp=tanks, map=other)), f"move T {enemy}")
    assert game.view("nato").sea.destinations("CONVOY") == ports


@pytest.mark.rule("12.2", "27.1")
@pytest.mark.parametrize(("roll", "hex"), [(1, "A1"), (3, "A2"), (6, "A3"), (7, "A4"), (10, "A5")])
def test_example_a_convoy_rolls_for_its_entry_hex(roll, hex):
    scenario = rs.vary(
        seas({"CONVOY": ship("convoy", "0504", cargo={"port": "westport"})}),
        map="central-europe",
        strategic_map="north-atlantic",
        naval_setup={"CONVOY": {"hex": None, "turn": 1, "cargo": {"port": "rotterdam"}}},
    )
    game = rs.Game(scenario, seed=1, dice=[roll])
    assert afloat(game, "CONVOY").hex == hex
    assert game.view("wp").sea.contacts("nato") == (hex,)


def test_a_ship_arrives_on_its_turn():
    game = at_sea(seas(None, {"A": ship("group", "0510"), "LATE": ship("group", "0511", turn=2)}))
    assert game.view().sea.waiting == ("LATE",)
    skip_to(game, "first-initiative", turn=2)
    assert [(event.ship, event.turn) for event in events(game, "ship-arrived")] == [("LATE", 2)]


@pytest.mark.rule("21.3", "27.1")
def test_a_convoy_crosses_the_strategic_map_to_a_port_there():
    scenario = rs.vary(
        seas({"CONVOY": ship("convoy", "0504", cargo={"port": "westport"})}, initiative="nato"),
        map="central-europe",
        strategic_map="north-atlantic",
        naval_setup={"CONVOY": {"hex": "K8", "cargo": {"port": "reykjavik", "supply": 30}}},
    )
    game = do(at_sea(scenario), "sail CONVOY to K10", "dock CONVOY")
    assert (game.view().supply_points["nato"], game.view().sea.unloaded) == (130, ("CONVOY",))


@pytest.mark.rule("17.8")
def test_a_convoys_arrival_is_told_to_both_sides():
    [told] = [e for e in in_port(hits=1).view("wp").events if e.kind == "convoy-arrived"]
    assert (told.side, told.ship, told.hex, told.supply) == ("nato", "CONVOY", "0502", 40)


@pytest.mark.rule("12.2")
def test_ruling_a_convoy_goes_on_unloading_where_it_is_when_its_own_port_opens():
    ports = {"westport": {"name": "W", "hex": "0502"}, "north": {"name": "N", "hex": "0802"}}
    ships = {
        "CONVOY": ship("convoy", "0802", cargo=CARGO, in_port=True),
        "MCM": ship("tender", "0503", sweeps_mines=True),
    }
    chart = {"map": {"ports": ports}, "hexes": {"0802": {"zone": "east"}}, "mines": {"west": 5}}
    game = rs.Game(seas(ships, nato=TROOPS, initiative="nato", **chart), 1, dice=[10, 10])
    do(skip_to(game, "first-initiative"), "sail MCM", "clear MCM", "stop")
    assert game.view().sea.has_working_port("nato", "0502")
    assert skip_to(game, "first-initiative", turn=2).view().unit("ARMOUR").hex == "0802"
