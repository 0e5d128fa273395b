"""Odds from bare numbers, against values worked by hand from the rulebook."""

import json
from fractions import Fraction as F

import pytest

import redstrike as rs

ground, fire, missile, detection = rs.odds.ground, rs.odds.fire, rs.odds.missile, rs.odds.detection


@pytest.mark.rule("1.8", "15.5.4")
@pytest.mark.parametrize(
    ("attack", "defend", "shifts", "ratio", "column"),
    [
        (15, 6, 0, "3:1", "3:1"),  # the example in 15.5.4
        (15, 6, -1, "3:1", "2:1"),
        (14, 6, -2, "2:1", "1:2"),
        (2, 5, 0, "1:3", "1:3"),
        (26, 2, -2, "13:1", "10:1"),  # shifted from the true ratio
        (26, 2, -4, "13:1", "9:1"),
        (1, 9, 2, "1:9", "1:4"),
        (1_000_000, 1, -1_000_000, "1000000:1", "1:2"),
    ],
)
def test_the_column(attack, defend, shifts, ratio, column):
    odds = ground(attack, defend, shifts=shifts)
    assert (odds.ratio, odds.column) == (ratio, column)
    assert sum(each.probability for each in odds.outcomes) == 1


@pytest.mark.rule("15.5.5")
@pytest.mark.parametrize(("regiments", "hits"), [(4, 2), (5, 3), (8, 3), (9, 4)])
def test_the_printed_rows_with_their_extra_hits(regiments, hits):
    worst = ground(6, 6, attacking_regiments=regiments).outcomes[0]
    assert (worst.rolls, worst.probability) == ((1, 2), F(1, 5))
    assert (worst.attacker_hits, worst.attacker_retreats, worst.defender_hits) == (hits, True, 0)


def test_a_battles_summaries():
    """2:1 is +1, so with +2 the rows are 4 to 13."""
    odds = ground(attack=15, defend=6, shifts=-1, drm=2)
    assert [str(each) for each in odds.modifiers] == [
        "+1 odds of 2:1 [15.5.4]",
        "+2 as given [15.5.4]",
    ]
    assert (odds.attacker_hits, odds.defender_hits) == (F(7, 10), F(4 + 8 + 3, 10))
    assert (odds.attacker_retreats, odds.defender_retreats, odds.cleared) == (0, F(3, 5), F(3, 5))


@pytest.mark.rule("15.7.3", "16.5", "16.6", "17.3")
@pytest.mark.parametrize(
    ("factor", "target", "more", "percents"),
    [
        (3, "air", {}, {0: 70, 1: 30}),
        (3, "air", {"drm": -2}, {0: 50, 1: 30, 2: 20}),
        (3, "ground", {"drm": -2}, {0: 50, 1: 40, 2: 10}),
        (0, "air", {"drm": -3}, {0: 70, 1: 30}),  # Dutch close defence [15.7.4]
        (9, "naval", {}, {0: 10, 1: 30, 2: 30, 3: 30}),  # the 90% of 16.4.3.10
        # Margins 0 to 4 survive 5, 6, 7, 8 and 9 faces of ECM 6. Two hits: margin 3 on 5, 4 on 6.
        (3, "naval", {"drm": -2, "ecm": 6}, {0: 65, 1: 24, 2: 11}),
        (1, "naval", {"ecm": 6, "ecm_drm": -1}, {0: 96, 1: 4}),
        # The flak on the B-52s in 26.1: margins 0 to 5 survive 4 to 9 faces of ECM 7.
        (6, "air", {"ecm": 7}, {0: 61, 1: 24, 2: 15}),
        (3, "ground", {"ecm": 9}, {0: 70, 1: 30}),
        (1_000_000, "air", {}, {4: 100}),
    ],
)
def test_a_shot(factor, target, more, percents):
    assert fire(factor, target, **more).hits == {n: F(p, 100) for n, p in percents.items()}


def test_a_shots_summaries():
    odds = fire(3, "air", drm=-2)
    assert (odds.mean, odds.at_least(), odds.at_least(2)) == (F(7, 10), F(1, 2), F(1, 5))


@pytest.mark.rule("15.1.4", "26.4")
@pytest.mark.parametrize(
    ("target", "more", "chance"),
    [
        ("ship", {"reconnoitred": True}, F(57, 100)),  # the example in 16.4.3.10
        ("ship", {}, F(37, 100)),
        ("unit", {}, F(37, 100)),
        ("installation", {}, F(57, 100)),
        ("interdiction", {"patriot": True}, F(3, 10) * F(57, 100)),
        ("unit", {"drm": 37}, 0),
        ("installation", {"drm": -43}, 1),
    ],
)
def test_an_as_4(target, more, chance):
    odds = missile("AS-4", target, **more)
    assert odds.on_target == odds.at_least(2) == chance
    assert odds.stopped == F(7, 10) * ("patriot" in more)


@pytest.mark.rule("18.2.2")
def test_warheads():
    assert [max(missile(chance=90, warhead=w).hits) for w in ("small", "medium", "massive")] == [
        4,
        7,
        10,
    ]
    gas = missile(chance=90, warhead="chemical")
    assert (gas.on_target, gas.hits) == (F(7, 10), {0: 1})


def test_salvos_add_up():
    odds = missile(chance=70, hits=2, salvos=3)
    assert odds.hits == {0: F(1, 8), 2: F(3, 8), 4: F(3, 8), 6: F(1, 8)}


def so_far(odds):
    return [step.detected for step in odds.steps]


def chances(odds):
    return [10 * step.chance for step in odds.steps]


def test_attempts_accumulate():
    assert so_far(detection([4, 5, 10, 3])) == [F(2, 5), F(7, 10), 1, 1]
    assert chances(detection([4, 1], drm=2)) == [2, 0]


@pytest.mark.rule("13.2", "24", "30.11")
@pytest.mark.parametrize(
    ("side", "watcher", "target", "rules", "ranges", "faces"),
    [
        ("nato", "submarine", "submarine", "standard", [2, 1, 0], [0, 4, 4]),  # the example for 13
        ("wp", "submarine", "submarine", "standard", [1], [3]),
        ("nato", "early-warning", "aircraft", "standard", [11, 10], [0, 7]),
        ("wp", "early-warning", "surface", "standard", [9, 8], [0, 6]),
        ("wp", "air", "aircraft", "standard", [2], [4]),
        ("wp", "surface", "aircraft", "standard", [4], [6]),
        ("nato", "ground-unit", "helicopters", "standard", [0], [5]),
        ("wp", "ground-unit", "helicopters", "standard", [0], [3]),
        ("wp", "limited-sector", "stealth", "standard", [1, 0], [0, 2]),
        ("nato", "us-warship", "aircraft", "advanced", [10, 6, 1, 0], [0, 3, 8, 9]),  # in 24
        ("nato", "E-3A", "aircraft", "advanced", [20, 16, 15], [2, 0, 4]),  # in 24.2
        ("wp", "surface-group", "aircraft", "advanced", [9, 5], [1, 4]),  # in 24.4
        ("nato", "sonobuoys", "submarine", "advanced", [1, 0], [0, F(19, 2)]),
    ],
)
def test_a_watcher(side, watcher, target, rules, ranges, faces):
    odds = detection(watcher=watcher, ranges=ranges, side=side, target=target, rules=rules)
    assert chances(odds) == faces


def test_each_answer_names_the_reconstructed_tables_that_it_used():
    radar = {"ranges": 1, "side": "nato", "rules": "advanced"}
    answers = {
        ("gcrt", "crt"): [ground(6, 6)],
        ("resolution",): [fire(3, "ground")],
        ("missiles",): [missile("lance")],
        ("rcs",): [detection(watcher="e-2c", **radar)],
        (): [fire(3, "air"), missile(chance=50), detection(5), detection(watcher="e-3a", **radar)],
    }
    for tables, every in answers.items():
        for odds in every:
            assert odds.reconstructed == tables
            assert ("Reconstructed" in str(odds)) == bool(tables)
            assert json.loads(json.dumps(odds.to_dict())) == odds.to_dict()


def test_only_a_certainty_prints_as_one():
    assert str(detection([9] * 4)).endswith(">99.9%")
    assert str(detection([9, 10])).endswith(" 100%")


@pytest.mark.parametrize(
    ("ask", "says"),
    [
        (lambda: ground(-3, 6), "attack must be from 1"),
        (lambda: ground(3, 0), "defend must be from 1"),
        (lambda: ground(10**5000, 1), "to 1,000,000"),
        (lambda: ground(2.5, 1), "whole number"),
        (lambda: ground(3, 1, attacking_regiments=float("nan")), "regiments"),
        (lambda: fire(-1, "air"), "factor"),
        (lambda: fire(3, "air", ecm=-1), "ecm"),
        (lambda: fire(3, "navel"), "did you mean 'naval'"),
        (lambda: missile("scud-c"), "did you mean 'scud-b'"),
        (lambda: missile("lance", "ship"), "is for these targets"),
        (lambda: missile("pluton"), "no high-explosive warhead: it has small"),
        (lambda: missile("lance", chance=3), "either"),
        (lambda: missile("lance", salvos=10**6), "salvos"),
        (lambda: detection([11]), "from 0 to 10"),
        (lambda: detection([]), "at least one"),
        (lambda: detection(range(10**12)), "at most 500"),
        (lambda: detection(5, target="helicopters"), "which side"),
        (lambda: detection(watcher="submarine", ranges=0, side="wp"), "can't detect aircraft"),
    ],
)
def test_nonsense_is_refused(ask, says):
    with pytest.raises(ValueError, match=says):
        ask()


def test_a_wrong_call_is_told_the_right_one():
    with pytest.raises(TypeError, match=r"fire\(factor, target, \*, drm=0"):
        fire(3)
    with pytest.raises(TypeError, match=r"game\.view"):
        ground(rs.Game("crossing-swords", 1), "0405")
