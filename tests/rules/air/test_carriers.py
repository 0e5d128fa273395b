"""Carriers as air bases."""

import pytest
from field import events, options, skip_to, unit
from naval_air import MISS, airfield, begin, fired, order, route, scene
from raids import told
from seas import ship
from skies import AIRCRAFT, flyer

import redstrike as rs

WING = {"A-1": flyer("intruder", "W-C"), "A-2": flyer("intruder", "W-C")}


def air(game, id):
    return game.view().air.unit(id)


def fleet(wing=WING, carrier=None, ships=None, wp=(), **changes):
    """The Pact's carrier W-C is in 0510 with its wing. NATO's N-1 stands in 0501."""
    ships = {"W-C": carrier or ship("carrier", "0510")} | (ships or {})
    scenario = scene(wp_ships=ships, wp_air=wing, nato={"N-1": unit("foot", "0501")}, **changes)
    return begin(scenario, wp=wp)


def struck(wing, *dice, nato=(), hits=0, **changes):
    """The Pact's B-1 attacks NATO's carrier N-C with these dice, and a factor of 9."""
    ships = {"N-C": ship("carrier", "0508", detected=True, hits=hits)}
    scenario = scene(ships, nato_air=wing, wp_air={"B-1": flyer("backfire", "east")}, **changes)
    game = begin(scenario, nato=nato, orders={"air-hit": "ask", "patrol": "never"})
    return order(game, "strike N-C with B-1", *dice)


@pytest.mark.rule("17.1.1")
def test_a_carrier_flies_its_aircraft_from_where_it_is_with_no_supply_points():
    game = fleet(sides={"wp": {"supply": 0}})
    order(game, "sail W-C to 0506")
    order(game, "strike N-1 with A-1 A-2")
    assert len(fired(game, "bombs")) == 2
    assert route(game)[0] == route(game)[-1] == "0506"
    assert (air(game, "A-1").sorties, air(game, "A-1").base) == (1, "W-C")


@pytest.mark.rule("17.1.1")
def test_only_the_units_from_land_are_paid_for():
    game = fleet(WING | {"A-3": flyer("bomber", "east")})
    order(game, "strike N-1 with A-1 A-3")
    assert game.view().supply_points["wp"] == 98


@pytest.mark.rule("17.1.1.1")
@pytest.mark.parametrize(("hits", "sorties"), [(0, 3), (1, 2), (2, 1), (3, 1)])
def test_the_first_two_hits_each_take_one_from_the_sortie_rate(hits, sorties):
    ships = {"N-C": ship("carrier", "0508", hits=hits)}
    game = begin(scene(ships, nato_air={"F-1": flyer("tomcat", "N-C")}))
    assert air(game, "F-1").sorties == sorties


@pytest.mark.rule("17.1.1.1")
def test_ruling_the_sortie_rate_falls_as_soon_as_the_carrier_is_hit():
    game = struck({id: flyer("tomcat", "N-C") for id in ("F-1", "F-2")}, 9)
    game.apply("hit F-1")
    assert [air(game, id).sorties for id in ("F-1", "F-2")] == [2, 2]


@pytest.mark.rule("17.1.1.2")
def test_a_light_carrier_takes_only_helicopters_and_vtol_aircraft():
    wing = {"A-1": flyer("intruder", "east"), "H-1": flyer("gunship", "east")}
    game = fleet(wing, ship("carrier", "0510", kind="light-carrier"))
    with pytest.raises(rs.IllegalOrder, match="only helicopters and VTOL"):
        game.apply("ferry W-C with A-1")
    assert air(order(game, "ferry W-C with H-1"), "H-1").base == "W-C"


@pytest.mark.rule("17.1.1")
def test_a_carrier_takes_hooked_aircraft_while_it_has_room():
    wing = {id: flyer("intruder", "east") for id in ("A-1", "A-2")}
    game = fleet(wing | {"B-1": flyer("bomber", "east")}, ship("carrier", "0510", deck=1))
    with pytest.raises(rs.IllegalOrder, match="can't land on a carrier"):
        game.apply("ferry W-C with B-1")
    with pytest.raises(rs.IllegalOrder, match="no room"):
        game.apply("ferry W-C with A-1 A-2")
    assert air(order(game, "ferry 0510 with A-1"), "A-1").base == "W-C"


@pytest.mark.rule("17.1.1.3")
def test_example_three_hits_fall_on_two_units_and_the_owner_places_the_third():
    game = struck({id: flyer("tomcat", "N-C") for id in ("F-1", "F-2")}, 3)
    assert (game.decision.side, options(game)) == ("nato", ["hit F-1", "hit F-2"])
    game.apply("hit F-2")
    assert [air(game, id).hits for id in ("F-1", "F-2")] == [1, 2]
    assert "F-2" not in told(game, "wp")


@pytest.mark.rule("17.1.1.3", "16.4.3.1")
def test_a_sinking_takes_those_aboard_and_the_early_warning_but_a_patrol_lands_ashore():
    wing = {"F-1": flyer("tomcat", "N-C"), "F-2": flyer("tomcat", "N-C")}
    game = struck(wing | {"E-2": flyer("hawkeye", "N-C")}, nato=["patrol F-1 0105"], hits=4)
    assert game.view().sea.sunk == ()
    order(game, "strike N-C with B-1", 10, 10, 9)  # after the E-2's two tries to see it
    assert (game.view().sea.sunk, game.view().air.lost) == (("N-C",), ("E-2", "F-2"))
    assert [flight.units for flight in game.view().air.flights.values()] == [("F-1",)]
    skip_to(game, "first-initiative", 2)
    assert (air(game, "F-1").base, air(game, "F-1").hits) == ("WEST", 0)


@pytest.mark.rule("16.4.3.6.2")
def test_a_carrier_keeps_up_one_free_patrol_beyond_the_limit():
    wing = {f"F-{n}": flyer("tomcat", "W-C" if n > 3 else "east") for n in range(1, 6)}
    stations = [f"patrol F-{n} 0{n}12" for n in (4, 1, 2, 3)]
    game = fleet(wing, wp=stations)
    assert len(game.view().air.flights) == 4
    assert game.view().supply_points["wp"] == 100 - 3 * 9
    with pytest.raises(rs.IllegalOrder, match="one patrol"):
        fleet(wing, wp=["patrol F-4 0412", "patrol F-5 0512"])


@pytest.mark.rule("16.4.3.1")
@pytest.mark.parametrize(("station", "end"), [("0510", "0507"), ("0509", "0509")])
def test_early_warning_moves_with_its_carrier_only_if_it_was_placed_over_it(station, end):
    game = fleet({"E-2": flyer("hawkeye", "W-C")}, wp=[f"patrol E-2 {station}"])
    order(game, "sail W-C to 0507")
    assert game.view("nato").air.flights["FLIGHT-1"].hex == end
    skip_to(game, "first-initiative", 2)
    assert game.view().air.flights["FLIGHT-2"].hex == "0507"


@pytest.mark.rule("17.6")
def test_ruling_early_warning_over_its_carrier_does_not_silence_the_ships():
    ships = {"N-C": ship("carrier", "0508", detected=True, anti_air=4)}
    wings = {
        "nato_air": {"E-2": flyer("hawkeye", "N-C")},
        "wp_air": {"B-1": flyer("bomber", "east")},
    }
    game = order(begin(scene(ships, **wings)), "strike N-C with B-1", 1)
    assert [firer for firer, *_ in fired(game, "ground-to-air")] == ["N-C"]


@pytest.mark.rule("16.4.3.3", "17.1.1.1")
def test_aircraft_scramble_from_a_carrier_and_escape_its_hits():
    wing = {"A-1": flyer("intruder", "N-C"), "E-2": flyer("hawkeye", "N-C")}
    ships = {"N-C": ship("carrier", "0508", detected=True)}
    scenario = scene(ships, nato_air=wing, wp_air={"B-1": flyer("striker", "east")})
    game = order(begin(scenario, orders={"scramble": "all"}), "strike N-C with B-1", 1, 10, 6)
    assert [hit.ship for hit in events(game, "ship-hit")] == ["N-C"]
    assert (air(game, "A-1").hits, air(game, "A-1").base) == (0, "N-C")


def under_way(base, mode, *, kind="carrier", start="0512", end="0511", **changes):
    """NATO's A-1 goes for the Pact's W-C as it sails, and is seen by the first watcher to try."""
    fighter = AIRCRAFT["fighter"] | {"tailhook": True, "vtol": True}
    scenario = scene(
        wp_ships={"W-C": ship("carrier", start, detected=True, kind=kind)},
        wp_air={"F-1": flyer("tomcat", base), "E-3": flyer("sentry", end)},
        nato_air={"A-1": flyer("striker", "post" if changes else "west")},
        aircraft={"tomcat": fighter},
        **changes,
    )
    orders = {"route": "shortest", "patrol": "ask"}
    game = begin(scenario, nato=["intercept A-1"], wp=[mode], orders=orders)
    order(game, f"sail W-C to {end}")
    game.apply("strike W-C")
    game.apply("add A-1")
    return order(game, "done", 1)


@pytest.mark.rule("9.1.1.1", "16.4.3.6", "16.4.3.7")
def test_ruling_a_large_carriers_patrol_meets_the_aircraft_that_intercept_ships():
    game = under_way("W-C", "patrol F-1 0510")
    assert (game.decision.kind, game.decision.side) == ("patrol", "wp")
    order(game, "send FLIGHT-1", MISS, 1)  # unseen, it hits
    assert [shot[0] for shot in fired(game, "air-to-air")] == ["F-1"]
    assert air(game, "A-1").hits
    assert not fired(game, "anti-ship")


@pytest.mark.rule("9.1.1.1", "11.2")
@pytest.mark.parametrize(("base", "kind"), [("east", "carrier"), ("W-C", "light-carrier")])
def test_ruling_no_other_patrol_meets_them(base, kind):
    game = under_way(base, "patrol F-1 0510", kind=kind)
    assert [shot[0] for shot in fired(game, "anti-ship", "air-to-air")] == ["A-1"]


@pytest.mark.rule("9.1.1.1", "16.4.3.6.1")
@pytest.mark.parametrize(("base", "meets"), [("W-C", True), ("home", False)])
def test_on_the_strategic_map_too_only_the_carriers_fighters_go_up(base, meets):
    far = {"post": airfield("C3", "GBR"), "home": airfield("C5", "SUN")}
    game = under_way(base, "intercept F-1", start="C5", end="C4", far=far)
    assert (game.decision.kind == "patrol") == meets
    assert bool(fired(game, "anti-ship")) != meets
