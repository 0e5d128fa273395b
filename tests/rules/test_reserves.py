"""Reserve mode: command range, reserve capacity, and choosing at the same time."""

import pytest
from field import events, options, skip_to, unit
from manoeuvres import fight, refusal, start
from seas import seas, ship

import redstrike as rs

RANKS = [
    ("nato", "army", 8, 6),
    ("nato", "corps", 4, 3),
    ("nato", "division", 2, 1),
    ("wp", "front", 8, 6),
    ("wp", "army", 4, 3),
    ("wp", "corps", 2, 1),
]
CORPS = {
    "CORPS": unit("corps-hq", "0503"),
    "DIV": unit("division-hq", "0504", parent="CORPS"),
    "N-1": unit("foot", "0505", parent="DIV"),
    "N-2": unit("foot", "0505", parent="DIV"),
}
ARMY = {"ARMY": unit("army-hq", "0512"), "W-1": unit("foot", "0510", parent="ARMY")}


def assigning(nato, wp=None, **changes):
    return start(nato, wp, initiative="nato", **changes)


def mode(game, id):
    return game.view().unit(id).mode


@pytest.mark.rule("2.2", "15.1.3", "15.2.2")
@pytest.mark.parametrize(("side", "rank", "hexes"), [row[:3] for row in RANKS])
def test_each_rank_of_hq_has_its_command_range(side, rank, hexes):
    forces = {
        "HQ": unit(f"{rank}-hq", "0500"),
        "NEAR": unit("foot", f"05{hexes:02}", parent="HQ"),
        "FAR": unit("foot", f"05{hexes + 1:02}", parent="HQ"),
    }
    game = start(**{side: forces})
    assert refusal(game, "reserve FAR").rule == "15.2.2"
    assert "reserve NEAR HQ" in options(game)


@pytest.mark.rule("15.1.3", "15.2.2")
@pytest.mark.parametrize(("side", "rank", "regiments"), [(*row[:2], row[3]) for row in RANKS])
def test_each_rank_of_hq_has_its_reserve_capacity(side, rank, regiments):
    forces = {f"U-{n}": unit("foot", "0505", parent="HQ") for n in range(regiments)}
    forces |= {"HQ": unit(f"{rank}-hq", "0505"), "EXTRA": unit("battalion", "0505", parent="HQ")}
    game = start(**{side: forces | {"OTHER": unit("corps-hq", "0101")}})
    for n in range(regiments):
        game.apply(f"reserve U-{n}")
    assert refusal(game, "reserve EXTRA").rule == "15.1.3"


@pytest.mark.rule("2.2", "15.1.3")
def test_the_example_of_v_corps_and_the_3rd_armored_division():
    nato = {
        "V": unit("corps-hq", "1120"),
        "AD3": unit("division-hq", "1020", parent="V"),
        "ID4": unit("division-hq", "0916", parent="V"),
        "ID4-1": unit("tanks", "1022", parent="ID4"),
        **{f"AD3-{n}": unit("tanks", "1021", parent="AD3") for n in (1, 2, 3)},
        "ACR": unit("tanks", "1021", parent="V"),
    }
    game = assigning(nato, map="central-europe")
    assert refusal(game, "reserve ID4-1 by AD3").rule == "15.1.3"
    game.apply("reserve AD3-2 by AD3")
    assert refusal(game, "reserve AD3-1 by AD3").rule == "15.1.3"
    for id in ("ID4-1", "AD3-1", "AD3-3"):
        game.apply(f"reserve {id} by V")
    assert refusal(game, "reserve ACR by V").rule == "15.1.3"
    game.apply("end")
    assert events(game, "reserves-revealed")[0].units == ("AD3-1", "AD3-2", "AD3-3", "ID4-1")


@pytest.mark.rule("15.1.3")
def test_ruling_reserve_capacity_is_in_regiments_and_an_hq_counts_against_its_own():
    halves = {f"BN-{n}": unit("battalion", "0505", parent="DIV") for n in (1, 2)}
    game = assigning(CORPS | halves | {"BIG": unit("division", "0505", parent="DIV")})
    assert refusal(game, "reserve BIG by DIV").rule == "15.1.3"
    game.apply("reserve BN-1 by DIV")
    assert {"reserve BN-2 DIV", "reserve BIG CORPS"} <= set(options(game))
    game.apply("reserve CORPS")
    assert game.view().chosen_reserves["CORPS"] == "CORPS"
    assert refusal(game, "reserve BIG by CORPS").rule == "15.1.3"


@pytest.mark.rule("2.2", "15.1.3")
def test_no_hq_puts_its_superior_in_reserve():
    assert refusal(assigning(CORPS), "reserve CORPS by DIV").rule == "15.1.3"


@pytest.mark.rule("15.1.3")
def test_command_range_ignores_terrain_and_the_enemy():
    wall = {f"W-{r}": unit("division", f"0{r}04") for r in (4, 5, 6)}
    nato = {"HQ": unit("division-hq", "0503"), "N-1": unit("foot", "0505", parent="HQ")}
    assert "reserve N-1 HQ" in options(assigning(nato, wall))


def test_ruling_a_unit_with_no_hq_is_never_in_reserve_or_a_deliberate_formation():
    game = assigning(CORPS | {"AMF": unit("foot", "0506")}, {"W-1": unit("foot", "0507")})
    assert refusal(game, "reserve AMF").rule == "15.2.2"
    assert refusal(game, "reserve AMF by CORPS").rule == "15.1.3"
    assert "HQ" in refusal(skip_to(game, "first-combat"), "attack 0507 with AMF deliberate").reason


@pytest.mark.rule("15.2.2")
def test_a_command_that_has_lost_all_its_hqs_has_no_reserves():
    nato = {
        "HQ": unit("division-hq", "0509", hits=3),
        "N-1": unit("foot", "0507", parent="HQ"),
        "OTHER": unit("corps-hq", "0506"),
    }
    game = start(nato, {"W-1": unit("division", "0510")})
    assert "reserve N-1 HQ" in options(game)
    fight(skip_to(game, "first-combat"), "attack 0509 with all contact", 10)
    assert game.view().eliminated == ("HQ",)
    assert refusal(skip_to(game, "assignment", 2), "reserve N-1").rule == "15.2.2"


@pytest.mark.parametrize(
    ("order", "hq"),
    [
        (rs.Reserve("N-1"), "DIV"),
        ("reserve n-1", "DIV"),
        (rs.Reserve("n-1", by="corps"), "CORPS"),
        (str(rs.Reserve("N-1", by="CORPS")), "CORPS"),
        ("reserve N-1 CORPS", "CORPS"),
    ],
)
def test_a_reserve_is_under_the_hq_named_or_else_the_lowest(order, hq):
    game = assigning(CORPS)
    game.apply(order)
    assert game.view("nato").chosen_reserves == {"N-1": hq}
    assert refusal(game, order).rule == "15.2.2"


def test_an_order_that_names_no_hq_passes_over_one_that_is_full():
    game = assigning(CORPS)
    game.apply("reserve N-1")
    game.apply("reserve N-2")
    assert game.view().chosen_reserves == {"N-1": "DIV", "N-2": "CORPS"}


@pytest.mark.rule("7.1")
def test_ruling_the_initiative_player_chooses_first_and_unseen_until_both_have_ended():
    game, idle = start(CORPS, ARMY), start(CORPS, ARMY)
    assert game.decision.side == "wp"
    game.apply("reserve W-1")
    game.apply("end")
    idle.apply("end")
    assert game.decision.side == "nato"
    assert game.view("nato").to_dict() == idle.view("nato").to_dict()
    game.apply("end")
    assert game.view("nato").unit("W-1").mode == "reserve"


@pytest.mark.rule("7.1", "15.2")
def test_modes_are_chosen_in_the_assignment_phase_only():
    assert refusal(skip_to(assigning(CORPS), "first-initiative"), "reserve N-1").rule == "7.1"


@pytest.mark.rule("7.1.1", "15.2", "15.2.1")
def test_a_mode_lasts_the_turn_through_movement_and_loss_of_supply():
    game = assigning(CORPS, ARMY, sides={"nato": {"supply_sources": []}})
    game.apply("reserve N-1")
    skip_to(game, "second-initiative").apply("move N-1 0308")
    assert (mode(skip_to(game, "third-reaction"), "N-1"), mode(game, "N-2")) == (
        "reserve",
        "front-line",
    )
    assert mode(skip_to(game, "first-initiative", 2), "N-1") == "front-line"


@pytest.mark.rule("15.2.2")
def test_a_reserve_that_attacks_is_front_line_at_once_and_loses_its_move():
    game = start({"N-1": unit("foot", "0509")}, ARMY)
    game.apply("reserve W-1")
    skip_to(game, "second-combat").apply("attack 0509 with W-1")
    assert mode(game, "W-1") == "front-line"
    asked = set()
    while game.turn == 1:
        asked.add(game.phase)
        game.apply(game.decision.options[0])
    assert "third-initiative" not in asked


@pytest.mark.rule("7.1")
def test_reserves_stay_hidden_until_the_ships_have_their_modes_too():
    wp = {"W-HQ": unit("army-hq", "0518"), "W-1": unit("foot", "0519", parent="W-HQ")}
    game = rs.Game(seas({"N-1": ship("group", "0502", in_port=True)}, wp=wp), 1)
    game.apply("reserve W-1")
    game.apply("end")
    assert (game.decision.kind, game.view("nato").unit("W-1").mode) == ("ship-mode", "front-line")
    game.apply("end")
    assert game.view("nato").unit("W-1").mode == "reserve"
