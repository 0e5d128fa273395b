"""Moves in defence: man the cheapest line between the enemy and what he wants."""

from redstrike.agents.commander.aims import aims_of
from redstrike.agents.commander.dispositions import Dispositions
from redstrike.agents.commander.situation import THREAT_RANGE, fighters, marines, strength
from redstrike.board.hexes import Hex
from redstrike.board.paths import cheapest_barrier
from redstrike.model.units import Unit

CROWDED = 4.5  # regimental equivalents; any more, and the results table adds a hit
OUTNUMBERED = 1.5  # the threat, for each point of defence, that calls out the reserves
GUARDS = 2  # units on the coast, for each that may land there

# What it costs to have a hex in the line.
OPEN_GROUND, A_SHIFT, A_HEX_GIVEN_UP, EMPTY, ENEMY_GROUND, UNREACHABLE = 12, 2, 2, 3, 10, 60


def choose_line(plan: Dispositions) -> list[Hex]:
    """Short, in good terrain, well forward, and within our units' reach."""
    situation, view = plan.situation, plan.situation.view
    reachable = {hex for unit in plan.free_fighters() for hex in plan.reach(unit)}
    manned = {unit.hex for unit in fighters(situation.ours)}

    def price(hex: Hex) -> int:
        if hex in situation.enemy_stacks:
            return 10 * UNREACHABLE
        cost = OPEN_GROUND - A_SHIFT * min(3, situation.cover(hex))
        cost += A_HEX_GIVEN_UP * min(6, situation.from_enemy[hex])
        if hex not in manned:
            cost += EMPTY if hex in reachable else UNREACHABLE
        return cost + ENEMY_GROUND * (
            hex not in situation.supplied or view.control(hex) != situation.side
        )

    behind = situation.vital.union(situation.scenario.supply_sources(situation.side))
    # An enemy who has already broken in is left behind the line, and so without supply.
    sources = [hex for hex in situation.enemy_stacks if hex not in behind]
    sources += [
        hex for hex in situation.scenario.supply_sources(situation.enemy) if hex not in behind
    ]
    prices = {hex: price(hex) for hex in situation.adjacent}
    line = cheapest_barrier(sources, behind, situation.adjacent, prices)
    return [hex for hex in line if hex not in situation.enemy_stacks]


def guard_the_coast(plan: Dispositions) -> None:
    """Units that no enemy is near stand on the shore that his marines want, the best first."""
    situation, view = plan.situation, plan.situation.view
    scenario, enemy = situation.scenario, situation.enemy
    if not scenario.side(enemy).amphibious_transport:
        return
    ashore = [u for u in marines(view.units(enemy)) if view.sea.has_working_port(enemy, u.hex)]
    posts = GUARDS * (len(ashore) + len(view.sea.landings))
    for aim in sorted(aims_of(scenario, enemy), key=lambda aim: -aim.worth):
        shore = [hex for hex in aim.hexes if aim.worth and scenario.theatre.is_coastal(hex)]
        while posts and (
            choices := [
                (plan.reach(unit)[hex], unit.id, hex)
                for unit in plan.free_fighters()
                for hex in shore
                if hex == unit.hex or situation.from_enemy[unit.hex] > THREAT_RANGE
                if not fighters(plan.stack(hex)) and plan.fits(unit, hex)
            ]
        ):
            _, id, hex = min(choices)
            plan.send(plan.free[id], hex)
            posts -= 1


def plan_defence(plan: Dispositions, *, last_chance: bool) -> None:
    """Until its last chance to move in the turn, a reserve goes only where it is needed."""
    situation = plan.situation
    line = choose_line(plan)
    if not line:
        return
    threat = {hex: 1 + situation.threat(hex) for hex in line}

    def pressure(hex: Hex) -> float:
        return threat[hex] / (1 + strength(plan.stack(hex)) * (1 + situation.cover(hex) / 3))

    def candidates(hex: Hex) -> list[Unit]:
        return [unit for unit in plan.free_fighters() if plan.fits(unit, hex, CROWDED)]

    def post(hex: Hex) -> None:
        unit = min(
            candidates(hex),
            key=lambda unit: (
                plan.reach(unit)[hex] / 2
                + 2 * plan.strangers(unit, hex)
                + 2 * (unit.hex in threat and unit.hex != hex)
                - min(unit.strength, threat[hex] / 3) / 2
            ),
        )
        plan.send(unit, hex)

    while gaps := [hex for hex in line if not fighters(plan.stack(hex)) and candidates(hex)]:
        post(min(gaps, key=lambda hex: (min(3, len(candidates(hex))), -threat[hex])))
    while short := [hex for hex in line if candidates(hex)]:
        hex = max(short, key=pressure)
        if not last_chance and pressure(hex) < OUTNUMBERED:
            return
        if pressure(hex) < OUTNUMBERED / 2:
            break
        post(hex)
    if last_chance:
        _stand_in_depth(plan, max(line, key=pressure))


def _stand_in_depth(plan: Dispositions, weakest: Hex) -> None:
    """The rest gather behind the weakest point, where they can be next turn's reserve."""
    situation = plan.situation
    effort = situation.effort_to([weakest])
    for unit in plan.free_fighters():
        plan.send_to_best(
            unit,
            lambda hex: (
                effort[hex]
                + 10 * (hex not in situation.supplied)
                + 2 * (situation.from_enemy[hex] < 2)
                + 0.7 * len(plan.stack(hex))
                - 0.3 * situation.cover(hex)
            ),
        )
