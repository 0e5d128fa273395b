"""Each BCS chart's boundaries and modifiers. Expected values are read from the scan."""

from fractions import Fraction

import pytest

from redstrike.companions import bcs
from redstrike.companions.bcs.tables import BUNDLED

each = pytest.mark.parametrize


def combat(**facts):
    return bcs.Combat(**{"attacker_ar": 3, "defender_ar": 3} | facts)


def engagement(**facts):
    return bcs.Engagement(
        **dict.fromkeys(("firer_av", "firer_ar", "target_av", "target_ar"), 3) | facts
    )


def effects(result):
    """Those that are not nothing."""
    found = result.to_dict().items()
    return {key: value for key, value in found if key != "text" and value and value != "none"}


@each(("roll", "level"), [(2, "fail"), (3, "partial"), (6, "partial"), (7, "pass"), (12, "pass")])
def test_snafu_boundaries(roll, level):
    assert bcs.Snafu().result(roll).level == level


@each(
    ("facts", "drm"),
    [
        ({}, 0),
        ({"fatigue": "fresh"}, 1),
        *(({"fatigue": f"fat-{level}"}, -level) for level in range(5)),
        ({"coordination": True}, -1),
        ({"mixed": True}, -1),
        ({"game_drm": 2}, 2),
        ({"game_drm": -2}, -2),
        ({"optimal_distance": True}, 1),
        ({"ghost_trains": True}, -1),
        ({"crossing_streams": True}, -1),
        ({"tracks": "good"}, -1),
        ({"tracks": "poor"}, -2),
        ({"trains_off_map": True}, -3),
        ({"msr_blocked": 1}, -1),
        ({"msr_blocked": 2, "trains_off_map": True}, -5),
    ],
    ids=str,
)
def test_snafu_modifiers(facts, drm):
    assert bcs.Snafu(**facts).drm == drm


def test_snafu_odds_are_exact_and_prepared_defense_caps_them():
    odds = {result.level: chance for result, chance in bcs.Snafu(mixed=True).odds().items()}
    assert odds == {"fail": Fraction(3, 36), "partial": Fraction(18, 36), "pass": Fraction(15, 36)}
    dug_in = bcs.Snafu(prepared_defense=True)
    assert [dug_in.result(roll).level for roll in (2, 3, 12)] == ["fail", "partial", "partial"]


@each(
    ("level", "allowed"),
    [("pass", (2, 1, 3, True)), ("partial", (1, 0.5, 1, True)), ("fail", (0, 0, 0, False))],
)
def test_snafu_effects(level, allowed):
    it = bcs.SnafuEffects(level=level, artillery=3).result()
    assert (it.objectives, it.movement, it.artillery, it.may_act) == allowed


def test_a_partial_says_what_is_rounded():
    chart = bcs.SnafuEffects(level="partial", artillery=3)
    assert "half MA, not rounded" in chart.result().text
    assert "50% of the 3 given, rounded down" in chart.notes[0]


def test_a_fatigue_level_may_be_a_number():
    assert bcs.Snafu(fatigue=2).drm == -2
    assert bcs.Fatigue(fatigue=0, attack=True).result(1).fatigue == "fat-1"
    assert bcs.SecondActivation(needs=1, fatigue=4).dice == 0
    with pytest.raises(ValueError, match="no Fatigue level"):
        bcs.Snafu(fatigue=5)


SITUATIONAL = {"retreat": "situational", "traffic": True}


@each(
    ("rolls", "expected"),
    [
        ((2, 4), {"attacker_loss": 2}),
        ((5, 6), {"attacker_loss": 1}),
        ((7, 8), {"attacker_loss": 1, **SITUATIONAL}),
        ((9, 10), SITUATIONAL),
        ((11, 12), {"defender_loss": 1, "retreat": "automatic"}),
        ((13, 15), {"defender_loss": 2, "retreat": "automatic"}),
    ],
    ids=str,
)
def test_combat_boundaries(rolls, expected):
    for modified in rolls:
        drm = 3 if modified > 12 else 0
        assert effects(combat(attacker_ar=3 + drm).result(modified - drm)) == expected


@each(
    ("facts", "drm"),
    [
        ({"attacker_ar": 5}, 2),
        ({"defender_ar": 5}, -2),
        ({"attacker_dual": True}, 1),
        ({"attacker_support": True}, 1),
        ({"attacker_dual": True, "attacker_support": True}, 1),
        ({"attacker_msr_blocked": True}, -1),
        ({"double_objective": True}, 1),
        ({"attacker_prepared_defense": True}, -1),
        ({"suppression": True}, 2),
        ({"suppression": True, "shock": True}, 1),
        ({"assist": True}, 1),
        ({"off_map": True}, 2),
        ({"shock": True, "attack_by_fire": True}, 1),
        ({"shock": True, "shock_av": "breakthrough"}, 2),
        ({"shock": True, "shock_av": "hard-red"}, 1),
        ({"defender": "dual"}, -1),
        ({"defender_support": True}, -1),
        ({"defender": "dual", "defender_support": True}, -1),
        ({"defender_msr_blocked": True}, 1),
        ({"prepared_defense": True}, -1),
        ({"units": 2}, -1),
        ({"units": 3}, 2),
        ({"hexside": True}, -1),
        ({"key_terrain": True}, 0),
        ({"defender": "hard-red", "prepared_defense": True}, -1),
    ],
    ids=str,
)
def test_combat_modifiers(facts, drm):
    assert combat(**facts).drm == drm


@each(
    ("defender", "bonuses"),
    [
        ("infantry", [0, 1, 2, 2]),
        ("stand-off", [0, 1, 2, 2]),
        ("moving-stand-off", [0, 1, 2, 2 - 3]),
        ("hard-red", [2, 0, 0, -3]),
        ("av", [0, 0, 0, -3]),
        ("other", [0, 0, 0, 0]),
    ],
)
def test_each_defender_in_each_hex(defender, bonuses):
    hexes = ("open", "terrain", "city", "urban")
    assert [-combat(defender=defender, hex=hex).drm for hex in hexes] == bonuses


def test_ruling_a_dual_unit_in_an_urban_hex_takes_both_modifiers():
    assert -combat(defender="dual", hex="city").drm == 1 + 2
    assert -combat(defender="dual", hex="urban").drm == 1 + 2 - 3


def test_ruling_support_cancels_the_modifiers_of_an_av_defender():
    for hex in ("open", "urban"):
        assert combat(defender="hard-red", defender_support=True, hex=hex).drm == -1


def test_a_situational_retreat_is_paid_for_in_steps_by_those_who_hold():
    holds = {"loss_per_unit": 1, "traffic": True}
    assert effects(combat(key_terrain=True).result(9)) == holds
    assert effects(combat(prepared_defense=True).result(10)) == holds | {"attacker_loss": 1}
    assert combat(prepared_defense=True).result(12).retreat == "automatic"


def test_ruling_a_destroyed_attacker_costs_a_holding_defender_nothing():
    assert effects(combat(attacker_steps=1).result(7)) == {"attacker_loss": 1}
    assert effects(combat(attacker_steps=1, key_terrain=True).result(7)) == {"attacker_loss": 1}
    assert effects(combat(attacker_steps=1).result(9)) == SITUATIONAL
    assert combat(attacker_steps=2).result(7).retreat == "situational"


def test_a_note_says_when_the_attacker_can_be_destroyed():
    assert "2 steps destroys the attacker" in combat(attacker_steps=2).notes[0]
    assert not combat(attacker_steps=3).notes


def test_combat_odds():
    assert list(combat().odds().values()) == [Fraction(ways, 36) for ways in (6, 9, 11, 7, 3)]


FIRER = {"firer_loss": 1, "traffic": True}


@each(
    ("support", "rolls", "expected"),
    [
        (False, (2, 5), FIRER),
        (False, (6, 8), {"firer_loss": 1, "target_loss": 1}),
        (False, (9, 12), {"target_loss": 1, "retreat": True}),
        (True, (2, 3), FIRER),
        (True, (4, 5), {}),
        (True, (6, 10), {"dropped": True}),
        (True, (11, 12), {"target_loss": 1, "dropped": True}),
    ],
    ids=str,
)
def test_engagement_boundaries(support, rolls, expected):
    assert [effects(engagement(support=support).result(roll)) for roll in rolls] == [expected] * 2


@each(
    ("facts", "drm"),
    [
        ({"firer_av": 5}, 2),
        ({"firer_ar": 5}, 2),
        ({"target_av": 5}, -2),
        ({"target_ar": 5}, -2),
        ({"double_objective": True}, 1),
        ({"limited_av": True}, -1),
        ({"prepared_defense": True}, -1),
        ({"multiple_supports": True}, -1),
        ({"prepared_defense": True, "multiple_supports": True}, -1),
        ({"stand_off": True}, -1),
    ],
    ids=str,
)
def test_engagement_modifiers(facts, drm):
    assert engagement(**facts).drm == drm


def test_a_screen_retreats_in_place_of_a_loss_to_both():
    results = [effects(engagement(screen=True).result(roll)) for roll in (5, 6, 9)]
    assert results == [FIRER, {"retreat": True}, {"target_loss": 1, "retreat": True}]


def test_ruling_a_firer_out_of_the_targets_range_escapes_traffic_too():
    far = engagement(firer_range=2, distance=2)
    assert [effects(far.result(roll)) for roll in (5, 6)] == [{}, {"target_loss": 1}]
    assert effects(engagement(firer_range=2, target_range=2, distance=2).result(5)) == FIRER


@each(
    ("facts", "artillery", "by_fire"),
    [
        ({}, 3, 4),
        ({"hex": "terrain"}, 4, 5),
        ({"prepared_defense": True}, 4, 5),
        ({"hex": "city"}, 5, 6),
        ({"hex": "urban"}, 6, 6),
        ({"hard": 1}, 6, 6),
        ({"stand_off": 1}, 6, 6),
        ({"hex": "city", "prepared_defense": True}, 5, 6),
        ({"hex": "terrain", "hard": 1}, 6, 6),
    ],
    ids=str,
)
def test_ruling_the_rows_of_the_barrage_table(facts, artillery, by_fire):
    for kind, needs in (("artillery", artillery), ("attack-by-fire", by_fire)):
        chart = bcs.Barrage(kind=kind, **facts)
        assert (chart.result(needs - 1).loss, chart.result(needs).loss) == (0, 1)


def test_ruling_air_points_use_the_artillery_column():
    assert [bcs.Barrage(kind="air").result(face).loss for face in (2, 3)] == [0, 1]


def test_a_barrage_rolls_a_die_for_each_unit():
    chart = bcs.Barrage(units=2, hard=1)
    assert chart.result(5, 5).hit == (2,)
    assert list(chart.odds().values()) == [Fraction(ways, 36) for ways in (10, 22, 4)]
    assert chart.odds()[chart.result(6, 1)] == Fraction(22, 36)


AWAY, HOLDS = ("hexes", 3, 0), ("nowhere", 0, 1)


def retreat(cause, **facts):
    result = bcs.Retreat(cause=cause, **facts).result()
    return result.to, result.hexes, result.loss


@each(
    ("cause", "facts", "expected"),
    [
        ("voluntary", {"no_safe_path": True}, ("hexes", 3, 1)),
        ("automatic", {"no_safe_path": True, "movement": "tactical"}, AWAY),
        ("engagement", {"no_safe_path": True}, HOLDS),
        ("automatic", {"no_safe_path": True, "movement": "truck", "independent": True}, HOLDS),
        ("engagement", {"prepared_defense": True}, AWAY),
        ("situational", {"prepared_defense": True}, HOLDS),
        ("situational", {"key_terrain": True}, HOLDS),
        ("automatic", {"movement": "tactical", "hq_refuge": True}, AWAY),
        ("automatic", {"independent": True}, AWAY),
        ("automatic", {"hq_refuge": True, "prepared_defense": True}, ("hq", 0, 0)),
        ("automatic", {"movement": "truck"}, ("off-map", 0, 0)),
    ],
    ids=str,
)
def test_retreats(cause, facts, expected):
    assert retreat(cause, **facts) == expected


def test_ruling_other_situational_retreats_go_three_hexes():
    assert retreat("situational") == AWAY


def test_ruling_the_lack_of_a_safe_path_comes_before_holding():
    cut_off = {"no_safe_path": True, "movement": "tactical"}
    assert retreat("situational", prepared_defense=True, **cut_off) == AWAY


@each(
    ("no_path", "outside", "losses"),
    [(False, False, [0, 0]), (False, True, [1, 2]), (True, False, [1, 2]), (True, True, [2, 3])],
)
def test_isolation(no_path, outside, losses):
    facts = {"no_safe_path": no_path, "out_of_radius": outside}
    assert [bcs.Isolation(**facts, msr_blocked=it).result().loss for it in (False, True)] == losses


@each(
    ("reasons", "up_to"),
    [
        ("combat_objectives", 1),
        ("engagement", 2),
        ("attack_by_fire", 2),
        ("second_activation", 2),
        ("attack", 3),
        ("combat_objectives engagement attack", 3),
    ],
)
def test_fatigue_boundaries(reasons, up_to):
    chart = bcs.Fatigue(fatigue="fat-1", **dict.fromkeys(reasons.split(), True))
    assert [chart.result(face).fatigue for face in (up_to, up_to + 1)] == ["fat-2", "fat-1"]
    assert chart.odds()[chart.result(1)] == Fraction(up_to, 6)


def test_fatigue_without_a_roll():
    assert not bcs.Fatigue().result().increased
    assert bcs.Fatigue(hq_retreat=True, attack=True).result().fatigue == "fat-1"


def test_ruling_fatigue_runs_from_fresh_to_fat_4():
    assert bcs.Fatigue(fatigue="fresh", attack=True).result(1).fatigue == "fat-0"
    assert bcs.Fatigue(fatigue="fat-4", hq_retreat=True).result().fatigue == "fat-4"


def test_ruling_a_second_activation_needs_the_players_number_on_one_die():
    assert [bool(bcs.SecondActivation(needs=4).result(face)) for face in (3, 4)] == [False, True]
    fresh = bcs.SecondActivation(needs=4, fatigue="fresh")
    assert [bool(fresh.result(face)) for face in (2, 3)] == [False, True]
    assert bcs.SecondActivation(needs=1, fatigue="fat-3").result(1)
    assert not bcs.SecondActivation(needs=1, fatigue="fat-4").result()


def test_prepared_defense():
    assert bcs.PreparedDefense(artillery=1).result()
    assert not bcs.PreparedDefense(artillery=0, held=True).result()
    assert bcs.PreparedDefense(artillery=1, held=True, second_activation=True).result()
    assert not bcs.PreparedDefense(artillery=1, second_activation=True).result()
    for fact in ("msr_blocked", "hq_moved", "move_side", "out_of_radius"):
        assert not bcs.PreparedDefense(artillery=1, held=True, **{fact: True}).result()


@each(
    ("facts", "status"),
    [
        ({"fire_events": 1}, "active"),
        ({"fire_events": 2}, "stopped"),
        ({"terrain": True}, "stopped"),
        ({"traffic": True}, "stopped"),
        ({"ezoc": "other"}, "stopped"),
        ({"ezoc": "other", "movement": "truck"}, "stopped"),
        ({"ezoc": "other", "movement": "tactical"}, "active"),
        ({"ezoc": "av", "movement": "tactical"}, "stopped"),
        ({"engagement_zone": True}, "active"),
        ({"engagement_zone": True, "movement": "truck"}, "stopped"),
        ({"other_unit_moved": True}, "stopped"),
        ({"failed_engagement": True}, "stopped"),
        ({"spotted": True}, "stopped"),
        ({"regular_attack": True, "terrain": True}, "finished"),
        ({"voluntary_retreat": True}, "finished"),
        ({"light_av_stopped": True}, "finished"),
    ],
    ids=str,
)
def test_what_stops_or_finishes_a_unit(facts, status):
    assert bcs.Stopping(**facts).result().status == status


def test_what_a_stopped_or_finished_unit_may_do():
    stopped = bcs.Stopping(traffic=True).result()
    assert set(stopped.may) == {"spot", "engage", "attack", "attack-by-fire", "assist"}
    assert set(stopped.may_not) == {"move", "recon", "shock-attack"}
    finished = bcs.Stopping(regular_attack=True).result()
    assert finished.may == ("spot",)
    assert {"move", "engage", "attack", "assist", "screen"} <= set(finished.may_not)


def test_optimal_distance():
    def optimal(**facts):
        return [n for n in range(20) if bcs.OptimalDistance(distance=n, **facts).result()]

    assert optimal() == list(range(5, 16))
    assert optimal(entry_hex=True) == list(range(16))


def test_safe_paths():
    assert [bool(bcs.SafePath(length=n, radius=6).result()) for n in (11, 12)] == [True, False]
    for fact in ("enemy", "ezoc", "impassable"):
        assert not bcs.SafePath(length=1, radius=6, **{fact: True}).result()
    traced = {"flip-to-truck": "Truck", "replacement": "Leg"}
    traced |= dict.fromkeys(("flip-to-tactical", "av-replacement", "support"), "Tactical")
    for purpose, movement in traced.items():
        assert movement in bcs.SafePath(length=1, radius=6, purpose=purpose).notes[0]


def test_legal_hexes():
    assert bcs.LegalHex(road="track").result()
    assert bcs.LegalHex(road="secondary", behind_trains=True).result()
    assert not bcs.LegalHex(road="track", behind_trains=True).result()
    assert not bcs.LegalHex(road="none").result()
    for fact in ("cut_off", "blocks_enemy_msr", "enemy"):
        assert not bcs.LegalHex(road="primary", **{fact: True}).result()


@each(
    ("attempt", "message"),
    [
        (lambda: combat(shock=True, assist=True), "only a Regular Attack"),
        (lambda: combat(attack_by_fire=True), "only in a Shock"),
        (lambda: combat(shock_av="hard-red"), "only in a Shock"),
        (lambda: combat(hex="swamp"), "hex takes open, terrain"),
        (lambda: combat(attacker_ar=3.0), "takes 0 to 9"),
        (lambda: combat().result(13), "2 to 12"),
        (lambda: combat().result(7, 1), "1 to 6"),
        (lambda: engagement(distance=2), "beyond"),
        (lambda: engagement(distance=2, firer_range=2, terrain=True), "Range of 1"),
        (lambda: engagement(distance=2, firer_range=2, prepared_defense=True), "Range of 1"),
        (lambda: engagement(support=True, stand_off=True), "not Support"),
        (lambda: bcs.Snafu(trains_off_map=True, optimal_distance=True), "Complete"),
        (lambda: bcs.Snafu(msr_blocked=1, tracks="poor"), "Complete"),
        (lambda: bcs.Barrage(hard=1, stand_off=1), "more than units"),
        (lambda: bcs.Barrage(units=2).result(7), "takes 2 dice"),
    ],
)
def test_impossible_facts_and_rolls_are_refused(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


def test_a_users_tables_are_used_and_checked(tmp_path):
    path, text = tmp_path / "mine.yaml", BUNDLED.read_text(encoding="utf-8")
    path.write_text(text.replace("{up_to: 6, result", "{up_to: 7, result"))
    assert bcs.Snafu(tables=bcs.load_tables(path)).result(7).level == "partial"
    path.write_text(text.replace("{up_to: 6, result", "{up_to: 1, result"))
    with pytest.raises(bcs.DataError, match=r"mine.yaml:\d+: snafu.rows: 'up_to' must be above"):
        bcs.load_tables(path)
