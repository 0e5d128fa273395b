import gzip
import pickle
from pathlib import Path

import pytest
from field import events, field, options, unit
from random_play import face

import redstrike as rs


@pytest.fixture(scope="module")
def scenario():
    return field(nato={"N-1": unit("foot", "0509")}, wp={"W-1": unit("division", "0510")})


def played(scenario, when, function, **parameters):
    return rs.Game(scenario, 3, house_rules=[rs.HouseRule("ours", when, function, **parameters)])


def notes(game):
    return [event.text.partition(": ")[2] for event in events(game, "umpire-acted")]


def tell_the_time(umpire):
    umpire.note(f"{umpire.view.turn} {umpire.view.phase}")


def bribe(umpire, price):
    umpire.data["offers"] = offers = umpire.data.get("offers", 0) + 1
    points = yield umpire.roll("the spy's worth", 6)
    if (yield umpire.ask("nato", "Pay the spy?", ["refuse", "pay up"])) == "pay up":
        umpire.set_supply_points("nato", umpire.view.supply_points["nato"] - price * offers)
        umpire.award("nato", points, "the spy")


def mud(umpire, battle, columns):
    if battle.side == "wp":
        umpire.shift(-columns, "mud")
        umpire.modify(-1, "rain")


BRIBE = rs.HouseRule("bribe", "turn-start", bribe, price=5)


@pytest.mark.parametrize(
    ("when", "phase"), [("turn-start", "initiative"), ("supply", "supply"), ("turn-end", "end")]
)
def test_a_rule_runs_once_a_turn_at_its_hook(scenario, when, phase):
    game = played(scenario, when, tell_the_time)
    game.run_to("repair", turn=3)
    assert notes(game) == [f"{turn} {phase}" for turn in (1, 2, 3)]
    assert {event.rule for event in events(game, "umpire-acted")} == {"house rule ours"}


def test_a_rule_for_a_phase_does_not_run_again_after_each_order_or_act(scenario):
    game = played(scenario, "first-initiative", tell_the_time)
    game.umpire.place("W-1", "0515")
    game.apply("move W-1 0514")
    assert notes(game) == ["1 first-initiative"]


def test_a_rule_after_an_order_sees_its_events_and_can_end_the_game(scenario):
    def breakout(umpire):
        if any(e.kind == "moved" and e.route[-1] == "0409" for e in umpire.view.events):
            umpire.end_game("wp", "a breakout", "strategic")

    game = played(scenario, "after-order", breakout)
    game.apply("move W-1 0409")
    assert str(game.result) == "A strategic victory for the Pact: a breakout"


def test_points_at_the_end_of_the_last_turn_count(scenario):
    game = played(scenario, "turn-end", lambda umpire: umpire.award("nato", 2, "time"))
    game.run_to("repair", turn=3)
    assert (game.result.winner, game.result.points) == ("nato", {"nato": 6, "wp": 0})


def test_a_rule_after_a_battle_sees_the_same_in_a_copy_made_midway(scenario):
    def report(umpire, battle):
        umpire.note(f"{battle.attackers} {battle.hex} {battle.winner} {len(umpire.view.events)}")

    game = played(scenario, "after-battle", report)
    game.run_to("first-combat")
    game.apply("attack 0509 with all contact")
    twin = game.copy()
    for each in (game, twin):
        each.run_to("end")
    winner = events(game, "battle-ended")[0].winner
    assert notes(game) == notes(twin)
    assert [note.rpartition(" ")[0] for note in notes(game)] == [f"('W-1',) 0509 {winner}"]


def test_a_rule_for_the_odds_holds_in_views_samples_and_the_battle(scenario):
    game = played(scenario, "odds", mud, columns=2)
    game.run_to("first-combat")
    odds = game.view("wp").odds("0509")
    assert (odds.ratio, odds.column) == ("3:1", "1:1")  # 12 against 4, and two to the left
    assert str(odds.modifiers[-1]) == "-1 rain [house rule ours]"
    assert game.view("nato").sample(1).view("wp").odds("0509") == odds
    game.apply("attack 0509 with all contact")
    game.run_to("end")
    assert events(game, "battle-resolved")[0].odds == odds


def test_a_rule_rolls_asks_and_remembers_through_copy_undo_and_save(scenario, tmp_path):
    game = rs.Game(scenario, 3, dice=[4], house_rules=[BRIBE])
    assert (game.decision.kind, options(game)) == ("house-rule", ["refuse", "pay up"])
    game.apply("pay up")
    game.umpire.undo()
    game.apply("pay up")
    assert (game.view().supply_points["nato"], game.view().scores[0].points) == (95, 4)
    game.run_to("initiative", turn=2)
    game.save(path := tmp_path / "game.json")
    dearer = rs.HouseRule("bribe", "turn-start", bribe, price=50)  # the save's price holds
    games = game, game.copy(), rs.Game.load(path, house_rules=[dearer])
    for each in games:
        each.apply("pay up")
        assert each.view().supply_points["nato"] == 95 - 10
    assert face(games[0]) == face(games[1]) == face(games[2])


def test_loading_names_the_rules_that_are_missing_or_spare(scenario, tmp_path):
    rs.Game(scenario, house_rules=[BRIBE]).save(path := tmp_path / "game.json")
    with pytest.raises(rs.DataError, match=r"missing: bribe \(at turn-start\)"):
        rs.Game.load(path)
    with pytest.raises(rs.DataError, match=r"not played with .* mud"):
        rs.Game.load(path, house_rules=[BRIBE, rs.HouseRule("mud", "odds", mud, columns=1)])


def test_a_rule_survives_pickling_and_the_agents_answer_it(scenario):
    game = rs.Game(scenario, 1, house_rules=[pickle.loads(pickle.dumps(BRIBE))])
    assert game.house_rules == (BRIBE,)
    assert rs.play(game, rs.agents.Greedy(), rs.agents.Commander())


def forgets_to_yield(umpire):
    umpire.roll("luck")


def yields_nonsense(umpire):
    yield 3


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (lambda umpire: umpire.remove("N-9"), "there is no unit"),
        (lambda umpire: umpire.shift(1, "luck"), "hook 'odds'"),
        (lambda umpire: umpire.roll("luck") < 3, "must be yielded"),
        (forgets_to_yield, "must be yielded"),
        (yields_nonsense, "may yield only"),
        (lambda umpire: umpire.data.update(seen={1}), "may hold only"),
    ],
)
def test_a_faulty_rule_is_named_and_leaves_the_game_as_it_was(scenario, function, says):
    game = played(scenario, "after-order", function)
    before = face(game)
    with pytest.raises(RuntimeError, match=f"house rule ours failed.*{says}"):
        game.apply("move W-1 0511")
    assert face(game) == before


@pytest.mark.parametrize(
    ("arguments", "parameters", "says"),
    [
        (("x", "after-battles", mud), {}, "did you mean 'after-battle'"),
        (("x", "odds", mud), {}, "columns"),
        (("x", "odds", bribe), {}, "can't roll or ask"),
        (("x", "odds", mud), {"columns": {1}}, "may hold only"),
        (("", "odds", mud), {"columns": 1}, "can't name"),
    ],
)
def test_a_rule_that_could_not_run_is_refused_at_once(arguments, parameters, says):
    with pytest.raises((TypeError, ValueError), match=says):
        rs.HouseRule(*arguments, **parameters)


def test_the_replay_names_the_house_rules(scenario, tmp_path):
    played(scenario, "odds", mud, columns=1).write_report(path := tmp_path / "game.html", "wp")
    assert "House rules: ours" in path.read_text(encoding="utf-8")


def test_a_fixed_face_that_is_too_high_wraps_round_a_smaller_die(scenario):
    game = rs.Game(scenario, dice=[8], house_rules=[BRIBE])
    game.apply("pay up")
    assert game.view().scores[0].points == 2


def test_a_save_of_format_4_opens_with_its_rules_data(tmp_path):
    """It was made at the second offer, after the first was paid."""
    sample = Path(__file__).with_name("samples") / "house-rules" / "format-4.json.gz"
    (path := tmp_path / "game.json").write_bytes(gzip.decompress(sample.read_bytes()))
    game = rs.Game.load(path, house_rules=[BRIBE])
    game.apply("pay up")
    assert game.view().supply_points["nato"] == 100 - 5 - 10
