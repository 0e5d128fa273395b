import pytest
from field import events, options, skip_to, unit
from seas import afloat, at_sea, do, rolls, seas, ship

import redstrike as rs


def mined(game):
    return game.view().sea.mines


@pytest.mark.rule("17.7", "17.7.1", "17.7.2")
def test_example_a_soviet_submarine_lays_mines():
    game = at_sea(seas(None, {"SSN": ship("boat", "0510", lays_mines=True)}), 1)
    do(game, "sail SSN", "to 0509", "lay SSN")
    assert (mined(game), afloat(game, "SSN").spent) == ({"west": 1}, 11)
    game.apply("to 0508")
    assert not events(game, "fired"), "it is not attacked until it leaves and comes back"
    do(game, "to 0510", "to 0509")
    assert (events(game, "fired")[0].factor, afloat(game, "SSN").hits) == (1, 1)


@pytest.mark.rule("17.7", "17.7.2", "17.7.3")
def test_example_an_east_german_sweeper_clears_a_level_a_turn():
    scenario = seas(None, {"MCM": ship("tender", "0510", sweeps_mines=True)}, mines={"west": 4})
    game = do(at_sea(scenario, 1, 3), "sail MCM", "to 0509")
    assert (events(game, "fired")[0].evasion, afloat(game, "MCM").hits) == (7 - 3, 0)
    game.apply("clear MCM")
    assert (mined(game), afloat(game, "MCM").spent) == ({"west": 3}, 11)
    assert "clear MCM" not in options(game)
    skip_to(game, "first-initiative", turn=2).fix_dice(10)
    assert mined(do(game, "sail MCM", "clear MCM")) == {"west": 2}


@pytest.mark.rule("17.7.1")
def test_a_ship_lays_one_level_in_each_zone_a_turn_up_to_eight():
    fleet = {"A": ship("tender", "0510", lays_mines=True), "B": ship("tender", "0510")}
    game = do(at_sea(seas(None, fleet)), "sail A", "add B", "lay A")
    assert not [each for each in options(game) if each.startswith("lay")]
    assert mined(do(game, "to 0509", "lay A")) == {"east": 1, "west": 1}
    with pytest.raises(rs.IllegalOrder, match=r"17\.7\.1"):
        do(at_sea(seas(None, fleet, mines={"east": 8})), "sail A", "lay A")


@pytest.mark.rule("17.7.2")
@pytest.mark.parametrize(("roll", "hits"), [(1, 2), (3, 1), (5, 1), (6, 0)])
def test_mines_attack_each_ship_once_in_a_zone_with_no_ecm(roll, hits):
    fleet = {"A": ship("group", "0510", ecm=9), "B": ship("boat", "0510", ecm=9)}
    game = do(at_sea(seas(None, fleet, mines={"west": 5}), roll, roll), "sail A B to 0504")
    assert [each.hits for each in game.view().sea.ships()] == [hits, hits]
    assert not rolls(game, "ECM")


@pytest.mark.rule("17.7.2")
def test_ruling_a_ship_that_starts_among_mines_is_attacked_when_it_first_spends_points():
    game = at_sea(seas(None, {"A": ship("group", "0512")}, mines={"east": 2}), 2)
    assert afloat(do(game, "sail A to 0515"), "A").hits == 1


def test_the_enemy_learns_nothing_of_mines_that_hit_a_hidden_ship_unless_it_sinks():
    scenario = seas(None, {"SUB": ship("boat", "0510")}, mines={"west": 8})
    for roll, told in ((8, []), (1, ["sunk"])):
        game = do(at_sea(scenario, roll), "sail SUB to 0509")
        assert [event.kind for event in game.view("nato").events if "SUB" in event.text] == told


@pytest.mark.rule("8.4", "17.7.2")
@pytest.mark.parametrize(("level", "supplied"), [(4, True), (5, False)])
def test_five_levels_shut_a_port(level, supplied):
    sides = {"nato": {"supply_sources": ["0519"]}}
    scenario = seas(nato={"F": unit("foot", "0501")}, mines={"west": level}, sides=sides)
    assert ("0501" in rs.Game(scenario, 1).view().supplied_hexes("nato")) == supplied


@pytest.mark.rule("17.7.2")
def test_mines_spare_a_ship_of_the_stack_until_it_spends_points_itself():
    fleet = {"MCM": ship("tender", "0512", sweeps_mines=True), "A": ship("group", "0512")}
    game = do(at_sea(seas(None, fleet, mines={"east": 3}), 10, 10), "sail MCM", "add A")
    assert [shot.target for shot in events(do(game, "clear MCM"), "fired")] == ["MCM"]
    assert [shot.target for shot in events(do(game, "to 0513"), "fired")] == ["MCM", "A"]


@pytest.mark.rule("11.3", "17.7.1")
def test_ruling_work_with_mines_is_not_the_one_attack_of_the_turn():
    layer = ship("group", "0510", lays_mines=True, bombardment=1, detected=True)
    game = at_sea(seas({"T": ship("tender", "0511", detected=True)}, {"A": layer}), 10)
    assert "attack T" in options(do(game, "sail A", "lay A"))
