"""The environment as text, for `render_mode="ansi"`."""

from collections.abc import Iterator

from redstrike.model.sides import SIDES
from redstrike.views.view import View


def describe(view: View) -> Iterator[str]:
    """Each side's forces by place, as far as the viewer can see them."""
    yield f"{view.scenario.name}, turn {view.turn}, {view.phase}, as {view.side} sees it"
    scores = view.scores
    for side in SIDES:
        points = sum(score.points for score in scores if score.side == side)
        yield f"{side}: {points} points, {view.supply_points[side]} supply"
        pieces = [
            *((unit.hex, f"{unit.id} ({unit.strength})") for unit in view.units(side)),
            *((ship.hex, ship.id) for ship in view.sea.ships(side)),
            *((hex, "contact") for hex in view.sea.contacts(side) if side != view.side),
            *((each.hex, each.id) for each in view.air.flights.values() if each.side == side),
        ]
        for place in sorted({place for place, _ in pieces}):
            yield f"  {place} {', '.join(name for at, name in pieces if at == place)}"
    if view.result:
        yield str(view.result)
