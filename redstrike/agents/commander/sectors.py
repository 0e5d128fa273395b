"""Where each Pact army attacks: on a front so narrow that its HQ can supply all of it [29]."""

from redstrike.agents.commander.axes import Efforts
from redstrike.agents.commander.situation import Situation, fighters
from redstrike.board.hexes import Hex, distance, within
from redstrike.model.units import Unit

A_MARCH = 7  # hexes, by which the middle of an army moves up in a turn
IN_CONTACT = 2  # hexes from the enemy


def middles(situation: Situation) -> dict[str, Hex]:
    """Of each army's sector, by its HQ. Other forces need none, and nor does a defence."""
    fed_by_hqs = situation.side == "wp" and situation.scenario.advanced
    if not (fed_by_hqs and situation.is_a_theatre and situation.attacking):
        return {}
    armies: dict[str, list[Unit]] = {}
    present = {unit.id for unit in situation.ours}
    for unit in fighters(situation.ours):
        if (hq := situation.brief.formations[unit.id]) in present:
            armies.setdefault(hq, []).append(unit)
    return {hq: _middle(situation, units) for hq, units in armies.items()}


def _middle(situation: Situation, units: list[Unit]) -> Hex:
    """That of its strength, moved along its axis until it meets the enemy."""
    effort = situation.recall(Efforts).of(units[0]).effort
    hex = min(
        (unit.hex for unit in units),
        key=lambda hex: sum([unit.strength * distance(hex, unit.hex) for unit in units]),
    )
    for _ in range(A_MARCH):
        if situation.from_enemy[hex] > IN_CONTACT:
            hex = min((hex, *situation.adjacent[hex]), key=effort.__getitem__)
    return hex


def middle_of(situation: Situation, unit: Unit) -> Hex | None:
    if unit.counter.role != "assault":
        return None
    return situation.recall(middles).get(situation.brief.formations[unit.id])


def sector(situation: Situation, middle: Hex) -> frozenset[Hex]:
    return within(middle, situation.scenario.tables.advanced_ground.supply.army)


def confined(situation: Situation, unit: Unit, reach: dict[Hex, float]) -> dict[Hex, float]:
    """Outside its army's sector, a unit moves only behind the front."""
    if not (middle := middle_of(situation, unit)):
        return reach
    ours, held, near = sector(situation, middle), situation.held, situation.from_enemy
    return {
        hex: cost
        for hex, cost in reach.items()
        if hex in ours or hex == unit.hex or (hex in held and near[hex] > IN_CONTACT)
    }
