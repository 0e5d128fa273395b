"""Screening forces: surface action groups stand between the enemy and their stack [17.9]."""

from collections import Counter
from collections.abc import Sequence

from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.engine.events import Modifier
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.asking import ask
from redstrike.rules.sea.damage import hit_ship

RULE = "17.9"


def company(state: State, ship: Ship) -> list[Ship]:
    """The ships that defend together with it. A submarine is alone, unless in port [17.2.2]."""
    if ship.submerged:
        return [ship]
    return [
        other
        for other in state.ships_in(ship.hex, ship.side)
        if not other.submerged and (other.in_port, other.detected) == (ship.in_port, ship.detected)
    ]


def _groups(ships: Sequence[Ship]) -> list[Ship]:
    return [ship for ship in ships if ship.type.kind == "surface-group"]


def is_screened(state: State, ship: Ship) -> bool:
    """Whether an attack must go to one of its escorts instead."""
    groups = _groups(company(state, ship))
    return bool(groups) and ship not in groups


def defence(state: State, ship: Ship) -> tuple[int, tuple[Modifier, ...]]:
    """The best ECM in its stack, and the modifier to that roll. A lone group screens no one.

    A submarine in port has no ECM, for itself or for others [17.1.3].
    """
    if ship.type.is_submarine:
        return (0 if ship.in_port else ship.factor("ecm")), ()
    ships = company(state, ship)
    value = len(_groups(ships)) * state.scenario.tables.naval.screen if len(ships) > 1 else 0
    modifiers = (Modifier(value, "screening force", RULE),) if value else ()
    return max(each.factor("ecm") for each in ships if not each.type.is_submarine), modifiers


def place_missile_hits(state: State, side: Side, target: Ship, hits: int) -> Procedure[None]:
    """Of a missile from the table: the screen takes the first, and `side` places the rest."""
    stack, placed = company(state, target), Counter[str]()
    for left in range(hits, 0, -1):
        if not (afloat := [ship for ship in stack if ship.hits + placed[ship.id] < ship.type.hits]):
            break
        ids = [ship.id for ship in (left == hits and _groups(afloat)) or afloat]
        option = yield from ask(
            side,
            "aim",
            RULE,
            f"Choose the enemy ship that takes a hit ({left} to place)",
            Options(hit=ids),
            about=ids,
            routines={"as-tasked": Option("hit", target.id if target.id in ids else ids[0])},
        )
        placed[option.target or ""] += 1
    for id, taken in placed.items():  # together, so that a carrier's wing shares them [17.1.1.3]
        yield from hit_ship(state, id, taken)
