"""Fire on aircraft from the ground and from ships [15.7, 16.8.1, 17.6, 24.6]."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.engine.events import Modifier, total
from redstrike.model.installations import AIRFIELDS, Installation
from redstrike.model.outposts import radar_id
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.air import jamming
from redstrike.rules.air.bases import is_out_of_supply
from redstrike.rules.air.friendly_fire import in_the_way, stray_hits
from redstrike.rules.air.losses import next_to_be_hit
from redstrike.rules.air.network import network
from redstrike.rules.air.pressing_on import offer_to_press_on
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.asking import HOLD, ask
from redstrike.rules.assessment import gunners
from redstrike.rules.command import within_call
from redstrike.rules.installations import hits_on, holder, holdings, in_hex
from redstrike.rules.rounding import rounded
from redstrike.rules.sea.detection import reveal

FIRE = Option("fire")
_OPTIONS = Options([FIRE, HOLD])


class Gun(NamedTuple):
    """A unit or an installation that can fire. A `radar` fires once a mission."""

    id: str
    hex: Hex
    factor: int
    modifiers: tuple[Modifier, ...] = ()
    radar: bool = False


def anti_air(state: State, firer: Unit | Installation) -> int:
    """Less its hits [14.1.1, 16.1], and halved out of supply [8.2]."""
    printed, hits = (
        (firer.counter.anti_air, firer.hits)
        if isinstance(firer, Unit)
        else (firer.anti_air, hits_on(state, firer))
    )
    return _as_supplied(state, firer.id, max(0, printed - hits))


def _as_supplied(state: State, firer: str, factor: int) -> int:
    return rounded(factor / 2) if is_out_of_supply(state, firer) else factor


def guns_in(state: State, side: Side, hex: Hex, targets: Sequence[str] = ()) -> list[Gun]:
    """The side's guns in a hex. A stack or installation under attack has close defences [15.7.4].

    With those, a factor of 0 can hit too [15.7.3]. A stack under attack also has an HQ's support.
    """
    stack, guns = state.stacks[side].get(hex, ()), _afloat(state, side, hex) if state.ships else []
    if not hex.isdigit():
        guns += [gun for gun in printed_guns(state, side, hex) if not gun.radar]
    if not (stack or hex in state.scenario.installations_at or (targets and in_hex(state, hex))):
        return _in_this_weather(state, guns)
    bombed = any(id in stack for id in targets)
    firers: list[tuple[Unit | Installation, str, bool]] = [
        (unit, unit.counter.nation, bombed) for unit in state.find(stack)
    ]
    for each in in_hex(state, hex):
        if each.kind in (*AIRFIELDS, "air-defence") and holder(state, each) == side:
            firers.append((each, each.nation, each.id in targets))
    support = _support(state, state.find(stack)) if bombed else {}
    for firer, nation, attacked in firers:
        modifiers = _close_defence(state, side, nation) if attacked else ()
        modifiers += support.get(firer.id, ())
        factor = anti_air(state, firer)
        if factor > total(modifiers) or (attacked and state.world.bad_weather):  # [30.14]
            guns.append(Gun(firer.id, hex, factor, modifiers))
    return _in_this_weather(state, guns)


def _support(state: State, stack: Sequence[Unit]) -> dict[str, tuple[Modifier, ...]]:
    """By unit: what brings the stack's best gun up to the factor of an HQ in range [15.1.3].

    The HQ is too far off for a shot of its own [15.7.3], and supports don't add up.
    """
    offers = [
        (_as_supplied(state, unit.id, anti_air(state, hq)), anti_air(state, unit), unit.id, hq.id)
        for unit in stack
        for hq in within_call(state, unit)
    ]
    lent, own, id, hq = max(offers, key=lambda offer: offer[:2], default=(0, 0, "", ""))
    if lent <= max(anti_air(state, unit) for unit in stack):
        return {}
    return {id: (Modifier(own - lent, f"support from {hq}", "15.1.3"),)}


def radars_on(state: State, side: Side, hex: Hex, spent: Container[str]) -> list[Gun]:
    """Those of the side's network that cover the hex, and have yet to fire [16.8.1]."""
    defences = network(state, side)
    guns = [
        Gun(id, each.hex, _as_supplied(state, id, defences.battery(each).anti_air), radar=True)
        for each in defences.covering(hex)
        if (id := each.id) not in spent
    ]
    if not hex.isdigit():
        guns += [g for g in printed_guns(state, side, hex) if g.radar and g.id not in spent]
    return _in_this_weather(state, guns)


def printed_guns(state: State, side: Side, hex: Hex) -> list[Gun]:
    """The factor of a strategic hex, on a line of communication or at a radar [16.8.1, 24.6]."""
    chart = state.scenario.strategic_map
    if not (chart and state.scenario.advanced):
        return []
    lines = chart.lines.values() if side == "wp" else ()
    if factor := max([line.hexes.get(hex, 0) for line in lines], default=0):
        return [Gun(f"LINE-{hex}", hex, factor)]
    radar, id = chart.radars.get(hex), radar_id(hex)
    if not (radar and radar.side == side and id in holdings(state)):
        return []
    table = state.scenario.tables.air_defence
    full, limited = table.network[side]["operational"], table.network[side]["limited"]
    factor = radar.anti_air or full.anti_air
    if hits_on(state, state.installations[id]) >= table.strategic_limited_at:  # [16.8]
        factor = max(0, factor - (full.anti_air - limited.anti_air))
    return [Gun(id, hex, factor, radar=True)]


def _in_this_weather(state: State, guns: list[Gun]) -> list[Gun]:
    """Bad weather brings aircraft down to the guns [30.14]."""
    if not state.world.bad_weather:
        return guns
    return [gun._replace(factor=gun.factor + state.scenario.tables.weather.flak) for gun in guns]


def aim(
    state: State, side: Side, gun: Gun, hex: Hex, ecm: int, *, stealthy: bool, single: bool
) -> Shot:
    """The side's gun on a flight over the hex, with all that protects it [30.9, 30.11, 30.17]."""
    table, modifiers = state.scenario.tables.advanced_air, gun.modifiers
    if jammers := jamming.covering(state, ENEMY[side], hex):
        ecm = max(ecm, *(unit.ecm for unit in jammers))
        if gun.radar:
            modifiers += (Modifier(table.jamming.network, "jamming", jamming.RULE),)
    return Shot(
        side,
        "ground-to-air",
        gun.id,
        "",
        gun.hex,
        hex,
        gun.factor,
        modifiers,
        ecm,
        rule="17.6" if gun.id in state.scenario.naval_setup else "",
        seen_by=gunners(state, gun.id),
        stealth=table.stealth if stealthy else 1,
        share=table.single_sortie.flak if single else 1,
    )


def _afloat(state: State, side: Side, hex: Hex) -> list[Gun]:
    if hex not in state.scenario.theatre.sailing(side):
        return []
    ships = [ship for ship in state.ships_in(hex, side) if not ship.submerged]
    return [Gun(ship.id, hex, factor) for ship in ships if (factor := ship.factor("anti_air"))]


def _close_defence(state: State, side: Side, nation: str) -> tuple[Modifier, ...]:
    table = state.scenario.tables.air_defence
    value = table.close_by_side.get(side) or table.close_by_nation.get(nation)
    return (Modifier(value, "close air defence", "15.7.4"),) if value else ()


def guns_on(sortie: Sortie, targets: Sequence[str] = ()) -> list[Gun]:
    """None fires on an undetected flight, or as a rule where its own aircraft fly [15.7, 30.5]."""
    state, hex, enemy = sortie.state, sortie.hex, sortie.enemy
    if not sortie.detected:
        return []
    guns = radars_on(state, enemy, hex, sortie.fired_on_by)
    if guns and sortie.flies_low:
        guns = []
    guns += guns_in(state, enemy, hex, targets)
    if guns and not state.scenario.plays("friendly-fire") and in_the_way(state, enemy, hex):
        return []
    return guns


def fire(sortie: Sortie, guns: Sequence[Gun]) -> Procedure[None]:
    """One gun after another, with the hits spread over the whole stack [15.7.3]."""
    state = sortie.state
    already: list[str] = []
    for gun in guns:
        if not sortie.units:
            return
        option = yield from ask(
            sortie.enemy,
            "flak",
            "15.7",
            f"Fire {gun.id}, with a factor of {gun.factor}, on {sortie.id} over {sortie.hex}",
            _OPTIONS,
            about=(sortie.id, gun.id),
            routines={"always": FIRE},
        )
        if option == HOLD:
            continue
        if gun.radar:
            sortie.fired_on_by.add(gun.id)
        if ship := state.ships.get(gun.id):
            reveal(state, [ship])
        stealthy, single = sortie.stealthy, sortie.single
        shot = aim(
            state, sortie.enemy, gun, sortie.hex, sortie.ecm, stealthy=stealthy, single=single
        )
        hits = yield from shoot(state, shot._replace(target=sortie.id))
        if hits and state.scenario.plays("friendly-fire"):
            hits -= yield from stray_hits(sortie, gun.id, hits)
        for left in range(hits, 0, -1):
            if sortie.units:
                id = yield from next_to_be_hit(state, sortie.side, sortie.exposed, already, left)
                sortie.take_hit(id, "14.2")
    if already:
        yield from offer_to_press_on(sortie)
