"""Change only what the rules hide from a side, and nothing that it can see or ask changes."""

import random

import pytest
from field import events, skip_to, unit
from sampling import check_sample
from skies import flyer, skies

import redstrike as rs
from redstrike.engine.checkpoints import Checkpoint
from redstrike.engine.dice import Dice
from redstrike.engine.driver import Driver
from redstrike.rules.air.losses import lose
from redstrike.rules.sequence import next_order
from redstrike.views.knowledge import known_to

ENEMY = {"nato": "wp", "wp": "nato"}
PASSIVE = {"patrol": "never", "intercept": "never", "scramble": "never", "support": "never"}


def with_other_secrets(game, side, chance):
    """The same game between orders, but for the hidden facts of `side`'s air force."""
    state = game._driver.checkpoint.state.copy()
    aloft = {id for flight in state.flights.values() for id in flight.units}
    parked = [u for u in state.air_of(side) if u.id not in aloft and u.type.role != "early-warning"]
    homes = [
        u.base
        for u in parked
        if u.base in state.installations and state.installations[u.base].kind == "air-base"
    ]
    for each in parked:
        markers = {"hits": chance.randrange(each.type.hits), "sorties": chance.randrange(3)}
        if each.base in homes:
            markers["base"] = chance.choice(homes)
            markers["mode"] = each.mode and chance.choice(["offensive", "intercept", "idle"])
        state.mark_air(each.id, **markers)
    for flight in state.flights.values():
        if flight.side == side and not flight.detected and parked:
            other = (parked.pop(chance.randrange(len(parked))).id,)
            state.flights[flight.id] = flight._replace(units=other, escorts=other)
    if parked:
        del state.air[parked[0].id]
        state.air_lost = state.air_lost | {parked[0].id: False}
    old = game._driver
    driver = Driver(next_order, Checkpoint(state, old.log, 0), old.dice, dict(old.standing_orders))
    driver.dice = Dice(
        *old.dice[:3], {side: 1000} | {ENEMY[side]: old.dice.secret.get(ENEMY[side], 0)}
    )
    driver.replay((), old.log, old.decisions)
    return rs.Game._around(driver)


def refusals(game, side):
    """What it is told of orders that probe at the enemy."""
    scenario, told = game.scenario, []
    ours, theirs = (
        [id for id in scenario.air_setup if scenario.air_units[id].side == each]
        for each in (side, ENEMY[side])
    )
    base = scenario.air_setup[theirs[1]].base
    for id in theirs:
        for order in (
            f"strike {id} with {ours[-1]}",
            f"sweep 1420 with {id}",
            f"ferry {base} with {ours[1]} escort {id}",
            f"recon {id}",
            f"patrol {id} 1420",
            f"repair {id}",
        ):
            with pytest.raises(rs.IllegalOrder) as refused:
                game.apply(order)
            told.append(str(refused.value))
    return told


def lawfully_told(game, since, enemy):
    """A detection, a reconnaissance, or a loss in plain sight shows the enemy's aircraft."""
    side_of = {id: entry.side for id, entry in game.scenario.air_units.items()}
    return any(
        (event.kind == "detected" and side_of.get(event.units[0]) == enemy)
        or (event.kind == "reconnoitred" and event.success)
        or (event.kind == "air-unit-lost" and side_of[event.unit] == enemy and not event.seen_by)
        or (event.kind == "fired" and event.side == enemy and event.weapon != "ground-to-air")
        for event in game.events[since:]
    )


def compare_onward(game, twin, side, chance):
    """The side plays on at random in both, against an enemy who does nothing of his own accord."""
    game, since, compared = game.copy(), len(game.events), 0
    for each in (game, twin):
        for kind, policy in PASSIVE.items():
            each.set_standing_order(ENEMY[side], kind, policy)
    for _ in range(25):
        for each in (game, twin):
            while each.decision and each.decision.side != side:
                each.apply(each.decision.options[0])
        if game.over or any(lawfully_told(each, since, ENEMY[side]) for each in (game, twin)):
            break
        assert game.decision == twin.decision
        assert game.view(side).events == twin.view(side).events
        assert game.view(side).air.to_dict() == twin.view(side).air.to_dict()
        option = chance.choice(game.decision.options)
        game.apply(option)
        twin.apply(option)
        compared += 1
    return compared


@pytest.mark.rule("2.4", "13")
@pytest.mark.parametrize(
    ("name", "seed"), [("red-flag", 1), ("red-flag", 2), ("sedan-1989", 3), ("fulda-gap", 4)]
)
def test_hidden_facts_change_nothing_for_the_other_side(name, seed, tmp_path):
    game, chance, compared, positions = rs.Game(name, seed), random.Random(seed), 0, 0
    while (decision := game.decision) and positions < 5:
        side = decision.side
        if decision.kind == "movement" and game.turn and chance.randrange(12) == 0:
            twin = with_other_secrets(game, ENEMY[side], chance)
            assert twin.digest() != game.digest()
            assert twin.view(side).to_dict() == game.view(side).to_dict()
            assert twin.view(side).scores == game.view(side).scores
            assert twin.decision == decision
            assert twin.view(side).sample(1).digest() == game.view(side).sample(1).digest()
            assert refusals(twin, side) == refusals(game, side)
            if not positions:
                for each, file in ((game, "one.html"), (twin, "other.html")):
                    each.write_report(tmp_path / file, side)
                assert (tmp_path / "one.html").read_bytes() == (
                    tmp_path / "other.html"
                ).read_bytes()
            compared += compare_onward(game, twin, side, chance)
            positions += 1
        option = chance.choice(decision.options)
        game.apply(chance.choice(decision.options) if option.verb == "end" else option)
    assert compared >= 15


@pytest.fixture(scope="module")
def quiet_sky():
    pact = {
        "W-FIGHTER": flyer("fighter", "east"),
        "W-MULTI": flyer("multirole", "east"),
        "W-BOMBER": flyer("bomber", "east"),
    }
    return skies({"N-1": flyer("fighter", "west")}, pact, nato={"N-FOOT": unit("foot", "0205")})


@pytest.mark.rule("7.1.3", "13")
def test_the_enemys_modes_and_undetected_aircraft_leave_the_same_trace(quiet_sky, tmp_path):
    traces = []
    for modes, sweep in (
        (["offensive W-FIGHTER"], "sweep 0507 with W-FIGHTER"),
        (["intercept W-FIGHTER", "offensive W-BOMBER"], "sweep 0507 with W-MULTI"),
    ):
        game = rs.Game(quiet_sky, seed=1)
        for order in modes:
            game.apply(order)
        skip_to(game, "first-initiative").apply(sweep)
        assert events(game, "flight-ended")
        skip_to(game, "third-reaction")
        game.write_report(tmp_path / "nato.html", "nato")
        report = (tmp_path / "nato.html").read_bytes()
        traces.append((game.view("nato").to_dict(), game.decision, report))
    assert traces[0] == traces[1]


@pytest.mark.parametrize("name", ["red-flag", "sedan-1989", "fulda-gap"])
def test_a_sample_fits_the_view_at_any_time_and_can_be_played_out(name):
    game, chance, sampled = rs.Game(name, seed=3), random.Random(3), set()
    while decision := game.decision:
        moment = (game.turn, decision.kind, decision.side)
        if decision.kind in ("air-mode", "movement", "repair") and moment not in sampled:
            sampled.add(moment)
            check_sample(game)
        game.apply(chance.choice(decision.options))
    assert len(sampled) >= 8


def test_a_repair_stays_secret_after_the_unit_is_lost(quiet_sky):
    state = rs.Game(quiet_sky, seed=1)._driver.state.copy()
    state.repaired = frozenset({"W-BOMBER"})
    lose(state, "W-BOMBER", "it was on the ground", "16.1.1", seen=False)
    assert known_to(state, "wp").repaired == {"W-BOMBER"}
    assert not known_to(state, "nato").repaired
