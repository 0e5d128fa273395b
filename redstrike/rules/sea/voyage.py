"""A force's whole move for the turn: legs and actions in any order [11.3]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.air.naval import intercept_ships
from redstrike.rules.asking import STOP, ask
from redstrike.rules.sea import actions, amphibious, interception
from redstrike.rules.sea.force import RULE, Force
from redstrike.rules.sea.waters import out_of_reach


def sail(state: State, side: Side, id: str) -> Procedure[None]:
    force = Force(state, side)
    force.join(id)
    yield from _voyage(force)


def embark(state: State, unit: Unit) -> Procedure[None]:
    """A transport's voyage is a naval move, which others may join as its escort [17.10]."""
    force = Force(state, unit.side)
    force.join(lift := amphibious.embark(state, unit))
    beach = yield from _voyage(force)
    if lift in state.ships:
        yield from amphibious.reach_shore(state, lift, beach)


def _voyage(force: Force) -> Procedure[Hex | None]:
    """Returns the beach, if it ends in a landing."""
    state, declined, beach = force.state, set[str](), None
    while force.ships and not force.halted and not beach:
        found, ids = force.courses(), [ship.id for ship in force.ships]
        option = yield from ask(
            force.side,
            "voyage",
            RULE,
            f"Sail {force} from {force.hex} with {force.movement_left} points, act, or stop",
            Options(
                [STOP],
                to=found.hexes(),
                add=force.companions(),
                attack=actions.ships_in_range(force) + actions.targets_ashore(force),
                lay=[id for id in ids if not actions.cannot_work_mines(force, "lay", id)],
                clear=[id for id in ids if not actions.cannot_work_mines(force, "clear", id)],
                land=amphibious.beaches(state, force.ids[0]),
            ),
            about=ids,
            explain=lambda option: _explain(force, option),
        )
        if (target := option.target) is None:
            break
        match option.verb:
            case "to":
                yield from _leg(force, found.route(target)[1:], declined)
            case "add":
                force.join(target)
            case "attack":
                yield from actions.attack(force, target)
            case "land":
                beach = target
            case _:
                yield from actions.work_mines(force, option.verb, target)
    force.heave_to()
    return beach


def _leg(force: Force, route: Sequence[Hex], declined: set[str]) -> Procedure[None]:
    """It is cut short by an interception, or when the force finds an enemy and may think again."""
    for hex in route:
        sighted = yield from force.enter(hex)
        spent = force.ships and force.movement_left
        if force.detected:
            force.report()
            yield from intercept_ships(force.state, force.ids, declined)
        if force.detected and "sea" not in declined and (yield from interception.offer(force)):
            declined.add("sea")
        if sighted or force.halted or not force.ships or force.movement_left < (spent or 0):
            break
    force.report()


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
