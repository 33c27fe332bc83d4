"""Running a campaign in this process, with no broker and no server."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple, TypeVar

from dask.system import CPU_COUNT

from wastescope.core.campaign import Campaign
from wastescope.core.errors import InputError
from wastescope.core.jobs import DatedScene, EstimateJob, IngestJob
from wastescope.core.paths import find_files
from wastescope.core.progress import progress
from wastescope.core.store import Store
from wastescope.core.values import read_toml
from wastescope.core.zones import grid_for, overlapping, read_zones
from wastescope.estimate.estimation import FILES, estimate
from wastescope.estimate.tables import pile_areas_m2
from wastescope.flows.catalogue import write_catalogue
from wastescope.flows.planning import BLOCK_PX, plan
from wastescope.ingest.registration import ingest, scene_item
from wastescope.segment.bundle import open_bundle
from wastescope.segment.comparison import change
from wastescope.segment.engine import CHUNK_PX, check_size
from wastescope.segment.items import mask_item, model_item
from wastescope.segment.masking import mask
from wastescope.segment.merging import merge
from wastescope.segment.runtime import Device, choose_model

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_BLOCKS_AT_ONCE = 8


class Run(NamedTuple):
    summary: dict[str, Any]
    """As in summary.json."""
    masks_made: int
    masks_reused: int


def run_campaign(
    path: Path | str,
    out: Path | str,
    *,
    device: Device = "auto",
    block_px: int = BLOCK_PX,
    chunk_px: int = CHUNK_PX,
) -> Run:
    """Run the campaign file at `path` into the folder `out`, redoing only what is not stored there."""
    path, out = Path(path).absolute(), Path(out).absolute()
    campaign = read_toml(path, Campaign)
    bundle = open_bundle(campaign.model if campaign.model == "starter" else path.parent / campaign.model)
    model = choose_model(bundle, device, campaign.precision)
    check_size("block", block_px, bundle.card.window_px)
    check_size("chunk", chunk_px, bundle.card.window_px)
    zones, notes = read_zones(path.parent / campaign.zones, campaign.zone_name, campaign.zone_layer)
    if campaign.rule == "net" and overlapping(zones):
        raise InputError(
            f'{path}: the net rule would count overlapping zones twice. Use rule = "gross", or redraw them.'
        )
    grid = grid_for(zones, campaign.grid_crs, bundle.card.resolution_m, path)
    arrivals = [
        (period.name, IngestJob(path=file, bands=period.bands, date=period.date))
        for period in campaign.periods
        for file in find_files(period.scenes, path.parent, path)
    ]

    store = Store(out / "store")
    with store.exclusive(outputs=[*FILES, "stac"]):
        scenes = _carry("Scenes", [job for _, job in arrivals], partial(ingest, store=store), "scene")
        for dated in scenes:
            bundle.check_suits(dated.scene)
        periods = _by_date([name for name, _ in arrivals], scenes)
        if list(periods) != [period.name for period in campaign.periods]:
            notes.append(f"The periods were put in order of date: {', '.join(periods)}.")
        *_, earlier, later = periods
        piles = (
            pile_areas_m2(path.parent / campaign.landfill, (earlier, later)) if campaign.landfill else None
        )

        work = plan(periods, zones, grid, model, bundle.card.halo_px, campaign.change, block_px)
        masks = {job.key: job for jobs in work.masks.values() for job in jobs}
        unmade = [job for key, job in masks.items() if not store.has("masks", key)]
        _carry(
            "Buildings",
            unmade,
            partial(mask, store=store, chunk_px=chunk_px),
            "block",
            len(masks) - len(unmade),
        )
        _carry("Changes", work.changes, partial(change, store=store), "block")
        for job in work.merges:
            merge(job, store)

        summary, items = estimate(
            EstimateJob(
                campaign=campaign,
                grid=grid,
                zones=tuple(zones),
                pairs=tuple(work.pairs),
                model=model,
                card=bundle.card,
                pile_areas_m2=piles,
                notes=tuple(notes),
            ),
            store,
            out,
        )
        items += [model_item(bundle, store), *map(scene_item, scenes)]
        items += [
            mask_item(job, seen, store) for seen in work.observations for job in work.masks[seen.period]
        ]
        write_catalogue(out / "stac", campaign.name, items, store)
    return Run(summary, len(unmade), len(masks) - len(unmade))


def _by_date(names: Sequence[str], scenes: Sequence[DatedScene]) -> dict[str, list[DatedScene]]:
    """Each period's scenes, copies dropped, with the periods oldest first."""
    periods: dict[str, dict[str, DatedScene]] = {}
    for name, dated in zip(names, scenes, strict=True):
        periods.setdefault(name, {}).setdefault(dated.scene.key, dated)
    ordered = sorted(periods, key=lambda name: median_low(dated.acquired for dated in periods[name].values()))
    return {name: list(periods[name].values()) for name in ordered}


def _carry(
    label: str, jobs: Sequence[Job], handler: Callable[[Job], Result], unit: str, done: int = 0
) -> list[Result]:
    """Results in the order of the jobs. The first failure stops those that have not begun."""
    pool = ThreadPoolExecutor(min(CPU_COUNT, MAX_BLOCKS_AT_ONCE))
    try:
        with progress(label, len(jobs) + done, unit, done) as bar:
            futures = [pool.submit(handler, job) for job in jobs]
            for future in as_completed(futures):
                future.result()
                bar.update()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
