"""The geometry of a study's charts."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from redstrike.model.sides import SIDES, Side
from redstrike.render import canvas
from redstrike.studies.games import FIGURES
from redstrike.studies.samples import Sample, Spread
from redstrike.studies.wording import NAMES

WIDTH, HEIGHT = 250, 120


class Line(NamedTuple):
    """`variant` is its place in the study."""

    variant: int
    side: Side
    path: str
    band: str
    dots: list[tuple[float, float, str]]


class Plot(NamedTuple):
    """`levels` and `turns` are the ticks, each with its place."""

    title: str
    levels: list[tuple[str, float]]
    turns: list[tuple[int, float]]
    lines: list[Line]


def plots(samples: Sequence[Sample]) -> Iterator[Plot]:
    """Each figure that isn't 0 throughout: with both sides for one variant, or else a side each."""
    last = max(len(sample.turns) for sample in samples) - 1
    for figure, title in FIGURES.items() if last > 0 else ():
        courses = {
            (place, side): [sample.spread(figure, side, turn) for turn in sample.turns]
            for place, sample in enumerate(samples)
            for side in SIDES
            if sample.played
        }
        spreads = [spread for course in courses.values() for spread in course]
        if not any(spread.mean for spread in spreads):
            continue
        banded = len(samples) == 1  # the bands of more would hide each other
        ticks = _ticks([n for each in spreads for n in (each if banded else [each.mean])])
        levels = [(f"{tick:g}", _y(tick, ticks)) for tick in ticks]
        turns = [(turn, WIDTH * turn / last) for turn in range(0, last + 1, (last + 7) // 8)]
        lines = [_line(*key, course, ticks, last, banded) for key, course in courses.items()]
        if banded:
            yield Plot(title, levels, turns, lines)
            continue
        for side in SIDES:
            own = [line for line in lines if line.side == side]
            yield Plot(f"{NAMES[side]}: {title.lower()}", levels, turns, own)


def _ticks(values: Sequence[float]) -> list[float]:
    """Round numbers that span the values and 0."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low) / 4
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    return [step * n for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _y(value: float, ticks: Sequence[float]) -> float:
    return round(HEIGHT * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 1)


def _line(
    variant: int, side: Side, course: list[Spread], ticks: list[float], last: int, banded: bool
) -> Line:
    xs = [round(WIDTH * turn / last) for turn in range(len(course))]
    means, lows, highs = (
        [(x, round(_y(value, ticks))) for x, value in zip(xs, values, strict=True)]
        for values in zip(*course, strict=True)
    )
    tips = (
        f"turn {turn}: mean {each.mean:.1f}; most games {each.low} to {each.high}"
        for turn, each in enumerate(course)
    )
    dots = [(float(x), float(y), tip) for (x, y), tip in zip(means, tips, strict=True)]
    band = canvas.line([*highs, *reversed(lows)]) + "z" if banded else ""
    return Line(variant, side, canvas.line(means), band, dots)
