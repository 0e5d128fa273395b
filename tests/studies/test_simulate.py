"""Studies that are really played, on local processes."""

import json
import shlex
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import redstrike as rs
from redstrike.studies import matches
from redstrike.studies.entrants import entrant

RANDOM = "--nato random --wp random"


@pytest.mark.parametrize(
    "flags",
    [
        "--nato random --wp mine:Dicer --option bridges --rules advanced",
        "--nato commander --wp greedy --turns 1",
    ],
)
def test_a_game_of_a_study_is_the_one_that_play_gives_for_its_seed(run, flags):
    result = run(f"simulate duel.yaml --games 2 --seed 7 --workers 1 --out s --json {flags}")
    assert json.loads(result.stdout)["games"] == 2
    assert "2/2 games" in result.stderr
    first, second = rs.Study.load("s").rows("games")
    assert first["digest"] != second["digest"]
    assert (second["outcome"] == "stopped") == ("--turns" in flags)
    for line in (f"play duel.yaml --seed 8 {flags}", second["repeat"].removeprefix("redstrike")):
        played = json.loads(run(f"{line} --json").stdout)
        for key in ("seed", "digest", "decisions", "turns", "winner"):
            assert played[key] == second[key]


def test_set_compares_values_and_the_files_do_not_depend_on_the_workers(run, files):
    line = f"simulate duel.yaml --games 3 {RANDOM} --set turns=1 --set sides.wp.supply=5,30"
    told = json.loads(run(f"{line} --workers 2 --out a --json").stdout)
    assert "NATO: random, Pact: random" in run(f"{line} --workers 1 --out b").stdout
    assert files("a") == files("b")
    assert (told["games"], sum(told["wins"].values())) == (6, 6)
    assert told["variants"][1]["difference"]["baseline"] == "sides.wp.supply=5"
    study = rs.Study.load("a")
    supply = [game.figures["supply_points"]["wp"][0] for game in study.games]
    assert supply == [5, 5, 5, 30, 30, 30]
    last = study.rows("games")[-1]
    assert study["sides.wp.supply=30"].replay(3).digest() == last["digest"]
    run([*shlex.split(last["repeat"])[1:], "--out=c"])
    assert [game.digest for game in rs.Study.load("c").games] == [last["digest"]]


def test_crashes_are_reported_with_their_seeds_and_the_rest_go_on(run):
    result = run(
        "simulate duel.yaml --games 7 --nato mine:Passer --wp mine:Faulty --workers 1 --json"
    )
    told = json.loads(result.stdout)
    assert (result.exit_code, told["wins"]) == (0, {"nato": 3, "wp": 0, "draw": 0})
    assert told["outcomes"]["crashed"] == 4
    errors = {crash["seed"]: crash["error"] for crash in told["crashes"]}
    assert errors[2].startswith("ZeroDivisionError: division by zero (mine.py:")
    assert errors[3] == "its process died, with status -9"
    assert errors[4].startswith("IllegalOrder")
    assert errors[5].startswith("SystemExit: enough")
    assert Path("died").exists()  # once only, with seed 6, so that game was played again
    again = run(told["crashes"][0]["repeat"].removeprefix("redstrike"))
    assert errors[2] in again.stderr


def test_an_agent_that_never_answers_is_a_crash():
    class Stuck:
        def choose(self, view, decision):
            threading.Event().wait()

    study = rs.simulate("crossing-swords", 1, nato=Stuck, wp=Stuck, timeout=0.2)
    assert [game.error for game in study.crashes] == ["one decision took over 0.2 seconds"]
    assert "study['crossing-swords'].replay(1)" in str(study)


def test_a_house_rule_is_compared_with_the_game_as_written(home):
    def bonus(umpire, points):
        umpire.award("wp", points, "a bonus")

    def study(points):
        rules = {
            "as written": [],
            "bonus": [rs.HouseRule("bonus", "turn-start", bonus, points=points)],
        }
        passers = {"nato": "mine:Passer", "wp": "mine:Passer"}
        return rs.simulate("duel.yaml", 1, **passers, house_rules=rules, workers=1, out="s")

    played = study(50)
    assert [game.points["wp"] for game in played.games] == [0, 2 * 50]
    assert played.difference("wp", "bonus").value == 1
    assert played["bonus"].replay(1).digest() == played.games[1].digest
    with pytest.raises(rs.DataError, match=r"house rules: bonus \(at turn-start, points=50\)"):
        study(1)


def test_a_phase_that_goes_on_and_on_is_a_crash(monkeypatch):
    monkeypatch.setattr(matches, "ANSWERS", 3)
    monkeypatch.setattr(matches, "ANSWERS_FOR_A_UNIT", 0)
    match = matches.Match(
        label="a",
        scenario=rs.load_scenario("crossing-swords"),
        entrants=dict.fromkeys(("nato", "wp"), entrant("random")),
        last_turn=5,
    )
    assert "has not ended after 3 answers" in match.record(1, lambda: None).error


def test_a_plain_script_needs_no_guard_and_brings_its_own_classes(home):
    Path("script.py").write_text(
        "import redstrike as rs\n"
        "class Mine:\n"
        "    def __init__(self, pick): self.pick = pick\n"
        "    def choose(self, view, decision): return decision.options[self.pick]\n"
        "print('begun')\n"
        "study = rs.simulate({'a': 'duel.yaml'}, 1, nato=Mine(0), wp=lambda: Mine(pick=0))\n"
        "print(study.wins['nato'], *study.agents.values())\n"
    )
    ran = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert ran.stdout == "begun\n1 Mine(pick=0) Mine(pick=0)\n", ran.stderr
    assert "begun" not in ran.stderr


def test_an_agent_that_cannot_travel_is_refused():
    class Locked:
        lock = threading.Lock()

        def choose(self, view, decision): ...

    with pytest.raises(ValueError, match="can't go to a worker"):
        rs.simulate("crossing-swords", 1, wp=Locked)


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ("--set turns", "write KEY=VALUE"),
        ("--set sides..supply=1", "write KEY=VALUE"),
        ("--set turns=[1", "can't read the value"),
        ("--set sides.wp.suply=3", "did you mean 'supply'?"),
        ("--set turns=1,0", "duel with --set turns=0"),
        ("--set sides=remove --set sides.wp.supply=1", "overlap"),
        (f"--set turns={','.join(map(str, range(1, 66)))}", "1 to 64 variants"),
        ("--wp human", "there is no agent 'human'"),
        ("--wp mine:Absent", "has no attribute 'Absent'"),
        ("--games 99999999999", "from 1 to 1,000,000"),
        ("--timeout nan", "timeout must be above 0"),
        ("--workers 2 --scheduler 127.0.0.1:1", "not both"),
        ("game.json", "is a saved game"),
    ],
)
def test_bad_input_is_status_1_and_writes_nothing(run, flags, told):
    result = run(f"simulate duel.yaml --games 1 --out s {flags}")
    assert result.exit_code == 1
    assert told in result.stderr
    assert not Path("s").exists()


def test_turns_are_counted_from_the_war_s_start_in_a_study_of_a_position(run):
    Path("late.yaml").write_text("extends: crossing-swords\nposition: {turn: 3}\n")
    early = run("simulate late.yaml --games 1 --turns 2")
    assert early.exit_code
    assert "begins in turn 3" in early.stderr
    run(f"simulate late.yaml --games 1 --turns 3 {RANDOM} --out first")
    (game,) = rs.Study.load("first").rows("games")
    run(game["repeat"].removeprefix("redstrike") + " --out again")
    assert rs.Study.load("again").games[0].digest == game["digest"]


def test_a_house_rule_needs_no_list_and_a_game_is_not_a_scenario(home):
    rule = rs.HouseRule("rain", "turn-start", lambda umpire: umpire.end_game(None, "rain"))
    study = rs.simulate("duel.yaml", 1, house_rules=rule, progress=False)
    assert study.outcomes["draw"] == 1
    with pytest.raises(ValueError, match=r"game\.to_scenario"):
        rs.simulate(rs.Game("duel.yaml"), 1)
