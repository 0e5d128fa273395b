"""Losing contact with detected ships, in the end stage [13.3, 24]."""

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.sea_events import ContactLost
from redstrike.model.ships import Ship
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.asking import D10
from redstrike.rules.sea.attempts import UMPIRE
from redstrike.rules.sea.detection import in_plain_sight, show_contacts
from redstrike.rules.sea.lookouts import is_watched
from redstrike.rules.sensors import by_summary


def lose_contact(state: State) -> Procedure[None]:
    """With each submarine that no enemy could now detect. Advanced detection adds surface ships,
    and submarines that roll their ECM or less.
    """
    advanced = by_summary(state)
    beaching = {state.ships[id].hex for id in state.sea.landings}
    stacks: dict[tuple[Side, Hex, bool], list[Ship]] = {}
    for ship in state.ships.values():
        could_hide = ship.submerged or (advanced and ship.hex not in beaching)
        if ship.detected and could_hide and not in_plain_sight(state, ship):
            stacks.setdefault((ship.side, ship.hex, ship.submerged), []).append(ship)
    lost: set[str] = set()
    for stack in stacks.values():
        watched = is_watched(state, stack[0])
        for ship in stack:
            if not watched or (advanced and (yield from _slips_away(ship))):
                lost.add(ship.id)
    for id in filter(lost.__contains__, list(state.ships)):
        state.mark_ship(id, detected=False)
        state.emit(ContactLost(rule="24" if advanced else "13.3", ship=id))
    show_contacts(state)


def _slips_away(ship: Ship) -> Procedure[bool]:
    """The roll is the umpire's, or it would tell the owner that an enemy is near."""
    if not ship.submerged or not (ecm := ship.factor("ecm")):
        return False
    roll: int = yield Roll(D10, "24", f"{ship.id} to break contact", seen_by=UMPIRE)
    return roll <= ecm
