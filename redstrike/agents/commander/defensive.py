"""Moves in defence: man the line, strike at what has broken in, and keep the rest in depth."""

import heapq
from functools import partial

from redstrike.agents.commander.aims import major
from redstrike.agents.commander.brief import FAR, THREAT_RANGE
from redstrike.agents.commander.dispositions import Dispositions
from redstrike.agents.commander.front import Front, choose_front
from redstrike.agents.commander.last_resorts import plug_the_line
from redstrike.agents.commander.offensive import A_SURE_THING, WORTH_TRYING, Assault
from redstrike.agents.commander.situation import (
    Situation,
    fighters,
    marines,
    strength,
)
from redstrike.board.hexes import Hex, distance
from redstrike.model.units import Unit

CROWDED = 4.5  # regimental equivalents; any more, and the results table adds a hit
OUTNUMBERED = 1.5  # the threat, for each point of defence, that calls out the reserves
HELD = OUTNUMBERED / 2  # and the threat that needs no more of them
THINNEST = 1.5  # hexes of line for each unit. Beyond that, it holds only its strongpoints
A_STRONGPOINT = 1.5  # times the threat, for a hex that scores
GUARDS = 2  # units on the coast, for each that may land there
A_SECTOR = 6  # hexes of front that one group of reserves stands behind
A_DAYS_MARCH = 12  # hexes, which halve a sector's claim on a unit
IN_DEPTH = 2  # hexes behind the line


def guard_the_coast(plan: Dispositions) -> None:
    """Units that no enemy is near stand on the shore that his marines want, the best first."""
    situation, view = plan.situation, plan.situation.view
    scenario, enemy = situation.scenario, situation.enemy
    if not scenario.side(enemy).amphibious_transport:
        return
    ashore = [u for u in marines(view.units(enemy)) if view.sea.has_working_port(enemy, u.hex)]
    posts = GUARDS * (len(ashore) + len(view.sea.landings))
    for aim in sorted(major(situation.brief.enemy_aims), key=lambda aim: -aim.worth):
        shore = [hex for hex in aim.hexes if aim.worth and scenario.theatre.is_coastal(hex)]
        comers = plan.comers(shore if posts else ())
        choices = sorted(
            (plan.reach(unit)[hex], unit.id, hex)
            for hex, units in comers.items()
            for unit in units
            if hex == unit.hex or situation.from_enemy[unit.hex] > THREAT_RANGE
            if _open_to_a_landing(plan, unit, hex)
        )
        for _, id, hex in choices:
            if posts and id in plan.free and not fighters(plan.stack(hex)):
                plan.send(plan.free[id], hex)
                posts -= 1


def _open_to_a_landing(plan: Dispositions, unit: Unit, hex: Hex) -> bool:
    """Where there is a front to hold, only units that are on the coast already stay there."""
    return plan.has_room(unit, hex) and (
        plan.situation.from_enemy[hex] >= FAR or hex == unit.hex or not plan.situation.is_a_theatre
    )


def plan_defence(plan: Dispositions, *, last_chance: bool) -> None:
    """Until its last chance to move in the turn, a reserve goes only where it is needed."""
    if not plan.free_fighters():
        return
    front, situation = choose_front(plan), plan.situation
    strongpoints = sorted(situation.brief.strongpoints & situation.held)
    if strongpoints and len(front.line) > THINNEST * len(fighters(situation.ours)):
        front = Front(strongpoints, frozenset())
    if not front.line:
        return
    if last_chance and not situation.is_a_theatre:
        _pounce(plan)
    line = _Line(plan, front.line)
    line.close_the_gaps()
    line.reinforce(OUTNUMBERED)
    if last_chance and situation.is_a_theatre:
        plug_the_line(plan, front.line)
    if last_chance:
        _counterattack(plan, front)
        line.reinforce(HELD)
        _stand_in_depth(plan, front, line)


class _Line:
    def __init__(self, plan: Dispositions, hexes: list[Hex]) -> None:
        self._plan, self._comers = plan, plan.comers(hexes)

    def pressure(self, hex: Hex) -> float:
        situation = self._plan.situation
        defence = strength(self._plan.stack(hex)) * (1 + situation.brief.cover[hex] / 3)
        stake = A_STRONGPOINT if hex in situation.brief.strongpoints else 1
        return stake * (1 + situation.threat[hex]) / (1 + defence)

    def close_the_gaps(self) -> None:
        """First the strongpoints, and then the hexes that few units can get to."""
        plan, situation = self._plan, self._plan.situation

        def urgency(hex: Hex) -> tuple[bool, int, float]:
            few = min(3, len(self._comers[hex]))
            return hex not in situation.brief.strongpoints, few, -situation.threat[hex]

        for hex in sorted(self._comers, key=urgency):
            if not fighters(plan.stack(hex)):
                self._post(hex)

    def reinforce(self, until: float) -> None:
        """The hardest pressed first."""
        short = sorted((-self.pressure(hex), hex) for hex in self._comers)
        while short and -short[0][0] >= until:
            _, hex = heapq.heappop(short)
            if self._post(hex):
                heapq.heappush(short, (-self.pressure(hex), hex))

    def _post(self, hex: Hex) -> bool:
        plan = self._plan
        able = [
            u for u in self._comers[hex] if u.id in plan.free and plan.has_room(u, hex, CROWDED)
        ]
        if able:
            plan.send(min(able, key=partial(self._cost, hex)), hex)
        return bool(able)

    def _cost(self, hex: Hex, unit: Unit) -> float:
        """A unit from near by that suits the threat, with its own formation, leaving no gap."""
        plan = self._plan
        return (
            plan.reach(unit)[hex] / 2
            + 2 * plan.strangers(unit, hex)
            + plan.strays(unit, hex)
            + 2 * (unit.hex != hex and unit.hex in self._comers and not plan.stack(unit.hex))
            - min(unit.strength, (1 + plan.situation.threat[hex]) / 3) / 2
        )


def _invaders(situation: Situation) -> list[Hex]:
    home = situation.scenario.ground_of[situation.side]
    return [hex for hex in situation.enemy_stacks if hex in home]


def _pounce(plan: Dispositions) -> None:
    """A small force can't hold every hex. Before it tries, it falls on what it can crush."""
    assault = Assault(plan, _invaders(plan.situation))
    for hex in sorted(assault.targets, key=lambda hex: (plan.situation.resistance(hex), hex)):
        assault.mass_against(hex, A_SURE_THING)


def _counterattack(plan: Dispositions, front: Front) -> None:
    """With what the line can spare: first at the enemy behind it, then at any that is weak."""
    situation = plan.situation
    inside = [
        hex for hex in situation.enemy_stacks if not front.beyond & {*situation.adjacent[hex]}
    ]
    assault = Assault(plan, _invaders(situation))
    for hex in sorted(assault.targets, key=lambda h: (h not in inside, situation.resistance(h), h)):
        if hex in inside or situation.threat[hex] < situation.backing[hex]:
            assault.mass_against(hex, WORTH_TRYING if hex in inside else A_SURE_THING)


def _stand_in_depth(plan: Dispositions, front: Front, line: _Line) -> None:
    """The rest gather behind the weakest sectors, where they can be next turn's reserve."""
    situation, hops = plan.situation, plan.situation.brief.hops
    needs: dict[Hex, float] = {}
    for hex in sorted(front.line, key=lambda hex: -line.pressure(hex)):
        if hex in situation.supplied and all(distance(hex, other) >= A_SECTOR for other in needs):
            needs[hex] = line.pressure(hex)
    needs = needs or {max(front.line, key=line.pressure): 1}
    groups = dict.fromkeys(needs, 0)

    def claim(unit: Unit, hex: Hex) -> float:
        march: float = 0.5 ** (hops(hex)[unit.hex] / A_DAYS_MARCH)
        return needs[hex] * march / (1 + groups[hex] / (1 + situation.threat[hex]))

    def cost(hex: Hex) -> float:
        return (
            10 * (hex not in situation.supplied or hex in front.beyond)
            + 2 * (situation.from_enemy[hex] < IN_DEPTH)
            + 0.7 * len(plan.stack(hex))
            - 0.3 * situation.brief.cover[hex]
        )

    for unit in plan.free_fighters():
        sector = max(needs, key=partial(claim, unit))
        if hops(sector)[unit.hex] >= FAR and situation.brief.has_ground_to_guard(unit.hex):
            plan.send(unit, unit.hex)
        else:
            groups[sector] += unit.strength
            plan.march(unit, hops(sector), cost)
