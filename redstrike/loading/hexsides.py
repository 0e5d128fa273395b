"""A map's hexsides one by one, where its file lists whole rivers, roads and coasts."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, Literal

from attrs import evolve, frozen

from redstrike.board.chart import Chart, HexsideId, River, ends
from redstrike.board.hexes import hexside
from redstrike.board.strategic import StrategicChart, StrategicHexsideId
from redstrike.engine.documents import Entries, Items, Node, Text
from redstrike.engine.problems import Spot

_LISTS = {"water": "water_hexsides", "blocked": "blocked_hexsides"}
_CHAINS = {"road": "roads", "railway": "railways"}


@frozen(kw_only=True)
class Hexside:
    """What runs along it or crosses it. `name` is its river's."""

    river: Literal["none", "minor", "major"] = "none"
    name: str = ""
    road: bool = False
    railway: bool = False
    water: bool = False
    blocked: bool = False


@frozen(kw_only=True)
class StrategicHexside:
    blocked: bool = False


HEXSIDES: dict[type, Any] = {
    Chart: dict[HexsideId, Hexside],
    StrategicChart: dict[StrategicHexsideId, StrategicHexside],
}


def hexsides_of(chart: Chart | StrategicChart) -> dict[str, Any]:
    """Those that have anything."""
    if isinstance(chart, StrategicChart):
        return {side: StrategicHexside(blocked=True) for side in chart.blocked_hexsides}
    found: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for river in chart.rivers:
        for side in river.hexsides:
            found[side].update(river=river.size, name=river.name)
    for feature, key in _LISTS.items():
        for side in getattr(chart, key):
            found[side][feature] = True
    for feature, key in _CHAINS.items():
        for pair in (pair for chain in getattr(chart, key) for pair in pairwise(chain)):
            found["-".join(hexside(*pair))][feature] = True
    return {side: Hexside(**found[side]) for side in sorted(found)}


def with_hexsides(tree: Entries, chart: Chart | StrategicChart, sides: dict[Text, Any]) -> Entries:
    """The tree of `chart`, with its lists changed so that these hexsides are as given."""
    tree, before = tree.copy(), hexsides_of(chart)
    for feature, key in (_LISTS | _CHAINS).items():
        changed = {
            side: getattr(now, feature)
            for side, now in sides.items()
            if getattr(now, feature, False) != getattr(before.get(side), feature, False)
        }
        if changed:
            edit = _with_links if feature in _CHAINS else _with_sides
            tree[key.replace("_", "-")] = _node(edit(getattr(chart, key), changed), tree.spot)
    if isinstance(chart, Chart):
        rivers = _with_rivers(chart.rivers, before, sides)
        rows = [{"name": r.name, "size": r.size, "hexsides": r.hexsides} for r in rivers]
        tree["rivers"] = _node(rows, tree.spot)
    return tree


def _with_sides(listed: Iterable[str], changed: dict[Text, bool]) -> list[Any]:
    return [*(side for side in listed if side not in changed), *filter(changed.get, changed)]


def _with_links(chains: Iterable[tuple[str, ...]], changed: dict[Text, bool]) -> list[Any]:
    """A link that goes cuts its chain in two."""
    pieces = []
    for chain in filter(None, chains):
        pieces.append([chain[0]])
        for one, other in pairwise(chain):
            if "-".join(hexside(one, other)) in changed:
                pieces.append([])
            pieces[-1].append(other)
    added = [[Text.at(hex, side.spot) for hex in ends(side)] for side in changed if changed[side]]
    return [*(piece for piece in pieces if len(piece) > 1), *added]


def _with_rivers(
    rivers: Iterable[River], before: dict[str, Hexside], sides: dict[Text, Hexside]
) -> list[River]:
    moved = {
        side: now
        for side, now in sides.items()
        if (now.river, now.name) != ((old := before.get(side, Hexside())).river, old.name)
    }
    kept = [evolve(r, hexsides=tuple(s for s in r.hexsides if s not in moved)) for r in rivers]
    for side, now in moved.items():
        if now.river == "none":
            continue
        new = River(now.name or "River", now.river, (side,))
        same = (n for n, old in enumerate(kept) if (old.name, old.size) == (new.name, new.size))
        if (place := next(same, None)) is None:
            kept.append(new)
        else:
            kept[place] = evolve(new, hexsides=(*kept[place].hexsides, side))
    return [river for river in kept if river.hexsides]


def _node(value: Any, spot: Spot) -> Node:
    """Unlike `from_python`, this leaves text the line that it has."""
    if isinstance(value, str):
        return value if isinstance(value, Text) else Text.at(value, spot)
    if isinstance(value, dict):
        entries = Entries(spot)
        entries.update({key: _node(item, spot) for key, item in value.items()})
        return entries
    items = Items(spot)
    items.extend(_node(item, spot) for item in value)
    return items
