"""Ordering a mission: its kind, its target, its aircraft and its route [16.4]."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Deferred, Option, Options, Procedure, Refusal
from redstrike.model.aircraft import AirUnit, Mission
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules import targets
from redstrike.rules.air import drops, objectives
from redstrike.rules.air.airways import airways
from redstrike.rules.air.bases import is_embarked
from redstrike.rules.air.exposure import exposure
from redstrike.rules.air.maritime import prey
from redstrike.rules.air.mission import fly_mission
from redstrike.rules.air.performance import endurance
from redstrike.rules.air.routes import (
    DIRECT,
    Itinerary,
    Waypoints,
    forming_points,
    in_range,
    itinerary,
    out_of_range,
    possible_waypoints,
)
from redstrike.rules.air.sortie import MISSION_RULES
from redstrike.rules.air.tasks import (
    AT_SEA,
    FLYING,
    NO_TANKERS,
    REFUEL,
    STRIKES,
    Task,
    cannot_be_added,
    cannot_go_single,
    cannot_grow,
    cannot_jam,
    cannot_join,
    cannot_refuel,
    cannot_sortie,
    cost,
    fuel_rate,
    goes_to_jam,
    ready_units,
    refuelling,
    unsuited,
)
from redstrike.rules.asking import CANCEL, DONE, ask
from redstrike.rules.ground.movement import march
from redstrike.rules.ground.reach import allowance
from redstrike.rules.rounding import rounded

SHORTEST, SAFEST = Option("shortest"), Option("safest")
SINGLE = Option("single")
MAX_WAYPOINTS = 12
_TOO_FAR = Refusal("11.2", "no air unit that could fly this mission has the range")
_NO_ATTACK = Refusal("16.7", "no air unit that is ready has the weapons and the range for it")
_NO_WAYPOINT = {
    "form": Refusal("16.4.2", "only a raid from two hexes has a forming point, which comes first"),
    "via": Refusal("11.2", f"a route has at most {MAX_WAYPOINTS} waypoints, the way out first"),
    "back": Refusal(
        "11.2", f"a lone ferry or drop has no way back, and no route over {MAX_WAYPOINTS} waypoints"
    ),
}
_Explain: TypeAlias = Callable[[Option], Refusal | None]
_IN_A_SEGMENT: tuple[Mission, ...] = ("strike", "interdict", "sweep", "ferry", *AT_SEA)


def mission_option(mission: str, missiles: bool) -> Option:
    return Option(mission, "missiles" if missiles else None)


def can_fly(state: State, side: Side) -> bool:
    units = _paid_for(state, Task(side, "ferry"), state.air_of(side))
    return any(not cannot_sortie(state, unit) for unit in units if unit.mode in FLYING)


def _paid_for(state: State, task: Task, units: Sequence[AirUnit]) -> Sequence[AirUnit]:
    """With too few supply points, only a carrier's aircraft fly [17.1.1]."""
    if cost(state, task.mission, 1) * fuel_rate(state, task) <= state.supply_points[task.side]:
        return units
    return [unit for unit in units if is_embarked(state, unit)]


def _on_offer(
    state: State, side: Side, missions: Sequence[Mission], ready: Sequence[AirUnit], refuel: bool
) -> dict[Option, Task]:
    tasks = (
        Task(side, mission, missiles=missiles, refuel=refuel)
        for mission in missions
        for missiles in ((False, True) if mission in STRIKES else (False,))
        if mission not in AT_SEA or objectives.is_called_for(state, mission)
    )
    return {
        mission_option(task.mission, task.missiles): task
        for task in tasks
        if any(not unsuited(state, unit, task) for unit in _paid_for(state, task, ready))
    }


def _none_can(option: Option) -> Refusal | None:
    if option.verb not in MISSION_RULES:
        return None
    reason = "no air unit has the mode, the sortie, the base and the supply points for that now"
    return Refusal("16.4.1", reason)


def order_mission(state: State, side: Side) -> Procedure[None]:
    """In the side's own movement segment [9]."""
    ready = ready_units(state, side)

    def choose(options: list[Option], explain: _Explain) -> Procedure[Option]:
        offered = Options([CANCEL, *options])
        return ask(side, "mission", "16.4", "Choose a mission", offered, explain=explain)

    if task := (yield from _choose_mission(state, side, _IN_A_SEGMENT, ready, choose)):
        yield from _order(state, task, ready)


def _choose_mission(
    state: State,
    side: Side,
    missions: Sequence[Mission],
    ready: Sequence[AirUnit],
    choose: Callable[[list[Option], _Explain], Procedure[Option]],
) -> Procedure[Task | None]:
    """Refuelling comes first, since it decides what is in range [30.7]."""

    def explain(option: Option) -> Refusal | None:
        return (cannot_refuel(state) or NO_TANKERS) if option == REFUEL else _none_can(option)

    tasks = _on_offer(state, side, missions, ready, refuel=False)
    refuelled = _on_offer(state, side, missions, refuelling(state, ready), refuel=True)
    option = yield from choose([*tasks, *([REFUEL] if refuelled else ())], explain)
    if option == REFUEL:
        tasks = _on_offer(state, side, missions, ready, refuel=True)
        option = yield from choose(list(tasks), explain)
    return tasks.get(option)


def fly_close_air_support(state: State, side: Side) -> Procedure[bool]:
    """One mission. True if another may follow, since none has succeeded [15.5.2.3, 16.4.3.12]."""

    def choose(options: list[Option], explain: _Explain) -> Procedure[Option]:
        if not (options and state.battle):
            return DONE
        return (
            yield from ask(
                side,
                "support",
                "15.5.2.3",
                f"Fly close air support in the battle for {state.battle.hex}, or do without",
                Options([DONE, *options]),
                explain=explain,
                routines={"never": DONE},
            )
        )

    ready = ready_units(state, side)
    if task := (yield from _choose_mission(state, side, ["support"], ready, choose)):
        yield from _order(state, task, ready)
    return bool(task and state.battle and side not in state.battle.supported)


def order_drop(state: State, first: Unit) -> Procedure[None]:
    """Troops that land may then spend half their movement allowance [16.4.3.4]."""
    task = yield from drops.board(state, first)
    if not task or not (yield from _order(state, task, ready_units(state, first.side))):
        return
    for unit in state.find(task.troops):
        state.mark(unit.id, moved=True)
        if unit.hex != first.hex:
            points = allowance(state, [unit])
            yield from march(state, [state.units[unit.id]], points - rounded(points / 2))


def _order(state: State, task: Task, ready: Sequence[AirUnit]) -> Procedure[bool]:
    """True if it was flown."""
    target = yield from _choose_target(state, task, ready)
    if target is None:
        return False
    task = task._replace(target=target, hex=state.hex_of(target))
    return (yield from crew_and_fly(state, task, ready))


def crew_and_fly(state: State, task: Task, ready: Sequence[AirUnit]) -> Procedure[bool]:
    """For a task that has its target. True if it was flown."""
    if not (crewed := (yield from _choose_aircraft(state, task, ready))):
        return False
    way = yield from _choose_route(state, crewed)
    yield from fly_mission(state, crewed, way)
    return True


def _choose_target(state: State, task: Task, ready: Sequence[AirUnit]) -> Procedure[str | None]:
    suited = [] if task.troops else [unit for unit in ready if not unsuited(state, unit, task)]
    ships = prey(state, task.side) if task.mission == "strike" else []
    at_sea = {ship.id: task._replace(target=ship.id, hex=ship.hex) for ship in ships}
    near = cache(lambda: objectives.within_reach(state, task, suited))  # a copy never needs it

    def unfit(target: str) -> Refusal | None:
        goal = state.hex_of(target)
        if task.troops:
            return out_of_range(state, task._replace(target=target, hex=goal))
        if target in at_sea:
            return _NO_ATTACK
        return None if (hexes := near()) is None or goal in hexes else _TOO_FAR

    def keep(named: Sequence[str]) -> list[str]:
        afloat = [id for id in named if id in at_sea] if at_sea else []
        others = [id for id in named if id not in at_sea] if afloat else named
        able = (id for id in afloat if could_fly(state, at_sea[id], suited))
        return [*targets.lying_in(state, others, near()), *able]

    prompt = f"Choose where the {task.mission} mission goes"
    every, rule = (
        [*objectives.candidates(state, task, suited), *at_sea],
        MISSION_RULES[task.mission],
    )
    fit = Deferred.among(every, keep)
    return (
        yield from targets.choose(state, task.side, rule, prompt, every, fit, unfit, task.troops)
    )


def could_fly(state: State, task: Task, ready: Sequence[AirUnit]) -> bool:
    """Whether any one of these units could fly the task by itself."""
    return any(_able(state, task, ready, escort=False))


def _able(state: State, task: Task, ready: Sequence[AirUnit], escort: bool) -> Iterable[str]:
    jammers = []
    if state.scenario.plays("jamming"):
        jammers = [u for u in ready if u.type.jammer and goes_to_jam(state, task, u, escort)]
        ready = [u for u in ready if not (u.type.jammer and u in jammers)]
    if cannot_grow(state, task, escort):
        full = cannot_grow(state, task, escort, free=True)
        ready = [] if full else [unit for unit in ready if is_embarked(state, unit)]
    suited = chain(
        (unit for unit in ready if not cannot_join(state, task, unit, escort)),
        (unit for unit in jammers if not cannot_jam(state, task, unit, escort)),
    )
    first = next(suited, None)
    return in_range(state, task, chain([first], suited), escort) if first else ()


def _joiners(state: State, task: Task, ready: Sequence[AirUnit], escort: bool) -> Deferred:
    return Deferred(
        lambda: list(_able(state, task, ready, escort)),
        lambda id: any(_able(state, task, [unit for unit in ready if unit.id == id], escort)),
    )


def _choose_aircraft(state: State, task: Task, ready: Sequence[AirUnit]) -> Procedure[Task | None]:
    def explain(option: Option) -> Refusal | None:
        if option == SINGLE:
            return cannot_go_single(state, task)
        if option == REFUEL:
            return cannot_refuel(state) or (NO_TANKERS if task.troops else None)
        if option.verb not in ("add", "escort"):
            return None
        id, escort = option.target or "", option.verb == "escort"
        return cannot_be_added(state, task, option.target, escort) or out_of_range(
            state, task.plus(id, escort)
        )

    if not task.missiles and task.mission != "ferry":  # a quick way to rule most units out
        far, bases = airways(state).at_least, ((u, state.hex_of(u.base)) for u in ready)
        fuel = task.refuel or bool(task.troops and refuelling(state, ready))
        ready = [
            u
            for u, hex in bases
            if 2 * far(hex, task.hex) <= endurance(state, u, hex, task.hex, fuel)
        ]
    while True:
        plain = [DONE, CANCEL] if task.units or task.troops else [CANCEL]
        if not cannot_go_single(state, task):
            plain.append(SINGLE)
        if task.troops and not (task.refuel or task.escorts) and refuelling(state, ready):
            plain.append(REFUEL)  # a drop has no earlier decision for it
        option = yield from ask(
            task.side,
            "flight",
            "16.4.1",
            f"Choose the air units and escorts that fly to {task.target}",
            Options(
                plain,
                add=_joiners(state, task, ready, escort=False),
                escort=_joiners(state, task, ready, escort=True),
            ),
            about=task.units + task.escorts,
            explain=explain,
        )
        if option == REFUEL:
            task = task._replace(refuel=True)
        elif option.target is None:
            return None if option == CANCEL else task._replace(single=option == SINGLE)
        else:
            task = task.plus(option.target, option.verb == "escort")


def _choose_route(state: State, task: Task) -> Procedure[Itinerary]:
    """Waypoints first, if any, and then how to fly between them."""
    waypoints = DIRECT
    returns = task.escorts or task.mission not in ("ferry", "drop")
    while True:
        room = len(waypoints.via + waypoints.back) < MAX_WAYPOINTS
        offered = {
            "form": waypoints == DIRECT and bool(forming_points(state, task)),
            "via": room and not waypoints.back,
            "back": room and bool(returns),
        }
        option = yield from ask(
            task.side,
            "route",
            "11.2",
            "Take the shortest or the safest route, or first add a waypoint",
            Options([SHORTEST, SAFEST, *(Option(leg) for leg in offered if offered[leg])]),
            about=task.units + task.escorts,
            explain=lambda option: _NO_WAYPOINT.get(option.verb),
            routines={"shortest": SHORTEST, "safest": SAFEST},
        )
        if option in (SHORTEST, SAFEST):
            risks = exposure(state, task.side) if option == SAFEST else None
            return itinerary(state, task, waypoints, risks)
        waypoints = yield from _add_waypoint(state, task, waypoints, option.verb)


def _add_waypoint(state: State, task: Task, waypoints: Waypoints, leg: str) -> Procedure[Waypoints]:
    def through(hex: Hex) -> Waypoints:
        if leg == "form":
            return Waypoints(form=hex)
        if leg == "via":
            return waypoints._replace(via=(*waypoints.via, hex))
        return waypoints._replace(back=(*waypoints.back, hex))

    def explain(option: Option) -> Refusal | None:
        if option.verb != "over" or (hex := option.target) is None:
            return None
        if not airways(state).is_open(hex):
            return Refusal("11.2", f"{hex} is neutral, or outside the airspace")
        if leg == "form" and hex not in forming_points(state, task):
            return Refusal("16.4.2", "a raid forms next to one of its take-off hexes")
        return out_of_range(state, task, through(hex))

    if leg == "form":
        points = forming_points(state, task)
        hexes = [hex for hex in points if not out_of_range(state, task, through(hex))]
    else:
        hexes = possible_waypoints(state, task, waypoints, leg)
    option = yield from ask(
        task.side,
        "waypoint",
        "16.4.2" if leg == "form" else "11.2",
        "Choose the forming point" if leg == "form" else "Choose the waypoint",
        Options(over=hexes),
        explain=explain,
    )
    return through(option.target or "")
