"""What operations and sweeps share: drawing cards, comparing scores, and the consequences."""

from collections.abc import Sequence

from redstrike.companions.canuck import events, reckoning
from redstrike.companions.canuck.pieces import VALUES, Cards, Force, pile, without
from redstrike.companions.canuck.position import DEFEND, RULES, Attempt
from redstrike.companions.canuck.state import State
from redstrike.companions.canuck.victory import note_liberation
from redstrike.engine.decisions import Procedure, Roll


def pick(among: Sequence[str], rule: str, purpose: str) -> Procedure[str]:
    """At random. Picking each card as it is drawn is the same as shuffling first."""
    face: int = yield Roll(len(among), rule, purpose)
    return among[face - 1]


def _draw_for_axis(state: State, number: int, rule: str) -> Procedure[Cards]:
    """The discards replace an empty deck [4.0]. If they run out too, it makes do with fewer."""
    drawn: Cards = ()
    while len(drawn) < number and (state.axis_deck or state.axis_discards):
        if not state.axis_deck:
            state.axis_deck, state.axis_discards = state.axis_discards, ()
            state.emit(events.Reshuffled(rule="4.0"))
        drawn += ((yield from pick(state.axis_deck, rule, "an Axis card")),)
        state.axis_deck = without(state.axis_deck, drawn)
    return drawn


def contest(state: State, attempt: Attempt) -> Procedure[events.Resolved]:
    """Compare the scores and discard the cards. A tie goes to whoever did not start the fight."""
    rule = RULES[attempt.operation]
    black = yield from _draw_for_axis(state, reckoning.axis_cards(state, attempt), rule)
    ours, theirs = reckoning.score(state, attempt), sum(VALUES[card] for card in black)
    won = ours >= theirs if attempt.operation == DEFEND else ours > theirs
    state.hand = without(state.hand, attempt.cards)
    state.discards = pile(state.discards, attempt.cards)
    state.axis_discards = pile(state.axis_discards, black)
    outcome = events.Resolved(
        rule=rule, attempt=attempt, score=ours, axis_cards=black, axis_score=theirs, won=won
    )
    state.emit(outcome)
    return outcome


def lose(state: State, area: str, force: Force, rule: str) -> None:
    """Groups and bases can come back, and leaders can't."""
    state.forces[area] -= force
    state.unused += Force(force.groups, 0, force.bases)
    state.emit(events.Lost(rule=rule, area=area, force=force))


def weaken(state: State, garrison: str, steps: int, rule: str) -> None:
    strength = state.garrisons[garrison] = max(0, state.garrisons[garrison] - steps)
    state.emit(events.Weakened(rule=rule, area=garrison, strength=strength))
    if not strength:
        award(state, "garrisons", state.tables.points.garrison, rule)
        note_liberation(state)


def award(state: State, source: str, points: int, rule: str) -> None:
    state.scored[source] += points
    state.emit(events.Scored(rule=rule, points=points, source=source))
