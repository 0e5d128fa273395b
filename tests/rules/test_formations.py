"""Combat formations: their effects, costs, conditions and secrecy."""

import pytest
from battles import battle, cut_off, fight, many, odds, play, refusal, shifts
from field import events, options, skip_to, unit

import redstrike as rs

NATO = many("N", 2, "foot", "0509", parent="N-HQ") | {"N-HQ": unit("corps-hq", "0506")}
PACT = many("W", 2, "tanks", "0510", parent="W-HQ") | {"W-HQ": unit("army-hq", "0513")}
TWO_STACKS = PACT | {"W-3": unit("foot", "0409", parent="W-HQ")}


def spent(game, side):
    return 100 - game.view().supply_points[side]


def at_the_defenders_choice(nato=NATO, **changes):
    return play(battle(nato, **changes), "attack 0509 with all contact")


@pytest.mark.parametrize(
    ("formation", "multiple", "cost"), [("contact", 1, 0), ("hasty", 2, 2), ("deliberate", 3, 4)]
)
@pytest.mark.rule("15.3.1", "15.3.2", "15.3.3", "15.5.2.2", "8.6")
def test_an_assault_multiplies_strength_and_is_paid_for_by_the_unit(formation, multiple, cost):
    game = fight(battle(NATO, PACT), formation)
    assert odds(game).attack == 12 * multiple
    assert (spent(game, "wp"), spent(game, "nato")) == (2 * cost, 0)


@pytest.mark.parametrize(
    ("formation", "shift", "cost"),
    [("advance-to-contact", 0, 0), ("hasty-defence", -1, 2), ("deliberate-defence", -2, 4)],
)
@pytest.mark.rule("15.3.1", "15.3.4", "15.3.5", "15.5.2.2", "8.6")
def test_a_defence_shifts_the_column_and_is_paid_for_by_the_unit(formation, shift, cost):
    game = fight(battle(NATO, PACT), defence=formation)
    assert (odds(game).defence, shifts(game)) == (8, shift)
    assert (spent(game, "wp"), spent(game, "nato")) == (0, 2 * cost)


@pytest.mark.rule("15.3", "8.6")
def test_each_attacking_stack_has_its_own_formation():
    """The example in 15.3."""
    game = fight(battle(NATO, TWO_STACKS), {"0510": "deliberate", "0409": "hasty"})
    assert odds(game).attack == 12 * 3 + 4 * 2
    assert spent(game, "wp") == 2 * 4 + 1 * 2


@pytest.mark.rule("8.6")
def test_a_division_pays_as_one_unit_and_units_that_do_not_attack_pay_nothing():
    wp = {"W-1": unit("division", "0510"), "W-2": unit("tanks", "0510")}
    assert spent(fight(battle(wp=wp), "hasty", units="W-1"), "wp") == 2


@pytest.mark.rule("8.5", "15.5.2.2")
def test_supply_is_paid_after_the_reveal_and_before_the_roll():
    game = fight(battle(), "hasty")
    kinds = [event.kind for event in game.events]
    start = kinds.index("formations-revealed")
    assert kinds[start + 1 : start + 3] == ["supply-points-changed", "rolled"]


@pytest.mark.rule("15.3")
def test_attackers_choose_among_assaults_and_defenders_among_defences():
    game = play(battle(NATO, PACT), "attack 0509 with all")
    verbs = [option.verb for option in game.decision.options]
    assert verbs == ["advance-to-contact", "hasty-assault", "deliberate-assault"]
    verbs = [option.verb for option in play(game, "hasty-assault 0510").decision.options]
    assert verbs == ["advance-to-contact", "hasty-defence", "deliberate-defence"]


def test_a_formation_for_the_wrong_stack_is_refused_as_that():
    game = play(battle(wp=TWO_STACKS, sides={"wp": {"supply": 2}}), "attack 0509 with all")
    assert "is in 0409" in refusal(game, "deliberate-assault 0510").reason


@pytest.mark.parametrize(("formation", "price"), [("hasty", 4), ("deliberate", 8)])
@pytest.mark.rule("8.5", "15.5.2.2")
def test_a_side_may_spend_its_last_supply_point_but_no_more(formation, price):
    game = battle(wp=PACT, sides={"wp": {"supply": price - 1}})
    assert refusal(game, f"attack 0509 with all {formation}").rule == "8.5"
    game = fight(battle(wp=PACT, sides={"wp": {"supply": price}}), formation)
    assert game.view().supply_points["wp"] == 0


@pytest.mark.rule("8.5", "15.5.2.2")
def test_a_defender_that_cannot_pay_advances_to_contact():
    game = at_the_defenders_choice(sides={"nato": {"supply": 3}})
    assert events(game, "formations-revealed")[0].formations["0509"] == "advance-to-contact"


@pytest.mark.rule("8.5")
def test_the_stacks_of_one_attack_share_the_supply_level():
    game = battle(wp=TWO_STACKS, sides={"wp": {"supply": 5}})
    assert refusal(game, "attack 0509 with all hasty").rule == "8.5"
    play(game, "attack 0509 with all", "hasty-assault 0409")
    assert game.decision.side == "nato"


@pytest.mark.rule("8.5")
def test_an_empty_supply_level_halves_no_strength_and_stops_no_hq_support():
    wp = PACT | {"W-HQ": unit("army-guns", "0513")}
    game = fight(battle(NATO, wp, sides={"nato": {"supply": 0}, "wp": {"supply": 0}}))
    assert (odds(game).attack, odds(game).defence) == (12, 8)
    assert "15.5.3.3" in [term.rule for term in odds(game).modifiers]


@pytest.mark.rule("15.5.3.1")
def test_ruling_a_defender_out_of_supply_only_advances_to_contact():
    game = at_the_defenders_choice(**cut_off("nato"))
    assert len(options(game)) == 3
    play(skip_to(game, "first-combat", 2), "attack 0509 with all contact")
    revealed = events(game, "formations-revealed")[-1]
    assert (revealed.turn, revealed.formations["0509"]) == (2, "advance-to-contact")


@pytest.mark.parametrize(("rank", "reach"), [("division", 2), ("corps", 4)])
@pytest.mark.rule("15.3", "15.3.5", "15.1.3")
def test_a_deliberate_defence_needs_an_hq_in_range(rank, reach):
    def with_hq_at(hexes):
        return at_the_defenders_choice(NATO | {"N-HQ": unit(f"{rank}-hq", f"05{9 - hexes:02}")})

    assert "deliberate-defence 0509" in options(with_hq_at(reach))
    assert refusal(with_hq_at(reach + 1), "deliberate-defence 0509").rule == "15.3"


@pytest.mark.parametrize(("rank", "reach"), [("corps", 2), ("army", 4)])
@pytest.mark.rule("15.3", "15.3.3", "15.1.3")
def test_a_deliberate_assault_needs_an_hq_in_range(rank, reach):
    def with_hq_at(hexes):
        return battle(wp=PACT | {"W-HQ": unit(f"{rank}-hq", f"05{10 + hexes}")})

    assert odds(fight(with_hq_at(reach), "deliberate")).attack == 36
    assert refusal(with_hq_at(reach + 1), "attack 0509 with all deliberate").rule == "15.3"


@pytest.mark.parametrize(("above", "allowed"), [("corps-hq", True), ("army-hq", False)])
@pytest.mark.rule("15.3", "10.1")
def test_ruling_two_nato_divisions_are_one_formation_under_a_corps_but_not_an_army(above, allowed):
    nato = {"N-TOP": unit(above, "0506")}
    for n in (1, 2):
        nato[f"N-HQ-{n}"] = unit("division-hq", "0508", parent="N-TOP")
        nato[f"N-{n}"] = unit("foot", "0509", parent=f"N-HQ-{n}")
    assert ("deliberate-defence 0509" in options(at_the_defenders_choice(nato))) == allowed


@pytest.mark.rule("15.3")
def test_ruling_a_pact_front_is_too_large_to_be_one_formation():
    game = battle(wp=PACT | {"W-HQ": unit("front-hq", "0511")})
    assert refusal(game, "attack 0509 with all deliberate").rule == "15.3"


@pytest.mark.rule("15.3", "10.1")
def test_ruling_a_stranger_in_the_hex_prevents_a_deliberate_assault_that_it_does_not_join():
    game = battle(wp=PACT | {"W-9": unit("foot", "0510")})
    assert refusal(game, "attack 0509 with W-1 W-2 deliberate").rule == "15.3"
    assert odds(fight(game, "hasty")).attack == 16 * 2


@pytest.mark.rule("15.3", "15.5.7")
def test_ruling_a_formation_lasts_for_one_battle():
    game = fight(battle(NATO, PACT), "deliberate", "deliberate-defence")
    fight(skip_to(game, "second-combat", 1))
    assert (odds(game).attack, shifts(game)) == (12, 0)
    assert (spent(game, "wp"), spent(game, "nato")) == (8, 8)


@pytest.mark.parametrize("in_one_order", [True, False])
@pytest.mark.rule("15.5.2.2")
def test_the_defender_cannot_tell_which_formation_the_attacker_chose(in_one_order):
    def seen_by_the_defender(formation):
        game = battle(NATO, PACT, orders={})
        game.apply(rs.Attack("0509", formation=formation if in_one_order else None))
        seen = [game.view("nato").to_dict(), game.decision, game.apply("stand")]
        if not in_one_order:
            game.apply(f"{formation} 0510")
        view = game.view("nato")
        guess = view.odds("0509", ["W-1", "W-2"])
        return [*seen, game.decision, view.to_dict(), list(view.events), view.battle, guess]

    contact, hasty, deliberate = map(
        seen_by_the_defender, ["advance-to-contact", "hasty-assault", "deliberate-assault"]
    )
    assert contact == hasty == deliberate


@pytest.mark.rule("15.5.2.2")
def test_both_formations_are_revealed_together_to_both_sides():
    game = fight(battle(NATO, PACT), "hasty", "deliberate-defence")
    for side in ("nato", "wp"):
        (revealed,) = events(game.view(side), "formations-revealed")
        assert revealed.formations == {"0510": "hasty-assault", "0509": "deliberate-defence"}


@pytest.mark.parametrize(
    ("defence", "rule"), [("hasty-defence", "15.3.4"), ("deliberate-defence", "15.3.5")]
)
def test_the_shift_for_a_defence_cites_that_formations_rule(defence, rule):
    assert [shift.rule for shift in odds(fight(battle(NATO), defence=defence)).shifts] == [rule]
