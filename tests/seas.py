"""Made-up fleets, on the plain of `field.yaml` with its middle flooded.

Columns 03 to 16 are open sea. Columns 02 and 17 are coasts, with a port in row 05. The sea zone
`west` ends at column 09, and `east` has the rest.
"""

from field import field, skip_to
from skies import skies

import redstrike as rs

# No weapon or ECM that a test does not ask for, so that it rolls only the dice that it is about.
CLASSES = {
    "group": {"kind": "surface-group", "movement": 40, "hits": 5},
    "carrier": {"kind": "carrier", "movement": 40, "hits": 5, "deck": 4},
    "boat": {"kind": "submarine", "movement": 30, "hits": 3},
    "convoy": {"kind": "convoy", "movement": 20, "hits": 3},
    "tender": {"kind": "auxiliary", "movement": 40, "hits": 5},
}
HEXES = {
    f"{row:02}{column:02}": {"zone": "west" if column < 10 else "east"}
    | ({} if column in (2, 17) else {"terrain": "sea", "country": None})
    for row in range(1, 10)
    for column in range(2, 18)
}
CHART = {
    "sea_zones": {"west": "West Sea", "east": "East Sea"},
    "ports": {
        "westport": {"name": "Westport", "hex": "0502"},
        "eastport": {"name": "Eastport", "hex": "0517"},
    },
}
_DEPLOYMENT = ("hex", "turn", "in_port", "detected", "hits", "cargo")


def ship(type, hex=None, **more):
    """`more` holds keys of its set-up (detected, hits...) and ratings of its own (ecm...)."""
    return {"type": type, **({"hex": hex} if hex else {}), **more}


def seas(nato_ships=None, wp_ships=None, *, hexes=None, **changes):
    """With `nato_air` or `wp_air`, it also has what `skies` adds."""
    classes, units, setup = {}, {}, {}
    for side, fleet in (("nato", nato_ships), ("wp", wp_ships)):
        for id, given in (fleet or {}).items():
            ratings = {k: v for k, v in given.items() if k not in (*_DEPLOYMENT, "type")}
            classes[id.lower()] = CLASSES[given["type"]] | ratings
            units[id] = {"side": side, "type": id.lower()}
            setup[id] = {k: v for k, v in given.items() if k in _DEPLOYMENT}
    ground = {hex: HEXES.get(hex, {}) | (hexes or {}).get(hex, {}) for hex in HEXES | (hexes or {})}
    chart = CHART | {"hexes": ground} | changes.pop("map", {})
    make = skies if {"nato_air", "wp_air"} & {*changes} else field
    return make(ship_classes=classes, naval_units=units, naval_setup=setup, map=chart, **changes)


def at_sea(scenario, *dice, activations=10):
    """A game at the Pact's first segment, with five activations a side and then these dice."""
    navies = {unit.side for unit in scenario.naval_units.values()}
    navies |= {side for side in scenario.sides if scenario.side(side).amphibious_transport}
    game = rs.Game(scenario, seed=1, dice=[activations] * len(navies))
    skip_to(game, "first-initiative").fix_dice(*dice)
    return game


def do(game, *orders):
    for order in orders:
        game.apply(order)
    return game


def afloat(game, id):
    return game.view().sea.ship(id)


def rolls(game, about):
    return [e.face for e in game.events if e.kind == "rolled" and about in e.purpose]
