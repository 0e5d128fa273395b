"""An officer who starts a nuclear war by himself [30.21]."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from attrs import evolve

from redstrike.engine.decisions import Ask, Option, Options, Procedure, Refusal, Roll
from redstrike.model.escalation import MAGNITUDES
from redstrike.model.events import Noted
from redstrike.model.sides import ENEMY, SIDE_NAMES, Side
from redstrike.model.state import State
from redstrike.rules import targets
from redstrike.rules.air.objectives import ashore
from redstrike.rules.air.tasking import could_fly, crew_and_fly
from redstrike.rules.air.tasks import Task, ready_units
from redstrike.rules.asking import D10, ask
from redstrike.rules.launchers import cannot_launch, launch
from redstrike.rules.missiles import warheads_for

_Limits: TypeAlias = dict[str, Callable[[Option], bool]]
T = TypeVar("T")

RULE = "30.21"
_NO_WAY_BACK = Refusal(RULE, "the strike must be made as it was ordered, with a nuclear warhead")
# What may still be answered in each kind of decision, where the strike could be avoided.
_ALLOWED: _Limits = {
    "target": lambda option: option.verb != "cancel",
    "course": lambda option: option.verb != "turn-back",
    "warhead": lambda option: option.verb in MAGNITUDES,
}


def check_control(state: State) -> Procedure[None]:
    """Each side rolls, if the scenario has nuclear weapons."""
    if not state.scenario.escalation.nuclear:
        return
    for side in (state.initiative, ENEMY[state.initiative]):
        purpose = f"the control of {SIDE_NAMES[side]} over its nuclear weapons"
        first = yield Roll(D10, RULE, purpose)
        if first + (yield Roll(D10, RULE, purpose)) <= state.scenario.tables.strangelove.up_to:
            state.mark_world(rogue=(*state.world.rogue, side))
            note = f"An officer of {SIDE_NAMES[side]} orders a nuclear strike without leave"
            state.emit(Noted(rule=RULE, note=note))


def strike(state: State, side: Side) -> Procedure[None]:
    """It opens the side's first segment. It needs no release, and brings none."""
    by_air = side in state.scenario.tables.strangelove.bombers
    if not (yield from (_bomb if by_air else _launch)(state, side)):
        state.emit(Noted(rule=RULE, note="No unit can carry out the order, and it lapses"))
    state.mark_world(rogue=tuple(other for other in state.world.rogue if other != side))


def _bomb(state: State, side: Side) -> Procedure[bool]:
    """Other types go only as the bombers' escort. False if no bomber can fly."""
    scenario, every = state.scenario, ashore(state, side)
    types, ready = scenario.tables.strangelove.bombers[side], ready_units(state, side)
    bombers = [u for u in ready if scenario.air_units[u.id].type in types and u.type.nuclear]
    tasks = {id: Task(side, "strike", target=id, hex=state.hex_of(id)) for id in every}
    if not (fit := [id for id in every if could_fly(state, tasks[id], bombers)]):
        return False
    ids = [unit.id for unit in bombers]

    def may_crew(option: Option) -> bool:
        return option.target in ids if option.verb == "add" else option.verb != "cancel"

    choice = targets.choose(state, side, RULE, "Choose the bomber's target", every, fit)
    target = yield from _compelled(side, choice, _ALLOWED)
    assert target
    mission = crew_and_fly(state, tasks[target], ready)
    return (yield from _compelled(side, mission, _ALLOWED | {"flight": may_crew}))


def _launch(state: State, side: Side) -> Procedure[bool]:
    """A missile unit fires, whatever its mode. False if none has a nuclear warhead."""
    armed = [
        unit.id
        for unit in state.find(state.scenario.missile_units[side])
        if not cannot_launch(state, evolve(unit, mode=state.phase.modes[0]))
        and {*MAGNITUDES}.intersection(
            warheads_for(state, side, unit.counter.nation, unit.counter.missile or "")
        )
    ]
    if armed:
        prompt = "Choose the missile unit that fires a nuclear warhead"
        option = yield from ask(side, "strangelove", RULE, prompt, Options(launch=armed))
        yield from _compelled(side, launch(state, state.units[option.target or ""]), _ALLOWED)
    return bool(armed)


def _compelled(side: Side, procedure: Procedure[T], limits: _Limits) -> Procedure[T]:
    """The usual steps of a strike, without the answers that would call it off."""
    answer = None
    while True:
        try:
            request = procedure.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(request, Ask) and request.decision.side == side:
            request = _narrowed(request, limits)
        answer = yield request


def _narrowed(request: Ask, limits: _Limits) -> Ask:
    decision = request.decision
    allowed = limits.get(decision.kind)
    if not allowed or not (left := list(filter(allowed, decision.options))):
        return request

    def explain(option: Option) -> Refusal | None:
        if option in decision.options:
            return _NO_WAY_BACK
        return request.explain(option) if request.explain else None

    routines = {policy: o for policy, o in (request.routines or {}).items() if o in left}
    return Ask(evolve(decision, options=Options(left)), explain, routines)
