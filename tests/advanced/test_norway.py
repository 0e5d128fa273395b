"""The Norwegian front, on a track from C5 to C2."""

import pytest
from field import events, options, skip_to, unit
from naval_air import airfield
from raids import next_turn
from random_play import play_and_check
from rear_areas import batteries, by_nato, theatre
from seas import do, ship
from skies import AIRCRAFT, flyer

import redstrike as rs

TRACK = ["C5", "C4", "C3", "C2"]


def front(nato=None, **changes):
    return theatre(batteries("N", 1, 5) | (nato or {}), batteries("W", 1, 4, 5), **changes)


def where(game):
    return TRACK[game.view("nato").rear.front]


def push(game, turns=1):
    for _ in range(turns):
        next_turn(do(game, f"launch W-M5 at {where(game)}"))
    return game


def points(game):
    return sum(score.points for score in game.view().scores if score.rule == "25.1")


@pytest.mark.rule("25")
def test_ruling_hits_are_kept_until_a_lead_of_five_moves_the_front_one_hex():
    game = next_turn(by_nato(do(front(), "launch W-M5 at C5"), "launch N-M1 at C5"))
    assert (where(game), game.view().rear.front_hits) == ("C5", {"nato": 1, "wp": 5})
    do(game, "launch W-M1 at C5")
    assert where(game) == "C5"
    assert (where(next_turn(game)), game.view().rear.front_hits) == ("C4", {})
    assert where(next_turn(do(game, *["launch W-M5 at C4"] * 3))) == "C3"


@pytest.mark.rule("25")
def test_nato_drives_it_back_as_far_as_the_border():
    game = next_turn(by_nato(push(front()), "launch N-M5 at C4"))
    assert where(game) == "C5"
    next_turn(by_nato(game, "launch N-M5 at C5"))
    assert (where(game), game.view().rear.front_hits) == ("C5", {})


@pytest.mark.rule("20.4.11", "25.1")
def test_ruling_every_move_south_scores_a_point_that_is_never_lost():
    game = push(front(victory={"standard": True}))
    assert points(game) == 1
    assert points(next_turn(by_nato(game, "launch N-M5 at C4"))) == 1
    assert points(push(game)) == 2
    assert points(push(front(victory={"standard": False}))) == 0


@pytest.mark.rule("25.2")
def test_each_move_south_costs_nato_five_supply_points():
    game = next_turn(by_nato(push(front(), 2), "launch N-M5 at C3"))
    changes = [each for each in events(game, "supply-points-changed") if each.rule == "25.2"]
    assert [(each.side, each.change) for each in changes] == [("nato", -5)] * 2


@pytest.mark.rule("25")
def test_ruling_an_air_base_in_its_path_is_destroyed_for_good_and_its_aircraft_fly_out():
    fields = {"bodo": airfield("C4", "NOR"), "sola": airfield("C3", "NOR")}
    game = push(front(chart={"airfields": fields}, nato_air={"A-1": flyer("fighter", "bodo")}))
    assert game.view().air.unit("A-1").base == "SOLA"
    air = next_turn(by_nato(game, "launch N-M5 at C4")).view().air
    assert (air.installation("BODO").destroyed, air.installation("SOLA").destroyed) == (True, False)


@pytest.mark.rule("25")
def test_ruling_at_the_end_of_the_track_norway_capitulates_and_the_front_closes():
    game = front(
        {"N-NOR": unit("foot", "0700", nation="NOR")},
        nato_air={"A-NOR": flyer("fighter", "west", nation="NOR"), "A-1": flyer("fighter", "west")},
        ships=({"S-NOR": ship("tender", "0505"), "S-1": ship("tender", "0505")}, None),
    )
    orders = {side: game.standing_orders(side) for side in ("nato", "wp")}
    scenario = rs.vary(game.scenario, naval_units={"S-NOR": {"nation": "NOR"}})
    game = push(skip_to(rs.Game(scenario, 1, standing_orders=orders), "first-initiative"), 2)

    def forces():
        view = game.view()
        return {each.id for each in (*view.units(), *view.air.units(), *view.sea.ships())}

    before = forces()
    push(game)
    assert before - forces() == {"N-NOR", "A-NOR", "S-NOR"}
    assert game.view("wp").rear.capitulated
    assert (game.view("wp").sea.laid_up, game.view("wp").sea.hidden) == (("S-NOR",), ())
    with pytest.raises(rs.IllegalOrder, match="not a possible target"):
        by_nato(game, "launch N-M5 at C2")


@pytest.mark.rule("25")
def test_aircraft_strike_it_though_an_enemy_ship_is_in_its_hex():
    game = front(
        chart={"airfields": {"kola": airfield("C6", "SUN")}},
        wp_air={"B-1": flyer("bomber", "kola")},
        aircraft={"bomber": AIRCRAFT["bomber"] | {"bombing": 9}},
        ships=({"N-S": ship("tender", "C5", detected=True)}, None),
    )
    game.fix_dice(*[5] * 20)
    game.apply("strike C5 with B-1")
    assert game.view().rear.front_hits == {"wp": 2}


@pytest.mark.rule("25")
def test_ships_shell_it_from_its_own_hex():
    fleet = {id: ship("group", hex, bombardment=5) for id, hex in (("A", "C5"), ("B", "C6"))}
    game = front(ships=(None, fleet))
    assert "attack C5" not in options(do(game.copy(), "sail B"))
    do(game, "sail A", "attack C5").fix_dice(1)
    assert do(game, "guns A").view().rear.front_hits == {"wp": 2}


@pytest.mark.rule("15.1.4", "25")
def test_ruling_the_front_is_as_hard_to_hit_and_to_find_as_a_ground_unit():
    game = theatre(wp={"W-M": unit("rocket", "0119")}, sides={"wp": {"reconnaissance": 1}})
    assert game.view("wp").air.salvos("W-M")["C5"] == pytest.approx(2 * 0.4)
    game.fix_dice(4, 1)
    game.apply("recon C5")
    assert events(game, "reconnoitred")[0].needed == 4
    assert game.view("wp").air.salvos("W-M")["C5"] == pytest.approx(2 * 0.6)


def test_the_standard_game_has_no_front():
    with pytest.raises(rs.IllegalOrder, match="C5 is not a possible target"):
        front(rules="standard").apply("launch W-M5 at C5")


@pytest.mark.rule("25")
def test_a_port_in_its_path_is_destroyed():
    ports = {"narvik": {"name": "Narvik", "hex": "C4", "nation": "NOR"}}
    game = front(chart={"ports": ports}, ships=({"N-S": ship("tender", "C4", in_port=True)}, None))
    assert next_turn(game).view().sea.ship("N-S").in_port
    assert not push(game).view().sea.ship("N-S").in_port


def test_random_play_on_both_flanks_keeps_every_promise(tmp_path):
    game = front(
        chart={"airfields": {"bodo": airfield("C4", "NOR")}},
        nato_air={"A-1": flyer("fighter", "bodo", nation="NOR")},
        lines={"upper": 5},
        options=["missile-stocks", "damage-assessment", "hardened-bases", "hidden-headquarters"],
        ask=["repair"],
    )
    do(game, "launch W-M5 at C5", "launch W-M1 at WEST")
    by_nato(game, "launch N-M5 at C8")

    def check_invariants(game):
        assert game.view("nato").rear == game.view("wp").rear == game.view().rear

    kinds = play_and_check(game, 1, check_invariants, tmp_path / "game.json", 40, kinds=["target"])
    assert kinds >= {"restock", "repair"}
    assert events(game, "front-moved")


@pytest.mark.rule("16.4.3.16", "25")
def test_the_front_sheds_its_reconnaissance_marker_when_it_moves():
    game = front(sides={"wp": {"reconnaissance": 1}})
    game.fix_dice(1, 1)
    assert next_turn(do(game, "recon C5")).view().air.reconnoitred("wp") == ["C5"]
    assert push(game).view().air.reconnoitred("wp") == []


def test_ruling_the_front_moves_before_the_last_turns_points_are_counted():
    game = do(front(victory={"standard": True}, turns=1), "launch W-M5 at C5")
    while not game.over:
        game.apply(game.decision.options[0])
    assert game.result.points == {"nato": 0, "wp": 1}


def moved_by_events(*moves, **changes):
    """Each move is a side and a number of hexes, and is made as the game begins."""
    effects = [{"do": "move-front", "side": side, "amount": hexes} for side, hexes in moves]
    return front(special_rules={"events": {"then": effects, "once": True}}, **changes)


def steps(game):
    return [event.hex for event in events(game, "front-moved")]


@pytest.mark.rule("25")
@pytest.mark.parametrize(
    ("moves", "hexes"),
    [
        ([("wp", 1)], ["C4"]),
        ([("wp", 9)], ["C4", "C3", "C2"]),
        ([("wp", 2), ("nato", 9)], ["C4", "C3", "C4", "C5"]),
    ],
)
def test_an_event_moves_the_front_hex_by_hex_as_far_as_the_track_goes(moves, hexes):
    assert steps(moved_by_events(*moves)) == hexes


def test_no_event_moves_the_front_in_the_standard_game():
    assert steps(moved_by_events(("wp", 2), rules="standard")) == []


@pytest.mark.rule("25")
def test_a_lead_at_the_end_of_the_track_moves_the_front_no_further():
    game = push(moved_by_events(("wp", 3)))
    assert (where(game), game.view().rear.capitulated) == ("C2", True)


@pytest.mark.rule("25", "25.2")
def test_a_nato_lead_at_the_border_costs_no_base_and_no_supply():
    game = front(chart={"airfields": {"banak": airfield("C5", "NOR")}})
    next_turn(by_nato(game, "launch N-M5 at C5"))
    assert not events(game, "installation-hit")
    assert "25.2" not in [each.rule for each in events(game, "supply-points-changed")]


@pytest.mark.rule("25")
def test_a_base_in_its_path_is_reported_as_overrun_with_no_hit():
    (report,) = events(
        push(front(chart={"airfields": {"bodo": airfield("C4", "NOR")}})), "installation-hit"
    )
    assert (report.installation, report.hits) == ("BODO", 0)
    assert (report.destroyed, report.overrun) == (True, True)


def after_capitulating(game, *norwegian_ships):
    """Turn 2 of the same scenario, in which an event takes the front to the end of its track."""
    fall = {"then": {"do": "move-front", "side": "wp", "amount": 3}, "once": True}
    nations = {id: {"nation": "NOR"} for id in norwegian_ships}
    scenario = rs.vary(game.scenario, special_rules={"fall": fall}, naval_units=nations)
    orders = {side: game.standing_orders(side) for side in ("nato", "wp")}
    return skip_to(rs.Game(scenario, 1, standing_orders=orders), "first-initiative", 2)


@pytest.mark.rule("25")
def test_ruling_after_capitulation_only_norways_reinforcements_never_come():
    nations = {"NOR-1": "NOR", "NOR-2": "NOR", "US": "USA"}
    game = front(
        {f"N-{id}": unit("foot", "0700", nation=n, turn=2) for id, n in nations.items()},
        nato_air={
            f"A-{id}": flyer("fighter", "west", nation=n, turn=2) for id, n in nations.items()
        },
        ships=({f"S-{id}": ship("tender", "0505", turn=2) for id in nations}, None),
    )
    game = after_capitulating(game, "S-NOR-1", "S-NOR-2")
    view = game.view()
    forces = {each.id for each in (*view.units(), *view.air.units(), *view.sea.ships())}
    assert {id for id in forces if id[2:] in nations} == {"N-US", "A-US", "S-US"}
    assert view.eliminated == ("N-NOR-1", "N-NOR-2")
    assert game.view("wp").air.lost == ("A-NOR-1", "A-NOR-2")


@pytest.mark.rule("25")
def test_ruling_of_norways_ships_only_a_carrier_or_a_troopship_counts_as_sunk():
    fleet = {"CV": ship("carrier", "0505"), "AUX": ship("tender", "0505")}
    game = after_capitulating(front(ships=(fleet, None)), *fleet)
    assert (game.view().sea.sunk, game.view().sea.ships()) == (("CV",), [])


@pytest.mark.rule("25")
def test_a_nato_lead_drives_it_back_by_one_hex():
    assert where(next_turn(by_nato(moved_by_events(("wp", 2)), "launch N-M5 at C3"))) == "C4"
