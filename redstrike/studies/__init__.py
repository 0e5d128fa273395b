"""Many games, and their statistics."""

from redstrike.studies.simulation import simulate
from redstrike.studies.study import Study

__all__ = ["Study", "simulate"]
