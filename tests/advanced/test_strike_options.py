"""Hardened bases, Wild Weasels, missile stocks, and what bad weather does to strikes."""

import pytest
from escalations import fire, war
from field import events, options, skip_to, unit
from raids import MISS, act, air, airport, bombers, next_turn, raid, rockets, sector, shots, site
from seas import at_sea, do, seas, ship
from skies import AIRCRAFT, flyer

import redstrike as rs

STORM = {"storm": {"then": {"do": "bad-weather"}}}
WEASEL = {"weasel": AIRCRAFT["bomber"] | {"wild_weasel": True}}
WEASEL["shooter"] = WEASEL["weasel"] | {"missile": "sure-1"}


def bomb(game, order, face):
    game.fix_dice(*[face] * 40)
    game.apply(order)
    return game


@pytest.mark.rule("30.6")
@pytest.mark.parametrize(
    ("on", "target", "scored", "taken"),
    [(True, "WEST", 1, 0), (True, "WEST", 5, 2), (True, "CIVIL", 3, 3), (False, "WEST", 3, 3)],
)
def test_a_hardened_air_base_takes_one_hit_for_two(on, target, scored, taken):
    game = raid(
        wp={"W-M": rockets(scored)},
        nato_air={"A-1": flyer("fighter", "west"), "A-2": flyer("fighter", "west")},
        airfields={"civil": airport("0303")},
        options=["hardened-bases"] * on,
    )
    assert game.view("wp").air.salvos("W-M")[target] == taken
    game.apply(f"launch W-M at {target}")
    assert site(game, target).hits == taken
    assert air(game, "A-1").hits + air(game, "A-2").hits == taken * (target == "WEST")


@pytest.mark.rule("30.6")
def test_ruling_a_missions_hits_are_halved_together_and_no_fraction_is_kept():
    game = raid(wp={"W-M": rockets(1)}, wp_air=bombers(2), options=["hardened-bases"])
    assert site(act(game, *["launch W-M at WEST"] * 2), "WEST").hits == 0
    # Each bomber scores 0, 1 or 2 on 5, 4 and 1 faces.
    assert game.view("wp").air.forecast("strike WEST with B-1 B-2").hits == pytest.approx(0.36)
    bomb(game, "strike WEST with B-1 B-2", 5)
    assert [shot.hits for shot in shots(game, "bombs")] == [1, 1]
    assert site(game, "WEST").hits == 1


def weasels(on, type="weasel"):
    return raid(
        {"N-HQ": unit("corps-hq", "0305"), "N-1": unit("tanks", "0305")},
        wp_air=bombers(1, type=type),
        aircraft=WEASEL,
        sectors={"far": sector("0303", columns=[0, 3])},
        tables={"air-defence": {"network": {"nato": {"operational": {"anti_air": 0}}}}},
        options=["wild-weasels"] * on,
    )


@pytest.mark.rule("30.15")
@pytest.mark.parametrize(
    ("on", "type", "target", "hits"),
    [
        (True, "weasel", "R-1", 2),
        (True, "weasel", "WEST", 1),
        (True, "bomber", "R-1", 1),
        (False, "weasel", "R-1", 1),
    ],
)
def test_a_wild_weasels_hits_on_a_radar_are_doubled(on, type, target, hits):
    game, order = weasels(on, type), f"strike {target} with B-1"
    assert game.view("wp").air.forecast(order).hits == pytest.approx(0.6 * hits)
    assert site(bomb(game, order, 5), target).hits == hits


@pytest.mark.rule("30.15")
@pytest.mark.parametrize(
    ("on", "target", "hits"),
    [(True, "N-HQ", (2, 0)), (True, "N-1", (0, 1)), (False, "N-HQ", (0, 1))],
)
def test_ruling_a_wild_weasels_hits_all_fall_on_the_hq_that_it_aims_at(on, target, hits):
    view = bomb(weasels(on), f"strike {target} with B-1", 5).view()
    assert (view.unit("N-HQ").hits, view.unit("N-1").hits) == hits


@pytest.mark.rule("30.15")
@pytest.mark.parametrize(("on", "hits"), [(True, 2), (False, 1)])
def test_a_wild_weasels_missiles_score_double_too(on, hits):
    game = weasels(on, "shooter")
    assert site(bomb(game, "strike R-1 with B-1 missiles", MISS), "R-1").hits == hits


def stocked(**changes):
    return raid(wp={"W-M": rockets(1)}, options=["missile-stocks"], turns=5, **changes)


def to_restocking(game):
    return skip_to(game, "end")


@pytest.mark.rule("30.19")
def test_with_stocks_a_unit_fires_once_until_it_is_restocked():
    game = act(stocked(), "launch W-M at WEST")
    with pytest.raises(rs.IllegalOrder, match=r"no missiles until it is restocked \[30.19\]"):
        game.apply("launch W-M at WEST")
    assert "launch W-M" not in options(next_turn(game))
    assert options(to_restocking(game)) == ["end", "restock W-M"]


@pytest.mark.rule("30.19", "19.2")
def test_a_reload_costs_four_and_may_be_bought_every_turn():
    game = stocked()
    for _ in range(4):
        to_restocking(act(game, "launch W-M at WEST"))
        skip_to(act(game, "restock W-M"), "first-initiative")
    paid = [each.change for each in events(game, "supply-points-changed") if each.rule == "30.19"]
    assert (paid, site(game, "WEST").hits, game.view().expended) == ([-4] * 4, 4, ())


@pytest.mark.rule("30.19", "8.5")
def test_there_is_no_reload_without_the_supply_points():
    game = stocked(sides={"wp": {"supply": 3, "income": 0}})
    game.set_standing_order("wp", "restock", "all")
    assert "launch W-M" not in options(next_turn(act(game, "launch W-M at WEST")))


@pytest.mark.rule("30.19")
def test_ruling_a_missile_unit_that_is_out_of_supply_is_not_restocked():
    game = stocked(sides={"wp": {"supply_sources": []}})
    game.set_standing_order("wp", "restock", "all")
    for offered in (True, False):
        next_turn(act(game, "launch W-M at WEST"))
        assert ("launch W-M" in options(game)) == offered


def test_without_stocks_a_unit_fires_three_times_and_leaves():
    game = act(raid(wp={"W-M": rockets(1)}), *["launch W-M at WEST"] * 3)
    assert "W-M" in next_turn(game).view().expended
    assert not events(game, "restocked")


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("rules", "factors"), [({}, [5, 10]), (STORM, [3, 5])])
def test_bad_weather_halves_bombing_after_reconnaissance_has_doubled_it(rules, factors):
    game = raid(
        {"N-1": unit("division", "0509")},
        wp_air=bombers(2),
        special_rules=rules,
        sides={"wp": {"reconnaissance": 1}},
    )
    seen = act(game.copy(), "recon N-1", dice=[1, 1])
    flown = [bomb(each, "strike N-1 with B-1", MISS) for each in (game, seen)]
    assert [shots(each, "bombs")[0].factor for each in flown] == factors


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("rules", "reached"), [({}, {"N-3", "N-4"}), (STORM, {"N-3"})])
def test_ruling_bad_weather_halves_the_range_of_missile_units_too(rules, reached):
    nato = {"N-3": unit("foot", "0509"), "N-4": unit("foot", "0508")}
    game = raid(nato, {"W-M": unit("rocket", "0512")}, special_rules=rules)
    assert {*game.view("wp").air.salvos("W-M")} == reached
    offered = options(act(game, "launch W-M"))
    assert {id for id in nato if f"at {id}" in offered} == reached


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("rules", "factor"), [({}, 5), (STORM, 3)])
def test_bad_weather_halves_shore_bombardment(rules, factor):
    fleet = {"A": ship("group", "0503", bombardment=5)}
    game = do(at_sea(seas(None, fleet, special_rules=rules)), "sail A", "attack PORT-WESTPORT")
    assert shots(do(game, "guns A"), "shore")[0].factor == factor


@pytest.mark.rule("30.6", "18.2.2")
def test_ruling_shelters_stop_none_of_a_nuclear_strikes_hits():
    game = fire(war(options=["hardened-bases"]), "small", "WEST")
    assert site(game, "WEST").hits == 4


@pytest.mark.rule("30.15")
@pytest.mark.parametrize(("type", "word"), [("weasel", ""), ("shooter", "missiles")])
def test_the_hits_of_two_wild_weasels_are_added(type, word):
    game = raid(
        {"N-HQ": unit("corps-hq", "0305")},
        wp_air=bombers(2, type=type),
        aircraft=WEASEL,
        options=["wild-weasels"],
    )
    assert bomb(game, f"strike N-HQ with B-1 B-2 {word}", 5).view().eliminated == ("N-HQ",)


@pytest.mark.rule("30.6")
@pytest.mark.parametrize(("target", "mean"), [("WEST", 0.1), ("N-1", 0.6)])
def test_a_forecast_halves_only_a_bases_hits_and_counts_none_for_a_jammer(target, mean):
    wp_air = bombers(1) | {"J-1": flyer("jammer", "east")}
    game = raid({"N-1": unit("foot", "0505")}, wp_air=wp_air, options=["hardened-bases"])
    # The bomber scores two hits on one face, and one on four.
    assert game.view("wp").air.forecast(f"strike {target} with B-1 J-1").hits == pytest.approx(mean)


@pytest.mark.rule("30.6")
@pytest.mark.parametrize(("crew", "mean"), [("B-1", 0.6), ("B-1 B-2", 0.48 + 0.36 * 3)])
def test_a_forecast_of_missiles_at_a_hardened_base_halves_each_possible_total(crew, mean):
    rows = {"dart": {"range": 5, "warheads": {"high-explosive": {"chance": 60, "hits": 3}}}}
    aircraft = {"bomber": AIRCRAFT["bomber"] | {"missile": "dart"}}
    game = raid(wp_air=bombers(2), aircraft=aircraft, missiles=rows, options=["hardened-bases"])
    forecast = game.view("wp").air.forecast(f"strike WEST with {crew} missiles")
    assert forecast.hits == pytest.approx(mean)
