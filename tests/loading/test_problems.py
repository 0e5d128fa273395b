"""Each fault is reported once, where it is, and all of them in one pass."""

from pathlib import Path

import pytest

import redstrike as rs
from redstrike.rules.orders import FORMATION_WORDS

SCENARIO, OOB, MAP, TABLE = "scenario.yaml", "oob.yaml", "map.yaml", "table.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        (SCENARIO, "turns: 2", "turns: two", "turns: 'two' is not a number"),
        (SCENARIO, "turns: 2", "turns: 100", "not between 1 and 99"),
        (SCENARIO, "turns: 2", "truns: 2", "did you mean 'turns'?"),
        (SCENARIO, "format: 1", "format: 2", "reads format 1, not format 2"),
        (SCENARIO, "oob: [", "obb: [", "did you mean 'oob'?"),
        (SCENARIO, "map: map", "mpa: map", "did you mean 'map'?"),
        (SCENARIO, "map.yaml", "central-erope", "did you mean 'central-europe'?"),
        (SCENARIO, "map.yaml", "oob.yaml", "order of battle, not map"),
        (SCENARIO, "map.yaml", '"a\\0.yaml"', "unprintable character"),
        (SCENARIO, "map.yaml", "x" * 300 + ".yaml", "can't be read"),
        (SCENARIO, "[oob.yaml]", "[absent.yaml]", "absent.yaml' can't be read"),
        (SCENARIO, "[oob.yaml]", "[..]", "is a folder"),
        (SCENARIO, "[oob.yaml]", "{a: b}", "should be a single value"),
        (SCENARIO, "gcrt: table", "crt: table", "holds the table gcrt, not crt"),
        (SCENARIO, "ground: {", "formations: {rows: {advance-to-contact: {cost: 1}}} #", "cost 0"),
        (SCENARIO, "RED-1: 0203", "RED-11: 0203", "unknown unit 'RED-11'; did you mean 'RED-1'?"),
        (SCENARIO, "RED-1: 0203", "RED-1: 0909", "setup.RED-1: unknown hex 0909"),
        (SCENARIO, "RED-1: 0203", "RED-1: 203", "'203' is not a hex"),
        (SCENARIO, "RED-1: 0203", "RED-1: 0401", "can't be at sea"),
        (SCENARIO, "RED-1: 0203", "RED-1: 0100", "CHE is neutral"),
        (SCENARIO, "RED-1: 0203", "RED-1: 0102", "can't enter 0102"),
        (SCENARIO, "RED-1: 0203", "RED-1: 0202", "also holds BLUE-1"),
        (SCENARIO, "RED-1: 0203", "RED-HQ: 0203", "is given twice, first on line"),
        (SCENARIO, "hits: 1", "hits: 4", "would be eliminated"),
        (SCENARIO, "pomcus: depot", "pomcus: depo", "did you mean 'depot'?"),
        (SCENARIO, "turn: 1, pomcus", "pomcus", "needs a 'turn'"),
        (SCENARIO, "replaces: BLUE-2", "replaces: BLUE-HQ", "BLUE-1 would lose its HQ"),
        (SCENARIO, "edge: east", "edge: west", "not on the west edge"),
        (SCENARIO, "arrival: special", "arrival: soon", "is not one of"),
        (SCENARIO, "[RED-3]", "[RED-2]", "can't be released"),
        (SCENARIO, "side: nato, amount", "amount", "scale-movement needs 'side'"),
        (SCENARIO, "do: release,", "do: release, amount: 1,", "release takes no 'amount'"),
        (SCENARIO, "west-bank", "westbank", "did you mean 'west-bank'?"),
        (SCENARIO, "count: eliminated, side: wp", "count: eliminated", "needs 'side'"),
        (SCENARIO, "north_east: 0404", "north_east: 0000", "holds no hex"),
        (SCENARIO, "title: The", "title: [The]", "is not valid YAML"),
        (SCENARIO, "  RED-1", "\tRED-1", "indent with spaces"),
        (SCENARIO, "redstrike:", "```yaml\nredstrike:", "take out the lines of ```"),
        (SCENARIO, "turns: 2", "turns: *two", "has no anchor"),
        (OOB, "type: foot", "type: fot", "units.BLUE-2.type: unknown type 'fot'; did you mean"),
        (OOB, "role: hq", "role: boss", "is not one of assault, support, hq"),
        (OOB, "strength: 6, ", "", "types.tanks: needs 'strength'"),
        (OOB, "units:", "untis:", "did you mean 'units'?"),
        (OOB, "types:", "extends: x\ntypes:", "unknown key"),
        (OOB, "nation: FRG", "parent: BLUE-HQ", "loops: BLUE-HQ > BLUE-HQ"),
        (OOB, "parent: RED-HQ", "parent: BLUE-HQ", "on the other side"),
        (OOB, "parent: RED-HQ", "parent: RED-2", "not a headquarters"),
        (OOB, "reduced: 4", "reduced: 7", "more than its full strength"),
        (MAP, "terrain: city", "terrain: citty", "did you mean 'city'?"),
        (MAP, "West Germany, side: nato", "West Germany, side: blue", "is not one of nato, wp"),
        (MAP, "rough, country: GDR", "rough", "needs a country"),
        (MAP, "0201, 0202, 0203", "0201, 0203", "jumps from 0201 to 0203"),
        (MAP, "0201, 0202, 0203", "0201, 202, 0203", "is not a hex"),
        (MAP, "0102-0103", "0102-0104", "are not adjacent"),
        (MAP, "Hafen, hex: 0300", "Hafen, hex: 0200", "needs a coastal hex"),
        (TABLE, '"1:1": 0', '"1:1": none', "is not a number"),
    ],
)
def test_one_fault_is_one_problem_at_its_line(sample, file, old, new, told):
    line = sample.edit(file, old, new)
    (problem,) = sample.problems()
    assert (Path(problem.file).name, problem.line) == (file, line)
    assert told in str(problem)


def test_faults_of_shape_and_meaning_in_every_file_come_in_one_pass(sample):
    expected = [
        (MAP, sample.edit(MAP, "swamp", "swmap")),
        (OOB, sample.edit(OOB, "type: foot", "type: fot")),
        (SCENARIO, sample.edit(SCENARIO, "turns: 2", "turns: []")),
        (SCENARIO, sample.edit(SCENARIO, "RED-1: 0203", "RED-1: 0401")),
        (TABLE, 1),
    ]
    sample.edit(TABLE, '  "2:1": 1\n', "")
    assert [(Path(p.file).name, p.line) for p in sample.problems()] == expected


def test_a_hole_is_found_though_another_table_is_unreadable(sample):
    sample.edit(TABLE, '  "2:1": 1\n', "")
    sample.edit(SCENARIO, "stacking: 5", "stacking: much")
    number, hole = sample.problems()
    assert "not a number" in number.message
    assert hole.message == "the table has a hole: no column 2:1"


def test_a_scenario_without_an_order_of_battle_is_told_so_once(sample):
    sample.edit(SCENARIO, "oob: [oob.yaml]\n", "")
    (problem,) = sample.problems()
    assert "name an order of battle" in problem.message


def test_orders_of_battle_must_not_contradict_each_other(sample):
    sample.write("more.yaml", "units:\n  RED-1: {side: wp, type: foot}\n")
    sample.edit(SCENARIO, "[oob.yaml]", "[oob.yaml, more.yaml]")
    (problem,) = sample.problems()
    assert (problem.subject, problem.line) == ("units.RED-1", 2)
    assert "oob.yaml:15" in problem.message


@pytest.mark.parametrize("word", [*FORMATION_WORDS, "all", "by", "repulse", "to", "via", "with"])
def test_a_word_of_the_order_notation_is_no_unit_id(sample, word):
    sample.edit(OOB, "units:", f"units:\n  {word}: {{side: wp, type: foot}}")
    (problem,) = sample.problems()
    assert "a word of the order notation" in problem.message


def test_an_hq_is_replaced_only_if_no_unit_in_play_is_under_it(sample):
    hqs = "  OLD: {side: wp, type: staff}\n  MID: {side: wp, type: staff, parent: OLD}"
    sample.edit(OOB, "units:", f"units:\n  NEW: {{side: wp, type: staff}}\n{hqs}")
    new = "NEW: {turn: 2, arrival: mobilised, replaces: OLD}"
    sample.edit(SCENARIO, "setup:", f"setup:\n  OLD: 0204\n  {new}")
    assert sample.load().setup["NEW"].replaces == "OLD"
    sample.edit(OOB, "parent: RED-HQ", "parent: MID")
    (problem,) = sample.problems()
    assert "RED-1 would lose its HQ" in problem.message


def _aliases(count, holding):
    lines = (f"a{n + 1}: &a{n + 1} {holding.replace('*', f'*a{n}')}" for n in range(count))
    return "\n".join(["a0: &a0 x", *lines]).encode()


@pytest.mark.parametrize(
    ("content", "told"),
    [
        pytest.param(b"# nothing\n", "is empty", id="empty"),
        pytest.param(b"- a\n", "key: value", id="list"),
        pytest.param(b"a: 1\n---\nb: 2\n", "more than one YAML document", id="two documents"),
        pytest.param(b"[a]: 1\n", "a key must be a plain word", id="list as key"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0", "not UTF-8", id="binary"),
        pytest.param("a:\N{NO-BREAK SPACE}1\nb: 2\n".encode(), "no-break space", id="web page"),
        pytest.param(b"a: &a [*a]", "has no anchor", id="alias of itself"),
        pytest.param(b"a: " + b"[" * 40 + b"]" * 40, "nested more than 30", id="deep"),
        pytest.param(_aliases(900, "{of: *}"), "nested more than 30", id="deep by aliases"),
        pytest.param(_aliases(20, "[*, *, *, *]"), "more than 500,000 values", id="wide"),
        pytest.param(b"#" * 5_000_001, "larger than 5,000,000 bytes", id="large"),
    ],
)
def test_a_file_that_cannot_be_read_is_one_problem(sample, content, told):
    sample.scenario.write_bytes(content)
    (problem,) = sample.problems()
    assert told in problem.message


@pytest.mark.parametrize("name", ["", "a\0b", "a\0b.yaml", "x" * 5000, "no/such.yaml"], ids=len)
def test_a_path_to_nothing_is_a_problem(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(rs.DataError):
        rs.load_scenario(name)
    assert len(rs.validate(name)) == 1


def test_a_folder_is_checked_whole_but_for_hidden_files(sample):
    sample.write(".tool.yaml", "not: ours")
    line = sample.edit(OOB, "type: foot", "type: fot")
    errors = [p for p in rs.validate(sample.folder) if p.severity == "error"]
    assert [(Path(p.file).name, p.line) for p in errors] == [(OOB, line)]
