"""Segmenting scenes outside a campaign."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from wastescope.core.card import Device, Precision
from wastescope.core.errors import InputError
from wastescope.core.grid import Extent
from wastescope.core.masks import NODATA, is_building
from wastescope.core.progress import progress
from wastescope.core.scene import Scene
from wastescope.segment.bundle import open_bundle
from wastescope.segment.cog import is_own_cog, writing_cog
from wastescope.segment.engine import CHUNK_PX, Source, check_size, compute
from wastescope.segment.runtime import choose_model

_CLASS = is_building(np.arange(256, dtype=np.uint8)).astype(np.uint8)
_CLASS[NODATA] = NODATA
_COLOURS = {0: (235, 235, 235), 1: (200, 70, 20)}


def lay_on_grid(
    scenes: Sequence[Scene], model: str | Path, device: Device, precision: Precision | None, chunk_px: int
) -> tuple[Source, Extent]:
    bundle = open_bundle(model)
    check_size("chunk", chunk_px, bundle.card.window_px)
    for scene in scenes:
        bundle.check_suits(scene)
    grid = scenes[0].utm_grid(bundle.card.resolution_m)
    extent = grid.extent(shapely.geometrycollections([scene.footprint(grid.crs) for scene in scenes]))
    return Source(tuple(scenes), grid, choose_model(bundle, device, precision)), extent


def segment_scene(
    scene: Scene,
    out: Path,
    model: str | Path = "starter",
    device: Device = "auto",
    precision: Precision | None = None,
    chunk_px: int = CHUNK_PX,
) -> None:
    """Write a COG of classes: 0 background, 1 building, 255 unobserved."""
    if out.exists() and out.stat().st_size and not is_own_cog(out):
        raise InputError(f"{out} exists, and is not a mask that wastescope wrote. Choose another name.")
    source, extent = lay_on_grid([scene], model, device, precision, chunk_px)
    chunks = source.chunks(extent, chunk_px)
    with (
        writing_cog(out, source.grid, extent, "deflate", _COLOURS) as write,
        progress("Segmenting", len(chunks), "chunk") as bar,
    ):

        def keep(chunk: Extent, percent: NDArray[np.uint8]) -> None:
            write(chunk, np.asarray(cv2.LUT(percent, _CLASS)))
            bar.update()

        compute(source.probability, chunks, keep)
