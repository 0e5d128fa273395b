"""Reads the geodata, projected to the grid, and the lists beside this module."""

import csv
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import shapely
import yaml
from shapely import Geometry
from shapely.geometry import shape

from redstrike.board.projection import project

Projection = Callable[[float, float], tuple[float, float]]


def curated(name: str) -> Any:
    """Every scalar as text, since YAML would take 0401 for octal and NO for false."""
    text = Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader)


def projected(lon_lat: np.ndarray, projection: Projection = project) -> np.ndarray:
    return np.array([projection(lat, lon) for lon, lat in lon_lat])


def point(lat_lon: str) -> tuple[float, float]:
    """Project `50.55 9.68`."""
    return project(*map(float, lat_lon.split()))


@dataclass(frozen=True)
class Geodata:
    folder: Path
    projection: Projection = project

    def features(self, name: str) -> list[tuple[dict[str, Any], Geometry]]:
        text = (self.folder / f"{name}.geojson").read_text(encoding="utf-8")
        onto_grid = partial(projected, projection=self.projection)
        return [
            (
                feature["properties"],
                shapely.make_valid(shapely.transform(shape(feature["geometry"]), onto_grid)),
            )
            for feature in json.loads(text)["features"]
        ]

    def union(self, name: str) -> Geometry:
        return shapely.union_all([geometry for _, geometry in self.features(name)])

    def rows(self, name: str) -> list[dict[str, str]]:
        with (self.folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    def cells(self, name: str, layer: str) -> tuple[np.ndarray, np.ndarray]:
        """A raster's cell centres and their values."""
        with np.load(self.folder / f"{name}.npz") as raster:
            lon, lat = np.meshgrid(raster["lon"].astype(float), raster["lat"].astype(float))
            return projected(np.column_stack([lon.ravel(), lat.ravel()])), raster[layer].ravel()
