import pytest
from field import events, options, skip_to, unit
from seas import afloat, at_sea, do, rolls, seas, ship

import redstrike as rs


def refused(game, order):
    with pytest.raises(rs.IllegalOrder) as refusal:
        game.apply(order)
    return refusal.value.rule


def on_the_real_maps(side, ships, **changes):
    """One side's ships, alone on the bundled maps."""
    classes = {"group": {"kind": "surface-group", "movement": 60}}
    document = rs.vary(
        seas(),
        map="central-europe",
        strategic_map="north-atlantic",
        initiative=side,
        ship_classes=classes,
        naval_units={id: {"side": side, "type": "group"} for id in ships},
        naval_setup={id: {"hex": hex} for id, hex in ships.items()},
        **changes,
    )
    return at_sea(document)


@pytest.mark.rule("9.1.1", "11.3")
@pytest.mark.parametrize(("face", "ships"), [(1, 1), (2, 1), (3, 2), (9, 5), (10, 5)])
def test_ruling_half_the_roll_rounded_up_may_move(face, ships):
    game = at_sea(seas(None, {f"S{n}X": ship("group", "0510") for n in range(6)}), activations=face)
    for n in range(ships):
        game.apply(f"sail S{n}X to 0511")
    assert events(game, "ships-activated")[0].ships == ships
    assert game.phase != "first-initiative"
    assert afloat(game, "S5X").hex == "0510"


@pytest.mark.rule("9.2.1", "9.3.1", "11.3")
def test_each_action_stage_has_a_roll_and_each_ship_one_move_a_turn():
    fleet = {name: ship("group", "0510") for name in ("ONE", "TWO", "THREE", "FOUR")}
    game = at_sea(seas(None, fleet), 1, 3, activations=1)
    game.apply("sail ONE to 0511")
    assert game.phase == "second-initiative"
    assert refused(game, "sail ONE to 0512") == "11.3"
    game.apply("sail TWO to 0511")
    assert (game.phase, options(game)) == ("third-initiative", ["end", "sail THREE", "sail FOUR"])
    told = [(event.rule, event.ships) for event in events(game, "ships-activated")]
    assert told == [("9.1.1", 1), ("9.2.1", 1), ("9.3.1", 2)]
    assert "sail ONE" in options(skip_to(game, "first-initiative", turn=2))


@pytest.mark.rule("11.3")
def test_open_sea_costs_one_and_a_coast_five_and_land_is_closed():
    game = at_sea(seas(None, {"A": ship("group", "0510", movement=11)}))
    reach = game.view("wp").sea.reach("A")
    assert (reach["0516"], reach["0517"]) == (6, 11)
    assert refused(game, "sail A to 0518") == refused(game, "sail A to 0502") == "11.3"
    game.apply(rs.Sail("A", "0517"))
    assert afloat(game, "A").hex == "0517"


@pytest.mark.rule("11.3")
def test_no_ship_crosses_a_blocked_hexside():
    chart = {"blocked_hexsides": ["0510-0511"]}
    game = at_sea(seas(None, {"A": ship("group", "0510")}, map=chart))
    assert game.view().sea.reach("A")["0511"] == 2


@pytest.mark.rule("11.3")
def test_a_stack_moves_at_its_slowest_and_each_ship_counts():
    fleet = {"FAST": ship("group", "0515"), "SLOW": ship("group", "0515", movement=4)}
    game = at_sea(seas(None, fleet | {"LATE": ship("group", "0515")}), activations=4)
    assert refused(game, "sail FAST SLOW to 0510") == "11.3"
    assert refused(game, "sail FAST SLOW LATE to 0514") == "11.3"
    game.apply("sail FAST SLOW to 0511")
    assert [afloat(game, id).hex for id in ("FAST", "SLOW", "LATE")] == ["0511", "0511", "0515"]
    assert game.phase != "first-initiative"


@pytest.mark.rule("10.3")
def test_any_number_of_ships_of_both_sides_share_a_hex():
    crowd = {f"S{n}X": ship("tender", "0510", detected=True) for n in range(12)}
    fleet = crowd | {"A": ship("tender", "0511", detected=True)}
    game = at_sea(seas({"N": ship("tender", "0510", detected=True)}, fleet))
    game.apply("sail A to 0510")
    assert [each.hex for each in game.view().sea.ships()] == ["0510"] * 14


def test_a_whole_order_reads_back_from_its_text():
    game = at_sea(seas(None, {"A": ship("group", "0510"), "B": ship("group", "0510")}))
    order = rs.Sail(["a", "b"], "05.12", via="0711")
    assert str(order) == "sail A B to 0512 via 0711"
    game.apply(str(order))
    assert [event.route[-1] for event in events(game, "sailed")] == ["0711", "0512"]


@pytest.mark.parametrize(
    "order",
    ["sail A to", "sail A to 0511 0512", "sail to 0511", "sail A to Z99", "sail NOBODY 0511"],
)
def test_a_muddled_order_changes_nothing(order):
    game = at_sea(seas(None, {"A": ship("group", "0510")}))
    before = game.digest()
    refused(game, order)
    assert game.digest() == before


@pytest.mark.rule("11.3", "22.1")
def test_a_ship_crosses_between_the_maps_for_five_and_pays_ten_a_strategic_hex():
    game = on_the_real_maps("nato", {"A": "D15"})
    reach = game.view().sea.reach("A")
    assert (reach["D16"], reach["1800"]) == (10, 15)
    game.apply("sail A to 1800")
    assert events(game, "sailed")[0].route == ("D15", "D16", "1800")


@pytest.mark.rule("1.4.2.1", "11.5")
def test_example_the_arctic_box_costs_nato_thirty_and_is_closed_to_the_pact():
    game = on_the_real_maps("nato", {"A": "Q19"})
    do(game, "sail A", "to arctic-box")
    assert (afloat(game, "A").hex, afloat(game, "A").spent) == ("ARCTIC-BOX", 30)
    assert refused(on_the_real_maps("wp", {"A": "Q19"}), "sail A to ARCTIC-BOX") == "1.4.2.1"


CANAL = ("2920", "3020", "3121", "3122", "3222")


@pytest.mark.rule("11.3.1")
def test_the_kiel_canal_costs_nato_two_a_hex_and_is_closed_to_the_pact():
    game = on_the_real_maps("nato", {"A": "2920"})
    do(game, "sail A", "to 3222")
    assert (events(game, "sailed")[0].route, afloat(game, "A").spent) == (CANAL, 8)
    assert on_the_real_maps("wp", {"A": "2920"}).view().sea.reach("A").get("3222", 99) > 8


def canal_game(**changes):
    """A canal through an isthmus in column 10, and a Pact missile unit in range of it."""
    land = {"terrain": "clear", "country": "FRG", "zone": None}
    hexes = {f"0{row}{column}": land for row in range(1, 10) for column in (10, 11, 12)}
    hexes |= {end: {"terrain": "clear", "country": "FRG"} for end in ("0509", "0513")}
    canal = {"canals": {"cut": {"name": "Cut", "hexes": [f"05{c:02}" for c in range(9, 14)]}}}
    rows = {"rocket": {"range": 30, "warheads": {"high-explosive": {"hits": 1}}}}
    launcher = {"role": "support", "size": "brigade", "strength": 1, "movement": 4}
    scenario = seas(
        {"A": ship("tender", "0508")},
        hexes=hexes | changes.pop("hexes", {}),
        map=canal,
        types={"rockets": launcher | {"missile": "rocket"}},
        tables={"missiles": {"rows": rows}},
        **changes,
    )
    return at_sea(scenario)


@pytest.mark.rule("11.3.1")
def test_ruling_one_hit_shuts_the_canal_while_interdicted_and_a_second_destroys_it():
    game = canal_game(wp={"R": unit("rockets", "0518")})
    assert "0514" in game.view().sea.reach("A")
    game.apply("launch R at 0511")
    assert game.view().sea.canal_open
    assert "0514" not in game.view().sea.reach("A")
    game.apply("launch R at 0511")
    assert not game.view().sea.canal_open


@pytest.mark.rule("11.3.1")
def test_the_canal_is_destroyed_when_the_pact_enters_it():
    game = canal_game(wp={"T": unit("tanks", "0711")})
    game.apply("move T 0711 via 0511")
    assert not game.view().sea.canal_open
    assert "0514" not in game.view().sea.reach("A")


@pytest.mark.rule("11.3.1")
def test_ruling_a_pact_ship_at_its_end_leaves_the_canal_standing():
    game = do(canal_game(wp_ships={"W": ship("tender", "0514")}), "sail W to 0513")
    assert (afloat(game, "W").hex, game.view().sea.canal_open) == ("0513", True)


def test_no_ship_moves_before_the_war():
    scenario = seas(
        None, {"A": ship("group", "0510")}, wp={"T": unit("tanks", "0519")}, prewar=[{"side": "wp"}]
    )
    game = rs.Game(scenario, seed=1)
    assert refused(game, "sail A to 0511") == "4.2"
    assert not rolls(game, "activations")
