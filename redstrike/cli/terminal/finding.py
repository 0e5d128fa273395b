"""The units, ships and places that a person names."""

from redstrike.board.hexes import Hex, parse_hex, parse_location
from redstrike.cli.output import BadInput
from redstrike.model.ships import Ship
from redstrike.model.units import Unit
from redstrike.views.view import View


def find_unit(view: View, id: str) -> Unit:
    if not id:
        raise BadInput("Name a unit; `units` and `fleet` list them.")
    for transport, landing in view.sea.landings.items():
        if landing.unit == id.upper():
            raise BadInput(f"{landing.unit} is at sea, aboard {transport}")
    try:
        return view.unit(id)
    except KeyError as error:
        raise BadInput(error.args[0]) from None


def is_ship(view: View, id: str) -> bool:
    return id in view.scenario.naval_setup or any(ship.id == id for ship in view.sea.ships())


def find_ship(view: View, id: str) -> Ship:
    try:
        return view.sea.ship(id)
    except KeyError as error:
        raise BadInput(error.args[0]) from None


def find_place(view: View, text: str) -> Hex:
    if (place := parse_location(text)) not in view.scenario.theatre:
        raise BadInput(f"{place} is not on this scenario's map")
    return place


def find_hex(view: View, text: str) -> Hex:
    if (hex := parse_hex(text)) not in view.scenario.sky.board.hexes:
        raise BadInput(f"{hex} is not on this scenario's map")
    return hex
