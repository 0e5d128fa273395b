"""A position as a scenario."""

from redstrike.model.scenario import Scenario
from redstrike.model.state import State


def scenario_of(state: State) -> Scenario:
    raise NotImplementedError
