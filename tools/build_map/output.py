"""Writes a map as YAML, one hex a line."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from redstrike.board.hexes import Hexside
from tools.build_map.draft import Draft
from tools.build_map.grid import HEXES
from tools.build_map.sources import curated

WIDTH = 100


def as_yaml(draft: Draft) -> str:
    fixed = curated("map")
    columns = {
        "terrain": draft.terrain,
        "country": draft.country,
        "zone": draft.zone,
        "settlement": draft.settlement,
        "name": draft.name,
    }
    sections = {
        "countries": fixed["countries"],
        "sea_zones": {zone: spec["name"] for zone, spec in fixed["zones"].items()},
        "hexes": {
            hex: {key: values[hex] for key, values in columns.items() if hex in values}
            for hex in HEXES
        },
        "rivers": [
            {"name": river.name, "size": river.size, "hexsides": _sides(river.hexsides)}
            for river in draft.rivers
        ],
        "roads": draft.roads,
        "railways": draft.railways,
        "water_hexsides": _sides(sorted(draft.water)),
        "blocked_hexsides": _sides(sorted(draft.blocked)),
        "crossings": fixed["crossings"],
        "canals": fixed["canals"],
        "ports": dict(sorted(draft.ports.items())),
        "airfields": dict(sorted(draft.airfields.items())),
        "air_defence": draft.air_defence,
        "supply_sources": draft.supply_sources,
        "regions": draft.regions,
        "labels": fixed["labels"],
    }
    return document("map", "central-europe", "Central Europe, 1989", fixed, sections)


def document(
    kind: str, name: str, title: str, fixed: dict[str, Any], sections: dict[str, Any]
) -> str:
    lines = [
        "# Written by tools/build_map: change its lists and build again (docs/map.md).",
        f"redstrike: {kind}",
        "format: 1",
        f"name: {name}",
        f"title: {title}",
        "provenance:",
        "  kind: reconstructed",
        _wrap(f'  method: "{fixed["method"]}"'),
        _wrap(f'credits: "{fixed["credits"]}"'),
    ]
    for key, section in sections.items():
        if key in ("air_defence", "boxes"):
            lines.append(f"{key}:")
            for id, record in section.items():
                lines += [f"  {id}:", *_block(record)]
        elif key == "shores":
            lines += [f"{key}:", *(_wrap(f"  - {ring}") for ring in section)]
        elif isinstance(section, dict):
            lines += [f"{key}:", *(_wrap(f"  {k}: {_flow(v)}") for k, v in section.items())]
        elif isinstance(section[0], str):  # a list of words, or one long text
            lines.append(_wrap(f"{key}: {_flow(section)}"))
        else:
            lines += [f"{key}:", *(_wrap(f"  - {_flow(item)}") for item in section)]
    text = "\n".join(lines) + "\n"
    assert sections.items() <= yaml.load(text, yaml.BaseLoader).items(), "a name needs quoting"
    return text


def _block(record: dict[str, Any]) -> Iterator[str]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield f"    {key}:"
            for name, item in value.items():
                text = f'"{item}"' if name in ("section", "method") else _flow(item)
                yield _wrap(f"      {name}: {text}", indent=10)
        else:
            yield _wrap(f"    {key}: {_flow(value)}", indent=8)


def _sides(sides: Iterable[Hexside]) -> list[str]:
    return ["-".join(side) for side in sides]


def _flow(value: Any) -> str:
    """PyYAML would quote some hex ids and not others."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return value


def _wrap(line: str, indent: int = 6) -> str:
    if "{terrain:" in line or "capacity:" in line:
        return line
    return textwrap.fill(line, WIDTH, subsequent_indent=" " * indent, break_on_hyphens=False)
