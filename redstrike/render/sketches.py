"""A picture of the flying in one step: the tracks of flights and shots, and marks for events."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from redstrike.board.board import Board
from redstrike.board.hexes import Hex, distance, is_box, is_operational
from redstrike.render import canvas
from redstrike.render.canvas import Point
from redstrike.render.tokens import Token, placed

_KEEP_RIGHT = 9  # so that the way out and the way home lie side by side
_PITCH = 42


class Stroke(NamedTuple):
    style: str
    path: str


def ink_for(board: Board) -> float:
    """The scale of tracks and marks. A small board is seen from near by, and needs finer ones."""
    return round(min(1, max(0.6, canvas.bounds(board.hexes).width / 2000)), 2)


class Sketch:
    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self._marks: dict[Hex, dict[tuple[str, str, str], list[tuple[str, int]]]] = {}
        self._hexes: set[Hex] = set()
        self._wake: tuple[Hex, ...] = ()
        self._wake_detected_at: int | None = None

    def __bool__(self) -> bool:
        return bool(self._hexes)

    def track(self, style: str, route: Sequence[Hex], detected_at: int | None) -> None:
        """The flight is undetected before that place in its route, or all the way for None."""
        last = len(route) - 1
        change = last if detected_at is None else detected_at
        legs = _legs(route)
        for first, final in legs:
            self._hexes.update(route[first : final + 1])
            far = "" if is_operational(route[first]) else " far"
            parts = (first, min(change, final), " undetected"), (max(first, change), final, "")
            for start, end, how in parts:
                if start < end:
                    head = " ends" * (end == legs[-1][1])
                    path = _path(route[first : final + 1], start - first, end - first)
                    self.strokes.append(Stroke(f"track {style}{far}{how}{head}", path))
        for (_, left), (entered, _) in pairwise(legs):
            self.shot(f"link {style}", route[left], route[entered])

    def sail(self, side: str, route: Sequence[Hex], detected: bool) -> None:
        """A voyage is told in parts, hex by hex if the enemy watches it, and drawn as one track."""
        if self._wake[-len(route) :] == tuple(route):  # the undetected ships of the same stack
            return
        before = self._wake[:-1]
        if detected and self._wake_detected_at is None:
            self._wake_detected_at = len(before)
        self._wake = (*before, *route)
        self.strokes = [each for each in self.strokes if "wake" not in each.style.split()]
        self.track(f"{side} wake", self._wake, self._wake_detected_at)

    def shot(self, style: str, origin: Hex, hex: Hex) -> None:
        if is_box(origin) or is_box(hex):
            return
        self._hexes.add(origin)
        stroke = Stroke(style, canvas.line([canvas.point(origin), canvas.point(hex)]))
        if origin != hex and stroke not in self.strokes:
            self.strokes.append(stroke)

    def mark(
        self, kind: str, style: str, hex: Hex, about: str, *, hits: int = 0, label: str = ""
    ) -> None:
        """Marks that are alike share one token in a hex, which counts their hits."""
        if is_box(hex):
            return
        self._hexes.add(hex)
        self._marks.setdefault(hex, {}).setdefault((kind, style, label), []).append((about, hits))

    def tokens(self, ink: float) -> list[Token]:
        tokens = []
        for hex, marks in self._marks.items():
            scale = round(ink * (0.8 if len(marks) > 2 else 1), 2)
            for index, ((kind, style, label), told) in enumerate(marks.items()):
                hits = sum(hits for _, hits in told)
                about = "\n".join(about for about, _ in told)
                where = placed(hex, _offset(index, len(marks), _PITCH * scale), scale)
                shown = label or str(hits or "")
                tokens.append(Token(kind, style + " hit" * bool(hits), hex, where, shown, about))
        return tokens

    def frame(self) -> canvas.Box:
        return canvas.bounds(self._hexes)


def _legs(route: Sequence[Hex]) -> list[tuple[int, int]]:
    """The first and last index of each stretch on one map. A track stops short of a box."""
    maps = groupby(range(len(route)), lambda i: (is_box(route[i]), is_operational(route[i])))
    stretches = [list(indices) for (boxed, _), indices in maps if not boxed]
    return [(indices[0], indices[-1]) for indices in stretches]


def _offset(index: int, count: int, pitch: float) -> Point:
    """In centred rows."""
    across = math.ceil(math.sqrt(count))
    row, column = divmod(index, across)
    in_row, rows = min(across, count - row * across), math.ceil(count / across)
    return (column - (in_row - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch


def _path(route: Sequence[Hex], start: int, end: int) -> str:
    """Through the middle of each hexside, which straightens a zigzag, and round sharp turns."""
    points: list[Point] = []
    for index, (hex, after) in enumerate(pairwise(route[start : end + 1]), start):
        if index == start:
            points.append(_along(hex, after, 0))
        elif distance(route[index - 1], after) < 2:
            points += [_along(route[index - 1], hex, 1), _along(hex, after, 0)]
        points.append(_along(hex, after, 0.5))
    # The arrowhead stops short of the marks in the last hex.
    points.append(_along(route[end - 1], route[end], 0.7 if end == len(route) - 1 else 1))
    return canvas.line(points)


def _along(one: Hex, other: Hex, share: float) -> Point:
    (x1, y1), (x2, y2) = canvas.point(one), canvas.point(other)
    dx, dy, aside = x2 - x1, y2 - y1, _KEEP_RIGHT / canvas.WIDTH
    return x1 + dx * share - dy * aside, y1 + dy * share + dx * aside
