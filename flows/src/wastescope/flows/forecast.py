"""What a campaign would cover and cost, found without writing anything."""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import NamedTuple

import numpy as np
import shapely
from dask.system import CPU_COUNT

from wastescope.core.card import Device
from wastescope.core.grid import Extent
from wastescope.core.jobs import MaskJob
from wastescope.core.locations import Location, locate
from wastescope.core.pixels import FILL, Pixels
from wastescope.core.store import Store
from wastescope.flows.carrier import unmade
from wastescope.flows.dossier import read_dossier
from wastescope.flows.planning import BLOCK_PX, plan
from wastescope.flows.running import open_campaign
from wastescope.flows.stages import by_date
from wastescope.ingest.delivery import UNMADE
from wastescope.ingest.registration import preview
from wastescope.segment.engine import CHUNK_PX, Source
from wastescope.segment.runtime import choose_model, load
from wastescope.segment.windows import predict

TRIAL_CHUNKS = 8
WHOLE_RUN = 1.35
"""A campaign's time over that of its network and reading alone (docs/benchmarks.md)."""


class Forecast(NamedTuple):
    scenes: dict[str, int]
    """By period, oldest first."""
    coverage: dict[tuple[str, str], dict[str, float]]
    """For each pair and zone, the share inside both periods' scenes. Nodata in them is not taken off."""
    blocks: int
    blocks_stored: int
    megapixels: float
    """Still to segment."""
    seconds: float
    """On this machine."""
    unconverted: int
    """Scenes that ingest must first convert, which `seconds` leaves out."""
    searches: bool
    """Whether dumps, plants or loads are searched for, which it leaves out too."""


def forecast(
    path: Location | str,
    out: Location | str | None = None,
    *,
    device: Device = "auto",
    block_px: int = BLOCK_PX,
    chunk_px: int = CHUNK_PX,
    bus: bool = False,
) -> Forecast:
    """Work stored in `out`, or with `bus` in the services' storage, counts as done."""
    brief, arrivals = open_campaign(path, block_px, chunk_px)
    read_dossier(brief, list(dict.fromkeys(name for name, _ in arrivals)))
    if not bus:
        store = Store(locate(out)) if out else None
        model = choose_model(brief.bundle, device, brief.terms.precision)
    else:
        from wastescope.core.settings import read_settings
        from wastescope.flows.dispatch import Dispatch

        dispatch = Dispatch(read_settings(), brief.terms.name)
        store, model = dispatch.store, dispatch.choose_model(brief.bundle, brief.terms.precision)

    periods = by_date(brief, arrivals, [preview(job, store) for _, job in arrivals])
    work = plan(
        periods, brief.zones, brief.grid, model, brief.bundle.card.halo_px, brief.terms.change, block_px
    )
    wanted = unmade(work.mask_jobs, store) if store else work.mask_jobs
    outlines = {zone.name: zone.on(brief.grid) for zone in brief.zones}
    coverage = {
        pair.periods: {
            name: shapely.intersection(z, pair.covered).area / z.area for name, z in outlines.items()
        }
        for pair in work.pairs
    }
    return Forecast(
        {name: len(scenes) for name, scenes in periods.items()},
        coverage,
        len(work.mask_jobs),
        len(work.mask_jobs) - len(wanted),
        sum(job.extent.pixels for job in wanted) / 1e6,
        _trial(wanted, chunk_px) * WHOLE_RUN,
        sum(dated.scene.making == UNMADE for scenes in periods.values() for dated in scenes),
        bool(brief.others or brief.terms.plants),
    )


def _trial(jobs: list[MaskJob], chunk_px: int) -> float:
    """Seconds to segment the jobs, from a few of their chunks spread over the ground."""
    sources = [Source(job.scenes, job.grid, job.model) for job in jobs]
    chunks = [
        (s, chunk) for s, job in zip(sources, jobs, strict=True) for chunk in s.chunks(job.extent, chunk_px)
    ]
    if not chunks:
        return 0
    bundle, runner = load(jobs[0].model)
    sample = chunks[:: -(-len(chunks) // TRIAL_CHUNKS)]

    def seconds(source: Source, chunk: Extent) -> float:
        start = time.perf_counter()
        if any(scene.making == UNMADE for scene in source.scenes):
            whole = chunk.snapped(bundle.card.window_px)
            shape = whole.padded(bundle.card.halo_px).shape
            predict(
                Pixels(np.full((*shape, 3), FILL, np.uint8), np.ones(shape, bool)), whole, bundle.card, runner
            )
        else:
            source.survey(chunk)
        return time.perf_counter() - start

    # All cores are busy together, as in a run.
    with ThreadPoolExecutor(CPU_COUNT) as pool:
        return (
            fmean(pool.map(seconds, *zip(*sample, strict=True))) * len(chunks) / min(CPU_COUNT, len(chunks))
        )
