import pytest

import redstrike as rs
from redstrike.loading.writing import scenario_yaml

CARGO = "naval_setup: {CONVOY: {cargo: {%s}}}"
AWARD = "victory: {awards: {mine: {side: wp, points: 1, each: {side: wp, %s}}}}"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("naval_setup: {RAIDER: 3820}", "can't be on land"),
        ("naval_setup: {RAIDER: I18}", "can't be on land"),
        ("naval_setup: {RAIDER: 4228}", "which is neutral"),
        ("naval_setup: {RAIDER: 3121}", "only NATO's ships"),
        ("naval_setup: {RAIDER: 3010}", "widen 'airspace'"),
        ("naval_setup: {RAIDER: 9999}", "not on the map"),
        ("naval_setup: {RAIDER: A1}", "not on the strategic map"),
        ("naval_setup: {RAIDER: G17}", "lies on the operational map"),
        ("naval_setup: {RAIDER: NORHT-BOX}", "did you mean 'NORTH-BOX'"),
        ("naval_setup: {CONSORT: NORTH-BOX}", "the other side's holding box"),
        ("naval_setup: {RAIDER: {in_port: true, hex: 4125}}", "has no port"),
        ("naval_setup: {RAIDER: {in_port: true, hex: 3719}}", "not held by this unit's side"),
        ("naval_setup: {RAIDER: {in_port: true, hex: I17}}", "not held by this unit's side"),
        ("naval_setup: {RAIDER: {hits: 3}}", "would be sunk"),
        ("naval_setup: {RAIDER: {cargo: {port: rostock}}}", "only a convoy has"),
        ("naval_setup: {RAIDR: 4125}", "did you mean 'RAIDER'"),
        ("naval_setup: {GUARDS: 4125}", "put it in 'setup'"),
        ("setup: {RAIDER: 3820}", "put it in 'naval_setup'"),
        ("air_setup: {RAIDER: karup}", "put it in 'naval_setup'"),
        (CARGO % "port: esbjreg", "did you mean 'esbjerg'"),
        (CARGO % "port: antwerp", "widen 'airspace'"),
        (CARGO % "port: cape", "troops can't land at cape"),
        (CARGO % "port: rostock, troops: []", "not held by this unit's side"),
        (CARGO % "troops: GUARDS", "its arrival is not 'special'"),
        (CARGO % "troops: RIFELS", "did you mean 'RIFLES'"),
        (CARGO % "troops: [RIFLES, RIFLES]", "is already aboard"),
        ("naval_units: {RAIDER: {type: frigat}}", "did you mean 'frigate'"),
        ("naval_units: {GUARDS: {side: nato, type: boat}}", "also the id of a ground unit"),
        ("naval_units: {EYES: {side: nato, type: boat}}", "also the id of an air unit"),
        ("ship_classes: {tub: {kind: carrier, movement: 9}}", "needs a 'deck'"),
        ("ship_classes: {tub: {kind: convoy, movement: 9, deck: 1}}", "only a carrier"),
        ("ship_classes: {boat: {cruise_missile: nonesuch}}", "unknown missile"),
        ("mines: {katgat: 1}", "did you mean 'kattegat'"),
        ("mines: {baltic: 9}", "at most 8"),
        ("air_setup: {FIGHTERS: CONSORT}", "is not a carrier"),
        ("air_setup: {PATROL: CARRIER, FIGHTERS: karup}", "needs 'tailhook'"),
        ("air_setup: {PATROL: ice-field}", "not held by this unit's side"),
        ("air_setup: {PATROL: I17}", "name an airfield"),
        ("air_setup: {PATROL: NORTH-BOX}", "ice-field"),
        ("air_setup: {EYES: A1}", "not on the strategic map"),
        (AWARD % "count: ships, where: [I17, north-box, kattegat, 4125, A1]", "unknown hex A1"),
        (AWARD % "count: ships, where: katgat", "did you mean 'kattegat'"),
        (AWARD % "count: mines-laid, outside: I17", "unknown sea zone"),
        (AWARD % "count: ships-sunk, where: 4125", "takes no 'where'"),
        (AWARD % "count: units, ship: convoy", "takes no 'ship'"),
        ("escalation: {released: wp}", "needs 'nuclear: true'"),
        ("strategic_map: north-atlantc", "did you mean 'north-atlantic'"),
        ("strategic_map: training-ground", "nor a bundled strategic map"),
        ("strategic_map: map.yaml", "the wrong kind of file"),
    ],
)
def test_a_mistake_in_the_fleets_is_named_where_it_was_made(change, cause, sample):
    path = sample.write("mine.yaml", f"extends: sea.yaml\n{change}\n")
    (problem,) = rs.validate(path)
    assert cause in problem.message
    assert (problem.file, problem.line) == (str(path), 2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("strategic_map: ocean.yaml", "", "I16 needs a strategic map"),
        ("strategic_map: ocean.yaml", "", "'convoy_entry'"),
        ("kind: carrier", "kind: light-carrier", "only helicopters and VTOL"),
        ("CARRIER: {side: nato", "CARRIER: {side: wp", "on the other side"),
        ("CARRIER: I16", "CARRIER: {hex: I16, turn: 2}", "arrives on turn 2"),
        ("  CARRIER: I16\n", "", "not in 'naval_setup'"),
        ("PATROL: cape-field", "PATROL: CARRIER", "CARRIER is full"),
        ("RAIDER: 4125", "RAIDER: {turn: 1}", "needs a 'hex'"),
        (", cargo: {port: esbjerg, troops: RIFLES, supply: 30}", "", "needs a 'cargo'"),
        ("  RIFLES: {arrival: special, hex: 3719}\n", "", "put RIFLES in 'setup'"),
        ("RIFLES: {side: nato", "RIFLES: {side: wp", "on the other side"),
    ],
)
def test_parts_that_do_not_fit_together_are_refused(old, new, cause, sample):
    sample.edit("sea.yaml", old, new)
    assert any(cause in problem.message for problem in sample.problems("sea.yaml"))


@pytest.mark.parametrize("id", ["KARUP", "LIFT-GUARDS"])
def test_a_ship_may_not_take_the_id_of_an_installation_or_a_transport(id, sample):
    with pytest.raises(rs.DataError, match=id):
        rs.vary(
            sample.load("sea.yaml"),
            naval_units={id: {"side": "wp", "type": "boat"}},
            naval_setup={id: "4125"},
        )


def test_places_are_read_as_people_type_them(sample):
    change = "extends: sea.yaml\nNaval Setup: {raider: i16, wolf: north box, consort: 41.25}\n"
    setup = sample.load(sample.write("mine.yaml", change)).naval_setup
    assert [setup[id].hex for id in ("RAIDER", "WOLF", "CONSORT")] == ["I16", "NORTH-BOX", "4125"]


def test_a_change_merges_with_a_bare_hex_and_makes_a_class_the_users(sample):
    changed = rs.vary(
        sample.load("sea.yaml"),
        naval_setup={"RAIDER": {"hits": 1}},
        ship_classes={"boat": {"ecm": 3}},
    )
    assert (changed.naval_setup["RAIDER"].hex, changed.naval_setup["RAIDER"].hits) == ("4125", 1)
    assert changed.ship_classes["boat"].provenance.kind == "user"


def test_a_copy_holds_its_own_strategic_map_but_names_a_bundled_one(sample):
    own = sample.load("sea.yaml")
    bundled = rs.vary(
        own,
        strategic_map="north-atlantic",
        air_setup={"PATROL": "keflavik"},
        naval_setup={"WOLF": {"hex": "BARENTS-BOX"}},
    )
    (sample.folder / "ocean.yaml").unlink()
    for original in (own, bundled):
        text = scenario_yaml(original)
        assert sample.load(sample.write("copy.yaml", text)) == original
        assert "  RAIDER: 4125\n" in text
    assert "strategic_map: north-atlantic" in text.splitlines()


def test_a_fleet_alone_may_use_the_bundled_classes(sample):
    path = sample.write("fleet.yaml", "naval_units:\n  MINE: {side: wp, type: kirov}\n")
    assert rs.validate(path) == []
    sample.edit("fleet.yaml", "kirov", "kirow")
    (problem,) = rs.validate(path)
    assert (problem.line, "did you mean 'kirov'" in problem.message) == (2, True)


def test_a_strategic_map_is_checked_alone(sample):
    line = sample.edit("ocean.yaml", "cape: {name: Cape, hex: I17}", "cape: {name: C, hex: I16}")
    (problem,) = rs.validate(sample.folder / "ocean.yaml")
    assert problem.line == line


def test_the_printed_ratings_are_kept(sample):
    files = "[aircraft-types, ship-classes, us-navy, soviet-navy]"
    scenario = sample.load(sample.write("all.yaml", f"extends: sea.yaml\noob: {files}\n"))
    classes = {id: scenario.ship_classes[each.type] for id, each in scenario.naval_units.items()}
    stocked = {id for id, rated in classes.items() if rated.shots == 8 and "-" in id}
    assert stocked == {"SU-SAG1", "SU-SAG4", "SU-SAG5", "US-BB64", "US-CGN37", "US-CGN38"}
    assert classes["NATO-C1"].hits == 3
    assert (scenario.aircraft["tu-22m2"].anti_ship, scenario.aircraft["tu-22m3"].ecm) == (9, 6)
