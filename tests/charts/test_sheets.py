"""CSV as people type it and spreadsheets save it."""

import pytest

import redstrike as rs
from redstrike.loading.own_charts import load_tables
from redstrike.loading.sheets import MAX_COLUMNS, MAX_ROWS


@pytest.mark.parametrize(
    "text",
    [
        "terrain,cost armour,shifts\nwoods,2.5,\n",
        "\ufeffterrain;cost armour;shifts\r\nwoods;2,5;\r\n",
        "terrain\tcost armour\tshifts\nWoods\t2,5\t\n",
        "sep=;\nMy terrain chart;;\n;;\n;Terrain;; Cost: Armour ;SHIFTS;\n\n;woods;;2,50;;\n;;\n",
        'shifts, COST_ARMOUR, terrain, notes\n0, "2,5", woods, from the card\n# checked twice\n',
    ],
)
def test_every_form_of_a_sheet_reads_alike(charts, text):
    woods = load_tables(charts.write("Book 1.csv", text).folder).tec.terrain["woods"]
    assert (woods.cost, woods.shifts) == ({"armour": 2.5, "infantry": 1}, 0)


@pytest.mark.parametrize("odds", ["3:1", "3 to 1", "03:01", "3:01:00 AM", "3-1", "'3:1"])
def test_odds_are_read_even_as_a_time(charts, odds):
    charts.write("gcrt.csv", f"Odds,Modifier\n{odds},+5\n")
    assert load_tables(charts.folder).gcrt.columns["3:1"] == 5


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("gcrt", "odds,modifier\n0.125694444,2", 2, "column A: '0.125694444' is not a column"),
        ("gcrt", "odds,modifier\n01-Mar,2", 2, "turned it into a time or a date"),
        ("tec", "terrain,shifts\n\nwoods,x", 3, "(column B): 'x' is not a number"),
        ("tec", "terrain,cost armour\nwoods,1,5", 2, "column C: '5' has no heading above it"),
        ("tec", "terrain;cost armour\nwoods;1,500", 2, "may be thousands or decimals"),
        ("tec", "terrain,shifts,cost armor\nwoods,1,2", 1, "did you mean 'cost armour'?"),
        ("tec", "terrain,shifts,Shifts\nwoods,1,2", 1, "heads column B too"),
        ("tec", "terrain,shifts\nwoods,1\nWoods,2", 3, "given twice, first on line 2"),
        ("tec", "terrain,shifts\n,1", 2, "this row has no terrain"),
        ("tec", "terain,shifts\nwoods,2\nriver,cost\nminor,2", 1, "above the first header"),
        ("tec", "setting,value\nroads,1", 2, "did you mean 'road'?"),
        ("tec", "terrain,shifts\nwoods,#REF!", 2, "a spreadsheet's error"),
        ("tec", "terrain,shifts", 1, "has no rows"),
        ("tec", "", 1, "is empty"),
        ("tec", "terrain,shifts\nbois é,1".encode("cp1252"), 2, "save it as 'CSV UTF-8'"),
        ("crt", "roll,defender hits,defender retreat\n7,,TRUE", 2, "needs 'hits'"),
        ("crt", "die,left,right\n1,2,3", 1, "needs a column headed 'roll'"),
        ("mine", "setting,value\nstacking,9", 1, "could be ground or air"),
        ("mine", "id,strength\nUS-3AD-1,6", 1, "head this column 'type' or 'unit'"),
        ("mine", 'unit,name,label\nUS-3AD-1,"A,1\nUS-3AD-2,B,2\n', 2, "closing quotation mark"),
        pytest.param(
            "crt", "roll,attacker hits\n" + "1,1\n" * MAX_ROWS, 20_001, "20,000 rows", id="long"
        ),
        pytest.param(
            "crt", "roll,attacker hits\n1" + "," * MAX_COLUMNS + "1", 2, "200 col", id="wide"
        ),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why_and_where(charts, name, text, line, words):
    _, found, message = charts.write(f"{name}.csv", text).fault()
    assert found == line
    assert words in message


def test_a_scenario_names_sheets_as_its_table_and_order_of_battle(charts):
    charts.write("levels.csv", "level,value\nmarginal,2\ntactical,4\nstrategic,6\ntotal,8\n")
    charts.write(
        "raiders.csv",
        "type;size;strength;reduced;movement;armoured;supports\n"
        "raider;regiment;6;;8;TRUE;pontoon, nbc\n\n"
        "id;side;type;hex\nRAID-1;wp;raider;401\n",
    )
    charts.write(
        "mine.yaml",
        "extends: crossing-swords\noob: raiders.csv\nsetup: {RAID-1: 0410}\n"
        "tables: {victory-levels: levels.csv}",
    )
    loaded = rs.load_scenario(charts.folder / "mine.yaml")
    raider = loaded.counters["RAID-1"]
    assert (raider.reduced, raider.armoured, raider.supports) == (6, True, ("pontoon", "nbc"))
    assert loaded.units["RAID-1"].hex == "0401"
    assert loaded.tables.victory_levels.levels["total"] == 8
    assert loaded.provenances()["order of battle raiders"].file == "raiders.csv"


def test_validate_checks_a_sheet(charts):
    charts.write("gcrt.csv", "odds,modifier\n1:1,0\n3:1,2\n")
    (problem,) = rs.validate(charts.folder)
    assert "no column 2:1" in problem.message
