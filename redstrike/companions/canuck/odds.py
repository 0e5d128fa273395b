"""Exact chances, from the cards that the Axis is known to hold."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from attrs import evolve

from redstrike.companions.canuck import limits, reckoning
from redstrike.companions.canuck.notation import Line
from redstrike.companions.canuck.pieces import VALUES, Cards
from redstrike.companions.canuck.position import DEFEND, KINETIC, NON_KINETIC, Attempt, Position
from redstrike.engine.decisions import IllegalOrder, Refusal


def chance(position: Position, attempt: Attempt) -> Fraction:
    """That the operation succeeds, or that the defence holds."""
    number = reckoning.axis_cards(position, attempt)
    at_most = _ways_to_score_at_most(position.axis_deck, position.axis_discards, number)
    beaten = reckoning.score(position, attempt) - (attempt.operation != DEFEND)
    return Fraction(at_most[min(beaten, len(at_most) - 1)] if beaten >= 0 else 0, at_most[-1])


@lru_cache(maxsize=256)
def _ways_to_score_at_most(deck: Cards, discards: Cards, number: int) -> tuple[int, ...]:
    """By score. A deck that is too short is drawn whole, and the rest comes from the discards."""
    certain = 0
    if number > len(deck):
        certain = sum(VALUES[card] for card in deck)
        deck, number = discards, min(number - len(deck), len(discards))
    ways = [Counter({certain: 1}), *(Counter[int]() for _ in range(number))]  # by cards drawn
    for card in deck:
        for drawn in range(number, 0, -1):
            for total, count in ways[drawn - 1].items():
                ways[drawn][total + VALUES[card]] += count
    return tuple(accumulate(ways[number][total] for total in range(max(ways[number]) + 1)))


def sweep_targets(position: Position) -> dict[str, Fraction]:
    """The chance that a sweep, if one came now, would attack each area."""
    threats = reckoning.threats(position)
    chances: dict[str, Fraction] = {}
    for threat in threats:
        for area in threat.targets:
            chances[area] = chances.get(area, 0) + Fraction(1, len(threats) * len(threat.targets))
    return chances


def attempt_of(line: Line, position: Position) -> Attempt:
    """What the line proposes, or `IllegalOrder`. The largest force is meant, unless it says."""
    attempt = _without_cards(line, position)
    for card in line.cards or ():
        _refuse(limits.bar_to_card(position, attempt, card))
        attempt = evolve(attempt, cards=(*attempt.cards, card))
    _refuse(limits.bar_to_resolving(attempt))
    return attempt


def _without_cards(line: Line, position: Position) -> Attempt:
    verb, area = line.verb, line.area
    if verb == DEFEND:
        if position.attempt and position.phase == "sweep":
            area = area or position.attempt.area
        if not area or not position.forces[area]:
            raise IllegalOrder("name an area in which you have counters to defend", "5.2")
        return Attempt(DEFEND, area, position.forces[area])
    if verb not in KINETIC + NON_KINETIC:
        raise IllegalOrder(f"only an operation or a defence has odds, and '{verb}' is neither")
    _refuse(limits.bar_to_operation(position, verb, area))
    if area is None:
        return Attempt(verb)
    force = reckoning.largest_force(position, area) if line.force is None else line.force
    _refuse(limits.bar_to_force(force, position.forces[area], "4.1", attack=True))
    return Attempt(verb, area, force, garrison=area)


def _refuse(refusal: Refusal | None) -> None:
    if refusal:
        raise IllegalOrder(refusal.reason, refusal.rule)
