"""In port and at sea, and the reloading of missiles [7.1.2, 17.2, 17.3.1.2]."""

from functools import partial

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.sea_events import ShipModeChanged
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.model.state import State
from redstrike.rules.asking import END, NAMED_TWICE, ask
from redstrike.rules.sea.convoys import destinations
from redstrike.rules.sea.detection import reveal, settle
from redstrike.rules.sea.force import not_afloat
from redstrike.rules.sea.waters import has_working_port
from redstrike.rules.supply import add_supply_points

RULE = "17.2"


def assign_ship_modes(state: State) -> Procedure[None]:
    """Both sides choose unseen. A ship can't stay in a port that no longer works."""
    changing = [
        ship.id
        for ship in state.ships.values()
        if ship.in_port and not has_working_port(state, ship.side, ship.hex)
    ]
    for side in (state.initiative, ENEMY[state.initiative]):
        changing += yield from _choose(state, side)
    for ship in state.find_ships(changing):
        _change_mode(state, ship)
    settle(state, state.find_ships(changing))


def _choose(state: State, side: Side) -> Procedure[list[str]]:
    chosen: list[str] = []
    fleet = [ship for ship in state.ships_of(side) if has_working_port(state, side, ship.hex)]
    free = {ship.id: Option("undock" if ship.in_port else "dock", ship.id) for ship in fleet}
    laden = [s.id for s in fleet if not s.in_port and s.hex in destinations(state, s)]
    while free:
        option = yield from ask(
            side,
            "ship-mode",
            "7.1.2",
            "Bring a ship into port or send one to sea, or end",
            Options([END, *free.values()]),
            explain=partial(_explain, state, side, chosen),
            routines={"dock-convoys": next((free[id] for id in laden if id in free), END)},
        )
        if not option.target:
            break
        chosen.append(option.target)
        del free[option.target]
    return chosen


def _explain(state: State, side: Side, chosen: list[str], option: Option) -> Refusal | None:
    if option.verb not in ("dock", "undock"):
        return None
    if refusal := not_afloat(state, side, option.target):
        return refusal
    ship = state.ships[option.target or ""]
    if ship.id in chosen:
        return NAMED_TWICE
    if ship.in_port == (option.verb == "dock"):
        return Refusal(RULE, f"it is already {'in port' if ship.in_port else 'at sea'}")
    return Refusal("17.2.2", f"{ship.hex} has no friendly working port")


def _change_mode(state: State, ship: Ship) -> None:
    """It is detected in port, and undetected when it leaves [17.2.1, 17.2.2]."""
    entering = not ship.in_port
    state.mark_ship(ship.id, in_port=entering, detected=entering and ship.detected)
    if entering:
        reveal(state, [state.ships[ship.id]])
    state.emit(ShipModeChanged(rule=RULE, ship=ship.id, hex=ship.hex, in_port=entering))


def cast_off(state: State) -> None:
    """Ships put to sea, at no cost, as enemy troops enter their port [17.2.2]."""
    moored = [ship for ship in state.ships.values() if ship.in_port]
    leaving = [ship for ship in moored if state.control.get(ship.hex) == ENEMY[ship.side]]
    for ship in leaving:
        _change_mode(state, ship)
    settle(state, state.find_ships(ship.id for ship in leaving))


def reload(state: State) -> Procedure[None]:
    """In the supply phase, in a working port, a shot at a time [17.3.1.2]."""
    cost = state.scenario.tables.naval.reload_cost
    for side in SIDES:
        while state.supply_points[side] >= cost and (
            short := [
                ship.id
                for ship in state.ships_of(side)
                if ship.in_port and ship.shots_fired and has_working_port(state, side, ship.hex)
            ]
        ):
            option = yield from ask(
                side,
                "reload",
                "17.3.1.2",
                f"Reload one shot of a ship's missiles for {cost} supply, or end",
                Options([END], reload=short),
                about=short,
                routines={"all": Option("reload", short[0]), "never": END},
            )
            if not (id := option.target):
                break
            state.mark_ship(id, shots_fired=state.ships[id].shots_fired - 1)
            add_supply_points(state, side, -cost, f"missiles for {id}", "17.3.1.2")
