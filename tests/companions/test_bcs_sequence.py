"""The BCS turn and activation sequence, through `Game`."""

from pathlib import Path

import pytest
from random_play import check_passing, play_and_check

from redstrike.companions import bcs

PAIR = """\
last_turn: 2
sides:
  blue:
    a: {second_activation: 4, artillery: 2}
    b: {second_activation: 4}
  red:
    x: {second_activation: 4, artillery: 1, prepared_defense: yes}
    y: {second_activation: 4, arrives: 2}
"""
TO_SNAFU = "yes, no, no"  # the MSR is Complete; no Prepared Defense; not Mixed


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    path = tmp_path_factory.mktemp("bcs") / "pair.yaml"
    path.write_text(PAIR)
    return bcs.load_setup(path)


@pytest.fixture
def start(setup):
    """Activates `a`, with these markers."""

    def start(answers="", *faces, **markers):
        game = bcs.Game(setup, seed=1)
        game.correct("a", **markers)
        return play(game, f"blue, a, {answers}", *faces)

    return start


def play(game, answers, *faces):
    if faces:
        game.fix_dice(*faces)
    for answer in filter(None, map(str.strip, answers.split(","))):
        game.apply(answer)
    return game


def of(game, name="a"):
    return game.view().formations[name]


def options(game):
    return [str(option) for option in game.decision.options]


def results(game, chart):
    return [each for each in game.events if each.kind == "resolved" and each.chart == chart]


def pass_until(game, kind, name="a"):
    while (game.decision.kind, game.decision.about) != (kind, (name,) if name else ()):
        game.apply(game.decision.options[0])
    return game


def test_a_plain_activation_asks_in_the_charts_order(start):
    game, kinds = start("", 4, 4), []
    while game.decision.side == "blue":
        kinds.append(game.decision.kind)
        game.apply(game.decision.options[0])
    expected = "msr prepared-defense mixed snafu objectives activities trains isolation"
    assert kinds == [*expected.split(), "second-activation"]
    assert (of(game).hq, of(game, "x").hq) == ("done", "used")


def test_ruling_sides_alternate_until_every_formation_has_activated(start):
    game = start()
    while not game.over:
        game.apply(game.decision.options[0])
    order = [(each.turn, each.formation) for each in game.events if each.kind == "activated"]
    assert order == [(1, "a"), (1, "x"), (1, "b"), (2, "a"), (2, "x"), (2, "b"), (2, "y")]
    assert (game.turn, game.phase) == (2, "over")


def test_ruling_the_players_say_who_goes_first(setup):
    game = play(bcs.Game(setup), "red")
    assert game.decision.about == ("x",)
    assert not [each for each in game.events if each.kind == "rolled"]


def test_ruling_an_msr_is_not_complete_while_the_trains_are_off_the_map(start):
    game = start("no, no, no")
    assert (of(game).trains, of(game).msr_blocked, game.view().chart.drm) == ("off-map", 0, -3)
    play(game, "roll, no, done, no, yes", 6, 6, 6)
    assert (of(game).msr_blocked, game.decision.kind) == (1, "mixed")
    assert play(game, "no").view().chart.drm == -4
    assert start("no", trains="off-map", msr_blocked=1).view().chart.drm == -5
    assert of(start(trains="off-map", msr_blocked=2)).msr_blocked == 2


def test_ruling_trains_that_return_or_move_stay_ghost_for_that_activation(start):
    game = start("no, roll, no, return-trains", 6, 6, trains="off-map")
    assert (of(game).trains, of(game).msr_blocked) == ("ghost", 1)
    with pytest.raises(bcs.IllegalOrder, match="moved in this activation"):
        game.apply("flip-trains")
    play(game, "done, yes, no, yes, yes, no, roll, no, flip-trains", 6, 6, 6)
    assert (of(game).trains, of(game).msr_blocked) == ("normal", 0)
    assert of(play(game, "move-trains")).trains == "ghost"


def test_trains_out_of_optimal_distance_turn_ghost(start):
    game = start(f"{TO_SNAFU}, optimal-distance, roll, no, done, no", 4, 4)
    assert (of(game).trains, of(game).optimal_distance) == ("ghost", False)


def test_the_distance_of_trains_that_moved_is_asked_anew(start):
    game = start(f"{TO_SNAFU}, optimal-distance, roll, no, move-trains, done, no, no, no", 4, 4)
    assert (of(game).trains, of(game).optimal_distance) == ("ghost", False)


def test_an_hq_that_arrives_used_is_not_turned_before_it_arrives(start):
    game = start()
    game.correct("y", hq="used")
    assert (of(pass_until(game, "first-player", None), "y").hq, of(game).hq) == ("used", "unused")


def test_a_change_of_marker_is_told_in_words(start):
    game = start("yes, yes, with b", msr_blocked=1)
    assert [each.text for each in game.events if each.kind == "marked"][:4] == [
        "a: MSR Blocked now 1 (by hand)",
        "a: MSR Blocked removed (its MSR is Complete)",
        "a: Prepared Defense placed (by choice)",
        "a: Coordination placed (Mixed)",
    ]


def test_the_msrs_description_is_kept_for_the_next_activation(start):
    game = start(f"{TO_SNAFU}, tracks poor, crossing-streams, roll", 6, 6)
    assert results(game, "SNAFU")[0].text == "SNAFU (rolled 6 6, DRM -3, makes 9): Pass"
    assert pass_until(game, "snafu").view().chart.drm == -3 + 1  # Cleanup found them Optimal


def test_ruling_mixing_marks_both_formations(start):
    game = start("yes, no, with b")
    assert game.view().chart.drm == -2
    play(game, "roll", 6, 6)
    assert (of(game).coordination, of(game, "b").coordination) == (True, True)
    assert pass_until(game, "snafu", "b").view().chart.drm == -1
    assert not of(play(game, "roll"), "b").coordination


def test_prepared_defense_caps_snafu_and_ends_when_the_hq_moves(start):
    game = start("yes, yes, no, roll, no", 6, 6)
    assert game.view().activation.snafu == "partial"
    assert of(game).prepared_defense
    for answer in ("move-hq", "retreat-hq", "leave-defense"):
        assert not of(play(game.copy(), answer)).prepared_defense
    assert not of(play(game, "jump x"), "x").prepared_defense


def test_prepared_defense_needs_artillery_and_an_open_msr(start):
    assert start("yes", artillery=0).decision.kind == "mixed"
    assert not of(start(prepared_defense=True, trains="off-map")).prepared_defense
    assert not of(start("yes, no", prepared_defense=True)).prepared_defense


def test_ruling_recovery_follows_preparation(start):
    game = start(f"{TO_SNAFU}, recover", fatigue=2, trains="ghost", coordination=True)
    assert (of(game).fatigue, of(game).trains, of(game).coordination) == ("fat-1", "normal", False)
    assert game.decision.kind == "isolation"
    assert play(game, "no").decision.side == "red"
    assert not results(game, "SNAFU")


def test_ruling_recovery_stops_at_fat_0(start):
    for level in ("fat-0", "fresh"):
        assert of(start(f"{TO_SNAFU}, recover", fatigue=level)).fatigue == level


def test_a_failure_flip_recovers_and_forgoes_the_second_activation(start):
    game = start("yes, yes, no, roll, yes, no", 1, 2, fatigue=1)
    assert (of(game).fatigue, of(game).prepared_defense) == ("fat-0", True)
    assert game.decision.side == "red"


def test_a_failed_activation_allows_little_but_may_be_followed_by_a_second(start):
    game = start(f"{TO_SNAFU}, roll, no", 1, 1)
    assert options(game) == ["done", "retreat", "retreat-hq", "move-trains"]
    with pytest.raises(bcs.IllegalOrder, match="Failed Activation"):
        game.apply("attack x")
    assert play(game, "done, no").decision.kind == "second-activation"


def test_ruling_an_hqs_retreat_tires_a_failed_activation(start):
    assert of(start(f"{TO_SNAFU}, roll, no, retreat-hq, done", 1, 1)).fatigue == "fat-1"


def second(start, face, **markers):
    return start(f"{TO_SNAFU}, roll, no, done, yes, no, yes", 6, 6, face, **markers)


def test_a_second_activation_is_rolled_for_and_is_the_last(start):
    assert second(start, 3).decision.side == "red"
    assert second(start, 3, fatigue="fresh").view().activation.second
    game = play(second(start, 4), "yes")
    assert game.decision.kind == "mixed"  # it can't enter Prepared Defense
    play(game, "no, roll, no, done, yes, no", 6, 6, 2)
    assert (of(game).fatigue, game.decision.side) == ("fat-1", "red")


def test_the_hq_is_done_before_its_second_activation(start):
    game = second(start, 4)
    assert (game.view().activation.second, of(game).hq) == (True, "done")


def test_ruling_a_second_activation_is_no_recovery(start):
    assert "recover" not in options(play(second(start, 4), "yes, no"))


def test_a_failed_second_activation_has_no_flip_and_no_fatigue(start):
    game = play(second(start, 4), "yes, no, no optimal-distance")
    play(game, "roll, done, no", 1, 1)
    assert game.decision.side == "red"
    assert not results(game, "Fatigue")


@pytest.mark.parametrize("markers", [{"fatigue": 4}, {"hq": "used"}], ids=str)
def test_some_formations_may_not_try_for_a_second_activation(start, markers):
    game = start(f"{TO_SNAFU}, roll, no, done, yes, no", 6, 6, **markers)
    assert game.decision.side == "red"


@pytest.mark.parametrize(
    ("answers", "dice", "up_to"),
    [
        ("yes", 0, 1),
        ("no, combat-obj", 0, 1),
        ("no, engage, 3, 3, 3, 3, roll", 2, 2),
        ("no, barrage, kind attack-by-fire, roll", 1, 2),
        ("yes, attack, 3, 3, roll", 2, 3),
        ("no, barrage, roll", 1, 0),
        ("no, attack, 3, 3, cancel", 0, 0),
    ],
)
def test_what_was_done_bears_on_fatigue(start, answers, dice, up_to):
    game = start(f"{TO_SNAFU}, roll, {answers}, done", *[4] * (2 + dice))
    after = [of(play(game.copy(), "yes", face)).fatigue for face in range(1, 7)]
    assert after == ["fat-1"] * up_to + ["fat-0"] * (6 - up_to)


def test_an_attack_takes_both_formations_markers(start):
    game = start("yes, yes, no, roll, no, attack x, 4, 3", 6, 6)
    assert game.view().chart.drm == 4 - 1 - 3 - 1
    assert play(game, "no prepared-defense, assist").view().chart.drm == 4 - 1 + 1 - 3
    game.correct("x", msr_blocked=1)
    assert game.view().chart.drm == 4 - 1 + 1 - 3 + 1
    assert "prepared-defense" not in options(game)
    with pytest.raises(bcs.IllegalOrder, match="only a Regular Attack"):
        game.apply("shock")
    assert results(play(game, "roll", 6, 5), "Combat")[0].result.startswith("Defender loses 2")


def test_a_defender_that_holds_is_not_sent_to_the_retreat_chart_to_pay_again(start):
    game = start(f"{TO_SNAFU}, roll, no, attack x, 4, 3", 6, 6)
    assert "Combat against x" in game.decision.prompt
    assert "only once" in play(game.copy(), "roll", 4, 4).events[-1].text
    assert "`retreat, automatic`" in play(game, "roll", 6, 6).events[-1].text


def test_one_artillery_point_gives_no_barrage_after_a_partial(start):
    game = start(f"{TO_SNAFU}, roll, no, barrage", 2, 2, artillery=1)
    assert game.view().chart.notes == ["Unit 1 (Open hex) loses a step to air on 3-6."]
    with pytest.raises(bcs.IllegalOrder, match="no Artillery Point"):
        game.apply("kind artillery")


def test_isolation_knows_that_the_msr_is_blocked(start):
    game = start("no, recover, no-safe-path, out-of-radius, both", trains="off-map")
    losses = [each.result.split()[3] for each in results(game, "Isolation")]
    assert losses == ["2", "2", "3"]


def test_corrections_are_checked_and_can_be_taken_back(start):
    game = start(TO_SNAFU)
    before = game.digest()
    bad = [("q", {}), ("a", {"fatigue": 5}), ("a", {"mood": 1}), ("b", {"prepared_defense": True})]
    for name, changes in bad:
        with pytest.raises(bcs.IllegalOrder):
            game.correct(name, **changes)
    assert game.digest() == before
    game.correct("A", fatigue=3)
    assert game.view().chart.drm == -3
    game.take_back()
    assert game.digest() == before


def test_a_roll_that_is_taken_back_comes_again(start):
    game = play(start(TO_SNAFU), "roll")
    rolled = results(game, "SNAFU")
    assert not game.can_undo
    game.take_back()
    assert game.events[-1].kind == "taken-back"
    assert results(play(game, "roll"), "SNAFU") == rolled


def test_a_removed_formation_no_longer_activates(start):
    game = start()
    game.correct("b", hq="removed")
    while not game.over:
        game.apply(game.decision.options[0])
    assert "b" not in [each.formation for each in game.events if each.kind == "activated"]


def check_invariants(game):
    view = game.view()
    for formation in view.formations.values():
        if formation.prepared_defense:
            assert formation.artillery
            assert not formation.msr_blocked
    if view.activation:
        assert view.activation.formation in view.sides[game.decision.side]
    if hasattr(view.chart, "odds"):
        assert sum(view.chart.odds().values()) == 1


@pytest.mark.parametrize("seed", [0, 2])
def test_random_play(setup, seed, tmp_path):
    game = bcs.Game(setup, seed=seed)
    check_passing(game)
    save = tmp_path / "game.json"
    kinds = play_and_check(game, seed, check_invariants, save, every=100, by_verb=True)
    assert {"snafu", "activities", "chart", "isolation"} <= kinds


def test_a_save_of_format_1_opens_and_plays_on():
    game = bcs.Game.load(Path(__file__).with_name("bcs-save-1.json"))
    assert (game.decision.kind, game.view().chart.drm) == ("chart", 4 + 1 - 3 - 1)
    while not game.over:
        game.apply(game.decision.options[0])
    assert game.turn == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("artillery: 2", "artilery: 2", ":4: sides.blue.a.artilery: unknown key; did you mean"),
        ("artillery: 2", "fatigue: 5", ":4: sides.blue.a.fatigue: '5' is no Fatigue level"),
        ("b: {second_activation: 4}", "b: {}", ":5: sides.blue.b: needs 'second_activation'"),
        ("artillery: 1,", "", ":7: sides.red.x: can't be in Prepared Defense"),
        ("y: {", "a: {", ":8: sides.red.a: the other side has"),
        ("arrives: 2", "arrives: 3", ":8: sides.red.y: arrives after the last turn"),
        ("  red:\n", "", ":1: 'sides' needs two sides, not 1"),
        ("last_turn: 2", "last_turn: 2\nfirst_turn: 3", ":1: last_turn is before"),
    ],
)
def test_a_fault_in_the_formations_is_located(tmp_path, old, new, message):
    (path := tmp_path / "mine.yaml").write_text(PAIR.replace(old, new))
    with pytest.raises(bcs.DataError) as caught:
        bcs.load_setup(path)
    (problem,) = caught.value.problems
    assert f"mine.yaml{message}" in str(problem)
