"""Moves in attack: screen the flanks, and mass against the weak points on each axis."""

from collections.abc import Iterable
from functools import partial

from redstrike.agents.commander.aims import major
from redstrike.agents.commander.axes import Efforts
from redstrike.agents.commander.brief import FAR
from redstrike.agents.commander.dispositions import Dispositions
from redstrike.agents.commander.front import choose_front
from redstrike.agents.commander.situation import fighters, strength
from redstrike.board.hexes import Hex, distance
from redstrike.model.units import Unit, regiments

WANTED_ODDS = 6.5  # to 1, before terrain, which allows for a prepared defence
USUAL_MULTIPLIER = 2.5
WORTH_TRYING = 0.5  # the least share of the wanted strength on an axis,
A_SURE_THING = 0.9  # and anywhere else
AXIS_WIDTH = 10  # the effort by which a target on an axis may lag behind its head
OPEN_ROAD = 1.5  # a unit that can get this much nearer than any battle would take it does so
EXPLOITING_SHARE = 1 / 3  # of an axis's strength. The rest must keep the gap open
WITH_OPEN_FLANKS = 0.15  # likewise, on a field too small to have a screen
SCREEN_SHARE = 0.3  # of our strength, at most
LEFT_TO_THE_ATTACK = 2  # hexes on either side of an axis, that the screen leaves open
TURNING_BACK = 8  # the most effort that a unit gives up to join a battle
IN_DANGER = 8  # hexes from the enemy, within which an objective that we hold has a garrison
A_GARRISON = 0.3  # its strength, for each point of the threat to it
VULNERABLE = 5  # a unit with less strength than this keeps out of the enemy's way
STRAYING = 7  # the cost of a hex that takes a unit out of its formation's command


def screen_the_flanks(plan: Dispositions) -> None:
    """Economy of force: the weakest units near by hold the line between the axes."""
    situation = plan.situation
    zones, least = situation.scenario.going.zones, situation.scenario.tables.ground.zone_of_control
    heads = [axis.crosses for axis in situation.recall(Efforts).axes]
    line = choose_front(plan).line
    quiet = [h for h in line if all(distance(h, head) > LEFT_TO_THE_ATTACK for head in heads)]
    comers, spare = plan.comers(quiet), SCREEN_SHARE * strength(situation.ours)
    covered: set[Hex] = set()
    for hex in sorted(quiet, key=lambda hex: -situation.threat[hex]):
        able = [unit for unit in comers[hex] if unit.id in plan.free and unit.strength <= spare]
        if hex not in covered and not fighters(plan.stack(hex)) and able:
            plan.send(guard := min(able, key=partial(_cost_of_screening, plan, hex)), hex)
            spare -= guard.strength
        if regiments(fighters(plan.stack(hex))) >= least:
            covered.update(zones[hex])


def _cost_of_screening(plan: Dispositions, hex: Hex, unit: Unit) -> float:
    """A weak unit, from near by, and from a formation that is far from the head of its axis."""
    head = plan.situation.recall(Efforts).of(unit).crosses
    return (
        unit.strength / unit.counter.regiments
        + plan.reach(unit)[hex] / 2
        + STRAYING * plan.strays(unit, hex)
        - min(10, distance(unit.hex, head)) / 2
    )


def plan_offensive(plan: Dispositions) -> None:
    situation, axes = plan.situation, plan.situation.recall(Efforts).axes
    _garrison(plan)
    assault = Assault(plan, situation.enemy_stacks)
    heads = [min((axis.effort[hex] for hex in assault.targets), default=None) for axis in axes]
    for axis, head in zip(axes, heads, strict=True):
        troops = [u for u in fighters(situation.ours) if situation.recall(Efforts).of(u) is axis]
        _exploit(plan, troops, float("inf") if head is None else head)
    lags = {
        hex: min(axis.effort[hex] - (head or 0) for axis, head in zip(axes, heads, strict=True))
        for hex in assault.targets
    }
    for target in sorted(lags, key=lambda hex: (lags[hex], hex)):
        assault.mass_against(target, WORTH_TRYING if lags[target] <= AXIS_WIDTH else A_SURE_THING)


def _garrison(plan: Dispositions) -> None:
    """The weakest unit that could hold it stays on each objective that he could take back."""
    situation = plan.situation
    for hex in (hex for aim in major(situation.brief.aims) if aim.each for hex in aim.hexes):
        wanted = hex in situation.held and situation.from_enemy[hex] <= IN_DANGER
        if wanted and not fighters(plan.stack(hex)):
            able = [unit for unit in plan.free_fighters() if plan.fits(unit, hex)]
            if able and len(fighters(situation.ours)) > 1:
                need = A_GARRISON * situation.threat[hex] / (1 + situation.brief.cover[hex] / 3)
                plan.send(next((u for u in reversed(able) if u.strength >= need), able[0]), hex)


def _exploit(plan: Dispositions, troops: list[Unit], nearest_battle: float) -> None:
    """Part of an axis's strength pours through a gap."""
    share = EXPLOITING_SHARE if plan.situation.is_a_theatre else WITH_OPEN_FLANKS
    spare = share * strength(troops)
    for unit in sorted(troops, key=lambda unit: -unit.strength):
        if spare > 0 and unit.id in plan.free:
            effort = plan.situation.recall(Efforts).of(unit).effort
            best = min((effort[h] for h in plan.reach(unit) if plan.has_room(unit, h)), default=FAR)
            if best == 0 or best < min(effort[unit.hex], nearest_battle - OPEN_ROAD):
                plan.march(unit, effort, lambda hex: 0)
                spare -= unit.strength


class Assault:
    """Brings free units up against enemy stacks. `targets` are those that any could get to."""

    def __init__(self, plan: Dispositions, hexes: Iterable[Hex]) -> None:
        self._plan, adjacent = plan, plan.situation.adjacent
        wanted = list(hexes)
        self._comers = plan.comers(other for hex in wanted for other in adjacent[hex])
        self.targets = [hex for hex in wanted if self._approaches(hex)]

    def _approaches(self, target: Hex) -> list[tuple[Unit, Hex]]:
        plan, going = self._plan, self._plan.situation.scenario.going
        return [
            (unit, hex)
            for hex in plan.situation.adjacent[target]
            if (comers := self._comers[hex])
            for able in [[m for m in ("armour", "infantry") if going.cost(hex, target, m)]]
            for unit in comers
            if unit.id in plan.free and unit.counter.mobility in able and not unit.out_of_supply
        ]

    def mass_against(self, target: Hex, least: float) -> None:
        """Bring up enough for good odds, or at `least` that share of it, or else nothing."""
        plan, situation = self._plan, self._plan.situation
        defence = max(1, strength(situation.enemy_stacks[target]))
        wanted = defence * (WANTED_ODDS + situation.brief.cover[target]) / USUAL_MULTIPLIER
        massed = sum(strength(plan.stack(hex)) for hex in situation.adjacent[target])
        choices = [each for each in self._approaches(target) if self._on_its_way(*each)]
        if massed + strength({unit.id: unit for unit, _ in choices}.values()) < wanted * least:
            return
        sent = []
        while massed < wanted and (
            choices := [
                (u, hex) for u, hex in choices if u.id in plan.free and plan.has_room(u, hex)
            ]
        ):
            unit, hex = min(choices, key=partial(self._cost_of_joining, wanted - massed))
            plan.send(unit, hex)
            sent.append(unit)
            massed += unit.strength
        if massed < wanted * least:
            for unit in sent:
                plan.recall(unit)

    def _on_its_way(self, unit: Unit, hex: Hex) -> bool:
        if not self._plan.situation.attacking:
            return True
        effort = self._plan.situation.recall(Efforts).of(unit).effort
        return effort[hex] - effort[unit.hex] <= TURNING_BACK

    def _cost_of_joining(self, lacking: float, choice: tuple[Unit, Hex]) -> float:
        """The unit that best fills the need, from near by, in a hex with its own formation."""
        plan, (unit, hex) = self._plan, choice
        return (
            abs(unit.strength - lacking) / 4
            + plan.reach(unit)[hex] / 4
            + (0.5 + 2 * plan.strangers(unit, hex) if plan.stack(hex) else 0)
            + STRAYING * plan.strays(unit, hex)
        )


def follow_up(plan: Dispositions) -> None:
    efforts = plan.situation.recall(Efforts)
    for unit in plan.free_fighters():
        plan.march(unit, efforts.of(unit).effort, partial(_cost_of_following, plan, unit))


def _cost_of_following(plan: Dispositions, unit: Unit, hex: Hex) -> float:
    """Close behind the spearhead but spread out, so that its supply line stays covered."""
    situation = plan.situation
    linked = hex in situation.supplied or not situation.supplied.isdisjoint(situation.adjacent[hex])
    return (
        1.5 * len(plan.stack(hex))
        + 2 * plan.strangers(unit, hex)
        + STRAYING * plan.strays(unit, hex)
        + (0 if linked else 3)
        + (situation.threat[hex] / 4 if unit.strength < VULNERABLE else 0)
    )
