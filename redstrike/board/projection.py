"""From latitude and longitude to the grid of each map.

The operational map: Lambert azimuthal equal-area about 53°N 9°E, then an affine fit to twelve hexes
that the rulebook places: four named sites, and the ends of the canal, the causeway and the ferries.

The strategic map: Mercator at four degrees a hex, fitted to Bergen (I17), the Soviet-Norwegian
border (P23), Poland (E20) and operational hex 1800 (D16).
"""

import math

from redstrike.board.hexes import ROW_HEIGHT, Hex, centre, hex_at, strategic_hex_at

EARTH_RADIUS_KM = 6371.0
CENTRE_LAT, CENTRE_LON = 53.0, 9.0
FIT = ((0.03512, 0.00156, 19.758), (0.00014, 0.03379, 22.275))

# The fit puts these three next to the hex that the rulebook gives them [11.1.5, 11.3.1].
PINS = {
    "Brunsbüttel": (53.896, 9.139, "2920"),
    "Korsør": (55.330, 11.139, "3625"),
    "Puttgarden": (54.500, 11.217, "3224"),
}
PIN_RADIUS = 0.12  # hex widths: about 3 km

STRATEGIC_FIT = ((0.25, 15.85), (15.0, -12.18))  # scale and offset: east, then north
STRATEGIC_ROWS, STRATEGIC_COLUMNS = 17, 25


def project(lat: float, lon: float) -> tuple[float, float]:
    """A place's position in the units of `hexes.centre`."""
    phi, phi0, lam = math.radians(lat), math.radians(CENTRE_LAT), math.radians(lon - CENTRE_LON)
    cosine = math.sin(phi0) * math.sin(phi) + math.cos(phi0) * math.cos(phi) * math.cos(lam)
    scale = EARTH_RADIUS_KM * math.sqrt(2 / max(1 + cosine, 1e-12))
    east = scale * math.cos(phi) * math.sin(lam)
    north = scale * (
        math.cos(phi0) * math.sin(phi) - math.sin(phi0) * math.cos(phi) * math.cos(lam)
    )
    (a, b, c), (d, e, f) = FIT
    return a * east + b * north + c, d * east + e * north + f


def hex_of(lat: float, lon: float) -> Hex | None:
    """The hex that holds a place, or None where the grid has no ids."""
    if lat < 0:  # far off the grid, and the projection fails at the centre's antipode
        return None
    point = project(lat, lon)
    for pin_lat, pin_lon, pinned in PINS.values():
        if math.dist(point, project(pin_lat, pin_lon)) <= PIN_RADIUS:
            return pinned
    row, column = math.floor(point[1] / ROW_HEIGHT), math.floor(point[0])
    near = [(r, c) for r in (row, row + 1) for c in (column - 1, column, column + 1)]
    hexes = [hex_at(r, c) for r, c in near if 0 <= r < 100 and 0 <= c < 100]
    nearest = min(hexes, key=lambda hex: math.dist(point, centre(hex)), default=None)
    corner = 1 / math.sqrt(3)
    return nearest if nearest and math.dist(point, centre(nearest)) <= corner else None


def project_strategic(lat: float, lon: float) -> tuple[float, float]:
    """A place's position on the strategic map, in the units of `hexes.centre`."""
    (a, b), (c, d) = STRATEGIC_FIT
    return a * lon + b, c * math.asinh(math.tan(math.radians(lat))) + d


def strategic_hex_of(lat: float, lon: float) -> Hex | None:
    """The strategic hex that holds a place, or None beyond the map."""
    point = project_strategic(lat, lon)
    row, column = math.floor(point[1] / ROW_HEIGHT), math.floor(point[0])
    near = [(r, c) for r in (row, row + 1) for c in (column - 1, column, column + 1)]
    row, column = min(
        near, key=lambda at: math.dist(point, (at[1] + (at[0] + 1) % 2 / 2, at[0] * ROW_HEIGHT))
    )
    on_map = 1 <= row <= STRATEGIC_ROWS and 0 <= column < STRATEGIC_COLUMNS
    return strategic_hex_at(row, column) if on_map else None
