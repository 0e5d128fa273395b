"""Air reconnaissance."""

import pytest
from battles import play, refusal, terrain
from field import events, skip_to, unit
from skies import flyer
from sorties import MISS, columns, points, radar, roll, segment, shots, wing

pytestmark = pytest.mark.rule("16.4.3.16")

TYPES = {
    "rockets": {
        "role": "support",
        "size": "brigade",
        "strength": 1,
        "movement": 6,
        "missile": "lance",
    },
    **{
        f"flak-{n}": {"size": "brigade", "strength": 4, "movement": 4, "anti_air": n}
        for n in (2, 3)
    },
}
HEX = "0505"


def scouting(type="foot", missions=2, **changes):
    """The Pact's segment, with N-1 in 0505."""
    changes = {"nato": {"N-1": unit(type, HEX)}, "types": TYPES} | changes
    sides = {side: {"reconnaissance": missions} for side in ("nato", "wp")}
    return segment(sides=sides, **changes)


def finds(game, target, die):
    game = game.copy()
    roll(game, f"recon {target}", die, 1)
    return target in game.view().air.reconnoitred(events(game, "reconnoitred")[0].side)


def left(game):
    return game.view().air.reconnaissance_left["wp"]


@pytest.mark.parametrize("side", ["wp", "nato"])
@pytest.mark.parametrize(
    ("ground", "target", "highest"),
    [
        ("clear", "ROCKETS", {"wp": 3, "nato": 4}),
        ("clear", "FOOT", {"wp": 4, "nato": 5}),
        ("clear", "FIELD", {"wp": 9, "nato": 9}),
        ("woods", "ROCKETS", {"wp": 2, "nato": 3}),
        ("woods", "FOOT", {"wp": 3, "nato": 4}),
        ("woods", "FIELD", {"wp": 7, "nato": 8}),
    ],
)
def test_the_roll_needed_depends_on_the_side_the_target_and_its_cover(
    side, ground, target, highest
):
    enemy, hex, phase = ("nato", HEX, "initiative") if side == "wp" else ("wp", "0515", "reaction")
    forces = {"nato": {"N-1": unit("foot", "0101")}}
    forces[enemy] = {"ROCKETS": unit("rockets", hex), "FOOT": unit("foot", hex)}
    airfields = {"field": {"name": "Field", "hex": hex}}
    game = scouting(phase=f"first-{phase}", airfields=airfields, map=terrain(ground, hex), **forces)
    assert finds(game, target, highest[side])
    assert not finds(game, target, highest[side] + 1)


@pytest.mark.parametrize(
    ("ground", "covered"),
    [(kind, False) for kind in ("rough", "mountain")]
    + [(kind, True) for kind in ("wooded-rough", "wooded-mountain", "city")],
)
def test_woods_of_any_kind_and_cities_give_cover(ground, covered):
    assert finds(scouting(map=terrain(ground, HEX)), "N-1", 4) != covered


@pytest.mark.parametrize(("target", "highest"), [("NATO-RADAR", 4), ("N-1", 4), ("0404", 9)])
def test_a_radar_or_an_hq_is_found_as_a_unit_is_and_a_hex_as_a_base_is(target, highest):
    game = scouting("corps-hq", sectors=radar("nato", []))
    assert finds(game, target, highest)
    assert not finds(game, target, highest + 1)


def test_each_mission_costs_a_supply_point_and_one_of_the_turns_allowance():
    game = scouting(wp={"W-1": unit("foot", "0515")})
    roll(game, "recon N-1", MISS, 1)
    assert (points(game, "wp"), left(game)) == (99, 1)
    roll(game, "recon N-1", MISS, 1)
    assert refusal(game, "recon N-1").rule == "16.4.3.16"
    assert left(skip_to(game, "first-initiative", 2)) == 2


def test_a_friendly_unit_is_no_target():
    assert refusal(scouting(wp={"W-1": unit("foot", "0515")}), "recon W-1").rule == "16.4.3.16"


@pytest.mark.parametrize(
    ("type", "sector", "lowest"),
    [("foot", False, 10), ("foot", True, 8), ("flak-2", False, 9), ("flak-3", True, 6)],
)
def test_ruling_a_modified_ten_or_more_loses_a_mission_for_the_whole_game(type, sector, lowest):
    game = scouting(type, sectors=radar("nato", columns(0, 9)) if sector else {})
    for die, allowance in ((lowest - 1, 2), (lowest, 1), (10, 1)):
        after = game.copy()
        roll(after, "recon N-1", 1, die)
        assert [left(skip_to(after, "first-initiative", turn)) for turn in (2, 3)] == [
            allowance
        ] * 2


@pytest.mark.parametrize(("die", "allowance"), [(8, 2), (9, 1)])
def test_a_limited_sector_adds_one_to_the_roll_for_losses(die, allowance):
    sectors = radar("nato", [HEX], "0100")
    game = scouting(wp_air=wing("B", "east", "missileer"), sectors=sectors)
    roll(game, "strike NATO-RADAR with B-1 missiles via 0117", 1, 1)
    assert game.view().air.sectors["nato-sector"] == "limited"
    roll(game, "recon N-1", 1, die)
    assert left(skip_to(game, "first-initiative", 2)) == allowance


@pytest.mark.rule("16.8.1")
@pytest.mark.parametrize(("die", "allowance"), [(4, 2), (5, 1)])
def test_a_radar_adds_half_the_networks_factor_to_the_roll_for_losses(die, allowance):
    """Two for the working sector, and three for a factor of 5."""
    game = scouting(sectors=radar("nato", [HEX], "0100"))
    roll(game, "recon NATO-RADAR", 1, die)
    assert left(skip_to(game, "first-initiative", 2)) == allowance


def test_a_reconnoitred_target_is_bombed_at_twice_the_factor():
    game = scouting(wp_air=wing("B", "east", "bomber"))
    roll(game, "recon N-1", 1, 1)
    roll(game, "strike N-1 with B-1", MISS, MISS)
    assert [(shot.factor, shot.hits) for shot in shots(game, "bombs")] == [(10, 1)]


def test_the_marker_goes_when_the_unit_moves():
    game = scouting()
    roll(game, "recon N-1", 1, 1)
    assert "N-1" in skip_to(game, "third-reaction").view().air.reconnoitred("wp")
    assert not play(game, "move N-1 0504").view().air.reconnoitred("wp")


@pytest.mark.parametrize(("die", "shown"), [(9, {"F-1": 1}), (10, {})])
def test_only_a_success_shows_the_aircraft_on_a_base(die, shown):
    game = scouting(nato_air={"F-1": flyer("fighter", "west", hits=1)})
    roll(game, "recon WEST", die, 1)
    (report,) = [event for event in game.view("wp").events if event.kind == "reconnoitred"]
    assert dict(report.aircraft) == shown
