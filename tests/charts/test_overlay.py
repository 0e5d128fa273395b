"""An owner's files laid over ours."""

import pytest
from attrs import evolve

import redstrike as rs
from redstrike.loading.catalogue import catalogue
from redstrike.loading.hexsides import Hexside, hexsides_of
from redstrike.loading.own_charts import NONE, load_tables, own_charts


def theirs(scenario):
    return {name: p.file for name, p in scenario.provenances().items() if p.kind == "user"}


def test_one_cell_changes_and_only_its_row_becomes_the_owners(charts, ours):
    loaded = charts.write("crt.yaml", "rows:\n  +7: {defender: {hits: 4}}\n  8: {}").load()
    rows, old = loaded.tables.crt.rows, ours.tables.crt.rows
    assert rows[7].defender == evolve(old[7].defender, hits=4)
    assert rows[7].attacker == old[7].attacker
    assert rows | {7: old[7]} == old
    assert theirs(loaded) == {"table crt, row 7": "crt.yaml"}
    assert loaded.tables.crt.provenance.kind == "reconstructed"


def test_loads_with_other_charts_or_none_share_nothing(charts, ours):
    before = ours.to_dict()
    charts.write("training-ground.yaml", "hexes: {0504: swamp}")
    for stacking in (7, 8):
        charts.write("ground.yaml", f"stacking: {stacking}")
        assert charts.load().tables.ground.stacking == stacking
    assert rs.load_scenario("crossing-swords").to_dict() == before == ours.to_dict()
    assert load_tables().ground.stacking == 6


def test_the_owners_costs_govern_play_and_stay_in_the_save(charts, tmp_path):
    charts.write("tec.csv", "terrain,cost armour\nclear,99\n")
    game = rs.Game("crossing-swords", seed=1, data=charts.folder)
    game.save(tmp_path / "game.json")
    (charts.folder / "tec.csv").unlink()
    again = rs.Game.load(tmp_path / "game.json")
    assert theirs(again.scenario) == {"table tec, terrain clear": "tec.csv"}
    order = "move SU-27GMRD 0509"  # clear, and off the road
    for each, allowed in ((again, False), (rs.Game("crossing-swords", seed=1), True)):
        each.run_to("first-initiative")
        assert (each.why_illegal(order) is None) == allowed


def test_an_edited_printed_row_is_no_longer_printed(charts):
    text = catalogue(NONE)["crt"].exported("yaml")
    edited = text.replace(
        "1:\n    attacker: {hits: 2, retreat: true,", "1:\n    attacker: {hits: 2,"
    )
    rows = charts.write("crt.yaml", edited).load().tables.crt.rows
    assert not rows[1].attacker.retreat
    assert [rows[n].provenance.kind for n in (1, 2)] == ["user", "printed"]


@pytest.mark.parametrize("whole", [True, False])
def test_only_a_whole_file_drops_the_rows_that_it_leaves_out(charts, whole):
    rows = "".join(f"{roll},1,{roll}\n" for roll in range(1, 11))
    charts.write("crt.csv", f"whole,{whole}\nroll,attacker hits,defender hits\n{rows}")
    crt = charts.load().tables.crt
    assert (list(crt.rows) == list(range(1, 11))) == whole
    assert crt.rows[9].defender.retreat != whole


def test_an_owner_may_claim_values_that_equal_ours_but_never_as_printed(charts):
    charts.write("gcrt.yaml", "provenance: printed\ncolumns: {'1:1': 0}")
    charts.write("tec.yaml", "terrain: {woods: {provenance: user}, rough: }")
    levels = "levels: {marginal: 1, tactical: 10, strategic: 20, total: 40}"
    charts.write("levels.yaml", f"table: victory-levels\nwhole: true\nprovenance: user\n{levels}")
    assert theirs(loaded := charts.load()) == {
        "table gcrt, column 1:1": "gcrt.yaml",
        "table tec, terrain woods": "tec.yaml",
        "table victory-levels": "levels.yaml",
    }
    assert loaded.tables.gcrt.provenance.kind == "reconstructed"


def test_counters_and_types_change_and_a_scenarios_own_values_win(charts, tmp_path, ours):
    charts.write("ground.yaml", "stacking: 7\nleaving_zone: 3")
    charts.write(
        "counters.yaml",
        """
        types:
          us-armored-brigade: {movement: 5}
          heavy: {new: true, size: brigade, strength: 9, movement: 4}
        units:
          US-3AD-1: {strength: 7, reduced: 2}
          US-11ACR: {type: heavy}
        """,
    )
    mine = tmp_path / "mine.yaml"
    mine.write_text(
        "extends: crossing-swords\ntables: {ground: {stacking: 9}}\n"
        "units: {US-3AD-1: {strength: 6}}"
    )
    loaded = charts.load(mine)
    first, ground = loaded.counters["US-3AD-1"], loaded.tables.ground
    assert (first.strength, first.reduced, first.movement) == (6, 2, 5)
    assert (ground.stacking, ground.leaving_zone) == (9, 3)
    assert loaded.counters["US-11ACR"].strength == 9
    assert loaded.counters["US-8ID-HQ"] == ours.counters["US-8ID-HQ"]
    assert theirs(loaded)["order of battle us-army, unit US-11ACR"] == "counters.yaml"
    assert loaded.provenances()["order of battle us-army"].kind == "reconstructed"

    rs.save_scenario(ours, tmp_path / "copy.yaml")  # its counters are written out
    assert charts.load(tmp_path / "copy.yaml").counters["US-3AD-1"].strength == 7


def test_one_hex_and_single_hexsides_change(charts, ours):
    charts.write(
        "training-ground.csv",
        "hex;terrain\n504;woods\n\n"
        "hexside;river;road\n0403-0404;major;\n0504-0503;;\n0409-0509;;TRUE\n0101-0102;minor;\n",
    )
    loaded = charts.load()
    assert loaded.map.hexes == ours.map.hexes | {
        "0504": evolve(ours.map.hexes["0504"], terrain="woods")
    }
    expected = hexsides_of(ours.map) | {
        "0403-0404": Hexside(river="major", name="Aue"),
        "0409-0509": Hexside(road=True),
        "0101-0102": Hexside(river="minor", name="River"),
    }
    del expected["0503-0504"]
    assert hexsides_of(loaded.map) == expected
    assert len(theirs(loaded)) == 5
    assert "map training-ground, hexside 0503-0504" in theirs(loaded)


def test_a_hex_and_a_hexside_of_the_strategic_map_change(charts):
    sides = "hexsides: {A0-B0: remove, A3-A2: {blocked: true}}"
    charts.write("north-atlantic.yaml", f"hexes: {{a2: {{name: Sargasso}}}}\n{sides}")
    ocean = catalogue(own_charts(charts.folder))["north-atlantic"].record()
    assert (ocean.hexes["A2"].name, ocean.hexes["A2"].terrain) == ("Sargasso", "sea")
    assert {"A0-B0", "A2-A3", "B1-C2"} & set(ocean.blocked_hexsides) == {"A2-A3", "B1-C2"}


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("crtt.yaml", "rows: {}", 1, "is no table, map or order of battle"),
        ("mine.yaml", "table: crtt", 1, "did you mean 'crt'?"),
        ("mine.yaml", "extends: fulda-gap", 1, "keep scenarios in another folder"),
        ("crt.yaml", "\nprovenance: mine", 2, "is not one of printed"),
        ("crt.csv", "table,crt\nterrain,shifts\nwoods,2", 1, "a column headed 'roll'"),
        ("crt.xlsx", "", None, "save it as CSV"),
        ("tec.yaml", "\nraod: 1", 2, "did you mean 'road'?"),
        ("tec.yaml", "terrain:\n  woods: {shifts: many}", 2, "not a number"),
        ("crt.yaml", "rows:\n  7: remove", 1, "no row for a roll of 7"),
        ("crt.yaml", "rows:\n  7: {}\n  +7: {}", 3, "given twice, first on line 2"),
        ("missiles.yaml", "rows:\n  ss-12x: {range: 3}", 2, "matches nothing of ours"),
        ("army.yaml", "units:\n  US-3AD-l: {side: nato, type: heavy}", 2, "did you mean 'US-3AD-"),
        ("army.yaml", "units:\n  US-CV66: {name: A}", 2, "list it under naval-units"),
        ("army.yaml", "types:\n\n  us-armored-brigade: {strength: 1}", 3, "reduced strength"),
        ("training-ground.yaml", "hexes:\n  0999: woods", 2, "matches nothing of ours"),
        ("training-ground.yaml", "hexes:\n  0402: lake", 2, "a road can't be in a lake"),
        ("training-ground.yaml", "hexes:\n  0203: lake", 2, "crossing-swords.yaml"),
        ("training-ground.yaml", "hexsides:\n  0101-0103: {road: yes}", 2, "not adjacent"),
        ("training-ground.yaml", "hexsides:\n  0401-0402: {water: yes}", 2, "crosses the water"),
    ],
)
def test_a_fault_is_placed_in_the_owners_file(charts, name, text, line, words):
    file, found, message = charts.write(name, text).fault()
    assert (file, found) == (name, line)
    assert words in message


def test_two_files_for_one_table_or_counter_are_refused(charts):
    charts.write("tec.yaml", "road: 1").write("tec.csv", "setting,value\nroad,1")
    assert "tec.csv does: keep one" in charts.fault()[2]
    (charts.folder / "tec.csv").unlink()
    charts.write("a.csv", "unit,label\nUS-3AD-1,A").write("b.yaml", "units: {us-3ad-1: {label: B}}")
    assert charts.fault()[2].endswith("a.csv:2")


def test_a_folder_that_is_empty_or_missing_is_refused(charts):
    assert "holds no charts" in charts.write(".DS_Store", "").fault()[2]
    charts.folder /= "nowhere"
    assert charts.fault() == ("nowhere", None, "there is no such folder")
