"""Aircraft in the war at sea: searches, strikes on ships, and mines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from redstrike.agents.commander import gunnery
from redstrike.agents.commander.air_offensive import crew, getting_through
from redstrike.agents.commander.minefields import Minefields
from redstrike.agents.commander.plot import Plot
from redstrike.agents.commander.situation import offered
from redstrike.agents.commander.target_list import A_VICTORY_POINT, TargetList
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, Option
from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.rules.air.orders import Fly, Recon
from redstrike.rules.air.shots import mean_hits
from redstrike.rules.asking import WAIT
from redstrike.rules.orders import Order

# In victory points, like everything at sea.
WORTH_FLYING = 0.1
FINDING = 0.6  # the chance that a search finds what it is able to
A_SIGHTING = 0.08  # the share of a ship's worth that is gained by showing it to the others
FIGHTER_COVER = 0.25  # the hits expected from a carrier's fighters
LIGHT_FLAK = 3
RAID, REACTION = 4, 2  # the most units in each


class Proposal(NamedTuple):
    worth: float
    order: Fly


def next_maritime_order(plot: Plot, decision: Decision) -> Order | None:
    """The best mission, after a reconnaissance of a surface ship if one is left."""
    if Option("fly") not in decision.options:
        return None
    air, targets = plot.view.air, TargetList(plot.situation)
    ready = air.ready(plot.side)
    gains = [*_strikes(plot, ready), *_searches(plot, ready), *_mining(plot, ready)]
    proposals = (Proposal(gain - _price(plot, targets, order), order) for gain, order in gains)
    best = max(proposals, key=lambda proposal: proposal.worth, default=None)
    if not best or best.worth < WORTH_FLYING:
        return None
    order = best.order
    guided = order.missiles and any(air.unit(id).type.missile for id in order.units)
    blind = guided and order.target not in air.reconnoitred(plot.side)
    return Recon(order.target) if blind and Option("recon") in decision.options else order


def _price(plot: Plot, targets: TargetList, order: Fly) -> float:
    air, forecast = plot.view.air, plot.view.air.forecast(order)
    carriers = {ship.hex for ship in plot.seen if ship.type.is_carrier}
    covered = any(plot.theatre.in_range(a, b, 10) for a in carriers for b in forecast.route)
    losses = forecast.flak + forecast.flak_home + FIGHTER_COVER * covered
    a_hit = targets.air_hit(air.unit(order.units[0]))
    return (forecast.cost * targets.supply_point + losses * a_hit) / A_VICTORY_POINT


def _strikes(plot: Plot, ready: Sequence[AirUnit]) -> Iterator[Proposal]:
    """By one unit, or by as many as can go together, from afar or overhead."""
    air = plot.view.air
    units = sorted(ready, key=lambda unit: -max(unit.anti_ship, unit.anti_submarine))
    for ship in gunnery.exposed(plot, plot.seen):
        for missiles in (True, False):
            plan = Fly("strike", ship.id, "-", missiles=missiles, safest=True)
            able = [u for u in units if air.can_fly(evolve(plan, units=u.id))]
            able = [u for u in able if air.forecast(evolve(plan, units=u.id)).hits]
            raid = crew(air, plan, able, RAID)
            for order in dict.fromkeys([raid, *(evolve(plan, units=unit.id) for unit in able)]):
                if order:
                    forecast = air.forecast(order)
                    hits = forecast.hits * getting_through(order, forecast)
                    yield Proposal(plot.stakes.harm(ship, hits), order)


def _searches(plot: Plot, ready: Sequence[AirUnit]) -> Iterator[Proposal]:
    """Over a contact. A submarine that is found is attacked at once [16.4.3.15]."""
    track = plot.scenario.tables.resolution

    def gain(unit: AirUnit, ship: Ship) -> float:
        if not (unit.type.finds_submarines if ship.submerged else unit.type.finds_ships):
            return 0
        hits = mean_hits(track, "air", unit.anti_submarine * ship.submerged, ecm=ship.type.ecm)
        return FINDING * (A_SIGHTING * plot.stakes.worth(ship) + plot.stakes.harm(ship, hits))

    for hex, suspects in plot.suspects.items():
        for unit in ready:
            worth = sum(gain(unit, ship) for ship in suspects) / len(suspects)
            order = Fly("search", hex, unit.id, safest=True)
            if worth >= WORTH_FLYING and plot.view.air.can_fly(order):
                yield Proposal(worth, order)


def _mining(plot: Plot, ready: Sequence[AirUnit]) -> Iterator[Proposal]:
    """In the hex of each zone that is nearest to the unit's base."""
    air, fields, zones = plot.view.air, Minefields(plot), dict[str, list[Hex]]()
    able = [unit for unit in ready if unit.type.lays_mines or unit.type.sweeps_mines]
    for hex in plot.lanes if able else ():
        if zone := plot.theatre.zone(hex):
            zones.setdefault(zone, []).append(hex)
    for zone, hexes in zones.items():
        for verb, mission in (("lay", "mine"), ("clear", "clear")):
            for unit in able if (gain := fields.gain(verb, zone)) >= WORTH_FLYING else ():
                base = air.base_hex(unit.id) or hexes[0]
                hex = min(hexes, key=lambda hex: plot.theatre.distance(base, hex))
                if air.can_fly(order := Fly(mission, hex, unit.id, safest=True)):
                    yield Proposal(gain, order)


def intercept_ships(plot: Plot, decision: Decision) -> Option:
    """With missiles, or else only where the flak is light."""
    ships = {ship.id: ship for ship in plot.seen}

    def merit(option: Option) -> float:
        sent = option.verb == "send"
        if not (ship := ships.get((option.detail if sent else option.target) or "")):
            return 0
        flak = 0 if ship.submerged else max(s.factor("anti_air") for s in plot.company(ship))
        afar = (
            plot.view.air.unit(option.target or "").type.anti_ship_range if sent else option.detail
        )
        return plot.stakes.harm(ship, 1) * (2 if afar else flak <= LIGHT_FLAK)

    best = max(decision.options, key=merit)
    return best if merit(best) else WAIT


def flight(plot: Plot, decision: Decision) -> Option:
    """Of a strike on ships as they move. Its other missions name their units in the order."""
    able = [plot.view.air.unit(id) for id in offered(decision, "add")]
    if able and len(decision.about) < REACTION:
        return Option("add", max(able, key=lambda unit: (unit.anti_ship, unit.bombing)).id)
    return decision.options[0]
