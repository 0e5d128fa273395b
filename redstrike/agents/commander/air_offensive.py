"""The air orders of a movement segment: reconnoitre, clear the sky, and strike."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from attrs import evolve

from redstrike.agents.commander.situation import fighters, offered
from redstrike.agents.commander.target_list import TargetList
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, Option
from redstrike.model.aircraft import AirUnit
from redstrike.rules.air.forecast import Forecast
from redstrike.rules.air.orders import Fly, Launch, Recon
from redstrike.rules.air.shots import mean_hits
from redstrike.rules.orders import Order
from redstrike.views.air import AirView

WORTH_FLYING, WORTH_A_SALVO = 0.15, 0.3
TARGETS_WEIGHED = 5
KEPT_FOR_BATTLES = 1.0  # supply points for each assault unit
UNESCORTED, ESCORTED = 0.2, 0.05  # hits that enemy fighters are expected to score on a mission


class Proposal(NamedTuple):
    worth: float
    order: Fly | Launch


def next_air_order(targets: TargetList, decision: Decision) -> Order | None:
    """The best mission or salvo, after a reconnaissance of its target if one is left."""
    ready = targets.air.ready(targets.side)
    if homing := _fly_to_a_base(targets, ready):
        return homing
    kept = KEPT_FOR_BATTLES * len(fighters(targets.situation.ours))
    proposals = list(_salvos(targets, decision))
    if affordable := targets.view.supply_points[targets.side] > kept:
        proposals += [*_sweeps(targets, ready), *_strikes(targets, ready)]
    best = max(proposals, key=lambda proposal: proposal.worth, default=None)
    if best is None or best.worth < WORTH_FLYING:
        return None
    order = best.order
    target = order.at if isinstance(order, Launch) else order.target
    # Missiles gain nothing from a reconnaissance of an installation.
    by_missile = isinstance(order, Launch) or order.missiles
    gains = target in (targets.scenario.counters if by_missile else targets.worth)
    blind = gains and target not in targets.air.reconnoitred(targets.side)
    return Recon(target) if blind and affordable and Option("recon") in decision.options else order


def _fly_to_a_base(targets: TargetList, ready: Sequence[AirUnit]) -> Fly | None:
    """From an airport or a field, which are good for nothing else."""
    scenario = targets.scenario
    for unit in ready:
        airfield = scenario.installations.get(unit.base or "")
        if unit.base in scenario.board.hexes or (airfield and airfield.kind == "airport"):
            bases = [e for e in targets.air.installations(targets.side) if e.kind == "air-base"]
            flights = (
                Fly("ferry", each.id, unit.id) for each in sorted(bases, key=lambda e: e.hits)
            )
            if order := next(filter(targets.air.can_fly, flights), None):
                return order
    return None


def _salvos(targets: TargetList, decision: Decision) -> Iterator[Proposal]:
    view, scenario = targets.view, targets.scenario
    patience = WORTH_A_SALVO * (view.turn < scenario.turns)
    for launcher in offered(decision, "launch"):
        for target, hits in targets.air.salvos(launcher).items():
            worth = min(hits, targets.room[target] * 0.8) * targets.worth[target]
            yield Proposal(worth - patience - _outrage(targets, target), Launch(launcher, target))


def _outrage(targets: TargetList, target: str) -> float:
    return targets.a_city_struck * targets.scenario.map.hexes[_hex(targets, target)].is_city


def _hex(targets: TargetList, target: str) -> Hex:
    on_the_ground = target in targets.scenario.counters
    return (targets.view.unit(target) if on_the_ground else targets.air.installation(target)).hex


def price(targets: TargetList, order: Fly, forecast: Forecast, fighters: float) -> float:
    """Supply points, and the hits expected from guns and from `fighters`."""
    units = [targets.air.unit(id) for id in order.units + order.escorts]
    a_hit = sum(map(targets.air_hit, units)) / len(units)
    losses = forecast.flak + forecast.flak_home + fighters
    return forecast.cost * targets.supply_point + losses * a_hit


def getting_through(order: Fly, forecast: Forecast) -> float:
    """The share of the units that no gun turns back."""
    return float(0.55 ** (forecast.flak * 1.2 / len(order.units + order.escorts)))


def _best_fighters(ready: Sequence[AirUnit]) -> list[AirUnit]:
    return sorted((u for u in ready if u.type.is_fighter), key=lambda unit: -unit.anti_air)


def _sweeps(targets: TargetList, ready: Sequence[AirUnit]) -> Iterator[Proposal]:
    """Against early warning first, and then against patrols."""
    air, track = targets.air, targets.scenario.tables.resolution
    hunters = _best_fighters(ready)
    for flight in air.flights.values():
        if flight.side == targets.side or not flight.detected:
            continue
        quarry = air.unit(flight.units[0])
        if order := crew(air, Fly("sweep", flight.hex, "-", safest=True), hunters, most=3):
            forecast = air.forecast(order)
            hits = getting_through(order, forecast) * sum(
                mean_hits(track, "air", air.unit(id).anti_air, 0, quarry.ecm) for id in order.units
            )
            gain = min(hits, 0.8 * (quarry.type.hits - quarry.hits)) * targets.air_hit(quarry)
            reply = mean_hits(track, "air", quarry.anti_air, 0, air.unit(order.units[0]).ecm)
            yield Proposal(gain - price(targets, order, forecast, reply + UNESCORTED), order)


def crew(air: AirView, order: Fly, units: Sequence[AirUnit], most: int) -> Fly | None:
    """The first of these units that can fly the mission together."""
    crewed = None
    for unit in units:
        aboard = crewed.units if crewed else ()
        if len(aboard) < most and air.can_fly(more := evolve(order, units=(*aboard, unit.id))):
            crewed = more
    return crewed


def _strikes(targets: TargetList, ready: Sequence[AirUnit]) -> Iterator[Proposal]:
    """Helicopters and slow attack aircraft are kept for the battles, if there will be any."""
    air, battles = targets.air, bool(fighters(targets.situation.ours))
    bombers = [
        u for u in ready if u.bombing and not (battles and u.type.slow and not u.type.missile)
    ]
    bombers.sort(key=lambda unit: -unit.bombing)
    if not bombers:
        return
    exposure, marked = air.exposure(targets.side), air.reconnoitred(targets.side)
    bases = {unit.id: air.base_hex(unit.id) or "" for unit in ready}

    distance = targets.scenario.theatre.distance

    def promise(target: str) -> float:
        hex = _hex(targets, target)
        if all(2 * distance(bases[unit.id], hex) > unit.type.movement for unit in bombers):
            return 0
        worth = targets.worth[target] * min(2, targets.room[target])
        return worth * (2 if target in marked else 1) / (1 + exposure[hex])

    for target in sorted(targets.worth, key=promise, reverse=True)[:TARGETS_WEIGHED]:
        order = Fly("strike", target, "-", safest=True)
        standoff = [unit for unit in bombers if unit.type.missile]
        for plan, units in ((order, bombers), (evolve(order, missiles=True), standoff)):
            able = [unit for unit in units if air.can_fly(evolve(plan, units=unit.id))]
            if able and (package := _package(targets, plan, able, ready, bases)):
                yield Proposal(_worth_of_strike(targets, package, target in marked), package)


def _package(
    targets: TargetList,
    order: Fly,
    bombers: Sequence[AirUnit],
    ready: Sequence[AirUnit],
    bases: dict[str, Hex],
) -> Fly | None:
    """From the best two bases: up to four bombers, a jammer, and an escort."""
    jammers = [unit for unit in ready if unit.type.role == "electronic"]
    guards = _best_fighters(ready)

    def merit(hexes: Sequence[Hex]) -> float:
        load = sum([unit.bombing for unit in bombers if bases[unit.id] in hexes][:4])
        jammed = any(bases[unit.id] in hexes for unit in jammers)
        guarded = any(bases[unit.id] in hexes and not unit.bombing for unit in guards)
        return load * (1.5 if jammed else 1) * (1.3 if guarded else 1)

    homes = list(dict.fromkeys(bases[unit.id] for unit in (*bombers, *jammers, *guards)))
    pair = max(combinations(homes, 2), key=merit, default=homes)
    most = 1 + targets.room[order.target]
    crewed = crew(targets.air, order, [u for u in bombers if bases[u.id] in pair], min(4, most))
    if not crewed:
        return None
    for jammer in jammers:
        if targets.air.can_fly(jammed := evolve(crewed, units=(*crewed.units, jammer.id))):
            crewed = jammed
            break
    escorted = (evolve(crewed, escorts=unit.id) for unit in guards)
    return next(filter(targets.air.can_fly, escorted), crewed)


def _worth_of_strike(targets: TargetList, order: Fly, marked: bool) -> float:
    forecast = targets.air.forecast(order)
    hits = forecast.hits * getting_through(order, forecast)
    if not marked and not order.missiles and targets.air.reconnaissance_left[targets.side]:
        hits *= 1.8  # it will be reconnoitred first
    gain = min(hits, 0.9 * targets.room[order.target]) * targets.worth[order.target]
    outrage = _outrage(targets, order.target) * len(order.units) * order.missiles
    return (
        gain - outrage - price(targets, order, forecast, ESCORTED if order.escorts else UNESCORTED)
    )
