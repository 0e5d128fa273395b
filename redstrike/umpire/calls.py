"""One call of a house rule, and the `umpire` that it is given."""

import json
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from redstrike.engine.decisions import Ask, Decision, IllegalOrder, Option, Options, Procedure, Roll
from redstrike.engine.events import Event, Log, Modifier
from redstrike.model.state import State
from redstrike.rules.asking import D10
from redstrike.umpire import checks
from redstrike.umpire.acts import Acts
from redstrike.umpire.house_rules import HouseRule, as_json
from redstrike.views.view import View

_MOST_FACES = 1000
_UNSENT = "a roll or a question must be yielded, as in `face = yield umpire.roll(...)`"


class HouseUmpire(Acts):
    """What a house rule can see and do. `data` is all that it remembers between calls."""

    def __init__(self, rule: HouseRule, state: State, data: str, events: Sequence[Event]) -> None:
        self.data: dict[str, Any] = json.loads(data)
        self._rule, self._state, self._events = rule, state, events
        self._by = f"house rule {rule.name}"
        self._view: View | None = None
        self._unsent: Ask | Roll | None = None
        self._shifts: list[Modifier] = []
        self._modifiers: list[Modifier] = []

    @property
    def view(self) -> View:
        """The umpire's, as things now stand. Its events are those of the order that has ended."""
        if self._view is None:
            state = self._state.copy()
            if self._rule.when == "odds":
                state.house = None  # so that it may ask what the odds are without house rules
            self._view = View(lambda: state, Log(self._events), None, None)
        return self._view

    def _do(self, act: Callable[..., None], *arguments: object) -> None:
        self._check_hook(for_odds=False)
        if not self._state.over:  # the rest of a rule that has ended the game does nothing
            act(self._state, self._by, *arguments)
            self._view = None

    def roll(self, purpose: str, faces: int = D10, *, secret_to: str | None = None) -> Roll:
        """Yield this, to get the face."""
        faces = checks.whole(faces, "a die's faces", 2, _MOST_FACES)
        seen_by = None if secret_to is None else checks.side_named(secret_to)
        roll = Roll(faces, self._by, checks.words(purpose, "a roll's purpose"), (), seen_by)
        self._expect(roll)
        return roll

    def ask(self, side: str, prompt: str, choices: Iterable[str]) -> Ask:
        """Yield this, to get one of the choices. The first is that of a side that passes."""
        listed = [] if isinstance(choices, str) else list(choices)
        options = Options(Option(checks.words(each, "a choice")) for each in listed)
        if not listed or len({option.verb.lower() for option in options}) < len(listed):
            raise IllegalOrder("the choices must be a list of different words")
        if any("," in option.verb for option in options):  # orders in text lose theirs
            raise IllegalOrder("a choice can't have a comma")
        prompt = checks.words(prompt, "a prompt")
        ask = Ask(Decision(checks.side_named(side), "house-rule", self._by, prompt, options))
        self._expect(ask)
        return ask

    def shift(self, columns: int, reason: str) -> None:
        """Move the battle's column: to the right, in the attacker's favour, if positive."""
        self._shifts += self._term(columns, reason)

    def modify(self, amount: int, reason: str) -> None:
        """Add to the battle's roll."""
        self._modifiers += self._term(amount, reason)

    def _term(self, value: int, reason: str) -> list[Modifier]:
        self._check_hook(for_odds=True)
        value = checks.whole(value, "a shift or a modifier", -99, 99)
        return [Modifier(value, checks.words(reason, "the reason"), self._by)] if value else []

    def _check_hook(self, *, for_odds: bool) -> None:
        if for_odds != (self._rule.when == "odds"):
            raise IllegalOrder("`shift` and `modify` are for the hook 'odds', which does no more")

    def _expect(self, request: Ask | Roll) -> None:
        self._check_hook(for_odds=False)
        if self._unsent:
            raise IllegalOrder(_UNSENT)
        self._unsent = request


def call(umpire: HouseUmpire, *arguments: object) -> Procedure[str]:
    """Run its rule, passing on each roll and question. Returns its data, as JSON."""
    with _blamed(umpire):
        steps = umpire._rule.function(umpire, *arguments, **umpire._rule.parameters)
    reply: int | str | None = None
    while isinstance(steps, Generator) and not umpire._state.over:
        with _blamed(umpire):
            try:
                request = steps.send(reply)
            except StopIteration:
                break
            if not isinstance(request, Ask | Roll) or request is not umpire._unsent:
                raise IllegalOrder("it may yield only `umpire.roll(...)` and `umpire.ask(...)`")
        umpire._unsent = None
        if not umpire._state.over:
            answer = yield request
            # A face that was fixed may be too high for this die.
            reply = (answer - 1) % request.faces + 1 if isinstance(request, Roll) else answer.verb
    with _blamed(umpire):
        if umpire._unsent:
            raise IllegalOrder(_UNSENT)
        return as_json(umpire.data, "`data`")


def terms(umpire: HouseUmpire, battle: object) -> tuple[list[Modifier], list[Modifier]]:
    """The shifts and the modifiers of a rule for the odds."""
    with _blamed(umpire):
        if umpire._rule.function(umpire, battle, **umpire._rule.parameters) is not None:
            raise IllegalOrder("it must call `umpire.shift` or `umpire.modify`, and return nothing")
    return umpire._shifts, umpire._modifiers


@contextmanager
def _blamed(umpire: HouseUmpire) -> Iterator[None]:
    """A rule's fault must not pass for a player's illegal order."""
    try:
        yield
    except Exception as error:
        hint = f"; {_UNSENT}" if umpire._unsent and _UNSENT not in str(error) else ""
        where = f"{umpire._by} failed at '{umpire._rule.when}' in turn {umpire._state.turn}"
        raise RuntimeError(f"{where}: {error}{hint}") from error
