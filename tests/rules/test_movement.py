"""Movement overland: terrain, roads, rivers, pontoons, stacks and the forms of the order."""

import pytest
from field import events, options, skip_to, unit
from manoeuvres import LANE, moving, refusal, river, row, terrain, where

import redstrike as rs

FOOT = {"N-1": unit("foot", "0505")}
MIXED = {"N-1": unit("tanks", "0505"), "N-2": unit("foot", "0505")}
BYSTANDER = {"N-9": unit("foot", "0500")}  # keeps the segment open
RIVERS = {"rivers": {"minor": {"cost": 2, "bridged": 1}, "major": {"cost": 5, "bridged": 3}}}
TYPES = {
    "bridging-hq": {
        "role": "hq",
        "size": "division",
        "strength": 1,
        "movement": 8,
        "supports": "pontoon",
    },
    "swimmers": {"size": "brigade", "strength": 4, "movement": 8, "amphibious": True},
}


@pytest.mark.rule("11", "11.1")
def test_a_unit_with_four_movement_points_crosses_four_clear_hexes():
    game = moving(FOOT)
    assert refusal(game, "move N-1 0500").rule == "11.1"
    game.apply("move N-1 0501")
    assert events(game, "moved")[0].route == ("0505", "0504", "0503", "0502", "0501")


@pytest.mark.rule("11", "11.1")
@pytest.mark.parametrize(
    ("kind", "armour", "infantry"),
    [
        ("clear", 1, 1),
        ("woods", 2, 1),
        ("rough", 2, 1.5),
        ("wooded-rough", 3, 2),
        ("swamp", 4, 2),
        ("mountain", 4, 3),
        ("wooded-mountain", None, 3),
        ("city", 1, 1),
        ("lake", None, None),
        ("sea", None, None),
    ],
)
def test_a_unit_pays_for_the_terrain_that_it_enters(kind, armour, infantry):
    view = moving(MIXED, map={"hexes": terrain(kind, "0506")}).view()
    assert (view.reach("N-1").get("0506"), view.reach("N-2").get("0506")) == (armour, infantry)


@pytest.mark.rule("11.1")
def test_a_unit_enters_no_hex_that_it_cannot_pay_for_in_full():
    game = moving(
        {"N-1": unit("foot", "0505", movement=2)}, map={"hexes": terrain("mountain", "0506")}
    )
    error = refusal(game, "move N-1 0506")
    assert (error.rule, "needs 3 movement points, and has 2" in error.reason) == ("11.1", True)


@pytest.mark.rule("11.1")
@pytest.mark.parametrize("way", ["roads", "railways"])
def test_a_road_or_railway_costs_half_a_point_through_any_terrain_and_over_rivers(way):
    chart = {
        way: [row(5, 8)],
        "hexes": terrain("wooded-mountain", "0506", "0507"),
        "rivers": river("major", "0507-0508"),
    }
    game = moving(MIXED, map=chart)
    assert [game.view().reach("N-1")[hex] for hex in row(6, 8)] == [0.5, 1, 1.5]
    game.apply("move N-1 0508")
    assert not game.view().unit("N-1").railed


@pytest.mark.rule("11.1")
def test_a_road_helps_only_along_its_length():
    chart = {"roads": [["0405", "0506", "0606"]], "hexes": terrain("mountain", "0506")}
    assert moving(FOOT, map=chart).view().reach("N-1")["0506"] == 1.5  # joining it in 0405
    assert moving(FOOT, map=chart, area=LANE).view().reach("N-1")["0506"] == 3


@pytest.mark.rule("11.1")
def test_no_unit_crosses_a_water_hexside():
    game = moving(FOOT, map={"water_hexsides": ["0505-0506"]}, area=LANE)
    assert refusal(game, "move N-1 0506").rule == "11.1"


@pytest.mark.rule("10")
def test_no_unit_enters_or_passes_an_enemy_stack():
    game = moving(FOOT, {"W-1": unit("guns", "0506")}, area=LANE)
    assert refusal(game, "move N-1 0506").rule == "10"
    assert max(game.view().reach("N-1")) == "0504"


def test_stacking_does_not_limit_movement():
    game = moving(FOOT | {f"N-{n}": unit("division", "0506") for n in (2, 3, 4)})
    game.apply("move N-1 0506")
    assert len(game.view().stack("0506")) == 4


@pytest.mark.rule("11", "11.1")
def test_a_unit_moves_once_a_turn_and_saves_no_points():
    game = moving(FOOT | BYSTANDER)
    game.apply("move N-1 0506")
    assert refusal(game, "move N-1 0507").rule == "11.1"
    assert max(skip_to(game, "first-initiative", 2).view().reach("N-1").values()) == 4


def test_ruling_a_stack_moves_at_its_slowest_allowance_and_its_dearest_cost():
    game = moving(MIXED | BYSTANDER, map={"hexes": terrain("woods", "0506")}, area=LANE)
    assert refusal(game, "move N-1 N-2 0509").rule == "11.1"
    assert "0509" in game.view().reach("N-1").keys() & game.view().reach("N-2").keys()
    game.apply("move N-1 N-2 0508")
    assert [(u.hex, u.moved) for u in game.view().stack("0508")] == [("0508", True)] * 2


def test_ruling_a_unit_that_is_chosen_and_stops_has_used_its_move():
    game = moving(FOOT | BYSTANDER)
    game.apply("move N-1")
    game.apply("stop")
    assert refusal(game, "move N-1 0506").rule == "11.1"
    game.undo()
    assert "move N-1" in options(game)


@pytest.mark.rule("11.1")
def test_a_stack_forms_in_one_hex_before_it_sets_out_from_units_yet_to_move():
    game = moving(MIXED | {"N-3": unit("foot", "0506"), "N-4": unit("foot", "0504")})
    assert refusal(game, "move N-1 N-3 0507").rule == "11.1"
    game.apply("move N-4 0505")
    assert refusal(game, "move N-1 N-4 0507").rule == "11.1"
    game.apply("move N-1")
    game.apply("to 0506")
    assert refusal(game, "add N-3").rule == "11.1"


@pytest.mark.rule("11.1")
def test_every_leg_of_a_move_is_paid_for():
    game = moving(FOOT)
    assert refusal(game, "move N-1 0505 via 0508").rule == "11.1"
    assert game.apply("move N-1 0505 via 0507") == rs.Status.DONE


def cost_over(size, nato, *movers, turn=1, **changes):
    """To step from 0505 to 0506, across a river."""
    game = moving(
        {"N-1": unit("tanks", "0505")} | nato,
        map={"rivers": river(size, "0505-0506")},
        tables={"tec": RIVERS},
        types=TYPES,
        area=LANE,
        **changes,
    )
    return skip_to(game, "first-initiative", turn).view().reach("N-1", *movers)["0506"]


def under_hq(hex):
    return {"N-HQ": unit("bridging-hq", hex), "N-1": unit("tanks", "0505", parent="N-HQ")}


@pytest.mark.rule("11.1", "15.1.2.4")
@pytest.mark.parametrize(("size", "alone", "bridged"), [("minor", 3, 2), ("major", 6, 4)])
def test_a_river_costs_less_to_a_unit_stacked_with_pontoons(size, alone, bridged):
    assert cost_over(size, {"N-P": unit("pontoons", "0504")}) == alone
    assert cost_over(size, {"N-P": unit("pontoons", "0505")}) == bridged


@pytest.mark.rule("15.1.2.4")
@pytest.mark.parametrize("type", ["pontoons", "bridging-hq"])
def test_pontoons_that_move_with_a_stack_serve_wherever_it_goes(type):
    nato = {"N-1": unit("tanks", "0502"), "N-P": unit(type, "0502", movement=8)}
    assert cost_over("major", nato, "N-P") == 3 + 4


@pytest.mark.rule("15.1.2.4")
def test_ruling_an_amphibious_unit_needs_no_pontoons_but_carries_no_one():
    nato = {"N-1": unit("swimmers", "0505"), "N-2": unit("tanks", "0505")}
    assert (cost_over("major", nato), cost_over("major", nato, "N-2")) == (4, 6)


@pytest.mark.rule("2.2", "15.1.2.4", "15.1.3")
@pytest.mark.parametrize(("hq", "cost"), [("0503", 4), ("0502", 6), ("0507", 4), ("0508", 6)])
def test_ruling_an_hq_lends_pontoons_if_the_near_bank_is_in_its_range(hq, cost):
    assert cost_over("major", under_hq(hq)) == cost


@pytest.mark.rule("2.2", "15.1.3")
def test_an_hq_lends_pontoons_down_its_own_chain_of_command_only():
    nato = {"N-HQ": unit("bridging-hq", "0504"), "N-1": unit("tanks", "0505", parent="N-DIV")}
    assert cost_over("major", nato | {"N-DIV": unit("division-hq", "0505")}) == 6
    assert cost_over("major", nato | {"N-DIV": unit("division-hq", "0500", parent="N-HQ")}) == 4


@pytest.mark.rule("2.2")
def test_ruling_a_unit_with_no_hq_draws_support_from_any_in_range():
    assert cost_over("major", {"N-HQ": unit("bridging-hq", "0503")}) == 4
    assert cost_over("major", {"N-HQ": unit("bridging-hq", "0502")}) == 6


@pytest.mark.rule("8.2")
@pytest.mark.parametrize(("turn", "cost"), [(1, 2), (2, 3)])
def test_an_hq_out_of_supply_lends_no_pontoons(turn, cost):
    sides = {"nato": {"supply_sources": []}}
    assert cost_over("minor", under_hq("0504"), turn=turn, sides=sides) == cost


@pytest.mark.parametrize(
    "orders",
    [
        [rs.Move(["N-1", "N-2"], "0507", via="0605")],
        [rs.Move(("n-1", "n-2"), "05.07", via=["0605"])],
        [str(rs.Move(["N-1", "N-2"], "0507", via="0605"))],
        ["Move n-1, n-2 to 05.07 via 06.05"],
        ["move N-1", "add N-2", "to 0605", "to 0507", "stop"],
    ],
)
def test_every_form_of_a_move_does_the_same(orders):
    game = moving(MIXED)
    for order in orders:
        game.apply(order)
    assert [(e.units, e.route[0], e.route[-1]) for e in events(game, "moved")] == [
        (("N-1", "N-2"), "0505", "0605"),
        (("N-1", "N-2"), "0605", "0507"),
    ]
    assert (where(game, "N-1"), game.turn) == ("0507", 2)


@pytest.mark.parametrize(
    ("order", "says"),
    [
        ("move N-11 0506", "did you mean 'N-1'"),
        ("move N-1 N-1 0506", "named twice"),
        ("move N-1 0505", "already there"),
        ("move N-1 0506 0507", "write move UNIT"),
        ("move N-1 N-2", "write move UNIT"),
        ("rail N-1 0507 via 0506", "write rail UNIT"),
    ],
)
def test_a_muddled_order_is_refused_with_advice(order, says):
    assert says in refusal(moving(MIXED), order).reason


@pytest.mark.rule("11.1")
def test_a_move_under_way_shows_the_points_left_and_takes_on_no_other_unit():
    game = moving({"N-1": unit("tanks", "0505"), "N-2": unit("foot", "0504")})
    game.apply("move N-1")
    game.apply("to 0504")
    assert "with 7 points" in game.decision.prompt
    assert "has begun" in refusal(game, "add N-2").reason
