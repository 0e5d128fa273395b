"""Chemical attacks, on the ground and by missile."""

import pytest
from battles import asked, fight, finish, play, refusal, shifts
from escalations import assault, fire, hits, next_turn, opinion, war
from field import options, skip_to, unit
from raids import air
from skies import flyer

CHEMICAL = {"chemical": True}
SOVIET = unit("division", "0510", nation="SUN")


def gas(game, id="W-1", hex="0509"):
    return finish(play(fight(game, hex=hex), f"chemical {id}"))


@pytest.mark.rule("18.3", "15.5.2.4")
def test_chemicals_give_five_shifts_then_three_then_one_as_turns_pass():
    game = assault(wp={"W-1": SOVIET}, escalation=CHEMICAL, turns=8, turn=2)
    given = [shifts(gas(skip_to(game, "first-combat", turn))) for turn in range(2, 9)]
    assert given == [5, 5, 5, 3, 3, 3, 1]


@pytest.mark.rule("18.3")
def test_ruling_the_shifts_of_a_late_retaliation_count_from_the_enemys_first_use():
    game = gas(assault(escalation=CHEMICAL, turns=4))
    assert shifts(gas(skip_to(game, "third-combat", 4), "N-1", "0510")) == 3


@pytest.mark.rule("18.3")
def test_chemicals_count_only_in_the_combat_phase_of_their_use():
    game = skip_to(gas(assault(escalation=CHEMICAL)), "second-combat")
    assert shifts(play(fight(game), "conventional")) == 0


@pytest.mark.rule("18.3", "15.1.2.5")
@pytest.mark.parametrize("support", [unit("decon", "0509"), unit("nbc-hq", "0507")])
def test_ruling_nbc_support_cancels_one_shift(support):
    nato = {"N-1": unit("foot", "0509"), "N-2": support}
    assert shifts(gas(assault(nato, escalation=CHEMICAL))) == 4


@pytest.mark.rule("18.3")
def test_one_soviet_unit_takes_a_hit_that_does_not_flip_it():
    game = gas(assault(wp={"W-1": SOVIET, "W-2": SOVIET}, escalation=CHEMICAL), "W-2")
    assert [(each.hits, each.flipped) for each in game.view().units("wp")] == [
        (0, False),
        (1, False),
    ]


@pytest.mark.rule("18.3")
def test_neither_an_ally_nor_a_unit_that_the_hit_would_eliminate_may_declare_chemicals():
    others = {
        "W-2": unit("foot", "0510", nation="GDR"),
        "W-3": unit("battalion", "0510", nation="SUN"),
    }
    game = fight(assault(wp={"W-1": SOVIET} | others, escalation=CHEMICAL))
    assert options(game) == ["conventional", "chemical W-1"]
    assert [refusal(game, f"chemical {id}").rule for id in others] == ["18.3", "18.3"]


@pytest.mark.rule("18.3")
def test_americans_use_chemicals_only_in_retaliation_and_take_no_hit():
    game = assault(escalation=CHEMICAL)
    assert asked(fight(skip_to(game.copy(), "third-combat"), hex="0510")) != "chemicals"
    gas(skip_to(gas(game), "third-combat"), "N-1", "0510")
    assert (shifts(game), hits(game, "N-1"), opinion(game)) == (5, 0, 0)


@pytest.mark.rule("18.3")
def test_only_a_sides_first_use_moves_opinion_three_spaces():
    game = gas(assault(escalation=CHEMICAL))
    assert opinion(game) == 3
    assert opinion(gas(skip_to(game, "second-combat"))) == 3


@pytest.mark.rule("18.3", "15.1.2.5")
@pytest.mark.parametrize(("hq", "sorties"), [("0909", 0), ("0503", 2)])
def test_ruling_chemicals_on_an_air_base_cost_all_its_sorties_or_one_however_many_salvos(
    hq, sorties
):
    game = war({"N-1": unit("nbc-hq", hq)}, nato_air={"F-1": flyer("fighter", "west")})
    fire(fire(game, "chemical", "WEST"), "chemical", "WEST")
    assert (air(game, "F-1").sorties, air(game, "F-1").hits) == (sorties, 0)
    assert air(next_turn(game), "F-1").sorties == 3
    assert air(fire(game, "chemical", "WEST"), "F-1").sorties == sorties


@pytest.mark.rule("18.3")
def test_ruling_a_chemical_salvo_on_a_unit_gives_the_shifts_in_the_next_combat_phase():
    game = fire(war({"N-1": unit("foot", "0509")}, {"W-1": SOVIET}), "chemical", "N-1")
    assert hits(game, "N-1") == 0
    assert shifts(fight(skip_to(game, "first-combat"))) == 5


@pytest.mark.rule("18.3")
def test_a_chemical_salvo_is_for_soviet_units_and_not_for_empty_ground():
    game = war(wp={"W-2": unit("launcher", "0118", nation="GDR")})
    assert refusal(play(game.copy(), "launch W-2 at WEST"), "chemical").rule == "18.3"
    assert refusal(play(game, "launch W-M at 0505"), "chemical").rule == "18.3"


@pytest.mark.rule("18.3", "16.1.3")
def test_ruling_chemicals_ground_the_helicopters_of_a_forward_base():
    game = war({"N-1": unit("foot", "0509")}, nato_air={"H-1": flyer("gunship", "N-1")})
    assert air(game, "H-1").sorties == 1
    assert air(fire(game, "chemical", "N-1"), "H-1").sorties == 0
