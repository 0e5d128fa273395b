"""What one game found, or many."""

from collections import Counter
from typing import NamedTuple

from attrs import Factory, define

Citation = tuple[str, str]  # by an event, a decision or a refusal; and the section


class Failure(NamedTuple):
    line: str
    traceback: str


@define
class Totals:
    counts: Counter[str] = Factory(Counter)
    checks: Counter[str] = Factory(Counter)
    cited: set[Citation] = Factory(set)
    failures: list[Failure] = Factory(list)
    seconds: float = 0.0

    def add(self, other: "Totals") -> None:
        self.counts.update(other.counts)
        self.checks.update(other.checks)
        self.cited |= other.cited
        self.failures += other.failures
        self.seconds += other.seconds

    def __str__(self) -> str:
        rows = {
            **dict(sorted(self.counts.items())),
            **{f"checks of {name}": count for name, count in sorted(self.checks.items())},
            "CPU-seconds": round(self.seconds),
            "decisions a CPU-second": round(self.counts["decisions"] / self.seconds),
            "failures": len(self.failures),
        }
        return "\n".join(f"{count:>11,} {name}" for name, count in rows.items())
