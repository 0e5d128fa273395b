"""The Norwegian front: how it moves, and what falls before it [20.4.11, 25]."""

from redstrike.engine.decisions import Procedure
from redstrike.model.air_events import AirUnitLost, InstallationHit
from redstrike.model.events import Eliminated
from redstrike.model.installations import AIRFIELDS
from redstrike.model.rear_events import Capitulated, FrontMoved, LaidUp
from redstrike.model.sides import SIDES
from redstrike.model.state import State
from redstrike.rules import assessment
from redstrike.rules.air.landing import evacuate
from redstrike.rules.ground.hits import eliminate
from redstrike.rules.installations import hits_on, in_hex, reappraise
from redstrike.rules.points import score
from redstrike.rules.rear import record
from redstrike.rules.sea.damage import sink
from redstrike.rules.sea.detection import show_contacts
from redstrike.rules.supply import add_supply_points
from redstrike.rules.targets import front

RULE = "25"
_SURRENDERED = "Norway has capitulated"


def advance(state: State) -> int:
    """How many hexes the front is from the border."""
    return state.rear.front


def _track(state: State) -> tuple[str, ...]:
    chart = state.scenario.strategic_map
    return chart.norwegian_front if chart else ()


def move_front(state: State) -> Procedure[None]:
    """In the end stage, one hex for a side that leads by enough hits [19]."""
    if not front(state):
        return
    hits = state.rear.front_hits
    lead = hits.get("wp", 0) - hits.get("nato", 0)
    if abs(lead) >= state.scenario.tables.advanced_strikes.norway.lead:
        yield from _step(state, 1 if lead > 0 else -1)
    if advance(state) == len(_track(state)) - 1:
        _capitulate(state)


def shift(state: State, hexes: int) -> Procedure[None]:
    """So many hexes south, or north if it is negative, as far as the track goes."""
    way = 1 if hexes > 0 else -1
    for _ in range(abs(hexes) if front(state) else 0):
        if 0 <= advance(state) + way < len(_track(state)):
            yield from _step(state, way)


def _step(state: State, way: int) -> Procedure[None]:
    scenario, track, start = state.scenario, _track(state), advance(state)
    position = min(max(start + way, 0), len(track) - 1)
    hex = track[position]
    bases = [each for each in in_hex(state, hex) if each.kind in AIRFIELDS and position != start]
    for each in bases:
        assessment.assess(state, each)
    record(state, FrontMoved(rule=RULE, origin=track[start], hex=hex, position=position))
    reappraise(state, bases)
    if position != start:  # like a unit that moves, it sheds its markers [16.4.3.16]
        state.reconnoitred -= {(side, track[start]) for side in SIDES}
    for each in bases:
        hits = hits_on(state, each)
        state.emit(
            InstallationHit(
                rule=RULE, installation=each.id, hex=hex, hits=hits, destroyed=True, overrun=True
            )
        )
    if position > start:
        table = scenario.tables.advanced_strikes.norway
        if scenario.victory.standard:
            score(state, "wp", table.points, "the advance in Norway", "25.1")
        add_supply_points(state, "nato", -table.supply, "the retreat in Norway", "25.2")
    if bases:
        yield from evacuate(state, frozenset([hex]))


def _capitulate(state: State) -> None:
    """All its forces leave the game, and those yet to arrive never do."""
    record(state, Capitulated(rule=RULE))
    scenario = state.scenario
    nation = scenario.tables.advanced_strikes.norway.nation
    entries = scenario.units | scenario.air_units | scenario.naval_units
    theirs = {id for id, entry in entries.items() if entry.nation == nation}
    _ground_air_force(state, [id for id in scenario.air_setup if id in theirs])
    _lay_up_fleet(state, [id for id in scenario.naval_setup if id in theirs])
    _disband_army(state, [id for id in scenario.setup if id in theirs])


def _ground_air_force(state: State, ids: list[str]) -> None:
    """One that was lost unseen is named with the rest, so that the enemy can't tell which."""
    state.air_waiting = tuple(id for id in state.air_waiting if id not in ids)
    for id in ids:
        if not state.air_lost.get(id):
            state.air.pop(id, None)
            state.air_lost = state.air_lost | {id: True}
            state.emit(AirUnitLost(rule=RULE, unit=id, reason=_SURRENDERED))


def _lay_up_fleet(state: State, ids: list[str]) -> None:
    """They don't count as sunk, unless they take aircraft or troops with them."""
    for id in ids:
        ship, cargo = state.ships.get(id), state.scenario.naval_setup[id].cargo
        if ship and (ship.type.is_carrier or (cargo and cargo.troops)):
            sink(state, id, RULE)
        elif ship or id in state.sea.waiting:
            state.ships.pop(id, None)
            due = tuple(other for other in state.sea.waiting if other != id)
            state.mark_sea(waiting=due, retired=(*state.sea.retired, id))
            state.emit(LaidUp(rule=RULE, ship=id))
    if ids:
        show_contacts(state)


def _disband_army(state: State, ids: list[str]) -> None:
    for id in ids:
        if id in state.units:
            eliminate(state, id, _SURRENDERED, RULE)
        elif id in state.waiting:
            state.waiting = tuple(other for other in state.waiting if other != id)
            state.eliminated |= {id}
            state.emit(Eliminated(rule=RULE, unit=id, reason=_SURRENDERED))
