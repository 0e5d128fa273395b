"""A ground unit's move: overland, by rail or by theatre transport [11, 11.1]."""

from collections.abc import Callable, Sequence

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.phases import PREWAR, Phase
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.asking import NAMED_TWICE, OVERLAND_ONLY, STOP, ask, not_at_hand
from redstrike.rules.ground import rail, transport
from redstrike.rules.ground.reach import Survey, out_of_reach, reach
from redstrike.rules.ground.repulse import cannot_repulse, repulse, repulse_targets
from redstrike.rules.ground.travel import travel

_MOVED = Refusal("11.1", "it has already moved this turn")
_ELSEWHERE = Refusal("11.1", "only units in one hex move together")
_UNDER_WAY = Refusal("11.1", "no unit joins a move that has begun")
_WRONG_MODE = {
    "front-line": Refusal("15.2.1", "front-line units don't move in this segment"),
    "reserve": Refusal("15.2.2", "reserves don't move in this segment"),
}

Check = Callable[[State, Sequence[Unit]], Refusal | None]
_CARRIERS: dict[str, Check] = {"rail": rail.cannot_entrain, "transport": transport.cannot_embark}
MEANS = ("move", *_CARRIERS)


def cannot_move(state: State, unit: Unit) -> Refusal | None:
    return cannot_move_in(state.phase, unit)


def cannot_move_in(phase: Phase, unit: Unit) -> Refusal | None:
    """A unit moves once a turn, in a segment that suits its mode [11.1, 15.2]."""
    if unit.moved:
        return _MOVED
    return None if unit.mode in phase.modes else _WRONG_MODE[unit.mode]


def _cannot_go_by(state: State, means: str, stack: Sequence[Unit]) -> Refusal | None:
    if means == "move":
        return None
    return OVERLAND_ONLY if state.phase is PREWAR else _CARRIERS[means](state, stack)


def cannot_start(state: State, means: str, unit: Unit) -> Refusal | None:
    return cannot_move(state, unit) or _cannot_go_by(state, means, [unit])


def movers(state: State, side: Side) -> dict[str, tuple[str, ...]]:
    """The units that could set out now, by each means."""
    modes = state.phase.modes  # as `cannot_move`, for the whole army at once
    ready = [unit for unit in state.units_of(side) if not unit.moved and unit.mode in modes]
    if state.phase is PREWAR:
        return {"move": ids(ready)}
    return {
        "move": ids(ready),
        "rail": ids(rail.able_to_entrain(state, side, ready)),
        "transport": ids(transport.able_to_embark(state, side, ready)),
    }


def move(state: State, means: str, first: Unit) -> Procedure[None]:
    """One stack's whole move for the turn [11.1]."""
    stack = yield from march(state, [first]) if means == "move" else _ride(state, means, [first])
    for unit in state.find(ids(stack)):
        state.mark(unit.id, moved=True)


def _cannot_join(state: State, means: str, stack: list[Unit], id: str | None) -> Refusal | None:
    if refusal := not_at_hand(state, stack[0].side, id):
        return refusal
    unit = state.units[id or ""]
    if unit.id in ids(stack):
        return NAMED_TWICE
    if unit.hex != stack[0].hex:
        return _ELSEWHERE
    return cannot_move(state, unit) or _cannot_go_by(state, means, [*stack, unit])


def _companions(state: State, means: str, stack: list[Unit]) -> list[str]:
    others = [unit for unit in state.stack(stack[0].hex) if not unit.moved and unit is not stack[0]]
    return [unit.id for unit in others if not _cannot_join(state, means, stack, unit.id)]


def march(state: State, stack: list[Unit], spent: float = 0.0) -> Procedure[list[Unit]]:
    """Leg by leg, each by its cheapest route, with at most one repulse [11.1, 11.1.2]."""
    means, may_repulse = "move", state.phase is not PREWAR

    def explain(option: Option) -> Refusal | None:
        if option.verb == "to":
            return out_of_reach(state, stack, spent, option.target)
        if option.verb == "add":
            return _UNDER_WAY if spent else _cannot_join(state, means, stack, option.target)
        if option.verb == "repulse" and not may_repulse:
            return Refusal("11.1.2", "a move allows one repulse, and none before the war")
        if option.verb == "repulse":
            return cannot_repulse(state, stack, spent, option.target)
        return None

    survey = Survey(state, stack)
    while True:
        found = reach(state, stack, spent, survey)
        names, left = ids(stack), found.budget - spent
        option = yield from ask(
            stack[0].side,
            "destination",
            "11.1",
            f"Move {', '.join(names)} from {stack[0].hex} with {left:g} points, or stop",
            Options(
                [STOP],
                to=found.hexes(),
                repulse=repulse_targets(state, stack, spent) if may_repulse else (),
                add=() if spent else _companions(state, means, stack),
            ),
            about=names,
            explain=explain,
        )
        if option.target is None:
            return stack
        if option.verb == "add":
            stack.append(state.units[option.target])
            survey = Survey(state, stack)
        elif option.verb == "to":
            yield from travel(state, stack, found.route(option.target), "move", "11.1")
            spent = found.cost(option.target)
        elif cost := (yield from repulse(state, stack, spent, option.target)):
            spent, may_repulse, survey = spent + cost, False, Survey(state, stack)
        else:
            return stack
        if not (stack := state.find(ids(stack))):
            return stack
        if state.escalation.contaminated:  # it may have lost its slowest unit, or its pontoons
            survey = Survey(state, stack)


def _ride(state: State, means: str, stack: list[Unit]) -> Procedure[list[Unit]]:
    """By rail or theatre transport: one journey, which is the whole move [11.1.1, 11.4.1]."""
    carrier = rail if means == "rail" else transport

    def explain(option: Option) -> Refusal | None:
        if option.verb == "add":
            return _cannot_join(state, means, stack, option.target)
        return carrier.cannot_reach(state, stack, option.target) if option.verb == "to" else None

    while True:
        option = yield from ask(
            stack[0].side,
            "destination",
            carrier.RULE,
            f"Send {', '.join(ids(stack))} from {stack[0].hex} by {means}, or stop",
            Options(
                [STOP], to=carrier.destinations(state, stack), add=_companions(state, means, stack)
            ),
            about=ids(stack),
            explain=explain,
        )
        if option.verb == "add" and option.target:
            stack.append(state.units[option.target])
            continue
        if option.target:
            yield from carrier.carry(state, stack, option.target)
        return stack
