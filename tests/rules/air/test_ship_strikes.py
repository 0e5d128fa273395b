"""Aircraft against ships, and ships against aircraft."""

import pytest
from field import events, options
from naval_air import MISS, begin, fired, order, route, scene
from raids import told
from seas import afloat, ship
from skies import flyer

import redstrike as rs


def strike(type="striker", ships=None, units=1, **changes):
    """The Pact's A-1... are at EAST, and NATO's detected ship N-S in 0508."""
    air = {f"A-{n}": flyer(type, "east") for n in range(1, units + 1)}
    ships = ships or {"N-S": ship("tender", "0508", detected=True)}
    return begin(scene(ships, wp_air=air, **changes))


@pytest.mark.rule("16.7")
@pytest.mark.parametrize(("dice", "hits"), [((1, 10), 2), ((1, 1), 1), ((6, 3), 0), ((7,), 0)])
def test_the_anti_ship_factor_is_rolled_against_the_ships_ecm(dice, hits):
    game = strike(ships={"N-S": ship("tender", "0508", detected=True, ecm=4)})
    order(game, "strike N-S with A-1", *dice)
    assert fired(game, "anti-ship") == [("A-1", "N-S", 6, hits)]
    assert afloat(game, "N-S").hits == hits


@pytest.mark.rule("16.4.3.10")
def test_example_a_backfire_fires_from_14_hexes_at_57_percent_or_closes_with_a_factor_of_9():
    ships = {"N-S": ship("tender", "0503", detected=True)}
    far = {"airfields": {"east": {"name": "East", "hex": "0518", "anti_air": 0}}}
    game = strike("backfire", ships, sides={"wp": {"reconnaissance": 1}}, **far)
    order(game, "recon N-S", 1, 1)
    order(game, "strike N-S with A-1 missiles", 5, 7)
    [salvo] = events(game, "missile-fired")
    assert (salvo.origin, salvo.chance, salvo.roll, salvo.modifiers) == ("0517", 57, 57, ())
    assert afloat(game, "N-S").hits == salvo.hits > 0
    order(game, "strike N-S with A-1", 9)
    assert fired(game, "anti-ship") == [("A-1", "N-S", 9, 1)]


@pytest.mark.rule("15.1.5")
def test_a_harpoon_uses_the_anti_ship_factor_from_its_range():
    game = order(strike("harpoon"), "strike N-S with A-1 missiles", 3)
    [shot] = events(game, "fired")
    assert (shot.origin, shot.factor, shot.hits) == ("0512", 6, 2)
    assert shot.firer == "FLIGHT-1"  # no one has it in range, so it stays unseen


@pytest.mark.rule("16.4.3.10")
def test_a_missile_for_a_ship_never_crosses_land():
    island = {f"{row:02}10": {"terrain": "clear", "country": "GDR"} for row in range(1, 10)}
    game = order(strike("harpoon", hexes=island), "strike N-S with A-1 missiles")
    assert events(game, "fired")[0].origin == "0510"


@pytest.mark.rule("16.4.3.11")
def test_ruling_a_type_with_no_anti_ship_factor_bombs_a_ship():
    game = order(strike("bomber"), "strike 0508 with A-1", 5)
    assert fired(game, "anti-ship") == [("A-1", "N-S", 5, 1)]


@pytest.mark.rule("17.9")
def test_aircraft_attack_the_screen_until_it_is_gone():
    ships = {
        "N-C": ship("carrier", "0508", detected=True),
        "N-G": ship("group", "0508", detected=True, hits=4),
    }
    game = order(strike(ships=ships, units=2), "strike N-C with A-1 A-2", 6, 6)
    assert [target for _, target, _, _ in fired(game, "anti-ship")] == ["N-G", "N-C"]


@pytest.mark.rule("13")
def test_a_hidden_ship_is_no_target_and_no_refusal_tells_where_it_is():
    refusals = []
    for hex in ("0103", "0515"):
        game = strike("gunship", {"N-S": ship("tender", hex)})
        texts = []
        for mission in ("strike", "sweep", "ferry", "search", "interdict"):
            with pytest.raises(rs.IllegalOrder) as refused:
                game.apply(f"{mission} N-S with A-1")
            texts.append(str(refused.value))
        game.apply("fly")
        game.apply("strike")
        refusals.append((texts, options(game)))
        assert "at N-S" not in options(game)
    assert refusals[0] == refusals[1]


@pytest.mark.rule("16.4.3.15", "16.2.6")
def test_a_submarine_at_sea_is_attacked_only_with_the_anti_submarine_factor():
    boat = {"N-S": ship("boat", "0508", detected=True)}
    assert fired(order(strike("orion", boat), "strike N-S with A-1", 7), "anti-submarine") == [
        ("A-1", "N-S", 7, 1)
    ]
    with pytest.raises(rs.IllegalOrder, match="no anti-submarine factor"):
        strike("striker", boat).apply("strike N-S with A-1")


@pytest.mark.rule("16.7")
def test_a_submarine_in_port_meets_the_anti_ship_factor_with_no_ecm():
    game = strike(ships={"N-S": ship("boat", "0502", in_port=True, ecm=9)})
    assert fired(order(game, "strike N-S with A-1", 6, 1), "anti-ship") == [("A-1", "N-S", 6, 1)]


@pytest.mark.rule("16.4.3.15", "13.2")
def test_ruling_a_search_finds_a_submarine_and_may_attack_it():
    game = order(strike("orion", {"N-S": ship("boat", "0508")}), "search 0508 with A-1", 6, 5, 1)
    assert options(game) == ["cancel", "at N-S"]  # the try at 2 hexes failed, but not that overhead
    game.apply("at N-S")
    assert fired(game, "anti-submarine") == [("A-1", "N-S", 7, 3)]


@pytest.mark.rule("13.2")
def test_only_the_listed_types_find_ships():
    hidden = {"N-S": ship("tender", "0508"), "N-B": ship("boat", "0509")}
    game = order(strike("badger", hidden), "search 0508 with A-1", *[1] * 9)
    assert [each.id for each in game.view("wp").sea.ships("nato")] == ["N-S"]
    with pytest.raises(rs.IllegalOrder, match="finds ships"):
        strike("striker", hidden).apply("search 0508 with A-1")


@pytest.mark.rule("17.6", "13.2")
def test_a_ship_sees_aircraft_at_four_hexes_and_its_fire_comes_first():
    game = strike(ships={"N-S": ship("tender", "0508", detected=True, anti_air=5)}, tables={})
    order(game, "strike N-S with A-1", 6, 5)
    assert [(seen.hex, seen.by) for seen in events(game, "detected")] == [("0512", "N-S")]
    assert fired(game, "ground-to-air", "anti-ship") == [("N-S", "FLIGHT-1", 5, 1)]


@pytest.mark.rule("17.6", "13.2")
def test_a_hidden_ship_stays_hidden_when_it_sees_but_not_when_it_fires():
    hidden = {"N-S": ship("tender", "0508", anti_air=5)}
    game = begin(scene(hidden, wp_air={"A-1": flyer("multirole", "east")}, tables={}))
    order(game, "sweep 0509 with A-1", 1)
    assert events(game, "detected")
    assert "N-S" not in told(game, "wp")
    order(game, "sweep 0508 with A-1", 1)
    assert game.view("wp").sea.ship("N-S").detected


def mining(level=0, type="miner", **changes):
    air = {f"A-{n}": flyer(type, "east") for n in (1, 2)}
    return begin(scene({"N-S": ship("boat", "0103")}, wp_air=air, mines={"west": level}, **changes))


@pytest.mark.rule("16.4.3.14", "17.7.1", "17.7.3")
def test_each_unit_lays_or_sweeps_one_level_a_sortie():
    game = order(mining(3), "mine 0509 with A-1 A-2")
    assert game.view().sea.mines["west"] == 5
    assert order(game, "clear 0509 with A-1").view().sea.mines["west"] == 4
    assert order(mining(7), "mine 0509 with A-1 A-2").view().sea.mines["west"] == 8


@pytest.mark.rule("16.4.3.14")
def test_mines_cost_ten_movement_points_and_need_the_equipment():
    short = {"miner": {"role": "strike", "movement": 26, "lays_mines": True}}
    game = mining(aircraft=short)
    with pytest.raises(rs.IllegalOrder, match="2 movement points short"):
        game.apply("mine 0508 with A-1")
    assert route(order(game, "mine 0509 with A-1"))[8] == "0509"
    with pytest.raises(rs.IllegalOrder, match="not equipped"):
        game.apply("clear 0509 with A-2")


def sailing(type="striker", mode="intercept A-1", detected=True, **changes):
    """The Pact's W-S has sailed from 0512 to 0511, on its way to 0509. NATO's A-1 is at WEST."""
    fleet = {"W-S": ship("tender", "0512", detected=detected, **changes.pop("ratings", {}))}
    scenario = scene(wp_ships=fleet, nato_air={"A-1": flyer(type, "west")}, **changes)
    return order(begin(scenario, nato=[mode], orders={"route": "shortest"}), "sail W-S to 0509")


@pytest.mark.rule("16.4.3.7")
def test_a_detected_ship_is_intercepted_in_each_hex_and_sails_on():
    game = sailing()
    for hex, hits in (("0511", 1), ("0510", 2)):
        assert (game.decision.kind, afloat(game, "W-S").hex) == ("intercept-ships", hex)
        game.apply("strike W-S")
        game.apply("add A-1")
        order(game, "done", 6)
        assert afloat(game, "W-S").hits == hits
    game.apply("ignore")
    assert (afloat(game, "W-S").hex, game.view().air.unit("A-1").sorties) == ("0509", 1)


@pytest.mark.rule("16.4.3.7")
@pytest.mark.parametrize("changes", [{"detected": False}, {"mode": "offensive A-1"}])
def test_interception_needs_a_detected_ship_and_intercept_mode(changes):
    game = sailing(**changes)
    assert (game.decision.side, afloat(game, "W-S").hex) == ("wp", "0509")


@pytest.mark.rule("16.4.3.7")
def test_interceptors_that_are_seen_coming_still_attack_as_they_are_hit():
    game = sailing(tables={}, ratings={"anti_air": 5})
    game.apply("strike W-S")
    game.apply("add A-1")
    order(game, "done", 1, 6, 5)
    assert fired(game, "anti-ship", "ground-to-air") == [
        ("A-1", "W-S", 6, 1),
        ("W-S", "FLIGHT-1", 5, 1),
    ]


@pytest.mark.rule("16.4.3.6")
def test_a_patrol_attacks_a_moving_ship_once_and_goes_back_to_its_station():
    game = sailing(mode="patrol A-1 0507")
    order(game, "send A-1 W-S", 6, MISS)
    assert fired(game, "anti-ship") == [("A-1", "W-S", 6, 1)]
    assert (game.decision.side, afloat(game, "W-S").hex) == ("wp", "0509")
    assert game.view().air.flights["FLIGHT-1"].hex == "0507"


@pytest.mark.rule("16.4.3.16")
@pytest.mark.parametrize(("type", "needed"), [("tender", 3), ("boat", 2)])
def test_only_a_detected_ship_is_reconnoitred_and_open_water_is_cover(type, needed):
    ships = {"N-S": ship(type, "0508", detected=True), "N-H": ship("tender", "0104")}
    game = strike(ships=ships, sides={"wp": {"reconnaissance": 2}})
    with pytest.raises(rs.IllegalOrder, match="not a detected enemy ship"):
        game.apply("recon N-H")
    assert events(order(game, "recon N-S"), "reconnoitred")[0].needed == needed


@pytest.mark.rule("16.4.3.7", "11.2")
def test_ruling_no_interceptors_go_for_those_that_intercept_ships():
    wp_air = {"F-1": flyer("fighter", "east"), "E-3": flyer("sentry", "0513")}
    game = sailing(wp_air=wp_air)
    game.set_standing_order("wp", "intercept", "ask")
    game.apply("strike W-S")
    game.apply("add A-1")
    order(game, "done", 1)
    assert events(game, "detected")[-1].units == ("A-1",)
    assert (game.decision.kind, afloat(game, "W-S").hex) == ("intercept-ships", "0510")
