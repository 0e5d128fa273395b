"""Where ships can go: the sea lanes, the Kiel Canal and the ports [8.4, 11.3, 11.3.1]."""

from functools import lru_cache
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.board.paths import Reach, cheapest_routes
from redstrike.board.theatre import Network, Theatre
from redstrike.engine.decisions import Refusal
from redstrike.model.events import Noted
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.installations import first_owner, holder, in_hex


def canal_is_open(state: State) -> bool:
    """Until the Pact enters one of its hexes, or one takes its second hit [11.3.1]."""
    most = state.scenario.tables.naval.canal_hits
    return not any(
        hex in state.captured
        or state.control.get(hex) == "wp"
        or state.sea.canal_hits.get(hex, 0) >= most
        for hex in state.scenario.theatre.canal
    )


def hit_canal(state: State, hex: Hex, hits: int) -> None:
    """Hits that interdict one of its hexes also count towards destroying it [11.3.1]."""
    if state.scenario.naval_setup and hex in state.scenario.theatre.canal and canal_is_open(state):
        so_far = state.sea.canal_hits
        state.mark_sea(canal_hits=so_far | {hex: so_far.get(hex, 0) + hits})
        if not canal_is_open(state):
            state.emit(Noted(rule="11.3.1", note=f"The canal is destroyed in {hex}"))


def lanes(state: State, side: Side) -> Network:
    """No ship passes along the canal while any of its hexes is interdicted."""
    return _network(_waters(state, side))


class _Waters(NamedTuple):
    """All that decides where a side's ships can go."""

    theatre: Theatre
    side: Side
    canal: bool
    contaminated: frozenset[Hex]
    toll: int


def _waters(state: State, side: Side) -> _Waters:
    theatre, toll = state.scenario.theatre, state.scenario.tables.nbc.contamination.cost
    canal = canal_is_open(state) and not theatre.canal & state.interdicted
    return _Waters(theatre, side, canal, state.escalation.contaminated, toll)


@lru_cache(maxsize=8)
def _network(waters: _Waters) -> Network:
    """A contaminated hex costs more to enter, afloat as ashore [18.2.3]."""
    theatre, side, canal, hexes, toll = waters
    network = theatre.sailing(side, canal)
    around = {near for hex in hexes for near in network.get(hex, ())}
    return network | {
        hex: {other: cost + toll * (other in hexes) for other, cost in network[hex].items()}
        for hex in around
    }


def courses(state: State, side: Side, start: Hex, budget: int) -> Reach:
    """Every place within these movement points, each by its cheapest route."""
    return _courses(_waters(state, side), start, budget)


@lru_cache(maxsize=128)
def _courses(waters: _Waters, start: Hex, budget: int) -> Reach:
    network = _network(waters)
    return cheapest_routes(network, start, budget, lambda hex: network[hex].items())


def out_of_reach(state: State, side: Side, place: Hex | None, budget: int) -> Refusal:
    theatre = state.scenario.theatre
    if place not in theatre:
        return Refusal("1.4", f"{place} is not on this scenario's maps" if place else "name a hex")
    if place in lanes(state, side):
        return Refusal("11.3", f"no way by sea leads there within {budget} movement points")
    if theatre.strategic and place in theatre.strategic.boxes:
        return Refusal("1.4.2.1", "that holding box is the enemy's")
    return Refusal("11.3", f"{place} has no water that is open to it")


def is_mined_shut(state: State, hex: Hex) -> bool:
    """Whether a port here is closed by the mines in its sea zone [17.7.2]."""
    if not (mines := state.sea.mines):
        return False
    level = mines.get(state.scenario.theatre.zone(hex) or "", 0)
    return level >= state.scenario.tables.naval.mines.shut_ports_at


def has_working_port(state: State, side: Side, hex: Hex) -> bool:
    """One of its own that it still holds, neither destroyed, mined nor blockaded [8.4]."""
    if state.world.blockaded and _is_blockaded(state, hex):
        return False
    if state.scenario.theatre.port_side(hex) == side:
        return hex not in state.rear.overrun  # by the Norwegian front [25]
    return not is_mined_shut(state, hex) and any(
        each.kind == "port" and holder(state, each) == side == first_owner(state, each)
        for each in in_hex(state, hex)
    )


def _is_blockaded(state: State, hex: Hex) -> bool:
    """A hex with several ports stays open while any of them is."""
    here = (id for id, port in state.scenario.theatre.ports.items() if port.hex == hex)
    return all(id in state.world.blockaded for id in here)
