import pytest
from field import events, options, unit
from naval_air import airfield
from raids import WATCHED, act, next_turn, raid, rockets, site
from rear_areas import theatre

import redstrike as rs

TARGETS = {"N-1": unit("foot", "0509"), "N-HQ": unit("corps-hq", "0509"), "N-M": rockets(1, "0301")}


def teams(missions=2, rules="advanced", **changes):
    sides = {"wp": {"special_forces": missions}}
    return raid(TARGETS, rules=rules, sides=sides, turns=3, **changes)


def last_raid(game):
    return events(game, "raided")[-1]


@pytest.mark.rule("28", "1.9")
def test_special_forces_are_only_in_the_advanced_game():
    assert {"scout", "raid"} <= {*options(teams())}
    with pytest.raises(rs.IllegalOrder, match="advanced game"):
        teams(rules="standard").apply(rs.Raid("N-HQ"))


@pytest.mark.rule("28")
def test_the_allowance_comes_back_each_turn_less_the_losses():
    game = act(teams(), "scout N-1", "scout N-1", dice=(10, 1, 10, 7))
    assert "scout" not in options(game)
    act(next_turn(game), "scout N-1", dice=(10, 1))
    with pytest.raises(rs.IllegalOrder, match="no special forces mission is left"):
        game.apply("raid N-HQ")
    assert "raid" in options(next_turn(game))


@pytest.mark.rule("28.1")
@pytest.mark.parametrize(("target", "needed"), [("N-M", 3), ("N-HQ", 4), ("N-1", 4), ("WEST", 9)])
def test_the_pacts_chances_of_scouting_open_ground(target, needed):
    game = act(teams(), rs.Scout(target), rs.Scout(target), dice=(needed + 1, 1, needed, 1))
    assert [event.success for event in events(game, "reconnoitred")] == [False, True]


def test_ruling_an_emergency_base_is_as_hard_to_scout_as_from_the_air():
    sides = {"nato": {"emergency_bases": 1}, "wp": {"special_forces": 1}}
    roads = {"roads": [["0303", "0304"]]}
    game = raid(TARGETS, rules="advanced", sides=sides, turns=3, map=roads, phase="first-reaction")
    act(next_turn(act(game, "build 0303")), "scout EAB-0303", dice=(5, 1))
    assert [(each.needed, each.success) for each in events(game, "reconnoitred")] == [(4, False)]


def test_ruling_scouts_in_a_hex_mark_it_for_interdiction_and_nothing_that_is_in_it():
    game = act(teams(), "scout 0509", "raid N-HQ", dice=(9, 1, 1, 1))
    assert [(each.target, each.success) for each in events(game, "reconnoitred")] == [
        ("0509", True)
    ]
    assert last_raid(game).hits == 1


@pytest.mark.rule("28.1", "28.2")
@pytest.mark.parametrize(
    ("order", "roll", "lost"),
    [("scout", 6, 0), ("scout", 7, 1), ("raid", 3, 0), ("raid", 4, 1)],
)
def test_losses(order, roll, lost):
    game = act(teams(), f"{order} N-HQ", dice=(10, roll))
    assert game.view().world.special_forces_lost.get("wp", 0) == lost


@pytest.mark.rule("28.2")
@pytest.mark.parametrize(("target", "needed"), [("N-M", 2), ("N-HQ", 3), ("R-1", 5), ("WEST", 7)])
def test_the_chances_of_a_raid(target, needed):
    game = teams(map={"air_defence": WATCHED})
    assert last_raid(act(game, rs.Raid(target), dice=(needed + 1, 1))).hits == 0
    assert last_raid(act(game, rs.Raid(target), dice=(needed, 1))).hits == 1


@pytest.mark.rule("28.1", "28.2")
def test_a_raid_on_a_scouted_target_scores_two_hits_on_it_alone():
    game = act(teams(), "scout N-HQ", "raid N-HQ", dice=(1, 1, 1, 1))
    view = game.view()
    assert (view.unit("N-HQ").hits, view.unit("N-1").hits) == (2, 0)
    assert view.to_dict()["control"]["0509"] == "nato"


@pytest.mark.rule("28.2")
def test_a_raid_damages_an_air_base_and_costs_no_supply():
    game = teams()
    before = game.view().supply_points
    act(game, "raid WEST", dice=(1, 1))
    assert site(game, "WEST").hits == 1
    assert game.view().supply_points == before


@pytest.mark.rule("28.2")
def test_an_assault_unit_cant_be_raided():
    with pytest.raises(rs.IllegalOrder, match="only on missile units, HQs and installations"):
        teams().apply("raid N-1")


def test_ruling_any_installation_may_be_raided():
    game = teams(sites={"tanks": {"kind": "oil-terminal", "hex": "0303"}})
    assert last_raid(act(game, "raid TANKS", dice=(7, 1))).hits == 1


@pytest.mark.rule("28.2")
def test_an_air_base_on_the_strategic_map_may_be_raided():
    chart = {"airfields": {"bodo": airfield("C4", "NOR")}}
    game = theatre(chart=chart, sides={"wp": {"special_forces": 1}})
    assert site(act(game, "raid BODO", dice=(7, 1)), "BODO").hits == 1
