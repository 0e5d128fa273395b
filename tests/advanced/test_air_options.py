"""The optional rules for aircraft: 30.2, 30.5, 30.9, 30.11, 30.13 and 30.14."""

import pytest
from battles import asked
from field import events, options, skip_to, unit
from naval_air import begin, order, scene
from seas import ship
from skies import AIRCRAFT, flyer
from sorties import (
    MISS,
    air,
    assigned,
    bombers,
    columns,
    duels,
    fly,
    front,
    radar,
    raided,
    segment,
    shots,
    start,
    wing,
)

import redstrike as rs

STORM = {"storm": {"then": {"do": "bad-weather"}}}
GUNS = {"flak": {"size": "brigade", "strength": 1, "movement": 4, "anti_air": 10}}
ON_AND_OFF = pytest.mark.parametrize("on", [True, False])


def like(type, **changes):
    return AIRCRAFT[type] | changes


def gauntlet(nato_air, wp_air, side="wp", **changes):
    """The enemy has a gun G-1 with a factor of 10 between the side's base and its target T-1.

    G-1 scores 2.2 hits on average, and the close defences of a Pact target 0.1 more.
    """
    enemy, hexes = ("nato", ("0507", "0503")) if side == "wp" else ("wp", ("0512", "0516"))
    forces = {enemy: {"G-1": unit("flak", hexes[0]), "T-1": unit("foot", hexes[1])}}
    changes["orders"] = {"intercept": "never", "patrol": "never"} | changes.get("orders", {})
    sectors = radar(enemy, columns(0, 9) if side == "wp" else columns(10, 19))
    return start(nato_air, wp_air, types=GUNS, sectors=sectors, **forces, **changes)


def flak(game):
    return [shot.hits for shot in shots(game, "ground-to-air")]


def hit_on_the_way(side, option, *dice, **changes):
    """B-1 is hit once by G-1, unless the dice say otherwise."""
    forces = (
        [None, wing("B", "east", "bomber")] if side == "wp" else [wing("B", "west", "bomber"), None]
    )
    game = gauntlet(*forces, side, options=option, **changes)
    skip_to(game, "first-initiative" if side == "wp" else "first-reaction")
    fly(game, "strike T-1 with B-1", *dice)
    return game


@pytest.mark.rule("30.2")
@pytest.mark.parametrize(("answer", "bombed"), [("continue", ["B-1"]), ("abort", [])])
def test_a_pact_air_unit_may_continue_after_a_hit(answer, bombed):
    game = hit_on_the_way("wp", ["doctrine"], orders={"press-on": "ask"})
    assert (asked(game), options(game)) == ("press-on", ["abort", "continue"])
    game.apply(answer)
    assert bombers(game) == bombed


@pytest.mark.rule("30.2")
@pytest.mark.parametrize(("side", "option"), [("wp", []), ("nato", ["doctrine"])])
def test_no_other_unit_continues_after_a_hit(side, option):
    game = hit_on_the_way(side, option, orders={"press-on": "always"})
    assert (flak(game), bombers(game)) == ([1], [])


@pytest.mark.rule("30.2")
def test_a_unit_may_continue_after_air_combat_too():
    aircraft = {"fighter": like("fighter", anti_air=10)}
    orders = {"press-on": "sturdy"}
    game = raided(["fighter"], ["bomber"], aircraft=aircraft, options=["doctrine"], orders=orders)
    fly(game, "intercept with F-1")
    game.apply("ignore")
    assert (air(game, "B-1").hits, bombers(game)) == (1, ["B-1"])


def under_a_patrol(side, on, *dice):
    """The gunners' own F-1 patrols over G-1."""
    enemy = "nato" if side == "wp" else "wp"
    homes, station = (("west", "east"), "0507") if side == "wp" else (("east", "west"), "0512")
    forces = {enemy: wing("F", homes[0], "fighter"), side: wing("B", homes[1], "bomber")}
    aircraft = {"fighter": like("fighter", hits=5), "bomber": like("bomber", hits=5)}
    changes = {"options": ["friendly-fire"] * on, "orders": {"air-mode": "ask"}}
    game = gauntlet(forces["nato"], forces["wp"], side, aircraft=aircraft, **changes)
    phase = "first-initiative" if side == "wp" else "first-reaction"
    assigned(game, phase, **{enemy: [f"patrol F-1 {station}"]})
    game.set_standing_order(enemy, "detect", "ask")
    game.set_standing_order(side, "detect", "ask")
    game.set_standing_order(enemy, "flak", "ask")
    fly(game, "strike T-1 with B-1")
    while asked(game) == "detect":
        game.apply("wait")
    if asked(game) == "flak":
        order(game, "fire", *dice)
    return air(game, "B-1").hits, air(game, "F-1").hits


@pytest.mark.rule("30.5")
@pytest.mark.parametrize(
    ("side", "on", "face", "hits"),
    [
        ("wp", False, 1, (0, 0)),
        ("wp", True, 2, (2, 1)),
        ("wp", True, 3, (3, 0)),
        ("nato", True, 3, (1, 2)),
        ("nato", True, 4, (3, 0)),
    ],
)
def test_ruling_each_shot_that_scores_past_its_own_aircraft_may_hit_them(side, on, face, hits):
    assert under_a_patrol(side, on, 4, face) == hits  # a margin of 6 is three hits


@pytest.mark.rule("30.5")
def test_friendly_fire_falls_on_the_lowest_ecm():
    aircraft = {"wary": like("fighter", ecm=2), "bomber": like("bomber", hits=5)}
    nato = {"F-1": flyer("wary", "home"), "F-2": flyer("fighter", "home")}
    changes = {"airfields": {"home": {"name": "Home", "hex": "0507", "anti_air": 0}}}
    changes |= {
        "options": ["friendly-fire"],
        "orders": {"intercept": "ask", "flak": "ask"},
        "aircraft": aircraft,
    }
    game = assigned(gauntlet(nato, wing("B", "east", "bomber"), **changes))
    game.apply("strike T-1 with B-1")
    fly(game, "intercept with F-1 F-2")
    order(game, "fire", MISS, 1)
    assert [air(game, id).hits for id in ("B-1", "F-1", "F-2")] == [0, 0, 1]


def american(on=True, type="bomber", option="single-sortie", **changes):
    nato = {id: flyer(type, "west", nation="USA") for id in ("B-1", "B-2")}
    nato["B-3"] = flyer("bomber", "west", nation="FRG")
    aircraft = {
        "bomber": like("bomber", hits=5, missile="lance"),
        "shadow": like("bomber", hits=5, stealth=True),
    }
    game = gauntlet(nato, None, "nato", aircraft=aircraft, options=[option] * on, **changes)
    return skip_to(game, "first-reaction")


@pytest.mark.rule("30.9")
@pytest.mark.parametrize(("word", "factor", "mean"), [(" single", 3, 0.3), ("", 5, 0.6)])
def test_a_single_sortie_bombs_at_half_its_factor(word, factor, mean):
    game, mission = american(), f"strike T-1 with B-1 via 0312 0315 back 0315 0312{word}"
    assert game.view("nato").air.forecast(mission).hits == pytest.approx(mean)
    fly(game, mission)
    assert [shot.factor for shot in shots(game, "bombs")] == [factor]


@pytest.mark.rule("30.9")
@pytest.mark.parametrize(("word", "hits", "mean"), [(" single", 2, 1.5), ("", 4, 2.3)])
def test_a_single_sortie_takes_half_the_hits_from_flak(word, hits, mean):
    game, mission = american(), f"strike T-1 with B-1{word}"
    assert game.view("nato").air.forecast(mission).flak == pytest.approx(mean)
    fly(game, mission, 1)
    assert air(game, "B-1").hits == hits


def test_ruling_a_single_sortie_keeps_its_whole_ecm():
    nato, aircraft = {"B-1": flyer("bomber", "west", nation="USA")}, like("bomber", ecm=8)
    game = gauntlet(nato, None, "nato", aircraft={"bomber": aircraft}, options=["single-sortie"])
    fly(skip_to(game, "first-reaction"), "strike T-1 with B-1 single", 1, 2)
    assert shots(game, "ground-to-air")[0].evasion == 8 - 2


@pytest.mark.rule("30.9")
@pytest.mark.parametrize(("word", "factor"), [(" single", 2), ("", 4)])
def test_a_single_sortie_fights_at_half_its_factor(word, factor):
    """A multirole that keeps its bombs is halved already."""
    forces = {"B-1": flyer("multirole", "west", nation="USA")}, wing("F", "east", "fighter")
    changes = {"aircraft": {"multirole": like("multirole", anti_air=8)}}
    changes |= {"options": ["single-sortie"], "orders": {"air-mode": "ask", "intercept": "ask"}}
    game = assigned(gauntlet(*forces, "nato", **changes), "first-reaction", nato=["offensive B-1"])
    fly(game, f"strike T-1 with B-1 via 0312{word}")
    fly(game, "intercept with F-1")
    assert ("B-1", "F-1", factor, 0) in duels(game)


@pytest.mark.rule("30.9")
@pytest.mark.parametrize(("word", "factor"), [(" single", 3), ("", 6)])
def test_a_single_sortie_attacks_a_ship_at_half_its_factor(word, factor):
    made = scene(
        wp_ships={"W-S": ship("tender", "0512", detected=True)},
        nato_air={"A-1": flyer("striker", "west", nation="USA")},
        options=["single-sortie"],
    )
    game = order(begin(made, phase="first-reaction"), f"strike W-S with A-1{word}")
    assert [shot.factor for shot in shots(game, "anti-ship")] == [factor]


@pytest.mark.rule("30.9")
@pytest.mark.parametrize(
    ("on", "crew", "why"),
    [
        (False, "B-1", "not in play"),
        (True, "B-1 B-2", "one air unit"),
        (True, "B-3", "of USA"),
        (True, "B-1 missiles", "fires no missiles"),
    ],
)
def test_ruling_one_american_unit_flies_a_single_sortie_with_no_missiles(on, crew, why):
    game = american(on)
    with pytest.raises(rs.IllegalOrder, match=why):
        game.apply(f"strike T-1 with {crew} single")
    for choice in ("fly", "strike", "at T-1", "add B-1"):
        game.apply(choice)
    assert ("single" in options(game)) == on


@pytest.mark.rule("30.11")
@pytest.mark.parametrize(
    ("on", "crew", "hits", "mean"),
    [(True, "B-1", 2, 1.0), (False, "B-1", 3, 2.3), (True, "B-1 B-3", 3, 2.3)],
)
def test_ruling_flak_rolls_are_doubled_if_the_whole_stack_is_stealthy(on, crew, hits, mean):
    game, mission = american(on, "shadow", "stealth"), f"strike T-1 with {crew}"
    assert game.view("nato").air.forecast(mission).flak == pytest.approx(mean)
    game.set_standing_order("wp", "flak", "ask")
    game.fix_dice(1)  # G-1 sees it overhead, if the network has not
    game.apply(mission)
    order(game, "fire", 3)
    assert flak(game) == [hits]


@pytest.mark.rule("30.11")
@ON_AND_OFF
def test_air_to_air_rolls_against_a_stealthy_unit_are_doubled(on):
    aircraft = {"shadow": like("bomber", stealth=True)}
    mission, changes = (
        "strike N-1 with B-1 B-2",
        {"aircraft": aircraft, "options": ["stealth"] * on},
    )
    game = raided(["fighter", "fighter"], ["shadow", "bomber"], mission, **changes)
    game.fix_dice(*[4] * 60)
    game.apply("intercept with F-1 F-2")
    assert [(target, hits) for _, target, _, hits in duels(game)] == [("B-1", 1 - on), ("B-2", 1)]


def chased(fighter, bombers, on=True):
    """At NATO's first move in the chase. The raid was over 0509, and is bound for 0503 and back."""
    aircraft = {f"fast-{type}": like(type, fast=True) for type in ("fighter", "bomber")}
    mission = "strike N-1 with " + " ".join(wing("B", "east", *bombers))
    changes = {"aircraft": aircraft, "options": ["aircraft-speed"] * on, "orders": {"chase": "ask"}}
    game = raided([fighter], bombers, mission, **changes)
    fly(game, "intercept with F-1")
    reach = max(int(o.target[2:]) - 2 for o in game.decision.options if str(o).startswith("to 05"))
    return len(game.view().air.flights["FLIGHT-1"].route) - 9, reach


@pytest.mark.rule("30.13")
@pytest.mark.parametrize(
    ("fighter", "raid", "on", "moves"),
    [
        ("fast-fighter", ["bomber"], True, (2, 10)),
        ("fast-fighter", ["slow"], True, (2, 10)),
        ("fighter", ["slow"], True, (2, 10)),
        ("fighter", ["fast-bomber"], True, (10, 2)),
        ("fighter", ["fast-bomber", "bomber"], True, (2, 2)),
        ("fast-fighter", ["fast-bomber"], True, (2, 2)),
        ("fast-fighter", ["bomber"], False, (2, 2)),
    ],
)
def test_ruling_whichever_side_is_faster_has_a_first_move_of_ten_hexes(fighter, raid, on, moves):
    assert chased(fighter, raid, on) == moves


@pytest.mark.rule("30.13")
def test_ruling_the_modifier_for_a_slow_target_counts_once():
    game = raided(["archer"], ["slow"], options=["aircraft-speed"])
    fly(game, "intercept with F-1")
    assert [term.value for term in shots(game, "long-range")[0].modifiers] == [-1]


@pytest.mark.rule("30.14")
@ON_AND_OFF
def test_bad_weather_halves_an_air_units_movement(on):
    scene = front(None, wing("B", "east", "bomber"), special_rules=STORM if on else {})
    view = segment(**scene).view("wp").air
    assert (view.allowance("B-1"), view.can_fly("strike N-1 with B-1")) == (
        20 if on else 40,
        not on,
    )


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("on", "fire"), [(True, [(1, 3), (0, 3)]), (False, [(2, 4), (0, 6)])])
def test_ruling_bad_weather_halves_air_to_air_factors_and_ranges(on, fire):
    aircraft = {"bomber": like("bomber", movement=80)}
    game = raided(["archer"], ["bomber"], aircraft=aircraft, special_rules=STORM if on else {})
    fly(game, "intercept with F-1")
    ranges = [(abs(int(shot.origin) - int(shot.hex)), shot.factor) for shot in shots(game)]
    assert ranges == fire


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("on", "factor", "mean"), [(True, 12, 2.8 + 0.2), (False, 10, 2.2)])
def test_bad_weather_adds_two_to_flak(on, factor, mean):
    """The target's own factor of 0 becomes 2, which scores 0.2 hits on average."""
    aircraft = {"bomber": like("bomber", movement=80)}
    storm = STORM if on else {}
    game = assigned(
        gauntlet(None, wing("B", "east", "bomber"), aircraft=aircraft, special_rules=storm)
    )
    assert game.view("wp").air.forecast("strike T-1 with B-1").flak == pytest.approx(mean)
    fly(game, "strike T-1 with B-1")
    assert [shot.factor for shot in shots(game, "ground-to-air")] == [factor]


def test_the_sortie_that_the_pact_loses_to_weather_does_not_stop_a_ferry_flight():
    fields = {"rear": {"name": "Rear", "hex": "0519"}}
    game = segment(None, wing("B", "east", "bomber"), airfields=fields, special_rules=STORM)
    game.apply("ferry REAR with B-1")
    assert events(game, "based")[-1].base == "REAR"


def told(game, side):
    return " ".join(str(event.to_dict()) for event in game.view(side).events)


@pytest.mark.rule("30.11")
@ON_AND_OFF
def test_a_stealthy_unit_that_bombs_unseen_is_not_named(on):
    switches = ["damage-assessment", *["stealth"] * on]
    for target in ("W-1", "EAST"):
        game = segment(
            wing("B", "west", "shadow"),
            aircraft={"shadow": like("bomber", stealth=True)},
            wp={"W-1": unit("foot", "0516")},
            options=switches,
            phase="first-reaction",
        )
        fly(game, f"strike {target} with B-1")
        assert bombers(game) == ["FLIGHT-1" if on else "B-1"]
        assert ("B-1" in told(game, "wp")) != on


@pytest.mark.rule("30.11")
def test_a_stealthy_fighter_that_attacks_unseen_is_not_named():
    aircraft = {"fighter": like("fighter", stealth=True)}
    game = raided(["fighter"], ["bomber"], aircraft=aircraft, options=["stealth"])
    fly(game, "intercept with F-1")
    assert duels(game)[0][:2] == ("FLIGHT-2", "B-1")
    assert "F-1" not in told(game, "wp")


@pytest.mark.rule("30.5", "13")
def test_friendly_fire_does_not_name_a_flight_that_is_undetected():
    scene = {"options": ["friendly-fire"], "orders": {"air-mode": "ask", "flak": "ask"}}
    game = gauntlet(wing("F", "west", "fighter"), wing("B", "east", "bomber"), **scene)
    fly(assigned(game, nato=["patrol F-1 0507"]), "strike T-1 with B-1")
    order(game, "fire", MISS, 1)
    assert air(game, "F-1").hits == 1
    assert "F-1" not in told(game, "wp")


@pytest.mark.rule("30.11")
@ON_AND_OFF
def test_firing_missiles_within_a_watchers_range_does_not_reveal_stealth(on):
    game = segment(
        wing("B", "west", "shadow"),
        aircraft={"shadow": like("bomber", stealth=True, missile="lance")},
        wp={"W-1": unit("foot", "0516"), "W-2": unit("foot", "0512")},
        options=["stealth"] * on,
        phase="first-reaction",
    )
    fly(game, "strike W-1 with B-1 missiles")
    assert [each.by for each in events(game, "detected")] == ["its own fire"] * (not on)


@pytest.mark.rule("30.11", "16.5")
def test_a_roll_that_is_doubled_for_stealth_is_still_modified():
    aircraft = {"shadow": like("bomber", stealth=True, slow=True)}
    aircraft["fighter"] = like("fighter", anti_air=7)
    mission, changes = "strike N-1 with B-1 B-2", {"aircraft": aircraft, "options": ["stealth"]}
    game = raided(["fighter"], ["shadow", "bomber"], mission, **changes)
    game.fix_dice(*[4] * 60)
    game.apply("intercept with F-1")
    assert duels(game) == [("F-1", "B-1", 7, 1)]  # twice 4, less 1 for a slow target
