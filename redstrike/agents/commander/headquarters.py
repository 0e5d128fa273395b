"""Moves behind the front: HQs keep their troops in range, and support units stay by an HQ."""

from collections.abc import Container, Mapping
from functools import partial

from redstrike.agents.commander.dispositions import AT_THE_FRONT, Dispositions
from redstrike.agents.commander.situation import fighters
from redstrike.board.hexes import Hex, distance, within
from redstrike.model.units import Unit

LOOKING_ROUND = 3  # hexes from the middle of its troops, within which an HQ looks for a post
POSTS_WEIGHED = 5  # of those hexes, the ones for which the lines of supply are traced
CONTENT = 0.45  # a unit whose hex costs no more than this stays in it

# What a hex costs.
OUT_OF_TOUCH, STRETCHED = 3.0, 0.6  # with all of its troops out of range, or a hex too near that
EXPOSED = {1: 4.0, 2: 0.5}  # by the distance to the enemy,
GUARDED = {1: 0.7, 2: 0.1}  # and likewise with an assault unit
A_HEX_BACK, IN_THE_WAY, UNSUPPLIED = 0.03, 0.6, 3.0


def bring_up_the_rear(plan: Dispositions) -> None:
    """The lowest HQs first, since each higher one has to keep them in range [29]."""
    brief = plan.situation.brief
    for unit in plan.free_fighters():
        plan.send(unit, unit.hex)
    commands: dict[str, list[Unit]] = {}
    for unit in plan.situation.ours:
        for hq in unit.counter.chain if unit.counter.role != "support" else ():
            commands.setdefault(hq, []).append(unit)
    hqs = [unit for unit in plan.free.values() if unit.counter.role == "hq"]
    for each in sorted(hqs, key=lambda u: (brief.command_range(u.id), len(commands.get(u.id, ())))):
        _post(plan, each, _charges(plan, each, commands.get(each.id, [])))
    for unit in list(plan.free.values()):
        chief = next((id for id in unit.counter.chain if id in plan.where), None)
        _post(plan, unit, {plan.where[chief]: 1} if chief else {})


def _charges(plan: Dispositions, hq: Unit, units: list[Unit]) -> Mapping[Hex, float]:
    """Where its troops will stand, or for a high command its HQs. The front counts most."""
    situation = plan.situation
    if hq.counter.size == "front" and situation.scenario.advanced:
        units = _unfed_armies(plan, hq) or units
    if situation.brief.formations[hq.id]:
        units = fighters(units)
    else:
        units = [unit for unit in units if unit.counter.role == "hq"] or units
    charges: dict[Hex, float] = {}
    for unit in units:
        hex = plan.where[unit.id]
        forward = situation.from_enemy[hex] <= AT_THE_FRONT
        charges[hex] = charges.get(hex, 0) + unit.counter.regiments * (2 if forward else 1)
    return charges


def _unfed_armies(plan: Dispositions, front: Unit) -> list[Unit]:
    """Its own and those near it, that no front which has had its move can supply [29]."""
    reach = plan.situation.scenario.tables.advanced_ground.supply.front
    hqs = [unit for unit in plan.situation.ours if unit.counter.role == "hq"]
    posts = [plan.where[u.id] for u in hqs if u.counter.size == "front" and u.id not in plan.free]
    return [
        hq
        for hq in hqs
        if hq.counter.size != "front"
        if front.id in hq.counter.chain or distance(front.hex, plan.where[hq.id]) <= reach
        if all(distance(post, plan.where[hq.id]) >= reach for post in posts)
    ]


def _post(plan: Dispositions, unit: Unit, charges: Mapping[Hex, float]) -> None:
    situation = plan.situation
    risk = partial(_risk, plan, unit)
    range = situation.brief.command_range(unit.id) if unit.counter.role == "hq" else 1
    feeding = unit.counter.role == "hq" and unit.side == "wp" and situation.scenario.advanced
    # An attack moves on before the HQ can move again.
    at_ease = max(range // 2, range - 2) if situation.attacking else range

    def cost(hex: Hex) -> float:
        served = situation.view.served_from(unit.id, hex) if feeding else within(hex, range)
        return risk(hex) + _out_of_touch(hex, charges, served, at_ease)

    if plan.has_room(unit, unit.hex) and cost(unit.hex) <= CONTENT:
        return plan.send(unit, unit.hex)
    middle = min(
        charges,
        key=lambda hex: sum([weight * distance(hex, other) for other, weight in charges.items()]),
        default=unit.hex,
    )
    if posts := sorted(hex for hex in within(middle, LOOKING_ROUND) if plan.fits(unit, hex)):
        posts.sort(
            key=lambda hex: risk(hex) + _out_of_touch(hex, charges, within(hex, range), at_ease)
        )
        return plan.send(unit, plan.best(unit, posts[:POSTS_WEIGHED], cost))
    return plan.march(unit, situation.brief.hops(middle), risk)


def _out_of_touch(
    hex: Hex, charges: Mapping[Hex, float], served: Container[Hex], at_ease: int
) -> float:
    cost, easy = 0.0, within(hex, at_ease)
    for other, weight in charges.items():
        if other not in served:
            cost += weight * OUT_OF_TOUCH
        if other not in easy:
            cost += weight * STRETCHED * min(4, distance(hex, other) - at_ease)
    return cost and cost / sum(charges.values())


def _risk(plan: Dispositions, unit: Unit, hex: Hex) -> float:
    situation, stack = plan.situation, plan.stack(hex)
    guarded = bool(stack and fighters(stack))
    near = situation.from_enemy[hex]
    return (
        (GUARDED if guarded else EXPOSED).get(near, 0)
        + A_HEX_BACK * min(near, 10)
        + IN_THE_WAY * (guarded and plan.strangers(unit, hex))
        + UNSUPPLIED * (not guarded and hex not in situation.supplied)
    )
