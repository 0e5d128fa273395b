"""What all resolvers share. Each is a record of the facts that its chart needs.

A field's annotation holds its meaning and its range, from which the command's flags and the
sequence's questions are made.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar, get_args

import attrs
from attrs import field, frozen

from redstrike.companions.bcs.tables import FATIGUE, Tables, fatigue_named, load_tables
from redstrike.engine.documents import fold
from redstrike.engine.events import Modifier, total
from redstrike.engine.phrases import counted
from redstrike.engine.plain import to_plain

D6 = 6
FACES = range(1, D6 + 1)

Rating = Annotated[int, range(10)]
FatigueLevel = Annotated[str, FATIGUE]
Hex = Literal["open", "terrain", "city", "urban"]


def fatigue_level(given: int | str) -> str:
    """A chart takes `2` for `fat-2`, as the command and the file do."""
    return fatigue_named(str(given))


class Fact(NamedTuple):
    """One field of a chart. With no default, it must be given."""

    name: str
    meaning: str
    values: Sequence[Any]
    default: Any

    @property
    def word(self) -> str:
        return fold(self.name)

    @property
    def is_flag(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def choices(self) -> str:
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return ", ".join(map(spelled, self.values))

    def parse(self, word: str) -> Any:
        if self.values is FATIGUE:
            return fatigue_named(word)
        for value in self.values:
            if spelled(value) == fold(word).removeprefix("+"):
                return value
        raise ValueError(f"{self.word} takes {self.choices}, not {word!r}")


def spelled(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _facts_of(chart: type) -> dict[str, Fact]:
    facts = {}
    for each in attrs.fields(chart):
        if each.name != "tables":
            kind, *allowed, meaning = get_args(each.type)
            values = allowed[0] if allowed else get_args(kind) or (False, True)
            default = None if each.default is attrs.NOTHING else each.default
            facts[each.name] = Fact(each.name, meaning, values, default)
    return facts


facts_of: Callable[[type], dict[str, Fact]] = cache(_facts_of)


@frozen
class Outcome:
    """What a chart says."""

    @property
    def text(self) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, **to_plain(self)}


@frozen
class Verdict(Outcome):
    """Yes, or no with every reason. It is true or false as `yes` is."""

    yes: bool
    reasons: tuple[str, ...] = ()

    @classmethod
    def unless(cls, *objections: tuple[object, str]) -> "Verdict":
        reasons = tuple(reason for applies, reason in objections if applies)
        return cls(not reasons, reasons)

    def __bool__(self) -> bool:
        return self.yes

    @property
    def text(self) -> str:
        return "Yes" if self.yes else f"No: {'; '.join(self.reasons)}"


T = TypeVar("T", bound=Outcome)


@frozen(kw_only=True)
class Chart:
    """Facts that are out of range, or that contradict each other, raise `ValueError`."""

    title: ClassVar[str]
    rule: ClassVar[str]

    tables: Tables = field(factory=load_tables, repr=False, hash=False)

    def __attrs_post_init__(self) -> None:
        for name, fact in facts_of(type(self)).items():
            value = getattr(self, name)
            if not isinstance(value, type(fact.values[0])) or value not in fact.values:
                raise ValueError(f"{fact.word} takes {fact.choices}, not {value!r}")
        if contradiction := self._contradiction():
            raise ValueError(contradiction)

    def _contradiction(self) -> str | None:
        return None

    @property
    def notes(self) -> list[str]:
        """What bears on the result, other than a modifier."""
        return []

    def to_dict(self) -> dict[str, Any]:
        facts = {name: getattr(self, name) for name in facts_of(type(self))}
        return {"chart": self.title, "rule": self.rule, "facts": facts, "notes": self.notes}


@frozen(kw_only=True)
class Lookup(Chart, Generic[T]):
    """A chart that needs no dice."""

    def result(self) -> T:
        raise NotImplementedError

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"result": self.result().to_dict()}


@frozen(kw_only=True)
class DiceChart(Chart, Generic[T]):
    """A chart that is read with a modified sum of six-sided dice."""

    @property
    def dice(self) -> int:
        return 2

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        """Each as it changes the roll, so a defender's advantage is negative."""
        return ()

    @property
    def drm(self) -> int:
        return total(self.modifiers)

    def _read(self, modified: int) -> T:
        raise NotImplementedError

    def result(self, *roll: int) -> T:
        """For the face of each die, or for the total of two, before the modifiers."""
        if (self.dice, len(roll)) != (2, 1):
            self._check_faces(roll)
        elif roll[0] not in range(2, 2 * D6 + 1):
            raise ValueError(f"two dice total 2 to 12, not {roll[0]!r}")
        return self._read(sum(roll) + self.drm)

    def _check_faces(self, roll: Sequence[int]) -> None:
        if len(roll) != self.dice:
            dice = {0: "no die", 1: "one die"}.get(self.dice, f"{self.dice} dice")
            raise ValueError(f"{self.title} takes {dice} here, and you gave {len(roll)}")
        for face in roll:
            if face not in FACES:
                raise ValueError(f"a die shows 1 to 6, not {face!r}")

    def odds(self) -> dict[T, Fraction]:
        """The exact chance of each possible result, from the lowest roll up."""
        drm, rolls = self.drm, sorted(map(sum, product(FACES, repeat=self.dice)))
        ways = Counter(self._read(roll + drm) for roll in rolls)
        return {outcome: Fraction(count, len(rolls)) for outcome, count in ways.items()}

    def to_dict(self) -> dict[str, Any]:
        outcomes = [
            outcome.to_dict() | {"probability": float(chance), "fraction": str(chance)}
            for outcome, chance in self.odds().items()
        ]
        modifiers = [to_plain(each) for each in self.modifiers]
        rest = {"dice": self.dice, "modifiers": modifiers, "drm": self.drm, "outcomes": outcomes}
        return super().to_dict() | rest

    def _terms(self, *terms: tuple[object, int, str], against: str = "") -> tuple[Modifier, ...]:
        """Those whose condition holds. The other side's, which `against` names, are subtracted."""
        return tuple(
            Modifier(-value, f"{against}: {reason}", self.rule)
            if against
            else Modifier(value, reason, self.rule)
            for applies, value, reason in terms
            if applies
        )


def steps(count: int) -> str:
    return counted(count, "step")


def sentence(*parts: object, otherwise: str = "No effect") -> str:
    """Those parts that are not empty or false."""
    text = "; ".join(str(part) for part in parts if part) or otherwise
    return text[0].upper() + text[1:]
