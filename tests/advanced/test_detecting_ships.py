"""Ships against the range characteristics summary: bands, lost contact and sonobuoys."""

import pytest
from field import events, skip_to
from naval_air import MISS, OCEAN, TYPES, airfield, begin, order, scene
from raids import told
from seas import afloat, ship
from skies import flyer

import redstrike as rs

ADVANCED = {"options": ["advanced-detection"]}
STORM = {"special_rules": {"storm": {"then": {"do": "bad-weather"}}}}
ASK = {"detect": "ask", "naval-intercept": "never"}
BLIND = {"rcs": {"rows": {"blind": {"aircraft": []}}}}


def fleets(nato, wp, orders=None, **changes):
    """NATO's first segment. Every die so far has missed."""
    made = scene(nato, wp, **{"initiative": "nato", "tables": BLIND} | changes)
    return begin(made, orders={"naval-intercept": "never"} | (orders or {}))


def blind(type, hex, **more):
    return ship(type, hex, sensors="blind", **more)


def attempts(game):
    rolls = [each for each in events(game, "rolled") if "to detect" in each.purpose]
    return [(each.purpose.split()[0], each.face) for each in rolls]


def question(game):
    assert game.decision.kind == "detect"
    return game.decision.prompt.removeprefix("Try to detect ").removesuffix(" or less")


def wait_until(game, text):
    while not question(game).startswith(text):
        game.apply("wait")
    return game


@pytest.mark.rule("24.5")
def test_example_two_submarines_at_two_hexes():
    game = fleets({"US": ship("boat", "0506")}, {"SU": ship("boat", "0512")}, ASK, **ADVANCED)
    wait_until(order(order(game, "sail US"), "to 0510"), "submarines")
    assert question(game) == "submarines in 0512 with US, on 1"
    wait_until(order(game, "try", 8), "submarines")
    assert question(game) == "submarines in 0510 with SU, on 1"
    order(game, "try", 1)
    assert (afloat(game, "US").detected, afloat(game, "SU").detected) == (True, False)

    wait_until(order(game, "to 0512"), "submarines")
    assert afloat(game, "US").hex == "0512", "no attempt from 0511, which is in the same band"


@pytest.mark.rule("24.3")
@pytest.mark.parametrize(("roll", "detected"), [(1, True), (2, True), (3, False)])
def test_example_an_atlantic_finds_a_submarine_at_two_hexes(roll, detected):
    types = {"atlantic": TYPES["orion"] | {"sensors": "older-patrol"}}
    air = {"nato_air": {"BR": flyer("atlantic", "west")}, "aircraft": types}
    game = fleets(None, {"SU": ship("boat", "0512")}, ASK, **air, **ADVANCED)
    wait_until(order(game, "search 0510 with BR"), "submarines")
    assert question(game) == "submarines in 0512 with BR, on 2"
    assert afloat(order(game, "try", roll), "SU").detected == detected


@pytest.mark.rule("24.3")
def test_a_search_waits_until_it_is_nearest_in_each_band():
    air = {"nato_air": {"P-3": flyer("orion", "west")}}
    game = fleets(None, {"SU": blind("tender", "0513")}, **air, **ADVANCED)
    order(game, "search 0510 with P-3", 5, 7)  # 4 at six hexes, and 7 at three
    assert attempts(game) == [("P-3", 5), ("P-3", 7)]
    assert afloat(game, "SU").detected


@pytest.mark.rule("24", "24.5")
@pytest.mark.parametrize(("changes", "detected"), [({}, False), (ADVANCED, True)])
def test_a_ship_that_stops_uses_the_attempt_that_it_saved(changes, detected):
    game = fleets({"N": ship("group", "0503")}, {"W": blind("tender", "0512")}, **changes)
    order(game, "sail N to 0508", 2)
    assert attempts(game) == [("N", 2)] * detected
    assert afloat(game, "W").detected == detected


@pytest.mark.rule("24")
def test_a_ship_has_one_attempt_in_the_band_and_one_in_the_hex_each_turn():
    game = fleets({"N": ship("group", "0503")}, {"W": blind("tender", "0512")}, **ADVANCED)
    order(game, "sail N to 0503 via 0512")
    assert len(attempts(skip_to(game, "first-initiative", turn=2))) == 2
    assert len(attempts(order(game, "sail N to 0511"))) == 3


@pytest.mark.rule("24")
def test_ruling_ships_that_lie_still_try_once_a_turn():
    options = ["advanced-detection"]
    game = fleets({"N": ship("group", "0509")}, {"W": blind("tender", "0512")}, options=options)
    assert attempts(game) == [], "it may yet sail closer"
    assert len(attempts(skip_to(game, "first-initiative", turn=2))) == 1


@pytest.mark.rule("24")
def test_surface_ships_and_submarines_in_a_hex_are_detected_separately():
    enemy = {"A": blind("tender", "0512"), "B": blind("tender", "0512"), "S": blind("boat", "0512")}
    game = order(fleets({"N": ship("group", "0503")}, enemy, **ADVANCED), "sail N to 0511", 1)
    assert [each.id for each in game.view("nato").sea.ships("wp")] == ["A", "B"]


@pytest.mark.rule("2.4", "24")
def test_ruling_the_question_is_the_same_whatever_is_under_the_marker():
    def asked(kind):
        game = fleets({"N": ship("group", "0503")}, {"W": blind(kind, "0512")}, ASK, **ADVANCED)
        order(game, "sail N to 0512")
        questions = []
        while game.decision.kind == "detect":
            questions.append(game.decision)
            order(game, "try")
        return questions, [str(event) for event in game.view("nato").events]

    assert asked("boat") == asked("tender")
    assert len(asked("boat")[0]) == 4


@pytest.mark.rule("24")
def test_ruling_land_still_blocks_a_ships_lookouts():
    island = {"hexes": {"0511": {"terrain": "clear", "country": "GDR"}}}
    for changes, made in ((island, 0), ({}, 1)):
        enemy = {"W": blind("tender", "0512")}
        game = fleets({"N": ship("group", "0509")}, enemy, **changes, **ADVANCED)
        assert len(attempts(order(game, "sail N to 0510"))) == made


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("rules", "clear", "bad"), [({}, 3, 2), (ADVANCED, 5, 3)])
def test_bad_weather_halves_the_range_of_detection(rules, clear, bad):
    for weather, range in (({}, clear), (STORM, bad)):
        navies = {"N": ship("group", "0503", sensors="us-warship")}, {"W": blind("tender", "0512")}
        game = fleets(*navies, {"detect": "at-once"}, **rules, **weather)
        order(game, "sail N to 0511", 1, 1)
        assert (afloat(game, "W").detected, afloat(game, "N").hex) == (True, f"05{12 - range:02}")


def next_turn(game, *dice):
    """With these dice in the end stage."""
    skip_to(game, "third-initiative")
    while game.turn == 1:
        order(game, game.decision.options[0], *dice)
    return game


@pytest.mark.rule("24")
@pytest.mark.parametrize(
    ("changes", "hex", "stays"),
    [({}, "0503", True), (ADVANCED, "0503", False), (ADVANCED, "0508", True)],
)
def test_contact_with_a_surface_ship_is_lost_out_of_range(changes, hex, stays):
    enemy = {"W": blind("tender", "0512", detected=True, ecm=9)}
    game = next_turn(fleets({"N": ship("group", hex)}, enemy, **changes), 1)
    assert afloat(game, "W").detected == stays


@pytest.mark.rule("24")
@pytest.mark.parametrize(
    ("changes", "roll", "stays"), [({}, 1, True), (ADVANCED, 4, False), (ADVANCED, 5, True)]
)
def test_a_submarine_in_range_breaks_contact_on_its_ecm(changes, roll, stays):
    enemy = {"W": blind("boat", "0512", detected=True, ecm=4)}
    game = next_turn(fleets({"N": ship("group", "0511", detected=True)}, enemy, **changes), roll)
    assert ("W" in [each.ship for each in events(game, "contact-lost")]) != stays
    assert "break contact" not in told(game, "wp")


@pytest.mark.rule("24")
@pytest.mark.parametrize(
    ("dice", "lost"), [((1, 4), ["A", "B"]), ((1, 5), ["A"]), ((5, 1), ["B"]), ((5, 5), [])]
)
def test_each_submarine_in_a_hex_breaks_contact_on_its_own_roll(dice, lost):
    game = wolf_pack(*dice)
    assert [each.ship for each in events(game, "contact-lost")] == lost
    assert [id for id in "AB" if not afloat(game, id).detected] == lost


def wolf_pack(*dice):
    """A and B have rolled to break contact, and it is the next turn. C and T lie far off."""
    pack = {id: blind("boat", "0512", detected=True, ecm=4) for id in "AB"}
    pack |= {"C": blind("boat", "0516"), "T": blind("tender", "0516")}
    return next_turn(fleets({"N": ship("group", "0511")}, pack, **ADVANCED), *dice)


@pytest.mark.parametrize(("joiner", "hidden"), [("T", ["A", "C"]), ("C", [])])
def test_ruling_a_submarine_that_slipped_away_is_seen_when_its_stack_forms_anew(joiner, hidden):
    game = order(skip_to(wolf_pack(1, 5), "first-reaction"), f"sail {joiner} to 0512")
    assert [id for id in "ABC" if not afloat(game, id).detected] == hidden


def test_a_submarine_that_slipped_away_leaves_its_stack_unseen():
    game = order(skip_to(wolf_pack(1, 5), "first-reaction"), "sail A to 0513")
    assert not afloat(game, "A").detected


def gap(side="wp", kind="boat", **changes):
    """X is in C6, and the sonobuoys in C5."""
    chart = OCEAN | {"sonobuoys": ["C5"], "airfields": {"base": airfield("C9", "SUN")}}
    navies = ({"X": ship(kind, "C6")}, None)[:: 1 if side == "nato" else -1]
    return fleets(*navies, **ADVANCED | {"initiative": side, "strategic_map": chart} | changes)


@pytest.mark.rule("24")
@pytest.mark.parametrize(("dice", "detected"), [((2, 4), False), ((2, 3), True), ((6, 10), True)])
def test_sonobuoys_find_a_submarine_unless_two_dice_make_six(dice, detected):
    game = order(gap(), "sail X to C4", *dice)
    assert [each.hex for each in events(game, "ships-detected")] == ["C5"] * detected
    assert not [each for each in game.view("nato").events if "sonobuoys" in each.text]


@pytest.mark.rule("24")
@pytest.mark.parametrize("changes", [{"side": "nato"}, {"kind": "tender"}, {"options": []}])
def test_sonobuoys_are_for_the_pacts_submarines_under_advanced_detection(changes):
    game = order(gap(**changes), "sail X to C4")
    assert (attempts(game), afloat(game, "X").detected) == ([], False)


@pytest.mark.rule("18.2.2", "24")
@pytest.mark.parametrize(("warhead", "detected"), [("small", False), ("high-explosive", True)])
def test_ruling_only_a_nuclear_attack_on_them_destroys_sonobuoys(warhead, detected):
    bomber = {"role": "strike", "bombing": 9, "movement": 200, "hits": 3, "nuclear": True}
    armed = {"escalation": {"nuclear": True, "released": ["wp"]}, "aircraft": {"bomber": bomber}}
    game = gap(wp_air={"B-1": flyer("bomber", "base", nation="SUN")}, **armed)
    order(game, f"strike SONOBUOYS-C5 with B-1 warhead {warhead}", 1)
    assert afloat(order(game, "sail X to C4", MISS, MISS), "X").detected == detected


@pytest.mark.rule("24", "30.12.1")
@pytest.mark.parametrize(("hex", "hidden"), [("C5", ()), ("C6", ("X",))])
def test_ruling_a_hex_of_sonobuoys_is_within_detection_range(hex, hidden):
    chart = OCEAN | {"sonobuoys": ["C5"], "regions": {"westlant": ["C5", "C6"]}}
    boat = {"X": ship("boat", hex, kind="missile-submarine")}
    switches = ["advanced-detection", "missile-submarines"]
    game = skip_to(fleets(None, boat, strategic_map=chart, options=switches), "first-initiative", 2)
    assert game.view().sea.hidden == hidden


def test_the_bundled_table_passes_through_the_printed_rows():
    rows = rs.load_scenario("north-sea").tables.rcs.rows
    assert "".join(map(str, rows["e-3a"].aircraft)) == "999999888777554433222"
    assert "".join(map(str, rows["e-3a"].surface)) == "99999999988776655444"
    assert all(row.provenance for row in rows.values())


@pytest.mark.rule("24", "24.5")
def test_the_standing_order_waits_for_an_enemy_ship_that_is_closing():
    game = fleets({"N": blind("tender", "0503")}, {"W": ship("group", "0512")}, **ADVANCED)
    order(game, "sail N to 0511", 1)
    assert [(each.hex, each.rule) for each in events(game, "ships-detected")] == [("0511", "24")]


@pytest.mark.rule("24.5")
def test_two_ships_that_lie_still_may_find_each_other_at_once():
    game = fleets({"N": ship("group", "0509")}, {"W": ship("group", "0512")}, **ADVANCED)
    while not attempts(game):
        order(game, game.decision.options[0], 1, 1)
    assert (afloat(game, "N").detected, afloat(game, "W").detected) == (True, True)
