"""Loading a scenario, and varying one."""

import os
from pathlib import Path

from redstrike.engine.collector import collector_paused
from redstrike.engine.documents import Entries, Ready, Text, from_python
from redstrike.engine.problems import DataError, Problems, Spot
from redstrike.engine.records import known_keys, read_record, unlocated
from redstrike.loading.assembly import KEYS, assemble, lay_over
from redstrike.loading.files import ROWS, Document, bundled, follow
from redstrike.loading.mobilisation import scheduled, unscheduled
from redstrike.loading.own_charts import NONE, OwnCharts, own_charts
from redstrike.loading.own_counters import with_own_rows
from redstrike.loading.parts import LISTINGS, MAPS, tree_of, with_known_parts
from redstrike.loading.scenario_checks import check_scenario
from redstrike.model.scenario import Scenario


def bundled_scenarios() -> list[str]:
    """The names that `load_scenario` knows."""
    return list(bundled("scenario"))


@collector_paused()
def load_scenario(
    source: str | os.PathLike[str], *, data: str | os.PathLike[str] | None = None
) -> Scenario:
    """A bundled scenario by name, or a file. Raises `DataError`, which lists every problem.

    `data` is a folder of the owner's tables, counters and hexes, to lay over the bundled ones.
    """
    name, own = os.fspath(source), own_charts(data)
    problems = Problems(name)
    document = follow(Text.at(name, Spot(name)), "scenario", Path(), problems)
    return _finish(document and read_scenario(document, problems, own), problems)


def vary(scenario: Scenario, /, **changes: object) -> Scenario:
    """A scenario with some keys of its file changed, as `extends` would. None removes a key.

    A dict is merged key by key. A record, such as another scenario's map, replaces the old one.
    """
    if not isinstance(scenario, Scenario):
        raise TypeError(f"vary needs a Scenario, as load_scenario returns, not {scenario!r}")
    # Rows that stay as records can't say where they are, so a fault is found again without them.
    try:
        return _varied(scenario, changes, (*MAPS, *LISTINGS))
    except DataError:
        pass
    return _varied(scenario, changes, MAPS)


def _varied(scenario: Scenario, changes: dict[str, object], kept: tuple[str, ...]) -> Scenario:
    problems = Problems("vary")
    given = from_python(changes, Spot("vary"), problems)
    assert isinstance(given, Entries)
    given = known_keys(given, KEYS, problems)
    tree = lay_over(tree_of(unscheduled(scenario), given, kept), given, Path(), problems)
    return _finish(_checked(with_known_parts(tree, MAPS), problems), problems)


def read_scenario(document: Document, problems: Problems, own: OwnCharts = NONE) -> Scenario | None:
    """As much of the scenario as could be read. It is usable only if there are no problems."""
    if (tree := assemble(document, problems, own=own)) is None:
        return None
    tree = with_known_parts(with_own_rows(tree, own.rows), MAPS)
    quick = with_known_parts(tree, ROWS)
    if not problems.found and any(isinstance(quick.get(key), Ready) for key in ROWS):
        trial = Problems(str(document.path))
        if (scenario := _checked(quick, trial)) and not trial.found:
            return _finish(scenario, trial)
    scenario = _checked(tree, problems)
    own.blame(problems)
    return scenario


def _checked(tree: Entries, problems: Problems) -> Scenario | None:
    if scenario := read_record(tree, Scenario, problems):
        scenario = scheduled(scenario, problems)
        check_scenario(scenario, problems)
    return scenario


def _finish(scenario: Scenario | None, problems: Problems) -> Scenario:
    if problems.found or scenario is None:
        raise problems.error()
    finished: Scenario = unlocated(scenario, problems)
    return finished
