"""Flights against the range characteristics summary, and the options that bear on detection.

Every flight starts at FAR (0529) and runs west along row 05, so ranges are differences of columns.
"""

import pytest
from atlantic import atlantic
from field import events, skip_to, unit
from naval_air import MISS, OCEAN, airfield, begin, order, scene
from raids import told
from seas import ship
from skies import flyer
from sorties import columns, radar

ADVANCED = {"options": ["advanced-detection"]}
STORM = {"special_rules": {"storm": {"then": {"do": "bad-weather"}}}}
_BOMBER = {"role": "strike", "bombing": 5, "anti_ship": 5, "movement": 300, "hits": 3}
TYPES = {
    "raider": _BOMBER,
    "f-117": _BOMBER | {"stealth": True},
    "hind": _BOMBER | {"helicopter": True},
    "e-3a": {"role": "early-warning", "sensors": "e-3a"},
    "e-2c": {"role": "early-warning", "sensors": "e-2c"},
    "eagle": {"role": "fighter", "anti_air": 6, "movement": 200, "hits": 3},
}


def raid(watcher="nato", type="raider", *, ships=None, air=None, ask=True, **changes):
    """The watcher's enemy is about to move, and has B-1 at FAR."""
    flier, country = ("wp", "GDR") if watcher == "nato" else ("nato", "FRG")
    hexes = {f"05{column}": {"terrain": "clear", "country": "GDR"} for column in range(20, 29)}
    hexes["0529"] = {"terrain": "clear", "country": country}
    nation = changes.pop("nation", country)
    forces = {f"{flier}_air": {"B-1": flyer(type, "far", nation=nation)}, f"{watcher}_air": air}
    fields = {"far": airfield("0529", country), "west": {"hex": "0100"}, "east": {"hex": "0119"}}
    fields = {id: {"name": id, "anti_air": 0} | each for id, each in fields.items()}
    orders = changes.pop("orders", {"detect": "ask"} if ask else {})
    setting = {"tables": {}, "aircraft": TYPES, "hexes": hexes, "initiative": flier}
    made = scene(
        **{f"{watcher}_ships": ships},
        **forces,
        airfields=fields | changes.pop("airfields", {}),
        **setting | changes,
    )
    return begin(made, orders=orders)


def column(game):
    return int(game.view().air.flights[game.decision.about[0]].hex[2:])


def needed(game):
    return int(game.decision.prompt.split()[-3])


def offers(game, at, tries=None):
    """Each range from column `at` that is offered, and its number. `tries` gives ranges rolls."""
    offered, tries = [], dict(tries or {})
    while game.decision.kind == "detect":
        range = abs(column(game) - at)
        offered.append((range, needed(game)))
        if range in tries:
            order(game, "try", tries.pop(range))
        else:
            game.apply("wait")
    return offered


def found(game):
    seen = events(game, "detected")
    return [(each.hex, each.by) for each in seen if each.by != "its own radar"]


def looks(game):
    return [each.face for each in events(game, "rolled") if "the detection of" in each.purpose]


@pytest.mark.rule("24", "24.4")
def test_example_a_us_surface_group_keeps_its_nerve():
    game = raid(ships={"SAG": ship("group", "0505", sensors="us-warship")}, **ADVANCED)
    order(game, "interdict 0502 with B-1")
    offered = offers(game, 5, {6: 4, 1: 9, 0: 6})
    assert [range for range, _ in offered] == [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    assert [dict(offered)[range] for range in (9, 6, 5, 1, 0)] == [1, 3, 4, 8, 9]
    assert looks(game) == [4, 9, 6]
    assert found(game) == [("0505", "an unseen ship")]


@pytest.mark.rule("24", "24.4")
def test_example_a_soviet_ship_tries_again_in_a_new_band():
    game = raid("wp", ships={"SAG": ship("group", "0505")}, **ADVANCED)
    order(game, "interdict 0502 with B-1")
    assert offers(game, 5, {9: 6, 5: 4}) == [(9, 1), (5, 4)]
    assert found(game) == [("0510", "an unseen ship")]


@pytest.mark.rule("24.1")
@pytest.mark.parametrize(("roll", "hex"), [(5, "0503"), (6, "0502")])
def test_ruling_example_a_headquarters_needs_5_at_one_hex_and_7_in_its_own(roll, hex):
    game = raid(nato={"HQ": unit("corps-hq", "0502")}, **ADVANCED)
    order(game, "strike HQ with B-1")
    assert offers(game, 2, {1: roll, 0: 7}) == [(1, 5), (0, 7)][: 1 + (roll > 5)]
    assert found(game) == [(hex, "HQ")]


@pytest.mark.rule("24.1")
@pytest.mark.parametrize(
    ("changes", "offered"),
    [
        ({"nato": {"N-1": unit("foot", "0502")}}, [(0, 7)]),
        ({"nato": {"N-1": unit("foot", "0502")}} | ADVANCED, [(0, 5)]),
        ({"nato": {"N-1": unit("corps-hq", "0502")}}, [(0, 7)]),
        ({"airfields": {"n-1": airfield("0502", "FRG")}}, []),
        ({"airfields": {"n-1": airfield("0502", "FRG")}} | ADVANCED, [(1, 5), (0, 7)]),
    ],
)
def test_what_is_on_the_ground_has_its_own_row(changes, offered):
    assert offers(order(raid(**changes), "strike N-1 with B-1"), 2) == offered


@pytest.mark.rule("24.2")
def test_example_an_e_3a_fails_at_20_hexes_and_succeeds_at_15():
    game = raid(air={"E-1": flyer("e-3a", "0502")}, **ADVANCED)
    order(game, "interdict 0502 with B-1")
    assert offers(game, 2, {20: 7, 15: 3}) == [(20, 2), (15, 4)]
    assert found(game) == [("0517", "FLIGHT-1")]


@pytest.mark.rule("24")
def test_a_watcher_has_four_attempts_at_most_however_far_the_target_flies():
    game = raid(air={"E-1": flyer("e-3a", "0502")}, **ADVANCED)
    order(game, "interdict 0502 with B-1")
    offered = offers(game, 2, dict.fromkeys(range(21), MISS))
    assert offered == [(20, 2), (15, 4), (5, 9), (0, 9)]


@pytest.mark.rule("24")
@pytest.mark.parametrize(("policy", "ranges"), [("always", [6, 1, 0]), ("at-once", [9, 5, 0])])
def test_the_standing_order_waits_for_the_best_range_in_each_band(policy, ranges):
    ships = {"SAG": ship("group", "0505", sensors="us-warship")}
    for misses, range in enumerate(ranges):
        game = raid(ships=ships, orders={"detect": policy}, **ADVANCED)
        order(game, "interdict 0502 with B-1", *[MISS] * misses, 1)
        assert found(game)[0][0] == f"05{5 + range:02}"


@pytest.mark.rule("24")
def test_the_standing_order_does_not_wait_for_a_flight_that_has_stopped_closing():
    game = raid(ships={"SAG": ship("group", "0208", sensors="us-warship")}, ask=False, **ADVANCED)
    order(game, "interdict 0502 with B-1", MISS, 6)
    assert found(game)[0] == ("0509", "an unseen ship"), "its second hex at a range of 3"


@pytest.mark.rule("24.2")
@pytest.mark.parametrize(("changes", "offered"), [({}, (2, 5)), (ADVANCED, (4, 2))])
def test_a_patrol_has_the_row_of_its_radar(changes, offered):
    made = raid(air={"F-1": flyer("eagle", "west")}, **changes).scenario
    game = begin(made, nato=["patrol F-1 0503"], orders={"detect": "ask", "patrol": "never"})
    order(game, "interdict 0502 with B-1")
    assert (game.decision.side, column(game) - 3, needed(game)) == ("nato", *offered)


@pytest.mark.rule("24")
@pytest.mark.parametrize(("watcher", "modifier"), [("nato", 2), ("wp", 3)])
def test_helicopters_are_harder_to_detect(watcher, modifier):
    hex = "0502" if watcher == "nato" else "0517"
    for roll in (5 - modifier, 6 - modifier):
        game = raid(watcher, "hind", ask=False, **{watcher: {"P": unit("foot", hex)}}, **ADVANCED)
        order(game, "strike P with B-1", roll)
        assert found(game) == [(hex, "P" if roll + modifier == 5 else "its own attack")]


@pytest.mark.rule("24")
def test_an_operational_sector_needs_no_roll():
    game = raid(sectors=radar("nato", columns(0, 9)), **ADVANCED)
    order(game, "interdict 0502 with B-1")
    assert (found(game), looks(game)) == ([("0509", "the air defence network")], [])


def overseas(fields, *, air=None, flier="wp", **chart):
    """The flier's B-1 is at BASE, on the strategic map."""
    made = scene(
        **{"nato_air": air, f"{flier}_air": {"B-1": flyer("raider", "base")}},
        aircraft=TYPES,
        initiative=flier,
        options=chart.pop("options", ["advanced-detection"]),
        strategic_map=OCEAN | {"airfields": fields} | chart,
    )
    return begin(made, orders={"detect": "ask"})


def places(game):
    """Each hex where an attempt is offered, by whom, and its number. Every attempt fails."""
    offered = []
    while game.decision.kind == "detect":
        flight, watcher = game.decision.about
        offered.append((game.view().air.flights[flight].hex, watcher, needed(game)))
        order(game, "try")
    return offered


@pytest.mark.rule("24.1.1", "24.6")
@pytest.mark.parametrize("advanced", [True, False])
def test_a_strategic_radar_tries_once_beside_its_hex_and_once_in_it(advanced):
    options = ["advanced-detection"] * advanced
    game = overseas({"base": airfield("C9", "SUN")}, radars={"C5": "nato"}, options=options)
    order(game, "interdict 0902 with B-1")
    assert places(game) == [("C6", "RADAR-C5", 3), ("C5", "RADAR-C5", 5)] * advanced


@pytest.mark.rule("16.8", "24.6")
def test_ruling_a_strategic_radar_works_until_its_fourth_hit():
    game = overseas({"base": airfield("C9", "SUN")}, radars={"C5": "nato"})
    game.set_standing_order("nato", "detect", "always")
    while not any(hit.destroyed for hit in events(game, "installation-hit")):
        if "fly" not in map(str, game.decision.options):
            skip_to(game, "first-initiative", turn=game.turn + 1)
        order(game, "strike RADAR-C5 with B-1", MISS, MISS, 1)
    assert [hit.hits for hit in events(game, "installation-hit")] == [2, 4]
    before = looks(game)
    assert len(before) == 4, "two attempts on each raid"
    order(skip_to(game, "first-initiative", turn=game.turn + 1), "interdict 0902 with B-1")
    assert looks(game) == before


@pytest.mark.rule("24.6")
@pytest.mark.parametrize("advanced", [True, False])
def test_a_line_of_communication_detects_without_a_roll(advanced):
    fields = {"base": airfield("C2", "USA"), "goal": airfield("C8", "USA")}
    lines = {"main": {"name": "Main", "hexes": {"C6": 0, "C5": 0}}}
    game = overseas(fields, flier="nato", lines=lines, options=["advanced-detection"] * advanced)
    order(game, "ferry GOAL with B-1")
    assert (found(game), looks(game)) == ([("C5", "a line of communication")] * advanced, [])


@pytest.mark.rule("24")
def test_ruling_on_the_strategic_map_each_band_is_read_at_its_first_cell():
    game = overseas({"base": airfield("C9", "SUN")}, air={"E-1": flyer("e-3a", "C5")})
    order(game, "interdict 0902 with B-1")
    assert places(game) == [("C7", "E-1", 3), ("C6", "E-1", 8), ("C5", "E-1", 9)]


@pytest.mark.rule("24.7")
def test_example_an_e_2_in_d15_just_reaches_1800():
    """Ten to the transition hex D16, and five from there."""
    game = atlantic(
        {"CV": ship("carrier", "D15", sensors="merchant")},
        aircraft=TYPES | {"e-2c": TYPES["e-2c"] | {"tailhook": True}},
        air_units={
            "E-2": {"side": "nato", "type": "e-2c"},
            "B-1": {"side": "wp", "type": "raider"},
        },
        air_setup={"E-2": "CV", "B-1": "brand"},
        map={"air_defence": None},
        sides={"wp": {"supply": 10}},
        **ADVANCED,
    )
    game.set_standing_order("nato", "detect", "ask")
    order(game, "interdict 1801 with B-1 via 1800")
    assert [each for each in places(game) if each[1] == "E-2"] == [("1800", "E-2", 2)]


@pytest.mark.rule("30.11")
@pytest.mark.parametrize("rules", [[], ["advanced-detection"]])
def test_stealth_is_sought_only_in_a_watchers_hex_with_the_roll_doubled(rules):
    post = {"nato": {"HQ": unit("corps-hq", "0502")}, "air": {"E-1": flyer("e-3a", "0509")}}
    post["sectors"] = radar("nato", columns(0, 9))
    for roll, seen in ((3, [("0502", "HQ")]), (4, [])):
        game = raid(type="f-117", options=["stealth", *rules], **post)
        order(game, "strike HQ with B-1")
        assert (column(game), game.decision.about[0]) == (9, "FLIGHT-2")
        order(game, "try")
        assert (column(game), needed(game)) == (2, 7)
        offers(order(game, "try", roll), 2)
        assert found(game) == seen
    game = raid(type="f-117", options=rules, ask=False, **post)
    assert found(order(game, "strike HQ with B-1")) == [("0509", "the air defence network")]


@pytest.mark.rule("30.11")
@pytest.mark.parametrize("on", [True, False])
def test_ruling_stealth_stays_hidden_when_it_attacks_a_ship(on):
    ships = {"SAG": ship("group", "0505", detected=True)}
    game = raid(type="f-117", ships=ships, ask=False, options=["stealth"] * on)
    order(game, "strike SAG with B-1")
    assert found(game) == [("0505", "its own attack")] * (not on)


@pytest.mark.rule("30.9")
@pytest.mark.parametrize("rules", [[], ["advanced-detection"]])
def test_ruling_a_single_sortie_halves_the_chance_rounding_up(rules):
    """The Pact's troops need 6 under the standard rule and 5 under the advanced."""
    for how, roll, by in (("single", 3, "P"), ("single", 4, ""), ("", 4, "P")):
        post = {"wp": {"P": unit("foot", "0517")}, "options": ["single-sortie", *rules]}
        game = raid("wp", nation="USA", ask=False, **post)
        order(game, f"strike P with B-1 {how}", roll)
        assert found(game) == [("0517", by or "its own attack")]


@pytest.mark.parametrize(
    ("option", "type", "table", "highest"),
    [
        ("stealth", "f-117", {"stealth": 3}, 2),
        ("single-sortie", "raider", {"single_sortie": {"detection": 0.2}}, 1),
    ],
)
def test_the_table_says_how_hard_stealth_and_a_single_sortie_are_to_see(
    option, type, table, highest
):
    """The Pact's troops need 6."""
    post = {"wp": {"P": unit("foot", "0517")}, "tables": {"advanced-air": table}}
    for roll in (highest, highest + 1):
        game = raid("wp", type, nation="USA", ask=False, options=[option], **post)
        order(game, "strike P with B-1" + " single" * (option != "stealth"), roll)
        assert (("0517", "P") in found(game)) == (roll == highest)


@pytest.mark.rule("30.14")
@pytest.mark.parametrize(("rules", "clear", "bad"), [({}, 10, 5), (ADVANCED, 20, 10)])
def test_ruling_bad_weather_halves_the_range_of_detection(rules, clear, bad):
    for weather, range in (({}, clear), (STORM, bad)):
        game = raid(air={"E-1": flyer("e-3a", "0502")}, **rules, **weather)
        assert column(order(game, "interdict 0502 with B-1")) - 2 == range


@pytest.mark.rule("13.2", "24")
@pytest.mark.parametrize(("changes", "rule"), [({}, "13.2"), (ADVANCED, "24")])
def test_each_watcher_has_its_own_turn_until_one_succeeds(changes, rule):
    game = raid(nato={f"N-{n}": unit("foot", "0502") for n in (1, 2, 3)}, **changes)
    order(game, "strike N-1 with B-1").apply("wait")
    assert (game.decision.about[1], game.decision.rule) == ("N-2", rule)
    order(game, "try", 1)
    assert (found(game), game.decision.kind) == ([("0502", "N-2")], "movement")


@pytest.mark.rule("13", "24.4")
@pytest.mark.parametrize("detected", [True, False])
def test_a_flight_is_told_of_a_ships_attempt_only_if_the_ship_is_detected(detected):
    game = raid(ships={"SAG": ship("group", "0505", detected=detected)}, ask=False)
    order(game, "interdict 0502 with B-1", 1)
    assert ("the detection of" in told(game, "wp")) == detected
    assert "the detection of" in told(game, "nato")


@pytest.mark.rule("24")
def test_the_standing_order_tries_as_soon_as_a_flight_has_set_out_away_from_the_watcher():
    near = {"far": airfield("0518", "GDR")}
    game = raid(air={"E-1": flyer("e-3a", "0509")}, airfields=near, ask=False, **ADVANCED)
    order(game, "interdict 0522 with B-1", 1)
    assert found(game)[0][0] == "0519"


# A row that needs 7 at a range of 1, and 3 at a range of 3.
RAMP = {"rcs": {"rows": {"ramp": {"aircraft": [9, 7, 5, 3, 1]}, "blind": {"aircraft": []}}}}


def over_a_blind_patrol(**wp):
    """NATO's F-1 patrols 0504, and the Pact is about to move."""
    types = {"eagle": TYPES["eagle"] | {"sensors": "blind"}}
    types["raider"] = TYPES["eagle"] | {"sensors": "ramp"}
    made = scene(
        nato_air={"F-1": flyer("eagle", "west")}, aircraft=types, tables=RAMP, **wp, **ADVANCED
    )
    flights = ["offensive B-1"] * ("wp_air" in wp)
    return begin(made, nato=["patrol F-1 0504"], wp=flights)


@pytest.mark.rule("24.2")
@pytest.mark.parametrize(("hex", "roll"), [("0504", 7), ("0507", 3)])
def test_the_standing_order_has_a_mission_try_for_a_patrol_when_it_is_nearest(hex, roll):
    game = over_a_blind_patrol(wp_air={"B-1": flyer("raider", "east")})
    order(game, f"sweep {hex} with B-1", roll)
    assert [hex for hex, _ in found(game)][:1] == ["0504"]


@pytest.mark.rule("24.4")
@pytest.mark.parametrize(("hex", "roll"), [("0504", 7), ("0507", 3)])
def test_the_standing_order_has_a_ship_try_for_a_patrol_when_it_is_nearest(hex, roll):
    game = over_a_blind_patrol(wp_ships={"A": ship("tender", "0512", sensors="ramp")})
    order(game, f"sail A to {hex}", roll)
    assert [hex for hex, _ in found(game)] == ["0504"]


@pytest.mark.rule("24.4")
def test_the_standing_order_does_not_wait_for_a_scramble_to_come_nearer():
    made = scene(
        wp_ships={"A": ship("tender", "0505", sensors="ramp", detected=True)},
        nato_air={"F-1": flyer("eagle", "west")},
        wp_air={"B-1": flyer("raider", "east")},
        aircraft=TYPES | {"raider": _BOMBER | {"sensors": "blind"}},
        tables=RAMP,
        **ADVANCED,
    )
    game = order(begin(made, orders={"scramble": "all"}), "strike WEST with B-1", 1, 3)
    assert found(game)[1] == ("0502", "A")
