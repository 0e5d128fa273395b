"""The tables of an observation: a row for each counter, installation and card of the scenario.

A row's fields are its columns. What is not in play, or not known, is 0.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from redstrike.board.hexes import Hex
from redstrike.model.sides import ENEMY, Side
from redstrike.views.view import View

Spot: TypeAlias = tuple[int, int, int]  # a place's action, row and column
Spots: TypeAlias = Mapping[Hex | None, Spot]


class UnitRow(NamedTuple):
    own: bool
    place: int = 0
    row: int = 0
    column: int = 0
    on_map: bool = False
    waiting: bool = False
    eliminated: bool = False
    at_sea: bool = False
    strength: int = 0
    hits: int = 0
    flipped: bool = False
    regiments: float = 0
    movement: int = 0
    assault: bool = False
    hq: bool = False
    armoured: bool = False
    reserve: bool = False
    moved: bool = False
    railed: bool = False
    cut_off: bool = False
    out_of_supply: bool = False
    hardened: bool = False
    salvos_fired: int = 0
    reconnoitred: bool = False
    in_battle: bool = False


def _units(view: View, side: Side, ids: Sequence[str], spots: Spots) -> Iterator[UnitRow]:
    units = {unit.id: unit for unit in view.units()}
    waiting, eliminated = set(view.waiting), set(view.eliminated)
    afloat = {ship.id: ship.hex for ship in view.sea.ships()}
    aboard = {each.unit: afloat.get(lift) for lift, each in view.sea.landings.items()}
    reserves, marked, battle = view.chosen_reserves, _reconnoitred(view, side), view.battle
    fighting = battle.attackers + battle.defenders if battle else ()
    for id in ids:
        counter = view.scenario.counters[id]
        if not (unit := units.get(id)):
            yield UnitRow(
                counter.side == side,
                *spots[aboard.get(id)],
                waiting=id in waiting,
                eliminated=id in eliminated,
                at_sea=id in aboard,
            )
            continue
        yield UnitRow(
            counter.side == side,
            *spots[unit.hex],
            on_map=True,
            strength=unit.strength,
            hits=unit.hits,
            flipped=unit.flipped,
            regiments=counter.regiments,
            movement=counter.movement,
            assault=counter.role == "assault",
            hq=counter.role == "hq",
            armoured=counter.armoured,
            reserve=unit.mode == "reserve" or id in reserves,
            moved=unit.moved,
            railed=unit.railed,
            cut_off=unit.supply == "cut-off",
            out_of_supply=unit.out_of_supply,
            hardened=view.is_hardened(id),
            salvos_fired=unit.salvos_fired,
            reconnoitred=id in marked,
            in_battle=id in fighting,
        )


class AirUnitRow(NamedTuple):
    own: bool
    place: int = 0
    row: int = 0
    column: int = 0
    in_sight: bool = False
    waiting: bool = False
    lost: bool = False
    flying: bool = False
    detected: bool = False
    escort: bool = False
    offensive: bool = False
    intercept: bool = False
    patrol: bool = False
    station: int = 0
    sorties: int = 0
    hits: int = 0
    anti_air: int = 0
    bombing: int = 0
    anti_ship: int = 0
    anti_submarine: int = 0
    ecm: int = 0
    movement: int = 0


def _air_units(view: View, side: Side, ids: Sequence[str], spots: Spots) -> Iterator[AirUnitRow]:
    air = view.air
    units, waiting, lost = {unit.id: unit for unit in air.units()}, set(air.waiting), set(air.lost)
    aloft = {id: flight for flight in air.flights.values() for id in flight.units}
    for id in ids:
        own = view.scenario.air_units[id].side == side
        if not (unit := units.get(id)):
            yield AirUnitRow(own, waiting=id in waiting, lost=id in lost)
            continue
        flight = aloft.get(id)
        yield AirUnitRow(
            own,
            *spots[flight.hex if flight else air.base_hex(id)],
            in_sight=True,
            flying=flight is not None,
            detected=flight is not None and flight.detected,
            escort=flight is not None and id in flight.escorts,
            offensive=unit.mode in ("offensive", "either"),
            intercept=unit.mode in ("intercept", "either"),
            patrol=unit.mode == "patrol",
            station=spots.get(unit.station, spots[None])[0],  # or else it is over a carrier
            sorties=unit.sorties,
            hits=unit.hits,
            anti_air=unit.anti_air,
            bombing=unit.bombing,
            anti_ship=unit.anti_ship,
            anti_submarine=unit.anti_submarine,
            ecm=unit.ecm,
            movement=unit.type.movement,
        )


class ShipRow(NamedTuple):
    own: bool
    place: int = 0
    row: int = 0
    column: int = 0
    in_sight: bool = False
    waiting: bool = False
    sunk: bool = False
    retired: bool = False
    detected: bool = False
    in_port: bool = False
    submerged: bool = False
    moved: bool = False
    attacked: bool = False
    hits: int = 0
    shots_left: int = 0
    movement_left: int = 0
    anti_air: int = 0
    anti_ship: int = 0
    anti_submarine: int = 0
    bombardment: int = 0
    ecm: int = 0


def _ships(view: View, side: Side, ids: Sequence[str], spots: Spots) -> Iterator[ShipRow]:
    sea = view.sea
    ships, retired = (
        {ship.id: ship for ship in sea.ships()},
        sea.unloaded + sea.hidden + sea.laid_up,
    )
    for id in ids:
        own = view.scenario.naval_units[id].side == side
        if not (ship := ships.get(id)):
            yield ShipRow(
                own, waiting=id in sea.waiting, sunk=id in sea.sunk, retired=id in retired
            )
            continue
        yield ShipRow(
            own,
            *spots[ship.hex],
            in_sight=True,
            detected=ship.detected,
            in_port=ship.in_port,
            submerged=ship.submerged,
            moved=ship.moved,
            attacked=ship.attacked,
            hits=ship.hits,
            shots_left=ship.shots_left,
            movement_left=ship.movement_left,
            anti_air=ship.factor("anti_air"),
            anti_ship=ship.factor("anti_ship"),
            anti_submarine=ship.factor("anti_submarine"),
            bombardment=ship.factor("bombardment"),
            ecm=ship.factor("ecm"),
        )


class InstallationRow(NamedTuple):
    own: bool
    place: int
    row: int
    column: int
    enemy: bool
    hits: int
    destroyed: bool
    capacity: int
    anti_air: int
    out_of_supply: bool
    reconnoitred: bool


def _installations(
    view: View, side: Side, ids: Sequence[str], spots: Spots
) -> Iterator[InstallationRow]:
    marked = _reconnoitred(view, side)
    for site in map(view.air.installation, ids):
        yield InstallationRow(
            site.side == side,
            *spots[site.hex],
            enemy=site.side == ENEMY[side],
            hits=site.hits,
            destroyed=site.destroyed,
            capacity=site.capacity,
            anti_air=site.anti_air,
            out_of_supply=site.supply == "out-of-supply",
            reconnoitred=site.id in marked,
        )


class CardRow(NamedTuple):
    in_hand: bool
    own_discarded: bool
    own_removed: bool
    own_in_force: bool
    enemy_discarded: bool
    enemy_removed: bool
    enemy_in_force: bool


def _cards(view: View, side: Side, ids: Sequence[str], spots: Spots) -> Iterator[CardRow]:
    world = view.world
    shown = (world.discards, world.removed, world.events_in_force)
    piles = [pile.get(owner, ()) for owner in (side, ENEMY[side]) for pile in shown]
    for id in ids:
        yield CardRow(id in world.hands.get(side, ()), *(id in pile for pile in piles))


def _reconnoitred(view: View, side: Side) -> set[str]:
    return {*view.air.reconnoitred(side), *view.air.reconnoitred(ENEMY[side])}


class Table(NamedTuple):
    features: tuple[str, ...]
    rows: Callable[[View, Side, Sequence[str], Spots], Iterator[tuple[float, ...]]]


TABLES: Final = {
    "units": Table(UnitRow._fields, _units),
    "air_units": Table(AirUnitRow._fields, _air_units),
    "ships": Table(ShipRow._fields, _ships),
    "installations": Table(InstallationRow._fields, _installations),
    "cards": Table(CardRow._fields, _cards),
}
