"""A game's replay, as one HTML file that needs no network."""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from redstrike.board.hexes import is_box
from redstrike.engine.provenance import Provenance
from redstrike.model.options import OPTIONS
from redstrike.model.scenario import Scenario
from redstrike.model.sea_events import Sunk
from redstrike.model.sides import SIDE_NAMES
from redstrike.render import canvas, counters, course, notices, ocean
from redstrike.render.map import picture
from redstrike.render.pages import fill
from redstrike.render.scenes import Scene, cut_scenes
from redstrike.render.sketches import ink_for
from redstrike.views.view import View


def report_html(view: View) -> str:
    scenario = view.scenario
    board = scenario.sky.board
    scenes = cut_scenes(view)
    drawn = picture(view, board)
    sheets = [drawn["ground"]["box"], drawn["ocean"] and drawn["ocean"]["box"]]
    turns = [scene.figures for scene in scenes if scene.figures]
    return fill(
        "report.html",
        **drawn,
        view=view,
        ink=ink_for(scenario.board),
        replay=_packed(_replay(view, scenes) | {"sheets": sheets}),
        steps=len(scenes),
        rules=notices.rules_text(scenario) + _house_rules(view),
        options={name: each for name, each in OPTIONS.items() if scenario.plays(name)},
        charts=course.charts(turns),
        plot=(course.WIDTH, course.HEIGHT),
        sectors={
            id: sector
            for id, sector in scenario.map.air_defence.items()
            if not board.hexes.keys().isdisjoint(sector.hexes)
        },
        provenances=provenances(scenario),
        sunk={
            side: [e.ship for e in view.events if isinstance(e, Sunk) and e.side == side]
            for side in SIDE_NAMES
        },
        side_names=SIDE_NAMES,
    )


def _replay(view: View, scenes: list[Scene]) -> dict[str, Any]:
    """What the scripts need."""
    scenario = view.scenario
    board, ink = scenario.sky.board, ink_for(scenario.board)
    sites = [*view.air.installations(), *view.air.installations(strategic=True)]
    bases = {entry.base for scene in scenes for entry in scene.air.values()}
    return {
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
        "bases": {each.id: each.hex for each in sites if each.id in bases},
        "outline": canvas.OUTLINE,
    }


def _packed(replay: dict[str, Any]) -> str:
    """JSON, deflated to about a tenth, in base 64. `start.js` unpacks it."""
    text = json.dumps(replay, separators=(",", ":"), check_circular=False)
    return base64.b64encode(zlib.compress(text.encode())).decode()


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


def provenances(scenario: Scenario) -> dict[str, Provenance]:
    return scenario.provenances() | dict(_differing_rows(scenario))


def _differing_rows(scenario: Scenario) -> Iterator[tuple[str, Provenance]]:
    """The rows of tables that have a provenance of their own."""
    for name, table in attrs.asdict(scenario.tables, recurse=False).items():
        for rows in attrs.asdict(table, recurse=False).values():
            for key, row in rows.items() if isinstance(rows, Mapping) else ():
                provenance = getattr(row, "provenance", None)
                listed = provenance and provenance.kind == "user" and table.provenance.replaced
                if provenance and not listed:
                    yield f"table {name.replace('_', '-')}, row {key}", provenance


def _house_rules(view: View) -> str:
    house = view._known.house
    return f". House rules: {', '.join(house.names)}" if house else ""
