"""The segment service's jobs, behind one handler."""

from dask.system import CPU_COUNT

from wastescope.core.jobs import ChangeJob, FindJob, Job, JoinJob, MaskJob, MergeJob, PhotoJob
from wastescope.core.store import Store
from wastescope.segment.comparison import change
from wastescope.segment.engine import CHUNK_PX
from wastescope.segment.finding import find, join
from wastescope.segment.masking import mask
from wastescope.segment.merging import merge
from wastescope.segment.photos import mask_photo

JOBS_AT_ONCE = min(CPU_COUNT, 8)
"""Part of each job runs on one core, so one job alone would leave the others idle."""


def handle(job: Job, store: Store, chunk_px: int = CHUNK_PX, scheduler: str | None = None) -> None:
    match job:
        case MaskJob():
            mask(job, store, chunk_px, scheduler)
        case ChangeJob():
            change(job, store)
        case MergeJob():
            merge(job, store)
        case FindJob():
            find(job, store, scheduler)
        case JoinJob():
            join(job, store)
        case PhotoJob():
            mask_photo(job, store)
