"""The two bundled maps as one graph."""

from functools import cache

import networkx as nx
import pytest

from redstrike.board.board import Area, Board
from redstrike.board.hexes import is_box, is_strategic, neighbours, parse_location
from redstrike.board.projection import strategic_hex_of
from redstrike.board.theatre import Theatre, strategic_hexes
from redstrike.loading.assembly import bundled_map, bundled_strategic_map

NEAR, FAR = bundled_map("central-europe"), bundled_strategic_map("north-atlantic")
THEATRE = Theatre(Board(NEAR), FAR)
CANAL = ["2920", "3020", "3121", "3122", "3222"]


@cache
def lanes(side, canal=True):
    network = THEATRE.sailing(side, canal)
    return nx.DiGraph({a: {b: {"weight": c} for b, c in to.items()} for a, to in network.items()})


@pytest.mark.rule("1.4.2")
@pytest.mark.parametrize(
    ("written", "read"),
    [("i17", "I17"), ("E00", "E0"), ("16.13", "1613"), ("arctic box", "ARCTIC-BOX")],
)
def test_a_location_is_a_hex_of_either_map_or_a_box(written, read):
    assert parse_location(written) == read
    assert (is_strategic(read), is_box(read)) == (read in ("I17", "E0"), read == "ARCTIC-BOX")


@pytest.mark.parametrize("text", ["", "I", "I170", "17", "ARCTIC", "-BOX", "Ø17"])
def test_anything_else_is_no_location(text):
    with pytest.raises(ValueError, match="is not a hex or a holding box"):
        parse_location(text)


@pytest.mark.rule("1.4.2", "21")
def test_the_strategic_map_has_the_rulebooks_places_in_their_hexes():
    assert FAR.ports["bergen"].hex == "I17"
    assert strategic_hex_of(69.66, 30.2) == "P23"  # the Soviet-Norwegian border
    assert FAR.hexes["E20"].country == "POL"
    assert "F19" in THEATRE.flying("nato")["E20"]
    assert "1800" in FAR.transitions["D16"]
    assert "D15" in neighbours("D16")
    assert {"halifax", "leningrad", "ferrol", "tromso"} <= FAR.ports.keys()
    assert len(FAR.hexes) == 17 * 25
    assert FAR.provenance.kind == "reconstructed"


@pytest.mark.rule("21")
def test_every_edge_hex_is_in_a_transition_hex_and_one_on_a_hexside_is_in_both():
    board = THEATRE.board
    edge = {hex for hex, around in board.adjacent.items() if len(around) < 6}
    assert {hex for hexes in FAR.transitions.values() for hex in hexes} == edge
    assert {"E16", "F15"} <= THEATRE.sailing("wp")["3300"].keys()
    assert "E18" not in THEATRE  # wholly on the operational map


@pytest.mark.rule("12.2")
def test_convoys_enter_at_a1_to_a5_and_can_reach_every_port():
    assert FAR.convoy_entry == ("A1", "A2", "A3", "A4", "A5")
    for hex in FAR.convoy_entry:
        assert {port.hex for port in THEATRE.ports.values()} <= nx.descendants(lanes("nato"), hex)


@pytest.mark.parametrize("side", ["nato", "wp"])
def test_all_the_water_is_one_sea(side):
    assert nx.is_strongly_connected(lanes(side))
    assert all(port.hex in lanes(side) for port in THEATRE.ports.values())


def test_all_the_operational_maps_water_is_in_a_zone_and_each_zone_is_in_one_piece():
    sea = lanes("wp").to_undirected()
    assert all(THEATRE.zone(hex) for hex in sea if hex in NEAR.hexes)
    assert THEATRE.zone("I17") is None
    for zone in NEAR.sea_zones:
        assert nx.is_connected(sea.subgraph(hex for hex in sea if THEATRE.zone(hex) == zone)), zone


@pytest.mark.rule("11.3")
def test_a_ship_pays_1_for_open_sea_5_for_coast_and_10_for_a_strategic_hex():
    steps = THEATRE.sailing("wp")
    assert (steps["3010"]["3011"], steps["3019"]["2919"], steps["2919"]["3019"]) == (1, 5, 1)
    assert (steps["J14"]["J15"], steps["I16"]["I17"]) == (10, 10)


@pytest.mark.rule("11.3")
def test_no_ship_crosses_land_or_a_blocked_hexside():
    steps = THEATRE.sailing("nato")
    assert not {"1521", "E22"} & steps.keys()
    assert "2713" not in steps["2712"]
    assert "G15" not in steps["F14"]  # Scotland lies between Faslane and Rosyth
    assert "G15" in THEATRE.flying("nato")["F14"]


@pytest.mark.rule("11.3.1")
def test_the_kiel_canal_is_natos_alone_at_2_a_hex():
    assert nx.single_source_dijkstra(lanes("nato"), "2920", "3222") == (8, CANAL)
    for without in (lanes("wp"), lanes("nato", canal=False)):
        zones = {THEATRE.zone(hex) for hex in nx.dijkstra_path(without, "2920", "3222")}
        assert {"skagerrak", "kattegat", "belts"} <= zones


@pytest.mark.rule("11.3.1")
def test_ruling_the_canal_is_entered_only_at_its_ends_and_traps_a_ship_when_shut():
    for hex in CANAL[1:-1]:
        assert set(lanes("nato").predecessors(hex)) <= set(CANAL)
        assert THEATRE.sailing("nato", canal=False)[hex] == {}


@pytest.mark.rule("22.1")
@pytest.mark.parametrize("steps", [THEATRE.sailing("nato"), THEATRE.flying("nato")])
def test_crossing_between_the_maps_costs_5_and_only_at_a_transition_hex(steps):
    assert steps["1800"]["D16"] == steps["D16"]["1800"] == 5
    assert steps["D15"]["D16"] == steps["D16"]["D15"] == 10
    assert "1800" not in steps["D15"]
    assert not any(map(is_strategic, steps["3010"]))


def test_every_open_sea_hex_on_the_edge_leads_to_the_strategic_map():
    steps = THEATRE.sailing("wp")
    for hex, around in THEATRE.board.adjacent.items():
        if len(around) < 6 and THEATRE.is_open_sea(hex):
            assert any(map(is_strategic, steps[hex])), hex


@pytest.mark.rule("1.4.1.2")
def test_ruling_neutral_land_is_closed_but_a_strategic_hex_has_room_off_its_coast():
    assert not {"4626", "J19"} & THEATRE.flying("wp").keys()
    assert "4626" not in THEATRE.sailing("wp")
    assert FAR.hexes["E13"].country == "IRL"
    assert "E13" in THEATRE.sailing("wp")


@pytest.mark.rule("1.4.2.1", "11.5")
def test_ruling_a_holding_box_is_one_sides_and_is_entered_from_its_hexes_at_its_cost():
    doors = {f"Q{column}": 30 for column in range(19, 25)}
    assert THEATRE.sailing("nato")["ARCTIC-BOX"] == doors
    assert THEATRE.sailing("nato")["Q19"]["ARCTIC-BOX"] == 30
    assert THEATRE.flying("wp")["EAST-BOX"] == {"B24": 10, "C24": 10, "D24": 10}
    assert THEATRE.flying("nato")["NORTH-AMERICA-BOX"]["E0"] == 10
    assert "ARCTIC-BOX" not in THEATRE.sailing("wp")["Q19"]
    assert "EAST-BOX" not in THEATRE.flying("nato")
    assert "EAST-BOX" not in THEATRE.sailing("wp")


def test_ruling_the_east_box_does_not_open_on_the_whole_east_edge():
    assert [hex for hex in "ABCDE" if "EAST-BOX" in THEATRE.flying("wp")[f"{hex}24"]] == [*"BCD"]


@pytest.mark.rule("1.4.2.1")
@pytest.mark.parametrize("place", ["Q19", "ARCTIC-BOX", "5000"])
def test_nothing_in_a_holding_box_is_in_range_or_in_sight(place):
    for one, other in ((place, "ARCTIC-BOX"), ("ARCTIC-BOX", place)):
        assert not THEATRE.in_range(one, other, float("inf"))
        assert not THEATRE.by_water(one, other, 999)
        assert not THEATRE.in_sight(one, other)
        assert not THEATRE.torpedo_run(one, other)


@pytest.mark.rule("22.2")
def test_a_range_on_the_strategic_map_is_rounded_to_its_hexes():
    assert [strategic_hexes(range) for range in (84, 85, 86, 5, 4)] == [8, 9, 9, 1, 0]
    assert [THEATRE.in_range("E3", "E12", range) for range in (84, 85)] == [False, True]
    assert THEATRE.in_range("E3", "E3", 0)


@pytest.mark.rule("22.2")
def test_ruling_a_range_between_the_maps_is_counted_in_operational_hexes():
    assert THEATRE.distance("D15", "1800") == THEATRE.distance("1800", "D15") == 15
    assert THEATRE.distance("D16", "1800") == 5
    assert [THEATRE.in_range("D15", "1800", range) for range in (14, 15)] == [False, True]
    assert THEATRE.distance("D15", "1801") == 16
    assert not THEATRE.in_range("D15", "1801", 15)


def test_a_line_of_sight_crosses_only_open_sea_and_a_torpedo_may_cross_a_coast():
    assert THEATRE.in_sight("3010", "3516")
    assert THEATRE.in_sight("4403", "G15")  # through the transition hex G16
    assert not THEATRE.in_sight("3817", "3824")  # Jutland
    assert not THEATRE.torpedo_run("3817", "3824")
    assert (THEATRE.in_sight("J8", "L9"), THEATRE.in_sight("K9", "K11")) == (True, False)
    assert THEATRE.torpedo_run("K9", "K11")  # past Reykjavik
    assert not THEATRE.torpedo_run("F14", "G15")


def test_a_missile_goes_round_land_if_it_has_the_range():
    assert THEATRE.in_range("4419", "4424", 5)
    assert [THEATRE.by_water("4419", "4424", range) for range in (5, 12)] == [False, True]
    assert [THEATRE.by_water("K9", "K11", range) for range in (24, 25)] == [False, True]


def test_a_strategic_port_is_its_nations():
    assert [THEATRE.port_side(hex) for hex in ("O24", "I17", "J14")] == ["wp", "nato", None]


def test_without_a_strategic_map_there_is_only_the_board():
    theatre = Theatre(Board(NEAR, Area("3000", "3510")))
    assert (
        theatre.sailing("nato").keys() == theatre.flying("wp").keys() == theatre.board.hexes.keys()
    )
    assert not theatre.canal
    assert not theatre.in_range("3000", "E16", 999)


def test_the_graph_has_both_maps_and_each_sides_costs():
    graph = THEATRE.graph()
    maps = [graph.nodes[place]["map"] for place in ("1800", "D16", "ARCTIC-BOX")]
    assert maps == ["operational", "strategic", "box"]
    assert graph["3121"]["3122"] == {"range": 1, "nato_air": 1, "wp_air": 1, "nato_sea": 2}
    by_sea = nx.dijkstra_path_length(graph, "D15", "1800", lambda a, b, edge: edge.get("wp_sea"))
    assert by_sea == 15
