"""What `redstrike tables --export` writes comes back as it went."""

import csv
import io
import json
import re

import pytest
from attrs import evolve

from redstrike.engine.plain import to_plain
from redstrike.engine.problems import Problems
from redstrike.engine.records import read_record
from redstrike.loading.catalogue import catalogue
from redstrike.loading.files import read_document
from redstrike.loading.own_charts import NONE, own_charts

EVERY = catalogue(NONE)
TABLES = [name for name, each in EVERY.items() if each.kind == "table"]
COUNTERS = [
    "ground-types",
    "aircraft-types",
    "ship-classes",
    "us-army-aviation",
    "us-navy",
    "marines",
]


def export(folder, format, names, through=str):
    folder.mkdir(exist_ok=True)
    for name in names:
        text = through(EVERY[name].exported(format))
        (folder / f"{name}.{format}").write_text(text, encoding="utf-8", newline="")
    return folder


def values(plain):
    if not isinstance(plain, dict):
        return plain
    return {key: values(item) for key, item in plain.items() if key != "provenance"}


def in_a_german_spreadsheet(text):
    """Opened and saved: numbers lose their zeros and take commas, and rows are padded."""

    def cell(written):
        assert not re.match(r"[=@]|[+-](?![0-9.]+$)", written), "it would be run as a formula"
        assert not re.fullmatch(r"[0-9]{1,2}([:/-][0-9]{1,2})+", written), "a time or a date"
        if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", written):
            return f"{float(written):g}".replace(".", ",")
        return written

    rows = [list(map(cell, row)) for row in csv.reader(io.StringIO(text.lstrip("\ufeff")))]
    saved, width = io.StringIO(), max(map(len, rows))
    csv.writer(saved, delimiter=";").writerows(row + [""] * (width - len(row)) for row in rows)
    return saved.getvalue()


@pytest.mark.parametrize(("format", "through"), [("yaml", str), ("csv", in_a_german_spreadsheet)])
def test_an_unedited_export_changes_nothing(tmp_path, format, through):
    names = [*TABLES, *COUNTERS, "training-ground", "north-atlantic"]
    own = own_charts(export(tmp_path, format, names, through))
    assert (own.changes, own.trees, own.rows) == ([], {}, [])


@pytest.mark.parametrize("format", ["yaml", "csv"])
def test_an_exported_table_or_order_of_battle_holds_every_value_by_itself(tmp_path, format):
    for path in export(tmp_path, format, [*TABLES, *COUNTERS]).iterdir():
        problems, ours = Problems(""), EVERY[path.stem].record()
        entries = read_document(path, problems).entries
        entries.pop("table", None)
        read = read_record(entries, type(ours), problems)
        assert not problems.found
        assert values(to_plain(read)) == values(to_plain(ours)), path.name


@pytest.mark.parametrize("format", ["yaml", "csv"])
@pytest.mark.parametrize(
    "name", ["=1+1", "-A", "+1", "@x", "'tis", "1/8", "007", "3:1", 'a, "b"; c']
)
def test_an_owners_text_survives_a_second_export(tmp_path, name, format):
    (tmp_path / "a").mkdir()
    quoted = name.replace("'", "''")
    (tmp_path / "a/missiles.yaml").write_text(f"rows: {{frog-7: {{name: '{quoted}'}}}}")
    first = catalogue(own_charts(tmp_path / "a"))["missiles"]
    text = first.exported(format)
    (tmp_path / "b").mkdir()
    saved = in_a_german_spreadsheet(text) if format == "csv" else text
    (tmp_path / f"b/missiles.{format}").write_text(saved, encoding="utf-8")
    second = catalogue(own_charts(tmp_path / "b"))["missiles"]
    rows = [evolve(each.record().rows["frog-7"], provenance=None) for each in (first, second)]
    assert rows[0] == rows[1]
    assert rows[1].name == name
    assert [each.part for each in second.provenance.replaced] == ["row frog-7"]


@pytest.mark.parametrize(
    "name", ['=HYPERLINK("x","y")', "+1+1", "-A1", "@SUM(A1)", "'=1", "'t Harde", "#REF!", "=a\n=b"]
)
def test_a_formula_is_written_as_text_and_comes_back_as_it_was(charts, tmp_path, name):
    charts.write("missiles.yaml", json.dumps({"rows": {"lance": {"name": name}}}))
    mine = catalogue(own_charts(charts.folder))["missiles"]
    written = mine.exported("csv")
    assert f"'{name}" in {cell for row in csv.reader(io.StringIO(written)) for cell in row}
    (again := tmp_path / "again").mkdir()
    (again / "missiles.csv").write_text(written, encoding="utf-8")
    assert catalogue(own_charts(again))["missiles"].record().rows["lance"].name == name
