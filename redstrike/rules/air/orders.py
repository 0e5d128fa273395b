"""Whole orders for aircraft and missiles."""

from collections.abc import Iterator
from typing import ClassVar, get_args

from attrs import field

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import IllegalOrder, Option, Refusal, Step
from redstrike.engine.frozen import frozen
from redstrike.model.air_tables import Carrier
from redstrike.model.aircraft import Mission
from redstrike.model.escalation import HIGH_EXPLOSIVE, WarheadKind
from redstrike.model.installations import AIRFIELDS
from redstrike.model.phases import PREWAR
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air import maritime
from redstrike.rules.air.airways import airways
from redstrike.rules.air.mission import ARRIVE
from redstrike.rules.air.objectives import is_ashore, unfit_waters
from redstrike.rules.air.payload import NOT_CARRIED, carried
from redstrike.rules.air.routes import Waypoints, out_of_range
from redstrike.rules.air.sortie import MISSION_RULES
from redstrike.rules.air.tasking import (
    MAX_WAYPOINTS,
    SAFEST,
    SHORTEST,
    SINGLE,
    mission_option,
)
from redstrike.rules.air.tasks import (
    AT_SEA,
    REFUEL,
    Task,
    cannot_be_added,
    cannot_go_single,
    cannot_refuel,
)
from redstrike.rules.asking import DONE
from redstrike.rules.assessment import as_seen_by
from redstrike.rules.installations import holder, in_hex
from redstrike.rules.missiles import cannot_carry, warheads_for
from redstrike.rules.nbc import warheads
from redstrike.rules.order_fields import (
    any_ids,
    any_places,
    hex_or_id,
    maybe_place,
    one_hex,
    one_id,
    one_place,
    some_ids,
)
from redstrike.rules.targets import exposed, front, interdictable, why_not

MISSIONS: tuple[Mission, ...] = (
    "strike",
    "interdict",
    "support",
    "sweep",
    "ferry",
    "drop",
    *AT_SEA,
)
_NOT_A_TASK = Refusal(None, "it needs air units, and a target in the airspace")


def _mission(word: str) -> Mission:
    for mission in MISSIONS:
        if mission == str(word).lower():
            return mission
    raise IllegalOrder(f"{word!r} is not a mission: use one of {', '.join(MISSIONS)}")


def _carrier(word: str | None) -> str | None:
    if word is not None and (word := str(word).lower()) not in get_args(Carrier):
        raise IllegalOrder(f"troops go by helicopter or aircraft, not by {word}", "16.4.3.4")
    return word


def _warhead(word: str | None) -> str | None:
    if word is not None and (word := str(word).lower()) not in warheads.KINDS:
        raise IllegalOrder(f"{word!r} is not a warhead: use one of {', '.join(warheads.KINDS)}")
    return word


def _enemy_in(state: State, side: Side, target: str) -> str:
    """A hex stands for its stack, by a reconnoitred unit or else its strongest.

    With no stack, it stands for its detected ships, or else for its only installation.
    """
    if target not in airways(state).adjacent or target == front(state):
        return target
    state = as_seen_by(state, side)
    stack = [unit for unit in exposed(state, state.stack(target)) if unit.side != side]
    if state.battle:
        stack = [u for u in stack if u.id in state.battle.attackers + state.battle.defenders]
    if stack:
        return max(stack, key=lambda u: ((side, u.id) in state.reconnoitred, u.strength)).id
    if ships := [ship for ship in maritime.prey(state, side) if ship.hex == target]:
        return max(ships, key=lambda ship: (not ship.submerged, ship.type.hits)).id
    return _only(target, [each.id for each in in_hex(state, target) if holder(state, each) != side])


def _only(hex: Hex, ids: list[str]) -> str:
    if len(ids) > 1:
        raise IllegalOrder(f"{hex} holds {' and '.join(ids)}: name one of them")
    return ids[0] if ids else hex


def _warheads(state: State, task: Task) -> Iterator[WarheadKind]:
    """Those that any of its units could use on the target."""
    ship = state.ships.get(task.target)
    for unit in state.find_air(task.units):
        missile = maritime.table_missile(state, unit, ship) if ship else unit.type.missile
        bombs = not task.missiles
        yield from carried(state, unit, None if bombs else missile, task.target, bombs=bombs)


@frozen
class Fly:
    """Fly a whole mission, by the shortest route through any waypoints, or the `safest` [16.4].

    A drop's `units` are ground units, which go `by` helicopter or aircraft. `via` lists the
    waypoints of the way out and `back` those of the way home. A raid may name where to `form`.
    With no `warhead`, the player is asked over the target if there is a choice. Optional rules
    let a mission `refuel` [30.7], and a strike go as a `single` sortie [30.9].
    """

    mission: Mission = field(converter=_mission)
    target: str = field(converter=hex_or_id)
    units: tuple[str, ...] = field(converter=some_ids)
    escorts: tuple[str, ...] = field(default=(), converter=any_ids, kw_only=True)
    missiles: bool = field(default=False, kw_only=True)
    by: str | None = field(default=None, converter=_carrier, kw_only=True)
    via: tuple[Hex, ...] = field(default=(), converter=any_places, kw_only=True)
    back: tuple[Hex, ...] = field(default=(), converter=any_places, kw_only=True)
    form: Hex | None = field(default=None, converter=maybe_place, kw_only=True)
    safest: bool = field(default=False, kw_only=True)
    warhead: str | None = field(default=None, converter=_warhead, kw_only=True)
    refuel: bool = field(default=False, kw_only=True)
    single: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.by and self.mission != "drop":
            raise IllegalOrder("only a drop takes 'by'")
        if {self.missiles, self.safest} - {True, False}:
            raise IllegalOrder("'missiles' and 'safest' are True or False")
        if {self.refuel, self.single} - {True, False}:
            raise IllegalOrder("'refuel' and 'single' are True or False")
        if self.single and self.mission not in MISSIONS[:3]:
            raise IllegalOrder(f"a {self.mission} is not flown as a single sortie", "30.9")
        if self.missiles and self.mission not in MISSIONS[:3]:
            raise IllegalOrder(f"a {self.mission} fires no missiles")
        if self.warhead and self.mission not in MISSIONS[:3]:
            raise IllegalOrder(f"a {self.mission} takes no 'warhead'")

    @property
    def kind(self) -> str:
        return "support" if self.mission == "support" else "movement"

    def __str__(self) -> str:
        clauses = {
            "with": self.units,
            "by": [self.by] if self.by else [],
            "escort": self.escorts,
            "form": [self.form] if self.form else [],
            "via": self.via,
            "back": self.back,
            "warhead": [self.warhead] if self.warhead else [],
        }
        words = [word for name, given in clauses.items() if given for word in (name, *given)]
        flags = [flag for flag in ("missiles", "refuel", "single", "safest") if getattr(self, flag)]
        return " ".join([self.mission, self.target, *words, *flags])

    def _steps(self, state: State, side: Side) -> list[Step]:
        # Its steps come to the target first, where the reason for a refusal would be vaguer.
        task = self.task(state, side)
        if isinstance(task, Refusal) and task is not _NOT_A_TASK and state.phase is not PREWAR:
            raise IllegalOrder(f"{self}: {task.reason}", task.rule)
        crew = [Option("add", id) for id in self.units]
        fuel = [REFUEL] * self.refuel
        kinds = [*fuel, mission_option(self.mission, self.missiles)]
        opening = [Step("support", option) for option in kinds]
        if self.mission == "drop":
            lift, crew = [*crew[1:], Option(self.by or "helicopter")], fuel
            opening = [Step("movement", Option("drop", self.units[0]))]
            opening += [Step("lift", option) for option in lift]
        elif self.mission != "support":
            opening = [Step("movement", Option("fly")), *(Step("mission", each) for each in kinds)]
        crew += [*(Option("escort", id) for id in self.escorts), SINGLE if self.single else DONE]
        legs = {"form": [self.form] if self.form else [], "via": self.via, "back": self.back}
        waypoints = [
            step
            for leg, hexes in legs.items()
            for hex in hexes
            for step in (Step("route", Option(leg)), Step("waypoint", Option("over", hex)))
        ]
        offered = {*_warheads(state, task)} if self.warhead and isinstance(task, Task) else set()
        return [
            *opening,
            Step("target", Option("at", self._aimed_at(state, side))),
            *(Step("flight", option) for option in crew),
            *waypoints,
            Step("route", SAFEST if self.safest else SHORTEST),
            Step("arrival", ARRIVE),
            *(
                [Step("warhead", Option(self.warhead))]
                if self.warhead and offered - {HIGH_EXPLOSIVE}
                else []
            ),
        ]

    def task(self, state: State, side: Side) -> Task | Refusal:
        """The order as a task, or why its air units could not fly it."""
        target, sky = self._aimed_at(state, side), airways(state)
        if refusal := self._no_such_ship(state, side, target):
            return refusal
        if self.refuel and (refusal := cannot_refuel(state)):
            return refusal
        if self.mission == "drop" or (hex := state.hex_of(target)) not in sky.adjacent:
            return _NOT_A_TASK
        if self.mission != "ferry" and not sky.is_open(hex):
            return Refusal("1.4.2.1", "only a ferry flight goes to a holding box")
        if self.mission in AT_SEA and (refusal := unfit_waters(state, self.mission, hex)):
            return refusal
        on_land = self.mission == "strike" and target not in state.ships
        struck = on_land and not is_ashore(state, side, target)
        if struck or (self.mission == "interdict" and hex not in interdictable(state, side)):
            why = why_not(state, side, target)
            return Refusal(MISSION_RULES[self.mission], f"{target} is not a possible target{why}")
        if len(self.via + self.back) > MAX_WAYPOINTS:
            return Refusal("11.2", f"a route has at most {MAX_WAYPOINTS} waypoints")
        task = Task(side, self.mission, target, hex, self.missiles, refuel=self.refuel)
        for place, id in enumerate(self.units + self.escorts):
            escort = place >= len(self.units)
            if refusal := cannot_be_added(state, task, id, escort):
                return Refusal(refusal.rule, f"{id} can't go: {refusal.reason}")
            task = task.plus(id, escort)
        if self.single and (refusal := cannot_go_single(state, task)):
            return refusal
        task = task._replace(single=self.single)
        for waypoint in (*self.via, *self.back, *filter(None, [self.form])):
            if not sky.is_open(waypoint):
                return Refusal("11.2", f"{waypoint} is neutral, or outside the airspace")
        for kind in warheads.KINDS:
            if kind == self.warhead and kind not in _warheads(state, task):
                return warheads.cannot_use(state, side, kind) or NOT_CARRIED
        return out_of_range(state, task, Waypoints(self.via, self.back, self.form)) or task

    def _no_such_ship(self, state: State, side: Side, target: str) -> Refusal | None:
        """Asked first, since any other refusal could tell where a hidden ship is."""
        if not maritime.is_ship(state, target):
            return None
        if self.mission == "strike":
            return maritime.out_of_sight(state, side, target)
        ours = target in state.ships and state.ships[target].side == side
        if self.mission == "ferry" and ours:
            return None
        return Refusal(MISSION_RULES[self.mission], f"{target} is not a possible target")

    def _aimed_at(self, state: State, side: Side) -> str:
        """The target as the decision names it."""
        if self.mission in ("strike", "support"):
            return _enemy_in(state, side, self.target)
        if self.mission == "ferry":
            there = in_hex(as_seen_by(state, side), self.target)
            fields = [each.id for each in there if each.kind in AIRFIELDS]
            fields += [s.id for s in state.ships_in(self.target, side) if s.type.is_carrier]
            return _only(self.target, fields)
        place = state.units.get(self.target) or state.installations.get(self.target)
        return place.hex if place else self.target


@frozen
class Intercept:
    """Send these units, from one base, at the flight that the decision is about [16.4.3.5]."""

    kind: ClassVar[str] = "intercept"

    units: tuple[str, ...] = field(converter=some_ids)
    refuel: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.refuel not in (True, False):
            raise IllegalOrder("'refuel' is True or False")

    def __str__(self) -> str:
        return " ".join(["intercept", "with", *self.units, *["refuel"] * self.refuel])

    def _steps(self, state: State, side: Side) -> list[Step]:
        crew = (Option("send", id) for id in self.units)
        return [Step("intercept", option) for option in (*[REFUEL] * self.refuel, *crew, DONE)]


@frozen
class Patrol:
    """Station a fighter [16.4.3.6.2], early warning [16.4.3.1] or a jammer [30.17]."""

    kind: ClassVar[str] = "air-mode"

    unit: str = field(converter=one_id)
    hex: Hex = field(converter=one_place)
    refuel: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.refuel not in (True, False):
            raise IllegalOrder("'refuel' is True or False")

    def __str__(self) -> str:
        return f"patrol {self.unit} {self.hex}" + " refuel" * self.refuel

    def _steps(self, state: State, side: Side) -> list[Step]:
        station = [Step("station", o) for o in (*[REFUEL] * self.refuel, Option("over", self.hex))]
        return [Step("air-mode", Option("patrol", self.unit)), *station]


@frozen
class Launch:
    """Fire a missile unit's salvo at a unit or an installation, or to interdict a hex [15.1.4].

    With no `warhead`, the player is asked if there is a choice.
    """

    kind: ClassVar[str] = "movement"

    unit: str = field(converter=one_id)
    at: str = field(converter=hex_or_id)
    warhead: str | None = field(default=None, converter=_warhead, kw_only=True)

    def __str__(self) -> str:
        return f"launch {self.unit} at {self.at}" + f" warhead {self.warhead}" * bool(self.warhead)

    def _steps(self, state: State, side: Side) -> list[Step]:
        return [
            Step("movement", Option("launch", self.unit)),
            Step("target", Option("at", self.at)),
            *self._arming(state, side),
        ]

    def _arming(self, state: State, side: Side) -> list[Step]:
        """Checked now, because high explosive is fired unasked when nothing else may be."""
        unit = state.units.get(self.unit)
        warhead = next((kind for kind in warheads.KINDS if kind == self.warhead), None)
        if not (warhead and unit and unit.side == side and (missile := unit.counter.missile)):
            return []
        if refusal := (
            cannot_carry(state, missile, warhead)
            or warheads.cannot_use(state, side, warhead, unit.counter.nation)
            or warheads.cannot_harm(state, warhead, self.at)
        ):
            raise IllegalOrder(f"{self}: {refusal.reason}", refusal.rule)
        offered = warheads_for(state, side, unit.counter.nation, missile, self.at)
        return [] if offered == [HIGH_EXPLOSIVE] else [Step("warhead", Option(warhead))]


@frozen
class Recon:
    """Reconnoitre a unit, an installation, or a hex that is to be interdicted [16.4.3.16]."""

    kind: ClassVar[str] = "movement"

    target: str = field(converter=hex_or_id)

    def __str__(self) -> str:
        return f"recon {self.target}"

    def _steps(self, state: State, side: Side) -> list[Step]:
        return [Step("movement", Option("recon")), Step("target", Option("at", self.target))]


@frozen
class Build:
    """Place an emergency air base [16.1.1]."""

    kind: ClassVar[str] = "movement"

    hex: Hex = field(converter=one_hex)

    def __str__(self) -> str:
        return f"build {self.hex}"

    def _steps(self, state: State, side: Side) -> list[Step]:
        return [Step("movement", Option("build")), Step("target", Option("at", self.hex))]
