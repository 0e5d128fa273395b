"""Doctrine [30.2] and anti-tank teams [30.16], in the battle for 0509."""

import pytest
from battles import _row as result_row
from battles import (
    asked,
    battle,
    fight,
    finish,
    odds,
    places,
    play,
    refusal,
    shifts,
    strengths,
)
from field import events, options, skip_to, unit
from sorties import MISS, roll, segment, wing

import redstrike as rs

ON = {"options": ["doctrine"]}
ON_AND_OFF = pytest.mark.parametrize("on", [True, False])
TANKS = {"W-1": unit("tanks", "0510")}


def doctrine(on):
    return ON if on else {}


def outcome(game):
    return events(game, "battle-resolved")[-1].outcome


def marked(game):
    return game.view().battlefield.breakthroughs


def counterattack(on, **changes):
    return battle(initiative="nato", **doctrine(on), **changes)


@pytest.mark.rule("30.2")
@ON_AND_OFF
def test_the_pact_does_not_withdraw(on):
    game = play(counterattack(on, orders={}), "attack 0510 with all")
    assert asked(game) == ("formation" if on else "withdrawal")


def test_nato_still_withdraws_and_trades_ground():
    game = play(battle(result=("0", "1"), orders={}, **ON), "attack 0509 with all contact", "stand")
    assert options(play(game, "advance-to-contact 0509")) == ["stand", "retreat 1"]


@pytest.mark.rule("30.2")
@ON_AND_OFF
def test_the_pact_trades_no_ground_for_a_hit(on):
    game = fight(counterattack(on, result=("0", "1R")), hex="0510")
    assert options(game) == ["retreat 1", "stand"] + ([] if on else ["retreat 2"])
    assert not on or refusal(game, "retreat 2").rule == "30.2"


@pytest.mark.rule("30.2")
@pytest.mark.parametrize(
    ("formation", "hits", "on", "shift", "taken"),
    [
        ("contact", "1", True, 1, 2),
        ("hasty", "2", True, 1, 3),
        ("hasty", "0", True, 1, 0),
        ("deliberate", "1", True, 0, 1),
        ("hasty", "1", False, 0, 1),
    ],
)
def test_an_assault_from_the_march_gains_a_column_and_risks_a_hit(
    formation, hits, on, shift, taken
):
    wp = {"HQ": unit("army-hq", "0512"), "W-1": unit("tanks", "0510", parent="HQ")}
    game = battle(wp=wp, result=(hits, "0"), **doctrine(on))
    view = game.view()
    foreseen = view.odds("0509", attack=rs.Attack("0509", formation=formation).formation)
    fight(game, formation)
    assert (shifts(game), outcome(game).attacker_hits) == (shift, taken)
    assert strengths(game, "wp")["W-1"] == (6, 4, 3, 2)[taken]
    assert (foreseen, view.outcomes(foreseen)[0]) == (odds(game), outcome(game))


@pytest.mark.rule("30.2")
@pytest.mark.parametrize("worn", [{"flipped": True}, {"hits": 1}])
def test_ruling_every_attacker_from_the_march_is_at_full_strength(worn):
    game = fight(battle(wp=TANKS | {"W-2": unit("tanks", "0510", **worn)}, **ON))
    assert shifts(game) == 0


def test_nato_has_no_assault_from_the_march():
    assert shifts(fight(counterattack(True), hex="0510")) == 0


def in_the_air(result, nato="foot", **changes):
    tables = {
        "air-defence": {"close_by_side": {"wp": 0}},
        "crt": {"rows": dict.fromkeys(range(-5, 26), result_row(*result))},
    }
    return segment(
        wing("F", "west", "bomber"),
        wing("B", "east", "bomber"),
        nato={"N-1": unit(nato, "0509")},
        wp=TANKS,
        tables=tables,
        phase="first-combat",
        **changes,
    )


@pytest.mark.rule("30.2")
@pytest.mark.parametrize(
    ("on", "type", "bombs", "hits"),
    [(True, "tanks", 5, 2), (False, "tanks", 5, 1), (True, "foot", 5, 1), (True, "tanks", 6, 1)],
)
def test_airland_battle_doubles_the_hits_of_armour_with_air_support(on, type, bombs, hits):
    game = fight(in_the_air(("0", "1"), type, initiative="nato", **doctrine(on)), hex="0510")
    assert (game.decision.side, asked(game)) == ("wp", "support")  # as a defender, it may
    roll(play(game, "done"), "support W-1 with F-1", MISS, bombs)
    assert outcome(finish(game)).defender_hits == hits


@pytest.mark.rule("30.2")
@ON_AND_OFF
def test_the_pact_has_air_support_in_attack_only_after_a_breakthrough(on):
    game = play(fight(in_the_air(("0", "0R"), **doctrine(on))), "done")
    assert asked(game) == ("result" if on else "support")
    play(game, *([] if on else ["done"]), "retreat 1", "route 0508", "advance W-1 0509")
    assert marked(game) == (("W-1",) if on else ())
    play(fight(skip_to(game, "second-combat"), hex="0508"), "done")
    assert (game.decision.side, asked(game)) == ("wp", "support")


def broken_through(**changes):
    game = fight(battle(result=("0", "0R"), **ON, **changes))
    return play(game, "retreat 1", "route 0508", "advance W-1 0509")


@pytest.mark.rule("30.2")
@pytest.mark.parametrize(("then", "left"), [("done", ()), ("advance W-1 0508", ("W-1",))])
def test_a_breakthrough_lasts_while_the_unit_advances(then, left):
    game = fight(skip_to(broken_through(), "second-combat"), hex="0508")
    assert marked(play(game, "retreat 1", "route 0507", then)) == left


def test_a_breakthrough_ends_when_the_unit_has_to_defend():
    assert marked(finish(fight(skip_to(broken_through(), "third-combat")))) == ()


def test_a_unit_that_is_recalled_takes_its_marker_with_it():
    recall = {"do": "recall", "side": "wp", "amount": 1}
    rule = {"when": {"count": "turn", "at_least": 2}, "then": recall}
    game = skip_to(broken_through(special_rules={"home": rule}), "third-reaction", 2)
    assert (places(game, "wp"), marked(game)) == ({}, ())


@pytest.mark.rule("30.2")
def test_following_a_withdrawal_is_a_breakthrough():
    game = battle(orders={"nato": {"withdrawal": "always"}}, dice=[1], **ON)
    assert marked(finish(play(game, "attack 0509 with all"))) == ("W-1",)


def test_ruling_a_repulse_is_a_breakthrough_and_a_destroyed_defender_is_not():
    weak = {"N-1": unit("battalion", "0509")}
    game = battle(weak, {"W-1": unit("division", "0510")}, phase="first-initiative", **ON)
    play(game, "move W-1", "repulse 0509", "route 0508")
    assert marked(game) == ("W-1",)
    game = play(fight(battle(weak, result=("0", "3"), **ON)), "stand", "advance W-1 0509")
    assert (places(game, "wp"), marked(game)) == ({"W-1": "0509"}, ())


def with_echelon(on=True, nato=None, **more):
    wp = TANKS | {"W-2": unit("tanks", "0511")} | more
    game = fight(battle(nato, wp, ("0", "0R"), **doctrine(on)), units=["W-1"])
    return play(game, "retreat 1", "route 0508", "done")


@pytest.mark.rule("30.2")
def test_the_second_echelon_passes_through_the_attackers_and_goes_two_hexes_further():
    game = with_echelon()
    # An attacker may go one hex, so the second echelon three: 0510, 0509 and one beyond.
    ends = {option.detail for option in game.decision.options[1:]}
    assert (asked(game), ends) == ("echelon", {"0510", "0509", "0408", "0409", "0608", "0609"})
    play(game, "advance W-2 0408")
    assert events(game, "moved")[-1].route == ("0511", "0510", "0509", "0408")
    assert marked(game) == ("W-2",)


def test_without_doctrine_there_is_no_second_echelon():
    assert with_echelon(on=False).view().battle is None


@pytest.mark.rule("30.2")
def test_the_second_echelon_is_beside_an_attacker_and_not_the_defender():
    others = {"W-3": unit("tanks", "0609"), "W-4": unit("tanks", "0512")}
    assert with_echelon(**others).decision.about == ("W-2",)


def test_ruling_a_second_echelon_is_fit_to_attack_and_counts_as_having_attacked():
    nato = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0408")}
    game = with_echelon(nato=nato, GUNS=unit("guns", "0511"), OTHER=unit("tanks", "0409"))
    assert game.decision.about == ("W-2",)
    play(game, "advance W-2 0509")
    assert (game.phase, [each.id for each in game.view().attackers("0408")]) == (
        "first-combat",
        ["OTHER"],
    )


def test_ruling_no_second_echelon_follows_a_withdrawal():
    wp, orders = TANKS | {"W-2": unit("tanks", "0511")}, {"nato": {"withdrawal": "always"}}
    game, kinds = play(battle(None, wp, orders=orders, dice=[1], **ON), "attack 0509 with W-1"), []
    while game.view().battle:
        kinds.append(asked(game))
        game.apply(game.decision.options[0])
    assert places(game, "wp") == {"W-1": "0509", "W-2": "0511"}
    assert "echelon" not in kinds


def teams(on=True, hex="0504", lift=2, **changes):
    nato = {"N-1": unit("foot", "0509"), "GE-25LL": unit("foot", hex)}
    switched = ["anti-tank-teams"] if on else []
    return battle(nato, options=switched, sides={"nato": {"air_transport": lift}}, **changes)


@pytest.mark.rule("30.16")
@pytest.mark.parametrize(("die", "defence"), [(5, 5), (6, 6)])
def test_a_team_adds_one_or_two_to_the_defence_for_a_point_of_air_transport(die, defence):
    game = play(teams(dice=[die]), "attack 0509 with all contact")
    assert options(game) == ["done", "send GE-25LL"]
    foreseen = play(game, "send GE-25LL").view().odds("0509")
    play(game, "advance-to-contact 0509")
    assert (odds(game).defence, odds(game)) == (defence, foreseen)
    assert game.view().air.transport_left["nato"] == 1


@pytest.mark.rule("30.16")
@pytest.mark.parametrize("unable", [{"on": False}, {"hex": "0503"}, {"lift": 0}, {"hex": "0509"}])
def test_a_team_needs_the_option_a_parent_within_five_hexes_and_air_transport(unable):
    assert asked(play(teams(**unable), "attack 0509 with all")) == "formation"


@pytest.mark.rule("30.16")
@pytest.mark.parametrize(("hits", "left"), [("0", (4, 4)), ("1", (4, 3)), ("2", (3, 3))])
def test_the_parent_takes_the_first_hit(hits, left):
    game = play(teams(result=("0", hits)), "attack 0509 with all contact", "send GE-25LL")
    assert tuple(strengths(finish(game), "nato").values()) == left


@pytest.mark.rule("30.16")
def test_a_parent_sends_teams_while_air_transport_lasts():
    game = teams(lift=2)
    for phase in ("first-combat", "second-combat"):
        finish(play(skip_to(game, phase), "attack 0509 with all", "send GE-25LL"))
    assert len(events(game, "team-sent")) == 2


def test_ruling_one_team_joins_a_battle_before_any_withdrawal():
    nato = {id: unit("foot", "0507") for id in ("GE-26LL", "FR-1RI")} | {
        "N-1": unit("foot", "0509")
    }
    sides = {"nato": {"air_transport": 5}}
    game = battle(nato, options=["anti-tank-teams"], sides=sides, orders={})
    play(game, "attack 0509 with all")
    assert refusal(game, "send N-1").rule == "30.16"
    assert asked(play(game, "send FR-1RI")) == "withdrawal"


def test_a_parent_that_is_out_of_supply_sends_no_team():
    nato = {"N-1": unit("foot", "0509"), "FR-1RI": unit("foot", "0507")}
    sides = {"nato": {"air_transport": 5, "supply_sources": []}}
    game = battle(nato, options=["anti-tank-teams"], sides=sides, turn=2)
    assert asked(play(game, "attack 0509 with all")) != "anti-tank"


def test_ruling_bad_weather_grounds_no_team():
    game = teams(special_rules={"storm": {"then": {"do": "bad-weather"}}})
    assert options(play(game, "attack 0509 with all contact")) == ["done", "send GE-25LL"]


def test_no_team_joins_an_attack():
    assert asked(play(teams(initiative="nato"), "attack 0510 with all")) == "formation"


@pytest.mark.rule("30.2")
def test_the_second_echelon_crosses_no_water_beyond_the_battle():
    wp = TANKS | {"W-2": unit("tanks", "0511")}
    game = battle(None, wp, ("0", "0R"), map={"water_hexsides": ["0408-0509"]}, **ON)
    play(fight(game, units=["W-1"]), "retreat 1", "route 0508", "done")
    assert refusal(game, "advance W-2 0408").rule == "30.2"


@pytest.mark.rule("30.2")
def test_no_second_echelon_follows_a_withdrawal():
    wp = TANKS | {"W-2": unit("tanks", "0511")}
    game = play(battle(None, wp, orders={}, dice=[1], **ON), "attack 0509 with W-1")
    assert play(game, "withdraw", "route 0508").view().battle is None


@pytest.mark.rule("30.2")
def test_both_echelons_break_through_and_neither_attacks_again():
    nato = {"N-1": unit("foot", "0509"), "N-2": unit("foot", "0408")}
    wp = TANKS | {"W-2": unit("tanks", "0511"), "OTHER": unit("tanks", "0409")}
    game = fight(battle(nato, wp, ("0", "0R"), **ON), units=["W-1"])
    play(game, "retreat 1", "route 0508", "advance W-1 0509", "advance W-2 0509")
    assert set(marked(game)) == {"W-1", "W-2"}
    assert [each.id for each in game.view().attackers("0408")] == ["OTHER"]


def test_a_standing_order_holds_the_second_echelon_back():
    orders = {"nato": {"withdrawal": "never"}, "wp": {"echelon": "never"}}
    wp = TANKS | {"W-2": unit("tanks", "0511")}
    game = fight(battle(None, wp, ("0", "0R"), orders=orders, **ON), units=["W-1"])
    play(game, "retreat 1", "route 0508", "advance W-1 0509")
    assert (game.view().battle, places(game, "wp")) == (None, {"W-1": "0509", "W-2": "0511"})
