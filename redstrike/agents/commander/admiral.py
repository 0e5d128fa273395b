"""The Commander at sea: it picks the next force to sail, and steers it through its errand."""

from collections.abc import Sequence

from redstrike.agents.commander import errands
from redstrike.agents.commander.errands import WORTH_SAILING, Errand
from redstrike.agents.commander.landings import landings
from redstrike.agents.commander.minefields import Minefields
from redstrike.agents.commander.plot import Plot
from redstrike.agents.commander.sea_reactions import best_target, shore_target
from redstrike.agents.commander.situation import offered
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, Option
from redstrike.model.ships import Ship, transport_id
from redstrike.rules.asking import STOP

_NO_ERRAND = Errand(0, "attack", (), ())


class Admiral:
    def __init__(self) -> None:
        self._errand = _NO_ERRAND
        self._last_seen: Hex | None = None  # where the force was at its last decision

    def next_force(self, plot: Plot, decision: Decision) -> Option | None:
        free = [plot.sea.ship(id) for id in offered(decision, "sail")]
        troops = {transport_id(id): plot.view.unit(id) for id in offered(decision, "embark")}
        choices = [*landings(plot, list(troops.values()), free), errands.best_errand(plot, free)]
        best = max(filter(None, choices), key=lambda e: e.worth / len(e.ships), default=None)
        if not best or best.worth < WORTH_SAILING:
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
