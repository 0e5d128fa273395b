"""Attempts to detect ships [13.2, 24].

Only the umpire sees the rolls: which row of a table was used would tell a player what lies under a
marker. Under the standard rule every attempt is made, since waiting gains nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.rcs import Rcs
from redstrike.model.sea_tables import Quarry
from redstrike.model.ships import Ship
from redstrike.model.state import State
from redstrike.rules.asking import D10
from redstrike.rules.sea.lookouts import (
    Watcher,
    chance,
    has_line,
    horizon,
    is_over_sonobuoys,
    quarry_of,
)
from redstrike.rules.sensors import by_summary, tries_now

UMPIRE = "umpire"
# Whether a watcher expects the range to a hex to shorten, and so would wait for a better chance.
Nearing: TypeAlias = Callable[[Watcher, Hex], bool]
# Makes one try, given the roll needed and the rule. The odds give one that rolls no die.
Attempt: TypeAlias = Callable[[Watcher, Sequence[Ship], int, str], Procedure[bool]]
_SOUGHT: dict[Quarry, str] = {"surface": "surface ships", "submarine": "submarines"}


def roll_for(watcher: Watcher, stack: Sequence[Ship], needed: int, rule: str) -> Procedure[bool]:
    roll: int = yield Roll(D10, rule, f"{watcher.id} to detect {stack[0].id}", seen_by=UMPIRE)
    return roll <= needed


def search(
    state: State,
    watchers: Sequence[Watcher],
    ships: Iterable[Ship],
    nearing: Nearing,
    attempt: Attempt = roll_for,
) -> Procedure[list[Ship]]:
    """The ships that are found. Each kind in a hex is found separately, as a whole [13]."""
    hidden, found = [ship for ship in ships if not ship.detected], list[Ship]()
    if not (hidden and watchers):
        return found
    ranges_from, far = state.scenario.theatre.ranges_from, horizon(state, watchers[0].side)
    if len({each.hex for each in watchers}) == 1:  # as on any move, with most ships far away
        ranges = ranges_from(watchers[0].hex)
        hidden = [ship for ship in hidden if ranges[ship.hex] <= far]

    def near(hex: Hex) -> list[Watcher]:
        ranges = ranges_from(hex)
        return [each for each in watchers if ranges[each.hex] <= far]

    if not by_summary(state):
        stacks: dict[tuple[Hex, bool], list[Ship]] = {}
        for ship in hidden:
            stacks.setdefault((ship.hex, ship.submerged), []).append(ship)
        for (hex, _), stack in stacks.items():
            for watcher in near(hex):
                if (yield from _try(state, watcher, stack, attempt)):
                    found += stack
                    break
        return found
    contacts: dict[Hex, list[Ship]] = {}
    for ship in hidden:
        contacts.setdefault(ship.hex, []).append(ship)
    for hex, contact in sorted(contacts.items()):  # the ships' own order would tell which is where
        for watcher in near(hex):
            waits = nearing(watcher, hex)
            for quarry in watcher.looks_for:
                if left := [ship for ship in contact if ship not in found]:
                    found += yield from _try_in_band(state, watcher, quarry, left, waits, attempt)
    return found


def _may_try(state: State, watcher: Watcher, ship: Ship) -> bool:
    """Once, again for each 10 movement points that the ship spends, and once in its own hex.

    An attempt is noted as the ship's points spent by then, and whether one was made in its hex.
    """
    if not (last := state.sea.attempts.get(f"{watcher.id} {ship.id}")):
        return True
    spent, at_close_quarters = last
    due = ship.spent - spent >= state.scenario.tables.detection.interval
    return due or (watcher.hex == ship.hex and not at_close_quarters)


def _try(
    state: State, watcher: Watcher, stack: Sequence[Ship], attempt: Attempt
) -> Procedure[bool]:
    hex, quarry = stack[0].hex, quarry_of(stack[0])
    reading = chance(state, watcher, quarry, hex)
    if not reading or not any(_may_try(state, watcher, ship) for ship in stack):
        return False
    if not has_line(state, watcher, quarry, hex):
        return False
    attempts = dict(state.sea.attempts)
    for ship in stack:
        key = f"{watcher.id} {ship.id}"
        attempts[key] = ship.spent, watcher.hex == hex or attempts.get(key, (0, False))[1]
    state.mark_sea(attempts=attempts)
    return (yield from attempt(watcher, stack, reading.needed, "13.2"))


def _try_in_band(
    state: State,
    watcher: Watcher,
    quarry: Quarry,
    contact: Sequence[Ship],
    waits: bool,
    attempt: Attempt,
) -> Procedure[list[Ship]]:
    """Once a turn in each band [24]. The question is the same whatever lies under the marker."""
    hex, tried = contact[0].hex, state.sea.bands_tried
    if not (reading := chance(state, watcher, quarry, hex)):
        return []
    keys = {ship.id: f"{watcher.id} {ship.id} {quarry}" for ship in contact}
    fresh = [ship for ship in contact if reading.band not in tried.get(keys[ship.id], ())]
    if not fresh or not has_line(state, watcher, quarry, hex):
        return []
    prompt = (
        f"Try to detect {_SOUGHT[quarry]} in {hex} with {watcher.id}, on {reading.needed} or less"
    )
    worth_waiting = waits and reading.improves
    about = (hex, watcher.id)
    if not (yield from tries_now(watcher.side, "24", prompt, about, worth_waiting=worth_waiting)):
        return []
    used = {keys[ship.id]: (*tried.get(keys[ship.id], ()), reading.band) for ship in fresh}
    state.mark_sea(bands_tried=tried | used)
    stack = [ship for ship in contact if quarry_of(ship) == quarry]
    if any(ship in fresh for ship in stack) and (
        yield from attempt(watcher, stack, reading.needed, "24")
    ):
        return stack
    return []


def listen(state: State, ships: Iterable[Ship]) -> Procedure[list[Ship]]:
    """The submarines that sonobuoys find as they enter a hex [24]."""
    if not (boats := [s for s in ships if not s.detected and is_over_sonobuoys(state, s)]):
        return []
    purpose = f"the sonobuoys in {boats[0].hex} to detect {boats[0].id}"
    return boats if (yield from sonobuoys_hear(state.scenario.tables.rcs, purpose)) else []


def sonobuoys_hear(rcs: Rcs, purpose: str) -> Procedure[bool]:
    """One sum of two dice misses [24]."""
    first: int = yield Roll(D10, "24", purpose, seen_by=UMPIRE)
    second: int = yield Roll(D10, "24", purpose, seen_by=UMPIRE)
    return first + second != rcs.sonobuoys_miss_on
