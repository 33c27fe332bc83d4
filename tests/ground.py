"""Made-up ground for tests: green fields and red roofs, as scenes, zones and campaigns."""

import csv
import io
import json
import os
import subprocess
from contextlib import redirect_stdout

import cv2
import numpy as np
import pyogrio
import rasterio
import shapely
from affine import Affine
from servers import WASTESCOPE

from wastescope.cli import main as cli
from wastescope.core.card import Card, Source
from wastescope.core.grid import WGS84, Extent, Grid, reproject
from wastescope.core.jobs import IngestJob
from wastescope.core.store import Store
from wastescope.core.values import file_sha256
from wastescope.flows import run_campaign
from wastescope.ingest import inspect_scene
from wastescope.ingest.registration import ingest
from wastescope.segment import building_probability

GRID = Grid(crs="EPSG:32650", resolution_m=0.8)
ORIGIN = Extent(-1358 * 4096, 134 * 4096, 0, 0)
"""A corner of blocks of every size, at 40.2°N."""
PIXEL_M2 = 0.64 * float(GRID.ground_scale(ORIGIN.col * 0.8, -ORIGIN.row * 0.8))
RED, GREEN = (190, 70, 70), (70, 130, 70)
NUMBERS = "_m2", "_t", "_share", "_m3", "_m3_day", "_pct", "plants", "tanks"


def place(row=0, col=0):
    return GRID.transform(ORIGIN) @ Affine.translation(col, row)


def field(height, width, *roofs):
    """(band, row, column). Each roof is (row, column, height, width)."""
    image = np.empty((3, height, width), np.uint8)
    image[:] = np.reshape(GREEN, (3, 1, 1))
    return coloured(image, RED, *roofs)


def write_scene(
    path, image, transform=None, crs=GRID.crs, mask=None, colours=None, names=None, tags=None, **options
):
    path.parent.mkdir(parents=True, exist_ok=True)
    count, height, width = image.shape
    driver = options.pop("driver", "GTiff")
    with rasterio.open(
        path, "w", driver, width, height, count, crs, transform or place(), image.dtype, **options
    ) as scene:
        if colours:
            scene.colorinterp = [rasterio.enums.ColorInterp[name] for name in colours]
        scene.write(image)
        if mask is not None:
            scene.write_mask(mask)
        if names:
            scene.descriptions = names
        scene.update_tags(**tags or {})
    return path


def box(row, col, height, width):
    """In WGS 84."""
    return reproject(GRID.box(Extent(ORIGIN.row + row, ORIGIN.col + col, height, width)), GRID.crs, WGS84)


def write_zones(path, zones):
    return write_layer(path, [(shape, {"name": name}) for name, shape in zones])


def write_layer(path, features):
    """Each is a shape in WGS 84 and its fields."""
    collection = [
        {"type": "Feature", "properties": f, "geometry": shapely.geometry.mapping(s)} for s, f in features
    ]
    path.write_text(
        json.dumps({"type": "FeatureCollection", "features": collection}, ensure_ascii=False), "utf-8"
    )
    return path


def coloured(image, colour, *patches):
    for row, col, tall, wide in patches:
        image[:, row : row + tall, col : col + wide] = np.reshape(colour, (3, 1, 1))
    return image


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as table:
        return [
            {k: (float(v) if v else None) if k.endswith(NUMBERS) else v for k, v in row.items()}
            for row in csv.DictReader(table)
        ]


def write_campaign(folder, model, zones, *periods, settings=""):
    """Each period is an image, or a list of scenes already written in `folder`. They are named from 2019."""
    write_zones(folder / "zones.geojson", zones)
    text = f'name = "test"\nzones = "zones.geojson"\nmodel = {json.dumps(str(model))}\n{settings}\n'
    for year, period in enumerate(periods, 2019):
        scenes = period if isinstance(period, list) else [write_scene(folder / f"{year}.tif", period)]
        names = json.dumps([str(scene.relative_to(folder)) for scene in scenes])
        text += f'[[periods]]\nname = "{year}"\ndate = {year}-09-01\nscenes = {names}\n'
    (folder / "campaign.toml").write_text(text, "utf-8")
    return folder / "campaign.toml"


class Results:
    def __init__(self, out):
        self.out = out
        self.summary = json.loads((out / "summary.json").read_text("utf-8"))
        self.rows = read_rows(out / "zones.csv")
        self.zones = {row["zone"]: row for row in self.rows}
        meta, _, wkb, columns = pyogrio.raw.read(out / "changes.gpkg", layer="changes")
        self.changes = [
            dict(zip(meta["fields"], values, strict=True), outline=outline)
            for outline, *values in zip(shapely.from_wkb(wkb), *columns, strict=True)
        ]
        self.built_m2, self.demolished_m2 = (
            self.summary[f"{k}_m2"]["value"] for k in ("built", "demolished")
        )

    def findings(self, topic):
        return read_rows(self.out / f"findings/{topic}.csv")


def run(campaign, out=None, **options):
    out = out or campaign.parent / "out"
    done = run_campaign(campaign, out, **{"device": "cpu"} | options)
    results = Results(out)
    results.masks_made = done.masks_made
    return results


def ingested(path, store=None, roots=None, **reading):
    store = Store(store or path.parent)
    return ingest(IngestJob(path=path, **{"date": "2019-09-01"} | reading), store, roots).read(store)


def texture(height, width, seed=0):
    """Ground with detail at every scale, and nothing red."""
    chance = np.random.default_rng(seed)
    layers = (cv2.GaussianBlur(chance.standard_normal((height, width)), (0, 0), s) * s for s in (1.5, 4, 10))
    return (field(height, width) + 30 * sum(layers)).clip(5, 250).astype(np.uint8)


def roofed(ground, *roofs):
    plain = field(*ground.shape[1:], *roofs)
    return np.where(plain[0] == RED[0], plain, ground)


def percent_of(path, model, **options):
    return building_probability(inspect_scene(path, **options), model, device="cpu").to_numpy()


def building_pixels(percent):
    return int(((percent >= 50) & (percent != 255)).sum())


def command(*arguments, env=None, **options):
    options["env"] = os.environ | (env or {})
    return subprocess.run([WASTESCOPE, *map(str, arguments)], capture_output=True, text=True, **options)


def follow(*arguments):
    """A command in this process, which has its libraries loaded already. It gives what was printed."""
    given = vars(cli._parser().parse_args(list(map(str, arguments))))
    with redirect_stdout(io.StringIO()) as printed:
        given.pop("command")(**given)
    return printed.getvalue()


def write_red_roof_bundle(folder, bias=0.0, simulated=False):
    # The boundary lies half way between RED and GREEN.
    return _write_bundle(
        folder, [[40, -40, 0]], [bias - 40 * 30 / 255], simulated, name="red roofs", resolution_m=0.8
    )


def write_colour_bundle(folder, colours, **scale):
    """It gives each pixel the class of the nearest colour. The background is GREEN."""
    centres = np.array([GREEN, *colours.values()]) / 255
    card = {"name": folder.name, "task": "classes", "classes": ("background", *colours)}
    return _write_bundle(
        folder, 99 * centres, -99 * (centres**2).sum(1) / 2, False, **card, **scale or {"resolution_m": 0.8}
    )


def _write_bundle(folder, weights, biases, simulated, **card):
    import openvino as ov
    import openvino.opset13 as ops

    folder.mkdir(exist_ok=True)
    image = ops.parameter([1, 3, -1, -1], np.float32)
    kernel = ops.constant(np.array(weights, np.float32).reshape(-1, 3, 1, 1))
    logits = ops.add(
        ops.convolution(image, kernel, [1, 1], [0, 0], [0, 0], [1, 1]),
        np.array(biases, np.float32).reshape(1, -1, 1, 1),
    )
    ov.save_model(ov.Model([logits], [image]), folder / "float32.xml", compress_to_fp16=False)
    (folder / "weights.safetensors").write_bytes(b"")
    card = Card(
        **card,
        network="threshold",
        parameters=4,
        license="CC0-1.0",
        window_px=256,
        halo_px=16,
        training_data=(Source(name="none", credit="", simulated=simulated),),
        files={
            name: file_sha256(folder / name) for name in ("float32.xml", "float32.bin", "weights.safetensors")
        },
    )
    (folder / "card.json").write_text(card.model_dump_json())
    return folder


def answer_sample(out, built=(), demolished=(), name="answers.csv"):
    """Answers to the latest sample from true outlines, each (row, column, height, width)."""
    truth = [
        shapely.union_all([reproject(box(*roof), WGS84, GRID.crs) for roof in roofs])
        for roofs in (demolished, built)
    ]
    lines = ["id,building_before,building_after,demolished_m2,built_m2"]
    for feature in json.loads((out / "review/sample.geojson").read_bytes())["features"]:
        place = reproject(shapely.geometry.shape(feature["geometry"]), WGS84, GRID.crs)
        if place.geom_type == "Point":
            cells = [*(int(shape.intersects(place)) for shape in truth), "", ""]
        else:
            cells = ["", "", *(f"{shape.intersection(place).area * PIXEL_M2 / 0.64:.2f}" for shape in truth)]
        lines.append(",".join(map(str, [feature["properties"]["id"], *cells])))
    (out / name).write_text("\n".join(lines))
    return out / name
