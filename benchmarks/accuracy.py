"""Scores a campaign against its known footprints: `python benchmarks/accuracy.py FOLDER`.

FOLDER holds campaign.toml, zones.geojson, buildings.geojson (with a `demolished` flag) and truth.csv.
IoU and F1 are per pixel of the campaign's grid, pooled over all zones, on ground that both dates show.
"""

import csv
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pystac
import rasterio
import shapely

from wastescope.core.grid import WGS84, Grid, reproject
from wastescope.core.masks import NODATA, Mask, is_building, read_probability
from wastescope.core.outlines import painted
from wastescope.core.store import Store
from wastescope.core.vectors import read_polygons
from wastescope.flows import run_campaign


def score_run(folder: Path, out: Path) -> dict[str, float]:
    summary = json.loads((out / "summary.json").read_text(encoding="utf-8"))
    masks: dict[str, list[Mask]] = {summary["period_from"]: [], summary["period_to"]: []}
    for item in pystac.Collection.from_file(out / "stac/masks/collection.json").get_items():
        path = Path(item.assets["probability"].get_absolute_href())
        with rasterio.open(path) as stored:
            grid = Grid(crs=stored.crs.to_string(), resolution_m=stored.res[0])
            masks[item.properties["period"]].append(
                Mask(key=path.parent.name, extent=grid.extent(shapely.box(*stored.bounds)))
            )

    def on_grid(path: Path, where: str | None = None) -> list[shapely.Geometry]:
        return [reproject(shape, WGS84, grid.crs) for shape in read_polygons(path, where=where).shapes]

    layers = [
        shapely.STRtree(on_grid(folder / "buildings.geojson")),
        shapely.STRtree(on_grid(folder / "buildings.geojson", "demolished = 1")),
        shapely.STRtree(on_grid(out / "changes.gpkg", "kind = 'demolished'")),
    ]
    counts = np.zeros((2, 2))  # buildings and demolition, by intersection and union
    for zone in on_grid(folder / "zones.geojson"):
        extent = grid.extent(zone)
        before, after = (read_probability(Store(out), found, extent) for found in masks.values())
        inside, buildings, demolished, found_demolished = (
            painted(shapes, grid, extent) > 0
            for shapes in ([zone], *(layer.geometries[layer.query(zone)] for layer in layers))
        )
        seen = inside & (before != NODATA) & (after != NODATA)
        for row, (truth, found) in enumerate(
            [(buildings, is_building(before)), (demolished, found_demolished)]
        ):
            counts[row] += (truth & found & seen).sum(), ((truth | found) & seen).sum()

    true, reported = _table(folder / "truth.csv"), _table(out / "zones.csv")
    true_m2 = sum(row["demolished_m2"] for row in true.values())
    quiet = [zone for zone, row in true.items() if not row["demolished_m2"] + row["built_m2"]]
    error_m2 = {
        zone: sum(abs(reported[zone][field] - row[field]) for field in ("built_m2", "demolished_m2"))
        for zone, row in true.items()
    }
    return {
        "building_iou": counts[0, 0] / counts[0, 1],
        "demolition_f1": 2 * counts[1, 0] / counts[1].sum(),
        "demolished_area_error": summary["demolished_m2"]["value"] / true_m2 - 1,
        "zone_errors_per_demolished": sum(error_m2.values()) / true_m2,
        "false_change_per_stock": sum(error_m2[z] for z in quiet)
        / sum(true[z]["building_from_m2"] for z in quiet),
        "worst_observed_share_error": max(
            abs(reported[z]["observed_share"] - true[z]["observed_share"]) for z in true
        ),
    }


def _table(path: Path) -> dict[str, dict[str, float]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return {
        row["zone"]: {k: float(v) for k, v in row.items() if k.endswith(("_m2", "_share"))} for row in rows
    }


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        run_campaign(Path(sys.argv[1]) / "campaign.toml", scratch)
        for name, value in score_run(Path(sys.argv[1]), Path(scratch)).items():
            print(f"{name:28} {value:7.4f}")
