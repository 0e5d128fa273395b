"""Made-up ships on the bundled maps."""

from functools import cache
from pathlib import Path

from seas import at_sea, seas

import redstrike as rs


@cache
def _both_maps():
    return rs.load_scenario(Path(__file__).with_name("atlantic.yaml"))


def atlantic(nato=None, wp=None, **changes):
    """The Pact's first segment, with ships as `seas.ship` describes them."""
    placed = {id: each["hex"] for id, each in ((nato or {}) | (wp or {})).items()}
    anywhere = [
        {id: each | {"hex": "0505"} for id, each in (side or {}).items()} for side in (nato, wp)
    ]
    made = seas(*anywhere, tables=changes.get("tables", {})).to_dict()
    setup = {id: made["naval_setup"][id] | {"hex": hex} for id, hex in placed.items()}
    fleets = {key: made[key] for key in ("ship_classes", "naval_units")}
    return at_sea(rs.vary(_both_maps(), naval_setup=setup, **fleets, **changes))
