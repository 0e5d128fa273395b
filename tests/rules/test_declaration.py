"""Who may attack, what, and when."""

import pytest
from battles import battle, cut_off, fight, many, odds, play, refusal, reserve, terrain
from field import events, options, skip_to, unit

import redstrike as rs

TWO_DEFENDERS = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0609")}
TWO_STACKS = {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0409")}


def with_reserves(*reserves, **changes):
    nato = many("N", 2, "foot", "0509", parent="N-HQ") | {"N-HQ": unit("corps-hq", "0506")}
    wp = many("W", 2, "tanks", "0510", parent="W-HQ") | {"W-HQ": unit("army-hq", "0513")}
    return reserve(battle(nato, wp, phase="assignment", **changes), *reserves)


def modes(game, *units):
    return [game.view().unit(id).mode for id in units]


@pytest.mark.parametrize(
    ("initiative", "reaction"), [("wp", "nato"), ("nato", "wp")], ids=["pact", "nato"]
)
@pytest.mark.rule("9.1.2", "9.2.2", "9.3.2", "15.5.1.1")
def test_ruling_the_initiative_player_attacks_twice_and_then_the_reaction_player(
    initiative, reaction
):
    game = battle(initiative=initiative)
    for phase in ("first-combat", "second-combat", "third-combat"):
        side = skip_to(game, phase, 1).decision.side
        fight(game, hex="0509" if side == "wp" else "0510")
    attackers = [event.side for event in events(game, "battle-declared")]
    assert attackers == [initiative, initiative, reaction]


@pytest.mark.rule("15.5.1.1")
def test_attacking_is_voluntary():
    game = play(battle(), "end")
    assert game.phase != "first-combat"
    assert not events(game, "battle-declared")


@pytest.mark.rule("15.5.1.1")
def test_no_attack_is_declared_in_a_movement_segment():
    assert refusal(battle(phase="first-initiative"), rs.Attack("0509")).rule == "15.5.1.1"


@pytest.mark.rule("9.1.2", "15.5")
def test_one_battle_is_fought_out_before_the_next_is_declared():
    game = play(battle(TWO_DEFENDERS, TWO_STACKS), "attack 0509 with W-2")
    assert refusal(game, "attack 0609 with W-1").rule == "15.5"
    play(game, "advance-to-contact 0409", "advance-to-contact 0509")
    assert (game.phase, options(game)) == ("first-combat", ["end", "attack 0609"])


@pytest.mark.rule("15.5")
def test_units_in_several_hexes_attack_one_hex_together():
    game = fight(battle(TWO_DEFENDERS, TWO_STACKS))
    assert (odds(game).attack, odds(game).defence) == (6 + 6, 4)


@pytest.mark.rule("15.5")
def test_the_attacker_picks_its_units_one_by_one():
    game = play(battle(wp=many("W", 3, "tanks", "0510")), "attack 0509")
    assert options(game) == ["all", "add W-1", "add W-2", "add W-3"]
    play(game, "add W-3", "add W-1", "done")
    assert game.view().battle.attackers == ("W-1", "W-3")


@pytest.mark.rule("15.5")
def test_a_hex_is_attacked_once_a_phase():
    game = fight(battle(TWO_DEFENDERS, TWO_STACKS), units="W-2")
    assert refusal(game, "attack 0509 with W-1").rule == "15.5"


@pytest.mark.rule("15.5")
def test_a_unit_attacks_once_a_phase():
    game = fight(battle(TWO_DEFENDERS, many("W", 2, "tanks", "0510")), units="W-1")
    assert refusal(game, "attack 0609 with W-1").rule == "15.5"
    fight(game, hex="0609")
    assert events(game, "battle-declared")[-1].attackers == ("W-2",)


@pytest.mark.rule("15.5", "9.2.2")
def test_the_same_units_may_fight_again_in_the_second_combat_phase_with_others():
    game = skip_to(fight(battle(wp=TWO_STACKS), units="W-1"), "second-combat", 1)
    assert events(fight(game), "battle-declared")[-1].attackers == ("W-1", "W-2")


@pytest.mark.rule("15.5")
def test_ruling_a_hex_that_holds_only_units_which_have_defended_cannot_be_attacked():
    nato = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0506")}
    game = battle(nato, {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0507")}, ("0", "0R"))
    play(fight(game), "retreat 1", "route 0508", "done")
    assert options(game) == ["end", "attack 0506"]
    assert refusal(game, "attack 0508").rule == "15.5"


@pytest.mark.rule("15.5.1.2")
def test_only_adjacent_units_attack():
    nato = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0508")}
    game = battle(nato, {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0511")})
    assert options(game) == ["end", "attack 0509"]
    assert refusal(game, "attack 0508").rule == "15.5.1.2"
    assert refusal(game, "attack 0509 with W-1 W-2").rule == "15.5.1.2"


@pytest.mark.rule("15.5.1.2")
def test_no_attack_crosses_a_water_hexside():
    """The example that is printed under 15.5.1.3."""
    game = battle(wp=TWO_STACKS, map={"water_hexsides": ["0509-0510"]})
    assert refusal(game, "attack 0509 with W-1").rule == "15.5.1.2"
    assert events(fight(game), "battle-declared")[0].attackers == ("W-2",)


@pytest.mark.parametrize(("roads", "able"), [([], ["W-2"]), ([["0509", "0510"]], ["W-1", "W-2"])])
@pytest.mark.rule("15.5.1.2")
def test_tanks_attack_terrain_that_is_closed_to_them_only_along_a_road(roads, able):
    game = battle(
        wp={"W-1": unit("tanks", "0510"), "W-2": unit("foot", "0510")},
        map=terrain("wooded-mountain", "0509") | {"roads": roads},
    )
    assert list(events(fight(game), "battle-declared")[0].attackers) == able


@pytest.mark.rule("15.5.1.3")
def test_a_unit_attacks_when_first_cut_off_but_not_when_out_of_supply():
    wp = {"W-1": unit("tanks", "0510"), "W-2": unit("tanks", "0510", turn=2)}
    game = battle(wp=wp, **cut_off("wp"))
    assert events(fight(game), "battle-declared")[0].attackers == ("W-1",)
    skip_to(game, "first-combat", 2)
    assert refusal(game, "attack 0509 with W-1").rule == "15.5.1.3"


@pytest.mark.parametrize("type", ["guns", "army-hq"])
@pytest.mark.rule("15.1.1", "15.1.2")
def test_ruling_neither_support_units_nor_hqs_attack(type):
    game = battle(wp={"W-1": unit("tanks", "0510"), "W-2": unit(type, "0510")})
    assert refusal(game, "attack 0509 with W-1 W-2").rule == "15.1.2"
    assert odds(fight(game)).attack == 6


@pytest.mark.rule("15.5.1.4")
def test_reserves_attack_in_the_second_combat_phase_but_not_the_first():
    game = skip_to(with_reserves("W-2"), "first-combat")
    assert refusal(game, "attack 0509 with W-2").rule == "15.5.1.4"
    fight(skip_to(game, "second-combat", 1))
    assert events(game, "battle-declared")[0].attackers == ("W-1", "W-2")


@pytest.mark.rule("15.5.1.4")
def test_the_reaction_player_attacks_with_units_in_either_mode():
    game = fight(skip_to(with_reserves("N-2"), "third-combat", 1), hex="0510")
    assert events(game, "battle-declared")[0].attackers == ("N-1", "N-2")


@pytest.mark.parametrize(
    ("phase", "pact"),
    [
        ("first-initiative", ["W-1"]),
        ("first-reaction", ["W-1"]),
        ("second-initiative", ["W-1", "W-2"]),
    ],
)
def test_a_view_lists_attackers_for_each_sides_coming_combat_phase(phase, pact):
    view = skip_to(with_reserves("W-2", "N-2"), phase, 1).view("wp")
    assert [each.id for each in view.attackers("0509")] == pact
    assert [each.id for each in view.attackers("0510")] == ["N-1", "N-2"]
    assert view.attackers("3030") == []  # outside the area


@pytest.mark.rule("15.2.2", "15.5.7")
def test_ruling_attackers_leave_reserve_when_they_declare_and_defenders_at_clean_up():
    game = play(skip_to(with_reserves("W-2", "N-2"), "second-combat"), "attack 0509 with all")
    assert modes(game, "W-2", "N-2") == ["front-line", "reserve"]
    play(game, "advance-to-contact 0510", "advance-to-contact 0509")
    assert (game.turn, modes(game, "W-2", "N-2")) == (1, ["front-line", "front-line"])


@pytest.mark.rule("15.2.2")
def test_ruling_after_a_withdrawal_only_the_attacker_has_left_reserve():
    game = skip_to(with_reserves("W-2", "N-2", orders={}, dice=[1]), "second-combat")
    play(game, "attack 0509 with all", "withdraw", "route 0508", "all 0509")
    assert (game.turn, modes(game, "W-2", "N-2")) == (1, ["front-line", "reserve"])


@pytest.mark.rule("15.5.7")
def test_a_reserve_that_stays_out_of_the_attack_stays_in_reserve():
    game = fight(skip_to(with_reserves("W-2"), "second-combat"), units="W-1")
    assert (game.turn, modes(game, "W-2")) == (1, ["reserve"])


def test_a_special_rule_can_forbid_one_sides_attacks():
    truce = {"truce": {"then": [{"do": "forbid-attacks", "side": "wp"}]}}
    game = play(battle(phase="first-initiative", special_rules=truce), "end")
    assert game.phase == "third-reaction"
    assert options(play(game, "end")) == ["end", "attack 0510"]
