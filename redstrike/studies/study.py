"""Study: what `simulate` returns."""

import html
import os
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from attrs import evolve

from redstrike.engine.decisions import suggest
from redstrike.game import Game
from redstrike.model.sides import parse_side
from redstrike.studies import journal, sheets, wording
from redstrike.studies.design import Design
from redstrike.studies.entrants import BUNDLED, entrant
from redstrike.studies.estimates import Estimate
from redstrike.studies.games import GameRecord
from redstrike.studies.matches import Match
from redstrike.studies.report import report_html
from redstrike.studies.samples import Sample, outcomes, wins


class Study:
    """The games of one variant or several. `study[label]` is the study of one."""

    def __init__(
        self, design: Design, games: Sequence[GameRecord], matches: Mapping[str, Match]
    ) -> None:
        self._design, self._matches = design, matches
        self._samples = [Sample(design, variant, games) for variant in design.variants]

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> Self:
        """Every game on record in a study's folder, or `DataError`. It runs no code."""
        return cls(*journal.read(Path(folder)), {})

    @property
    def labels(self) -> list[str]:
        return [sample.label for sample in self._samples]

    def __getitem__(self, label: object) -> Self:
        sample = self._sample(label)
        design = evolve(self._design, variants=(sample.variant,))
        return type(self)(design, sample.games, self._matches)

    __iter__ = None  # or Python would try the labels 0, 1, 2

    def _sample(self, label: object) -> Sample:
        if (name := str(label)) not in self.labels:
            hint = suggest(name, self.labels) or f": there are {', '.join(self.labels)}"
            raise KeyError(f"no variant is labelled '{name}'{hint}")
        return self._samples[self.labels.index(name)]

    def _only(self) -> Sample:
        if len(self._samples) > 1:
            raise ValueError(f"choose one of the variants first, as in study[{self.labels[0]!r}]")
        return self._samples[0]

    @property
    def agents(self) -> dict[str, str]:
        return {str(side): name for side, name in self._design.agents.items()}

    @property
    def games(self) -> list[GameRecord]:
        """By variant, and then by seed."""
        return [game for sample in self._samples for game in sample.games]

    @property
    def crashes(self) -> list[GameRecord]:
        return [game for sample in self._samples for game in sample.crashes]

    @property
    def wins(self) -> dict[str, int]:
        """`nato`, `wp` and `draw`, which is any game that was played and that no one won."""
        return wins(self.games)

    @property
    def outcomes(self) -> dict[str, int]:
        """`nato`, `wp` and `draw`, and then any `defcon_1`, `stopped` and `crashed`."""
        return outcomes(self.games)

    def win_rate(self, side: str) -> Estimate:
        """Among the games that did not crash."""
        return self._only().win_rate(parse_side(side))

    def lead(self, side: str) -> Estimate:
        """The side's mean lead in victory points."""
        return self._only().lead(parse_side(side))

    def difference(self, side: str, label: object, baseline: object = None) -> Estimate:
        """A variant's win rate less the baseline's, which is the first's, over the same seeds."""
        base = self._samples[0] if baseline is None else self._sample(baseline)
        return self._sample(label).win_difference(base, parse_side(side))

    def rows(self, sheet: str) -> list[dict[str, Any]]:
        """What one of the CSV files holds, ready for `pandas.DataFrame`."""
        if sheet not in sheets.SHEETS:
            raise ValueError(f"there is no sheet {sheet!r}: use {', '.join(sheets.SHEETS)}")
        return sheets.rows(sheet, self._samples)

    def to_dict(self) -> dict[str, Any]:
        """What `redstrike simulate --json` prints."""
        return {
            "games": len(self.games),
            "wins": self.wins,
            "outcomes": self.outcomes,
            "agents": self.agents,
            "variants": list(sheets.facts(self._samples)),
            "crashes": [
                {
                    "variant": game.variant,
                    "seed": game.seed,
                    "error": game.error,
                    "repeat": sample.repeat(game),
                }
                for sample in self._samples
                for game in sample.crashes
            ],
        }

    def replay(self, seed: int) -> Game:
        """Play one game again, in this process. A game that crashed raises its exception."""
        match = self._matches.get(self._only().label) or self._match_from_record()
        before = random.getstate()
        try:
            return match.play(seed)
        finally:
            random.setstate(before)

    def _match_from_record(self) -> Match:
        variant, agents = self._only().variant, self.agents
        if variant.house_rules or not BUNDLED.keys() >= {*agents.values()}:
            raise ValueError("a record holds no code: call simulate again, with the same folder")
        return Match(
            label=variant.label,
            scenario=variant.scenario,
            entrants={side: entrant(name) for side, name in agents.items()},
            last_turn=self._design.last_turn(variant),
        )

    def write(self, folder: str | os.PathLike[str]) -> None:
        """Write the record, the CSV files and the report. Games on record there are kept."""
        path = Path(folder)
        games = (*journal.games_on_record(path, self._design), *self.games)
        journal.write(path, self._design, {(g.variant, g.seed): g for g in games}.values())
        for sheet in sheets.SHEETS:
            sheets.write_csv(path / f"{sheet}.csv", self.rows(sheet))
        (path / "report.html").write_text(report_html(self._samples), encoding="utf-8")

    def __repr__(self) -> str:
        return wording.in_text(self._samples)

    def _repr_html_(self) -> str:
        """In a frame, so that the report's styles and the notebook's stay apart."""
        page = html.escape(report_html(self._samples))
        style = "width: 100%; height: 720px; border: 1px solid #ccc"
        return f'<iframe title="Study" sandbox style="{style}" srcdoc="{page}"></iframe>'
