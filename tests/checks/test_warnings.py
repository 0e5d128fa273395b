"""Each warning is given where a play-tester would find the fault, and not beside it.

The field is clear: columns 00-09 are NATO's and 10-19 the Pact's, with sources at 0500 and 0519.
"""

import json
from pathlib import Path

import pytest
from field import field, unit
from skies import flyer, skies
from typer.testing import CliRunner

import redstrike as rs
from redstrike.cli import app

WALL = {f"0{row}07": {"terrain": "lake"} for row in range(1, 10)}


def warned(scenario, name):
    """The message for each id that gets this warning."""
    return {p.subject.split(".")[-1]: p.message for p in rs.validate(scenario) if p.name == name}


def holding(side, where, **more):
    return {"count": "hexes", "side": side, "where": where, **more}


def race(when, forces=None, **changes):
    """The Pact's foot, which moves 4 hexes a turn for 3 turns, wins the award `goal`."""
    victory = {"standard": False, "awards": {"goal": {"side": "wp", "points": 5, "when": when}}}
    return field(wp=forces or {"RED": unit("foot", "0515")}, victory=victory, **changes)


def test_a_unit_behind_the_lines_starts_out_of_supply():
    scenario = field({"HOME": unit("foot", "0505"), "LOST": unit("foot", "0515")})
    assert list(warned(scenario, "out-of-supply")) == ["LOST"]


def test_a_garrison_that_lives_on_its_stocks_is_not_out_of_supply():
    berlin = field({"LOST": unit("foot", "0515")}, map={"regions": {"west-berlin": ["0515"]}})
    assert not warned(berlin, "out-of-supply")


def test_a_pact_unit_far_from_its_hq_is_out_of_supply_only_in_the_advanced_game():
    forces = {"ARMY": unit("army-hq", "0519"), "RED": unit("foot", "0510", parent="ARMY")}
    short = {"advanced_ground": {"supply": {"army": 8}}}
    assert not warned(field(wp=forces, tables=short), "out-of-supply")
    assert (
        "no HQ" in warned(field(wp=forces, tables=short, rules="advanced"), "out-of-supply")["RED"]
    )


def test_an_air_base_may_be_out_of_supply_and_a_side_with_no_source_is_told_once():
    wing = {"JET": flyer("fighter", "west"), "ACE": flyer("fighter", "west")}
    walled = skies(wing, map={"hexes": WALL}, sides={"nato": {"supply_sources": ["0509"]}})
    assert list(warned(walled, "out-of-supply")) == ["JET", "ACE"]
    dry = skies(wing, sides={"nato": {"supply_sources": []}})
    assert list(warned(dry, "out-of-supply")) == ["nato"]


@pytest.mark.parametrize(("hex", "expected"), [("0506", []), ("0507", ["BLUE"])])
def test_a_unit_is_out_of_command_a_whole_move_beyond_range(hex, expected):
    forces = {"HQ": unit("division-hq", "0500"), "BLUE": unit("foot", hex, parent="HQ")}
    assert list(warned(field(forces), "out-of-command")) == expected  # range 2, movement 4


def test_an_endless_chain_of_command_is_the_only_warning():
    forces = {f"HQ-{n}": unit("corps-hq", "0515", parent=f"HQ-{n - 1}") for n in range(1, 22)}
    (problem,) = rs.validate(field({"HQ-0": unit("corps-hq", "0515"), **forces}))
    assert (problem.name, problem.subject) == ("out-of-command", "units.HQ-21")


@pytest.mark.parametrize(("brigades", "expected"), [(6, 0), (7, 1)])
def test_more_than_six_regiments_are_overstacked(brigades, expected):
    scenario = field({f"BLUE-{n}": unit("foot", "0505") for n in range(brigades)})
    assert len(warned(scenario, "overstacked")) == expected


@pytest.mark.parametrize(("rating", "room"), [({"capacity": 2}, 2), ({"kind": "airport"}, 1)])
def test_the_first_air_unit_too_many_puts_its_base_over_capacity(rating, room):
    strip = {"strip": {"name": "Strip", "hex": "0303", **rating}}
    for number, expected in ((room, []), (room + 2, [f"JET-{room}"])):
        wing = {f"JET-{n}": flyer("fighter", "strip") for n in range(number)}
        assert list(warned(skies(wing, airfields=strip), "over-capacity")) == expected


@pytest.mark.parametrize(
    ("movement", "enemy", "expected"),
    [(16, None, []), (15, None, ["JET"]), (15, {"RED": unit("foot", "0510")}, [])],
)
def test_a_bomber_must_get_to_the_enemy_and_back(movement, enemy, expected):
    """The border is 8 hexes from its base, but an enemy that can advance comes closer."""
    short = {"short": {"role": "strike", "bombing": 5, "movement": movement}}
    scenario = skies({"JET": flyer("short", "west")}, aircraft=short, wp=enemy)
    assert list(warned(scenario, "out-of-range")) == expected


def test_a_reinforcement_after_the_last_turn_is_too_late():
    forces = {"DUE": unit("foot", "0500", turn=3), "LATE": unit("foot", "0500", turn=4)}
    scenario = skies({"JET": flyer("fighter", "west", turn=4)}, nato=forces)
    assert list(warned(scenario, "too-late")) == ["LATE", "JET"]
    hurry = {"then": {"do": "delay", "side": "nato", "amount": -1}, "once": True}
    assert not warned(rs.vary(scenario, special_rules={"hurry": hurry}), "too-late")


def test_a_ship_after_the_last_turn_is_too_late():
    sea = rs.load_scenario("north-sea")
    id = next(id for id in sea.naval_setup if id not in {a.base for a in sea.air_setup.values()})
    late = rs.vary(sea, naval_setup={id: {"turn": sea.turns + 1}})
    assert list(warned(late, "too-late")) == [id]


@pytest.mark.parametrize(
    ("release", "expected"),
    [({"units": ["ONE"]}, ["TWO"]), ({"side": "nato"}, []), ({"side": "wp"}, ["ONE", "TWO"])],
)
def test_a_special_reinforcement_needs_a_release(release, expected):
    forces = {id: unit("foot", "0500", arrival="special") for id in ("ONE", "TWO")}
    scenario = field(forces, special_rules={"go": {"then": {"do": "release", **release}}})
    assert list(warned(scenario, "never-released")) == expected


def test_an_objective_may_be_too_far_for_the_turns():
    assert not warned(race(holding("wp", "0503")), "unreachable")  # 12 hexes
    assert "before turn 4" in warned(race(holding("wp", "0502")), "unreachable")["goal"]


def test_a_reinforcement_has_only_the_turns_that_are_left():
    late = {"RED": unit("foot", "0515", turn=3)}
    assert "before turn 4" in warned(race(holding("wp", "0509"), late), "unreachable")["goal"]


def test_an_objective_may_have_no_route():
    scenario = race(holding("wp", ["0508", "0506"]), map={"hexes": WALL})
    assert "has a route to 0506" in warned(scenario, "unreachable")["goal"]


@pytest.mark.parametrize(
    "help",
    [
        {"prewar": {"side": "wp"}},
        {"special_rules": {"dash": {"then": {"do": "scale-movement", "side": "wp", "amount": 2}}}},
        {"sides": {"wp": {"rail": 1}}, "map": {"railways": [[f"05{n}" for n in range(10, 16)]]}},
        {"sides": {"wp": {"air_transport": 1}}, "types": {"paras": {"symbol": "airborne"}}},
    ],
    ids=["prewar", "special rule", "rail", "drop"],
)
def test_every_way_of_getting_there_is_allowed_for(help):
    paras = {"size": "brigade", "strength": 1, "movement": 4}
    types = {"paras": paras | help.get("types", {}).get("paras", {})}
    scenario = race(
        holding("wp", "0502"), {"RED": unit("paras", "0515")}, **help | {"types": types}
    )
    assert not warned(scenario, "unreachable")


@pytest.mark.parametrize(
    ("condition", "most"),
    [
        ({"count": "turn"}, 3),
        (holding("wp", ["0509", "0508"]), 2),
        ({"count": "eliminated", "side": "wp"}, 1),
        ({"count": "units", "side": "wp"}, 1),
        ({"count": "air-losses", "side": "nato"}, 0),
        ({"count": "ships-sunk", "side": "nato"}, 0),
        ({"count": "destroyed", "side": "nato", "target": "port"}, 0),
        ({"count": "captured", "side": "wp", "target": "city"}, 0),
        ({"count": "conditions", "of": [{"count": "turn", "at_least": n} for n in (3, 4)]}, 1),
    ],
    ids=lambda each: each["count"] if isinstance(each, dict) else each,
)
def test_a_condition_that_asks_for_more_than_there_is_never_holds(condition, most):
    assert not warned(race(condition | {"at_least": most}), "never-holds")
    told = warned(race(condition | {"at_least": most + 1}), "never-holds")["goal"]
    assert told.endswith(f"never more than {most}")


def test_an_award_for_a_hex_that_cannot_be_lost_always_holds():
    assert list(warned(race(holding("wp", "0519")), "always-holds")) == ["goal"]
    raider = {"BLUE": unit("tanks", "0509")}
    assert not warned(race(holding("wp", "0519"), nato=raider), "always-holds")


def test_an_automatic_victory_may_be_won_at_the_start_but_a_deadline_is_not():
    home, first = holding("wp", "0515"), {"count": "turn", "at_most": 1}
    wins = {"rout": home, "raid": holding("wp", "0509"), "deadline": [home, first]}
    automatic = {name: {"side": "wp", "when": when} for name, when in wins.items()}
    assert list(warned(field(victory={"automatic": automatic}), "won-at-start")) == ["rout"]


@pytest.mark.parametrize(("free", "losers"), [(4, []), (5, ["the Pact"])])
def test_a_side_cannot_win_if_its_best_is_no_more_than_the_enemy_is_sure_of(free, losers):
    gift = {"awards": {"gift": {"side": "nato", "points": free}}}
    scenario = rs.vary(race(holding("wp", "0509")), victory=gift)
    assert [told.split(" can")[0] for told in warned(scenario, "cannot-win").values()] == losers


def test_points_from_a_special_rule_are_a_way_to_win():
    assert "NATO" in warned(race(holding("wp", "0509")), "cannot-win")["victory"]
    bonus = {"bonus": {"then": {"do": "add-points", "side": "nato", "amount": 1}}}
    assert not warned(race(holding("wp", "0509"), special_rules=bonus), "cannot-win")


@pytest.mark.parametrize(
    ("subjects", "left"),
    [("all", []), (["one"], ["TWO"]), (["0313"], ["ONE"]), ([], ["ONE", "TWO"])],
)
def test_what_is_intended_gets_no_warning(subjects, left):
    forces = {"ONE": unit("foot", "0515"), "TWO": unit("foot", "0313")}
    scenario = field(forces, intended={"out-of-supply": subjects, "too-late": "all"})
    assert list(warned(scenario, "out-of-supply")) == left


def test_what_is_intended_leaves_the_game_as_it_was():
    plain = field({"ONE": unit("foot", "0515")}, {"RED": unit("tanks", "0517")})
    games = [
        rs.Game(each, seed=1) for each in (plain, rs.vary(plain, intended={"too-late": "all"}))
    ]
    for game in games:
        rs.play(game, rs.agents.Random(1), rs.agents.Random(2))
    assert list(map(str, games[0].events)) == list(map(str, games[1].events))


def test_a_pocket_in_a_game_under_way_is_no_mistake():
    forces = {"LOST": unit("foot", "0515"), "LATE": unit("foot", "0500", turn=4)}
    game = rs.Game(field(forces), seed=1)
    game.run_to("third-reaction", turn=2)
    assert [problem.name for problem in rs.validate(game.to_scenario())] == ["too-late"]


@pytest.fixture
def late(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("late.yaml").write_text("extends: crossing-swords\nsetup:\n  US-11ACR: {turn: 6}\n")


@pytest.mark.usefixtures("late")
def test_a_warning_is_placed_in_the_file_that_has_the_row():
    Path("later.yaml").write_text("extends: late.yaml\n")
    (own,), (inherited,) = rs.validate("late.yaml"), rs.validate("later.yaml")
    assert (own.file, own.line, own.subject) == ("late.yaml", 3, "setup.US-11ACR")
    assert (inherited.file, inherited.line) == ("late.yaml", 3)
    assert inherited.message == f"in later, {own.message}"


@pytest.mark.usefixtures("late")
def test_a_warning_fails_the_command_only_if_it_is_strict():
    lax, strict = (
        CliRunner().invoke(app, f"validate late.yaml {f}") for f in ("--json", "--strict")
    )
    assert (lax.exit_code, strict.exit_code) == (0, 1)
    (listed,) = json.loads(lax.stdout)
    assert (listed["severity"], listed["name"]) == ("warning", "too-late")
    assert strict.stdout.startswith("late.yaml:3: warning: setup.US-11ACR: never arrives")
    assert rs.load_scenario("late.yaml").setup["US-11ACR"].turn == 6


def test_a_list_of_paths_is_refused_with_the_way_to_give_them():
    with pytest.raises(TypeError, match="each by itself"):
        rs.validate(["crossing-swords"])
