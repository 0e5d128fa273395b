"""The sensible player: it weighs each operation and set of cards by its exact odds.

Every worth here is a rough number of victory points.
"""

from collections.abc import Iterator
from itertools import combinations

from attrs import evolve

from redstrike.companions.canuck import limits, notation, reckoning
from redstrike.companions.canuck.map import ALBA
from redstrike.companions.canuck.odds import chance
from redstrike.companions.canuck.pieces import BLACK_FACES, RED_FACES, VALUES, Cards, Force, without
from redstrike.companions.canuck.position import DEFEND, KINETIC, NON_KINETIC, SET_UP, Attempt
from redstrike.companions.canuck.view import View
from redstrike.engine.decisions import Decision, Option, Options

CARD = 0.7  # kept for later
PIP = 0.03  # more, for each point of its value
COUNTER = 1.2
STEP = 1.2  # of a garrison's strength, down to the 1 at which sabotage is safe
MASSING = 8.0
LIBERATION = 6.0
DEFEAT = 20.0
EXPOSED = 0.15  # the chance that a sweep comes before a card does
LATE = 1  # red face cards left when it is time to take Alba
PAIRED = 4  # the lowest cards, of which every pair is weighed


def advice(view: View, decision: Decision) -> str:
    """An order in one line."""
    options = decision.options
    if decision.kind == "operation":
        plans = (_plan(view, option) for option in options)
        return max(plans, key=lambda plan: plan[0])[1]
    if decision.kind == "cards" and view.attempt:
        _, cards = _best_cards(view, view.attempt)
        return _naming(without(cards, view.attempt.cards))
    if decision.kind == "from":
        return f"gather {ALBA}" if Option("gather", ALBA) in options else "done"
    if decision.kind == "to" and Option("to", ALBA) in options:
        return f"to {ALBA}"
    if decision.kind == "base":
        return f"base {min(options.targets('base'), key=lambda area: _danger(view, area))}"
    if decision.kind == "place":
        areas = view.bases if view.arranging == SET_UP else options.targets("place")
        return f"place all in {max(areas, key=lambda area: _danger(view, area))}"
    if decision.kind == "losses" and view.attempt:
        return _cheapest_losses(view, view.attempt, options)
    return str(options[0])  # the most counters


def _cheapest_losses(view: View, attempt: Attempt, options: Options) -> str:
    """Keep the last base and the last group [6.0], then any base, one leader, and groups."""

    def kept(order: str) -> tuple[bool, bool, int, bool, int]:
        lost = Force(**notation.read(order, view).counts)
        left = view.forces[attempt.area] - lost
        has_base, has_group = len(view.bases) > lost.bases, _groups(view) > lost.groups
        return has_base, has_group, left.bases, left.leaders > 0, left.groups

    return max(map(str, options), key=kept)


def _naming(cards: Cards) -> str:
    return f"cards {' '.join(cards)}" if cards else "no cards"


def _plan(view: View, option: Option) -> tuple[float, str]:
    """The worth of an option at its best, and the order for that."""
    area = option.target
    if area is None:
        attempt = Attempt(option.verb)
    elif option.verb == "pause":
        return -_cost_of_pause(view, area), str(option)
    else:
        attempt = Attempt(option.verb, area, reckoning.largest_force(view, area), garrison=area)
    worth, cards = _best_cards(view, attempt)
    force = f" with {attempt.force}" if area else ""
    return worth, f"{option}{force} {_naming(cards)}"


def _cost_of_pause(view: View, area: str) -> float:
    if _groups(view) == 1 and not view.hand:
        return DEFEAT
    if area != ALBA:
        return COUNTER / 2
    return LIBERATION if view.forces[area].size == 1 else COUNTER


def _groups(view: View) -> int:
    return sum([force.groups for force in view.forces.values()])


def _best_cards(view: View, attempt: Attempt) -> tuple[float, Cards]:
    sets = (evolve(attempt, cards=attempt.cards + more) for more in _card_sets(view, attempt))
    return max(
        (_expected(view, each), each.cards) for each in sets if not limits.bar_to_resolving(each)
    )


def _card_sets(view: View, attempt: Attempt) -> Iterator[Cards]:
    """Not every set: each card alone, some pairs, and the lowest and highest of each size."""
    cards = sorted(
        without(view.hand, attempt.cards),
        key=lambda card: reckoning.worth(view, card, attempt.operation),
    )
    most = len(cards)
    if attempt.operation in KINETIC:
        most = min(most, attempt.force.size - len(attempt.cards))
    for size in range(most + 1):
        if size < 2:
            yield from combinations(cards, size)
        elif size == 2 or attempt.operation not in NON_KINETIC:
            yield from combinations(cards[:PAIRED], 2) if size == 2 else [tuple(cards[:size])]
            yield tuple(cards[-size:])


def _expected(view: View, attempt: Attempt) -> float:
    gain, loss = _stakes(view, attempt)
    odds = float(chance(view, attempt))
    spent = sum([CARD + PIP * VALUES[card] for card in attempt.cards])
    if len(attempt.cards) == len(view.hand):
        if attempt.cards and attempt.operation in KINETIC:
            spent += CARD  # one should be left for a sweep or a move
        won, lost = _deadlock_risks(view, attempt)
        gain, loss = gain - DEFEAT * won, loss + DEFEAT * lost
    return odds * gain - (1 - odds) * loss - spent


def _deadlock_risks(view: View, attempt: Attempt) -> tuple[float, float]:
    """After the success and after the failure of an attempt that leaves no card in hand."""
    groups, force = _groups(view), attempt.force
    lost = min(force.size, reckoning.axis_cards(view, attempt))
    failed = _risk_with(view, groups - min(force.groups, max(0, lost - force.leaders)))
    if attempt.operation == "supply" and view.discards:
        return 0, failed
    if attempt.operation == "train":
        groups += view.tables.trained
    return _risk_with(view, groups), failed


def _risk_with(view: View, groups: int) -> float:
    """Of a deadlock, with so many groups and no card: one sweep could take them all."""
    if not groups:
        return 1
    return EXPOSED if view.sweep_chance and groups <= reckoning.sweeping_strength(view) else 0


def _stakes(view: View, attempt: Attempt) -> tuple[float, float]:
    """What success would gain, and what failure would cost."""
    operation, force = attempt.operation, attempt.force
    if operation not in (*KINETIC, DEFEND):
        return _use_of(view, operation), 0
    lost = min(force.size, reckoning.axis_cards(view, attempt))
    effect = max(1, len(attempt.cards))
    if operation == "sabotage":
        return effect, COUNTER * lost
    if operation == "ambush":
        return _use_of_ambush(view, attempt.area, effect), COUNTER * lost
    if force.bases and lost == force.size:
        return 0, COUNTER * (lost - 1) + _base_worth(view, len(view.bases))
    return 0, COUNTER * lost


def _use_of_ambush(view: View, area: str, steps: int) -> float:
    strength = view.garrisons[area]
    softening = STEP * min(steps, strength - 1)
    if steps < strength:
        return softening
    is_late = len(RED_FACES) - view.advances <= LATE
    # Before then, a weak garrison is worth more as something to sabotage.
    return softening + (LIBERATION if area == ALBA and is_late else -1)


def _use_of(view: View, operation: str) -> float:
    if operation == "move":
        fighters = sum(force.fighters.size for force in view.forces.values())
        away = 1 - view.forces[ALBA].size / fighters
        return 0 if view.alba_is_free else MASSING * away
    if operation == "build":
        return _base_worth(view, len(view.bases) + 1)
    if operation == "train":
        return COUNTER / 2 * min(view.tables.trained, view.unused.groups)
    return CARD * min(view.tables.supplied, len(view.discards))


def _base_worth(view: View, bases: int) -> float:
    """Of one among so many: nothing, once too few sweeps are left to take the others."""
    sweeps = len(BLACK_FACES.intersection(view.deck))
    return 0 if bases - 1 > sweeps else DEFEAT / bases**3


def _danger(view: View, area: str) -> int:
    return max(view.garrisons.get(other, 0) for other in view.map.neighbours(area))
