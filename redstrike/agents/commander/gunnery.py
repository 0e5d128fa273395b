"""What a fight between ships is worth, in victory points, and from where to begin it."""

from collections.abc import Iterator, Sequence

from redstrike.agents.commander.plot import Plot
from redstrike.board.hexes import Hex
from redstrike.model.sea_tables import Lookout, Quarry
from redstrike.model.ships import Ship
from redstrike.rules.air.shots import mean_hits
from redstrike.rules.asking import D10

UNSEEN_REPLY = 0.6  # the chance that a ship which fires from close by is found and fired on
CAUTION = 0.8  # the weight of return fire: an enemy that is left alone may well fire first


def _factors(plot: Plot, ship: Ship, hex: Hex, target: Ship, at: Hex) -> Iterator[int]:
    """Of each weapon that would bear, were the two in these hexes [17.3]."""
    theatre, type = plot.theatre, ship.type
    torpedoes = (ship.submerged or target.submerged) and not target.in_port
    if torpedoes and theatre.in_range(hex, at, type.anti_submarine_range):
        yield ship.factor("anti_submarine") * theatre.torpedo_run(hex, at)
    if target.submerged:
        return
    if not ship.submerged and theatre.in_range(hex, at, plot.scenario.tables.naval.gun_range):
        yield ship.factor("bombardment")
    if ship.shots_left and not target.in_port and type.anti_ship:
        # From the target outwards, since the answer is then kept for every other hex.
        yield ship.factor("anti_ship") * theatre.by_water(at, hex, type.anti_ship_range)


def _screen(stack: Sequence[Ship]) -> list[Ship]:
    return [ship for ship in stack if ship.type.kind == "surface-group"]


def _hits(plot: Plot, factor: int, stack: Sequence[Ship]) -> float:
    tables, ecm = plot.scenario.tables, max(ship.factor("ecm") for ship in stack)
    screened = ecm and ecm - tables.naval.screen * len(_screen(stack))
    return mean_hits(tables.resolution, "air", factor, ecm=screened)


def exposed(plot: Plot, ships: Sequence[Ship]) -> list[Ship]:
    """Those that no screen stands before [17.9]."""
    return [s for s in ships if s.type.kind == "surface-group" or not _screen(plot.company(s))]


def reply(plot: Plot, ship: Ship, hex: Hex, target: Ship) -> float:
    """What the ship stands to lose to return fire, if it attacks from a hex."""
    factor = max(_factors(plot, target, target.hex, ship, hex), default=0)
    gap = plot.theatre.distance(hex, target.hex)
    seen = 1 if ship.detected or not gap else UNSEEN_REPLY * bool(chance(plot, target, ship, gap))
    return CAUTION * seen * plot.stakes.harm(ship, _hits(plot, factor, plot.company(ship)))


def exchange(plot: Plot, ship: Ship, hex: Hex, target: Ship) -> float:
    """The gain less the loss, or nothing if it could not fire."""
    if not (factor := max(_factors(plot, ship, hex, target, target.hex), default=0)):
        return 0
    gain = plot.stakes.harm(target, _hits(plot, factor, plot.company(target)))
    return gain - reply(plot, ship, hex, target)


def broadside(plot: Plot, ships: Sequence[Ship], hex: Hex, targets: Sequence[Ship]) -> float:
    """With each ship firing on its best target, or holding its fire."""
    return sum(max([0, *(exchange(plot, ship, hex, t) for t in targets)]) for ship in ships)


def chance(plot: Plot, watcher: Ship, ship: Ship, gap: int = 0) -> float:
    """Of one attempt at detection, from this many hexes [13.2]."""
    lookout: Lookout = "submarine" if watcher.submerged else "surface"
    quarry: Quarry = "submarine" if ship.submerged else "surface"
    sensor = plot.scenario.tables.naval.detection[watcher.side][lookout].get(quarry)
    return sensor.needed / D10 if sensor and gap <= sensor.range else 0


def prospect(plot: Plot, ships: Sequence[Ship], contact: Hex) -> float:
    """Of closing a contact and attacking whatever is found there."""

    def worth(suspect: Ship) -> float:
        missed = 1.0
        for ship in ships:
            missed *= 1 - chance(plot, ship, suspect)
        return (1 - missed) * broadside(plot, ships, contact, [suspect])

    suspects = plot.suspects[contact]
    return sum(map(worth, suspects)) / len(suspects)


def weapon_range(plot: Plot, ship: Ship) -> int:
    missiles = ship.type.anti_ship_range if ship.shots_left else 0
    return max(missiles, ship.type.anti_submarine_range, plot.scenario.tables.naval.gun_range)
