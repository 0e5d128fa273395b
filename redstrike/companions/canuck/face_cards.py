"""Drawing from the deck, and what its face cards bring: Allied advances and Axis sweeps [5.0]."""

from redstrike.companions.canuck import events, reckoning
from redstrike.companions.canuck.choices import choose_cards, choose_losses
from redstrike.companions.canuck.contests import contest, lose, pick, weaken
from redstrike.companions.canuck.pieces import (
    BLACK_NUMBERS,
    RED_FACES,
    RED_NUMBERS,
    Cards,
    pile,
    without,
)
from redstrike.companions.canuck.position import DEFEND, Attempt
from redstrike.companions.canuck.state import State
from redstrike.companions.canuck.victory import end
from redstrike.engine.decisions import Procedure


def draw(state: State) -> Procedure[None]:
    """The deck is never empty, since the game ends as the last red face card leaves it."""
    state.draws -= 1
    card = yield from _turn_up(state, "4.0")
    state.emit(events.Drew(rule="2.0", card=card))
    if card in RED_NUMBERS:
        state.hand = pile(state.hand, [card])
    elif card in BLACK_NUMBERS:
        state.axis_deck = pile(state.axis_deck, [card])
    else:
        state.removed = pile(state.removed, [card])
        yield from _advance(state) if card in RED_FACES else _start_sweep(state)


def _turn_up(state: State, rule: str) -> Procedure[str]:
    card = yield from pick(state.deck, rule, "a card from the deck")
    state.deck = without(state.deck, (card,))
    return card


def _advance(state: State) -> Procedure[None]:
    """Burn cards as far as a red number [5.1]. A red face card among them still marks time."""
    burnt: Cards = ()
    kept = None
    while not kept and state.advances < len(RED_FACES):
        card = yield from _turn_up(state, "5.1")
        if card in RED_NUMBERS:
            kept, state.hand = card, pile(state.hand, [card])
        else:
            burnt, state.removed = (*burnt, card), pile(state.removed, [card])
    state.emit(events.Advanced(rule="5.1", advances=state.advances, burnt=burnt, kept=kept))
    if state.advances == len(RED_FACES):
        end(state, "allies")


def _start_sweep(state: State) -> Procedure[None]:
    """Removed garrisons come back, and the strongest of all picks a target [5.2]."""
    for area, strength in state.garrisons.items():
        if not strength:
            state.garrisons[area] = state.tables.returning_garrison
            state.emit(events.Garrisoned(rule="5.2", area=area, strength=state.garrisons[area]))
    threats = dict(reckoning.threats(state))
    garrison = yield from _break_tie(list(threats), "the garrison that sweeps")
    target = None
    if threats[garrison]:
        target = yield from _break_tie(threats[garrison], "the area that is swept")
        state.attempt = Attempt(DEFEND, target, state.forces[target], garrison=garrison)
    strength = state.garrisons[garrison]
    state.emit(events.Swept(rule="5.2", garrison=garrison, strength=strength, area=target))


def _break_tie(areas: list[str], purpose: str) -> Procedure[str]:
    return areas[0] if len(areas) == 1 else (yield from pick(areas, "5.2", purpose))


def defend(state: State, attempt: Attempt) -> Procedure[None]:
    """The garrison pays for every counter that beat it off, or that it destroyed [5.2]."""
    attempt = yield from choose_cards(state, attempt)
    toll = attempt.force
    if not (yield from contest(state, attempt)).won:
        toll = yield from choose_losses(attempt.force, state.garrisons[attempt.garrison], "5.2")
        lose(state, attempt.area, toll, "5.2")
        if toll.bases and attempt.cards:
            state.discards = without(state.discards, attempt.cards)
            state.removed = pile(state.removed, attempt.cards)
            state.emit(events.Forfeited(rule="5.2", cards=attempt.cards))
    weaken(state, attempt.garrison, toll.size, "5.2")
    state.attempt = None
    if not state.bases:
        end(state, "last base")
