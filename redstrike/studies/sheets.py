"""A study as rows: for CSV files, data frames and JSON."""

import csv
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from redstrike.model.sides import SIDES
from redstrike.studies.estimates import Estimate
from redstrike.studies.games import FIGURES
from redstrike.studies.samples import OUTCOMES, Sample, wins

Row: TypeAlias = dict[str, Any]

_AT_END = [figure for figure in FIGURES if figure != "victory_points"]


def _games(sample: Sample, _: Sample) -> Iterator[Row]:
    for game in sample.games:
        played = game.outcome != "crashed"
        yield {
            "seed": game.seed,
            **_agents(sample),
            "outcome": game.outcome,
            "winner": game.outcome if game.outcome in SIDES else None,
            "loser": game.loser,
            "level": game.level,
            "reason": game.reason,
            "turns": game.turns if played else None,
            "decisions": game.decisions if played else None,
            **{f"{side}_points": game.points.get(side) for side in SIDES},
            **{
                f"{side}_{figure}": game.figure(figure, side) if played else None
                for figure in _AT_END
                for side in SIDES
            },
            "digest": game.digest,
            "error": game.error,
            "repeat": sample.repeat(game),
        }


def _agents(sample: Sample) -> Row:
    return {f"{side}_agent": name for side, name in sample.design.agents.items()}


def _turns(sample: Sample, _: Sample) -> Iterator[Row]:
    for turn in sample.turns:
        counts = {"games": len(sample.played), "still_playing": sample.playing(turn)}
        for side in SIDES:
            row: Row = {"turn": turn, "side": side, **counts}
            for figure in FIGURES:
                mean, low, high = sample.spread(figure, side, turn)
                row |= {figure: mean, f"{figure}_p10": low, f"{figure}_p90": high}
            yield row


def _hexes(sample: Sample, _: Sample) -> Iterator[Row]:
    scenario, games = sample.scenario, len(sample.played)
    for fall in sample.falls() if games else ():
        yield {
            "hex": fall.hex,
            "name": scenario.board.hexes[fall.hex].name,
            "first_holder": scenario.first_control[fall.hex],
            "games": games,
            "fell": fall.fell,
            "fell_rate": fall.fell / games,
            "mean_turn_fell": fall.mean_turn,
            "lost_at_end": fall.held,
        }


def _units(sample: Sample, _: Sample) -> Iterator[Row]:
    games = len(sample.played)
    for id, side, kind, lost in sample.losses() if games else ():
        counts = {"games": games, "lost": lost, "lost_rate": lost / games}
        yield {"unit": id, "side": side, "kind": kind, **counts}


def _summary(sample: Sample, baseline: Sample) -> Iterator[Row]:
    row: Row = {"scenario": sample.scenario.name, **_agents(sample), "games": len(sample.games)}
    for outcome in OUTCOMES:
        row[f"{outcome}_wins" if outcome in SIDES else outcome] = sample.outcomes.get(outcome, 0)
    row["mean_turns"] = sample.mean_turns()
    for side in SIDES:
        own = _columns("win_rate", sample.win_rate(side)) | _columns("lead", sample.lead(side))
        changes = {
            **_columns("win_difference", sample.win_difference(baseline, side)),
            **_columns("lead_difference", sample.lead_difference(baseline, side)),
        }
        own |= dict.fromkeys(changes) if sample is baseline else changes
        own |= sample.levels(side)
        own["ahead_when_stopped"] = sample.ahead(side)
        own["brought_on_defcon_1"] = sample.brought_on_defcon_1(side)
        own["points"] = sample.mean_points(side)
        own |= {figure: sample.mean_at_end(figure, side) for figure in _AT_END}
        row |= {f"{side}_{key}": value for key, value in own.items()}
    yield row


def _columns(name: str, estimate: Estimate) -> dict[Any, Any]:
    numbers = estimate.to_dict()
    return {name: numbers["value"], f"{name}_low": numbers["low"], f"{name}_high": numbers["high"]}


SHEETS: dict[str, Callable[[Sample, Sample], Iterator[Row]]] = {
    "games": _games,
    "turns": _turns,
    "hexes": _hexes,
    "units": _units,
    "summary": _summary,
}


def rows(sheet: str, samples: Sequence[Sample]) -> list[Row]:
    return [
        {"variant": sample.label} | {key: _rounded(value) for key, value in row.items()}
        for sample in samples
        for row in SHEETS[sheet](sample, samples[0])
    ]


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value


def write_csv(path: Path, table: Sequence[Row]) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(table[0] if table else ["variant"])
        writer.writerows(map(_inert, row.values()) for row in table)


def _inert(value: object) -> object:
    """A spreadsheet would run text that begins as a formula does."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def facts(samples: Sequence[Sample]) -> Iterator[Row]:
    """Each variant, for JSON."""
    for sample in samples:
        baseline = samples[0]
        difference = {
            "baseline": baseline.label,
            "win_rate": {side: sample.win_difference(baseline, side).to_dict() for side in SIDES},
            "lead": {side: sample.lead_difference(baseline, side).to_dict() for side in SIDES},
        }
        yield {
            "label": sample.label,
            "scenario": sample.scenario.name,
            "games": len(sample.games),
            "wins": wins(sample.games),
            "outcomes": sample.outcomes,
            "win_rate": {side: sample.win_rate(side).to_dict() for side in SIDES},
            "lead": {side: sample.lead(side).to_dict() for side in SIDES},
            "levels": {side: sample.levels(side) for side in SIDES},
            "ahead_when_stopped": {side: sample.ahead(side) for side in SIDES},
            "at_end": {
                figure: {side: _rounded(sample.mean_at_end(figure, side)) for side in SIDES}
                for figure in FIGURES
            },
            "difference": None if sample is baseline else difference,
        }
