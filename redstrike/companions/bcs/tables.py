"""The charts' numbers, as typed records."""

import os
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, TypeVar

from attrs import frozen

from redstrike.engine.documents import fold
from redstrike.engine.files import companion_file, read_file
from redstrike.engine.problems import Problems
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import between

BUNDLED = companion_file("bcs-tables.yaml")
FRESH = "fresh"
FATIGUE = (FRESH, "fat-0", "fat-1", "fat-2", "fat-3", "fat-4")


def fatigue_named(text: str) -> str:
    """`2` and `Fat 2` are both `fat-2`."""
    for level in FATIGUE:
        if fold(text) in (level, level.removeprefix("fat-"), level.replace("-", "")):
            return level
    raise ValueError(f"{text!r} is no Fatigue level: write fresh, or 0 to 4")


Level = Literal["fail", "partial", "pass"]
Drm = Annotated[int, between(-9, 9)]
Count = Annotated[int, between(0, 99)]
Face = Annotated[int, between(1, 6)]


@frozen(kw_only=True)
class Row:
    up_to: int | None = None


R = TypeVar("R", bound=Row)


def row_for(rows: Sequence[R], roll: int) -> R:
    return next(row for row in rows if row.up_to is None or roll <= row.up_to)


@frozen(kw_only=True)
class SnafuRow(Row):
    result: Level


@frozen
class SnafuModifiers:
    fresh: Drm
    fatigue_level: Drm
    coordination: Drm
    mixed: Drm
    optimal_distance: Drm
    ghost_trains: Drm
    crossing_streams: Drm
    tracks_good: Drm
    tracks_poor: Drm
    trains_off_map: Drm
    msr_blocked_1: Drm
    msr_blocked_2: Drm


@frozen
class SnafuTable:
    provenance: Provenance
    modifiers: SnafuModifiers
    rows: tuple[SnafuRow, ...]
    optimal_from: Count
    optimal_to: Count
    objectives: dict[Level, Count]
    share: dict[Level, Annotated[float, between(0, 1)]]


@frozen(kw_only=True)
class CombatRow(Row):
    attacker_loss: Count = 0
    bracketed: bool = False  # the loss is only against a Prepared Defense
    defender_loss: Count = 0
    retreat: Literal["none", "situational", "automatic"] = "none"
    traffic: bool = False


@frozen
class CombatModifiers:
    dual_or_support: Drm
    msr_blocked: Drm
    double_objective: Drm
    attacker_prepared_defense: Drm
    suppression_regular: Drm
    suppression_shock: Drm
    assist: Drm
    off_map: Drm
    attack_by_fire: Drm
    shock_breakthrough: Drm
    shock_hard_red: Drm
    prepared_defense: Drm
    two_units: Drm
    more_units: Drm
    hexside: Drm
    terrain: Drm
    city_or_urban: Drm
    hard_red_in_open: Drm
    av_in_urban: Drm


@frozen
class CombatTable:
    provenance: Provenance
    modifiers: CombatModifiers
    rows: tuple[CombatRow, ...]


@frozen(kw_only=True)
class EngagementRow(Row):
    firer_loss: Count = 0
    traffic: bool = False
    target_loss: Count = 0
    retreat: bool = False
    dropped: bool = False


@frozen
class EngagementModifiers:
    double_objective: Drm
    limited_av: Drm
    defense_or_supports: Drm
    stand_off: Drm


@frozen
class EngagementTable:
    provenance: Provenance
    modifiers: EngagementModifiers
    real_av: tuple[EngagementRow, ...]
    support: tuple[EngagementRow, ...]
    range_into_cover: Annotated[int, between(1, 9)]


@frozen
class BarrageRow:
    artillery: Face
    attack_by_fire: Face


@frozen
class BarrageRows:
    hard: BarrageRow
    stand_off: BarrageRow
    urban: BarrageRow
    city: BarrageRow
    terrain: BarrageRow
    prepared_defense: BarrageRow
    open: BarrageRow


@frozen
class BarrageTable:
    provenance: Provenance
    rows: BarrageRows


@frozen
class RetreatTable:
    provenance: Provenance
    hexes: Count
    loss: Count


@frozen
class IsolationRow:
    msr_open: Count
    msr_blocked: Count


@frozen
class IsolationTable:
    provenance: Provenance
    in_touch: IsolationRow
    out_of_radius: IsolationRow
    no_safe_path: IsolationRow
    both: IsolationRow
    safe_path_beyond_radius: Count


@frozen
class FatigueReasons:
    combat_objectives: Face
    engagement: Face
    attack_by_fire: Face
    second_activation: Face
    attack: Face


@frozen
class FatigueTable:
    provenance: Provenance
    reasons: FatigueReasons


@frozen
class SecondActivationTable:
    provenance: Provenance
    fresh: Drm


@frozen
class RecoveryTable:
    provenance: Provenance
    best: Annotated[str, fatigue_named]


@frozen(repr=False)
class Tables:
    """Every number of the charts. Each table has its `provenance`."""

    snafu: SnafuTable
    combat: CombatTable
    engagement: EngagementTable
    barrage: BarrageTable
    retreat: RetreatTable
    isolation: IsolationTable
    fatigue: FatigueTable
    second_activation: SecondActivationTable
    recovery: RecoveryTable


def load_tables(path: str | os.PathLike[str] | None = None) -> Tables:
    """The bundled tables, or an edited copy of them. Raises `DataError`."""
    return _bundled() if path is None else read_file(path, Tables, _check)


@cache
def _bundled() -> Tables:
    return load_tables(BUNDLED)


def _check(tables: Tables, problems: Problems) -> None:
    if problems.found:  # a row that could not be read would look like a gap
        return
    snafu, engagement = tables.snafu, tables.engagement
    _check_rows(snafu, snafu.rows, problems)
    _check_rows(tables.combat, tables.combat.rows, problems)
    _check_rows(engagement, engagement.real_av, problems)
    _check_rows(engagement, engagement.support, problems)
    if len(snafu.objectives) < 3 or len(snafu.share) < 3:
        problems.add(snafu, "'objectives' and 'share' each need pass, partial and fail")


def _check_rows(table: object, rows: Sequence[Row], problems: Problems) -> None:
    if not rows or rows[-1].up_to is not None:
        problems.add(rows[-1] if rows else table, "needs a last row without 'up_to'")
    for row, following in pairwise(rows):
        if row.up_to is None:
            problems.add(row, "needs 'up_to', as does every row but the last")
        elif following.up_to is not None and following.up_to <= row.up_to:
            problems.add(following, f"'up_to' must be above the {row.up_to} of the row before")
