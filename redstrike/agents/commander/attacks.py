"""What a battle is worth, and which to fight in what formation."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from redstrike.agents.commander.situation import Situation, offered
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision
from redstrike.model.battles import Odds
from redstrike.model.tables import Formation
from redstrike.model.units import Unit, ids, regiments
from redstrike.rules.ground.formations import ASSAULTS, DEFENCES, by_hex
from redstrike.rules.orders import Attack
from redstrike.views.view import View

# Worth, in hits on the defender.
OWN_HIT, GROUND, VITAL_GROUND, THROWN_BACK, A_WIN = 0.8, 1.2, 4.0, 0.6, 0.4
WORTH_FIGHTING = 0.5
NEEDED_ELSEWHERE = 0.25


class Proposal(NamedTuple):
    worth: float
    order: Attack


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
    dug_in, worths = defence == "deliberate-defence", []
    for outcome in view.outcomes(odds):
        hits, cleared, own = outcome.defender_hits, outcome.defender_retreats, outcome.attacker_hits
        if cleared and dug_in:
            hits, cleared = hits + 1, False
        worths.append(
            (hits if hits < steps else steps)
            + ground * (cleared or hits >= steps)
            - OWN_HIT * own
            - THROWN_BACK * outcome.attacker_retreats
            + A_WIN * ((hits > own) - (hits < own))
        )
    return sum(worths) / len(worths)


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
    lesser = None
    for level in range(1, len(ASSAULTS) + 1):
        chosen = {
            hex: next((f for f in reversed(ASSAULTS[:level]) if f in open_to[hex]), ASSAULTS[0])
            for hex in stacks
        }
        cost = sum(rows[chosen[hex]].cost * len(stack) for hex, stack in stacks.items())
        if chosen != lesser and cost <= view.supply_points[attackers[0].side]:
            yield chosen, cost
        lesser = chosen


def _weighed(situation: Situation) -> dict[tuple[object, ...], float]:
    """The worth of each battle that has been looked at, by its hex and its units."""
    return {}


def combat(situation: Situation, decision: Decision) -> Attack | None:
    """The best battle on offer. One whose units have not changed is not weighed again."""
    view, weighed = situation.view, situation.recall(_weighed)
    able = {hex: view.attackers(hex) for hex in offered(decision, "attack")}
    battles = {hex: (hex, *map(_state, (*units, *view.stack(hex)))) for hex, units in able.items()}
    for hex, battle in battles.items():
        if battle not in weighed:
            weighed[battle] = _propose(situation, hex, able[hex]).worth
    for hex in sorted(battles, key=lambda hex: -weighed[battles[hex]]):
        if weighed[battles[hex]] >= WORTH_FIGHTING:
            best = _trimmed(situation, hex, able)
            weighed[battles[hex]] = best.worth
            if best.worth >= WORTH_FIGHTING:
                return best.order
    return None


def _state(unit: Unit) -> tuple[object, ...]:
    return unit.id, unit.hex, unit.strength


def _trimmed(situation: Situation, hex: Hex, able: Mapping[Hex, list[Unit]]) -> Proposal:
    """Without the units that add little and could fight elsewhere."""
    attackers = able[hex]
    best = _propose(situation, hex, attackers)
    elsewhere = {unit.id for other, units in able.items() if other != hex for unit in units}
    for unit in sorted(attackers, key=lambda unit: unit.strength):
        if fewer := [other for other in attackers if other is not unit]:
            smaller = _propose(situation, hex, fewer)
            spared = NEEDED_ELSEWHERE * (unit.id in elsewhere)
            if smaller.worth > max(WORTH_FIGHTING, best.worth - spared):
                best, attackers = smaller, fewer
            elif situation.is_a_theatre:  # a stronger one is seldom missed less
                break
    return best


def worth_of_ground(situation: Situation, hex: Hex) -> float:
    if hex in situation.objectives or hex in situation.brief.vital:
        return VITAL_GROUND
    return GROUND if situation.attacking else 0.0


def _propose(situation: Situation, hex: Hex, attackers: Sequence[Unit]) -> Proposal:
    view, price = situation.view, situation.supply_point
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
