"""The formations of a scenario, as the player writes them down."""

import os
from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import frozen

from redstrike.companions.bcs.prepared_defense import PreparedDefense
from redstrike.companions.bcs.snafu import Tracks
from redstrike.companions.bcs.tables import Count, Drm, fatigue_named
from redstrike.engine.documents import from_python
from redstrike.engine.files import companion_file, read_file
from redstrike.engine.plain import to_plain
from redstrike.engine.problems import Problems, Spot
from redstrike.engine.records import Name, between, read_record, unlocated

EXAMPLE = companion_file("bcs-example.yaml")
MAX_FORMATIONS = 100  # a side

Turn = Annotated[int, between(1, 999)]


@frozen(kw_only=True)
class Formation:
    """A formation's numbers and markers. The last three are as its MSR was last described."""

    second_activation: Annotated[int, between(1, 7)]
    artillery: Count = 0
    fatigue: Annotated[str, fatigue_named] = "fat-0"
    trains: Literal["normal", "ghost", "off-map"] = "normal"
    msr_blocked: Annotated[int, between(0, 2)] = 0
    coordination: bool = False
    prepared_defense: bool = False
    hq: Literal["unused", "used", "done", "removed"] = "unused"
    arrives: Turn = 1
    game_drm: Drm = 0
    optimal_distance: bool = False
    crossing_streams: bool = False
    tracks: Tracks = "none"

    @property
    def msr_complete(self) -> bool:
        return self.trains != "off-map" and not self.msr_blocked


@frozen(kw_only=True)
class Setup:
    """The turns to be played, and each side's formations by name."""

    first_turn: Turn = 1
    last_turn: Turn
    sides: dict[Name, dict[Name, Formation]]


def load_setup(path: str | os.PathLike[str] | None = None) -> Setup:
    """A file of formations, or the bundled example. Raises `DataError`."""
    return read_file(EXAMPLE if path is None else path, Setup, _check)


def _check(setup: Setup, problems: Problems) -> None:
    if setup.last_turn < setup.first_turn:
        problems.add(setup, f"last_turn is before first_turn, which is {setup.first_turn}")
    if len(setup.sides) != 2 and not problems.dropped:
        problems.add(setup, f"'sides' needs two sides, not {len(setup.sides)}")
    seen: set[str] = set()
    for side, formations in setup.sides.items():
        if not 0 < len(formations) <= MAX_FORMATIONS and not problems.dropped:
            problems.add(side, f"needs 1 to {MAX_FORMATIONS} formations")
        for name, formation in formations.items():
            if name in seen:
                problems.add(name, "the other side has a formation of this name")
            seen.add(name)
            if problems.is_sound(formation) and (fault := defense_fault(formation)):
                problems.add(formation, f"can't be in Prepared Defense: {fault}")
            if formation.arrives > setup.last_turn:
                problems.add(formation, f"arrives after the last turn, {setup.last_turn}")


def defense_fault(formation: Formation) -> str:
    """Why it can't keep the Prepared Defense that it has, if it can't (1.7)."""
    if not formation.prepared_defense:
        return ""
    blocked = bool(formation.msr_blocked)
    chart = PreparedDefense(artillery=formation.artillery, held=True, msr_blocked=blocked)
    return "; ".join(chart.result().reasons)


def corrected(formation: Formation, changes: Mapping[str, object]) -> Formation:
    """With changes that are read as the file's values are. Raises `ValueError`."""
    problems = Problems("")
    node = from_python(to_plain(formation) | dict(changes), Spot(""), problems)
    record = read_record(node, Formation, problems)
    if problems.found:
        raise ValueError("; ".join(each.to_dict()["message"] for each in problems.found))
    sound: Formation = unlocated(record, problems)
    return sound
