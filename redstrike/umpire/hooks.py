"""A game's house rules, and the order of play that calls them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from attrs import Factory, evolve, frozen

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.engine.events import Event, Modifier, Rolled
from redstrike.model.battles import Battle
from redstrike.model.events import BattleDeclared, BattleEnded
from redstrike.model.phases import TURN
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules import sequence
from redstrike.umpire.calls import HouseUmpire, call, terms
from redstrike.umpire.house_rules import HouseRule


class Fought(NamedTuple):
    """A ground battle that has ended."""

    side: Side
    hex: Hex
    attackers: tuple[str, ...]
    defenders: tuple[str, ...]
    winner: Side | None
    attacker_hits: int
    defender_hits: int


@frozen
class House:
    """The rules, each name's data as JSON, and the latest phase whose rules have run."""

    rules: tuple[HouseRule, ...]
    data: Mapping[str, str] = Factory(dict)
    begun: str = ""

    @classmethod
    def of(cls, given: Iterable[HouseRule]) -> Self | None:
        rules = _checked(given)
        return cls(rules) if rules else None

    @classmethod
    def restored(
        cls, saved: Sequence[Any], position: Mapping[str, Any], given: Iterable[HouseRule]
    ) -> Self | None:
        """With the save's parameters and the caller's code. Raises `LookupError` if they differ."""
        code = {(rule.name, rule.when): rule.function for rule in _checked(given)}
        needed = {(rule["name"], rule["when"]): rule["parameters"] for rule in saved}
        if missing := [key for key in needed if key not in code]:
            raise LookupError(
                f"is played with house rules whose code is missing: {_listed(missing)}. "
                "Open it in Python, with Game.load(path, house_rules=[...])"
            )
        if spare := [key for key in code if key not in needed]:
            raise LookupError(f"is not played with these house rules: {_listed(spare)}")
        if not needed:
            return None
        rules = tuple(HouseRule(*key, code[key], **values) for key, values in needed.items())
        kept = position["house"]
        return cls(rules, {name: json.dumps(d) for name, d in kept["data"].items()}, kept["begun"])

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(rule.name for rule in self.rules))

    def describe(self) -> dict[str, Any]:
        data = {name: json.loads(text) for name, text in sorted(self.data.items())}
        return {"data": data, "begun": self.begun}

    def at(self, *hooks: str) -> list[HouseRule]:
        return [rule for hook in hooks for rule in self.rules if rule.when == hook]

    def umpire(self, rule: HouseRule, state: State, events: Sequence[Event] = ()) -> HouseUmpire:
        return HouseUmpire(rule, state, self.data.get(rule.name, "{}"), events)

    def next_order(self, state: State) -> Procedure[None]:
        return _next_order(state)

    def terms(self, state: State, battle: Battle) -> tuple[list[Modifier], list[Modifier]]:
        each = [terms(self.umpire(rule, state), battle) for rule in self.at("odds")]
        return [s for shifts, _ in each for s in shifts], [m for _, mods in each for m in mods]


def _checked(given: Iterable[HouseRule]) -> tuple[HouseRule, ...]:
    rules, seen = (given,) if isinstance(given, HouseRule) else tuple(given), set()
    for rule in rules:
        if not isinstance(rule, HouseRule):
            raise TypeError(f"{rule!r} is not a HouseRule(name, when, function)")
        if (key := (rule.name, rule.when)) in seen:
            raise ValueError(f"two house rules are {_listed([key])}")
        seen.add(key)
    return rules


def _listed(keys: Iterable[tuple[str, str]]) -> str:
    return ", ".join(f"{name} (at {when})" for name, when in keys)


def _house(state: State) -> House:
    assert isinstance(state.house, House)
    return state.house


def rules_of(state: State) -> tuple[HouseRule, ...]:
    return _house(state).rules if state.house else ()


def _next_order(state: State) -> Procedure[None]:
    """As `sequence.next_order`. The rules for the start of a phase are an order of their own."""
    house, phase = _house(state), state.phase
    opening = house.at("turn-start", phase.id) if phase is TURN[0] else house.at(phase.id)
    if opening and house.begun != (now := f"{state.turn} {phase.id}"):
        state.house = evolve(house, begun=now)
        for rule in opening:
            yield from _run(state, rule, ())
        return

    # The driver empties the outbox whenever an order stops, but not while it replays one.
    told: dict[int, Event] = {}

    def events() -> list[Event]:
        told.update((id(e), e) for e in state.outbox if not isinstance(e, Rolled))
        return list(told.values())

    def hook(when: str) -> Procedure[None]:
        so_far = events()
        for battle in _battles(so_far) if when == "after-order" else ():
            for rule in house.at("after-battle"):
                yield from _run(state, rule, so_far, battle)
        for rule in house.at(when):
            yield from _run(state, rule, so_far)

    order, reply = sequence.next_order(state, hook), None
    while True:
        try:
            request = order.send(reply)
        except StopIteration:
            return
        events()
        reply = yield request


def _run(state: State, rule: HouseRule, events: Sequence[Event], *more: object) -> Procedure[None]:
    if state.over:
        return
    house = _house(state)
    data = yield from call(house.umpire(rule, state, events), *more)
    kept = {name: text for name, text in {**house.data, rule.name: data}.items() if text != "{}"}
    state.house = evolve(house, data=kept)


def _battles(events: Sequence[Event]) -> list[Fought]:
    declared = {event.hex: event for event in events if isinstance(event, BattleDeclared)}
    return [
        Fought(
            start.side,
            end.hex,
            start.attackers,
            start.defenders,
            end.winner,
            end.attacker_hits,
            end.defender_hits,
        )
        for end in events
        if isinstance(end, BattleEnded) and (start := declared.get(end.hex))
    ]
