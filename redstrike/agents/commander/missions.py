"""One mission or salvo: who would fly it, and what it would be worth."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from itertools import combinations
from typing import NamedTuple, TypeAlias

from attrs import evolve

from redstrike.agents.commander.situation import fighters
from redstrike.agents.commander.target_list import TargetList
from redstrike.board.hexes import Hex, is_box, is_operational
from redstrike.board.theatre import STRATEGIC_HEX
from redstrike.model.aircraft import AirUnit, Flight
from redstrike.rules.air.forecast import Forecast
from redstrike.rules.air.orders import Fly, Launch
from redstrike.rules.air.shots import mean_hits
from redstrike.views.air import AirView

WORTH_A_SALVO = 0.3  # what a missile might do on a later turn
UNESCORTED, ESCORTED = 0.2, 0.05  # hits that enemy fighters are expected to score on a mission
BOMBERS, HUNTERS = 4, 3  # the most in one mission
JAMMED, GUARDED, RECONNOITRED = 1.5, 1.3, 1.8  # what each multiplies a strike's worth by
BASES_WEIGHED = 4  # of those with bombers, and of those with jammers or escorts
TRIES = 6  # units that are asked about, before a place in a mission is left empty


class Proposal(NamedTuple):
    worth: float
    order: Fly | Launch
    cost: int = 0  # in supply points


Candidate: TypeAlias = tuple[Fly, Callable[[Forecast], float]]  # and its worth, by its forecast


def best_mission(air: AirView, candidates: Iterable[Candidate], least: float) -> Proposal | None:
    """If any is worth the `least`. No route is plotted for one that falls short without flak."""
    best = None
    for order, worth in candidates:
        if worth(air.forecast(order, flak=False)) >= least:
            proposal = Proposal(worth(forecast := air.forecast(order)), order, forecast.cost)
            if proposal.worth > least or (proposal.worth == least and not best):
                best, least = proposal, proposal.worth
    return best


def price(targets: TargetList, order: Fly, forecast: Forecast, fighters: float) -> float:
    """Supply points, and the hits expected from guns and from `fighters`."""
    units = [targets.air.unit(id) for id in order.units + order.escorts]
    a_hit = sum(map(targets.air_hit, units)) / len(units)
    losses = forecast.flak + forecast.flak_home + fighters
    return forecast.cost * targets.supply_point + losses * a_hit


def getting_through(order: Fly, forecast: Forecast) -> float:
    """The share of the units that no gun turns back."""
    return float(0.55 ** (forecast.flak * 1.2 / len(order.units + order.escorts)))


def crew(air: AirView, order: Fly, units: Sequence[AirUnit], most: int) -> Fly | None:
    """The first of these units that can fly the mission together."""
    if units and air.can_fly(whole := evolve(order, units=[unit.id for unit in units[:most]])):
        return whole
    crewed = None
    for unit in units[: most + TRIES]:
        aboard = crewed.units if crewed else ()
        if len(aboard) < most and air.can_fly(more := evolve(order, units=(*aboard, unit.id))):
            crewed = more
    return crewed


class Wing:
    """The air units that are ready now, and the missions that they could make up."""

    def __init__(self, targets: TargetList) -> None:
        self._targets, self._air = targets, targets.air
        self._spans_to: dict[Hex, dict[Hex, float]] = {}

    @cached_property
    def ready(self) -> list[AirUnit]:
        """Less those that one more hit would destroy, while there is a turn to repair them for."""
        ready, mending = self._air.ready(self._targets.side), self._targets.situation.turns_left > 1
        return [u for u in ready if not (mending and u.hits and u.type.hits - u.hits == 1)]

    @cached_property
    def bases(self) -> dict[str, Hex]:
        hexes: dict[str | None, Hex] = {}
        for unit in self.ready:
            if unit.base not in hexes:
                hexes[unit.base] = self._air.base_hex(unit.id) or ""
        return {unit.id: hexes[unit.base] for unit in self.ready}

    @cached_property
    def bombers(self) -> list[AirUnit]:
        """Helicopters and slow attack aircraft are kept for the battles, if there will be any."""
        battles = bool(fighters(self._targets.situation.ours))
        able = [u for u in self.ready if not (battles and u.type.slow and not u.type.missile)]
        return sorted((unit for unit in able if unit.bombing), key=lambda unit: -unit.bombing)

    @cached_property
    def _fighters(self) -> list[AirUnit]:
        return sorted((u for u in self.ready if u.type.is_fighter), key=lambda u: -u.anti_air)

    @cached_property
    def _jammers(self) -> list[AirUnit]:
        return [unit for unit in self.ready if unit.type.role == "electronic"]

    def endurance(self, unit: AirUnit, refuel: bool) -> int:
        """In movement points, in good weather."""
        scenario = self._targets.scenario
        tanked = refuel and unit.type.refuels and scenario.plays("refuelling")
        return unit.type.movement * (
            scenario.tables.advanced_air.refuelling.movement if tanked else 1
        )

    def nearest(self, units: Iterable[AirUnit], hex: Hex) -> list[AirUnit]:
        distance, bases = self._targets.scenario.theatre.distance, self.bases
        return sorted((u for u in units if bases[u.id]), key=lambda u: distance(bases[u.id], hex))

    def in_range(
        self, units: Iterable[AirUnit], hex: Hex, missiles: bool = False, refuel: bool = False
    ) -> list[AirUnit]:
        """As the crow flies, which spares asking about the others."""
        bases, spans = self.bases, self._spans(hex)
        rows = self._targets.scenario.tables.missiles.rows

        def reaches(unit: AirUnit) -> bool:
            type, stand_off = unit.type, 0
            if missiles:
                stand_off = max(
                    rows[type.missile].range if type.missile else 0, type.anti_ship_range
                )
                if not stand_off:
                    return False
            endurance = self.endurance(unit, refuel) if refuel else type.movement
            return spans[bases[unit.id]] - 2 * stand_off <= endurance

        return list(filter(reaches, units))

    def _spans(self, hex: Hex) -> dict[Hex, float]:
        """From each base, there and back, less what may be rounded away between the maps."""
        if hex not in self._spans_to:
            distance = self._targets.scenario.theatre.distance
            spans = self._spans_to[hex] = {"": math.inf}
            overland = is_operational(hex)
            for base in set(self.bases.values()) - {""}:
                if overland and is_operational(base):
                    spans[base] = 2 * distance(base, hex)
                else:
                    spans[base] = 0 if is_box(base) else 2 * distance(base, hex) - STRATEGIC_HEX
        return self._spans_to[hex]

    def sweep(self, flight: Flight) -> Proposal | None:
        """Against early warning or a patrol."""
        targets, air = self._targets, self._air
        hunters, track = (
            self.in_range(self._fighters, flight.hex),
            targets.scenario.tables.resolution,
        )
        if not (order := crew(air, Fly("sweep", flight.hex, "-", safest=True), hunters, HUNTERS)):
            return None
        quarry, forecast = air.unit(flight.units[0]), air.forecast(order)
        hits = getting_through(order, forecast) * sum(
            mean_hits(track, "air", air.unit(id).anti_air, 0, quarry.ecm) for id in order.units
        )
        gain = min(hits, 0.8 * (quarry.type.hits - quarry.hits)) * targets.air_hit(quarry)
        reply = mean_hits(track, "air", quarry.anti_air, 0, air.unit(order.units[0]).ecm)
        worth = gain - price(targets, order, forecast, reply + UNESCORTED)
        return Proposal(worth, order, forecast.cost)

    def strike(self, target: str, least: float) -> Proposal | None:
        """With bombs or from afar, whichever is worth more. If it is out of range, with tankers."""
        if not self._targets.room(target):
            return None
        far = self._targets.far.get(target)
        plan = Fly(far.mission if far else "strike", target, "-", safest=True)
        packages = list(filter(None, map(self._package, (plan, evolve(plan, missiles=True)))))
        if not packages and self._targets.scenario.plays("refuelling"):
            packages = list(filter(None, [self._package(evolve(plan, refuel=True))]))
        candidates = ((order, partial(self._worth, order)) for order in packages)
        return best_mission(self._air, candidates, least)

    @property
    def _ships_come_first(self) -> bool:
        """In a battle, naval bombers keep their sorties for ships until the turn's last stage."""
        situation = self._targets.situation
        return not (situation.is_a_theatre or situation.view.phase.startswith("third"))

    def _package(self, order: Fly) -> Fly | None:
        """From the best two bases: bombers, a jammer, and an escort."""
        air, hex = self._air, self._targets.hex(order.target)
        able = [unit for unit in self.bombers if unit.type.missile or not order.missiles]
        if order.target in self._targets.far and self._ships_come_first:
            able = [unit for unit in able if not unit.anti_ship]
        if not (bombers := self.in_range(able, hex, order.missiles, order.refuel)):
            return None
        jammers = self.in_range(self._jammers, hex)
        guards = self.in_range(self._fighters, hex)
        pair = self._best_bases(hex, bombers, jammers, [u for u in guards if not u.bombing])
        most = min(BOMBERS, 1 + self._targets.room(order.target))
        if not (crewed := crew(air, order, [u for u in bombers if self.bases[u.id] in pair], most)):
            return None
        homes = {self.bases[id] for id in crewed.units}

        def handy(units: list[AirUnit]) -> list[str]:
            return [u.id for u in units if len(homes) < 2 or self.bases[u.id] in homes][:TRIES]

        for id in handy(jammers):
            if air.can_fly(jammed := evolve(crewed, units=(*crewed.units, id))):
                crewed = jammed
                homes.add(self.bases[id])
                break
        escorts = (evolve(crewed, escorts=id) for id in handy(guards) if id not in crewed.units)
        return next(filter(air.can_fly, escorts), crewed)

    def _best_bases(
        self, hex: Hex, bombers: list[AirUnit], jammers: list[AirUnit], guards: list[AirUnit]
    ) -> Sequence[Hex]:
        loads: dict[Hex, list[int]] = {}
        for unit in bombers:
            loads.setdefault(self.bases[unit.id], []).append(unit.bombing)
        jamming, guarding = ([self.bases[u.id] for u in units] for units in (jammers, guards))
        distance = self._targets.scenario.theatre.distance
        ways = {base: distance(base, hex) for base in {*loads, *jamming, *guarding}}
        with_jammers, with_guards = set(jamming), set(guarding)

        def merit(bases: Sequence[Hex]) -> float:
            load = sum(sorted([n for base in bases for n in loads.get(base, ())])[-BOMBERS:])
            jammed, guarded = not with_jammers.isdisjoint(bases), not with_guards.isdisjoint(bases)
            way = sum(map(ways.__getitem__, bases)) / len(bases)
            return load * JAMMED**jammed * GUARDED**guarded - way / 20

        homes = sorted(loads, key=lambda base: -merit([base]))[:BASES_WEIGHED]
        homes += list(dict.fromkeys(jamming + guarding))[:BASES_WEIGHED]
        return max(combinations(dict.fromkeys(homes), 2), key=merit, default=homes)

    def _worth(self, order: Fly, forecast: Forecast) -> float:
        targets, air = self._targets, self._air
        hits = forecast.hits * getting_through(order, forecast)
        blind = order.target not in (*air.reconnoitred(targets.side), *targets.far)
        if blind and not order.missiles and air.reconnaissance_left[targets.side]:
            hits *= RECONNOITRED  # as it will be first
        gain = min(hits, 0.9 * targets.room(order.target)) * targets.worth(order.target)
        outrage = _outrage(targets, order.target) * len(order.units) * order.missiles
        cost = price(targets, order, forecast, ESCORTED if order.escorts else UNESCORTED)
        return gain - outrage - cost


def salvo(targets: TargetList, launcher: str, hits: Mapping[str, float]) -> Proposal | None:
    """At the best of these targets, with the mean hits on each."""
    patience = WORTH_A_SALVO * (targets.situation.turns_left > 1)
    proposals = (
        Proposal(worth - patience - _outrage(targets, target), Launch(launcher, target))
        for target, mean in hits.items()
        if (worth := min(mean, 0.8 * targets.room(target)) * targets.worth(target))
    )
    return max(proposals, key=lambda proposal: proposal.worth, default=None)


def _outrage(targets: TargetList, target: str) -> float:
    place = targets.scenario.map.hexes.get(targets.hex(target))
    return targets.a_city_struck * bool(place and place.is_city)
