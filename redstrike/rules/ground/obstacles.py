"""The markers that stand in one side's way [8.3, 11.1.3, 30.8, 30.10]."""

from redstrike.board.hexes import Hex
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.installations import cut_hexes


def interdicted_for(state: State, side: Side) -> frozenset[Hex]:
    """A Wallmeister marker is interdiction that only the Pact feels [30.10]."""
    if side == "wp" and state.battlefield.demolitions:
        return state.interdicted.union(state.battlefield.demolitions)
    return state.interdicted


def slow_for(state: State, side: Side) -> frozenset[Hex]:
    """Refugees count as interdiction too, but only for NATO's movement [30.8]."""
    if side == "nato" and state.battlefield.refugees:
        return state.interdicted.union(state.battlefield.refugees)
    return interdicted_for(state, side)


def cut_for(state: State, side: Side) -> frozenset[Hex]:
    """Where the side's supply lines don't pass. Civil unrest stops them too [8.3]."""
    return cut_hexes(state).union(interdicted_for(state, side), state.world.unrest)


def open_ports(state: State) -> frozenset[Hex]:
    """The hexes with a port that is not under blockade [8.4]."""
    board = state.scenario.board
    if not (blockaded := state.world.blockaded):
        return board.port_hexes
    return frozenset(port.hex for id, port in board.ports.items() if id not in blockaded)
