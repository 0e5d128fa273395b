"""Every warning for a scenario, placed in its files, less those that it intends."""

from collections.abc import Iterator

from redstrike.checks.findings import Finding
from redstrike.checks.forces import (
    MOST_RANKS,
    check_bases,
    check_ground_forces,
    check_ranges,
    under_too_many,
)
from redstrike.checks.marches import soonest
from redstrike.checks.objectives import check_objectives
from redstrike.checks.prospects import Prospects
from redstrike.checks.schedule import check_schedule
from redstrike.engine.documents import Entries, Node, fold
from redstrike.engine.problems import Problem
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES
from redstrike.rules.sequence import set_up


def findings(scenario: Scenario) -> list[Finding]:
    intended = {name: set(subjects) for name, subjects in scenario.intended.items()}
    return [
        found
        for found in _every_finding(scenario)
        if intended.get(found.name, set()).isdisjoint(
            map(fold, ("all", found.keys[-1], *found.also))
        )
    ]


def _every_finding(scenario: Scenario) -> Iterator[Finding]:
    if scenario.position:  # in a game under way, a pocket or a lost cause is no mistake
        yield from (found for found in check_schedule(scenario) if found.name == "too-late")
        return
    if lowest := under_too_many(scenario):
        message = f"has more than {MOST_RANKS} HQs above it, so no other warning was looked for"
        yield Finding("out-of-command", ("units", lowest), message)
        return
    state = set_up(scenario)
    turns = {side: soonest(scenario, side) for side in SIDES}
    ground = {
        side: {hex for hex, turn in turns[side].items() if turn <= scenario.turns} for side in SIDES
    }
    yield from check_objectives(state, turns, Prospects(scenario, ground))
    yield from check_ground_forces(state)
    yield from check_bases(state)
    yield from check_ranges(state, ground)
    yield from check_schedule(scenario)


def placed(found: Finding, scenario: Scenario, tree: Entries | None = None) -> Problem:
    """At the last of its keys that the tree has. With no tree, the scenario's name stands in."""
    file, line, message = scenario.name, None, found.message
    if tree is not None:
        node: Node = tree
        for key in map(fold, found.keys):
            if not isinstance(node, Entries) or key not in node:
                break
            node = node[key]
        file, line, _ = node.spot
        if file != tree.spot.file:  # other scenarios may share that file
            message = f"in {scenario.name}, {message}"
    return Problem(file, line, message, ".".join(found.keys), "warning", found.name)
