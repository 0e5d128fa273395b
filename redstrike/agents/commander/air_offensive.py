"""The air orders of a movement segment: reconnoitre, clear the sky, and strike."""

import heapq
from functools import partial
from typing import Literal, NamedTuple

from redstrike.agents.commander.agenda import Agenda
from redstrike.agents.commander.missions import Proposal, Wing, salvo
from redstrike.agents.commander.situation import Situation, offered
from redstrike.agents.commander.target_list import TargetList
from redstrike.engine.decisions import Decision, Option
from redstrike.rules.air.orders import Fly, Launch, Recon
from redstrike.rules.orders import Order

WORTH_FLYING = 0.15
A_RAID = 5  # supply points, that a mission must also clear in a theatre, where targets abound
TARGETS_WEIGHED = 5  # at a time. As many again may disappoint before the rest are given up
A_SHORTLIST = 6  # of targets, for each missile unit


class Job(NamedTuple):
    """`id` is that of the target, of the enemy's flight, or of our missile unit."""

    kind: Literal["strike", "sweep", "salvo"]
    id: str


class AirOffensive:
    """Of one segment."""

    def __init__(self, situation: Situation) -> None:
        margin = A_RAID * situation.supply_point if situation.is_a_theatre else 0
        self._least = max(WORTH_FLYING, margin)
        self._agenda: Agenda[Job] = Agenda(self._least)
        self._drawn_up = False
        self._unweighed: list[str] = []  # targets, the most promising last
        self._salvos: dict[str, dict[str, float]] = {}  # by launcher, the mean hits on its targets
        self._disappointments = 0
        self._waiting: Proposal | None = None  # in a theatre, it goes whatever its scout has found

    def next_order(self, situation: Situation, decision: Decision) -> Order | None:
        """The best mission or salvo, after a reconnaissance of its target if one is left."""
        wing = Wing(targets := TargetList(situation))
        waiting, self._waiting = self._waiting, None
        if waiting and (isinstance(waiting.order, Launch) or targets.air.can_fly(waiting.order)):
            situation.budget.spend("air", waiting.cost)
            return waiting.order
        if homing := _fly_to_a_base(targets):
            return homing
        self._disappointments = 0
        weigh = partial(self._weigh, targets=targets, wing=wing, decision=decision)
        # A small air force can afford a second look, at what its first blows have laid open.
        if not (best := self._agenda.best(weigh)) and not (
            self._drawn_up and situation.is_a_theatre
        ):
            self._agenda = Agenda(self._least, self._jobs(targets, wing, decision))
            self._drawn_up, self._disappointments = True, 0
            best = self._agenda.best(weigh)
        order = best and _first_step(targets, best, decision)
        if isinstance(order, Recon) and situation.is_a_theatre:
            self._waiting = best
        return order

    def _jobs(self, targets: TargetList, wing: Wing, decision: Decision) -> list[Job]:
        launchers, flying = offered(decision, "launch"), wing.ready and _may_fly(targets)
        every = targets.every() if launchers or flying else []
        worths = {target: targets.worth(target) for target in every}
        for launcher in launchers:
            hits = targets.air.salvos(launcher)
            scores = [(mean * worths.get(target, 0), target) for target, mean in hits.items()]
            self._salvos[launcher] = {id: hits[id] for _, id in heapq.nlargest(A_SHORTLIST, scores)}
        jobs = [Job("salvo", launcher) for launcher in launchers]
        if flying:
            flights = targets.air.flights.items()
            jobs += [Job("sweep", id) for id, each in flights if each.side != targets.side]
            promising = _by_promise(targets, wing, worths)
            if targets.situation.is_a_theatre:  # they are work for aircraft that have no other
                jobs += [Job("strike", hex) for hex in targets.far]
                promising = [target for target in promising if target not in targets.far]
            jobs += [Job("strike", target) for target in promising[:TARGETS_WEIGHED]]
            self._unweighed = promising[TARGETS_WEIGHED:][::-1]
        return jobs

    def _weigh(
        self, job: Job, targets: TargetList, wing: Wing, decision: Decision
    ) -> Proposal | None:
        if job.kind == "salvo":
            loaded = Option("launch", job.id) in decision.options
            return salvo(targets, job.id, self._salvos[job.id]) if loaded else None
        if not _may_fly(targets):
            return None
        if job.kind == "sweep":
            flight = targets.air.flights.get(job.id)
            return wing.sweep(flight) if flight and flight.units else None
        strike = wing.strike(job.id, self._least)
        if not strike:
            self._disappointments += 1
            if self._unweighed and self._disappointments <= TARGETS_WEIGHED:
                self._agenda.add(Job("strike", self._unweighed.pop()))
        return strike


def _by_promise(targets: TargetList, wing: Wing, worths: dict[str, float]) -> list[str]:
    """Those that a bomber could get to, the best first."""
    exposure, marked = targets.air.exposure(targets.side), targets.air.reconnoitred(targets.side)
    distance, radii = targets.scenario.theatre.distance, dict[str, int]()
    for unit in wing.bombers:
        if base := wing.bases[unit.id]:
            radii[base] = max(radii.get(base, 0), wing.endurance(unit, refuel=True) // 2)
    promise = {
        target: worth
        * min(2, targets.room(target))
        * (1 + (target in marked))
        / (1 + exposure[hex])
        for target, worth in worths.items()
        if worth and (hex := targets.hex(target)) in exposure
        if target in targets.far
        or any(distance(base, hex) <= radius for base, radius in radii.items())
    }
    return sorted(promise, key=lambda target: -promise[target])


def _may_fly(targets: TargetList) -> bool:
    return targets.situation.budget.allows(targets.view, "air")


def _first_step(targets: TargetList, proposal: Proposal, decision: Decision) -> Order:
    order = proposal.order
    target = order.at if isinstance(order, Launch) else order.target
    # Missiles gain nothing from a reconnaissance of an installation.
    by_missile = isinstance(order, Launch) or order.missiles
    gains = target in targets.scenario.counters or (
        not by_missile and targets.room(target) and target not in targets.far
    )
    blind = gains and target not in targets.air.reconnoitred(targets.side)
    if blind and Option("recon") in decision.options and _may_fly(targets):
        return Recon(target)
    targets.situation.budget.spend("air", proposal.cost)
    return order


def _fly_to_a_base(targets: TargetList) -> Fly | None:
    """From an airport or a field, which are good for nothing else."""
    scenario = targets.scenario
    for unit in (unit for unit in targets.air.ready(targets.side) if unit.mode == "either"):
        airfield = scenario.installations.get(unit.base or "")
        if unit.base in scenario.board.hexes or (airfield and airfield.kind == "airport"):
            bases = [e for e in targets.air.installations(targets.side) if e.kind == "air-base"]
            flights = (
                Fly("ferry", each.id, unit.id) for each in sorted(bases, key=lambda e: e.hits)
            )
            if order := next(filter(targets.air.can_fly, flights), None):
                return order
    return None
