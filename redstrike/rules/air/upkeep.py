"""Keeping an air force going: new units, emergency bases and repairs [12, 16.1.1, 19.2]."""

from itertools import islice

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.air_events import AirUnitArrived, BaseBuilt, Based, Repaired
from redstrike.model.installations import emergency_base, emergency_base_id
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules import lines, targets
from redstrike.rules.air.bases import (
    HOME_BASES,
    base_kind,
    cannot_take_in,
    is_another_nations,
    is_out_of_supply,
    open_bases,
)
from redstrike.rules.asking import DELAY, END, ask, hold_back
from redstrike.rules.installations import ground_holder, held_by, reappraise, witness
from redstrike.rules.supply import add_supply_points

_NONE_LEFT = Refusal("16.1.1", "no emergency base is left to place")
_NOT_OURS = Refusal("16.1.1", "it is not friendly ground behind the border")
_NOT_REPAIRABLE = Refusal(
    "19.2",
    "only damaged air units, air bases and airports that are in supply are repaired, and the "
    "Pact's lines of communication: each by one hit a turn, and only for supply points",
)


def bring_air_unit(state: State, id: str) -> Procedure[None]:
    """At its own base, or else at another of its nation's [6.3]. It may be delayed [12]."""
    scenario = state.scenario
    deployment = scenario.air_setup[id]
    unit, bases = scenario.air_unit(id, hits=deployment.hits), [deployment.base]
    if unit.type.watches:
        bases *= deployment.base in state.ships or deployment.base not in scenario.naval_setup
    elif cannot_take_in(state, unit, deployment.base):
        bases = [
            base
            for base in open_bases(state, unit.side, [unit])
            if base_kind(state, base) in HOME_BASES
        ]
        bases = [base for base in bases if not is_another_nations(state, unit, base)] or bases
    option = yield from ask(
        unit.side,
        "reinforcement",
        "12",
        f"Bring {id} into play, or delay it",
        Options([*(Option("enter", base) for base in bases), DELAY]),
        about=[id],
        routines={"enter": Option("enter", deployment.base)} if deployment.base in bases else {},
    )
    if option.target is None:
        hold_back(state, id, "12")
        return
    state.air_waiting = tuple(other for other in state.air_waiting if other != id)
    arrived = scenario.air_unit(id, base=option.target, hits=unit.hits, last_flew=state.phase.id)
    present = state.air | {id: arrived}
    state.air = {each: present[each] for each in scenario.air_setup if each in present}
    state.emit(AirUnitArrived(rule="12", unit=id))
    state.emit(Based(rule="12", unit=id, base=option.target, seen_by=unit.side))


def emergency_bases_left(state: State, side: Side) -> int:
    built = islice(state.installations.values(), len(state.scenario.installations), None)
    return state.scenario.side(side).emergency_bases - [each.side for each in built].count(side)


def cannot_build(state: State, side: Side) -> Refusal | None:
    return None if emergency_bases_left(state, side) else _NONE_LEFT


def build_emergency_base(state: State, side: Side) -> Procedure[None]:
    """On a road or at an airport, on the side's own ground. It never moves again [16.1.1]."""
    board = state.scenario.sky.board
    sites = {
        *board.roads,
        *(each.hex for each in board.airfields.values() if each.kind == "airport"),
    }

    enclave = state.scenario.hexes_in(("west-berlin",))  # NATO's, but east of the border

    def unfit(hex: Hex) -> Refusal | None:
        if hex not in sites:
            return Refusal("16.1.1", f"{hex} has no road or airport")
        behind = "wp" if hex in enclave else state.scenario.first_holder(hex)
        if behind != side or ground_holder(state, hex) != side:
            return _NOT_OURS
        if emergency_base_id(hex) in state.installations:
            return Refusal("16.1.1", f"{hex} has had an emergency base")
        return None

    prompt, every = "Choose the hex of an emergency air base", list(board.home)
    fit = [hex for hex in sorted(sites) if not unfit(hex)]
    if hex := (yield from targets.choose(state, side, "16.1.1", prompt, every, fit, unfit)):
        base = emergency_base(hex, side)
        state.installations = state.installations | {base.id: base}
        reappraise(state, [base])
        state.emit(BaseBuilt(rule="16.1.1", side=side, installation=base.id, hex=hex))


def _repair_costs(state: State, side: Side) -> dict[str, int]:
    limits = state.scenario.tables.air
    line_cost = state.scenario.tables.advanced_strikes.lines.repair_cost
    costs = dict.fromkeys(lines.repairable(state) if side == "wp" else (), line_cost)
    costs |= {
        each.id: limits.base_repair_cost
        for each in held_by(state, side, ("air-base", "airport"))
        if each.id in state.damage and not is_out_of_supply(state, each.id)
    }
    for unit in state.air_of(side):
        if unit.hits and unit.mode != "neutral" and not is_out_of_supply(state, unit.base):
            costs[unit.id] = limits.unit_repair_cost
    left = state.supply_points[side]
    return {id: cost for id, cost in costs.items() if id not in state.repaired and cost <= left}


def repair(state: State) -> Procedure[bool]:
    """Take off one hit. True when both sides have done [19.2]."""
    side = ENEMY[state.initiative] if state.passes else state.initiative
    costs = _repair_costs(state, side)
    line = "a line of communication, " * any(id in state.rear.line_hits for id in costs)
    option = yield from ask(
        side,
        "repair",
        "19.2",
        f"Repair one hit on {line}an air base, an airport or an air unit, or end",
        Options([END], repair=list(costs)),
        explain=lambda option: _NOT_REPAIRABLE if option.verb == "repair" else None,
        routines={"all": Option("repair", next(iter(costs))) if costs else END, "never": END},
    )
    if (id := option.target) is None:
        state.passes += 1
        return state.passes == 2
    add_supply_points(state, side, -costs[id], "repairs", "19.2")
    state.repaired |= {id}
    if id in state.air:
        state.mark_air(id, hits=state.air[id].hits - 1)
        state.emit(Repaired(rule="19.2", target=id, hits=state.air[id].hits, seen_by=side))
    elif id in state.rear.line_hits:
        lines.repair(state, id)
    else:
        hits = state.damage[id] - 1
        state.damage = {key: n for key, n in (state.damage | {id: hits}).items() if n}
        reappraise(state, [site := state.installations[id]])
        state.emit(Repaired(rule="19.2", target=id, hits=hits, seen_by=witness(state, site)))
    return False
