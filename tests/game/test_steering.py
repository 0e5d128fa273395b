"""`run_to`, `why_illegal`, `listen` and `roll_with`."""

import pytest
from field import events, field, unit
from random_play import face

import redstrike as rs


@pytest.fixture(scope="module")
def scenario():
    return field(nato={"N-1": unit("foot", "0509")}, wp={"W-1": unit("division", "0510")})


@pytest.fixture
def game(scenario):
    return rs.Game(scenario, seed=3)


def before_the_roll(game):
    game.run_to("first-combat")
    game.apply("attack 0509 with all contact")
    return game


def test_run_to_stops_at_the_first_decision_in_or_after_the_phase(game):
    game.run_to("first-combat", turn=2)
    assert (game.turn, game.phase, events(game, "moved")) == (2, "first-combat", [])
    game.run_to("first-combat")
    assert game.phase == "first-combat"
    game.run_to("second-initiative")  # only reserves move, and there is none
    assert (game.turn, game.phase) == (2, "second-combat")
    game.run_to("repair", turn=3)
    assert game.over


@pytest.mark.parametrize(
    ("phase", "turn", "says"),
    [
        ("frist-combat", None, "did you mean 'first-combat'"),
        ("supply", None, "is past.*give turn=2"),
        ("end", 4, "the last turn is 3"),
        ("end", 0, "it comes in turn 1 first"),
        ("cards", 2, "only with the option cards"),
    ],
)
def test_run_to_refuses_a_phase_that_will_not_come(game, phase, turn, says):
    with pytest.raises(ValueError, match=says):
        game.run_to(phase, turn)
    assert game.decisions == 0


def test_why_illegal_gives_the_refusal_of_apply_and_touches_nothing(game):
    calls = []
    before_the_roll(game).listen(calls.append)
    game.roll_with(calls.append)
    before = face(game)
    with pytest.raises(rs.IllegalOrder) as refused:
        game.apply("move W-1 0511")
    assert game.why_illegal("move W-1 0511").args == refused.value.args
    assert game.why_illegal("withdraw") is None
    assert (face(game), calls) == (before, [])


def test_a_listener_hears_each_new_event_once_until_it_is_stopped(game):
    heard, moves, start = [], [], len(game.events)
    stop = game.listen(heard.append)
    game.listen(moves.append, "moved")
    with pytest.raises(rs.IllegalOrder):
        game.apply("move W-1 0500 via 0511")
    before_the_roll(game).copy().apply("withdraw")
    game.fix_dice(1)
    game.apply("withdraw")
    game.run_to("end")
    assert heard == game.events[start:]
    assert moves == events(game, "moved") != []
    stop()
    game.run_to("end", turn=3)
    assert heard[-1].kind != "game-ended"


def test_a_sides_listener_hears_no_secret_of_the_other():
    game, heard = rs.Game("crossing-swords", seed=1), {"nato": [], "wp": []}
    for side, ears in heard.items():
        game.listen(ears.append, side=side)
    game.apply("reserve SU-79GTD")
    assert (len(heard["nato"]), len(heard["wp"])) == (0, 1)


def test_events_stay_in_order_when_a_listener_gives_an_order(game):
    heard, start = [], len(game.events)
    game.listen(lambda _: game.umpire.note("seen"), "moved")
    game.listen(heard.append)
    game.apply("move W-1 0409")
    assert heard == game.events[start:]
    assert heard[-1].kind == "umpire-acted"


def test_an_unknown_kind_of_event_is_refused(game):
    with pytest.raises(ValueError, match="did you mean 'battle-resolved'"):
        game.listen(print, "battle_resolved")


def test_real_dice_are_asked_for_after_fixed_ones_and_none_leaves_it_to_the_seed(game):
    asked, seeded = [], before_the_roll(game).copy()
    fixed, declined = game.copy(), game.copy()
    for each in (game, fixed):
        each.roll_with(lambda roll: asked.append(roll) or 0)
    declined.roll_with(lambda _: None)
    fixed.fix_dice(9)
    for each in (game, fixed, declined, seeded):
        each.apply("withdraw")
    assert [events(each, "rolled")[0].face for each in (game, fixed)] == [10, 9]
    assert [(roll.faces, "withdraw" in roll.purpose) for roll in asked] == [(10, True)]
    assert declined.events == seeded.events


def interrupt(_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("roller", "error"), [(interrupt, KeyboardInterrupt), (lambda _: 11, ValueError)]
)
def test_a_die_that_fails_leaves_the_game_as_it_was(game, roller, error):
    twin, before = before_the_roll(game).copy(), face(game)
    game.roll_with(roller)
    with pytest.raises(error):
        game.apply("withdraw")
    assert face(game) == before
    game.roll_with(None)
    assert (game.apply("withdraw"), face(game)) == (twin.apply("withdraw"), face(twin))


def test_while_a_die_is_asked_for_the_game_can_be_read_and_saved_but_not_played(game, tmp_path):
    views = []

    def roller(_):
        views.append(game.view("nato"))
        game.save(tmp_path / "game.json")
        with pytest.raises(RuntimeError, match="die is being rolled"):
            game.apply("stand")
        return 10

    before_the_roll(game).roll_with(roller)
    game.apply("withdraw")
    assert views[0].battle.hex == "0509"
    assert face(rs.Game.load(tmp_path / "game.json", dice=lambda _: 10)) == face(game)


def test_a_side_cannot_undo_the_other_sides_end(game):
    game.apply("end")
    with pytest.raises(rs.IllegalOrder, match="other side"):
        game.undo("nato")
    game.undo("wp")
    assert game.phase == "first-initiative"


def test_a_folder_of_data_is_refused_with_a_scenario_that_is_already_loaded(scenario, tmp_path):
    with pytest.raises(ValueError, match="load_scenario"):
        rs.Game(scenario, data=tmp_path)
