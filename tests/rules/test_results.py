"""The combat results table, and who wins a battle."""

from itertools import pairwise

import pytest
from attrs import evolve
from battles import COLUMNS, battle, battles, fight, finish, many, odds, places, play
from field import events, skip_to, unit

LEVEL = {"gcrt": {"columns": dict.fromkeys(COLUMNS, 0)}}
DENSE = {"hits": 0, "retreat": False, "extra": {5: 1, 9: 1}}
BY_DENSITY = LEVEL | {"crt": {"rows": {5: {"attacker": DENSE, "defender": DENSE}}}}


def force(prefix, regiments, *hexes):
    """Battalions, dealt out among the hexes."""
    count = int(regiments * 2)
    return {f"{prefix}-{n}": unit("battalion", hexes[n % len(hexes)]) for n in range(count)}


def outcome(game):
    return events(game, "battle-resolved")[-1].outcome


def winner(game):
    return events(game, "battle-ended")[-1].winner


@pytest.mark.parametrize("roll", [1, 2])
@pytest.mark.parametrize(("regiments", "hits"), [(4.5, 2), (5, 3), (8.5, 3), (9, 4)])
@pytest.mark.rule("15.5.5")
def test_on_a_one_or_two_the_attacker_retreats_with_more_hits_the_denser_it_is(
    roll, regiments, hits
):
    """The example in 15.5.5."""
    wp = force("W", regiments, "0510", "0409")
    game = battle(many("N", 6, "foot", "0509"), wp, None, dice=[roll], tables=LEVEL)
    result = outcome(fight(game))
    assert (result.attacker_hits, result.attacker_retreats) == (hits, True)
    assert (result.defender_hits, result.defender_retreats) == (0, False)


@pytest.mark.parametrize(("regiments", "hits"), [(4.5, 0), (5, 1)])
@pytest.mark.rule("15.5.5")
def test_a_defender_of_five_regiments_takes_the_extra_hit(regiments, hits):
    game = battle(force("N", regiments, "0509"), None, None, dice=[5], tables=BY_DENSITY)
    assert (outcome(fight(game)).attacker_hits, outcome(game).defender_hits) == (0, hits)


@pytest.mark.rule("15.5.5")
def test_ruling_density_counts_the_declared_attackers_and_all_in_the_defenders_hex():
    nato = {f"N-{n}": unit(t, "0509") for n, t in enumerate(["division", "guns", "corps-hq"])}
    wp = many("W", 2, "division", "0510")
    game = fight(battle(nato, wp, None, dice=[5], tables=BY_DENSITY), units="W-1")
    assert (outcome(game).attacker_hits, outcome(game).defender_hits) == (0, 1)


@pytest.mark.rule("15.5.5")
def test_ruling_overstacked_attackers_count_for_density():
    game = battle(None, many("W", 3, "division", "0510"), None, dice=[5], tables=BY_DENSITY)
    assert outcome(play(fight(game), "leave W-1")).attacker_hits == 2


@pytest.mark.rule("15.5.5")
def test_a_retreat_is_for_every_unit_that_attacked_and_no_other():
    wp = many("W", 2, "tanks", "0510") | {"W-3": unit("tanks", "0409")}
    game = fight(battle(wp=wp, result=("0R", "0")), units=["W-1", "W-3"])
    play(game, "retreat 1", "retreat 1", "route 0310", "route 0511")
    assert places(game, "wp") == {"W-1": "0511", "W-2": "0510", "W-3": "0310"}


def test_the_table_has_a_row_for_every_modified_roll():
    assert set(battle(result=None).scenario.tables.crt.rows) >= set(range(-5, 26))


@pytest.mark.parametrize("regiments", [1, 5, 9])
def test_a_higher_roll_is_never_worse_for_the_attacker(regiments):
    view = battle(result=None).view()
    at = evolve(view.odds("0509"), attacking_regiments=regiments, defending_regiments=regiments)
    results = [
        view.outcomes(evolve(at, modifiers=(evolve(at.modifiers[0], value=roll - 1),)))[0]
        for roll in range(-6, 27)
    ]
    assert results[0] != results[-1]
    for low, high in pairwise(results):
        assert high.attacker_hits <= low.attacker_hits
        assert high.attacker_retreats <= low.attacker_retreats
        assert high.defender_hits >= low.defender_hits
        assert high.defender_retreats >= low.defender_retreats


def test_better_odds_are_never_worse_for_the_attacker():
    columns = battle(result=None).scenario.tables.gcrt.columns
    assert [columns[column] for column in COLUMNS] == sorted(columns.values())


@pytest.mark.parametrize(
    ("result", "won", "track"),
    [
        (("1", "2"), "wp", {"nato": 0, "wp": 1}),
        (("2", "1"), "nato", {"nato": 1, "wp": 0}),
        (("1", "1"), None, {"nato": 0, "wp": 0}),
    ],
)
@pytest.mark.rule("2.1.1", "15.5.6")
def test_the_side_with_fewer_hits_wins_and_moves_the_track_one_space(result, won, track):
    game = play(fight(battle(result=result)), "stand")
    assert (winner(game), game.view().battles_won) == (won, track)


@pytest.mark.rule("2.1.1", "15.5.6")
def test_the_track_nets_the_turns_battles_and_is_reset_after_deciding_the_initiative():
    nato = {"N-1": unit("division", "0509")}
    game = battles(nato, {"W-1": unit("division", "0510")}, ("1", "0"), ("1", "0"), ("1", "0"))
    finish(fight(skip_to(finish(fight(game)), "second-combat", 1)))
    assert game.view().battles_won == {"nato": 2, "wp": 0}
    finish(fight(skip_to(game, "third-combat", 1), hex="0510"))
    assert events(game, "initiative-decided")[-1].lead == 1
    view = game.view()
    assert (view.turn, view.initiative, view.battles_won) == (2, "nato", {"nato": 0, "wp": 0})


@pytest.mark.rule("15.5.6")
def test_a_hit_turned_into_a_retreat_still_counts():
    game = finish(play(fight(battle(result=("0", "1"))), "retreat 1"))
    assert not events(game, "hit")
    assert winner(game) == "wp"


@pytest.mark.parametrize(("answer", "won"), [("retreat 1", "nato"), ("stand", "wp")])
@pytest.mark.rule("15.5.6", "15.6.1")
def test_ruling_hits_for_refusing_a_retreat_count_but_the_retreat_itself_does_not(answer, won):
    game = fight(battle(many("N", 2, "foot", "0509"), result=("1", "0R")))
    assert winner(finish(play(game, answer))) == won


@pytest.mark.rule("15.5.6", "15.6.1")
def test_the_attackers_hits_for_refusing_a_retreat_count_too():
    game = fight(battle(wp=many("W", 2, "tanks", "0510"), result=("0R", "1")))
    assert winner(play(game, "stand", "stand")) == "nato"


@pytest.mark.rule("15.5.6")
def test_ruling_hits_for_density_count():
    game = battle(None, force("W", 5, "0510"), None, dice=[5], tables=BY_DENSITY)
    assert winner(finish(fight(game))) == "nato"


@pytest.mark.rule("15.5.6")
def test_ruling_a_hit_cancelled_by_forgoing_the_advance_still_counts():
    game = fight(battle({"N-1": unit("battalion", "0509")}, result=("1", "1")))
    assert winner(play(game, "stand", "forgo")) is None


@pytest.mark.rule("15.5.6")
def test_ruling_a_hit_taken_on_the_way_back_does_not_count():
    wp = {"W-1": unit("division", "0510"), "W-2": unit("division", "0508")}
    game = finish(fight(battle(wp=wp, result=("0", "0R")), units="W-1"))
    assert (odds(game).attack, len(events(game, "hit")), winner(game)) == (12, 1, None)


@pytest.mark.rule("15.5.6", "15.6.1")
@pytest.mark.parametrize(("result", "hits"), [(("1", "1R"), (1, 2)), (("1R", "0"), (2, 0))])
def test_a_hit_for_refusing_a_retreat_is_counted_on_top_of_the_tables(result, hits):
    (ended,) = events(play(fight(battle(result=result)), "stand"), "battle-ended")
    assert (ended.attacker_hits, ended.defender_hits) == hits
