"""Distributions found by playing a game with every face of its dice, to set beside the odds."""

import re
from collections import Counter
from fractions import Fraction

from field import events
from naval_air import MISS, order


def _play(game, orders, faces):
    """A copy that has played the orders with these dice and then misses, and the rolls made."""
    twin = order(game.copy(), orders[0], *faces)
    for each in orders[1:]:
        each(twin) if callable(each) else twin.apply(each)
    return twin, events(twin, "rolled")[len(events(game, "rolled")) :]


def played(game, orders, observe, about="", faces=(), chance=Fraction(1)):
    """The chance of each thing observed. Rolls whose purpose doesn't match `about` all miss."""
    twin, rolls = _play(game, orders, faces)
    due = [n for n, r in enumerate(rolls) if n >= len(faces) and re.search(about, r.purpose)]
    if not due:
        return {observe(twin): chance}
    totals, skipped = Counter(), (*faces, *[MISS] * (due[0] - len(faces)))
    for face in range(1, 11):
        totals.update(played(game, orders, observe, about, (*skipped, face), chance / 10))
    return dict(totals)


def first_found(game, text, where):
    """The chance of being first detected in each hex. Any roll that fails is as good as a 10."""
    unseen, totals = Fraction(1), Counter()
    missed, rolls = _play(game, [text], ())
    for number, roll in enumerate(rolls):
        if "detect" in roll.purpose:
            found = [_play(game, [text], (*[MISS] * number, face))[0] for face in range(1, 11)]
            hexes = [where(twin) for twin in found if where(twin) != where(missed)]
            for hex in hexes:
                totals[hex] += unseen / 10
            unseen *= 1 - Fraction(len(hexes), 10)
    totals[where(missed)] += unseen
    return {hex: chance for hex, chance in totals.items() if hex}
