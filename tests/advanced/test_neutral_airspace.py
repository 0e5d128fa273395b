"""Flights over neutral countries, Sweden's air force, and the bases of a neutral that joins."""

import pytest
from battles import asked
from field import events, options, skip_to, unit
from naval_air import OCEAN, airfield, begin, order, scene
from raids import base
from skies import AIRCRAFT, flyer
from sorties import air, assigned, duels, fly, points, positions, routes, row, start

import redstrike as rs

ASTRIDE = [f"{row:02}{column:02}" for row in (4, 5, 6) for column in range(7, 13)]
JOINS = {"joins": {"then": {"do": "join", "side": "nato", "country": "SWE"}}}
STRIKES = {"wp": "strike N-1 with B-1", "nato": "strike W-1 with A-1"}
PHASES = {"wp": "first-initiative", "nato": "first-reaction"}


def beside(country="SWE", rules="advanced", **changes):
    """The neutral lies across row 05, from column 07 to 12. Sweden's S-1 is at LUND in 0410."""
    swedish = country == "SWE"
    return start(
        {"A-1": flyer("bomber", "west", nation="FRG")}
        | ({"S-1": flyer("fighter", "lund", nation="SWE")} if swedish else {}),
        {"B-1": flyer("bomber", "east")},
        nato={"N-1": unit("foot", "0503")},
        wp={"W-1": unit("foot", "0516")},
        airfields={"lund": base("0410")} if swedish else {},
        map={
            "countries": {"SWE": {"name": "Sweden"}},
            "hexes": {hex: {"country": country} for hex in ASTRIDE},
        },
        rules=rules,
        **changes,
    )


def violation(side, suffix="", **changes):
    game = assigned(beside(**changes), PHASES[side])
    fly(game, STRIKES[side] + suffix)
    return game


@pytest.mark.rule("23", "23.3")
@pytest.mark.parametrize("rules", ["standard", "advanced"])
def test_austrian_airspace_may_be_violated_and_is_not_defended(rules):
    game = violation("wp", country="AUT", rules=rules)
    (route,) = routes(game).values()
    assert (route[:15] == row(17, 3)) == bool({*route} & {*ASTRIDE}) == (rules == "advanced")
    assert not game.view().world.joined


@pytest.mark.rule("23")
@pytest.mark.parametrize(
    ("side", "other", "intruder"), [("wp", "nato", "B-1"), ("nato", "wp", "A-1")]
)
def test_the_other_side_flies_swedens_fighters_at_an_intruder(side, other, intruder):
    game = violation(side)
    assert (game.decision.side, options(game)) == (other, ["ignore", "wait", "send S-1"])
    assert game.view(other).air.base_hex("S-1") == "0410"
    before = points(game, other)
    game.apply("intercept with S-1")
    while asked(game) == "intercept":
        game.apply("ignore")
    assert duels(game)[0][:2] == ("S-1", intruder)
    swede = air(game, "S-1")
    assert (swede.side, swede.mode, swede.base, swede.sorties) == ("nato", "neutral", "LUND", 2)
    assert (points(game, other), game.view().world.joined) == (before, {})


@pytest.mark.rule("23")
def test_ruling_sweden_sees_an_intruder_at_once_and_acts_only_in_its_own_airspace():
    game = violation("wp")
    assert events(game, "detected")[0].hex == "0512"
    while positions(game)["FLIGHT-1"] != "0507":
        game.apply("wait")
    game.apply("intercept with S-1")
    assert routes(game)["FLIGHT-2"] == ("0410",)
    assert (asked(game), positions(game)["FLIGHT-1"]) == ("intercept", "0507")  # on its way home


def test_the_safest_route_keeps_out_of_defended_airspace():
    (route,) = routes(violation("wp", " safest")).values()
    assert not {*route} & {*ASTRIDE}


@pytest.mark.rule("23")
def test_ruling_no_station_is_in_neutral_airspace():
    scenario = rs.vary(
        beside().scenario,
        air_units={"F-1": {"side": "nato", "type": "fighter"}},
        air_setup={"F-1": {"base": "west"}},
    )
    assert "0508" not in rs.Game(scenario, 1).view("nato").air.stations("F-1")
    joined = skip_to(rs.Game(rs.vary(scenario, special_rules=JOINS), 1), "assignment")
    assert "0508" in joined.view("nato").air.stations("F-1")


@pytest.mark.rule("23.1")
@pytest.mark.parametrize(
    ("rules", "card", "joined"),
    [("advanced", JOINS, True), ("advanced", {}, False), ("standard", JOINS, False)],
)
def test_swedens_air_force_is_natos_once_it_joins(rules, card, joined):
    game = beside(rules=rules, special_rules=card, orders={"air-mode": "ask"})
    assigned(game, "first-reaction", nato=["offensive S-1"] * joined)
    view = game.view("nato").air
    assert view.can_fly("sweep 0416 with S-1") == joined
    assert view.installation("LUND").side == ("nato" if joined else None)
    assert not view.can_fly("ferry LUND with A-1")


def in_the_north(wp_air, nato_air=None, **changes):
    """C4 is Swedish land, and C6 Finnish. The Pact's HOME is in C7, and NATO's POST in C2."""
    chart = OCEAN | {
        "countries": OCEAN["countries"] | {"SWE": {"name": "Sweden"}, "FIN": {"name": "Finland"}},
        "hexes": OCEAN["hexes"]
        | {
            hex: {"terrain": "land", "country": code}
            for hex, code in (("C4", "SWE"), ("C6", "FIN"))
        },
        "airfields": {
            "home": airfield("C7", "SUN"),
            "post": airfield("C2", "GBR"),
            "lund": airfield("C4", "SWE"),
            "oulu": airfield("C6", "FIN"),
        },
    }
    aircraft = {"bomber": AIRCRAFT["bomber"] | {"movement": 100}}
    changes |= {"strategic_map": chart, "aircraft": aircraft, "rules": "advanced"}
    return begin(scene(wp_air=wp_air, nato_air=nato_air, **changes))


@pytest.mark.rule("23")
def test_sweden_defends_its_strategic_hexes_from_its_bases():
    swedes = {"S-1": flyer("fighter", "lund", nation="SWE")}
    game = order(in_the_north({"B-1": flyer("bomber", "home")}, swedes), "strike POST with B-1")
    assert duels(game)[0][:2] == ("S-1", "B-1")


@pytest.mark.rule("23.2")
@pytest.mark.parametrize("joined", [True, False])
def test_finlands_air_bases_are_soviet_once_it_joins(joined):
    card = {"joins": {"then": {"do": "join", "side": "wp", "country": "FIN"}}} if joined else {}
    wp_air = {id: flyer("bomber", "home", nation=n) for id, n in (("B-1", "SUN"), ("B-2", "GDR"))}
    view = in_the_north(wp_air, special_rules=card).view("wp").air
    assert (view.can_fly("ferry OULU with B-1"), view.can_fly("ferry OULU with B-2")) == (
        joined,
        False,
    )


@pytest.mark.parametrize("rules", ["standard", "advanced"])
def test_a_sample_leaves_swedens_fighters_at_home(rules):
    sample = assigned(beside(rules=rules)).view("wp").sample()
    assert (air(sample, "S-1").base, air(sample, "S-1").mode) == ("LUND", "neutral")


@pytest.mark.rule("23", "30.11")
@pytest.mark.parametrize(
    ("country", "trait"), [("AUT", {}), ("SWE", {"helicopter": True}), ("SWE", {"stealth": True})]
)
def test_ruling_only_sweden_sees_intruders_and_not_helicopters_or_stealth(country, trait):
    aircraft = {"bomber": AIRCRAFT["bomber"] | trait}
    changes = {"aircraft": aircraft, "options": ["stealth"], "orders": {"intercept": "never"}}
    game = violation("wp", country=country, **changes)
    (route,) = routes(game).values()
    assert "0510" in route
    assert not [each for each in events(game, "detected") if each.hex in ASTRIDE]
