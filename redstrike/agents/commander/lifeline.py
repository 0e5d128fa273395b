"""An attack's supply line: reopen it where it is cut, and guard it where it could be."""

from functools import partial

from redstrike.agents.commander.aims import AUTOMATIC_VICTORY
from redstrike.agents.commander.axes import Efforts
from redstrike.agents.commander.brief import FAR
from redstrike.agents.commander.dispositions import Dispositions
from redstrike.agents.commander.sectors import middle_of, sector
from redstrike.agents.commander.situation import Situation, fighters, strength
from redstrike.board.hexes import Hex, distance
from redstrike.board.paths import Steps, cheapest_routes
from redstrike.model.units import Unit

GUARD_SHARE = 0.25  # of our strength, at most
A_MATCH = 8  # strength that no raid will shift. More is wasted on guarding a hex
WITHIN_CALL = 12  # hexes, from which a unit is asked to reopen a line
# What a hex adds to the line's cost.
OCCUPIED, OPEN, BROKEN, ENEMY_HELD = 0.3, 1.0, 6.0, 30.0


def _broken(situation: Situation) -> set[Hex]:
    """The hexes that a supply line could use only if one of our units went there."""
    lost = situation.adjacent.keys() - situation.held
    shut = lost | situation.view.zone_of_control(situation.enemy)
    return shut - {unit.hex for unit in situation.ours}


def lifelines(situation: Situation) -> list[Hex]:
    """On each axis, the best line from a source to the foremost strong unit, whole or not."""
    scenario, broken = situation.scenario, _broken(situation)
    costs = dict.fromkeys(situation.adjacent, OPEN) | {u.hex: OCCUPIED for u in situation.ours}
    costs |= dict.fromkeys(broken, BROKEN) | dict.fromkeys(situation.enemy_stacks, ENEMY_HELD)
    sources = scenario.supply_sources(situation.side)

    def steps(hex: Hex) -> Steps:
        return tuple([(other, costs[other]) for other in situation.adjacent.get(hex, sources)])

    lines, efforts = cheapest_routes(situation.adjacent, "", FAR, steps), situation.recall(Efforts)
    hexes: list[Hex] = []
    for axis in efforts.axes:
        if ahead := [
            u for u in fighters(situation.ours) if u.hex in lines and efforts.of(u) is axis
        ]:
            lag = {u.hex: axis.effort[u.hex] + lines.cost(u.hex) / 20 for u in ahead}
            spearhead = min(ahead, key=lambda unit: lag[unit.hex] - unit.strength / 6)
            hexes += lines.route(spearhead.hex)[1:]
    return list(dict.fromkeys(hexes))


def reopen(plan: Dispositions) -> None:
    """The least useful unit that can goes to each hex where a line is cut."""
    situation = plan.situation
    _rally(plan)
    if all(unit.hex in situation.supplied for unit in fighters(situation.ours)):
        return
    broken = _broken(situation)
    for hex in filter(broken.__contains__, lifelines(situation)):
        near = [unit for unit in plan.free.values() if distance(unit.hex, hex) <= WITHIN_CALL]
        if able := [unit for unit in near if plan.fits(unit, hex)]:
            plan.send(min(able, key=partial(_missed, plan, hex)), hex)


def _rally(plan: Dispositions) -> None:
    """A unit that has lost its supply by straying from its army goes back to it [29]."""
    situation = plan.situation
    for unit in plan.free_fighters():
        middle = middle_of(situation, unit)
        astray = middle and unit.hex not in sector(situation, middle)
        if middle and astray and unit.supply != "supplied":
            plan.march(unit, situation.brief.hops(middle), lambda hex: 0)


def _missed(plan: Dispositions, hex: Hex, unit: Unit) -> float:
    """How much a unit is missed if it goes to this hex."""
    effort = plan.situation.recall(Efforts).of(unit).effort
    worth = {"support": 0, "hq": 6, "assault": unit.strength}[unit.counter.role]
    return worth + plan.reach(unit)[hex] / 2 - effort[unit.hex] / 2


def _exposed(situation: Situation) -> list[Hex]:
    """The hexes of the line that an enemy unit could move into, from the rear forward."""
    line = lifelines(situation)
    raided = {
        hex
        for stack in situation.enemy_stacks.values()
        for hex in situation.view.reach(max(stack, key=lambda unit: unit.counter.movement).id)
    }
    manned = {unit.hex for unit in situation.ours}  # which would be open once they were left
    return [h for h in line if h in raided or (h in manned and raided & {*situation.adjacent[h]})]


def dash(plan: Dispositions) -> None:
    """Where one force in the right place wins the war, the strongest that can goes there."""
    goals = _winning_ground(plan.situation)
    if goals and not any(unit.hex in goals for unit in fighters(plan.situation.ours)):
        for unit in plan.free_fighters():
            if hexes := sorted(goals.intersection(plan.reach(unit))):
                plan.send(unit, plan.best(unit, hexes, lambda hex: 0))
                break


def hold_the_corridor(plan: Dispositions) -> None:
    """Once it is there, nothing matters but its supply: every exposed hex of the line is manned."""
    situation = plan.situation
    goals, broken = _winning_ground(situation), _broken(situation)
    if not any(unit.hex in goals for unit in fighters(situation.ours)):
        return
    line = lifelines(situation)
    if any(hex in situation.enemy_stacks for hex in line):
        return
    exposed = {*_exposed(situation), *broken, *line[-1:]}
    for hex in sorted(filter(exposed.__contains__, line), key=situation.from_enemy.__getitem__):
        able = [unit for unit in plan.free.values() if plan.fits(unit, hex)]
        if able and not fighters(plan.stack(hex)):
            plan.send(min(able, key=partial(_cost_of_guarding, plan, hex)), hex)


def _cost_of_guarding(plan: Dispositions, hex: Hex, unit: Unit) -> float:
    return plan.reach(unit)[hex] - min(strength([unit]), A_MATCH)


def _winning_ground(situation: Situation) -> frozenset[Hex]:
    """That of an automatic victory, when nothing else is still to be taken."""
    aims = (aim for aim in situation.brief.aims if aim.worth >= AUTOMATIC_VICTORY and not aim.each)
    hexes = frozenset(hex for aim in aims for hex in aim.hexes)
    decisive = all(
        hex in situation.held
        for aim in situation.brief.aims
        if aim.worth >= AUTOMATIC_VICTORY and aim.each
        for hex in aim.hexes
    )
    return hexes if decisive else frozenset()


def post_guards(plan: Dispositions) -> None:
    """Units with a zone of control, well behind the front, so that no raid can cross the line."""
    situation = plan.situation
    least = situation.scenario.tables.ground.zone_of_control
    spare = GUARD_SHARE * strength(situation.ours)
    front = min((situation.to_objective[unit.hex] for unit in situation.ours), default=0)
    posts: list[Hex] = []
    for hex in _exposed(situation)[1:]:
        if situation.to_objective[hex] < front + 3 or any(distance(hex, p) < 3 for p in posts):
            continue
        able = [
            unit
            for unit in plan.free_fighters()
            if unit.counter.regiments >= least and unit.strength <= spare and plan.fits(unit, hex)
        ]
        if able:
            plan.send(guard := min(able, key=partial(_missed, plan, hex)), hex)
            spare -= guard.strength
            posts.append(hex)


def line_the_route(plan: Dispositions) -> None:
    """Small units that no battle needs stand in the exposed hexes, which then can't be entered."""
    least = plan.situation.scenario.tables.ground.zone_of_control
    for hex in reversed(_exposed(plan.situation)):
        able = [
            unit
            for unit in plan.free.values()
            if unit.counter.role != "hq"
            and plan.fits(unit, hex)
            and (unit.counter.role == "support" or unit.counter.regiments < least)
        ]
        if able and not plan.stack(hex):
            plan.send(min(able, key=partial(_missed, plan, hex)), hex)
