"""Operation Canuck as a program: random play, odds, secrets, saves, maps and agents."""

import json
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from statistics import fmean

import pytest
from canuck_table import ARMY, lay_out, stack
from random_play import check_passing, play_and_check

from redstrike import DataError, IllegalOrder
from redstrike.companions import canuck
from redstrike.companions.canuck import Force, Game
from redstrike.companions.canuck.pieces import PACK, pile
from redstrike.engine.files import companion_file

PILES = ("deck", "hand", "discards", "axis_deck", "axis_discards", "removed")
KINDS = {"operation", "groups", "leaders", "cards", "losses", "from", "to", "place", "base"}
MAP = companion_file("canuck-map.yaml").read_text()


def check_invariants(game):
    view = game.view()
    piles = [getattr(view, name) for name in PILES]
    assert pile(*piles) == PACK
    assert all(each == pile(each) for each in piles)
    total = sum(view.forces.values(), view.unused)
    lost = sum(event.force.leaders for event in view.events if event.kind == "lost")
    assert total == Force(8, 4 - lost, 4)
    for force in (view.unused, *view.forces.values()):
        assert min(force.groups, force.leaders, force.bases) >= 0
    assert all(view.forces[area].bases == 1 for area in view.bases)
    assert set(view.bases) <= set(view.map.base_areas)
    assert all(0 <= strength <= 6 for strength in view.garrisons.values())
    assert game.over or view.advances < 6


def test_random_play_meets_every_kind_of_decision(tmp_path):
    kinds = set()
    for seed in range(12):
        game = Game(seed, free_setup=seed % 4 == 0)
        check_passing(game)
        path = tmp_path / "game.json"
        kinds = play_and_check(game, seed, check_invariants, path, 25, kinds, True, seed % 2)
    assert kinds == KINDS


def test_the_first_option_always_ends_the_game():
    game = Game(2, free_setup=True)
    for _ in range(500):
        if not game.over:
            game.apply(game.decision.options[0])
    assert game.over


def every_outcome(game, order, faces=()):
    """The exact chance of success, by playing the order with every face of every draw."""

    def face(roll):
        if roll.purpose != "an Axis card":
            return None
        if not left:
            raise LookupError(roll.faces)
        return left.pop(0)

    twin, left = game.copy(), list(faces)
    twin.roll_with(face)
    try:
        twin.apply(order)
    except LookupError as error:
        (sides,) = error.args
        return sum(every_outcome(game, order, (*faces, n + 1)) for n in range(sides)) / sides
    return Fraction(next(event.won for event in twin.events if event.kind == "resolved"))


@pytest.mark.parametrize(
    "order",
    [
        "ambush alba with 2 groups 1 leader no cards",
        "ambush alba with 2 groups 1 leader cards 2H 4D",
        "sabotage alba cards 4D",
        "move cards 2H",
        "train cards 4D",
        "build cards 4D",
        "supply cards 2H",
        "defend cards 4D",
    ],
)
@pytest.mark.parametrize(("deck", "discards"), [("AS 4S 8C 10C", "2C"), ("", "AS 4S 8C 10C")])
def test_the_odds_are_those_of_playing_every_draw(order, deck, discards):
    is_sweep = order.startswith("defend")
    piles = {"axis_discards": discards, "deck": "KD KS" if is_sweep else "KD"}
    game = lay_out("2H 4D", deck, {"alba": 3}, alba=Force(6, 4), **piles)
    if is_sweep:
        stack(game, "KS").apply("pause castino")
    assert 0 < game.view().odds(order) < 1
    assert game.view().odds(order) == every_outcome(game, order)


def test_the_odds_when_the_axis_deck_runs_out_part_way():
    game = lay_out("2H", "5S", {"alba": 3}, axis_discards="AC 2C 9C", deck="KD 9S", alba=ARMY)
    order = "sabotage alba no cards"
    assert game.view().odds(order) == every_outcome(game, order) == Fraction(1, 3)


def test_the_odds_of_a_sweeps_target_are_those_of_play():
    game = lay_out(garrisons={"canelli": 4, "neive": 4, "bra": 4}, castino=Force(2, 0, 1))
    assert game.view().sweep_targets == {"mango": Fraction(1, 2), "castino": Fraction(1, 6)}
    assert game.view().sweep_chance == Fraction(6, 48)
    seen = Counter()
    for faces in product((1, 2, 3), (1, 2)):
        twin = game.copy()
        twin.fix_dice(game.view().deck.index("KS") + 1, *faces)
        twin.apply("pause castino")
        seen[next(event.area for event in twin.events if event.kind == "swept")] += 1
    assert seen == {"mango": 3, "castino": 1, None: 2}


@pytest.mark.parametrize(
    "order", ["ambush bra", "move", "defend bra", "pause alba", "move cards 9D"]
)
def test_what_is_illegal_has_no_odds(order):
    with pytest.raises(IllegalOrder):
        lay_out(alba=ARMY).view().odds(order)


def test_nothing_holds_the_order_of_the_deck():
    game = Game(5)
    twins = [game.copy(seed=seed) for seed in range(8)]
    assert all(twin.view().to_dict() == game.view().to_dict() for twin in twins)
    assert all(twin.digest() == game.digest() for twin in twins)
    for twin in twins:
        twin.apply("pause mango")
    assert len({twin.view().deck for twin in twins}) == 8
    assert "seed" not in json.dumps(game.view().to_dict())


def test_a_view_stays_as_it_was_and_changes_nothing():
    game = Game(5)
    view, digest = game.view(), game.digest()
    view.garrisons["alba"] = 0
    assert game.digest() == digest
    game.apply("pause mango")
    assert view.forces["mango"].groups == 2


def test_a_fixed_face_must_be_on_the_die():
    game = Game(5)
    game.fix_dice(45)
    with pytest.raises(ValueError, match="44 sides has no face 45"):
        game.apply("pause mango")
    game.fix_dice()
    assert game.digest() == Game(5).digest()
    game.apply("pause mango")
    assert game.view().forces["mango"].groups == 1


def test_the_sample_save_opens_in_mid_order_and_plays_on():
    game = Game.load(Path(__file__).with_name("canuck-format-1.json"))
    assert (game.decision.kind, game.view().attempt.force) == ("cards", Force(2, 1))
    assert canuck.play(game).ending == "allies"


def test_a_save_holds_its_map(tmp_path):
    (path := tmp_path / "map.yaml").write_text(MAP.replace("mango", "Barolo"))
    Game(1, map=path).save(tmp_path / "game.json")
    path.unlink()
    assert "barolo" in Game.load(tmp_path / "game.json").view().bases


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("[canale, bra]", "[canal, bra]", 9, "unknown area 'canal'; did you mean 'canale'"),
        ("[canale, bra]", "[montaldo]", 9, "not adjacent to itself"),
        ("[1, 1]", "[2, 1]", 10, "same place as montaldo"),
        ("[1, 1]", "[6, 1]", 9, "column from 1 to 5"),
        ("[1, 1]", "[1]", 9, "column from 1 to 5"),
        ("[1, 1]", "[0, 1]", 9, "not between"),
        ("corner,   at: [1, 1]", "croner, at: [1, 1]", 9, "did you mean 'corner'"),
        ("corner,   at: [1, 1]", "open, at: [1, 1]", 2, "needs 4 areas of kind corner"),
        ("alba", "asti", 2, "garrison area named alba"),
        ("[canale, bra]", "[]", 9, "adjacent to no area"),
        ("montaldo", "all", 9, "another meaning"),
        (MAP, "", 1, "is empty: its keys are areas"),
    ],
    ids=range(12),
)
def test_a_faulty_map_is_refused_with_its_line(tmp_path, old, new, line, message):
    (path := tmp_path / "map.yaml").write_text(MAP.replace(old, new))
    with pytest.raises(DataError, match=message) as refused:
        canuck.load_map(path)
    assert [problem.line for problem in refused.value.problems] == [line]


def test_the_sensible_agent_beats_random_play():
    sensible = [canuck.play(Game(seed, free_setup=seed == 0)).vp for seed in range(10)]
    random = [canuck.play(Game(seed), canuck.Random(seed)).vp for seed in range(10)]
    assert fmean(sensible) > 20 > 5 > fmean(random)


def test_the_sensible_agent_gives_up_its_last_leader_before_its_last_group():
    empty = dict.fromkeys(("montaldo", "mango", "novello", "castino"), Force(bases=1))
    game = lay_out("", "9S", {"alba": 1}, alba=Force(1, 1), **empty)
    game.apply("sabotage alba with 1 group 1 leader")
    assert canuck.Sensible().choose(game.view(), game.decision) == "lose 1 leader"


def test_the_sensible_agent_keeps_its_last_card_while_a_sweep_could_take_every_group():
    empty = dict.fromkeys(("montaldo", "mango", "novello", "castino"), Force(bases=1))
    game = lay_out("AH", "9S 10S", {"alba": 1, "bra": 6}, alba=Force(3, 1), **empty)
    assert "AH" not in canuck.Sensible().choose(game.view(), game.decision)


def test_the_sensible_agent_can_take_over_at_any_decision():
    for seed in range(4):
        game, chance = Game(seed, free_setup=seed == 0), canuck.Random(seed)
        while decision := game.decision:
            twin = game.copy()
            twin.apply(canuck.Sensible().choose(game.view(), decision))
            assert twin.digest() != game.digest()
            game.apply(chance.choose(game.view(), decision))


def test_the_library_and_its_command_line_load_without_the_game():
    code = "import sys, redstrike.cli; sys.exit('redstrike.companions.canuck' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
