"""The Pact's lines of communication: `upper` runs through C9 and C8, and `lower` through C7."""

import pytest
from field import events, options, skip_to, unit
from naval_air import order
from raids import next_turn
from rear_areas import batteries, by_nato, theatre
from skies import AIRCRAFT, flyer

import redstrike as rs

LINES = {"upper": {"supply": 30, "supply_with_cards": 12}, "lower": 7}
DUE = {"W-LATE": unit("foot", "0818", turn=2), "W-OTHER": unit("foot", "0718", turn=2)}


def lines(**changes):
    game = theatre(batteries("N", 1, 2, 4, 5), batteries("W", 5) | DUE, lines=LINES, **changes)
    routes = {"W-LATE": {"line": "upper"}, "W-OTHER": {"line": "lower"}}
    orders = {side: game.standing_orders(side) for side in ("nato", "wp")}
    game = rs.Game(rs.vary(game.scenario, setup=routes), 1, standing_orders=orders)
    return skip_to(game, "first-initiative")


def delivered(game):
    changes = events(game, "supply-points-changed")
    return [each.change for each in changes if each.rule == "21.2" and each.turn == game.turn]


def arrivals(game):
    skip_to(game, "first-initiative", 5)
    return {event.unit: event.turn for event in events(game, "arrived")}


def test_ruling_a_cut_line_does_not_delay_a_special_reinforcement_that_has_no_date():
    call = {"when": {"count": "turn", "at_least": 2}, "once": True}
    call["then"] = {"do": "release", "units": ["W-LATE"]}
    special = {"W-LATE": {"turn": None, "arrival": "special"}}
    rules = {"call": call} | {
        f"cut-{n}": {"once": True, "then": {"do": "hit-line", "line": "upper", "amount": 5}}
        for n in (1, 2, 3)
    }
    chart = {"lines": {"upper": {"hexes": {"C6": 0}}}}
    made = rs.vary(lines().scenario, setup=special, special_rules=rules, strategic_map=chart)
    game = skip_to(rs.Game(made, 1), "first-initiative", 2)
    assert game.view().rear.line_delays == {"upper": 3}
    assert game.view().unit("W-LATE").hex == "0818"


@pytest.mark.rule("8.6", "21.2")
@pytest.mark.parametrize(
    ("changes", "points"),
    [({}, [30, 7]), ({"rules": "standard"}, [30, 7]), ({"options": ["cards"]}, [12, 7])],
)
def test_each_line_brings_its_supply(changes, points):
    assert delivered(lines(**changes)) == points


@pytest.mark.rule("8.3.1", "11.1.3", "21.2")
def test_ruling_hits_add_up_over_the_turns_and_the_fifth_stops_that_lines_supply():
    game = next_turn(by_nato(lines(), "launch N-M4 at C8"))
    assert delivered(game) == [30, 7]
    next_turn(by_nato(game, "launch N-M1 at C8"))
    assert delivered(game) == [7]
    assert game.view("wp").income["wp"] == 7
    assert game.view("wp").rear.line_hits == {"C8": 5}


@pytest.mark.rule("11.1.3")
def test_hits_on_two_hexes_of_a_line_are_counted_apart():
    game = next_turn(by_nato(lines(), "launch N-M4 at C8", "launch N-M4 at C9"))
    assert delivered(game) == [30, 7]


@pytest.mark.rule("8.3.1", "12.5", "21.2")
@pytest.mark.parametrize(
    ("targets", "turn"), [((), 2), (("C8",), 3), (("C8", "C8"), 3), (("C8", "C9"), 4)]
)
def test_each_interdicted_hex_delays_that_lines_troops_by_a_turn(targets, turn):
    game = by_nato(lines(), *(f"launch N-M5 at {hex}" for hex in targets))
    assert arrivals(game) == {"W-LATE": turn, "W-OTHER": 2}


def when_it_comes(game):
    """The phase of turn 2 in which W-LATE arrives."""
    log = [each for each in skip_to(game, "first-initiative", 3).events if each.turn == 2]
    place = log.index(next(each for each in events(game, "arrived") if each.unit == "W-LATE"))
    return [each.phase for each in log[:place] if each.kind == "phase-began"][-1]


@pytest.mark.rule("12.5")
@pytest.mark.parametrize(
    ("changes", "phase"),
    [
        ({}, "first-initiative"),
        ({"initiative": "nato"}, "third-reaction"),
        ({"rules": "standard"}, "reinforcement"),
    ],
)
def test_ruling_a_lines_troops_come_in_the_first_segment_in_which_they_can_move(changes, phase):
    assert when_it_comes(lines(**changes)) == phase


@pytest.mark.rule("12.5", "21.2")
def test_a_cut_earlier_in_the_turn_of_their_arrival_delays_them():
    game = skip_to(lines(initiative="nato"), "first-initiative", 2)
    game.apply("launch N-M5 at C8")
    assert arrivals(game) == {"W-LATE": 3, "W-OTHER": 2}


@pytest.mark.rule("12.5")
def test_a_lines_troops_move_at_once_or_are_held_back_for_a_turn():
    game = skip_to(lines(ask=["reinforcement"]), "first-initiative", 2)
    assert options(game) == options(game.view("wp").sample()) == ["enter 0818", "delay"]
    for choice in ("delay", "enter 0718", "move W-OTHER 0717"):
        game.apply(choice)
    assert skip_to(game, "first-initiative", 3).decision.about == ("W-LATE",)


@pytest.mark.rule("19.2", "21.2")
def test_ruling_a_repair_below_five_hits_opens_the_line_but_makes_up_no_delay():
    orders = ["launch N-M5 at C8", "launch N-M2 at C9", "launch N-M1 at C7"]
    game = skip_to(by_nato(lines(ask=["repair"]), *orders), "repair")
    assert options(game) == ["end", "repair C8", "repair C7", "repair C9"]
    before = game.view().supply_points["wp"]
    game.apply("repair C8")
    assert game.view().supply_points["wp"] == before - 2
    assert options(game) == ["end", "repair C7"]  # one hit a turn on each line
    assert delivered(next_turn(game)) == [30, 7]
    assert game.view().rear.line_hits == {"C7": 1, "C8": 4, "C9": 2}
    assert arrivals(game)["W-LATE"] == 3


@pytest.mark.rule("21.2")
def test_aircraft_interdict_a_line_by_small_choices():
    bomber = AIRCRAFT["bomber"] | {"movement": 200, "bombing": 9}
    game = by_nato(lines(nato_air={"A-1": flyer("bomber", "west")}, aircraft={"bomber": bomber}))
    for choice in ("fly", "interdict", "at C7", "add A-1", "done"):
        game.apply(choice)
    game.fix_dice(*[5] * 20)
    game.apply("shortest")
    assert game.view().rear.line_hits == {"C7": 2}


@pytest.mark.rule("21.2")
def test_only_nato_strikes_them_and_only_in_the_advanced_game():
    with pytest.raises(rs.IllegalOrder, match="C8 is not a possible target"):
        lines().apply("launch W-M5 at C8")
    with pytest.raises(rs.IllegalOrder, match="C8 is not a possible target"):
        by_nato(lines(rules="standard"), "launch N-M5 at C8")


@pytest.mark.rule("15.1.4", "22.2")
@pytest.mark.parametrize(("reach", "offered"), [(15, True), (14, False)])
def test_a_missiles_range_is_counted_across_the_maps(reach, offered):
    game = theatre(
        {"N-M": unit("sure-5", "0519")},
        chart={"lines": {"near": {"name": "Near", "hexes": {"C2": 0}}}, "norwegian_front": []},
        missiles={"sure-5": {"range": reach, "warheads": {"high-explosive": {"hits": 5}}}},
    )
    assert ("at C2" in options(by_nato(game, "launch N-M"))) == offered


def test_a_nuclear_warhead_gives_a_line_its_hits():
    game = lines(
        missiles={"sure-1": {"range": 200, "warheads": {"medium": {}}}},
        escalation={"nuclear": True, "released": ["nato"]},
    )
    order(by_nato(game, "launch N-M1 at C7"), "medium")
    assert game.view().rear.line_hits == {"C7": events(game, "nuclear-strike")[0].hits}


@pytest.mark.rule("11.1.1.1")
def test_each_hit_on_a_line_takes_one_from_the_pacts_rail_capacity_for_good():
    game = by_nato(lines(sides={"wp": {"rail": 9}}, ask=["repair"]), "launch N-M2 at C8")
    game.apply("launch N-M1 at C7")
    assert game.view().rail_left["wp"] == 6
    skip_to(game, "repair").apply("repair C8")
    assert next_turn(game).view().rail_left["wp"] == 6
