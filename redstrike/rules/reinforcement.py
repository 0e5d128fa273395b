"""Reinforcements: scheduled, POMCUS, mobilised, from the map edge, and special [6.3, 12]."""

from collections.abc import Sequence

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Roll
from redstrike.model.aircraft import AirDeployment
from redstrike.model.conditions import Effect
from redstrike.model.events import Arrived, Eliminated, Noted
from redstrike.model.scenario import Deployment
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules import lines
from redstrike.rules.air.upkeep import bring_air_unit
from redstrike.rules.asking import D10, DELAY, ask, hold_back
from redstrike.rules.control import clear_interdiction
from redstrike.rules.ground.hits import hit_repeatedly
from redstrike.rules.installations import hits_on, is_destroyed
from redstrike.rules.nbc.contamination import irradiate
from redstrike.rules.sea.convoys import bring_ship
from redstrike.rules.sea.waters import has_working_port

_RAISED = ("mobilised", "territorial")  # on the spot, so they travel by no route [12.3]


def bring_reinforcement(state: State) -> Procedure[bool]:
    """Deal with the next unit that is due. The phase is over when none is [6.3]."""
    due = [id for id in state.waiting if _is_due(state, id) and not _comes_by_line(state, id)]
    if not due:
        if state.scenario.naval_setup and (yield from bring_ship(state)):
            return False
        if air := next((id for id in state.air_waiting if _is_due(state, id)), None):
            yield from bring_air_unit(state, air)
            return False
        state.held_back = frozenset()
        return True
    # A counter that augments another follows it, however the schedule lists them.
    id = min(due, key=lambda id: state.scenario.setup[id].replaces in due)
    yield from bring(state, id)
    return False


def due_by_line(state: State) -> str | None:
    """The next unit that a line of communication brings, in the segment when it can move [12.5]."""
    if state.active != "wp" or "front-line" not in state.phase.modes or not state.scenario.lines:
        return None
    # This is asked before each order, so those that no event could hasten enough are passed over.
    setup = state.scenario.setup
    latest = state.turn - sum(each.turns for each in state.world.delays if each.turns < 0)
    near = (id for id in state.waiting if setup[id].line and (setup[id].turn or 0) <= latest)
    return next((id for id in near if _is_due(state, id) and _comes_by_line(state, id)), None)


def _comes_by_line(state: State, id: str) -> bool:
    deployment = state.scenario.setup[id]
    return bool(deployment.line) and state.scenario.advanced and deployment.arrival not in _RAISED


def bring(state: State, id: str) -> Procedure[None]:
    """A ground unit that is due arrives, is held back, or is lost."""
    if state.scenario.setup[id].arrival in _RAISED:
        yield from _mobilise(state, id)
    else:
        yield from _enter(state, id)
    arrived = state.find([id] if not state.scenario.setup[id].replaces else [])
    if arrived and arrived[0].hex in state.escalation.contaminated:
        yield from irradiate(state, arrived, "11.1.4")


def release_reinforcements(state: State, effect: Effect) -> None:
    """The units named, or else a side's next special reinforcements [12.6]."""
    scenario = state.scenario
    units = [id for id in effect.units if id in scenario.setup or id in scenario.air_setup]
    if not effect.units:
        aboard = {id for s in scenario.naval_setup.values() if s.cargo for id in s.cargo.troops}
        promised = {id for r in scenario.special_rules.values() for e in r.then for id in e.units}
        spoken_for = state.released.union(aboard, promised)
        units = [
            id
            for id in (*state.waiting, *state.air_waiting)
            if _belongs_to(state, id, effect.side, effect.country)
            and _deployment(state, id).arrival == "special"
            and id not in spoken_for
        ]
        units = units[: int(effect.amount or len(units))]
    if units:
        state.released |= set(units)
        state.emit(Noted(rule="12.6", note=f"Released: {', '.join(units)}"))


def _deployment(state: State, id: str) -> Deployment | AirDeployment:
    return state.scenario.setup.get(id) or state.scenario.air_setup[id]


def _belongs_to(state: State, id: str, side: Side | None, country: str | None) -> bool:
    """Whether a ground or air unit is the side's, and the country's if one is named."""
    entry = state.scenario.units.get(id) or state.scenario.air_units[id]
    return entry.side == side and country in (None, entry.nation)


def _is_due(state: State, id: str) -> bool:
    """A special reinforcement also waits to be released [12.6]."""
    deployment = _deployment(state, id)
    if id in state.held_back or (deployment.turn or 0) + _delay(state, id) > state.turn:
        return False
    return deployment.arrival != "special" or id in state.released


def _delay(state: State, id: str) -> int:
    """Turns lost to cut lines of communication, and lost or won by events [12.5, 30.23]."""
    events = (
        each for each in state.world.delays if _belongs_to(state, id, each.side, each.country)
    )
    return lines.delay(state, id) + sum(each.turns for each in events)


def _mobilise(state: State, id: str) -> Procedure[None]:
    """Never delayed by choice, and lost if the enemy has its hex [12.3]."""
    scenario = state.scenario
    deployment = scenario.setup[id]
    if deployment.arrival == "territorial":
        roll = yield Roll(D10, "12.3", f"the mobilisation of {id}")
        if roll > scenario.tables.ground.territorial_roll:
            hold_back(state, id, "12.3")
            return
    if deployment.replaces:
        _augment(state, id, deployment.replaces)
    elif deployment.hex and state.control[deployment.hex] == scenario.counters[id].side:
        _arrive(state, _fresh_unit(state, id, deployment.hex), "12.3")
    else:
        _lose(state, id, "the enemy holds the hex where it mobilises", "12.3")


def _augment(state: State, id: str, replaced: str) -> None:
    """The new counter takes the old one's place, and its losses [12.3]."""
    at_sea = any(landing.unit == replaced for landing in state.sea.landings.values())
    if replaced in state.waiting or at_sea:
        hold_back(state, id, "12.3")
    elif replaced not in state.units:
        _lose(state, id, f"{replaced}, which it would augment, is lost", "12.3")
    else:
        unit = evolve(state.units[replaced], id=id, counter=state.scenario.counters[id])
        state.remove(replaced)
        _arrive(state, unit, "12.3", replaced)
        for guest in [each for each in state.air.values() if each.base == replaced]:
            state.mark_air(guest.id, base=id)


def _enter(state: State, id: str) -> Procedure[None]:
    """The owner may hold a unit back for a later turn [12]."""
    scenario = state.scenario
    deployment, counter = scenario.setup[id], scenario.counters[id]
    rule = "12.4" if deployment.edge else "12.6" if deployment.arrival == "special" else "12"
    hex, damage = deployment.hex, 0
    if deployment.pomcus:
        site = scenario.installations[deployment.pomcus.upper()]
        rule, hex, damage = "12.1", site.hex, hits_on(state, site)
        if is_destroyed(state, site):
            _lose(state, id, "its POMCUS site was destroyed", rule)
            return
    entries = _entries(state, id, hex)
    option = yield from ask(
        counter.side,
        "reinforcement",
        rule,
        f"Bring {id} into play, or delay it",
        Options([*(Option("enter", entry) for entry in entries), DELAY]),
        about=[id],
        routines={"enter": Option("enter", hex)} if hex in entries else {},
    )
    if option.target:
        _arrive(state, _fresh_unit(state, id, option.target), rule)
        # Each unit suffers all the site's hits, unflipped [14.4.1].
        hit_repeatedly(state, id, damage, in_combat=False)
    else:
        hold_back(state, id, rule)


def _entries(state: State, id: str, hex: Hex | None) -> list[Hex]:
    """Its own hex. Failing that, any other on its edge [12.4], or any other port [12.2]."""
    scenario = state.scenario
    board, deployment, counter = scenario.board, scenario.setup[id], scenario.counters[id]
    others: Sequence[Hex] = board.edge(deployment.edge) if deployment.edge else ()
    if _comes_by_sea(state, id):
        others = [
            each for each in sorted(board.port_hexes) if has_working_port(state, "nato", each)
        ]
        if hex and hex in others:
            return [hex]
    elif hex and state.control[hex] == counter.side:
        return [hex]
    return [
        other
        for other in others
        if state.control.get(other) == counter.side
        and scenario.going.admits(other, counter.mobility)
    ]


def _comes_by_sea(state: State, id: str) -> bool:
    """A unit of NATO's that is due at one of its ports, which must work [8.4, 12.2]."""
    scenario, deployment = state.scenario, state.scenario.setup[id]
    if deployment.edge or deployment.pomcus or scenario.counters[id].side != "nato":
        return False
    return deployment.hex in scenario.board.port_hexes & scenario.ground_of["nato"]


def _fresh_unit(state: State, id: str, hex: Hex) -> Unit:
    deployment, counter = state.scenario.setup[id], state.scenario.counters[id]
    flipped, hits = deployment.flipped, deployment.hits
    return Unit(id=id, side=counter.side, counter=counter, hex=hex, flipped=flipped, hits=hits)


def _arrive(state: State, unit: Unit, rule: str, replaces: str | None = None) -> None:
    _stop_waiting(state, unit.id)
    state.place(unit)
    state.emit(
        Arrived(
            rule=rule,
            unit=unit.id,
            hex=unit.hex,
            flipped=unit.flipped,
            hits=unit.hits,
            replaces=replaces,
        )
    )
    if not replaces:
        clear_interdiction(state, [unit.hex])


def _lose(state: State, id: str, reason: str, rule: str) -> None:
    _stop_waiting(state, id)
    state.eliminated |= {id}
    state.emit(Eliminated(rule=rule, unit=id, reason=reason))


def _stop_waiting(state: State, id: str) -> None:
    state.waiting = tuple(other for other in state.waiting if other != id)
