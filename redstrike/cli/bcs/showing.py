"""Charts and formations, as text."""

import textwrap
from collections.abc import Iterable
from typing import Any

from redstrike.cli.output import console, print_table, say
from redstrike.companions.bcs.charts import Chart, DiceChart
from redstrike.companions.bcs.formations import Formation
from redstrike.companions.bcs.game import View

GLUE = "\N{NO-BREAK SPACE}"  # a space at which `tell` does not break a line


def tell(text: object, lead: str = "", style: str | None = None) -> None:
    """Wrapped between words, and hanging under the `lead`."""
    indents: dict[str, Any] = {"initial_indent": lead, "subsequent_indent": " " * len(lead)}
    lines = textwrap.fill(str(text), console().width, break_on_hyphens=False, **indents)
    say(lines.replace(GLUE, " "), style)


def show_terms(rows: Iterable[tuple[str, str]]) -> None:
    rows = list(rows)
    width = max(len(term) for term, _ in rows)
    for term, meaning in rows:
        tell(meaning, f"  {term:{width}}  ")


def show_chart(chart: Chart) -> None:
    """Its modifiers, notes and odds."""
    if isinstance(chart, DiceChart) and chart.modifiers:
        for modifier in chart.modifiers:
            tell(modifier.reason, f"  {modifier.value:+3}  ")
        tell("net DRM", f"  {chart.drm:+3}  ", "bold")
    for note in chart.notes:
        tell(note, "  ")
    if isinstance(chart, DiceChart) and chart.dice:
        odds = chart.odds()
        width = max(len(str(chance)) for chance in odds.values())
        for outcome, chance in odds.items():
            tell(outcome, f"  {float(chance):6.1%}  {chance!s:>{width}}  ")


def show_status(view: View) -> None:
    say(f"Turn {view.turn} of {view.last_turn}", "bold")
    rows = [
        (
            name,
            side,
            f"turn {it.arrives}" if it.arrives > view.turn and it.hq != "removed" else it.hq,
            it.fatigue,
            it.trains,
            it.artillery,
            _markers(it),
        )
        for side, names in view.sides.items()
        for name in names
        for it in [view.formations[name]]
    ]
    print_table(("Formation", "Side", "HQ", "Fatigue", "Trains", "Arty", "Markers"), rows)


def _markers(formation: Formation) -> str:
    markers = (
        (formation.msr_blocked, f"MSR Blocked {formation.msr_blocked}"),
        (formation.coordination, "Coordination"),
        (formation.prepared_defense, "Prepared Defense"),
    )
    return ", ".join(name for present, name in markers if present)
