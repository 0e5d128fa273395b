"""Hits on air units, in the air and on the ground [14.2, 14.4.2]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.air_events import AirUnitHit, AirUnitLost
from redstrike.model.installations import AIRFIELDS, RAZED, Installation
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air.bases import on_the_ground
from redstrike.rules.asking import ask
from redstrike.rules.installations import damage, in_hex, is_destroyed

_SPREAD = Refusal("14.2", "each air unit takes one hit before any takes another")


def lose(state: State, id: str, reason: str, rule: str, *, seen: bool = True) -> None:
    side = state.air.pop(id).side
    state.air_lost = state.air_lost | {id: seen}
    state.emit(AirUnitLost(rule=rule, unit=id, reason=reason, seen_by=None if seen else side))


def hit_air_unit(state: State, id: str, rule: str, *, seen: bool = True) -> None:
    """It is lost when its hits reach its capacity [14.2]."""
    unit = state.air[id]
    if unit.hits + 1 >= unit.type.hits:
        lose(state, id, "it took its last hit", rule, seen=seen)
    else:
        state.mark_air(id, hits=unit.hits + 1)
        viewer = None if seen else unit.side
        state.emit(AirUnitHit(rule=rule, unit=id, hits=unit.hits + 1, seen_by=viewer))


def next_to_be_hit(
    state: State, side: Side, among: Sequence[str], already: list[str], left: int
) -> Procedure[str]:
    """The owner spreads hits evenly. `already` keeps those that have had their share [14.2]."""
    if all(id in already for id in among):
        already.clear()
    due = [id for id in among if id not in already]
    chosen = due[0]
    if left < len(due):  # otherwise each takes one, and there is nothing to choose
        spare = {unit.id: unit.type.hits - unit.hits for unit in state.find_air(due)}
        option = yield from ask(
            side,
            "air-hit",
            "14.2",
            f"Choose an air unit to take a hit ({left} to take)",
            Options(hit=due),
            about=due,
            explain=lambda option: _SPREAD if option.verb == "hit" else None,
            routines={"sturdiest": Option("hit", max(due, key=lambda id: spare.get(id, 0)))},
        )
        chosen = option.target or chosen
    already.append(chosen)
    return chosen


def hit_installation(state: State, installation: Installation, hits: int) -> Procedure[None]:
    """Each hit on an airfield also hits a unit on the ground there, which loses a sortie [14.4.2].

    The enemy sees none of that [13].
    """
    damage(state, installation, hits)
    if installation.kind not in AIRFIELDS:
        return
    if is_destroyed(state, installation):
        lose_with_base(state, installation.id, "16.1.1", seen=False)
    yield from hit_parked(state, installation.id, hits, "14.4.2")


def hit_parked(state: State, base: str, hits: int, rule: str) -> Procedure[None]:
    already: list[str] = []
    struck: set[str] = set()
    for left in range(hits, 0, -1):
        if not (parked := on_the_ground(state, base)):
            return
        id = yield from next_to_be_hit(state, parked[0].side, [u.id for u in parked], already, left)
        if id not in struck:
            struck.add(id)
            state.mark_air(id, sorties=max(0, state.air[id].sorties - 1))
        hit_air_unit(state, id, rule, seen=False)


def lose_with_base(state: State, base: str, rule: str, *, seen: bool = True) -> None:
    for unit in on_the_ground(state, base):
        lose(state, unit.id, f"it was on the ground at {base}", rule, seen=seen)


def overrun(state: State, hex: Hex) -> None:
    """What troops do to an enemy hex as they take it. Aircraft at an air base may yet leave."""
    for each in in_hex(state, hex):
        if each.kind in RAZED:
            damage(state, each, state.scenario.tables.air.destroyed_at[each.kind], overrun=True)
        if each.kind in ("airport", "emergency-base"):
            lose_with_base(state, each.id, "16.1.4")
    lose_with_base(state, hex, "16.2.8")
