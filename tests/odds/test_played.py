"""Odds from a position, against a game that plays every face of the dice."""

from fractions import Fraction as F

import pytest
from attrs import astuple
from battles import battle, finish, many, terrain
from escalations import ARMED
from every_face import first_found, played
from field import events, unit
from naval_air import OCEAN, airfield, begin, order, scene
from raids import WATCHED, base, gun, raid, sector
from seas import at_sea, seas, ship
from skies import AIRCRAFT, flyer
from sorties import raided

import redstrike as rs

STORM = {"special_rules": {"storm": {"then": {"do": "bad-weather"}}}}
STURDY = {side: {"withdrawal": "never", "hit": "strongest"} for side in ("nato", "wp")}


def asked(game, side, question, *args, **keywords):
    """Asking changes nothing, in the game or in the view."""
    view = game.view(side)
    before = game.digest(), len(game.events), view.to_dict()
    odds = question(view, *args, **keywords)
    assert (game.digest(), len(game.events), view.to_dict()) == before
    return odds


@pytest.mark.parametrize(
    ("nato", "attack", "defence", "changes"),
    [
        (many("N", 1, "foot", "0509"), "contact", "advance-to-contact", {}),
        (many("N", 2, "foot", "0509"), "hasty", "hasty-defence", {"map": terrain("woods", "0509")}),
        (many("N", 1, "battalion", "0509"), "contact", "hasty-defence", {}),
        (
            many("N", 1, "foot", "0509", parent="N-HQ") | {"N-HQ": unit("division-guns", "0507")},
            "hasty",
            "deliberate-defence",
            {},
        ),
    ],
)
def test_a_battle(nato, attack, defence, changes):
    wp = many("W", 2, "tanks", "0510") | {"W-G": unit("guns", "0510")}
    game = battle(nato, wp, None, orders=STURDY, **changes)
    odds = asked(game, "wp", rs.odds.ground, "0509", attack=attack, defence=defence)

    def result(twin):
        fought = events(twin, "battle-resolved")[-1]
        assert (fought.odds.shifts, fought.odds.modifiers) == (odds.shifts, odds.modifiers)
        return astuple(fought.outcome), any(u.side == "nato" for u in twin.view().stack("0509"))

    orders = [rs.Attack("0509", formation=attack), f"{defence} 0509", finish]
    ends = played(game, orders, result)
    assert {astuple(each)[:4]: each.probability for each in odds.outcomes} == {
        outcome: chance for (outcome, _), chance in ends.items()
    }
    assert odds.cleared == sum(chance for (_, held), chance in ends.items() if not held) > 0


def test_a_battle_under_way_keeps_its_revealed_formations():
    game = battle(result=("0", "0R"))
    game.apply(rs.Attack("0509", formation="hasty"))
    game.apply("hasty-defence 0509")
    odds = rs.odds.ground(game.view("nato"), "0509", shifts=2, drm=3)
    assert (odds.attack, odds.ratio, odds.column) == (12, "3:1", "4:1")
    assert [each.value for each in odds.modifiers] == [3, 3]


def first_shot(firer):
    return lambda game: next(e.hits for e in events(game, "fired") if e.firer == firer)


@pytest.mark.parametrize("changes", [{}, {"map": terrain("mountain", "0509")}, STORM])
def test_bombs(changes):
    game = raid({"N-1": unit("division", "0509")}, **changes)
    odds = asked(game, "wp", rs.odds.fire, "B-1", "N-1")
    hits = played(game, ["strike N-1 with B-1"], lambda g: g.view().unit("N-1").hits, "attack")
    assert odds.hits == hits
    assert odds.mean


def test_bombs_on_a_hardened_base_and_from_a_wild_weasel():
    types = {"bomber": AIRCRAFT["bomber"] | {"bombing": 9, "wild_weasel": True}}
    options = ["hardened-bases", "wild-weasels"]
    game = raid({"N-HQ": unit("corps-hq", "0509")}, aircraft=types, options=options)
    for target, hits in (
        ("WEST", lambda g: g.view().air.installation("WEST").hits),
        ("N-HQ", lambda g: len(events(g, "hit")) + len(events(g, "eliminated"))),
    ):
        odds = asked(game, "wp", rs.odds.fire, "B-1", target)
        assert odds.hits == played(game, [f"strike {target} with B-1"], hits, "attack of B-1")


@pytest.mark.parametrize("close", [False, True])
def test_flak(close):
    types = {"bomber": AIRCRAFT["bomber"] | {"ecm": 4}}
    nato = {"N-G": gun(4, nation="USA"), "N-1": unit("foot", "0508")}
    game = raid(nato, aircraft=types, sectors=WATCHED)
    odds = asked(game, "wp", rs.odds.fire, "N-G", "B-1", close=close)
    assert [each.value for each in odds.modifiers] == [-2] * close
    strike = f"strike {'N-G' if close else 'N-1'} with B-1 back 0909"
    twin = order(game.copy(), strike)
    assert [e.firer for e in events(twin, "fired") if e.weapon != "bombs"] == ["N-G"]
    assert odds.hits == played(game, [strike], first_shot("N-G"), "attack of N-G|ECM")


def test_an_interception():
    types = {"slow": AIRCRAFT["bomber"] | {"slow": True, "ecm": 3}}
    game = raided(["fighter"], ["slow"], aircraft=types)
    odds = asked(game, "nato", rs.odds.fire, "F-1", "B-1")
    assert [str(each) for each in odds.modifiers] == ["-1 slow target [16.5]"]
    orders = [rs.Intercept(["F-1"])]
    assert odds.hits == played(game, orders, first_shot("F-1"), "attack of F-1|ECM")


def fleet():
    return {
        "N-1": ship("group", "0508", detected=True, ecm=3),
        "N-2": ship("tender", "0508", detected=True),
    }


def test_a_ships_missiles_at_a_screen():
    firer = ship("group", "0510", detected=True, anti_ship=7, anti_ship_range=3, bombardment=9)
    game = at_sea(seas(fleet(), {"W-1": firer}, options=["civil-shipping"]))
    odds = asked(game, "wp", rs.odds.fire, "W-1", "N-1")
    assert (odds.factor, len(odds.modifiers), len(odds.ecm_modifiers)) == (7, 1, 1)
    orders = ["sail W-1", "attack N-1", "anti-ship W-1"]
    assert odds.hits == played(game, orders, lambda g: g.view().sea.ship("N-1").hits)


def test_aircraft_on_a_ship_and_a_ship_on_the_shore():
    guns = {"W-1": ship("group", "0503", detected=True, bombardment=6)}
    game = begin(scene(fleet(), guns, wp_air={"B-1": flyer("striker", "east")}))
    assert asked(game, "wp", rs.odds.fire, "B-1", "N-1").hits == played(
        game, ["strike N-1 with B-1"], first_shot("B-1"), "attack|ECM"
    )
    assert asked(game, "wp", rs.odds.fire, "W-1", "WEST").hits == played(
        game, ["sail W-1", "attack WEST", "guns W-1"], first_shot("W-1"), "attack"
    )


ROCKET = {"range": 30, "warheads": {"high-explosive": {"chance": 60, "hits": 3}, "small": {}}}


@pytest.mark.parametrize(
    ("target", "warhead", "chance", "hits"),
    [
        ("N-1", "high-explosive", F(4, 10), 3),
        ("BITBURG", "high-explosive", F(18, 100), 1),
        ("BITBURG", "small", F(3, 10), 4),
    ],
)
def test_a_missile(target, warhead, chance, hits):
    game = raid(
        {"N-1": unit("division", "0509")},
        {"W-M": unit("rocket", "0118")},
        missiles={"rocket": ROCKET},
        airfields={"bitburg": base("0705")},
        rules="advanced",
        options=["hardened-bases"],
        escalation=ARMED,
    )

    def taken(twin):
        view = twin.view()
        return (view.unit if target == "N-1" else view.air.installation)(target).hits

    odds = asked(game, "wp", rs.odds.missile, "W-M", target, warhead=warhead)
    assert odds.hits == {0: 1 - chance, hits: chance}
    assert odds.hits == played(game, [f"launch W-M at {target}", warhead], taken)


def test_missiles_from_a_ship_and_from_the_air():
    firer = {"W-1": ship("group", "0514", detected=True, cruise_missile="as-4")}
    target = {"N-1": ship("group", "0508", detected=True)}
    game = begin(scene(target, firer, wp_air={"B-1": flyer("backfire", "east")}))
    for id, orders in (
        ("W-1", ["sail W-1", "attack N-1", "cruise W-1"]),
        ("B-1", ["strike N-1 with B-1 missiles"]),
    ):
        hits = played(game, orders, lambda g: g.view().sea.ship("N-1").hits, "salvo")
        odds = asked(game, "wp", rs.odds.missile, id, "N-1")
        assert odds.hits == hits == {0: F(63, 100), 2: F(37, 100)}


def by_hex(odds):
    """The chance of being first detected in each hex."""
    before = [0, *(step.detected for step in odds.steps)]
    pairs = zip(odds.steps, before, strict=False)
    return {step.hex: step.detected - was for step, was in pairs if step.detected > was}


def flight_found(game):
    """On its way out: its own attack is no part of the run."""
    sightings = (e for e in events(game, "detected") if "B-1" in e.units)
    return next((e.hex for e in sightings if e.by != "its own attack"), None)


@pytest.mark.parametrize(
    ("options", "kind"),
    [([], {}), ([], {"helicopter": True}), ([], {"stealth": True}), (["advanced-detection"], {})],
)
def test_a_flight(options, kind):
    scenario = scene(
        {"N-S": ship("group", "0610", detected=True)},
        nato={"N-1": unit("foot", "0402"), "N-HQ": unit("corps-hq", "0502")},
        nato_air={"E-1": flyer("sentry", "0504")},
        wp_air={"B-1": flyer("mine", "east")},
        aircraft={"mine": AIRCRAFT["bomber"] | kind},
        options=[*options, "stealth"],
        tables={},
    )
    game = begin(scenario, orders={"air-mode": "by-role"})
    strike = "strike N-1 with B-1 via 0502"
    route = game.view("wp").air.forecast(strike).route
    odds = asked(game, "wp", rs.odds.detection, "B-1", ["0502", "0402"])
    assert tuple(step.hex for step in odds.steps) == route[: len(odds.steps)]
    assert by_hex(odds) == first_found(game, strike, flight_found)
    assert len(by_hex(odds)) > 2


def test_a_single_sortie():
    """A ground unit's 7 is halved to 4 [30.9]."""
    game = raid(
        {"N-1": unit("foot", "0503")},
        wp_air={"B-1": flyer("bomber", "east", nation="USA")},
        options=["single-sortie"],
    )
    odds = asked(game, "wp", rs.odds.detection, "B-1", "0503", single=True)
    found = first_found(game, "strike N-1 with B-1 single", flight_found)
    assert by_hex(odds) == found == {"0503": F(2, 5)}


def test_a_working_sector_needs_no_roll():
    game = raid({"N-1": unit("foot", "0503")}, sectors={"west": sector("0500")})
    odds = asked(game, "wp", rs.odds.detection, "B-1", "0503")
    assert by_hex(odds) == first_found(game, "strike N-1 with B-1", flight_found) == {"0509": 1}
    assert [str(each) for step in odds.steps for each in step.tries] == [
        "the air defence network [16.8]"
    ]


def test_a_neutral_with_an_air_force_needs_none_either():
    chart = {"countries": {"SWE": {"name": "Sweden"}}, "hexes": {"0510": {"country": "SWE"}}}
    game = raid(
        {"N-1": unit("foot", "0503")},
        nato_air={"S-1": flyer("fighter", "lund", nation="SWE")},
        airfields={"lund": base("0510")},
        map=chart,
        rules="advanced",
    )
    odds = asked(game, "wp", rs.odds.detection, "B-1", "0503")
    assert by_hex(odds) == first_found(game, "strike N-1 with B-1", flight_found) != {}


def ship_found(game):
    return next((e.hex for e in events(game, "ships-detected") if "W-1" in e.ships), None)


@pytest.mark.parametrize("kind", ["group", "boat"])
@pytest.mark.parametrize(
    ("options", "policy"),
    [([], "always"), (["advanced-detection"], "always"), (["advanced-detection"], "at-once")],
)
def test_a_voyage(kind, options, policy):
    nato = {"N-1": ship("group", "0508", detected=True), "N-2": ship("boat", "0405", detected=True)}
    standing = {"detect": policy, "naval-intercept": "never"}
    game = begin(scene(nato, {"W-1": ship(kind, "0516")}, options=options), orders=standing)
    odds = asked(game, "wp", rs.odds.detection, "W-1", ["0507", "0504"], at_once=policy != "always")
    assert by_hex(odds) == first_found(game, "sail W-1 to 0504 via 0507", ship_found)
    assert len(by_hex(odds)) > 1


def test_sonobuoys():
    chart = OCEAN | {"sonobuoys": ["C5"], "airfields": {"base": airfield("C9", "SUN")}}
    boat = {"W-1": ship("boat", "C6")}
    game = begin(scene(None, boat, strategic_map=chart, options=["advanced-detection"]))
    assert by_hex(asked(game, "wp", rs.odds.detection, "W-1", "C4")) == {"C5": F(19, 20)}
    assert played(game, ["sail W-1 to C4"], ship_found) == {"C5": F(19, 20), None: F(1, 20)}


def test_a_ship_is_seen_off_a_city_or_in_a_detected_stack():
    wp = {"W-1": ship("group", "0515"), "W-2": ship("group", "0513", detected=True)}
    game = begin(scene(None, wp, hexes={"0417": {"terrain": "city"}}))
    for hex, found in (("0417", {"0417": 1}), ("0513", {"0513": 1}), ("0511", {})):
        odds = asked(game, "wp", rs.odds.detection, "W-1", hex)
        assert by_hex(odds) == first_found(game, f"sail W-1 to {hex}", ship_found) == found
