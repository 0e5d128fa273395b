"""Refuelling in flight [30.7]."""

import pytest
from battles import asked
from field import options, skip_to, unit
from naval_air import airfield, begin, order, scene
from seas import ship
from skies import AIRCRAFT, flyer
from sorties import (
    air,
    bombers,
    fly,
    front,
    points,
    routes,
    segment,
    shots,
    start,
    wing,
)

import redstrike as rs


def like(type, **changes):
    return AIRCRAFT[type] | changes


def short_legged(side, on=True, refuels=True, **changes):
    """The target is 14 hexes from the base of B-1, which flies 14."""
    aircraft = {"bomber": like("bomber", movement=14, refuels=refuels)}
    forces = {"nato": {"N-1": unit("foot", "0503")}, "wp": {"W-1": unit("foot", "0516")}}
    wings = {f"{side}_air": wing("B", "east" if side == "wp" else "west", "bomber")}
    phase = "first-initiative" if side == "wp" else "first-reaction"
    changes |= {"aircraft": aircraft, "options": ["refuelling"] * on, "phase": phase}
    return segment(**wings, **forces, **changes)


@pytest.mark.rule("30.7")
@pytest.mark.parametrize(("side", "target", "cost"), [("nato", "W-1", 4), ("wp", "N-1", 6)])
def test_refuelling_doubles_the_range_for_more_supply(side, target, cost):
    game, mission = short_legged(side), rs.Fly("strike", target, "B-1", refuel=True)
    assert str(mission) == f"strike {target} with B-1 refuel"
    assert not game.view(side).air.can_fly(f"strike {target} with B-1")
    assert game.view(side).air.forecast(mission).cost == cost
    assert game.view(side).air.allowance("B-1", refuel=True) == 28
    by_choices = game.copy()
    fly(game, str(mission))
    for choice in ("fly", "refuel", "strike", f"at {target}", "add B-1", "done", "shortest"):
        if choice in options(by_choices):
            fly(by_choices, choice)
    for each in (game, by_choices):
        assert (bombers(each), points(each, side)) == (["B-1"], 100 - cost)


@pytest.mark.rule("30.7")
@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"on": False}, "not in play"),
        ({"refuels": False}, "14 movement points short"),
        ({"sides": {"wp": {"supply": 5}}}, "would cost 6"),
    ],
)
def test_refuelling_needs_the_option_the_type_and_the_supply(changes, why):
    with pytest.raises(rs.IllegalOrder, match=why):
        short_legged("wp", **changes).apply("strike N-1 with B-1 refuel")


@pytest.mark.rule("30.7")
def test_ruling_the_whole_of_a_refuelled_mission_costs_more():
    aircraft = {"bomber": like("bomber", movement=14, refuels=True)}
    scene = front(None, wing("B", "east", "bomber", "multirole"), aircraft=aircraft)
    game = segment(**scene, options=["refuelling"])
    fly(game, "strike N-1 with B-1 escort B-2 refuel")
    assert (bombers(game), points(game, "wp")) == (["B-1"], 100 - 3 * (2 + 1))


@pytest.mark.rule("30.7")
def test_close_air_support_and_a_drops_escort_may_refuel():
    paras = {"size": "brigade", "symbol": "airborne", "strength": 2, "movement": 4}
    game = segment(
        wp_air=wing("B", "east", "multirole", "multirole"),
        aircraft={"multirole": like("multirole", movement=12, refuels=True)},
        types={"paras": paras},
        nato={"N-1": unit("foot", "0509")},
        wp={"W-1": unit("tanks", "0510"), "W-P": unit("paras", "0517")},
        sides={"wp": {"supply": 100, "air_transport": 3}},
        options=["refuelling"],
    )
    fly(game, "drop 0308 with W-P escort B-1 refuel", 1)
    assert (air(game, "B-1").sorties, points(game, "wp")) == (1, 97)
    skip_to(game, "first-combat").apply("attack 0509 with W-1 contact")
    while asked(game) != "support":
        game.apply(game.decision.options[0])
    fly(game, "support N-1 with B-2 refuel")
    assert bombers(game) == ["B-2"]


def short_legged_fighter(on=True, refuels=True, **changes):
    """B-1 is seen over 0509, 7 hexes from F-1, which flies 6. It turns for home over 0506."""
    aircraft = {"fighter": like("fighter", movement=6, refuels=refuels)}
    scene = front(wing("F", "west", "fighter"), wing("B", "east", "bomber"), aircraft=aircraft)
    scene |= {"nato": {"N-1": unit("foot", "0506")}, "options": ["refuelling"] * on}
    game = segment(**scene, **changes)
    fly(game, "strike N-1 with B-1")
    return game


@pytest.mark.rule("30.7", "16.4.3.5")
def test_ruling_interceptors_may_refuel():
    game, sending = short_legged_fighter(), rs.Intercept("F-1", refuel=True)
    assert options(game) == ["ignore", "wait", "refuel"]
    twins = [game.copy(), game.copy()]
    game.apply(sending)
    twins[0].apply(str(sending))
    twins[1].apply("refuel")
    assert options(twins[1]) == ["ignore", "wait", "send F-1"]
    twins[1].apply("send F-1")
    for each in (game, *twins):
        assert len(routes(each)["FLIGHT-2"]) - 1 > 6
        assert (air(each, "F-1").base, points(each, "nato")) == ("WEST", 100 - 2)


@pytest.mark.rule("30.7")
@pytest.mark.parametrize(
    "changes", [{"on": False}, {"refuels": False}, {"sides": {"nato": {"supply": 1}}}]
)
def test_refuelled_interceptors_need_the_option_the_type_and_the_supply(changes):
    game = short_legged_fighter(**changes)
    assert options(game) == ["ignore", "wait", "send F-1"]
    with pytest.raises(rs.IllegalOrder, match=r"30\.7"):
        game.apply("intercept with F-1 refuel")


@pytest.mark.rule("30.7", "16.4.3.7")
@pytest.mark.parametrize("on", [True, False])
def test_aircraft_that_intercept_ships_may_refuel(on):
    made = scene(
        wp_ships={"W-S": ship("tender", "0512", detected=True)},
        nato_air={"A-1": flyer("striker", "west")},
        aircraft={"striker": like("multirole", movement=9, anti_ship=6, refuels=True)},
        options=["refuelling"] * on,
    )
    game = order(begin(made, nato=["intercept A-1"]), "sail W-S to 0511")
    assert (asked(game) == "intercept-ships") == on
    if on:
        assert options(game) == ["ignore", "wait", "refuel"]
        for choice in ("refuel", "strike W-S", "add A-1", "done", "shortest"):
            order(game, choice)
        assert (len(shots(game, "anti-ship")), points(game, "nato")) == (1, 100 - 4)


def on_patrol(side="nato", on=True, refuels=True, **changes):
    """F-1 is to be given its mode. NATO's is in 0502 and the Pact's in 0517."""
    wings = {f"{side}_air": wing("F", "east" if side == "wp" else "west", "fighter")}
    hexes = {f"05{column}": {"terrain": "clear", "country": "GDR"} for column in range(20, 25)}
    game = start(
        **wings,
        aircraft={"fighter": like("fighter", refuels=refuels)},
        wp={"W-1": unit("foot", "0919")},
        map={"hexes": hexes},
        options=["refuelling"] * on,
        orders={"air-mode": "ask"},
        **changes,
    )
    while asked(game) != "air-mode":
        game.apply(game.decision.options[0])
    return game


@pytest.mark.rule("30.7", "16.4.3.6")
@pytest.mark.parametrize(("side", "hex", "cost"), [("nato", "0522", 12), ("wp", "0506", 27)])
def test_a_refuelled_patrol_has_its_station_further_out(side, hex, cost):
    game, patrol = on_patrol(side), rs.Patrol("F-1", hex, refuel=True)
    with pytest.raises(rs.IllegalOrder, match="within 10 hexes"):
        game.apply(f"patrol F-1 {hex}")
    game.apply(str(patrol))
    skip_to(game, "first-initiative")
    assert (air(game, "F-1").station, points(game, side)) == (hex, 100 - cost)


@pytest.mark.rule("30.7", "16.4.3.6")
@pytest.mark.parametrize(
    ("hex", "changes", "why"),
    [
        ("0523", {}, "within 20 hexes"),
        ("0513", {"on": False}, "not in play"),
        ("0513", {"refuels": False}, "type that refuels"),
        ("0513", {"sides": {"nato": {"supply": 11}}}, "can pay"),
    ],
)
def test_a_refuelled_station_needs_the_range_the_option_the_type_and_the_supply(hex, changes, why):
    with pytest.raises(rs.IllegalOrder, match=why):
        on_patrol(**changes).apply(f"patrol F-1 {hex} refuel")


def test_ruling_a_patrol_pays_for_tankers_only_beyond_its_usual_range():
    game = on_patrol()
    game.apply("patrol F-1 0512 refuel")
    assert points(skip_to(game, "first-initiative"), "nato") == 100 - 6


def on_alert(type, supply=100, ships=None, **changes):
    """F-1 waits at a British base in C2, from which it reaches one hex."""
    made = scene(
        wp_ships=ships,
        nato_air={"F-1": flyer("guard", "post"), "E-3": flyer("sentry", "C3")},
        wp_air={"B-1": flyer("raider", "home")},
        aircraft={"guard": type | {"refuels": True}, "raider": like("bomber", movement=200)},
        far={"post": airfield("C2", "GBR"), "home": airfield("C5", "SUN")},
        options=["refuelling"],
        sides={"nato": {"supply": supply}},
    )
    return begin(made, nato=["intercept F-1"], **changes)


@pytest.mark.rule("30.7", "16.4.3.6", "16.4.3.6.1")
def test_a_refuelled_patrol_reaches_one_more_strategic_hex():
    game = on_alert(AIRCRAFT["fighter"], orders={"patrol": "ask"})
    order(game, "strike POST with B-1", 1)
    assert options(game) == ["wait", "refuel"]
    order(order(game, "refuel"), "send F-1")
    assert ([shot.hex for shot in shots(game)], points(game, "nato")) == (["C4"], 100 - 2)


@pytest.mark.rule("30.7", "16.4.3.6.1")
@pytest.mark.parametrize(("supply", "policy"), [(1, "ask"), (100, "always")])
def test_no_strategic_patrol_refuels_unpaid_or_unasked(supply, policy):
    game = on_alert(AIRCRAFT["fighter"], supply, orders={"patrol": policy})
    order(game, "strike POST with B-1", 1)
    if policy == "ask":
        order(game, "send F-1")
    assert ([shot.hex for shot in shots(game)], points(game, "nato")) == (["C3"], supply - 1)


@pytest.mark.rule("30.7", "16.4.3.6", "16.4.3.6.1")
def test_a_refuelled_patrol_reaches_ships_one_more_strategic_hex_away():
    striker = like("bomber", anti_ship=6, movement=10)
    game = on_alert(striker, ships={"W-S": ship("tender", "C5", detected=True)})
    order(game, "sail W-S to C4")
    assert options(game) == ["ignore", "wait", "refuel"]
    order(order(game, "refuel"), "send F-1 W-S")
    assert (len(shots(game, "anti-ship")), points(game, "nato")) == (1, 100 - 2)


def test_a_sample_has_the_stations_of_a_patrol_that_has_refuelled():
    game = on_patrol()
    for choice in ("patrol F-1", "refuel"):
        game.apply(choice)
    assert "over 0522" in options(game)
    assert options(game.view("nato").sample()) == options(game.copy()) == options(game)
