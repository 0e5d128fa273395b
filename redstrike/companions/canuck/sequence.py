"""The set-up [3.0], and what comes next at any moment."""

from redstrike.companions.canuck import events
from redstrike.companions.canuck.arranging import arrange, place
from redstrike.companions.canuck.contests import pick
from redstrike.companions.canuck.face_cards import defend, draw
from redstrike.companions.canuck.operations import operate
from redstrike.companions.canuck.pieces import BLACK_NUMBERS, RED_NUMBERS, Cards, pile, without
from redstrike.companions.canuck.state import State
from redstrike.companions.canuck.victory import end, is_deadlocked
from redstrike.engine.decisions import Procedure, Roll

D6 = 6


def next_order(state: State) -> Procedure[None]:
    """An order ends where a card has been seen, so that the choices after it can be undone."""
    if not state.garrisons:
        yield from _set_up(state)
    elif state.attempt:
        yield from defend(state, state.attempt)
    elif state.arranging:
        yield from arrange(state)
    elif state.draws:
        yield from draw(state)
    elif is_deadlocked(state):
        end(state, "deadlock")
    else:
        yield from operate(state)


def _set_up(state: State) -> Procedure[None]:
    state.hand = yield from _deal(state, RED_NUMBERS)
    state.axis_deck = yield from _deal(state, BLACK_NUMBERS)
    state.emit(events.Dealt(rule="3.0", hand=state.hand, axis=state.axis_deck))
    for area in state.map.of_kind("garrison"):
        state.garrisons[area] = yield Roll(D6, "3.0", f"the garrison of {area.title()}")
        state.emit(events.Garrisoned(rule="3.0", area=area, strength=state.garrisons[area]))
    if not state.arranging:
        for area in state.map.of_kind("corner"):
            place(state, area, state.tables.in_each_corner, "3.0")


def _deal(state: State, kind: frozenset[str]) -> Procedure[Cards]:
    """The other cards that turn up are shuffled back, so only these need be picked."""
    dealt: Cards = ()
    for _ in range(state.tables.dealt):
        dealt += ((yield from pick(without(pile(kind), dealt), "3.0", "a card to deal")),)
    state.deck = without(state.deck, dealt)
    return pile(dealt)
