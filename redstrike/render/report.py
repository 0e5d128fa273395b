"""A game's replay, as one HTML file that needs no network."""

from collections import Counter
from collections.abc import Iterator, Mapping

import attrs

from redstrike.board.hexes import is_box
from redstrike.engine.provenance import Provenance
from redstrike.model.scenario import Scenario
from redstrike.model.sea_events import Sunk
from redstrike.model.sides import SIDE_NAMES
from redstrike.render import canvas, counters, ocean
from redstrike.render.map import picture
from redstrike.render.pages import fill
from redstrike.render.scenes import Scene, cut_scenes
from redstrike.render.sketches import ink_for
from redstrike.views.view import View


def report_html(view: View) -> str:
    scenario = view.scenario
    board = scenario.sky.board
    scenes = cut_scenes(view)
    ink = ink_for(scenario.board)
    sites = [*view.air.installations(), *view.air.installations(strategic=True)]
    drawn = picture(view, board)
    bases = {entry.base for scene in scenes for entry in scene.air.values()}
    replay = {
        "scenes": [scene.to_dict(ink) for scene in scenes],
        "hexes": {
            hex: {
                "at": canvas.point(hex),
                "about": ", ".join(filter(None, (board.describe(hex), place.terrain))),
                "home": board.home.get(hex),
                "first": scenario.first_holder(hex),
                "later": [other for other in board.adjacent[hex] if other > hex],
            }
            for hex, place in board.hexes.items()
        },
        "far": ocean.places(scenario.strategic_map) if scenario.strategic_map else {},
        "slots": [counters.slots(count) for count in range(1, _tallest(scenes) + 1)],
        "ground": (not scenes[0].units and _waters(scenes)) or canvas.bounds(scenario.board.hexes),
        "sheets": [drawn["ground"]["box"], drawn["ocean"] and drawn["ocean"]["box"]],
        "bases": {each.id: each.hex for each in sites if each.id in bases},
        "outline": canvas.OUTLINE,
    }
    return fill(
        "report.html",
        **drawn,
        view=view,
        ink=ink,
        replay=replay,
        fights=[(number, scene) for number, scene in enumerate(scenes) if scene.card],
        missions=[(number, scene) for number, scene in enumerate(scenes) if scene.flown],
        sectors={
            id: sector
            for id, sector in scenario.map.air_defence.items()
            if not board.hexes.keys().isdisjoint(sector.hexes)
        },
        provenances=scenario.provenances() | dict(_differing_rows(scenario)),
        sunk={
            side: [e.ship for e in view.events if isinstance(e, Sunk) and e.side == side]
            for side in SIDE_NAMES
        },
        side_names=SIDE_NAMES,
    )


def _waters(scenes: list[Scene]) -> canvas.Box | None:
    """Around every hex where the reader saw a ship."""
    seen = {token.hex for scene in scenes for token in scene.afloat.values() if token}
    hexes = [hex for hex in seen if not is_box(hex)]
    return canvas.union([canvas.bounds(hexes)], margin=400) if hexes else None


def _tallest(scenes: list[Scene]) -> int:
    """The most counters that ever share a hex."""
    where: dict[str, str] = {}
    heights: Counter[str] = Counter()
    tallest = 1
    for scene in scenes:
        for id, face in scene.units.items():
            heights[where.pop(id, "")] -= 1
            if face:
                where[id] = face.hex
                heights[face.hex] += 1
                tallest = max(tallest, heights[face.hex])
    return tallest


def _differing_rows(scenario: Scenario) -> Iterator[tuple[str, Provenance]]:
    """The rows of tables that have a provenance of their own."""
    for name, table in attrs.asdict(scenario.tables, recurse=False).items():
        for rows in attrs.asdict(table, recurse=False).values():
            for key, row in rows.items() if isinstance(rows, Mapping) else ():
                if provenance := getattr(row, "provenance", None):
                    yield f"table {name.replace('_', '-')}, row {key}", provenance
