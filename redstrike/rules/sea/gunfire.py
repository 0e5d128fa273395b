"""What ships add to a battle ashore [17.5, 17.10]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.engine.events import Modifier
from redstrike.model.battles import Battle
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.asking import HOLD, ask
from redstrike.rules.sea.detection import reveal


def gives_gunfire_support(state: State, side: Side, hex: Hex) -> bool:
    """Guns afloat within a hex of a battle count as artillery. They are detected first."""
    return any(ship.detected for ship in gunships(state, side, hex))


def gunships(state: State, side: Side, hex: Hex) -> list[Ship]:
    reach = state.scenario.tables.naval.gun_range
    return [
        ship
        for ship in state.ships_of(side)
        if ship.factor("bombardment") and state.scenario.theatre.in_range(ship.hex, hex, reach)
    ]


def landing_modifiers(state: State, attackers: Sequence[Unit]) -> list[Modifier]:
    """For troops who attack from a sea hex that they share with a surface action group [17.10]."""
    at_sea = [unit for unit in attackers if state.scenario.theatre.is_open_sea(unit.hex)]
    ships = (ship for unit in at_sea for ship in state.ships_in(unit.hex, unit.side))
    if any(ship.type.kind == "surface-group" and ship.detected for ship in ships):
        return [Modifier(state.scenario.tables.naval.escorted_landing, "escorted landing", "17.10")]
    return []


def open_fire_in_support(state: State, battle: Battle) -> Procedure[None]:
    """An undetected ship that could join in is detected if it does, so its owner chooses [13.2]."""
    for side in (battle.side, ENEMY[battle.side]) if state.ships else ():
        hidden = [ship for ship in gunships(state, side, battle.hex) if not ship.detected]
        if not hidden or gives_gunfire_support(state, side, battle.hex):
            continue
        option = yield from ask(
            side,
            "gunfire",
            "17.5",
            f"Support the battle for {battle.hex} with a ship's guns, which detects it, or hold",
            Options([HOLD], guns=[ship.id for ship in hidden]),
            about=[ship.id for ship in hidden],
            routines={"always": Option("guns", hidden[0].id), "never": HOLD},
        )
        reveal(state, state.find_ships([option.target or ""]))
