"""The advanced and optional rules in terminal play and in the summary."""

import json
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import redstrike as rs
from redstrike.cli.output import some_of
from redstrike.cli.terminal import card_wording
from redstrike.model.conditions import Effect

SCENARIO = """
turns: 2
initiative: wp
rules: advanced
map: central-europe
area: {south_west: 1112, north_east: 2029}
strategic_map: north-atlantic
types: {rifles: {size: brigade, strength: 3, movement: 6}}
units: {BLUE: {side: nato, type: rifles}, RED: {side: wp, type: rifles}}
setup: {BLUE: 1318, RED: 1626}
sides: {wp: {special_forces: 2}}
lines: {coastal: {supply: 20, supply_with_cards: 12}, western: 30}
special_rules:
  upheaval:
    when: {count: turn, at_most: 1}
    then:
      - {do: bad-weather}
      - {do: hit-line, line: western, amount: 5}
      - {do: move-front, side: wp, amount: 2}
      - {do: join, side: nato, country: SWE}
      - {do: unrest, where: 1318, turns: 2}
"""
PACT = "play war.yaml --seed 1 --wp human --nato random --save g.json"


@pytest.fixture(autouse=True)
def _scenario(run):
    Path("war.yaml").write_text(SCENARIO, encoding="utf-8")


def words(result):
    return " ".join(result.stdout.split())


def test_situation_tells_of_weather_lines_norway_and_special_forces(run):
    shown = words(run(PACT, "situation", "hex P21", "hex 1318", "hex E24"))
    for told in (
        "The weather is bad this turn [30.14]",
        "The coastal line (F24 F23 F22 F21 F20): open; 20 supply points a turn",
        "E20): cut; 5 hits of 5 in E24; its troops are 1 turn late",
        "The Norwegian front is in P21, 8 from I17",
        "Pact special forces: 2 missions left this turn",
        "SWE has joined NATO",
        "Civil unrest: 1318 (to turn 2)",
        "2 special forces missions; bad weather",
        "The western line of communication: anti-air 7, 5 hits",
    ):
        assert told in shown
    assert "The Norwegian front" in shown.partition("wp> hex P21")[2].partition("wp>")[0]
    assert "Civil unrest" in shown.partition("wp> hex 1318")[2].partition("wp>")[0]


def test_a_standard_game_has_no_cards_and_no_front(run):
    shown = words(run(f"{PACT} --rules standard", "situation", "cards"))
    assert "Standard rules, with no options" in shown
    assert "This game has no cards." in shown
    assert "Norwegian" not in shown


def test_a_hand_is_shown_with_what_each_card_does_and_only_to_its_holder(run):
    shown = words(run(f"{PACT} --option cards", "cards"))
    game = rs.Game.load("g.json")
    hands, decks = game.view().world.hands, game.scenario.tables.cards.decks
    for card in (decks["wp"][id] for id in hands["wp"]):
        assert f"'{card.title}'. {card.text}" in shown
        assert f"{card.supply} supply points, or: {card_wording.event_in_words(card)}" in shown
    assert "The other side holds 2 cards" in shown
    assert not any(id in shown or decks["nato"][id].title in shown for id in hands["nato"])


def test_two_people_are_warned_that_cards_are_secret(run):
    assert (
        "This choice is secret"
        in run("play war.yaml --option cards --wp human --nato human").stdout
    )


def test_every_effect_and_every_bundled_card_has_words():
    assert set(card_wording._EFFECTS) == set(get_args(get_type_hints(Effect)["do"]))
    card = {
        "title": "Strike",
        "supply": 5,
        "once": True,
        "when": [
            {"count": "captured", "side": "wp", "target": "city"},
            {"count": "defcon", "at_most": 3},
        ],
        "then": [{"do": "add-rail", "side": "wp", "amount": -2}, {"do": "unrest", "where": "POL"}],
    }
    changed = rs.vary(
        rs.load_scenario("war.yaml"), tables={"cards": {"decks": {"wp": {"x": card}}}}
    )
    decks = changed.tables.cards.decks
    told = {id: card_wording.event_in_words(c) for deck in decks.values() for id, c in deck.items()}
    assert not any("None" in each for each in told.values())
    assert told["x"] == (
        "-2 rail capacity for the Pact; civil unrest in pol, if captured (the Pact, city) is "
        "above 0 and defcon is at most 3 (once only)"
    )


def test_the_summary_has_the_turns_headlines_and_cards(run):
    line = "play war.yaml --seed 1 --wp random --nato random --option cards --turns 1 --save g.json"
    shown, facts = words(run(line)), json.loads(run(f"{line} --json").stdout)
    game = rs.Game.load("g.json")
    played = [
        e for e in game.events if e.kind == "card-played" and e.use == "event" and e.effective
    ]
    assert played
    for event in played:
        assert f"played '{event.title}'" in shown
        assert facts["world"][event.side]["events"] == [event.title]
    for told in ("Turn 1, in bad weather", "The western line is cut", "Sweden joins NATO"):
        assert told in shown
    assert facts["norwegian_front"] == "P21"


def test_a_long_list_is_cut_short():
    assert some_of([*"ABCDEFGH"]) == "A, B, C, D, E, F, G, H"
    assert some_of([*"ABCDEFGHI"]) == "A, B, C, D and 5 more"
