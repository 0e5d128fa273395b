"""Detecting aircraft, and detecting ships from them [13, 13.2, 16.8, 24, 30.9, 30.11]."""

from collections.abc import Callable, Container
from typing import TypeAlias

from redstrike.board.hexes import is_strategic
from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.sides import Side
from redstrike.model.tables import Tables
from redstrike.rules.air import neutrals
from redstrike.rules.air.maritime import finds_ships
from redstrike.rules.air.network import network
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.watchers import Watch, from_the_air, from_the_sea, watches
from redstrike.rules.asking import D10
from redstrike.rules.rounding import rounded
from redstrike.rules.sea.detection import look
from redstrike.rules.sensors import Step, by_summary, closes, tries_now

# Makes one try of a watcher. Whoever works out the odds gives one that rolls no die.
Attempt: TypeAlias = Callable[[Sortie, Watch], Procedure[bool]]


def _rule(sortie: Sortie) -> str:
    return "24" if by_summary(sortie.state) else "13.2"


def _next_step(sortie: Sortie) -> Step | None:
    return (sortie.hex, sortie.ahead[0]) if sortie.ahead else None


def scan(sortie: Sortie) -> Procedure[None]:
    """On any mission, the types that can do so look for ships [13.2, 24.3]."""
    for unit in filter(finds_ships, sortie.aircraft):
        yield from look(
            sortie.state, sortie.side, unit.id, unit.type, sortie.hex, _next_step(sortie)
        )


def roll_for(target: Sortie, watch: Watch) -> Procedure[bool]:
    side, purpose = target.enemy, f"the detection of {target.id} by {watch.id}"
    roll = yield Roll(D10, _rule(target), purpose, seen_by=side if watch.hidden else None)
    return succeeds(
        target.state.scenario.tables,
        side,
        roll,
        watch.reading.needed,
        single=target.single,
        stealthy=target.stealthy,
        low=target.flies_low,
    )


def detect(target: Sortie, attempt: Attempt = roll_for) -> Procedure[None]:
    """Unless it is detected without a roll, each watcher may try."""
    if target.detected:
        return
    if automatic := automatic_detection(target):
        target.reveal(*automatic)
        return
    for watch in watches(target):
        waits = watch.reading.improves and _comes_on(target, watch)
        if (yield from _look(target, watch, waits, attempt)):
            return


def automatic_detection(target: Sortie) -> tuple[str, str] | None:
    """What detects it, and by which rule. An operational sector sees all but helicopters."""
    state, chart = target.state, target.state.scenario.strategic_map
    if network(state, target.enemy).state_at(target.hex) == "operational":
        seen = not target.flies_low and not target.stealthy
        return ("the air defence network", "16.8") if seen else None
    if chart and target.enemy == "wp" and is_strategic(target.hex) and by_summary(state):
        on_line = any(target.hex in line.hexes for line in chart.lines.values())
        return ("a line of communication", "24.6") if on_line and not target.stealthy else None
    return None


def is_seen_by_neutral(target: Sortie, country: str) -> bool:
    """One that has an air force sees intruders as a working sector does [23]."""
    return country in neutrals.armed(target.state) and not (target.stealthy or target.flies_low)


def _comes_on(target: Sortie, watch: Watch) -> bool:
    """As far as the marker shows. A patrol or a scramble fights from where it is put."""
    if target.mission in ("patrol", "scramble"):
        return False
    return len(target.route) < 2 or closes(target.state, (target.route[-2], target.hex), watch.hex)


def look_for(target: Sortie, watcher: Sortie) -> Procedure[None]:
    """Only the watcher has moved, so only it may try."""
    if target.detected or not target.units or not watcher.units:
        return
    state = target.state
    for watch in from_the_air(target, state.flights[watcher.id]):
        waits = watch.reading.improves and (
            watcher.pursuer is target or closes(state, _next_step(watcher), target.hex)
        )
        if (yield from _look(target, watch, waits)):
            return


def look_from_the_sea(patrol: Sortie, ships: Container[str], step: Step | None) -> Procedure[None]:
    """Only these ships have moved, so only they may try. `step` is their next."""
    state = patrol.state
    for watch in from_the_sea(patrol, (ship for ship in state.ships.values() if ship.id in ships)):
        waits = watch.reading.improves and closes(state, step, patrol.hex)
        if (yield from _look(patrol, watch, waits)):
            return


def _is_due(target: Sortie, watch: Watch) -> bool:
    """Once in each band [24], or else once for each 10 points that the target spends [13.2].

    Under both rules, the watcher's own hex counts apart. There alone is stealth found [30.11].
    """
    if watch.hex != target.hex and target.stealthy:
        return False
    if (last := target.looked.get((watch.id, watch.reading.band))) is None:
        return True
    interval = target.state.scenario.tables.detection.interval
    return not by_summary(target.state) and target.flown - last >= interval


def _look(
    target: Sortie, watch: Watch, worth_waiting: bool, attempt: Attempt = roll_for
) -> Procedure[bool]:
    if not _is_due(target, watch):
        return False
    side, rule, needed = target.enemy, _rule(target), watch.reading.needed
    prompt = f"Try to detect {target.id} over {target.hex} with {watch.id}, on {needed} or less"
    about = (target.id, watch.id)
    if not (yield from tries_now(side, rule, prompt, about, worth_waiting=worth_waiting)):
        return False
    target.looked[watch.id, watch.reading.band] = target.flown
    for _ in range(watch.tries):
        if (yield from attempt(target, watch)):
            target.reveal(watch.alias or watch.id, rule)
            return True
    return False


def succeeds(
    tables: Tables,
    watcher: Side,
    roll: int,
    needed: int,
    *,
    single: bool,
    stealthy: bool,
    low: bool,
) -> bool:
    """These are left out of the question and the log, which would tell what is under the marker."""
    if single:  # [30.9]
        needed = rounded(needed * tables.advanced_air.single_sortie.detection)
    if stealthy:  # [30.11]
        roll *= tables.advanced_air.stealth
    if low:
        roll += tables.detection.helicopters[watcher]
    return roll <= needed


def gives_itself_away(firer: Sortie) -> None:
    """By firing from afar, unless no enemy has it within detection range [13.2, 24, 30.11]."""
    if not firer.stealthy and any(True for _ in watches(firer)):
        firer.reveal("its own fire", _rule(firer))


def under_early_warning(target: Sortie) -> bool:
    """Whether any of the enemy's early warning has the flight within its range [26.2]."""
    return any(
        any(True for _ in from_the_air(target, flight))
        for flight in target.state.flights.values()
        if flight.side == target.enemy and flight.mission == "early-warning"
    )
