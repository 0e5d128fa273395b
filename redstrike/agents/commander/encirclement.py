"""A defender's raid on the supply line behind a spearhead."""

from redstrike.agents.commander.aims import AUTOMATIC_VICTORY
from redstrike.agents.commander.barrier import Barrier
from redstrike.agents.commander.dispositions import Dispositions
from redstrike.agents.commander.situation import Situation, fighters, strength
from redstrike.board.hexes import Hex
from redstrike.model.units import Unit

A_RAIDER = 30  # the enemy strength that must be cut off, for each unit that is risked
A_POINT = 5  # what a victory point is worth, likewise
BEYOND_PRICE = 1_000_000


def cut_the_supply_line(plan: Dispositions) -> None:
    """The weakest units that can go into the few hexes that much of his supply runs through."""
    situation = plan.situation
    supplied = sorted(situation.view.supplied_hexes(situation.enemy) & situation.adjacent.keys())
    comers = plan.comers(hex for hex in supplied if hex not in situation.enemy_stacks)
    prices = {hex: A_RAIDER if comers.get(hex) else BEYOND_PRICE for hex in supplied}
    barrier = Barrier(prices, situation.adjacent)
    for hex in situation.scenario.supply_sources(situation.enemy):
        barrier.source(hex, BEYOND_PRICE)
    for hex, worth in _at_stake(situation).items():
        barrier.prize([hex], worth)
    sent: list[Unit] = []
    for hex in sorted(barrier.cut()[0], key=lambda hex: len(comers[hex])):
        if not (able := [unit for unit in comers[hex] if unit.id in plan.free]):
            for unit in sent:
                plan.recall(unit)
            return
        sent.append(able[-1])
        plan.send(able[-1], hex)


def _at_stake(situation: Situation) -> dict[Hex, float]:
    """His troops; and the ground that would win him the war now, or score when it ends."""
    stacks = {hex: fighters(stack) for hex, stack in situation.enemy_stacks.items()}
    worths: dict[Hex, float] = {hex: strength(stack) for hex, stack in stacks.items()}
    for aim in situation.brief.enemy_aims:
        if aim.worth >= AUTOMATIC_VICTORY or situation.turns_left == 1:
            for hex in aim.hexes:
                if stacks.get(hex) or (aim.each and hex not in situation.held):
                    worths[hex] = worths.get(hex, 0) + A_POINT * aim.worth
    return worths
