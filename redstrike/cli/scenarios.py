"""`redstrike scenarios`."""

from typing import Any

from redstrike.cli.output import AsJson, print_json, print_table
from redstrike.loading.scenarios import bundled_scenarios, load_scenario
from redstrike.model.scenario import Scenario


def list_scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios, with their numbers of ground, air and naval units."""
    rows = [_describe(load_scenario(name)) for name in bundled_scenarios()]
    if as_json:
        print_json(rows)
        return
    print_table(
        ("Name", "Title", "Kind", "Turns", "Ground", "Air", "Naval"),
        ((r["name"], r["title"], r["kind"], r["turns"], *r["units"].values()) for r in rows),
    )


def _describe(scenario: Scenario) -> dict[str, Any]:
    return {
        "name": scenario.name,
        "title": scenario.title,
        "kind": scenario.kind,
        "turns": scenario.turns,
        "units": {
            "ground": len(scenario.setup),
            "air": len(scenario.air_setup),
            "naval": len(scenario.naval_setup),
        },
    }
