"""One shot on the resolution track, and its mean result [15.7.3, 16.5, 16.6]."""

from functools import lru_cache
from typing import Literal, NamedTuple

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Roll
from redstrike.engine.events import Modifier, total
from redstrike.model.air_events import Fired, Weapon
from redstrike.model.air_tables import ResolutionTrack, TrackRow
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.asking import D10
from redstrike.rules.rounding import rounded

_FACES = range(1, D10 + 1)
_RULES: dict[Weapon, str] = {
    "ground-to-air": "15.7.3",
    "air-to-air": "16.5",
    "long-range": "16.5.1",
    "bombs": "16.6",
    "anti-ship": "17.3",
    "anti-submarine": "17.3",
    "guns": "17.3",
    "shore": "17.5",
    "mines": "17.7.2",
}


class Shot(NamedTuple):
    """A low roll is good, for the firer and for the target's ECM alike."""

    side: Side
    weapon: Weapon
    firer: str
    target: str
    origin: Hex
    hex: Hex
    factor: int
    modifiers: tuple[Modifier, ...] = ()
    ecm: int = 0
    ecm_modifiers: tuple[Modifier, ...] = ()
    rule: str = ""  # if not the weapon's own
    seen_by: Side | None = None
    stealth: int = 1  # multiplies the firer's roll [30.11]
    share: float = 1  # of the hits, which is all that counts [30.9]


class Score(NamedTuple):
    roll: int
    modifiers: tuple[Modifier, ...]
    evasion: int
    hits: int


def _evasion(ecm: int, roll: int) -> int:
    return max(0, ecm - roll)


def rule_of(shot: Shot) -> str:
    return shot.rule or _RULES[shot.weapon]


def row_of(shot: Shot) -> Literal["air", "ground"]:
    """Of the track. Ships are hit on the row for aircraft."""
    return "ground" if shot.weapon in ("bombs", "shore") else "air"


def score(track: ResolutionTrack, shot: Shot) -> Procedure[Score]:
    """ECM is rolled only when there is something to evade."""
    rule, purpose = rule_of(shot), f"the attack of {shot.firer} on {shot.target}"
    roll = yield Roll(D10, rule, purpose, shot.modifiers, shot.seen_by)
    modifiers = shot.modifiers
    if shot.stealth > 1:
        modifiers += (Modifier(roll * (shot.stealth - 1), "stealth", "30.11"),)
    margin, evasion = shot.factor - roll - total(modifiers), 0
    if margin >= 0 and shot.ecm:
        purpose = f"the ECM of {shot.target}"
        jamming = yield Roll(D10, rule, purpose, shot.ecm_modifiers, shot.seen_by)
        evasion = _evasion(shot.ecm, jamming + total(shot.ecm_modifiers))
    hits = rounded(track.rows[row_of(shot)].at(margin - evasion) * shot.share)
    return Score(roll, modifiers, evasion, hits)


def shoot(state: State, shot: Shot) -> Procedure[int]:
    """The hits scored."""
    roll, modifiers, evasion, hits = yield from score(state.scenario.tables.resolution, shot)
    state.emit(
        Fired(
            rule=rule_of(shot),
            side=shot.side,
            weapon=shot.weapon,
            firer=shot.firer,
            target=shot.target,
            origin=shot.origin,
            hex=shot.hex,
            factor=shot.factor,
            roll=roll,
            modifiers=modifiers,
            evasion=evasion,
            hits=hits,
            seen_by=shot.seen_by,
        )
    )
    return hits


def mean_hits(
    track: ResolutionTrack,
    row: Literal["air", "ground"],
    factor: int,
    modifier: int = 0,
    ecm: int = 0,
    stealth: int = 1,
    share: float = 1,
) -> float:
    """Over every face of both dice."""
    return _mean_hits(track.rows[row], factor - modifier, ecm, stealth, share)


@lru_cache(maxsize=1024)
def _mean_hits(row: TrackRow, needed: int, ecm: int, stealth: int, share: float) -> float:
    margins = (
        needed - roll * stealth - _evasion(ecm, other) for roll in _FACES for other in _FACES
    )
    return sum(rounded(row.at(margin) * share) for margin in margins) / D10**2
