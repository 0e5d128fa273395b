"""From the hits that an attack scores to those that its target takes [24, 30.6, 30.15]."""

from collections.abc import Mapping
from fractions import Fraction

from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.odds.chances import ALWAYS, tally
from redstrike.odds.given import Piece
from redstrike.rules.air.strikes import homes_in
from redstrike.rules.installations import hits_taken


def taken(
    state: State, firer: Piece, target: str, scored: Mapping[int, Fraction]
) -> tuple[dict[int, Fraction], list[str]]:
    """Of high explosive, with a note for each rule that changes their number."""
    hits, notes, table = dict(scored), [], state.scenario.tables.advanced_strikes
    if isinstance(firer, AirUnit) and homes_in(state, firer, target):
        hits = tally((n * table.wild_weasel, chance) for n, chance in hits.items())
        notes.append(f"each hit of a Wild Weasel counts as {table.wild_weasel} [30.15]")
    if site := state.installations.get(target):
        if site.kind == "sonobuoys":
            return {0: ALWAYS}, ["only a nuclear warhead harms sonobuoys [24]"]
        sheltered = tally((hits_taken(state, site, n), chance) for n, chance in hits.items())
        if sheltered != hits:
            notes.append(
                f"a hardened base takes one hit for each {table.hardened_base} that an attack"
                " scores; a mission adds up its units' hits first [30.6]"
            )
        hits = sheltered
    elif target in state.units and isinstance(firer, Ship):
        notes.append("from the sea, a unit takes one hit in a phase, and never its last [17.5]")
    elif target in state.scenario.theatre and target.isdigit():
        notes.append(f"one hit interdicts {target} [11.1.3]")
    return hits, notes
