"""Front-line and reserve mode [7.1, 15.2, 15.2.1]."""

from collections.abc import Iterable
from functools import lru_cache

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import DeferredOptions, Option, Options, Procedure, Refusal
from redstrike.model.events import ModeChanged, Noted, ReservesRevealed
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.air.assignment import assign_air_mode, man_the_stations
from redstrike.rules.asking import END, ask, not_at_hand
from redstrike.rules.command import chain_of_command, command_area, rank
from redstrike.rules.sea.ports import assign_ship_modes

_CHOSEN = Refusal("15.2.2", "it is already in reserve")
_NO_HQ = Refusal("15.2.2", "no HQ of its own chain of command is on the map")
_OTHER_CHAIN = Refusal("15.1.3", "that is not an HQ of its own chain of command")
_OUT_OF_RANGE = Refusal("15.2.2", "it is beyond the HQ's command range")
_FULL = Refusal("15.1.3", "the HQ has too little reserve capacity left")


def assigning_side(state: State) -> Side:
    return ENEMY[state.initiative] if state.passes % 2 else state.initiative


def assign_modes(state: State) -> Procedure[bool]:
    """Each side picks its reserves, and then each its air modes, unseen until all is done [7.1]."""
    choose = _choose_reserve if state.passes < 2 else assign_air_mode
    state.passes += yield from choose(state, assigning_side(state))
    if state.passes < 4:
        return False
    if state.ships:
        yield from assign_ship_modes(state)
    reserves = tuple(sorted(id for id, _ in state.secret_reserves))
    state.secret_reserves = ()
    for id in reserves:
        state.mark(id, mode="reserve")
    state.emit(ReservesRevealed(rule="7.1.1", units=reserves))
    yield from man_the_stations(state)
    return True


def _choose_reserve(state: State, side: Side) -> Procedure[bool]:
    """Put one unit in reserve. True when the side ends instead."""
    option = yield from ask(
        side,
        "reserve",
        "15.2.2",
        "Put a unit in reserve under one of its HQs, or end",
        DeferredOptions(lambda: Options([END, *reserve_options(state, side)])),
        explain=lambda option: _explain(state, side, option),
    )
    if option.target and option.detail:
        state.secret_reserves += ((option.target, option.detail),)
        note = f"{option.target} will be in reserve, under {option.detail}"
        state.emit(Noted(rule="15.2.2", note=note, seen_by=side))
    return option == END


def reserve_options(state: State, side: Side) -> list[Option]:
    chosen, posts = dict(state.secret_reserves), _command_posts(state, side)
    open_posts = {hq: post for hq, post in posts.items() if post[0] > 0}
    return [
        _reserve_option(unit.id, hq)
        for unit in state.units_of(side)
        if unit.id not in chosen
        for hq in (unit.id, *unit.counter.chain)
        if hq in open_posts and not _hq_refuses(unit, *open_posts[hq])
    ]


@lru_cache(maxsize=8192)
def _reserve_option(unit: str, hq: str) -> Option:
    """The same ones are offered again after each choice."""
    return Option("reserve", unit, hq)


def _command_posts(state: State, side: Side) -> dict[str, tuple[float, frozenset[Hex]]]:
    """Each HQ's unused reserve capacity, and the hexes in its range [15.1.3]."""
    used: dict[str, float] = {}
    for id, hq in state.secret_reserves:
        used[hq] = used.get(hq, 0) + state.units[id].counter.regiments
    return {
        hq.id: (rank(state, hq).reserve - used.get(hq.id, 0), command_area(state, hq))
        for hq in state.units_of(side)
        if hq.counter.role == "hq"
    }


def _hq_refuses(unit: Unit, room: float, area: frozenset[Hex]) -> Refusal | None:
    if unit.hex not in area:
        return _OUT_OF_RANGE
    return _FULL if unit.counter.regiments > room else None


def _explain(state: State, side: Side, option: Option) -> Refusal | None:
    if option.verb != "reserve":
        return None
    if refusal := not_at_hand(state, side, option.target):
        return refusal
    unit = state.units[option.target or ""]
    if unit.id in dict(state.secret_reserves):
        return _CHOSEN
    hqs = [hq for hq in chain_of_command(state, unit) if option.detail in (hq.id, None)]
    if not hqs:
        return _OTHER_CHAIN if option.detail else _NO_HQ
    posts = _command_posts(state, side)
    refusals = [_hq_refuses(unit, *posts[hq.id]) for hq in hqs]
    return _FULL if _FULL in refusals else refusals[0]


def return_to_front_line(state: State, units: Iterable[Unit], rule: str) -> None:
    if reserves := ids(unit for unit in units if unit.mode == "reserve"):
        for id in reserves:
            state.mark(id, mode="front-line")
        state.emit(ModeChanged(rule=rule, units=reserves, mode="front-line"))
