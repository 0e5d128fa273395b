"""Rail movement and rail capacity."""

import pytest
from battles import retreated_to_0508
from field import events, options, skip_to, unit
from manoeuvres import moving, ports, refusal, row, terrain, where

import redstrike as rs

FOOT = {"N-1": unit("foot", "0500")}
BYSTANDER = {"N-9": unit("foot", "0100")}  # keeps the segment open


def on_the_line(nato, wp=None, capacity=3, chart=None, **changes):
    chart = {"railways": [row(0, 19), ["0100", "0101"]]} | (chart or {})
    sides = {"nato": {"rail": capacity}, "wp": {"rail": 5}}
    return moving(nato | BYSTANDER, wp, map=chart, sides=sides, **changes)


@pytest.mark.rule("11.1.1")
@pytest.mark.parametrize(
    "orders",
    [
        [rs.Rail(["N-1", "N-2"], "0509")],
        [str(rs.Rail(["N-1", "N-2"], "0509"))],
        ["rail n-1, n-2 to 05.09"],
        ["rail N-1", "add N-2", "to 0509"],
    ],
)
def test_a_stack_goes_any_distance_by_rail_whatever_its_allowance(orders):
    game = on_the_line({id: unit("foot", "0500", movement=1) for id in ("N-1", "N-2")})
    for order in orders:
        game.apply(order)
    (moved,) = events(game, "moved")
    assert (moved.units, moved.manner, list(moved.route)) == (("N-1", "N-2"), "rail", row(0, 9))


@pytest.mark.rule("11.1.1")
@pytest.mark.parametrize(
    ("start", "end"), [("0400", "0505"), ("0500", "0405"), ("0500", "0101"), ("0500", "0510")]
)
def test_a_train_starts_runs_and_ends_on_a_friendly_railway(start, end):
    assert refusal(on_the_line({"N-1": unit("foot", start)}), f"rail N-1 {end}").rule == "11.1.1"


@pytest.mark.rule("11.1.1")
def test_a_train_stops_short_of_an_enemy_unit():
    game = on_the_line(FOOT, {"W-1": unit("battalion", "0504")})
    game.apply("rail N-1")
    assert options(game) == ["stop", "to 0501", "to 0502", "to 0503"]


@pytest.mark.rule("11.1.1")
def test_a_captured_railway_carries_its_captor():
    game = on_the_line(FOOT | {"N-2": unit("foot", "0509")})
    game.apply("move N-2 0512")
    assert refusal(game, "rail N-1 0513").rule == "11.1.1"
    game.apply("rail N-1 0512")
    assert where(game, "N-1") == "0512"


@pytest.mark.rule("11.1.1")
def test_rail_is_the_whole_of_a_move():
    game = on_the_line(FOOT | {"N-2": unit("foot", "0400")})
    game.apply("rail N-1 0505")
    assert refusal(game, "move N-1 0506").rule == "11.1"
    game.apply("move N-2 0500")
    assert refusal(game, "rail N-2 0505").rule == "11.1"


@pytest.mark.rule("2.6")
def test_ruling_a_train_stops_in_an_enemy_zone_and_never_starts_in_one():
    game = on_the_line(FOOT | {"N-2": unit("foot", "0505")}, {"W-1": unit("division", "0604")})
    assert refusal(game, "rail N-2 0509").rule == "11.1.1"
    assert refusal(game, "rail N-1 0505").rule == "11.1.1"
    game.apply("rail N-1 0504")
    assert where(game, "N-1") == "0504"


@pytest.mark.rule("11.1.1")
def test_ruling_a_unit_that_went_by_rail_defends_but_does_not_attack_that_turn():
    game = on_the_line(FOOT | {"N-2": unit("foot", "0409")}, {"W-1": unit("foot", "0510")})
    game.apply("rail N-1 0509")
    for phase in ("first-combat", "second-combat"):
        assert refusal(skip_to(game, phase, 1), "attack 0510 with N-1").rule == "11.1.1"
    assert "attack 0509" in options(skip_to(game, "third-combat"))
    assert game.view().odds("0509").defence == 4
    assert "N-1" in [u.id for u in skip_to(game, "first-combat", 2).view().attackers("0510")]


@pytest.mark.rule("1.2.3", "11.1.1.1")
@pytest.mark.parametrize(
    ("type", "size"), [("battalion", 0.5), ("tanks", 1), ("army-hq", 1), ("division", 3)]
)
def test_a_unit_uses_rail_capacity_by_its_size(type, size):
    nato = {"N-1": unit(type, "0500")}
    assert refusal(on_the_line(nato, capacity=size - 0.5), "rail N-1 0505").rule == "11.1.1.1"
    game = on_the_line(nato, capacity=size)
    game.apply("rail N-1 0505")
    assert game.view().rail_left == {"nato": 0, "wp": 5}


@pytest.mark.rule("11.1.1.1", "19")
def test_rail_capacity_is_shared_by_a_side_and_comes_back_each_turn():
    game = on_the_line({f"N-{n}": unit("foot", "0500") for n in (1, 2, 3)}, capacity=2)
    assert refusal(game, "rail N-1 N-2 N-3 0505").rule == "11.1.1.1"
    game.apply("rail N-1 N-2 0505")
    assert refusal(game, "rail N-3 0505").rule == "11.1.1.1"
    assert skip_to(game, "first-initiative", 2).view().rail_left["nato"] == 2


@pytest.mark.rule("11.1.1.1")
@pytest.mark.parametrize(
    ("chart", "left"),
    [
        ({"hexes": terrain("city", "0510")}, 4),
        ({"hexes": {"0510": {"settlement": "partial-city"}}}, 4),
        ({"hexes": {"0510": {"settlement": "town"}}}, 5),
        (ports("0510"), 4),
    ],
)
def test_each_city_and_port_lost_takes_one_from_rail_capacity_at_once(chart, left):
    game = on_the_line({"N-1": unit("foot", "0509")}, chart=chart)
    game.apply("move N-1 0511")
    assert game.view().rail_left == {"nato": 3, "wp": left}


@pytest.mark.rule("11.1.1.1")
def test_ruling_a_city_with_a_port_takes_two_from_rail_capacity():
    chart = ports("0510") | {"hexes": {"0510": {"terrain": "city", "zone": "gulf"}}}
    game = on_the_line({"N-1": unit("foot", "0509")}, chart=chart)
    game.apply("move N-1 0511")
    assert game.view().rail_left["wp"] == 5 - 2


@pytest.mark.rule("11.1.1.1")
def test_ruling_a_city_that_changes_hands_again_costs_its_first_owner_once_and_for_good():
    nato, wp = {"N-1": unit("foot", "0509")}, {"W-1": unit("foot", "0511")}
    game = on_the_line(nato, wp, chart={"hexes": terrain("city", "0510")})
    for turn in (1, 2):
        skip_to(game, "first-initiative", turn).apply("move N-1 0509 via 0510")
        skip_to(game, "third-reaction").apply("move W-1 0511 via 0510")
        assert game.view().rail_left == {"nato": 3, "wp": 4}


@pytest.mark.rule("11.1.1")
def test_ruling_a_unit_that_retreated_onto_a_railway_entrains_there():
    game = retreated_to_0508(map={"railways": [row(0, 8)]}, sides={"nato": {"rail": 3}})
    game.apply("rail N-1 0500")
    assert where(game, "N-1") == "0500"


def test_a_train_explains_only_a_destination_that_it_cannot_reach():
    game = on_the_line(FOOT)
    game.apply("rail N-1")
    assert "does not answer" in str(refusal(game, "repulse 0305"))
    assert "does not answer" not in str(refusal(game, "to 0305"))
