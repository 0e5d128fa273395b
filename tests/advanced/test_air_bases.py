"""Long-range bombers, sector interception, national bases, and the strategic map's flak."""

import pytest
from field import events, options, unit
from naval_air import OCEAN, airfield, begin, fired, order, route, scene
from raids import airport, base
from skies import AIRCRAFT, flyer
from sorties import air, assigned, columns, fly, front, radar, start

import redstrike as rs

HEAVY = AIRCRAFT["bomber"] | {"movement": 300}
TYPES = {"heavy": HEAVY | {"long_range_bomber": True}, "other": HEAVY}
BOTH = pytest.mark.parametrize("rules", ["standard", "advanced"])


def from_the_box(rules="advanced", type="heavy", home="rear", **more):
    """The Pact has REAR in its box, and FORWARD in C5. NATO's POST is in C2."""
    far = {
        "rear": airfield("FAR-BOX", "SUN"),
        "forward": airfield("C5", "SUN"),
        "post": airfield("C2", "GBR"),
    }
    wp_air = {"B-1": flyer(type, home, nation="SUN")}
    return begin(scene(wp_air=wp_air, far=far, aircraft=TYPES, rules=rules), **more)


@pytest.mark.rule("26.1")
@pytest.mark.parametrize(
    ("rules", "home", "sorties"),
    [("advanced", "rear", 1), ("advanced", "forward", 2), ("standard", "rear", 2)],
)
def test_a_long_range_bomber_has_one_sortie_from_a_holding_box(rules, home, sorties):
    game = from_the_box(rules, home=home)
    assert air(game, "B-1").sorties == sorties
    order(game, "strike POST with B-1")
    assert game.view("wp").air.can_fly("strike POST with B-1") == (sorties > 1)


@pytest.mark.rule("26.1")
def test_ruling_other_types_leave_a_box_once_a_turn_and_attack_no_land():
    assert from_the_box("standard", "other").view("wp").air.can_fly("strike POST with B-1")
    game = from_the_box(type="other")
    with pytest.raises(rs.IllegalOrder, match="only long-range bombers"):
        game.apply("strike POST with B-1")
    assert air(game, "B-1").sorties == 1
    assert air(order(game, "ferry FORWARD with B-1"), "B-1").base == "FORWARD"


@pytest.mark.rule("26.1")
def test_ruling_a_long_range_bomber_may_end_its_mission_at_an_air_base():
    game = order(from_the_box(orders={"divert": "ask"}), "strike POST with B-1")
    assert options(game) == ["to REAR", "to FORWARD"]  # EAST is East German
    order(game, "to FORWARD")
    assert (route(game)[-4:], air(game, "B-1").base) == (("C2", "C3", "C4", "C5"), "FORWARD")
    game = order(from_the_box("standard", orders={"divert": "ask"}), "strike POST with B-1")
    assert route(game)[-1] == "FAR-BOX"


@pytest.mark.rule("26.1")
def test_a_long_range_bomber_lands_only_where_it_still_has_the_range_for():
    far = {
        "rear": airfield("FAR-BOX", "SUN"),
        "forward": airfield("C5", "SUN"),
        "distant": airfield("C1", "SUN"),
        "post": airfield("C9", "GBR"),
    }
    aircraft = {"heavy": TYPES["heavy"] | {"movement": 80}}
    wp_air = {"B-1": flyer("heavy", "rear", nation="SUN")}
    made = scene(wp_air=wp_air, far=far, aircraft=aircraft, rules="advanced")
    game = order(begin(made, orders={"divert": "ask"}), "strike POST with B-1")
    assert options(game) == ["to REAR", "to FORWARD"]


def across(rules, **chart):
    """NATO's B-1 flies from C2 to the Pact's DEPOT in C6."""
    far = {"home": airfield("C2", "GBR"), "depot": airfield("C6", "SUN")}
    made = scene(nato_air={"B-1": flyer("heavy", "home")}, far=far, aircraft=TYPES, rules=rules)
    return begin(rs.vary(made, strategic_map=OCEAN | chart), phase="first-reaction")


@pytest.mark.rule("24.6")
@BOTH
def test_ruling_hexes_of_a_line_and_of_a_radar_fire_on_a_detected_flight(rules):
    line = {"main": {"name": "Main", "hexes": {"C6": 6, "C5": 0}}}
    game = across(rules, lines=line, radars={"C4": {"side": "wp", "anti_air": 4}})
    forecast = game.view("nato").air.forecast("strike DEPOT with B-1")
    order(game, "strike DEPOT with B-1")
    flak = [("LINE-C6", 6), ("RADAR-C4", 4)] if rules == "advanced" else []
    assert [(shot[0], shot[2]) for shot in fired(game, "ground-to-air") if shot[2]] == flak
    # In ten rolls, the radar scores 5 hits, the line 9, and the depot's close defences 1.
    assert (forecast.flak, forecast.flak_home) == pytest.approx((1.5 if flak else 0.1, 0))


def raid_on_the_sector(rules, sentry=None):
    """NATO's sector has columns 05 to 09. F-1 is based inside it, and F-2 at WEST, outside."""
    nato = {"F-1": flyer("fighter", "inner"), "F-2": flyer("fighter", "west")}
    nato |= {"E-1": flyer("sentry", sentry)} if sentry else {}
    changes = front(nato, {"B-1": flyer("bomber", "east")}, airfields={"inner": base("0206")})
    game = assigned(
        start(**changes | {"sectors": radar("nato", columns(5, 9), "0105")}, rules=rules)
    )
    fly(game, "strike N-1 with B-1")
    return game


def senders(game):
    return [option.target for option in game.decision.options if option.verb == "send"]


@pytest.mark.rule("26.2")
def test_ruling_only_bases_of_the_intruders_sector_intercept_it():
    assert senders(raid_on_the_sector("standard")) == ["F-1", "F-2"]
    game = raid_on_the_sector("advanced")
    assert senders(game) == ["F-1"]
    with pytest.raises(rs.IllegalOrder, match=r"outside the sector.*26\.2"):
        game.apply("intercept with F-2")
    for _ in range(5):
        game.apply("wait")
    assert senders(game) == ["F-1", "F-2"]  # over 0504, which is in no sector


@pytest.mark.rule("26.2")
def test_early_warning_in_range_lets_any_base_intercept():
    assert senders(raid_on_the_sector("advanced", "0306")) == ["F-1", "F-2"]


def soviet(rules, home, movement=40, **changes):
    """EAST is East German. The Soviets operate NEAR and FAR."""
    fields = {"near": base("0510", nation="SUN"), "far": base("0119", nation="SUN")}
    fields |= {"beside": base("0511")} | changes.pop("airfields", {})
    return assigned(
        start(
            wp_air={"B-1": flyer("bomber", home, nation="SUN")},
            aircraft={"bomber": AIRCRAFT["bomber"] | {"movement": movement}},
            map={"countries": {"SUN": {"name": "Soviet Union", "side": "wp"}}},
            airfields=fields,
            rules=rules,
            **changes,
        )
    )


@pytest.mark.rule("26.3")
@BOTH
def test_a_unit_ferries_only_to_its_own_nations_air_bases(rules):
    game = soviet(rules, "near")
    assert game.view("wp").air.can_fly("ferry EAST with B-1") == (rules == "standard")
    game.apply("fly")
    game.apply("ferry")
    assert ("at EAST" in options(game), "at FAR" in options(game)) == (rules == "standard", True)


@pytest.mark.rule("26.3")
@pytest.mark.parametrize(
    ("rules", "home", "sorties"),
    [("advanced", "east", 1), ("advanced", "near", 2), ("standard", "east", 2)],
)
def test_ruling_a_unit_set_up_abroad_has_one_sortie_from_another_nations_air_base(
    rules, home, sorties
):
    assert air(soviet(rules, home), "B-1").sorties == sorties


@pytest.mark.rule("26.3")
@pytest.mark.parametrize(
    ("rules", "movement", "lands"),
    [("advanced", 40, ("FAR", 2)), ("advanced", 3, ("BESIDE", 1)), ("standard", 40, ("BESIDE", 2))],
)
def test_a_unit_lands_at_a_foreign_base_only_if_none_of_its_own_is_in_range(rules, movement, lands):
    game = soviet(rules, "near", movement, nato={"N-1": unit("tanks", "0509")}, initiative="nato")
    game.apply("move N-1 0510")
    assert (air(game, "B-1").base, air(game, "B-1").sorties, game.turn) == (*lands, 2)


@pytest.mark.rule("26.3")
@pytest.mark.parametrize(("movement", "may"), [(3, True), (40, False)])
def test_a_unit_with_no_base_of_its_own_in_range_may_ferry_to_a_foreign_one(movement, may):
    game = soviet("advanced", "civil", movement, airfields={"civil": airport("0514")})
    assert game.view("wp").air.can_fly("ferry EAST with B-1") == may
    order(order(game, "fly"), "ferry")
    assert ("at EAST" in options(game)) == may


@pytest.mark.rule("26.3", "12")
def test_a_reinforcement_whose_nation_has_lost_its_bases_arrives_at_a_foreign_one():
    game = start(
        wp_air={"B-1": flyer("bomber", "near", nation="SUN", turn=2)},
        map={"countries": {"SUN": {"name": "Soviet Union", "side": "wp"}}},
        airfields={"near": base("0510", nation="SUN")},
        nato={"N-1": unit("tanks", "0509")},
        rules="advanced",
        initiative="nato",
        orders={"reinforcement": "ask"},
    )
    assigned(game).apply("move N-1 0510")
    while game.turn < 2:
        game.apply(game.decision.options[0])
    assert options(game) == ["enter EAST", "delay"]


@pytest.mark.rule("24.6", "30.11")
@pytest.mark.parametrize("on", [True, False])
def test_a_line_of_communication_does_not_detect_stealth(on):
    made = scene(
        nato_air={"B-1": flyer("shadow", "home")},
        far={"home": airfield("C2", "GBR")},
        aircraft={"shadow": HEAVY | {"stealth": True}},
        rules="advanced",
        options=["stealth"] * on,
    )
    chart = OCEAN | {"lines": {"main": {"name": "Main", "hexes": {"C6": 6}}}}
    game = begin(rs.vary(made, strategic_map=chart), phase="first-reaction")
    assert len(events(order(game, "interdict C6 with B-1"), "detected")) == (not on)


@pytest.mark.rule("26.2")
def test_the_intruders_own_early_warning_lets_no_other_base_intercept():
    nato = {"F-1": flyer("fighter", "inner"), "F-2": flyer("fighter", "west")}
    wp = {"B-1": flyer("bomber", "east"), "E-1": flyer("sentry", "0311")}
    sector = {"sectors": radar("nato", columns(5, 9), "0105"), "airfields": {"inner": base("0206")}}
    game = assigned(start(**front(nato, wp, **sector), rules="advanced"))
    fly(game, "strike N-1 with B-1")
    assert senders(game) == ["F-1"]
