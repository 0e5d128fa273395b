"""Ships that put out to meet a detected enemy as it moves [17.4]."""

from collections.abc import Sequence
from functools import partial

from redstrike.board.hexes import Hex, is_operational
from redstrike.board.paths import flood
from redstrike.engine.decisions import Deferred, Option, Options, Procedure, Refusal
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.rules.air.naval import intercept_ships
from redstrike.rules.asking import HOLD, STAND, STOP, WAIT, ask
from redstrike.rules.sea import actions
from redstrike.rules.sea.force import Force, cannot_sail, not_afloat
from redstrike.rules.sea.screen import company
from redstrike.rules.sea.waters import courses, lanes
from redstrike.rules.sea.weapons import threatens

RULE = "17.4"
_TOO_FAR = Refusal(RULE, "it has no weapon that it could bring within range of them")


def _could_close(state: State, ship: Ship, targets: Sequence[Ship]) -> bool:
    """A rough test, as the crow flies, that spares a player questions about distant ships."""
    if (run := ship.movement_left - state.scenario.tables.naval.action_cost) < 0:
        return False
    gap = state.scenario.theatre.range_needed
    return any(
        (reach := threatens(state, ship, each)) is not None
        and gap(ship.hex, each.hex) <= run + reach
        for each in targets
    )


def offer(quarry: Force) -> Procedure[bool]:
    """After each hex that a detected force enters. True if the enemy would not be asked again."""
    state, side = quarry.state, ENEMY[quarry.side]
    targets = [ship for ship in quarry.ships if ship.detected]
    able = (
        ship.id
        for ship in state.ships_of(side)
        if not cannot_sail(state, ship) and _could_close(state, ship, targets)
    )
    if not (first := next(able, None)):
        return False

    def explain(option: Option) -> Refusal | None:
        if option.verb != "intercept":
            return None
        refusal = not_afloat(state, side, option.target)
        return refusal or cannot_sail(state, state.ships[option.target or ""]) or _TOO_FAR

    seen = [ship.id for ship in targets]
    option = yield from ask(
        side,
        "naval-intercept",
        RULE,
        f"Intercept {', '.join(seen)} in {quarry.hex}, wait for another hex, or hold for this move",
        Options([HOLD, WAIT], intercept=Deferred(lambda: [first, *able])),
        about=seen,
        explain=explain,
        routines={"never": HOLD},
    )
    if option.target:
        hunter = Force(state, side)
        hunter.join(option.target)
        yield from _pursue(hunter, quarry)
        hunter.heave_to()
    return option == HOLD


def _pursue(hunter: Force, quarry: Force) -> Procedure[None]:
    """The quarry moves in turn once it knows of the hunter. A combat ends both their moves."""
    while hunter.ships and quarry.ships and not quarry.halted:
        last_chance = hunter.hex == quarry.hex
        moved = yield from _step(hunter, quarry, STOP, may_move=not last_chance)
        if hunter.ships and quarry.ships and hunter.detected and not hunter.halted:
            yield from _step(quarry, hunter, STAND, may_move=moved and hunter.hex != quarry.hex)
        if not moved:
            return


def _step(force: Force, enemy: Force, rest: Option, *, may_move: bool) -> Procedure[bool]:
    """Two operational hexes or one strategic, and then each ship's attack. True if it moved."""
    moved = False
    while force.ships and enemy.ships:
        routes = _short_routes(force) if may_move and not (moved or force.halted) else {}
        seen = [ship.id for ship in enemy.ships if ship.detected]
        option = yield from ask(
            force.side,
            "manoeuvre",
            RULE,
            f"Manoeuvre {force} from {force.hex} against {', '.join(seen)} in {enemy.hex}",
            Options(
                [STAND if moved and not force.halted else rest],
                attack=Deferred(partial(_targets, force, enemy)),
                to=list(routes),
                add=Deferred(force.companions),
            ),
            about=[*force.ids, *seen],
            explain=lambda option: _explain(force, option),
        )
        if option.target is None:
            break
        if option.verb == "add":
            force.join(option.target)
        elif option.verb == "to":
            yield from _run(force, routes[option.target])
            moved = True
        elif (yield from actions.attack(force, option.target)):
            force.halted = enemy.halted = True
    return moved


def _run(force: Force, route: Sequence[Hex]) -> Procedure[None]:
    """Aircraft may still go for the quarry [16.4.3.7], but no interceptor is intercepted [11.2]."""
    state = force.state
    for hex in route:
        if not force.can_enter(hex):
            break
        yield from force.enter(hex)
        if force.side == state.active and force.detected:
            force.report()
            yield from intercept_ships(state, force.ids, force.declined)
    force.report()


def _targets(force: Force, enemy: Force) -> list[str]:
    return [id for id in _in_the_fight(enemy) if actions.can_fire_on(force, id)]


def _in_the_fight(force: Force) -> list[str]:
    """Its detected ships, however lately found, and any in its hex that screen them [17.9]."""
    seen = [ship for ship in force.ships if ship.detected]
    screens = (
        other
        for ship in seen
        for other in company(force.state, ship)
        if other.type.kind == "surface-group"
    )
    return list(dict.fromkeys(ship.id for ship in (*seen, *screens)))


def _short_routes(force: Force) -> dict[Hex, tuple[Hex, ...]]:
    state, network = force.state, lanes(force.state, force.side)
    most = state.scenario.tables.naval.pursuit_hexes
    near = flood([force.hex], network.__getitem__, max(most, 1))
    enough = max(most, 1) * max([cost for hex in near for cost in network[hex].values()], default=0)
    found = courses(state, force.side, force.hex, min(force.movement_left, enough))
    routes = {hex: found.route(hex) for hex in sorted(near) if hex in found}
    return {
        hex: route[1:]
        for hex, route in routes.items()
        if len(route) - 1 <= (most if all(map(is_operational, route)) else 1)
    }


def _explain(force: Force, option: Option) -> Refusal | None:
    if option.verb == "to":
        return Refusal(
            RULE, "a step is two operational hexes by sea or one strategic, before combat"
        )
    if option.verb == "attack":
        refusal = actions.why_no_attack(force, option.target, chase=True)
        return refusal or Refusal(RULE, "it is not in this chase")
    return force.cannot_join(option.target) if option.verb == "add" else None
