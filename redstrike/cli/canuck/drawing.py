"""The map in text: a box for each area, and a line for each border."""

from itertools import count

from redstrike.companions.canuck import Map, View
from redstrike.companions.canuck.map import ALBA, COLUMNS

_WIDTH = 79
_WIDEST_BOX = 17
_BOX_HEIGHT = 4
_GAP = 3
_Place = tuple[int, int]


def drawn(view: View) -> tuple[list[str], list[str]]:
    """The picture's lines, and the borders that it has no room to show."""
    places = _places(view.map)
    columns, rows = (1 + max(axis) for axis in zip(*places.values(), strict=True))
    width = min(_WIDEST_BOX, (_WIDTH + _GAP) // columns - _GAP)
    across, down = width + _GAP, _BOX_HEIGHT + 1
    canvas = [[" "] * _WIDTH for _ in range(rows * down - 1)]
    undrawn = []
    for area, (column, row) in places.items():
        x, y = column * across, row * down
        for offset, line in enumerate(_box(view, area, width)):
            canvas[y + offset][x : x + width] = line
        for other in view.map.neighbours(area):
            match places[other][1] - row, places[other][0] - column:
                case step if step < (0, 0):
                    pass  # drawn from its other end
                case (0, 1):
                    canvas[y + 1][x + width : x + across] = "-" * _GAP
                case (1, 0):
                    canvas[y + _BOX_HEIGHT][x + width // 2] = "|"
                case (1, 1 | -1 as side):
                    line_below, corner = (
                        canvas[y + _BOX_HEIGHT],
                        x + width + 1 - across * (side < 0),
                    )
                    slant = "\\" if side > 0 else "/"
                    line_below[corner] = slant if line_below[corner] == " " else "X"
                case _:
                    undrawn.append(f"{area.title()} and {other.title()}")
    return ["".join(line).rstrip() for line in canvas], undrawn


def _places(map: Map) -> dict[str, _Place]:
    """Areas with no place take the first free ones. Empty rows and columns are closed up."""
    given = {name: (area.at[0], area.at[1]) for name, area in map.areas.items() if area.at}
    cells = ((column, row) for row in count(1) for column in range(1, COLUMNS))
    free = (cell for cell in cells if cell not in given.values())
    places = {name: given.get(name) or next(free) for name in map.areas}
    columns, rows = (sorted(set(axis)) for axis in zip(*places.values(), strict=True))
    return {name: (columns.index(x), rows.index(y)) for name, (x, y) in places.items()}


def _box(view: View, area: str, width: int) -> list[str]:
    force = view.forces[area]
    if area == ALBA and view.alba_is_free:
        ground = "LIBERATED"
    elif area in view.garrisons:
        ground = f"Axis {view.garrisons[area] or 'gone'}"
    elif area in view.map.base_areas:
        ground = "BASE" if force.bases else "no base"
    else:
        ground = ""
    counts = ((force.groups, "G"), (force.leaders, "L"))
    fighters = " ".join(f"{number}{letter}" for number, letter in counts if number)
    edge, inner = "=" if area in view.garrisons else "-", width - 4
    name = f" {area.title()[:inner]} ".ljust(width - 2, edge)
    body = (f"| {text:{inner}} |" for text in (ground, fighters))
    return [f"+{name}+", *body, f"+{edge * (width - 2)}+"]
