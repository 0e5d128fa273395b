"""The way to a target and back, within every unit's range [11.2, 16.4.2]."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import filterfalse, pairwise
from typing import NamedTuple

from redstrike.board.hexes import Hex
from redstrike.board.sky import Path
from redstrike.board.theatre import Theatre
from redstrike.engine.decisions import Refusal
from redstrike.model.aircraft import AirUnit
from redstrike.model.state import State
from redstrike.rules.air.airways import Airways, airways
from redstrike.rules.air.performance import endurance
from redstrike.rules.air.tasks import MINING, Task, missile_range

_ANY_DISTANCE = 9999


class Waypoints(NamedTuple):
    """`form` is where the two parts of a raid meet, and part again."""

    via: tuple[Hex, ...] = ()
    back: tuple[Hex, ...] = ()
    form: Hex | None = None


DIRECT = Waypoints()


class Itinerary(NamedTuple):
    """From `start`, which is the base or the forming point. `slack` is the range to spare.

    `risks` are those that it avoids, as will any unit that leaves it.
    """

    start: Hex
    out: Path
    back: Path
    slack: float
    risks: Mapping[Hex, float] | None


class _Member(NamedTuple):
    """What the route must allow for. Ferried units and transports go only one way."""

    id: str
    hex: Hex
    movement: int
    returns: bool
    missile_range: float = math.inf


def _returns(task: Task, escort: bool) -> bool:
    return escort or task.mission != "ferry"


def _member(state: State, task: Task, unit: AirUnit, escort: bool) -> _Member:
    reach = missile_range(state, unit, task.target) if task.missiles and not escort else math.inf
    hex = state.hex_of(unit.base)
    points = endurance(state, unit, hex, task.hex, task.refuel)
    points -= points_for_mines(state, task, escort)
    return _Member(unit.id, hex, points, _returns(task, escort), reach)


def points_for_mines(state: State, task: Task, escort: bool = False) -> int:
    """The movement points that a unit spends on mines [16.4.3.14]."""
    return state.scenario.tables.naval.action_cost if task.mission in MINING and not escort else 0


def lift_range(state: State, task: Task) -> int:
    """How far a drop's transports fly [16.4.3.4]."""
    by_helicopter = task.carrier == "helicopter"
    return state.scenario.tables.drops.helicopter_range if by_helicopter else _ANY_DISTANCE


def _members(state: State, task: Task) -> list[_Member]:
    """Any transports come first."""
    members = [
        _member(state, task, state.air[id], id in task.escorts) for id in task.units + task.escorts
    ]
    if task.troops:
        most = lift_range(state, task)
        members.insert(0, _Member("the transports", state.units[task.troops[0]].hex, most, False))
    return members


class _Plot:
    """A mission's turning points, and what they leave of each member's range."""

    def __init__(
        self, state: State, task: Task, members: Sequence[_Member], waypoints: Waypoints
    ) -> None:
        self.sky = sky = airways(state)
        self.state, self.task, self.members = state, task, members
        self.bases = list({member.hex: None for member in members})
        self.reach = min([member.missile_range for member in members], default=math.inf)
        self._over_sea = state.scenario.theatre if task.target in state.ships else None
        self.start = start = waypoints.form or next(self.forming_points(), self.bases[0])
        goal = task.hex
        if task.missiles and sky.distance(start, goal) < math.inf:
            # Fired from the last waypoint, or else from the direct route's first hex in range.
            goal = next(filter(self.can_fire_from, waypoints.via[-1:]), "")
            goal = goal or _firing_point(sky, start, task.hex, self.reach, self._over_sea)
        self.out, self.back = [start, *waypoints.via, goal], [goal, *waypoints.back, start]

    def forming_points(self) -> Iterator[Hex]:
        return _forming_points(self.sky, self.bases, self.task.hex, bool(self.task.troops))

    def can_fire_from(self, hex: Hex) -> bool:
        return _can_fire(self.sky, self.task.hex, self.reach, self._over_sea, hex)

    def firing_hexes(self) -> list[Hex]:
        if sea := self._over_sea:
            waters = _firing_waters(self.sky, self.task.hex, self.reach, sea)
            return list(filter(waters.__contains__, self.sky.hexes))
        return list(filter(self.can_fire_from, self.sky.hexes))

    def spare(self) -> list[float]:
        """The movement points that each member has left over."""
        start, between = self.start, self.sky.distance
        direct = between(start, self.out[-1]) if self.out[-1] else math.inf
        if len(self.out) == len(self.back) == 2 or direct == math.inf:
            out = back = direct
        else:
            out = sum([between(*leg) for leg in pairwise(self.out)])
            back = sum([between(*leg) for leg in pairwise(self.back)])
        return [
            movement - (2 * lead + out + back if returns else lead + out)
            for _, hex, movement, returns, _ in self.members
            for lead in [between(start, hex)]
        ]

    def refusal(self) -> Refusal | None:
        if len(self.bases) > 2:
            return Refusal("16.4.2", "a raid takes off from at most two hexes")
        for member, spare in zip(self.members, self.spare(), strict=True):
            if spare == -math.inf:
                return Refusal("11.2", "no route leads there")
            if spare < 0:
                return Refusal("11.2", f"{member.id} would be {-spare:g} movement points short")
        return None


def _can_fire(sky: Airways, goal: Hex, reach: float, sea: Theatre | None, hex: Hex) -> bool:
    """At a ship, a missile flies over open `sea` alone [16.4.3.10]."""
    return 0 < sky.range(goal, hex) <= reach and (not sea or sea.by_water(goal, hex, reach))


@lru_cache(maxsize=256)
def _firing_waters(sky: Airways, goal: Hex, reach: float, sea: Theatre) -> frozenset[Hex]:
    can_fire = partial(_can_fire, sky, goal, reach, None)
    return frozenset(filter(can_fire, sea.waters_around(goal, reach)))


@lru_cache(maxsize=8192)
def _firing_point(sky: Airways, start: Hex, goal: Hex, reach: float, sea: Theatre | None) -> Hex:
    """The direct route's first, or else the nearest: it may come at a ship over land."""
    can_fire: Callable[[Hex], bool] = partial(_can_fire, sky, goal, reach, None)
    if sea:
        if not (waters := _firing_waters(sky, goal, reach, sea)):
            return ""
        can_fire = waters.__contains__
    on_the_way = next(filter(can_fire, (*sky.shortest(start, goal), start)), "")
    return on_the_way or next(filter(can_fire, sky.distances(start)), "")


def _forming_points(sky: Airways, bases: Sequence[Hex], goal: Hex, loading: bool) -> Iterator[Hex]:
    """Next to either take-off hex of a raid [16.4.2].

    First by where transports are `loading`, or else by the base nearer the goal, and towards it.
    """
    if len(bases) == 2:
        one, other = bases
        if not loading and sky.at_least(other, goal) < sky.at_least(one, goal):
            one, other = other, one
        for near, far in ((one, other), (other, one)):
            for hex in _towards(sky, near, goal):
                if hex != far:
                    yield hex


@lru_cache(maxsize=4096)
def _towards(sky: Airways, hex: Hex, goal: Hex) -> list[Hex]:
    """Its neighbours, the nearest to the goal first, but the goal itself last."""
    around = filter(sky.is_open, sky.adjacent[hex])
    return sorted(around, key=lambda other: sky.at_least(goal, other) or math.inf)


def _plot(state: State, task: Task, waypoints: Waypoints = DIRECT) -> _Plot:
    return _Plot(state, task, _members(state, task), waypoints)


def forming_points(state: State, task: Task) -> list[Hex]:
    return list(dict.fromkeys(_plot(state, task).forming_points()))


def out_of_range(state: State, task: Task, waypoints: Waypoints = DIRECT) -> Refusal | None:
    return _plot(state, task, waypoints).refusal()


def in_range(state: State, task: Task, units: Iterable[AirUnit], escort: bool) -> Iterator[str]:
    """Those of these units of which any one could join, with none left short of range."""
    sky, members = airways(state), _members(state, task)
    bases = list({member.hex: None for member in members})
    joining = ((unit, state.hex_of(unit.base)) for unit in units)
    if len(bases) > 1:
        joining = ((unit, hex) for unit, hex in joining if hex in bases)
    if task.missiles:
        # One plot serves all that share a base, an allowance and a missile's range.
        short: dict[_Member, Refusal | None] = {}
        for unit, _ in joining:
            member = _Member("", *_member(state, task, unit, escort)[1:])
            if member not in short:
                short[member] = _Plot(state, task, [*members, member], DIRECT).refusal()
            if not short[member]:
                yield unit.id
        return

    def one_way(hex: Hex) -> float:
        """From a base, by way of any forming point. Without end, if that strands a member."""
        hexes = bases if hex in bases else [*bases, hex]
        start = next(_forming_points(sky, hexes, task.hex, bool(task.troops)), hexes[0])
        out = sky.distance(start, task.hex)
        for _, base, movement, returns, _ in members:
            if (sky.distance(start, base) + out) * (1 + returns) > movement:
                return math.inf
        return sky.distance(start, hex) + out

    legs = 1 + _returns(task, escort)
    needs: dict[Hex, float] = {}
    work = points_for_mines(state, task, escort)
    for unit, hex in joining:
        if hex not in needs:
            needs[hex] = legs * one_way(hex) + work
        if needs[hex] <= endurance(state, unit, hex, task.hex, task.refuel):
            yield unit.id


def itinerary(
    state: State, task: Task, waypoints: Waypoints, risks: Mapping[Hex, float] | None
) -> Itinerary:
    """For a task that is in range. To avoid `risks`, its legs share the range to spare."""
    sky, plot = airways(state), _plot(state, task, waypoints)
    slack, outward = min(plot.spare()), len(plot.out) - 1
    returns = any(member.returns for member in plot.members)
    legs = [*pairwise(plot.out), *(pairwise(plot.back) if returns else ())]
    paths = []
    for flown, (one, other) in enumerate(legs):
        if risks is None:
            paths.append(sky.shortest(one, other))
        else:
            direct = sky.distance(one, other)
            paths.append(sky.safest(one, other, direct + slack // (len(legs) - flown), risks))
            slack -= sky.length(one, paths[-1]) - direct
    return Itinerary(plot.start, sum(paths[:outward], ()), sum(paths[outward:], ()), slack, risks)


def possible_waypoints(state: State, task: Task, waypoints: Waypoints, leg: str) -> list[Hex]:
    """The hexes that could be the next waypoint of the leg `via` or `back`."""
    plot = _plot(state, task, waypoints)
    if not (task.missiles and leg == "via"):
        return _detours(plot, leg)
    # A waypoint in range becomes the place to fire from, and any other leaves that as it first was.
    firing = plot.firing_hexes()
    plot.out[-1] = plot.back[0] = _plot(state, task, Waypoints(form=waypoints.form)).out[-1]
    others = list(filterfalse(set(firing).__contains__, _detours(plot, leg)))

    def serves(hex: Hex) -> bool:
        plot.out[len(waypoints.via) + 1 :], plot.back[0] = (hex, hex), hex
        return min(plot.spare()) >= 0

    return others + list(filter(serves, firing))


def _detours(plot: _Plot, leg: str) -> list[Hex]:
    spare = zip(plot.members, plot.spare(), strict=True)
    *_, last, end = plot.out if leg == "via" else plot.back
    from_last, to_end = plot.sky.distances(last), plot.sky.distances(end)
    most = from_last[end] + min(left for member, left in spare if member.returns or leg == "via")
    by_way_of = zip(plot.sky.places, from_last.costs, to_end.costs, strict=True)
    hexes = [hex for hex, there, onward in by_way_of if there + onward <= most]
    return sorted(filter(plot.sky.is_open, hexes))
