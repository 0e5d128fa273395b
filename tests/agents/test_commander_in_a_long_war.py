"""What only a campaign calls for: fleets that seek battle, and armies that keep together."""

import pytest
from atlantic import atlantic
from commanding import HOLD_0502, command
from field import field, unit
from seas import ship

import redstrike as rs
from redstrike.agents.commander import situation
from redstrike.board.hexes import distance


def test_a_division_that_has_strayed_out_of_supply_goes_back_to_its_army(monkeypatch):
    monkeypatch.setattr(situation, "A_THEATRE", 100)
    nato = {f"N-{row}": unit("tanks", f"0{row}09") for row in range(1, 10)}
    wp = {
        "W-ARMY": unit("army-hq", "0912"),
        **{f"W-{n}": unit("division", "0911", parent="W-ARMY", strength=20) for n in range(2)},
        "W-STRAY": unit("division", "0111", parent="W-ARMY"),
    }
    game = rs.Game(field(nato, wp, rules="advanced", victory=HOLD_0502), 1)
    view = command(game, "wp", until=lambda game: game.phase == "first-combat").view()
    assert view.unit("W-STRAY").supply == "cut-off"
    assert distance(view.unit("W-STRAY").hex, view.unit("W-ARMY").hex) <= 4


def test_a_pact_army_leaves_a_distant_prize_alone_to_stay_in_supply(monkeypatch):
    monkeypatch.setattr(situation, "A_THEATRE", 100)
    nato = {"N-1": unit("foot", "0109"), "N-2": unit("foot", "0909")}
    division = unit("division", "0911", parent="W-ARMY", movement=20)
    wp = {"W-ARMY": unit("army-hq", "0912"), **{f"W-{n}": division for n in range(3)}}
    game = rs.Game(field(nato, wp, rules="advanced", victory=HOLD_0502), 1)
    view = command(game, "wp", until=lambda game: game.phase == "first-combat").view()
    assert all(distance(view.unit(f"W-{n}").hex, view.unit("W-ARMY").hex) <= 4 for n in range(3))


def _fleet_after_a_turn(wp, turns):
    game = atlantic({"N-CV": ship("carrier", "K13")}, wp, turns=turns)
    return command(game, "wp", until=lambda game: game.turn == 2).view().sea.ships("wp")


@pytest.mark.parametrize(("turns", "sails"), [(15, True), (6, False)])
def test_only_in_a_long_war_does_a_carrier_group_seek_out_the_enemys(turns, sails):
    group = {"W-CV": ship("carrier", "P24"), "W-G": ship("group", "P24")}
    (hex,) = {each.hex for each in _fleet_after_a_turn(group, turns)}
    assert (hex != "P24") == sails


def test_a_submarine_crosses_the_ocean_to_the_enemys_carrier():
    (boat,) = _fleet_after_a_turn({"W-S": ship("boat", "P24", movement=60)}, turns=15)
    assert boat.hex not in ("P24", "O24", "Q24")
