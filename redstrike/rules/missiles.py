"""One salvo from the missile table, whatever fires it [15.1.4, 15.1.5]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Refusal, Roll
from redstrike.engine.events import Modifier, total
from redstrike.model.air_events import MissileFired
from redstrike.model.air_tables import Missile, MissileTarget, Warhead
from redstrike.model.escalation import HIGH_EXPLOSIVE, MAGNITUDES, WarheadKind
from redstrike.model.rear_events import MissileStopped
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.tables import Tables
from redstrike.rules import assessment, patriot, targets, weather
from redstrike.rules.asking import D10
from redstrike.rules.installations import hits_taken
from redstrike.rules.nbc import warheads
from redstrike.rules.opinion import shift_opinion

RULE = "15.1.4"


def kind_of(state: State, target: str) -> MissileTarget:
    if target in state.units or target == targets.front(state):
        return "unit"
    if ship := state.ships.get(target):
        return "submarine" if ship.submerged else "ship"
    return "installation" if target in state.installations else "interdiction"


def reach(state: State, missile: str) -> int:
    """Its range in today's weather [30.14]."""
    return weather.scaled(state, state.scenario.tables.missiles.rows[missile].range)


def cannot_carry(state: State, missile: str, warhead: WarheadKind) -> Refusal | None:
    row = state.scenario.tables.missiles.rows[missile]
    if warhead in row.warheads:
        return None
    return Refusal(RULE, f"{row.name or missile} has no {warhead} warhead")


def cannot_be_fired_at(
    state: State, missile: str, target: str, warhead: WarheadKind = HIGH_EXPLOSIVE
) -> Refusal | None:
    row = state.scenario.tables.missiles.rows[missile]
    if refusal := cannot_carry(state, missile, warhead):
        return refusal
    if kind_of(state, target) not in row.targets:
        return Refusal(RULE, f"{row.name or missile} is not for that kind of target")
    return warheads.cannot_harm(state, warhead, target)


def warheads_for(
    state: State, side: Side, nation: str, missile: str, target: str | None = None
) -> list[WarheadKind]:
    """Those of the missile's that a unit of this nation may fire now, at this target if given."""
    return [
        warhead
        for warhead in state.scenario.tables.missiles.rows[missile].warheads
        if not warheads.cannot_use(state, side, warhead, nation)
        and not (target and cannot_be_fired_at(state, missile, target, warhead))
    ]


def choose_warhead(
    state: State, side: Side, nation: str, missile: str, target: str, firer: str
) -> Procedure[WarheadKind | None]:
    """None if the player would rather not fire."""

    def unfit(warhead: WarheadKind) -> Refusal | None:
        refusal = cannot_be_fired_at(state, missile, target, warhead)
        return refusal or warheads.cannot_use(state, side, warhead, nation)

    kinds = warheads_for(state, side, nation, missile, target)
    return (yield from warheads.choose(side, kinds, [firer], unfit))


def modifiers_against(
    state: State, side: Side, target: str, warhead: WarheadKind = HIGH_EXPLOSIVE
) -> tuple[Modifier, ...]:
    """A nuclear warhead aimed at a stack's hex is aimed at the stack, unless a city is there."""
    kind, sought = kind_of(state, target), [target]
    stack = state.stacks[ENEMY[side]].get(target)
    if stack and warhead in MAGNITUDES and not state.scenario.map.hexes[target].is_city:
        kind, sought = "unit", list(stack)
    reconnoitred = any((side, id) in state.reconnoitred for id in sought)
    return aim_modifiers(state.scenario.tables, kind, reconnoitred)


def aim_modifiers(tables: Tables, kind: MissileTarget, reconnoitred: bool) -> tuple[Modifier, ...]:
    if kind in ("unit", "ship", "submarine") and not reconnoitred:
        return (Modifier(tables.missiles.unreconnoitred, "not reconnoitred", RULE),)
    return ()


def roll_to_hit(
    load: Warhead, modifiers: Sequence[Modifier], rule: str, firer: str, secret: Side | None = None
) -> Procedure[tuple[int | None, bool]]:
    """The d100, and whether it is on target: a die for the tens, one for the units, 00 for 100.

    A certain hit is not rolled.
    """
    if not load.chance:
        return None, True
    tens = yield Roll(D10, rule, f"the tens of {firer}'s salvo", seen_by=secret)
    ones = yield Roll(D10, rule, f"the units of {firer}'s salvo", seen_by=secret)
    roll = tens % D10 * D10 + ones % D10 or D10**2
    return roll, roll + total(modifiers) <= load.chance


def salvo_odds(state: State, side: Side, missile: str, target: str) -> tuple[float, int]:
    """The chance that high explosive gets through and is on target, and its hits if so."""
    warhead = state.scenario.tables.missiles.rows[missile].warheads[HIGH_EXPLOSIVE]
    chance = patriot.chance_through(state, side, state.hex_of(target))
    if warhead.chance:
        chance *= max(0, warhead.chance - total(modifiers_against(state, side, target))) / D10**2
    return chance, warhead.hits


def mean_salvo(state: State, side: Side, missile: str, target: str) -> float:
    chance, hits = salvo_odds(state, side, missile, target)
    site = state.installations.get(target)
    return chance * (hits_taken(state, site, hits) if site else hits)


def hits_of(tables: Tables, row: Missile, warhead: WarheadKind) -> int:
    if warhead in MAGNITUDES:
        return tables.nbc.blasts.of(warhead).hits
    return row.warheads[warhead].hits


def _is_gone(state: State, target: str) -> bool:
    """An earlier nuclear warhead of the same attack may have destroyed it."""
    place = state.hex_of(target)
    return place == target and place not in state.scenario.theatre


def _outrage(state: State, side: Side, hex: Hex) -> None:
    """A salvo at a city moves world opinion, whatever comes of it [6.1]."""
    if (place := state.scenario.map.hexes.get(hex)) and place.is_city:
        spaces = state.scenario.tables.world_opinion.missile_on_city
        shift_opinion(state, ENEMY[side], spaces, "missiles on a city")


def salvo(
    state: State,
    side: Side,
    missile: str,
    firer: str,
    origin: Hex,
    target: str,
    rule: str,
    warhead: WarheadKind = HIGH_EXPLOSIVE,
) -> Procedure[int]:
    """The hits scored, if it gets past any Patriot and is on target.

    A nuclear or chemical warhead takes effect here, and leaves the caller no hits to place.
    """
    if _is_gone(state, target):
        return 0
    table, hex = state.scenario.tables.missiles, state.hex_of(target)
    if (yield from patriot.stops(state, side, hex)):
        state.emit(
            MissileStopped(
                rule=patriot.RULE, side=side, firer=firer, target=target, origin=origin, hex=hex
            )
        )
        _outrage(state, side, hex)
        warheads.go_astray(state, side, warhead)
        return 0
    row, secret = table.rows[missile], None
    if warhead == HIGH_EXPLOSIVE:
        secret = assessment.conceal(state, side, firer, origin, target)
    load = row.warheads[warhead]
    modifiers = modifiers_against(state, side, target, warhead) if load.chance else ()
    roll, on_target = yield from roll_to_hit(load, modifiers, rule, firer, secret)
    hits = hits_of(state.scenario.tables, row, warhead) if on_target else 0
    state.emit(
        MissileFired(
            rule=rule,
            side=side,
            missile=(row.name or missile) + f" ({warhead} warhead)" * (warhead != HIGH_EXPLOSIVE),
            firer=firer,
            target=target,
            origin=origin,
            hex=hex,
            chance=load.chance,
            roll=roll,
            modifiers=modifiers,
            hits=hits,
            seen_by=secret,
        )
    )
    _outrage(state, side, hex)
    if warhead == HIGH_EXPLOSIVE:
        return hits
    if on_target:
        yield from targets.detonate(state, side, warhead, hex, target)
    else:
        warheads.go_astray(state, side, warhead)
    return 0
