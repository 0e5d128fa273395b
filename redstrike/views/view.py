"""The view: what one side may see, and the questions that it may ask."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from attrs import evolve

from redstrike.board.hexes import Hex, parse_hex
from redstrike.engine.decisions import suggest
from redstrike.engine.display import pictured
from redstrike.engine.events import Event, Log
from redstrike.engine.plain import to_plain
from redstrike.model.battlefield import Battlefield
from redstrike.model.battles import Battle, Odds, Outcome
from redstrike.model.conditions import Condition
from redstrike.model.escalation import Escalation
from redstrike.model.rear import Rear
from redstrike.model.results import Result, Score
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES, Side, parse_side
from redstrike.model.state import State
from redstrike.model.tables import Formation
from redstrike.model.units import Unit, ids, regiments
from redstrike.model.world import World
from redstrike.rules import lines, odds, opinion, supply, supply_paths, victory, zoc
from redstrike.rules.conditions import all_hold
from redstrike.rules.ground import declaration, formations, rail, reach, transport
from redstrike.rules.ground.hardening import is_hardened
from redstrike.rules.special_forces import raid_needs
from redstrike.rules.supply_chain import SupplyChain
from redstrike.rules.targets import strikable
from redstrike.views.air import AirView
from redstrike.views.knowledge import known_to
from redstrike.views.sampling import Sampler
from redstrike.views.sea import SeaView


class View:
    """A snapshot, which stays as it is when the game moves on. `side` is None for the umpire.

    Every answer is worked out from what the side knows, so none can give a secret away.
    """

    def __init__(
        self,
        snapshot: Callable[[], State],
        log: Log,
        side: Side | None,
        sampler: Sampler | None,
    ) -> None:
        self.side = side
        self._snapshot = snapshot
        self._log = log
        self._sampler = sampler
        self._formations: dict[tuple[str, ...], list[Formation]] = {}

    @cached_property
    def _known(self) -> State:
        return known_to(self._snapshot(), self.side)

    @cached_property
    def _when(self) -> tuple[Scenario, int, str]:
        """No secret, and often all that an agent asks: so the rest need not be worked out."""
        state = self._snapshot()
        return state.scenario, state.turn, state.phase.id

    def __repr__(self) -> str:
        return f"<View for {self.side or 'the umpire'}: turn {self.turn}, {self.phase}>"

    def _repr_html_(self) -> str:
        """For notebooks."""
        return pictured(self)

    @property
    def scenario(self) -> Scenario:
        return self._when[0]

    @property
    def turn(self) -> int:
        """0 during the pre-war moves."""
        return self._when[1]

    @property
    def phase(self) -> str:
        return self._when[2]

    @property
    def initiative(self) -> Side:
        return self._known.initiative

    @property
    def battles_won(self) -> dict[Side, int]:
        """The track for this turn: one side's lead, and 0 for the other [15.5.6]."""
        lead = self._known.battles_won
        return {"nato": max(0, lead), "wp": max(0, -lead)}

    @property
    def supply_points(self) -> dict[Side, int]:
        return dict(self._known.supply_points)

    @property
    def income(self) -> dict[Side, int]:
        """A turn's supply points by the sources and lines that are open now [8.6, 21.2]."""
        known = self._known
        by_lines = sum(lines.supplies(known).values())
        return {"nato": supply.income(known, "nato"), "wp": supply.income(known, "wp") + by_lines}

    @property
    def rail_left(self) -> dict[Side, float]:
        """Regimental equivalents that may still go by rail this turn [11.1.1.1]."""
        known = self._known
        return {s: max(0.0, most - known.rail_used[s]) for s, most in known.rail_capacity.items()}

    @property
    def transport_left(self) -> dict[Side, float]:
        used = self._known.transport_used
        return {side: self.scenario.side(side).transport - used[side] for side in used}

    @property
    def world_opinion(self) -> dict[Side, int]:
        """The spaces in one side's favour, and 0 for the other [6.1]."""
        return {side: opinion.standing(self._known, side) for side in SIDES}

    @property
    def escalation(self) -> Escalation:
        """DEFCON, nuclear release, and the markers of nuclear and chemical war [18]."""
        return self._known.escalation

    @property
    def battlefield(self) -> Battlefield:
        """Blown bridges, refugees, demolitions and breakthroughs [30.1, 30.2, 30.8, 30.10]."""
        return self._known.battlefield

    @property
    def rear(self) -> Rear:
        """The Pact's lines of communication, and the Norwegian front [21.2, 25]."""
        return self._known.rear

    @property
    def world(self) -> World:
        """The weather, the cards, and what their events have done [7.2, 23, 30.23]."""
        return self._known.world

    @property
    def lines_cut(self) -> list[str]:
        """The ids of the Pact's lines of communication that bring nothing now [21.2]."""
        return lines.cut(self._known)

    def holds(self, conditions: Iterable[Condition]) -> bool:
        """Whether a card's or a special rule's conditions are all met, as far as the side knows."""
        return all_hold(self._known, conditions)

    def raids(self, side: str) -> dict[str, int]:
        """What the side's special forces could raid, and the highest roll that succeeds [28.2]."""
        known = self._known
        needs = ((id, raid_needs(known, id)) for id in strikable(known, parse_side(side)))
        return {id: needed for id, needed in needs if needed is not None}

    @cached_property
    def air(self) -> AirView:
        """Air units, flights, installations and the air defence networks."""
        return AirView(self._known, self.side)

    @cached_property
    def sea(self) -> SeaView:
        """Ships, contacts, mines and landings."""
        return SeaView(self._known, self.side)

    @property
    def battle(self) -> Battle | None:
        """The battle being fought."""
        return self._known.battle

    @property
    def result(self) -> Result | None:
        return self._known.result

    @property
    def scores(self) -> tuple[Score, ...]:
        """The victory points if the game ended now."""
        return victory.scores(self._known)

    @cached_property
    def events(self) -> Sequence[Event]:
        if self.side is None:
            return self._log
        return Log(event for event in self._log if event.seen_by in (None, self.side))

    def units(self, side: str | None = None) -> list[Unit]:
        """The units on the map, of one side or both."""
        known = self._known
        return known.units_of(parse_side(side)) if side else list(known.units.values())

    def unit(self, id: str) -> Unit:
        """Raises `KeyError` if the unit is not on the map."""
        units, id = self._known.units, str(id).upper()
        if id not in units:
            if id in self.scenario.air_setup:
                raise KeyError(f"{id} is an air unit, not a ground unit")
            if id in self.scenario.naval_setup:
                raise KeyError(f"{id} is a naval unit, not a ground unit")
            hint = "" if id in self.scenario.setup else suggest(id, units)
            raise KeyError(f"{id} is not on the map{hint}")
        return units[id]

    def stack(self, hex: str) -> list[Unit]:
        return self._known.stack(parse_hex(hex))

    @property
    def waiting(self) -> tuple[str, ...]:
        """Reinforcements that have not arrived."""
        return self._known.waiting

    @property
    def eliminated(self) -> tuple[str, ...]:
        return tuple(sorted(self._known.eliminated))

    @property
    def expended(self) -> tuple[str, ...]:
        """Missile units that have fired their last salvo [15.1.4]."""
        return tuple(sorted(self._known.expended))

    @property
    def chosen_reserves(self) -> dict[str, str]:
        """During unit assignment, the units that this side has put in reserve, and their HQs."""
        return dict(self._known.secret_reserves)

    def is_hardened(self, id: str) -> bool:
        return is_hardened(self._known, self.unit(id))

    def control(self, hex: str) -> Side | None:
        """None at sea and in neutral countries."""
        return self._known.control.get(parse_hex(hex))

    def controlled(self, side: str) -> frozenset[Hex]:
        """Every hex that the side controls."""
        owner = parse_side(side)
        return frozenset([hex for hex, holder in self._known.control.items() if holder == owner])

    def zone_of_control(self, side: str) -> frozenset[Hex]:
        return zoc.zone_of_control(self._known, parse_side(side))

    def supplied_hexes(self, side: str) -> frozenset[Hex]:
        """The hexes from which a side could trace a supply line now."""
        return supply.supplied_hexes(self._known, parse_side(side))

    def supply_path(self, unit_or_hex: str, side: str | None = None) -> list[Hex] | None:
        """A supply line from a unit or a hex to a source, or None if there is none now [8.3, 29].

        A hex's line is that of `side`, or else of the side that controls it.
        """
        known, owner = self._known, parse_side(side) if side else None
        if not str(unit_or_hex).strip()[:1].isdigit():
            unit = self.unit(unit_or_hex)
            if owner not in (None, unit.side):
                raise ValueError(f"{unit.id} is not on the side {owner}")
            return supply_paths.of_unit(known, unit)
        hex = self._in_play(unit_or_hex)
        owner = owner or known.control.get(hex)
        return supply_paths.of_hex(known, owner, hex) if owner else None

    def _in_play(self, written: str) -> Hex:
        if (hex := parse_hex(written)) not in self.scenario.board.hexes:
            raise ValueError(f"{hex} is not in this scenario's area")
        return hex

    def served_from(self, hq: str, hex: str) -> frozenset[Hex]:
        """The hexes that a Pact HQ could supply from this one, under the advanced rules [29]."""
        return self._chain.served_from(self.unit(hq), parse_hex(hex))

    @cached_property
    def _chain(self) -> SupplyChain:
        return supply.chain_of_supply(self._known)

    def reach(self, unit: str, *others: str) -> dict[Hex, float]:
        """Where a unit, or a stack together, could go with a whole move, and at what cost."""
        stack = [self.unit(id) for id in (unit, *others)]
        if any(other.hex != stack[0].hex for other in stack):
            raise ValueError("only units in one hex move together")
        return reach.reach(self._known, stack).costs()

    def destinations(self, unit: str, by: str) -> list[Hex]:
        """Where a unit could go by `rail` or `transport`, were it free to set out now."""
        known, stack = self._known, [self.unit(unit)]
        if by not in ("rail", "transport"):
            raise ValueError(f"a unit is carried by rail or transport, not by {by}")
        if by == "rail":
            return [] if rail.cannot_entrain(known, stack) else rail.destinations(known, stack)
        return [] if transport.cannot_embark(known, stack) else transport.destinations(known, stack)

    def load(self, unit: str, by: str) -> float:
        """What a unit takes of `rail_left` or `transport_left` [11.1.1.1, 11.4]."""
        stack = [self.unit(unit)]
        return regiments(stack) if by == "rail" else transport.load(self._known, stack)

    def attackers(self, hex: str) -> list[Unit]:
        """The units that could attack the stack in this hex, were it their combat phase."""
        defenders = self.stack(hex)
        side: Side = "wp" if defenders and defenders[0].side == "nato" else "nato"
        known = self._known
        return declaration.possible_attackers(known, side, defenders[0].hex) if defenders else []

    def formations(self, unit: str, *others: str) -> list[Formation]:
        """The combat formations that these units of one hex could adopt and pay for now."""
        if (named := (unit, *others)) not in self._formations:
            stack = [self.unit(id) for id in named]
            every = dict.fromkeys(formations.ASSAULTS + formations.DEFENCES)
            self._formations[named] = [
                each for each in every if not formations.cannot_adopt(self._known, stack, each)
            ]
        return self._formations[named].copy()

    def odds(
        self,
        hex: str,
        attackers: Iterable[str] | None = None,
        *,
        attack: Formation | Mapping[Hex, Formation] = "advance-to-contact",
        defence: Formation = "advance-to-contact",
    ) -> Odds:
        """The odds of an attack on a hex, in these formations, whether or not they are legal.

        The attackers default to those of the battle for the hex, or else to all that could attack.
        An overstacked hex advances to contact, and its strongest units fight [10.1].
        """
        hex, known = parse_hex(hex), self._known
        battle = known.battle if known.battle and known.battle.hex == hex else None
        if attackers is not None:
            units = [self.unit(id) for id in attackers]
        else:
            units = known.find(battle.attackers) if battle else self.attackers(hex)
        defenders = [u for u in known.stack(hex) if not battle or u.id in battle.defenders]
        if not units or not defenders:
            raise ValueError(f"a battle for {hex} needs both attackers and defenders")
        if own := [unit.id for unit in units if unit.side == defenders[0].side]:
            raise ValueError(f"{own[0]} is on the side that holds {hex}")
        chosen = (
            dict.fromkeys((u.hex for u in units), attack) if isinstance(attack, str) else attack
        )
        if defence not in formations.DEFENCES or not set(formations.ASSAULTS) >= {*chosen.values()}:
            raise ValueError(
                f"attack is one of {formations.ASSAULTS}, and defence of {formations.DEFENCES}"
            )
        battle = battle or declaration.battle_for(known, units, hex)
        left_out = battle.left_out
        if {*left_out} >= {*ids(units)}:  # then ask what they would do by themselves
            left_out = tuple(id for id in left_out if id in battle.defenders)
        battle = evolve(
            battle, attackers=ids(units), left_out=left_out, formations={**chosen, hex: defence}
        )
        return odds.assess(known, formations.within_limits(known, battle))

    def outcomes(self, at: Odds) -> list[Outcome]:
        """The result for each face of the die, from 1 to 10."""
        return odds.outcomes(self.scenario.tables, at)

    @property
    def can_sample(self) -> bool:
        """Between orders, in the side's own until that takes effect, and while it chooses cards."""
        return self._sampler is not None and self._sampler.can_sample(self.side, self._log)

    def sample(self, seed: int = 0) -> Any:
        """A `Game` that fits this view, with the secrets guessed and dice of its own."""
        if self._sampler is None:
            raise ValueError("only the view of a game can be sampled")
        return self._sampler.sample(self.side, self._log, seed)

    def to_dict(self) -> dict[str, Any]:
        known = self._known
        return {
            "side": self.side,
            "scenario": self.scenario.name,
            "turn": self.turn,
            "phase": self.phase,
            "initiative": self.initiative,
            "battles_won": self.battles_won,
            "supply_points": self.supply_points,
            "rail_left": self.rail_left,
            "transport_left": self.transport_left,
            "units": {
                unit.id: {
                    "side": unit.side,
                    "strength": unit.strength,
                    "hardened": is_hardened(known, unit),
                    **unit.markers(),
                }
                for unit in self.units()
            },
            "waiting": list(self.waiting),
            "eliminated": list(self.eliminated),
            "expended": list(self.expended),
            "world_opinion": self.world_opinion,
            "escalation": to_plain(self.escalation),
            "battlefield": to_plain(self.battlefield),
            "rear": to_plain(self.rear),
            "world": to_plain(self.world),
            "air": self.air.to_dict(),
            "sea": self.sea.to_dict(),
            "chosen_reserves": self.chosen_reserves,
            "control": dict(known.control),
            "battle": to_plain(self.battle),
            "result": self.result and self.result.to_dict(),
            "events": [event.to_dict() for event in self.events],
        }
