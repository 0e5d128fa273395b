"""Why something may not be done. Each function gives None if it may."""

from redstrike.companions.canuck.pieces import Force
from redstrike.companions.canuck.position import KINETIC, NON_KINETIC, RULES, Attempt, Position
from redstrike.engine.decisions import Refusal
from redstrike.engine.phrases import counted


def bar_to_operation(position: Position, operation: str, area: str | None) -> Refusal | None:
    if operation in NON_KINETIC:
        reason = _bar_to_non_kinetic(position, operation)
        return Refusal("4.2", reason) if reason else None
    if operation not in (*KINETIC, "pause"):
        return None
    if area is None or area not in position.forces:
        return Refusal(RULES[operation], "name an area of the map")
    there = position.forces[area]
    if operation == "pause":
        reason = f"a pause costs a group, and {area.title()} has none"
        return None if there.groups else Refusal("4.3", reason)
    if not position.garrisons.get(area):
        return Refusal("4.1", f"{area.title()} has no garrison")
    if not there.fighters:
        return Refusal("4.1", f"you have no group or leader in {area.title()}: move there first")
    return None


def _bar_to_non_kinetic(position: Position, operation: str) -> str | None:
    if not position.hand:
        return "it takes a card, and you have none"
    if operation == "train" and not position.unused.groups:
        return "every group is on the map already"
    if operation == "build" and not position.unused.bases:
        return "every base is on the map already"
    if operation == "move" and not any(force.fighters for force in position.forces.values()):
        return "you have no group or leader on the map"
    return None


def bar_to_force(force: Force, at_hand: Force, rule: str, *, attack: bool) -> Refusal | None:
    if force.groups > at_hand.groups or force.leaders > at_hand.leaders:
        return Refusal(rule, f"you have only {at_hand} for this")
    if not force:
        return Refusal(rule, "it takes at least one group or leader")
    if attack and force.groups > 1 and not force.leaders:
        return Refusal(rule, "more than one group can take part only with a leader")
    return None


def bar_to_card(position: Position, attempt: Attempt, card: str | None) -> Refusal | None:
    rule, most = RULES[attempt.operation], attempt.force.size
    if card in attempt.cards:
        return Refusal(rule, f"{card} is played already")
    if card not in position.hand:
        return Refusal(rule, f"your hand is {' '.join(position.hand) or 'empty'}")
    if attempt.operation in KINETIC and len(attempt.cards) >= most:
        return Refusal("4.1", f"{attempt.force} may play at most {counted(most, 'card')}")
    return None


def bar_to_resolving(attempt: Attempt) -> Refusal | None:
    if attempt.operation in NON_KINETIC and not attempt.cards:
        return Refusal("4.2", "this operation takes at least one card")
    return None
