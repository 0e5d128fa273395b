"""Patriot, with the 3rd Armored Division and at Bitburg."""

import pytest
from escalations import LAUNCHER, ROWS, TYPES, opinion
from field import events, unit
from raids import act, base, next_turn, raid, rockets, site

import redstrike as rs
from redstrike.board.hexes import neighbours

FORCES = {
    "US-3AD-HQ": unit("division-hq", "0303"),
    "N-NEAR": unit("tanks", "0304", parent="US-3AD-HQ"),
    "N-GUEST": unit("tanks", "0304"),
    "N-FAR": unit("tanks", "0909", parent="US-3AD-HQ"),
    "N-OTHER": unit("tanks", "0302"),
}
FIELDS = {"bitburg": base("0705"), "neighbour": base("0705")}


def guarded(rules="advanced", wp=None, **changes):
    return raid(FORCES, wp or {"W-M": rockets(1)}, airfields=FIELDS, rules=rules, **changes)


@pytest.mark.rule("26.4")
@pytest.mark.parametrize("target", ["US-3AD-HQ", "N-NEAR", "N-GUEST", "BITBURG", "NEIGHBOUR"])
@pytest.mark.parametrize(("roll", "stopped"), [(7, True), (8, False)])
def test_it_stops_a_missile_aimed_into_its_hex_on_seven_or_less(target, roll, stopped):
    game = act(guarded(), f"launch W-M at {target}", dice=[roll])
    assert len(events(game, "missile-stopped")) == stopped
    assert len(events(game, "missile-fired")) == (not stopped)
    assert game.view().unit("W-M").salvos_fired == 1


@pytest.mark.rule("26.4")
@pytest.mark.parametrize("target", ["N-FAR", "N-OTHER", "WEST"])
def test_it_covers_no_unit_out_of_range_or_of_another_formation(target):
    assert events(act(guarded(), f"launch W-M at {target}"), "missile-fired")[0].hits == 1


@pytest.mark.rule("26.4")
@pytest.mark.parametrize(
    ("hq", "supply", "mean"),
    [("US-3AD-HQ", "supplied", 0.3), ("N-HQ", "supplied", 1), ("US-3AD-HQ", "out-of-supply", 1)],
)
def test_only_a_listed_hq_has_it_and_only_in_supply(hq, supply, mean):
    forces = {hq: unit("division-hq", "0303")}
    ring = {} if supply == "supplied" else dict(enumerate(neighbours("0303")))
    wp = {"W-M": rockets(1)} | {f"W-{n}": unit("foot", hex) for n, hex in ring.items()}
    game = next_turn(raid(forces, wp, rules="advanced"))
    assert game.view().unit(hq).supply == supply
    assert game.view("wp").air.salvos("W-M")[hq] == pytest.approx(mean)


def test_the_standard_game_has_none():
    assert site(act(guarded("standard"), "launch W-M at BITBURG"), "BITBURG").hits == 1


def test_forecasts_allow_for_it():
    salvos = guarded().view("wp").air.salvos("W-M")
    assert (salvos["BITBURG"], salvos["WEST"]) == pytest.approx((0.3, 1))


@pytest.mark.rule("26.4")
def test_ruling_a_nuclear_missile_that_is_shot_down_has_still_been_used():
    armed = {"nuclear": True, "released": ["wp"]}
    game = guarded(wp=LAUNCHER, types=TYPES, missiles=ROWS, escalation=armed)
    act(game, "launch W-M at BITBURG", "small", dice=[1])
    assert not events(game, "nuclear-strike")
    assert opinion(game) > 0


@pytest.mark.rule("6.1", "26.4")
def test_ruling_a_salvo_that_is_shot_down_over_a_city_moves_world_opinion():
    game = guarded(map={"hexes": {"0304": {"terrain": "city"}}})
    assert events(act(game, "launch W-M at N-NEAR", dice=[1]), "missile-stopped")
    assert game.view().world_opinion == {"nato": 1, "wp": 0}


def test_the_table_names_units_and_bases_that_exist():
    scenario = rs.load_scenario("fulda-gap")
    table = scenario.tables.advanced_strikes.patriot
    assert {*table.airfields} <= {*scenario.map.airfields}
    assert "US-3AD-HQ" in {*table.headquarters} & {*scenario.setup}
