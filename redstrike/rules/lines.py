"""The Pact's lines of communication [8.3.1, 12.5, 21.2]."""

from redstrike.board.hexes import Hex
from redstrike.board.strategic import Line
from redstrike.model.rear_events import LineCut, LineHit, LineRepaired
from redstrike.model.state import State
from redstrike.rules.installations import cut_rail_capacity
from redstrike.rules.rear import record
from redstrike.rules.supply import add_supply_points

RULE = "21.2"


def _exposed(state: State) -> dict[str, Line]:
    """Under the standard rules, none can be struck."""
    chart = state.scenario.strategic_map
    return chart.lines if chart and state.scenario.advanced else {}


def hexes(state: State) -> list[Hex]:
    """Those that NATO may interdict."""
    return list(dict.fromkeys(hex for line in _exposed(state).values() for hex in line.hexes))


def _is_interdicted(state: State, hex: Hex) -> bool:
    return state.rear.line_hits.get(hex, 0) >= state.scenario.tables.advanced_strikes.lines.cut_at


def cut(state: State) -> list[str]:
    """The ids of the lines that have an interdicted hex."""
    every = _exposed(state)
    return [id for id in every if any(_is_interdicted(state, hex) for hex in every[id].hexes)]


def hit(state: State, hex: Hex, hits: int) -> None:
    """They add up over the turns. The one that interdicts the hex delays troops [11.1.3]."""
    through = [id for id, line in _exposed(state).items() if hex in line.hexes]
    if not through or hits < 1:
        return
    was_open = not _is_interdicted(state, hex)
    record(state, LineHit(rule=RULE, hex=hex, hits=state.rear.line_hits.get(hex, 0) + hits))
    cut_rail_capacity(state, "wp", hits, f"track in {hex}")
    if was_open and _is_interdicted(state, hex):
        turns = state.scenario.tables.advanced_strikes.lines.delay
        for id in through:
            late = state.rear.line_delays.get(id, 0) + turns
            record(state, LineCut(rule=RULE, line=id, hex=hex, delay=late))


def hit_line(state: State, id: str, hits: int) -> None:
    """Where they do most harm: in its most damaged hex that is still open."""
    if (line := _exposed(state).get(id)) and line.hexes:
        damage = state.rear.line_hits
        hex = max(line.hexes, key=lambda hex: (not _is_interdicted(state, hex), damage.get(hex, 0)))
        hit(state, hex, hits)


def supplies(state: State) -> dict[str, int]:
    """The points that come in a turn by each line that is not cut [8.6]."""
    scenario, closed = state.scenario, cut(state)
    return {
        id: scenario.supply_of(line.supply, line.supply_with_cards)
        for id, line in scenario.lines.items()
        if id not in closed
    }


def deliver_supplies(state: State) -> None:
    for id, points in supplies(state).items():
        add_supply_points(state, "wp", points, f"the {id} line", RULE)


def delay(state: State, id: str) -> int:
    """The turns by which a reinforcement is late. No repair makes them up [12.5].

    A special one with no date comes when it is released [12.6].
    """
    deployment = state.scenario.setup.get(id)
    if not (deployment and deployment.turn):
        return 0
    return state.rear.line_delays.get(deployment.line or "", 0)


def repairable(state: State) -> list[Hex]:
    """One hit a turn on each line [19.2]. The hexes that cut one come first."""
    if not state.rear.line_hits:
        return []
    mended = [line for line in _exposed(state).values() if state.repaired.intersection(line.hexes)]
    due = [hex for hex in state.rear.line_hits if not any(hex in line.hexes for line in mended)]
    return sorted(due, key=lambda hex: not _is_interdicted(state, hex))


def repair(state: State, hex: Hex) -> None:
    record(state, LineRepaired(rule="19.2", hex=hex, hits=state.rear.line_hits[hex] - 1))
