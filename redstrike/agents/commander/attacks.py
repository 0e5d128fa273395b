"""What a battle is worth, and which to fight in what formation."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from redstrike.agents.commander.situation import Situation, fighters
from redstrike.board.hexes import Hex
from redstrike.model.battles import Odds, Outcome
from redstrike.model.sides import Side
from redstrike.model.tables import Formation
from redstrike.model.units import Unit, ids, regiments
from redstrike.rules.ground.formations import ASSAULTS, DEFENCES, by_hex
from redstrike.rules.orders import Attack
from redstrike.views.view import View

# Worth, in hits on the defender.
OWN_HIT, GROUND, VITAL_GROUND, THROWN_BACK, A_WIN = 0.8, 1.2, 4.0, 0.6, 0.4
A_SUPPLY_POINT = 0.08  # when there are just enough for a hasty battle by each unit, each turn
WORTH_FIGHTING = 0.5
NEEDED_ELSEWHERE = 0.25


class Proposal(NamedTuple):
    worth: float
    order: Attack


def supply_point_price(view: View, side: Side) -> float:
    """Points are dear when the stock and the income to come are small beside the need."""
    turns = view.scenario.turns - view.turn + 1
    budget = view.supply_points[side] + view.scenario.side(side).income * (turns - 1)
    need = 2 * len(fighters(view.units(side))) * turns
    return A_SUPPLY_POINT * min(3.0, max(0.25, need / max(1, budget)))


def worth_to_attacker(
    view: View,
    hex: Hex,
    attackers: Sequence[Unit],
    attack: Mapping[Hex, Formation],
    defence: Formation,
    ground: float,
) -> float:
    odds = view.odds(hex, ids(attackers), attack=attack, defence=defence)
    return worth_of_odds(view, hex, odds, defence, ground)


def worth_of_odds(view: View, hex: Hex, odds: Odds, defence: Formation, ground: float) -> float:
    """The mean over the die's faces."""
    steps = sum(unit.strength for unit in view.stack(hex))

    def worth(outcome: Outcome) -> float:
        hits, cleared = outcome.defender_hits, outcome.defender_retreats
        if cleared and defence == "deliberate-defence":
            hits, cleared = hits + 1, False
        return (
            min(hits, steps)
            + ground * (cleared or hits >= steps)
            - OWN_HIT * outcome.attacker_hits
            - THROWN_BACK * outcome.attacker_retreats
            + A_WIN * ((hits > outcome.attacker_hits) - (hits < outcome.attacker_hits))
        )

    results = view.outcomes(odds)
    return sum(map(worth, results)) / len(results)


def assaults(view: View, attackers: Sequence[Unit]) -> Iterator[tuple[dict[Hex, Formation], int]]:
    """Each level of effort that can be paid for, with its cost. Stacks do the most they can."""
    tables, stacks = view.scenario.tables, by_hex(attackers)
    rows = tables.formations.rows
    open_to = {
        hex: [
            each
            for each in view.formations(*ids(stack))
            if regiments(view.stack(hex)) <= (rows[each].stacking or tables.ground.stacking)
        ]
        for hex, stack in stacks.items()
    }
    for level in range(1, len(ASSAULTS) + 1):
        chosen = {
            hex: next((f for f in reversed(ASSAULTS[:level]) if f in open_to[hex]), ASSAULTS[0])
            for hex in stacks
        }
        cost = sum(rows[chosen[hex]].cost * len(stack) for hex, stack in stacks.items())
        if cost <= view.supply_points[attackers[0].side]:
            yield chosen, cost


def best_attack(situation: Situation, targets: Sequence[Hex]) -> Attack | None:
    """The best battle on offer, without the units that add little and could fight elsewhere."""
    view = situation.view
    price = supply_point_price(view, situation.side)
    able = {hex: view.attackers(hex) for hex in targets}
    proposals = [_propose(situation, hex, able[hex], price) for hex in targets]
    best = max(proposals, key=lambda proposal: proposal.worth)
    hex, attackers = best.order.hex, able[best.order.hex]
    for unit in sorted(attackers, key=lambda unit: unit.strength):
        if fewer := [other for other in attackers if other is not unit]:
            smaller = _propose(situation, hex, fewer, price)
            wanted = any(unit in able[other] for other in targets if other != hex)
            if smaller.worth > max(WORTH_FIGHTING, best.worth - NEEDED_ELSEWHERE * wanted):
                best, attackers = smaller, fewer
    return best.order if best.worth >= WORTH_FIGHTING else None


def worth_of_ground(situation: Situation, hex: Hex) -> float:
    if hex in situation.objectives or hex in situation.vital:
        return VITAL_GROUND
    return GROUND if situation.attacking else 0.0


def _propose(situation: Situation, hex: Hex, attackers: Sequence[Unit], price: float) -> Proposal:
    view = situation.view
    possible = view.formations(*ids(view.stack(hex)))
    # A defender that could dig in often saves its points, so expect the middle way.
    expected = DEFENCES[1] if DEFENCES[1] in possible else DEFENCES[0]
    ground = worth_of_ground(situation, hex)
    proposals = (
        Proposal(
            worth_to_attacker(view, hex, attackers, chosen, expected, ground) - price * cost,
            Attack(hex, ids(attackers), formation=chosen),
        )
        for chosen, cost in assaults(view, attackers)
    )
    return max(proposals, key=lambda proposal: proposal.worth)
