"""The odds of a series of attempts at detection [13.2, 24]."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from math import prod
from typing import Any, TypeAlias, get_args

from attrs import asdict, frozen

from redstrike.board.hexes import Hex
from redstrike.loading.own_charts import load_tables
from redstrike.model.air_tables import Sensor
from redstrike.model.options import parse_rule_set
from redstrike.model.sea_tables import Lookout, Quarry
from redstrike.model.sides import SIDE_NAMES, Side, parse_side
from redstrike.model.tables import Tables
from redstrike.odds import given
from redstrike.odds.chances import ALWAYS, NEVER, chance_of
from redstrike.odds.reports import Report, columns, made_up, percent
from redstrike.rules.air.detection import succeeds
from redstrike.rules.asking import D10
from redstrike.rules.sea.attempts import sonobuoys_hear
from redstrike.rules.sensors import OWN_HEX

MOST_STEPS = 500
_QUARRIES: dict[str, Quarry] = {
    "aircraft": "aircraft",
    "helicopters": "aircraft",
    "stealth": "aircraft",
    "surface": "surface",
    "submarine": "submarine",
}
_SAID = {
    "aircraft": "aircraft",
    "helicopters": "helicopters",
    "stealth": "stealth aircraft",
    "surface": "surface ships",
    "submarine": "submarines",
}
_SECTOR, _SONOBUOYS = "limited-sector", "sonobuoys"
# A watcher's name, the roll that it needs at each range, and its table if that is reconstructed.
_Row: TypeAlias = tuple[str, tuple[int, ...], tuple[str, ...]]


@frozen
class Try:
    """`needed` is the table's highest roll, if it has one. `chance` is after every modifier."""

    watcher: str
    needed: int | None
    chance: Fraction
    rule: str

    def __str__(self) -> str:
        needs = "" if self.needed is None else f" on {self.needed} or less"
        return f"{self.watcher}{needs} [{self.rule}]".lstrip()


@frozen
class Step:
    """`chance` is for a target that is unseen so far. `detected` is the chance by its end."""

    hex: Hex | None
    tries: tuple[Try, ...]
    chance: Fraction
    detected: Fraction


@frozen(kw_only=True)
class DetectionOdds(Report):
    """A step for each hex of a route, or for each attempt."""

    steps: tuple[Step, ...]

    @property
    def detected(self) -> Fraction:
        """By the end."""
        return self.steps[-1].detected

    def _lines(self) -> Iterator[str]:
        rows = []
        for quiet, run in groupby(enumerate(self.steps, 1), lambda pair: not pair[1].tries):
            named = [(step.hex or str(number), step) for number, step in run]
            if quiet and len(named) > 1:  # one line for all
                named = [(f"{named[0][0]}-{named[-1][0]}", named[-1][1])]
            for name, step in named:
                rows.append((name, percent(step.chance), percent(step.detected), _told(step.tries)))
        yield from columns(("Hex" if self.steps[0].hex else "Try", "Here", "So far", "By"), rows)
        yield f"Detected by the end: {percent(self.detected)}"

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {
                "hex": step.hex,
                "tries": [asdict(each) | {"chance": float(each.chance)} for each in step.tries],
                "chance": float(step.chance),
                "detected": float(step.detected),
            }
            for step in self.steps
        ]
        return super().to_dict() | {"steps": steps, "detected": float(self.detected)}


def _told(tries: Sequence[Try]) -> str:
    runs = ((each, len([*same])) for each, same in groupby(tries))
    return "; ".join(f"{times} x " * (times > 1) + str(each) for each, times in runs)


def in_turn(stages: Iterable[tuple[Hex | None, Sequence[Try]]]) -> tuple[Step, ...]:
    """A target that is detected stays so."""
    steps, unseen = [], ALWAYS
    for hex, tries in stages:
        escapes = prod((1 - each.chance for each in tries), start=ALWAYS)
        unseen *= escapes
        steps.append(Step(hex, tuple(tries), 1 - escapes, 1 - unseen))
    return tuple(steps)


def sonobuoys(tables: Tables) -> Try:
    return Try(_SONOBUOYS, None, chance_of(lambda: sonobuoys_hear(tables.rcs, "")), "24")


def handicaps(
    tables: Tables, watcher: Side, *, low: bool, stealthy: bool, single: bool = False
) -> Iterator[str]:
    if low:
        yield f"against helicopters, each roll is +{tables.detection.helicopters[watcher]} [13.2]"
    if stealthy:
        times = f"each roll is multiplied by {tables.advanced_air.stealth}"
        yield f"stealth is found only in the watcher's own hex, and {times} [30.11]"
    if single:
        share = tables.advanced_air.single_sortie.detection
        yield f"against a single sortie, the roll needed is multiplied by {share:g} [30.9]"


def tries_of_numbers(
    needed: int | Iterable[int] | None = None,
    *,
    watcher: str | None = None,
    ranges: int | Iterable[int] | None = None,
    side: str | None = None,
    target: str = "aircraft",
    rules: str = "standard",
    drm: int = 0,
    data: given.Folder = None,
) -> DetectionOdds:
    """One attempt for each roll `needed`, or else one by a `side`'s `watcher` at each range.

    The target is `aircraft`, `helicopters`, `stealth`, `surface` or `submarine`.
    """
    kind, drm = given.one_of("kind of target", target, _QUARRIES), given.whole("drm", drm)
    advanced, tables = parse_rule_set(rules) == "advanced", load_tables(data)
    rule, low, stealthy = "24" if advanced else "13.2", kind == "helicopters", kind == "stealth"
    if (needed is None) == (watcher is None) or (watcher is None) != (ranges is None):
        raise ValueError("give either the rolls needed, or a watcher and its ranges")
    if side is None and (low or watcher):
        raise ValueError("say which side is watching: nato or wp")
    owner = parse_side(side or "nato")

    def attempt(by: str, number: int) -> Try:
        hit = partial(succeeds, tables, owner, single=False, stealthy=stealthy, low=low)
        # The user's modifier comes after the doubling for stealth, as the helicopters' does.
        faces = sum(hit(face + 1, number - drm) for face in range(D10))
        return Try(by, number, Fraction(faces, D10), rule)

    notes = [*handicaps(tables, owner, low=low, stealthy=stealthy)]
    notes += [f"each roll is {drm:+}, as given"] if drm else []
    if watcher is None:
        tries = [attempt("", number) for number in _numbers("a roll needed", needed, D10)]
        steps = in_turn((None, [each]) for each in tries)
        return DetectionOdds(title=f"Detection of {_SAID[kind]}", steps=steps, notes=tuple(notes))

    name, cells, used = (_summary if advanced else _standard)(
        tables, owner, watcher, _QUARRIES[kind]
    )
    if not cells:
        raise ValueError(f"{name} can't detect {_SAID[kind]} [{rule}]")
    tries, bands = [], set[int]()
    for far in _numbers("a range", ranges, given.MOST):
        band = tables.rcs.band(far) if far else OWN_HEX
        if far >= len(cells) or not cells[far] or (stealthy and far):
            tries.append(Try(f"{name}, out of range at {far}", None, NEVER, rule))
        elif name == _SONOBUOYS:
            tries.append(sonobuoys(tables))
        elif advanced and band in bands:
            tries.append(
                Try(f"{name} at range {far}, in a band that it has used", None, NEVER, rule)
            )
        else:
            bands.add(band)
            tries.append(attempt(f"{name} at range {far}", cells[far]))
    if not advanced and len(tries) > 1:
        notes.append(
            f"a watcher tries once for each {tables.detection.interval} points that its target"
            " spends, and once in its own hex [13.2]"
        )
    return DetectionOdds(
        title=f"Detection of {_SAID[kind]} by {SIDE_NAMES[owner]}",
        steps=in_turn((None, [each]) for each in tries),
        notes=tuple(notes),
        reconstructed=used,
    )


def _numbers(name: str, numbers: object, most: int) -> list[int]:
    listed = given.several(numbers, MOST_STEPS)
    if not listed:
        raise ValueError("give at least one attempt")
    return [given.whole(name, each, 0, most) for each in listed]


def _standard(tables: Tables, side: Side, watcher: str, quarry: Quarry) -> _Row:
    """The tables of 13.2, whose chance is the same at every range."""
    name = given.one_of("watcher", watcher, [*get_args(Lookout), "ground-unit", _SECTOR])
    if name == _SECTOR:
        return _sector(tables, quarry)
    afloat = {str(key): row.get(quarry) for key, row in tables.naval.detection[side].items()}
    aloft = {str(key): sensor for key, sensor in tables.detection.aircraft[side].items()}
    sensor: Sensor | None
    if quarry == "aircraft" and name not in ("surface", "submarine"):
        sensor, used = aloft.get(name, aloft["air-unit"]), made_up(tables, detection=())
    else:
        sensor, used = afloat.get(name), made_up(tables, naval=())
    return name, (sensor.needed,) * (sensor.range + 1) if sensor else (), used


def _summary(tables: Tables, side: Side, watcher: str, quarry: Quarry) -> _Row:
    """A row of the range characteristics summary, or a kind of unit that has one [24]."""
    rows = {id: id for id in tables.rcs.rows} | {
        str(k): v for k, v in tables.rcs.defaults[side].items()
    }
    name = given.one_of("watcher", watcher, [*rows, _SECTOR, _SONOBUOYS])
    if name == _SECTOR:
        return _sector(tables, quarry)
    if name == _SONOBUOYS:  # they have no row, and hear only in their own hex
        return name, (D10,) if quarry == "submarine" else (), ()
    row = tables.rcs.rows[rows[name]]
    return name, row.against(quarry), made_up(tables, rcs=[row.provenance])


def _sector(tables: Tables, quarry: Quarry) -> _Row:
    cells = tables.detection.limited_sector if quarry == "aircraft" else ()
    return _SECTOR, cells, made_up(tables, detection=())
