"""Scores, and the Axis' choices: what the rules and the odds must reckon alike."""

from typing import NamedTuple

from redstrike.companions.canuck.map import ALBA
from redstrike.companions.canuck.pieces import SUITS, VALUES, Force
from redstrike.companions.canuck.position import DEFEND, Attempt, Position


class Threat(NamedTuple):
    """A garrison that would sweep, and the areas among which chance would pick its target."""

    garrison: str
    targets: list[str]


def largest_force(position: Position, area: str) -> Force:
    """Groups act together only under a leader [4.1]."""
    there = position.forces[area]
    return there.fighters if there.leaders else Force(min(there.groups, 1))


def worth(position: Position, card: str, operation: str) -> int:
    doubled = position.tables.doubled.get(operation)
    return VALUES[card] * (2 if doubled and card.endswith(SUITS[doubled]) else 1)


def score(position: Position, attempt: Attempt) -> int:
    """The partisans' [4.11, 4.12, 4.2, 5.2]."""
    cards = sum([worth(position, card, attempt.operation) for card in attempt.cards])
    return attempt.force.size + cards


def sweeping_strength(position: Position) -> int:
    return max(position.tables.returning_garrison, *position.garrisons.values())


def axis_cards(position: Position, attempt: Attempt) -> int:
    """How many the Axis should draw against it."""
    if attempt.operation == "ambush":
        return max(1, len(attempt.cards))
    if attempt.operation == DEFEND:
        return sweeping_strength(position)
    return position.garrisons[attempt.garrison] if attempt.operation == "sabotage" else 1


def threats(position: Position) -> list[Threat]:
    """The strongest garrisons, once the removed ones are back [5.2]."""
    strongest, returning = sweeping_strength(position), position.tables.returning_garrison
    return [
        Threat(area, _targets(position, area))
        for area, strength in position.garrisons.items()
        if (strength or returning) == strongest
    ]


def _targets(position: Position, garrison: str) -> list[str]:
    def priority(area: str) -> tuple[bool, bool, bool, int]:
        force = position.forces[area]
        return area == ALBA, area == garrison, force.bases > 0, 0 if force.bases else force.size

    held = [
        area for area in (garrison, *position.map.neighbours(garrison)) if position.forces[area]
    ]
    first = max(map(priority, held), default=None)
    return [area for area in held if priority(area) == first]
