"""The mask job: one block of one period. It depends on no other period, so next year reuses it."""

from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import NDArray

from wastescope.core.grid import Extent, Grid
from wastescope.core.jobs import MaskJob
from wastescope.core.masks import FILE, GREY_FILE, GREY_STEP, Mask, in_steps
from wastescope.core.store import Store
from wastescope.segment.cog import writing_cog
from wastescope.segment.engine import CHUNK_PX, Source, compute


def mask(job: MaskJob, store: Store, chunk_px: int = CHUNK_PX, scheduler: str | None = None) -> Mask:
    def make(folder: Path) -> Mask:
        source, small = Source(job.scenes, job.grid, job.model), in_steps(job.extent)
        grey = np.zeros(small.shape, np.uint8)
        with writing_cog(folder / FILE, job.grid, job.extent, "zstd") as write:

            def keep(chunk: Extent, layers: tuple[NDArray[np.uint8], NDArray[np.uint8]]) -> None:
                write(chunk, layers[0])
                grey[in_steps(chunk).within(small)] = layers[1]

            compute(source.survey, source.chunks(job.extent, chunk_px), keep, scheduler)
        place = Grid(crs=job.grid.crs, resolution_m=job.grid.resolution_m * GREY_STEP).transform(small)
        layout = {"nodata": 0, "tiled": True, "compress": "zstd", "zstd_level": 1}
        with rasterio.open(
            folder / GREY_FILE,
            "w",
            "GTiff",
            small.width,
            small.height,
            1,
            job.grid.crs,
            place,
            "uint8",
            **layout,
        ) as file:
            file.write(grey, 1)
        return job.mask

    return store.once("masks", job.key, Mask, make)
