"""Which sections of the rulebook the games cited, and which they never did."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

import redstrike as rs
from redstrike.engine.events import Modifier
from redstrike.model.results import Score
from tools.soak.totals import Citation

RULEBOOK = Path(__file__).parents[2] / "docs" / "rulebook.md"


def sections() -> list[str]:
    return re.findall(r"^\| (\d[\d.]*) \|", RULEBOOK.read_text(encoding="utf-8"), re.MULTILINE)


def cited_by(events: Iterable[rs.Event]) -> set[str]:
    """Their own sections, and those of their modifiers, shifts and scores."""
    return {each.rule for event in events for each in (event, *_terms(event))}


def _terms(event: rs.Event) -> Iterable[Modifier | Score]:
    match event.kind:
        case "battle-resolved":
            return *event.odds.shifts, *event.odds.modifiers
        case "points-scored":
            return [event.score]
        case "game-ended":
            return event.result.scores
    return getattr(event, "modifiers", ())


def sort_sections(cited: set[Citation]) -> dict[str, list[str]]:
    """Each section that no event cited, under the first heading that fits it."""
    by_events = {rule for by, rule in cited if by == "event"}
    headings = {
        "Cited by events only through a subsection": lambda section: any(
            rule.startswith(f"{section}.") for rule in by_events
        ),
        "Cited by a decision, but by no event": lambda section: ("decision", section) in cited,
        "Cited only by a refusal": lambda section: ("refusal", section) in cited,
        "Never cited": lambda section: True,
    }
    found: dict[str, list[str]] = {heading: [] for heading in headings}
    for section in sections():
        if section not in by_events:
            found[next(each for each, fits in headings.items() if fits(section))].append(section)
    return found


def describe_sections(cited: set[Citation]) -> str:
    found, every = sort_sections(cited), sections()
    lines = [f"Events cited {len(every) - sum(map(len, found.values()))} of {len(every)} sections."]
    found["Cited, but not in the rulebook's table"] = sorted({rule for _, rule in cited} - {*every})
    for heading, listed in found.items():
        if listed:
            text = f"{heading} ({len(listed)}): {', '.join(listed)}"
            lines.append(textwrap.fill(text, 100, subsequent_indent="  "))
    return "\n".join(lines)
