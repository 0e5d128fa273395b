"""Air modes, and the stations of patrols and early warning [7.1.3, 16.3, 16.4.3.1, 16.4.3.6.2]."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain

from redstrike.board.hexes import Hex, is_operational
from redstrike.engine.decisions import DeferredOptions, Option, Options, Procedure, Refusal
from redstrike.model.air_events import AirModeAssigned
from redstrike.model.aircraft import AirMode, AirUnit
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.air import jamming, neutrals
from redstrike.rules.air.airways import airways
from redstrike.rules.air.bases import (
    HOME_BASES,
    base_kind,
    cannot_take_off,
    is_embarked,
    is_usable,
    not_in_play,
    sortie_rate,
)
from redstrike.rules.air.encounter import run_the_gauntlet
from redstrike.rules.air.landing import divert
from redstrike.rules.air.maritime import fights_ships, finds_ships
from redstrike.rules.air.network import network
from redstrike.rules.air.performance import allowance
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import REFUEL, Task, cannot_refuel, fuel_rate, refuelling
from redstrike.rules.asking import CANCEL, ask
from redstrike.rules.assessment import as_seen_by
from redstrike.rules.installations import ground_holder, holdings
from redstrike.rules.nbc.protection import is_grounded
from redstrike.rules.supply import add_supply_points

RULE, PATROL = "7.1.3", "16.4.3.6.2"
BY_ROLE = Option("by-role")
_MODES: dict[str, AirMode] = {
    "offensive": "offensive",
    "intercept": "intercept",
    "patrol": "patrol",
}
_ASSIGNED = Refusal("16.3", "its mode for this turn is settled")
_NO_MODE = Refusal("16.2.1", "early warning takes no mode")
_NO_ANTI_AIR = Refusal("16.3.1", "it has no anti-air factor")
_DAMAGED = Refusal(PATROL, "a unit with hits can't be put on patrol")
_ONE_A_CARRIER = Refusal(PATROL, "a carrier keeps up one patrol")
_NO_STATION = Refusal(PATROL, "its base is too far from the operational map")
_NO_TANKER = Refusal("30.7", "only a patrol of a type that refuels does so, if its side can pay")
_FALLOUT = Refusal("18.2.4", "fallout has grounded the aircraft of its base")
_FULL = Refusal("16.1", "its base has no capacity left")


def reset_air_units(state: State, side: Side) -> None:
    """Units at an air base or on a carrier choose a mode. The rest pick one each time [16.3]."""
    for unit in state.air_of(side):
        chooses = unit.type.watches or base_kind(state, unit.base) in HOME_BASES
        state.air[unit.id] = state.scenario.air_unit(
            unit.id,
            base=unit.base,
            hits=unit.hits,
            mode=None if chooses else "either",
            sorties=0 if chooses else _sorties(state, unit),
            last_flew=unit.last_flew if chooses and _flew_in(unit) else None,
        )
        if neutrals.is_neutral(state, unit):
            state.mark_air(unit.id, mode="neutral", sorties=sortie_rate(state, unit))
        elif chooses and unit.mode == "patrol" and jamming.jams(state, unit):
            # It need not land [30.17]: it keeps its station, and is not paid for again.
            state.mark_air(unit.id, station=unit.station, last_flew=state.phase.id)


def _flew_in(unit: AirUnit) -> bool:
    """Whether it is this turn's reinforcement, and has yet to be given its sorties."""
    return unit.last_flew == "reinforcement"


def _sorties(state: State, unit: AirUnit) -> int:
    """For the turn. A reinforcement has used one to get here [6.3]."""
    return max(0, sortie_rate(state, unit) - _flew_in(unit))


def _stayed_up(unit: AirUnit) -> bool:
    """Of a jammer, since an earlier turn [30.17]."""
    return unit.last_flew == "assignment"


def _room(state: State, side: Side) -> dict[str | None, int]:
    """How many more units each air base and carrier can give a mode [16.1]."""
    standing, ships, room = holdings(state), state.ships, dict[str | None, int]()
    for unit in state.air_of(side):
        base, mode = unit.base, unit.mode
        if mode != "either" and base in state.installations:
            capacity = standing[base][1] if base in standing else 0
        elif base in ships and not unit.type.watches:
            capacity = ships[base].type.deck
        else:
            continue
        room[base] = room.get(base, capacity) - (mode is not None and mode != "idle")
    return room


def _patrols(state: State, side: Side) -> list[AirUnit]:
    stationed = [u for u in state.air_of(side) if u.mode == "patrol" and not u.type.watches]
    return [unit for unit in stationed if not jamming.jams(state, unit)]


def _station_price(state: State, unit: AirUnit) -> int:
    """A jammer that has been up since an earlier turn is free.

    A patrol pays for tankers only if its station is beyond the usual range [16.4.3.6].
    """
    if jamming.jams(state, unit):
        return 0 if _stayed_up(unit) else state.scenario.tables.advanced_air.jamming.cost
    if unit.type.watches:
        return 0
    far = unit.station is not None and unit.station not in _about_base(state, unit, refuel=False)
    return _patrol_price(state, unit, refuel=far)


def _patrol_price(state: State, unit: AirUnit, *, refuel: bool) -> int:
    """A carrier's is free."""
    cost = 0 if is_embarked(state, unit) else state.scenario.tables.air.patrols.cost[unit.side]
    return cost * fuel_rate(state, Task(unit.side, "patrol", refuel=refuel))


def _leash(state: State, *, refuel: bool) -> int:
    """How far a station may be from its base [16.4.3.6, 16.4.3.6.2]."""
    tables = state.scenario.tables
    return tables.advanced_air.refuelling.station if refuel else tables.air.patrols.from_base


def _about_base(state: State, unit: AirUnit, *, refuel: bool) -> Collection[Hex]:
    return airways(state).near(state.hex_of(unit.base), _leash(state, refuel=refuel))


def _may_refuel(state: State, unit: AirUnit) -> bool:
    """Early warning and jammers go anywhere without [30.7]."""
    if unit.type.watches or jamming.jams(state, unit) or not refuelling(state, [unit]):
        return False
    return _patrol_price(state, unit, refuel=True) <= _points_to_spare(state, unit.side)


def _points_to_spare(state: State, side: Side) -> int:
    """Stations are paid for only when both sides have chosen."""
    stationed = (unit for unit in state.air_of(side) if unit.mode == "patrol")
    return state.supply_points[side] - sum(_station_price(state, unit) for unit in stationed)


def _cannot_go_up(state: State, unit: AirUnit) -> Refusal | None:
    return _FALLOUT if is_grounded(state, unit) else cannot_take_off(state, unit)


def _cannot_jam(state: State, unit: AirUnit) -> Refusal | None:
    if (price := _station_price(state, unit)) > _points_to_spare(state, unit.side):
        return Refusal("8.5", f"a jammer's station costs {price} supply points")
    return None if _stayed_up(unit) else _cannot_go_up(state, unit)


def _no_more_patrols(state: State, side: Side) -> Refusal | None:
    """From air bases. A carrier's one patrol is free, and does not count."""
    limits = state.scenario.tables.air.patrols
    flying = sum(not is_embarked(state, unit) for unit in _patrols(state, side))
    if flying >= limits.most[side]:
        return Refusal(PATROL, f"a side has at most {limits.most[side]} patrols")
    if limits.cost[side] > _points_to_spare(state, side):
        return Refusal("8.5", f"each patrol costs {limits.cost[side]} supply points")
    return None


def _too_far(state: State, unit: AirUnit) -> Refusal | None:
    """On the strategic map a unit patrols from its base, in intercept mode [16.4.3.6.1]."""
    if is_operational(state.hex_of(unit.base)):
        return None
    near = _about_base(state, unit, refuel=_may_refuel(state, unit))
    return None if any(map(is_operational, near)) else _NO_STATION


def _mode_refusals(state: State, side: Side) -> Callable[[AirUnit], tuple[Refusal | None, ...]]:
    room, no_patrol = _room(state, side), _no_more_patrols(state, side)
    launched = {unit.base for unit in _patrols(state, side)}

    def refusals(unit: AirUnit) -> tuple[Refusal | None, ...]:
        """For each of the modes."""
        if unit.mode:
            return _ASSIGNED, _ASSIGNED, _ASSIGNED
        if unit.type.watches:
            return _NO_MODE, _NO_MODE, None
        if room[unit.base] < 1:
            return _FULL, _FULL, _FULL
        defends = None if unit.anti_air or fights_ships(state, unit) else _NO_ANTI_AIR
        if jamming.jams(state, unit):
            return None, defends, _cannot_jam(state, unit)
        if defends and not (state.scenario.naval_setup and finds_ships(unit)):
            return None, defends, defends
        if unit.hits:
            return None, defends, _DAMAGED
        if not is_embarked(state, unit):
            return None, defends, no_patrol or _too_far(state, unit) or _cannot_go_up(state, unit)
        return None, defends, _ONE_A_CARRIER if unit.base in launched else _too_far(state, unit)

    return refusals


def _modes_on_offer(state: State, side: Side) -> Options:
    refusals = _mode_refusals(state, side)
    open_ = {unit.id: refusals(unit) for unit in state.air_of(side) if unit.mode is None}
    able = {verb: [id for id, why in open_.items() if not why[n]] for n, verb in enumerate(_MODES)}
    return Options([BY_ROLE], **able)


def assign_air_mode(state: State, side: Side) -> Procedure[bool]:
    """Give one unit its mode. True when the side leaves the rest to their roles instead."""

    def explain(option: Option) -> Refusal | None:
        if option.verb not in _MODES:
            return None
        if refusal := not_in_play(state, side, option.target):
            return refusal
        refusals = _mode_refusals(state, side)(state.air[option.target or ""])
        return refusals[list(_MODES).index(option.verb)]

    option = yield from ask(
        side,
        "air-mode",
        RULE,
        "Give an air unit its mode or station, or leave the rest to their roles",
        DeferredOptions(lambda: _modes_on_offer(state, side)),
        explain=explain,
        routines={"by-role": BY_ROLE},
    )
    if option.target is None:
        assign_by_role(state, side)
        return True
    unit = state.air[option.target]
    if option.verb != "patrol":
        _assign(state, unit, _MODES[option.verb])
    elif station := (yield from _choose_station(state, unit)):
        overhead = unit.type.watches and station == state.hex_of(unit.base)
        _assign(state, unit, "patrol", unit.base if overhead else station)
    return False


def assign_by_role(state: State, side: Side) -> None:
    """Fighters intercept and the others attack, the least damaged first while there is room."""
    room = _room(state, side)
    for unit in state.air_of(side):
        held = unit.mode is None and unit.station and ground_holder(state, unit.station) == side
        if held and room[unit.base] > 0:  # a jammer stays where it was
            room[unit.base] -= 1
            _assign(state, unit, "patrol", unit.station)
    for unit in sorted(state.air_of(side), key=lambda unit: unit.hits):
        if unit.mode is None and unit.type.watches:
            _assign(state, unit, "patrol", unit.base)
        elif unit.mode is None:
            room[unit.base] -= 1
            defends = unit.type.role == "fighter" and unit.anti_air
            mode: AirMode = "intercept" if defends else "offensive"
            _assign(state, unit, mode if room[unit.base] >= 0 else "idle")


def _assign(state: State, unit: AirUnit, mode: AirMode, station: Hex | None = None) -> None:
    sorties = _sorties(state, unit) if mode in ("offensive", "intercept") else 0
    state.mark_air(unit.id, mode=mode, station=station, sorties=sorties)
    if _flew_in(unit) or (unit.station and not station):  # or a jammer that has landed
        state.mark_air(unit.id, last_flew=None)
    hex = station and state.hex_of(station)
    state.emit(AirModeAssigned(rule=RULE, unit=unit.id, mode=mode, station=hex, seen_by=unit.side))


def _limits_on_station(
    state: State, unit: AirUnit, refuel: bool
) -> Iterator[tuple[Collection[Hex], bool, Refusal]]:
    """Hexes that a station must be among, or must not, and why."""
    scenario = state.scenario
    if scenario.advanced:
        closed = [hex for hex in scenario.theatre.neutral if neutrals.violated(state, hex)]
        yield closed, False, Refusal(neutrals.RULE, "no station is in neutral airspace")
    if jamming.jams(state, unit):
        held = [hex for hex in scenario.sky.hexes if ground_holder(state, hex) == unit.side]
        yield held, True, Refusal(jamming.RULE, "a jammer's station is over friendly ground")
    elif not unit.type.watches:
        most, near = _leash(state, refuel=refuel), _about_base(state, unit, refuel=refuel)
        yield scenario.sky.board.hexes, True, Refusal(PATROL, "a station is on the operational map")
        yield near, True, Refusal(PATROL, f"a station is within {most} hexes of the unit's base")
        defences = network(as_seen_by(state, unit.side), ENEMY[unit.side])
        for radar in chain(*defences.radars.values()):
            yield defences.area(radar), False, Refusal(PATROL, f"it is within range of {radar.id}")
        taken = [other.station or "" for other in _patrols(state, unit.side)]
        yield taken, False, Refusal(PATROL, "another patrol has its station there")


def stations(state: State, unit: AirUnit, *, refuel: bool = False) -> Sequence[Hex]:
    every = airways(state).hexes
    hexes = set(every)
    for limit, inside, _ in _limits_on_station(state, unit, refuel):
        (hexes.intersection_update if inside else hexes.difference_update)(limit)
    return [hex for hex in every if hex in hexes] if unit.type.watches else sorted(hexes)


def _choose_station(state: State, unit: AirUnit, *, refuel: bool = False) -> Procedure[Hex | None]:
    """Refuelling comes first, since it decides what is in range [30.7]."""

    def explain(option: Option) -> Refusal | None:
        if option == REFUEL:
            return cannot_refuel(state) or _NO_TANKER
        if option.verb != "over" or option.target is None:
            return None
        for limit, inside, refusal in _limits_on_station(state, unit, refuel):
            if airways(state).is_open(option.target) and (option.target in limit) != inside:
                return refusal
        return Refusal(RULE, "it is neutral, or outside the airspace")

    tankers = [REFUEL] * (not refuel and _may_refuel(state, unit))
    option = yield from ask(
        unit.side,
        "station",
        "16.4.3.1" if unit.type.watches else jamming.RULE if jamming.jams(state, unit) else PATROL,
        f"Choose the station of {unit.id}",
        Options([CANCEL, *tankers], over=stations(state, unit, refuel=refuel)),
        about=(unit.id,),
        explain=explain,
    )
    if option == REFUEL:
        return (yield from _choose_station(state, unit, refuel=True))
    return option.target


def take_stations(state: State, side: Side) -> list[Sortie]:
    """When both sides have chosen. Early warning is always detected, and costs nothing."""
    sorties = []
    for unit in state.air_of(side):
        if unit.station and unit.type.watches:
            if not is_embarked(state, unit):
                state.mark_air(unit.id, base=unit.station)
            task = Task(side, "early-warning")
            sorties.append(Sortie.take_off(state, task, [unit.id], [], state.hex_of(unit.station)))
            sorties[-1].reveal("its own radar", "16.2.1")
        elif unit.station and jamming.jams(state, unit):
            add_supply_points(state, side, -_station_price(state, unit), "a jammer", jamming.RULE)
            sorties.append(
                Sortie.take_off(state, Task(side, "jamming"), [unit.id], [], unit.station)
            )
            sorties[-1].reveal("its own jamming", jamming.RULE)
        elif unit.station:
            add_supply_points(
                state, side, -_station_price(state, unit), "a combat air patrol", PATROL
            )
            task, fighters = Task(side, "patrol"), [unit.id] if unit.anti_air else []
            sorties.append(Sortie.take_off(state, task, [unit.id], fighters, unit.station))
    return sorties


def man_the_stations(state: State) -> Procedure[None]:
    first = take_stations(state, state.initiative)
    every = first + take_stations(state, ENEMY[state.initiative])
    for sortie in every:
        sortie.company = every
    for sortie in every:
        if sortie.units:
            yield from run_the_gauntlet(sortie)


def leave_stations(state: State) -> Procedure[None]:
    """In the end stage patrols land, and early warning waits to be placed again [16.4.3.6.2]."""
    for flight in list(state.flights.values()):
        Sortie.on_station(state, flight).drop(flight.units)
        unit = state.air[flight.units[0]]
        if not unit.type.watches and not is_usable(state, unit.side, unit.base):
            yield from divert(state, unit, flight.hex, allowance(state, unit))
