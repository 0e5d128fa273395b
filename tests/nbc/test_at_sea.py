"""Nuclear strikes and contamination among ships."""

import pytest
from atlantic import atlantic
from escalations import ARMED, EAST, LAUNCHER, ROWS, TYPES, fire, record
from field import events, skip_to, unit
from seas import afloat, at_sea, do, seas, ship


def fleets(nato_ships=None, wp_ships=None, **changes):
    changes = {
        "escalation": ARMED,
        "types": TYPES,
        "tables": {"missiles": {"rows": ROWS}},
    } | changes
    return at_sea(seas(nato_ships, wp_ships, wp=LAUNCHER, **changes))


def cruiser(hex):
    return ship("group", hex, cruise_missile="any")


def sunk(game):
    return [event.ship for event in events(game, "sunk")]


@pytest.mark.rule("8.4", "18.2.2")
def test_a_nuclear_strike_on_a_port_sinks_every_ship_in_it():
    moored = {f"N-{n}": ship("group", "0502", in_port=True) for n in (1, 2)}
    game = fire(fleets(moored | {"N-3": ship("group", "0502")}), "small", "PORT-WESTPORT")
    assert (sunk(game), afloat(game, "N-3").hits) == (["N-1", "N-2"], 4)


@pytest.mark.rule("18.2.2")
def test_a_ships_nuclear_missile_spreads_its_hits_evenly_over_the_stack():
    stack = {"N-1": ship("group", "0505", detected=True), "N-2": ship("carrier", "0505")}
    game = fleets(stack, {"W-1": cruiser("0515")})
    do(game, "sail W-1", "attack N-1", "cruise W-1", "small")
    assert [afloat(game, id).hits for id in stack] == [2, 2]


@pytest.mark.rule("18.2.2", "18.2.3")
def test_a_ship_that_enters_a_marked_hex_takes_three_hits_and_pays_nothing_more():
    game = do(fleets(None, {"W-1": ship("group", "0217")}), "launch W-M at 0317", "small")
    do(game, "sail W-1", "to 0317")
    assert (afloat(game, "W-1").hits, afloat(game, "W-1").spent) == (3, 5)


@pytest.mark.rule("18.2.4")
def test_fallout_hits_ships_and_tells_the_enemy_nothing_of_hidden_ones():
    game = fleets({"N-1": ship("group", "0303")}, nato={"N-0": unit("foot", "0900")})
    skip_to(fire(game, "small", "0302"), "third-reaction", 2).fix_dice(EAST)
    assert afloat(skip_to(game, "first-initiative", 3), "N-1").hits == 3
    assert not [event for event in game.view("wp").events if "N-1" in event.text]


@pytest.mark.rule("18.2.2")
def test_on_the_strategic_map_only_the_target_suffers_and_no_marker_is_left():
    game = atlantic(
        {"N-1": ship("group", "F7", detected=True)},
        {"W-1": cruiser("F5"), "W-2": ship("group", "F7")},
        escalation=ARMED,
        tables={"missiles": {"rows": ROWS}},
    )
    do(game, "sail W-1", "attack N-1", "cruise W-1", "small")
    assert (afloat(game, "N-1").hits, afloat(game, "W-2").hits) == (4, 0)
    assert not record(game).contaminated


def test_a_voyage_ends_where_contamination_sinks_the_last_ship():
    game = do(fleets(None, {"W-1": ship("boat", "0217")}), "launch W-M at 0317", "small")
    do(game, "sail W-1", "to 0317")
    assert (sunk(game), game.decision.kind) == (["W-1"], "movement")
