"""Theatre transport."""

import pytest
from battles import retreated_to_0508
from field import events, options, skip_to, unit
from manoeuvres import moving, ports, refusal, terrain, where

import redstrike as rs

FOOT = {"N-1": unit("foot", "0101")}
BYSTANDER = {"N-9": unit("foot", "0500")}  # keeps the segment open
AIRFIELDS = {"0101": "air-base", "0909": "airport", "0110": "air-base", "0310": "airport"}
CHART = ports("0901", "0210") | {
    "airfields": {
        f"at-{hex}": {"name": "Field", "hex": hex, "kind": kind} for hex, kind in AIRFIELDS.items()
    }
}


def airlift(nato, wp=None, capacity=6, **changes):
    sides = {"nato": {"transport": capacity}}
    return moving(nato | BYSTANDER, wp, **{"map": CHART, "sides": sides} | changes)


@pytest.mark.rule("11.4", "11.4.1")
@pytest.mark.parametrize(
    "orders",
    [
        [rs.Transport(["N-1", "N-2"], "0909")],
        [str(rs.Transport(["N-1", "N-2"], "0909"))],
        ["transport n-1, n-2 to 09.09"],
        ["transport N-1", "add N-2", "to 0909"],
    ],
)
def test_a_stack_goes_any_distance_by_transport_and_has_then_moved(orders):
    game = airlift(FOOT | {"N-2": unit("foot", "0101")})
    for order in orders:
        game.apply(order)
    (moved,) = events(game, "moved")
    assert (moved.units, moved.route) == (("N-1", "N-2"), ("0101", "0909"))
    assert refusal(game, "move N-2 0908").rule == "11.1"


@pytest.mark.rule("11.4.1")
@pytest.mark.parametrize("start", ["0101", "0901", "0909"])
def test_transport_links_friendly_air_bases_airports_and_ports(start):
    game = airlift({"N-1": unit("foot", start)})
    game.apply("transport N-1")
    assert set(options(game)) == {"stop", "to 0101", "to 0901", "to 0909"} - {f"to {start}"}


@pytest.mark.rule("11.4.1")
@pytest.mark.parametrize(("start", "end"), [("0102", "0909"), ("0101", "0908"), ("0101", "0310")])
def test_transport_starts_and_ends_nowhere_else(start, end):
    game = airlift({"N-1": unit("foot", start)})
    assert refusal(game, f"transport N-1 {end}").rule == "11.4.1"


@pytest.mark.rule("11.4.1")
def test_no_enemy_stops_a_transport():
    game = airlift(FOOT, {"W-1": unit("division", "0102"), "W-2": unit("division", "0908")})
    game.apply("transport N-1 0909")
    assert where(game, "N-1") == "0909"


@pytest.mark.rule("11.4.1")
@pytest.mark.parametrize(
    ("type", "cost"),
    [
        ("battalion", 0.5),
        ("foot", 1),
        ("pontoons", 1),
        ("tanks", 2),
        ("guns", 2),
        ("corps-hq", 2),
        ("division", 6),
    ],
)
def test_armour_artillery_and_hqs_use_twice_their_size(type, cost):
    nato = {"N-1": unit(type, "0101")}
    assert refusal(airlift(nato, capacity=cost - 0.5), "transport N-1 0909").rule == "11.4.1"
    game = airlift(nato, capacity=cost)
    game.apply("transport N-1 0909")
    assert game.view().transport_left["nato"] == 0


@pytest.mark.rule("11.4.1", "19")
def test_transport_capacity_is_shared_by_a_side_and_comes_back_each_turn():
    game = airlift(FOOT | {"N-2": unit("tanks", "0101")}, capacity=2)
    assert refusal(game, "transport N-1 N-2 0909").rule == "11.4.1"
    game.apply("transport N-1 0909")
    assert refusal(game, "transport N-2 0909").rule == "11.4.1"
    skip_to(game, "first-initiative", 2).apply("transport N-2 0909")
    assert where(game, "N-2") == "0909"


@pytest.mark.rule("11.4")
def test_a_reserve_is_transported_in_a_segment_of_its_mode():
    nato = {"N-HQ": unit("corps-hq", "0102"), "N-1": unit("foot", "0101", parent="N-HQ")}
    game = skip_to(airlift(nato), "assignment", 2)
    game.apply("reserve N-1")
    assert refusal(skip_to(game, "first-initiative"), "transport N-1 0909").rule == "15.2.2"
    skip_to(game, "second-initiative").apply("transport N-1 0909")
    assert where(game, "N-1") == "0909"


def test_ruling_a_captured_airport_or_port_serves_and_a_captured_air_base_does_not():
    game = airlift(FOOT | {"N-2": unit("foot", "0109")})
    game.apply("move N-2 0310 via 0110 0210")
    assert refusal(game, "transport N-1 0110").rule == "11.4.1"
    game.apply("transport N-1")
    assert {"to 0210", "to 0310"} <= set(options(game))


def test_transport_sets_no_unit_down_in_terrain_that_is_closed_to_it():
    chart = CHART | {"hexes": CHART["hexes"] | terrain("wooded-mountain", "0909")}
    game = airlift(FOOT | {"N-2": unit("tanks", "0101")}, map=chart)
    assert refusal(game, "transport N-2 0909").rule == "11.1"
    game.apply("transport N-1 0909")
    assert where(game, "N-1") == "0909"


@pytest.mark.rule("11.4.1")
def test_ruling_a_unit_that_retreated_into_a_port_embarks_there():
    game = retreated_to_0508(map=ports("0508", "0901"), sides={"nato": {"transport": 3}})
    game.apply("transport N-1 0901")
    assert where(game, "N-1") == "0901"


@pytest.mark.rule("8.2")
@pytest.mark.parametrize("start", ["0101", "0909"])
def test_no_transport_leaves_an_airfield_that_is_out_of_supply_but_one_may_land_there(start):
    chart = CHART | ports("0500")
    siege = {"controls": ["0100", "0102", "0200", "0201", "0808", "0809", "0908"]}
    sides = {"nato": {"transport": 6}, "wp": siege}
    game = airlift({"N-1": unit("foot", start)}, map=chart, sides=sides)
    assert "transport N-1" in options(game)  # only cut off, so far
    assert refusal(skip_to(game, "first-initiative", 2), "transport N-1 0500").rule == "8.2"
    game.apply(f"transport N-9 {start}")
    assert where(game, "N-9") == start
