"""The card phase [1.7, 30.3, 30.23]."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from redstrike.engine.decisions import Option, Options, Procedure, Refusal, Roll
from redstrike.model.cards import Card
from redstrike.model.events import Noted
from redstrike.model.sides import ENEMY, SIDES, Side, sentence_name
from redstrike.model.state import State
from redstrike.model.world_events import CardDrawn, CardPlayed
from redstrike.rules.asking import DONE, ask
from redstrike.rules.conditions import all_hold
from redstrike.rules.effects import take_effect
from redstrike.rules.supply import add_supply_points

RULE = "30.23"
USES = ("supply", "event")
Pile: TypeAlias = Literal["hands", "discards", "removed", "events_in_force"]
_ONE_OF_EACH = Refusal(RULE, "one card is played for its event, and one for supply")


def play_cards(state: State) -> Procedure[None]:
    """Both sides choose in secret. Supply is shown first, and then the events, by initiative."""
    sides = (state.initiative, ENEMY[state.initiative])
    table = state.scenario.tables.cards
    for side in sides:
        if state.turn == 1 and state.scenario.plays("extended-strategic-war"):
            yield from _deal_hand(state, side)
        short = side in state.world.overplayed
        yield from _draw(state, side, table.extended.short_draw if short else table.draw)
    chosen = {}
    for side in sides:
        chosen[side] = yield from _choose(state, side)
    state.mark_world(overplayed=tuple(side for side in SIDES if len(chosen[side]) > len(USES)))
    for use in USES:
        for side in sides:
            for id in (id for id in chosen[side] if chosen[side][id] == use):
                _put(state, "hands", side, (c for c in state.world.hands[side] if c != id))
                if use == "supply":
                    _play_for_supply(state, side, id)
                else:
                    yield from _play_event(state, side, id)


def draw_pile(state: State, side: Side) -> list[str]:
    """The cards that are in no other pile. It has no order: a card is picked as it is drawn."""
    world = state.world
    out = {id for pile in (world.hands, world.discards, world.removed) for id in pile.get(side, ())}
    return [id for id in _deck(state, side) if id not in out]


def _deck(state: State, side: Side) -> dict[str, Card]:
    return state.scenario.tables.cards.decks.get(side, {})


def _put(state: State, pile: Pile, side: Side, cards: Iterable[str]) -> None:
    piles = getattr(state.world, pile) | {side: tuple(cards)}
    state.mark_world(**{pile: {each: piles[each] for each in SIDES if piles.get(each)}})


def _add(state: State, pile: Pile, side: Side, id: str) -> None:
    _put(state, pile, side, (*getattr(state.world, pile).get(side, ()), id))


def _draw(state: State, side: Side, number: int) -> Procedure[None]:
    """When the pile runs out, the discards make a new one [1.7]."""
    for _ in range(number):
        if not draw_pile(state, side) and side in state.world.discards:
            _put(state, "discards", side, ())
            state.emit(Noted(rule="1.7", note=f"{sentence_name(side)} shuffles its discards"))
        if not (pile := draw_pile(state, side)):
            return
        roll = yield Roll(len(pile), RULE, "a card", seen_by=side)
        id = pile[(roll - 1) % len(pile)]  # a face that was fixed may be too high
        _add(state, "hands", side, id)
        title = _deck(state, side)[id].title
        state.emit(CardDrawn(rule=RULE, side=side, card=id, title=title, seen_by=side))


def _deal_hand(state: State, side: Side) -> Procedure[None]:
    """The cards that are not kept go back unseen [30.3]."""
    table = state.scenario.tables.cards.extended
    yield from _draw(state, side, table.dealt)
    while len(hand := state.world.hands.get(side, ())) > table.kept:
        prompt = f"Put a card back in the deck, until {table.kept} are left"
        option = yield from ask(side, "hand", "30.3", prompt, Options(discard=hand))
        _put(state, "hands", side, (id for id in hand if id != option.target))


def _choose(state: State, side: Side) -> Procedure[dict[str, str]]:
    """The use of each card to be played. After one of each, any more are the player's choice."""
    chosen: dict[str, str] = {}
    while hand := [id for id in state.world.hands.get(side, ()) if id not in chosen]:
        owed = [use for use in USES if use not in chosen.values()]
        option = yield from ask(
            side,
            "card",
            RULE if owed else "30.3",
            f"Play a card for {' or '.join(owed)}" if owed else "Play another card, or be done",
            Options([] if owed else [DONE], **dict.fromkeys(owed or USES, hand)),
            explain=lambda option: _explain(state, side, option),
        )
        if option.target is None:
            break
        chosen[option.target] = option.verb
    return chosen


def _explain(state: State, side: Side, option: Option) -> Refusal | None:
    id = (option.target or "").lower()
    if option.verb in USES and id not in state.world.hands[side]:
        return Refusal(RULE, f"the cards in hand are {', '.join(state.world.hands[side])}")
    return _ONE_OF_EACH if option.verb in (*USES, DONE.verb) else None


def _play_for_supply(state: State, side: Side, id: str) -> None:
    card = _deck(state, side)[id]
    state.emit(CardPlayed(rule=RULE, side=side, card=id, title=card.title, use="supply"))
    _add(state, "discards", side, id)
    add_supply_points(state, side, card.supply, f"the card '{card.title}'", RULE)


def _play_event(state: State, side: Side, id: str) -> Procedure[None]:
    card = _deck(state, side)[id]
    happens = all_hold(state, card.when)
    state.emit(
        CardPlayed(rule=RULE, side=side, card=id, title=card.title, use="event", effective=happens)
    )
    _add(state, "removed" if happens and card.once else "discards", side, id)
    if happens:
        _add(state, "events_in_force", side, id)
        for effect in card.then:
            yield from take_effect(state, effect, card.title, RULE)
