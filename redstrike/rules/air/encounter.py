"""Everything that is in the air while one mission flies, and how each part goes home [14.2]."""

from functools import lru_cache

from attrs import Factory, define

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.model.state import State
from redstrike.rules.air import neutrals, watchers
from redstrike.rules.air.airways import airways
from redstrike.rules.air.bases import aloft
from redstrike.rules.air.detection import detect, is_seen_by_neutral, scan
from redstrike.rules.air.flak import fire, guns_on
from redstrike.rules.air.landing import land
from redstrike.rules.air.sortie import DEFENSIVE, Sortie
from redstrike.rules.air.tasks import Task


@lru_cache(maxsize=16)
def _joined(areas: tuple[frozenset[Hex], ...]) -> frozenset[Hex]:
    """The stations stay where they are from one mission to the next."""
    return frozenset().union(*areas)


@define(eq=False)
class Encounter:
    state: State
    stations: list[Sortie]  # the defender's patrols and early warning
    near_stations: frozenset[Hex]  # elsewhere, they and the mission can't meet
    horizon: int  # beyond this range, the mission and its pursuer can't see or hit each other
    stragglers: list[Sortie] = Factory(list)  # the mission's parts that have yet to fly home
    returning: list[Sortie] = Factory(list)  # interceptors
    company: list[Sortie] = Factory(list)  # every one that has been in the air
    lent: list[str] = Factory(list)  # a neutral's air units, in the hands of the other side

    def __attrs_post_init__(self) -> None:
        for station in self.stations:
            station.join(self.company)

    @classmethod
    def against(cls, state: State, task: Task) -> "Encounter":
        flights = [flight for flight in state.flights.values() if flight.side != task.side]
        tables, stations = state.scenario.tables, [Sortie.on_station(state, f) for f in flights]
        sight = watchers.sight(state, task.side, task.units + task.escorts)
        horizon = max(
            [sight, *(len(state.air[id].type.long_range) for id in task.units + task.escorts)]
        )
        areas = (
            airways(state).around(
                each.hex,
                max(horizon, tables.air.patrols.radius + len(each.aircraft[0].type.long_range)),
            )
            for each in stations
        )
        return cls(state, stations, _joined(tuple(areas)), horizon)

    def sort_out(self, sortie: Sortie) -> None:
        """Units that were hit abort. With no one left to carry the mission out, all go home."""
        aborting, sortie.aborting = sortie.aborting, []
        if sortie.homeward or not sortie.units:
            return
        if all(id in aborting for id in sortie.principals):
            self.turn_home(sortie)
        elif aborting:
            part = sortie.split_off(aborting)
            self._queue(part)
            self.turn_home(part)

    def regroup(self, quarry: Sortie) -> None:
        """After friendly fire, which may hit a flight that was no gun's target [30.5]."""
        if self.state.scenario.plays("friendly-fire"):
            if quarry.aborting:
                self.sort_out(quarry)
            if pursuer := quarry.pursuer:
                self.review_pursuit(quarry, pursuer)

    def review_pursuit(self, quarry: Sortie, pursuer: Sortie) -> None:
        self.sort_out(pursuer)
        if pursuer.homeward or not pursuer.units:
            self.call_off(quarry)

    def alert_neutrals(self, intruder: Sortie, country: str) -> None:
        """One that has an air force sees intruders as a working sector does, and defends itself."""
        state = self.state
        if is_seen_by_neutral(intruder, country):
            intruder.reveal(f"the radars of {country}", neutrals.RULE)
        if len(intruder.route) > 1 and neutrals.violated(state, intruder.route[-2]) != country:
            intruder.ignored = False
        if intruder.detected:
            defenders = neutrals.defenders(state, intruder.hex)
            self.lent += neutrals.lend(state, defenders, intruder.enemy)

    def stand_neutrals_down(self) -> None:
        """Those that are on the ground are no longer the other side's."""
        flying = aloft(self.state)
        neutrals.give_back(self.state, [id for id in self.lent if id not in flying])
        self.lent = [id for id in self.lent if id in flying]

    def turn_home(self, sortie: Sortie) -> None:
        """To each unit's own base. A ferried unit that can't get back goes on."""
        sky, groups = airways(self.state), dict[str, list[str]]()
        for id in sortie.units:
            if sky.distance(sortie.hex, sortie.homes[id]) > sortie.range_left.get(id, 9999):
                sortie.homes[id] = sortie.task.hex
            groups.setdefault(sortie.homes[id], []).append(id)
        for hex, ids in list(groups.items())[1:]:
            part = sortie.split_off(ids)
            part.head_for(hex)
            self._queue(part)
        if groups:
            sortie.head_for(next(iter(groups)))

    def drop_the_lost(self) -> None:
        """Early warning is lost with its carrier, even in the middle of a mission [16.4.3.1]."""
        for station in self.stations:
            if station.id not in self.state.flights:
                station.units = []

    def _queue(self, part: Sortie) -> None:
        (self.returning if part.mission in DEFENSIVE else self.stragglers).append(part)

    def call_off(self, quarry: Sortie) -> None:
        """The interception is over, and another may start before this one lands [16.3.1]."""
        if (pursuer := quarry.pursuer) and pursuer.units:
            self.returning.append(pursuer)
            self.turn_home(pursuer)
        quarry.pursuer = None

    def bring_back(self, hexes: int | None = None) -> Procedure[None]:
        """Returning interceptors fly so many hexes, or all the way."""
        for sortie in list(self.returning):
            for hex in sortie.ahead[:hexes]:
                if sortie.units:
                    sortie.enter(hex)
                    yield from run_the_gauntlet(sortie)
            del sortie.ahead[:hexes]
            if not (sortie.ahead and sortie.units):
                self.returning.remove(sortie)
                yield from land(sortie)


def run_the_gauntlet(sortie: Sortie) -> Procedure[None]:
    """What a flight that can't be intercepted meets in a hex [13.2, 15.7]."""
    if not sortie.detected:
        yield from detect(sortie)
    if sortie.state.ships:
        yield from scan(sortie)
    if guns := guns_on(sortie):
        yield from fire(sortie, guns)
