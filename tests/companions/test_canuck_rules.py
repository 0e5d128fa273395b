"""Operation Canuck's rules, each from a position laid out for it. Figures are the rulebook's."""

import pytest
from canuck_table import ARMY, lay_out, stack, texts

from redstrike import IllegalOrder
from redstrike.companions.canuck import Force, Game

FIVE_ADVANCES = "JH QH KH JD QD"


def test_the_example_of_an_ambush():
    game = lay_out("4H 5D 2D", "6S 4C 9C", {"alba": 3}, alba=Force(2, 1))
    stack(game, "6S 4C 3H").apply("ambush alba with 2 groups 1 leader cards 4H 5D")
    view = game.view()
    assert (view.events[0].score, view.events[0].axis_score) == (16, 10)
    assert view.garrisons["alba"] == 1
    assert (view.discards, view.axis_discards) == (("4H", "5D"), ("6S", "4C"))
    assert view.hand == ("3H", "2D")


def test_the_example_of_a_supply_drop():
    game = lay_out("AH 4D", "6C 2S", discards="2D 8D 9H")
    stack(game, "6C 2D 8D 7C").apply("supply cards AH 4D")
    view = game.view()
    assert (view.events[0].score, view.events[0].axis_score) == (9, 6)
    assert (view.hand, view.discards) == (("2D", "8D"), ("AH", "9H", "4D"))
    assert view.axis_deck == ("2S", "7C")


def test_ruling_the_deal_is_of_number_cards_and_the_corners_are_manned():
    for seed in range(10):
        view = Game(seed).view()
        assert [card[-1] in "HD" for card in view.hand + view.axis_deck] == [True] * 4 + [False] * 4
        assert sum(card[0] in "JQK" for card in view.deck) == 12
        assert len(view.deck) == 44
        assert [strength in range(1, 7) for strength in view.garrisons.values()] == [True] * 6
        assert [force for force in view.forces.values() if force] == [Force(2, 1, 1)] * 4
        assert view.bases == view.map.of_kind("corner")


def test_the_free_set_up():
    game = Game(1, free_setup=True)
    assert game.view().hand == Game(1).view().hand
    game.apply("base benevello")
    for order in ("base benevello", "base alba"):
        with pytest.raises(IllegalOrder, match=r"base area that has none \[3.0\]"):
            game.apply(order)
    for order in ("base mango", "base castino", "base novello", "place 3g 4l in bossolasco"):
        game.apply(order)
    with pytest.raises(IllegalOrder, match=r"3\.0"):
        game.apply("place 1 group in alba")
    assert game.phase == "set-up"
    game.apply("place all in mango")
    forces = game.view().forces
    assert (forces["bossolasco"], forces["mango"]) == (Force(3, 4), Force(5, 0, 1))
    assert (game.turn, game.phase) == (1, "operations")


@pytest.mark.parametrize(
    ("order", "rule", "reason"),
    [
        ("ambush bra", "4.1", "no group or leader in Bra"),
        ("ambush castino", "4.1", "no garrison"),
        ("ambush alba with 2 groups cards 4H", "4.1", "only with a leader"),
        ("ambush neive with 2 groups", "4.1", "only with a leader"),
        ("ambush alba with 3 groups 1 leader", "4.1", "only 2 groups 1 leader"),
        ("ambush alba with 0 groups", "4.1", "at least one"),
        ("ambush alba with 1 group cards 4H 5D", "4.1", "at most 1 card"),
        ("sabotage alba cards 9H", "4.12", "your hand is 4H 5D"),
        ("sabotage alba cards 4H 4H", "4.12", "played already"),
        ("pause mango", "4.3", "Mango has none"),
        ("defend cards 4H", "5.2", "no sweep"),
        ("ambush", None, "alba"),
        ("ambush can", None, "canale or canelli"),
        ("ambush albq", None, "did you mean 'alba'"),
        ("ambsuh alba", None, "did you mean 'ambush'"),
        ("ambush alba with 2", None, "2 of what"),
        ("move alba cards 4H", None, "after the operation succeeds"),
        ("pause alba cards 4H", None, "does not take cards"),
        ("", None, "not an order"),
    ],
)
def test_an_illegal_order_is_refused_and_changes_nothing(order, rule, reason):
    game = lay_out("4H 5D", alba=Force(2, 1), neive=Force(2))
    before = game.digest(), game.decision, len(game.events)
    with pytest.raises(IllegalOrder, match=reason) as refused:
        game.apply(order)
    assert refused.value.rule == rule
    assert (game.digest(), game.decision, len(game.events)) == before


def test_small_steps_and_one_line_come_to_the_same():
    game = lay_out("4H 5D 6D", alba=ARMY)
    twin = game.copy()
    game.apply("Ambush ALB with 2g, 1l cards 4♥ 5d")
    for step in ("ambush alba", "groups 2", "leaders 1", "card 4H", "card 5D", "done"):
        twin.apply(step)
    assert game.events == twin.events


def test_undo_goes_back_to_the_last_card_seen():
    game = stack(lay_out("9H 2H"), "2S")
    game.apply("move cards 9H")
    assert not game.can_undo
    before = game.digest()
    game.apply("gather alba")
    game.apply("send 1 group from alba to bra")
    game.undo()
    game.undo()
    assert game.digest() == before


def test_cards_are_refused_while_counters_are_moved():
    game = stack(lay_out("9H 2H", alba=ARMY), "2S")
    for order in ("move cards 9H", "send from alba to bra"):
        game.apply(order)
    with pytest.raises(IllegalOrder, match="no cards are played"):
        game.apply("2 groups cards 2H")


def test_a_tied_ambush_fails_and_the_player_picks_a_loss_for_each_black_card():
    game = lay_out("2H 3D", "6S 4C", alba=Force(2, 1))
    stack(game, "6S 4C 2D").apply("ambush alba cards 2H 3D")
    assert texts(game) == ["lose 2 groups", "lose 1 group 1 leader"]
    with pytest.raises(IllegalOrder, match="must lose 2 counters"):
        game.apply("lose 1 group")
    game.apply("lose 1 leader 1 group")
    view = game.view()
    assert (view.forces["alba"], view.garrisons["alba"]) == (Force(1), 2)
    assert view.unused == Force(6, 0, 2)  # the leader is gone for good


def test_an_ambush_without_cards_takes_one_step_and_a_removal_scores():
    game = lay_out(garrisons={"bra": 1}, bra=ARMY)
    stack(game, "2S 2D").apply("ambush bra no cards")
    assert (game.view().garrisons["bra"], game.view().vp) == (0, 1)


@pytest.mark.parametrize(("cards", "score", "vp"), [("none", 12, 1), ("4H 5D 2H", 28, 3)])
def test_ruling_sabotage_scores_by_the_card_or_one_with_none(cards, score, vp):
    game = lay_out("4H 5D 2H", "2S 3S 9C", alba=ARMY)
    stack(game, "2S 3S 2D").apply(f"sabotage alba cards {cards}")
    view = game.view()
    assert (view.events[0].score, view.vp, view.garrisons["alba"]) == (score, vp, 2)


def test_ruling_the_draw_after_a_sabotage_is_from_the_deck():
    game = lay_out(discards="9D", alba=ARMY)
    stack(game, "2S 3S 7H").apply("sabotage alba no cards")
    assert "7H" in game.view().hand
    assert game.view().discards == ("9D",)


def test_ruling_sabotage_needs_a_garrison():
    with pytest.raises(IllegalOrder, match="no garrison"):
        lay_out(garrisons={"alba": 0}, alba=ARMY).apply("sabotage alba")


def test_a_failed_sabotage_costs_only_those_who_took_part():
    game = lay_out(garrisons={"alba": 3}, alba=ARMY)
    stack(game, "2S 3S 4S 2D").apply("sabotage alba with 1 group 1 leader no cards")
    assert game.view().forces["alba"] == Force(7, 3)


def test_ruling_the_axis_shuffles_only_when_it_must_draw():
    game = lay_out("9H 10H", "2S", axis_discards="3S 4S")
    stack(game, "2S 5C").apply("supply cards 9H")
    assert (game.view().axis_deck, game.view().axis_discards) == (("5C",), ("2S", "3S", "4S"))


def test_ruling_an_axis_short_of_cards_draws_what_there_is():
    game = lay_out("2H", "10S", {"alba": 4}, axis_discards="10C", alba=ARMY)
    stack(game, "10S 10C 2D").apply("sabotage alba no cards")
    kinds = {event.kind: event for event in game.events}
    assert "reshuffled" in kinds
    assert kinds["resolved"].axis_cards == ("10S", "10C")
    assert texts(game)[0] == "lose 4 groups"  # by the garrison's strength, not by the cards


@pytest.mark.parametrize(
    ("operation", "score"), [("train", 11), ("move", 11), ("build", 13), ("supply", 13)]
)
def test_each_operation_doubles_its_suit(operation, score):
    game = lay_out("3H 5D")
    game.apply(f"{operation} cards 3H 5D")
    assert game.view().events[0].score == score


def test_a_tied_operation_only_spends_its_cards():
    game = stack(lay_out("2H 3H"), "4S 2D")
    game.apply("move cards 2H")
    assert (game.decision.kind, game.view().hand) == ("operation", ("3H", "2D"))


def test_ruling_an_operation_needs_a_card_and_something_to_do():
    for order, reason in (("supply no cards", "one card"), ("train", "every"), ("build", "every")):
        with pytest.raises(IllegalOrder, match=reason):
            Game(1).apply(order)


def test_training_places_up_to_three_groups_at_bases():
    game = stack(lay_out("9H 2H"), "2S 2D")
    game.apply("train cards 9H")
    for order in ("place 1 group in novello", "place 4 groups in mango", "place 1l in mango"):
        with pytest.raises(IllegalOrder, match=r"4\.2"):
            game.apply(order)
    game.apply("place 2 groups in mango")
    game.apply("place castino")
    view = game.view()
    assert (view.forces["mango"].groups, view.forces["castino"].groups, game.turn) == (2, 2, 2)


def test_building_puts_a_base_where_there_is_none():
    game = stack(lay_out("9D 2H"), "2S 2D")
    game.apply("build cards 9D")
    assert game.decision.options.targets("base") == [
        "montaldo",
        "benevello",
        "novello",
        "bossolasco",
    ]
    game.apply("base benevello")
    assert "benevello" in game.view().bases


def test_ruling_a_move_takes_any_counters_anywhere():
    game = stack(lay_out("9H 2H", novello=Force(2, 1)), "2S 2D")
    for order in ("move cards 9H", "send all from castino to canale", "send 1l from nov to neive"):
        game.apply(order)
    forces = game.view().forces
    assert [forces[area] for area in ("canale", "neive")] == [Force(1), Force(0, 1)]
    assert [forces[area] for area in ("castino", "novello")] == [Force(bases=1), Force(2)]


def test_ruling_supply_takes_what_there_is_but_not_its_own_cards():
    game = stack(lay_out("9D", discards="AH"), "2S AH 7C")
    game.apply("supply cards 9D")
    assert (game.view().hand, game.view().discards) == (("AH",), ("9D",))


def test_a_pause_costs_a_group_and_resolves_each_card_in_turn():
    game = lay_out(garrisons={"bra": 3}, alba=ARMY)
    stack(game, "KS 2S 3S 4S 7H").apply("pause alba")
    assert (game.phase, game.view().forces["alba"]) == ("sweep", Force(7, 4))
    assert "7H" in game.view().deck
    game.apply("defend no cards")
    assert "7H" in game.view().hand


def test_an_advance_burns_cards_unresolved_as_far_as_a_red_number():
    game = stack(lay_out(), "JH KS 9C 7H 8H")
    game.apply("pause castino")
    view = game.view()
    assert (view.removed, view.hand) == (("JH", "KS", "9C"), ("5H", "7H", "8H"))
    assert "swept" not in [event.kind for event in view.events]


def test_ruling_a_burnt_red_face_card_counts_but_brings_no_card():
    game = stack(lay_out(), "JH QH 7H 9C")
    game.apply("pause castino")
    assert (game.view().advances, game.view().hand) == (2, ("5H", "7H"))


def test_ruling_the_game_ends_before_the_deck_is_empty():
    game = lay_out(deck="KH KD 9C")
    stack(game, "KH 9C KD").apply("pause castino")
    assert (game.result.ending, game.view().deck) == ("allies", ())


def test_the_sixth_red_face_card_ends_the_game_at_once():
    game = stack(lay_out(removed=FIVE_ADVANCES), "KD")
    game.apply("pause castino")
    assert (game.result.ending, game.view().hand) == ("allies", ("5H",))


def swept(game, then=""):
    """The pause's first card starts a sweep."""
    stack(game, f"KS {then}").apply("pause castino")
    return next(event for event in game.events if event.kind == "swept")


@pytest.mark.parametrize(
    ("garrison", "forces", "target"),
    [
        ("neive", {"alba": Force(1), "neive": Force(2)}, "alba"),
        ("neive", {"neive": Force(1), "canale": Force(3)}, "neive"),
        ("neive", {"canale": Force(3)}, "mango"),
        ("dogliani", {"novello": Force(1, 2), "bossolasco": Force(2)}, "novello"),
    ],
)
def test_a_sweeps_priorities(garrison, forces, target):
    event = swept(lay_out(garrisons={garrison: 5}, **forces))
    assert (event.garrison, event.area) == (garrison, target)


def test_ruling_a_sweep_reaches_only_adjacent_areas_and_may_find_nobody():
    game = lay_out(garrisons={"canelli": 5}, alba=ARMY)
    assert swept(game, "mango").area == "mango"
    game = lay_out(garrisons={"bra": 5, "neive": 0})
    assert swept(game, "7H").area is None
    assert [game.view().garrisons[area] for area in ("bra", "neive")] == [5, 1]


@pytest.mark.parametrize("garrison", ["bra", "neive"])
def test_chance_picks_among_the_strongest(garrison):
    game = lay_out(garrisons={"bra": 4, "neive": 4}, alba=ARMY)
    assert swept(game, garrison).garrison == garrison


def test_ruling_a_defence_adds_the_cards_values_and_counts_the_base():
    game = lay_out("3H 4D", garrisons={"neive": 3}, mango=Force(1, 0, 1))
    swept(game, "2S 3S 4S 7H")
    game.apply("defend cards 3H 4D")  # 9 against 9
    view = game.view()
    assert (view.forces["mango"], view.garrisons["neive"]) == (Force(1, 0, 1), 1)
    assert view.discards == ("3H", "4D")


@pytest.mark.parametrize(("losses", "removed"), [("3 groups", False), ("2 groups 1 base", True)])
def test_ruling_the_player_picks_a_sweeps_losses_and_cards_go_with_a_base(losses, removed):
    game = lay_out("AH 4D", garrisons={"neive": 3}, mango=Force(3, 0, 1))
    swept(game, "2S 3S 4S 7H")
    game.apply("defend cards AH")
    game.apply(f"lose {losses}")
    view = game.view()
    assert ("AH" in view.removed, "AH" in view.discards) == (removed, not removed)
    assert (view.garrisons["neive"], view.vp) == (0, 1)


def test_ruling_losing_the_last_base_is_a_defeat_whatever_the_points():
    game = lay_out(garrisons={"neive": 3}, vp=30, castino=Force(1))
    swept(game, "2S 3S 4S")
    game.apply("defend no cards")
    assert (game.result.ending, game.result.level, game.result.vp) == ("last base", "defeat", 30)
    assert game.view().garrisons["neive"] == 2


def test_ruling_leaders_alone_do_not_prevent_a_deadlock():
    game = stack(lay_out("", alba=Force(0, 4)), "9C 8C")
    game.apply("pause castino")
    assert (game.result.ending, game.result.level) == ("deadlock", "defeat")


def test_ruling_alba_scores_five_or_ten_and_never_both():
    game = lay_out(garrisons={"alba": 1, "canelli": 3}, removed=FIVE_ADVANCES, alba=ARMY)
    stack(game, "2S 7H").apply("ambush alba no cards")
    held = stack(game.copy(), "KD")
    held.apply("pause castino")
    assert held.result.points == {"garrisons": 1, "sabotage": 0, "alba": 10}
    swept(game, "mango 3S 4S 2S KD")
    game.apply("defend no cards")
    assert game.result.points["alba"] == 5


@pytest.mark.parametrize(("last", "points"), [("gather bra", 0), ("send 1g from alba to bra", 10)])
def test_ruling_alba_is_liberated_by_those_who_end_a_move_there(last, points):
    game = stack(lay_out("9H 2H", garrisons={"alba": 0}, novello=Force(1)), "2S 2D")
    for order in ("move cards 9H", "gather alba", last, "done"):
        game.apply(order)
    assert game.view().points["alba"] == points


@pytest.mark.parametrize(
    ("vp", "level"),
    [(5, "defeat"), (6, "small"), (10, "small"), (11, "medium"), (24, "medium"), (25, "great")],
)
def test_ruling_five_points_lose_and_twenty_five_are_a_great_victory(vp, level):
    game = stack(lay_out(removed=FIVE_ADVANCES, vp=vp), "KD")
    game.apply("pause castino")
    assert game.result.level.split()[0] == level
