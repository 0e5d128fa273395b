import pytest
from field import events, options, skip_to, unit
from seas import afloat, at_sea, do, seas, ship

import redstrike as rs

TYPES = {
    "marines": {"size": "brigade", "symbol": "marine", "strength": 8, "reduced": 7, "movement": 4},
    "amtracs": {
        "size": "brigade",
        "amphibious": True,
        "armoured": True,
        "strength": 6,
        "movement": 8,
    },
}


def invasion(*dice, lift=3, wp=None, ships=None, **changes):
    troops = {"M": unit("marines", "0517"), "REAR": unit("foot", "0519")} | (wp or {})
    sides = {"wp": {"amphibious_transport": lift}}
    game = at_sea(seas(None, ships, wp=troops, types=TYPES, sides=sides, **changes), *dice)
    game.set_standing_order("nato", "withdrawal", "never")
    return game


def assault(roll, **changes):
    """Marines of 8 against a foot brigade of 4 are at 2:1, which adds 1."""
    escort = "escort SAG" if "ships" in changes else ""
    game = invasion(nato={"F": unit("foot", "0302")}, **changes)
    do(game, f"land M at 0302 {escort}")
    assert game.view("nato").sea.landings["LIFT-M"].beach == "0302"
    game.fix_dice(roll)
    while not events(game, "battle-ended"):
        game.apply(game.decision.options[0])
    return game


@pytest.mark.rule("17.10")
def test_marines_land_in_an_empty_clear_hex_and_have_half_their_move():
    game = do(invasion(), "land M at 0302")
    assert (game.view().unit("M").hex, game.view().control("0302")) == ("0302", "wp")
    assert "with 2 points" in game.decision.prompt
    do(game, "to 0301", "stop")
    assert game.view().unit("M").moved
    assert game.view().sea.ships() == []


@pytest.mark.rule("17.10")
def test_in_other_terrain_they_land_and_stop():
    game = do(invasion(hexes={"0302": {"terrain": "woods"}}), rs.Land("M", "0302"))
    assert (game.view().unit("M").hex, game.decision.kind) == ("0302", "movement")
    assert "move M" not in options(game)


@pytest.mark.rule("17.10")
def test_only_unmoved_marines_and_amphibious_units_in_a_working_port_embark():
    troops = {
        "TRACS": unit("amtracs", "0517"),
        "FOOT": unit("foot", "0517"),
        "INLAND": unit("marines", "0518"),
    }
    game = invasion(wp=troops)
    assert [each for each in options(game) if "embark" in each] == ["embark M", "embark TRACS"]
    assert "embark INLAND" not in options(do(game, "move INLAND 0517"))
    assert "embark M" not in options(invasion(mines={"east": 5}))


@pytest.mark.rule("17.10")
def test_ruling_a_transport_has_thirty_movement_points_and_uses_an_activation():
    game = invasion()
    with pytest.raises(rs.IllegalOrder, match="movement points"):
        game.apply("land M at 0302 via 0905 0116")
    do(game, "embark M")
    assert "with 30 points" in game.decision.prompt
    assert game.view("wp").sea.activations_left == {"wp": 4}


@pytest.mark.rule("11.4.2")
def test_lift_is_limited_and_armour_counts_double():
    game = invasion(
        lift=2, wp={"TRACS": unit("amtracs", "0517")}, hexes={"0302": {"terrain": "woods"}}
    )
    assert "embark TRACS" in options(game)
    assert "embark TRACS" not in options(do(game, "land M at 0302"))
    assert skip_to(game, "first-initiative", turn=2).view().sea.lift_left["wp"] == 2


@pytest.mark.rule("11.4.2", "17.10")
def test_each_hit_on_the_transport_hits_the_troops_and_costs_lift_for_good():
    game = do(invasion(1, mines={"west": 4}), "land M at 0302")
    assert game.view().unit("M").hits == 2
    assert skip_to(game, "first-initiative", turn=2).view().sea.lift_left["wp"] == 1


@pytest.mark.rule("17.10")
def test_a_transport_sinks_at_its_fourth_hit_with_its_troops():
    game = do(invasion(1, 1, mines={"east": 4, "west": 4}), "land M at 0302")
    assert game.view().eliminated == ("M",)


@pytest.mark.rule("17.10")
def test_a_defender_that_is_hit_gives_up_the_beach_and_the_attackers_hits_are_doubled():
    game = assault(4)  # a modified 5: one hit each, and no retreat
    assert game.view().unit("F").hex != "0302"
    marines = game.view().unit("M")
    assert (marines.hex, marines.flipped, marines.hits) == ("0302", True, 1)


@pytest.mark.rule("17.10")
def test_an_assault_that_does_no_harm_returns_to_its_port():
    game = assault(3)  # a modified 4: one hit on the attacker
    assert (game.view().unit("M").hex, game.view().unit("F").hex) == ("0517", "0302")


@pytest.mark.rule("17.10")
def test_an_escorting_group_adds_three():
    game = assault(1, ships={"SAG": ship("group", "0517")})
    assert events(game, "battle-resolved")[0].odds.modifier == 1 + 3
    assert afloat(game, "SAG").hex in ("0303", "0203", "0403")


def test_ruling_a_landing_that_is_called_off_returns_to_its_port():
    game = do(invasion(), "embark M", "to 0510", "stop")
    assert (game.view().unit("M").hex, game.view().unit("M").moved) == ("0517", True)


def test_ruling_troops_thrown_back_are_lost_if_their_port_has_fallen():
    nato = {
        "F": unit("foot", "0302"),
        "RAIDER": unit("tanks", "0217"),
        "HQ": unit("corps-hq", "0217"),
    }
    nato["RAIDER"]["parent"] = "HQ"
    troops, sides = {"M": unit("marines", "0517")}, {"wp": {"amphibious_transport": 1}}
    game = rs.Game(seas(nato=nato, wp=troops, types=TYPES, sides=sides), seed=1)
    game.set_standing_order("nato", "withdrawal", "never")
    skip_to(do(game, "reserve RAIDER"), "first-initiative").apply("land M at 0302")
    skip_to(game, "first-reaction").apply("move RAIDER 0517")
    game.fix_dice(3)
    while not events(game, "battle-ended"):
        game.apply(game.decision.options[0])
    assert game.view().eliminated == ("M",)


def test_ruling_a_transport_that_is_intercepted_at_its_beach_may_still_land():
    hunter = {"H": ship("group", "0303", bombardment=1, detected=True)}
    troops, sides = {"M": unit("marines", "0517")}, {"wp": {"amphibious_transport": 1}}
    game = at_sea(seas(hunter, wp=troops, types=TYPES, sides=sides), 1, 10)
    game.apply("land M at 0302")
    while afloat(game, "LIFT-M").hex != "0302":
        game.apply("wait")
    do(game, "intercept H", "attack LIFT-M", "guns H", "land 0302")
    assert game.view().unit("M").hex == "0302"


def test_ruling_troops_return_to_port_if_their_beach_may_not_be_attacked():
    ban = {"truce": {"then": [{"do": "forbid-attacks", "side": "wp"}]}}
    game = do(invasion(nato={"F": unit("foot", "0302")}, special_rules=ban), "land M at 0302")
    skip_to(game, "third-reaction")
    assert (game.view().unit("M").hex, events(game, "battle-declared")) == ("0517", [])


def storm(game, marines, roll, until):
    """Up to a decision of that kind."""
    do(game, f"land {marines} at 0302").fix_dice(roll)
    while game.decision.kind != until:
        game.apply(game.decision.options[0])
    return game


@pytest.mark.rule("17.10")
def test_ruling_a_transport_is_the_headquarters_of_a_deliberate_assault():
    game = storm(invasion(nato={"F": unit("foot", "0302")}), "M", 4, "formation")
    assert "deliberate-assault" in [option.verb for option in game.decision.options]


@pytest.mark.rule("15.6.1", "17.10")
def test_a_beachs_defender_trades_no_hit_for_ground_and_retreats_away_from_the_transport():
    game = storm(invasion(nato={"F": unit("foot", "0302")}), "M", 4, "retreat")
    assert options(game) == ["route 0201", "route 0301", "route 0401"]
    assert game.view().unit("F").flipped


@pytest.mark.rule("15.4.1", "17.10")
def test_a_hardened_defender_that_cancels_its_only_hit_keeps_the_beach():
    game = invasion(nato={"F": unit("foot", "0302")}, wp={"WAVE": unit("marines", "0517")})
    storm(game, "M", 3, "formation")  # which F wins
    skip_to(game, "third-reaction", turn=2)  # NATO has the initiative by then
    view = do(storm(game, "WAVE", 5, "hardening"), "trade").view()
    assert (view.unit("F").hex, view.unit("F").flipped) == ("0302", False)
    assert view.unit("WAVE").hex == "0517"


@pytest.mark.rule("13.2", "17.10")
@pytest.mark.parametrize(("terrain", "seen"), [("city", True), ("clear", False)])
def test_a_transport_that_sails_from_a_city_is_detected(terrain, seen):
    game = do(invasion(hexes={"0517": {"terrain": terrain}}), "embark M", "to 0515")
    assert afloat(game, "LIFT-M").detected == seen


@pytest.mark.rule("13", "17.10")
def test_a_transport_is_detected_with_its_escort():
    game = invasion(ships={"SAG": ship("group", "0517", detected=True)})
    assert afloat(do(game, "embark M", "add SAG", "to 0515"), "LIFT-M").detected
