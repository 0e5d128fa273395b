"""What all answers share: their notes, the tables behind them, and how they print."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from attrs import frozen

from redstrike.engine.events import Modifier
from redstrike.engine.provenance import Provenance
from redstrike.model.tables import Tables


def percent(chance: Fraction) -> str:
    """Only what is certain reads as 0% or 100%."""
    text = f"{float(100 * chance):.1f}".removesuffix(".0")
    if 0 < chance < 1:
        text = {"0": "<0.1", "100": ">99.9"}.get(text, text)
    return f"{text}%"


def columns(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    cells = [list(headings), *([*map(str, row)] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def terms(label: str, modifiers: Iterable[Modifier]) -> Iterator[str]:
    return (f"  {label} {modifier}" for modifier in modifiers)


def made_up(tables: Tables, **used: Iterable[Provenance | None]) -> tuple[str, ...]:
    """Those of the tables whose rows in use are reconstructed. With no rows, the whole is meant."""
    return tuple(
        name.replace("_", "-")
        for name, rows in used.items()
        if any(
            (row or getattr(tables, name).provenance).kind == "reconstructed"
            for row in [*rows] or [None]
        )
    )


@frozen(kw_only=True)
class Report:
    """`notes` say what is assumed. `reconstructed` names the tables used that are not printed."""

    title: str
    notes: tuple[str, ...] = ()
    reconstructed: tuple[str, ...] = ()

    def _lines(self) -> Iterator[str]:
        raise NotImplementedError

    def __str__(self) -> str:
        lines = [self.title, *self._lines(), *(f"Note: {note}" for note in self.notes)]
        if self.reconstructed:
            lines.append(f"Reconstructed, not the publisher's: {', '.join(self.reconstructed)}")
        return "\n".join(lines)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON, with each chance as a number."""
        return {
            "title": self.title,
            "notes": list(self.notes),
            "reconstructed": list(self.reconstructed),
        }


@frozen(kw_only=True)
class HitsReport(Report):
    """`hits` has the chance of each number that is possible."""

    hits: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        return sum((hits * chance for hits, chance in self.hits.items()), Fraction())

    def at_least(self, hits: int = 1) -> Fraction:
        return sum((chance for each, chance in self.hits.items() if each >= hits), Fraction())

    def _lines(self) -> Iterator[str]:
        rows = ((n, percent(chance), percent(self.at_least(n))) for n, chance in self.hits.items())
        yield from columns(("Hits", "Chance", "Or more"), rows)
        yield f"At least one hit: {percent(self.at_least())}. Mean hits: {float(self.mean):.2f}"

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "hits": {str(hits): float(chance) for hits, chance in self.hits.items()},
            "mean": float(self.mean),
            "at_least_one": float(self.at_least()),
        }
