"""Making a scenario in Python, and writing it out."""

import os

from redstrike.model.scenario import Scenario


def new_scenario(**keys: object) -> Scenario:
    raise NotImplementedError


def save_scenario(scenario: Scenario, path: str | os.PathLike[str]) -> None:
    raise NotImplementedError
