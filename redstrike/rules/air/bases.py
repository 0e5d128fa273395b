"""Where air units live: airfields, carriers, forward bases and fields [16.1, 17.1.1]."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Literal, TypeAlias

from redstrike.board.hexes import Hex, is_box
from redstrike.engine.decisions import Refusal, suggest
from redstrike.model.aircraft import AirUnit
from redstrike.model.installations import AIRFIELDS
from redstrike.model.sides import SIDE_NAMES, Side
from redstrike.model.state import State
from redstrike.rules.air.airways import airways
from redstrike.rules.air.neutrals import is_neutral
from redstrike.rules.air.performance import allowance
from redstrike.rules.installations import held_by, holdings

BaseKind: TypeAlias = Literal[
    "air-base", "airport", "emergency-base", "carrier", "forward", "field"
]

HOME_BASES = ("air-base", "carrier")  # where a unit has its full sorties, and chooses a mode

_BASE = attrgetter("base")
_INOPERATIVE = Refusal("16.1", "its base is not operational")
_OUT_OF_SUPPLY = Refusal("16.4.1", "its base is out of supply")


def base_kind(state: State, base: str | None) -> BaseKind:
    if airfield := state.installations.get(base or ""):
        assert airfield.kind in AIRFIELDS
        return airfield.kind
    if base in state.scenario.naval_setup:
        return "carrier"
    return "forward" if base in state.scenario.setup else "field"


def is_embarked(state: State, unit: AirUnit) -> bool:
    """Such a unit flies at no cost in supply points [17.1.1]."""
    return unit.base in state.scenario.naval_setup


def sorties_lost(state: State, hits: int) -> int:
    """What so many hits on a carrier take from its sortie rate [17.1.1.1]."""
    return min(hits, state.scenario.tables.air.carrier_sorties_lost)


def by_base_hex(state: State, units: Iterable[AirUnit]) -> dict[Hex, list[AirUnit]]:
    groups: dict[Hex, list[AirUnit]] = {}
    for unit in units:
        groups.setdefault(state.hex_of(unit.base), []).append(unit)
    return groups


def sortie_rate(state: State, unit: AirUnit) -> int:
    """The side's from an air base or a carrier, and one from anywhere else [16.1.2]."""
    limits = state.scenario.tables.air
    if carrier := state.ships.get(unit.base or ""):
        return max(0, limits.sorties[unit.side] - sorties_lost(state, carrier.hits))
    if base_kind(state, unit.base) != "air-base":
        return limits.field_sorties
    if flies_from_a_box(state, unit):
        return state.scenario.tables.advanced_air.box_sorties
    if is_foreign(state, unit, unit.base or ""):
        return state.scenario.tables.advanced_air.foreign_base_sorties
    return limits.sorties[unit.side]


def flies_from_a_box(state: State, unit: AirUnit) -> bool:
    """From an airfield in a holding box, which only the advanced game sets apart [26.1]."""
    airfield = state.installations.get(unit.base or "") if state.scenario.advanced else None
    return bool(airfield and is_box(airfield.hex))


def is_foreign(state: State, unit: AirUnit, base: str) -> bool:
    """An air base that another nation operates, in the advanced game [23.2, 26.3]."""
    return state.scenario.advanced and is_another_nations(state, unit, base)


def is_another_nations(state: State, unit: AirUnit, base: str) -> bool:
    scenario, airfield = state.scenario, state.installations.get(base)
    if not airfield or airfield.kind != "air-base":
        return False
    operator = scenario.tables.advanced_air.operators.get(airfield.nation, airfield.nation)
    nation = scenario.air_units[unit.id].nation
    return bool(nation and operator) and nation != operator


def must_go_abroad(state: State, unit: AirUnit) -> bool:
    """Whether none of its own nation's air bases is in range, so that any will do [26.3]."""
    if not state.scenario.advanced:
        return False
    base = unit.base or state.scenario.air_setup[unit.id].base  # none yet, if it is arriving
    at_home = base_kind(state, base) in (*HOME_BASES, "forward", "emergency-base")
    if at_home and is_usable(state, unit.side, base) and not is_foreign(state, unit, base):
        return False
    sky, hex, points = airways(state), state.hex_of(base), allowance(state, unit)
    return hex in sky.adjacent and not any(
        sky.distance(hex, each.hex) <= points
        for each in held_by(state, unit.side, ["air-base"])
        if is_usable(state, unit.side, each.id) and not is_foreign(state, unit, each.id)
    )


def aloft(state: State) -> set[str]:
    return {id for flight in state.flights.values() for id in flight.units}


def on_the_ground(state: State, base: str) -> list[AirUnit]:
    based = [unit for unit in state.air.values() if unit.base == base]
    flying = aloft(state) if based else ()
    return [u for u in based if u.id not in flying and not u.type.watches]


def is_usable(state: State, side: Side, base: str | None) -> bool:
    """Whether aircraft may land there and take off [16.1]."""
    if holding := holdings(state).get(base or ""):
        return holding[0] == side and holding[1] > 0
    return base in state.units or base in state.ships or state.control.get(base or "") == side


def is_out_of_supply(state: State, base: str | None) -> bool:
    if host := state.units.get(base or ""):
        return host.out_of_supply
    return state.unsupplied.get(base or "") == "out-of-supply"


def cannot_take_off(state: State, unit: AirUnit) -> Refusal | None:
    if not is_usable(state, unit.side, unit.base):
        return _INOPERATIVE
    return _OUT_OF_SUPPLY if is_out_of_supply(state, unit.base) else None


def cannot_take_in(state: State, unit: AirUnit, base: str) -> Refusal | None:
    """Why this may not become the unit's base [10.2, 16.1.1, 16.1.3, 16.1.4]."""
    if base in state.scenario.naval_setup:
        return _cannot_embark(state, unit, base)
    if host := state.units.get(base):
        if unit.type.needs_runway:
            return Refusal("16.1.3", "only helicopters and VTOL aircraft use a forward base")
        formation = state.scenario.air_units[unit.id].parent
        if host.side != unit.side or formation not in (None, base, *host.counter.chain):
            return Refusal("16.1.3", f"{base} is not of its formation")
    elif base not in state.installations or state.installations[base].kind not in AIRFIELDS:
        return Refusal("16.4.3.2", f"{base} is not an airfield, a carrier or a ground unit")
    elif is_neutral(state, unit) and base == state.scenario.air_setup[unit.id].base:
        return None  # neither side holds it [23]
    elif not is_usable(state, unit.side, base):
        return Refusal("16.1", f"{base} is not a friendly operational base")
    elif state.installations[base].kind == "air-base":
        return None
    if base != unit.base and base in map(_BASE, state.air.values()):
        return Refusal("10.2", f"{base} has room for one air unit")
    return None


def _cannot_embark(state: State, unit: AirUnit, id: str) -> Refusal | None:
    ship = state.ships.get(id)
    if not ship or ship.side != unit.side or not ship.type.is_carrier:
        return Refusal("17.1.1", f"{id} is not a friendly carrier in play")
    if unit.type.watches:
        return None
    if unit.type.needs_runway and ship.type.kind == "light-carrier":
        return Refusal("17.1.1.2", "only helicopters and VTOL aircraft use a light carrier")
    if unit.type.needs_runway and not unit.type.tailhook:
        return Refusal("17.1.1", "it can't land on a carrier")
    return no_room_on_deck(id) if unit.base != id and deck_room(state, id) < 1 else None


def deck_room(state: State, carrier: str) -> int:
    wing = [unit for unit in state.air.values() if unit.base == carrier and not unit.type.watches]
    return state.ships[carrier].type.deck - len(wing)


def no_room_on_deck(carrier: str) -> Refusal:
    return Refusal("17.1.1", f"{carrier} has no room for another air unit")


def open_bases(
    state: State, side: Side, units: Sequence[AirUnit], *, foreign: bool = False
) -> list[str]:
    """The bases, other than its own, that could take in any of these units, at any distance.

    A `foreign` air base serves only in an emergency [26.3].
    """
    exiles = {unit.id for unit in units if foreign or must_go_abroad(state, unit)}
    vertical = [unit for unit in units if not unit.type.needs_runway]
    formations = {state.scenario.air_units[unit.id].parent for unit in vertical}
    hosts = [
        host.id
        for host in state.units_of(side)
        if not formations.isdisjoint((None, host.id, *host.counter.chain))
    ]
    airfields = [each.id for each in held_by(state, side, AIRFIELDS)]
    airfields += [ship.id for ship in state.ships_of(side) if ship.type.is_carrier]
    return [
        base
        for bases, takers in ((airfields, units), (hosts, vertical))
        for base in bases
        if any(
            unit.base != base
            and (unit.id in exiles or not is_foreign(state, unit, base))
            and not cannot_take_in(state, unit, base)
            for unit in takers
        )
    ]


def not_in_play(state: State, side: Side, id: str | None) -> Refusal | None:
    """Why a side can give this air unit no order at all. It tells nothing of the enemy's."""
    scenario = state.scenario
    if id is None:
        return Refusal(None, "name an air unit")
    if id not in scenario.air_setup:
        return Refusal(None, f"there is no air unit {id}{suggest(id, scenario.air_setup)}")
    if scenario.air_units[id].side != side:
        return Refusal(state.phase.rule, f"the decision is for {SIDE_NAMES[side]}, not its side")
    if id in state.air_waiting:
        return Refusal("12", f"{id} has not arrived")
    return None if id in state.air else Refusal("14.2", f"{id} is no longer in play")
