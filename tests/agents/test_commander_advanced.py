"""The Commander with the advanced and optional rules."""

import pytest
from attrs import evolve
from commanding import HOLD_0502, command
from field import events, field, options, skip_to, unit
from naval_air import airfield, begin, order, scene
from raids import raid, rockets, site
from rear_areas import theatre
from seas import ship
from skies import AIRCRAFT, flyer, skies

import redstrike as rs
from redstrike.agents import Commander
from redstrike.engine.decisions import Options

FORCES = {"N-1": unit("foot", "0502")}, {"W-1": unit("foot", "0517")}
HEAVY = {"bomber": AIRCRAFT["bomber"] | {"bombing": 9, "movement": 200}}


def card(supply, then, **more):
    return {"title": "A card", "supply": supply, "then": then, **more}


def cards_played(deck, **changes):
    plain = field(*FORCES, **changes)
    bare = evolve(plain, tables=evolve(plain.tables, cards=evolve(plain.tables.cards, decks={})))
    game = rs.Game(
        rs.vary(bare, tables={"cards": {"decks": {"nato": deck, "wp": deck}}}), 1, options=["cards"]
    )
    command(game, "wp", until=lambda game: events(game, "card-played"))
    return {event.use: event.card for event in events(game, "card-played") if event.side == "wp"}


@pytest.mark.parametrize(("from_turn", "event"), [(1, "windfall"), (2, "trickle")])
def test_it_plays_the_better_event_if_that_would_happen(from_turn, event):
    when = {"count": "turn", "at_least": from_turn}
    deck = {
        "windfall": card(20, {"do": "add-supply", "side": "wp", "amount": 90}, when=when),
        "trickle": card(20, {"do": "add-supply", "side": "wp", "amount": 5}),
    }
    assert cards_played(deck)["event"] == event


def test_it_plays_no_card_that_ends_the_world():
    deck = {
        "brink": card(0, {"do": "escalate", "side": "wp"}),
        "stocks": card(90, {"do": "add-supply", "side": "wp", "amount": 1}),
    }
    assert cards_played(deck, escalation={"nuclear": True, "defcon": 2})["supply"] == "brink"


def test_its_special_forces_raid_what_scores():
    each = {"count": "destroyed", "side": "nato", "target": "nuclear-plant"}
    game = raid(
        wp_air={},
        rules="advanced",
        sides={"wp": {"special_forces": 1}},
        sites={"plant": {"kind": "nuclear-plant", "hex": "0303"}},
        victory={"awards": {"plants": {"side": "wp", "points": 5, "each": each}}},
    )
    game.fix_dice(1)
    command(game, "wp", until=lambda game: events(game, "raided"))
    assert site(game, "PLANT").destroyed


def test_its_bombers_push_the_norwegian_front():
    each = {"count": "norwegian-front"}
    game = theatre(
        chart={"airfields": {"kola": airfield("C6", "SUN")}},
        wp_air={f"B-{n}": flyer("bomber", "kola") for n in range(3)},
        aircraft=HEAVY,
        victory={"awards": {"front": {"side": "wp", "points": 10, "each": each}}},
    )
    command(game, "wp", until=lambda game: game.view().rear.front)
    assert game.view().rear.front == 1


def test_its_bombers_cut_a_line_of_communication():
    bombers = {f"B-{n}": flyer("bomber", "west") for n in range(3)}
    game = theatre(nato_air=bombers, aircraft=HEAVY, lines={"lower": 80})
    command(game, "nato", until=lambda game: game.view().lines_cut)
    assert game.view().lines_cut == ["lower"]


@pytest.mark.parametrize(("chosen", "flies"), [(["refuelling"], True), ([], False)])
def test_it_refuels_for_a_target_that_is_out_of_range(chosen, flies):
    scenario = skies(
        None,
        {"B-1": flyer("bomber", "east")},
        nato={"N-1": unit("guns", "0506")},
        wp={"W-1": unit("foot", "0510", movement=0)},
        aircraft={"bomber": HEAVY["bomber"] | {"movement": 12, "refuels": True}},
        victory={
            "awards": {
                "guns": {
                    "side": "wp",
                    "points": 20,
                    "when": {"count": "units", "side": "nato", "where": "0506", "at_most": 0},
                }
            }
        },
        options=chosen,
    )
    game = command(rs.Game(scenario, 1), "wp", until=lambda game: game.turn == 2)
    assert bool(events(game, "took-off")) == flies


def on_alert(type, ships=None):
    """F-1 waits at a base in C2, from which it reaches C3, or C4 if it refuels."""
    made = scene(
        wp_ships=ships,
        nato_air={"F-1": flyer("guard", "post"), "E-3": flyer("sentry", "C3")},
        wp_air={"B-1": flyer("raider", "home")},
        aircraft={"guard": type | {"refuels": True}, "raider": HEAVY["bomber"]},
        far={"post": airfield("C2", "GBR"), "home": airfield("C5", "SUN")},
        options=["refuelling"],
    )
    return begin(made, nato=["intercept F-1"], orders={"patrol": "ask"})


def test_its_patrol_refuels_to_meet_a_bomber_further_out():
    game = order(on_alert(AIRCRAFT["fighter"]), "strike POST with B-1", 1)
    assert options(game) == ["wait", "refuel"]
    command(game, "nato", until=lambda game: game.decision.kind == "movement")
    assert events(game, "took-off")[-1].hex == "C4"


def test_it_waits_for_ships_that_only_a_refuelled_patrol_could_reach():
    striker = AIRCRAFT["bomber"] | {"anti_ship": 6, "movement": 10}
    game = on_alert(striker, {"W-S": ship("tender", "C5", detected=True)})
    assert "refuel" in options(order(game, "sail W-S to C4"))
    assert str(Commander().choose(game.view("nato"), game.decision)) == "wait"


def test_its_patrol_takes_a_station_without_tankers():
    fighters = {f"F-{n}": flyer("fighter", "west") for n in range(3)}
    tanked = {"fighter": AIRCRAFT["fighter"] | {"refuels": True}}
    game = rs.Game(skies(fighters, aircraft=tanked, options=["refuelling"]), 1)
    game.set_standing_order("nato", "air-mode", "ask")
    command(game, "nato", until=lambda game: game.decision.kind == "station")
    assert "refuel" in options(game)
    command(game, "nato", until=lambda game: game.turn == 2)
    changes = [each.change for each in events(game, "supply-points-changed") if each.turn == 1]
    assert [change for change in changes if change < 0] == [-6]


def test_it_moves_the_troops_of_a_line_in_the_segment_when_they_come():
    late = FORCES[1] | {"W-LATE": unit("division", "0518", turn=2)}
    made = field(FORCES[0], late, rules="advanced", turns=6, lines={"lower": 7}, victory=HOLD_0502)
    game = rs.Game(rs.vary(made, setup={"W-LATE": {"line": "lower"}}), 1)
    skip_to(game, "first-initiative", 2)
    command(game, "wp", until=lambda game: game.phase != "first-initiative")
    assert game.view().unit("W-LATE").hex != "0518"


def test_it_buys_missiles_for_the_next_turn():
    game = raid(
        {"N-1": unit("guns", "0509")}, {"W-M": rockets(2)}, wp_air={}, options=["missile-stocks"]
    )
    game.apply("launch W-M at N-0")
    command(game, "wp", until=lambda game: game.turn == 2)
    assert [event.unit for event in events(game, "restocked")] == ["W-M"]


def test_it_blows_the_roads_in_front_of_the_enemy():
    scenario = field(
        FORCES[0],
        {"W-1": unit("division", "0510")},
        map={"roads": [[f"05{column:02}" for column in range(20)]]},
        options=["wallmeister"],
        victory=HOLD_0502,
    )
    game = command(rs.Game(scenario, 1), "nato", lambda game: game.phase == "first-initiative")
    assert events(game, "demolition-changed")[0].hex == "0509"


def test_a_strike_that_it_is_forced_to_make_spares_the_cities():
    nato = {"N-CITY": unit("guns", "0509"), "N-1": unit("foot", "0709")}
    game = raid(nato, wp_air={}, map={"hexes": {"0509": {"terrain": "city"}}})
    forced = evolve(game.decision, kind="target", options=Options(at=["N-CITY", "N-1"]))
    assert Commander().choose(game.view("wp"), forced).target == "N-1"


def test_a_decision_that_it_does_not_know_gets_the_passive_answer():
    game = rs.Game(field(*FORCES), 1)
    strange = evolve(game.decision, kind="parley")
    assert Commander().choose(game.view(strange.side), strange) == strange.options[0]


def test_naval_bombers_go_for_the_norwegian_front_only_in_the_last_stage():
    rs.play(game := rs.Game("valkyries-embrace", seed=1), turns=2)
    front, stages, phase = game.scenario.strategic_map.norwegian_front, set(), ""
    for event in game.events:
        if event.kind == "phase-began":
            phase = event.phase
        elif event.kind == "mission-ordered" and event.target in front:
            naval = any(game.scenario.air_unit(id).anti_ship for id in event.units)
            stages |= {phase.split("-")[0]} if naval else set()
    assert stages == {"third"}
