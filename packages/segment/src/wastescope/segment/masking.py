"""The mask job: one block of one period. It depends on no other period, so next year reuses it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wastescope.core.geotiffs import creating
from wastescope.core.grid import Extent, Grid
from wastescope.core.jobs import MaskJob
from wastescope.core.masks import DESCRIPTOR_FILE, FILE, GREY_FILE, GREY_STEP, Mask, blank, in_steps, packed
from wastescope.core.store import Store
from wastescope.segment.bundle import PAIR_GRAPH
from wastescope.segment.cog import writing_mask
from wastescope.segment.engine import CHUNK_PX, Source, compute
from wastescope.segment.runtime import open_bundle_of
from wastescope.segment.windows import Survey


def mask(job: MaskJob, store: Store, chunk_px: int = CHUNK_PX, scheduler: str | None = None) -> Mask:
    def make(folder: Path) -> Mask:
        source, small = Source(job.scenes, job.grid, job.model), in_steps(job.extent)
        coarse = {GREY_FILE: blank(job.extent, GREY_FILE)}
        if PAIR_GRAPH in open_bundle_of(job.model).card.files:
            coarse[DESCRIPTOR_FILE] = blank(job.extent, DESCRIPTOR_FILE)
        with writing_mask(folder / FILE, job.grid, job.extent, "zstd") as write:

            def keep(chunk: Extent, found: tuple[Survey, NDArray[np.uint8]]) -> None:
                (percent, descriptors), grey = found
                write(chunk, percent)
                coarse[GREY_FILE][:, *in_steps(chunk).within(small)] = grey
                if descriptors is not None and DESCRIPTOR_FILE in coarse:
                    coarse[DESCRIPTOR_FILE][:, *in_steps(chunk).within(small)] = descriptors

            compute(source.survey, source.chunks(job.extent, chunk_px), keep, scheduler)
        for name, layers in coarse.items():
            _write_coarse(folder / name, packed(layers, name), job)
        return job.mask

    return store.once("masks", job.key, Mask, make)


def _write_coarse(path: Path, layers: NDArray[np.uint8], job: MaskJob) -> None:
    place = Grid(crs=job.grid.crs, resolution_m=job.grid.resolution_m * GREY_STEP).transform(
        in_steps(job.extent)
    )
    layout = {"count": len(layers), "interleave": "band", "compress": "zstd", "zstd_level": 1}
    with creating(path, job.grid.crs, place, layers.shape[1:], **layout) as file:
        file.write(layers)
