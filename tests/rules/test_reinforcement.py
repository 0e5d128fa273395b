"""Reinforcements: scheduled, POMCUS, mobilised, from the map's edge, and special."""

import pytest
from field import events, options, skip_to, unit
from manoeuvres import in_turn, moving, ports, refusal, row, start, terrain, where
from raids import air, base, next_turn, rockets
from raids import raid as air_raid
from seas import at_sea, seas, ship
from skies import flyer

import redstrike as rs

ON_THE_MAP = {"N-0": unit("foot", "0100")}  # so that every turn asks something
RAIDER = {"W-1": unit("tanks", "0510")}
SITES = {"p1": {"kind": "pomcus", "hex": "0507"}}


def expecting(reinforcement, wp=None, ask=False, **changes):
    game = moving(ON_THE_MAP | {"N-1": reinforcement}, wp, **changes)
    if ask:
        game.set_standing_order("nato", "reinforcement", "ask")
    return game


def raid(game, order):
    skip_to(game, "third-reaction").apply(order)
    return game


def arrivals(game):
    return [(event.turn, event.unit, event.hex) for event in events(game, "arrived")]


@pytest.mark.rule("6.3", "12")
def test_a_scheduled_unit_arrives_in_the_reinforcement_phase_of_its_turn_and_may_move():
    game = in_turn(expecting(unit("foot", "0505", turn=2)), 2)
    assert arrivals(game) == [(2, "N-1", "0505")]
    log = [e.phase if e.kind == "phase-began" else e.kind for e in game.events]
    assert log[log.index("arrived") - 1] == "reinforcement"
    game.apply("move N-1 0509")
    assert where(game, "N-1") == "0509"


@pytest.mark.rule("12")
def test_the_owner_may_delay_a_unit_to_a_later_turn():
    game = skip_to(expecting(unit("foot", "0505", turn=2), ask=True), "reinforcement")
    assert options(game) == ["enter 0505", "delay"]
    assert refusal(game, "enter 0506").rule == "12"
    game.apply("delay")
    assert (game.phase, game.view().waiting) == ("first-initiative", ("N-1",))
    skip_to(game, "reinforcement").apply("enter 0505")
    assert arrivals(game) == [(3, "N-1", "0505")]


def test_ruling_a_scheduled_unit_waits_until_its_hex_is_friendly():
    game = raid(
        expecting(unit("foot", "0104", turn=2), {"W-1": unit("foot", "0106")}),
        "move W-1 0106 via 0104",
    )
    assert in_turn(game, 2).view().waiting == ("N-1",)
    game.apply("move N-0 0104")
    assert arrivals(in_turn(game, 3)) == [(3, "N-1", "0104")]


@pytest.mark.rule("6.3", "12.1")
def test_the_example_of_a_unit_due_at_pomcus_site_1_on_turn_5():
    game = in_turn(expecting(unit("tanks", pomcus="p1", turn=5), sites=SITES, turns=5), 5)
    assert arrivals(game) == [(5, "N-1", "0507")]
    game.apply("move N-1 0515")
    assert where(game, "N-1") == "0515"


@pytest.mark.rule("12.1")
def test_ruling_a_pomcus_site_that_the_enemy_enters_is_destroyed_with_its_units():
    nato = {"N-0": unit("foot", "0505"), "N-1": unit("tanks", pomcus="p1", turn=3)}
    game = raid(moving(nato, RAIDER, sites=SITES), "move W-1 0510 via 0507")
    in_turn(game, 2).apply("move N-0 0507")
    view = in_turn(game, 3).view()
    assert (view.control("0507"), view.waiting, view.eliminated) == ("nato", (), ("N-1",))


@pytest.mark.rule("12.3")
def test_a_mobilised_unit_cannot_be_delayed_and_may_move():
    game = expecting(unit("foot", "0505", turn=2, arrival="mobilised"), ask=True)
    game.apply("end")
    assert (game.phase, arrivals(game)) == ("first-initiative", [(2, "N-1", "0505")])
    assert "move N-1" in options(game)
    assert not events(game, "rolled")


@pytest.mark.rule("12.3")
@pytest.mark.parametrize("arrival", ["mobilised", "territorial"])
def test_a_mobilised_unit_whose_hex_the_enemy_controls_is_lost(arrival):
    game = expecting(unit("foot", "0508", turn=2, arrival=arrival), RAIDER, dice=[1])
    view = in_turn(raid(game, "move W-1 0510 via 0508"), 2).view()
    assert (view.waiting, view.eliminated) == ((), ("N-1",))


@pytest.mark.rule("4.1", "12.3")
@pytest.mark.parametrize(("dice", "turn"), [([8], 2), ([9, 1], 3), ([10, 9, 8], 4)])
def test_a_territorial_unit_rolls_each_turn_until_it_gets_eight_or_less(dice, turn):
    game = expecting(unit("foot", "0505", turn=2, arrival="territorial"), dice=dice, turns=5)
    assert arrivals(in_turn(game, 5)) == [(turn, "N-1", "0505")]
    assert [roll.face for roll in events(game, "rolled")] == dice


@pytest.mark.rule("12.3")
def test_a_territorial_unit_that_fails_its_roll_outlasts_an_occupation():
    nato = {"N-0": unit("foot", "0505"), "N-1": unit("foot", "0508", turn=2, arrival="territorial")}
    game = raid(moving(nato, RAIDER, dice=[9, 1]), "move W-1 0510 via 0508")
    in_turn(game, 2).apply("move N-0 0508")
    assert arrivals(in_turn(game, 3)) == [(3, "N-1", "0508")]


def augmenting(old, turn=2):
    return {"N-NEW": unit("tanks", replaces="N-OLD", turn=turn, arrival="mobilised"), "N-OLD": old}


@pytest.mark.rule("12.3")
def test_ruling_a_counter_that_augments_another_takes_its_hex_and_losses():
    game = moving(augmenting(unit("foot", "0505", flipped=True, hits=1)))
    game.apply("move N-OLD 0507")
    view = in_turn(game, 2).view()
    assert [(u.id, u.hex, u.strength) for u in view.units()] == [("N-NEW", "0507", 3)]
    assert view.eliminated == ()


def test_ruling_a_counter_that_augments_a_lost_unit_is_lost():
    old = unit("foot", "0515", turn=1, arrival="mobilised")
    game = in_turn(moving(ON_THE_MAP | augmenting(old)), 2)
    assert game.view().eliminated == ("N-NEW", "N-OLD")


@pytest.mark.parametrize("turn", [2, 3])
def test_a_counter_that_augments_another_arrives_as_soon_as_that_one_has(turn):
    game = in_turn(moving(ON_THE_MAP | augmenting(unit("foot", "0505", turn=turn))), 3)
    assert arrivals(game) == [(turn, "N-OLD", "0505"), (turn, "N-NEW", "0505")]


@pytest.mark.rule("12.4")
@pytest.mark.parametrize("order", ["move N-1 0504", "rail N-1 0509"])
def test_a_unit_from_the_edge_may_move_or_go_by_rail_as_it_arrives(order):
    changes = {"map": {"railways": [row(0, 9)]}, "sides": {"nato": {"rail": 1}}}
    game = in_turn(expecting(unit("foot", "0500", turn=2, edge="west"), **changes), 2)
    game.apply(order)
    assert where(game, "N-1") == order[-4:]


@pytest.mark.rule("12.4")
def test_a_unit_whose_edge_hex_is_friendly_enters_only_there():
    game = expecting(unit("foot", "0500", turn=2, edge="west"), ask=True)
    assert options(skip_to(game, "reinforcement")) == ["enter 0500", "delay"]


@pytest.mark.rule("12.4")
def test_a_unit_whose_edge_hex_is_lost_waits_or_enters_elsewhere_on_that_edge():
    game = expecting(
        unit("tanks", "0500", turn=2, edge="west"),
        sides={"wp": {"controls": ["0500", "0600"]}},
        map={"hexes": terrain("wooded-mountain", "0900")},
    )
    entries = [f"enter 0{r}00" for r in (1, 2, 3, 4, 7, 8)]
    assert options(skip_to(game, "reinforcement")) == [*entries, "delay"]
    assert refusal(game, "enter 0101").rule == "12.4"
    game.apply("enter 0700")
    assert arrivals(game) == [(2, "N-1", "0700")]


@pytest.mark.rule("6.3")
def test_a_unit_is_given_a_mode_and_checked_for_supply_as_it_arrives():
    nato = {"HQ": unit("corps-hq", "0504"), "N-1": unit("foot", "0505", turn=1, parent="HQ")}
    game = start(nato, sides={"nato": {"supply_sources": []}})
    game.apply("reserve N-1")
    arrived = skip_to(game, "first-reaction").view().unit("N-1")
    assert (arrived.mode, arrived.supply) == ("reserve", "cut-off")


def test_a_unit_arrives_with_the_losses_that_the_schedule_gives_it():
    game = expecting(unit("tanks", "0505", turn=1, flipped=True, hits=1))
    assert game.view().unit("N-1").strength == 3


@pytest.mark.rule("12.2")
def test_ruling_a_unit_due_at_a_captured_port_may_land_at_any_that_works():
    game = expecting(unit("foot", "0508", turn=2), RAIDER, map=ports("0508", "0901", "0210"))
    raid(game, "move W-1 0508")
    assert options(skip_to(game, "reinforcement", 2)) == ["enter 0901", "delay"]
    game.apply("enter 0901")
    assert arrivals(game) == [(2, "N-1", "0901")]


@pytest.mark.rule("12.2")
@pytest.mark.parametrize(("hits", "hex"), [(7, "0508"), (8, "0901")])
def test_a_unit_due_at_a_destroyed_port_lands_at_another(hits, hex):
    nato, wp = {"N-1": unit("foot", "0508", turn=2)}, {"M-1": rockets(hits)}
    game = air_raid(nato, wp, map=ports("0508", "0901"))
    game.apply("launch M-1 at port-port-0508")
    assert arrivals(next_turn(game)) == [(2, "N-1", hex)]


@pytest.mark.rule("8.4", "12.2")
@pytest.mark.parametrize(("level", "landed"), [(4, [(2, "N-1", "0508")]), (5, [])])
def test_no_troops_land_in_a_port_that_is_mined_shut(level, landed):
    game = expecting(unit("foot", "0508", turn=2), map=ports("0508"), mines={"gulf": level})
    assert arrivals(in_turn(game, 3)) == landed


@pytest.mark.rule("12")
def test_ruling_the_pacts_units_come_overland_even_to_a_port():
    wp = {"W-1": unit("foot", "0512", turn=2)}
    game = air_raid({"M-1": rockets(8)}, wp, map=ports("0512", "0918"), initiative="nato")
    game.apply("launch M-1 at port-port-0512")
    assert arrivals(next_turn(game)) == [(2, "W-1", "0512")]


@pytest.mark.rule("6.3")
@pytest.mark.parametrize(("type", "home", "rate"), [("bomber", "east", 2), ("gunship", "W-0", 1)])
def test_an_air_unit_has_used_a_sortie_in_arriving(type, home, rate):
    game = air_raid(wp_air={"B-1": flyer(type, home, turn=2)})
    assert [air(next_turn(game), "B-1").sorties for _ in (2, 3)] == [rate - 1, rate]


@pytest.mark.rule("6.3")
@pytest.mark.parametrize(
    ("nation", "bases"), [("USA", ["OURS"]), ("CAN", ["OURS", "THEIRS"])], ids=["own", "none"]
)
def test_ruling_an_air_unit_that_has_lost_its_base_comes_to_its_nations_if_any(nation, bases):
    game = air_raid(
        wp={"W-1": unit("tanks", "0504")},
        nato_air={"A-1": flyer("bomber", "west", turn=2, nation=nation)},
        airfields={"ours": base("0202", nation="USA"), "theirs": base("0802", nation="FRG")},
    )
    game.apply("move W-1 0502")
    entries = [f"enter {id}" for id in bases]
    assert options(skip_to(game, "reinforcement", 2)) == [*entries, "delay"]


@pytest.mark.rule("12", "12.2")
def test_a_ship_may_be_delayed_but_not_a_convoy():
    fleet = {
        "N-1": ship("group", "0505", turn=2),
        "N-C": ship("convoy", "0705", turn=2, cargo={"port": "westport"}),
    }
    game = at_sea(seas(fleet, wp={"W-0": unit("foot", "0919")}))
    game.set_standing_order("nato", "reinforcement", "ask")
    assert options(skip_to(game, "reinforcement", 2)) == ["enter 0505", "delay"]
    game.apply("delay")
    skip_to(game, "reinforcement", 3).apply("enter 0505")
    assert [(e.turn, e.ship) for e in events(game, "ship-arrived")] == [(2, "N-C"), (3, "N-1")]


@pytest.mark.rule("12.3")
def test_a_counter_that_augments_another_waits_while_that_one_is_at_sea():
    wp = {
        "W-HQ": unit("army-hq", "0518"),
        "W-OLD": unit("marines", "0517", parent="W-HQ"),
        "W-NEW": unit("tanks", replaces="W-OLD", turn=2, arrival="mobilised"),
    }
    marines = {"marines": {"size": "brigade", "symbol": "marine", "strength": 9, "movement": 4}}
    lift = {"wp": {"amphibious_transport": 1}}
    game = rs.Game(seas(nato={"N-1": unit("foot", "0302")}, wp=wp, types=marines, sides=lift), 1)
    game.apply("reserve W-OLD")
    skip_to(game, "third-initiative").apply("land W-OLD at 0302")
    assert in_turn(game, 2).view().waiting == ("W-NEW",)
