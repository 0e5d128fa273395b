"""A position as an SVG picture."""

import textwrap
from collections.abc import Iterator
from typing import Any

from redstrike.board.board import Board
from redstrike.model.phases import PHASES
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDE_NAMES, SIDES
from redstrike.render import (
    canvas,
    counters,
    fallout,
    features,
    fleets,
    ground,
    notices,
    ocean,
    tokens,
)
from redstrike.render.flights import Flights
from redstrike.render.pages import fill
from redstrike.render.sketches import Sketch
from redstrike.views.view import View


def map_svg(view: View, *, whole: bool = False) -> str:
    """With `whole`, the rest of the map is drawn around the scenario's airspace.

    So it is beside a strategic map, whose transition hexes lie along the whole map's edge.
    """
    scenario = view.scenario
    board = Board(scenario.map) if whole or scenario.strategic_map else scenario.sky.board
    moment = f"turn {view.turn}, {PHASES[view.phase].title.lower()}" if view.turn else "set-up"
    seen = f", as {SIDE_NAMES[view.side]} sees it" if view.side else ""
    defcon = f", DEFCON {view.escalation.defcon}" if scenario.escalation.nuclear else ""
    weather = ", bad weather" if view.world.bad_weather else ""
    title = scenario.title or scenario.name
    charts = {"Map": scenario.map, "Strategic map": scenario.strategic_map}
    credits = [f"{name} {each.provenance} {each.credits}" for name, each in charts.items() if each]
    return fill(
        "map.svg",
        **picture(view, board),
        sites=[
            *fallout.markers(view.escalation).values(),
            *tokens.interdictions(view).values(),
            *tokens.installations(view).values(),
        ],
        markers=[
            *features.markers(view).values(),
            *tokens.reconnaissance(view).values(),
            *tokens.stations(view.air.flights.values()).values(),
        ],
        afloat=fleets.in_view(view).values(),
        sketch=_in_the_air(view),
        caption=f"{title}: {view.result or moment}{weather}{defcon}{seen}",
        notes=[line for note in _notes(view) for line in textwrap.wrap(note, 190)],
        credits=textwrap.wrap(" ".join(credits), 250),
    )


def _notes(view: View) -> Iterator[str]:
    yield f"{notices.rules_text(view.scenario)}."
    for notice in notices.of_turn(view.events, view.turn, view.scenario):
        yield f"{notice.title}. {notice.text}"


def _is_naval(scenario: Scenario) -> bool:
    """Whether the picture needs what only ships care about, and the key to it."""
    lift = any(each.amphibious_transport for each in scenario.sides.values())
    return bool(lift or scenario.naval_setup or scenario.mines or scenario.strategic_map)


def _in_the_air(view: View) -> Sketch:
    """The mission under way, if there is one. Only the log tells where it was detected."""
    flights, sketch, past = Flights(view.scenario, view.side), Sketch(), Sketch()
    for event in view.events:
        flights.follow(event, past)
    flights.draw_unfinished(view.air.flights.values(), sketch)
    return sketch


def faces_in(view: View) -> dict[str, counters.Face]:
    through = view.battlefield.breakthroughs
    return {u.id: counters.face(u, view.is_hardened(u.id), u.id in through) for u in view.units()}


def picture(view: View, board: Board) -> dict[str, Any]:
    """What the map and the replay both draw."""
    scenario = view.scenario
    faces = faces_in(view)
    control = board.home | {hex: view.control(hex) for hex in scenario.board.home}
    front = ground.hexsides_where(board, lambda a, b: {control.get(a), control.get(b)} == {*SIDES})
    in_play = scenario.board.hexes
    chart, land = scenario.strategic_map, ground.layers(board)
    sea = ocean.layers(chart, scenario.advanced) if chart else None
    return {
        "scenario": scenario,
        "box": canvas.union([land["box"], sea["box"]]) if sea else land["box"],
        "ground": land,
        "ocean": sea,
        "naval": _is_naval(scenario),
        "out_of_play": tokens.out_of_play(view, board)
        + (tokens.strategic_ports(chart) if chart else []),
        "sources": [
            (side, *canvas.point(hex)) for side in SIDES for hex in scenario.supply_sources(side)
        ],
        "occupied": {
            side: canvas.outlines(h for h, home in board.home.items() if home != side == control[h])
            for side in SIDES
        },
        "front": canvas.sides(front),
        "area": canvas.sides(
            ground.hexsides_where(board, lambda a, b: (a in in_play) != (b in in_play))
        ),
        "beyond": canvas.outlines(hex for hex in board.hexes if hex not in in_play),
        "faces": faces,
        "transforms": counters.spread(faces.items()),
        "nations": sorted({(each.side, each.nation) for each in scenario.counters.values()}),
        "size_marks": counters.SIZE_MARKS,
    }
