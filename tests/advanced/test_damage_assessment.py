"""Hits on installations that their attacker does not see. Two games differ only in those hits."""

import pytest
from field import events, options, skip_to, unit
from raids import MISS, act, base, bombers, next_turn, raid, rockets, sector, site
from sampling import check_sample
from seas import CHART, HEXES, at_sea, do, seas, ship
from skies import flyer

import redstrike as rs

ON = ["damage-assessment"]
SURE = {"rocket": {"range": 30, "warheads": {"high-explosive": {"chance": 60, "hits": 4}}}}
SITES = ("POST", "R-1", "PLANT")
AWARDS = {
    count: {"side": "wp", "points": 1, "each": {"count": count, "side": "nato"}}
    for count in ("damage", "destroyed")
}


def position(options=ON, **changes):
    return raid(
        wp={"W-M": unit("rocket", "0118"), "W-1": unit("tanks", "0310")},
        wp_air=changes.pop("wp_air", bombers(3)),
        missiles=SURE,
        airfields={"post": base("0507", anti_air=5)},
        sectors={"front": sector("0607", "0101", limited_at=2, out_at=8)},
        sites={"plant": {"kind": "nuclear-plant", "hex": "0309"}},
        sides={"wp": {"reconnaissance": 3}},
        victory={"awards": AWARDS},
        options=options,
        **changes,
    )


def struck(hit, targets=SITES, **changes):
    game = position(**changes)
    for target in targets:
        act(game, f"launch W-M at {target}", dice=[1 if hit else 9] * 2)
    return game


def seen(game, id, side="wp"):
    return game.view(side).air.installation(id).hits


def everything(game, tmp_path):
    """All that the Pact sees, or learns by asking."""
    view, told = game.view("wp"), []
    for target in (*SITES, "0607", "0309", "0507"):
        for order in (f"strike {target} with B-1 safest", f"strike {target} with B-9"):
            try:
                told.append(view.air.forecast(order))
            except rs.IllegalOrder as refusal:
                told.append(str(refusal))
        for order in (f"strike {target} with B-9", f"interdict {target} with B-9"):
            with pytest.raises(rs.IllegalOrder) as refused:
                game.apply(order)
            told.append(str(refused.value))
    told += [options(do(game.copy(), *steps)) for steps in (["recon"], ["fly", "strike"])]
    game.write_report(tmp_path / "report.html", "wp")
    report = (tmp_path / "report.html").read_bytes()
    return view.to_dict(), view.events, view.scores, game.decision, told, report


@pytest.mark.rule("30.24")
def test_the_attacker_cannot_tell_hits_from_misses(tmp_path):
    hit, missed = struck(True), struck(False)
    assert [seen(hit, id, "nato") for id in SITES] == [4, 4, 1]
    assert [seen(missed, id, "nato") for id in SITES] == [0, 0, 0]
    assert everything(hit, tmp_path) == everything(missed, tmp_path)
    assert hit.view("wp").sample(1).digest() == missed.view("wp").sample(1).digest()
    assert everything(next_turn(hit), tmp_path) == everything(next_turn(missed), tmp_path)


def test_without_the_option_he_sees_them_at_once():
    game = struck(True, options=[])
    assert [seen(game, id) for id in SITES] == [4, 4, 1]
    assert not events(game, "unassessed")


@pytest.mark.rule("30.24")
def test_the_hits_take_effect_at_once():
    air = struck(True).view("nato").air
    assert (air.installation("POST").capacity, air.installation("POST").anti_air) == (2, 1)
    assert air.sectors == {"front": "limited"}


@pytest.mark.rule("30.24")
@pytest.mark.parametrize("order", ["strike POST with B-1", "recon POST"])
def test_ruling_neither_the_guns_factors_nor_a_failed_reconnaissance_give_hits_away(order):
    games = [struck(hit, ["POST"]) for hit in (True, False)]
    for game in games:
        game.fix_dice(*[MISS] * 20)
        game.apply(order)
    assert games[0].events != games[1].events
    assert games[0].view("wp").events == games[1].view("wp").events


@pytest.mark.rule("30.24")
def test_the_safest_route_avoids_guns_that_the_attacker_believes_in():
    routes = []
    for hit in (True, False):
        game = struck(hit, ["POST", "POST", "R-1"])
        game.fix_dice(*[MISS] * 40)
        game.apply("interdict 0505 with B-1 safest")
        routes.append(events(game, "flight-ended")[-1].route)
    assert routes[0] == routes[1]


@pytest.mark.rule("30.24")
def test_ruling_bombs_and_ships_guns_are_rolled_in_secret_too_but_not_against_troops():
    game = raid({"N-1": unit("foot", "0509")}, wp_air=bombers(2), options=ON)
    game.fix_dice(*[5] * 20)
    do(game, "strike WEST with B-1", "strike N-1 with B-2")
    assert (site(game, "WEST").hits, seen(game, "WEST")) == (1, 0)
    bombs = [e for e in game.view("wp").events if e.kind == "fired" and e.weapon == "bombs"]
    assert [each.target for each in bombs] == ["N-1"]
    game = at_sea(seas(None, {"A": ship("group", "0503", bombardment=5)}, options=ON), 1)
    do(game, "sail A", "attack PORT-WESTPORT", "guns A")
    assert (site(game, "PORT-WESTPORT").hits, seen(game, "PORT-WESTPORT")) == (2, 0)


@pytest.mark.rule("30.24")
def test_a_reconnaissance_shows_its_targets_hits_until_the_next_attack():
    game = act(struck(True, ["POST", "R-1"]), "recon POST", dice=[1, 1])
    assert (seen(game, "POST"), seen(game, "R-1")) == (4, 0)
    act(game, "launch W-M at POST", dice=[1, 1])
    assert (seen(game, "POST"), seen(game, "POST", "nato")) == (4, 8)


@pytest.mark.rule("30.24")
def test_ruling_troops_that_take_a_hex_see_the_damage_there():
    game = act(struck(True), "move W-1 to 0309")
    assert game.view("wp").rear.unassessed.keys() == {"POST", "R-1"}
    assert seen(game, "PLANT") == seen(game, "PLANT", "nato") == 1


@pytest.mark.rule("30.24")
def test_ruling_a_ports_destruction_is_plain_to_see():
    port = CHART | {"hexes": HEXES}
    game = raid(wp={"W-M": rockets(4)}, map=port, options=ON)
    assert seen(act(game, "launch W-M at PORT-WESTPORT"), "PORT-WESTPORT") == 0
    assert seen(act(game, "launch W-M at PORT-WESTPORT"), "PORT-WESTPORT") == 8


@pytest.mark.rule("30.24")
def test_a_repair_does_not_say_which_base_was_hit():
    game = skip_to(struck(True, ask=["repair"]), "repair")
    view = next_turn(do(game, "repair POST")).view("wp")
    assert (site(game, "POST").hits, view.air.installation("POST").hits) == (3, 0)
    assert not [event for event in view.events if event.kind == "repaired"]


def test_a_sample_guesses_at_the_damage_and_a_save_keeps_the_secret(tmp_path):
    game = struck(False)
    check_sample(game)
    guesses = {site(game.view("wp").sample(seed), "POST").hits for seed in range(20)}
    assert guesses == {0, 1, 2}
    struck(True).save(tmp_path / "game.json")
    loaded = rs.Game.load(tmp_path / "game.json")
    assert (seen(loaded, "POST"), seen(loaded, "POST", "nato")) == (0, 4)


@pytest.mark.rule("30.24")
def test_a_patrol_keeps_clear_of_a_radar_that_was_destroyed_unseen():
    offered = []
    for hit in (True, False):
        game = struck(hit, ["R-1"], wp_air={"F-1": flyer("fighter", "east")})
        game.set_standing_order("wp", "air-mode", "ask")
        offered.append(options(do(skip_to(game, "assignment"), "patrol F-1")))
    assert offered[0] == offered[1]
    assert "over 0608" not in offered[0]


@pytest.mark.parametrize(("roll", "seen"), [(7, 5), (8, 0)])
def test_ruling_raiders_who_hit_an_installation_see_all_its_hits(roll, seen):
    made = rs.vary(position().scenario, rules="advanced", sides={"wp": {"special_forces": 1}})
    game = act(skip_to(rs.Game(made, 1), "first-initiative"), "launch W-M at POST", dice=[1, 1])
    act(game, "raid POST", dice=(roll, 1))
    assert game.view("wp").air.installation("POST").hits == seen
