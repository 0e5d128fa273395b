"""Checking files, with the warnings that need the rules."""

import os

from redstrike.checks.warnings import findings, placed
from redstrike.engine.collector import collector_paused
from redstrike.engine.problems import Problem
from redstrike.loading.validation import check_files
from redstrike.model.scenario import Scenario

__all__ = ["validate"]


@collector_paused()
def validate(
    *paths: Scenario | str | os.PathLike[str], data: str | os.PathLike[str] | None = None
) -> list[Problem]:
    """The errors and warnings of some files, folders, bundled names or scenarios.

    A scenario gets its warnings once it has no errors. `data` is a folder of the owner's charts,
    which is checked and laid under the files. A `Scenario` keeps the data that it has.
    """
    for path in paths:
        if not isinstance(path, Scenario | str | os.PathLike):
            raise TypeError(f"validate takes paths and scenarios, each by itself, not {path!r}")
    found: list[Problem] = []
    files = [path for path in paths if not isinstance(path, Scenario)]
    for checked in check_files(*files, data=data):
        found += checked.errors
        if (scenario := checked.scenario) and (doubts := findings(scenario)):
            tree = checked.tree()
            warnings = (placed(each, scenario, tree) for each in doubts)
            found += sorted(warnings, key=lambda warning: (warning.file, warning.line or 0))
    for scenario in (path for path in paths if isinstance(path, Scenario)):
        found += (placed(each, scenario) for each in findings(scenario))
    return list(dict.fromkeys(found))
