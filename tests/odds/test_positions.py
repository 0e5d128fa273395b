"""A side's odds use no secret, say what they assume, and refuse what makes no sense."""

import re
from fractions import Fraction as F

import pytest
from battles import battle, many
from field import unit
from naval_air import begin, order, scene
from raids import raid, sector
from seas import ship
from skies import flyer

import redstrike as rs

ground, fire, missile, detection = rs.odds.ground, rs.odds.fire, rs.odds.missile, rs.odds.detection
LAUNCHER = {"role": "support", "size": "brigade", "strength": 1, "movement": 4, "missile": "scud-b"}


def coast(kind="group", hits=0, patrol="F-1", **changes):
    """The Pact sees only a marker in 0503, and another over 0505."""
    scenario = scene(
        {
            "N-X": ship(kind, "0503", hits=hits, bombardment=5, ecm=9),
            "N-S": ship("group", "0808", ecm=2),
            "N-D": ship("group", "0206", detected=True, ecm=2),
        },
        {"W-S": ship("group", "0516", anti_ship=5, anti_ship_range=2)},
        nato={"N-1": unit("foot", "0402")},
        wp={"W-1": unit("tanks", "0401"), "W-M": unit("launcher", "0919")},
        nato_air={"F-1": flyer("fighter", "west"), "F-2": flyer("multirole", "west")},
        wp_air={"B-1": flyer("bomber", "east")},
        types={"launcher": LAUNCHER},
        tables={},
        **changes,
    )
    return begin(scenario, nato=[f"patrol {patrol} 0505"], wp=["by-role"])


QUESTIONS = [
    lambda view: ground(view, "0402", ["W-1"], defence="hasty"),
    lambda view: fire(view, "B-1", "N-1"),
    lambda view: fire(view, "B-1", "WEST"),
    lambda view: fire(view, "W-S", "N-D"),
    lambda view: fire(view, "W-S", "N-X"),
    lambda view: fire(view, "N-X", "B-1"),
    lambda view: fire(view, "F-1", "B-1"),
    lambda view: fire(view, "F-2", "B-1"),
    lambda view: missile(view, "W-M", "N-1"),
    lambda view: missile(view, "W-M", "N-X"),
    lambda view: detection(view, "B-1", "0402"),
    lambda view: detection(view, "W-S", "0504"),
    lambda view: detection(view, "F-2", ["0502", "0515"]),
]


def answers(view):
    told = []
    for question in QUESTIONS:
        try:
            odds = question(view)
            told.append((str(odds), odds.to_dict()))
        except ValueError as error:
            told.append(str(error))
    return told


@pytest.mark.parametrize("options", [[], ["advanced-detection"]])
def test_hidden_ships_and_patrols_change_no_answer(options):
    one, other = coast(options=options), coast("boat", 1, "F-2", options=options)
    assert answers(one.view("wp")) == answers(other.view("wp"))
    assert answers(one.view()) != answers(other.view())
    assert [type(each) for each in answers(one.view("wp"))].count(tuple) == 8


def test_the_hidden_markers_are_named_and_left_out():
    game = coast()
    ours, umpires = (detection(game.view(side), "B-1", "0402") for side in ("wp", None))
    assert "left out: 0503, 0505, 0808" in str(ours)
    assert ours.detected < umpires.detected
    assert "no undetected enemy ship gives gunfire" in str(QUESTIONS[0](game.view("wp")))


def test_unassessed_damage_to_radars_changes_no_answer():
    def after(roll):
        game = raid(
            wp={"W-M": unit("rocket", "0510")},
            sectors={"west": sector("0507", "0301")},
            options=["damage-assessment"],
        )
        order(game, "launch W-M at R-1", roll, roll)
        return [detection(game.view(side), "B-1", "0503") for side in ("wp", None)]

    (hit, true_hit), (missed, true_missed) = after(1), after(9)
    assert hit == missed
    assert true_hit.detected < true_missed.detected == hit.detected == 1


def test_the_attackers_secret_formation_changes_no_answer():
    def defenders_odds(formation):
        game = battle(result=None)
        game.apply(rs.Attack("0509", formation=formation))
        assert (game.decision.side, game.decision.kind) == ("nato", "formation")
        return ground(game.view("nato"), "0509", defence="hasty")

    assert defenders_odds("contact") == defenders_odds("hasty")


def test_an_enemy_out_of_sight_is_supposed_to_start_at_the_first_hex():
    """The Pact's surface group tries on 6 or less at a range of 3 [13.2]."""
    odds = detection(coast().view("wp"), "N-S", ["0511", "0513"])
    assert [(step.hex, step.detected) for step in odds.steps] == [
        ("0511", 0),
        ("0512", 0),
        ("0513", F(3, 5)),
    ]


def test_a_battle_says_what_it_changed_or_could_not_do():
    game = battle(wp=many("W", 7, "tanks", "0510") | {"W-FAR": unit("foot", "0515")}, result=None)
    odds = ground(game.view("wp"), "0509", ["W-1", "W-FAR"], defence="deliberate")
    assert "W-FAR could not attack 0509" in str(odds)
    assert "0509 could not adopt that formation now" in str(odds)
    crowd = ground(game.view("wp"), "0509", attack="hasty")
    assert crowd.attack == game.view("wp").odds("0509", attack="hasty-assault").attack
    assert "overstacked" in str(crowd)


@pytest.fixture(scope="module")
def view():
    return coast().view("wp")


@pytest.mark.parametrize(
    ("question", "args", "more", "says"),
    [
        (ground, ["0403"], {}, "no ground unit defends 0403"),
        (ground, ["9999"], {}, "not on this scenario's maps"),
        (ground, ["0900"], {}, "name the attackers"),
        (ground, ["0402", ["W-11"]], {}, "did you mean 'W-1'"),
        (ground, ["0402", ["N-0"]], {}, "on the side that holds"),
        (ground, ["0402", ["B-1"]], {}, "not a ground unit"),
        (ground, ["0402"], {"attack": "hasty-defence"}, "unknown attack formation"),
        (ground, ["0402"], {"attack": {"0101": "hasty"}}, "no attacker is in"),
        (fire, ["B-1", "W-1"], {}, "own side"),
        (fire, ["W-1", "N-1"], {}, "fires only on aircraft"),
        (fire, ["W-S", "N-X"], {}, "N-X is not in sight"),
        (fire, ["W-S", "N-1"], {}, "no weapon for that target"),
        (fire, ["W-S", "N-D"], {"weapon": "guns"}, "no such weapon"),
        (fire, ["N-1", "B-1"], {}, "nothing that fires"),
        (fire, ["B-1", "N-1"], {"over": "0505"}, "only for fire on aircraft"),
        (missile, ["W-1", "N-1"], {}, "no missile"),
        (missile, ["W-M", "N-D"], {}, "not for that kind of target"),
        (missile, ["W-M", "0303"], {"warhead": "chemical"}, "ground units and airfields"),
        (detection, ["W-1", "0505"], {}, "always detected"),
        (detection, [["B-1", "W-S"], "0505"], {}, "all aircraft or all ships"),
        (detection, ["B-1", []], {}, "at least one hex"),
        (detection, ["B-1", ["0501", "0519"] * 99], {}, "at most 500"),
        (detection, ["W-S", "0500"], {}, "no water"),
        (detection, ["W-S", ["0504", "0515"] * 9], {}, "movement points"),
        (detection, ["B-1", "0505"], {"single": True}, "single-sortie"),
    ],
)
def test_nonsense_is_refused(view, question, args, more, says):
    with pytest.raises(ValueError, match=re.escape(says)):
        question(view, *args, **more)
