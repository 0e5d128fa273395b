"""A study as one HTML file that needs no network and no script."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from redstrike.board.hexes import Hex
from redstrike.model.sides import ENEMY, SIDES, Side
from redstrike.render import canvas, ground
from redstrike.render.notices import rules_text
from redstrike.render.pages import fill
from redstrike.render.report import provenances
from redstrike.studies import plots, wording
from redstrike.studies.games import FIGURES
from redstrike.studies.samples import OUTCOMES, Sample

MOST_UNITS = 12  # of a side, in the list of those most often lost
_MARGIN = 250  # of map, around the hexes that fell


def report_html(samples: Sequence[Sample]) -> str:
    scenarios = [sample.scenario for sample in samples]
    sheets, maps = _maps(samples)
    sources = {(name, each): None for s in scenarios for name, each in provenances(s).items()}
    return fill(
        "study.html",
        title=", ".join(dict.fromkeys(each.title or each.name for each in scenarios)),
        heading=wording.heading(samples),
        samples=samples,
        rules=[rules_text(each) for each in scenarios],
        outcomes=OUTCOMES,
        names=wording.NAMES,
        endings=_endings(samples),
        figures=[
            (key, title)
            for key, title in FIGURES.items()
            if any(sample.mean_at_end(key, side) for sample in samples for side in SIDES)
        ],
        plots=list(plots.plots(samples)),
        size=(plots.WIDTH, plots.HEIGHT),
        sheets=sheets,
        maps=maps,
        losses={side: _most_lost(samples, side) for side in SIDES},
        sources=list(sources),
        rows={name for name, _ in sources} - {name for s in scenarios for name in s.provenances()},
        credits=dict.fromkeys(each.map.credits for each in scenarios),
    )


def _endings(samples: Sequence[Sample]) -> list[tuple[str, list[int]]]:
    """The ways in which some game ended, with each variant's count."""
    counts = [dict(wording.endings(sample)) for sample in samples]
    rows = ((what, [each[what] for each in counts]) for what in counts[0])
    return [row for row in rows if any(row[1])]


def _maps(samples: Sequence[Sample]) -> tuple[list[dict[str, Any]], list[dict[str, Any] | None]]:
    """The boards, each drawn once, and what each variant lays over its own, if any hex fell."""
    boards = [sample.scenario.board for sample in samples]
    fallen = [[fall for fall in sample.falls() if fall.fell] for sample in samples]
    drawn = list({id(b): b for b, falls in zip(boards, fallen, strict=True) if falls}.values())
    maps: list[dict[str, Any] | None] = []
    for sample, board, falls in zip(samples, boards, fallen, strict=True):
        if not falls:
            maps.append(None)
            continue
        first, games = sample.scenario.first_control, len(sample.played)
        usual = first | {f.hex: ENEMY[first[f.hex]] for f in falls if 2 * f.held > games}
        # Variants on one board are framed alike.
        framed = [f.hex for b, its in zip(boards, fallen, strict=True) if b is board for f in its]
        maps.append(
            {
                "sheet": [id(each) for each in drawn].index(id(board)),
                "box": _frame(canvas.bounds(framed), canvas.bounds(board.hexes)),
                "hexes": [
                    (f, ENEMY[first[f.hex]], canvas.outlines([f.hex]), *canvas.point(f.hex))
                    for f in falls
                ],
                "start": _front(sample, first),
                "end": _front(sample, usual),
            }
        )
    return [ground.layers(board) for board in drawn], maps


def _frame(fighting: canvas.Box, whole: canvas.Box) -> canvas.Box:
    x, y, width, height = canvas.union([fighting], _MARGIN)
    west, north = max(x, whole.x), max(y, whole.y)
    east, south = min(x + width, whole.x + whole.width), min(y + height, whole.y + whole.height)
    return canvas.Box(west, north, east - west, south - north)


def _front(sample: Sample, control: Mapping[Hex, Side]) -> str:
    board = sample.scenario.board
    return canvas.sides(
        ground.hexsides_where(board, lambda a, b: {control.get(a), control.get(b)} == {*SIDES})
    )


def _most_lost(samples: Sequence[Sample], side: Side) -> list[tuple[str, list[float | None]]]:
    """With the share of each variant's games that lost it, or None where it isn't in play."""
    shares = [dict(_shares(sample, side)) for sample in samples]
    totals = {id: sum(each.get(id, 0) for each in shares) for own in shares for id in own}
    worst = sorted((id for id in totals if totals[id]), key=lambda id: -totals[id])
    return [(id, [each.get(id) for each in shares]) for id in worst[:MOST_UNITS]]


def _shares(sample: Sample, side: Side) -> Iterator[tuple[str, float]]:
    for id, its_side, _, lost in sample.losses() if sample.played else ():
        if its_side == side:
            yield id, lost / len(sample.played)
