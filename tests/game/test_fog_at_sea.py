"""Change only what lies under the enemy's markers, and nothing that a side sees or asks changes."""

import random

import pytest
from field import events
from sampling import check_sample
from seas import at_sea, do, seas, ship
from skies import flyer

import redstrike as rs
from redstrike.engine.checkpoints import Checkpoint
from redstrike.engine.driver import Driver
from redstrike.rules.sequence import next_order

ENEMY = {"nato": "wp", "wp": "nato"}
SCENARIOS = ["baltops", "north-sea", "red-october", "birds-and-wolves"]


def with_other_ships(game, side, chance):
    """The same game between orders, but with `side`'s hidden ships shuffled and harmed."""
    old = game._driver
    state = old.checkpoint.state.copy()
    hidden = [s for s in state.ships_of(side) if not s.detected and not s.type.is_carrier]
    hexes = [each.hex for each in hidden]
    chance.shuffle(hexes)
    for each, hex in zip(hidden, hexes, strict=True):
        hits, shots = (each.hits + 1) % each.type.hits, chance.randint(0, each.type.shots)
        state.mark_ship(each.id, hex=hex, hits=hits, shots_fired=shots, moved=not each.moved)
    state.mark_sea(activated=state.sea.activated | {each.id: side for each in hidden})
    driver = Driver(next_order, Checkpoint(state, old.log, 0), old.dice, dict(old.standing_orders))
    driver.replay((), old.log, old.decisions)
    return rs.Game._around(driver), hidden


def refusals(game, side, hidden):
    """What it is told of orders that probe at the hidden ships."""
    ours = [option.target for option in game.decision.options if option.verb == "sail"]
    fliers = [unit.id for unit in game.view(side).air.units(side)]
    told = []
    for id in hidden:
        orders = [[f"sail {id}"], [f"sail {id} to 4010"], [f"recon {id}"]]
        orders += [
            [f"sail {own}", f"{verb} {id}"] for own in ours[:1] for verb in ("attack", "add")
        ]
        orders += [[f"strike {id} with {flier}"] for flier in fliers[:2]]
        for order in orders:
            with pytest.raises(rs.IllegalOrder) as refused:
                do(game.copy(), *order)
            told.append(str(refused.value))
    return told


@pytest.mark.rule("2.4", "13")
@pytest.mark.parametrize("name", SCENARIOS)
def test_hidden_ships_change_nothing_for_the_other_side(name, tmp_path):
    game, chance, positions = rs.Game(name, seed=2), random.Random(2), 0
    while (decision := game.decision) and positions < 3:
        side = decision.side
        if decision.kind == "movement" and chance.randrange(3) == 0:
            twin, hidden = with_other_ships(game, ENEMY[side], chance)
            if hidden:
                ids = [each.id for each in hidden[:3]]
                assert twin.digest() != game.digest()
                assert twin.view(side).to_dict() == game.view(side).to_dict()
                assert twin.view(side).scores == game.view(side).scores
                assert twin.decision == decision
                assert twin.view(side).sample(1).digest() == game.view(side).sample(1).digest()
                assert refusals(twin, side, ids) == refusals(game, side, ids)
                for each, file in ((game, "one.svg"), (twin, "other.svg"))[: 2 * (not positions)]:
                    each.write_map(tmp_path / file, side)
                assert (tmp_path / "one.svg").read_bytes() == (tmp_path / "other.svg").read_bytes()
                positions += 1
        option = chance.choice(decision.options)
        game.apply(chance.choice(decision.options) if option.verb == "end" else option)
    assert positions


@pytest.mark.rule("13", "13.2")
def test_a_hidden_submarine_and_a_hidden_fleet_leave_the_same_trace():
    """Each tries to detect the passing ship, at its own range, and fails. Then it sails."""
    fleet = {"SUB": ship("boat", "0510"), "A": ship("group", "0510"), "B": ship("group", "0510")}
    traces = []
    for near, far in ((["SUB"], ["A", "B"]), (["A", "B"], ["SUB"])):
        game = at_sea(seas({"N": ship("tender", "0103")}, fleet), *[10] * 12)
        do(game, rs.Sail(near, "0306"), rs.Sail(far, "0916"))
        before = len(game.view("nato").events)
        do(game, "sail N to 0108")
        view = game.view("nato")
        told = [event.to_dict() for event in view.events]
        traces.append((told, before, view.sea.to_dict(), game.can_undo))
        assert any("to detect" in event.text for event in game.events)
    assert traces[0] == traces[1]


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_sample_fits_the_view_at_any_time_and_can_be_played_on(name):
    game, chance, sampled = rs.Game(name, seed=3), random.Random(3), set()
    while (decision := game.decision) and len(sampled) < 5:
        moment = (game.turn, decision.side)
        if decision.kind == "movement" and moment not in sampled:
            sampled.add(moment)
            check_sample(game)
        game.apply(chance.choice(decision.options))
    assert len(sampled) >= 2


@pytest.mark.rule("2.4", "24")
def test_the_order_of_the_questions_does_not_tell_which_ship_is_under_a_marker():
    asked = []
    for first, second in (("0510", "0512"), ("0512", "0510")):
        fleet = {"A": ship("group", first), "B": ship("group", second)}
        scenario = seas({"N": ship("group", "0511")}, fleet, options=["advanced-detection"])
        game = rs.Game(scenario, 1, standing_orders={"nato": {"detect": "ask"}}, dice=[10] * 20)
        while game.decision.kind != "detect":
            game.apply(game.decision.options[0])
        asked.append(game.decision)
    assert asked[0] == asked[1]


@pytest.mark.rule("13.3")
def test_undo_stops_at_the_news_that_contact_is_lost():
    """It tells the owner that no hidden enemy is near."""
    fleet = {"SUB": ship("boat", "0510", detected=True)}
    air = {"W": flyer("fighter", "east")}  # so that the Pact has the next choice too
    game = rs.Game(seas({"N": ship("tender", "0103")}, fleet, wp_air=air), 1)
    while not events(game, "contact-lost"):
        game.apply(game.decision.options[0])
    assert game.decision.side == "wp"
    assert not game.can_undo
