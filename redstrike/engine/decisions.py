"""What a procedure can ask for: a player's choice, or a die roll."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias, TypeVar, overload

from attrs import define, frozen

from redstrike.engine.events import Modifier

T = TypeVar("T")


@frozen
class Option:
    """One answer to a decision: a verb, and the piece or place that it names, if any."""

    verb: str
    target: str | None = None
    detail: str | None = None

    def __str__(self) -> str:
        return " ".join(word for word in (self.verb, self.target, self.detail) if word)


class Deferred(Sequence[str]):
    """Targets that are listed only if a player is asked, and not if a standing order answers.

    Nor if a whole order does, when there is `admits` to say whether the list would have its target.
    """

    def __init__(
        self, make: Callable[[], Sequence[str]], admits: Callable[[str], bool] | None = None
    ) -> None:
        self._targets: Callable[[], Sequence[str]] | Sequence[str] = make
        self._admits = admits

    @classmethod
    def among(
        cls, candidates: Sequence[str], keep: Callable[[Sequence[str]], Sequence[str]]
    ) -> "Deferred":
        """Those that `keep` leaves, which must judge each by itself."""
        return cls(lambda: keep(candidates), lambda one: one in candidates and bool(keep([one])))

    def _listed(self) -> Sequence[str]:
        if callable(self._targets):
            self._targets, self._admits = self._targets(), None  # and so lets go of the state
        return self._targets

    def __len__(self) -> int:
        return len(self._listed())

    def __getitem__(self, index: Any) -> Any:
        return self._listed()[index]

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed())

    def __contains__(self, target: Any) -> bool:
        return self._admits(target) if self._admits else target in self._listed()


class Options(Sequence[Option]):
    """Options in a fixed order. Those given as a verb with its targets are made when read."""

    __slots__ = ("_first", "_groups", "_length")

    def __init__(self, first: Iterable[Option] = (), /, **targets: Sequence[str]) -> None:
        self._first = tuple(first)
        self._groups = targets
        self._length = -1 if targets else len(self._first)

    def __len__(self) -> int:
        if self._length < 0:
            length = len(self._first)
            for targets in self._groups.values():
                length += len(targets)
            self._length = length
        return self._length

    @property
    def is_one(self) -> bool:
        return len(self._first) < 2 and len(self) == 1

    def has_only(self, option: Option) -> bool:
        """For one that it has. Another in plain sight spares listing the deferred ones."""
        return all(each == option for each in self._first) and self.is_one

    @overload
    def __getitem__(self, index: int) -> Option: ...
    @overload
    def __getitem__(self, index: slice) -> list[Option]: ...
    def __getitem__(self, index: int | slice) -> Option | list[Option]:
        if isinstance(index, slice):
            return list(self)[index]
        length = self._length if self._length >= 0 else len(self)
        if not -length <= index < length:
            raise IndexError(f"there are {length} options")
        index %= length
        if index < (first := len(self._first)):
            return self._first[index]
        index -= first
        for verb, targets in self._groups.items():
            if index < len(targets):
                return Option(verb, targets[index])
            index -= len(targets)
        raise AssertionError("the groups are shorter than their length")

    def __iter__(self) -> Iterator[Option]:
        yield from self._first
        for verb, targets in self._groups.items():
            yield from (Option(verb, target) for target in targets)

    def __contains__(self, option: object) -> bool:
        if not isinstance(option, Option):
            return False
        in_group = option.detail is None and option.target in self._groups.get(option.verb, ())
        return in_group or option in self._first

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"Options({[str(option) for option in self]})"

    def targets(self, verb: str) -> list[str]:
        """What the options with this verb name, without making each option."""
        first = [each.target for each in self._first if each.verb == verb and each.target]
        return [*first, *self._groups.get(verb, ())]

    def named(self, text: str) -> Option | None:
        """The option with this text, whatever its spacing and letter case."""
        wanted = " ".join(text.lower().split())
        return next((option for option in self if str(option).lower() == wanted), None)


class DeferredOptions(Options):
    """Made when they are first read. A copy of a game has them already, and so never does."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[], Options]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> Any:
        if name not in Options.__slots__:
            raise AttributeError(name)
        made = self._make()
        del self._make  # and so lets go of the state
        self._first, self._groups, self._length = made._first, made._groups, made._length
        return getattr(made, name)


@frozen
class Decision:
    """A choice that one side must make. `about` lists the pieces that it concerns."""

    side: str
    kind: str
    rule: str
    prompt: str
    options: Options
    about: tuple[str, ...] = ()


class Refusal(NamedTuple):
    """Why something may not be done."""

    rule: str | None
    reason: str


class IllegalOrder(ValueError):
    """An order that was refused, and changed nothing. `rule` is the section that forbids it."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]" if self.rule else self.reason


@define
class Ask:
    """A decision as a procedure yields it, with what only the driver may use.

    `explain` says why an option is missing. `routines` holds the answer that each standing order
    for this kind of decision would give.
    """

    decision: Decision
    explain: Callable[[Option], Refusal | None] | None = None
    routines: Mapping[str, Option] | None = None

    def refuse(self, option: Option) -> IllegalOrder:
        if self.explain and (refusal := self.explain(option)):
            return IllegalOrder(f"{option}: {refusal.reason}", refusal.rule)
        decision = self.decision
        return IllegalOrder(
            f"'{option}' does not answer this decision ({decision.prompt})"
            + suggest(str(option), map(str, decision.options)),
            decision.rule,
        )


class Roll(NamedTuple):
    """A request for one die. The driver answers with the face, before the modifiers."""

    faces: int
    rule: str
    purpose: str
    modifiers: tuple[Modifier, ...] = ()
    seen_by: str | None = None


Procedure: TypeAlias = Generator[Ask | Roll, Any, T]


def ask(
    side: str,
    kind: str,
    rule: str,
    prompt: str,
    options: Options,
    *,
    about: Iterable[str] = (),
    explain: Callable[[Option], Refusal | None] | None = None,
    routines: Mapping[str, Option] | None = None,
) -> Procedure[Option]:
    decision = Decision(side, kind, rule, prompt, options, tuple(about))
    answer: Option = yield Ask(decision, explain, routines)
    return answer


class Step(NamedTuple):
    """One answer of a whole order, kept for the next decision of its kind."""

    kind: str
    option: Option


class Status(StrEnum):
    """How far an order has got."""

    DONE = "done"
    WAITING = "waiting"
    CUT_SHORT = "cut short"


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message that offers the nearest valid name, if one is near."""
    names = {name.lower(): name for name in known}
    nearest = get_close_matches(word[:100].lower(), names, n=1)
    return f"; did you mean '{names[nearest[0]]}'?" if nearest else ""
