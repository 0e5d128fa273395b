"""Rates, means and paired differences, each with its 95% confidence interval."""

import math
import statistics
from collections.abc import Sequence
from functools import cache

from attrs import frozen

CONFIDENCE = 0.95
_Z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


@frozen(repr=False)
class Estimate:
    """What too few games leave unknown is NaN. `form` is how each number is written."""

    value: float
    low: float
    high: float
    games: int
    form: str = ".0%"

    def __repr__(self) -> str:
        if not self.games:
            return "unknown"
        value, low, high = (format(x, self.form) for x in (self.value, self.low, self.high))
        return value if math.isnan(self.low) else f"{value} ({low} to {high})"

    def __float__(self) -> float:
        return self.value

    def to_dict(self) -> dict[str, float | None]:
        numbers = {"value": self.value, "low": self.low, "high": self.high}
        return {key: None if math.isnan(x) else round(x, 4) + 0.0 for key, x in numbers.items()}


_UNKNOWN = Estimate(math.nan, math.nan, math.nan, 0)


def rate(hits: int, games: int) -> Estimate:
    """With Wilson's score interval."""
    if not games:
        return _UNKNOWN
    middle = (hits + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(hits * (games - hits) / games + _Z**2 / 4) / (games + _Z**2)
    low, high = middle - half if hits else 0.0, middle + half if hits < games else 1.0
    return Estimate(hits / games, low, high, games)


def rate_difference(gained: int, lost: int, pairs: int) -> Estimate:
    """From the pairs that differ, one way and the other, with Bonett and Price's interval.

    It adds a pair each way, and so has some width even if no pair differs.
    """
    if not pairs:
        return _UNKNOWN
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    half = _Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    low, high = max(-1.0, up - down - half), min(1.0, up - down + half)
    return Estimate((gained - lost) / pairs, low, high, pairs, "+z.0%")


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval."""
    if not (games := len(values)):
        return _UNKNOWN
    middle = statistics.fmean(values)
    half = _t(games - 1) * statistics.stdev(values) / math.sqrt(games) if games > 1 else math.nan
    return Estimate(middle, middle - half, middle + half, games, "+z.1f")


@cache
def _t(freedom: int) -> float:
    """Student's quantile, by bisection on the angle whose tangent is t / sqrt(freedom)."""
    low, high = 0.0, math.pi / 2
    for _ in range(40):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < CONFIDENCE else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _within(angle: float, freedom: int) -> float:
    """The chance that |T| is at most t, which is a finite series for whole degrees of freedom."""
    odd, cosine = freedom % 2, math.cos(angle)
    term, total = cosine if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if odd else total


def middle_range(values: Sequence[int]) -> tuple[int, int]:
    """The 10th and 90th percentiles, by nearest rank."""
    ranked = sorted(values)
    return ranked[math.ceil(len(ranked) / 10) - 1], ranked[math.ceil(len(ranked) * 9 / 10) - 1]
