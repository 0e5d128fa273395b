"""Ravens and Prowlers, on station and as escorts."""

import pytest
from battles import refusal
from field import options, skip_to, unit
from naval_air import begin, scene
from raids import base
from seas import ship
from skies import AIRCRAFT
from sorties import air, assigned, columns, duels, fly, points, radar, shots, start, wing

import redstrike as rs

RAVEN = {"raven": AIRCRAFT["jammer"] | {"jammer": True}}
GUNS = {"flak": {"size": "brigade", "strength": 1, "movement": 4, "anti_air": 10}}
BATTERY = {"operational": {"anti_air": 6, "range": 1}}


def ravens(*bombers, on=True, wp_air=None, **changes):
    """NATO's J-1 and B-1... are at WEST. The Pact has a radar in 0513, and T-1 in 0516."""
    return start(
        wing("B", "west", *bombers) | wing("J", "west", "raven"),
        wp_air,
        aircraft=RAVEN | changes.pop("aircraft", {}),
        airfields={"west": base("0502", 9), "rear": base("0505")},
        types=GUNS,
        wp={"T-1": unit("foot", "0516")} | changes.pop("wp", {}),
        sectors=radar("wp", columns(10, 19), "0513"),
        options=["jamming"] * on,
        orders={"air-mode": "ask"},
        **changes,
    )


def stationed(hex, *bombers, **changes):
    game = ravens(*bombers, **changes)
    phase = "first-reaction" if bombers else "first-initiative"
    return assigned(game, phase, nato=[f"patrol J-1 {hex}"])


def stations(game):
    return [(f.units, f.hex) for f in game.view("wp").air.flights.values() if f.on_station]


@pytest.mark.rule("30.17")
def test_a_jammer_is_stationed_over_friendly_ground_for_two_points():
    game = stationed("0909")
    assert (stations(game), points(game, "nato")) == ([(("J-1",), "0909")], 98)
    with pytest.raises(rs.IllegalOrder, match="friendly ground"):
        stationed("0510")
    with pytest.raises(rs.IllegalOrder, match="no anti-air factor"):
        stationed("0509", on=False)
    with pytest.raises(rs.IllegalOrder, match="costs 2"):
        stationed("0509", sides={"nato": {"supply": 1}})


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(
    ("orders", "hexes"), [([], ["0909"]), (["patrol J-1 0105"], ["0105"]), (["offensive J-1"], [])]
)
def test_ruling_a_jammer_stays_up_and_is_moved_at_no_further_cost(orders, hexes):
    game = skip_to(stationed("0909"), "assignment", turn=2)
    assigned(game, nato=orders)
    assert ([hex for _, hex in stations(game)], points(game, "nato")) == (hexes, 98)


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(("hex", "terms", "mean"), [("0502", [3], 0.22), ("0501", [], 1.0)])
def test_ruling_jamming_within_ten_hexes_adds_three_to_the_networks_roll(hex, terms, mean):
    game = stationed(hex, "bomber", tables={"air-defence": {"network": {"wp": BATTERY}}})
    # Margins of 0, 1 and 2 against an ECM of 8 hit on 3, 4 and 5 faces of its die.
    # The target's close defences add 0.1.
    assert game.view("nato").air.forecast("strike T-1 with B-1").flak == pytest.approx(mean)
    fly(game, "strike T-1 with B-1")
    shot = shots(game, "ground-to-air")[0]
    assert (shot.hex, [term.value for term in shot.modifiers]) == ("0512", terms)


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(("hex", "evasion"), [("0502", 7), ("0501", 0)])
def test_flights_within_ten_hexes_have_the_jammers_ecm_against_flak(hex, evasion):
    game = stationed(hex, "bomber", wp={"G-1": unit("flak", "0512")})
    game.fix_dice(*[1] * 60)
    game.apply("strike T-1 with B-1")
    shot = shots(game, "ground-to-air")[0]
    assert (shot.evasion, shot.modifiers) == (evasion, ())


@pytest.mark.rule("30.17")
def test_ruling_a_jammer_on_station_that_is_hit_goes_home():
    aircraft = {"fighter": AIRCRAFT["fighter"] | {"anti_air": 10}}
    game = ravens(wp_air=wing("F", "east", "fighter"), aircraft=aircraft)
    assigned(game, nato=["patrol J-1 0509"], wp=["offensive F-1"])
    fly(game, "sweep 0509 with F-1")
    assert (stations(game), air(game, "J-1").hits, air(game, "J-1").mode) == ([], 1, "idle")


@pytest.mark.rule("30.17")
def test_an_escort_jammer_is_outside_the_stacking_limit():
    order = "strike T-1 with B-1 B-2 B-3 B-4 B-5 B-6 J-1"
    with pytest.raises(rs.IllegalOrder, match="at most 6"):
        assigned(ravens(*["bomber"] * 6, on=False), "first-reaction").apply(order)
    game = assigned(ravens(*["bomber"] * 6), "first-reaction")
    fly(game, order)
    assert (len(shots(game, "bombs")), points(game, "nato")) == (6, 100 - 12 - 2)


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(
    ("on", "order", "cost"),
    [
        (True, "sweep 0512 with B-1 J-1", 3),
        (False, "sweep 0512 with B-1 J-1", 2),
        (True, "ferry REAR with B-1 escort J-1", 3),
    ],
)
def test_an_escort_jammer_costs_two_points_on_any_offensive_mission(on, order, cost):
    game = ravens("multirole", on=on)
    fly(assigned(game, "first-reaction"), order)
    assert (points(game, "nato"), air(game, "J-1").base) == (100 - cost, "WEST")


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(("on", "cost"), [(True, 2), (False, 0)])
def test_ruling_an_escort_jammer_pays_even_from_a_carrier(on, cost):
    made = scene(
        {"N-CV": ship("carrier", "0505")},
        nato_air=wing("B", "N-CV", "intruder", "prowler"),
        aircraft={"prowler": RAVEN["raven"] | {"tailhook": True}},
        options=["jamming"] * on,
    )
    view = begin(made, phase="first-reaction").view("nato").air
    assert view.forecast("strike W-0 with B-1 B-2").cost == cost


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(("on", "hits"), [(True, [2, 0]), (False, [1, 1])])
def test_ruling_an_escort_jammer_takes_no_hit_while_another_unit_is_left(on, hits):
    game = assigned(ravens("bomber", on=on, wp={"G-1": unit("flak", "0512")}), "first-reaction")
    fly(game, "strike T-1 with B-1 J-1", 6)
    assert [air(game, id).hits for id in ("B-1", "J-1")] == hits


@pytest.mark.rule("30.17")
@pytest.mark.parametrize(("on", "second"), [(True, "B-1"), (False, "J-1")])
def test_fighters_leave_an_escort_jammer_till_last(on, second):
    game = ravens("bomber", on=on, wp_air=wing("F", "east", "fighter", "fighter"))
    assigned(game, "first-reaction").apply("strike T-1 with B-1 J-1")
    assert "send F-1" in options(game)
    fly(game, "intercept with F-1 F-2")
    assert [target for _, target, _, _ in duels(game)] == ["B-1", second]


@pytest.mark.rule("30.17")
def test_a_fighter_cannot_pick_an_escort_jammer_while_another_unit_is_left():
    game = ravens("bomber", "bomber", wp_air=wing("F", "east", "fighter"))
    game.set_standing_order("wp", "air-target", "ask")
    fly(assigned(game, "first-reaction"), "strike T-1 with B-1 B-2 J-1")
    game.apply("intercept with F-1")
    assert options(game) == ["at B-1", "at B-2"]
    assert (refusal(game, "at J-1").rule, refusal(game, "at T-1").rule) == ("30.17", "16.5")
