"""Nuclear and chemical warheads, whatever delivers them [15.1.4, 18.2.2, 18.3]."""

from collections.abc import Callable, Iterable, Sequence
from typing import get_args

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.escalation import HIGH_EXPLOSIVE, WarheadKind
from redstrike.model.installations import AIRFIELDS
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.asking import CANCEL, ask
from redstrike.rules.nbc import chemical, nuclear
from redstrike.rules.nbc.politics import answer_for_chemicals, answer_for_strike
from redstrike.rules.nbc.protection import bases_in
from redstrike.rules.nbc.release import cannot_strike

KINDS: tuple[WarheadKind, ...] = get_args(WarheadKind)
_NOTHING_TO_GAS = Refusal(chemical.RULE, "chemicals are for ground units and airfields")


def cannot_use(
    state: State, side: Side, warhead: WarheadKind, nation: str | None = None
) -> Refusal | None:
    if warhead == HIGH_EXPLOSIVE:
        return None
    if warhead == "chemical":
        return chemical.cannot_use(state, side, nation)
    return cannot_strike(state, side)


def available(state: State, side: Side, nation: str | None = None) -> tuple[WarheadKind, ...]:
    """The nuclear and chemical ones that the side may use now, or its units of one nation may."""
    if not state.scenario.escalation.allowed:
        return ()
    special = (kind for kind in KINDS if kind != HIGH_EXPLOSIVE)
    return tuple(kind for kind in special if not cannot_use(state, side, kind, nation))


def cannot_harm(state: State, warhead: WarheadKind, target: str) -> Refusal | None:
    if warhead != "chemical" or target in state.units:
        return None
    installation = state.installations.get(target)
    return None if installation and installation.kind in AIRFIELDS else _NOTHING_TO_GAS


def choose(
    side: Side,
    kinds: Sequence[WarheadKind],
    about: Iterable[str],
    unfit: Callable[[WarheadKind], Refusal | None] | None = None,
) -> Procedure[WarheadKind | None]:
    """None if the player cancels. Nothing but high explosive is ever fired unasked."""
    if list(kinds) == [HIGH_EXPLOSIVE]:
        return HIGH_EXPLOSIVE
    every = {Option(kind): kind for kind in KINDS}
    harmless = Option(HIGH_EXPLOSIVE) if HIGH_EXPLOSIVE in kinds else CANCEL
    special = [Option(kind) for kind in KINDS if kind in kinds and kind != HIGH_EXPLOSIVE]
    option = yield from ask(
        side,
        "warhead",
        "15.1.4",
        "Choose the warhead: small, medium and massive ones are nuclear",
        Options([harmless, *special]),
        about=about,
        explain=lambda option: unfit(every[option]) if unfit and option in every else None,
        routines={"conventional": harmless},
    )
    return every.get(option)


def detonate(
    state: State, side: Side, warhead: WarheadKind, hex: Hex, target: str | None = None
) -> Procedure[None]:
    """One nuclear or chemical warhead arrives, with all its effects."""
    assert warhead != HIGH_EXPLOSIVE
    if warhead == "chemical":
        bases = bases_in(state, hex)
        if hex not in state.scenario.map.hexes:  # too wide for one attack to cover
            bases = [base for base in bases if base == target]
        chemical.gas(state, side, hex, bases)
    else:
        yield from nuclear.strike(state, side, warhead, hex, target)


def go_astray(state: State, side: Side, warhead: WarheadKind) -> None:
    """A warhead that misses has still been used, and costs as much politically [18.2, 18.3]."""
    if warhead == "chemical":
        answer_for_chemicals(state, side)
    elif warhead != HIGH_EXPLOSIVE:
        answer_for_strike(state, side, warhead)
