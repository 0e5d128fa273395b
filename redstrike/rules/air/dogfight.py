"""Air-to-air combat [16.2.2, 16.4.3.5, 16.4.3.9, 16.5]."""

from collections.abc import Mapping, Sequence

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.engine.events import Modifier
from redstrike.model.aircraft import TRANSPORTS, AirUnit
from redstrike.model.events import Noted
from redstrike.model.state import State
from redstrike.rules.air.airways import airways
from redstrike.rules.air.detection import gives_itself_away
from redstrike.rules.air.performance import long_range, strength
from redstrike.rules.air.pressing_on import offer_to_press_on
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import LADEN
from redstrike.rules.asking import HOLD, ask
from redstrike.rules.rounding import rounded

ENGAGE = Option("engage")
KEEP, JETTISON, EVADE = Option("keep"), Option("jettison"), Option("evade")
_SCREENED = Refusal("16.4.3.9", "every escort must be attacked before any other unit is")


def factor_at(state: State, unit: AirUnit, range: int, *, single: bool = False) -> int:
    """Its anti-air factor in its own hex, or its long-range one beyond [16.5.1]."""
    if range == 0:
        return strength(state, unit.anti_air, single=single)
    if range > long_range(state, unit):
        return 0
    return strength(state, max(0, unit.type.long_range[range - 1] - unit.hits), single=single)


def _can_fire(sortie: Sortie, unit: AirUnit, range: int) -> bool:
    """A stack fires its long-range missiles once [16.5.1]."""
    return not (range and sortie.long_range_spent) and factor_at(sortie.state, unit, range) > 0


def fighters(sortie: Sortie, range: int) -> list[str]:
    """Those with the anti-air marker that can fire so far."""
    escorts = sortie.state.find_air(sortie.escorts)
    return [unit.id for unit in escorts if _can_fire(sortie, unit, range)]


def offer_combat(attacker: Sortie, defender: Sortie, *, tasked: bool = True) -> Procedure[bool]:
    """Combat is never compulsory. It needs a detected enemy in range [16.5]."""
    range = airways(attacker.state).range(attacker.hex, defender.hex)
    if not (defender.detected and defender.units and fighters(attacker, range)):
        return False
    where = f"at a range of {range}" if range else f"over {defender.hex}"
    option = yield from ask(
        attacker.side,
        "engage",
        "16.5.1" if range else "16.5",
        f"Attack {defender.id} with {attacker.id} {where}, or hold",
        Options([ENGAGE, HOLD]),
        about=(attacker.id, defender.id),
        routines={"as-tasked": ENGAGE if tasked else HOLD},
    )
    if option == ENGAGE:
        yield from fight(attacker, defender, range)
    return option == ENGAGE


def fight(attacker: Sortie, defender: Sortie, range: int) -> Procedure[None]:
    yield from _exchange_fire(attacker, defender, range)
    for sortie in (attacker, defender):
        yield from offer_to_press_on(sortie)


def _exchange_fire(attacker: Sortie, defender: Sortie, range: int) -> Procedure[None]:
    """Simultaneous if each has detected the other. If not, the unseen side's hits come first."""
    seen, escorts = attacker.detected, list(defender.escorts)
    multiroles: list[str] = []
    if seen and not escorts:  # those that turn to fight stand in for an escort
        multiroles = yield from _turn_to_fight(defender, defender.units, range)
    aims = yield from _allot(attacker, fighters(attacker, range), defender, escorts + multiroles)
    attacked = list(aims.values())
    if not seen:
        _suffer(defender, (yield from _volley(attacker, defender, aims, range)))
        aims = {}
        if range:
            gives_itself_away(attacker)
        elif not attacker.stealthy:
            attacker.reveal("its own fire", "13.2")
        if not (attacker.detected and defender.units):
            return
    if escorts or not seen:
        exposed = [id for id in defender.units if not escorts or id in attacked]
        multiroles = yield from _turn_to_fight(defender, exposed, range)
    firers = list(dict.fromkeys(fighters(defender, range) + multiroles))
    replies = yield from _allot(defender, firers, attacker, attacker.escorts)
    exposed = [id for id in attacker.units if id in replies.values()]
    aims |= yield from _allot(
        attacker, (yield from _turn_to_fight(attacker, exposed, range)), defender, ()
    )
    scored = yield from _volley(attacker, defender, aims, range)
    _suffer(attacker, (yield from _volley(defender, attacker, replies, range)))
    _suffer(defender, scored)


def _turn_to_fight(sortie: Sortie, among: Sequence[str], range: int) -> Procedure[list[str]]:
    """Multiroles on a strike fight at half their factor, or jettison their bombs [16.2.2]."""
    fighting = []
    for unit in sortie.state.find_air(among):
        laden = sortie.mission in LADEN and unit.id not in sortie.escorts
        if not (laden and unit.type.role == "multirole" and _can_fire(sortie, unit, range)):
            continue
        done = sortie.homeward or unit.id in sortie.aborting
        option = yield from ask(
            sortie.side,
            "jettison",
            "16.2.2",
            f"{unit.id} may keep its bombs and fight at half, jettison them, or only evade",
            Options([KEEP, JETTISON, EVADE]),
            about=(unit.id,),
            routines={"keep": JETTISON if done else KEEP, "jettison": JETTISON},
        )
        if option == JETTISON:
            sortie.escorts.append(unit.id)
            sortie.show()
            sortie.state.emit(Noted(rule="16.2.2", note=f"{unit.id} jettisons its bombs to fight"))
        if option != EVADE:
            fighting.append(unit.id)
    return fighting


def _allot(
    sortie: Sortie, firers: Sequence[str], enemy: Sortie, screen: Sequence[str]
) -> Procedure[dict[str, str]]:
    """A target for each firer. Only those left over from the screen may get past it [16.4.3.9]."""
    aims: dict[str, str] = {}
    for id in firers:
        taken = list(aims.values())
        covered = any(escort not in taken for escort in screen)
        targets = [other for other in enemy.exposed if other in screen or not covered]
        option = yield from ask(
            sortie.side,
            "air-target",
            "16.5",
            f"Choose the target of {id}",
            Options(at=targets),
            about=(id,),
            explain=lambda option: _out_of_reach(enemy, option.target),
            routines={"spread": Option("at", min(targets, key=taken.count))},
        )
        aims[id] = option.target or ""
    return aims


def _out_of_reach(enemy: Sortie, id: str | None) -> Refusal | None:
    if id in enemy.exposed:
        return _SCREENED
    return Refusal("30.17", "an escort jammer is the last to be hit") if id in enemy.units else None


def _volley(
    sortie: Sortie, enemy: Sortie, aims: Mapping[str, str], range: int
) -> Procedure[list[str]]:
    """The target of each hit scored."""
    scored: list[str] = []
    for id, target in aims.items():
        hits = yield from shoot(sortie.state, shot_at_aircraft(sortie, enemy, id, target, range))
        scored += [target] * hits
    sortie.long_range_spent |= bool(range and aims)
    return scored


def shot_at_aircraft(sortie: Sortie, enemy: Sortie, id: str, target: str, range: int) -> Shot:
    state = sortie.state
    factor = factor_at(state, state.air[id], range, single=sortie.single)
    if sortie.mission == "scramble" or id not in sortie.escorts:  # 16.2.2, 16.4.3.3
        factor = rounded(factor / 2)
    modifiers = _direction(sortie)
    if target == TRANSPORTS or state.air[target].type.slow:
        modifiers += (Modifier(state.scenario.tables.air.slow_target, "slow target", "16.5"),)
    stealthy = target != TRANSPORTS and state.air[target].type.stealth
    return Shot(
        sortie.side,
        "long-range" if range else "air-to-air",
        sortie.firer(id, afar=bool(range)),
        target,
        sortie.hex,
        enemy.hex,
        factor,
        modifiers,
        enemy.ecm,
        _direction(enemy),
        stealth=state.scenario.tables.advanced_air.stealth
        if stealthy and state.scenario.plays("stealth")
        else 1,
    )


def _direction(sortie: Sortie) -> tuple[Modifier, ...]:
    """From an E-3A in range, to both the attack and the ECM roll [16.2.1]."""
    state = sortie.state
    limits = state.scenario.tables.air
    directed = any(
        flight.side == sortie.side
        and flight.mission == "early-warning"
        and state.air[flight.units[0]].type.directs_fighters
        and airways(state).range(flight.hex, sortie.hex) <= limits.direction_range
        for flight in state.flights.values()
    )
    return (Modifier(limits.direction, "fighter direction", "16.2.1"),) if directed else ()


def _suffer(sortie: Sortie, hits: Sequence[str]) -> None:
    for id in hits:
        if id in sortie.units:
            sortie.take_hit(id, "14.2")
