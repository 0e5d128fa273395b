"""Interception: the launch, and the chase by alternating moves [2.5, 16.3.1, 16.4.3.5]."""

import math
from collections.abc import Container, Sequence

from redstrike.board.hexes import Hex, is_operational
from redstrike.engine.decisions import Deferred, Option, Options, Procedure, Refusal
from redstrike.model.aircraft import AirUnit
from redstrike.model.events import Noted
from redstrike.rules.air import neutrals
from redstrike.rules.air.airways import airways
from redstrike.rules.air.bases import aloft, not_in_play
from redstrike.rules.air.detection import look_for, under_early_warning
from redstrike.rules.air.dogfight import offer_combat
from redstrike.rules.air.encounter import Encounter, run_the_gauntlet
from redstrike.rules.air.performance import endurance
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import (
    ALERT,
    ELSEWHERE,
    NEUTRAL,
    NO_SORTIE,
    NO_TANKERS,
    REFUEL,
    Task,
    cannot_intercept,
    cannot_refuel,
    cost,
    flies_free,
    fuel_rate,
    price,
    refuelling,
)
from redstrike.rules.asking import DONE, WAIT, ask
from redstrike.rules.installations import ground_holder
from redstrike.rules.supply import add_supply_points

RULE = "16.4.3.5"
IGNORE, CLOSE, BREAK_OFF = Option("ignore"), Option("close"), Option("break-off")
CONTINUE, TURN_BACK = Option("continue"), Option("turn-back")
NEAR = 8  # hexes within which the standing order `nearest` sends interceptors


def _sole_sector(quarry: Sortie) -> str | None:
    """The sector whose bases alone may intercept it, if no early warning is in range [26.2]."""
    state = quarry.state
    sector = state.scenario.advanced and state.scenario.sectors[quarry.enemy].get(quarry.hex)
    if not sector:
        return None
    return None if under_early_warning(quarry) else sector


def _cannot_answer(quarry: Sortie, unit: AirUnit, sector: str | None) -> Refusal | None:
    """Why it can't take off at this flight, whoever else goes."""
    state, scenario = quarry.state, quarry.state.scenario
    if unit.mode == "neutral":
        if scenario.air_units[unit.id].nation != neutrals.violated(state, quarry.hex):
            return NEUTRAL
        return None if unit.sorties else NO_SORTIE
    if refusal := cannot_intercept(state, unit):
        return refusal
    if sector and scenario.sectors[unit.side].get(state.hex_of(unit.base)) != sector:
        return Refusal("26.2", f"its base is outside the sector {sector}")
    return None


def _cannot_intercept(
    quarry: Sortie,
    unit: AirUnit,
    sent: Sequence[AirUnit],
    flying: Container[str],
    sector: str | None,
    task: Task,
) -> Refusal | None:
    state = quarry.state
    if refusal := _cannot_answer(quarry, unit, sector):
        return refusal
    if sent and unit.base != sent[0].base:
        return ELSEWHERE
    if not unit.anti_air:
        return Refusal(RULE, "it has no anti-air factor")
    if unit.id in flying:
        return Refusal(RULE, "it is already in the air")
    if len(sent) >= (limit := state.scenario.tables.air.stacking):
        return Refusal("16.3.1", f"a mission has at most {limit} air units")
    due = 0 if flies_free(state, unit) else cost(state, "intercept", len(sent) + 1)
    if due * fuel_rate(state, task) > state.supply_points[unit.side]:
        return Refusal("8.5", "too few supply points are left")
    base = state.hex_of(unit.base)
    points = endurance(state, unit, base, quarry.hex, task.refuel)
    if airways(state).at_least(base, quarry.hex) > points:
        return Refusal("11.2", f"{quarry.id} is beyond its range")
    return None


def _choose_interceptors(quarry: Sortie) -> Procedure[Task]:
    """It has no units if none go. Refuelling comes first, since it decides who can [30.7]."""
    state, side = quarry.state, quarry.enemy
    task = Task(side, "intercept", quarry.id, quarry.hex)
    sent: list[AirUnit] = []
    flying, sector = aloft(state), _sole_sector(quarry)
    able = [u for u in state.air_of(side) if u.sorties and u.mode in ALERT and u.type.anti_air]
    able += neutrals.defenders(state, quarry.hex)

    def cannot_go(unit: AirUnit, task: Task) -> Refusal | None:
        return _cannot_intercept(quarry, unit, sent, flying, sector, task)

    def explain(option: Option) -> Refusal | None:
        if option == REFUEL:
            return cannot_refuel(state) or NO_TANKERS
        if option.verb != "send":
            return None
        id = option.target
        return not_in_play(state, side, id) or cannot_go(state.air[id or ""], task)

    def far(unit: AirUnit) -> float:
        return airways(state).at_least(state.hex_of(unit.base), quarry.hex)

    every, refuelled = able, task._replace(refuel=True)
    tankers = [REFUEL] * any(not cannot_go(unit, refuelled) for unit in refuelling(state, every))
    while (able := [unit for unit in able if not cannot_go(unit, task)]) or sent or tankers:
        routines = {"never": DONE if sent else IGNORE, "nearest": DONE if sent else WAIT}
        near = (unit for unit in able if unit.mode == "neutral" or far(unit) <= NEAR)
        if len(sent) < len(quarry.units) and (nearest := min(near, key=far, default=None)):
            routines["nearest"] = Option("send", nearest.id)
        option = yield from ask(
            side,
            "intercept",
            RULE,
            f"Send {'more ' * bool(sent)}interceptors at {quarry.id} over {quarry.hex}",
            Options([DONE] if sent else [IGNORE, WAIT, *tankers], send=[unit.id for unit in able]),
            about=(quarry.id, *(unit.id for unit in sent)),
            explain=explain,
            routines=routines,
        )
        tankers = []
        if option == REFUEL:
            task, able = refuelled, every
            continue
        if option.target is None:
            quarry.ignored = option == IGNORE
            break
        sent.append(state.air[option.target])
        flying.add(option.target)
    return task._replace(units=tuple(unit.id for unit in sent))


def offer_interception(sky: Encounter, quarry: Sortie, *, at_once: bool) -> Procedure[None]:
    """One at a time. `at_once`: a base that was struck unawares may fight over its own hex."""
    if not quarry.detected or quarry.pursuer or quarry.ignored or not quarry.units:
        return
    if not airways(quarry.state).is_open(quarry.hex):
        return
    task = yield from _choose_interceptors(quarry)
    state, side, ids = quarry.state, quarry.enemy, task.units
    if not (sent := state.find_air(ids)):
        return
    add_supply_points(state, side, -price(state, task), "an air mission", "16.4.1")
    for unit in sent:
        state.mark_air(unit.id, sorties=unit.sorties - 1)
    pursuer = Sortie.take_off(state, task, ids, ids, state.hex_of(sent[0].base)).join(sky.company)
    state.emit(Noted(rule=RULE, note=f"{pursuer.id} sets out to intercept {quarry.id}"))
    sky.horizon = max([sky.horizon, *(len(unit.type.long_range) for unit in sent)])
    quarry.pursuer, quarry.paces, pursuer.gap = pursuer, 0, float("inf")
    if state.scenario.plays("aircraft-speed"):
        _give_head_start(quarry, pursuer)
    yield from _reach_hex(sky, quarry, pursuer, fight=at_once and pursuer.hex == quarry.hex)
    yield from steer(sky, quarry)


def _give_head_start(quarry: Sortie, pursuer: Sortie) -> None:
    """The faster class has a long first move, as every strategic move already is [30.13]."""
    tables = quarry.state.scenario.tables
    if pursuer.speed > quarry.speed:
        pursuer.head_start = tables.advanced_air.head_start
    elif quarry.speed > pursuer.speed and is_operational(quarry.hex):
        quarry.paces = tables.air.pace - tables.advanced_air.head_start


def end_neutral_pursuit(sky: Encounter, quarry: Sortie) -> None:
    """A neutral defends its own airspace, and no more [23]."""
    if not quarry.pursuer or (unit := quarry.pursuer.aircraft[0]).mode != "neutral":
        return
    if neutrals.violated(sky.state, quarry.hex) != sky.state.scenario.air_units[unit.id].nation:
        sky.call_off(quarry)


def _reach_hex(sky: Encounter, quarry: Sortie, pursuer: Sortie, *, fight: bool) -> Procedure[None]:
    yield from run_the_gauntlet(pursuer)
    sky.review_pursuit(quarry, pursuer)
    sky.regroup(quarry)
    if fight:
        yield from meet(sky, quarry)


def meet(sky: Encounter, quarry: Sortie) -> Procedure[None]:
    """Either may attack when in range. Their own hex is the last chance, and ends the chase."""
    pursuer = quarry.pursuer
    if not pursuer or airways(sky.state).range(pursuer.hex, quarry.hex) > sky.horizon:
        return
    yield from look_for(pursuer, quarry)
    fought = (yield from offer_combat(pursuer, quarry)) or (
        yield from offer_combat(quarry, pursuer)
    )
    sky.review_pursuit(quarry, pursuer)
    sky.sort_out(quarry)
    if pursuer.hex == quarry.hex:
        sky.call_off(quarry)
        if fought:
            end_sweep(sky, quarry)


def end_sweep(sky: Encounter, sortie: Sortie) -> None:
    """An anti-air mission goes home after a combat in its own hex."""
    if sortie.mission == "sweep" and not sortie.homeward:
        sky.turn_home(sortie)


def chase(sky: Encounter, quarry: Sortie, points: int) -> Procedure[None]:
    """The interceptors' turn to move, never so far that they could not get back [11.2].

    They have as many `points` as the quarry has just spent, and save them up for a costlier step.
    """
    if not (pursuer := quarry.pursuer):
        return
    state = quarry.state
    air, pace, start = airways(state), points + pursuer.credit, pursuer.hex
    pace, pursuer.head_start = max(pace, pursuer.head_start), 0
    if state.scenario.strategic_map:
        first = (
            air.shortest(start, quarry.hex)[:1]
            if air.distance(start, quarry.hex) < math.inf
            else ()
        )
        pursuer.credit = pace if air.length(start, first) > pace else 0
        if pursuer.credit:
            return
    to_home = air.distances(pursuer.homes[pursuer.units[0]])
    left = min(pursuer.range_left[id] for id in pursuer.units)

    def in_range(hex: Hex) -> bool:
        return air.distance(start, hex) + to_home[hex] <= left

    gap = air.distance(pursuer.hex, quarry.hex)
    closing = air.shortest(pursuer.hex, quarry.hex, pace) if quarry.hex in to_home else ()
    while closing and not in_range(closing[-1]):
        closing = closing[:-1]
    # At equal speeds a stern chase never ends, so the standing order stops at the enemy's ground.
    futile = gap >= pursuer.gap and closing and ground_holder(state, closing[-1]) == quarry.side
    pursuer.gap, can_close = gap, bool(closing) or not gap
    option = yield from ask(
        pursuer.side,
        "chase",
        RULE,
        f"Move {pursuer.id} from {pursuer.hex} after {quarry.id}, which is over {quarry.hex}",
        Options(
            [CLOSE, BREAK_OFF] if can_close else [BREAK_OFF],
            to=Deferred(lambda: list(filter(in_range, air.near(start, pace)))),
        ),
        about=(pursuer.id, quarry.id),
        routines={"close": CLOSE if can_close and not futile else BREAK_OFF},
    )
    if option == BREAK_OFF:
        sky.call_off(quarry)
        return
    path = air.shortest(start, option.target) if option.target else closing
    if not path:
        yield from meet(sky, quarry)
    for hex in path:
        if quarry.pursuer and quarry.units:
            pursuer.enter(hex)
            yield from _reach_hex(sky, quarry, pursuer, fight=True)
    yield from steer(sky, quarry)


def steer(sky: Encounter, quarry: Sortie) -> Procedure[None]:
    if quarry.pursuer:
        yield from review_course(sky, quarry, f"{quarry.pursuer.id} is after {quarry.id}")


def review_course(sky: Encounter, quarry: Sortie, news: str) -> Procedure[None]:
    """A mission in trouble may take a longer way, or give up and go home."""
    if not (quarry.units and quarry.ahead):
        return
    air, goal = airways(quarry.state), quarry.ahead[-1]
    most, to_goal = air.length(quarry.hex, quarry.ahead) + quarry.slack, air.distances(goal)

    def detours() -> list[Hex]:
        pace = max(quarry.state.scenario.tables.air.pace, air.step(quarry.hex, quarry.ahead[0]))
        near = air.near(quarry.hex, pace)
        return [h for h in near if 0 < air.distance(quarry.hex, h) <= most - to_goal[h]]

    option = yield from ask(
        quarry.side,
        "course",
        RULE,
        f"{news}: keep the course to {goal}, or change it",
        Options([CONTINUE] if quarry.homeward else [CONTINUE, TURN_BACK], via=Deferred(detours)),
        about=[each.id for each in (quarry, quarry.pursuer) if each],
        routines={"continue": CONTINUE},
    )
    if option == TURN_BACK:
        sky.turn_home(quarry)
    elif option.target:
        quarry.ahead = [
            *air.shortest(quarry.hex, option.target),
            *air.shortest(option.target, goal),
        ]
        quarry.slack = most - air.length(quarry.hex, quarry.ahead)
