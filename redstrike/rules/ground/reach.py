"""Where a stack can go, and what it costs [2.6, 11.1]."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import chain, combinations, pairwise

from redstrike.board.hexes import Hex, Hexside, hexside
from redstrike.board.paths import Reach, Steps, cheapest_routes
from redstrike.board.ways import Bits, Toll, Ways
from redstrike.engine.decisions import Refusal
from redstrike.model.counters import Mobility
from redstrike.model.phases import PREWAR
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit, regiments
from redstrike.rules import crossings
from redstrike.rules.asking import not_on_map
from redstrike.rules.command import command_area, supporters
from redstrike.rules.ground.bridges import going_now
from redstrike.rules.ground.obstacles import slow_for
from redstrike.rules.rounding import rounded
from redstrike.rules.special import in_force
from redstrike.rules.zoc import enemy_zone

HALTED = Refusal("2.6", "a unit stops when it enters an enemy zone of control")


def allowance(state: State, stack: Sequence[Unit]) -> int:
    """The slowest unit's movement points: halved out of supply, scaled by special rules [8.2].

    Bad weather scales them too [30.14].
    """
    if state.phase is PREWAR:
        scale = state.scenario.prewar[state.passes].allowance
    else:
        scale = math.prod(by.amount for by in in_force(state, "scale-movement", stack[0].side))
    if state.world.bad_weather:
        scale *= state.scenario.tables.weather.scale
    slowest = min([u.counter.movement * (0.5 if u.out_of_supply else 1) for u in stack])
    return rounded(slowest * scale)


def steps_for(state: State, stack: Sequence[Unit]) -> Callable[[Hex], Steps]:
    """The hexes that the stack could enter from any hex, with their costs, enemies aside."""
    return _steps_using(state, stack, _usable_crossings(state, stack))


def _steps_using(
    state: State, stack: Sequence[Unit], over: Collection[Hexside]
) -> Callable[[Hex], Steps]:
    ways = _ways(state, stack, over)
    return partial(ways.steps, toll=_toll(state, stack[0].side))


def _toll(state: State, side: Side) -> Toll:
    """An interdicted hex costs more to enter, even by road [11.1.3]."""
    scenario = state.scenario
    return Toll(
        scenario.going.grid.area(slow_for(state, side)), scenario.tables.air.interdiction_cost
    )


def exits_for(state: State, stack: Sequence[Unit]) -> Callable[[Hex], Steps]:
    """The same hexes, where cost doesn't matter, and so nor do pontoons."""
    if _usable_crossings(state, stack):
        return steps_for(state, stack)
    return going_now(state).steps(_mobilities(stack)).__getitem__


def _mobilities(stack: Sequence[Unit]) -> tuple[Mobility, ...]:
    if len(stack) == 1:
        return (stack[0].counter.mobility,)
    return tuple(sorted({unit.counter.mobility for unit in stack}))


def _ways(state: State, stack: Sequence[Unit], over: Collection[Hexside]) -> Ways:
    going = going_now(state)
    ways = going.ways(_mobilities(stack), _with_pontoons(state, stack))
    if over:
        ways = ways.plus(Ways.of(going.grid, _steps_over_water(state, stack, over)))
    if hexes := state.escalation.contaminated:  # on top of any interdiction [11.1.4]
        extra = state.scenario.tables.nbc.contamination.cost
        return ways.dearer(Toll(going.grid.area(hexes), extra))
    return ways


def _with_pontoons(state: State, stack: Sequence[Unit]) -> Bits:
    """Where rivers cost less: by pontoons in the hex or from an HQ in range, or swum [15.1.2.4]."""
    grid, moving = state.scenario.going.grid, {unit.id for unit in stack}
    engineers = state.scenario.support_units[stack[0].side, "pontoon"]
    if not moving.isdisjoint(engineers):
        return grid.all
    for_all = grid.all
    for unit in stack:
        if not unit.counter.amphibious:
            for_it = 0
            for hq in supporters(state, unit, "pontoon"):
                for_it |= grid.all if hq.id in moving else grid.area(command_area(state, hq))
            for_all &= for_it
    return for_all | grid.area(frozenset([unit.hex for unit in state.find(engineers)]))


def _usable_crossings(state: State, stack: Sequence[Unit]) -> list[Hexside]:
    every = state.scenario.board.crossings
    return [ends for ends in every if not crossings.cannot_cross(state, stack, ends)]


def _steps_over_water(
    state: State, stack: Sequence[Unit], over: Iterable[Hexside]
) -> dict[Hex, Steps]:
    """A ferry costs the terrain entered [11.1.5], and the causeway costs extra [11.1.6]."""
    scenario = state.scenario
    steps: dict[Hex, Steps] = {}
    for ends in over:
        ferry = scenario.board.crossings[ends].kind == "ferry"
        extra = 0 if ferry else scenario.tables.ground.causeway_cost
        for near, far in (ends, ends[::-1]):
            costs = [scenario.going.terrain_cost(far, unit.counter.mobility) for unit in stack]
            if None not in costs:
                step = (far, max(cost or 0 for cost in costs) + extra)
                steps[near] = (*steps.get(near, ()), step)
    return steps


def cost_to_leave(state: State, stack: Sequence[Unit], spent: float) -> float:
    """A stack that began in an enemy zone pays to leave it; one that entered stays [2.6]."""
    if stack[0].hex not in enemy_zone(state, stack[0].side):
        return 0
    return math.inf if spent else state.scenario.tables.ground.leaving_zone


def _barred(state: State, stack: Sequence[Unit]) -> Collection[Hex]:
    """Enemy stacks [10], and before the war all the enemy's ground [4.2]."""
    enemy = ENEMY[stack[0].side]
    if state.phase is PREWAR:
        return state.scenario.ground_of[enemy]
    return state.stacks[enemy]


class _BestOf(Reach):
    """Each hex by whichever of several searches reaches it most cheaply."""

    def __init__(self, searches: Sequence[Reach]) -> None:
        costs = (each.costs().items() for each in searches)
        best = dict(sorted(chain(*costs), key=lambda item: -item[1]))
        super().__init__(searches[0].start, searches[0].budget, best, dict.fromkeys(best, ""))
        self._searches = searches

    def route(self, destination: Hex) -> tuple[Hex, ...]:
        able = (each for each in self._searches if destination in each)
        return min(able, key=lambda each: each.cost(destination)).route(destination)


class Survey:
    """What holds for a stack from leg to leg, until a unit joins it or an enemy is moved."""

    def __init__(self, state: State, stack: Sequence[Unit]) -> None:
        grid = state.scenario.going.grid
        self.points = allowance(state, stack)
        self.overland = _ways(state, stack, ())
        barred = _barred(state, stack)
        self.barred = grid.area(barred if isinstance(barred, frozenset) else tuple(barred))
        self.zone = grid.area(enemy_zone(state, stack[0].side))


def reach(
    state: State, stack: Sequence[Unit], spent: float = 0.0, survey: Survey | None = None
) -> Reach:
    """Where the stack can go with the points that it has left. Costs include `spent` [11.1]."""
    known, start = survey or Survey(state, stack), stack[0].hex
    if spent < known.points:
        spent += cost_to_leave(state, stack, spent)
    if spent >= known.points:
        return Reach(start, known.points)

    def search(over: Collection[Hexside]) -> Reach:
        ways = _ways(state, stack, over) if over else known.overland
        return ways.reach(
            start, float(known.points), known.barred, known.zone, spent, _toll(state, stack[0].side)
        )

    if not state.scenario.board.crossings:
        return search(())
    usable = _usable_crossings(state, stack)
    found = search(usable)
    ferries = [ends for ends in usable if state.scenario.board.crossings[ends].kind == "ferry"]
    ridden = [ends for ends in ferries if any(end in found for end in ends)]
    if not ridden or len(ridden) <= (trips := int(crossings.ferry_room(state) / regiments(stack))):
        return found
    # Each trip counts against the capacity, so a route may have to do without a ferry.
    others = [ends for ends in usable if ends not in ferries]
    return _BestOf([search([*others, *chosen]) for chosen in combinations(ridden, trips)])


def cannot_hold(state: State, unit: Unit, hex: Hex | None) -> Refusal | None:
    """Why no kind of move could end in this hex."""
    board = state.scenario.board
    if hex is None or hex not in board.hexes:
        return not_on_map(state, hex)
    if hex == unit.hex:
        return Refusal("11.1", "it is already there")
    if not board.hexes[hex].is_land:
        return Refusal("11.1", f"{hex} is water")
    if hex not in board.home:
        return Refusal("1.4.1.2", f"{hex} is in a neutral country")
    if hex in state.stacks[ENEMY[unit.side]]:
        return Refusal("10", f"{hex} holds enemy units")
    return None


def out_of_reach(state: State, stack: Sequence[Unit], spent: float, hex: Hex | None) -> Refusal:
    """Why `reach` lacks this hex: the first rule that, lifted, would let the stack get there."""
    unit = stack[0]
    if refusal := cannot_hold(state, unit, hex):
        return refusal
    barred, zone = _barred(state, stack), enemy_zone(state, unit.side)
    if hex in barred:
        return Refusal("4.2", "no unit enters the enemy's ground before the war")
    if (leaving := cost_to_leave(state, stack, spent)) == math.inf:
        return HALTED
    steps, points = steps_for(state, stack), allowance(state, stack)
    search = partial(cheapest_routes, state.scenario.board.home, unit.hex, barred=barred)
    far = search(math.inf, steps, stops=zone, spent=spent + leaving).costs()
    if hex in far and far[hex] <= points:
        return crossings.FULL
    if hex in search(points, steps, spent=spent):
        return Refusal("2.6", "enemy zones of control stop it, or leaving one costs too much")
    every = state.scenario.board.crossings
    by_any_crossing = _steps_using(state, stack, every)
    over_water = search(points, by_any_crossing, stops=zone, spent=spent + leaving)
    if hex and hex in over_water:
        for ends in (hexside(*step) for step in pairwise(over_water.route(hex))):
            if ends in every and (refusal := crossings.cannot_cross(state, stack, ends)):
                return refusal
    if hex in far:
        cost, left = far[hex] - spent, points - spent
        return Refusal("11.1", f"it needs {cost:g} movement points, and has {left:g}")
    return Refusal("11.1", "terrain or the enemy bars every route")
