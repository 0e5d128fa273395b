"""Whole orders. Each is a plan that answers the same small decisions that a player could."""

from collections.abc import Mapping
from typing import ClassVar, TypeAlias

from attrs import field

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, IllegalOrder, Option, Step, suggest
from redstrike.engine.documents import fold
from redstrike.engine.frozen import frozen
from redstrike.model.sides import Side, parse_side
from redstrike.model.state import State
from redstrike.model.tables import Formation
from redstrike.model.units import ids
from redstrike.rules.air.orders import Build, Fly, Intercept, Launch, Patrol, Recon
from redstrike.rules.asking import DONE, STOP, not_on_map
from redstrike.rules.ground.declaration import ALL, cannot_be_attacked, possible_attackers
from redstrike.rules.ground.formations import ASSAULTS, by_hex, cannot_adopt, price
from redstrike.rules.modes import reserve_options
from redstrike.rules.order_fields import (
    any_hexes,
    any_ids,
    maybe_hex,
    maybe_id,
    one_hex,
    one_id,
    some_ids,
)
from redstrike.rules.sea.orders import Land, Sail
from redstrike.rules.special_forces_orders import Raid, Scout

FORMATION_WORDS: dict[str, Formation] = {
    **{formation: formation for formation in ASSAULTS},
    "contact": "advance-to-contact",
    "hasty": "hasty-assault",
    "deliberate": "deliberate-assault",
}


def _formation(word: str) -> Formation:
    if fold(word) not in FORMATION_WORDS:
        hint = suggest(word, FORMATION_WORDS) or ": use contact, hasty or deliberate"
        raise IllegalOrder(f"{word!r} is not an attacker's formation{hint}", "15.3")
    return FORMATION_WORDS[fold(word)]


def _formations(given: str | Mapping[str, str] | None) -> Formation | dict[Hex, Formation] | None:
    if given is None or isinstance(given, str):
        return None if given is None else _formation(given)
    return {one_hex(hex): _formation(word) for hex, word in given.items()}


def _journey(verb: str, units: tuple[str, ...], legs: list[Option]) -> list[Step]:
    answers = [*(Option("add", id) for id in units[1:]), *legs]
    return [Step("movement", Option(verb, units[0])), *(Step("destination", a) for a in answers)]


@frozen
class Move:
    """Move a unit or a stack by the cheapest route through `via` to `to` [11.1].

    `repulse` names an enemy hex to push through, from the last waypoint or the start [11.1.2].
    """

    kind: ClassVar[str] = "movement"

    units: tuple[str, ...] = field(converter=some_ids)
    to: Hex = field(converter=one_hex)
    via: tuple[Hex, ...] = field(default=(), converter=any_hexes, kw_only=True)
    repulse: Hex | None = field(default=None, converter=maybe_hex, kw_only=True)

    def __str__(self) -> str:
        words = ["move", *self.units, self.to]
        words += ["via", *self.via] if self.via else []
        return " ".join(words + (["repulse", self.repulse] if self.repulse else []))

    def _steps(self, state: State, side: Side) -> list[Step]:
        if refusal := not_on_map(state, self.to):
            raise IllegalOrder(f"{self}: {refusal.reason}", refusal.rule)
        legs = [Option("to", hex) for hex in self.via]
        if self.repulse:
            legs.append(Option("repulse", self.repulse))
        if not legs or legs[-1].target != self.to:
            legs.append(Option("to", self.to))
        return _journey("move", self.units, [*legs, STOP])


@frozen
class _Carriage:
    kind: ClassVar[str] = "movement"
    _verb: ClassVar[str]

    units: tuple[str, ...] = field(converter=some_ids)
    to: Hex = field(converter=one_hex)

    def __str__(self) -> str:
        return " ".join([self._verb, *self.units, self.to])

    def _steps(self, state: State, side: Side) -> list[Step]:
        return _journey(self._verb, self.units, [Option("to", self.to)])


@frozen
class Rail(_Carriage):
    """Send a unit or a stack by rail [11.1.1]."""

    _verb = "rail"


@frozen
class Transport(_Carriage):
    """Send a unit or a stack by theatre transport [11.4.1]."""

    _verb = "transport"


@frozen
class Reserve:
    """Put a unit in reserve under the HQ `by`, or else the lowest that has room [15.2.2]."""

    kind: ClassVar[str] = "reserve"

    unit: str = field(converter=one_id)
    by: str | None = field(default=None, converter=maybe_id, kw_only=True)

    def __str__(self) -> str:
        return f"reserve {self.unit}" + (f" by {self.by}" if self.by else "")

    def _steps(self, state: State, side: Side) -> list[Step]:
        legal = reserve_options(state, side)
        hq = self.by or next((o.detail for o in legal if o.target == self.unit), None)
        return [Step("reserve", Option("reserve", self.unit, hq))]


@frozen
class Attack:
    """Attack a hex with `units`, or else with every unit that can [15.5].

    `formation` is one for every stack, or one for each by its hex. If it is left out, it is asked.
    """

    kind: ClassVar[str] = "combat"

    hex: Hex = field(converter=one_hex)
    units: tuple[str, ...] = field(default=(), converter=any_ids)
    formation: Formation | dict[Hex, Formation] | None = field(
        default=None, converter=_formations, kw_only=True, hash=False
    )

    def __str__(self) -> str:
        words = ["attack", self.hex, "with", *(self.units or ["all"])]
        if isinstance(self.formation, dict):
            words += [f"{hex}={formation}" for hex, formation in self.formation.items()]
        elif self.formation:
            words.append(self.formation)
        return " ".join(words)

    def _steps(self, state: State, side: Side) -> list[Step]:
        steps = [Step("combat", Option("attack", self.hex))]
        if cannot_be_attacked(state, side, self.hex):
            return steps
        able = possible_attackers(state, side, self.hex)
        named = self.units or ids(able)
        answers = [*(Option("add", id) for id in named), DONE]
        steps += [Step("attackers", a) for a in (answers if self.units or len(able) < 2 else [ALL])]
        legal = len(set(named) & set(ids(able))) == len(named)
        # An illegal declaration is refused as its steps run, with a better reason than any here.
        return steps + self._formation_steps(state, named) if legal else steps

    def _formation_steps(self, state: State, attackers: tuple[str, ...]) -> list[Step]:
        """Checked now, because they are not asked until the defender has had its say."""
        if self.formation is None:
            return []
        stacks = by_hex(state.find(attackers))
        given = self.formation
        chosen = given if isinstance(given, dict) else dict.fromkeys(stacks, given)
        if stacks and set(chosen) != set(stacks):
            hexes = ", ".join(stacks)
            raise IllegalOrder(
                f"{self}: give a formation for each of {hexes}, and no other", "15.3"
            )
        committed = 0
        for hex, stack in stacks.items():
            if refusal := cannot_adopt(state, stack, chosen[hex], committed):
                raise IllegalOrder(f"{self}: {refusal.reason}", refusal.rule)
            committed += price(state, stack, chosen[hex])
        return [Step("formation", Option(chosen[hex], hex)) for hex in stacks]


Order: TypeAlias = (
    Move
    | Rail
    | Transport
    | Reserve
    | Attack
    | Fly
    | Intercept
    | Patrol
    | Launch
    | Recon
    | Build
    | Sail
    | Land
    | Scout
    | Raid
)

# The rule that says when each kind of decision comes, unless it is the phase's own.
_TIMING = {"reserve": "7.1", "air-mode": "7.1.3", "support": "15.5.2.3", "intercept": "16.4.3.5"}


def plan(order: Order, state: State, decision: Decision) -> list[Step]:
    """The order's answers, if it is one that this decision can start."""
    if order.kind != decision.kind:
        if decision.kind in ("voyage", "sighting"):
            raise IllegalOrder(f"{order}: not now; first finish the move under way", "11.3")
        rule = _TIMING.get(order.kind, state.phase.rule)
        if order.kind == "combat":
            rule = "15.5" if state.phase.activity == "combat" else "15.5.1.1"
        now = f"this is the {state.phase.title.lower()}"
        raise IllegalOrder(
            f"{order}: not now; {now}, and the decision is of kind '{decision.kind}'", rule
        )
    return order._steps(state, parse_side(decision.side))
