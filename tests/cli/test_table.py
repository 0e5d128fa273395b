"""Real dice, the umpire, files of orders, and the aids that play or advise."""

import signal
from pathlib import Path

import pytest
from attrs import evolve

import redstrike as rs
from redstrike.cli.terminal import manual, nbc_screens, news, real_dice
from redstrike.cli.terminal.autosave import Autosave
from redstrike.cli.terminal.completion import words_after
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.options import show_options
from redstrike.engine.decisions import Option, Options, Roll
from redstrike.rules.notation import USAGE

pytestmark = pytest.mark.usefixtures("duel")
PACT = "play duel.yaml --seed 1 --wp human --save a.json"
BATTLE = ("end", "move SU-79GTD 0406", "end", "attack 0405 with all contact")


def desk_at(game, *people, dice="off"):
    return Desk(game, list(people), Autosave(game, Path("unused.json"), {}), dice)


def faces():
    return [event.face for event in rs.Game.load("a.json").events if event.kind == "rolled"]


def test_dice_are_typed_in_and_a_zero_is_ten(run):
    shown = run(f"{PACT} --dice all", *BATTLE, "11", "0", "3").stdout
    assert "Roll for the withdrawal from 0405 [15.5.2.1]\ndie> 11\nType a face" in shown
    assert faces() == [10, 3]


def test_a_mistyped_die_is_corrected_as_the_prompt_tells(run):
    mended = ("undo", "rest", "umpire undo", BATTLE[-1], "0", "3")
    shown = run(f"{PACT} --dice all", *BATTLE, "9", *mended).stdout
    assert "die> undo\nNot at a die. Type `rest`, and then `umpire undo`" in shown
    assert faces() == [10, 3]


@pytest.mark.parametrize("typed", [("", ""), ("rest",), ("dice off",)])
def test_the_computer_rolls_when_told_to_as_it_would_have(run, typed):
    run(PACT, *BATTLE)
    expected = faces()
    run(PACT, "dice all", *BATTLE, *typed)
    assert faces() == expected != []


def test_ctrl_c_at_a_die_keeps_the_order_and_the_dice_before_it(run, monkeypatch):
    answers = iter([lambda: "9", lambda: signal.raise_signal(signal.SIGINT)])
    with monkeypatch.context() as patch:
        patch.setattr(real_dice, "read_line", lambda _: next(answers)())
        assert run(f"{PACT} --dice all", *BATTLE).exit_code == 0
    run("play a.json")  # and is stopped again at the same die
    run("play a.json", "2")
    assert faces() == [9, 2]


@pytest.mark.parametrize(
    ("roll", "people", "mode", "asked"),
    [
        (Roll(10, "16.6", "the attack of A on B", seen_by="wp"), ["wp"], "all", True),
        (Roll(10, "16.6", "the attack of A on B", seen_by="nato"), ["wp"], "all", False),
        (Roll(10, "16.6", "the attack of A on B", seen_by="wp"), ["nato", "wp"], "all", False),
        (Roll(10, "24", "A to detect B", seen_by="umpire"), ["wp"], "all", False),
        (Roll(10, "30.23", "a card", seen_by="wp"), ["wp"], "all", False),
        (Roll(10, "15.7.3", "the attack of A on B"), ["wp"], "all", True),
        (Roll(10, "15.7.3", "the attack of A on B"), ["wp"], "key", False),
        (Roll(10, "16.6", "the attack of A on B"), ["wp"], "key", True),
    ],
)
def test_which_dice_are_asked_for(tmp_path, monkeypatch, roll, people, mode, asked):
    monkeypatch.setattr(real_dice, "read_line", lambda _: "7")
    desk = desk_at(rs.Game(tmp_path / "duel.yaml"), *people, dice=mode)
    assert real_dice.RealDice(desk, lambda: None)(roll) == (7 if asked else None)


def test_real_dice_need_a_person(run):
    assert "--dice needs a person" in run("play duel.yaml --dice all").stderr
    assert run("play duel.yaml --wp human --dice some").exit_code == 2


def test_the_umpire_sets_the_position_right_and_exports_it(run):
    acts = ("place su-79gtd 0306", "hits SU-79GTD 1 reduced", "supply us-11acr cut-off")
    acts += ("points nato 3", "control 0101 wp", "remove us-v-hq", "award wp 2 for a bridge")
    run(PACT, "end", *(f"umpire {act}" for act in acts), "export now")
    game = rs.Game.load("a.json")
    assert sum(event.kind.startswith("umpire") for event in game.events) == len(acts)
    for view in (game.view(), rs.Game("now.yaml").view()):
        tanks = view.unit("SU-79GTD")
        assert (tanks.hex, tanks.hits, tanks.flipped) == ("0306", 1, True)
        assert (view.unit("US-11ACR").supply, view.supply_points["nato"]) == ("cut-off", 3)
        assert (view.control("0101"), len(view.units("nato"))) == ("wp", 1)


def test_the_umpire_goes_back_past_the_computers_orders(run):
    run("play crossing-swords --seed 1 --wp human --save a.json", "end", "end", "umpire undo")
    game = rs.Game.load("a.json")
    assert (game.turn, game.phase, game.decision.side) == (1, "first-initiative", "wp")
    assert not any(unit.moved for unit in game.view().units())


def test_the_umpire_takes_back_a_battle(run):
    shown = run(PACT, *BATTLE, "umpire undo").stdout
    assert "Choose a hex to attack" in shown.partition("umpire undo")[2]
    assert faces() == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("umpire", "umpire place UNIT PLACE"),
        ("umpire plce", "did you mean 'place'?"),
        ("umpire hits SU-79GTD", "Write: umpire hits UNIT N"),
        ("umpire points wp many", "'many' is not a whole number"),
        ("umpire place SU-79GTD 9999", "9999"),
        ("export duel", "duel.yaml exists already"),
    ],
)
def test_a_faulty_act_changes_nothing(run, typed, told):
    assert told in run(PACT, typed).stdout.partition(f"wp> {typed}\n")[2]
    assert rs.Game.load("a.json").digest() == rs.Game("duel.yaml", seed=1).digest()


def test_a_file_of_orders_is_played_and_a_person_goes_on(run):
    Path("orders.txt").write_text("end\nend\nmove SU-79GTD 0406\n")
    run(f"{PACT} --orders orders.txt", "move SU-8GA-HQ 0407")
    assert [unit.hex for unit in rs.Game.load("a.json").view().units("wp")] == ["0407", "0406"]


def test_a_faulty_order_is_told_by_line_and_those_before_it_are_saved(run):
    Path("orders.txt").write_text("end\nend\nmove SU-79GTD 0406\nmove SU-79GTD 0407\n")
    result = run("play duel.yaml --orders orders.txt --save a.json")
    assert (result.exit_code, "orders.txt:4" in result.stderr) == (1, True)
    assert rs.Game.load("a.json").view().unit("SU-79GTD").hex == "0406"
    assert "overwritten" in run("play duel.yaml --orders orders.txt --save orders.txt").stderr


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("fire su-3bap at hahn", lambda view: rs.odds.fire(view, "SU-3BAP", "HAHN")),
        (
            "fire crc-lauda at su-3bap over 1421",
            lambda view: rs.odds.fire(view, "CRC-LAUDA", "SU-3BAP", over="1421"),
        ),
        ("detection su-3bap via 1315", lambda view: rs.odds.detection(view, "SU-3BAP", "1315")),
    ],
)
def test_the_odds_in_the_air_are_the_librarys(run, typed, question):
    shown = run("play red-flag --seed 4 --wp human --save a.json", "by-role", f"odds {typed}")
    assert str(question(rs.Game.load("a.json").view("wp"))) in shown.stdout


def test_the_odds_of_a_battle_are_the_librarys(run):
    shown = run(PACT, *BATTLE[:3], "odds 0405 with all hasty against deliberate").stdout
    view = rs.Game.load("a.json").view("wp")
    assert str(rs.odds.ground(view, "0405", attack="hasty", defence="deliberate")) in shown


def test_a_game_is_played_with_the_owners_charts(run):
    Path("mine").mkdir()
    Path("mine/weather.yaml").write_text("table: weather\nscale: 0.75\n")
    assert run(f"{PACT} --data mine").exit_code == 0
    assert rs.Game.load("a.json").scenario.tables.weather.scale == 0.75


def test_the_commander_is_handed_one_phase(run):
    run("play crossing-swords --seed 1 --wp human --save a.json", "end", "auto")
    game = rs.Game.load("a.json")
    assert (game.phase, game.decision.side) == ("first-combat", "wp")
    assert any(unit.moved for unit in game.view().units("wp"))


def test_why_says_what_holds_each_unit(run):
    typed = ("reserve SU-8GA-HQ", "why su-8ga-hq", "why")
    shown = run(PACT, *typed).stdout
    assert " ".join(shown.split()).count("reserves don't move in this segment [15.2.2]") == 2


def test_a_map_with_no_name_keeps_to_one_fresh_file(run):
    Path("duel-wp-1.svg").write_text("precious")
    run(PACT, "map", "map")
    assert sorted(path.name for path in Path().glob("*.svg")) == ["duel-wp-1.svg", "duel-wp-2.svg"]
    assert Path("duel-wp-1.svg").read_text() == "precious"


def test_tab_offers_what_fits_and_no_secret():
    game = rs.Game("red-flag", seed=4)
    game.run_to("first-initiative")
    desk = desk_at(game, "wp")
    assert {"end", "strike", "odds"} <= {*words_after(desk, [])}
    assert words_after(desk, ["standing", "hit"]) == ["ask", "strongest"]
    offered = {*words_after(desk, ["strike", "HAHN"])}
    assert {"with", "escort", "SU-3BAP"} <= offered
    assert "US-22TFS" not in offered


def test_every_order_is_in_a_topic_of_the_help(capsys):
    for topic in manual.TOPICS.values():
        topic()
    shown = capsys.readouterr().out
    assert [verb for verb in USAGE if f"\n  {verb} " not in shown] == []


def test_an_army_of_options_fits_a_screen(capsys):
    army = [f"SU-{number}GTD" for number in range(300)]
    show_options(Options([Option("end")], move=army, rail=army, transport=army), lambda _: "")
    shown = capsys.readouterr().out
    assert len(shown.splitlines()) < 15
    assert shown.count(" more") == 3


def test_a_long_list_is_only_counted_when_its_question_recurs(run):
    typed = ("offensive SU-85GIAP", "by-role", "strike hahn")
    shown = run("play red-flag --seed 4 --wp human", *typed).stdout
    first, second, _, reply, _ = shown.split("wp> ")
    assert "offensive: SU-" in first
    assert "offensive (" in second
    assert "Write: strike TARGET with" in reply


def test_long_news_keeps_the_grave_and_counts_the_rest(capsys):
    game = rs.Game("crossing-swords", seed=3)
    rs.play(game, turns=2)
    news.show_events(list(game.events), "wp")
    brief = capsys.readouterr().out
    news.show_events(list(game.events), "wp", whole=True)
    assert len(brief.splitlines()) < 40 < len(capsys.readouterr().out.splitlines())
    ended = [event for event in game.events if event.kind in ("battle-ended", "eliminated")]
    assert all(event.text[1:] in brief for event in ended)
    assert ended


def test_a_missiles_range_is_todays(tmp_path):
    view = rs.Game(tmp_path / "duel.yaml").view()
    assert nbc_screens.range_today(view, 12) == "12"
    view._known.world = evolve(view.world, bad_weather=True)
    assert nbc_screens.range_today(view, 12) == "6 in this weather (12 in fair)"
