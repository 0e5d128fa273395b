"""The strategic map, ships, mines and fallout in pictures."""

import base64
import random
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from escalations import EAST, fire, next_turn, war
from field import skip_to, unit
from seas import at_sea, do, seas, ship

import redstrike as rs
from redstrike.render import canvas, fallout, fleets
from redstrike.render.map import map_svg
from redstrike.render.position import Position
from redstrike.render.report import report_html
from redstrike.render.scenes import cut_scenes
from redstrike.render.sketches import Sketch

SVG = "{http://www.w3.org/2000/svg}"
SQUADRONS = Path(__file__).with_name("squadrons.yaml")
GUNS = {"anti_ship": 6, "anti_ship_range": 4, "anti_submarine": 6, "lays_mines": True}


def signs(view):
    """The classes of each token on the map, by its tooltip."""
    svg = ElementTree.fromstring(map_svg(view))
    tokens = (g for g in svg.iter(f"{SVG}g") if g.get("class", "").startswith("token"))
    return {t.text: set(g.get("class").split()) for g in tokens for t in g.findall(f"{SVG}title")}


def unpacked(view):
    """A replay, with its scenes in plain text."""
    page = report_html(view)
    packed = re.search('<script id="replay".*?>(.*?)<', page)[1]
    return page + zlib.decompress(base64.b64decode(packed)).decode()


def replayed(view, layer):
    shown = {}
    for scene in cut_scenes(view):
        shown |= getattr(scene, layer)
    return {id: token for id, token in shown.items() if token}


def test_the_map_has_both_sheets_and_the_holding_boxes():
    svg = ElementTree.fromstring(map_svg(rs.Game(SQUADRONS, seed=1).view()))
    texts = {text.text for text in svg.iter(f"{SVG}text")}
    assert {"I17", "Bergen", "1521", "Fulda", "Arctic", "Q19 to Q24: 30 MP"} <= texts
    defined = {f"#{each.get('id')}" for each in svg.iter()}
    assert {use.get("href") for use in svg.iter(f"{SVG}use")} <= defined
    assert canvas.point("Q24")[0] < canvas.point("5000")[0] - 300


def test_a_side_sees_its_own_ships_those_in_port_and_markers_for_the_rest():
    game = rs.Game(SQUADRONS, seed=1)
    shown = signs(game.view("nato"))
    assert {"carrier", "undetected"} <= shown["N-CARRIER: Theodore Roosevelt; carrier, undetected"]
    assert "damaged" in shown["N-ESCORT; surface group, undetected, 1 hit"]
    assert "in-port" in shown["W-MOORED; surface group, in port"]
    assert "contact" in shown["Undetected ships of the Pact"]
    assert "mines" in shown["Kattegat: mines at level 2"]
    for picture in (map_svg, unpacked):
        assert "W-BOAT" not in picture(game.view("nato"))
        assert "W-BOAT" in picture(game.view())


def test_which_undetected_ship_sails_changes_nothing_in_the_enemys_pictures():
    scenario = seas(
        {"N-1": ship("tender", "0103")}, {"W-1": ship("boat", "0916"), "W-2": ship("group", "0916")}
    )
    one, other = (do(at_sea(scenario), rs.Sail(id, "0815")) for id in ("W-1", "W-2"))
    for picture in (map_svg, report_html):
        assert picture(one.view("nato")) == picture(other.view("nato"))
        assert picture(one.view("wp")) != picture(other.view("wp"))


def test_a_voyage_that_is_told_hex_by_hex_is_one_step_with_one_track():
    watcher = {"N-1": ship("group", "0103", **GUNS)}
    game = at_sea(seas(watcher, {"W-1": ship("group", "0916", detected=True)}))
    game.apply("sail W-1")
    for hex in ("0915", "0913"):
        game.apply(f"to {hex}")
        while game.decision.kind != "voyage":
            game.apply("hold")
    (voyage,) = [scene for scene in cut_scenes(game.view("nato")) if scene.kind == "voyage"]
    assert voyage.title == "W-1 to 0913"
    assert [stroke.style for stroke in voyage.sketch.strokes] == ["track wp wake ends"]


def skirmish():
    def fleet(letter, hex, port):
        return {
            f"{letter}-1": ship("group", hex, hits=3, **GUNS),
            f"{letter}-2": ship("boat", hex, **GUNS),
            f"{letter}-3": ship("group", port, in_port=True, **GUNS),
            f"{letter}-4": ship("tender", hex, turn=2),
        }

    return seas(fleet("N", "0508", "0502"), fleet("W", "0511", "0517"), turns=3)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("make", [skirmish, lambda: SQUADRONS], ids=["skirmish", "squadrons"])
def test_the_replay_has_the_ships_that_the_view_has(make, seed):
    game, chance = rs.Game(make(), seed=seed), random.Random(seed)
    while not game.over:
        options = game.decision.options
        verb = chance.choice(sorted({option.verb for option in options}))
        game.apply(chance.choice([option for option in options if option.verb == verb]))
        if game.over or (chance.random() < 0.1 and game.decision.kind == "movement"):
            for view in map(game.view, (None, "nato", "wp")):
                assert replayed(view, "afloat") == fleets.in_view(view)
    assert any(scene.kind == "voyage" for scene in cut_scenes(game.view()))


def test_a_track_breaks_between_the_maps_and_stops_short_of_a_box():
    sketch = Sketch()
    sketch.track("nato", ["NORTH-AMERICA-BOX", "D15", "D16", "1800", "1700"], detected_at=2)
    styles = [stroke.style for stroke in sketch.strokes]
    assert styles == ["track nato far undetected", "track nato ends", "link nato"]
    assert sketch.frame() == canvas.bounds(["D15", "D16", "1800", "1700"])


def test_a_strike_is_marked_then_becomes_contamination_and_drifts():
    game = fire(war({"N-1": unit("tanks", "0505")}, turns=5), "small", "N-1")
    for dice, marker in (
        (None, "ground-zero 0505"),
        ((), "contamination 0505"),
        ((EAST,), "contamination 0506"),
    ):
        if dice is not None:
            next_turn(game, *dice)
        view = game.view("nato")
        assert list(fallout.markers(view.escalation)) == [marker]
        assert replayed(view, "blight") == fallout.markers(view.escalation)
        assert any(marker.split()[0] in classes for classes in signs(view).values())
    assert f"DEFCON {view.escalation.defcon}" in map_svg(view)
    assert [scene.defcon for scene in cut_scenes(view) if scene.defcon][
        -1
    ] == view.escalation.defcon


@pytest.mark.parametrize("untold", [(), ("convoy-arrived",)])
def test_a_replay_counts_a_convoy_that_brings_no_supplies_even_in_an_older_log(untold):
    cargo = {"port": "westport", "troops": ["N-T"]}
    scenario = seas(
        {"N-C": ship("convoy", "0502", in_port=True, cargo=cargo)},
        nato={"N-T": unit("foot", "0502", arrival="special"), "N-0": unit("foot", "0500")},
        initiative="nato",
    )
    game = skip_to(rs.Game(scenario, 1), "first-initiative", turn=2 if untold else 1)
    position = Position(scenario)
    for event in game.events:
        if event.kind not in untold:
            position.follow_tracks(event)
    assert position.state.sea.arrived == ("N-C",)
