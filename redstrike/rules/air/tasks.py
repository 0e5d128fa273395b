"""A mission as it is ordered, and which air units may fly it [16.3, 16.3.2, 16.4.1, 16.4.2]."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from redstrike.board.hexes import Hex, distance
from redstrike.engine.decisions import Option, Refusal
from redstrike.model.air_tables import Carrier
from redstrike.model.aircraft import AirUnit, Mission
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.air import jamming, maritime
from redstrike.rules.air.bases import (
    base_kind,
    cannot_take_in,
    cannot_take_off,
    deck_room,
    flies_from_a_box,
    is_embarked,
    is_foreign,
    must_go_abroad,
    no_room_on_deck,
    not_in_play,
    sortie_rate,
)
from redstrike.rules.asking import NAMED_TWICE
from redstrike.rules.missiles import cannot_be_fired_at, reach, warheads_for

STRIKES: tuple[Mission, ...] = ("strike", "interdict", "support")
MINING: tuple[Mission, ...] = ("mine", "clear")
AT_SEA: tuple[Mission, ...] = ("search", *MINING)
LADEN = STRIKES + AT_SEA  # all that fly with the strike marker
FLYING = ("offensive", "either")  # the modes that fly in their own side's segment
ALERT = ("intercept", "either")  # and in answer to the enemy's moves

REFUEL = Option("refuel")
NO_TANKERS = Refusal("30.7", "no air unit that can be refuelled has a mission to fly at that cost")
_ON_STATION = Refusal("16.4.3.1", "early warning aircraft stay on station")
_WRONG_MODE = Refusal("16.3", "it is not in offensive mode")
NEUTRAL = Refusal("23", "its country is neutral, and it flies only at intruders over it")
_NOT_A_BOMBER = Refusal("26.1", "only long-range bombers attack land from a holding box")
ELSEWHERE = Refusal("16.3.1", "interceptors take off from one base")
NO_SORTIE = Refusal("16.1.2", "it has no sortie left this turn")
_STRANDED = Refusal("16.1.4", "from there it may only fly to an air base, in a later segment")
_NO_ANTI_AIR = Refusal("16.4.3", "it has no anti-air factor")
_NO_BOMBS = Refusal("16.6", "it has no bombing factor")
_NO_MISSILES = Refusal("15.1.5", "it carries no missiles")
_NO_SENSORS = Refusal("13.2", "it is not of a type that finds ships or submarines")
_NO_MINES = Refusal("16.4.3.14", "it is not equipped for that work with mines")
_NOT_FRESH = Refusal("16.4.3.2", "a ferry flight needs all of the unit's sorties")


class Task(NamedTuple):
    """`target` is a unit, a ship, an installation or a hex. `units` carry the mission out.

    A `reaction` is a strike on ships during their own move [16.4.3.7]. The optional rules let a
    mission `refuel` [30.7], and one unit strike as a `single` sortie [30.9].
    """

    side: Side
    mission: Mission
    target: str = ""
    hex: Hex = ""
    missiles: bool = False
    units: tuple[str, ...] = ()
    escorts: tuple[str, ...] = ()
    troops: tuple[str, ...] = ()
    carrier: Carrier | None = None
    reaction: bool = False
    refuel: bool = False
    single: bool = False

    def plus(self, id: str, escort: bool) -> "Task":
        if escort:
            return self._replace(escorts=(*self.escorts, id))
        return self._replace(units=(*self.units, id))


def cost(state: State, mission: Mission, units: int, escorts: int = 0) -> int:
    """Supply points [16.4.1]."""
    limits = state.scenario.tables.air
    each = limits.strike_cost if mission in LADEN else limits.mission_cost
    return each * units + limits.mission_cost * escorts


def price(state: State, task: Task) -> int:
    """The cost of those of its units that are not on a carrier [17.1.1] or a neutral's [23]."""
    jammers = escort_jammers(state, task)
    units, escorts = (
        sum(id not in jammers and not flies_free(state, state.air[id]) for id in ids)
        for ids in (task.units, task.escorts)
    )
    due = cost(state, task.mission, units, escorts)
    if jammers:
        due += len(jammers) * state.scenario.tables.advanced_air.jamming.cost
    return due * fuel_rate(state, task)


def flies_free(state: State, unit: AirUnit) -> bool:
    return unit.mode == "neutral" or is_embarked(state, unit)


def fuel_rate(state: State, task: Task) -> int:
    """What the mission's whole cost is multiplied by [30.7]."""
    return state.scenario.tables.advanced_air.refuelling.cost[task.side] if task.refuel else 1


def escort_jammers(state: State, task: Task) -> list[str]:
    """Those that go along to jam, and not those that are ferried [30.17]."""
    if not state.scenario.plays("jamming"):
        return []
    along = task.escorts if task.mission == "ferry" else task.units[1:] + task.escorts
    return [unit.id for unit in state.find_air(along) if unit.type.jammer]


def goes_to_jam(state: State, task: Task, unit: AirUnit, escort: bool) -> bool:
    """Whether it would join as an escort jammer, which is outside the stacking limit [30.17]."""
    if not jamming.jams(state, unit) or task.reaction:
        return False
    if escort:
        return bool(task.units or task.troops)
    return bool(task.units) and task.mission != "ferry"


def cannot_jam(state: State, task: Task, unit: AirUnit, escort: bool) -> Refusal | None:
    if unit.id in task.units or unit.id in task.escorts:
        return NAMED_TWICE
    if is_stranded(state, unit):
        return _STRANDED
    return _cannot_pay(state, task.side, price(state, task.plus(unit.id, escort)))


def cannot_refuel(state: State) -> Refusal | None:
    if state.scenario.plays("refuelling"):
        return None
    return Refusal("30.7", "the option 'refuelling' is not in play")


def refuelling(state: State, units: Sequence[AirUnit]) -> list[AirUnit]:
    """Those that a tanker would take further."""
    return [] if cannot_refuel(state) else [unit for unit in units if unit.type.refuels]


def cannot_go_single(state: State, task: Task) -> Refusal | None:
    """Why the mission, with the units that it has, can't be a single sortie [30.9]."""
    if not state.scenario.plays("single-sortie"):
        return Refusal("30.9", "the option 'single-sortie' is not in play")
    if task.mission not in STRIKES or task.missiles or task.reaction:
        return Refusal("30.9", "a single sortie is a strike mission, and fires no missiles")
    if len(task.units) != 1 or task.escorts:
        return Refusal("30.9", "a single sortie is one air unit, with no escort")
    nations = state.scenario.tables.advanced_air.single_sortie.nations
    if state.scenario.air_units[task.units[0]].nation not in nations:
        return Refusal("30.9", f"only air units of {', '.join(nations)} fly single sorties")
    return None


def is_forward_support(state: State, unit: AirUnit, mission: Mission) -> bool:
    """The close air support that a forward base gives once a phase, at no sortie [16.1.3]."""
    battle, host = state.battle, state.units.get(unit.base or "")
    if mission != "support" or not battle or not host or unit.last_flew == state.phase.id:
        return False
    return distance(host.hex, battle.hex) == (1 if unit.side == battle.side else 0)


def is_stranded(state: State, unit: AirUnit) -> bool:
    """At an airport [16.1.4] or in a field [16.2.8]."""
    return unit.mode == "either" and base_kind(state, unit.base) in ("airport", "field")


def cannot_sortie(state: State, unit: AirUnit) -> Refusal | None:
    """Why it can fly no mission of its own side's choosing now [16.4.1]."""
    if unit.mode == "neutral":
        return NEUTRAL
    if unit.mode not in FLYING:
        return _ON_STATION if unit.type.watches else _WRONG_MODE
    if is_stranded(state, unit):
        if unit.last_flew == state.phase.id:
            return _STRANDED
    elif not unit.sorties:
        return NO_SORTIE
    return cannot_take_off(state, unit)


def cannot_intercept(state: State, unit: AirUnit) -> Refusal | None:
    """Why it can't take off in answer to the enemy's move [16.3.1]."""
    if unit.mode != "intercept" and (unit.mode != "either" or is_stranded(state, unit)):
        return Refusal("16.3.1", "it is not in intercept mode")
    return cannot_take_off(state, unit) if unit.sorties else NO_SORTIE


def ready_units(state: State, side: Side) -> list[AirUnit]:
    return [u for u in state.air_of(side) if u.mode in FLYING and not cannot_sortie(state, u)]


def unsuited(state: State, unit: AirUnit, task: Task, escort: bool = False) -> Refusal | None:
    """Why a unit that is ready has no part in this kind of mission, wherever it goes."""
    if is_stranded(state, unit):
        return None if task.mission == "ferry" and not escort else _STRANDED
    if escort or task.mission == "sweep":
        return None if unit.anti_air else _NO_ANTI_AIR
    if task.mission == "ferry":
        lost = state.scenario.tables.weather.sorties_lost if state.world.bad_weather else {}
        fresh = unit.sorties >= sortie_rate(state, unit) - lost.get(unit.side, 0)
        return None if fresh else _NOT_FRESH
    if task.mission == "search":
        return None if maritime.finds_ships(unit) else _NO_SENSORS
    if task.mission in MINING:
        able = unit.type.lays_mines if task.mission == "mine" else unit.type.sweeps_mines
        return None if able else _NO_MINES
    if not (state.ships and task.mission == "strike"):
        return _unarmed(state, unit, task)
    if ship := state.ships.get(task.target):
        return maritime.cannot_attack(state, unit, ship, task.missiles)
    if (refusal := _unarmed(state, unit, task)) and not task.target:
        ships = maritime.prey(state, task.side)
        if any(not maritime.cannot_attack(state, unit, each, task.missiles) for each in ships):
            return None
    return refusal


def _unarmed(state: State, unit: AirUnit, task: Task) -> Refusal | None:
    """Why it could attack nothing on land."""
    if not unit.type.long_range_bomber and flies_from_a_box(state, unit):
        return _NOT_A_BOMBER
    if task.missiles:
        return None if unit.type.missile else _NO_MISSILES
    return None if unit.bombing else _NO_BOMBS


def cannot_grow(state: State, task: Task, escort: bool, *, free: bool = False) -> Refusal | None:
    """Why the mission can take no further unit, or no further escort, even if that is `free`."""
    limit = state.scenario.tables.air.stacking
    if len(task.units + task.escorts) - len(escort_jammers(state, task)) >= limit:
        return Refusal("10.2", f"a mission has at most {limit} air units")
    if escort and (task.mission == "sweep" or not (task.units or task.troops)):
        return Refusal("16.4.3.9", "an escort needs a unit on another mission to accompany")
    if task.troops and not escort:
        return Refusal("16.4.3.4", "air units go with a drop only as its escort")
    if escort and task.reaction:
        return Refusal("16.4.3.7", "an interception has no escort")
    more = 0 if free else cost(state, task.mission, not escort, escort) * fuel_rate(state, task)
    return _cannot_pay(state, task.side, price(state, task) + more)


def _cannot_pay(state: State, side: Side, due: int) -> Refusal | None:
    if due > (left := state.supply_points[side]):
        return Refusal("8.5", f"the mission would cost {due} supply points, and {left} are left")
    return None


def cannot_join(state: State, task: Task, unit: AirUnit, escort: bool) -> Refusal | None:
    """Why a unit that is ready has no place in the mission, range aside."""
    if unit.id in task.units or unit.id in task.escorts:
        return NAMED_TWICE
    if task.reaction and task.units and state.air[task.units[0]].base != unit.base:
        return ELSEWHERE
    if escort:
        return unsuited(state, unit, task, escort)
    # A jammer needs no weapon to go along with others, for its ECM [16.2.7].
    for_ecm = unit.type.role == "electronic" and task.units and task.mission != "ferry"
    if for_ecm and not is_stranded(state, unit):
        return None
    return unsuited(state, unit, task) or _wrong_target(state, task, unit)


def cannot_be_added(state: State, task: Task, id: str | None, escort: bool) -> Refusal | None:
    """Every reason but range."""
    if refusal := not_in_play(state, task.side, id):
        return refusal
    unit = state.air[id or ""]
    if goes_to_jam(state, task, unit, escort):
        return cannot_sortie(state, unit) or cannot_jam(state, task, unit, escort)
    return (
        (cannot_intercept if task.reaction else cannot_sortie)(state, unit)
        or cannot_grow(state, task, escort, free=is_embarked(state, unit))
        or cannot_join(state, task, unit, escort)
    )


def _wrong_target(state: State, task: Task, unit: AirUnit) -> Refusal | None:
    if task.missiles and (missile := unit.type.missile) and task.target not in state.ships:
        nation = state.scenario.air_units[unit.id].nation
        usable = warheads_for(state, unit.side, nation, missile, task.target)
        return None if usable else cannot_be_fired_at(state, missile, task.target)
    if task.mission != "ferry":
        return None
    if unit.base == task.target:
        return Refusal("16.4.3.2", "it is already based there")
    if refusal := cannot_take_in(state, unit, task.target):
        return refusal
    if is_foreign(state, unit, task.target) and not must_go_abroad(state, unit):
        return Refusal("26.3", f"another nation operates {task.target}")
    if task.target in state.ships:
        full = len(task.units) >= deck_room(state, task.target)
        return no_room_on_deck(task.target) if full else None
    if base_kind(state, task.target) != "air-base":
        if is_stranded(state, unit):
            return _STRANDED
        if task.units:
            return Refusal("10.2", f"{task.target} has room for one air unit")
    return None


def missile_range(state: State, unit: AirUnit, target: str = "") -> float:
    """Without end for a unit that goes along with none."""
    if ship := state.ships.get(target):
        return maritime.stand_off_range(state, unit, ship) or math.inf
    missile = unit.type.missile
    return reach(state, missile) if missile else math.inf
