"""Tactical nuclear strikes, by missile and by artillery."""

import pytest
from battles import asked, fight, play, refusal, terrain
from escalations import ARMED, assault, fire, gone, hits, next_turn, record, war
from field import events, options, unit
from raids import air, base, site
from skies import flyer

import redstrike as rs

PARKED = {"F-1": flyer("tough", "west")}
TOUGH = {"tough": {"role": "strike", "bombing": 5, "movement": 40, "hits": 9}}
GUNS = {"W-1": unit("division", "0510"), "W-2": unit("guns", "0510")}
NUCLEAR = ARMED | {"chemical": False}


@pytest.mark.rule("18.2.2")
@pytest.mark.parametrize(("magnitude", "taken"), [("small", 4), ("medium", 7), ("massive", 10)])
def test_ruling_a_strike_scores_four_seven_or_ten_hits_and_flips_no_unit(magnitude, taken):
    game = fire(war({"N-1": unit("division", "0509")}), magnitude, "N-1")
    assert (hits(game, "N-1"), game.view().unit("N-1").flipped) == (taken, False)
    assert record(game).strikes == ("0509",)


@pytest.mark.rule("18.2.2", "14.1.2")
def test_ruling_a_strike_falls_on_every_unit_alike_whatever_its_nbc_support():
    stack = {"N-1": "division", "N-2": "decon", "N-3": "nbc-hq"}
    game = fire(war({id: unit(type, "0509") for id, type in stack.items()}), "small", "N-1")
    assert (game.decision.side, options(game)) == ("nato", ["hit N-1", "hit N-3"])
    play(game, "hit N-3")
    assert (hits(game, "N-1"), hits(game, "N-3"), gone(game)) == (1, 2, {"N-2"})


@pytest.mark.rule("18.2.2", "15.1.4")
def test_a_missile_with_only_a_nuclear_warhead_needs_release_and_is_never_fired_unasked():
    rows = {"any": {"range": 30, "warheads": {"small": {"hits": 1}}}}
    assert refusal(war(missiles=rows, escalation={"nuclear": True}), "launch W-M at 0505")
    game = play(war(missiles=rows), "launch W-M at 0505")
    assert options(game) == ["cancel", "small"]
    assert refusal(game, "massive").rule == "15.1.4"
    assert play(game, "cancel").view().unit("W-M").salvos_fired == 0


def test_every_bundled_missile_has_a_warhead():
    rows = rs.load_scenario("fulda-gap").tables.missiles.rows
    assert all(row.warheads for row in rows.values())


@pytest.mark.rule("18.2.2", "15.1.2.5")
@pytest.mark.parametrize(("hq", "sorties"), [("0909", 0), ("0503", 2)])
def test_ruling_a_struck_air_base_loses_all_its_sorties_or_one_with_nbc_support(hq, sorties):
    game = war({"N-1": unit("nbc-hq", hq)}, nato_air=PARKED, aircraft=TOUGH)
    fire(game, "small", "WEST")
    assert (air(game, "F-1").sorties, air(game, "F-1").hits) == (sorties, 4)
    assert (site(game, "WEST").capacity, site(game, "WEST").destroyed) == (2, False)


@pytest.mark.rule("18.2.2", "16.1")
def test_ruling_a_strike_that_reaches_an_air_bases_capacity_destroys_it_and_its_aircraft():
    game = war(nato_air=PARKED, aircraft=TOUGH, airfields={"west": base("0502", capacity=4)})
    assert site(fire(game, "small", "WEST"), "WEST").destroyed
    assert not game.view().air.units("nato")


@pytest.mark.rule("18.2.2", "8.4")
def test_any_strike_destroys_a_port_which_supplies_no_more():
    chart = {
        "hexes": {"0100": {"terrain": "clear", "country": "FRG", "zone": "gulf"}},
        "sea_zones": {"gulf": "Gulf"},
        "ports": {"haven": {"name": "Haven", "hex": "0100"}},
    }
    game = war(map=chart, sides={"nato": {"supply_sources": []}})
    assert "0505" in game.view().supplied_hexes("nato")
    assert site(fire(game, "small", "PORT-HAVEN"), "PORT-HAVEN").destroyed
    assert "0505" not in game.view().supplied_hexes("nato")


@pytest.mark.rule("18.2.2", "11.1.1.1", "20.4.8.1")
def test_a_destroyed_city_costs_rail_capacity_once_and_is_worth_nothing_to_its_captor():
    game = war(
        wp={"W-1": unit("division", "0510")},
        map={"hexes": {"0509": {"terrain": "city"}}},
        sides={"nato": {"rail": 5}},
        victory={
            "awards": {
                "ruins": {
                    "side": "nato",
                    "points": 2,
                    "each": {"count": "destroyed", "side": "nato", "target": "city"},
                }
            }
        },
        turns=1,
    )
    play(fire(game, "small", "0509"), "move W-1 0509")
    assert [note.note[-1] for note in events(game, "noted") if note.rule == "11.1.1.1"] == ["4"]
    while not game.over:
        game.apply(game.decision.options[0])
    assert game.result.points == {"nato": 15 + 5 + 2, "wp": 0}


@pytest.mark.rule("8.3")
def test_a_destroyed_city_blocks_supply_after_its_contamination_has_gone():
    game = fire(war(map={"hexes": {"0500": {"terrain": "city"}}}, turns=5), "small", "0500")
    for _ in range(4):
        next_turn(game, 7)
    assert not record(game).contaminated
    assert "0505" not in game.view().supplied_hexes("nato")


@pytest.mark.rule("15.5.2.4", "18.2.2")
def test_an_attacker_with_artillery_may_fire_small_nuclear_shells_before_the_odds():
    game = fight(assault({"N-1": unit("division", "0509")}, GUNS, NUCLEAR), units=["W-1"])
    assert options(game) == ["conventional", "nuclear 0509"]
    assert events(play(game, "nuclear 0509"), "battle-resolved")[-1].odds.defence == 12 - 4


@pytest.mark.rule("15.5.2.4", "18.2.2")
def test_nuclear_shells_need_artillery_and_release():
    assert asked(fight(assault(escalation=NUCLEAR))) != "shells"
    assert asked(fight(assault(None, GUNS, {"nuclear": True}), units=["W-1"])) != "shells"


@pytest.mark.rule("15.5.2.4")
def test_ruling_the_defender_may_answer_shells_with_shells_in_the_same_battle():
    hq = {"N-1": unit("division", "0509", parent="N-HQ"), "N-HQ": unit("corps-guns", "0508")}
    game = fight(assault(hq, GUNS, {"nuclear": True, "released": ["wp"]}), units=["W-1"])
    play(game, "nuclear 0509", "nuclear 0510")
    assert (hits(game, "W-1"), gone(game)) == (3, {"W-2"})


@pytest.mark.rule("11.1.4")
def test_an_advance_into_the_hex_that_shells_have_emptied_costs_hits():
    game = play(fight(assault(None, GUNS, NUCLEAR), units=["W-1"]), "nuclear 0509")
    assert hits(play(game, "advance W-1 0509"), "W-1") == 3
    assert not events(game, "battle-resolved")


@pytest.mark.rule("18.1")
def test_a_battle_is_not_fought_out_at_defcon_one():
    game = assault({"N-1": unit("division", "0509")}, GUNS, NUCLEAR | {"defcon": 2})
    assert play(fight(game, units=["W-1"]), "nuclear 0509").over
    assert not events(game, "battle-resolved")


@pytest.mark.rule("18.2.2")
def test_an_interdicted_city_can_still_be_struck():
    game = fire(war(map={"hexes": {"0509": {"terrain": "city"}}}), "high-explosive", "0509")
    assert record(play(game, "launch W-M at 0509", "small")).ruins == ("0509",)


def test_a_launcher_that_its_last_salvo_destroys_is_eliminated():
    game = war(sites={"rig": {"kind": "oil-rig", "hex": "0118", "side": "nato"}})
    fire(fire(game, "high-explosive", "0505"), "high-explosive", "0705")
    assert gone(fire(game, "small", "RIG")) == {"W-M"}
    assert not events(game, "expended")


@pytest.mark.rule("18.2.2")
def test_only_a_city_is_destroyed_and_only_once():
    game = war(map=terrain("city", "0509"))
    for hex in ("0505", "0509"):
        fire(game, "small", hex)
    play(next_turn(game), "launch W-M at 0509", "small")
    assert record(game).ruins == ("0509",)


@pytest.mark.rule("18.2.2", "13")
def test_helicopters_in_a_field_are_destroyed_unseen():
    game = war(
        wp={"W-1": unit("division", "0503")},
        nato_air={"H-1": flyer("hopper", "west")},
        aircraft={"hopper": {"role": "strike", "bombing": 1, "movement": 2, "helicopter": True}},
        ask=["divert"],
    )
    fire(play(game, "move W-1 0502", "to 0301"), "small", "0301")
    assert (game.view("nato").air.lost, game.view("wp").air.lost) == (("H-1",), ())
