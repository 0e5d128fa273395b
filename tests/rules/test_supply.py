"""Supply lines, sources, states and points."""

import pytest
from field import events, options, skip_to, unit
from manoeuvres import LANE, fight, in_turn, moving, ports, refusal, river, row, start, terrain
from raids import MISS, next_turn, raid, rockets, sector

FOOT = {"N-1": unit("foot", "0508")}
NO_SOURCE = {"nato": {"supply_sources": []}}
# Rows 05 and 06: a division in 0605 has a zone across both.
TWO_ROWS = {"south_west": "0500", "north_east": "0619"}


def supply(game, id="N-1"):
    return game.view().unit(id).supply


def pact_holds(*hexes):
    return {"wp": {"controls": list(hexes)}}


@pytest.mark.rule("8", "8.1", "8.2", "8.3")
def test_a_unit_is_cut_off_at_its_first_failure_and_out_of_supply_at_its_second():
    game = moving(FOOT, sides=NO_SOURCE)
    states = [supply(in_turn(game, turn)) for turn in (1, 2, 3)]
    assert states == ["cut-off", "out-of-supply", "out-of-supply"]


@pytest.mark.rule("8.1")
def test_a_supply_state_holds_until_the_next_supply_phase():
    game = moving(FOOT, {"W-1": unit("foot", "0519")}, area=LANE, sides=pact_holds("0507"))
    in_turn(game, 2).apply("move N-1 0506")
    assert "0506" in game.view().supplied_hexes("nato")
    assert supply(game) == "out-of-supply"
    assert supply(in_turn(game, 3)) == "supplied"


@pytest.mark.rule("8.1")
def test_checking_supply_is_free():
    assert in_turn(moving(FOOT), 3).view().supply_points == {"nato": 100, "wp": 100}


@pytest.mark.rule("8.2", "8.3")
def test_only_a_unit_out_of_supply_has_half_its_movement_and_strength():
    game = moving({"N-1": unit("tanks", "0509")}, {"W-1": unit("tanks", "0510")}, sides=NO_SOURCE)
    for turn, points, strength in ((1, 8, 6), (2, 4, 3)):
        view = in_turn(game, turn).view()
        assert max(view.reach("N-1").values()) == points
        assert view.odds("0509").defence == strength


@pytest.mark.parametrize(("scale", "points"), [(1, 3), (0.5, 1), (2, 5)])
def test_ruling_half_an_odd_allowance_is_rounded_once_and_up(scale, points):
    rule = {"then": {"do": "scale-movement", "side": "nato", "amount": scale}}
    nato = {"N-1": unit("foot", "0508", movement=5)}
    game = in_turn(moving(nato, sides=NO_SOURCE, special_rules={"fuel": rule}), 2)
    assert max(game.view().reach("N-1").values()) == points


@pytest.mark.rule("8", "8.2")
@pytest.mark.parametrize(("turn", "may"), [(1, True), (2, False)])
def test_a_stack_out_of_supply_takes_no_deliberate_formation(turn, may):
    nato = {"N-HQ": unit("corps-hq", "0508"), "N-1": unit("foot", "0509", parent="N-HQ")}
    game = start(nato, {"W-1": unit("foot", "0510")}, sides=NO_SOURCE)
    skip_to(game, "first-combat", turn).apply("attack 0509 with all contact")
    offered = set()
    while game.view().battle:
        offered |= set(options(game))
        game.apply(game.decision.options[0])
    assert ("deliberate-defence 0509" in offered) == may


@pytest.mark.rule("8.3")
@pytest.mark.parametrize(
    ("changes", "state"),
    [
        ({}, "supplied"),
        ({"map": {"hexes": terrain("wooded-mountain", "0505")}}, "supplied"),
        ({"map": {"rivers": river("major", "0504-0505")}}, "supplied"),
        ({"map": {"hexes": terrain("lake", "0505")}}, "cut-off"),
        ({"map": {"water_hexsides": ["0504-0505"]}}, "cut-off"),
        ({"map": {"hexes": {"0505": {"country": "AUT"}}}}, "cut-off"),
        ({"sides": pact_holds("0505")}, "cut-off"),
    ],
)
def test_only_prohibited_terrain_and_enemy_hexes_break_a_line(changes, state):
    assert supply(moving(FOOT, area=LANE, **changes)) == state


@pytest.mark.rule("8.3")
def test_a_line_may_wind_and_be_of_any_length():
    walls = [f"0{r}02" for r in range(1, 9)] + [f"0{r}05" for r in range(2, 10)]
    assert supply(moving(FOOT, sides=pact_holds(*walls))) == "supplied"
    assert supply(moving(FOOT, sides=pact_holds(*walls, "0902"))) == "cut-off"


@pytest.mark.rule("2.6", "8.3")
@pytest.mark.parametrize(
    ("enemy", "guarded", "state"),
    [
        ("division", [], "cut-off"),
        ("division", ["0505"], "cut-off"),
        ("division", ["0505", "0506"], "supplied"),
        ("tanks", [], "supplied"),
    ],
)
def test_an_enemy_zone_breaks_a_line_unless_any_friendly_unit_is_in_it(enemy, guarded, state):
    guards = {f"N-{hex}": unit("battalion", hex) for hex in guarded}
    assert supply(moving(FOOT | guards, {"W-1": unit(enemy, "0605")}, area=TWO_ROWS)) == state


@pytest.mark.rule("8.4")
def test_each_side_draws_on_its_own_edge_source():
    game = moving({"N-1": unit("foot", "0518")}, sides={"nato": {"controls": ["0519"]}})
    assert supply(game) == "cut-off"


@pytest.mark.rule("8.4")
def test_ruling_an_edge_source_works_again_once_the_enemy_has_left():
    game = moving(FOOT, {"W-1": unit("foot", "0400")})
    skip_to(game, "third-reaction").apply("move W-1 0500")
    assert supply(in_turn(game, 2)) == "cut-off"
    skip_to(game, "third-reaction").apply("move W-1 0400")
    assert game.view().control("0500") == "wp"
    assert supply(in_turn(game, 3)) == "supplied"


@pytest.mark.rule("8.4")
def test_a_port_is_a_source_of_supply():
    assert supply(moving(FOOT, map=ports("0105"), sides=NO_SOURCE)) == "supplied"


@pytest.mark.rule("8.4")
def test_ruling_a_captured_port_supplies_no_one_until_it_is_retaken():
    sides = NO_SOURCE | {"wp": {"supply_sources": []}}
    game = start(FOOT, {"W-1": unit("foot", "0510")}, map=ports("0509"), sides=sides)
    game.apply("move W-1 0510 via 0509")
    assert game.view().supplied_hexes("nato") == game.view().supplied_hexes("wp") == set()
    skip_to(game, "third-reaction").apply("move N-1 0509")
    assert "0500" in game.view().supplied_hexes("nato")


@pytest.mark.rule("8.3")
@pytest.mark.parametrize("source", [{}, {"map": ports("0500"), "sides": NO_SOURCE}])
@pytest.mark.parametrize(("guarded", "state"), [([], "cut-off"), (["0500"], "supplied")])
def test_ruling_a_source_in_an_enemy_zone_works_only_with_a_unit_in_it(source, guarded, state):
    guards = {f"N-{hex}": unit("battalion", hex) for hex in guarded}
    game = moving(
        {"N-1": unit("foot", "0501")} | guards, {"W-1": unit("division", "0400")}, **source
    )
    assert supply(game) == state


def strait(column):
    """Row 10 is sea, from a port in 1000 to an island."""
    coast = {"terrain": "clear", "country": "FRG", "zone": "gulf"}
    hexes = {f"10{c:02}": {"terrain": "sea", "zone": "gulf"} for c in range(1, column)}
    chart = ports("1000")
    chart["hexes"] = hexes | {"1000": coast, f"10{column:02}": coast}
    return {"map": chart, "area": {"south_west": "1000", "north_east": "1099"}}


@pytest.mark.rule("8.3")
@pytest.mark.parametrize(("column", "state"), [(40, "supplied"), (41, "cut-off")])
def test_a_unit_on_the_coast_draws_on_a_port_up_to_forty_hexes_away(column, state):
    assert supply(moving({"N-1": unit("foot", f"10{column}")}, **strait(column))) == state


@pytest.mark.rule("8.3")
def test_supply_by_sea_goes_no_further_than_the_coast():
    changes = strait(5)
    changes["map"]["hexes"]["1006"] = {"terrain": "clear", "country": "FRG"}
    game = moving({"N-1": unit("foot", "1005"), "N-2": unit("foot", "1006")}, **changes)
    assert (supply(game), supply(game, "N-2")) == ("supplied", "cut-off")


@pytest.mark.rule("8.3")
@pytest.mark.parametrize(("wp", "state"), [({}, "supplied"), ({"W-1": "1002"}, "cut-off")])
def test_a_line_by_sea_passes_an_enemy_coast_but_no_enemy_unit(wp, state):
    changes = strait(5)
    changes["map"]["hexes"]["1002"] = {"terrain": "clear", "country": "GDR", "zone": "gulf"}
    enemies = {id: unit("battalion", hex) for id, hex in wp.items()}
    assert supply(moving({"N-1": unit("foot", "1005")}, enemies, **changes)) == state


@pytest.mark.rule("8.3")
def test_a_line_by_sea_crosses_no_hexside_that_is_closed_to_ships():
    changes = strait(5)
    changes["map"]["blocked_hexsides"] = ["1002-1003"]
    assert supply(moving({"N-1": unit("foot", "1005")}, **changes)) == "cut-off"


@pytest.mark.rule("8.1")
def test_west_berlin_is_first_checked_on_the_fourth_turn():
    game = moving({"N-1": unit("foot", "2429")}, map="central-europe", turns=5)
    states = [supply(in_turn(game, turn)) for turn in range(1, 6)]
    assert states == ["supplied"] * 3 + ["cut-off", "out-of-supply"]


@pytest.mark.rule("8.1")
def test_a_unit_that_leaves_west_berlin_is_checked_like_any_other():
    game = moving({"N-1": unit("foot", "2429")}, map="central-europe")
    game.apply("move N-1 2428")
    assert supply(in_turn(game, 2)) == "cut-off"


def test_ruling_west_berlins_stocks_do_not_feed_its_captor():
    sides = {"wp": {"supply_sources": []}, "nato": {"controls": ["gdr", "pol"]}}
    game = moving(
        wp={"W-1": unit("foot", "2430")}, map="central-europe", initiative="wp", sides=sides
    )
    game.apply("move W-1 2429")
    assert supply(in_turn(game, 2), "W-1") == "out-of-supply"


@pytest.mark.rule("8.5", "8.6")
def test_each_side_starts_with_its_supply_points_and_gains_more_in_each_supply_phase():
    game = moving(FOOT, sides={"nato": {"supply": 7, "income": 5}, "wp": {"supply": 3}})
    assert game.view().supply_points == {"nato": 12, "wp": 3}
    assert in_turn(game, 2).view().supply_points == {"nato": 17, "wp": 3}
    log = [e.phase if e.kind == "phase-began" else e.kind for e in game.events]
    assert log[log.index("supply-points-changed") - 1] == "supply"


def before_an_attack(points):
    wp = {f"W-{n}": unit("tanks", "0510", parent="W-HQ") for n in (1, 2)}
    wp["W-HQ"] = unit("army-hq", "0511")
    game = start({"N-1": unit("foot", "0509")}, wp, sides={"wp": {"supply": points}})
    return skip_to(game, "first-combat")


@pytest.mark.rule("8.5", "8.6")
@pytest.mark.parametrize(("formation", "cost"), [("contact", 0), ("hasty", 4), ("deliberate", 8)])
def test_an_assault_costs_two_or_four_points_a_unit(formation, cost):
    game = before_an_attack(8)
    fight(game, f"attack 0509 with all {formation}", 5)
    assert game.view().supply_points == {"nato": 100, "wp": 8 - cost}


@pytest.mark.rule("8.6")
@pytest.mark.parametrize(("formation", "cost"), [("hasty", 4), ("deliberate", 8)])
def test_a_defence_costs_two_or_four_points_a_unit(formation, cost):
    nato = {f"N-{n}": unit("foot", "0509", parent="N-HQ") for n in (1, 2)}
    game = start(nato | {"N-HQ": unit("corps-hq", "0508")}, {"W-1": unit("tanks", "0510")})
    skip_to(game, "first-combat").apply("attack 0509 with all contact")
    while game.decision.kind != "formation":
        game.apply(game.decision.options[0])
    game.apply(f"{formation}-defence 0509")
    assert [(e.side, e.change) for e in events(game, "supply-points-changed")] == [("nato", -cost)]


@pytest.mark.rule("8.5")
@pytest.mark.parametrize(("points", "formation"), [(0, "hasty"), (3, "hasty"), (7, "deliberate")])
def test_a_side_spends_no_points_that_it_lacks(points, formation):
    assert refusal(before_an_attack(points), f"attack 0509 with all {formation}").rule == "8.5"


@pytest.mark.rule("8.5")
def test_a_side_with_no_points_keeps_its_strength_movement_and_support():
    hq = {"role": "hq", "size": "corps", "strength": 1, "movement": 8, "supports": "pontoon"}
    view = moving(
        {"N-HQ": unit("hq", "0508"), "N-1": unit("tanks", "0509", parent="N-HQ")},
        {"W-1": unit("foot", "0510")},
        types={"hq": hq},
        map={"rivers": river("minor", "0508-0509")},
        sides={"nato": {"supply": 0}},
        area=LANE,
    ).view()
    assert view.odds("0510").attack == 6
    assert view.reach("N-1") == {hex: 9 - int(hex[2:]) for hex in row(1, 8)}


HARBOURS = {"map": ports("0508", "0901", "0101", "0210"), "sides": {"nato": {"income": 40}}}


def income(game):
    changes = events(game, "supply-points-changed")
    return [e.change for e in changes if (e.side, e.reason) == ("nato", "income")]


@pytest.mark.rule("8.6")
@pytest.mark.parametrize(
    ("order", "left"),
    [
        ("move W-1 0507", 40),
        ("move W-1 0508", 30),
        ("move W-1 0501 via 0500", 30),
        ("launch M-1 at 0500", 30),
        ("launch M-1 at port-port-0901", 30),
    ],
)
def test_ruling_natos_income_comes_in_equal_shares_by_its_edge_sources_and_ports(order, left):
    game = raid(wp={"W-1": unit("tanks", "0505"), "M-1": rockets(8)}, **HARBOURS)
    game.apply(order)
    assert game.view("nato").income == {"nato": left, "wp": 0}
    assert income(next_turn(game)) == [40, left]


@pytest.mark.rule("8.4", "8.6")
@pytest.mark.parametrize(("beside", "source"), [("0507", "0508"), ("0501", "0500")])
def test_ruling_an_enemy_zone_of_control_does_not_stop_a_sources_income(beside, source):
    game = raid(wp={"W-1": unit("division", "0505")}, **HARBOURS)
    game.apply(f"move W-1 {beside}")
    assert source in game.view().zone_of_control("wp")
    assert income(next_turn(game)) == [40, 40]


@pytest.mark.rule("8.1", "8.2")
def test_a_radar_that_is_out_of_supply_fires_at_half_its_factor():
    network = {"network": {"nato": {"operational": {"anti_air": 7}}}}
    game = raid(
        sectors={"watch": sector("0509", columns=range(11))},
        sides=NO_SOURCE,
        tables={"air_defence": network},
    )
    for state in ("cut-off", "out-of-supply"):
        assert game.view().air.installation("R-1").supply == state
        game.fix_dice(MISS, MISS)
        game.apply("interdict 0508 with B-1")
        next_turn(game)
    assert [shot.factor for shot in events(game, "fired") if shot.firer == "R-1"] == [7, 4]


@pytest.mark.rule("8.1", "8.2")
def test_the_log_cites_one_rule_for_losing_supply_and_another_for_regaining_it():
    game = moving(FOOT, {"W-1": unit("foot", "0519")}, area=LANE, sides=pact_holds("0507"))
    game.apply("move N-1 0506")
    changes = events(in_turn(game, 2), "supply-changed")
    assert [(each.supply, each.rule) for each in changes] == [
        ("cut-off", "8.2"),
        ("supplied", "8.1"),
    ]


@pytest.mark.rule("8.3")
def test_a_line_by_sea_crosses_no_mined_zone():
    game = moving({"N-1": unit("foot", "1005")}, mines={"gulf": 1}, **strait(5))
    assert supply(game) == "cut-off"
