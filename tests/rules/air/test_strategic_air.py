"""Aircraft on the strategic map and in holding boxes."""

from itertools import product

import pytest
from field import events, options, unit
from naval_air import MISS, airfield, begin, fired, order, route, scene
from seas import ship
from skies import AIRCRAFT, flyer

import redstrike as rs
from redstrike.rules.air.airways import airways


def flying(movement, base="home", far=None, **changes):
    """The Pact's bomber B-1, at HOME in C5 unless told. NATO's POST is in C2."""
    far = {"home": airfield("C5", "SUN"), "post": airfield("C2", "GBR")} | (far or {})
    aircraft = {"bomber": AIRCRAFT["bomber"] | {"movement": movement}}
    wp_air = {"B-1": flyer("bomber", base)}
    orders = changes.pop("orders", None)
    return begin(scene(wp_air=wp_air, far=far, aircraft=aircraft, **changes), orders=orders)


@pytest.mark.rule("11.2")
def test_ruling_an_allowance_of_55_is_six_strategic_hexes_and_54_is_five():
    game = order(flying(55), "strike POST with B-1", 5)
    assert route(game) == ("C5", "C4", "C3", "C2", "C3", "C4", "C5")
    assert game.view().air.installation("POST").hits == 1
    with pytest.raises(rs.IllegalOrder, match="10 movement points short"):
        flying(54).apply("strike POST with B-1")


@pytest.mark.rule("22.1")
def test_it_costs_five_points_to_cross_between_the_maps():
    target = {"nato": {"N-1": unit("foot", "0502")}, "far": {"home": airfield("C2", "SUN")}}
    game = order(flying(70, **target), "strike N-1 with B-1")
    assert route(game)[:4] == ("C2", "C1", "0519", "0518")
    with pytest.raises(rs.IllegalOrder, match="4 movement points short"):  # 2 * (10 + 5 + 17)
        flying(60, **target).apply("strike N-1 with B-1")


@pytest.mark.rule("11.5", "1.4.2.1")
def test_bombers_fly_from_a_holding_box_at_its_cost():
    far = {"home": airfield("FAR-BOX", "SUN"), "post": airfield("C8", "GBR")}
    assert route(order(flying(80, far=far), "strike POST with B-1"))[:3] == ("FAR-BOX", "C9", "C8")
    with pytest.raises(rs.IllegalOrder, match="10 movement points short"):
        flying(70, far=far).apply("strike POST with B-1")


@pytest.mark.rule("11.5")
def test_a_unit_is_ferried_into_its_sides_box():
    game = order(flying(70, far={"rear": airfield("FAR-BOX", "SUN")}), "ferry REAR with B-1")
    assert game.view().air.base_hex("B-1") == "FAR-BOX"


@pytest.mark.rule("1.4.2.1")
def test_nothing_in_a_holding_box_is_attacked():
    far = {"home": airfield("C8", "GBR"), "rear": airfield("FAR-BOX", "SUN")}
    air = {"nato_air": {"A-1": flyer("backfire", "home")}, "far": far}
    fleet = {"W-S": ship("tender", "FAR-BOX", detected=True)}
    game = begin(scene(wp_ships=fleet, **air), phase="third-reaction")
    for text in ("strike REAR with A-1", "strike W-S with A-1", "strike W-S with A-1 missiles"):
        with pytest.raises(rs.IllegalOrder):
            game.apply(text)


@pytest.mark.rule("22.2")
def test_a_missiles_range_of_14_is_one_strategic_hex():
    fleet = {"N-S": ship("tender", "C2", detected=True)}
    air = {"wp_air": {"B-1": flyer("backfire", "home")}, "far": {"home": airfield("C7", "SUN")}}
    game = order(begin(scene(fleet, **air)), "strike N-S with B-1 missiles")
    assert events(game, "missile-fired")[0].origin == "C3"


def test_a_view_lists_the_strategic_airfields_that_a_missile_unit_reaches():
    rows = {"far": {"range": 40, "warheads": {"high-explosive": {"hits": 2}}}}
    battery = {"role": "support", "size": "brigade", "strength": 1, "movement": 4, "missile": "far"}
    game = flying(
        55,
        far={"remote": airfield("C8", "GBR")},
        wp={"M-1": unit("battery", "0519")},
        types={"battery": battery},
        tables={"missiles": {"rows": rows}},
    )
    salvos = game.view("wp").air.salvos("M-1")
    assert (salvos["POST"], "REMOTE" in salvos, "HOME" in salvos) == (2, False, False)
    assert order(game, "launch M-1 at POST").view().air.installation("POST").hits == 2


def guarded(nation, hits=0, **orders):
    """B-1 is seen over C4 on its way to POST in C2, where the fighter F-1 is."""
    nato_air = {"F-1": flyer("fighter", "post", hits=hits), "E-3": flyer("sentry", "C3")}
    game = flying(60, far={"post": airfield("C2", nation)}, nato_air=nato_air, orders=orders)
    return order(game, "strike POST with B-1", 1)


@pytest.mark.rule("16.4.3.6.1")
@pytest.mark.parametrize(("nation", "hex"), [("USA", "C4"), ("GBR", "C3")])
def test_a_patrol_reaches_two_hexes_from_an_american_base_and_one_from_any_other(nation, hex):
    game = guarded(nation)
    assert [shot.hex for shot in events(game, "fired") if shot.firer == "F-1"] == [hex]
    assert game.view().air.unit("F-1").sorties == 2
    assert len(game.view().air.flights) == 1


@pytest.mark.rule("16.4.3.6.1")
def test_a_unit_with_a_hit_flies_no_strategic_patrol():
    assert not fired(guarded("USA", hits=1), "air-to-air")


@pytest.mark.rule("14.2")
@pytest.mark.parametrize(("reply", "closes"), [(MISS, True), (4, False)])
def test_a_strategic_patrol_that_is_hit_from_afar_does_not_close(reply, closes):
    types = {
        "tomcat": AIRCRAFT["fighter"] | {"long_range": [6, 5, 5, 4, 4, 3]},
        "foxhound": AIRCRAFT["multirole"] | {"long_range": [6, 5, 5, 4, 4, 3], "movement": 60},
    }
    made = scene(
        nato_air={"F-1": flyer("tomcat", "post"), "E-3": flyer("sentry", "C3")},
        wp_air={"B-1": flyer("foxhound", "home"), "A-50": flyer("sentry", "C3")},
        far={"home": airfield("C5", "SUN"), "post": airfield("C2", "USA")},
        aircraft=types,
    )
    game = begin(made, orders={"engage": "ask"})
    order(game, "sweep C4 with B-1", 1)
    order(game, "hold", 1, MISS, reply)
    assert [shot[0] for shot in fired(game, "long-range")] == ["F-1", "B-1"]
    assert game.decision.prompt.startswith("Close with") == closes


@pytest.mark.rule("16.4.3.6.1", "16.4.3.6")
def test_a_strategic_patrol_attacks_a_ship_that_passes():
    fleet = {"W-S": ship("tender", "C5", detected=True)}
    air = {"nato_air": {"A-1": flyer("striker", "post")}, "far": {"post": airfield("C2", "GBR")}}
    game = order(begin(scene(wp_ships=fleet, **air), nato=["intercept A-1"]), "sail W-S to C3")
    assert "send A-1 W-S" not in options(game)
    game.apply("wait")
    order(game, "send A-1 W-S", 6)
    assert fired(game, "anti-ship") == [("A-1", "W-S", 6, 1)]


@pytest.mark.rule("16.4.3.5")
def test_interceptors_chase_across_the_strategic_map_a_hex_at_a_time():
    game = guarded("GBR", patrol="never", intercept="ask")
    game.apply("intercept with F-1")
    assert [shot.hex for shot in events(game, "fired") if shot.firer == "F-1"] == ["C3"]


def test_the_hexes_that_a_range_covers_are_those_in_range_on_either_map():
    sky = airways(flying(60).view()._known)
    for hex, range in product(("0519", "0512", "C1", "C2", "C4", "FAR-BOX"), (2, 5, 14, 15, 26)):
        covered = {other for other in sky.hexes if sky.range(hex, other) <= range}
        assert sky.around(hex, range) & set(sky.hexes) == covered
