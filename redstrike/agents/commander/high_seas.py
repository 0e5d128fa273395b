"""In a long war the ocean-going forces seek out the enemy's carriers and convoys."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from redstrike.agents.commander import errands, gunnery
from redstrike.agents.commander.errands import ESCORTS, SCREENED, Errand
from redstrike.agents.commander.plot import Plot
from redstrike.board.hexes import Hex, is_operational
from redstrike.board.theatre import STRATEGIC_HEX
from redstrike.model.ships import Ship

A_LONG_WAR = 8  # turns in all. A shorter one is fought by the ships that are at hand
SEEKING_BATTLE = 0.3  # for each ship: less than a good attack, or a convoy's passage
STAND_OFF = 2 * STRATEGIC_HEX  # for a carrier, whose aircraft do its fighting
LONGEST_VOYAGE = 4  # turns


def offensive(plot: Plot, free: Sequence[Ship]) -> Errand | None:
    """An attack by any force that can make one, or else the advance of the strongest."""
    if plot.scenario.turns < A_LONG_WAR:
        return None
    room = plot.sea.activations_left[plot.side]
    forces = [force for force in _forces(plot, free) if len(force) <= room]
    attacks = (errand for force in forces for errand in _attacks(plot, force))
    advances = (_advance(plot, force) for force in forces)
    return errands.best_of(attacks) or next(filter(None, advances), None)


def _forces(plot: Plot, free: Sequence[Ship]) -> Iterator[list[Ship]]:
    """Each carrier or capital ship with its escorts, and each submarine alone."""
    idle = [s for s in free if not (is_operational(s.hex) or errands.is_bound(plot, s))]
    able, taken = {ship.id for ship in idle}, set[str]()
    for ship in sorted(idle, key=lambda ship: (not ship.type.is_carrier, not ship.type.capital)):
        if ship.id in taken or (errands.is_spent(ship) and not ship.type.is_carrier):
            continue
        mates = [mate for mate in plot.company(ship)[1:] if mate.id not in taken]
        screening = any(mate.type.kind in SCREENED for mate in mates)
        if ship.type.is_carrier or (ship.type.capital and not screening):
            escorts = [m for m in mates if m.type.kind == "surface-group" and m.id in able]
            force = [ship, *escorts[:ESCORTS]]
            taken.update(each.id for each in force)
            yield force
        elif ship.type.kind == "submarine":
            yield [ship]


def _attacks(plot: Plot, force: Sequence[Ship]) -> Iterator[Errand]:
    move = min(ship.movement_left for ship in force)
    reach = move + max(gunnery.weapon_range(plot, ship) for ship in force)
    if any(plot.theatre.distance(force[0].hex, ship.hex) <= reach for ship in plot.seen):
        yield from errands.attack(plot, force, plot.courses(force, limit=move))


def _prizes(plot: Plot, *, guessing: bool) -> list[Hex]:
    """The enemy's carriers and convoys: in sight, or under a contact where they began the war."""
    starts = plot.scenario.naval_setup
    suspects = (ship for ships in plot.suspects.values() for ship in ships)
    ships = [*plot.seen, *(s for s in suspects if guessing or s.hex == starts[s.id].hex)]
    return list(dict.fromkeys(ship.hex for ship in ships if ship.type.kind in SCREENED))


def _advance(plot: Plot, force: Sequence[Ship]) -> Errand | None:
    """Towards the nearest prize. Only a submarine goes after any contact that may be one."""
    first, distance = force[0], plot.theatre.distance
    if not (prizes := _prizes(plot, guessing=first.type.is_submarine)):
        return None
    prize = min(prizes, key=lambda hex: distance(first.hex, hex))
    gap = STAND_OFF * first.type.is_carrier
    limit = min(LONGEST_VOYAGE, plot.turns_left + 1) * min(ship.type.movement for ship in force)
    if not gap < distance(first.hex, prize) <= limit:
        return None
    if prize not in (courses := plot.courses(force, limit=limit, goals=[prize])):
        return None
    way = tuple(takewhile(lambda hex: distance(hex, prize) >= gap, courses.route(prize)))
    worth = SEEKING_BATTLE * len(force) - courses.risk[prize]
    ids = tuple(ship.id for ship in force)
    return errands.best_of([Errand(worth, "hunt", ids, way)]) if way else None
