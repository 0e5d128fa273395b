"""Movement and combat between the operational and the strategic map."""

import pytest
from atlantic import atlantic
from field import options
from seas import afloat, do, ship


@pytest.mark.rule("22.1")
@pytest.mark.parametrize(
    ("start", "end", "cost"),
    [
        ("I15", "I16", 10),
        ("I16", "H16", 10),
        ("H16", "I16", 10),
        ("H16", "5005", 5),
        ("5005", "H16", 5),
    ],
)
def test_a_strategic_hex_costs_ten_and_the_step_between_the_maps_five(start, end, cost):
    game = do(atlantic(wp={"W-1": ship("group", start)}), "sail W-1", f"to {end}")
    assert (afloat(game, "W-1").hex, afloat(game, "W-1").spent) == (end, cost)


def can_attack(range, start, target):
    shooter = ship("group", start, anti_ship=5, anti_ship_range=range)
    game = atlantic({"N-1": ship("group", target, detected=True)}, {"W-1": shooter})
    return "attack N-1" in options(do(game, "sail W-1"))


@pytest.mark.rule("22.2")
@pytest.mark.parametrize(("start", "target"), [("5005", "H16"), ("H16", "5005")])
def test_an_attack_between_an_edge_hex_and_a_transition_hex_is_at_range_five(start, target):
    assert [can_attack(range, start, target) for range in (4, 5)] == [False, True]


@pytest.mark.rule("22.2")
@pytest.mark.parametrize(("range", "hexes"), [(84, 8), (85, 9), (86, 9)])
def test_the_example_of_ranges_rounded_to_strategic_hexes(range, hexes):
    assert can_attack(range, "G1", f"G{1 + hexes}")
    assert not can_attack(range, "G1", f"G{2 + hexes}")
