"""The Commander at sea: it picks the next force to sail, and steers it through its errand."""

from collections.abc import Sequence
from typing import NamedTuple

from redstrike.agents.commander import errands, high_seas
from redstrike.agents.commander.agenda import Agenda
from redstrike.agents.commander.errands import WORTH_SAILING, Errand
from redstrike.agents.commander.landings import landings
from redstrike.agents.commander.maritime_air import MaritimeAir
from redstrike.agents.commander.minefields import Minefields
from redstrike.agents.commander.plot import Plot
from redstrike.agents.commander.sea_reactions import best_target, shore_target
from redstrike.agents.commander.situation import Situation, offered
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, Option
from redstrike.model.phases import PHASES, TURN
from redstrike.model.ships import Ship, transport_id
from redstrike.rules.asking import STOP
from redstrike.rules.orders import Order

SHIPS_WEIGHED = 6  # in a segment: no more than five may sail [11.3]
IN_TURN = 2  # of those, the ones that may be far from any enemy
_NO_ERRAND = Errand(0, "attack", (), ())


class _Sortie(NamedTuple):
    worth: float  # for each activation
    errand: Errand


class Admiral:
    """Of one segment."""

    def __init__(self, situation: Situation) -> None:
        self._finished = False
        self._air = MaritimeAir()
        self._agenda: Agenda[str] = Agenda(0)  # of ships
        self._in_sight: set[str] | None = None  # the enemy's ships, when that was drawn up
        self._errand = _NO_ERRAND
        self._last_seen: Hex | None = None  # where the force was at its last decision

    def next_order(self, situation: Situation, decision: Decision) -> Option | Order | None:
        """Aircraft find and strike, and then ships sail."""
        if self._finished or not (situation.scenario.naval_setup or offered(decision, "embark")):
            return None
        plot = Plot(situation)
        order = self._air.next_order(plot, decision) or self._next_force(plot, decision)
        self._finished = order is None
        return order

    def _best_sortie(self, plot: Plot, free: list[Ship], leaving: set[str]) -> Errand | None:
        spare, fields = {s.id: s for s in free if s.id not in leaving}, Minefields(plot)
        seen = {ship.id for ship in plot.seen}
        if self._in_sight is None or not (seen <= self._in_sight or plot.situation.is_a_theatre):
            self._in_sight, self._agenda = seen, Agenda(0, _likeliest(plot, list(spare.values())))

        def weigh(id: str) -> _Sortie | None:
            if id not in spare:
                return None
            best = errands.best_of(errands.sorties(fields, spare[id], free, leaving))
            return best and _Sortie(best.worth / len(best.ships), best)

        sortie = self._agenda.best(weigh)
        return sortie and sortie.errand

    def _next_force(self, plot: Plot, decision: Decision) -> Option | None:
        free = [plot.sea.ship(id) for id in offered(decision, "sail")]
        troops = {transport_id(id): plot.view.unit(id) for id in offered(decision, "embark")}
        passages, leaving = errands.passages(plot, free)
        assaults = landings(plot, list(troops.values()), free)
        offensive = high_seas.offensive(plot, [ship for ship in free if ship.id not in leaving])
        sortie = self._best_sortie(plot, free, leaving)
        best = errands.best_of([*assaults, *passages, sortie, offensive])
        if not best:
            return None
        self._errand, first = best, best.ships[0]
        self._last_seen = troops[first].hex if best.beach else plot.sea.ship(first).hex
        return Option("embark", troops[first].id) if best.beach else Option("sail", first)

    def steer(self, plot: Plot, decision: Decision) -> Option:
        """Gather the force, fight and work mines where that pays, and otherwise keep on."""
        ships = [ship for ship in plot.ours if ship.id in decision.about]
        if not {*decision.about} & {*self._errand.ships}:  # someone else began this move
            self._errand = _NO_ERRAND._replace(ships=tuple(decision.about))
        errand = self._errand
        if (here := ships[0].hex) != self._last_seen and here in errand.route:
            errand = errand._replace(route=errand.route[errand.route.index(here) + 1 :])
        self._errand, self._last_seen = errand, here
        if joining := [id for id in offered(decision, "add") if id in errand.ships]:
            return Option("add", joining[0])
        if errand.purpose == "hunt" and (decision.kind == "sighting" or not errand.route):
            self._think_again(plot, ships)
        if leg := self._next_leg(plot, decision):
            return Option("to", leg)
        if (beach := Option("land", errand.beach)) in decision.options:
            return beach
        if target := best_target(plot, ships, offered(decision, "attack")):
            return Option("attack", target)
        fields, zone = Minefields(plot), plot.theatre.zone(ships[0].hex)
        for verb in ("lay", "clear"):
            if (able := offered(decision, verb)) and fields.gain(verb, zone) > 0:
                return Option(verb, able[0])
        target = shore_target(plot, ships, offered(decision, "attack"))
        return Option("attack", target) if target else STOP

    def _think_again(self, plot: Plot, ships: Sequence[Ship]) -> None:
        """A hunt becomes an attack on what it has found."""
        attacks = errands.attack(plot, ships, plot.courses(ships))
        best = max(attacks, key=lambda errand: errand.worth, default=None)
        if best and best.worth >= WORTH_SAILING:
            self._errand = best

    def _next_leg(self, plot: Plot, decision: Decision) -> Hex | None:
        """One strategic hex, or as far as the route stays in one zone, so that it keeps to it."""
        ahead, zone = self._errand.route, plot.theatre.zone
        reach, leg = set(offered(decision, "to")), None
        for hex in ahead:
            if hex not in reach or (leg and (not zone(hex) or zone(hex) != zone(leg))):
                break
            leg = hex
        return leg


def _likeliest(plot: Plot, ships: list[Ship]) -> list[str]:
    """Those nearest to the enemy. A few others take it in turns, for the quieter errands."""
    hostile = {*plot.suspects, *(ship.hex for ship in plot.seen)}

    def remoteness(ship: Ship) -> int:
        return min((plot.theatre.distance(ship.hex, hex) for hex in hostile), default=0)

    if len(ships) <= SHIPS_WEIGHED or not plot.situation.is_a_theatre:
        return [ship.id for ship in ships]
    ready = sorted(ships, key=lambda ship: (errands.is_spent(ship), remoteness(ship)))
    near, others = ready[: SHIPS_WEIGHED - IN_TURN], ready[SHIPS_WEIGHED - IN_TURN :]
    first = IN_TURN * (plot.view.turn * len(TURN) + TURN.index(PHASES[plot.view.phase]))
    quiet = (others[(first + n) % len(others)] for n in range(IN_TURN))
    return [ship.id for ship in (*near, *quiet)]
