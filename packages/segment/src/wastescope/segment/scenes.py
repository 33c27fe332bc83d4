"""Segmenting one scene, outside a campaign."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from wastescope.core.card import Device, Precision
from wastescope.core.errors import InputError
from wastescope.core.grid import Extent
from wastescope.core.progress import progress
from wastescope.core.scene import Scene
from wastescope.segment.bundle import Bundle
from wastescope.segment.cog import is_own_cog, writing_mask
from wastescope.segment.engine import CHUNK_PX, Source, check_size, compute
from wastescope.segment.runtime import choose_model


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
        writing_mask(out, source.grid, extent, "deflate", classes) as write,
        progress("Segmenting", len(chunks), "chunk") as bar,
    ):

        def keep(chunk: Extent, found: NDArray[np.uint8]) -> None:
            write(chunk, found)
            bar.update()

        compute(source.classes, chunks, keep)
