"""Placing and moving counters. Each batch is an order of its own, so that it can be undone."""

from redstrike.companions.canuck import events
from redstrike.companions.canuck.choices import DONE, SIDE, choose_area, choose_force
from redstrike.companions.canuck.pieces import Force
from redstrike.companions.canuck.position import SET_UP
from redstrike.companions.canuck.state import State
from redstrike.companions.canuck.victory import note_liberation
from redstrike.engine.decisions import Option, Options, Procedure, Refusal, ask
from redstrike.engine.phrases import counted


def arrange(state: State) -> Procedure[None]:
    steps = {SET_UP: _deploy, "train": _recruit, "move": _march, "build": _build}
    if (yield from steps[state.arranging](state)):
        state.arranging, state.recruits = "", 0
        note_liberation(state)


def place(state: State, area: str, force: Force, rule: str) -> None:
    state.unused -= force
    state.forces[area] += force
    state.emit(events.Placed(rule=rule, area=area, force=force))


# Each of the steps below tells whether it was the last.


def _deploy(state: State) -> Procedure[bool]:
    """The optional set-up [3.0]: the bases, and then the rest."""
    if state.unused.bases:
        return (yield from _build(state, "3.0")) and not state.unused
    prompt, why_not = f"Place some of {state.unused}", "counters begin in base areas"
    area = yield from choose_area("place", state.map.base_areas, "3.0", prompt, why_not)
    place(state, str(area), (yield from choose_force(state.unused, "3.0", "go there")), "3.0")
    return not state.unused


def _build(state: State, rule: str = "4.2") -> Procedure[bool]:
    why_not = "a base goes in a base area that has none"
    area = yield from choose_area("base", state.sites, rule, "Place a base", why_not)
    place(state, str(area), Force(bases=1), rule)
    return True


def _recruit(state: State) -> Procedure[bool]:
    """[4.2]"""
    prompt = f"Place up to {counted(state.recruits, 'group')}, or be done"
    why_not = "new groups appear where you have a base"
    area = yield from choose_area("place", state.bases, "4.2", prompt, why_not, or_done=True)
    if area is None:
        return True
    force = yield from choose_force(Force(state.recruits), "4.2", "go there")
    place(state, area, force, "4.2")
    state.recruits -= force.groups
    return not state.recruits


def _march(state: State) -> Procedure[bool]:
    """Any groups and leaders go to any areas [4.2]. `gather` brings them all to one."""

    def explain(option: Option) -> Refusal | None:
        reasons = {"from": "you have no group or leader there", "gather": "they are all there"}
        known = option.verb in reasons and option.target in state.forces
        return Refusal("4.2", reasons[option.verb]) if known else None

    held = [area for area, force in state.forces.items() if force.fighters]
    targets = {"from": held, "gather": [area for area in state.forces if held != [area]]}
    prompt, options = "Move groups and leaders, or be done", Options([DONE], **targets)
    answer = yield from ask(SIDE, "from", "4.2", prompt, options, explain=explain)
    if answer == DONE:
        return True
    area = str(answer.target)
    if answer.verb == "gather":
        for origin in held:
            if origin != area:
                _shift(state, state.forces[origin].fighters, origin, area)
        return False
    others = [other for other in state.forces if other != area]
    prompt = f"Where do they go from {area.title()}?"
    to = yield from choose_area("to", others, "4.2", prompt, "name another area")
    force = yield from choose_force(state.forces[area].fighters, "4.2", "move")
    _shift(state, force, area, str(to))
    return False


def _shift(state: State, force: Force, origin: str, area: str) -> None:
    state.forces[origin] -= force
    state.forces[area] += force
    state.emit(events.Moved(rule="4.2", origin=origin, area=area, force=force))
