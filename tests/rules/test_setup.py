"""The set-up, the sizes of units, and the moves before the war."""

import pytest
from field import events, options, skip_to, unit
from manoeuvres import LANE, ports, refusal, row, start, where

PACT = {"W-1": unit("division", "0510")}
NATO_FIRST = [{"side": "nato", "allowance": 0.5}, {"side": "wp", "allowance": 2}]


@pytest.mark.rule("1.2.3")
@pytest.mark.parametrize(
    ("type", "regiments"),
    [
        ("battalion", 0.5),
        ("regiment", 1),
        ("foot", 1),
        ("division", 3),
        ("division-hq", 1),
        ("army-hq", 1),
    ],
)
def test_each_size_of_unit_has_its_regimental_equivalents(type, regiments):
    regiment = {"size": "regiment", "strength": 2, "movement": 4}
    game = start({"N-1": unit(type, "0505")}, PACT, types={"regiment": regiment})
    assert game.view().unit("N-1").counter.regiments == regiments


@pytest.mark.rule("4.1")
def test_units_set_up_in_their_hexes_whatever_the_stacking_limit():
    game = start({f"N-{n}": unit("division", "0505") for n in range(4)}, PACT)
    assert len(game.view().stack("0505")) == 4
    assert {(u.mode, u.supply) for u in game.view().units()} == {("front-line", "supplied")}


@pytest.mark.rule("4.1")
def test_a_unit_with_a_turn_or_a_special_arrival_starts_off_the_map():
    later = {"W-2": unit("foot", "0515", turn=2), "W-3": unit("foot", "0515", arrival="special")}
    game = start(wp=PACT | later)
    assert game.view().waiting == ("W-2", "W-3")
    assert refusal(game, "move W-2 0514").rule == "12"
    assert skip_to(game, "first-initiative", turn=3).view().waiting == ("W-3",)


@pytest.mark.rule("4.1")
def test_a_unit_may_set_up_with_losses():
    game = start({"N-1": unit("tanks", "0505", flipped=True, hits=1)}, PACT)
    assert game.view().unit("N-1").strength == 3


def test_ruling_a_unit_controls_the_hex_in_which_it_sets_up():
    view = start(wp={"W-1": unit("foot", "0505")}).view()
    assert [view.control(hex) for hex in row(4, 6)] == ["nato", "wp", "nato"]


@pytest.mark.rule("4.2")
def test_the_sides_move_before_the_war_in_their_order_and_at_their_allowances():
    wp = {"W-1": unit("foot", "0510")}
    game = start({"N-1": unit("tanks", "0509")}, wp, prewar=NATO_FIRST)
    assert (game.turn, game.phase, game.decision.side) == (0, "prewar", "nato")
    assert refusal(game, "move N-1 0504").rule == "11.1"
    game.apply("move N-1 0505")
    assert (game.turn, game.decision.side) == (0, "wp")
    assert refusal(game, "move W-1 0519").rule == "11.1"
    game.apply("move W-1 0518")
    assert (game.turn, where(game, "N-1"), where(game, "W-1")) == (1, "0505", "0518")


@pytest.mark.rule("2.6")
def test_there_are_no_zones_of_control_before_the_war():
    game = start({"N-1": unit("tanks", "0509")}, PACT, prewar=NATO_FIRST)
    assert game.view().zone_of_control("wp") == frozenset()
    game.apply("move N-1 0408 via 0409 0509 0409")
    assert where(game, "N-1") == "0408"
    assert "0509" in skip_to(game, "first-initiative").view().zone_of_control("wp")


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        ("move N-1 0610", "4.2"),
        ("move N-1 repulse 0510", "11.1.2"),
        ("rail N-1 0505", "4.2"),
        ("transport N-1 0505", "4.2"),
    ],
)
def test_ruling_a_move_before_the_war_is_overland_and_on_friendly_ground(order, rule):
    game = start(
        {"N-1": unit("division", "0509")},
        {"W-1": unit("battalion", "0510")},
        prewar=NATO_FIRST,
        map=ports("0505", "0509") | {"railways": [row(5, 9)]},
        sides={"nato": {"rail": 9, "transport": 9}},
    )
    assert options(game) == ["end", "move N-1"]
    assert refusal(game, order).rule == rule
    assert "only overland" in refusal(game, "rail N-1").reason


def test_ruling_a_move_before_the_war_leaves_the_first_turns_move():
    game = start(wp={"W-1": unit("foot", "0519")}, prewar=[{"side": "wp"}], area=LANE)
    game.apply("move W-1 0515")
    game.apply("move W-1 0511")
    assert [(e.turn, e.route[-1]) for e in events(game, "moved")] == [(0, "0515"), (1, "0511")]


@pytest.mark.rule("4.2")
def test_a_side_that_is_given_two_moves_before_the_war_has_both():
    game = start(wp={"W-1": unit("foot", "0519")}, prewar=[{"side": "wp"}] * 2)
    game.apply("move W-1 0515")
    game.apply("move W-1 0511")
    assert [event.turn for event in events(game, "moved")] == [0, 0]
