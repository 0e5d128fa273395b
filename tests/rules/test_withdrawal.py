"""Tactical withdrawal."""

import pytest
from battles import asked, battle, finish, hardened, many, places, play, refusal, strengths, terrain
from field import events, options, unit

pytestmark = pytest.mark.rule("15.5.2.1")

MIXED = {"N-1": unit("foot", "0509"), "N-2": unit("tanks", "0509")}


def declared(nato=None, wp=None, roll=1, **changes):
    return play(battle(nato, wp, dice=[roll], orders={}, **changes), "attack 0509 with all")


def succeeds(game, answer="withdraw"):
    return events(play(game, answer), "withdrawal-tried")[0].success


def test_the_defender_is_asked_before_any_formation_and_may_stand():
    game = declared()
    assert (game.decision.side, options(game)) == ("nato", ["stand", "withdraw"])
    assert asked(play(game, "stand")) == "formation"
    assert not events(game, "rolled")


@pytest.mark.parametrize(
    ("defenders", "attackers", "highest"),
    [
        (["tanks"], ["tanks"], 5),
        (["tanks"], ["foot"], 9),
        (["foot"], ["tanks"], 1),
        (["foot"], ["foot"], 5),
        (["tanks"], ["foot", "tanks"], 5),
        (["foot", "tanks"], ["foot"], 5),
    ],
)
def test_the_roll_needed_depends_on_who_has_armour(defenders, attackers, highest):
    nato = {f"N-{n}": unit(type, "0509") for n, type in enumerate(defenders)}
    wp = {f"W-{n}": unit(type, "0510") for n, type in enumerate(attackers)}
    assert succeeds(declared(nato, wp, highest))
    assert not succeeds(declared(nato, wp, highest + 1))


@pytest.mark.parametrize("type", ["guns", "corps-hq"])
@pytest.mark.parametrize(("movement", "as_armour"), [(7, False), (8, True)])
def test_hqs_and_support_units_withdraw_as_armour_if_faster_than_seven(type, movement, as_armour):
    game = declared({"N-1": unit(type, "0509", movement=movement)}, roll=5)
    assert succeeds(game) == as_armour


def test_fast_infantry_still_withdraws_as_infantry():
    assert not succeeds(declared({"N-1": unit("foot", "0509", movement=12)}, roll=2))


def test_only_the_armour_of_a_mixed_stack_can_screen():
    assert options(declared(MIXED)) == ["stand", "withdraw", "screen N-2"]
    assert options(declared(many("N", 2, "tanks", "0509"))) == ["stand", "withdraw"]


@pytest.mark.parametrize(("roll", "success"), [(5, True), (6, False)])
def test_ruling_a_screen_gives_the_armour_row_and_takes_its_hit_whatever_the_roll(roll, success):
    game = declared(MIXED, roll=roll)
    assert succeeds(game, "screen N-2") == success
    assert [event.kind for event in game.events if event.kind in ("hit", "rolled")] == [
        "hit",
        "rolled",
    ]
    assert strengths(game, "nato") == {"N-1": 4, "N-2": 4}


def test_the_rest_get_away_when_the_screen_is_destroyed():
    nato = MIXED | {"N-2": unit("tanks", "0509", strength=1, reduced=1)}
    game = play(declared(nato, roll=5), "screen N-2", "route 0508")
    assert places(game, "nato") == {"N-1": "0508"}


def test_after_a_failure_the_battle_is_fought_in_place():
    game = finish(play(declared(roll=2), "withdraw"))
    assert places(game, "nato") == {"N-1": "0509"}
    assert len(events(game, "battle-resolved")) == 1


def test_a_withdrawal_goes_one_or_two_hexes_and_ends_clear_of_the_attacker():
    game = play(declared(), "withdraw")
    assert {"route 0508", "route 0508 0507", "route 0409 0309"} <= set(options(game))
    for route in ("0409", "0409 0410", "0508 0507 0506", "0510 0511"):
        assert refusal(game, f"route {route}").rule == "15.5.2.1"


def test_a_withdrawal_counts_hexes_and_not_movement_points():
    slow = {"N-1": unit("foot", "0509", movement=1)}
    game = declared(slow, map=terrain("mountain", "0508", "0507"))
    assert places(play(game, "withdraw", "route 0508 0507"), "nato") == {"N-1": "0507"}


def test_a_withdrawal_does_not_pass_through_an_enemy_zone_of_control():
    game = play(declared(wp={"W-1": unit("division", "0510")}), "withdraw")
    assert refusal(game, "route 0409 0309").rule == "15.5.2.1"
    assert "route 0408 0309" in options(game)


def test_a_withdrawal_keeps_out_of_prohibited_hexes_and_hexsides():
    game = declared(map=terrain("lake", "0508") | {"water_hexsides": ["0408-0509"]})
    assert {route.split()[1] for route in options(play(game, "withdraw"))} == {
        "0409",
        "0608",
        "0609",
    }


def test_a_defender_with_no_way_out_is_not_asked():
    game = declared(wp={"W-1": unit("division", "0510"), "W-2": unit("division", "0508")})
    assert asked(game) == "formation"


def test_ruling_at_least_one_attacker_follows_a_withdrawal():
    game = play(declared(wp=many("W", 2, "tanks", "0510")), "withdraw", "route 0508")
    assert "at least one" in refusal(game, "done").reason
    play(game, "advance W-2 0509", "done")
    assert places(game, "wp") == {"W-1": "0510", "W-2": "0509"}


def test_the_attacker_may_follow_a_withdrawal_of_two_hexes_into_the_first():
    game = play(declared(), "withdraw", "route 0508 0507")
    assert options(game) == ["advance W-1 0509", "advance W-1 0508"]
    assert places(play(game, "advance W-1 0508"), "wp") == {"W-1": "0508"}


def test_the_attacker_that_followed_has_had_its_attack_for_the_phase():
    nato = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0609")}
    game = battle(nato, many("W", 2, "tanks", "0510"), dice=[1], orders={})
    play(game, "attack 0509 with W-1", "withdraw", "route 0508")
    assert refusal(game, "attack 0609 with W-1").rule == "15.5"


def test_ruling_a_withdrawal_is_no_battle():
    game = battle(dice=[1], orders={})
    play(game, "attack 0509 with all hasty", "withdraw", "route 0508")
    view = game.view()
    assert (view.turn, view.battles_won) == (1, {"nato": 0, "wp": 0})
    assert view.supply_points == {"nato": 100, "wp": 100}
    assert not hardened(game)


def test_a_unit_that_withdrew_still_has_its_move():
    game = play(declared(), "withdraw", "route 0508", "end")
    assert (game.phase, options(game)) == ("third-reaction", ["end", "move N-1"])


@pytest.mark.parametrize(("policy", "next"), [("never", "formation"), ("always", "retreat")])
def test_a_standing_order_answers_for_the_defender(policy, next):
    game = battle(dice=[1], orders={"nato": {"withdrawal": policy}})
    assert asked(play(game, "attack 0509")) == next


def test_always_withdrawing_never_spends_a_screen():
    game = declared(MIXED, roll=2)
    game.set_standing_order("nato", "withdrawal", "always")
    assert events(game, "withdrawal-tried")[0].needed == 1
    assert not events(game, "hit")


def test_ruling_a_stack_withdraws_whole_by_one_route():
    game = play(declared(MIXED), "withdraw", "route 0508")
    assert places(game, "nato") == {"N-1": "0508", "N-2": "0508"}


def test_the_advance_that_must_follow_a_withdrawal_says_so_and_cites_its_rule():
    game = play(declared(), "withdraw", "route 0508 0507")
    assert (game.decision.rule, "must" in game.decision.prompt) == ("15.5.2.1", True)
