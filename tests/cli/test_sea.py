"""The war at sea, and nuclear and chemical war, at the command line."""

import json
from pathlib import Path

import pytest
from attrs import evolve
from naval_air import scene
from seas import ship
from skies import AIRCRAFT, flyer

import redstrike as rs
from redstrike.cli.nbc_summary import nbc_war
from redstrike.cli.terminal import air_screens, nbc_screens, sea_screens, session
from redstrike.cli.terminal.news import show_events
from redstrike.cli.terminal.options import show_options
from redstrike.engine.decisions import Option, Options
from redstrike.engine.events import Log
from redstrike.model.escalation import Cloud
from redstrike.model.nbc_events import ChemicalAttack, NuclearStrike
from redstrike.model.sea_events import ContactsChanged, Sailed
from redstrike.views.view import View

SCENARIO = """
redstrike: scenario
format: 1
name: narrows
kind: exercise
turns: 2
initiative: nato
map: central-europe
area: {south_west: 3002, north_east: 4818}
strategic_map: north-atlantic
oob: [ship-classes, us-navy, royal-navy, soviet-navy]
escalation: {nuclear: true}
mines: {skagerrak: 2}
naval_setup:
  US-CGN37: 3507
  NATO-C1: {hex: C8, cargo: {port: brest, supply: 30}}
  UK-F92: {hex: 3505, turn: 2}
  SU-SAG2: {hex: 3707, detected: true}
  SU-SSN1: M15
  SU-SAG1: N17
"""
IDLE = "class Idle:\n    def choose(self, view, decision):\n        return decision.options[0]\n"
NATO = "play narrows.yaml --seed 1 --nato human --wp random"


@pytest.fixture(autouse=True)
def _scenario(run):
    Path("narrows.yaml").write_text(SCENARIO, encoding="utf-8")


def reply(result, typed):
    return " ".join(result.stdout.rpartition(f"nato> {typed}\n")[2].partition("nato> ")[0].split())


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("fleet", ["3507 US-CGN37", "30 supply points to Brest (C15)", "UK-F92 (turn 2)"]),
        ("fleet", ["activation", "detected: SU-SAG2 3707", "contacts: M15, N17"]),
        ("fleet enemy", ["3707 SU-SAG2", "Undetected: SU-SSN1, SU-SAG1"]),
        ("mines", ["Skagerrak 2", "North Sea 0"]),
        ("defcon", ["DEFCON 4", "NATO has no nuclear release"]),
        ("unit us-cgn37", ["California class", "at range", "3507"]),
        ("unit su-ssn1", ["submarine", "It is not detected"]),
        ("unit uk-f92", ["has not arrived"]),
        ("unit us-cgn3", ["did you mean 'US-CGN37'?"]),
        ("hex 3707", ["Sea zone: North Sea", "SU-SAG2"]),
        ("hex m15", ["strategic map", "An undetected Pact contact", "By sea for 10 points"]),
        ("hex c15", ["Port: Brest (NATO)"]),
        ("hex arctic-box", ["a holding box of NATO"]),
        ("hex k10", ["KEFLAVIK"]),
        ("hex z99", ["Z99"]),
        ("reach nato-c1", ["10 B7-B8 C7 C9 D7-D8"]),
        ("reach nato-c1 us-cgn37", ["only ships in one hex"]),
        ("reach su-ssn1", ["not a ship in sight"]),
        ("distance nato-c1 c13", ["50 movement points", "at least 2 whole moves"]),
        ("distance us-cgn37 to su-sag2", ["The range is 2"]),
        ("distance us-cgn37 su-ssn1", ["not a ship in sight"]),
        ("distance", ["Name a ship and a place"]),
        ("odds su-sag2", ["US-CGN37 3507 anti-ship"]),
        ("odds su-sag2 nato-c1", ["No such ship has a weapon"]),
        ("odds su-ssn1", ["not a ship in sight"]),
        ("help sea", ["sail SHIP... to PLACE", "land UNIT at HEX"]),
        ("standing return-fire", ["whether a ship fires back"]),
        ("sail us-cgn37", ["attack SU-SAG2", "hits at best", "contacts: M15, N17"]),
    ],
)
def test_the_aids_know_the_war_at_sea(run, typed, told):
    shown = reply(run(NATO, typed), typed)
    assert [text for text in told if text not in shown] == []


def test_an_air_unit_is_described_with_what_it_does_at_sea(run):
    shown = reply(run("play red-october --seed 1 --nato human", "unit us-vp24"), "unit us-vp24")
    assert "anti-submarine" in shown
    assert "finds submarines" in shown


def test_the_aids_do_not_tell_which_hidden_ship_is_where(run):
    typed = ("fleet", "fleet enemy", "hex m15", "unit su-ssn1", "odds su-sag1", "reach su-sag1")
    first = run(f"{NATO} --save a.json", *typed).stdout
    swapped = SCENARIO.replace("SSN1: M15", "SSN1: N17").replace("SAG1: N17", "SAG1: M15")
    Path("narrows.yaml").write_text(swapped, encoding="utf-8")
    assert run(f"{NATO} --save a.json", *typed).stdout == first


def test_a_force_under_way_reaches_as_far_as_its_points_left(run):
    shown = reply(run(NATO, "sail nato-c1", "c11", "reach"), "reach")
    assert "C12" in shown
    assert "C13" not in shown


def test_an_attack_shows_its_mean_hits_and_is_told_without_bare_rolls(run):
    result = run(NATO, "sail us-cgn37", "su-sag2", "1")
    view = rs.Game(rs.load_scenario("narrows.yaml"), seed=1).view("nato")
    mean = view.sea.mean_hits("US-CGN37", "SU-SAG2")["anti-ship"]
    assert f"anti-ship US-CGN37 {mean:.1f} hits on average" in reply(result, "su-sag2")
    assert "fires on SU-SAG2" in result.stdout
    assert "Roll for" not in result.stdout
    assert "NATO fired 1 shot from ships" in result.stdout


def test_strategic_hexes_are_gathered_in_runs(capsys):
    hexes = [f"{row}{column}" for row in "IJ" for column in range(1, 14)]
    show_options(Options([Option("stop")], to=[*sorted(hexes), "ARCTIC-BOX"]), lambda _: "")
    assert capsys.readouterr().out.splitlines()[1] == "  to: ARCTIC-BOX, I1-I13, J1-J13"


def test_the_news_has_only_the_enemys_latest_contacts(capsys):
    reports = (("wp", "M15"), ("wp", "M14"), ("nato", "C8"))
    show_events([ContactsChanged(rule="13", side=s, hexes=(hex,)) for s, hex in reports], "nato")
    assert capsys.readouterr().out == "  Undetected ships of the Pact are in M14 [13]\n"


def test_a_voyage_is_told_in_one_line(capsys):
    legs = (("C8", "C9"), ("C9", "C10"))
    show_events([Sailed(rule="11.3", side="wp", ships=("SU-SAG1",), route=r) for r in legs], "nato")
    assert capsys.readouterr().out == "  SU-SAG1 sails from C8 to C10 [11.3]\n"


def test_undo_does_not_take_back_the_computers_order(run):
    Path("idle.py").write_text(IDLE, encoding="utf-8")
    shown = run("play narrows.yaml --seed 1 --nato idle:Idle --wp human", "undo").stdout
    assert "nothing to undo since the last roll, reveal or choice by the other side" in shown


def test_a_shared_screen_is_erased_between_two_fleets(run, monkeypatch):
    erased, hide = [], session.Terminal._hide_secrets
    monkeypatch.setattr(
        session.Terminal,
        "_hide_secrets",
        lambda self: erased.append(self._secret_of) or hide(self),
    )
    run(f"{NATO} --wp human", "fleet", "end")
    assert [side for side in erased if side] == ["nato", "wp"]


def test_the_summary_counts_the_ships_lost(run):
    Path("narrows.yaml").write_text(
        SCENARIO.replace("true}\n  SU", "true, hits: 2}\n  SU"), "utf-8"
    )
    attack = ("sail us-cgn37", "su-sag2", "1")
    lines = (f"{NATO} --seed {seed} --save a.json" for seed in range(40))
    line = next(line for line in lines if "is sunk" in run(line, *attack).stdout)
    assert "lost 1 naval unit (SU-SAG2)" in run(line, *attack).stdout
    facts = json.loads(run(f"{line} --json", *attack).stdout)
    assert facts["sea"]["wp"]["lost"] == ["SU-SAG2"]
    assert facts["sea"]["nato"]["shots"] == 1
    assert facts["defcon"] == 4


def test_the_summary_counts_nuclear_and_chemical_attacks():
    strike = NuclearStrike(rule="18.2", side="wp", hex="1315", magnitude="small", hits=2)
    wars = nbc_war([strike, strike, ChemicalAttack(rule="18.3", side="nato", hex="1315")])
    assert wars["wp"].news() == ["made 2 nuclear strikes"]
    assert wars["nato"].to_dict() == {"nuclear_strikes": 0, "chemical_attacks": 1}


def test_the_markers_of_a_nuclear_war_are_shown(capsys):
    state = rs.Game(rs.load_scenario("narrows.yaml"), seed=1).view()._known
    markers = {"strikes": ("3507",), "clouds": (Cloud("M15"),)}
    state.escalation = evolve(
        state.escalation, defcon=3, released=("wp",), first_strike="wp", **markers
    )
    view = View(lambda: state, Log(), "nato", None)
    nbc_screens.show_escalation(view)
    nbc_screens.show_markers_in(view, "M15")
    shown = capsys.readouterr().out
    told = ("DEFCON 3", "Pact has nuclear release, and struck first", "Nuclear attack: 3507")
    assert [text for text in told if text not in shown] == []
    assert shown.endswith("  Contaminated\n")


def test_a_counter_shows_the_ranges_that_bad_weather_leaves(capsys):
    harpoon = {"anti_ship": 6, "anti_ship_range": 4}
    types = {"hornet": AIRCRAFT["fighter"] | harpoon | {"long_range": [6, 5, 4, 3]}}
    fleet = {"N-1": ship("group", "0505", anti_submarine=3, anti_submarine_range=2, **harpoon)}
    view = rs.Game(scene(fleet, nato_air={"A-1": flyer("hornet", "west")}, aircraft=types)).view()
    view._known.world = evolve(view.world, bad_weather=True)
    sea_screens.show_ship(view, "N-1")
    air_screens.show_air_unit(view, "A-1")
    shown = " ".join(capsys.readouterr().out.split())
    assert shown.count("anti-ship 6 at range 2 in this weather (4 in fair)") == 2
    assert "anti-submarine 3 at range 1 in this weather (2 in fair)" in shown
    assert "long-range 6/5/4/3 to range 2 in this weather (4 in fair)" in shown
