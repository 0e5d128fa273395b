"""Main efforts, lines, railways and the supply budget, on the small plain."""

import pytest
from commanding import HOLD_0502, command
from field import events, field, unit
from manoeuvres import moving

import redstrike as rs
from redstrike.agents.commander import situation
from redstrike.agents.commander.barrier import Barrier
from redstrike.agents.commander.budget import SOONER, allowance
from redstrike.board.hexes import distance, neighbours

ROWS = range(1, 10)


def turn(scenario, side):
    return command(rs.Game(scenario, seed=1), side, until=lambda game: game.turn == 2).view()


def towns(*hexes):
    each = {"count": "hexes", "side": "wp", "where": list(hexes)}
    awards = {"towns": {"side": "wp", "points": 10, "each": each}}
    return {"standard": False, "awards": awards | {"delay": {"side": "nato", "points": 15}}}


@pytest.mark.parametrize(("worth", "row"), [(9, ["b"]), (1, ["c"])])
def test_a_line_goes_forward_only_for_a_prize_that_is_worth_it(worth, row):
    barrier = Barrier({"a": 99, "b": 5, "c": 2, "d": 99}, {"a": "b", "b": "c", "c": "d", "d": ""})
    barrier.source("a", 50)
    barrier.prize(["b"], worth)
    barrier.prize(["d"], 50)
    assert barrier.cut()[0] == row


def test_when_outmatched_it_falls_back_behind_a_river():
    west = [f"0{row}05" for row in ROWS]
    east = {f"0{row}06" for row in ROWS}
    sides = [f"{hex}-{other}" for hex in west for other in neighbours(hex) if other in east]
    scenario = field(
        nato={f"N-{row}": unit("tanks", f"0{row}08") for row in ROWS},
        wp={f"W-{row}{n}": unit("division", f"0{row}10") for row in ROWS for n in "AB"},
        map={"rivers": [{"name": "Weser", "size": "major", "hexsides": sides}]},
        victory=HOLD_0502,
    )
    assert sorted(each.hex for each in turn(scenario, "nato").units("nato")) == west


def test_a_large_army_attacks_on_two_axes_with_whole_formations():
    wp = {}
    for army, row in (("N", 9), ("S", 1)):
        wp[f"{army}-HQ"] = unit("army-hq", f"0{row}15")
        division = unit("division", f"0{row}15", parent=f"{army}-HQ", strength=40, movement=12)
        wp |= {f"{army}-{n}": division for n in range(3)}
    view = turn(field(wp=wp, victory=towns("0904", "0107")), "wp")
    assert all(distance(view.unit(f"N-{n}").hex, "0904") <= 3 for n in range(3))
    assert all(distance(view.unit(f"S-{n}").hex, "0107") <= 3 for n in range(3))


def test_in_a_theatre_it_screens_the_front_that_it_does_not_attack(monkeypatch):
    monkeypatch.setattr(situation, "A_THEATRE", 100)
    nato = {f"N-{row}": unit("foot", f"0{row}09") for row in ROWS}
    wp = {f"W-{n}": unit("division", "0812") for n in range(8)}
    game = rs.Game(field(nato, wp | {"W-S": unit("division", "0212")}, victory=towns("0905")), 1)
    view = command(game, "wp", until=lambda game: game.phase == "first-combat").view()
    rows = [int(each.hex[:2]) for each in view.units("wp")]
    assert min(rows) <= 3
    assert sum(row >= 6 for row in rows) >= 6


def test_distant_reinforcements_come_by_rail():
    scenario = field(
        nato={"N-1": unit("foot", "0502")},
        wp={"W-1": unit("foot", "0519")},
        map={"railways": [[f"05{column:02}" for column in range(20)]]},
        sides={"wp": {"rail": 1}},
        types={"foot": {"size": "brigade", "strength": 4, "movement": 1}},
        victory=HOLD_0502,
    )
    game = command(rs.Game(scenario, seed=1), "wp", until=lambda game: game.turn == 2)
    assert [(e.manner, e.route[-1]) for e in events(game, "moved")] == [("rail", "0510")]


def test_its_headquarters_follow_the_advance_and_keep_it_in_supply():
    wp = {
        "W-FRONT": unit("front-hq", "0519"),
        "W-ARMY": unit("army-hq", "0513", parent="W-FRONT"),
        "W-1": unit("division", "0511", parent="W-ARMY"),
    }
    game = rs.Game(field({"N-1": unit("foot", "0900")}, wp, rules="advanced", victory=HOLD_0502), 1)
    command(game, "wp", until=lambda game: game.turn == 2 and game.phase == "first-initiative")
    assert int(game.view().unit("W-1").hex[2:]) <= 4
    assert {each.supply for each in game.view().units("wp")} == {"supplied"}


def test_it_spends_less_on_a_battle_when_its_supply_has_to_last():
    def spent(turns):
        nato = {"N-1": unit("tanks", "0509")}
        wp = {f"W-{n}": unit("tanks", "0510", movement=0) for n in range(6)}
        scenario = field(nato, wp, turns=turns, sides={"wp": {"supply": 30}}, victory=HOLD_0502)
        game = command(rs.Game(scenario, 1), "wp", lambda game: events(game, "battle-ended"))
        return 30 - game.view().supply_points["wp"]

    assert spent(turns=15) < spent(turns=1)


def test_it_does_not_count_on_income_by_a_source_that_is_lost():
    sides = {"nato": {"supply": 160, "income": 40}}
    wp = {"W-1": unit("tanks", "0501"), "W-2": unit("foot", "0519")}
    game = moving(wp=wp, sides=sides, initiative="wp", turns=8)
    assert allowance(game.view("nato"), "nato", 200) == pytest.approx(40 + SOONER * 160 / 8)
    game.apply("move W-1 0500")
    assert allowance(game.view("nato"), "nato", 200) == pytest.approx(SOONER * 200 / 8)


def test_it_mans_the_corridor_to_a_force_whose_supply_would_win_the_war():
    there = {"count": "units", "side": "wp", "where": "0507", "supplied": True}
    scenario = field(
        nato={"N-1": unit("tanks", "0908"), "N-2": unit("tanks", "0108")},
        wp={f"W-{n}": unit("tanks", "0512") for n in range(9)},
        victory={"automatic": {"crossed": {"side": "wp", "when": there}}},
    )
    game = command(rs.Game(scenario, seed=1), "wp", until=lambda game: game.phase == "end")
    columns = {int(each.hex[2:]) for each in game.view().units("wp")}
    assert game.result.winner == "wp"
    assert columns >= set(range(7, 13))


def test_in_a_theatre_its_gunners_fill_a_line_that_is_short_of_troops(monkeypatch):
    monkeypatch.setattr(situation, "A_THEATRE", 100)
    nato = {f"N-{row}": unit("tanks" if row % 3 else "guns", f"0{row}07") for row in ROWS}
    view = turn(
        field(nato, {"W-1": unit("division", "0511", strength=60)}, victory=HOLD_0502), "nato"
    )
    assert sorted(int(each.hex[:2]) for each in view.units("nato")) == list(ROWS)


def test_in_a_theatre_it_guards_the_hex_that_would_lose_the_war(monkeypatch):
    monkeypatch.setattr(situation, "A_THEATRE", 100)
    there = {"count": "units", "side": "wp", "where": "0501"}
    scenario = field(
        nato={"N-1": unit("tanks", "0508"), "N-2": unit("battalion", "0504")},
        wp={"W-1": unit("division", "0511")},
        victory={"automatic": {"through": {"side": "wp", "when": there}}},
    )
    assert turn(scenario, "nato").unit("N-2").hex == "0501"
