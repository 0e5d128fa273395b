"""Running the rules' own procedures outside a game, with every face of each die."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from typing import Any, TypeVar

from redstrike.engine.decisions import Ask, Option, Procedure, Roll

T = TypeVar("T")
Result = TypeVar("Result", bound=Hashable)

NEVER, ALWAYS = Fraction(0), Fraction(1)


class _DieNeeded(Exception):
    def __init__(self, roll: Roll) -> None:
        self.faces = roll.faces


def _answer(ask: Ask, policies: Iterable[str]) -> Option:
    routines = ask.routines or {}
    chosen = next((routines[policy] for policy in policies if policy in routines), None)
    return chosen or ask.decision.options[0]


def follow(procedure: Procedure[T], *policies: str, faces: Iterable[int] = ()) -> T:
    """Each choice goes as the first standing order that fits it would, or to its first option."""
    dice = iter(faces)
    answer: Any = None
    try:
        while True:
            request = procedure.send(answer)
            if isinstance(request, Ask):
                answer = _answer(request, policies)
            elif (answer := next(dice, None)) is None:
                raise _DieNeeded(request)
    except StopIteration as end:
        result: T = end.value
        return result


def distribution(start: Callable[[], Procedure[Result]], *policies: str) -> dict[Result, Fraction]:
    """The chance of each result. `start` is called for each series of faces, so they are few."""
    chances: dict[Result, Fraction] = defaultdict(Fraction)
    pending: list[tuple[tuple[int, ...], Fraction]] = [((), ALWAYS)]
    while pending:
        faces, chance = pending.pop()
        try:
            chances[follow(start(), *policies, faces=faces)] += chance
        except _DieNeeded as die:
            pending += [((*faces, face + 1), chance / die.faces) for face in range(die.faces)]
    return dict(chances)


def chance_of(start: Callable[[], Procedure[bool]], *policies: str) -> Fraction:
    return distribution(start, *policies).get(True, NEVER)


def tally(chances: Iterable[tuple[int, Fraction]]) -> dict[int, Fraction]:
    """By number of hits, from the fewest, without those that can't happen."""
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for hits, chance in chances:
        totals[hits] += chance
    return {hits: totals[hits] for hits in sorted(totals) if totals[hits]}


def repeated(hits: Mapping[int, Fraction], times: int) -> dict[int, Fraction]:
    """The total of so many independent attacks."""
    totals = {0: ALWAYS}
    for _ in range(times):
        pairs = product(totals.items(), hits.items())
        totals = tally((a + b, one * other) for (a, one), (b, other) in pairs)
    return totals
