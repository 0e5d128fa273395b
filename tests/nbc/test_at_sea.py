"""Nuclear strikes and contamination among ships."""

import pytest
from atlantic import atlantic
from battles import asked, fight, refusal
from escalations import ARMED, EAST, LAUNCHER, ROWS, TYPES, fire, record
from field import events, options, skip_to, unit
from seas import afloat, at_sea, do, seas, ship
from skies import AIRCRAFT, flyer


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
def test_a_ship_that_enters_a_marked_hex_takes_three_hits_and_pays_two_points_more():
    game = do(fleets(None, {"W-1": ship("group", "0217")}), "launch W-M at 0317", "small")
    do(game, "sail W-1", "to 0317")
    assert (afloat(game, "W-1").hits, afloat(game, "W-1").spent) == (3, 5 + 2)


@pytest.mark.rule("18.2.4")
def test_fallout_hits_ships_and_tells_the_enemy_nothing_of_hidden_ones():
    game = fleets({"N-1": ship("group", "0303")}, nato={"N-0": unit("foot", "0900")})
    skip_to(fire(game, "small", "0302"), "third-reaction", 2).fix_dice(EAST)
    assert afloat(skip_to(game, "first-initiative", 3), "N-1").hits == 3
    assert not [event for event in game.view("wp").events if "N-1" in event.text]


@pytest.mark.rule("18.2.2")
def test_ruling_on_the_strategic_map_only_the_target_suffers_and_no_marker_is_left():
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


@pytest.mark.rule("15.1.4", "17.9")
def test_a_launcher_fires_at_a_detected_ship_whose_screen_takes_the_first_hit():
    stack = {
        "N-1": ship("carrier", "0505", detected=True),
        "N-2": ship("group", "0505", detected=True),
    }
    game = fire(fleets(stack), "high-explosive", "N-1")
    assert [afloat(game, id).hits for id in stack] == [0, 1]
    fire(game, "small", "N-1")
    assert [afloat(game, id).hits for id in stack] == [2, 3]


@pytest.mark.rule("15.1.4")
def test_a_launcher_is_offered_no_hidden_ship_no_submarine_and_no_ship_unless_its_table_says():
    ships = {
        "N-1": ship("group", "0305"),
        "N-2": ship("boat", "0705", detected=True),
        "N-3": ship("group", "0505", detected=True),
    }
    game = do(fleets(ships), "launch W-M")
    assert [id for id in ships if f"at {id}" in options(game)] == ["N-3"]
    assert refusal(game, "at N-1").rule == "15.1.4"
    rows = {"any": ROWS["any"] | {"targets": ["unit", "installation", "interdiction"]}}
    game = do(fleets(ships, tables={"missiles": {"rows": rows}}), "launch W-M")
    assert "not for that kind" in str(refusal(game, "at N-3"))


@pytest.mark.rule("11.3.1", "18.2.2")
def test_a_nuclear_strike_destroys_the_canal():
    canals = {"cut": {"name": "Cut", "hexes": ["0202", "0201", "0302"]}}
    game = fire(fleets({"N-1": ship("group", "0505")}, map={"canals": canals}), "small", "0201")
    assert "11.3.1" in [note.rule for note in events(game, "noted")]


@pytest.mark.rule("15.5.3.3", "18.2.2")
@pytest.mark.parametrize(("hex", "offered"), [("0403", True), ("0405", False)])
def test_ruling_a_ships_guns_are_the_artillery_support_that_nuclear_shells_need(hex, offered):
    scenario = seas(
        None,
        {"W-1": ship("group", hex, bombardment=3, detected=True)},
        nato={"N-A": unit("foot", "0402")},
        wp={"W-A": unit("tanks", "0401")},
        hexes={"0401": {"country": "GDR"}},
        escalation={"nuclear": True, "released": ["wp"]},
    )
    game = skip_to(at_sea(scenario), "first-combat")
    game.set_standing_order("nato", "withdrawal", "never")
    assert (asked(fight(game, hex="0402")) == "shells") == offered


def carrier_group(hex):
    """NATO's carrier N-C, with two sturdy units aboard."""
    scenario = seas(
        {"N-C": ship("carrier", hex, detected=True)},
        None,
        wp=LAUNCHER,
        nato={"N-0": unit("foot", "0900")},
        nato_air={id: flyer("tomcat", "N-C") for id in ("F-1", "F-2")},
        aircraft={"tomcat": AIRCRAFT["fighter"] | {"tailhook": True, "hits": 6}},
        escalation=ARMED,
        types=TYPES,
        tables={"missiles": {"rows": ROWS}},
    )
    return at_sea(scenario)


def wing(game):
    return [game.view().air.unit(id) for id in ("F-1", "F-2")]


@pytest.mark.rule("17.1.1.3", "18.2.2")
def test_a_carriers_wing_shares_the_hits_of_a_nuclear_strike_evenly():
    game = carrier_group("0505")
    game.set_standing_order("nato", "air-hit", "ask")
    fire(game, "small", "N-C")
    while game.decision.kind == "air-hit":
        game.apply(game.decision.options[0])
    assert [each.hits for each in wing(game)] == [2, 2]


@pytest.mark.rule("17.1.1", "18.2.2")
def test_ruling_a_carrier_that_survives_a_nuclear_strike_loses_its_sorties_as_an_air_base_does():
    game = fire(carrier_group("0505"), "small", "N-C")
    assert [each.sorties for each in wing(game)] == [0, 0]


@pytest.mark.rule("17.1.1", "18.2.4")
def test_fallout_on_a_carrier_costs_the_next_turns_sorties():
    game = fire(carrier_group("0303"), "small", "0302")
    skip_to(game, "third-reaction", 2).fix_dice(EAST)
    assert afloat(skip_to(game, "first-initiative", 3), "N-C").hits == 3
    assert [each.sorties for each in wing(game)] == [0, 0]
