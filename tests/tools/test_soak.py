"""A short soak, and proof that each of its checks fires on a fault that is planted for it."""

from itertools import count

import pytest
from attrs import evolve

import redstrike as rs
from redstrike.engine.driver import Driver
from redstrike.engine.events import Rolled
from redstrike.engine.listeners import _Listener
from redstrike.model.state import State
from redstrike.model.world import World
from redstrike.rules import notation, sequence
from redstrike.views import knowledge
from tools.soak import sections, trial
from tools.soak.__main__ import main
from tools.soak.players import Player
from tools.soak.setups import CAMPAIGNS, ROTA, Setup


@pytest.mark.parametrize("name", rs.bundled_scenarios())
def test_a_short_soak_finds_nothing(name, tmp_path):
    setup = Setup.of(ROTA.index(name))._replace(cut_off=150)
    totals = trial.Trial(setup, tmp_path / "game.json").run()
    assert [failure.traceback for failure in totals.failures] == []
    assert totals.counts["decisions"] > 20


def test_the_setups_have_every_scenario_rule_and_style():
    setups = [Setup.of(number) for number in range(1500)]
    assert len({(each.scenario, each.rules) for each in setups}) == 2 * len(rs.bundled_scenarios())
    assert {option for each in setups for option in each.options} == set(rs.OPTIONS)
    assert len({each.players["wp"].style for each in setups}) == 4
    assert {each.cut_off is None for each in setups if each.scenario in CAMPAIGNS} == {0, 1}


def test_the_totals_are_the_same_with_two_workers(capsys):
    reports = []
    for workers in "12":
        assert main(["--decisions", "200", "--seed", "1", "--workers", workers]) == 0
        reports.append([line for line in capsys.readouterr().out.split("\n") if "CPU" not in line])
    assert reports[0] == reports[1]
    assert "          0 failures" in reports[0]
    assert any(line.startswith("Never cited") for line in reports[0])


def test_a_failure_is_one_line_that_repeats_it_and_the_run_goes_on(monkeypatch, capsys):
    monkeypatch.setattr(sequence, "segment_order", crash_after(sequence.segment_order))
    assert main(["--decisions", "100"]) == 1
    lines = [line for line in capsys.readouterr().out.split("\n") if line.startswith("python")]
    assert len(lines) > 1
    command, _, what = lines[1].partition("  # ")
    assert "ZeroDivisionError" in what
    assert main(command.split()[3:]) == 1
    again = capsys.readouterr().out
    assert lines[1] in again
    assert "Traceback" in again


def test_sections_are_sorted_by_what_cited_them():
    cited = {("event", "15.5.4"), ("decision", "15.5.4"), ("decision", "11.2"), ("refusal", "2.6")}
    under, asked, refused, never = sections.sort_sections(cited).values()
    assert (under, asked, refused) == (["15.5"], ["11.2"], ["2.6"])
    assert "1.3" in never
    assert "15.5.4" not in never


def crash_after(procedure):
    def faulty(state):
        return (yield from procedure(state)) and 1 / 0

    return faulty


def after_each_order(patch, fault):
    patch.setattr(sequence, "review_hardening", fault)


def spin(state):
    while True:
        pass


def a_dead_end(patch):
    patch.setattr(Driver, "_wait_at", lambda driver, ask: setattr(driver, "ask", None))


def an_order_that_never_returns(patch):
    patch.setattr(trial, "STEP_SECONDS", 0.05)
    after_each_order(patch, spin)


def a_phase_that_never_ends(patch):
    patch.setattr(trial, "PHASE_STEPS", 80)
    move_on = sequence._move_on
    patch.setattr(sequence, "_move_on", lambda s: s.phase.activity == "movement" or move_on(s))


def a_debt(patch):
    after_each_order(patch, lambda state: setattr(state, "supply_points", {"nato": 9, "wp": -1}))


def a_refusal_that_rolls_a_die(patch):
    apply = rs.Game.apply

    def faulty(game, order):
        try:
            return apply(game, order)
        except rs.IllegalOrder:
            _, game._driver.dice = game._driver.dice.roll(10)
            raise

    patch.setattr(rs.Game, "apply", faulty)


def a_notation_that_crashes(patch):
    patch.setattr(notation, "parse", lambda text, options: options.named(text) or {}[text])


def text_that_means_another_option(patch):
    patch.setattr(notation, "parse", lambda text, options: options[0])


def undo_past_a_roll(patch):
    patch.setattr(Rolled, "reveals", False)


def undo_past_the_enemy(patch):
    record = Driver._record

    def faulty(driver, ask, option, by):
        driver._chooser = ask.decision.side
        return record(driver, ask, option, by)

    patch.setattr(Driver, "_record", faulty)


def a_copy_with_other_dice(patch):
    copy = rs.Game.copy
    patch.setattr(rs.Game, "copy", lambda game: copy(game, seed=99))


def a_save_that_forgets_its_dice(patch):
    load = rs.Game.load
    patch.setattr(rs.Game, "load", lambda path: load(path).copy(seed=99))


def a_rule_with_a_memory_of_its_own(patch):
    calls = count()
    after_each_order(patch, lambda state: setattr(state, "flights_flown", next(calls)))


def a_view_of_every_aircraft(patch):
    patch.setattr(knowledge, "_air_units", lambda state, side: state.air)


def a_view_of_the_enemys_hand(patch):
    patch.setattr(World, "known_to", lambda world, side: world)


def a_view_of_the_enemys_reserves(patch):
    patch.setattr("redstrike.views.view.known_to", lambda state, side: state.copy())


def options_that_depend_on_hidden_aircraft(patch):
    def faulty(state, side):
        return sum(unit.sorties + unit.hits for unit in state.air.values()) % 2

    patch.setattr("redstrike.rules.segment.can_fly", faulty)


def a_refusal_that_counts_hidden_aircraft(patch):
    def faulty(game, order, apply=rs.Game.apply):
        try:
            return apply(game, order)
        except rs.IllegalOrder:
            raise rs.IllegalOrder(f"{len(game.view().air.units())} aircraft say no") from None

    patch.setattr(rs.Game, "apply", faulty)


def secret_events_made_public(patch):
    emit = State.emit
    patch.setattr(State, "emit", lambda state, event: emit(state, evolve(event, seen_by=None)))


def a_listener_that_hears_everything(patch):
    patch.setattr(_Listener, "wants", lambda listener, event: True)


def a_view_with_every_event(patch):
    patch.setattr(rs.View, "events", property(lambda view: view._log))


GROUND, AIR = "crossing-swords", "red-flag"
FAULTS = [
    (a_dead_end, GROUND, None, "asks nothing"),
    (an_order_that_never_returns, GROUND, None, "EndlessLoop"),
    (a_phase_that_never_ends, AIR, None, "first-initiative does not end"),
    (a_phase_that_never_ends, AIR, "passing", "never ends the phase first-initiative"),
    (a_debt, GROUND, "invariants", "supply_points"),
    (a_refusal_that_rolls_a_die, GROUND, "garbled orders", "was refused, and changed the game"),
    (a_notation_that_crashes, GROUND, "garbled orders", "KeyError"),
    (text_that_means_another_option, GROUND, "options", "differs as text"),
    (undo_past_a_roll, AIR, "undo", "undo went past 'Roll"),
    (undo_past_the_enemy, GROUND, "undo", "past the other side's choice"),
    (a_copy_with_other_dice, AIR, "copies", "differs"),
    (a_rule_with_a_memory_of_its_own, GROUND, "copies", "differs when played on"),
    (a_save_that_forgets_its_dice, AIR, "saves", "differs"),
    (a_view_of_every_aircraft, AIR, "fog twins", "gives a secret away, in air"),
    (a_view_of_the_enemys_hand, GROUND, "fog twins", "gives a secret away, in world"),
    (options_that_depend_on_hidden_aircraft, AIR, "fog twins", "is asked differently"),
    (a_refusal_that_counts_hidden_aircraft, AIR, "fog twins", "aircraft say no"),
    (a_view_of_the_enemys_reserves, AIR, "secret choices", "gives a secret away"),
    (secret_events_made_public, AIR, None, "is told"),
    (a_listener_that_hears_everything, AIR, None, "hears"),
    (a_view_with_every_event, AIR, "secret events", "view has"),
]


@pytest.mark.parametrize(
    ("plant", "scenario", "check", "says"), FAULTS, ids=[fault[0].__name__ for fault in FAULTS]
)
def test_a_planted_fault_is_found(plant, scenario, check, says, monkeypatch, tmp_path):
    """Only the check that is named is made, and those of every step."""
    every = {name: 2 if name == check else 10**9 for name in trial.EVERY}
    monkeypatch.setattr(trial, "EVERY", every)
    players = dict.fromkeys(("nato", "wp"), Player("aggressive", haste=0, whole_orders=0))
    options = ("extended-strategic-war",) if scenario == GROUND else ()
    setup = Setup(1, scenario, "standard", options, False, {}, players, cut_off=None)
    plant(monkeypatch)
    [failure] = trial.Trial(setup, tmp_path / "game.json").run().failures
    assert says in failure.line
