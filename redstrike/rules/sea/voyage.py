"""A force's whole move for the turn: legs and actions in any order [11.3]."""

from collections.abc import Sequence
from itertools import zip_longest

from redstrike.board.hexes import Hex
from redstrike.board.paths import Reach
from redstrike.engine.decisions import DeferredOptions, Option, Options, Procedure, Refusal
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.air.landing import leave_host
from redstrike.rules.air.naval import intercept_ships
from redstrike.rules.asking import STOP, ask
from redstrike.rules.sea import actions, amphibious, interception
from redstrike.rules.sea.force import RULE, Force
from redstrike.rules.sea.waters import out_of_reach
from redstrike.rules.sensors import by_summary

CONTINUE = Option("continue")


def sail(state: State, side: Side, id: str) -> Procedure[None]:
    force = Force(state, side)
    force.join(id)
    yield from _voyage(force)


def embark(state: State, unit: Unit) -> Procedure[None]:
    """A transport's voyage is a naval move, which others may join as its escort [17.10]."""
    force = Force(state, unit.side)
    force.join(lift := amphibious.embark(state, unit))
    yield from leave_host(state, unit)
    beach = yield from _voyage(force)
    if lift in state.ships:
        yield from amphibious.reach_shore(state, lift, beach)


def _voyage(force: Force) -> Procedure[Hex | None]:
    """Returns the beach, if it ends in a landing."""
    beach: Hex | None = None
    unreached: Hex | None = None  # the end of a leg that was broken off
    while force.ships and not force.halted and not beach:
        found = force.courses()
        option = yield from _ask(force, found, unreached)
        if option == CONTINUE:
            option, unreached = Option("to", unreached), None
            if option.target == force.hex:
                continue
        if (target := option.target) is None:
            break
        match option.verb:
            case "to":
                broken_off = yield from _leg(force, found.route(target)[1:])
                unreached = target if broken_off else unreached
            case "add":
                force.join(target)
            case "land":
                beach = target
            case _:
                yield from _act(force, option.verb, target)
    if force.halted:
        beach = yield from _land_under_fire(force)
    force.heave_to()
    return beach


def _act(force: Force, verb: str, target: str) -> Procedure[None]:
    """Aircraft may go for ships that have moved and now give themselves away [16.4.3.7].

    Ships may not: they intercept only a force that enters a hex while it is detected [17.4].
    """
    hidden = [ship.id for ship in force.ships if not ship.detected]
    if verb == "attack":
        yield from actions.attack(force, target)
    else:
        yield from actions.work_mines(force, verb, target)
    if force.has_sailed:
        yield from intercept_ships(force.state, hidden, force.declined)


def _land_under_fire(force: Force) -> Procedure[Hex | None]:
    """An interception ends a transport's move, but not a landing where it lies."""
    options = Options([STOP], land=amphibious.beaches(force.state, force.ids[0]))
    prompt = "The interception has ended the move: land the troops here, or call the landing off"
    return (
        yield from ask(force.side, "sighting", "17.10", prompt, options, about=force.ids)
    ).target


def _ask(force: Force, found: Reach, unreached: Hex | None) -> Procedure[Option]:
    """A sighting is a kind of its own, so that the rest of a whole order waits for `continue`."""
    ids = [ship.id for ship in force.ships]
    goes_on = unreached in found or unreached == force.hex
    prompt = f"Sail {force} from {force.hex} with {force.movement_left} points, act, or stop"
    onward = " as ordered" if unreached == force.hex else f" to {unreached}"

    def options() -> Options:
        return Options(
            [STOP, CONTINUE] if goes_on else [STOP],
            add=force.companions(),
            attack=actions.ships_in_range(force) + actions.targets_ashore(force),
            lay=[id for id in ids if not actions.cannot_work_mines(force, "lay", id)],
            clear=[id for id in ids if not actions.cannot_work_mines(force, "clear", id)],
            to=found.hexes(),
            land=amphibious.beaches(force.state, force.ids[0]),
        )

    return ask(
        force.side,
        "sighting" if unreached else "voyage",
        RULE,
        prompt + f"; or continue{onward}" * goes_on,
        DeferredOptions(options),
        about=ids,
        explain=lambda option: _explain(force, option),
        routines={"continue": CONTINUE} if goes_on else None,
    )


def _leg(force: Force, route: Sequence[Hex]) -> Procedure[bool]:
    """True if it is broken off: the force has found an enemy, or has been chased off its course."""
    broken_off = False
    for hex, onward in zip_longest(route, route[1:]):
        broken_off = yield from force.enter(hex, onward)
        left = force.movement_left if force.ships else 0
        if force.detected:
            force.report()
            yield from intercept_ships(force.state, force.ids, force.declined)
        asked = force.detected and "sea" not in force.declined
        if asked and (yield from interception.offer(force)):
            force.declined.add("sea")
        broken_off = broken_off or force.halted or not force.ships or force.movement_left < left
        if broken_off or (onward and not force.can_enter(onward)):
            broken_off = True
            if onward and by_summary(force.state):  # those who waited for a better range try now
                yield from force.look_out()
            break
    force.report()
    return broken_off


def _explain(force: Force, option: Option) -> Refusal | None:
    match option.verb:
        case "to":
            return out_of_reach(force.state, force.side, option.target, force.movement_left)
        case "add":
            return force.cannot_join(option.target)
        case "attack":
            return actions.why_no_attack(force, option.target)
        case "lay" | "clear":
            return actions.cannot_work_mines(force, option.verb, option.target)
        case "land":
            return amphibious.cannot_land(force.state, force.ids[0], option.target)
    return None
