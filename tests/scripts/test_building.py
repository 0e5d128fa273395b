"""`new_scenario` and `save_scenario`."""

from pathlib import Path

import pytest
from seas import seas, ship

import redstrike as rs

RAID = {
    "map": "training-ground",
    "oob": ["ground-types", "us-army"],
    "types": {"raiders": {"size": "regiment", "strength": 6, "movement": 8}},
    "units": {"RAID-1": {"side": "wp", "type": "raiders"}},
    "setup": {"US-11ACR": "0404", "RAID-1": {"hex": "0407", "hits": 1}},
}


def saved(scenario, folder):
    path = folder / "another name.yaml"
    rs.save_scenario(scenario, path)
    assert rs.load_scenario(path) == scenario
    return path.read_text(encoding="utf-8")


def test_no_key_is_needed():
    empty = rs.new_scenario()
    assert (empty.turns, empty.initiative, empty.map.name) == (1, "wp", "central-europe")


def test_a_new_scenario_is_played():
    view = rs.Game(rs.new_scenario(**RAID), seed=1).view()
    assert {u.id: u.hex for u in view.units()} == {"US-11ACR": "0404", "RAID-1": "0407"}
    assert view.unit("RAID-1").strength == 5


@pytest.mark.parametrize("how", [str, rs.load_scenario])
def test_extends_keeps_what_is_not_given(how):
    mine = rs.new_scenario(extends=how("crossing-swords"), name="mine", setup={"US-11ACR": None})
    assert (mine.name, mine.turns, mine.map.name) == ("mine", 5, "training-ground")
    assert "US-11ACR" not in mine.setup
    assert "US-3AD-1" in mine.setup


def test_every_fault_names_its_key():
    with pytest.raises(rs.DataError) as caught:
        rs.new_scenario(**RAID | {"turn": 2, "initiative": "red", "setup": {"US-11ACR": "9999"}})
    assert {each.subject for each in caught.value.problems} == {
        "turn",
        "initiative",
        "setup.US-11ACR",
    }


def test_a_saved_scenario_names_what_is_bundled(tmp_path):
    text = saved(rs.new_scenario(**RAID), tmp_path)
    assert "oob: [ground-types, us-army]" in text
    assert "US-3AD" not in text
    assert len(text.splitlines()) < 30


def test_changed_and_removed_rows_are_saved(tmp_path):
    changes = {
        "units": {"US-11ACR": {"strength": 9, "name": None}, "US-2ACR": None},
        "tables": {"ground": {"stacking": 9}},
        "briefing": "Two lines:\n# null, and 0401",
    }
    text = saved(rs.vary(rs.new_scenario(**RAID), **changes), tmp_path)
    assert "US-2ACR: remove" in text


def test_a_saved_scenario_needs_none_of_the_users_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own = Path("us-army.yaml")
    own.write_text("units: {MINE: {side: nato, type: raiders}}")
    scenario = rs.new_scenario(**RAID | {"oob": own, "setup": {"MINE": "0404"}})
    own.unlink()
    assert "MINE: {side: nato, type: raiders}" in saved(scenario, tmp_path)


def test_maps_ships_and_days_are_saved(tmp_path):
    saved(seas({"A": ship("carrier", "0505", hits=1)}), tmp_path)
    saved(rs.load_scenario("reforger"), tmp_path)


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken.yaml").mkdir()
    with pytest.raises(OSError, match=r"taken\.yaml"):
        rs.save_scenario(rs.new_scenario(**RAID), tmp_path / "taken.yaml")
    assert [each.name for each in tmp_path.iterdir()] == ["taken.yaml"]
