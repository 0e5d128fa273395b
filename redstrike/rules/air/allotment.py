"""What each unit of a strike attacks, of all that stands in the target's hex [16.4.3.11, 16.6]."""

from collections.abc import Collection

from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.aircraft import AirUnit
from redstrike.model.state import State
from redstrike.rules.air.objectives import is_ashore
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import Task
from redstrike.rules.asking import ask
from redstrike.rules.assessment import as_seen_by
from redstrike.rules.installations import in_hex
from redstrike.rules.missiles import warheads_for

RULE = "16.4.3.11"


def allot_targets(sortie: Sortie) -> Procedure[dict[str, str]]:
    """By unit, for those that are armed. Only a strike on land has any choice.

    It is made before the flak, since whatever is attacked has its close defences [15.7.4].
    """
    state, task = sortie.state, sortie.task
    units = state.find_air(sortie.principals)
    armed = [unit for unit in units if (unit.type.missile if task.missiles else unit.bombing)]
    aims = {unit.id: task.target for unit in armed}
    if task.mission != "strike" or task.target in state.ships:
        return aims
    for unit in armed:
        if others := _other_targets(state, task, unit, aims.values()):
            option = yield from ask(
                task.side,
                "aim",
                RULE,
                f"Choose what {unit.id} attacks in {task.hex}",
                Options(hit=[task.target, *others]),
                about=(unit.id,),
                routines={"as-tasked": Option("hit", task.target)},
            )
            aims[unit.id] = option.target or task.target
    return aims


def _other_targets(state: State, task: Task, unit: AirUnit, taken: Collection[str]) -> list[str]:
    """A stack is one target, and goes by the first of its units to be named."""
    stack = [each.id for each in state.stack(task.hex)]
    named = [id for id in stack if id == task.target or id in taken]
    sites = [each.id for each in in_hex(as_seen_by(state, task.side), task.hex)]
    front = [task.hex] if state.scenario.advanced else []  # its hex stands for it [25]
    others = [id for id in (*(named or stack), *sites, *front) if id != task.target]
    if task.missiles and (missile := unit.type.missile):
        nation = state.scenario.air_units[unit.id].nation
        others = [id for id in others if warheads_for(state, task.side, nation, missile, id)]
    return [id for id in others if is_ashore(state, task.side, id)]
