"""A position as a scenario: the same position, and the same game from there on."""

import re
from random import Random

import pytest

import redstrike as rs
from redstrike.model.position import describe_position

EVERYTHING = {"rules": "advanced", "options": "all"}


def at_random(game, chance):
    """Each verb is as likely as another, so that rare orders come up."""
    options = list(game.decision.options)
    verb = chance.choice(sorted({option.verb for option in options}))
    return chance.choice([option for option in options if option.verb == verb])


def position(game):
    plain = describe_position(game._driver.state)
    if "sea" in plain:  # a side with no hidden ship may or may not be listed
        contacts = plain["sea"].pop("contacts", {})
        plain["sea"]["contacts"] = {side: hexes for side, hexes in contacts.items() if hexes}
    return plain


def between_orders(game, chance, decisions):
    for _ in range(decisions):
        if not game.over:
            game.apply(at_random(game, chance))
    while not game.over and game._driver.tail:
        game.apply(at_random(game, chance))
    return not game.over


def check_round_trip(game, chance, folder, further):
    rs.save_scenario(exported := game.to_scenario(), folder / "position.yaml")
    loaded = rs.load_scenario(folder / "position.yaml")
    assert loaded == exported
    old, new = game.copy(seed=7), rs.Game(loaded, seed=7)
    assert position(new) == position(old)
    told = len(old.events), len(new.events)
    for _ in range(further):
        if not old.over:
            assert list(new.decision.options) == list(old.decision.options)
            old.apply(option := at_random(old, chance))
            new.apply(option)
    assert position(new) == position(old)
    assert list(new.events)[told[1] :] == list(old.events)[told[0] :]
    return new


@pytest.mark.parametrize(
    ("name", "rules", "stride"),
    [
        ("crossing-swords", {}, 25),
        ("crossing-swords", EVERYTHING, 30),
        ("red-flag", {}, 80),
        ("baltops", EVERYTHING, 150),
        ("birds-and-wolves", {}, 100),
    ],
)
def test_play_goes_on_as_it_would_have(name, rules, stride, tmp_path):
    game, chance, again = rs.Game(name, seed=1, **rules), Random(1), None
    for _ in range(2):
        if between_orders(game, chance, stride):
            again = check_round_trip(game, chance, tmp_path, 60)
    again.write_report(tmp_path / "replay.html", "wp")
    again.write_map(tmp_path / "map.svg")
    again.save(tmp_path / "game.json")
    assert rs.Game.load(tmp_path / "game.json").digest() == again.digest()


def swords(**position):
    return rs.new_scenario(extends="crossing-swords", position=position)


def test_a_position_written_by_hand_is_played_to_the_end():
    scenario = swords(
        turn=5,
        phase="Second Combat",
        eliminated=["US-11ACR"],
        units={"US-3AD-1": {"supply": "cut-off"}},
        sides={"wp": {"taken": ["0405"]}},
    )
    game = rs.Game(scenario, seed=1)
    view = game.view()
    assert (game.turn, view.eliminated, view.stack("0405")) == (5, ("US-11ACR",), [])
    assert (view.control("0405"), view.unit("US-3AD-1").supply) == ("wp", "cut-off")
    assert rs.play(game)


def test_a_replay_counts_turns_from_the_position(tmp_path):
    game = rs.Game(swords(turn=5), seed=1)
    while game.decision:
        game.apply(game.decision.options[0])
    game.write_report(tmp_path / "replay.html")
    chart = (tmp_path / "replay.html").read_text(encoding="utf-8").partition('class="chart"')[2]
    assert re.findall(r'<text x="[\d.]+" y="\d+">(\d+)<', chart)[:2] == ["4", "5"]


def test_a_lost_units_row_says_so(tmp_path):
    rs.save_scenario(swords(eliminated=["US-11ACR"]), tmp_path / "a.yaml")
    assert "US-11ACR: 0405  # eliminated" in (tmp_path / "a.yaml").read_text()


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("turn: 6", "after the last"),
        ("phase: combat", "not a phase"),
        ("phase: prewar", "turn 0"),
        ("passes: 1", "at most 0"),
        ("eliminated: [US-11ARC]", "US-11ACR"),
        ("eliminated: US-11ACR, expended: US-11ACR", "already"),
        ("eliminated: US-11ACR, units: {US-11ACR: {moved: true}}", "no ground unit in play"),
        ("sides: {wp: {taken: [9999]}}", "not a land hex"),
        ("damage: {nowhere: 1}", "unknown installation"),
        ("world: {hands: {wp: [joker]}}", "unknown card"),
        ("battlefield: {bridges: [[0101]]}", "a bridge"),
        ("flights: {FLIGHT-1: {unit: X, mission: patrol, route: 0101}}", "unknown air unit"),
    ],
)
def test_a_wrong_position_is_refused_at_its_line(written, says, tmp_path):
    (path := tmp_path / "a.yaml").write_text(f"extends: crossing-swords\nposition: {{{written}}}")
    with pytest.raises(rs.DataError, match=says) as caught:
        rs.load_scenario(path)
    assert {problem.line for problem in caught.value.problems} == {2}


def test_a_unit_of_the_position_that_left_the_set_up_is_not_taken_for_a_slip():
    marked = {"units": {"US-11ACR": {"supply": "cut-off"}}}
    late = rs.vary(rs.load_scenario("crossing-swords"), position=marked)
    with pytest.raises(rs.DataError, match="US-11ACR is not in the set-up"):
        rs.vary(late, setup={"US-11ACR": "remove"})
    gone = {"US-11ACR": "remove"}
    assert "US-11ACR" not in rs.vary(late, setup=gone, position={"units": gone}).setup
