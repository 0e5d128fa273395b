"""Missile units with nuclear and chemical warheads: the whole order, and what it is aimed at."""

import pytest
from battles import asked, refusal
from escalations import ARMED, hits, record, war
from field import events, options, unit
from naval_air import airfield
from raids import act, site
from rear_areas import batteries, theatre

import redstrike as rs

DIVISION = {"N-1": unit("division", "0509")}
EVEN_CHANCE = {"any": {"range": 30, "warheads": {"small": {"chance": 50}}}}


@pytest.mark.rule("15.1.4")
@pytest.mark.parametrize(
    ("warhead", "taken", "gassed"),
    [("high-explosive", 1, ()), ("chemical", 0, (("wp", "0509"),)), ("medium", 7, ())],
)
def test_a_whole_order_names_its_warhead(warhead, taken, gassed):
    order = rs.Launch("W-M", "N-1", warhead=warhead)
    assert str(order) == f"launch W-M at N-1 warhead {warhead}"
    for given in (order, str(order).swapcase()):
        game = war(DIVISION)
        assert game.apply(given) == "done"
        assert (hits(game, "N-1"), record(game).gassed) == (taken, gassed)


@pytest.mark.parametrize("target", ["N-1", "0505"])
def test_high_explosive_may_be_named_where_there_is_no_other_choice(target):
    game = war(DIVISION, escalation={"chemical": target == "0505"})
    assert game.apply(f"launch W-M at {target} warhead high-explosive") == "done"


@pytest.mark.rule("15.1.4", "18.2", "18.3")
@pytest.mark.parametrize(
    ("order", "changes", "rule"),
    [
        ("N-1 warhead small", {"escalation": {"nuclear": True}}, "18.2"),
        ("0505 warhead chemical", {"escalation": {"chemical": True}}, "18.3"),
        ("N-1 warhead massive", {"missiles": EVEN_CHANCE}, "15.1.4"),
        ("N-1 warhead high-explosive", {"missiles": EVEN_CHANCE}, "15.1.4"),
        ("N-1 warhead huge", {}, None),
        ("N-1 warhead", {}, None),
    ],
)
def test_a_warhead_that_cannot_be_fired_is_never_swapped_for_another(order, changes, rule):
    assert refusal(war(DIVISION, **changes), f"launch W-M at {order}").rule == rule


def test_an_order_that_names_no_warhead_asks_for_one():
    game = war(DIVISION, escalation=ARMED | {"chemical": False})
    assert game.apply(rs.Launch("W-M", "N-1")) == "waiting"
    assert asked(game) == "warhead"


@pytest.mark.rule("15.1.4")
@pytest.mark.parametrize(
    ("hex", "terrain", "struck"),
    [("0509", "clear", False), ("0505", "clear", True), ("0509", "city", True)],
)
def test_ruling_a_nuclear_salvo_at_a_stacks_hex_is_no_surer_than_one_at_the_stack(
    hex, terrain, struck
):
    game = war(DIVISION, missiles=EVEN_CHANCE, map={"hexes": {"0509": {"terrain": terrain}}})
    act(game, f"launch W-M at {hex}", "small", dice=[3, 1])
    assert bool(events(game, "nuclear-strike")) == struck


@pytest.mark.rule("15.1.4")
def test_a_nuclear_salvo_at_the_hex_of_a_reconnoitred_stack_has_no_penalty():
    game = war(DIVISION, missiles=EVEN_CHANCE, sides={"wp": {"reconnaissance": 1}})
    act(game, "recon N-1", "launch W-M at 0509", "small", dice=[1, 1, 5, 10])
    assert hits(game, "N-1") == 4


@pytest.mark.rule("15.1.4", "22.2")
@pytest.mark.parametrize(("reach", "offered"), [(200, True), (15, True), (5, False)])
def test_a_missile_unit_reaches_an_airfield_on_the_strategic_map(reach, offered):
    rows = {"sure-2": {"range": reach, "warheads": {"high-explosive": {"hits": 2}}}}
    chart = {"airfields": {"far": airfield("C1", "GBR")}}
    game = theatre(wp=batteries("W", 2), chart=chart, missiles=rows)
    game.apply("launch W-M2")
    assert ("at FAR" in options(game)) == offered
    if offered:
        assert site(act(game, "at FAR"), "FAR").hits == 2
