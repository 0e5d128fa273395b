import pytest
from field import events, options, skip_to, unit
from naval_air import OCEAN, airfield, begin, order, scene
from seas import afloat, at_sea, do, rolls, seas, ship

import redstrike as rs

ARMED = {"anti_ship": 7, "anti_ship_range": 3, "anti_submarine": 6, "bombardment": 5}
ISLAND = {"terrain": "clear", "country": "FRG"}


def seen(type, hex, **more):
    return ship(type, hex, detected=True, **more)


def weapons(attacker, target, **changes):
    game = do(at_sea(seas({"T": target}, {"A": attacker}, **changes)), "sail A")
    if "attack T" not in options(game):
        return []
    return [option.verb for option in do(game, "attack T").decision.options if option.target]


def fired(nato, attacker, weapon, *dice, target="T", **changes):
    game = at_sea(seas(nato, {"A": attacker}, **changes), *dice)
    return do(game, "sail A", f"attack {target}", f"{weapon} A")


@pytest.mark.rule("17.1.3", "17.3")
@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        ("group", "boat", ["anti-submarine"]),
        ("boat", "boat", ["anti-submarine"]),
        ("boat", "group", ["anti-ship", "anti-submarine"]),
        ("group", "group", ["anti-ship", "guns"]),
    ],
)
def test_the_table_of_combat_values(attacker, target, expected):
    assert weapons(seen(attacker, "0511", **ARMED), seen(target, "0510")) == expected


@pytest.mark.rule("17.1.3", "17.3")
def test_a_submarine_in_port_is_shelled_and_has_no_ecm_and_no_torpedoes():
    moored = ship("boat", "0502", in_port=True, ecm=9, anti_submarine=9)
    assert weapons(seen("group", "0503", **ARMED), moored) == ["guns"]
    game = fired({"T": moored}, seen("group", "0503", **ARMED), "guns", 5)
    assert (afloat(game, "T").hits, len(events(game, "fired"))) == (1, 1)
    assert not rolls(game, "ECM")


@pytest.mark.rule("17.3", "17.3.1")
def test_each_weapon_has_its_range():
    at = {
        hex: weapons(seen("group", hex, **ARMED), seen("group", "0510"))
        for hex in ("0512", "0513", "0514")
    }
    assert at == {"0512": ["anti-ship"], "0513": ["anti-ship"], "0514": []}


def test_a_refused_attack_gives_the_range_before_a_weapon_that_could_never_serve():
    game = at_sea(seas({"T": seen("boat", "0510")}, {"A": seen("group", "0515", **ARMED)}))
    with pytest.raises(rs.IllegalOrder, match="out of range"):
        do(game, "sail A", "attack T")


@pytest.mark.rule("17.3.1")
@pytest.mark.parametrize(("reach", "expected"), [(2, []), (3, ["anti-ship"])])
def test_missiles_go_round_a_coast_if_they_have_the_range(reach, expected):
    attacker = seen("group", "0512", anti_ship=7, anti_ship_range=reach)
    assert weapons(attacker, seen("group", "0510"), hexes={"0511": ISLAND}) == expected


@pytest.mark.rule("17.3")
def test_no_torpedo_crosses_a_blocked_hexside():
    boat, chart = seen("boat", "0511", anti_submarine=6), {"blocked_hexsides": ["0510-0511"]}
    assert weapons(boat, seen("group", "0510"), map=chart) == []


@pytest.mark.rule("17.3")
@pytest.mark.parametrize(
    ("roll", "jamming", "hits"), [(1, 4, 3), (1, 3, 2), (4, 9, 2), (5, 2, 1), (5, 1, 0), (8, 9, 0)]
)
def test_the_margin_less_the_ecm_gives_the_hits(roll, jamming, hits):
    target = {"T": seen("tender", "0510", ecm=4)}
    game = fired(target, seen("group", "0512", **ARMED), "anti-ship", roll, jamming)
    assert afloat(game, "T").hits == hits


@pytest.mark.rule("11.3", "17.3")
def test_an_attack_costs_ten_points_and_a_ship_makes_one_a_turn():
    game = fired({"T": seen("tender", "0510")}, seen("group", "0511", **ARMED), "guns", 10)
    assert (afloat(game, "A").movement_left, afloat(game, "T").spent) == (30, 0)
    with pytest.raises(rs.IllegalOrder, match="one combat a turn"):
        game.apply("attack T")
    assert "to 0516" in options(game)
    assert weapons(seen("group", "0511", movement=9, **ARMED), seen("tender", "0510")) == []


@pytest.mark.rule("14.3", "17.3")
@pytest.mark.parametrize(("detected", "factor"), [(True, 5), (False, 3)])
def test_fire_is_simultaneous_only_if_each_has_detected_the_other(detected, factor):
    attacker = ship("group", "0511", detected=detected, **ARMED)
    game = fired({"T": seen("tender", "0510", bombardment=5)}, attacker, "guns", 2, 1)
    assert [event.factor for event in events(game, "fired")] == [5, factor]
    assert (afloat(game, "T").hits, afloat(game, "A").hits) == (2, 2 if detected else 1)


@pytest.mark.rule("14.3")
def test_a_ship_sinks_when_its_hits_reach_its_capacity():
    target = {"T": seen("tender", "0510", hits=3)}
    assert afloat(fired(target, seen("group", "0511", **ARMED), "guns", 5), "T").hits == 4
    game = fired(target, seen("group", "0511", **ARMED), "guns", 2)
    assert (game.view("wp").sea.sunk, game.view().sea.ships("nato")) == (("T",), [])


@pytest.mark.rule("13.2", "17.3")
def test_missiles_from_beyond_detection_range_leave_the_firer_unseen_and_unanswered():
    game = fired(
        {"T": seen("group", "0510", **ARMED)}, ship("boat", "0513", **ARMED), "anti-ship", 7
    )
    assert [event.firer for event in events(game, "fired")] == ["an unseen ship"]
    assert not afloat(game, "A").detected


@pytest.mark.rule("17.3.1.1")
@pytest.mark.parametrize(("stock", "shots"), [({}, 2), ({"shots": 8}, 3)])
def test_most_ships_have_two_shots_and_some_eight(stock, shots):
    attacker = seen("group", "0513", anti_ship=1, anti_ship_range=3, **stock)
    game = at_sea(seas({"T": seen("tender", "0510")}, {"A": attacker}))
    for turn in (1, 2, 3):
        do(skip_to(game, "first-initiative", turn), "sail A")
        if "attack T" in options(game):
            do(game, "attack T", "anti-ship A")
    assert len(events(game, "fired")) == shots


@pytest.mark.rule("17.9", "14.3")
def test_the_screen_is_attacked_first_with_the_stacks_best_ecm_and_one_off_for_each_group():
    stack = {
        "CV": seen("carrier", "0510", ecm=6),
        "T": seen("group", "0510", ecm=2),
        "U": seen("group", "0510"),
        "SUB": seen("boat", "0510", ecm=9),
    }
    game = do(at_sea(seas(stack, {"A": seen("group", "0512", **ARMED)}), 1, 4), "sail A")
    with pytest.raises(rs.IllegalOrder, match=r"17\.9"):
        game.apply("attack CV")
    do(game, "attack T", "anti-ship A")
    assert (events(game, "fired")[0].evasion, afloat(game, "T").hits) == (6 - (4 - 2), 1)


CRUISE = {
    "missiles": {
        "rows": {
            "long": {
                "range": 8,
                "targets": ["ship", "unit"],
                "warheads": {"high-explosive": {"chance": 70, "hits": 3}},
            }
        }
    }
}


@pytest.mark.rule("15.1.5", "17.9")
def test_a_missile_from_the_table_hits_the_screen_once_and_then_what_it_likes():
    stack = {"CV": seen("carrier", "0510"), "T": seen("group", "0510")}
    attacker = seen("group", "0516", cruise_missile="long")
    game = fired(stack, attacker, "cruise", 5, 10, target="CV", tables=CRUISE)
    assert (afloat(game, "T").hits, afloat(game, "CV").hits) == (1, 2)
    game = fired(stack, attacker, "cruise", 5, 1, target="CV", tables=CRUISE)
    assert afloat(game, "T").hits == 0, "51, and 20 more for a ship that is not reconnoitred"


def test_ruling_cruise_missiles_come_from_the_same_stock_as_anti_ship_ones():
    attacker = seen("group", "0516", cruise_missile="long")
    game = fired({"T": seen("group", "0510")}, attacker, "cruise", 9, 9, tables=CRUISE)
    assert afloat(game, "A").shots_left == 1


@pytest.mark.rule("9.1.1.2")
def test_ruling_the_second_player_attacks_only_ships_detected_before_the_segment():
    scenario = seas({"A": seen("group", "0506", **ARMED)}, {"T": ship("tender", "0510")})
    game = skip_to(at_sea(scenario, 1), "first-reaction")
    do(game, "sail A", "to 0507")
    assert afloat(game, "T").detected
    with pytest.raises(rs.IllegalOrder, match=r"9\.1\.1\.2"):
        game.apply("attack T")


def shelled(nato, *dice, weapon="guns", ships=("A",)):
    gun = seen("group", "0503", bombardment=10, cruise_missile="long")
    game = at_sea(seas(None, dict.fromkeys(ships, gun), nato=nato, tables=CRUISE), *dice)
    for id in ships:
        do(game, f"sail {id}", "attack F", f"{weapon} {id}", "stop")
    return game


@pytest.mark.rule("17.5")
def test_guns_give_a_ground_unit_one_hit_a_phase_and_never_flip_it():
    game = shelled({"F": unit("foot", "0502")}, 1, 1, ships=("A", "B"))
    assert [event.hits for event in events(game, "fired")] == [3, 3]
    assert (game.view().unit("F").hits, game.view().unit("F").flipped) == (1, False)


@pytest.mark.rule("17.5")
@pytest.mark.parametrize("weapon", ["guns", "cruise"])
def test_fire_from_the_sea_eliminates_no_ground_unit(weapon):
    game = shelled({"F": unit("battalion", "0502"), "G": unit("foot", "0502")}, 1, 1, weapon=weapon)
    assert [each.hits for each in game.view().units()] == [0, 1]


@pytest.mark.rule("17.5")
def test_guns_reach_one_hex_and_hit_installations():
    nato = {"NEAR": unit("foot", "0502"), "FAR": unit("foot", "0501")}
    game = at_sea(seas(None, {"A": ship("group", "0503", bombardment=5)}, nato=nato), 1)
    do(game, "sail A")
    assert [each for each in options(game) if "attack" in each] == [
        "attack NEAR",
        "attack PORT-WESTPORT",
    ]
    do(game, "attack PORT-WESTPORT", "guns A")
    assert events(game, "installation-hit")[0].hits == 2
    assert afloat(game, "A").detected


@pytest.mark.rule("17.5", "15.5.3.3")
@pytest.mark.parametrize(("hex", "supports"), [("0503", True), ("0504", False)])
def test_ruling_guns_within_a_hex_of_a_battle_are_artillery_and_are_detected(hex, supports):
    troops = {"nato": {"F": unit("foot", "0502")}, "wp": {"T": unit("tanks", "0501")}}
    game = at_sea(seas(None, {"A": ship("group", hex, bombardment=3)}, **troops))
    game.set_standing_order("nato", "withdrawal", "never")
    skip_to(game, "first-combat").apply("attack 0502 with T contact")
    while not events(game, "battle-resolved"):
        game.apply(game.decision.options[0])
    reasons = [each.reason for each in events(game, "battle-resolved")[0].odds.modifiers]
    assert ("artillery" in reasons, afloat(game, "A").detected) == (supports, supports)


def test_ruling_an_unseen_firer_shows_its_hex_and_its_factor():
    game = fired({"T": seen("group", "0510")}, ship("boat", "0513", **ARMED), "anti-ship", 10)
    shot = next(event for event in game.view("nato").events if event.kind == "fired")
    assert (shot.origin, shot.factor) == ("0513", 7)


def test_ruling_a_lone_group_does_not_screen_itself():
    game = fired(
        {"T": seen("group", "0510", ecm=4)}, seen("group", "0512", **ARMED), "anti-ship", 1, 3
    )
    assert events(game, "fired")[0].evasion == 4 - 3


def test_an_attack_that_is_called_off_at_the_warhead_costs_nothing():
    rows = {"atomic": {"range": 8, "targets": ["ship"], "warheads": {"small": {"chance": 70}}}}
    war = {
        "tables": {"missiles": {"rows": rows}},
        "escalation": {"nuclear": True, "released": ["wp"]},
    }
    attacker = seen("group", "0511", cruise_missile="atomic")
    game = do(fired({"T": seen("group", "0510", **ARMED)}, attacker, "cruise", **war), "cancel")
    assert (afloat(game, "A").spent, events(game, "fired")) == (0, [])
    assert "attack T" in options(game)


@pytest.mark.rule("17.5")
def test_a_ship_in_port_supports_the_battle_for_it():
    troops = {"nato": {"F": unit("foot", "0502")}, "wp": {"T": unit("tanks", "0501")}}
    moored = {"S": ship("group", "0502", bombardment=3, in_port=True)}
    game = at_sea(seas(moored, **troops))
    game.set_standing_order("nato", "withdrawal", "never")
    skip_to(game, "first-combat").apply("attack 0502 with T contact")
    do(game, "hasty-defence 0502")
    shifts = events(game, "battle-resolved")[0].odds.shifts
    assert "defending artillery" in [each.reason for each in shifts]


@pytest.mark.rule("15.1.5", "17.5")
def test_cruise_missiles_reach_an_airfield_on_the_strategic_map():
    far = {"post": airfield("C2", "SUN"), "rear": airfield("C9", "SUN")}
    boat = {"A": ship("boat", "C4", cruise_missile="tomahawk")}
    game = do(begin(scene(boat, far=far, initiative="nato")), "sail A")
    assert ("attack POST" in options(game), "attack REAR" in options(game)) == (True, True)
    order(do(game, "attack POST"), "cruise A", 1, 1)
    assert game.view().air.installation("POST").hits == 2


@pytest.mark.rule("17.3", "17.9")
def test_ruling_return_fire_goes_past_the_screen_to_the_ship_that_fired():
    wp = {"A": seen("carrier", "0512", **ARMED), "SAG": seen("group", "0512")}
    game = at_sea(seas({"T": seen("group", "0510", **ARMED)}, wp), 10, 10)
    do(game, "sail A", "attack T", "anti-ship A")
    assert [shot.target for shot in events(game, "fired")] == ["T", "A"]


@pytest.mark.rule("17.3")
def test_ruling_a_submarine_has_no_weapon_for_a_ship_in_port():
    boat = seen("boat", "0503", **ARMED)
    assert weapons(boat, ship("group", "0502", in_port=True)) == []
    assert weapons(boat, seen("group", "0502")) == ["anti-ship", "anti-submarine"]


@pytest.mark.rule("17.2.2", "17.9")
def test_a_submarine_in_port_is_screened_as_a_surface_ship_and_lends_no_ecm():
    moored = {
        "SUB": ship("boat", "0502", in_port=True, ecm=9),
        "T": ship("group", "0502", in_port=True, ecm=2),
    }
    game = do(at_sea(seas(moored, {"A": seen("group", "0503", **ARMED)}), 1, 1), "sail A")
    assert ("attack SUB" in options(game), "attack T" in options(game)) == (False, True)
    assert events(do(game, "attack T", "guns A"), "fired")[0].evasion == 2 - (1 - 1)


@pytest.mark.rule("17.5", "25")
@pytest.mark.parametrize(("kind", "able"), [("unit", True), ("installation", False)])
def test_a_cruise_missile_takes_the_norwegian_front_for_a_ground_unit(kind, able):
    row = {"range": 20, "targets": [kind], "warheads": {"high-explosive": {"hits": 1}}}
    scenario = seas(
        None,
        {"A": ship("group", "C6", cruise_missile="dart")},
        rules="advanced",
        strategic_map=OCEAN | {"norwegian_front": ["C5", "C4"]},
        tables={"missiles": {"rows": {"dart": row}}},
    )
    assert ("attack C5" in options(do(at_sea(scenario), "sail A"))) == able


@pytest.mark.rule("13.2", "17.3")
def test_missiles_from_within_detection_range_give_the_firer_away_by_name():
    game = fired({"T": seen("group", "0510")}, ship("group", "0513", **ARMED), "anti-ship", 10)
    assert [shot.firer for shot in events(game, "fired")] == ["A"]
    assert afloat(game, "A").detected


@pytest.mark.rule("17.3")
def test_a_target_does_not_answer_a_firer_in_range_that_it_has_not_detected():
    armed = ARMED | {"anti_ship_range": 5}
    nato, attacker = {"T": seen("group", "0510", **armed)}, ship("group", "0515", **armed)
    game = fired(nato, attacker, "anti-ship", 10)
    assert (len(events(game, "fired")), afloat(game, "A").hits) == (1, 0)


@pytest.mark.rule("17.3")
def test_a_target_that_is_sunk_unawares_does_not_fire_back():
    nato = {"T": seen("group", "0510", hits=4, **ARMED)}
    game = fired(nato, ship("group", "0511", **ARMED), "guns", 1)
    assert (game.view().sea.sunk, len(events(game, "fired"))) == (("T",), 1)


def answered(policy, **ratings):
    """A has shelled T from the next hex, and missed. So does any reply."""
    fleets = {"T": seen("group", "0510", **ratings)}, {"A": seen("group", "0511", **ARMED)}
    game = at_sea(seas(*fleets), 10, 10)
    game.set_standing_order("nato", "return-fire", policy)
    return do(game, "sail A", "attack T", "guns A")


@pytest.mark.rule("17.3")
@pytest.mark.parametrize(("policy", "ratings"), [("never", ARMED), ("always", {})])
def test_a_target_that_holds_its_fire_or_has_no_weapon_does_no_harm(policy, ratings):
    game = answered(policy, **ratings)
    assert (len(events(game, "fired")), afloat(game, "A").hits) == (1, 0)


@pytest.mark.parametrize(("guns", "weapon"), [(6, "anti-ship"), (7, "guns"), (8, "guns")])
def test_the_standing_order_answers_with_the_highest_factor_and_saves_missiles_on_a_tie(
    guns, weapon
):
    game = answered("always", anti_ship=7, anti_ship_range=3, bombardment=guns)
    assert events(game, "fired")[1].weapon == weapon


@pytest.mark.rule("14.3")
def test_a_damaged_ship_is_reported_with_all_its_hits_and_sinks_under_more_than_it_can_take():
    target, attacker = {"T": seen("tender", "0510", hits=3)}, seen("group", "0511", **ARMED)
    assert [hit.hits for hit in events(fired(target, attacker, "guns", 5), "ship-hit")] == [4]
    assert fired(target, attacker, "anti-ship", 1).view().sea.sunk == ("T",)


@pytest.mark.rule("17.8")
def test_a_ship_with_no_cargo_takes_no_reinforcement_down_with_it():
    target, attacker = {"T": seen("tender", "0510", hits=4)}, seen("group", "0511", **ARMED)
    game = at_sea(seas(target, {"A": attacker}, nato={"N-1": unit("foot", "0500", turn=2)}), 1)
    view = do(game, "sail A", "attack T", "guns A").view()
    assert (view.sea.sunk, view.eliminated) == (("T",), ())


@pytest.mark.rule("17.3.1")
@pytest.mark.parametrize(("rows", "able"), [(range(5, 6), True), (range(1, 10), False)])
def test_a_missile_from_the_table_goes_round_land_to_a_ship(rows, able):
    land = {f"{row:02}12": ISLAND for row in rows}
    attacker = seen("group", "0514", cruise_missile="long")
    assert weapons(attacker, seen("group", "0510"), hexes=land, tables=CRUISE) == ["cruise"] * able
