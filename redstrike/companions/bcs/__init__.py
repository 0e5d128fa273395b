"""An assistant for a game of the Battalion Combat Series v2.0 that is played on the table.

The series is by Dean Essig, and is published by The Gamers. This is unofficial, and has only the
charts: you need the rulebook, a map and counters. See docs/bcs.md.
"""

from redstrike.companions.bcs.barrage import Barrage
from redstrike.companions.bcs.combat import Combat
from redstrike.companions.bcs.engagement import Engagement
from redstrike.companions.bcs.fatigue import Fatigue, SecondActivation
from redstrike.companions.bcs.formations import load_setup
from redstrike.companions.bcs.game import Game
from redstrike.companions.bcs.prepared_defense import PreparedDefense
from redstrike.companions.bcs.retreat import Retreat
from redstrike.companions.bcs.snafu import Snafu, SnafuEffects
from redstrike.companions.bcs.stopping import Stopping
from redstrike.companions.bcs.supply import Isolation, LegalHex, OptimalDistance, SafePath
from redstrike.companions.bcs.tables import load_tables
from redstrike.engine.decisions import IllegalOrder
from redstrike.engine.problems import DataError

__all__ = [
    "Barrage",
    "Combat",
    "DataError",
    "Engagement",
    "Fatigue",
    "Game",
    "IllegalOrder",
    "Isolation",
    "LegalHex",
    "OptimalDistance",
    "PreparedDefense",
    "Retreat",
    "SafePath",
    "SecondActivation",
    "Snafu",
    "SnafuEffects",
    "Stopping",
    "load_setup",
    "load_tables",
]
