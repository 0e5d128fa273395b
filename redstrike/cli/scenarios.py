"""`redstrike scenarios`."""

from attrs import asdict

from redstrike.cli.files import Data
from redstrike.cli.output import AsJson, print_json, print_table, say
from redstrike.engine.problems import Problems
from redstrike.loading.files import bundled, read_document
from redstrike.loading.outlines import outline
from redstrike.loading.own_charts import OwnCharts, own_charts
from redstrike.loading.scenarios import bundled_scenarios, read_scenario


def list_scenarios(data: Data = None, as_json: AsJson = False) -> None:
    """List the bundled scenarios, with their numbers of ground, air and naval units.

    With --data, say also which of them can't be played with your charts, and why.
    """
    own = own_charts(data)
    faults = {name: _faults(name, own) for name in bundled_scenarios() if data is not None}
    rows = [outline(name) for name in bundled_scenarios()]
    if as_json:
        print_json(
            [asdict(row) | ({"problems": faults[row.name]} if faults else {}) for row in rows]
        )
        return
    print_table(
        ("Name", "Title", "Kind", "Turns", "Ground", "Air", "Naval"),
        ((row.name, row.title, row.kind, row.turns, *row.units.values()) for row in rows),
        gap=1,
    )
    for name, found in faults.items():
        if found:
            say(f"\n{name} can't be played with {data}:", "bold")
            say("\n".join(found))
    if faults and not any(faults.values()):
        say(f"\nAll can be played with {data}.")


def _faults(name: str, own: OwnCharts) -> list[str]:
    problems = Problems(name)
    if own.changes and (document := read_document(bundled("scenario")[name], problems)):
        read_scenario(document, problems, own)
    return list(map(str, problems.error().problems))
