"""A game's twin, which differs from it only in what one side keeps secret [2.4, 13]."""

from random import Random

import redstrike as rs
from redstrike.engine.checkpoints import Checkpoint
from redstrike.engine.driver import Driver
from redstrike.engine.events import Log
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.cards import draw_pile
from redstrike.rules.installations import holder
from redstrike.rules.sequence import next_order


def is_between_orders(game: rs.Game) -> bool:
    driver = game._driver
    return not driver.tail and len(driver.log) == len(driver.checkpoint.log)


def twins(game: rs.Game, side: Side, chance: Random) -> tuple[rs.Game, rs.Game]:
    """The game between orders, and the same with other secrets for `side`. Neither has a log."""
    old = game._driver
    state = old.checkpoint.state.copy()
    for change in (_air_force, _fleet, _cards, _reserves, _damage):
        change(state, side, chance)
    dice = old.dice._replace(secret={**old.dice.secret, side: 1_000_000})
    games = []
    for position, its_dice in ((old.checkpoint.state, old.dice), (state, dice)):
        driver = Driver(next_order, Checkpoint(position, Log(), 0), its_dice, old.standing_orders)
        driver.resume()
        games.append(rs.Game._around(driver))
    return games[0], games[1]


def _air_force(state: State, side: Side, chance: Random) -> None:
    """Other markers and bases, other units under each undetected marker, and one more loss."""
    aloft = {id for flight in state.flights.values() for id in flight.units}
    parked = [u for u in state.air_of(side) if u.id not in aloft and not u.type.watches]
    parked = [unit for unit in parked if unit.mode not in ("patrol", "neutral")]
    sites = state.installations
    homes = [u.base for u in parked if u.base in sites and sites[u.base].kind == "air-base"]
    for unit in parked:
        markers = {"hits": chance.randrange(unit.type.hits), "sorties": chance.randrange(3)}
        if unit.base in homes:
            markers["base"] = chance.choice(homes)
            markers["mode"] = unit.mode and chance.choice(["offensive", "intercept", "idle"])
        state.mark_air(unit.id, **markers)
    chance.shuffle(parked)
    for flight in state.flights.values():
        if flight.side == side and flight.mission == "patrol" and not flight.detected and parked:
            old, new = state.air[flight.units[0]], parked.pop().id
            state.mark_air(new, mode=old.mode, station=old.station)
            state.mark_air(old.id, mode="idle", station=None)
            state.flights[flight.id] = flight._replace(units=(new,), escorts=(new,))
    if parked:
        del state.air[parked[0].id]
        state.air_lost = state.air_lost | {parked[0].id: False}


def _fleet(state: State, side: Side, chance: Random) -> None:
    """Hidden ships change places, and have other hits and shots."""
    hidden = [s for s in state.ships_of(side) if not s.detected and s.id not in state.sea.landings]
    heirs = {}
    for ship, old in zip(hidden, chance.sample(hidden, len(hidden)), strict=True):
        heirs[old.id], hex = ship.id, old.hex
        hits, shots = chance.randrange(ship.type.hits), chance.randint(0, ship.type.shots)
        state.mark_ship(ship.id, hex=hex, hits=hits, shots_fired=shots, moved=not ship.moved)
    tried = {}  # the enemy knows which markers it has tried for, so that stays with the hex
    for key, bands in state.sea.bands_tried.items():
        watcher, id, quarry = key.split()
        tried[f"{watcher} {heirs.get(id, id)} {quarry}"] = bands
    activated = state.sea.activated | dict.fromkeys(heirs, side)
    state.mark_sea(activated=activated, bands_tried=tried)


def _cards(state: State, side: Side, chance: Random) -> None:
    if hand := state.world.hands.get(side):
        other = tuple(chance.sample([*hand, *draw_pile(state, side)], len(hand)))
        state.mark_world(hands=state.world.hands | {side: other})


def _reserves(state: State, side: Side, chance: Random) -> None:
    state.secret_reserves = tuple(
        choice
        for choice in state.secret_reserves
        if state.units[choice[0]].side != side or chance.random() < 0.5
    )


def _damage(state: State, side: Side, chance: Random) -> None:
    """Other hits on its installations, where the enemy has not assessed them [30.24]."""
    limits, damage = state.scenario.tables.air.destroyed_at, dict(state.damage)
    for id, doubt in state.rear.unassessed.items():
        site = state.installations[id]
        if holder(state, site) == side and doubt.hits < limits.get(site.kind, 0):
            # The loss of a port is plain to see.
            damage[id] = chance.randint(doubt.hits, limits[site.kind] - (site.kind == "port"))
    state.damage = {id: hits for id, hits in damage.items() if hits}
    state.networks, state.holdings = {}, None
