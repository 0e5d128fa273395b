"""Guns and cruise missiles against the shore [17.5]."""

from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.escalation import WarheadKind
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import ids
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.air.strikes import factor_on, hex_is_reconnoitred, terrain_modifiers
from redstrike.rules.asking import ask
from redstrike.rules.assessment import conceal
from redstrike.rules.ground.hits import hit, hits_left
from redstrike.rules.sea.combat import fire_cruise, open_fire
from redstrike.rules.sea.weapons import Armament
from redstrike.rules.targets import exposed, inflict

RULE = "17.5"


def shot_at_shore(state: State, ship: Ship, target: str, firer: str) -> Shot:
    side, hex = ship.side, state.hex_of(target)
    factor = factor_on(state, side, target, ship.factor("bombardment"))
    return Shot(side, "shore", firer, target, ship.hex, hex, factor, terrain_modifiers(state, hex))


def bombard(
    state: State, ship: Ship, weapon: Armament, target: str, warhead: WarheadKind
) -> Procedure[None]:
    """As an air strike is resolved [16.6], or a salvo of missiles [15.1.5]."""
    side, hex = ship.side, state.hex_of(target)
    if weapon == "cruise":
        hits = yield from fire_cruise(state, ship, target, warhead)
    else:
        shot = shot_at_shore(state, ship, target, open_fire(state, ship, weapon, target))
        secret = conceal(state, side, shot.firer, ship.hex, target)
        hits = yield from shoot(state, shot._replace(seen_by=secret))
    if target in state.units:
        precise = weapon == "cruise" or hex_is_reconnoitred(state, side, hex)
        yield from _shell_troops(state, side if precise else None, target, hits)
    else:
        yield from inflict(state, side, target, scattered=hits)


def _shell_troops(state: State, aimed_by: Side | None, target: str, hits: int) -> Procedure[None]:
    """One hit a unit in a phase, which neither flips it nor is its last."""
    stack = exposed(state, state.stack(state.hex_of(target)))
    if not aimed_by:
        stack = [unit for unit in stack if unit.counter.role == "assault"] or stack
    for left in range(hits, 0, -1):
        due = [
            unit
            for unit in stack
            if unit.id not in state.sea.shelled and hits_left(state.scenario.tables, unit) > 1
        ]
        if not due:
            return
        chosen = due[0].id
        if left < len(due):
            strongest = max(due, key=lambda unit: unit.strength).id
            option = yield from ask(
                aimed_by or due[0].side,
                "aim" if aimed_by else "hit",
                RULE,
                f"Choose a unit to take a hit from the sea ({left} to place)",
                Options(hit=ids(due)),
                about=ids(due),
                routines={
                    "strongest": Option("hit", strongest),
                    "as-tasked": Option("hit", target if target in ids(due) else chosen),
                },
            )
            chosen = option.target or chosen
        state.mark_sea(shelled=(*state.sea.shelled, chosen))
        hit(state, chosen, in_combat=False)
