"""One real pair in every form of delivery: `python benchmarks/formats.py DATA`.

The GF-2 archives are simulated, through the RPCs of a real Pleiades scene.
"""

import datetime as dt
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rasterio
import shapely
from affine import Affine

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import exports

from wastescope.core.grid import WGS84, reproject
from wastescope.core.mosaic import read_mosaic
from wastescope.demo.gaofen import Pass, write_archive
from wastescope.flows import run_campaign
from wastescope.ingest import inspect_scene
from wastescope.ingest.coverage import outline_of

FORMS = "GeoTIFF", "KMZ", "world file", "XYZ", "GF-2", "GeoTIFF, moved 15 m"
DAYS = {"before": dt.date(2017, 6, 1), "after": dt.date(2017, 10, 11)}


def deliver(form: str, source: Path, folder: Path, data: Path) -> Path:
    is_later, target = source.parent.name == "after", folder / source.stem
    folder.mkdir(parents=True, exist_ok=True)
    with rasterio.open(source) as file:
        bands, transform, bounds = file.read() * (file.dataset_mask() > 0), file.transform, file.bounds
    if form == "KMZ":
        document = exports.kml(exports.overlay("a.jpg", exports.lat_lon_box(*bounds)))
        members = {"doc.kml": document, "a.jpg": exports.encoded(bands, "JPEG")}
        return exports.write_zip(target.with_suffix(".kmz"), members)
    if form == "world file":
        return exports.write_world_file(target.with_suffix(".jpg"), bands, transform)
    if form == "XYZ":
        return exports.write_xyz(target, source)
    if form == "GF-2":
        scene = inspect_scene(source)
        grid = scene.utm_grid(0.4)
        extent = grid.extent(scene.footprint(grid.crs)).padded(300)
        with rasterio.open(data / "rpc/pleiades.tif") as real:
            how = Pass(DAYS[source.parent.name], real.rpcs, states_gains=True)
        return write_archive(target, read_mosaic([scene], grid, extent).rgb, grid, extent, (720, 720), how)
    if "moved" in form and is_later:
        moved = target.with_suffix(".tif")
        moved.write_bytes(source.read_bytes())
        with rasterio.open(moved, "r+") as file:
            east = 12 / 111_195 / np.cos(np.radians(bounds.top))
            file.transform = Affine.translation(east, -9 / 111_195) @ transform
        return moved
    return source


def measure(form: str, zones: list[dict], tiles: Path, folder: Path, data: Path) -> np.ndarray:
    """Building area on each date, and demolished area, for each zone. Each pair is a campaign of its own."""
    found = []
    for zone in zones:
        name, outline = zone["properties"]["name"], shapely.geometry.shape(zone["geometry"])
        (work := folder / form / name).mkdir(parents=True)
        sources = {when: next((tiles / when).glob(f"{name}.tif")) for when in DAYS}
        # Only what both dates show, since a simulated archive has no collar; and less what a move would hide.
        grid = inspect_scene(sources["before"]).utm_grid(0.8)
        for source in sources.values():
            with rasterio.open(source) as file:
                outline &= outline_of(file.dataset_mask() > 0, file.transform)
        inner = reproject(reproject(outline, WGS84, grid.crs).buffer(-16).simplify(1), grid.crs, WGS84)
        (work / "zones.geojson").write_text(json.dumps(zone | {"geometry": shapely.geometry.mapping(inner)}))
        text = 'name = "a"\nzones = "zones.geojson"\n'
        for when, source in sources.items():
            scene = deliver(form, source, work / when, data)
            text += f'[[periods]]\nname = "{when}"\ndate = {DAYS[when]}\nscenes = "{scene}"\n'
        (work / "campaign.toml").write_text(text)
        (row,) = run_campaign(work / "campaign.toml", work / "out", device="cpu").rows
        found.append([row[field] or 0 for field in ("building_from_m2", "building_to_m2", "demolished_m2")])
    return np.array(found)


def read_tiles(tiles: Path) -> list[dict]:
    return json.loads((tiles / "zones.geojson").read_text())["features"]


if __name__ == "__main__":
    data = Path(sys.argv[1]).absolute()
    tiles = data / "santa-rosa" / (sys.argv[2] if sys.argv[2:] else "test")
    print(f"{'Difference from GeoTIFF':24}  Earlier    Later  Demolished  Median pair, earlier")
    with TemporaryDirectory() as scratch:
        areas = {}
        for form in sys.argv[3:] or FORMS:
            areas[form] = measure(form, read_tiles(tiles), tiles, Path(scratch), data)
            totals = areas[form].sum(0) / areas["GeoTIFF"].sum(0) - 1
            each = np.median(np.abs(areas[form][:, 0] / np.maximum(areas["GeoTIFF"][:, 0], 1) - 1))
            print(f"{form:24}", *(f"{share:+8.1%}" for share in totals), f"{each:12.1%}", flush=True)
