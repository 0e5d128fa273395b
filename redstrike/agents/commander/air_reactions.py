"""The air war's other choices: modes and stations, interception, support and repairs."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from redstrike.agents.commander.budget import allowance
from redstrike.agents.commander.dispositions import AT_THE_FRONT
from redstrike.agents.commander.missions import Wing, best_mission, getting_through, price
from redstrike.agents.commander.situation import Situation, fighters, offered
from redstrike.agents.commander.target_list import ON_TROOPS, TargetList, from_our_troops
from redstrike.board.hexes import Hex, distance, is_operational, within
from redstrike.board.paths import flood
from redstrike.engine.decisions import Decision, Option
from redstrike.model.aircraft import AirUnit, Flight
from redstrike.rules.air.forecast import Forecast
from redstrike.rules.air.orders import Fly
from redstrike.rules.orders import Order

PATROL_SHARE = 0.15  # of the turn's supply points, that patrols may take
STAND_OFF = 6  # hexes from the enemy's ground, for early warning
JAMMERS = 1  # on station [30.17]. The others go with the strikes
A_BEAT = 6  # hexes around its station, that a patrol looks after
WITHIN_REACH = 7  # an enemy that is coming nearer can be caught from this far
A_STEP_ON_THE_TABLE = 0.4  # the worth of +1 on a battle's roll, in hits
A_SHIFT = 2  # in those steps, to a defender with ground to hold
WORTH_SUPPORTING = 0.1
SUPPORTERS_WEIGHED = 2


def _hostile_hexes(situation: Situation) -> list[Hex]:
    """The enemy's stacks, or with none of those, his installations."""
    air = situation.view.air
    return list(situation.enemy_stacks) or [e.hex for e in air.installations(situation.enemy)]


def _is_ashore(situation: Situation, unit: AirUnit) -> bool:
    """On the operational map. Early warning from a carrier or a distant base stays overhead."""
    afloat = unit.base in situation.scenario.naval_setup
    near = is_operational(situation.view.air.base_hex(unit.id) or "")
    return near and not afloat


def _is_interceptor(unit: AirUnit) -> bool:
    return unit.type.role == "fighter"


def air_mode(situation: Situation, decision: Decision) -> Option:
    """A patrol or two, a third of the fighters to escort and sweep, and the rest by role."""
    view, side = situation.view, situation.side
    units, limits = view.air.units(side), view.scenario.tables.air.patrols
    free = [view.air.unit(id) for id in offered(decision, "patrol")]
    if watcher := next((u for u in free if u.type.watches and _is_ashore(situation, u)), None):
        return Option("patrol", watcher.id)
    jamming = sum(unit.type.jammer and unit.mode == "patrol" for unit in units)
    jammers = (
        unit
        for unit in free
        if unit.type.jammer and not unit.anti_air and _is_ashore(situation, unit)
    )
    if jamming < JAMMERS and view.scenario.plays("jamming") and (jammer := next(jammers, None)):
        return Option("patrol", jammer.id)
    interceptors = list(filter(_is_interceptor, units))
    modes = [unit.mode for unit in interceptors]
    spent = (modes.count("patrol") + 1) * limits.cost[side]
    means = allowance(view, side, view.supply_points[side] + view.income[side])
    if spent <= PATROL_SHARE * means and modes.count("patrol") < len(interceptors) // 3:
        best = max(filter(_is_interceptor, free), key=lambda u: u.anti_air, default=None)
        if best and view.air.stations(best.id):
            return Option("patrol", best.id)
    able = [view.air.unit(id) for id in offered(decision, "offensive")]
    if modes.count("offensive") < len(interceptors) // 3 and (
        escorts := list(filter(_is_interceptor, able))
    ):
        return Option("offensive", max(escorts, key=lambda unit: unit.type.movement).id)
    multiroles = [unit for unit in units if unit.type.role == "multirole"]
    held = len(interceptors) + [unit.mode for unit in multiroles].count("intercept")
    if held < (len(interceptors) + len(multiroles)) // 3:
        for unit in map(view.air.unit, offered(decision, "intercept")):
            if unit.type.role == "multirole":
                return Option("intercept", unit.id)
    return decision.options[0]


def _watched(situation: Situation, unit: AirUnit) -> Hex | None:
    """The middle of the enemy near the front, leaving out what the other stations look after."""
    air, near = situation.view.air, situation.recall(from_our_troops)
    hostile = _hostile_hexes(situation)
    if situation.is_a_theatre:
        hostile = [hex for hex in hostile if near.get(hex, 0) <= AT_THE_FRONT] or hostile
        alike = (u for u in air.units(situation.side) if u.type.watches == unit.type.watches)
        posts = [u.station for u in alike if u.station and is_operational(u.station)]
        reach = situation.scenario.tables.air.direction_range if unit.type.watches else A_BEAT
        hostile = [h for h in hostile if all(distance(h, p) > reach for p in posts)] or hostile
        if not unit.type.watches:
            base = air.base_hex(unit.id) or ""
            hostile = sorted(hostile, key=partial(situation.scenario.theatre.distance, base))[:10]
    return min(hostile, key=lambda hex: sum(map(partial(distance, hex), hostile)), default=None)


def _behind_the_front(situation: Situation) -> dict[Hex, int]:
    held = sorted(situation.view.controlled(situation.enemy))
    return flood(held, situation.scenario.sky.adjacent.__getitem__)


def station(situation: Situation, decision: Decision) -> Option:
    """A patrol as far forward as is safe, and early warning well back. Both keep to the middle."""
    air, behind = situation.view.air, situation.recall(_behind_the_front)
    unit, exposure = air.unit(decision.about[0]), air.exposure(situation.side)
    middle, watcher = _watched(situation, unit), unit.type.watches
    others = [u.station for u in air.units(situation.side) if u.station and u.anti_air]
    crowded = set() if watcher else {hex for other in others for hex in within(other, 2)}
    hexes = offered(decision, "over")
    ours = [hex for hex in hexes if hex in situation.held] or list(filter(is_operational, hexes))

    def cost(hex: Hex) -> float:
        off_centre = distance(hex, middle) if middle else 0
        abroad = situation.scenario.first_holder(hex) != situation.side
        place = abs(behind.get(hex, 0) - (2 if unit.anti_air else STAND_OFF)) + off_centre / 2
        return place + 50 * exposure[hex] + 3 * (hex in crowded) + 10 * abroad

    return Option("over", min(ours, key=cost, default=hexes[0]))


def _closing_on(situation: Situation, flight: Flight, hex: Hex) -> bool:
    distance = situation.scenario.theatre.distance
    return distance(flight.hex, hex) < distance(flight.route[max(-3, -len(flight.route))], hex)


def _is_our_sky(situation: Situation, hex: Hex) -> bool:
    """Over our own land, or over the sea or a neutral, where the enemy has no guns."""
    scenario = situation.scenario
    if scenario.theatre.is_open_sea(hex):
        return bool(scenario.naval_setup)
    if hex in situation.adjacent:
        return situation.view.control(hex) == situation.side
    return scenario.first_holder(hex) != situation.enemy


def intercept(situation: Situation, decision: Decision) -> Option:
    """From a base that the enemy is nearing, with one more than he has. Not against the odds."""
    air, (id, *sent) = situation.view.air, decision.about
    flight, distance = air.flights[id], situation.scenario.theatre.distance
    if not sent and not _is_our_sky(situation, flight.hex):
        homeward = any(_is_our_sky(situation, hex) for hex in flight.route[1:])
        return decision.options[0] if homeward and situation.is_a_theatre else Option("wait")
    able = sorted(map(air.unit, offered(decision, "send")), key=lambda unit: -unit.anti_air)
    if sent:
        wanted = able and len(sent) <= len(flight.units)
        return Option("send", able[0].id) if wanted else decision.options[0]
    screen = sum(air.unit(escort).anti_air for escort in flight.escorts)
    for unit in sorted(able, key=lambda unit: distance(air.base_hex(unit.id) or "", flight.hex)):
        base = air.base_hex(unit.id) or ""
        reach = WITHIN_REACH if _closing_on(situation, flight, base) else len(unit.type.long_range)
        force = sum(other.anti_air for other in able if other.base == unit.base)
        if distance(base, flight.hex) <= reach and force >= 0.7 * screen:
            return Option("send", unit.id)
    return Option("wait")


def patrol(situation: Situation, decision: Decision) -> Option:
    """The strongest that can go, which is offered first, or else one with tankers."""
    able = offered(decision, "send")
    return Option("send", able[0]) if able else decision.options[-1]


def scramble(situation: Situation, decision: Decision) -> Option:
    """Everything, from under bombers that are still on their way out."""
    flight = situation.view.air.flights[decision.about[0]]
    outbound = not _closing_on(situation, flight, flight.route[0])
    return decision.options[-1 if outbound and flight.units != flight.escorts else 0]


def support(situation: Situation, decision: Decision) -> Option | Order:
    """The one unit that does most for the battle, for what it costs and risks."""
    view, targets = situation.view, TargetList(situation)
    battle, tables = view.battle, view.scenario.tables
    assert battle
    odds, attacking = view.odds(battle.hex), battle.side == situation.side
    steps = tables.air.support_modifier if attacking else tables.air.support_shifts * A_SHIFT
    assured = attacking and odds.modifier >= max(tables.gcrt.columns.values())
    gain = A_STEP_ON_THE_TABLE * steps * (0.5 if assured else 1)
    enemies = battle.defenders if attacking else battle.attackers
    stacks = situation.enemy_stacks.values()
    leaders = [u for stack in stacks for u in fighters(stack) or stack if u.id in enemies]
    if len({unit.hex for unit in leaders}) > 1:
        exposure = view.air.exposure(situation.side)
        target = min(leaders, key=lambda unit: (exposure[unit.hex], -unit.strength))
    else:
        target = max(leaders, key=lambda unit: unit.strength)

    def worth(order: Fly, forecast: Forecast) -> float:
        hits = forecast.hits * getting_through(order, forecast)
        success = min(0.9, hits * 0.85)
        return success * gain + (hits - success) * ON_TROOPS - price(targets, order, forecast, 0.05)

    wing = Wing(targets)
    ready = wing.in_range((unit for unit in wing.ready if unit.bombing), target.hex)
    ready.sort(key=lambda unit: (not unit.type.slow, -unit.bombing))
    orders = (Fly("support", target.id, unit.id, safest=True) for unit in ready)
    possible = islice(
        filter(view.air.can_fly, orders), 1 if situation.is_a_theatre else SUPPORTERS_WEIGHED
    )
    candidates = ((order, partial(worth, order)) for order in possible)
    best = best_mission(view.air, candidates, WORTH_SUPPORTING)
    return best.order if best and best.worth > WORTH_SUPPORTING else decision.options[0]


def repair(situation: Situation, decision: Decision) -> Option:
    """Every air unit, the bases that have any, and the lines of communication."""
    units = situation.view.air.units(situation.side)
    useful = {*situation.view.rear.line_hits, *(id for u in units for id in (u.id, u.base) if id)}
    return next((o for o in decision.options if o.target in useful), decision.options[0])


BY_KIND: dict[str, Callable[[Situation, Decision], Option | Order]] = {
    reaction.__name__.replace("_", "-"): reaction
    for reaction in (air_mode, station, intercept, patrol, scramble, support, repair)
}
