"""The Pact's supply through headquarters [29], and what unrest and blockade do to supply."""

import pytest
from field import field, skip_to, unit
from manoeuvres import LANE, in_turn, ports, refusal, row, terrain
from seas import seas, ship

import redstrike as rs

FRONT = {"FRONT": unit("front-hq", "0518")}
ARMY = {"ARMY": unit("army-hq", "0510", parent="FRONT")}


def begun(wp, nato=None, **changes):
    changes = {"rules": "advanced", "sides": {"wp": {"controls": ["frg"]}}} | changes
    return in_turn(rs.Game(field(nato, wp, **changes), 1), 1)


def cut_off(game):
    return {each.id for each in game.view().units() if each.supply != "supplied"}


def special(do, **what):
    return {"special_rules": {"event": {"then": {"do": do, **what}}}}


@pytest.mark.rule("29")
@pytest.mark.parametrize(("rules", "lost"), [("advanced", {"W-2"}), ("standard", set())])
def test_a_unit_is_supplied_within_four_hexes_of_its_army(rules, lost):
    wp = {"W-1": unit("tanks", "0506", parent="ARMY"), "W-2": unit("tanks", "0505", parent="ARMY")}
    assert cut_off(begun(FRONT | ARMY | wp, rules=rules)) == lost


@pytest.mark.rule("29")
def test_an_army_more_than_eight_hexes_from_a_front_supplies_nothing():
    wp = {
        "ARMY": unit("army-hq", "0509", parent="FRONT"),
        "W-1": unit("tanks", "0509", parent="ARMY"),
    }
    game = begun(FRONT | wp)
    assert cut_off(game) == {"ARMY", "W-1"}
    assert in_turn(game, 2).view().unit("W-1").out_of_supply


@pytest.mark.rule("29")
def test_a_front_with_no_line_to_a_source_supplies_nothing():
    wp = FRONT | ARMY | {"W-1": unit("tanks", "0510", parent="ARMY")}
    assert cut_off(begun(wp, sides={"wp": {"supply_sources": []}})) == set(wp)


@pytest.mark.rule("29")
def test_another_army_does_not_supply_a_unit():
    wp = {
        "OTHER": unit("army-hq", "0517", parent="FRONT"),
        "W-1": unit("tanks", "0517", parent="ARMY"),
    }
    assert cut_off(begun(FRONT | ARMY | wp)) == {"W-1"}


@pytest.mark.rule("29")
def test_the_line_is_counted_around_obstacles():
    wp = FRONT | ARMY | {"W-1": unit("tanks", "0506", parent="ARMY")}
    assert cut_off(begun(wp, map={"hexes": terrain("lake", "0508")})) == {"W-1"}


@pytest.mark.rule("29")
@pytest.mark.parametrize(("guard", "lost"), [({}, {"W-1"}), ({"W-2": unit("foot", "0508")}, set())])
def test_an_empty_enemy_zone_breaks_the_line(guard, lost):
    wp = FRONT | ARMY | {"W-1": unit("tanks", "0506", parent="ARMY")} | guard
    game = begun(wp, {"N-1": unit("division", "0608")}, map={"water_hexsides": ["0509-0608"]})
    assert cut_off(game) - {"N-1"} == lost


def test_nato_needs_no_headquarters():
    nato = {"CORPS": unit("corps-hq", "0500"), "N-1": unit("foot", "0909", parent="CORPS")}
    assert cut_off(begun(FRONT, nato, sides={})) == set()


@pytest.mark.rule("29")
def test_ruling_an_army_draws_on_any_front():
    wp = {"FRONT": unit("front-hq", "0519"), "OTHER": unit("front-hq", "0515")}
    assert cut_off(begun(wp | ARMY)) == set()


@pytest.mark.rule("29")
def test_ruling_a_front_supplies_its_own_units_at_eight_hexes():
    wp = {
        "W-1": unit("tanks", "0510", parent="FRONT"),
        "W-2": unit("tanks", "0509", parent="FRONT"),
    }
    assert cut_off(begun(FRONT | wp)) == {"W-2"}


@pytest.mark.rule("29", "2.2")
def test_an_independent_unit_draws_on_any_headquarters():
    wp = {"W-1": unit("tanks", "0506"), "W-2": unit("tanks", "0505")}
    assert cut_off(begun(FRONT | ARMY | wp)) == {"W-2"}


@pytest.mark.rule("29")
def test_ruling_the_units_of_a_destroyed_army_draw_on_its_front():
    wp = {
        "ARMY": unit("army-hq", "0110", parent="FRONT", hits=3),
        "W-1": unit("tanks", "0111", parent="ARMY"),
        "W-2": unit("tanks", "0917", parent="ARMY"),
    }
    front = {"FRONT": unit("front-hq", "0916")}
    nato = {"N-1": unit("tanks", "0109", strength=30)}
    game = begun(front | wp, nato, initiative="nato", sides={})
    assert "W-2" in cut_off(game)
    game = skip_to(game, "first-combat")
    game.set_standing_order("wp", "withdrawal", "never")
    game.fix_dice(10)
    game.apply("attack 0110 with all contact")
    assert in_turn(game, 2).view().eliminated == ("ARMY",)
    assert cut_off(game) == {"W-1"}


def test_ruling_what_depends_on_a_headquarters_not_yet_in_play_traces_to_a_source():
    wp = {
        "FRONT": unit("front-hq", "0519", turn=2),
        "ARMY": unit("army-hq", "0505", parent="FRONT"),
        "W-1": unit("tanks", "0505", parent="ARMY"),
        "W-2": unit("tanks", "0515", parent="ARMY"),
        "W-3": unit("tanks", "0101", parent="FRONT"),
    }
    game = begun(wp)
    assert cut_off(game) == {"W-2"}
    assert cut_off(in_turn(game, 2)) == {"ARMY", "W-1", "W-2", "W-3"}


def test_with_no_headquarters_at_all_the_pact_traces_to_a_source():
    assert cut_off(begun({"W-1": unit("tanks", "0505")})) == set()


@pytest.mark.rule("29")
def test_ruling_a_reinforcement_has_a_turn_to_join_its_army():
    game = begun(FRONT | ARMY | {"W-1": unit("tanks", "0519", parent="ARMY", turn=1)})
    assert game.view().unit("W-1").supply == "cut-off"
    game.apply("move W-1 0511")
    assert cut_off(in_turn(game, 2)) == set()


@pytest.mark.rule("29")
@pytest.mark.parametrize(("hex", "lost"), [("0510", set()), ("0509", {"W-1"})])
def test_ruling_an_obstacle_in_the_hex_of_a_headquarters_does_not_stop_it(hex, lost):
    wp = FRONT | ARMY | {"W-1": unit("tanks", "0508", parent="ARMY")}
    city = {"hexes": terrain("city", hex)}
    assert cut_off(begun(wp, area=LANE, map=city, **special("unrest", where=[hex]))) == lost


def coast():
    """Row 09 is sea and row 08 its shore, with a port in 0818."""
    chart = ports("0818")
    chart["hexes"] |= {f"08{column:02}": {"zone": "gulf"} for column in range(20)}
    sea = {"terrain": "sea", "zone": "gulf", "country": None}
    chart["hexes"] |= {f"09{column:02}": sea for column in range(20)}
    return chart


ASHORE = FRONT | ARMY | {"W-1": unit("tanks", "0802", parent="ARMY")}


@pytest.mark.rule("29")
def test_a_unit_on_the_coast_draws_on_a_port_without_its_headquarters():
    inland = {"W-2": unit("tanks", "0702", parent="ARMY")}
    assert cut_off(begun(ASHORE | inland, map=coast())) == {"W-2"}


@pytest.mark.rule("29")
@pytest.mark.parametrize(
    ("rules", "detected", "lost"),
    [("advanced", True, {"W-1"}), ("advanced", False, set()), ("standard", True, set())],
)
def test_ruling_the_line_by_sea_keeps_out_of_the_range_of_a_detected_ship(rules, detected, lost):
    picket = {"N-1": ship("group", "0503", detected=detected)}
    scenario = seas(picket, wp={"W-1": unit("foot", "0402")}, rules=rules)
    assert cut_off(in_turn(rs.Game(scenario, 1), 1)) == lost


@pytest.mark.rule("8.3")
@pytest.mark.parametrize(("hex", "lost"), [("0505", {"N-1"}), ("0500", {"N-1"}), ("0508", set())])
def test_civil_unrest_cuts_a_line_and_closes_a_source(hex, lost):
    changes = {"area": LANE, "map": {"hexes": terrain("city", hex)}, "rules": "standard"}
    nato = {"N-1": unit("foot", "0507")}
    game = begun({}, nato, sides={}, initiative="nato", **changes, **special("unrest", where=[hex]))
    assert cut_off(game) == lost


def test_ruling_a_train_passes_through_civil_unrest():
    chart = {"hexes": terrain("city", "0515"), "railways": [row(10, 19)]}
    wp, sides = {"W-1": unit("foot", "0519")}, {"wp": {"rail": 5}}
    game = begun(wp, map=chart, sides=sides, **special("unrest", where=["0515"]))
    game.apply("rail W-1 0514")
    assert (game.view().world.unrest, game.view().unit("W-1").hex) == (("0515",), "0514")


@pytest.mark.rule("8.4")
@pytest.mark.parametrize("blockaded", [True, False])
def test_a_blockaded_port_is_no_source_and_takes_no_transport(blockaded):
    sides = {"wp": {"supply_sources": [], "transport": 5}}
    chart = ports("0518", "0112") | {"airfields": {"east": {"name": "East", "hex": "0915"}}}
    changes = special("blockade", ports=["port-0518", "port-0112"]) if blockaded else {}
    game = begun({"W-1": unit("foot", "0915")}, map=chart, sides=sides, **changes)
    assert cut_off(game) == ({"W-1"} if blockaded else set())
    if blockaded:
        assert refusal(game, "transport W-1 0518").rule == "11.4.1"
    else:
        game.apply("transport W-1 0518")
