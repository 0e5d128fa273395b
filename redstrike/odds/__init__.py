"""Exact odds, from bare numbers or from a side's view. `docs/odds.md` describes them."""

from redstrike.odds.battles import GroundOdds, battle_in_view, battle_of_numbers
from redstrike.odds.forms import in_both_forms
from redstrike.odds.runs import run_in_view
from redstrike.odds.salvos import MissileOdds, salvo_in_view, salvo_of_numbers
from redstrike.odds.shots import FireOdds, shot_in_view, shot_of_numbers
from redstrike.odds.tries import DetectionOdds, tries_of_numbers

__all__ = [
    "DetectionOdds",
    "FireOdds",
    "GroundOdds",
    "MissileOdds",
    "detection",
    "fire",
    "ground",
    "missile",
]

ground = in_both_forms("ground", battle_of_numbers, battle_in_view)
fire = in_both_forms("fire", shot_of_numbers, shot_in_view)
missile = in_both_forms("missile", salvo_of_numbers, salvo_in_view)
detection = in_both_forms("detection", tries_of_numbers, run_in_view)
