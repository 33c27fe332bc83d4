"""Segmenting a scene, or detecting objects in it, outside a campaign."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from wastescope.core.card import Device, Precision
from wastescope.core.errors import InputError
from wastescope.core.grid import WGS84, Extent, reproject
from wastescope.core.locations import write_whole
from wastescope.core.palette import class_colours
from wastescope.core.progress import progress
from wastescope.core.scene import Scene
from wastescope.segment.boxes import LEAST_SCORE, Sighting, merged
from wastescope.segment.bundle import Bundle
from wastescope.segment.cog import is_own_cog, writing_cog
from wastescope.segment.engine import CHUNK_PX, Source, check_size, compute
from wastescope.segment.runtime import choose_model

_COLLECTION = {"type": "FeatureCollection", "generator": "wastescope"}


def lay_on_grid(
    scenes: Sequence[Scene], bundle: Bundle, device: Device, precision: Precision | None, chunk_px: int
) -> tuple[Source, Extent]:
    check_size("chunk", chunk_px, bundle.card.window_px)
    for scene in scenes:
        bundle.check_suits(scene)
    grid = scenes[0].utm_grid(bundle.resolution_m)
    extent = grid.extent(shapely.geometrycollections([scene.footprint(grid.crs) for scene in scenes]))
    return Source(tuple(scenes), grid, choose_model(bundle, device, precision)), extent


def segment_scene(
    scene: Scene,
    out: Path,
    bundle: Bundle,
    device: Device = "auto",
    precision: Precision | None = None,
    chunk_px: int = CHUNK_PX,
) -> None:
    """Write a COG of each pixel's place among the card's classes, with 255 for unobserved."""
    if out.exists() and out.stat().st_size and not is_own_cog(out):
        raise InputError(f"{out} exists, and is not a mask that wastescope wrote. Choose another name.")
    source, extent = lay_on_grid([scene], bundle, device, precision, chunk_px)
    chunks, classes = source.chunks(extent, chunk_px), bundle.card.classes
    with (
        writing_cog(
            out, source.grid, extent, "deflate", dict(zip(classes, class_colours(len(classes)), strict=True))
        ) as write,
        progress("Segmenting", len(chunks), "chunk") as bar,
    ):

        def keep(chunk: Extent, found: NDArray[np.uint8]) -> None:
            write(chunk, found)
            bar.update()

        compute(source.classes, chunks, keep)


def detect_in_scene(
    scene: Scene,
    out: Path,
    bundle: Bundle,
    threshold: float | None = None,
    device: Device = "auto",
    chunk_px: int = CHUNK_PX,
) -> int:
    """Write GeoJSON with a box for each object, the surest first, and say how many there are."""
    threshold = bundle.card.threshold if threshold is None else threshold
    if not LEAST_SCORE <= threshold <= 1:
        raise InputError(f"A threshold of {threshold:g} is out of range. Use {LEAST_SCORE} to 1.")
    if out.suffix.lower() not in (".geojson", ".json"):
        raise InputError(f"{out}: the boxes are written as GeoJSON. End its name in .geojson.")
    if out.exists() and out.stat().st_size:
        with out.open("rb") as earlier:
            if not earlier.read(99).startswith(json.dumps(_COLLECTION)[:-1].encode()):
                raise InputError(f"{out} exists, and is not as wastescope wrote it. Choose another name.")
    source, extent = lay_on_grid([scene], bundle, device, None, chunk_px)
    chunks, grid = source.chunks(extent, chunk_px), source.grid
    found: list[Sighting] = []
    with progress("Detecting", len(chunks), "chunk") as bar:

        def keep(_: Extent, seen: list[Sighting]) -> None:
            found.extend(seen)
            bar.update()

        compute(source.sightings, chunks, keep)

    features = []
    for box in (box for box in merged(found) if box.score >= threshold):
        on_map = shapely.transform(box.outline, lambda xy: xy * (grid.resolution_m, -grid.resolution_m))
        properties = {
            "class": bundle.card.classes[box.kind],
            "score": round(box.score, 4),
            "area_m2": round(float(grid.ground_area_m2(on_map)[0])),
        }
        outline = shapely.orient_polygons(reproject(on_map, grid.crs, WGS84))
        features.append({"type": "Feature", "properties": properties, "geometry": outline.__geo_interface__})
    write_whole(out, json.dumps(_COLLECTION | {"features": features}, ensure_ascii=False).encode())
    return len(features)
