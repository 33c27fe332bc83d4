"""The simulated district as the files a user would have, and its true areas."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import rasterio
import shapely
from affine import Affine
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from wastescope.core.grid import WGS84, Extent, Grid, reproject
from wastescope.core.scene import SIMULATED_TAG
from wastescope.demo.facilities import Facilities, place_facilities
from wastescope.demo.layout import lay_out
from wastescope.demo.painting import paint
from wastescope.demo.records import PERIODS, SURFACE_STEP, layers, surface_m, true_totals

GRID = Grid(crs="EPSG:32650", resolution_m=0.8)
CORNER = (-5_565_440, 544_768)
"""Row and column on the grid: north of Beijing."""
SHIFT_PX = (1, 2)
"""The later scene is misplaced by this much, south and east, as real ones are."""
TOWNS = {
    "Northgate": (0.2, 0.2),
    "Millbrook": (0.7, 0.15),
    "Old Town": (0.5, 0.5),
    "Westfield": (0.12, 0.65),
    "Kilnside": (0.45, 0.9),
    "Eastmere": (0.88, 0.7),
}
CAMPAIGN = """\
name = "Simulated district"
zones = "towns.geojson"
zone_name = "name"

[landfill]
piles = "piles.geojson"
elevation = "surface-{period}.tif"
permitted = "permits.geojson"

[plants]
residential = "residential.geojson"
water = "water.geojson"

[buildings]
layer = { path = "cadastre.geojson", period = "2019" }
materials = true

[[periods]]
name = "2019"
date = 2019-09-01
scenes = ["2019.tif"]

[[periods]]
name = "2020"
date = 2020-09-01
scenes = ["2020.tif"]
"""


class Truth(NamedTuple):
    """On the ground that both dates show."""

    built_m2: float
    demolished_m2: float


class District(NamedTuple):
    campaign: Path
    truth: dict[str, Truth]
    """By town."""
    facilities: dict[str, float]
    """The true totals of its dumps and plants, named as in a summary."""


def write_district(
    folder: Path, side_px: int = 2560, seed: int = 0, with_facilities: bool = True
) -> District:
    """Write two scenes, a city's layers, the true footprints and a campaign file into `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    layout = lay_out(side_px, np.random.default_rng(seed))
    extent = Extent(*CORNER, side_px, side_px)
    transform = GRID.transform(extent)

    # The later pass misses the south-east corner, so the report has unobserved ground to show.
    reach, frame = 1.72 * side_px, shapely.box(0, 0, side_px, side_px)
    shown, chance = (
        frame & shapely.Polygon([(0, 0), (reach, 0), (0, reach)]),
        np.random.default_rng([seed, 2]),
    )
    facilities = place_facilities(layout, shown, chance) if with_facilities else Facilities()
    earlier, later = (paint(layout, facilities, is_later, seed) for is_later in (False, True))
    later[np.add.outer(np.arange(side_px), np.arange(side_px)) + 1 > reach] = 0
    _write_scene(folder / "2019.tif", earlier, transform)
    _write_scene(folder / "2020.tif", later, GRID.transform(extent.moved(*SHIFT_PX)))

    def on_map(shape: BaseGeometry) -> BaseGeometry:
        return affine_transform(shape, transform.to_shapely())

    seen = on_map(shown)
    centres = shapely.multipoints(np.array(list(TOWNS.values())) * side_px)
    cells = shapely.get_parts(shapely.voronoi_polygons(centres, extend_to=frame, ordered=True))
    towns = {name: on_map(cell & frame.buffer(-4)) for name, cell in zip(TOWNS, cells, strict=True)}
    footprints = [(on_map(b.outline), {"fate": b.fate}) for b in layout.buildings]

    _write_features(folder / "towns.geojson", [(shape, {"name": name}) for name, shape in towns.items()])
    _write_features(folder / "buildings.geojson", footprints)
    for name, features in layers(layout, facilities, chance).items():
        _write_features(folder / f"{name}.geojson", [(on_map(shape), fields) for shape, fields in features])
    for is_later, period in enumerate(PERIODS):
        heights_m = surface_m(facilities, side_px, bool(is_later), chance)[..., None]
        _write_scene(folder / f"surface-{period}.tif", heights_m, transform @ Affine.scale(SURFACE_STEP))
    (folder / "campaign.toml").write_text(CAMPAIGN, encoding="utf-8")

    def area_m2(fate: str, town: BaseGeometry) -> float:
        outlines = [shape for shape, fields in footprints if fields["fate"] == fate]
        return float(
            GRID.ground_area_m2(shapely.intersection(outlines, shapely.intersection(town, seen))).sum()
        )

    truth = {name: Truth(area_m2("built", town), area_m2("demolished", town)) for name, town in towns.items()}
    return District(
        folder / "campaign.toml",
        truth,
        true_totals(facilities, float(GRID.ground_area_m2(seen)[0]) / shown.area),
    )


def _write_scene(path: Path, rgb: Any, transform: Affine) -> None:
    height, width, count = rgb.shape
    with rasterio.open(
        path, "w", "GTiff", width, height, count, GRID.crs, transform, rgb.dtype, nodata=0, tiled=True
    ) as scene:
        scene.write(rgb.transpose(2, 0, 1))
        scene.update_tags(**{SIMULATED_TAG: "yes"})


def _write_features(path: Path, features: list[tuple[BaseGeometry, Any]]) -> None:
    collection = [
        {
            "type": "Feature",
            "properties": fields,
            "geometry": shapely.geometry.mapping(reproject(shape, GRID.crs, WGS84)),
        }
        for shape, fields in features
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": collection}), encoding="utf-8")
