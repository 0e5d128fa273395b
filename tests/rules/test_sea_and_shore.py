"""What the war at sea means for supply, ports and victory."""

import pytest
from field import events, skip_to, unit
from manoeuvres import finish
from seas import afloat, at_sea, do, seas, ship

ZONES = {"sea_zones": {"west": "West Sea", "east": "East Sea", "baltic": "Baltic Sea"}}
NO_EDGE = {"nato": {"supply_sources": []}}
ISLAND = {"0309": {"terrain": "clear", "country": "FRG"}}
FOOT = {"W-0": unit("foot", "0919")}
MISS = 10


def points(game, rule, side="wp"):
    return sum(s.points for s in game.view(side).scores if (s.side, s.rule) == ("wp", rule))


def lay(game, id):
    return do(game, f"sail {id}", f"lay {id}", "stop")


def layer(hex):
    return ship("tender", hex, lays_mines=True)


@pytest.mark.rule("20.4.6")
def test_the_example_of_a_point_for_each_level_of_mines_that_is_kept_when_they_are_swept():
    layers = {
        "W-A": layer("0512"),
        "W-B": layer("0712"),
        "W-C": ship("tender", "0312", sweeps_mines=True),
    }
    game = at_sea(seas(wp_ships=layers, mines={"east": 2}), MISS, MISS, MISS)
    assert points(lay(game, "W-A"), "20.4.6") == 1
    assert points(lay(game, "W-B"), "20.4.6") == 2
    do(game, "sail W-C", "clear W-C")
    assert [event.level for event in events(game, "mines-changed")] == [3, 4, 3]
    assert points(game, "20.4.6") == points(game, "20.4.6", "nato") == 2


@pytest.mark.rule("20.4.6")
def test_neither_mines_in_the_baltic_nor_natos_score():
    hexes = {"0512": {"zone": "baltic"}}
    game = at_sea(seas({"N-1": layer("0504")}, {"W-1": layer("0512")}, hexes=hexes, map=ZONES))
    lay(skip_to(lay(game, "W-1"), "third-reaction"), "N-1")
    assert len(events(game, "mines-changed")) == 2
    assert not game.view().scores


def torpedo(fleet, **changes):
    boat = ship("boat", "0509", anti_submarine=30, detected=True)
    game = at_sea(seas(fleet, {"W-1": boat}, **changes))
    return do(game, "sail W-1", "attack N-1", "anti-submarine W-1")


@pytest.mark.rule("20.4.7")
@pytest.mark.parametrize(("cargo", "won"), [({"troops": ["N-T"]}, 5), ({"supply": 9}, 0)])
def test_ruling_only_a_convoy_sunk_with_troops_aboard_scores_five(cargo, won):
    convoy = ship("convoy", "0508", detected=True, cargo=cargo | {"port": "westport"})
    game = torpedo({"N-1": convoy}, nato={"N-T": unit("foot", "0502", arrival="special")})
    assert events(game, "sunk")
    assert points(game, "20.4.7") == won


@pytest.mark.parametrize(
    ("each", "counted"),
    [
        ({"count": "ships"}, 2),
        ({"count": "ships", "ship": "carrier"}, 1),
        ({"count": "ships", "where": "east"}, 1),
        ({"count": "ships", "where": ["0103", "0916"]}, 2),
        ({"count": "ship-hits"}, 2),
        ({"count": "ships-sunk"}, 1),
        ({"count": "ships-sunk", "ship": "carrier"}, 0),
        ({"count": "convoys-arrived"}, 0),
    ],
)
def test_a_scenario_may_count_ships(each, counted):
    fleet = {
        "N-1": ship("group", "0508", detected=True, hits=4),
        "N-2": ship("carrier", "0103", hits=2),
        "N-3": ship("boat", "0916"),
    }
    award = {"side": "wp", "points": 1, "each": each | {"side": "nato"}}
    assert points(torpedo(fleet, victory={"awards": {"it": award}}), "20.2", None) == counted


def supplied(wp_ships=None, **changes):
    scenario = seas(
        {"N-1": ship("group", "0903")}, wp_ships, wp=FOOT, sides=NO_EDGE, hexes=ISLAND, **changes
    )
    return at_sea(scenario).view("nato").supplied_hexes("nato")


@pytest.mark.rule("8.4", "17.7.2")
def test_a_port_supplies_until_its_zone_has_five_levels_of_mines():
    assert ["0500" in supplied(mines={"west": level}) for level in (4, 5)] == [True, False]


@pytest.mark.rule("8.3")
def test_ruling_supply_by_sea_needs_water_with_no_mines_and_no_enemy_ship():
    def blockade(detected):
        return {f"W-{n}": ship("boat", f"0{n}06", detected=detected) for n in range(1, 10)}

    assert "0309" in supplied(mines={"east": 8})
    assert "0309" not in supplied(blockade(False))
    assert "0309" not in supplied(mines={"west": 1})
    assert "0309" not in supplied(blockade(True))


@pytest.mark.rule("8.4")
def test_each_hit_on_a_port_is_also_one_on_a_ship_in_it():
    rows = {"sure": {"range": 30, "warheads": {"high-explosive": {"hits": 3}}}}
    battery = {
        "role": "support",
        "size": "brigade",
        "strength": 1,
        "movement": 4,
        "missile": "sure",
    }
    scenario = seas(
        {"N-1": ship("group", "0502", in_port=True), "N-2": ship("group", "0502")},
        wp={"W-M": unit("battery", "0118")},
        types={"battery": battery},
        tables={"missiles": {"rows": rows}},
    )
    game = do(at_sea(scenario), "launch W-M at PORT-WESTPORT")
    assert [afloat(game, id).hits for id in ("N-1", "N-2")] == [3, 0]


@pytest.mark.rule("2.6")
def test_ruling_a_division_that_assaults_from_the_sea_has_no_zone_of_control():
    marines = {"marines": {"size": "division", "symbol": "marine", "strength": 12, "movement": 4}}
    scenario = seas(
        nato={"N-1": unit("tanks", "0302")},
        wp={"W-1": unit("marines", "0517")},
        types=marines,
        sides={"wp": {"amphibious_transport": 3}},
    )
    game = do(at_sea(scenario, 7), "land W-1 at 0302")
    while game.decision.kind != "retreat":
        game.apply(game.decision.options[0])
    assert (game.view().unit("W-1").hex, game.view().zone_of_control("wp")) == ("0303", set())


def test_ruling_an_oil_rig_at_sea_scores_for_no_one():
    rig = {"rig": {"kind": "oil-rig", "hex": "0512", "side": "nato"}}
    game = at_sea(seas(wp_ships={"W-1": ship("group", "0513")}, sites=rig, turns=1))
    assert finish(do(game, "sail W-1 to 0512")).scores == ()
