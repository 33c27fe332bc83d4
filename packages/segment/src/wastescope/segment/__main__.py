"""The segment service."""

from functools import partial

from wastescope.core.bus.service import run_service
from wastescope.core.entry import run_main
from wastescope.core.settings import read_settings
from wastescope.segment.engine import CHUNK_PX
from wastescope.segment.gpus import take_gpu, visible_gpus
from wastescope.segment.handling import JOBS_AT_ONCE, handle


def main() -> None:
    settings = read_settings()
    # With a cluster, the network runs on the cluster's own devices.
    gpu = settings.device == "cuda" if settings.dask_scheduler else take_gpu(settings.device, visible_gpus())
    handler = partial(handle, chunk_px=settings.chunk_px or CHUNK_PX, scheduler=settings.dask_scheduler)
    run_service("segment", handler, settings, JOBS_AT_ONCE, gpu)


if __name__ == "__main__":
    raise SystemExit(run_main(main))
