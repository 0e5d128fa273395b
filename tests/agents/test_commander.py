from itertools import chain

import pytest
from bundled import SHORT
from commanding import HOLD_0502, command
from field import events, field, skip_to, unit
from skies import flyer, skies

import redstrike as rs
from redstrike.agents import Commander, Random


def test_it_closes_a_front_from_edge_to_edge():
    brigades = {f"N-{n}": unit("tanks", "0505") for n in range(9)}
    scenario = field(nato=brigades, wp={"W-1": unit("division", "0514")}, victory=HOLD_0502)
    game = command(rs.Game(scenario, seed=1), "nato", until=lambda game: game.turn == 2)
    held = {unit.hex for unit in game.view().units("nato")}
    around, open_to_the_pact = scenario.board.adjacent, ["0514"]
    for hex in open_to_the_pact:
        open_to_the_pact += [h for h in around[hex] if h not in held and h not in open_to_the_pact]
    assert "0502" not in open_to_the_pact


def test_it_masses_against_the_weak_point_of_a_line():
    line = {f"N-{row}": unit("division", f"0{row}09") for row in range(1, 10)}
    line["N-7"] = unit("foot", "0709")
    divisions = {f"W-{n}": unit("division", f"0{n}13") for n in (3, 4, 5)}
    game = rs.Game(field(nato=line, wp=divisions, victory=HOLD_0502), seed=1)
    command(game, "wp", until=lambda game: events(game, "battle-declared"))
    assert events(game, "battle-declared")[0].hex == "0709"


def test_it_does_not_attack_at_bad_odds():
    scenario = field(
        nato={"N-1": unit("division", "0509")}, wp={"W-1": unit("foot", "0510")}, victory=HOLD_0502
    )
    game = command(rs.Game(scenario, seed=1), "wp", until=lambda game: False)
    assert events(game, "battle-declared") == []


def test_it_spends_no_supply_on_a_battle_that_is_already_at_the_top_of_the_table():
    scenario = field(
        nato={"N-1": unit("battalion", "0502")},
        wp={"W-1": unit("division", "0503", movement=0)},
        victory=HOLD_0502,
    )
    game = command(rs.Game(scenario, seed=1), "wp", until=lambda game: game.turn == 2)
    assert events(game, "battle-resolved")
    assert game.view().supply_points["wp"] == 100


def test_it_reopens_a_supply_line_that_has_been_cut():
    scenario = field(
        wp={"W-1": unit("division", "0508", movement=0), "W-2": unit("foot", "0511")},
        victory=HOLD_0502,
    )
    game = rs.Game(scenario, seed=1)
    assert game.view().unit("W-1").supply == "cut-off"
    command(game, "wp", until=lambda game: game.turn == 2)
    assert game.view().unit("W-1").supply == "supplied"


def test_it_cuts_the_supply_of_a_spearhead_that_would_win_the_war():
    goal = {"count": "units", "side": "wp", "where": "0507", "supplied": True}
    scenario = field(
        nato={"N-1": unit("foot", "0209")},
        wp={"W-1": unit("division", "0510")},
        victory={"standard": False, "automatic": {"across": {"side": "wp", "when": goal}}},
    )
    game = skip_to(rs.Game(scenario, seed=1), "first-initiative")
    game.apply("move W-1 0507")
    assert "0507" in game.view().supplied_hexes("wp")
    command(game, "nato", until=lambda game: game.turn == 2)
    assert not game.over
    assert "0507" not in game.view().supplied_hexes("wp")


def test_it_falls_on_a_weak_invader_although_its_line_is_short_of_troops():
    scenario = field(
        nato={"N-1": unit("tanks", "0505"), "N-2": unit("tanks", "0405")},
        wp={"W-1": unit("battalion", "0510"), "W-2": unit("division", "0513")},
        victory=HOLD_0502,
    )
    game = skip_to(rs.Game(scenario, seed=1), "first-initiative")
    game.apply("move W-1 0509")
    command(game, "nato", until=lambda game: game.turn == 2)
    assert [(e.side, e.hex) for e in events(game, "battle-declared")] == [("nato", "0509")]


@pytest.mark.parametrize(("enemy_at", "garrison"), [("0504", "W-1"), ("0508", "W-2")])
def test_a_garrison_is_as_strong_as_the_threat_calls_for(enemy_at, garrison):
    towns = {"count": "hexes", "side": "wp", "where": ["0510", "0101"]}
    scenario = field(
        nato={f"N-{n}": unit("tanks", enemy_at) for n in range(3)},
        wp={"W-1": unit("battalion", "0512")}
        | {f"W-{n}": unit("division", "0512") for n in (2, 3, 4)},
        victory={
            "standard": False,
            "awards": {"towns": {"side": "wp", "points": 5, "each": towns}},
        },
    )
    game = command(
        rs.Game(scenario, seed=1),
        "wp",
        until=lambda game: game.phase in ("first-combat", "third-reaction"),
    )
    strongest = max(each.strength for each in game.view().stack("0510"))
    assert strongest == game.view().unit(garrison).strength


@pytest.mark.parametrize("side", ["nato", "wp"])
def test_it_beats_random_play_from_either_side(side):
    scenario, enemy = rs.load_scenario("crossing-swords"), {"nato": "wp", "wp": "nato"}[side]
    winners = [rs.play(rs.Game(scenario, n), **{enemy: Random(n)}).winner for n in range(10)]
    assert winners.count(side) >= 8


@pytest.mark.parametrize("name", SHORT)
def test_it_can_take_over_at_any_decision(name):
    game, chance, kinds = rs.Game(name, seed=2), Random(2), set()
    while decision := game.decision:
        if decision.kind not in kinds or game.decisions % 10 == 0:
            game.copy().apply(Commander().choose(game.view(decision.side), decision))
        kinds.add(decision.kind)
        game.apply(chance.choose(game.view(decision.side), decision))
    if game.scenario.naval_setup:
        assert "voyage" in kinds
        return
    assert {"movement", "target"} <= kinds or not game.scenario.air_setup
    assert "formation" in kinds or name in ("able-archer", "red-flag")


def played(name, seed, **how):
    rs.play(game := rs.Game(name, seed), **how)
    return game


@pytest.fixture(scope="module")
def fulda():
    return played("fulda-gap", 3)


def test_two_commanders_fight_a_war_of_movement_at_fulda(fulda):
    battles = [event.odds for event in events(fulda, "battle-resolved")]
    assert len(battles) >= 15
    assert sum(odds.attack >= 3 * odds.defence for odds in battles) > 0.8 * len(battles)
    assert len(fulda.view().controlled("wp") & fulda.scenario.ground_of["nato"]) >= 15


def test_play_stops_after_a_number_of_turns():
    game = rs.Game("crossing-swords", seed=1)
    assert rs.play(game, turns=2) is None
    assert game.turn == 3


def ordered(game, side, mission):
    return [e for e in events(game, "mission-ordered") if (e.seen_by, e.mission) == (side, mission)]


@pytest.mark.parametrize("side", ["nato", "wp"])
def test_it_flies_every_part_of_an_air_campaign(fulda, side):
    for mission in ("intercept", "patrol", "strike"):
        assert ordered(fulda, side, mission), mission
    more = (played("fulda-gap", seed) for seed in (1, 2, 4, 5))  # flak makes it rare in defence
    assert any(ordered(game, side, "support") for game in chain([fulda], more))
    sites = fulda.scenario.installations
    struck = [sites[e.target].kind for e in ordered(fulda, side, "strike") if e.target in sites]
    salvos = [e.target for e in events(fulda, "missile-fired") if e.side == side]
    assert "air-defence" in struck + [sites[target].kind for target in salvos if target in sites]


def test_it_sweeps_the_sky_of_early_warning():
    games = (played("red-flag", seed, wp=Random(seed), turns=1) for seed in range(8))
    assert any(ordered(game, "nato", "sweep") for game in games)


def test_it_escorts_strikes(fulda):
    assert any(strike.escorts for strike in ordered(fulda, "nato", "strike"))


def test_it_reconnoitres_before_it_strikes():
    wp = {"W-1": flyer("bomber", "east")}
    scenario = skies(
        None,
        wp,
        nato={"N-1": unit("guns", "0508")},
        sides={"wp": {"reconnaissance": 1}},
        wp={"W-2": unit("foot", "0510", movement=0)},
    )
    game = command(rs.Game(scenario, seed=1), "wp", until=lambda game: events(game, "took-off"))
    assert events(game, "reconnoitred")[0].target == events(game, "mission-ordered")[0].target


@pytest.mark.parametrize("side", ["nato", "wp"])
def test_it_wins_the_air_against_random_play(side):
    scenario, enemy = rs.load_scenario("red-flag"), {"nato": "wp", "wp": "nato"}[side]
    winners = [rs.play(rs.Game(scenario, n), **{enemy: Random(n)}).winner for n in range(6)]
    assert winners.count(side) >= 5
