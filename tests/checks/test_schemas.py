"""The schemas take what the loader takes, as an editor types it, and refuse the usual slips."""

import json
from functools import cache
from pathlib import Path

import attrs
import pytest
import yaml
from jsonschema import Draft7Validator
from typer.testing import CliRunner

import redstrike as rs
from redstrike.checks.schemas import KINDS, schema
from redstrike.cli import app

ROOT = Path(__file__).parents[2]
BASE = "extends: crossing-swords\n"


@cache
def validator(kind, partial=False):
    return Draft7Validator(schema(kind, partial=partial))


def faults(kind, text, partial=False):
    """Typed by YAML 1.1, and with text for keys, as JSON has them."""
    document = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))
    return [error.message[:200] for error in validator(kind, partial).iter_errors(document)]


@pytest.mark.parametrize("kind", KINDS)
def test_each_is_a_valid_schema(kind):
    Draft7Validator.check_schema(schema(kind))
    assert faults(kind, f"redstrike: {kind}\nnonsense: 1")


@pytest.mark.parametrize(
    ("kind", "file"),
    [
        ("scenario", "data/scenarios/baltops.yaml"),
        ("scenario", "data/scenarios/we-didnt-start-the-fire.yaml"),
        ("scenario", "tests/loading/samples/format-1/advanced.yaml"),
        ("oob", "data/oob/royal-navy.yaml"),
        ("oob", "tests/loading/samples/format-1/oob.yaml"),
        ("table", "data/tables/gcrt.yaml"),
        ("table", "data/tables/victory-points.yaml"),
        ("map", "tests/loading/samples/format-1/map.yaml"),
        ("strategic-map", "tests/loading/samples/format-1/ocean.yaml"),
    ],
)
def test_a_sound_file_passes(kind, file):
    assert faults(kind, (ROOT / file).read_text(encoding="utf-8")) == []


def test_a_new_copy_passes(tmp_path):
    copy = tmp_path / "mine.yaml"
    CliRunner().invoke(app, ["new", str(copy), "--from", "crossing-swords"])
    assert faults("scenario", copy.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "setup: {US-11ACR: 0401, US-V-HQ: 04.02, US-3AD-1: '0503', US-3AD-2: 0608}",
        "setup: {US-11ACR: remove, US-3AD-1: {flipped: 'Yes'}}",
        "Turns: '3'\nSpecial Rules:\nINITIATIVE: NATO",
        "options: Weather; wild_weasels",
        "oob: us-army",
        "sides: {NATO: {supply-sources: '0401, 0402'}}",
        "units: {US-11ACR: {nation: NO}}",
        "tables: {gcrt: {columns: {3:1: 2}}, ground: {stacking: 9}}",
        "victory: {awards: {both-towns: {when: {at_least: 1}}}}",
        "provenance: user",
        "map: {hexes: {0401: {name: 1989}}, regions: {süd: 0401}}",
        "sides: {nato: &rich {supply: 9}, wp: {<<: *rich}}",
    ],
)
def test_a_short_or_loose_form_that_loads_passes(text, tmp_path):
    (tmp_path / "a.yaml").write_text(BASE + text, encoding="utf-8")
    assert rs.load_scenario(tmp_path / "a.yaml")
    assert faults("scenario", BASE + text) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("scenario", BASE + "truns: 3"),
        ("scenario", BASE + "turns: 100"),
        ("scenario", BASE + "Turns: three"),
        ("scenario", BASE + "initiative: blue"),
        ("scenario", BASE + "options: wether, cards"),
        ("scenario", BASE + "setup: {US-11ACR: {hxe: 0401}}"),
        ("scenario", BASE + "setup: {US-11ACR: Fulda}"),
        ("scenario", BASE + "sides: {blue: {supply: 1}}"),
        ("scenario", BASE + "tables: {grund: {stacking: 9}}"),
        ("scenario", BASE + "prewar: [{allowance: 1}]"),
        ("scenario", "initiative: wp\nmap: training-ground"),
        ("oob", "units: {RED-1: {type: foot}}"),
        ("oob", "types: {foot: {size: brigade, strength: 1.5, movement: 4}}"),
        ("table", "table: gcrt\ncolumns: {three: 1}"),
        ("table", "table: supply\nsea_hexes: 9\nstacking: 9"),
        ("table", "table: gcrtt"),
        ("map", "countries: {}\nhexes: {0101: forest}"),
        ("strategic-map", "hexes: {0101: sea}"),
    ],
)
def test_a_slip_fails(kind, text):
    assert faults(kind, text)


def test_a_partial_file_needs_no_key_but_must_spell_them():
    assert faults("table", "table: ground\nstacking: 9")
    assert not faults("table", "table: ground\nstacking: 9", partial=True)
    assert faults("table", "table: ground\nstaking: 9", partial=True)


def test_every_key_of_a_scenario_is_offered_and_described():
    offered = validator("scenario").schema["properties"]
    assert all(offered[field.name]["description"] for field in attrs.fields(rs.Scenario))
    assert {"enum": ["nato", "wp"]} in offered["initiative"]["anyOf"]


def test_the_command_prints_one_or_writes_them(tmp_path):
    run = CliRunner().invoke
    assert json.loads(run(app, "schema Strategic_Map").stdout) == schema("strategic-map")
    written = json.loads(run(app, ["schema", "--out", str(tmp_path / "new"), "--json"]).stdout)
    assert list(written) == list(KINDS)
    assert json.loads((tmp_path / "new" / "oob.schema.json").read_text()) == schema("oob")
    assert run(app, "schema chart").exit_code == 2
