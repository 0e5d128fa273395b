import pytest
from field import events, options
from naval_air import BLIND_SHIPS, begin, fired, order, scene
from seas import afloat, do, ship
from skies import AIRCRAFT, flyer

import redstrike as rs


@pytest.mark.rule("15.7.2", "17.6")
def test_ships_fire_on_a_search_that_its_attack_has_given_away():
    ships = {
        "N-G": ship("group", "0508", detected=True, anti_air=9),
        "N-S": ship("boat", "0508", detected=True),
    }
    game = order(begin(scene(ships, wp_air={"O": flyer("orion", "east")})), "search 0508 with O")
    game.apply("at N-S")
    assert [shot[0] for shot in fired(game, "anti-submarine", "ground-to-air")] == ["O", "N-G"]


def carrier_raid(*dice, hits=0):
    wing = {f"F-{n}": flyer("tomcat", "N-C") for n in (1, 2, 3)}
    carrier = {"N-C": ship("carrier", "0508", detected=True, hits=hits)}
    scenario = scene(carrier, nato_air=wing, wp_air={"B": flyer("backfire", "east")})
    game = begin(scenario, orders={"air-hit": "ask", "patrol": "never"})
    return order(game, "strike N-C with B missiles", *dice)


@pytest.mark.rule("17.1.1.3")
def test_a_wing_shares_the_hits_of_one_salvo_evenly():
    game = carrier_raid(3, 1)
    game.apply("hit F-1")
    assert options(game) == ["hit F-2", "hit F-3"]


def test_a_sample_takes_a_wing_to_have_gone_down_with_its_carrier():
    game = carrier_raid(3, 1, hits=4)
    assert game.view("wp").sea.sunk == ("N-C",)
    assert game.view("wp").sample(1).view().air.units("nato") == []


def test_ruling_a_ship_does_not_fire_on_a_patrol_that_it_sails_under():
    ships, air = {"W-G": ship("group", "0514", anti_air=9)}, {"F": flyer("fighter", "west")}
    game = begin(scene(None, ships, nato_air=air, tables={}), nato=["patrol F 0508"])
    order(game, "sail W-G to 0508", 1)
    assert [flight.detected for flight in game.view("wp").air.flights.values()] == [True]
    assert not fired(game, "ground-to-air")


@pytest.mark.rule("16.4.3.7")
@pytest.mark.parametrize(("legs", "asked"), [(["to 0512"], "intercept-ships"), ([], "voyage")])
def test_aircraft_intercept_a_ship_that_moves_and_then_gives_itself_away(legs, asked):
    nato = {"N-S": ship("tender", "0511", detected=True)}
    wp = {"W-S": ship("group", "0513" if legs else "0512", bombardment=1)}
    scenario = scene(nato, wp, nato_air={"A-1": flyer("striker", "west")})
    game = do(begin(scenario, nato=["intercept A-1"]), "sail W-S", *legs)
    assert not afloat(game, "W-S").detected
    assert do(game, "attack N-S", "guns W-S").decision.kind == asked


@pytest.mark.rule("16.4.3.14")
def test_a_jammer_that_goes_along_lays_no_mines():
    wing = {"A-1": flyer("miner", "east"), "J-1": flyer("raven", "east")}
    raven = {"raven": {"role": "electronic", "movement": 60, "ecm": 7}}
    game = begin(scene({"N-S": ship("tender", "0103")}, wp_air=wing, aircraft=raven))
    assert order(game, "mine 0509 with A-1 J-1").view().sea.mines == {"west": 1}


def stand_off(*targets):
    """The Pact's A-1 has a missile for these, and NATO's detected submarine N-S is in 0508."""
    warheads = {"high-explosive": {"chance": 50, "hits": 3}}
    row = {"range": 3, "targets": list(targets), "warheads": warheads}
    scenario = scene(
        {"N-S": ship("boat", "0508", detected=True)},
        wp_air={"A-1": flyer("hunter", "east")},
        aircraft={"hunter": {"role": "strike", "movement": 40, "bombing": 1, "missile": "dart"}},
        tables=BLIND_SHIPS | {"missiles": {"rows": {"dart": row}}},
    )
    return begin(scenario)


@pytest.mark.rule("16.4.3.15")
def test_only_a_missile_for_submarines_is_fired_at_one_from_afar():
    game = order(stand_off("submarine"), "strike N-S with A-1 missiles", 3, 10)  # 30, and 20 more
    assert (events(game, "missile-fired")[0].origin, game.view().sea.sunk) == ("0511", ("N-S",))
    with pytest.raises(rs.IllegalOrder, match="no missiles for such a ship"):
        stand_off("ship").apply("strike N-S with A-1 missiles")


def carrier_with(kind, hits=0, *modes):
    wing = {id: flyer("jump-jet", "N-C") for id in ("F-1", "F-2")}
    scenario = scene(
        {"N-C": ship("carrier", "0508", kind=kind, deck=2, hits=hits)},
        nato_air=wing,
        aircraft={"jump-jet": AIRCRAFT["fighter"] | {"vtol": True}},
    )
    return begin(scenario, nato=modes).view().air


@pytest.mark.rule("17.1.1.1", "17.1.1.2")
@pytest.mark.parametrize("kind", ["carrier", "light-carrier"])
def test_ruling_hits_on_any_carrier_cost_sorties_and_no_capacity(kind):
    air = carrier_with(kind, 2)
    assert [(each.mode, each.sorties) for each in air.units()] == [("intercept", 1)] * 2


@pytest.mark.rule("16.4.3.6.2", "17.1.1.2")
def test_ruling_a_light_carrier_keeps_up_a_patrol_too():
    assert carrier_with("light-carrier", 0, "patrol F-1 0509").unit("F-1").station == "0509"


@pytest.mark.rule("8.4", "17.1.1.3")
def test_a_wing_shares_evenly_the_hits_that_its_carrier_takes_in_port():
    scenario = scene(
        {"N-C": ship("carrier", "0502", in_port=True)},
        nato_air={id: flyer("tomcat", "N-C") for id in ("F-1", "F-2")},
        wp_air={"B-1": flyer("bomber", "east")},
        aircraft={"bomber": AIRCRAFT["bomber"] | {"bombing": 5, "movement": 60}},
    )
    game = order(begin(scenario, orders={"air-hit": "ask"}), "strike PORT-WESTPORT with B-1", 1)
    while game.decision.kind == "air-hit":
        game.apply(game.decision.options[0])
    assert [game.view().air.unit(id).hits for id in ("F-1", "F-2")] == [1, 1]


@pytest.mark.rule("16.4.3.7", "17.4")
def test_aircraft_intercept_the_quarry_of_a_chase_and_not_its_hunter():
    hunter = {"N-S": ship("group", "0504", detected=True, bombardment=1)}
    air = {
        "nato_air": {"A-1": flyer("striker", "west")},
        "wp_air": {"B-1": flyer("striker", "east")},
    }
    scenario = scene(hunter, {"W-S": ship("tender", "0513", detected=True)}, **air)
    game = begin(scenario, nato=["intercept A-1"], wp=["intercept B-1"])
    do(game, "sail W-S", "to 0512", "wait", "intercept N-S", "to 0506")
    assert (game.decision.side, game.decision.kind) == ("wp", "manoeuvre")
    assert do(game, "to 0514").decision.kind == "intercept-ships"
    assert afloat(game, "W-S").hex == "0513"
