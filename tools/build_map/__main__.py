"""Build central-europe.yaml and north-atlantic.yaml in data/maps from open geodata."""

import argparse
from pathlib import Path

from tools.build_map.air import add_air_defence, rate_air_bases
from tools.build_map.checks import check, route_share
from tools.build_map.coast import add_coast
from tools.build_map.countries import add_countries
from tools.build_map.draft import Draft
from tools.build_map.output import as_yaml
from tools.build_map.places import add_airfields, add_places
from tools.build_map.regions import add_regions
from tools.build_map.rivers import add_rivers
from tools.build_map.routes import add_routes
from tools.build_map.sources import Geodata, curated
from tools.build_map.strategic import build_strategic
from tools.build_map.terrain import add_terrain

OUTPUT = Path(__file__).parents[2] / "data" / "maps" / "central-europe.yaml"
STRATEGIC_OUTPUT = OUTPUT.with_name("north-atlantic.yaml")


def build(geodata: Geodata) -> Draft:
    draft = Draft({code: spec.get("side") for code, spec in curated("map")["countries"].items()})
    add_coast(draft, geodata)
    add_countries(draft, geodata)
    add_terrain(draft, geodata)
    add_places(draft, geodata)
    add_airfields(draft, geodata)
    rate_air_bases(draft)
    add_air_defence(draft)
    add_rivers(draft, geodata)
    add_routes(draft)
    add_regions(draft)
    return draft


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build_map", description=__doc__)
    parser.add_argument("geodata", type=Path, help="the folder of extracts that docs/map.md lists")
    folder = parser.parse_args().geodata
    draft = build(Geodata(folder))
    check(draft)
    strategic = build_strategic(folder, draft)
    STRATEGIC_OUTPUT.write_text(strategic, encoding="utf-8", newline="\n")
    OUTPUT.write_text(as_yaml(draft), encoding="utf-8", newline="\n")
    print(
        f"{OUTPUT.name}: {len(draft.land)} land hexes, {len(draft.name)} settlements, "
        f"{len(draft.rivers)} rivers, {len(draft.ports)} ports, {len(draft.airfields)} airfields; "
        f"routes touch {route_share(draft):.0%} of Germany"
    )


if __name__ == "__main__":
    main()
