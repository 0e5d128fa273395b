"""Making a scenario in Python, and writing it out."""

import os
from pathlib import Path

from redstrike.engine.atomic import write_whole
from redstrike.engine.documents import Entries, from_python
from redstrike.engine.problems import Problems, Spot
from redstrike.engine.records import unlocated
from redstrike.loading.files import Document
from redstrike.loading.scenarios import read_scenario, vary
from redstrike.loading.writing import scenario_yaml
from redstrike.model.scenario import Scenario

_WHERE = "new_scenario"  # stands for the file in its problems
_DEFAULTS = {
    "name": "scenario",
    "provenance": "user",
    "turns": 1,
    "initiative": "wp",
    "map": "central-europe",
}


def new_scenario(**keys: object) -> Scenario:
    """A scenario from the keys of a scenario file. Raises `DataError`, which names each faulty key.

    `extends` takes a bundled name, a path or a `Scenario`. Without it, `turns` is 1, the Pact has
    the `initiative` and the `map` is `central-europe`, unless they are given.
    """
    base = keys.pop("extends", None)
    if isinstance(base, Scenario):
        return vary(base, **{"name": _DEFAULTS["name"], **keys})
    if base is None:
        keys = _DEFAULTS | {key: value for key, value in keys.items() if value is not None}
    else:
        keys = {"extends": base, "name": _DEFAULTS["name"], **keys}
    problems = Problems(_WHERE)
    entries = from_python(keys, Spot(_WHERE), problems)
    assert isinstance(entries, Entries)
    scenario = read_scenario(Document(Path(_WHERE), "scenario", entries), problems)
    if scenario is None or problems.found:
        raise problems.error()
    finished: Scenario = unlocated(scenario, problems)
    return finished


def save_scenario(scenario: Scenario, path: str | os.PathLike[str]) -> None:
    """Write a scenario file, which names what is bundled and holds everything else itself."""
    if not isinstance(scenario, Scenario):
        raise TypeError(f"save_scenario needs a Scenario and then a path, not {scenario!r}")
    write_whole(Path(path), scenario_yaml(scenario, short=True))
