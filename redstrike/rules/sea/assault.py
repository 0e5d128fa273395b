"""The assault on a defended beach, in the side's next combat phase [17.10]."""

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.battles import Battle, Outcome
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.model.units import ids
from redstrike.rules.ground import anti_tank
from redstrike.rules.ground.battle import fight
from redstrike.rules.ground.declaration import battle_for, cannot_be_attacked
from redstrike.rules.ground.formations import by_hex
from redstrike.rules.ground.hardening import offer_trade
from redstrike.rules.ground.hits import eliminate, take_hits
from redstrike.rules.ground.losses import Suffered
from redstrike.rules.ground.retreat import Retreat, retreat
from redstrike.rules.sea.amphibious import RULE, disembark, go_ashore


def beach_to_storm(state: State) -> Hex | None:
    """The next one that the side whose combat phase this is has troops lying off.

    In bad weather they wait [30.14].
    """
    if state.world.bad_weather:
        return None
    waiting = state.sea.landings.items()
    return next((each.beach for id, each in waiting if state.ships[id].side == state.active), None)


def storm(state: State, beach: Hex) -> Procedure[None]:
    """All who lie off it attack together. They land if it is then empty, or else sail home."""
    side = state.active
    assert side
    ports: dict[str, Hex] = {}
    refusal = cannot_be_attacked(state, side, beach)
    for id, landing in state.sea.landings.items():
        ship = state.ships[id]
        if (ship.side, landing.beach) == (side, beach) and disembark(state, id, ship.hex):
            ports[landing.unit] = landing.port
    if ports and not refusal:
        yield from fight(state, battle_for(state, state.find(ports), beach), _aftermath)
    for unit in state.find(ports):
        if beach not in state.stacks[ENEMY[side]]:
            yield from go_ashore(state, unit, beach)
        elif state.control[ports[unit.id]] == side:
            yield from go_ashore(state, unit, ports[unit.id])
        else:
            eliminate(state, unit.id, "it is thrown back, and its port has fallen", RULE)


def _aftermath(
    state: State, battle: Battle, result: Outcome
) -> Procedure[tuple[Suffered, Suffered]]:
    """A defender that is hit must give ground, and the attacker's hits are doubled.

    No hit is traded for a retreat, nor a retreat for hits [15.6.1].
    """
    traded = yield from offer_trade(state, battle.defenders, result.defender_hits)
    hits = result.defender_hits - bool(traded)
    offshore = tuple(by_hex(state.find(battle.attackers)))
    yield from anti_tank.share_hits(state, battle, hits)
    if (hits or result.defender_retreats) and (survivors := ids(state.find(battle.defenders))):
        yield from retreat(state, survivors, Retreat(hexes=1, avoid=offshore))
    attacker = Suffered(2 * result.attacker_hits, ())
    yield from take_hits(state, battle.attackers, attacker.hits)
    return attacker, Suffered(result.defender_hits, traded)
