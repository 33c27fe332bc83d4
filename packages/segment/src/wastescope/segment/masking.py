"""The mask job: one block of one period. It depends on no other period, so next year reuses it."""

from pathlib import Path

from wastescope.core.jobs import MaskJob
from wastescope.core.masks import FILE, Mask
from wastescope.core.store import Store
from wastescope.segment.cog import writing_cog
from wastescope.segment.engine import CHUNK_PX, Source


def mask(job: MaskJob, store: Store, chunk_px: int = CHUNK_PX, scheduler: str | None = None) -> Mask:
    def make(folder: Path) -> Mask:
        source = Source(job.scenes, job.grid, job.model)
        with writing_cog(folder / FILE, job.grid, job.extent, "zstd") as write:
            source.compute(source.chunks(job.extent, chunk_px), write, scheduler)
        return job.mask

    return store.once("masks", job.key, Mask, make)
