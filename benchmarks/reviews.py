"""Simulated reviews, answered from true footprints: `python benchmarks/reviews.py FOLDER [REVIEWS]`.

FOLDER is a campaign as for accuracy.py. The answers make no mistakes, which a person's would.
"""

import csv
import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import openvino as ov
import shapely

from wastescope.core.grid import WGS84, reproject_each
from wastescope.core.review import Answer, Review, Sample
from wastescope.core.store import Store
from wastescope.core.values import file_sha256
from wastescope.core.vectors import read_polygons
from wastescope.estimate.review.findings import find
from wastescope.estimate.review.sampling import Frame
from wastescope.estimate.revision import revised_changes
from wastescope.flows import run_campaign
from wastescope.flows.record import read_record
from wastescope.flows.reviewing import frame_of
from wastescope.segment.bundle import CARD, STARTER

SAMPLES = 400
ORDINARY_SHARE = 0.03


def simulate(folder: Path, out: Path, reviews: int, copies: int = 1) -> dict[str, float]:
    """With `copies`, the ground stands for that many like it, so the sample covers little of it."""
    record = read_record(out)
    grid, frame, revised = record.job.grid, frame_of(record, out), revised_changes(record.job, Store(out))[-1]
    changes = list(revised.changes())
    frame = Frame(list(frame.squares) * copies, frame.ground, revised.merged, changes, grid)
    gone = read_polygons(folder / "buildings.geojson", where="demolished = 1").shapes
    index = shapely.STRtree(shapely.get_parts(shapely.union_all(reproject_each(list(gone), WGS84, grid.crs))))
    truth = _truth(folder)
    true_m2 = copies * sum(truth[zone.name]["demolished_m2"] for zone in record.job.zones)

    def answers(samples: tuple[Sample, ...]) -> dict[str, Answer]:
        places = reproject_each([sample.outline for sample in samples], WGS84, grid.crs)
        here, there = index.query(places, "intersects")
        areas_m2 = grid.ground_area_m2(shapely.intersection(places[here], index.geometries[there]))
        found = np.bincount(here, np.where(shapely.area(places[here]) > 0, areas_m2, 1), len(samples))
        return {s.id: Answer(built=0, demolished=value) for s, value in zip(samples, found, strict=True)}

    figures = []
    for seed in range(reviews):
        drawn = frame.draw(SAMPLES, seed, Review())
        review = Review(answers=answers(drawn.samples), within=0.99)
        areas = find([drawn], review, changes, grid).areas
        figures.append([*areas["demolished"].true_m2, areas["built"].true_m2.low])
    value, low, high, least_built = np.array(figures).T
    return {
        "map_error": copies
        * json.loads((out / "summary.json").read_bytes())["demolished_m2"]["value"]
        / true_m2
        - 1,
        "coverage": float(np.mean((low <= true_m2) & (true_m2 <= high) & (least_built == 0))),
        "half_width": float(np.median((high - low) / 2 / true_m2)),
        "bias": float(value.mean() / true_m2 - 1),
    }


def ordinary_zones(folder: Path) -> set[str]:
    """The unchanged zones, and enough of those with least demolition to make an ordinary year."""
    zones = sorted(_truth(folder).items(), key=lambda zone: zone[1]["demolished_m2"])
    demolished, stock = (
        np.cumsum([row[name] for _, row in zones]) for name in ("demolished_m2", "building_from_m2")
    )
    count = int(np.abs(demolished / stock - ORDINARY_SHARE).argmin()) + 1
    print(f"Ordinary year: {count} zones, {(demolished / stock)[count - 1]:.1%} of the stock demolished")
    return {name for name, _ in zones[:count]}


def write_poor_model(folder: Path) -> Path:
    """The starter with no pair head, shown red and blue swapped and a third of the light."""
    shutil.copytree(STARTER, folder)
    steps = ov.preprocess.PrePostProcessor(ov.Core().read_model(STARTER / "float32.xml"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().reverse_channels().scale(3.0)
    ov.save_model(steps.build(), folder / "float32.xml", compress_to_fp16=False)
    files = {
        name: file_sha256(folder / name) for name in ("float32.xml", "float32.bin", "weights.safetensors")
    }
    (folder / CARD).write_text(json.dumps(json.loads((STARTER / CARD).read_bytes()) | {"files": files}))
    return folder


def run_variant(
    folder: Path, scratch: Path, name: str, model: object = "starter", zones: set[str] | None = None
) -> Path:
    shutil.copytree(folder, copy := scratch / name)
    layer = json.loads((folder / "zones.geojson").read_bytes())
    layer["features"] = [f for f in layer["features"] if not zones or f["properties"]["name"] in zones]
    for file, text in (
        ("zones.geojson", json.dumps(layer)),
        ("campaign.toml", f"model = {json.dumps(str(model))}\n" + (folder / "campaign.toml").read_text()),
    ):
        (copy / file).unlink()
        (copy / file).write_text(text)
    run_campaign(copy / "campaign.toml", copy / "out")
    return copy / "out"


def _truth(folder: Path) -> dict[str, dict[str, float]]:
    with (folder / "truth.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row.pop("zone"): {k: float(v) for k, v in row.items()} for row in csv.DictReader(file)}


def main(folder: Path, reviews: int) -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        runs = {
            "starter": run_variant(folder, scratch, "all"),
            "poor model": run_variant(folder, scratch, "poor", write_poor_model(scratch / "model")),
            "ordinary year": run_variant(folder, scratch, "ordinary", zones=ordinary_zones(folder)),
        }
        for label, copies in [*((label, 1) for label in runs), ("starter", 100), ("ordinary year", 100)]:
            found = simulate(folder, runs[label], reviews, copies)
            print(
                f"{label:14} x{copies:<4}",
                *(f"{name} {value:7.1%}" for name, value in found.items()),
                flush=True,
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1000)
