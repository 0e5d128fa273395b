"""What is kept of a game, and the statistics of games that are made up here."""

import csv
import html
import json

import pytest
from escalations import ARMED, fire, war
from field import field, skip_to, unit

import redstrike as rs
from redstrike.studies.design import Design, Variant
from redstrike.studies.games import FIGURES, GameRecord, record_of

AGENTS = {"nato": "mine:Cautious", "wp": "commander"}


def game(variant, seed, outcome, front=(0, 0, 0), lead=0, **more):
    figures = {key: {"nato": [0] * len(front), "wp": [0] * len(front)} for key in FIGURES}
    figures["enemy_hexes_held"]["wp"] = list(front)
    facts = {"figures": figures, "points": {"nato": 0, "wp": lead}, "turns": len(front) - 1}
    facts = {} if outcome == "crashed" else facts
    return GameRecord(variant=variant, seed=seed, outcome=outcome, **facts | more)


def study_of(*games, scenario=None):
    labels = dict.fromkeys(each.variant for each in games)
    scenario = scenario or field({"N-1": unit("foot", "0505")})
    variants = tuple(Variant(label=label, scenario=scenario) for label in labels)
    return rs.Study(Design(variants=variants, agents=AGENTS), games, {})


def test_the_front_is_followed_turn_by_turn_and_a_hex_that_was_won_back_still_fell():
    played = rs.Game(field({"N-1": unit("tanks", "0909")}, {"W-1": unit("tanks", "0510")}), 1)
    skip_to(played, "first-initiative", 2).apply("move W-1 0507")
    skip_to(played, "first-initiative", 3).apply("move W-1 0512")
    skip_to(played, "third-reaction", 3).apply("move N-1 0507")
    while not played.over:
        played.apply(played.decision.options[0])
    record = record_of(played, "a", 3)
    assert record.fell == {"0507": 2, "0508": 2, "0509": 2}
    assert record.held == ("0508", "0509")
    assert record.figures["enemy_hexes_held"]["wp"] == [0, 0, 3, 2]
    assert record.figures["deepest_advance"] == {"nato": [0, 0, 0, 0], "wp": [0, 0, 3, 2]}


def test_defcon_1_is_no_draw():
    record = record_of(fire(war(escalation=ARMED | {"defcon": 2}), "small", "0505"), "a", 3)
    assert (record.outcome, record.loser, record.turns) == ("defcon_1", "wp", 1)


def test_the_last_figures_and_losses_are_those_of_the_final_position():
    played = rs.Game("north-sea", 3)
    played.umpire.remove(next(iter(played.scenario.naval_setup)))
    rs.play(played, rs.agents.Random(1), rs.agents.Random(2))
    record, sunk = record_of(played, "a", 1), [e for e in played.events if e.kind == "sunk"]
    assert sunk
    assert record.lost == tuple(sorted(e.ship for e in sunk))
    for side in ("nato", "wp"):
        assert record.figure("naval_units_lost", side) == sum(e.side == side for e in sunk)
        assert record.figure("victory_points", side) == played.result.points[side]


def test_each_outcome_is_counted_apart_and_only_crashes_are_left_out_of_a_rate():
    study = study_of(
        game("a", 1, "wp", level="total"),
        game("a", 2, "draw"),
        game("a", 3, "defcon_1", loser="nato"),
        game("a", 4, "stopped", lead=5),
        game("a", 5, "crashed", error="KeyError: 1"),
    )
    assert study.wins == {"nato": 0, "wp": 1, "draw": 3}
    assert study.outcomes == {
        "nato": 0,
        "wp": 1,
        "draw": 1,
        "defcon_1": 1,
        "stopped": 1,
        "crashed": 1,
    }
    assert (study.win_rate("wp").value, study.win_rate("wp").games) == (1 / 4, 4)
    (row,) = study.rows("summary")
    assert (row["wp_total"], row["wp_ahead_when_stopped"], row["wp_lead"]) == (1, 1, 5 / 4)
    assert (row["nato_brought_on_defcon_1"], row["nato_agent"]) == (1, "mine:Cautious")
    for said in ("NATO: mine:Cautious", "brought on by NATO 1", "Seed 5 crashed: KeyError: 1"):
        assert said in str(study)


def test_a_game_that_ends_early_counts_on_as_it_ended():
    study = study_of(game("a", 1, "wp", front=(0, 10)), game("a", 2, "nato", front=(0, 2, 4, 0)))
    pact = [row for row in study.rows("turns") if row["side"] == "wp"]
    assert [row["enemy_hexes_held"] for row in pact] == [0, 6, 7, 5]
    assert [row["still_playing"] for row in pact] == [2, 2, 1, 1]


def test_a_difference_pairs_games_by_seed_and_drops_a_pair_with_a_crash():
    study = study_of(
        *(game("a", seed, each) for seed, each in enumerate(["wp", "nato", "nato", "crashed"])),
        *(game("b", seed, "wp", lead=seed) for seed in (3, 2, 1, 0)),
    )
    change = study.difference("wp", "b")
    assert (change.value, change.games) == (2 / 3, 3)
    assert study.difference("wp", "a", baseline="b").value == -2 / 3
    assert study.to_dict()["variants"][1]["difference"]["lead"]["wp"]["value"] == 1
    assert study["b"].win_rate("wp").value == 1
    with pytest.raises(ValueError, match="choose one of the variants"):
        study.win_rate("wp")
    with pytest.raises(KeyError, match="there are a, b"):
        study["other"]


def test_the_sheet_and_the_map_tell_how_often_a_hex_fell(tmp_path):
    study = study_of(
        game("a", 1, "wp", fell={"0509": 1}, held=("0509",), lost=("N-1",)),
        game("a", 2, "wp", fell={"0509": 2}),
        game("a", 3, "nato"),
        game("a", 4, "nato"),
    )
    (row,) = [row for row in study.rows("hexes") if row["fell"]]
    assert (row["hex"], row["fell_rate"], row["mean_turn_fell"]) == ("0509", 0.5, 1.5)
    assert (row["lost_at_end"], study.rows("units")[0]["lost_rate"]) == (1, 0.25)
    study.write(tmp_path)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.count("data-hex=") == 1
    assert "0509 fell in 2 of 4 games" in page
    assert "table crt" in page.partition('id="reconstructed"')[2].partition("</summary>")[0]
    assert not [word for word in ("<script", "src=", 'href="http', "@import") if word in page]
    assert html.escape(page) in study._repr_html_()


def test_users_text_stays_text(tmp_path):
    label, markup = '=HYPERLINK("x")<b>é', "</title><script>x</script>"
    games = game(label, 1, "nato", lead=-3), game(label, 2, "crashed", error=f"@{markup}")
    study_of(*games, scenario=field(title=markup)).write(tmp_path)
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["variant"], second["error"]) == (f"'{label}", f"'@{markup}")
    assert first["wp_points"] == "-3"
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "<b>é" not in page
    assert "&lt;b&gt;é" in page


def test_a_variant_whose_every_game_crashed_is_still_reported(tmp_path):
    study = study_of(game("a", 1, "crashed", error="Boom"), game("b", 1, "wp"))
    for name, each in (("both", study), ("alone", study["a"])):
        each.write(tmp_path / name)
        assert "Boom" in (tmp_path / name / "report.html").read_text(encoding="utf-8")
        assert "nan" not in (str(each) + json.dumps(each.to_dict())).lower()


def test_a_position_keeps_its_turns_numbers_and_what_was_taken_before_it():
    played = rs.Game(field({"N-1": unit("tanks", "0909")}, {"W-1": unit("tanks", "0510")}), 1)
    skip_to(played, "first-initiative", 2).apply("move W-1 0509")
    again = rs.Game(skip_to(played, "first-initiative", 3).to_scenario(), 1)
    again.apply("move W-1 0507")
    while not again.over:
        again.apply(again.decision.options[0])
    record = record_of(again, "a", 3)
    assert record.figures["enemy_hexes_held"]["wp"] == [1, 1, 1, 3]
    assert record.fell == {"0507": 3, "0508": 3, "0509": 0}
    assert "A position stands for" in study_of(record, scenario=again.scenario)._repr_html_()


@pytest.mark.parametrize(
    ("name", "setup", "figure"),
    [
        ("crossing-swords", "setup", "ground_units_lost"),
        ("fulda-gap", "air_setup", "air_units_lost"),
        ("north-sea", "naval_setup", "naval_units_lost"),
    ],
)
def test_a_unit_that_was_lost_before_a_position_counts_as_lost(name, setup, figure):
    played = rs.Game(name, 1)
    id = next(id for id, row in getattr(played.scenario, setup).items() if row.at_start)
    played.umpire.remove(id)
    again = rs.Game(played.to_scenario(), 1)
    again.umpire.end_game(None, "enough")
    record = record_of(again, "a", 1)
    assert record.lost == (id,)
    assert record.figure(figure, "nato") + record.figure(figure, "wp") == 1
