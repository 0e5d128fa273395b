import pytest
from field import events, unit
from seas import afloat, seas, ship
from skies import flyer

import redstrike as rs
from redstrike.agents import Commander, Random

MISSILES = {"anti_ship": 9, "anti_ship_range": 4}
MARINES = {"marines": {"size": "brigade", "symbol": "marine", "strength": 4, "movement": 4}}
NATO_LEADS = {"side": "nato", "points": 1}


def awards(**each):
    return {"standard": False, "awards": each}


def command(scenario, side, seed=1, until=lambda game: False):
    """The Commander plays one side, and the other only passes."""
    game, commander = rs.Game(scenario, seed=seed), Commander()
    while (decision := game.decision) and not until(game):
        ours = decision.side == side
        game.apply(commander.choose(game.view(side), decision) if ours else decision.options[0])
    return game


def test_it_brings_a_convoy_to_port_under_escort_and_docks_it():
    fleet = {
        "N-C": ship("convoy", "0516", movement=10, cargo={"port": "westport", "supply": 9}),
        "N-G": ship("group", "0516"),
    }
    game = command(seas(fleet, turns=3), "nato")
    assert game.view().sea.unloaded == ("N-C",)
    assert {event.ships for event in events(game, "sailed")} == {("N-C", "N-G")}


def test_a_surface_group_joins_a_carrier_that_has_no_screen():
    game = command(seas({"N-CV": ship("carrier", "0505"), "N-G": ship("group", "0212")}), "nato")
    assert afloat(game, "N-G").hex == afloat(game, "N-CV").hex == "0505"


def test_it_sails_for_the_place_that_the_conditions_name():
    there = {"count": "ships", "side": "wp", "ship": "submarine", "where": "west"}
    victory = awards(patrol={"side": "wp", "points": 5, "when": there})
    game = command(seas(None, {"W-S": ship("boat", "0516")}, victory=victory), "wp")
    assert game.result.winner == "wp"


def test_it_fires_from_beyond_the_enemys_range_at_the_ship_that_scores_most():
    nato = {
        "N-G": ship("group", "0204", detected=True, anti_ship=9, anti_ship_range=1),
        "N-CV": ship("carrier", "0804", detected=True, anti_ship=9, anti_ship_range=1),
    }
    sunk = {"count": "ships-sunk", "side": "nato", "ship": "carrier"}
    victory = awards(carriers={"side": "wp", "points": 20, "each": sunk})
    wp = {"W-G": ship("group", "0515", detected=True, **MISSILES)}
    game = command(seas(nato, wp, victory=victory), "wp", until=lambda game: game.turn == 2)
    assert [shot.target for shot in events(game, "fired")] == ["N-CV"]
    assert 1 < game.scenario.theatre.distance(afloat(game, "W-G").hex, "0804") <= 4


def test_it_leaves_alone_a_ship_that_would_get_the_better_of_it():
    nato = {"N-G": ship("group", "0505", detected=True, anti_ship=9, anti_ship_range=9, ecm=6)}
    wp = {"W-G": ship("group", "0515", detected=True, anti_ship=2, anti_ship_range=2)}
    assert not events(command(seas(nato, wp), "wp"), "fired")


def test_it_closes_a_contact_and_attacks_the_submarine_that_it_finds():
    scenario = seas(
        {"N-S": ship("boat", "0505")}, {"W-G": ship("group", "0515", anti_submarine=8)}, turns=6
    )
    assert "N-S" in {shot.target for shot in events(command(scenario, "wp"), "fired")}


@pytest.mark.parametrize(
    ("ratings", "verb"), [(MISSILES, "intercept"), ({"bombardment": 1}, "wait")]
)
def test_it_intercepts_only_when_the_odds_favour_it(ratings, verb):
    nato = {"N-G": ship("group", "0508", **ratings)}
    wp = {"W-G": ship("group", "0512", detected=True, bombardment=6)}
    game = command(seas(nato, wp), "nato", until=lambda game: game.decision.kind == "movement")
    game.apply("sail W-G to 0511")
    assert game.decision.kind == "naval-intercept"
    assert Commander().choose(game.view("nato"), game.decision).verb == verb


def test_it_goes_home_for_missiles_and_puts_to_sea_again():
    nato = {"N-T": ship("tender", "0512", detected=True)}
    wp = {"W-G": ship("group", "0515", anti_ship=7, anti_ship_range=4, shots=1)}
    scenario = seas(nato, wp, turns=6, sides={"wp": {"supply": 5}})
    game = command(scenario, "wp")
    assert [event.in_port for event in events(game, "ship-mode-changed")][:2] == [True, False]
    assert len(events(game, "fired")) >= 2


def test_it_mines_the_enemys_waters_and_not_its_own():
    nato = {"N-CV": ship("carrier", "0504", detected=True)}
    wp = {"W-M": ship("tender", "0512", lays_mines=True), "W-CV": ship("carrier", "0515")}
    assert set(command(seas(nato, wp, turns=2), "wp").view().sea.mines) == {"west"}


def test_it_sweeps_the_mines_that_shut_its_port():
    fleet = {"N-M": ship("tender", "0505", sweeps_mines=True), "N-CV": ship("carrier", "0506")}
    game = command(seas(fleet, mines={"west": 5}, turns=2), "nato")
    assert game.view().sea.mines["west"] < 5


def test_it_lands_marines_beside_the_defenders_of_ground_that_scores():
    ashore = {"count": "units", "side": "wp", "where": ["0402", "0502"]}
    scenario = seas(
        nato={"N-1": unit("division", "0502")},
        wp={"W-1": unit("marines", "0517")},
        types=MARINES,
        sides={"wp": {"amphibious_transport": 3}},
        victory=awards(beachhead={"side": "wp", "points": 8, "each": ashore}),
    )
    game = command(scenario, "wp", until=lambda game: game.turn == 2)
    assert game.view().unit("W-1").hex == "0402"


def test_its_aircraft_search_over_a_contact_and_strike_what_they_find():
    raider = {"role": "strike", "anti_ship": 8, "finds_ships": True, "movement": 40, "hits": 3}
    scenario = seas(
        {"N-CV": ship("carrier", "0508")},
        wp_air={"W-1": flyer("raider", "east")},
        aircraft={"raider": raider},
        turns=3,
    )
    assert "N-CV" in {shot.target for shot in events(command(scenario, "wp"), "fired")}


@pytest.mark.parametrize("side", ["nato", "wp"])
def test_it_beats_random_play_at_sea(side):
    scenario, enemy = rs.load_scenario("north-sea"), {"nato": "wp", "wp": "nato"}[side]
    winners = [rs.play(rs.Game(scenario, n), **{enemy: Random(n)}).winner for n in range(8)]
    assert winners.count(side) > winners.count(enemy)


def test_it_garrisons_the_shore_that_the_enemys_marines_want():
    taken = {"count": "hexes", "side": "wp", "where": "0802"}
    scenario = seas(
        nato={"N-1": unit("tanks", "0502")},
        wp={"W-1": unit("marines", "0517")},
        types=MARINES,
        sides={"wp": {"amphibious_transport": 3}},
        victory=awards(town={"side": "wp", "points": 8, "when": taken}, held=NATO_LEADS),
    )
    game = command(scenario, "nato", until=lambda game: game.turn == 2)
    assert game.view().unit("N-1").hex == "0802"
