"""Scores the finder of round tanks on close-ups, on real plants and on imagery with none, and times it.

The close-ups state no ground size, so each is shrunk to several and spoilt like a satellite picture.
The finder's thresholds were chosen on those chips alone. Pictures of what it finds go to build/tanks.

Usage: tanks.py DATA
"""

import json
import sys
import time
from pathlib import Path

import cv2
import numpy as np
import shapely
from affine import Affine
from shapely.affinity import affine_transform

from wastescope.core.grid import reproject
from wastescope.core.mosaic import read_mosaic
from wastescope.estimate.sites import TANK_GAP_M, clusters
from wastescope.ingest import inspect_scene
from wastescope.segment.circles import HALO_PX, RESOLUTION_M, STRONG, WEAK, circles_in, in_plants
from wastescope.segment.finders import Finder
from wastescope.segment.finding import finds_of
from wastescope.segment.pictures import resized, scaled

LOOK_ALIKES = ("oil_well", "solar_panel", "transformer_station")
SIDES_M = (24, 40, 64)  # a tank spans about half to all of its chip
SOURCE_M = 0.55
OUT = Path("build/tanks")
ELSEWHERE = {
    "santa-rosa/*/*/*.tif": None,
    "xbd-other/before/*": 0.5,
    "xbd-other/after/*": 0.5,
    "levir/*/before/*": 0.5,
    "levir/*/after/*": 0.5,
    "gaofen-unlabelled/*/*": 1,
    "gf1-change/*/before/*": 2,
    "gf1-change/*/after/*": 2,
    "dubai/images/*": 1,
    "loveda/images/*": 0.3,
    "mfbfs/*_rgb.png": 0.8,
    "cwld/*/images/*": 0.8,
}
"""With the size of their pixels, where they are not georeferenced."""


def spoilt(path, side_m, rng):
    """A chip at the finder's resolution, after blur, haze, noise and JPEG at a satellite's."""
    bgr = cv2.resize(cv2.imread(str(path)), (round(side_m / SOURCE_M),) * 2, interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(bgr.astype(np.float32), (0, 0), rng.uniform(0.5, 1.1))
    haze = rng.uniform(0, 0.35)
    hazy = soft * (1 - haze) + 170 * haze + rng.normal(0, 1.5, (*soft.shape[:2], 1))
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 90))]
    _, jpeg = cv2.imencode(".jpg", hazy.clip(0, 255).astype(np.uint8), quality)
    rgb = cv2.cvtColor(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
    return cv2.resize(rgb, (round(side_m / RESOLUTION_M),) * 2, interpolation=cv2.INTER_AREA)


def found(rgb):
    return circles_in(rgb, np.ones(rgb.shape[:2], bool))


def megapixels_a_second(chips):
    """On a window tiled with the chips."""
    side = 1024 + 2 * HALO_PX
    count = side // len(chips[0]) + 1
    rows = [np.hstack([chips[(r * count + c) % len(chips)] for c in range(count)]) for r in range(count)]
    window = np.vstack(rows)[:side, :side]
    found(window)
    start = time.perf_counter()
    for _ in range(10):
        found(window)
    return 10 * side**2 / 1e6 / (time.perf_counter() - start)


def score_chips(folder):
    rng = np.random.default_rng(0)
    tanks = sorted(folder.glob("tank/*.jpg"))
    others = [path for name in LOOK_ALIKES for path in sorted(folder.glob(f"{name}/*.jpg"))]
    print("| Chips | Side, m | With a circle | With a strong one | Highest score |\n|---|---|---|---|---|")
    for name, paths in (("tanks", tanks), ("look-alikes", others)):
        for side_m in SIDES_M:
            circles = [found(spoilt(path, side_m, rng)) for path in paths]
            best = np.array([chip[0].score if chip else 0 for chip in circles])
            shares = f"{np.mean(best >= WEAK):.1%} | {np.mean(best >= STRONG):.1%}"
            print(f"| {len(paths)} {name} | {side_m} | {shares} | {best.max():.2f} |")
    busy = [spoilt(others[index], SIDES_M[-1], rng) for index in rng.permutation(len(others))]
    print(f"\n{megapixels_a_second(busy):.1f} megapixels a second on one thread")


def picture(name, rgb, circles):
    page = np.ascontiguousarray(rgb[..., ::-1])
    for tank in circles:
        cv2.circle(page, (round(tank.col), round(tank.row)), round(tank.radius_px) + 3, (0, 255, 255), 1)
    OUT.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(OUT / f"{name}.jpg"), page)


def on_the_grid(path):
    scene = inspect_scene(path)
    grid = scene.utm_grid(RESOLUTION_M)
    extent = grid.extent(scene.footprint(grid.crs))
    jobs = Finder().jobs([scene], grid.crs, scene.footprint(grid.crs), 4096)  # in a campaign's own windows
    circles = in_plants([tank for job in jobs for tank in finds_of(job).rounds])
    circles = [tank._replace(col=tank.col - extent.col, row=tank.row - extent.row) for tank in circles]
    return read_mosaic([scene], grid, extent), circles, scene, grid, extent


def score_plants(folder):
    """Against the round tanks of tanks.json, which is model-labelled."""
    hits, labelled, extra, ratios = 0, 0, 0, []
    for entry in json.loads((Path(__file__).parent / "networks/tanks.json").read_bytes()).values():
        (rgb, _), circles, scene, grid, extent = on_the_grid(folder / entry["filename"])
        picture(Path(entry["filename"]).stem, rgb, circles)
        extra += len(circles)
        for region in (
            r["shape_attributes"] for r in entry["regions"] if "secondary" in str(r["region_attributes"])
        ):
            radii = [region.get(name, region.get("r")) for name in ("rx", "ry")]
            drawn = shapely.affinity.scale(shapely.Point(region["cx"], region["cy"]).buffer(1), *radii)
            true = reproject(
                affine_transform(drawn, Affine(*scene.transform).to_shapely()), scene.crs, grid.crs
            )
            own = [
                c for c in circles if true.contains(shapely.Point(grid.transform(extent) @ (c.col, c.row)))
            ]
            hits, labelled, extra = hits + bool(own), labelled + 1, extra - bool(own)
            ratios += [np.pi * (c.radius_px * RESOLUTION_M) ** 2 / true.area for c in own[:1]]
    print(
        f"Plants: {hits} of {labelled} round tanks, and {extra} other circles. "
        f"Their area is {np.mean(ratios):.2f} of the true."
    )


def score_elsewhere(data):
    """Both dates of a place count, as a campaign searches both."""
    area_km2, false = 0, []
    for pattern, pixel_m in ELSEWHERE.items():
        for path in sorted(data.glob(pattern)):
            if pixel_m:
                rgb = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
                rgb = resized(rgb, scaled(rgb.shape[:2], *[pixel_m / RESOLUTION_M] * 2))
                valid = rgb.any(2) & (rgb < 254).any(2)
                circles = in_plants(found(rgb))
            else:
                (rgb, valid), circles, *_ = on_the_grid(path)
            area_km2 += valid.sum() * RESOLUTION_M**2 / 1e6
            if circles:
                picture("-".join(path.relative_to(data).parts), rgb, circles)
                false += clusters(
                    [shapely.Point(c.col, c.row).buffer(c.radius_px) for c in circles],
                    TANK_GAP_M / RESOLUTION_M,
                )
    print(
        f"Elsewhere: {len(false)} plants in {area_km2:.0f} km2, "
        f"or {10 * len(false) / area_km2:.2f} in 10 km2."
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    score_chips(Path(sys.argv[1]) / "wwtp/tank-chips")
    score_plants(Path(sys.argv[1]) / "wwtp/plants")
    score_elsewhere(Path(sys.argv[1]))
