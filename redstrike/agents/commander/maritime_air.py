"""Aircraft in the war at sea: searches, strikes on ships, and mines."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from attrs import evolve

from redstrike.agents.commander import gunnery
from redstrike.agents.commander.agenda import Agenda
from redstrike.agents.commander.far_targets import A_VICTORY_POINT
from redstrike.agents.commander.minefields import Minefields
from redstrike.agents.commander.missions import (
    Candidate,
    Proposal,
    Wing,
    best_mission,
    crew,
    getting_through,
)
from redstrike.agents.commander.plot import Plot
from redstrike.agents.commander.situation import offered
from redstrike.agents.commander.target_list import TargetList
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, Option
from redstrike.model.aircraft import AirUnit
from redstrike.model.ships import Ship
from redstrike.rules.air.forecast import Forecast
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
IN_A_THEATRE = 2  # missions in a segment, and jobs of each kind, where the land war comes first
UNITS_WEIGHED = 6  # for one mission


class Job(NamedTuple):
    """`at` is a ship, the hex of a contact, or a sea zone."""

    kind: Literal["strike", "search", "mines"]
    at: str


class MaritimeAir:
    """Of one segment. Ships that come to light in it join the agenda."""

    def __init__(self) -> None:
        self._flown = 0
        self._agenda: Agenda[Job] = Agenda(WORTH_FLYING)
        self._known: set[Job] = set()

    def next_order(self, plot: Plot, decision: Decision) -> Order | None:
        """The best mission, after a reconnaissance of a surface ship if one is left."""
        air, budget = plot.view.air, plot.situation.budget
        if Option("fly") not in decision.options or not budget.allows(plot.view, "sea"):
            return None
        if plot.situation.is_a_theatre and self._flown >= IN_A_THEATRE:
            return None
        wing, fields = Wing(targets := TargetList(plot.situation)), Minefields(plot)
        for job in _jobs(fields):
            if job not in self._known:
                self._known.add(job)
                self._agenda.add(job)
        if not (best := self._agenda.best(partial(_weigh, fields, targets, wing))):
            return None
        order = best.order
        assert isinstance(order, Fly)
        guided = order.missiles and any(air.unit(id).type.missile for id in order.units)
        blind = guided and order.target not in air.reconnoitred(plot.side)
        if blind and Option("recon") in decision.options:
            return Recon(order.target)
        budget.spend("sea", best.cost)
        self._flown += 1
        return order


def _jobs(fields: Minefields) -> Iterator[Job]:
    plot = fields.plot
    ships, contacts, zones = gunnery.exposed(plot, plot.seen), list(plot.suspects), list(plot.zones)
    most = None
    if plot.situation.is_a_theatre:
        most, ours = IN_A_THEATRE, {ship.hex for ship in plot.ours}
        ships.sort(key=lambda ship: (ship.in_port, -plot.stakes.harm(ship, 1)))
        contacts.sort(
            key=lambda hex: min(map(partial(plot.theatre.distance, hex), ours), default=0)
        )
        zones.sort(key=lambda zone: -max(fields.gain(verb, zone) for verb in ("lay", "clear")))
    yield from (Job("strike", ship.id) for ship in ships[:most])
    yield from (Job("search", hex) for hex in contacts[:most])
    yield from (Job("mines", zone) for zone in zones[:most])


def _weigh(fields: Minefields, targets: TargetList, wing: Wing, job: Job) -> Proposal | None:
    plot = fields.plot
    missions = {"strike": _strikes, "search": _searches}.get(job.kind, partial(_mining, fields))

    def net(order: Fly, gain: Callable[[Forecast], float], forecast: Forecast) -> float:
        return gain(forecast) - _price(plot, targets, order, forecast)

    found = missions(plot, wing, job.at)  # each with its gain, before the price of the mission
    candidates = ((order, partial(net, order, gain)) for order, gain in found)
    return best_mission(plot.view.air, candidates, WORTH_FLYING)


def _certain(gain: float) -> Callable[[Forecast], float]:
    return lambda forecast: gain


def _price(plot: Plot, targets: TargetList, order: Fly, forecast: Forecast) -> float:
    carriers = {ship.hex for ship in plot.seen if ship.type.is_carrier}
    covered = any(plot.theatre.in_range(a, b, 10) for a in carriers for b in forecast.route)
    losses = forecast.flak + forecast.flak_home + FIGHTER_COVER * covered
    a_hit = targets.air_hit(plot.view.air.unit(order.units[0]))
    return (forecast.cost * targets.supply_point + losses * a_hit) / A_VICTORY_POINT


def _strikes(plot: Plot, wing: Wing, id: str) -> Iterator[Candidate]:
    """By the best unit, or by as many as can go together, from afar or overhead."""
    air, ships = plot.view.air, [ship for ship in plot.seen if ship.id == id]
    if not ships or not gunnery.exposed(plot, ships):
        return
    ship = ships[0]

    def punch(unit: AirUnit) -> tuple[int, int]:
        if ship.submerged:
            return unit.anti_submarine, 0
        return max(unit.anti_ship, unit.bombing * bool(unit.type.missile)), unit.bombing

    def gain(order: Fly, forecast: Forecast) -> float:
        return plot.stakes.harm(ship, forecast.hits * getting_through(order, forecast))

    armed = sorted((unit for unit in wing.ready if any(punch(unit))), key=punch, reverse=True)
    for missiles in (True, False):
        plan = Fly("strike", id, "-", missiles=missiles, safest=True)
        near = wing.in_range(armed, ship.hex, missiles=missiles)[:UNITS_WEIGHED]
        able = [unit for unit in near if air.can_fly(evolve(plan, units=unit.id))]
        alone = [evolve(plan, units=unit.id) for unit in able[:1]]
        for order in filter(None, dict.fromkeys([crew(air, plan, able, RAID), *alone])):
            yield order, partial(gain, order)


def _searches(plot: Plot, wing: Wing, hex: Hex) -> Iterator[Candidate]:
    """Over a contact. A submarine that is found is attacked at once [16.4.3.15]."""
    air, track = plot.view.air, plot.scenario.tables.resolution
    suspects = plot.suspects.get(hex, [])

    def gain(unit: AirUnit, ship: Ship) -> float:
        if not (unit.type.finds_submarines if ship.submerged else unit.type.finds_ships):
            return 0
        hits = mean_hits(track, "air", unit.anti_submarine * ship.submerged, ecm=ship.type.ecm)
        return FINDING * (A_SIGHTING * plot.stakes.worth(ship) + plot.stakes.harm(ship, hits))

    seekers = (u for u in wing.ready if u.type.finds_ships or u.type.finds_submarines)
    near = wing.nearest(wing.in_range(seekers, hex), hex)[:UNITS_WEIGHED] if suspects else []
    worths = {unit.id: sum(gain(unit, ship) for ship in suspects) / len(suspects) for unit in near}
    for id in sorted(worths, key=lambda id: -worths[id]):
        order = Fly("search", hex, id, safest=True)
        if worths[id] >= WORTH_FLYING and air.can_fly(order):
            yield order, _certain(worths[id])
            return


def _mining(fields: Minefields, plot: Plot, wing: Wing, zone: str) -> Iterator[Candidate]:
    """In the hex of the zone that is nearest to the unit's base."""
    air, hexes = plot.view.air, plot.zones[zone]
    layers = [unit for unit in wing.ready if unit.type.lays_mines]
    sweepers = [unit for unit in wing.ready if unit.type.sweeps_mines]
    for verb, mission, units in (("lay", "mine", layers), ("clear", "clear", sweepers)):
        if units and (gain := fields.gain(verb, zone)):
            for unit in wing.nearest(units, hexes[0])[:UNITS_WEIGHED] if gain > 0 else ():
                hex = min(hexes, key=partial(plot.theatre.distance, wing.bases[unit.id]))
                if air.can_fly(order := Fly(mission, hex, unit.id, safest=True)):
                    yield order, _certain(gain)
                    break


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
