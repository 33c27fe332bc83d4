"""Times the tiles and the map on the demo, and on a result the size of Changping.

That result is simulated: the demo's scenes, outlines, dumps and plants repeated 18 by 18 times, in 20 zones.
"""

import copy
import json
import math
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median

import httpx
import numpy as np
import pyogrio
import rasterio
import shapely
from playwright.sync_api import sync_playwright

from wastescope.core.grid import WGS84, reproject
from wastescope.demo.district import CORNER, GRID

OUT, WASTESCOPE = Path("build/pages").absolute(), Path(sys.executable).with_name("wastescope")
TIMES, SIDE_M, ROUNDS = 18, 2048, 5
WEST, NORTH = CORNER[1] * GRID.resolution_m, -CORNER[0] * GRID.resolution_m
STEPS = [(across * SIDE_M, -down * SIDE_M) for across, down in product(range(TIMES), repeat=2)]


def enlarge(demo, out):
    shutil.copytree(demo, out)

    def items(collection):
        files = sorted((out / "stac" / collection).glob("?" * 24 + ".json"))
        found = [json.loads(file.read_bytes()) for file in files]
        for file in files:
            file.unlink()
        return found

    def save(item, name, shape):
        outline = reproject(shape, GRID.crs, WGS84)
        item = item | {"id": name, "geometry": outline.__geo_interface__, "bbox": outline.bounds}
        (out / "stac" / item["collection"] / f"{name}.json").write_text(json.dumps(item))

    def moved(item, step):
        return shapely.affinity.translate(
            reproject(shapely.geometry.shape(item["geometry"]), WGS84, GRID.crs), *step
        )

    (pair,), whole = items("changes"), shapely.box(WEST, NORTH - TIMES * SIDE_M, WEST + TIMES * SIDE_M, NORTH)
    for scene in items("scenes"):
        source = out / "stac/scenes" / scene["assets"]["image"]["href"]
        with rasterio.open(source) as dataset:
            place = dataset.transform
        for n, step in enumerate(STEPS):
            os.link(source, link := source.with_stem(f"{source.stem}-{n}"))
            corner = ",".join(map(str, (place.translation(*step) @ place).to_gdal()))
            Path(f"{link}.aux.xml").write_text(
                f"<PAMDataset><GeoTransform>{corner}</GeoTransform></PAMDataset>"
            )
            reading = scene["properties"]["wastescope:scene"]
            reading["transform"] = (place.translation(*step) @ place)[:6]
            save(
                scene | {"assets": {"image": {"href": str(link.resolve())}}},
                f"{scene['id']}-{n}",
                moved(scene, step),
            )
    scenes = pair["properties"]["wastescope:scenes"]
    scenes[:] = [[f"{name}-{n}" for n in range(len(STEPS))] for (name,) in scenes]
    save(pair, pair["id"], whole)

    zone, centres = (
        items("estimates")[0],
        np.random.default_rng(0).uniform(*np.reshape(whole.bounds, (2, 2)), (20, 2)),
    )
    for n, cell in enumerate(shapely.voronoi_polygons(shapely.multipoints(centres), extend_to=whole).geoms):
        own = zone | {"properties": zone["properties"] | {"zone": f"Town {n}", "waste_t": 1000.0 * n}}
        save(own, f"zone-{n}", shapely.segmentize(cell & whole, 50))
    for collection, key in (("landfill", "site"), ("plants", "plant")):
        for site, step in product(items(collection), STEPS[::20]):
            own = copy.deepcopy(site)
            own["properties"][key] += f"-{step[0]}{step[1]}"
            save(own, own["properties"][key], moved(site, step))

    layer = out / "stac/changes" / pair["assets"]["changes"]["href"]
    meta, _, wkb, columns = pyogrio.raw.read(layer)
    shapes = np.concatenate(
        [shapely.transform(shapely.from_wkb(wkb), lambda xy, step=step: xy + step) for step in STEPS]
    )
    layer.unlink()
    repeated = [np.tile(column, len(STEPS)) for column in columns]
    pyogrio.raw.write(
        layer, shapely.to_wkb(shapes), repeated, meta["fields"], crs=meta["crs"], geometry_type="MultiPolygon"
    )
    print(f"{len(shapes):,} outlines on {whole.area / 1e6:,.0f} km2")


@contextmanager
def served(folder):
    with subprocess.Popen(
        [WASTESCOPE, "serve", folder, "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        yield re.search(r"http://\S+", server.stdout.readline())[0]
        server.terminate()


def measure(url, browser, square):
    """Milliseconds, at the middle of one copy of the demo."""
    middle = shapely.Point(WEST + (square + 0.5) * SIDE_M, NORTH - (square + 0.5) * SIDE_M)
    lon, lat = reproject(middle, GRID.crs, WGS84).coords[0]
    x, y = (lon + 180) / 360, (1 - math.asinh(math.tan(math.radians(lat))) / math.pi) / 2

    def timed(work, *given):
        began = time.perf_counter()
        work(*given)
        return 1000 * (time.perf_counter() - began)

    def open_map(view):
        with browser.new_page(viewport={"width": 1280, "height": 760}) as page:
            page.goto(f"{url}map#{view}")
            page.wait_for_selector("#maps[aria-busy=false]")

    times = {}
    with httpx.Client(base_url=url) as http:
        pair = http.get("collections/changes/items").json()["features"][0]["id"]
        for kind, z in product(("after", "outlines"), (14, 15, 16)):
            near = product(
                *([int(at * 2**z) + n for n in ((-1, 0, 1) if z == 16 else (0,))] for at in (x, y))
            )
            paths = [f"tiles/{pair}/{kind}/{z}/{across}/{down}" for across, down in near] * ROUNDS
            times[f"{kind} tile, zoom {z}"] = median(
                timed(lambda p: http.get(p).raise_for_status(), p) for p in paths
            )
    for name, view in (("whole", ""), *((f"zoom {z}", f"view={z}_{lat}_{lon}") for z in (14, 16))):
        times[f"map, {name}"] = median(timed(open_map, view) for _ in range(ROUNDS))
    return times


def main():
    shutil.rmtree(OUT, ignore_errors=True)
    subprocess.run([WASTESCOPE, "demo", "--out", OUT / "demo"], check=True, capture_output=True)
    enlarge(OUT / "demo", OUT / "large")
    with sync_playwright() as playwright, served(OUT / "demo") as demo, served(OUT / "large") as large:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        small, big = measure(demo, browser, 0), measure(large, browser, TIMES // 2)
    for name in small:
        print(f"{name:24} {small[name]:7.0f} {big[name]:7.0f} ms {big[name] / small[name]:5.2f}")


if __name__ == "__main__":
    main()
