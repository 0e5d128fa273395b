import random

import pytest
from field import events, field, options, unit
from invariants import check_invariants
from random_play import check_twins, face
from seas import seas, ship
from skies import AIRFIELDS, flyer

import redstrike as rs
from redstrike.engine.driver import HISTORY
from redstrike.render.fleets import in_view
from redstrike.render.scenes import cut_scenes


@pytest.fixture(scope="module")
def start():
    scenario = seas(
        {"BOAT": ship("boat", "0305"), "LATE": ship("group", "0306", turn=3)},
        {"FLEET": ship("group", "0812", detected=True)},
        nato={"N-1": unit("foot", "0501"), "N-2": unit("tanks", "0401", turn=3)},
        wp={"W-1": unit("division", "0518"), "W-HQ": unit("army-hq", "0419")},
        nato_air={"A-1": flyer("bomber", "west"), "A-2": flyer("fighter", "west", turn=3)},
        wp_air={"B-1": flyer("fighter", "east")},
        airfields={"spare": AIRFIELDS["west"] | {"hex": "0200"}},
    )
    game = rs.Game(scenario, seed=1)
    game.run_to("first-initiative")
    return game


@pytest.fixture
def game(start):
    return start.copy()


@pytest.fixture(scope="module")
def plain():
    return field(nato={"N-1": unit("foot", "0509")}, wp={"W-1": unit("division", "0510")})


def replayed(view, layer):
    shown = {}
    for scene in cut_scenes(view):
        shown |= getattr(scene, layer)
    return {id: token for id, token in shown.items() if token}


def test_a_placed_unit_takes_its_hex_and_its_zone_of_control_goes_with_it(game):
    assert "0500" not in game.view().zone_of_control("wp")
    game.umpire.place("w-1", "06.00")
    view = game.view("nato")
    assert (view.stack("0518"), view.stack("0600")[0].id) == ([], "W-1")
    assert view.control("0600") == "wp"
    assert "0500" in view.zone_of_control("wp")
    assert str(events(game, "umpire-placed")[0]) == "The umpire places W-1 at 0600 [umpire]"


def test_units_come_back_from_waiting_and_from_loss(game):
    for id in ("N-1", "A-1", "BOAT"):
        game.umpire.remove(id)
    view = game.view()
    assert (view.eliminated, [*view.air.lost], [*view.sea.sunk]) == (("N-1",), ["A-1"], ["BOAT"])
    places = {"N-1": "0101", "N-2": "0101", "A-1": "spare", "A-2": "west"}
    for id, where in (places | {"BOAT": "0404", "LATE": "0405"}).items():
        game.umpire.place(id, where)
    view = game.view()
    assert [each.id for each in view.stack("0101")] == ["N-1", "N-2"]
    assert (view.air.unit("A-1").base, view.sea.ship("LATE").hex) == ("SPARE", "0405")
    assert not any((view.eliminated, view.air.lost, view.sea.sunk, view.waiting))
    game.run_to("end", turn=3)
    check_invariants(game)
    assert not events(game, "arrived")


def test_taking_an_air_base_and_a_port_drives_out_aircraft_and_ships(game):
    game.umpire.place("BOAT", "0502", in_port=True)
    assert game.view("wp").sea.ship("BOAT").in_port
    game.umpire.set_control("0502", "wp")
    view = game.view()
    assert (view.air.unit("A-1").base, view.sea.ship("BOAT").in_port) == ("SPARE", False)


def test_hits_go_up_and_down_and_the_last_one_removes(game):
    game.umpire.set_hits("W-1", 2, flipped=True)
    assert game.view().unit("W-1").strength == 9 - 2
    game.umpire.set_hits("W-1", 0, flipped=False)
    assert game.view().unit("W-1").strength == 12
    for hits in (4, 1):
        game.umpire.set_hits("west", hits)
        assert game.view("wp").air.installation("WEST").capacity == 6 - hits
    game.umpire.set_hits("FLEET", 4)
    assert game.view("nato").sea.ship("FLEET").hits == 4
    game.umpire.set_hits("N-1", 4)
    assert game.view().eliminated == ("N-1",)


def test_supply_and_points_are_set_and_the_game_can_be_ended(game):
    game.umpire.set_supply("N-1", "Out of supply")
    game.umpire.set_supply_points("nato", 7)
    game.umpire.award("wp", 3, "a bridgehead")
    assert (game.view().unit("N-1").supply, game.view().supply_points["nato"]) == (
        "out-of-supply",
        7,
    )
    game.umpire.end_game("nato", "the Pact resigns")
    assert (game.decision, game.result.winner, game.result.points["wp"]) == (None, "nato", 3)
    with pytest.raises(rs.IllegalOrder, match="over"):
        game.umpire.remove("N-1")
    game.umpire.undo()
    assert game.decision.kind == "movement"


@pytest.mark.parametrize(
    ("act", "arguments", "says"),
    [
        ("place", ("N1", "0101"), "did you mean 'N-1'"),
        ("place", ("N-1", "0518"), "held by W-1"),
        ("place", ("N-1", "0510"), "sea or neutral"),
        ("place", ("N-1", "4040"), "not on this scenario's map"),
        ("place", ("N-1", 101), "not a hex"),
        ("place", ("BOAT", "0100"), "no water"),
        ("place", ("A-1", "east"), "not a friendly operational base"),
        ("place", ("west", "0101"), "an installation"),
        ("remove", ("N-2",), "not in play"),
        ("set_hits", ("N-1", 5), "from 0 to 4"),
        ("set_hits", ("A-1", 1.5), "whole number"),
        ("set_supply", ("N-1", "hungry"), "supplied, cut-off, out-of-supply"),
        ("set_supply", ("BOAT", "supplied"), "not a ground unit"),
        ("set_supply_points", ("nato", -1), "from 0"),
        ("set_control", ("0501", "wp"), "held by N-1"),
        ("award", ("blue", 1, "luck"), "not a side"),
    ],
)
def test_a_bad_act_is_refused_and_changes_nothing(game, act, arguments, says):
    before = face(game)
    with pytest.raises(rs.IllegalOrder, match=says):
        getattr(game.umpire, act)(*arguments)
    assert face(game) == before


def test_acts_on_hidden_units_tell_the_enemy_nothing(game):
    before = game.view("wp").to_dict()
    game.umpire.place("A-1", "spare")
    game.umpire.set_hits("A-1", 1)
    game.umpire.remove("A-1")
    game.umpire.place("A-1", "west")
    game.umpire.set_hits("BOAT", 2)
    game.umpire.note("a private word", "nato")
    assert game.view("wp").to_dict() == before
    game.umpire.place("BOAT", "0707")
    assert game.view("wp").sea.contacts("nato") == ("0707",)
    assert "BOAT" not in str(game.view("wp").to_dict())


def test_the_umpire_refuses_to_act_in_the_middle_of_an_order(game):
    game.apply("move W-1")
    with pytest.raises(rs.IllegalOrder, match="only between orders"):
        game.umpire.remove("W-1")


def test_the_decision_is_asked_anew_even_with_one_option_left(plain, tmp_path):
    game = rs.Game(plain, seed=1)
    game.run_to("first-combat")
    game.umpire.place("N-1", "0101")
    assert (game.phase, options(game)) == ("first-combat", ["end"])
    check_twins(game, None, tmp_path / "game.json")
    game.umpire.place("N-1", "0410")
    assert options(game) == ["end", "attack 0410"]
    assert not game.can_undo


def test_the_umpire_undoes_past_a_roll_and_the_other_side_and_the_log_says_so(plain, tmp_path):
    game = rs.Game(plain, seed=1)
    start, told = game.digest(), list(game.events)
    game.apply("end")
    before, faces = game.digest(), []
    for fixed in ((), (), (10,)):
        game.fix_dice(*fixed)
        game.apply("attack 0509 with all contact")
        game.apply("withdraw")
        faces += [event.face for event in events(game, "rolled")]
        game.umpire.undo()
        assert (game.digest(), events(game, "rolled")) == (before, [])
    assert (faces[1], faces[2]) == (faces[0], 10)
    game.umpire.remove("N-1")
    game.umpire.undo()
    game.umpire.undo()
    assert (game.digest(), game.decisions) == (start, 0)
    assert game.events == [*told, *events(game, "umpire-undid")]
    assert len(events(game, "umpire-undid")) == 5
    with pytest.raises(rs.IllegalOrder, match="nothing to undo"):
        game.umpire.undo()
    game.umpire.note("still between orders")
    check_twins(game, game.decision.options[0], tmp_path / "game.json")


def test_an_order_that_a_player_took_back_is_not_undone_again(plain):
    game = rs.Game(plain, seed=1)
    game.umpire.place("W-1", "0515")
    game.apply("move W-1 0514")
    game.undo()
    game.umpire.undo()
    assert game.view().unit("W-1").hex == "0510"


def test_the_umpires_memory_is_bounded(plain):
    game = rs.Game(plain, seed=1)
    for points in range(HISTORY + 1):
        game.umpire.set_supply_points("wp", points)
    for _ in range(HISTORY):
        game.umpire.undo()
    assert game.view().supply_points["wp"] == 0
    with pytest.raises(rs.IllegalOrder, match=f"at most {HISTORY}"):
        game.umpire.undo()


def meddle(game, chance):
    """One act at random, which may be refused."""
    scenario, umpire = game.scenario, game.umpire
    id = chance.choice([*scenario.setup, *scenario.air_setup, *scenario.naval_setup])
    site, hex = chance.choice([*scenario.installations]), chance.choice([*scenario.board.hexes])
    act, *arguments = chance.choice(
        [
            *[(umpire.place, id, hex)] * 3,
            (umpire.place, id, site),
            (umpire.remove, id),
            (umpire.set_hits, chance.choice([id, site]), chance.randrange(4)),
            (umpire.set_supply, id, "cut-off"),
            (umpire.set_control, hex, chance.choice(["nato", "wp"])),
            (umpire.undo,),
        ]
    )
    try:
        act(*arguments)
    except rs.IllegalOrder:
        return False
    return True


def check_replay(game):
    for side in (None, "nato", "wp"):
        view = game.view(side)
        assert replayed(view, "afloat") == in_view(view)
        drawn = {id: token.hex for id, token in replayed(view, "units").items()}
        assert drawn == {each.id: each.hex for each in view.units()}
    listed = replayed(game.view(), "air")
    for each in game.view().air.units():
        assert listed[each.id].hits == each.hits
        assert listed[each.id].status not in ("due", "lost")
        assert listed[each.id].base == each.base or each.type.watches


def test_random_acts_amid_random_play_leave_the_game_its_saves_and_its_replay_sound(game, tmp_path):
    chance, done = random.Random(1), 0
    while not game.over:
        done += sum(meddle(game, chance) for _ in range(2))
        check_invariants(game)
        game.apply(chance.choice(game.decision.options))
        if game.decisions % 60 == 0:
            check_twins(game, None, tmp_path / "game.json")
    check_replay(game)
    assert done > 20
    assert "The umpire" in [scene.title for scene in cut_scenes(game.view())]
