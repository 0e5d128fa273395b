"""Automatic victory, victory points and the levels of victory."""

from functools import partial

import pytest
from field import skip_to, unit
from manoeuvres import finish, moving, ports, start, terrain

europe = partial(moving, map="central-europe", initiative="wp")
FOOT = {"N-1": unit("foot", "0509")}
RUHR = ["1814", "1815", "1914", "1915", "1916", "2014", "2015", "2016"]


def points(game, rule):
    return [(score.side, score.points) for score in game.view().scores if score.rule == rule]


def result_at(nato, wp, **victory):
    awards = {"n": {"side": "nato", "points": nato}, "w": {"side": "wp", "points": wp}}
    return finish(start(turns=1, victory={"awards": awards, **victory}))


@pytest.mark.rule("20", "20.2")
@pytest.mark.parametrize(("nato", "wp", "winner"), [(5, 4, "nato"), (4, 5, "wp"), (4, 4, None)])
def test_the_higher_score_wins(nato, wp, winner):
    result = result_at(nato, wp)
    assert (result.winner, result.points) == (winner, {"nato": nato, "wp": wp})
    assert (result.level is None) == (winner is None)


@pytest.mark.rule("20.3")
@pytest.mark.parametrize(
    ("lead", "level"),
    [
        (1, "marginal"),
        (9, "marginal"),
        (10, "tactical"),
        (19, "tactical"),
        (20, "strategic"),
        (39, "strategic"),
        (40, "total"),
    ],
)
def test_the_lead_in_points_sets_the_level(lead, level):
    assert result_at(50, 50 + lead).level == level


@pytest.mark.rule("20.3")
@pytest.mark.parametrize(("lead", "level"), [(2, "marginal"), (3, "tactical"), (5, "total")])
def test_a_scenario_sets_its_own_levels(lead, level):
    assert result_at(lead, 0, levels={"marginal": 1, "tactical": 3, "total": 5}).level == level


def test_half_a_point_rounds_up():
    award = {"side": "nato", "points": 1, "each": {"count": "regiments", "side": "nato"}}
    nato = {f"N-{n}": unit("battalion", "0505") for n in range(5)}
    assert finish(start(nato, victory={"awards": {"left": award}})).points["nato"] == 3


def sudden_death(checked):
    when = {"count": "hexes", "side": "nato", "where": "0511"}
    win = {"side": "nato", "level": "tactical", "when": when, "checked": checked}
    lead = {"side": "wp", "points": 99}
    victory = {"automatic": {"goal": win}, "awards": {"lead": lead}}
    game = moving(FOOT, {"W-1": unit("foot", "0513")}, victory=victory)
    game.apply("move N-1 0510 via 0511")
    return game


@pytest.mark.rule("19.1", "20", "20.1")
def test_an_instant_victory_ends_the_game_in_mid_turn_whatever_the_points():
    game = sudden_death("at-once")
    assert (game.phase, game.decision) == ("first-initiative", None)
    assert (game.result.winner, game.result.level) == ("nato", "tactical")


@pytest.mark.rule("19", "20")
def test_any_other_condition_is_checked_in_the_end_stage_of_each_turn():
    game = sudden_death("end-stage")
    retaken = game.copy()
    assert (finish(game).winner, game.turn, game.phase) == ("nato", 1, "end")
    retaken.apply("move W-1 0511")
    assert (finish(retaken).winner, retaken.turn) == ("wp", 3)


@pytest.mark.rule("20.4.1")
@pytest.mark.parametrize(("held", "score"), [(1, 3), (7, 21), (8, 26)])
def test_ruling_the_ruhr_is_worth_three_points_a_hex_and_26_in_all(held, score):
    game = europe(wp={"W-1": unit("foot", "2430")}, sides={"wp": {"controls": RUHR[:held]}})
    assert points(game, "20.4.1") == [("wp", score)]


def on_the_rhine(side, last):
    """Eleven and a half regiments west of the river, and a battalion in `last`."""
    types = ["division"] * 3 + ["foot", "corps-hq", "battalion"]
    hexes = ["1316", "1813", "1216", "1216", "1216", "1216"]
    forces = {f"U-{n}": unit(*placed) for n, placed in enumerate(zip(types, hexes, strict=True))}
    return europe(**{side: forces | {"LAST": unit("battalion", last)}}, initiative=side)


@pytest.mark.rule("20.4.2")
@pytest.mark.parametrize(("last", "scores"), [("1316", [("wp", 6)]), ("1317", [])])
def test_twelve_regiments_anywhere_west_of_the_rhine_are_worth_six_points(last, scores):
    assert points(on_the_rhine("wp", last), "20.4.2") == scores


def test_ruling_only_the_pacts_bridgehead_scores():
    assert on_the_rhine("nato", "1316").view().scores == ()


CORRIDOR = ["frg", "nld", *(f"17{column:02}" for column in range(5, 13))]


def near_the_channel(nato=None, corridor=CORRIDOR, **changes):
    """The Pact holds the corridor, and has a unit two hexes from the coast at 1803."""
    wp = {"W-1": unit("foot", "1705"), "W-2": unit("foot", "2430")}
    return europe(nato, wp, sides={"wp": {"controls": corridor}}, **changes)


@pytest.mark.rule("19.1", "20.1", "20.4.3")
def test_the_pact_wins_at_once_with_a_supply_line_from_the_channel_to_its_own_countries():
    game = near_the_channel()
    inland = game.copy()
    inland.apply("move W-1 1704")
    assert not inland.over
    game.apply("move W-1 1803 via 1704")
    assert (game.result.winner, game.result.level, game.turn) == ("wp", "strategic", 1)
    assert game.phase == "first-initiative"


@pytest.mark.rule("20.4.3")
@pytest.mark.parametrize(
    ("nato", "corridor"),
    [
        (None, [hex for hex in CORRIDOR if hex != "1707"]),
        ({"N-1": unit("division", "1607")}, CORRIDOR),
    ],
)
def test_reaching_the_channel_wins_nothing_while_the_line_is_broken(nato, corridor):
    game = near_the_channel(nato, corridor)
    game.apply("move W-1 1803 via 1704")
    assert (game.view().control("1803"), game.over) == ("wp", False)


def test_a_scenario_may_set_the_standard_conditions_aside():
    game = near_the_channel(victory={"standard": False})
    game.apply("move W-1 1803 via 1704")
    assert (game.over, game.view().scores) == (False, ())


def site(kind):
    return lambda hex: {"sites": {"target": {"kind": kind, "hex": hex}}}


TARGETS = {
    "port": (lambda hex: {"map": ports(hex)}, 10),
    "oil terminal": (site("oil-terminal"), 5),
    "nuclear plant": (site("nuclear-plant"), 1),
    "oil rig": (site("oil-rig"), 1),
    "city": (lambda hex: {"map": {"hexes": terrain("city", hex)}}, 1),
    "partial city": (lambda hex: {"map": {"hexes": {hex: {"settlement": "partial-city"}}}}, 1),
    "town": (lambda hex: {"map": {"hexes": {hex: {"settlement": "town"}}}}, 0),
}


@pytest.mark.rule("20.4.8.1")
@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    ("side", "home", "hex"), [("nato", "0509", "0510"), ("wp", "0510", "0509")]
)
def test_each_enemy_target_held_at_the_end_has_its_points(target, side, home, hex):
    changes, worth = TARGETS[target]
    game = moving(**{side: {"U-1": unit("foot", home)}}, initiative=side, **changes(hex))
    assert game.view().scores == ()
    game.apply(f"move U-1 {home} via {hex}")
    assert finish(game).points == {"nato": 0, "wp": 0} | {side: worth}


@pytest.mark.rule("20.4.8.1")
def test_ruling_a_target_that_is_retaken_scores_for_no_one():
    game = moving(FOOT, {"W-1": unit("foot", "0511")}, map=ports("0510"))
    game.apply("move N-1 0509 via 0510")
    assert points(game, "20.4.8.1") == [("nato", 10)]
    skip_to(game, "third-reaction").apply("move W-1 0510")
    assert finish(game).scores == ()


@pytest.mark.parametrize(("text", "shown"), [({}, "rout"), ({"text": "A rout"}, "A rout")])
def test_a_victory_and_an_award_are_called_by_their_text_or_else_their_name(text, shown):
    victory = {
        "awards": {"rout": {"side": "wp", "points": 1} | text},
        "automatic": {"rout": {"side": "wp", "when": {"count": "turn", "at_least": 1}} | text},
    }
    result = finish(start(victory=victory))
    assert (result.reason, [score.reason for score in result.scores]) == (shown, [shown])
