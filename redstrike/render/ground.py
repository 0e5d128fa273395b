"""The layers of the map itself, which no game changes."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from redstrike.board.board import Board
from redstrike.board.chart import Label, MapHex, ends
from redstrike.board.hexes import Hex, Hexside
from redstrike.render import canvas


def hexsides_where(board: Board, differ: Callable[[Hex, Hex], object]) -> list[Hexside]:
    return [
        (hex, other)
        for hex, around in board.adjacent.items()
        for other in around
        if hex < other and differ(hex, other)
    ]


def layers(board: Board) -> dict[str, Any]:
    """Paths and positions for the `ground` macro."""
    hexes, chart, box = board.hexes, board.chart, canvas.bounds(board.hexes)
    by_terrain: dict[str, list[Hex]] = defaultdict(list)
    for hex, place in hexes.items():
        by_terrain[place.terrain].append(hex)

    def between(differ: Callable[[MapHex, MapHex], object]) -> str:
        return canvas.sides(hexsides_where(board, lambda a, b: differ(hexes[a], hexes[b])))

    def shown(hexsides: tuple[str, ...]) -> str:
        return canvas.sides(side for side in map(ends, hexsides) if hexes.keys() >= set(side))

    return {
        "box": box,
        "hexes": [(hex, *canvas.point(hex), place) for hex, place in hexes.items()],
        "terrain": {name: canvas.outlines(its) for name, its in by_terrain.items()},
        "neutral": canvas.outlines(
            hex for hex, place in hexes.items() if place.is_land and hex not in board.home
        ),
        "coast": between(lambda a, b: a.is_land != b.is_land),
        "borders": between(lambda a, b: a.is_land and b.is_land and a.country != b.country),
        "zones": between(lambda a, b: a.terrain == b.terrain == "sea" and a.zone != b.zone),
        "straits": shown(chart.water_hexsides),
        "blocked": shown(chart.blocked_hexsides),
        "rivers": [(river, path) for river in chart.rivers if (path := shown(river.hexsides))],
        "roads": canvas.winding(chart.roads, hexes),
        "railways": canvas.winding(chart.railways, hexes),
        "canals": canvas.winding((canal.hexes for canal in chart.canals.values()), hexes),
        "crossings": canvas.winding(board.crossings, hexes),
        "labels": [
            (each, *canvas.point(each.hex))
            for each in chart.labels
            if each.hex in hexes and _fits(each, box)
        ],
    }


def _fits(label: Label, box: canvas.Box) -> bool:
    """A country's or a sea's name is large, and is left out rather than cut off."""
    half = 20 * len(label.text) if label.kind in ("country", "sea") else 0
    return box.x + half <= canvas.point(label.hex)[0] <= box.x + box.width - half
