"""The segment service's three jobs, behind one handler."""

from dask.system import CPU_COUNT

from wastescope.core.jobs import ChangeJob, MaskJob, MergeJob
from wastescope.core.store import Store
from wastescope.segment.comparison import change
from wastescope.segment.engine import CHUNK_PX
from wastescope.segment.masking import mask
from wastescope.segment.merging import merge

JOBS_AT_ONCE = min(CPU_COUNT, 8)
"""Part of each job runs on one core, so one job alone would leave the others idle."""


def handle(
    job: MaskJob | ChangeJob | MergeJob, store: Store, chunk_px: int = CHUNK_PX, scheduler: str | None = None
) -> None:
    match job:
        case MaskJob():
            mask(job, store, chunk_px, scheduler)
        case ChangeJob():
            change(job, store)
        case MergeJob():
            merge(job, store)
