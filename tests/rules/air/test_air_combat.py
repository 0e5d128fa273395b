"""Air-to-air combat. NATO's F-1... meet the Pact's B-1... over 0505, on their way to N-1."""

import pytest
from battles import asked, play, refusal
from field import options
from skies import AIRCRAFT, flyer
from sorties import (
    MISS,
    air,
    answer,
    assigned,
    bombers,
    columns,
    duels,
    fly,
    front,
    positions,
    radar,
    raided,
    roll,
    rolls,
    routes,
    row,
    shots,
    start,
    wing,
)

ONE, TWO, THREE = ["fighter"], ["fighter"] * 2, ["fighter"] * 3
ESCORTED, PAIR = "strike N-1 with B-1 escort B-2", "strike N-1 with B-1 B-2"
SWEEP = "sweep 0503 with B-1"
ASK = {"detect": "ask", "engage": "ask"}


def close_in(game, seen):
    """Send every fighter, up to the first chance to fire. The raid sees them, or never looks."""
    game.apply("intercept with " + " ".join(o.target for o in game.decision.options if o.target))
    if seen:
        roll(game, "try", 1)
    answer(game, detect="wait")
    game.set_standing_order("nato", "intercept", "never")
    return game


def met(nato, wp, order="strike N-1 with B-1", *, seen, ask=(), **changes):
    orders = ASK | dict.fromkeys(ask, "ask")
    return close_in(raided(nato, wp, order, orders=orders, **changes), seen)


def fought(game, *dice):
    fly(game, "engage", *dice)
    return game


@pytest.mark.rule("16.5")
@pytest.mark.parametrize(("die", "hits"), [(8, 0), (7, 1), (5, 1), (4, 2), (2, 2), (1, 3)])
def test_the_margin_under_the_anti_air_factor_gives_the_hits(die, hits):
    types = {"ace": AIRCRAFT["fighter"] | {"anti_air": 7}}
    types["bomber"] = AIRCRAFT["bomber"] | {"hits": 4}
    game = fought(met(["ace"], ["bomber"], seen=False, aircraft=types), die)
    assert air(game, "B-1").hits == hits


@pytest.mark.rule("16.5")
@pytest.mark.parametrize(("target", "hits"), [("slow", 1), ("bomber", 0)])
def test_a_slow_target_takes_one_off_the_roll(target, hits):
    assert air(fought(met(ONE, [target], seen=False), 7), "B-1").hits == hits


@pytest.mark.rule("16.5", "16.2.7")
@pytest.mark.parametrize(("ecm_die", "hits"), [(9, 2), (8, 2), (7, 1), (5, 1), (4, 0)])
def test_a_jammer_takes_back_its_own_margin_for_the_whole_stack(ecm_die, hits):
    game = fought(met(ONE, ["bomber", "jammer"], PAIR, seen=False), 3, ecm_die)
    assert duels(game) == [("F-1", "B-1", 6, hits)]


@pytest.mark.rule("16.4.3.5")
def test_combat_is_not_compulsory_and_the_shared_hex_is_the_last_chance():
    game = met(ONE, ["bomber"], seen=False)
    assert (game.decision.side, options(game)) == ("nato", ["engage", "hold"])
    fly(game, "hold")
    answer(game, detect="wait")
    assert (shots(game), bombers(game), asked(game)) == ([], ["B-1"], "movement")


@pytest.mark.rule("16.4.3.5", "16.5")
@pytest.mark.parametrize("seen", [True, False])
def test_an_escort_may_start_the_fight_only_against_interceptors_that_it_has_detected(seen):
    game = met(ONE, ["bomber", "fighter"], ESCORTED, seen=seen)
    fly(game, "hold")
    assert ((game.decision.side, asked(game)) == ("wp", "engage")) == seen


@pytest.mark.rule("16.4.3.5", "16.5")
@pytest.mark.parametrize(("wp", "order"), [(ONE, SWEEP), (["bomber", "fighter"], ESCORTED)])
@pytest.mark.parametrize(("seen", "factor", "hits"), [(True, 6, 1), (False, 4, 0)])
def test_unseen_interceptors_weaken_the_return_fire_and_seen_ones_do_not(
    wp, order, seen, factor, hits
):
    game, fighter = fought(met(ONE, wp, order, seen=seen), 3, 5), f"B-{len(wp)}"
    assert duels(game) == [("F-1", fighter, 6, 2), (fighter, "F-1", factor, hits)]
    assert (air(game, fighter).hits, air(game, "F-1").hits) == (2, hits)


@pytest.mark.rule("16.5", "16.3.1")
@pytest.mark.parametrize(("seen", "hits"), [(True, 1), (False, 0)])
def test_a_unit_that_is_shot_down_fires_back_only_if_it_saw_the_enemy(seen, hits):
    frail = {"frail": AIRCRAFT["fighter"] | {"hits": 1}}
    game = fought(met(ONE, ["frail"], SWEEP, seen=seen, aircraft=frail), 6, 6)
    assert (list(game.view().air.lost), air(game, "F-1").hits) == (["B-1"], hits)


@pytest.mark.rule("16.5")
def test_interceptors_are_detected_by_their_own_fire():
    game = fought(met(ONE, ["bomber"], seen=False))
    assert [e.units for e in game.view("wp").events if e.kind == "detected"][-1] == ("F-1",)


@pytest.mark.rule("16.4.3.5", "16.4.3.8")
@pytest.mark.parametrize("seen", [True, False])
def test_a_sweep_goes_home_after_its_combat_even_if_unharmed(seen):
    assert min(routes(fought(met(ONE, ONE, SWEEP, seen=seen)))["FLIGHT-1"]) == "0505"


@pytest.mark.rule("16.4.3", "16.4.3.5")
@pytest.mark.parametrize("seen", [True, False])
def test_a_strike_aircraft_never_fires_back_whatever_its_anti_air_factor(seen):
    armed = {"armed": AIRCRAFT["bomber"] | {"anti_air": 5}}
    game = fought(met(ONE, ["armed"], seen=seen, aircraft=armed))
    assert (duels(game), bombers(game)) == ([("F-1", "B-1", 6, 0)], ["B-1"])


@pytest.mark.rule("16.4.3.5")
def test_with_no_escort_the_interceptors_choose_freely_and_only_those_hit_abort():
    game = met(TWO, ["bomber"] * 2, PAIR, seen=False, ask=["air-target"])
    assert options(play(game, "engage", "at B-2")) == ["at B-1", "at B-2"]
    fly(game, "at B-2", 6, 6)
    assert (air(game, "B-2").hits, bombers(game)) == (2, ["B-1"])


def test_the_standing_order_spreads_the_fighters_over_the_targets():
    game = fought(met(THREE, ["bomber"] * 2, PAIR, seen=False))
    assert [shot.target for shot in shots(game)] == ["B-1", "B-2", "B-1"]


@pytest.mark.rule("16.4.3.9", "16.4.3.5")
@pytest.mark.parametrize("seen", [True, False])
def test_only_an_interceptor_left_over_from_the_escorts_may_attack_a_bomber(seen):
    wp, order = ["bomber", *TWO], "strike N-1 with B-1 escort B-2 B-3"
    game = play(met(THREE, wp, order, seen=seen, ask=["air-target"]), "engage")
    assert refusal(game, "at B-1").rule == "16.4.3.9"
    assert options(play(game, "at B-2")) == ["at B-2", "at B-3"]
    assert options(play(game.copy(), "at B-2")) == ["at B-2", "at B-3"]
    assert options(play(game, "at B-3")) == ["at B-1", "at B-2", "at B-3"]


@pytest.mark.rule("16.4.3.5", "16.4.3.9")
def test_the_bombers_go_on_when_their_escort_aborts():
    game = fought(met(ONE, ["bomber", "fighter"], ESCORTED, seen=True), 6)
    assert bombers(game) == ["B-1"]
    assert routes(game)["FLIGHT-3"][:2] == ("0505", "0506")


@pytest.mark.rule("16.4.3.9")
def test_the_escort_goes_home_with_the_last_bomber():
    game = fought(met(TWO, ["bomber", "fighter"], ESCORTED, seen=True), MISS, 6)
    assert (bombers(game), min(routes(game)["FLIGHT-1"])) == ([], "0505")


@pytest.mark.rule("16.2.2", "16.4.3.5")
@pytest.mark.parametrize("seen", [True, False])
@pytest.mark.parametrize(
    ("choice", "factors", "bombs"),
    [("keep", [3], ["B-1"]), ("jettison", [6], []), ("evade", [], ["B-1"])],
)
def test_a_multirole_fights_at_half_with_its_bombs_or_in_full_without(seen, choice, factors, bombs):
    game = met(ONE, ["multirole"], seen=seen, ask=["jettison"])
    play(fought(game), choice)
    assert [shot.factor for shot in shots(game) if shot.side == "wp"] == factors
    assert bombers(game) == bombs


@pytest.mark.rule("16.2.2")
@pytest.mark.parametrize(("policy", "factor"), [("keep", 3), ("jettison", 5)])
def test_the_standing_order_settles_the_bombs_and_half_a_factor_rounds_up(policy, factor):
    game = met(ONE, ["odd"], seen=True, aircraft={"odd": AIRCRAFT["multirole"] | {"anti_air": 5}})
    game.set_standing_order("wp", "jettison", policy)
    assert shots(fought(game))[1].factor == factor


@pytest.mark.rule("16.5", "16.2.2")
def test_a_multirole_hit_unawares_has_no_more_use_for_its_bombs_and_fires_one_weaker():
    game = fought(met(ONE, ["multirole"], seen=False), 6)
    assert (duels(game)[1], bombers(game)) == (("B-1", "F-1", 5, 0), [])


@pytest.mark.rule("16.4.3.5")
@pytest.mark.parametrize(("seen", "target"), [(True, "B-2"), (False, "B-1")])
def test_a_multirole_shields_a_bomber_only_from_interceptors_that_it_has_seen(seen, target):
    game = fought(met(ONE, ["bomber", "multirole"], PAIR, seen=seen))
    assert [duel[:2] for duel in duels(game)] == [("F-1", target), ("B-2", "F-1")]


@pytest.mark.rule("16.2.2", "16.4.3.5")
@pytest.mark.parametrize("seen", [True, False])
@pytest.mark.parametrize(("nato", "firers"), [(ONE, {"B-2"}), (TWO, {"B-1", "B-2"})])
def test_ruling_a_multirole_under_escort_fires_only_if_it_is_attacked(seen, nato, firers):
    game = fought(met(nato, ["multirole", "fighter"], ESCORTED, seen=seen))
    assert {shot.firer for shot in shots(game) if shot.side == "wp"} == firers


@pytest.mark.rule("16.2.2")
def test_a_multirole_that_is_attacked_fires_back_even_if_its_escort_began_the_fight():
    game = fought(play(met(TWO, ["multirole", "fighter"], ESCORTED, seen=True), "hold"))
    assert ("F-2", "B-1", 6, 0) in duels(game)
    assert "B-1" in [shot.firer for shot in shots(game)]


@pytest.mark.rule("16.5")
def test_in_simultaneous_combat_an_escorted_multirole_chooses_before_any_shot():
    game = fought(met(TWO, ["multirole", "fighter"], ESCORTED, seen=True, ask=["jettison"]))
    assert (asked(game), shots(game)) == ("jettison", [])


@pytest.mark.rule("16.5.1")
def test_missiles_use_the_factor_for_the_range_and_only_once():
    game = met(["archer"], ["bomber"], seen=False)
    assert positions(game) == {"FLIGHT-1": "0506", "FLIGHT-2": "0504"}
    answer(fought(game), engage="engage")
    fired = [(shot.weapon, shot.hex, shot.factor) for shot in shots(game)]
    assert fired == [("long-range", "0506", 4), ("air-to-air", "0505", 6)]


@pytest.mark.rule("16.5.1")
def test_missiles_that_are_held_may_be_fired_from_closer():
    game = answer(play(met(["archer"], ["bomber"], seen=False), "hold"), detect="wait")
    assert [(shot.factor, shot.hits) for shot in shots(fought(game, 5))] == [(5, 1)]


@pytest.mark.rule("16.5.1")
@pytest.mark.parametrize(
    ("escort", "seen", "reply"),
    [("archer", True, [4]), ("archer", False, [3]), ("fighter", True, [])],
)
def test_only_missiles_answer_missiles_and_at_once_only_if_both_are_detected(escort, seen, reply):
    game = fought(met(["archer"], ["bomber", escort], ESCORTED, seen=seen), 4)
    assert [shot.factor for shot in shots(game, "long-range") if shot.side == "wp"] == reply


@pytest.mark.rule("16.5.1")
def test_missiles_from_beyond_detection_range_neither_reveal_the_firer_nor_draw_fire():
    far = {"archer": AIRCRAFT["fighter"] | {"long_range": [6, 5, 5]}}
    game = fought(met(["archer"], ["archer"], SWEEP, seen=False, aircraft=far))
    assert [(shot.side, shot.origin, shot.hex) for shot in shots(game)] == [
        ("nato", "0504", "0507")
    ]
    assert not any("F-1" in str(event.to_dict()) for event in game.view("wp").events)


def directed(type, station):
    """Over 0505, both with ECM 3."""
    nato = wing("F", "west", "fighter") | {"EYE": flyer(type, station)}
    jammed = {name: AIRCRAFT[name] | {"ecm": 3} for name in ("fighter", "multirole")}
    scene = front(nato, wing("B", "east", "multirole"), orders=ASK, aircraft=jammed)
    game = assigned(start(**scene))
    game.apply(SWEEP)
    return close_in(answer(game, detect="wait"), seen=True)


@pytest.mark.rule("16.2.1")
@pytest.mark.parametrize(
    ("type", "station", "helps"),
    [("e-3", "0113", True), ("e-3", "0114", False), ("sentry", "0500", False)],
)
def test_ruling_an_e3a_within_ten_hexes_takes_one_off_both_the_attack_and_ecm(type, station, helps):
    attack, defence = directed(type, station), directed(type, station)
    assert air(fought(attack, 7, MISS), "B-1").hits == (1 if helps else 0)
    assert air(fought(defence, MISS, 6, 3), "F-1").hits == (0 if helps else 1)


@pytest.mark.rule("16.4.3.13", "16.4.3.5")
@pytest.mark.parametrize(
    ("dice", "interdicted"), [([4], False), ([5, 4], True), ([5, 5], False)], ids=str
)
def test_example_an_f15_interdicts_a_hex_only_if_the_mig_misses_and_its_bombs_do_not(
    dice, interdicted
):
    types = {"f-15": AIRCRAFT["multirole"], "mig-23": AIRCRAFT["fighter"] | {"anti_air": 4}}
    scene = front(wing("US", "west", "f-15"), wing("MIG", "east", "mig-23"), aircraft=types)
    scene |= {
        "sectors": radar("wp", columns(10, 19)),
        "orders": ASK | {"jettison": "ask", "chase": "ask"},
    }
    game = assigned(start(**scene), "first-reaction")
    play(game, "interdict 0515 with US-1", "intercept with MIG-1")
    answer(game, detect="wait", chase="to 0515")
    assert set(positions(game).values()) == {"0515"}
    fly(game, "engage", *dice)
    answer(game, jettison="evade", intercept="ignore")
    assert rolls(game) == dice
    assert set(game.view().air.interdicted) == ({"0515"} if interdicted else set())
    assert routes(game)["FLIGHT-1"] == row(2, 15) + row(14, 2)


@pytest.mark.rule("16.2.2", "16.5.1")
@pytest.mark.parametrize(
    ("choice", "factors", "bombs"),
    [("keep", [2], ["B-1"]), ("jettison", [4], []), ("evade", [], ["B-1"])],
)
def test_a_multirole_answers_missiles_with_its_own_at_half_or_in_full(choice, factors, bombs):
    types = {"hornet": AIRCRAFT["multirole"] | {"long_range": [5, 4]}}
    game = met(["archer"], ["hornet"], seen=True, ask=["jettison"], aircraft=types)
    answer(play(fought(game), choice), engage="hold")
    assert [shot.factor for shot in shots(game) if shot.side == "wp"] == factors
    assert bombers(game) == bombs


@pytest.mark.rule("16.2.2")
def test_ruling_a_multirole_that_jettisons_its_bombs_escorts_the_rest():
    game = met(ONE, ["bomber", "multirole"], PAIR, seen=True, ask=["jettison"])
    play(fought(game), "jettison")
    assert (bombers(game), sorted(routes(game))) == (["B-1"], ["FLIGHT-1", "FLIGHT-2"])


@pytest.mark.rule("16.4.3.2")
def test_ruling_a_fighter_that_is_ferried_does_not_fire_back():
    far = {"far": {"name": "Far", "hex": "0503", "capacity": 6, "anti_air": 0}}
    changes = {"airfields": far, "map": {"hexes": {"0503": {"country": "GDR"}}}}
    scene = front(wing("F", "west", *ONE), wing("B", "east", "multirole"), **changes)
    game = assigned(start(**scene | {"nato": {}, "orders": ASK}))
    game.apply("ferry FAR with B-1")
    assert duels(fought(close_in(game, seen=True))) == [("F-1", "B-1", 6, 0)]


@pytest.mark.rule("16.2.2")
def test_ruling_a_multirole_on_a_strike_starts_no_combat():
    game = met(ONE, ["multirole"], seen=True)
    fly(game, "hold")
    answer(game, detect="wait")
    assert (shots(game), bombers(game)) == ([], ["B-1"])


@pytest.mark.rule("16.5", "16.5.1")
def test_the_offer_and_the_shot_cite_the_rule_for_their_range():
    game = met(["archer"], ["bomber"], seen=False)
    assert game.decision.rule == "16.5.1"
    assert answer(fought(game), detect="wait").decision.rule == "16.5"
    assert [shot.rule for shot in shots(play(game, "engage"))] == ["16.5.1", "16.5"]


@pytest.mark.rule("14.2", "16.5.1")
def test_a_long_range_factor_that_hits_have_worn_to_nothing_is_not_fired():
    worn = {"worn": AIRCRAFT["fighter"] | {"long_range": [1, 1]}}
    game = fought(met(["archer"], ["bomber", "worn"], ESCORTED, seen=False, aircraft=worn), 4)
    assert [(shot.side, shot.hits) for shot in shots(game)] == [("nato", 1)]


@pytest.mark.rule("16.5.1")
def test_an_escort_that_was_too_far_off_to_answer_keeps_its_missiles():
    short = {"short": AIRCRAFT["fighter"] | {"long_range": [5]}}
    game = fought(met(["archer"], ["bomber", "short"], ESCORTED, seen=True, aircraft=short))
    answer(game, engage="engage")
    assert [(shot.firer, shot.factor) for shot in shots(game, "long-range")] == [
        ("F-1", 4),
        ("B-2", 5),
    ]


@pytest.mark.rule("16.2.1", "16.5")
def test_an_e3a_and_a_slow_target_each_take_one_off_the_roll():
    nato = wing("F", "west", "fighter") | {"EYE": flyer("e-3", "0500")}
    game = assigned(start(**front(nato, wing("B", "east", "slow"), orders=ASK)))
    close_in(answer(play(game, "strike N-1 with B-1"), detect="wait"), seen=False)
    assert duels(fought(game, 8)) == [("F-1", "B-1", 6, 1)]
