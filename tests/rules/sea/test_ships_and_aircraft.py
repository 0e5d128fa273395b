import pytest
from field import options
from naval_air import begin, fired, order, scene
from seas import afloat, do, ship
from skies import flyer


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
