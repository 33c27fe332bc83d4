"""Ingesting scenes ahead of any campaign: by the services, or into a folder."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wastescope.core.campaign import Source
from wastescope.core.errors import BusError, InputError, JobsFailedError, WastescopeError
from wastescope.core.jobs import IngestJob
from wastescope.core.locations import Location, is_file, locate
from wastescope.core.observations import Zone
from wastescope.core.products import DatedScene, Registration
from wastescope.core.publications import lasting
from wastescope.core.stac import as_json
from wastescope.core.store import Store, open_store
from wastescope.core.vectors import read_polygons
from wastescope.core.writing import write_whole
from wastescope.flows.carrier import Carrier
from wastescope.flows.results import reserved
from wastescope.ingest.items import image_asset, scene_item
from wastescope.ingest.sources import source_jobs

LIST = "scenes.json"


class Intake(NamedTuple):
    scenes: list[DatedScene]
    failures: list[WastescopeError]
    """Of the others."""


def ingest_scenes(
    sources: Sequence[Source], zones: str | None = None, out: Location | str | None = None
) -> Intake:
    """With `out`, in this process and into that folder. Otherwise the services ingest and list them."""
    outlines = (
        [Zone(name="", outline=shape) for shape in read_polygons(locate(zones)).shapes] if zones else []
    )
    jobs, refused = [], list[InputError]()
    for source in sources:
        try:
            jobs += source_jobs(source, [], Path.cwd(), "ingest", outlines, refused=refused)
        except InputError as error:
            refused.append(error)
    done = Intake([], []) if not jobs else _into_folder(jobs, locate(out)) if out else _by_services(jobs)
    return Intake(done.scenes, [*refused, *done.failures])


def _into_folder(jobs: Sequence[IngestJob], out: Location) -> Intake:
    from wastescope.flows.embedded import Embedded

    with reserved(out, "store", LIST):
        (store := Store(out)).sweep()
        try:
            known = json.loads((out / LIST).read_bytes())["features"] if is_file(out / LIST) else []
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(f"{out / LIST} is not a list of scenes. Move it away.") from error
        items, intake = _carried(jobs, Embedded(store))
        # A file that is ingested again, in whatever way, takes its own place.
        by_file = {image_asset(item)["href"]: item for item in (*known, *items)}
        features = list({item["id"]: item for item in by_file.values()}.values())
        write_whole(out / LIST, json.dumps({"type": "FeatureCollection", "features": features}).encode())
    return intake


def _by_services(jobs: Sequence[IngestJob]) -> Intake:
    from wastescope.core.settings import read_settings
    from wastescope.flows.dispatch import Dispatch

    dispatch = Dispatch(read_settings(), "(ingest)")
    try:
        with dispatch.reporting():
            open_store(dispatch.store.home)
            items, intake = _carried(jobs, dispatch)
            if items:
                dispatch.index([lasting(items)])
    except BusError as error:
        raise BusError(f"{error} To ingest with no services, add --out DIR.") from error
    return intake


def _carried(jobs: Sequence[IngestJob], carrier: Carrier) -> tuple[list[dict[str, object]], Intake]:
    failures: list[WastescopeError] = []
    try:
        receipts: Sequence[object] = carrier.carry("Scenes", "scene", jobs)
    except JobsFailedError as error:
        failures, receipts = [error], error.receipts
    found = [
        (job, Registration.model_validate(receipt).read(carrier.store))
        for job, receipt in zip(jobs, receipts, strict=True)
        if receipt
    ]
    return [as_json(scene_item(*pair)) for pair in found], Intake([dated for _, dated in found], failures)
