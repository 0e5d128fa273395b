"""The optional rules at sea, blockades, and convoys under each rule set."""

import pytest
from atlantic import atlantic
from field import events, options, skip_to, unit
from naval_air import OCEAN, begin, fired, order, scene
from seas import afloat, at_sea, do, seas, ship
from skies import flyer

import redstrike as rs

STORM = {"special_rules": {"storm": {"then": {"do": "bad-weather"}}}}
MARINES = {"size": "brigade", "symbol": "marine", "strength": 8, "reduced": 7, "movement": 4}


def boomer(hex, **more):
    return ship("boat", hex, kind="missile-submarine", **more)


def to_the_end_stage(nato=None, wp=None, policy="to-score", on=True):
    game = atlantic(nato, wp, options=["missile-submarines"] * on)
    for side in ("nato", "wp"):
        game.set_standing_order(side, "hide", policy)
    while not game.over and game.decision.kind != "hide":
        game.apply(game.decision.options[0])
    return game


def scored(game):
    return [(each.score.side, each.score.points) for each in events(game, "points-scored")]


@pytest.mark.rule("20.4.10", "30.12", "30.12.1")
@pytest.mark.parametrize("on", [True, False])
def test_a_missile_submarine_that_hides_on_station_scores_two_points(on):
    nato = {"OHIO": boomer("ARCTIC-BOX"), "LATE": boomer("B2"), "SSN": ship("boat", "ARCTIC-BOX")}
    game = to_the_end_stage(nato, {"DELTA": boomer("F3"), "HOME": boomer("Q22")}, on=on)
    assert scored(game) == [("wp", 2), ("nato", 2)] * on
    assert (game.view("nato").sea.hidden, game.view().sea.unloaded) == (("DELTA", "OHIO") * on, ())
    assert ("F3" in game.view("nato").sea.contacts("wp")) != on


@pytest.mark.rule("30.12.1")
def test_a_missile_submarine_does_not_hide_within_detection_range():
    wp = {"DELTA": boomer("F3"), "FAR": boomer("Q22")}
    game = to_the_end_stage({"SSN": ship("boat", "F3")}, wp, "ask")
    assert options(game) == ["end", "hide FAR"]
    with pytest.raises(rs.IllegalOrder, match="detection range"):
        game.apply("hide DELTA")


@pytest.mark.rule("30.12.1")
def test_ruling_a_missile_submarine_may_hide_anywhere_at_sea_for_no_points():
    game = do(to_the_end_stage(None, {"FAR": boomer("Q22")}, "ask"), "hide FAR")
    assert (game.view().sea.ships(), scored(game)) == ([], [])


def duel(gap=2, **changes):
    """The Pact's W, with missiles of factor 7 and range 5 and with guns, has found N."""
    guns = {"anti_ship": 7, "anti_ship_range": 5, "bombardment": 5}
    nato = {"N": ship("tender", f"05{12 - gap:02}", detected=True)}
    air = {"A": flyer("harpoon", "east"), "B": flyer("bomber", "east")}
    return begin(
        scene(nato, {"W": ship("group", "0512", detected=True, **guns)}, wp_air=air, **changes)
    )


def fire(game, weapon, roll):
    return order(do(game, "sail W", "attack N"), f"{weapon} W", roll)


@pytest.mark.rule("30.20")
@pytest.mark.parametrize(("on", "turn", "hits"), [(True, 1, 0), (True, 2, 1), (False, 1, 1)])
def test_civil_shipping_adds_one_to_anti_ship_rolls_on_the_first_turn(on, turn, hits):
    game = skip_to(duel(options=["civil-shipping"] * on), "first-initiative", turn)
    assert game.view().sea.mean_hits("W", "N")["anti-ship"] == (1.2 if hits else 0.9)
    assert game.view("wp").air.forecast("strike N with A").hits == (0.9 if hits else 0.7)
    order(game, "strike N with A", 6)
    assert fired(fire(game, "anti-ship", 7), "anti-ship") == [
        ("A", "N", 6, hits),
        ("W", "N", 7, hits),
    ]


@pytest.mark.rule("30.20")
def test_ruling_civil_shipping_hampers_neither_guns_nor_bombs():
    game = order(duel(1, options=["civil-shipping"]), "strike N with B", 5)
    assert fired(fire(game, "guns", 5), "anti-ship", "guns") == [("B", "N", 5, 1), ("W", "N", 5, 1)]


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("weather", "ship", "air"), [({}, 7, 6), (STORM, 4, 3)])
def test_bad_weather_halves_the_factors_used_on_ships(weather, ship, air):
    game = fire(order(duel(**weather), "strike N with A"), "anti-ship", 10)
    assert fired(game, "anti-ship") == [("A", "N", air, 0), ("W", "N", ship, 0)]


@pytest.mark.rule("30.14")
def test_bad_weather_halves_the_range_of_missiles_at_sea():
    for weather, gap, able in (({}, 5, True), (STORM, 4, False), (STORM, 3, True)):
        assert ("attack N" in options(do(duel(gap, **weather), "sail W"))) == able
    for weather, origin in (({}, "0510"), (STORM, "0508")):
        game = order(duel(6, **weather), "strike N with A missiles")
        assert [shot.origin for shot in events(game, "fired")] == [origin]


@pytest.mark.rule("30.14")
def test_bad_weather_halves_a_ships_movement_for_the_turn():
    storm = {"storm": {"then": {"do": "bad-weather"}, "once": True}}
    game = at_sea(seas(None, {"W": ship("group", "0516", movement=13)}, special_rules=storm))
    with pytest.raises(rs.IllegalOrder, match="within 7 movement points"):
        game.apply("sail W to 0508")
    assert max(game.view("wp").sea.reach("W").values()) == 7
    assert afloat(skip_to(game, "first-initiative", turn=2), "W").movement_left == 13


@pytest.mark.rule("30.14")
def test_ruling_no_troops_embark_in_bad_weather():
    def marines(**weather):
        troops = {"M": unit("marines", "0517")}
        lift = {"wp": {"amphibious_transport": 1}}
        return at_sea(seas(wp=troops, types={"marines": MARINES}, sides=lift, **weather))

    assert "embark M" in options(marines())
    with pytest.raises(rs.IllegalOrder, match="bad weather"):
        marines(**STORM).apply("embark M")


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("bad", "turn"), [(False, 2), (True, 3)])
def test_troops_off_a_defended_beach_wait_out_bad_weather(bad, turn):
    """As reserves they sail in the last segment, and still lie offshore as turn 2 begins."""
    second = {"count": "turn", "at_least": 2, "at_most": 2}
    storm = {"storm": {"when": second, "then": {"do": "bad-weather"}}} if bad else {}
    made = seas(
        nato={"F": unit("foot", "0302")},
        wp={"M": unit("marines", "0517", parent="HQ"), "HQ": unit("army-hq", "0518")},
        types={"marines": MARINES},
        sides={"wp": {"amphibious_transport": 1}},
        special_rules=storm,
    )
    game = do(skip_to(rs.Game(made, 1), "assignment"), "reserve M")
    do(skip_to(game, "third-initiative"), "land M at 0302")
    while not events(game, "battle-ended"):
        game.apply(game.decision.options[0])
    assert events(game, "battle-ended")[0].turn == turn


@pytest.mark.rule("30.22")
@pytest.mark.parametrize(
    ("on", "given", "allowance"),
    [
        (True, ship("carrier", "0510", hits=2), 20),
        (True, ship("carrier", "0510", hits=1), 40),
        (True, ship("group", "0510", hits=3, capital=True), 20),
        (True, ship("group", "0510", hits=2), 40),
        (False, ship("carrier", "0510", hits=2), 40),
    ],
)
def test_ruling_two_hits_halve_the_speed_of_a_carrier_or_a_capital_class(on, given, allowance):
    game = at_sea(seas(None, {"W": given}, options=["damaged-capital-ships"] * on))
    assert afloat(game, "W").movement_left == allowance


@pytest.mark.rule("30.22")
@pytest.mark.parametrize(("on", "hex"), [(True, "0509"), (False, "0504")])
def test_a_capital_ship_that_is_hit_under_way_slows_at_once(on, hex, tmp_path):
    fleet = {"W": ship("carrier", "0516", hits=1, movement=14)}
    made = seas(None, fleet, mines={"west": 1}, options=["damaged-capital-ships"] * on)
    game = do(at_sea(made, 1), "sail W to 0504")
    assert afloat(game, "W").hex == hex
    skip_to(game, "first-initiative", turn=2).save(tmp_path / "game.json")
    assert rs.Game.load(tmp_path / "game.json").digest() == game.digest()


CARGO = {"port": "westport", "supply": 60, "supply_with_cards": 45}
BLOCKADE = {"special_rules": {"shut": {"then": {"do": "blockade", "ports": ["westport"]}}}}


def convoy(hex="0502", **changes):
    ships = {"C": ship("convoy", hex, cargo=CARGO)}
    standing = {"nato": {"ship-mode": "dock-convoys"}}
    game = rs.Game(seas(ships, initiative="nato", **changes), 1, standing_orders=standing)
    return skip_to(game, "first-initiative") if hex != "0502" else game


def delivered(game):
    while not game.over:
        game.apply(game.decision.options[0])
    return [each.change for each in events(game, "supply-points-changed") if "cargo" in each.reason]


@pytest.mark.rule("17.8")
@pytest.mark.parametrize(("switches", "supply"), [([], 60), (["cards"], 45)])
def test_a_convoy_has_a_second_figure_for_games_with_cards(switches, supply):
    assert delivered(convoy(options=switches)) == [supply]


@pytest.mark.rule("8.4")
def test_ruling_a_blockaded_port_takes_no_ship_and_its_convoys_go_elsewhere():
    haven = {"ports": {"haven": {"name": "Haven", "hex": "0202"}}}
    haven["ports"] |= {"westport": {"name": "Westport", "hex": "0502"}}
    assert convoy("0503", map=haven).view().sea.destinations("C") == ["0502"]
    game = skip_to(convoy(map=haven, **BLOCKADE), "first-initiative")
    assert (afloat(game, "C").in_port, game.view().sea.destinations("C")) == (False, ["0202"])
    assert delivered(do(game, "sail C to 0202")) == [60]


@pytest.mark.rule("12.2", "17.8", "27.1")
@pytest.mark.parametrize(("rules", "arrival"), [("standard", (3, "0510")), ("advanced", (1, "C9"))])
def test_ruling_a_convoy_with_a_landfall_crosses_the_ocean_only_under_advanced_rules(
    rules, arrival
):
    chart = OCEAN | {"convoy_entry": ["C9"]}
    made = seas({"C": ship("convoy", cargo=CARGO, turn=1)}, strategic_map=chart, rules=rules)
    game = rs.Game(
        rs.vary(made, naval_setup={"C": {"landfall": {"hex": "0510", "crossing": 2}}}), 1
    )
    delivered(game)
    assert [(each.turn, each.hex) for each in events(game, "ship-arrived")] == [arrival]


@pytest.mark.rule("30.8", "17.10")
@pytest.mark.parametrize("on", [True, False])
def test_a_landing_beside_a_city_starts_refugees(on):
    made = seas(
        wp={"M": unit("marines", "0517")},
        types={"marines": MARINES},
        sides={"wp": {"amphibious_transport": 1}},
        hexes={"0301": {"terrain": "city"}},
        options=["refugees"] * on,
    )
    game = do(at_sea(made), "land M at 0302")
    assert game.view().unit("M").hex == "0302"
    assert game.view().battlefield.refugees == ({"0300": 0} if on else {})


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("weather", "able"), [({}, True), (STORM, False)])
def test_bad_weather_halves_the_range_of_a_ships_cruise_missiles(weather, able):
    row = {"range": 8, "warheads": {"high-explosive": {"hits": 1}}}
    made = seas(
        None,
        {"W": ship("group", "0508", cruise_missile="cruise")},
        nato={"F": unit("foot", "0502")},
        tables={"missiles": {"rows": {"cruise": row}}},
        **weather,
    )
    assert ("attack F" in options(do(at_sea(made), "sail W"))) == able


def test_a_sample_does_not_tell_whether_the_enemy_was_asked_to_hide_first():
    def nato_to_hide(wp):
        game = to_the_end_stage({"OHIO": boomer("ARCTIC-BOX")}, wp, "ask")
        asked = game.decision.side == "wp"
        if asked:
            game.apply("end")
        return game, asked

    for wp, expected in (({"FAR": boomer("Q22")}, True), ({"FAR": ship("boat", "Q22")}, False)):
        game, asked = nato_to_hide(wp)
        view = game.view("nato")
        assert (asked, game.decision.kind, view.can_sample) == (expected, "hide", True)
        assert view.sample(1).decision == game.decision
        assert view.sample(1).view("nato").to_dict() == view.to_dict()
