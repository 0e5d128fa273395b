"""One supply line, hex by hex, by the same steps as the supply phase's floods [8.3, 8.4, 29]."""

from collections import deque
from collections.abc import Callable, Iterable

from redstrike.board.hexes import Hex
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules import supply
from redstrike.rules.ground.bridges import going_now
from redstrike.rules.ground.obstacles import cut_for
from redstrike.rules.supply_chain import Onward, SupplyChain


def of_unit(state: State, unit: Unit) -> list[Hex] | None:
    if not supply.by_headquarters(state, unit.side):
        return of_hex(state, unit.side, unit.hex)
    return _through_hqs(state, supply.chain_of_supply(state), unit)


def of_hex(
    state: State, side: Side, hex: Hex, watched: Callable[[Hex], bool] | None = None
) -> list[Hex] | None:
    """The shortest overland, or else by sea. It begins with `hex`, and ends at the source."""
    return _overland(state, side, hex) or _by_sea(state, side, hex, watched)


def _overland(state: State, side: Side, hex: Hex) -> list[Hex] | None:
    held, cut = supply.unobstructed(state, side), cut_for(state, side)
    sources = supply.edge_sources(state, side) + supply.working_ports(state, side)
    # A line may start in a hex that it could not pass through.
    beside = going_now(state).passable[hex] if hex in cut and hex in held else ()
    onward = supply.steps_overland(state, side, held - cut)
    return _way_back(
        hex,
        [source for source in sources if source not in cut],
        lambda near: onward(near) + [hex] * (near in beside),
    )


def _by_sea(
    state: State, side: Side, hex: Hex, watched: Callable[[Hex], bool] | None
) -> list[Hex] | None:
    ports = supply.working_ports(state, side)
    if hex not in supply.linked_by_sea(state, side, ports, watched):
        return None
    return _way_back(hex, ports, supply.steps_by_sea(state, side, watched))


def _through_hqs(state: State, chain: SupplyChain, unit: Unit) -> list[Hex] | None:
    watched = supply.watched_by_nato(state)
    if (hqs := chain.suppliers(unit)) is None:
        return of_hex(state, unit.side, unit.hex, watched)
    lines = []
    for hq in hqs:
        if unit.hex in chain.served_from(hq, hq.hex) and (rest := _through_hqs(state, chain, hq)):
            first = _way_back(unit.hex, [hq.hex], chain.steps_from(hq.hex))
            assert first
            lines.append(first + rest[1:])
    return min(lines, key=len) if lines else _by_sea(state, unit.side, unit.hex, watched)


def _way_back(hex: Hex, sources: Iterable[Hex], onward: Onward) -> list[Hex] | None:
    came_from: dict[Hex, Hex | None] = dict.fromkeys(sources)
    frontier = deque(came_from)
    while frontier and hex not in came_from:
        near = frontier.popleft()
        for far in onward(near):
            if far not in came_from:
                came_from[far] = near
                frontier.append(far)
    if hex not in came_from:
        return None
    line = [hex]
    while back := came_from[line[-1]]:
        line.append(back)
    return line
