"""A user's strategic map is refused with the place and the reason."""

import pytest

import redstrike as rs

SOUND = """redstrike: strategic-map
countries: {NOR: {name: Norway, side: nato}}
hexes: {A0: sea, A1: {terrain: coastal, country: NOR}, A2: land, A3: operational}
"""


def problems(tmp_path, more=""):
    (path := tmp_path / "ocean.yaml").write_text(SOUND + more, encoding="utf-8")
    return [str(problem) for problem in rs.validate(path)]


def test_a_sound_map_has_no_problems(tmp_path):
    assert problems(tmp_path) == []


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("ports: {p: {name: P, hex: A0}}", "a port needs a coastal hex, and A0 is sea"),
        ("ports: {p: {name: P, hex: A1, nation: SUN}}", "SUN"),
        ("airfields: {f: {name: F, hex: A0}}", "an airfield needs a coastal or land hex"),
        ("airfields: {f: {name: F, hex: WEST-BOX}}", "holding box"),
        ("airfields: {f: {name: F, hex: 1800}}", "unknown hex 1800"),
        ("boxes: {WEST: {name: West, side: nato, hexes: [A0]}}", "ends in -BOX"),
        ("boxes: {WEST-BOX: {name: West, side: nato, hexes: [B0]}}", "unknown hex B0"),
        ("transitions: {A3: [1800]}", "A3 is operational"),
        ("convoy_entry: [A2]", "A2 is land"),
        ("blocked_hexsides: [A0-A2]", "not adjacent"),
        ('shores: ["0,0 1,1 <b>"]', "is not a ring"),
    ],
)
def test_a_fault_is_reported(tmp_path, more, message):
    (found,) = problems(tmp_path, more)
    assert message in found
    assert ":4" in found
