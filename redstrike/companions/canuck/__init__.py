"""Operation Canuck, Brian Train's solitaire game of the partisans around Alba in 1945."""

from redstrike.companions.canuck.agents import Random, Sensible, play
from redstrike.companions.canuck.game import Game
from redstrike.companions.canuck.map import Map, load_map
from redstrike.companions.canuck.pieces import Force
from redstrike.companions.canuck.position import Result
from redstrike.companions.canuck.view import View

__all__ = ["Force", "Game", "Map", "Random", "Result", "Sensible", "View", "load_map", "play"]
