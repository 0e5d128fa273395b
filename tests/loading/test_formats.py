"""Files that must go on opening, however they are spelt."""

import re
from pathlib import Path

import pytest

import redstrike as rs

DOCS = Path(__file__).parents[2] / "docs" / "scenarios.md"


@pytest.mark.parametrize("kind", ["scenario", "air", "oob", "map", "table"])
def test_format_1_opens(sample, kind):
    assert rs.validate(sample.folder / f"{kind}.yaml") == []


def test_format_1_keeps_its_meaning(sample):
    scenario = sample.load()
    assert scenario.setup["BLUE-1"].hex == "0202"
    assert scenario.counters["RED-1"].strength == 9
    assert scenario.counters["BLUE-2"].chain == ("BLUE-HQ",)
    assert scenario.tables.gcrt.columns == {"1:2": -2, "1:1": 0, "2:1": 1, "3:1": 3}
    assert scenario.map.hexes["0202"].name == "Brückau"
    assert scenario.first_control["0302"] == "wp"


def test_format_1_keeps_the_meaning_of_its_air_keys(sample):
    game = rs.Game(sample.folder / "air.yaml", seed=1)
    air = game.view().air
    assert (air.unit("BLUE-JET").anti_air, air.base_hex("RED-HELI")) == (4, "0203")
    assert (air.installation("westfeld").capacity, air.sectors) == (2, {"west": "operational"})
    assert air.waiting == ("RED-JET",)
    assert rs.play(game)


def test_the_bundled_data_is_sound():
    assert rs.validate(Path(__file__).parents[2] / "data") == []


def test_the_examples_in_the_docs_load_and_play(sample):
    complete, extension = re.findall(r"```yaml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.S)
    game = rs.Game(sample.write("complete.yaml", complete), seed=1)
    assert rs.play(game).winner in ("nato", "wp")
    changed = rs.load_scenario(sample.write("extension.yaml", extension))
    assert (changed.turns, changed.tables.ground.stacking) == (3, 9)
    assert "US-11ACR" not in changed.setup


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("RED-1: 0203", "red 1: 02.03"),
        ("RED-1: 0203", "RED-1: {hex: '0203', turn: ~}"),
        ("special_rules:", "Special Rules:"),
        ("initiative: wp", "Initiative: WP"),
        ("once: true", "once: Yes"),
        ("turns: 2", "turns: 2.0"),
        ("[0204, 0304]", "'0204, 0304, '"),
        ("oob: [oob.yaml]", "oob: oob.yaml"),
        ("redstrike: scenario\nformat: 1\n", "---\n"),
        ("RED-HQ: 0204\n  RED-1: 0203", "RED-HQ: &a {hex: 0204}\n  RED-1: {<<: *a, hex: 0203}"),
    ],
)
def test_other_spellings_mean_the_same(sample, old, new):
    original = sample.load()
    sample.edit("scenario.yaml", old, new)
    assert sample.load() == original


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_mean_the_same(sample, encoding):
    original = sample.load()
    sample.scenario.write_text(sample.read("scenario.yaml"), encoding=encoding, newline="\r\n")
    assert sample.load() == original


def test_merged_keys_are_inherited(sample):
    sample.edit("oob.yaml", "tanks: {", "tanks: &tanks {")
    sample.edit("oob.yaml", "units:", "  heavy: {<<: *tanks, strength: 8}\nunits:")
    heavy = sample.load().types["heavy"]
    assert (heavy.strength, heavy.reduced, heavy.armoured) == (8, 4, True)


def test_accents_as_macos_stores_them_and_full_width_words_read_as_usual(sample):
    clean = sample.load()
    sample.edit("map.yaml", "ü", "u\N{COMBINING DIAERESIS}")
    sample.edit("scenario.yaml", "initiative: wp", "initiative: \uff57\uff50")
    assert sample.load() == clean
