"""Close air support in the battle for 0509, which W-1 attacks from 0510."""

import pytest
from battles import asked, fight, finish, odds, places, play, refusal, strengths
from field import events, options, unit
from skies import AIRCRAFT
from sorties import MISS, air, bombers, points, roll, routes, segment, wing

DEFEND, ATTACK = "support W-1 with F-1", "support N-1 with B-1"


def joined(nato=None, wp=None, *, phase="first-combat", types=("bomber",) * 2, **changes):
    game = segment(
        wing("F", "west", *types),
        wing("B", "east", *types),
        nato=nato or {"N-1": unit("foot", "0509")},
        wp=wp or {"W-1": unit("tanks", "0510")},
        tables={"air-defence": {"close_by_side": {"wp": 0}}},  # so that no gun fires
        phase=phase,
        **changes,
    )
    return fight(game)


def support(game, order, *bombs):
    """The target fails to detect the flight, and then the bombs fall."""
    roll(game, order, MISS, *bombs)
    return game


def effects(game):
    terms = [odds(game).shifts, odds(game).modifiers]
    return tuple(sum(each.value for each in some if each.rule == "15.5.3.4") for some in terms)


@pytest.mark.rule("15.5.2.3")
def test_the_reaction_player_flies_first_after_the_formations_are_revealed():
    game = joined()
    assert events(game, "formations-revealed")
    assert (game.decision.side, options(game)) == ("nato", ["done", "support"])
    assert (play(game, "done").decision.side, asked(game)) == ("wp", "support")


@pytest.mark.rule("15.5.2.3")
def test_in_the_third_combat_phase_the_initiative_player_flies_first():
    nato, wp = {"N-1": unit("tanks", "0509")}, {"W-1": unit("foot", "0510")}
    game = segment(
        wing("F", "west", "bomber"),
        wing("B", "east", "bomber"),
        nato=nato,
        wp=wp,
        phase="third-combat",
    )
    fight(game, hex="0510")
    assert (game.decision.side, asked(game)) == ("wp", "support")


@pytest.mark.rule("15.5.3.4", "16.4.3.12")
@pytest.mark.parametrize(("defender", "shift"), [(5, -1), (6, 0)])
@pytest.mark.parametrize(("attacker", "modifier"), [(5, 3), (6, 0)])
def test_success_is_a_column_for_the_defender_and_three_on_the_die_for_the_attacker(
    defender, shift, attacker, modifier
):
    game = support(joined(), DEFEND, defender)
    if not shift:
        game.apply("done")
    support(game, ATTACK, attacker)
    if not modifier:
        game.apply("done")
    assert effects(game) == (shift, modifier)


@pytest.mark.rule("16.4.3.12")
def test_the_first_hit_harms_no_unit():
    game = support(joined(), DEFEND, 5)
    assert (game.view().battle.supported, strengths(game, "wp")) == (("nato",), {"W-1": 6})


@pytest.mark.rule("15.5.3.4", "16.4.3.12")
def test_ruling_further_hits_come_only_from_the_mission_that_first_succeeds():
    game = support(joined(), "support W-1 with F-1 F-2", 1, 5)
    target = game.view().unit("W-1")
    assert (target.hits, target.strength, target.flipped) == (2, 4, False)
    assert (air(game, "F-1").sorties, game.decision.side) == (2, "wp")


@pytest.mark.rule("16.4.3.12")
def test_missions_follow_one_another_until_one_succeeds():
    game = support(joined(), DEFEND, 6)
    assert (game.decision.side, asked(game)) == ("nato", "support")
    support(game, "support W-1 with F-2", 5)
    assert (game.decision.side, points(game, "nato")) == ("wp", 96)


@pytest.mark.rule("15.5.2.3", "15.5.3.4")
def test_the_defender_may_strike_any_attacking_hex_and_no_other():
    wp = {f"W-{n}": unit("tanks", hex) for n, hex in enumerate(["0510", "0609", "0512"], 1)}
    game = joined(wp=wp)
    assert refusal(game, "support W-3 with F-1").rule == "16.4.3.12"
    assert effects(play(support(game, "support 0609 with F-1", 5), "done")) == (-1, 0)


@pytest.mark.rule("16.4.3.12")
def test_support_with_missiles_stays_out_of_the_targets_hex():
    game = joined(types=["missileer"])
    roll(game, f"{DEFEND} missiles", 1, 1)
    assert (max(routes(game)["FLIGHT-1"]), bombers(game)) == ("0506", [])
    assert (game.view().battle.supported, game.view().unit("W-1").hits) == (("nato",), 1)


@pytest.mark.rule("16.3.1")
def test_close_air_support_can_be_intercepted():
    game = support(joined(types=["bomber", "fighter"]), DEFEND, 6)
    assert (game.decision.side, options(game)) == ("wp", ["ignore", "wait", "send B-2"])


@pytest.mark.rule("15.5.2.3")
def test_ruling_support_that_destroys_the_defender_ends_the_battle_with_no_winner():
    game = support(play(joined({"N-1": unit("battalion", "0509")}), "done"), ATTACK, 1)
    assert "advance W-1 0509" in options(game) or "all 0509" in options(game)
    play(game, game.decision.options[-1])
    assert (places(game, "wp"), events(game, "battle-resolved")) == ({"W-1": "0509"}, [])
    assert events(game, "battle-ended")[0].winner is None


@pytest.mark.rule("15.5.2.3")
def test_ruling_support_that_destroys_the_attacker_ends_the_battle_with_no_winner():
    game = support(joined(wp={"W-1": unit("battalion", "0510")}), DEFEND, 1)
    assert (game.view().battle, events(game, "battle-resolved")) == (None, [])
    assert game.view().battles_won == {"nato": 0, "wp": 0}


@pytest.mark.rule("15.5.2.3")
def test_no_more_support_is_offered_once_a_nuclear_bomb_has_destroyed_the_enemy():
    game = joined(
        wp={"W-1": unit("battalion", "0510")},
        aircraft={"bomber": AIRCRAFT["bomber"] | {"nuclear": True}},
        escalation={"nuclear": True, "released": ["nato"]},
    )
    roll(game, DEFEND, MISS)
    play(game, "small")
    assert (game.view().battle, events(game, "battle-resolved")) == (None, [])


@pytest.mark.rule("15.7.2")
def test_an_attack_shows_its_bombers_even_if_it_ends_the_game():
    game = joined(
        aircraft={"bomber": AIRCRAFT["bomber"] | {"nuclear": True}},
        escalation={"nuclear": True, "released": ["nato"], "defcon": 2},
    )
    roll(game, DEFEND, MISS)
    play(game, "small")
    assert game.over
    assert events(game, "detected")[-1].units == ("F-1",)


@pytest.mark.rule("15.5.3.4")
def test_support_counts_in_one_battle_only():
    nato = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0209")}
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0210")}
    game = finish(support(play(joined(nato, wp), "done"), ATTACK, 5))
    assert effects(play(fight(game, hex="0209"), "done", "done")) == (0, 0)


def test_the_standing_order_never_flies_no_support():
    game = joined(orders={"support": "never"})
    assert (effects(game), events(game, "took-off")) == ((0, 0), [])


@pytest.mark.rule("16.4.3.12")
def test_ruling_a_base_whose_support_has_failed_may_try_again():
    game = support(joined(), DEFEND, MISS)
    assert effects(play(support(game, "support W-1 with F-2", 5), "done")) == (-1, 0)


@pytest.mark.rule("16.4.3.12", "30.15")
@pytest.mark.parametrize(
    ("types", "bombs", "hits"),
    [
        (("precise", "bomber"), (5, MISS), 0),
        (("precise", "bomber"), (5, 5), 1),
        (("weasel", "bomber"), (5, MISS), 0),
        (("weasel", "bomber"), (1, MISS), 2),
        (("weasel", "bomber"), (5, 5), 2),
    ],
)
def test_one_hit_is_spent_on_the_battle_whoever_scores_it(types, bombs, hits):
    """A roll of 5 scores one hit, and a 1 two. A Wild Weasel's others are doubled on an HQ."""
    aircraft = {
        "precise": AIRCRAFT["bomber"] | {"precision": True},
        "weasel": AIRCRAFT["bomber"] | {"wild_weasel": True},
    }
    nato = {"N-1": unit("corps-hq", "0509")}
    game = play(joined(nato, types=types, aircraft=aircraft, options=["wild-weasels"]), "done")
    support(game, f"{ATTACK} B-2", *bombs, 1)
    assert (effects(game), game.view().unit("N-1").hits) == ((0, 3), hits)
