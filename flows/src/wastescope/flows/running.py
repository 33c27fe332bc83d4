"""Running a campaign file, in this process or over the bus."""

import datetime as dt
from collections.abc import Sequence
from pathlib import Path

from wastescope.core.campaign import Campaign
from wastescope.core.card import Device
from wastescope.core.errors import InputError, JobsFailedError
from wastescope.core.jobs import DatedScene, IngestJob, Registration
from wastescope.core.locations import Location, locate
from wastescope.core.paths import find_files
from wastescope.core.stac import as_json
from wastescope.core.store import Store, open_store
from wastescope.core.values import read_toml
from wastescope.flows.brief import Arrivals, Brief, named_scenes, read_brief
from wastescope.flows.embedded import Embedded
from wastescope.flows.planning import BLOCK_PX
from wastescope.flows.results import reserved
from wastescope.flows.stages import Run, conduct, lasting
from wastescope.ingest.registration import scene_item
from wastescope.segment.engine import CHUNK_PX, check_size


def run_campaign(
    path: Location | str,
    out: Location | str,
    *,
    bus: bool = False,
    device: Device = "auto",
    block_px: int = BLOCK_PX,
    chunk_px: int = CHUNK_PX,
) -> Run:
    """Run the campaign file at `path` into the folder `out`, redoing only what is not stored.

    The work is stored in `out`. With `bus`, the services do it and keep it in their own storage.
    """
    out = locate(out)
    brief, arrivals = open_campaign(path, block_px, chunk_px)
    if not bus:
        with reserved(out, "store"):
            (store := Store(out)).sweep()
            return conduct(brief, arrivals, Embedded(store, device, chunk_px), out, block_px)

    from wastescope.core.settings import read_settings
    from wastescope.flows.dispatch import Dispatch

    if (device, chunk_px) != ("auto", CHUNK_PX):
        raise InputError(
            "Over the bus, each worker chooses its device and chunk size. Leave them unset here."
        )
    dispatch = Dispatch(read_settings(), brief.terms.name)
    with dispatch.reporting(), reserved(out):
        open_store(dispatch.store.home)
        return conduct(brief, arrivals, dispatch, out, block_px)


def open_campaign(path: Location | str, block_px: int, chunk_px: int) -> tuple[Brief, Arrivals]:
    campaign = read_toml(file := locate(path), Campaign)
    brief = read_brief(campaign, file)
    check_size("block", block_px, brief.bundle.card.window_px)
    check_size("chunk", chunk_px, brief.bundle.card.window_px)
    return brief, named_scenes(campaign, file)


def ingest_scenes(
    patterns: Sequence[str], date: dt.date | None = None, bands: Sequence[str] | None = None
) -> list[DatedScene]:
    """Have the ingest service register scenes, and the catalog list them.

    If some fail, the others are listed all the same, and then the error is raised.
    """
    from wastescope.core.settings import read_settings
    from wastescope.flows.dispatch import Dispatch

    files = find_files(patterns, Path.cwd(), "ingest")
    jobs = [IngestJob(path=file, date=date, bands=tuple(bands) if bands else None) for file in files]
    dispatch = Dispatch(read_settings(), "(ingest)")
    with dispatch.reporting():
        open_store(dispatch.store.home)
        failure = None
        try:
            receipts: Sequence[object] = dispatch.carry("Scenes", "scene", jobs)
        except JobsFailedError as error:
            failure, receipts = error, error.receipts
        found = [
            (job, Registration.model_validate(receipt).read(dispatch.store))
            for job, receipt in zip(jobs, receipts, strict=True)
            if receipt
        ]
        if found:
            dispatch.index([lasting([as_json(scene_item(*pair)) for pair in found])])
        if failure:
            raise failure
    return [dated for _, dated in found]
