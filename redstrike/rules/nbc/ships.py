"""Nuclear strikes and contamination at sea [18.2.2, 18.2.3, 18.2.4]."""

from collections.abc import Sequence

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.nbc_events import Irradiated
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.rules.asking import ask
from redstrike.rules.nbc.protection import is_covered, lose_sorties
from redstrike.rules.sea.damage import PlacedHits

RULE = "18.2.2"
_SPREAD = Refusal(RULE, "each ship takes one hit before any takes another")


def share_hits(state: State, stack: Sequence[Ship], hits: int) -> Procedure[None]:
    """The owner spreads them evenly. No screen or ECM is of any use."""
    placed = PlacedHits()
    due: list[Ship] = []
    for left in range(hits, 0, -1):
        if not (due := due or [ship for ship in stack if placed.room(ship)]):
            break
        ids = [ship.id for ship in due]
        chosen = ids[0]
        if left < len(due):  # otherwise each takes one, and there is nothing to choose
            sturdiest = max(due, key=placed.room)
            option = yield from ask(
                due[0].side,
                "ship-hit",
                RULE,
                f"Choose a ship to take a hit ({left} to take)",
                Options(hit=ids),
                about=ids,
                explain=lambda option: _SPREAD if option.verb == "hit" else None,
                routines={"sturdiest": Option("hit", sturdiest.id)},
            )
            chosen = option.target or chosen
        del due[ids.index(chosen)]
        placed[chosen] += 1
    yield from placed.inflict(state)


def blast(state: State, stack: Sequence[Ship], hits: int) -> Procedure[None]:
    """A carrier is an air base too, so its wing loses its sorties [17.1.1]."""
    lose_sorties(state, [ship.id for ship in stack])
    yield from share_hits(state, stack, hits)


def irradiate(state: State, stack: Sequence[Ship], rule: str) -> Procedure[None]:
    """Only their own side hears of it, since some may be undetected."""
    if not stack:
        return
    side, hex, table = stack[0].side, stack[0].hex, state.scenario.tables.nbc.contamination
    hits = table.protected_hits if is_covered(state, side, hex) else table.hits
    ids = tuple(ship.id for ship in stack)
    state.emit(Irradiated(rule=rule, units=ids, hex=hex, hits=hits, seen_by=side))
    yield from share_hits(state, stack, hits)
