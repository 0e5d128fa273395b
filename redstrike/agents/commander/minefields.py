"""Where mines help and where they hinder: they sink friend and foe alike [17.7]."""

from collections import Counter
from functools import cached_property

from redstrike.agents.commander.plot import Plot
from redstrike.agents.commander.situation import marines
from redstrike.agents.commander.stakes import AS_A_WEAPON
from redstrike.model.sides import Side

A_CONTACT = 2.0  # the worth of a hit on whatever it is
A_PORT_SHUT = 2.0
UNDER_WAY = 0.6  # the chance that a ship moves in a turn
TURNS_AHEAD = 2


class Minefields:
    def __init__(self, plot: Plot) -> None:
        self.plot, self.table = plot, plot.scenario.tables.naval.mines

    def _traffic(self, side: Side) -> dict[str | None, float]:
        """By zone, the worth of a hit on each of a side's ships that will pass through it."""
        plot, zone = self.plot, self.plot.theatre.zone
        passing = [(zone(s.hex), UNDER_WAY * plot.stakes.harm(s, 1)) for s in plot.sea.ships(side)]
        if side == plot.enemy:
            passing += [(zone(hex), UNDER_WAY * A_CONTACT) for hex in plot.sea.contacts(side)]
        gone = {*plot.sea.sunk, *plot.sea.unloaded}
        for id, entry in plot.scenario.naval_setup.items():
            if entry.cargo and id not in gone and plot.scenario.naval_units[id].side == side:
                port, ship = plot.theatre.ports[entry.cargo.port], plot.scenario.ship(id, hex="")
                passing.append((zone(port.hex), plot.stakes.harm(ship, 1)))
        if plot.scenario.side(side).amphibious_transport:
            beaches = plot.situation.brief.beaches[side]
            a_hit = AS_A_WEAPON["amphibious"] / plot.scenario.tables.naval.transport.hits
            for unit in marines(plot.view.units(side)):
                if plot.sea.has_working_port(side, unit.hex):
                    passing += [
                        (each, a_hit) for each in sorted({*beaches, zone(unit.hex)}, key=str)
                    ]
        traffic: dict[str | None, float] = {}
        for each, worth in passing:
            traffic[each] = traffic.get(each, 0) + worth
        return traffic

    @cached_property
    def _balance(self) -> dict[str | None, float]:
        theirs, ours = self._traffic(self.plot.enemy), self._traffic(self.plot.side)
        return {zone: theirs.get(zone, 0) - ours.get(zone, 0) for zone in theirs | ours}

    @cached_property
    def _ports(self) -> Counter[str | None]:
        """By zone, how many more the enemy has than we do."""
        plot, ports = self.plot, Counter[str | None]()
        for port in plot.scenario.board.ports.values():
            if holder := plot.view.control(port.hex):
                ports[plot.theatre.zone(port.hex)] += 1 if holder == plot.enemy else -1
        return ports

    def _of_level(self, zone: str, level: int) -> float:
        turns = min(TURNS_AHEAD, self.plot.turns_left + 0.5)
        shut = level >= self.table.shut_ports_at and self.plot.turns_left > 0
        sinkings = turns * self.plot.mine_hits(level) * self._balance.get(zone, 0)
        return sinkings + A_PORT_SHUT * shut * self._ports[zone]

    def gain(self, verb: str, zone: str | None) -> float:
        """Of one level, laid (`lay`) or swept (`clear`)."""
        level = self.plot.sea.mines.get(zone or "", 0)
        after = level + 1 if verb == "lay" else level - 1
        if not zone or not 0 <= after <= self.table.most:
            return 0
        points = self.plot.stakes.for_mines(self.plot.side, zone) if verb == "lay" else 0
        return points + self._of_level(zone, after) - self._of_level(zone, level)
